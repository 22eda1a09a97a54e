//! The lease, requests for help, waiting for the person, and the person's keyboard.

use sb_engine::PageEvent;
use sb_protocol::{
    ErrorCode::HumanControl,
    Reply,
    ui::{DialogKind, LeaseState, PageKeyboard},
};
use serde_json::json;
use tokio::{sync::oneshot, task::JoinHandle, time::Instant};

use super::rig::*;

const PAGE: &str = "https://in.test/";
const REFUSAL: &str = "[human-control] a human is controlling the side-panel browser; wait for them to hand it back";

async fn ask(agent: &Agent, seconds: u32) -> JoinHandle<Reply> {
    agent.begin("browser_request_human", json!({ "reason": "Sign in", "timeoutSeconds": seconds })).await
}

#[tokio::test(start_paused = true)]
async fn control_stops_the_calls_of_every_session_on_the_same_logins_and_of_no_other() {
    let rig = Rig::start(&[]);
    let (agent, twin, stranger) = (rig.agent("a"), rig.agent("b").on_profile("a"), rig.agent("c"));
    let mut running = Vec::new();
    for each in [&agent, &twin] {
        each.open(PAGE).await.1.stall();
        running.push(each.begin("sidebar_page", json!({ "action": "read" })).await);
    }
    stranger.open(PAGE).await;
    let mut person = rig.person();
    person.take(&agent).await;
    assert_eq!(running.remove(0).await.unwrap().text, REFUSAL);
    running.remove(0).await.unwrap().expect_error(HumanControl).expect_text("same logins");
    assert_eq!(agent.browser(json!({ "action": "list" })).await.text, REFUSAL);
    twin.navigate(PAGE).await.expect_error(HumanControl);
    twin.browser(json!({ "action": "status" })).await.expect_ok().expect_text("with your logins");
    stranger.read().await.expect_ok();

    person.hand_back(&agent).await;
    agent.navigate(PAGE).await.expect_ok().expect_text("read was stopped").expect_text("The person had control");
    twin.navigate(PAGE).await.expect_ok().expect_text("read was stopped");
}

#[tokio::test(start_paused = true)]
async fn a_request_ends_by_hand_back_timeout_idleness_cancellation_or_the_sessions_end() {
    let rig = Rig::start(&["humanIdleMs=100000"]);
    let (agent, mut person) = (rig.agent("a"), rig.person());
    let (tab, _) = agent.open(PAGE).await;

    let asked = ask(&agent, 60).await;
    assert_eq!(rig.browser.status(agent.id()).request.unwrap().reason, "Sign in");
    person.send(json!({ "type": "navigate", "tab": tab, "address": "https://in.test/inbox" })).await;
    person.hand_back(&agent).await;
    let value = asked.await.unwrap().value.unwrap();
    assert_eq!([&value["outcome"], &value["url"], &value["title"]], ["released", "https://in.test/inbox", "/inbox"]);

    ask(&agent, 60).await.abort();
    assert_eq!(person.sees_session(&agent).await.lease, LeaseState::Agent);
    ask(&agent, 1).await.await.unwrap().expect_text("timeout: ").expect_text("control again");

    person.take(&agent).await;
    ask(&agent, 1).await.await.unwrap().expect_text("timeout: ").expect_text("keeps control");
    agent.read().await.expect_error(HumanControl);
    pass(100.0).await;
    agent.read().await.expect_ok();
    let began = Instant::now();
    ask(&agent, 600).await.await.unwrap().expect_text("timeout: ").expect_text("control again");
    assert_eq!(began.elapsed().as_secs(), 100);

    let ended = ask(&agent, 60).await;
    agent.end().await;
    assert_eq!(ended.await.unwrap().value.unwrap()["outcome"], "cancelled");
    assert_eq!(person.sees().await.sessions.len(), 1);
}

#[tokio::test(start_paused = true)]
async fn an_impatient_caller_is_told_to_come_back_and_gets_the_outcome_that_it_missed() {
    let rig = Rig::start(&[]);
    let (mut agent, mut person) = (rig.agent("a"), rig.person());
    agent.caller.impatient = true;
    let began = Instant::now();
    ask(&agent, 300).await.await.unwrap().expect_text("waiting: ");
    assert_eq!(began.elapsed().as_secs(), 50);
    person.send(json!({ "type": "handBack", "session": agent.id(), "declined": true, "note": "Not today" })).await;
    ask(&agent, 300).await.await.unwrap().expect_text("declined: ").expect_text("Not today");
}

#[tokio::test(start_paused = true)]
async fn an_agent_waits_two_seconds_for_a_person_in_its_tab_and_gives_up_after_ten() {
    let rig = Rig::start(&[]);
    let agent = rig.agent("a");
    let (_, page) = agent.open(PAGE).await;
    page.emit(PageEvent::PersonInput);
    let began = Instant::now();
    agent.navigate(PAGE).await.expect_ok().expect_text("The person acted");
    assert_eq!(began.elapsed().as_secs(), 2);

    page.emit(PageEvent::PersonInput);
    let waiting = agent.begin("sidebar_browser", json!({ "action": "reload" })).await;
    for _ in 0..11 {
        pass(1.0).await;
        page.emit(PageEvent::PersonInput);
    }
    assert!(waiting.is_finished());
    waiting.await.unwrap().expect_error(HumanControl).expect_text("is using tab t1");
}

#[tokio::test(start_paused = true)]
async fn a_dialog_that_the_person_caused_is_theirs_until_they_have_been_away_for_a_minute() {
    let rig = Rig::start(&[]);
    let (agent, mut person) = (rig.agent("a"), rig.person());
    let (_, page) = agent.open(PAGE).await;
    let confirm = || {
        let (answer, answered) = oneshot::channel();
        page.emit(PageEvent::Dialog {
            kind: DialogKind::Confirm,
            message: "Pay?".into(),
            default_text: String::new(),
            answer,
        });
        answered
    };
    assert!(confirm().await.is_err(), "the agent's is dismissed at once");
    page.emit(PageEvent::PersonInput);
    let answered = confirm();
    assert_eq!(person.sees().await.prompts.len(), 1);
    agent.read().await.expect_error(HumanControl).expect_text("has a dialog open");
    pass(60.0).await;
    agent.read().await.expect_ok().expect_text("Pay?");
    assert!(answered.await.is_err() && person.sees().await.prompts.is_empty());
}

#[tokio::test(start_paused = true)]
async fn the_window_follows_an_agent_unless_it_is_pinned_or_the_persons_caret_is_in_a_field() {
    let rig = Rig::start(&[]);
    let (first, second, mut person) = (rig.agent("a"), rig.agent("b"), rig.person());
    let (_, page) = first.open(PAGE).await;
    assert_eq!(person.sees().await.shown.0, "a");
    person.send(json!({ "type": "pinSession", "pinned": true })).await;
    second.open(PAGE).await;
    assert_eq!(second.browser(json!({ "action": "list" })).await.value.unwrap()["mounted"], false);
    person.send(json!({ "type": "pinSession", "pinned": false })).await;

    click_field(&page, "plain");
    pass(700.0).await;
    let asked = ask(&second, 5).await;
    first.browser(json!({ "action": "open", "url": PAGE })).await.expect_text("stays behind");
    let state = person.sees().await;
    assert_eq!((&*state.shown.0, state.front.as_ref().map(|tab| &*tab.0)), ("a", Some("t1")));
    asked.await.unwrap();

    page.emit(PageEvent::Keyboard { on: false });
    second.browser(json!({ "action": "focus" })).await.expect_ok();
    assert_eq!(person.sees().await.shown.0, "b");
}

#[tokio::test(start_paused = true)]
async fn no_agent_acts_where_the_person_is_about_to_type_a_secret() {
    let rig = Rig::start(&[]);
    let agent = rig.agent("a");
    let (_, page) = agent.open("https://in.test/login").await;
    click_field(&page, "secret");
    pass(7.0).await;
    agent.navigate(PAGE).await.expect_error(HumanControl).expect_text("caret in a password field");
    pass(60.0).await;
    agent.navigate(PAGE).await.expect_ok();
    assert!(!page.press_key().await, "their keys were meant for the page that has gone");
}

#[tokio::test(start_paused = true)]
async fn the_keyboard_goes_to_the_persons_popup_and_back_but_not_to_an_agents() {
    let rig = Rig::start(&[]);
    let (agent, mut person) = (rig.agent("a"), rig.person());
    let (_, page) = agent.open(PAGE).await;
    let mut keyboards = async || person.sees().await.tabs.iter().map(|tab| tab.keyboard).collect::<Vec<_>>();
    click_field(&page, "plain");
    let popup = page.open_popup(&url("https://in.test/login")).unwrap();
    page.emit(PageEvent::Keyboard { on: false });
    assert_eq!(keyboards().await[1], PageKeyboard::Due);
    popup.emit(PageEvent::Keyboard { on: true });
    popup.emit(PageEvent::Closed);
    assert_eq!(keyboards().await, [PageKeyboard::Due]);

    page.emit(PageEvent::Keyboard { on: true });
    agent.navigate(PAGE).await.expect_ok();
    page.open_popup(&url(PAGE)).unwrap();
    assert_eq!(keyboards().await[1], PageKeyboard::Elsewhere);
}

#[tokio::test(start_paused = true)]
async fn ending_a_session_takes_nothing_from_a_person_who_works_in_it() {
    let rig = Rig::start(&[]);
    let (agent, own, mut person) = (rig.agent("a"), rig.agent("default"), rig.person());
    let (tab, page) = agent.open(PAGE).await;
    person.take(&agent).await;
    agent.end().await;
    let state = person.sees().await;
    assert_eq!((&state.shown, state.front.as_ref(), page.is_closed()), (own.id(), Some(&tab), false));
    own.read().await.expect_error(HumanControl);
}

#[tokio::test]
async fn a_take_over_ends_a_program_though_it_catches_errors_and_its_steps_obey_the_settings() {
    let rig = Rig::start(&["allowEval=false"]);
    let agent = rig.agent("a");
    let (_, page) = agent.open(PAGE).await;
    let run = |code: &str| json!({ "action": "run", "code": code });
    let denied = agent.begin("sidebar_page", run("eval({code: '1'})")).await.await.unwrap();
    denied.expect_error(sb_protocol::ErrorCode::Denied).expect_text("allowEval");

    let running = agent.begin("sidebar_page", run("for (;;) try { read() } catch {}")).await;
    page.stall();
    rig.person().take(&agent).await;
    running.await.unwrap().expect_error(HumanControl).expect_text("the program stopped at line 1");
}
