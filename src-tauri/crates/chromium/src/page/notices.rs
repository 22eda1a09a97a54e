//! What the scripts in our isolated worlds tell us unasked. `page/engines/chromium` has the other side.

use sb_protocol::{mirror::MirrorEvent, ui::Permission};
use serde::Deserialize;
use url::Url;

/// The function through which the page script reaches the host.
pub const POST: &str = "postToApp";
/// The one through which the engine's script sends a [`Notice`].
pub const NOTIFY: &str = "notifyEngine";

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "chromium.ts"))]
pub enum Notice {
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
    /// A link has begun to fetch a file.
    Download,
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
