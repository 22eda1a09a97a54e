//! `open`, `navigate`, `reload`, `back` and `forward`.

use sb_driver::{Arrival, Proposal, ProposedStep};
use sb_engine::Navigation;
use sb_protocol::{
    ErrorCode, Result, TabId,
    settings::EngineKind,
    tools::{LoadArgs, OnDialog, PageAction, PageCall, SnapshotArgs, excerpt},
    ui::ProblemKind,
    values::{browser::Arrived, page::Detail},
};
use url::Url;

use super::{
    driving::{drive, load},
    flows::flows_for,
};
use crate::{
    access::{
        Actor,
        address::{self, BLANK},
    },
    agent::{
        call::Call,
        queue::{Intent, Place, find_tab, in_order},
        status,
    },
    local_files::Opener,
    pages::{approvals, closing, opening, waiting},
    sessions::record::Move,
    state::keyboard,
};

/// A finished navigation.
pub struct Navigated {
    pub tab: TabId,
    pub value: Arrived,
    pub text: String,
}

/// Closes a new tab unless its `open` succeeds, the person takes over once it is loading, or they can accept its
/// certificate.
struct ProvisionalTab<'a>(&'a Call, Option<TabId>);

impl Drop for ProvisionalTab<'_> {
    fn drop(&mut self) {
        let Self(call, Some(id)) = self else { return };
        let mut state = call.cx.state.edit();
        let Ok(tab) = state.tabs.get(id) else { return };
        let status = tab.status();
        if tab.content.problem().is_some_and(|problem| problem.kind == ProblemKind::Certificate) {
            drop(state);
            call.use_tab(id);
        } else if !((status.loading || status.url != BLANK) && state.sessions.person_drives(call.session())) {
            let _ = closing::close_tab(&call.cx, &mut state, id);
        }
    }
}

/// An address that the agent may go to.
pub fn destination(call: &Call, text: &str) -> Result<Url> {
    call.describe(text);
    let profile = call.cx.state.edit_quietly().sessions.get_mut(call.session())?.logins.profile().to_owned();
    let opener =
        Opener { sessions: std::slice::from_ref(call.session()), profile: &profile, workspace: call.workspace()? };
    call.cx.local_files.address_of(text, &opener).unwrap_or_else(|| call.cx.address_for(Actor::Agent, text))
}

pub async fn open(
    call: &Call,
    url: Url,
    engine: Option<EngineKind>,
    wait: &LoadArgs,
    on_dialog: Option<OnDialog>,
) -> Result<Navigated> {
    let engine = call.cx.engines.choose(engine, &call.cx.settings())?;
    let id = call.cx.state.edit_quietly().add_tab(call.session(), engine, Actor::Agent)?.id().clone();
    let mut provisional = ProvisionalTab(call, Some(id.clone()));
    let _busy = Place::take(&call.cx, &id)?;
    offer_front(call, &id).await;
    let navigated = match go(call, &id, Navigation::To(url), wait, on_dialog).await {
        Ok(navigated) => navigated,
        Err(error) => {
            drop(provisional);
            // The error says to navigate again, which would now replace the page of another tab.
            if error.code == ErrorCode::NavigationFailed && call.cx.state.read().tabs.get(&id).is_err() {
                call.notify("No tab was opened; use open to try again.".into());
            }
            return Err(error);
        }
    };
    provisional.1 = None;
    call.use_tab(&id);
    Ok(navigated)
}

/// The first tab on an address's host.
pub fn tab_on_host(call: &Call, url: &Url, engine: Option<EngineKind>) -> Option<TabId> {
    let state = call.cx.state.read();
    let host = |url: &Url| (url.host_str().map(String::from), url.port());
    let mut tabs = state.tabs.of(call.session()).filter(|tab| engine.is_none_or(|engine| engine == tab.engine()));
    let tab = tabs.find(|tab| Url::parse(&tab.status().url).is_ok_and(|shown| host(&shown) == host(url)))?;
    Some(tab.id().clone())
}

/// Brings a tab to the front of its session, and the window to the session.
/// It waits for a person who is at work in the front tab, whose keys would otherwise go astray.
pub async fn bring_forward(call: &Call, id: &TabId) -> Result<()> {
    let front = call.cx.state.read().tabs.front(call.session()).map(|tab| tab.id().clone());
    if let Some(front) = front.filter(|front| front != id) {
        waiting::for_idle_person(&call.cx, &front).await?;
        if keyboard::is_held_in(&call.cx.state.read(), call.session()) {
            let why = format!("the person is writing in tab {front}; give tabId, which works behind it too");
            return Err(ErrorCode::HumanControl.because(why));
        }
    }
    let mut state = call.cx.state.edit();
    keyboard::follow(&mut state, call.session());
    state.tabs.raise(id)
}

/// For `open`, which works as well behind the person's tab.
pub async fn offer_front(call: &Call, id: &TabId) {
    if bring_forward(call, id).await.is_err() {
        call.notify(format!("Tab {id} stays behind the one that the person is using."));
    }
}

pub async fn navigate(
    call: &Call,
    named: Option<&TabId>,
    to: Navigation,
    wait: &LoadArgs,
    on_dialog: Option<OnDialog>,
) -> Result<Navigated> {
    let id = find_tab(call, named, Intent::Leave)?;
    call.use_tab(&id);
    go(call, &id, to, wait, on_dialog).await
}

async fn go(
    call: &Call,
    id: &TabId,
    to: Navigation,
    wait: &LoadArgs,
    on_dialog: Option<OnDialog>,
) -> Result<Navigated> {
    let work = async {
        waiting::become_actor(&call.cx, id).await?;
        check_departure(call, id, &to)?;
        if let Navigation::To(url) = &to {
            approvals::ask(&call.cx, id, &Proposal::new(ProposedStep::Load(url.to_string()), None)).await?;
        }
        let before = call.url_of(id);
        let arrival = load(call, id, to.clone(), wait, on_dialog).await?;
        let navigated = describe_arrival(call, id, &arrival, wait).await?;
        // Until the page has settled, its title may be a placeholder.
        let title = Some(navigated.value.tab.title.clone()).filter(|title| wait.snapshot && !title.is_empty());
        if !arrival.downloaded {
            call.note_move(id, before, Move::Load { to, title });
        }
        Ok(navigated)
    };
    in_order(call, id, Intent::Leave, work).await
}

/// What `may_load` cannot refuse in good words, or at all.
fn check_departure(call: &Call, id: &TabId, to: &Navigation) -> Result<()> {
    let state = call.cx.state.read();
    let tab = state.tabs.get(id)?;
    let url = match to {
        Navigation::To(url) => Some(url.clone()),
        Navigation::Reload => Url::parse(&tab.status().url).ok().filter(address::is_web),
        _ if tab.content.deferred().is_some() => {
            let why = format!("tab {id} was unloaded, and its history with it; navigate to the address instead");
            return Err(ErrorCode::NoHistory.because(why));
        }
        _ => None,
    };
    let Some(url) = url else { return Ok(()) };
    call.cx.policy(Some(tab), |policy| policy.check_load(&url, Actor::Agent)).map_err(|why| why.error(&url))
}

async fn describe_arrival(call: &Call, id: &TabId, arrival: &Arrival, wait: &LoadArgs) -> Result<Navigated> {
    let loaded = opening::page_of(&call.cx, id).await?;
    loaded.driver.recorder.map_stacks().await;
    let (mut news, mut lines) = loaded.driver.recorder.take_news();
    let mut snapshot = None;
    if wait.snapshot && arrival.committed {
        let asked = PageCall { action: PageAction::Snapshot(SnapshotArgs::default()), tab_id: None, on_dialog: None };
        match drive(call, id, &asked).await {
            Ok(outcome) => {
                lines.push(outcome.text);
                snapshot = if let Detail::Snapshot(taken) = outcome.value.detail { Some(taken) } else { None };
            }
            // The navigation happened all the same.
            Err(error) => {
                news.notices.push(format!("There is no snapshot: {error}"));
                lines.extend(news.notices.last().cloned());
            }
        }
    }
    let (mut tab, page) = {
        let state = call.cx.state.read();
        let tab = state.tabs.get(id)?;
        (status::of_tab(&call.cx, &state, tab), tab.status())
    };
    tab.loading |= !arrival.committed && !arrival.downloaded;
    let place = status::headline(&tab);
    let mut text = match arrival {
        Arrival { downloaded: true, .. } => format!("The address is a file to download. Tab {id} still shows {place}"),
        Arrival { committed: false, .. } => format!(
            "The server has not answered after {} ms; use waitForNavigation. Tab {id} still shows {place}",
            wait.timeout_ms
        ),
        _ => format!("Tab {id} shows {place}"),
    };
    if let Some(status) = arrival.status.filter(|status| *status >= 400) {
        text += &format!(", an error page with HTTP status {status}");
    }
    if arrival.committed && !call.cx.policy(None, |policy| policy.may_read(&page.url)) {
        text += &format!(
            ". You may not read it: {} is not in the allowedHosts setting, or is kept from agents",
            excerpt(&tab.url)
        );
    }
    if let Some(flows) = flows_for(call, &page.url) {
        lines.push(format!("note: {flows}"));
        news.notices.push(flows);
    }
    let text = [text].into_iter().chain(lines).collect::<Vec<_>>().join("\n");
    let (can_go_back, can_go_forward) = (page.can_go_back, page.can_go_forward);
    let value = Arrived { tab, can_go_back, can_go_forward, status: arrival.status, reused: None, snapshot, news };
    Ok(Navigated { tab: id.clone(), value, text })
}
