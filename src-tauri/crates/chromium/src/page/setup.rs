//! What each session of a page is told before the page runs.

use sb_engine::{Bundles, Hook};

use super::{
    frames::WORLD,
    notices::{NOTIFY, POST},
};
use crate::{
    cdp::{Session, commands::*},
    instance::Instance,
};

/// Of the responses that Chromium keeps for us, in bytes.
const KEPT_BODIES: u32 = 16 << 20;
const LARGEST_KEPT_BODY: u32 = 4 << 20;

/// The session's clipboard wraps the reports, so that the agent's copies do not reach a viewer.
const HOOKS: [Hook; 13] = [
    Hook::PermissionPrompts,
    Hook::ClipboardReports,
    Hook::SessionClipboard,
    Hook::ClosedRoots,
    Hook::ConsoleLimit,
    Hook::UnstoredBodies,
    Hook::FetchLimit,
    Hook::TitleLimit,
    Hook::FilePicker,
    Hook::Causes,
    Hook::Listeners,
    Hook::Print,
    Hook::ModelContext,
];

pub fn prepare(instance: &Instance, session: &Session, bundles: Bundles) {
    session.post(EnablePage {});
    session.post(EnableInspector {});
    session.post(EnableRuntime {});
    session.post(EnableNetwork {
        max_total_buffer_size: KEPT_BODIES,
        max_resource_buffer_size: LARGEST_KEPT_BODY,
        max_post_data_size: 1,
    });
    instance.hold_requests_of(session);
    for name in [POST, NOTIFY] {
        session.post(AddBinding { name, execution_context_name: WORLD });
    }
    let source = format!("globalThis.headed = {};\n{}", instance.headed, bundles.chromium);
    session.post(AddScript { source, run_immediately: true, world_name: Some(WORLD) });
    session.post(AddScript { source: bundles.main_world_with(&HOOKS), run_immediately: true, world_name: None });
    session.post(InterceptFileChooser { enabled: true });
    // This also keeps a page that nobody sees at its full frame rate.
    session.post(EmulateFocus { enabled: true });
}
