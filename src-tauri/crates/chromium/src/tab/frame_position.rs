//! Where a frame is in its tab.

use sb_engine::{FrameId, Result};
use sb_protocol::Point;

use super::Tab;
use crate::cdp::commands::{GetBoxModel, GetFrameOwner};

impl Tab {
    pub fn has_frame(&self, id: &str) -> bool {
        self.state.lock().frames.contains(id)
    }

    /// Where a frame's viewport begins in the main frame's.
    pub(super) async fn corner_of(&self, mut frame: FrameId) -> Result<Point> {
        let mut corner = Point::default();
        while let FrameId::Child(frame_id) = frame {
            let Some((session, top)) = self.state.lock().frames.holder(&frame_id) else { break };
            let backend_node_id = self.reply(session.send(GetFrameOwner { frame_id })).await?.backend_node_id;
            if let [x, y, ..] = self.reply(session.send(GetBoxModel { backend_node_id })).await?.model.content[..] {
                corner = Point { x: corner.x + x, y: corner.y + y };
            }
            frame = top;
        }
        Ok(corner)
    }
}
