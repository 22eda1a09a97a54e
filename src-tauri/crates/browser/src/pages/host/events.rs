//! Where each event of a page goes: into its tab, to the person, and to the page's driver.

use std::{sync::Arc, time::Duration};

use sb_engine::{Load, PageEvent};
use sb_protocol::{
    Result, TabId,
    tools::shorten,
    ui::{DialogKind, Problem, ProblemKind, UiEvent},
};
use tokio::time::Instant;
use url::Url;

use super::link::TabLink;
use crate::{
    access::{Actor, Recording, address},
    context::Context,
    history,
    pages::{closing, cookie_sync, given_logins},
    state::{State, control},
    tabs::{KeySource, prompts::question_in},
};

const MAX_LINK_CHARS: usize = 300;
/// Input that follows other input this closely changes nothing that a viewer shows.
const SAME_SPELL_OF_INPUT: Duration = Duration::from_secs(5);

pub fn deliver(link: &TabLink, event: PageEvent) {
    let (Ok(cx), Ok(page), id) = (link.context(), link.page(), link.tab()) else { return };
    if cx.quitting.is_cancelled() {
        return;
    }
    if matches!(event, PageEvent::CookiesChanged | PageEvent::Load(_)) {
        cookie_sync::soon(&cx, id);
    }
    // The tab may be closing this moment.
    let _ = update_state(&cx, id, &event);
    let (is_empty_popup, cause) = cx
        .state
        .read()
        .tabs
        .get(id)
        .map_or((false, None), |tab| (tab.family.opener().is_some(), tab.family.cause().cloned()));
    let closes_tab = match &event {
        PageEvent::Load(Load::Failed { kind: ProblemKind::Blocked, .. }) => is_empty_popup,
        // One in which somebody has acted was written to by its opener.
        PageEvent::Download(_) => is_empty_popup && cause.is_some(),
        other => matches!(other, PageEvent::Closed),
    };
    // A file that comes through a popup belongs to the tab in which it was asked for.
    let asker = cause.filter(|_| matches!(event, PageEvent::Download(_))).and_then(|tab| cx.state.read().page_of(&tab));
    if let Some(event) = keep_from_agent(&cx, id, event) {
        asker.as_ref().unwrap_or(&page).driver.record(event);
    }
    if closes_tab {
        if !cx.state.read().tabs.get(id).is_ok_and(|tab| tab.calls.are_running()) {
            page.driver.recorder.pass_news_to_session();
        }
        remove_tab(&cx, id);
    }
}

fn update_state(cx: &Arc<Context>, id: &TabId, event: &PageEvent) -> Result<()> {
    let tell_window = |event| cx.state.read().viewers.tell_window(&event);
    match event {
        PageEvent::PersonInput => {
            let mut state = cx.state.edit_quietly();
            if !state.tabs.get(id)?.interaction.person_acted_within(SAME_SPELL_OF_INPUT) {
                cx.state.announce();
            }
            control::person_acted(&mut state, id)?;
            // A sign-in by a QR code or a passkey types no secret.
            let session = state.sessions.get(state.tabs.get(id)?.session());
            if session.is_some_and(|session| session.lease.request().is_some()) {
                given_logins::note_sign_in(cx, &mut state, id);
            }
        }
        PageEvent::Keyboard { on: true } => cx.state.edit().tabs.get_mut(id)?.focus.gain(KeySource::Window),
        PageEvent::Keyboard { on: false } => {
            cx.state.edit().tabs.get_mut(id)?.focus.lose(KeySource::Window, false, Instant::now());
        }
        PageEvent::Routed { receiver: Some(receiver), .. } => cx.state.edit().note_script(id, receiver)?,
        PageEvent::Shortcut(key) => tell_window(UiEvent::Shortcut { key: key.clone() }),
        PageEvent::Link(url) => {
            tell_window(UiEvent::Link { tab: id.clone(), url: url.as_deref().map(|url| shorten(url, MAX_LINK_CHARS)) });
        }
        PageEvent::SaveChosen { url, asks } => save_for_person(cx, id, url.clone(), *asks),
        PageEvent::Favicon(icon) => cx.state.edit().tabs.get_mut(id)?.content.set_favicon(icon),
        PageEvent::Lacks(feature) => {
            cx.state.edit().tabs.get_mut(id)?.document_mut().note_lack(*feature);
        }
        PageEvent::StatusChanged => history::note(cx, &mut cx.state.edit(), id, false),
        PageEvent::Load(load) => note_load(cx, &mut cx.state.edit(), id, load)?,
        PageEvent::Crashed { cause } => {
            let mut state = cx.state.edit();
            let tab = state.tabs.get_mut(id)?;
            let (url, detail) = (tab.status().url, cause.unwrap_or_default().into());
            tab.content.set_problem(Some(Problem { kind: ProblemKind::Crashed, url, detail }));
        }
        _ => {}
    }
    Ok(())
}

fn save_for_person(cx: &Arc<Context>, id: &TabId, url: Url, asks: bool) {
    let (owned, Some(page)) = (cx.clone(), cx.state.read().page_of(id)) else { return };
    cx.runtime.spawn(async move {
        if let Err(error) = page.driver.save_address(&url, asks).await {
            owned.state.read().viewers.tell_window(&UiEvent::Failed { error, command: Some("saveAddress") });
        }
    });
}

fn note_load(cx: &Context, state: &mut State, id: &TabId, load: &Load) -> Result<()> {
    state.tabs.get_mut(id)?.content.note_load(load);
    match load {
        Load::Committed { url, .. } => state.tabs.commit(id, url)?,
        Load::Failed { url, kind, detail } => {
            let tab = state.tabs.get_mut(id)?;
            // A refused load leaves the document in place, which is all that an agent or a mailto: link needs.
            let is_persons_page =
                tab.interaction.actor() == Actor::Person && Url::parse(url).is_ok_and(|it| address::is_web(&it));
            if *kind != ProblemKind::Blocked || is_persons_page {
                tab.content.set_problem(Some(Problem { kind: *kind, url: url.clone(), detail: detail.clone() }));
            }
        }
        _ => {}
    }
    let is_visit = matches!(load, Load::Committed { status: None | Some(..400), .. } | Load::SameDocument { .. });
    history::note(cx, state, id, is_visit);
    Ok(())
}

/// Gives the event back unless it is the person's business.
fn keep_from_agent(cx: &Context, id: &TabId, event: PageEvent) -> Option<PageEvent> {
    if let PageEvent::RequestStarted { url, .. } = &event {
        let state = cx.state.read();
        let is_hidden = state.tabs.get(id).is_ok_and(|tab| {
            cx.access(&state, tab).recording != Recording::All && !cx.policy(Some(tab), |policy| policy.may_read(url))
        });
        return (!is_hidden).then_some(event);
    }
    let Some((question, origin)) = question_in(&event) else { return Some(event) };
    let mut state = cx.state.edit();
    let Ok(tab) = state.tabs.get(id) else { return Some(event) };
    // Only the window shows a native tab. A mirrored one may be seen from another machine.
    let desktop = cx.desktop.clone().filter(|_| cx.engines.can(tab.engine(), |it| it.draws_in_window));
    match (event, desktop) {
        // The script that the page is being replaced for must not be able to stop that.
        (PageEvent::Dialog { kind, answer, .. }, _) if tab.replacement.is_running() => {
            if kind == DialogKind::BeforeUnload {
                drop(answer.send(String::new()));
            }
        }
        (event, _) if !cx.access(&state, tab).asks_person => return Some(event),
        (PageEvent::FileChooser { multiple, answer }, Some(desktop)) => {
            cx.runtime.spawn(async move {
                let files = desktop.choose_files(multiple).await;
                !files.is_empty() && answer.send(files).is_ok()
            });
        }
        (event, _) => {
            let origin = origin.unwrap_or_else(|| address::origin_of(&tab.status().url));
            state.prompts.ask(id, origin, question, Some(event));
        }
    }
    None
}

/// The call that made the page close may still finish, so nothing is interrupted.
fn remove_tab(cx: &Arc<Context>, id: &TabId) {
    let mut state = cx.state.edit();
    let Some(tab) = state.remove_tab(id) else { return };
    let is_persons = tab.interaction.actor() == Actor::Person || state.sessions.person_drives(tab.session());
    if let Some(front) = state.tabs.front_mut(tab.session()).filter(|_| is_persons) {
        front.focus.succeed(tab.focus.had_keyboard(Instant::now()));
    }
    closing::close_page(cx, &state, tab.page().cloned(), tab.profile().into());
}
