//! What the browser is to one page and its driver: it takes the page's events, and answers for the policy.

use std::{
    path::PathBuf,
    sync::{Arc, Weak},
    time::{Duration, Instant},
};

use async_trait::async_trait;
use parking_lot::Mutex;
use sb_disk::Notes;
use sb_driver::{Clip, DriverHost, TextFieldKind};
use sb_engine::{Cookie, Engine, KeyPolicy, Load, Page, PageEvent, PageHost, Profile};
use sb_protocol::{
    Result, TabId,
    tools::shorten,
    ui::{AnsweredDialog, DialogKind, DownloadView, ProblemKind, UiEvent},
    values::testing::Route,
};
use tokio::sync::oneshot;
use url::Url;

use crate::{
    Browser, address,
    keyboard::KeySource,
    policy::{Actor, Policy, Refusal},
    scripted::Occasion,
    state::{State, no_tab},
    tab::{Live, Tab},
};

/// For each thing that someone does in a tab.
const MAX_POPUPS: u32 = 5;
/// A later popup is not the person's doing, as browsers judge it.
const ACTIVATION_LASTS: Duration = Duration::from_secs(5);
const MAX_SHOWN_CHARS: usize = 300;

pub struct Host {
    browser: Weak<Browser>,
    pub tab: TabId,
    pub serial: u64,
    staging: Notes,
    /// Events that come before the page is in its tab.
    early: Mutex<Option<Vec<PageEvent>>>,
}

impl Host {
    pub fn new(browser: &Arc<Browser>, tab: &TabId) -> Arc<Self> {
        let serial = browser.edit_quietly().next_serial();
        Arc::new(Self {
            browser: Arc::downgrade(browser),
            tab: tab.clone(),
            serial,
            staging: browser.staging.clone(),
            early: Mutex::new(Some(vec![])),
        })
    }

    pub fn deliver_early_events(&self) {
        loop {
            let events = {
                let mut early = self.early.lock();
                early.take_if(|events| events.is_empty());
                early.as_mut().map(std::mem::take)
            };
            let Some(events) = events else { return };
            events.into_iter().for_each(|event| self.deliver(event));
        }
    }

    /// Nothing once the page has left its tab.
    fn live(&self, state: &State) -> Option<Live> {
        state.tabs.get(&self.tab)?.live().cloned().filter(|live| live.serial == self.serial)
    }

    fn jar(&self) -> Result<(Arc<dyn Engine>, Profile)> {
        let browser = self.browser.upgrade().ok_or_else(|| no_tab(&self.tab))?;
        let state = browser.state();
        let store = self.live(&state).ok_or_else(|| no_tab(&self.tab))?.store;
        Ok((browser.engine(state.tab(&self.tab)?.engine)?.clone(), store))
    }

    /// Whether the person caused a request that goes where the agent may not.
    fn is_persons_business(&self, browser: &Browser, url: &str) -> bool {
        let state = browser.state();
        let tab = state.tabs.get(&self.tab).filter(|tab| tab.actor == Actor::Person);
        tab.is_some() && !browser.policy(tab, |policy| policy.may_read(url))
    }

    fn deliver(&self, event: PageEvent) {
        let Some(browser) = self.browser.upgrade().filter(|browser| !browser.quitting.is_cancelled()) else { return };
        let Some(live) = self.live(&browser.state()) else { return };
        if matches!(event, PageEvent::CookiesChanged | PageEvent::Load(_)) {
            browser.sync_cookies_soon(&self.tab);
        }
        match &event {
            PageEvent::PersonInput => {
                let is_news =
                    browser.state().tab(&self.tab).is_ok_and(|tab| !tab.person_acted_within(ACTIVATION_LASTS));
                let _ = if is_news { browser.edit() } else { browser.edit_quietly() }.person_acted(&self.tab);
            }
            PageEvent::Keyboard { on } => browser.set_keyboard(&self.tab, KeySource::Window, *on),
            PageEvent::RequestStarted { url, .. } if self.is_persons_business(&browser, url) => return,
            PageEvent::Routed { receiver: Some(receiver), .. } => browser.edit().note_routed(&self.tab, receiver),
            PageEvent::Shortcut(key) => browser.state().tell_window(&UiEvent::Shortcut { key: key.clone() }),
            PageEvent::Link(url) => {
                let url = url.as_deref().map(|url| shorten(url, MAX_SHOWN_CHARS));
                browser.state().tell_window(&UiEvent::Link { tab: self.tab.clone(), url });
            }
            PageEvent::NotSaved(error) => {
                browser.state().tell_window(&UiEvent::Failed { error: error.clone(), command: Some("saveAddress") });
            }
            PageEvent::FactsChanged
            | PageEvent::Favicon(_)
            | PageEvent::Lacks(_)
            | PageEvent::Load(_)
            | PageEvent::Crashed { .. } => {
                let mut state = browser.edit();
                if let PageEvent::Load(Load::Committed { url, .. }) = &event
                    && url.starts_with("http")
                {
                    state.forget_scripts(&self.tab);
                }
                if let Ok(tab) = state.tab_mut(&self.tab) {
                    tab.take_event(&event);
                }
                let is_visit = matches!(
                    event,
                    PageEvent::Load(Load::Committed { status: None | Some(..400), .. } | Load::SameDocument { .. })
                );
                browser.note_place(&mut state, &self.tab, is_visit);
            }
            // The script that the page is being replaced for must not be able to stop that.
            PageEvent::Dialog { .. }
                if browser.state().tab(&self.tab).is_ok_and(|it| it.scripted.is_being_replaced) =>
            {
                if let PageEvent::Dialog { kind: DialogKind::BeforeUnload, answer, .. } = event {
                    drop(answer.send(String::new()));
                }
                return;
            }
            _ => {}
        }
        let closed = match &event {
            PageEvent::Load(Load::Failed { kind: ProblemKind::Blocked, .. }) => {
                browser.state().tab(&self.tab).is_ok_and(|tab| tab.opener.is_some())
            }
            other => matches!(other, PageEvent::Closed),
        };
        if let Some(event) = browser.offer_to_person(&self.tab, event) {
            live.driver.record(event);
        }
        if closed {
            // The call that made it close may still finish, so nothing is interrupted.
            let mut state = browser.edit();
            if let Some(tab) = state.remove_tab(&self.tab) {
                if tab.actor == Actor::Person || state.person_drives(&tab.session) {
                    state.pass_keyboard_on(&tab.session, tab.focus.had_keyboard(Instant::now()));
                }
                browser.close_page(&mut state, tab.live().cloned(), tab.profile);
            }
        }
    }
}

impl Browser {
    /// Applies the policy as it holds in a tab, or in one that is yet to be opened.
    pub(crate) fn policy<T>(&self, tab: Option<&Tab>, apply: impl FnOnce(Policy) -> T) -> T {
        let allowed_site = tab.and_then(|tab| tab.allowed_site.as_ref());
        let internal_schemes = self.engines().map(|(_, engine)| engine.capabilities().internal_scheme).collect();
        apply(Policy {
            settings: &self.setup.settings.current(),
            own_port: self.setup.port,
            allowed_site,
            has_local_site: &|host| tab.is_none_or(|tab| self.local_files.is_open_to(&tab.session, host)),
            internal_schemes,
        })
    }

    /// An address that `actor` may go to.
    pub(crate) fn address_for(&self, actor: Actor, text: &str) -> Result<Url> {
        let url = address::parse(text)?;
        self.policy(None, |policy| policy.check_load(&url, actor)).map_err(|refusal| refusal.error(&url))?;
        Ok(url)
    }
}

impl PageHost for Host {
    fn event(&self, event: PageEvent) {
        if let Some(early) = &mut *self.early.lock() {
            return early.push(event);
        }
        self.deliver(event);
    }

    fn may_load(&self, url: &Url, _main_frame: bool) -> bool {
        let Some(browser) = self.browser.upgrade() else { return false };
        let mut state = browser.edit_quietly();
        let Ok(tab) = state.tab_mut(&self.tab) else { return false };
        // A script of the agent can begin a load at any time, also just after the person's input.
        let actor = if tab.scripted.origins.is_empty() || tab.person_navigates { tab.actor } else { Actor::Agent };
        let Err(refusal) = browser.policy(Some(tab), |policy| policy.check_load(url, actor)) else { return true };
        if refusal == Refusal::NotAllowedHost && address::is_web(url) {
            tab.note_blocked(url);
            browser.changed.send_replace(());
        }
        let error = tab.calls.refusal.insert(refusal.error(url)).clone();
        // An empty popup is about to close, so its opener hears of it.
        let told = tab.opener.clone().unwrap_or_else(|| self.tab.clone());
        if refusal == Refusal::OutsideScheme && state.asks_person(&told) {
            state.ask_to_open_outside(&told, url);
            browser.changed.send_replace(());
        } else if let Some(live) = state.tabs.get(&told).and_then(|tab| tab.live().cloned()) {
            drop(state);
            live.driver.notify(format!("a load was refused: {}", error.message));
        }
        false
    }

    fn may_request(&self, url: &Url) -> bool {
        self.browser.upgrade().is_some_and(|browser| browser.may_request(&self.tab, url))
    }

    fn route_for(&self, method: &str, url: &str) -> Option<Route> {
        let browser = self.browser.upgrade()?;
        let state = browser.state();
        let routes = state.routes_in_force(state.tabs.get(&self.tab)?);
        routes.iter().rfind(|route| crate::overrides::matches(route, method, url)).cloned()
    }

    fn trusts_any_certificate(&self, url: &Url) -> bool {
        crate::hosts::is_loopback(url)
    }

    fn saves_response(&self, media_type: &str) -> bool {
        let live = self.browser.upgrade().and_then(|browser| self.live(&browser.state()));
        !media_type.to_lowercase().contains("html") && live.is_some_and(|live| live.driver.awaits_download())
    }

    fn key_policy(&self) -> KeyPolicy {
        self.browser.upgrade().map_or(KeyPolicy::Drop, |browser| browser.edit_quietly().key_policy(&self.tab))
    }

    fn screen_key(&self) -> oneshot::Receiver<()> {
        let ((allow, allowed), tab) = (oneshot::channel(), self.tab.clone());
        if let Some(browser) = self.browser.upgrade() {
            let runtime = browser.runtime.clone();
            runtime.spawn(async move { browser.screen(&tab, Occasion::Key).await && allow.send(()).is_ok() });
        }
        allowed
    }

    fn popup(&self, page: Arc<dyn Page>, behind: bool) -> Option<Arc<dyn PageHost>> {
        let browser = self.browser.upgrade()?;
        let opener = self.live(&browser.state())?;
        let added = add_popup(&mut browser.edit(), &self.tab, behind);
        let (id, profile, for_agent) =
            added.inspect_err(|error| opener.driver.notify(format!("a popup was blocked: {}", error.message))).ok()?;
        let host = Host::new(&browser, &id);
        let installed = browser.install(&host, page.clone(), &profile, opener.store.clone());
        if let Ok(tab) = browser.edit().tab_mut(&id) {
            tab.stop_awaiting_popup();
        }
        // The engine has given it its opener's restriction.
        if let (Ok(mut own), Ok(inherited)) = (installed?.allowed_hosts.try_lock(), opener.allowed_hosts.try_lock()) {
            own.clone_from(&inherited);
        }
        if for_agent {
            opener.driver.record_popup(id, page);
        }
        Some(host)
    }
}

/// Gives the new tab's id and profile, and whether the agent is to hear of it.
fn add_popup(state: &mut State, opener_id: &TabId, behind: bool) -> Result<(TabId, String, bool)> {
    let opener = state.tabs.get(opener_id).ok_or_else(|| no_tab(opener_id))?;
    if opener.popups >= MAX_POPUPS {
        return Err(sb_protocol::ErrorCode::Limit.because(format!("a page may open {MAX_POPUPS} for each action")));
    }
    let (session, profile, allowed_site) =
        (opener.session.clone(), opener.profile.clone(), opener.allowed_site.clone());
    let (engine, actor, person_at, in_front) = (opener.engine, opener.actor, opener.person_at, state.is_front(opener));
    // A popup inherits the count, so that a chain of them ends too.
    let (popups, scripted) = (opener.popups + 1, opener.scripted_for_popup());
    let is_asked_for = actor == Actor::Person && opener.person_acted_within(ACTIVATION_LASTS);
    let stays_behind = (actor == Actor::Person && behind) || (!is_asked_for && state.holds_keyboard(&session));
    let takes_keyboard =
        opener.focus.had_keyboard(Instant::now()) && (actor == Actor::Person || state.person_drives(&session));
    let opened_by_agent = opener.opened_by_agent;
    let tab = state.add_tab(&session, engine, actor)?;
    (tab.opened_by_agent, tab.fits_pane) = (opened_by_agent, (actor == Actor::Person && !behind).then_some(true));
    (tab.profile, tab.allowed_site, tab.person_at, tab.popups) = (profile.clone(), allowed_site, person_at, popups);
    tab.await_popup();
    (tab.opener, tab.scripted) = (Some(opener_id.clone()), scripted);
    let id = tab.id.clone();
    state.tab_mut(opener_id)?.popups = popups;
    if actor == Actor::Person {
        state.place_beside(&id, opener_id)?;
    }
    if in_front && !stays_behind {
        state.raise(&id)?;
        state.pass_keyboard_on(&session, takes_keyboard);
    }
    Ok((id, profile, !state.person_drives(&session)))
}

#[async_trait]
impl DriverHost for Host {
    fn person_drives(&self) -> bool {
        let Some(browser) = self.browser.upgrade() else { return false };
        let state = browser.state();
        // Only the person can be on a page that the agent may not read, and its logs must not outlast it.
        state.tabs.get(&self.tab).is_some_and(|tab| {
            state.person_drives(&tab.session) || !browser.policy(Some(tab), |it| it.may_read(&tab.facts().url))
        })
    }

    fn may_read(&self, url: &str) -> bool {
        let Some(browser) = self.browser.upgrade() else { return false };
        let state = browser.state();
        browser.policy(state.tabs.get(&self.tab), |policy| policy.may_read(url))
    }

    async fn before_input(&self) -> Result<()> {
        let browser = self.browser.upgrade().ok_or_else(|| no_tab(&self.tab))?;
        browser.take_turn_from_person(&self.tab).await?;
        let live = self.live(&browser.state()).ok_or_else(|| no_tab(&self.tab))?;
        browser.apply_caret(&self.tab, &live).await
    }

    fn download_dir(&self) -> PathBuf {
        self.browser.upgrade().map_or_else(sb_disk::users_download_dir, |browser| browser.download_dir())
    }

    async fn cookies(&self) -> Result<Vec<Cookie>> {
        let (engine, store) = self.jar()?;
        Ok(engine.cookies(&store).await?.cookies)
    }

    async fn set_cookies(&self, cookies: Vec<Cookie>) -> Result<()> {
        let (engine, store) = self.jar()?;
        Ok(engine.set_cookies(&store, cookies).await?)
    }

    fn staging(&self) -> &Notes {
        &self.staging
    }

    fn download_changed(&self, download: DownloadView) {
        if let Some(browser) = self.browser.upgrade() {
            download.path.iter().for_each(|file| browser.local_files.note_download(file.as_ref()));
            browser.edit().list_download(&self.tab, download);
        }
    }

    fn before_script(&self, origin: String) -> Result<()> {
        self.browser.upgrade().ok_or_else(|| no_tab(&self.tab))?.before_script(&self.tab, origin)
    }

    fn note_script(&self, origin: String) {
        if let Some(browser) = self.browser.upgrade() {
            browser.edit().note_script(&self.tab, origin);
        }
    }

    fn field_pressed(&self, secret: bool) {
        let Some(browser) = self.browser.upgrade() else { return };
        if browser.edit_quietly().tab_mut(&self.tab).is_ok_and(Tab::note_field_press) {
            browser.screen_later(self.tab.clone(), Occasion::FieldPress { secret });
        }
    }

    fn field_focused(&self, field: Option<TextFieldKind>) {
        if let Some(browser) = self.browser.upgrade()
            && browser.edit_quietly().tab_mut(&self.tab).is_ok_and(|tab| tab.focus.focus_moved(field))
        {
            browser.changed.send_replace(());
        }
    }

    fn picked(&self, name: &str) {
        let Some(browser) = self.browser.upgrade() else { return };
        let state = browser.state();
        if let Ok(tab) = state.tab(&self.tab) {
            state.tell_viewers_of(&tab.session, &UiEvent::Picked { name: shorten(name, MAX_SHOWN_CHARS) });
        }
    }

    fn dialog_answered(&self, message: &str, accepted: bool) {
        let Some(browser) = self.browser.upgrade() else { return };
        let message = shorten(&browser.secrets.scrub(message), MAX_SHOWN_CHARS);
        let mut state = browser.edit();
        let session = state.tab(&self.tab).map(|tab| tab.session.clone()).and_then(|id| state.session_mut(&id));
        if let Some(step) = session.ok().and_then(|session| session.activity.back_mut()) {
            step.dialog = Some(AnsweredDialog { message, accepted });
        }
    }

    /// An agent's click must not take over the person's screen.
    fn fullscreen_changed(&self, on: bool) {
        if let Some(browser) = self.browser.upgrade() {
            browser
                .edit()
                .tabs
                .entry(self.tab.clone())
                .and_modify(|tab| tab.fullscreen = on && tab.actor == Actor::Person);
        }
    }

    fn clipboard(&self) -> Option<Clip> {
        let browser = self.browser.upgrade()?;
        let state = browser.state();
        state.session(&state.tabs.get(&self.tab)?.session)?.clipboard.clone()
    }

    fn set_clipboard(&self, clip: Clip) {
        let Some(browser) = self.browser.upgrade() else { return };
        let mut state = browser.edit_quietly();
        if let Ok(session) = state.tab(&self.tab).map(|tab| tab.session.clone()).and_then(|id| state.session_mut(&id)) {
            session.clipboard = Some(clip);
        }
    }

    fn state_changed(&self) {
        if let Some(browser) = self.browser.upgrade() {
            browser.changed.send_replace(());
        }
    }
}
