//! Whose login a step would use, waiting for approval, the stop for all agents, and the record of it all.

use sb_protocol::{
    ErrorCode::{Denied, HumanControl, NeedsApproval, Refused},
    ui::{ApprovalOutcome, UiEvent},
};
use serde_json::json;

use super::rig::*;

const PAGE: &str = "https://www.bank.test/login";
const DELETES: &str = "https://bank.test/cards/7/delete";

async fn answer(person: &mut Person, agent: &Agent, answer: &str) {
    let id = person.sees_session(agent).await.approval.unwrap().id;
    person.send(json!({ "type": "approve", "approval": id, "answer": answer })).await;
}

#[tokio::test(start_paused = true)]
async fn an_agent_is_asked_only_where_the_person_gave_the_login_and_nothing_goes_ahead_by_itself() {
    let rig = Rig::start_asking(&[]);
    let mut agent = rig.agent("a");
    agent.caller.shows_requests = false;
    let (_, page) = agent.open(PAGE).await;
    agent.eval().await.expect_ok();
    agent.navigate(DELETES).await.expect_ok();
    agent.navigate(PAGE).await.expect_ok();
    enter_secret(&page, "Oolong-7-wakes");
    pass(5.0).await;
    agent.navigate("https://dev.test/cards/7/delete").await.expect_ok();
    agent.navigate(DELETES).await.expect_error(NeedsApproval).expect_text("nobody can see");
    assert!(rig.browser.status(agent.id()).awaits_approval);

    let mut person = rig.person();
    agent.navigate(DELETES).await.expect_error(NeedsApproval).expect_text("repeat it");
    answer(&mut person, &agent, "once").await;
    pass(60.0).await;
    assert!(sb_engine::Page::status(&*page).url.contains("dev.test"));
    agent.navigate(DELETES).await.expect_ok();
    let again = agent.begin("sidebar_browser", json!({ "action": "navigate", "url": DELETES })).await;
    answer(&mut person, &agent, "refuse").await;
    again.await.unwrap().expect_error(Refused);

    agent.begin("sidebar_page", json!({ "action": "eval", "code": "1" })).await.abort();
    assert_eq!(person.sees_session(&agent).await.approval, None);
    drop(person);
    let rig = rig.restart(true).await;
    rig.agent("a").navigate(DELETES).await.expect_error(NeedsApproval);
}

#[tokio::test(start_paused = true)]
async fn a_sites_rule_counts_before_the_default() {
    let rig =
        Rig::start_asking(&["shareLogins=true", r#"siteRules={"bank.test"="Never", "vault.bank.test"="keep out"}"#]);
    let agent = rig.agent("a");
    agent.open(DELETES).await;
    agent.eval().await.expect_ok();
    agent.navigate("https://vault.bank.test/").await.expect_error(Denied).expect_text("keeps agents out");
    agent.navigate("https://shop.test/").await.expect_ok();
    agent.eval().await.expect_error(NeedsApproval);
}

#[tokio::test(start_paused = true)]
async fn a_route_from_before_does_not_serve_under_the_persons_login() {
    let rig = Rig::start_asking(&[]);
    let agent = rig.agent("a");
    let (_, page) = agent.open(PAGE).await;
    agent.page(json!({ "action": "route", "url": "app.js", "body": "pay()" })).await.expect_ok();
    enter_secret(&page, "Oolong-7-wakes");
    agent.page(json!({ "action": "route" })).await.expect_text("no routes").expect_text("are gone");
}

#[tokio::test(start_paused = true)]
async fn one_stop_holds_all_agents_over_a_restart() {
    let rig = Rig::start(&[]);
    let (agent, mut person) = (rig.agent("a"), rig.person());
    agent.open(PAGE).await.1.stall();
    let running = agent.begin("sidebar_page", json!({ "action": "read" })).await;
    person.send(json!({ "type": "stopAll", "on": true })).await;
    running.await.unwrap().expect_error(HumanControl).expect_text("stopped all agents");
    pass(1.0).await;
    let rig = rig.restart_after_kill();
    let (newcomer, mut person) = (rig.agent("b"), rig.person());
    newcomer.browser(json!({ "action": "open", "url": PAGE })).await.expect_error(HumanControl);
    assert!(person.sees().await.all_stopped);
    person.send(json!({ "type": "stopAll", "on": false })).await;
    newcomer.open(PAGE).await;
}

#[tokio::test(start_paused = true)]
async fn activity_outlasts_its_session_and_the_app_until_it_is_cleared() {
    let rig = Rig::start_asking(&["shareLogins=true"]);
    let (agent, mut person) = (rig.agent("a"), rig.person());
    agent.open(PAGE).await;
    let script = agent.begin("sidebar_page", json!({ "action": "eval", "code": "1 + 1" })).await;
    answer(&mut person, &agent, "once").await;
    script.await.unwrap().expect_ok();
    agent.end().await;

    let rig = rig.restart(true).await;
    let listed = async |rig: &Rig, command: &str| {
        let mut person = rig.person();
        person.sees().await;
        person.send(json!({ "type": command })).await;
        person.sees().await;
        let Some(UiEvent::Activity { steps }) = person.events.pop() else { panic!() };
        steps
    };
    let steps = listed(&rig, "listActivity").await;
    let [_, script] = &steps[..] else { panic!("{steps:?}") };
    assert_eq!((&*script.session.0, script.step.detail.as_deref()), ("a", Some("1 + 1")));
    assert_eq!(script.step.approvals[0].outcome, ApprovalOutcome::Allowed);
    listed(&rig, "clearActivity").await;
    assert_eq!(listed(&rig.restart(true).await, "listActivity").await, []);
}
