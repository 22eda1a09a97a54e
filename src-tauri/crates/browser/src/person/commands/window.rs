//! The window itself: its keyboard, its notifications, and closing it.

use std::{sync::Arc, time::Duration};

use sb_protocol::{
    tools::shorten,
    ui::{CloseAnswer, LeaseState, UiEvent},
};
use tokio::time::{Instant, sleep};

use super::sender::Sender;
use crate::{context::Context, sessions::Session, state::control};

/// A UI that hangs must not keep the window open.
const UI_PATIENCE: Duration = Duration::from_secs(5);

pub(super) fn note_pointing(cx: &Context) {
    cx.state.edit_quietly().viewers.set_person_at(Some(Instant::now()));
}

pub(super) fn notify(sender: &Sender, title: &str, body: &str) {
    let desktop = sender.cx.desktop.as_ref().filter(|_| sender.in_window);
    desktop.inspect(|desktop| desktop.notify(&shorten(title, 200), &shorten(body, 500)));
}

pub(super) fn move_keyboard(sender: &Sender, to_page: bool) {
    let (cx, shown) = (&sender.cx, sender.shown());
    let mut state = cx.state.edit();
    let front = state.tabs.front_mut(&shown).filter(|_| to_page);
    // A mirrored page gets its keys through the UI.
    let leaves_ui = front.as_ref().is_some_and(|tab| cx.engines.can(tab.engine(), |engine| engine.draws_in_window));
    cx.window.set_keyboard_to_page(leaves_ui && sender.in_window);
    front.into_iter().for_each(|tab| tab.focus.accept_keys());
    if !to_page {
        control::person_used_ui(&mut state, &shown);
    }
    drop(state);
    if let Some(desktop) = cx.desktop.as_ref().filter(|_| sender.in_window && !leaves_ui) {
        desktop.focus_ui();
    }
}

/// The UI first saves what the person typed, and asks if an agent is at work.
pub fn ask_to_close(cx: &Arc<Context>) {
    if !cx.state.read().viewers.has_window() {
        return close(cx);
    }
    cx.window.set_awaits_close_answer(true);
    cx.state.read().viewers.tell_window(&UiEvent::Closing);
    let owned = cx.clone();
    cx.runtime.spawn(async move {
        sleep(UI_PATIENCE).await;
        owned.window.set_awaits_close_answer(false).then(|| close(&owned))
    });
}

pub(super) fn answer_closing(sender: &mut Sender, answer: CloseAnswer) {
    let has_refusal = std::mem::take(&mut sender.has_refused_setting);
    let cx = &sender.cx;
    cx.window.set_awaits_close_answer(false);
    let is_at_work =
        |session: &Session| session.lease.state() == LeaseState::Agent || session.lease.request().is_some();
    let agents_work = {
        let state = cx.state.read();
        !state.stops.holds_all() && state.sessions.iter().any(is_at_work)
    };
    match answer {
        _ if !sender.in_window => {}
        CloseAnswer::Stay => {}
        CloseAnswer::UnlessAgentsWork if has_refusal => {}
        CloseAnswer::UnlessAgentsWork if agents_work => sender.outbox.post(UiEvent::AsksToClose),
        CloseAnswer::UnlessAgentsWork | CloseAnswer::Confirmed => close(cx),
    }
}

fn close(cx: &Context) {
    control::stop_agents_at_work(&mut cx.state.edit());
    cx.window.close();
}
