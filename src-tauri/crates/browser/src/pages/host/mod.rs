//! What the browser is to one page: it takes the page's events, and answers for the policy.

mod events;
mod for_driver;
mod link;
mod popups;

use std::sync::Arc;

use link::TabLink;
use parking_lot::Mutex;
use sb_driver::Driver;
use sb_engine::{KeyPolicy, Page, PageEvent, PageHost, Profile, Requester};
use sb_protocol::{TabId, values::testing::Route};
use tokio::{sync::oneshot, time::Instant};
use url::{Position, Url};

use crate::{
    access::{Occasion, Refusal, address, hosts::is_loopback},
    context::Context,
    state::State,
    tabs::{LoadedPage, PageConfig},
};

pub struct Host {
    link: TabLink,
    /// Events that come before the page is in its tab.
    early: Mutex<Option<Vec<PageEvent>>>,
}

impl Host {
    pub fn new(cx: &Arc<Context>, tab: &TabId) -> Arc<Self> {
        Arc::new(Self { link: TabLink::new(cx, tab), early: Mutex::new(Some(Vec::new())) })
    }

    /// Makes `page` the page of the tab, unless that tab is gone or no longer on `profile`.
    pub fn install(
        &self,
        page: Arc<dyn Page>,
        profile: &str,
        store: Profile,
        applied: PageConfig,
    ) -> Option<LoadedPage> {
        let (cx, id) = (self.link.context().ok()?, self.link.tab());
        let (session, refs) = {
            let state = cx.state.read();
            let session = state.sessions.get(state.tabs.get(id).ok()?.session())?;
            (session.id().clone(), session.refs().clone())
        };
        // A popup comes on the engine's thread.
        let _runtime = cx.runtime.enter();
        let host = Arc::new(for_driver::HostOfDriver::new(&cx, self.link.clone(), session));
        let driver = Driver::new(id.clone(), page.clone(), refs, cx.secrets.clone(), host);
        let applied = Arc::new(tokio::sync::Mutex::new(applied));
        let loaded = LoadedPage { serial: self.link.serial(), page, driver, store, applied };
        cx.state.edit().tabs.get_mut(id).ok().filter(|tab| tab.profile() == profile)?.content.set_page(loaded.clone());
        self.deliver_early_events();
        Some(loaded)
    }

    fn deliver_early_events(&self) {
        loop {
            let events = {
                let mut early = self.early.lock();
                early.take_if(|events| events.is_empty());
                early.as_mut().map(std::mem::take)
            };
            let Some(events) = events else { return };
            events.into_iter().for_each(|event| events::deliver(&self.link, event));
        }
    }
}

/// The entry of `allowedHosts` that would let it through.
fn entry_for(url: &Url) -> &str {
    &url[Position::BeforeHost..Position::AfterPort]
}

impl PageHost for Host {
    fn event(&self, event: PageEvent) {
        if let Some(early) = &mut *self.early.lock() {
            return early.push(event);
        }
        events::deliver(&self.link, event);
    }

    fn may_load(&self, url: &Url, _main_frame: bool) -> bool {
        let Ok(cx) = self.link.context() else { return false };
        let mut state = cx.state.edit_quietly();
        let Ok(tab) = state.tabs.get(self.link.tab()) else { return false };
        let actor = cx.access(&state, tab).loads_as;
        let Err(refusal) = cx.policy(Some(tab), |policy| policy.check_load(url, actor)) else { return true };
        // An empty popup is about to close, so its opener hears of it.
        let (told, error) = (tab.family.opener().unwrap_or(tab.id()).clone(), refusal.error(url));
        if let Ok(tab) = state.tabs.get_mut(self.link.tab()) {
            tab.calls.set_refused_load(Some(error.clone()));
            if refusal == Refusal::NotAllowedHost
                && address::is_web(url)
                && tab.document_mut().note_blocked(entry_for(url))
            {
                cx.state.announce();
            }
        }
        let Ok(tab) = state.tabs.get(&told) else { return false };
        if refusal == Refusal::OutsideScheme && cx.access(&state, tab).asks_person {
            let origin = address::origin_of(&tab.status().url);
            state.prompts.ask_to_open_outside(&told, origin, url);
            cx.state.announce();
        } else if let Some(page) = tab.page().cloned() {
            drop(state);
            page.driver.recorder.notify(format!("a load was refused: {}", error.message));
        }
        false
    }

    fn is_allowed_host(&self, url: &Url) -> bool {
        self.link.context().is_ok_and(|cx| cx.policy(None, |policy| policy.allows_host(url)))
    }

    fn may_request(&self, url: &Url, by: Requester) -> bool {
        let Ok(cx) = self.link.context() else { return false };
        if self.is_allowed_host(url) {
            return true;
        }
        let mut state = cx.state.edit_quietly();
        // The tab is closing, and may still send its last beacon.
        let Ok(tab) = state.tabs.get(self.link.tab()) else { return false };
        if by == Requester::PreviousDocument {
            let document = tab.previous_document();
            return cx.access_of(&state, tab, document, document.committed_url()).requests_any_host;
        }
        if cx.access(&state, tab).requests_any_host {
            return true;
        }
        if state.tabs.get_mut(self.link.tab()).is_ok_and(|tab| tab.document_mut().note_blocked(entry_for(url))) {
            cx.state.announce();
        }
        let page = state.page_of(self.link.tab());
        drop(state);
        page.inspect(|page| page.driver.recorder.note_blocked_request(entry_for(url)));
        false
    }

    fn route_for(&self, method: &str, url: &str) -> Option<Route> {
        let cx = self.link.context().ok()?;
        let state = cx.state.read();
        let tab = state.tabs.get(self.link.tab()).ok()?;
        tab.overrides.route_for(method, url).filter(|_| cx.access(&state, tab).uses_routes).cloned()
    }

    fn trusts_any_certificate(&self, url: &Url) -> bool {
        is_loopback(url)
    }

    fn saves_response(&self, media_type: &str) -> bool {
        !media_type.to_lowercase().contains("html")
            && self.link.page().is_ok_and(|page| page.driver.downloads.is_claimed())
    }

    fn key_policy(&self) -> KeyPolicy {
        let Ok(cx) = self.link.context() else { return KeyPolicy::Drop };
        let state: &mut State = &mut cx.state.edit_quietly();
        let Ok(access) = state.tabs.get(self.link.tab()).map(|tab| cx.access(state, tab)) else {
            return KeyPolicy::Drop;
        };
        if let Ok(tab) = state.tabs.get_mut(self.link.tab()) {
            tab.replacement.note_key(Instant::now());
            tab.document_mut().note_persons_typing(true);
        }
        access.keys
    }

    fn approve_key(&self) -> oneshot::Receiver<()> {
        match self.link.context() {
            Ok(cx) => cx.input_checks.ask(self.link.tab().clone(), Occasion::Key),
            Err(_) => oneshot::channel().1,
        }
    }

    fn popup(&self, page: Arc<dyn Page>, in_background: bool) -> Option<Arc<dyn PageHost>> {
        let (cx, opener) = (self.link.context().ok()?, self.link.page().ok()?);
        let added = popups::add(&mut cx.state.edit(), self.link.tab(), in_background);
        let popup = added
            .inspect_err(|why| opener.driver.recorder.notify(format!("a popup was blocked: {}", why.message)))
            .ok()?;
        // The engine has given it its opener's filter. No tab wants an empty list, so it gets its own in any case.
        let may_be_filtered = opener.applied.try_lock().map_or(true, |applied| applied.allowed_hosts.is_some());
        let applied = PageConfig { allowed_hosts: may_be_filtered.then(Vec::new), ..PageConfig::default() };
        let host = Host::new(&cx, &popup.id);
        let installed = host.install(page.clone(), &popup.profile, opener.store.clone(), applied);
        if let Ok(tab) = cx.state.edit().tabs.get_mut(&popup.id) {
            tab.content.set_awaits_popup(false);
        }
        installed?;
        if popup.is_news_for_agent {
            opener.driver.recorder.note_popup(popup.id, page);
        }
        Some(host)
    }
}
