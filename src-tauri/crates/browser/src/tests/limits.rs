//! Limits, unloading, and pages that hang or die.

use sb_engine::{Engine, EngineError, Page};
use sb_protocol::{
    ErrorCode::{self, Limit},
    ui::UiEvent,
};
use serde_json::json;

use super::rig::*;

const PAGE: &str = "https://in.test/";

#[tokio::test(start_paused = true)]
async fn a_33rd_session_is_refused_until_an_empty_one_has_been_idle_for_a_minute() {
    let rig = Rig::start(&[]);
    let list = async |name: &str| rig.agent(name).browser(json!({ "action": "list" })).await;
    rig.agent("0").open(PAGE).await;
    for name in 1..32 {
        list(&name.to_string()).await.expect_ok();
    }
    list("late").await.expect_error(Limit);
    pass(61.0).await;
    list("late").await.expect_ok();
    assert_eq!(rig.agent("0").tabs(), ["t1"]);
}

#[tokio::test(start_paused = true)]
async fn a_65th_tab_a_65th_waiting_call_and_a_sixth_popup_are_refused() {
    let rig = Rig::start(&[]);
    let agent = rig.agent("a");
    let (_, page) = agent.open(PAGE).await;
    assert_eq!((0..9).filter_map(|_| page.open_popup(&url(PAGE))).count(), 5);
    agent.page(json!({ "action": "read", "tabId": "t1" })).await.expect_text("a popup was blocked");
    while agent.tabs().len() < 64 {
        agent.open(PAGE).await;
    }
    agent.browser(json!({ "action": "open", "url": PAGE })).await.expect_error(Limit);

    let mut waiting = Vec::new();
    for _ in 0..64 {
        waiting.push(agent.begin("browser_request_human", json!({ "reason": "Wait" })).await);
    }
    agent.browser(json!({ "action": "status" })).await.expect_error(Limit);
    rig.person().hand_back(&agent).await;
    for call in waiting {
        call.await.unwrap().expect_text("released");
    }
}

#[tokio::test(start_paused = true)]
async fn pages_beyond_the_budget_are_unloaded_unless_someone_typed_there_and_come_back_on_demand() {
    let rig = Rig::start(&[]);
    let agent = rig.agent("a");
    let mut pages = Vec::new();
    for number in 1..=15 {
        pages.push(agent.open(&format!("{PAGE}{number}")).await.1);
        pass(1.0).await;
    }
    pages[0].post(json!({ "kind": "edited" }).to_string());
    pass(130.0).await;
    let closed: Vec<_> = pages.iter().filter(|page| page.is_closed()).map(|page| page.status().title).collect();
    assert_eq!(closed, ["/2", "/3", "/4"]);
    agent.page(json!({ "action": "read", "tabId": "t2" })).await.expect_text("in.test/2").expect_text("loaded afresh");
}

#[tokio::test(start_paused = true)]
async fn an_idle_profile_is_released_with_its_logins_kept_and_one_without_tabs_makes_room() {
    let rig = Rig::start(&["idleTimeoutMs=60000"]);
    let (first, second) = (rig.agent("a"), rig.agent("b"));
    rig.chromium.limit_profiles(1);
    let (_, page) = first.open_on("chromium", PAGE).await;
    set_cookie(&rig.chromium, &page, "user", "mei").await;
    second.browser(json!({ "action": "open", "url": PAGE, "engine": "chromium" })).await.expect_error(Limit);
    pass(62.0).await;
    assert_eq!(rig.chromium.running(), 0);
    first.read().await.expect_text("loaded afresh");
    assert_eq!(cookies(&rig.chromium, &rig.chromium.pages()[0]).await, "user=mei");
    first.browser(json!({ "action": "close" })).await.expect_ok();
    let (_, page) = second.open_on("chromium", PAGE).await;
    assert_eq!(cookies(&rig.chromium, &page).await, "");
}

#[tokio::test(start_paused = true)]
async fn a_navigation_gets_through_to_a_hung_page_and_ends_the_calls_before_it() {
    let rig = Rig::start(&[]);
    let agent = rig.agent("a");
    agent.open(PAGE).await.1.stall();
    let stuck = agent.begin("sidebar_page", json!({ "action": "read" })).await;
    agent.navigate("https://in.test/next").await.expect_ok();
    stuck.await.unwrap().expect_error(ErrorCode::PageHung).expect_text("another call replaced it");
    agent.read().await.expect_text("in.test/next");
}

#[tokio::test(start_paused = true)]
async fn a_call_that_is_cancelled_in_the_queue_never_runs() {
    let rig = Rig::start(&[]);
    let agent = rig.agent("a");
    let (_, page) = agent.open(PAGE).await;
    page.stall();
    let stuck = agent.begin("sidebar_page", json!({ "action": "read" })).await;
    agent.begin("sidebar_page", json!({ "action": "eval", "code": "pay()" })).await.abort();
    page.load(&url(PAGE));
    stuck.await.unwrap().expect_ok();
    assert!(!page.was_evaluated_in(page.document()));
    let mut person = rig.person();
    assert_eq!(person.sees().await.activity.last().unwrap().error, Some(ErrorCode::Cancelled));
}

#[tokio::test(start_paused = true)]
async fn a_failed_call_leaves_the_tab_usable_and_a_reload_revives_a_dead_page_or_engine() {
    let rig = Rig::start(&[]);
    let agent = rig.agent("a");
    let (_, page) = agent.open_on("chromium", PAGE).await;
    page.fail_next_call(EngineError::Script("broken".into()));
    agent.read().await.expect_error(ErrorCode::ScriptError);
    agent.read().await.expect_ok();
    for kills_engine in [false, true] {
        if kills_engine {
            rig.chromium.crash()
        } else {
            page.crash()
        }
        agent.read().await.expect_error(ErrorCode::PageCrashed);
        agent.browser(json!({ "action": "reload" })).await.expect_ok();
        agent.read().await.expect_text("The text of https://in.test/");
    }
    assert_eq!(agent.tabs(), ["t1"]);
}

#[tokio::test(start_paused = true)]
async fn reads_do_not_use_up_the_record_and_an_export_says_when_its_start_is_gone() {
    let rig = Rig::start(&[]);
    let agent = rig.agent("a");
    agent.open("https://in.test/start").await;
    for _ in 0..600 {
        agent.read().await.expect_ok();
    }
    agent.page(json!({ "action": "exportTest" })).await.expect_ok().expect_text("in.test/start");
    for _ in 0..crate::sessions::record::MOST_STEPS_DONE {
        agent.navigate("https://in.test/").await.expect_ok();
    }
    agent.page(json!({ "action": "exportTest" })).await.expect_text("the start is gone");
    agent.page(json!({ "action": "exportTest", "since": 1 })).await.expect_ok();
}

#[tokio::test(start_paused = true)]
async fn a_view_that_follows_a_busy_page_has_one_question_waiting_at_most() {
    let rig = Rig::start(&[]);
    let (tab, page) = rig.agent("a").open_on("native", PAGE).await;
    let mut person = rig.person();
    page.stall();
    for _ in 0..10 {
        person.send(json!({ "type": "findRegionOfInterest", "tab": tab })).await;
    }
    page.load(&url(PAGE));
    person.sees().await;
    assert_eq!(person.events.iter().filter(|event| matches!(event, UiEvent::RegionOfInterest { .. })).count(), 1);
}
