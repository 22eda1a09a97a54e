//! What the scripts in our isolated worlds tell us unasked. `page/engines/chromium` has the other side.

use sb_engine::{FrameId, Page, PageEvent, Result, place_on_canvas};
use sb_protocol::{mirror::MirrorEvent, ui::Permission};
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
            Notice::Title { title } => self.change(|state| state.status.title = title),
            Notice::Icon { url } => drop(tokio::spawn(async move { tab.report_icon(url).await })),
            Notice::Foreign { url } => {
                if let Some(host) = self.host() {
                    host.may_load(&url, frame == FrameId::Main);
                }
            }
            Notice::Ask { id, permission } => {
                tokio::spawn(async move { tab.ask_permission(frame, id, permission).await });
            }
            Notice::Focused => self.change(|state| state.focused = frame),
            Notice::Show { mut event } if self.viewers.wants(&event) => match event.bounds_mut() {
                None => self.viewers.tell(&frame, event),
                Some(_) => drop(tokio::spawn(async move { tab.show_in_place(frame, event).await })),
            },
            Notice::Show { .. } => {}
        }
    }

    async fn show_in_place(&self, frame: FrameId, mut event: MirrorEvent) -> Result<()> {
        place_on_canvas(&mut event, self.corner_of(frame.clone()).await?, self.status().zoom);
        self.viewers.tell(&frame, event);
        Ok(())
    }
}
