//! Where an agent's script may still be running, and keeping the person's keys away from there.

use std::{
    collections::BTreeSet,
    sync::Arc,
    time::{Duration, Instant},
};

use futures_util::future::join_all;
use sb_engine::{KeyPolicy, Navigation, Receiver};
use sb_protocol::{ErrorCode, Result, SessionId, TabId};
use tokio::time::timeout;
use url::Url;

use crate::{
    Browser,
    address::{BLANK, origin_of},
    policy::Actor,
    state::State,
    tab::Tab,
};

/// A page that takes longer to answer gets no key, and one that takes longer to leave is closed.
const PAGE_PATIENCE: Duration = Duration::from_secs(3);
/// The rest of a password must not land in whatever field the fresh page puts the caret in.
const PAUSE_IN_TYPING: Duration = Duration::from_secs(1);
const WHY: &str = "the person is about to type where a script of yours may still run";

/// A tab's part in this.
#[derive(Default)]
pub struct Scripted {
    /// The first of the tabs that opened each other, and so can script each other. `None` if that is this one.
    first_opener: Option<TabId>,
    /// In which `eval` has run or a route has answered, in any of those tabs.
    pub origins: BTreeSet<String>,
    /// Of the documents that a route has answered with, and that may not have committed yet.
    routed_documents: BTreeSet<String>,
    pub is_being_replaced: bool,
    drops_keys_until: Option<Instant>,
    /// The person has yet to dismiss the message about it.
    pub was_replaced: bool,
}

/// What the person is doing.
#[derive(Clone, Copy, PartialEq)]
pub enum Occasion {
    TakeOver,
    FieldPress { secret: bool },
    Key,
}

impl Tab {
    fn first_opener(&self) -> &TabId {
        self.scripted.first_opener.as_ref().unwrap_or(&self.id)
    }

    /// Says whether it was the person's, who then knows where their keys will go.
    pub fn note_field_press(&mut self) -> bool {
        self.scripted.drops_keys_until = None;
        self.actor == Actor::Person
    }

    pub fn scripted_for_popup(&self) -> Scripted {
        let (first_opener, origins) = (Some(self.first_opener().clone()), self.scripted.origins.clone());
        Scripted { first_opener, origins, ..Scripted::default() }
    }
}

impl State {
    /// The other loaded tabs that can script this one.
    fn related_tabs<'a>(&'a self, id: &'a TabId) -> impl Iterator<Item = &'a Tab> {
        let first = self.tabs.get(id).map(Tab::first_opener);
        self.tabs.values().filter(move |tab| tab.id != *id && tab.live().is_some() && Some(tab.first_opener()) == first)
    }

    /// This tab or one that it can script, if the person has typed a secret there.
    pub fn tab_with_secret_near<'a>(&'a self, id: &'a TabId) -> Option<&'a TabId> {
        let mut near = self.tabs.get(id).into_iter().chain(self.related_tabs(id));
        near.find(|tab| tab.live().is_some_and(|live| live.driver.holds_persons_secret())).map(|tab| &tab.id)
    }

    pub fn note_routed(&mut self, id: &TabId, receiver: &Receiver) {
        let (Receiver::Document(origin) | Receiver::NextDocument(origin)) = receiver;
        if let (Receiver::NextDocument(_), Ok(tab)) = (receiver, self.tab_mut(id)) {
            tab.scripted.routed_documents.insert(origin.clone());
        }
        self.note_script(id, origin.clone());
    }

    pub fn note_script(&mut self, id: &TabId, origin: String) {
        let Some((first, profile)) = self.tabs.get(id).map(|tab| (tab.first_opener().clone(), tab.profile.clone()))
        else {
            return;
        };
        for tab in self.tabs.values_mut().filter(|tab| *tab.first_opener() == first && tab.live().is_some()) {
            tab.scripted.origins.insert(origin.clone());
        }
        self.profiles.entry(profile).or_default().scripted_origins.insert(origin);
    }

    /// The tab has a new document. Only a script in a related tab can reach that, unless it came from a route.
    pub fn forget_scripts(&mut self, id: &TabId) {
        let elsewhere = self.related_tabs(id).flat_map(|tab| tab.scripted.origins.clone()).collect();
        if let Ok(tab) = self.tab_mut(id) {
            tab.scripted.origins = elsewhere;
            tab.scripted.origins.append(&mut tab.scripted.routed_documents);
        }
    }

    /// Whether a script may be in the tab, or in its site's service worker.
    fn may_be_scripted(&self, id: &TabId) -> bool {
        self.tabs.get(id).is_some_and(|tab| {
            let of_profile = self.profiles.get(&tab.profile).map(|profile| &profile.scripted_origins);
            !tab.scripted.origins.is_empty()
                || of_profile.is_some_and(|origins| origins.contains(&origin_of(&tab.facts().url)))
        })
    }

    pub fn key_policy(&mut self, id: &TabId) -> KeyPolicy {
        let Ok(Tab { scripted, person_typed, focus, .. }) = self.tab_mut(id) else { return KeyPolicy::Drop };
        if focus.drops_keys() {
            return KeyPolicy::Drop;
        }
        *person_typed = true;
        let now = Instant::now();
        if scripted.is_being_replaced || scripted.drops_keys_until.is_some_and(|until| now < until) {
            scripted.drops_keys_until = Some(now + PAUSE_IN_TYPING);
            return KeyPolicy::Drop;
        }
        if self.may_be_scripted(id) { KeyPolicy::Screen } else { KeyPolicy::Pass }
    }
}

impl Browser {
    pub(crate) fn before_script(&self, id: &TabId, origin: String) -> Result<()> {
        let holder = self.state().tab_with_secret_near(id).filter(|holder| *holder != id).cloned();
        if let Some(other) = holder {
            return Err(ErrorCode::SecretPresent.because(format!(
                "the person typed a secret into tab {other}, which this page can script, so eval is off until that page \
                 is replaced; use snapshot or read"
            )));
        }
        self.edit().note_script(id, origin);
        Ok(())
    }

    /// A sign-in page is replaced at once, so that the person does not begin on one that will go.
    pub(crate) fn screen_take_over(self: &Arc<Self>, session: &SessionId) {
        let front = self.state().front(session).map(|tab| tab.id.clone());
        if let Some(id) = front {
            self.screen_later(id, Occasion::TakeOver);
        }
    }

    pub(crate) fn screen_later(self: &Arc<Self>, id: TabId, occasion: Occasion) {
        if self.state().may_be_scripted(&id) {
            let browser = self.clone();
            self.runtime.spawn(async move { browser.screen(&id, occasion).await });
        }
    }

    /// Says whether the person's input may go to the tab's page. If it may not, the page is replaced.
    pub(crate) async fn screen(self: &Arc<Self>, id: &TabId, occasion: Occasion) -> bool {
        let (live, in_control) = {
            let state = self.state();
            let Ok(tab) = state.tab(id) else { return false };
            let Some(live) = tab.live().cloned().filter(|_| !tab.scripted.is_being_replaced) else { return false };
            let session = tab.session.clone();
            (live, state.person_drives(&session))
        };
        let asked = timeout(PAGE_PATIENCE, live.driver.exposure(occasion == Occasion::TakeOver)).await;
        let mut state = self.edit();
        let Some(tab) = state.tabs.get(id) else { return false };
        let documents = match asked {
            Ok(Ok(documents)) => documents,
            // No script of an agent has run in a page that it may not read.
            Ok(Err(error)) if error.code == ErrorCode::Denied => return true,
            _ => return tab.scripted.origins.is_empty(),
        };
        let has_secret_field = documents.iter().any(|document| document.has_secret_field);
        let matters = match occasion {
            Occasion::TakeOver => has_secret_field,
            Occasion::FieldPress { secret } => in_control || secret,
            Occasion::Key => in_control || has_secret_field,
        };
        let of_profile = state.profiles.get(&tab.profile).map(|profile| &profile.scripted_origins);
        let exposed = documents.iter().filter(|document| {
            tab.scripted.origins.contains(&document.origin)
                || (document.has_service_worker && of_profile.is_some_and(|it| it.contains(&document.origin)))
        });
        let (mut origins, mut has_worker) = (BTreeSet::new(), false);
        for document in exposed {
            origins.insert(document.origin.clone());
            has_worker |= document.has_service_worker;
        }
        if !matters || origins.is_empty() {
            return !tab.scripted.is_being_replaced;
        }
        if let Ok(tab) = state.tab_mut(id)
            && !std::mem::replace(&mut tab.scripted.is_being_replaced, true)
        {
            tab.scripted.drops_keys_until = (occasion == Occasion::Key).then(|| Instant::now() + PAUSE_IN_TYPING);
            let (browser, id) = (self.clone(), id.clone());
            self.runtime.spawn(async move { browser.replace_page(&id, origins, has_worker).await });
        }
        false
    }

    async fn replace_page(self: &Arc<Self>, id: &TabId, origins: BTreeSet<String>, has_worker: bool) {
        let replaced = async {
            self.leave_document(id).await?;
            self.end_scripts_elsewhere(id, &origins, has_worker).await?;
            let deferred = {
                let mut state = self.edit();
                let tab = state.tab_mut(id)?;
                tab.scripted.origins.clear();
                tab.deferred().cloned()
            };
            let Some(url) = deferred else { return Ok(()) };
            self.navigate_with(id, Navigation::To(url), |live, to| async move { Ok(live.page.navigate(to).await?) })
                .await
        };
        if let Err(error) = replaced.await {
            self.warn(error);
        }
        if let Ok(tab) = self.edit().tab_mut(id) {
            tab.scripted.is_being_replaced = false;
        }
    }

    /// By way of a blank page, since a reload would send a form again. The tab keeps its history and session storage.
    async fn leave_document(self: &Arc<Self>, id: &TabId) -> Result<()> {
        let (live, blank) = {
            let mut state = self.edit();
            state.drop_prompts(id);
            let in_control = state.person_drives(&state.tab(id)?.session);
            let tab = state.tab_mut(id)?;
            // They would put the script back. While the person has control, they are off anyway.
            tab.overrides.routes.retain(|_| in_control);
            let (url, session) = (tab.facts().url, tab.session.clone());
            let error = ErrorCode::Cancelled.because(format!("tab {id} is loading again because {WHY}"));
            tab.calls.interrupt.send_replace(Some(error));
            tab.defer(&url);
            tab.acted_on_by(Actor::Person);
            tab.scripted.was_replaced = true;
            if let Some(live) = tab.live().cloned() {
                tab.note_navigation(&live);
            }
            let left = (tab.live().cloned(), Url::parse(BLANK).ok().filter(|_| tab.deferred().is_some()));
            state.session_mut(&session)?.notify(format!(
                "Tab {id} was loaded afresh, because the person was about to type where a script of yours could still \
                 run; what you had entered or set up there is gone."
            ));
            left
        };
        if let (Some(live), Some(blank)) = (live, blank)
            && live.page.navigate(Navigation::To(blank)).await.is_ok()
            && timeout(PAGE_PATIENCE, self.until(|_| (live.page.facts().url == BLANK).then_some(()))).await.is_ok()
        {
            return Ok(());
        }
        let closing = self.unload(&mut self.edit(), id);
        let _ = closing.await;
        Ok(())
    }

    /// Closes the pages that could put the script back, and removes what it may have left with a service worker.
    async fn end_scripts_elsewhere(
        self: &Arc<Self>,
        id: &TabId,
        origins: &BTreeSet<String>,
        has_worker: bool,
    ) -> Result<()> {
        let (profile, pages) = {
            let mut state = self.edit();
            let (profile, first) = state.tab(id).map(|tab| (tab.profile.clone(), tab.first_opener().clone()))?;
            let others = state.tabs.values().filter(|tab| {
                let can_reach = *tab.first_opener() == first || (has_worker && tab.profile == profile);
                tab.id != *id && can_reach && !tab.scripted.origins.is_disjoint(origins)
            });
            let others: Vec<_> = others.map(|tab| tab.id.clone()).collect();
            (profile, others.iter().filter_map(|other| state.take_page(other, WHY)).collect::<Vec<_>>())
        };
        join_all(pages.iter().map(|live| live.page.close())).await;
        let live = self.page_of(id).await?;
        for origin in origins.iter().filter_map(|origin| Url::parse(origin).ok()) {
            live.page.remove_service_workers(&origin).await?;
        }
        let State { tabs, profiles, .. } = &mut *self.edit();
        let is_in_use = |origin: &String| {
            tabs.values().any(|tab| tab.id != *id && tab.profile == profile && tab.scripted.origins.contains(origin))
        };
        if let Some(record) = profiles.get_mut(&profile) {
            record.scripted_origins.retain(|origin| !origins.contains(origin) || is_in_use(origin));
        }
        Ok(())
    }
}
