//! How a tab comes to be, and what each of its sessions is told before its page runs.

use std::{
    env::consts::{ARCH, OS},
    sync::{Arc, Weak},
    time::Duration,
};

use sb_engine::{Facts, Page, PageHost, Profile, Result};
use sb_protocol::ErrorCode;
use tokio::time::timeout;

use super::{Link, State, Tab, frames::Frames};
use crate::{
    ChromiumEngine, Scripts,
    cdp::{CdpError, Session, commands::*},
    gate,
    instance::Instance,
    targets,
};

/// The name of our isolated world.
pub const WORLD: &str = "sidebar";
/// The functions through which the page script and the engine's script reach us.
pub const POST: &str = "postToApp";
const NOTIFY: &str = "notifyEngine";

impl Link {
    pub fn discard(&self) {
        self.instance.browser.post(CloseTarget { target_id: self.target.clone() });
        // Until then its opener waits, inside `window.open`.
        self.session.post(Resume {});
    }
}

impl Instance {
    /// Sites refuse to sign a person in to a "HeadlessChrome".
    pub fn hide_headless(&self, session: &Session) {
        if self.user_agent.contains("HeadlessChrome") {
            let platform = match OS {
                "macos" => "macOS",
                "windows" => "Windows",
                _ => "Linux",
            };
            let architecture = if ARCH == "aarch64" { "arm" } else { "x86" };
            session.post(SetUserAgent {
                user_agent: self.user_agent.replace("HeadlessChrome", "Chrome"),
                user_agent_metadata: ClientHints { platform, architecture, ..ClientHints::default() },
            });
        }
    }
}

async fn new_page(engine: &ChromiumEngine, profile: &Profile) -> Result<Link> {
    let mut page = engine.instance(profile).await?.new_page().await;
    // It died just now, before we had heard.
    if matches!(page, Err(CdpError::Gone)) {
        page = engine.instance(profile).await?.new_page().await;
    }
    page.map_err(|error| {
        let why = if let CdpError::Refused(why) = error { why } else { "it quit".into() };
        ErrorCode::EngineUnavailable.because(format!("Chromium did not open a page: {why}; try again")).into()
    })
}

impl Tab {
    fn new(engine: Arc<ChromiumEngine>, link: Link, opener: Weak<Self>) -> Arc<Self> {
        let state = State {
            frames: Frames::new(&link.target),
            host: None,
            down: None,
            facts: Facts { url: "about:blank".into(), zoom: 1.0, ..Facts::default() },
            load: Default::default(),
            requests: Default::default(),
            view: Default::default(),
            questions: Default::default(),
            buttons: 0,
            reports_console: false,
            allowed_hosts: opener.upgrade().and_then(|opener| opener.state.lock().allowed_hosts.clone()),
            searching_in: 0,
            outbox: Vec::new(),
        };
        Arc::new_cyclic(|this| Self {
            this: this.clone(),
            engine,
            link,
            opener,
            state: state.into(),
            changed: Default::default(),
            steady: Default::default(),
            steering: Default::default(),
            audience: Default::default(),
        })
    }

    pub async fn open(engine: Arc<ChromiumEngine>, profile: Profile, host: Arc<dyn PageHost>) -> Result<Arc<Self>> {
        // The spare process that Chromium keeps for a new page may be frozen. The second try gets another.
        for patience in [4, 20].map(Duration::from_secs) {
            let tab = Self::new(engine.clone(), new_page(&engine, &profile).await?, Weak::new());
            tab.start_page();
            // The blank page's own events are over once it answers.
            if let Ok(Ok(_)) = timeout(patience, tab.reply(tab.link.session.send(Evaluate::default()))).await {
                tab.change(|state| state.host = Some(host));
                return Ok(tab);
            }
            tab.close().await;
        }
        Err(ErrorCode::EngineUnavailable.because("Chromium's new page does not answer; try again").into())
    }

    pub fn adopt_popup(self: Arc<Self>, link: Link) {
        let popup = Self::new(self.engine.clone(), link.clone(), self.this.clone());
        let size = popup.wanted_view().size;
        popup.change(|state| state.facts.size = size);
        let Some(host) = self.host().and_then(|host| host.popup(popup.clone())) else { return link.discard() };
        popup.change(|state| state.host = Some(host));
        popup.start_page();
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
        let Link { session, instance, .. } = &self.link;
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
        // We never ask for bodies, so Chromium need not keep them.
        session.post(EnableNetwork { max_post_data_size: 1, ..EnableNetwork::default() });
        if self.is_restricted() {
            self.send_socket_rules(session);
        }
        if !instance.is_ours() {
            session.post(gate::enable());
        }
        for name in [POST, NOTIFY] {
            session.post(AddBinding { name, execution_context_name: WORLD });
        }
        let Scripts { page, isolated, page_world, .. } = self.engine.scripts;
        let source = format!("{page};\nglobalThis.headed = {};\n{isolated}", instance.headed);
        session.post(AddScript { source, run_immediately: true, world_name: Some(WORLD) });
        session.post(AddScript { source: page_world.into(), run_immediately: true, world_name: None });
        session.post(InterceptFileChooser { enabled: true });
        // This also keeps a page that nobody sees at its full frame rate.
        session.post(EmulateFocus { enabled: true });
        instance.hide_headless(session);
        session.post(targets::auto_attach(None));
    }
}
