//! Which tab each of a Chromium's sessions belongs to, and the one task that hands out its events in order.

use crate::instance::pages::{Targets, Worker, auto_attach};
use std::sync::{Arc, Weak};

use sb_protocol::settings::Settings;
use tokio::sync::{mpsc::UnboundedReceiver, oneshot, watch};
use url::Url;

use crate::{
    cdp::{
        CdpError, Incoming, Session,
        commands::*,
        events::{Attached, Event, TargetInfo},
    },
    gate,
    tab::Instance,
    tab::{Tab, Target},
};

impl Targets<Tab> {
    /// A tab's own, its frames', and those of the workers that serve it.
    pub fn sessions_of(&self, tab: &Tab) -> Vec<Session> {
        let tabs = self.tabs.lock();
        let own = tabs.iter().filter(|(_, owner)| owner.link.target == tab.link.target).map(|(id, _)| id.clone());
        let workers = self.workers.lock();
        let serving = workers.iter().filter(|(_, worker)| tab.has_origin(&worker.origin)).map(|(id, _)| id.clone());
        own.chain(serving).map(|id| tab.link.session.sibling(Some(id))).collect()
    }

    /// The tabs that a request may be for, if no tab has its frame: those of its worker's origin, or else any.
    pub fn served_by(&self, worker: &str) -> Vec<Arc<Tab>> {
        let origin = self.workers.lock().values().find(|it| it.target == worker).map(|it| it.origin.clone());
        let (served, others): (Vec<_>, _) =
            self.all().into_iter().partition(|tab| origin.as_ref().is_some_and(|origin| tab.has_origin(origin)));
        if served.is_empty() { others } else { served }
    }

    pub fn add(&self, session: &Session, tab: Arc<Tab>) {
        self.tabs.lock().extend(session.id.clone().map(|id| (id, tab)));
    }

    pub fn owner_of(&self, frame: &str) -> Option<Arc<Tab>> {
        self.tabs.lock().values().find(|tab| tab.has_frame(frame)).cloned()
    }

    fn of_session(&self, session: &Session) -> Option<Arc<Tab>> {
        self.tabs.lock().get(session.id.as_ref()?).cloned()
    }

    fn all(&self) -> Vec<Arc<Tab>> {
        let tabs = self.tabs.lock();
        tabs.iter().filter(|(id, tab)| tab.link.session.id.as_ref() == Some(id)).map(|(_, tab)| tab.clone()).collect()
    }
}

impl Instance {
    /// A blank page that waits for `Resume`. It has a window of its own, so that no other page covers it.
    pub async fn new_page(self: &Arc<Self>) -> Result<Target, CdpError> {
        let browser_context_id = self.context.clone();
        self.expect_page(CreateTarget { url: "about:blank", new_window: true, background: true, browser_context_id })
            .await
    }

    /// The page that a command makes.
    pub async fn expect_page(self: &Arc<Self>, make: impl Command<Reply = CreatedTarget>) -> Result<Target, CdpError> {
        let (attached, session) = oneshot::channel();
        let mut expected = self.targets.expected.lock().await;
        let target = self.browser.send(make).await?.target_id;
        expected.insert(target.clone(), attached);
        drop(expected);
        Ok(Target { instance: self.clone(), session: session.await.map_err(|_| CdpError::Gone)?, target })
    }

    async fn handle(self: &Arc<Self>, session: Session, event: Event) {
        match event {
            Event::Attached(attached) => self.attached(session, attached).await,
            Event::Detached(detached) => {
                let tab = self.targets.tabs.lock().remove(&detached.session_id);
                self.targets.workers.lock().remove(&detached.session_id);
                let gone = session.sibling(Some(detached.session_id));
                if let Some(tab) = tab {
                    tab.detached(&gone);
                }
                gone.abandon();
            }
            Event::RequestPaused(paused) => gate::paused(self, &session, paused),
            Event::AuthRequired(challenge) => gate::sign_in(self, session, challenge),
            Event::DownloadBegins(begun) => self.download_begins(begun),
            Event::DownloadProgress(progress) => self.downloads.progress(progress),
            event => {
                if let Some(tab) = self.targets.of_session(&session) {
                    tab.handle(&session, event).await;
                }
            }
        }
    }

    /// Its rules for WebSockets last only while we stay attached.
    fn watch_worker(&self, session: Session, id: String, info: TargetInfo) {
        let origin = Url::parse(&info.url).map(|url| url.origin().ascii_serialization()).unwrap_or_default();
        self.targets.workers.lock().insert(id, Worker { target: info.target_id.clone(), origin });
        session.post(EnableNetwork { max_post_data_size: 1, ..EnableNetwork::default() });
        session.post(auto_attach(None));
        if !self.is_ours() {
            session.post(crate::requests::hold_requests());
        }
        if let Some(tab) = self.targets.served_by(&info.target_id).iter().find(|tab| tab.is_restricted()) {
            tab.send_socket_rules(&session);
            if info.r#type == "shared_worker" {
                tab.guard_shared_worker(&session);
            }
        }
        session.post(Resume {});
    }

    async fn attached(self: &Arc<Self>, parent: Session, Attached { session_id, target_info: info }: Attached) {
        let session = parent.sibling(Some(session_id.clone()));
        if info.r#type == "iframe"
            && let Some(tab) = self.targets.of_session(&parent)
        {
            return tab.adopt_frame(&session, info.target_id);
        }
        let is_in_our_context = self.is_ours() || parent.id.is_some() || info.browser_context_id == self.context;
        let is_worker = info.r#type.ends_with("worker");
        if is_worker && is_in_our_context && self.targets.all().iter().any(|tab| tab.is_restricted()) {
            return self.watch_worker(session, session_id, info);
        }
        let is_unasked = info.r#type == "other" && !self.targets.expected.lock().await.contains_key(&info.target_id);
        if parent.id.is_some() || is_worker || is_unasked || !is_in_our_context {
            // A worker, a helper of the developer tools, or somebody else's page.
            let resumed = session.send(Resume {});
            tokio::spawn(async move {
                // A worker that we leave before it has heard stays paused.
                let _ = resumed.await;
                parent.post(Detach { session_id });
            });
            return;
        }
        if let Some(attached) = self.targets.expected.lock().await.remove(&info.target_id) {
            if attached.send(session).is_err() {
                self.browser.post(CloseTarget { target_id: info.target_id });
            }
            return;
        }
        let opener = info.opener_id.and_then(|id| self.targets.owner_of(&id));
        let link = Target { instance: self.clone(), session, target: info.target_id };
        match opener.or_else(|| self.targets.last_used.lock().upgrade()) {
            Some(opener) => drop(opener.adopt_popup(link)),
            None => link.discard(),
        }
    }
}

pub async fn dispatch(
    instance: Weak<Instance>,
    mut incoming: UnboundedReceiver<Incoming>,
    mut settings: watch::Receiver<Settings>,
) {
    loop {
        tokio::select! {
            next = incoming.recv() => match (next, instance.upgrade()) {
                (Some(Incoming::Event { session, event }), Some(instance)) => {
                    instance.handle(instance.browser.sibling(session), *event).await;
                }
                (Some(Incoming::Barrier(reached)), _) => drop(reached.send(())),
                _ => break,
            },
            Ok(()) = settings.changed() => {
                for tab in instance.upgrade().map(|instance| instance.targets.all()).unwrap_or_default() {
                    tab.update_view_later();
                }
            }
        }
    }
    let Some(instance) = instance.upgrade() else { return };
    for tab in instance.targets.all() {
        tab.crashed();
    }
    instance.targets.tabs.lock().clear();
    instance.targets.expected.lock().await.clear();
    instance.downloads.interrupt_all();
    instance.clear_up().await;
}
