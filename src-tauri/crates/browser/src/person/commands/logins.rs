//! Whose logins a session has, bringing logins from another browser, and taking a tab's login to the other engine.

use std::{sync::Arc, time::Duration};

use sb_engine::Navigation;
use sb_logins::Logins;
use sb_protocol::{
    ErrorCode, Result, SessionId, TabId,
    settings::EngineKind,
    tools::{LoadArgs, LoadState, excerpt},
    ui::{LoginImport, LoginSource, LoginsRefusal, UiEvent},
    values::browser::HumanOutcome,
};
use tokio::{task::spawn_blocking, time::timeout};

use super::sender::Sender;
use crate::{
    access::{Actor, approval::Given},
    context::Context,
    pages::{closing, given_logins, opening, stores},
    state::{control, logins},
    tabs::TabLogins,
};

/// A page that hangs is reopened without its storage.
const PATIENCE: Duration = Duration::from_secs(2);

pub fn keep(cx: &Context, id: &SessionId, keep: bool) -> Result<()> {
    let mut state = cx.state.edit();
    control::person_used_ui(&mut state, id);
    logins::keep_for_workspace(&mut state, id, keep)
}

/// Moves a session to the person's profile, or back to its own. Its tabs load again there.
pub fn use_persons(cx: &Arc<Context>, id: &SessionId, on: bool) -> Result<()> {
    let mut state = cx.state.edit();
    let session = state.sessions.get_mut(id)?;
    let Some(before) = (!id.is_default()).then(|| session.logins.use_persons(on, &id.0)).flatten() else {
        return Ok(());
    };
    session.notices.add(if on {
        "The person gave this session their own logins."
    } else {
        "The person took their logins back."
    });
    let wanted = session.logins.profile().to_owned();
    state.profiles.get_or_add(&wanted);
    for (tab, profile) in state.tabs.of(id).map(|tab| (tab.id().clone(), tab.profile().to_owned())).collect::<Vec<_>>()
    {
        let own = state.tabs.get_mut(&tab)?;
        own.set_logins(TabLogins::of(&wanted));
        // They would serve the agent's scripts under the person's logins, with nobody asked.
        if on && own.overrides.remove_answers() {
            state.sessions.notify(id, format!("The routes that answered in tab {tab} are gone."));
        }
        if profile != wanted {
            let page = state.take_page(&tab, "the person changed its logins");
            closing::close_page(cx, &state, page, profile);
        }
    }
    closing::close_page(cx, &state, None, before);
    Ok(())
}

/// Answers the session's request for help.
pub fn lend(sender: &Sender, id: SessionId, site: String, for_workspace: bool) -> Result<()> {
    let profile = {
        let mut state = sender.cx.state.edit();
        if state.sessions.get_mut(&id)?.lease.request().and_then(|it| it.lendable.as_ref()) != Some(&site) {
            return Err(ErrorCode::NoMatch.because("the agent no longer asks for that site"));
        }
        if for_workspace {
            logins::keep_for_workspace(&mut state, &id, true)?;
        }
        state.sessions.get_mut(&id)?.logins.profile().to_owned()
    };
    sender.spawn(async move |cx| {
        let how = if for_workspace { Given::Lasting } else { Given::UntilEndOf(id.clone()) };
        given_logins::lend(&cx, &profile, &site, how).await?;
        let mut state = cx.state.edit();
        let told =
            format!("The person lent you their login for {}; open the page that you wanted again.", excerpt(&site));
        state.sessions.notify(&id, told);
        control::hand_back(&mut state, &id, HumanOutcome::Released, "")
    });
    Ok(())
}

pub fn take_back(sender: &Sender, profile: String, site: String) {
    sender.spawn(async move |cx| given_logins::take_back(&cx, &profile, &site).await);
}

pub fn clear_profile(sender: &Sender, folder: String) {
    sender.spawn(async move |cx| stores::clear(&cx, &folder).await);
}

fn report_import<F: Future<Output = Result<LoginImport>> + Send + 'static>(
    sender: &Sender,
    work: impl FnOnce(Arc<Context>) -> F,
) {
    let (outbox, work) = (sender.outbox.clone(), work(sender.cx.clone()));
    sender.spawn(async move |_| work.await.map(|progress| outbox.post(UiEvent::LoginImport { progress })));
}

pub fn find_browsers(sender: &Sender) {
    report_import(sender, async |_| {
        Ok(LoginImport::Browsers { profiles: spawn_blocking(sb_logins::profiles).await.unwrap_or_default() })
    });
}

pub fn read(sender: &Sender, source: LoginSource) {
    let offered = sender.offered_logins.clone();
    report_import(sender, async move |_| {
        // Held throughout, so that a slow source cannot overtake a later one.
        let mut offered = offered.lock().await;
        *offered = None;
        let read = spawn_blocking(move || Logins::read(&source)).await;
        Ok(match read.unwrap_or_else(|why| Err(LoginsRefusal::Unreadable { cause: why.to_string() })) {
            Ok(logins) => {
                let logins = offered.insert(logins);
                LoginImport::Read { sites: logins.sites(), unreadable: logins.unreadable }
            }
            Err(refusal) => LoginImport::Refused { refusal },
        })
    });
}

pub fn import(sender: &Sender, sites: Vec<String>, profile: String) {
    let offered = sender.offered_logins.clone();
    report_import(sender, async move |cx| {
        let mut offered = offered.lock().await;
        let logins = offered.as_ref().ok_or_else(|| ErrorCode::BadArgs.because("choose where to import from"))?;
        let chosen = logins.of_sites(&sites);
        let total = chosen.len() as u32;
        let valid: Vec<_> = chosen.into_iter().filter(sb_logins::is_valid).collect();
        for site in valid.iter().filter_map(stores::site_of_cookie) {
            given_logins::note_given(&cx, &mut cx.state.edit(), &profile, site, Given::Lasting, None);
        }
        let cookies = stores::import_cookies(&cx, &profile, valid).await? as u32;
        *offered = None;
        Ok(LoginImport::Done { cookies, refused: total - cookies })
    });
}

/// Cookies follow by themselves. Many apps keep their login in the page's storage, so that is carried over too.
pub async fn reopen_on(cx: Arc<Context>, id: TabId, engine: EngineKind) -> Result<()> {
    cx.engines.get(engine)?;
    let old = cx.state.read().tabs.get(&id)?.page().cloned();
    let storage = match &old {
        Some(old) => timeout(PATIENCE, old.driver.web_storage()).await.ok().and_then(Result::ok),
        None => None,
    };
    let url = {
        let mut state = cx.state.edit();
        let old = state.take_page(&id, &format!("the person reopened it on {engine}"));
        let tab = state.tabs.get_mut(&id)?;
        tab.set_engine(engine, engine);
        tab.acted_on_by(Actor::Person);
        let (url, profile, session) = (tab.content.deferred().cloned(), tab.profile().into(), tab.session().clone());
        state.sessions.notify(&session, format!("The person reopened tab {id} on {engine}; take a snapshot."));
        closing::close_page(&cx, &state, old, profile);
        url
    };
    let Some((url, storage)) = url.zip(storage.filter(|storage| !storage.is_empty())) else { return Ok(()) };
    let wait = &LoadArgs { wait_until: Some(LoadState::Load), ..LoadArgs::default() };
    let load =
        || {
            let to = Navigation::To(url.clone());
            opening::navigate_with(&cx, &id, to, |page, to| async move {
                page.driver.navigator.navigate(to, wait, None).await
            })
        };
    load().await?;
    opening::page_of(&cx, &id).await?.driver.fill_web_storage(storage).await?;
    load().await.map(drop)
}
