//! What holds over a quit and a kill, and a profile's cookies on both engines.

use sb_engine::Requester;
use sb_protocol::{ErrorCode, settings::EngineKind, tools::Mark};
use serde_json::json;

use super::rig::*;

const PAGE: &str = "https://in.test/";

#[tokio::test(start_paused = true)]
async fn tabs_marks_and_routes_come_back_after_a_kill_and_no_id_is_used_twice() {
    let rig = Rig::start(&[]);
    let agent = rig.agent("a");
    let (tab, _) = agent.open("https://mei:tea@in.test/cart").await;
    agent.page(json!({ "action": "route", "url": "/pay", "fail": true })).await.expect_ok();
    agent.browser(json!({ "action": "finalize", "tabId": tab, "mark": "deliverable" })).await.expect_ok();
    let (unsaved, _) = agent.open(PAGE).await;

    let rig = rig.restart_after_kill();
    let agent = rig.agent("a");
    assert!(rig.native.pages().is_empty());
    agent.page(json!({ "action": "read", "tabId": tab })).await.expect_text("https://mei@in.test/cart");
    assert!(!rig.native.pages()[0].request(&url("https://in.test/pay"), Requester::CurrentDocument));
    assert_ne!(agent.open(PAGE).await.0, unsaved);
    assert_eq!(rig.person().sees().await.tabs[0].mark, Mark::Deliverable);
}

#[tokio::test(start_paused = true)]
async fn a_run_without_the_native_engine_does_not_take_its_tabs_for_good() {
    let rig = Rig::start(&[]);
    rig.agent("a").open(PAGE).await;
    let rig = rig.restart(false).await;
    rig.agent("a").read().await.expect_ok().expect_text("no native engine");
    let rig = rig.restart(true).await;
    assert_eq!(rig.person().sees().await.tabs[0].engine, EngineKind::Native);
}

#[tokio::test(start_paused = true)]
async fn a_sign_out_holds_on_the_other_engine_after_its_crash_and_after_a_kill() {
    let rig = Rig::start(&[]);
    let agent = rig.agent("a");
    let (_, native) = agent.open(PAGE).await;
    set_cookie(&rig.native, &native, "sid", "old").await;
    set_cookie(&rig.native, &native, "out", "signedin").await;
    let (_, chromium) = agent.open_on("chromium", PAGE).await;
    assert_eq!(cookies(&rig.chromium, &chromium).await, "out=signedin; sid=old");
    set_cookie(&rig.native, &native, "sid", "new").await;
    set_cookie(&rig.native, &native, "out", "").await;
    rig.chromium.crash();
    let (_, chromium) = agent.open_on("chromium", PAGE).await;
    assert_eq!([cookies(&rig.native, &native).await, cookies(&rig.chromium, &chromium).await], ["sid=new"; 2]);

    let rig = rig.restart_after_kill();
    let (_, page) = rig.agent("a").open(PAGE).await;
    assert_eq!(cookies(&rig.native, &page).await, "sid=new");
    let (_, page) = rig.agent("stranger").open(PAGE).await;
    assert_eq!(cookies(&rig.native, &page).await, "");
}

#[tokio::test(start_paused = true)]
async fn a_workspace_keeps_the_logins_that_the_person_chose_until_they_clear_them() {
    let rig = Rig::start(&[]);
    let (first, mut person) = (rig.agent("a").in_workspace("/project/shop"), rig.person());
    let (_, page) = first.open(PAGE).await;
    set_cookie(&rig.native, &page, "user", "mei").await;
    person.send(json!({ "type": "keepLogins", "session": first.id(), "keep": true })).await;
    first.end().await;

    let rig = rig.restart(true).await;
    let sent_by = async |agent: Agent| cookies(&rig.native, &agent.open(PAGE).await.1).await;
    assert_eq!(sent_by(rig.agent("b").in_workspace("/project/shop")).await, "user=mei");
    assert_eq!(sent_by(rig.agent("c").in_workspace("/project/other")).await, "");
    let mut person = rig.person();
    let profile = person.sees().await.profiles.iter().find(|profile| profile.name == "a").unwrap().id.clone();
    person.send(json!({ "type": "clearProfile", "profile": profile })).await;
    assert_eq!(sent_by(rig.agent("b")).await, "");
}

#[tokio::test(start_paused = true)]
async fn an_agent_at_work_when_the_person_quits_stays_stopped_and_so_does_any_on_its_logins() {
    let rig = Rig::start(&[]);
    rig.agent("done").open(PAGE).await;
    pass(61.0).await;
    let (payer, mut person) = (rig.agent("payer").in_workspace("/project/shop"), rig.person());
    payer.open(PAGE).await;
    person.send(json!({ "type": "keepLogins", "session": payer.id(), "keep": true })).await;
    person.send(json!({ "type": "close", "answer": "confirmed" })).await;
    rig.browser.closed().await;

    let rig = rig.restart(true).await;
    for stopped in
        [rig.agent("payer"), rig.agent("helper").on_profile("payer"), rig.agent("next").in_workspace("/project/shop")]
    {
        stopped.read().await.expect_error(ErrorCode::HumanControl).expect_text("the person quit");
    }
    rig.agent("done").read().await.expect_ok();
    rig.person().send(json!({ "type": "letBackIn", "session": "payer" })).await;
    rig.agent("payer").read().await.expect_ok().expect_text("has let you back in");
}

#[tokio::test(start_paused = true)]
async fn a_password_is_still_hidden_after_a_restart_until_the_person_has_it_forgotten() {
    let rig = Rig::start(&[]);
    enter_secret(&rig.agent("a").open("https://in.test/login").await.1, "Oolong-7");
    let rig = rig.restart(true).await;
    let agent = rig.agent("a");
    agent.open(PAGE).await.1.set_text("Kept: Oolong-7".into());
    agent.read().await.expect_text("Kept: •••");
    rig.person().send(json!({ "type": "forgetSecrets" })).await;
    agent.read().await.expect_text("Kept: Oolong-7");
    assert!(!rig.folder.path().join("secrets.json").exists());
}
