//! What the scripts in our isolated worlds tell us unasked. `page/engines/chromium` has the other side.

use sb_engine::{FrameId, Page, PageEvent, Result};
use sb_protocol::{Rect, mirror::MirrorEvent, ui::Permission};
use serde::Deserialize;
use url::Url;

use super::{Tab, setup::POST};
use crate::cdp::{Session, events::BindingCalled};

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "chromium.ts"))]
enum Notice {
    Title {
        title: String,
    },
    Icon {
        #[cfg_attr(test, ts(type = "string"))]
        url: Url,
    },
    /// The page tried to go to an address of another program.
    Foreign {
        #[cfg_attr(test, ts(type = "string"))]
        url: Url,
    },
    Ask {
        id: u32,
        permission: Permission,
    },
    Focused,
    /// With its box in the frame's own viewport.
    Show {
        event: MirrorEvent,
    },
}

impl Tab {
    pub(super) fn binding_called(&self, session: &Session, called: BindingCalled) {
        let frame = self.state.lock().frames.of_world(session, called.execution_context_id);
        let (Some(frame), Ok(tab)) = (frame, self.strong()) else { return };
        if called.name == POST {
            return self.emit(PageEvent::Message { frame, message: called.payload });
        }
        let Ok(notice) = crate::cdp::parse(&called.payload) else { return };
        match notice {
            Notice::Title { title } => self.change(|state| state.facts.title = title),
            Notice::Icon { url } => drop(tokio::spawn(async move { tab.report_icon(url).await })),
            Notice::Foreign { url } => {
                if let Some(host) = self.host() {
                    host.may_load(&url, frame == FrameId::Main);
                }
            }
            Notice::Ask { id, permission } => {
                tokio::spawn(async move { tab.ask_permission(frame, id, permission).await });
            }
            Notice::Focused => self.viewers.focus_moved(frame),
            Notice::Show { event } if self.viewers.wants(&event) => match event {
                MirrorEvent::Cursor { .. } | MirrorEvent::Copied { .. } => self.viewers.tell(&frame, event),
                _ => drop(tokio::spawn(async move { tab.show_in_place(frame, event).await })),
            },
            Notice::Show { .. } => {}
        }
    }

    async fn show_in_place(&self, frame: FrameId, mut event: MirrorEvent) -> Result<()> {
        if let MirrorEvent::Field { bounds } | MirrorEvent::List { bounds, .. } | MirrorEvent::Picker { bounds, .. } =
            &mut event
        {
            let (corner, zoom) = (self.corner_of(frame.clone()).await?, self.facts().zoom);
            let [x, y, width, height] =
                [corner.x + bounds.x, corner.y + bounds.y, bounds.width, bounds.height].map(|length| length * zoom);
            *bounds = Rect { x, y, width, height };
        }
        self.viewers.tell(&frame, event);
        Ok(())
    }
}
