//! How a tab comes to be, and what each of its sessions is told before its page runs.

use crate::state::frames::{Frames, WORLD};
use std::{
    sync::{Arc, Weak},
    time::Duration,
};

use sb_engine::{FrameId, Page, PageHost, PageStatus};
use tokio::time::timeout;

use super::{Tab, Target};
use crate::{
    cdp::{Session, commands::*},
    config::Config,
    instance::pages::auto_attach,
    state::State,
};
use sb_engine::Hook;

/// The functions through which the page script and the engine's script reach us.
pub const POST: &str = "postToApp";
const NOTIFY: &str = "notifyEngine";

/// Of the responses that Chromium keeps for us, in bytes.
const KEPT_BODIES: u32 = 16 << 20;
const LARGEST_KEPT_BODY: u32 = 4 << 20;

/// The session's clipboard wraps the reports, so that the agent's copies do not reach a viewer.
const HOOKS: [Hook; 12] = [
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
];

impl Target {
    pub fn discard(&self) {
        self.instance.browser.post(CloseTarget { target_id: self.target.clone() });
        // Until then its opener waits, inside `window.open`.
        self.session.post(Resume {});
    }
}

impl Tab {
    fn new(config: Arc<Config>, link: Target, opener: Weak<Self>) -> Arc<Self> {
        let state = State {
            frames: Frames::new(&link.target),
            host: None,
            down: None,
            status: PageStatus { url: "about:blank".into(), zoom: 1.0, ..PageStatus::default() },
            load: Default::default(),
            requests: Default::default(),
            view: Default::default(),
            questions: Default::default(),
            emulation: Default::default(),
            buttons: 0,
            reports_console: false,
            adopting_roots: 0,
            allowed_hosts: opener.upgrade().and_then(|opener| opener.state.lock().allowed_hosts.clone()),
            focused: FrameId::Main,
            opens_in_background: false,
            outbox: Vec::new(),
        };
        Arc::new_cyclic(|this| Self {
            this: this.clone(),
            config,
            link,
            opener,
            state: state.into(),
            changed: Default::default(),
            steady: Default::default(),
            navigating: Default::default(),
            viewers: Default::default(),
            screencast: Default::default(),
        })
    }

    /// `None` if the page does not answer in time.
    pub async fn open(
        config: Arc<Config>,
        link: Target,
        host: Arc<dyn PageHost>,
        patience: Duration,
    ) -> Option<Arc<Self>> {
        let tab = Self::new(config, link, Weak::new());
        tab.start_page();
        // The blank page's own events are over once it answers.
        if let Ok(Ok(_)) = timeout(patience, tab.reply(tab.link.session.send(Evaluate::default()))).await {
            tab.change(|state| state.host = Some(host));
            return Some(tab);
        }
        tab.close().await;
        None
    }

    pub fn adopt_popup(self: Arc<Self>, link: Target) -> Option<Arc<Self>> {
        let popup = Self::new(self.config.clone(), link.clone(), self.this.clone());
        let size = popup.wanted_view().size;
        popup.change(|state| state.status.size = size);
        let in_background = self.change(|state| std::mem::take(&mut state.opens_in_background));
        let Some(host) = self.host().and_then(|host| host.popup(popup.clone(), in_background)) else {
            link.discard();
            return None;
        };
        popup.change(|state| state.host = Some(host));
        popup.start_page();
        Some(popup)
    }

    /// A popup that only began a download closes at once, so the file is its opener's.
    pub fn or_its_opener(self: Arc<Self>) -> Arc<Self> {
        self.opener.upgrade().filter(|_| !self.state.lock().load.has_committed).unwrap_or(self)
    }

    pub fn adopt_frame(&self, session: &Session, frame: String) {
        self.change(|state| state.frames.entry(frame).remote = Some(session.clone()));
        self.prepare(session);
        session.post(Resume {});
    }

    fn start_page(&self) {
        let Target { session, instance, .. } = &self.link;
        self.prepare(session);
        if !instance.headed {
            // Else a request for a passkey opens a dialog that nobody sees, and that blocks the page.
            session.post(EnableWebAuthn {});
        }
        drop(self.send_view());
        session.post(Resume {});
    }

    fn prepare(&self, session: &Session) {
        let instance = &self.link.instance;
        let Ok(this) = self.strong() else { return };
        instance.targets.add(session, this);
        session.post(EnablePage {});
        session.post(EnableInspector {});
        session.post(EnableRuntime {});
        session.post(EnableNetwork {
            max_total_buffer_size: KEPT_BODIES,
            max_resource_buffer_size: LARGEST_KEPT_BODY,
            max_post_data_size: 1,
        });
        if self.is_restricted() {
            self.send_socket_rules(session);
        }
        if !instance.is_ours() {
            session.post(crate::requests::hold_requests());
        }
        for name in [POST, NOTIFY] {
            session.post(AddBinding { name, execution_context_name: WORLD });
        }
        let bundles = self.config.bundles;
        let source = format!(
            "globalThis.headed = {};
{}",
            instance.headed, bundles.chromium
        );
        session.post(AddScript { source, run_immediately: true, world_name: Some(WORLD) });
        session.post(AddScript { source: bundles.main_world_with(&HOOKS), run_immediately: true, world_name: None });
        session.post(InterceptFileChooser { enabled: true });
        // This also keeps a page that nobody sees at its full frame rate.
        session.post(EmulateFocus { enabled: true });
        instance.hide_headless(session);
        if self.state.lock().emulation != Default::default() {
            self.send_emulation(session);
        }
        session.post(auto_attach(None));
    }
}
