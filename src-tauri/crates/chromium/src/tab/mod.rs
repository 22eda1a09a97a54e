//! One tab. It makes the parts in [`crate::page`], hands each its `events`, and is a `page` to the engine's callers.

mod events;
mod page;
mod registry;

use std::{
    sync::{Arc, Weak},
    time::Duration,
};

use registry::Registry;
use sb_engine::{Page, PageHost, Viewers};
use tokio::time::timeout;

use crate::{
    cdp::{Session, commands::*},
    config::Config,
    instance::Target,
    page::{
        console::Console,
        emulation::Emulator,
        frames::{Frames, Scripts},
        input::AgentInput,
        link::Link,
        loads::{Loads, Navigator, Resubmissions},
        mirror::Mirror,
        network::{NetworkLog, RequestFilter, Routes, SocketRules},
        questions::Questions,
        setup,
        view::View,
    },
};

/// Those of one Chromium.
pub type Tabs = Registry<Tab>;

/// The public parts are those that the dispatcher needs for events of the browser's own session.
pub struct Tab {
    config: Arc<Config>,
    tabs: Arc<Tabs>,
    opener: Weak<Self>,
    pub link: Arc<Link>,
    pub frames: Arc<Frames>,
    scripts: Arc<Scripts>,
    pub questions: Arc<Questions>,
    pub loads: Arc<Loads>,
    pub resubmissions: Arc<Resubmissions>,
    navigator: Navigator,
    log: Arc<NetworkLog>,
    pub routes: Routes,
    pub sockets: Arc<SocketRules>,
    pub filter: Arc<RequestFilter>,
    pub view: Arc<View>,
    emulator: Emulator,
    input: Arc<AgentInput>,
    mirror: Arc<Mirror>,
    console: Console,
    this: Weak<Self>,
}

impl Tab {
    fn new(config: Arc<Config>, tabs: Arc<Tabs>, target: Target, opener: Option<&Self>) -> Arc<Self> {
        let link = Arc::new(Link::new(target));
        let viewers = Arc::new(Viewers::default());
        let frames = Arc::new(Frames::new(link.clone()));
        let scripts = Arc::new(Scripts::new(link.clone(), frames.clone()));
        let questions = Arc::new(Questions::new(link.clone()));
        let loads = Arc::new(Loads::new(link.clone(), frames.clone(), questions.clone()));
        let resubmissions = Arc::new(Resubmissions::new(link.clone(), frames.clone(), loads.clone()));
        let log = Arc::new(NetworkLog::new(link.clone(), frames.clone()));
        let routes = Routes::new(link.clone(), frames.clone(), log.clone());
        let allowed_hosts = opener.and_then(|opener| opener.sockets.allowed_hosts());
        let sockets = Arc::new(SocketRules::new(link.clone(), frames.clone(), allowed_hosts));
        let view = Arc::new(View::new(link.clone(), config.settings.clone(), viewers.clone()));
        let input =
            Arc::new(AgentInput::new(link.clone(), frames.clone(), scripts.clone(), view.clone(), viewers.clone()));
        Arc::new_cyclic(|this| Self {
            this: this.clone(),
            opener: opener.map(|opener| opener.this.clone()).unwrap_or_default(),
            navigator: Navigator::new(link.clone(), loads.clone(), questions.clone(), resubmissions.clone()),
            filter: Arc::new(RequestFilter::new(link.clone(), loads.clone(), sockets.clone(), routes.clone())),
            emulator: Emulator::new(link.clone(), frames.clone(), sockets.clone(), view.clone()),
            mirror: Arc::new(Mirror::new(
                link.clone(),
                frames.clone(),
                scripts.clone(),
                view.clone(),
                viewers,
                input.clone(),
            )),
            input,
            console: Console::new(link.clone()),
            config,
            tabs,
            link,
            frames,
            scripts,
            questions,
            loads,
            resubmissions,
            log,
            routes,
            sockets,
            view,
        })
    }

    /// `None` if the page does not answer in time.
    pub async fn open(
        config: Arc<Config>,
        tabs: Arc<Tabs>,
        target: Target,
        host: Arc<dyn PageHost>,
        patience: Duration,
    ) -> Option<Arc<Self>> {
        let tab = Self::new(config, tabs, target, None);
        tab.start_page();
        // The blank page's own events are over once it answers.
        if let Ok(Ok(_)) = timeout(patience, tab.link.reply(tab.link.session().send(Evaluate::default()))).await {
            tab.link.set_host(host);
            return Some(tab);
        }
        tab.close().await;
        None
    }

    pub fn adopt_popup(&self, target: Target) -> Option<Arc<Self>> {
        let popup = Self::new(self.config.clone(), self.tabs.clone(), target, Some(self));
        let in_background = self.mirror.take_opens_in_background();
        let Some(host) = self.link.host().and_then(|host| host.popup(popup.clone(), in_background)) else {
            popup.link.target().discard();
            return None;
        };
        popup.link.set_host(host);
        popup.start_page();
        Some(popup)
    }

    pub fn adopt_frame(self: &Arc<Self>, session: &Session, frame: String) {
        self.filter.frame_attached(&frame);
        self.frames.attached(frame, session);
        self.prepare(session);
        session.post(Resume {});
    }

    /// Of a popup that has had no document of its own yet.
    pub fn opener_while_empty(&self) -> Option<Arc<Self>> {
        self.opener.upgrade().filter(|_| !self.loads.has_committed())
    }

    fn start_page(self: &Arc<Self>) {
        let session = self.link.session();
        self.prepare(session);
        if !self.link.instance().headed {
            // Else a request for a passkey opens a dialog that nobody sees, and that blocks the page.
            session.post(EnableWebAuthn {});
        }
        drop(self.view.send());
        session.post(Resume {});
    }

    fn prepare(self: &Arc<Self>, session: &Session) {
        self.tabs.add(session, self.clone());
        setup::prepare(self.link.instance(), session, self.config.bundles);
        if self.sockets.is_restricted() {
            self.sockets.send(session);
        }
        self.emulator.prepare(session);
        session.post(AutoAttach::paused(None));
    }
}
