//! Shares a tab's frame tree between its parts, and knows the sessions that its frames have.

use std::sync::Arc;

use parking_lot::Mutex;
use sb_engine::{FrameId, Result};
use sb_protocol::Point;

use super::tree::FrameTree;
use crate::{
    cdp::{
        Session,
        commands::{GetBoxModel, GetFrameOwner},
    },
    page::link::Link,
};

pub struct Frames {
    link: Arc<Link>,
    tree: Mutex<FrameTree>,
    /// Of the frames in other processes. A session can outlast its frame's place in the tree.
    remote: Mutex<Vec<Session>>,
}

impl Frames {
    pub fn new(link: Arc<Link>) -> Self {
        Self { tree: FrameTree::new(link.id()).into(), remote: Mutex::default(), link }
    }

    pub fn read<T>(&self, read: impl FnOnce(&FrameTree) -> T) -> T {
        read(&self.tree.lock())
    }

    pub fn change(&self, change: impl FnOnce(&mut FrameTree)) {
        change(&mut self.tree.lock());
        self.link.wake();
    }

    pub fn contains(&self, id: &str) -> bool {
        self.tree.lock().contains(id)
    }

    pub fn has_origin(&self, origin: &str) -> bool {
        self.tree.lock().has_origin(origin)
    }

    pub fn attached(&self, frame: String, session: &Session) {
        self.remote.lock().push(session.clone());
        self.change(|tree| tree.set_remote(frame, session.clone()));
    }

    pub fn detached(&self, session: &Session) {
        self.remote.lock().retain(|remote| remote.id != session.id);
        self.process_gone(session);
    }

    pub fn process_gone(&self, session: &Session) {
        self.change(|tree| tree.leave(session));
        session.abandon();
    }

    /// The page's own, its frames', and those of the workers that serve it.
    pub fn sessions(&self) -> Vec<Session> {
        let own = self.link.session();
        let workers = self.link.instance().workers.sessions(|origin| self.has_origin(origin));
        let workers = workers.into_iter().map(|id| own.sibling(Some(id)));
        [own.clone()].into_iter().chain(self.remote.lock().clone()).chain(workers).collect()
    }

    /// Where a frame's viewport begins in the main frame's.
    pub async fn corner_of(&self, mut frame: FrameId) -> Result<Point> {
        let mut corner = Point::default();
        while let FrameId::Child(frame_id) = frame {
            let Some((session, top)) = self.read(|tree| tree.holder(&frame_id)) else { break };
            let backend_node_id = self.link.reply(session.send(GetFrameOwner { frame_id })).await?.backend_node_id;
            if let [x, y, ..] = self.link.reply(session.send(GetBoxModel { backend_node_id })).await?.model.content[..]
            {
                corner = Point { x: corner.x + x, y: corner.y + y };
            }
            frame = top;
        }
        Ok(corner)
    }
}
