//! `allowedHosts`, an agent's scripts and secrets, as a page meets them.

use sb_engine::{Page, Requester::*};
use sb_protocol::ErrorCode;
use serde_json::json;

use super::rig::*;

const LIST: &[&str] = &[r#"allowedHosts=["in.test"]"#];
const PAGE: &str = "https://in.test/";
const OUTSIDE: &str = "https://out.test/private";

#[tokio::test(start_paused = true)]
async fn a_request_is_judged_by_the_document_that_made_it() {
    let rig = Rig::start(LIST);
    let (agent, mut person) = (rig.agent("a"), rig.person());
    let (tab, page) = agent.open(PAGE).await;
    agent.eval().await.expect_ok();
    person.take(&agent).await;
    assert!(!page.request(&url(OUTSIDE), CurrentDocument) && page.allowed_hosts().is_some());
    for address in [OUTSIDE, PAGE] {
        person.send(json!({ "type": "navigate", "tab": tab, "address": address })).await;
        assert!(page.request(&url(OUTSIDE), CurrentDocument) && page.allowed_hosts().is_none());
        assert_eq!(
            page.request(&url(OUTSIDE), PreviousDocument),
            address == PAGE,
            "the script was in the first document"
        );
    }
}

#[tokio::test(start_paused = true)]
async fn of_a_page_outside_the_list_an_agent_learns_the_origin_alone() {
    let rig = Rig::start(LIST);
    let (agent, mut person) = (rig.agent("a"), rig.person());
    let (tab, page) = agent.open(PAGE).await;
    agent.navigate(OUTSIDE).await.expect_error(ErrorCode::Denied);
    person.send(json!({ "type": "navigate", "tab": tab, "address": OUTSIDE })).await;
    assert!(page.request(&url("https://out.test/private.css"), CurrentDocument));
    agent.read().await.expect_error(ErrorCode::Denied);
    let list = agent.browser(json!({ "action": "list" })).await.expect_text("https://out.test");
    agent.navigate(PAGE).await.expect_ok();
    let network = agent.page(json!({ "action": "network" })).await.expect_ok();
    assert!(!(list.text + &network.text).contains("private"));
}

#[tokio::test(start_paused = true)]
async fn a_tab_that_was_sent_with_the_persons_logins_stays_on_its_site() {
    let rig = Rig::start(&[]);
    let (agent, own, mut person) = (rig.agent("a"), rig.agent("default"), rig.person());
    agent.open(PAGE).await;
    let (tab, _) = own.open("https://shop.test/").await;
    person.send(json!({ "type": "sendTab", "tab": tab, "session": agent.id() })).await;
    let go = async |address| agent.browser(json!({ "action": "navigate", "tabId": tab, "url": address })).await;
    go("https://pay.shop.test/").await.expect_ok().expect_text("sent you tab");
    go("https://mail.test/").await.expect_error(ErrorCode::Denied).expect_text("for its own site alone");
    assert!(own.tabs().is_empty());
}

#[tokio::test(start_paused = true)]
async fn a_page_with_an_agents_script_is_loaded_afresh_before_it_gets_a_key_and_so_is_its_opener() {
    let rig = Rig::start(&[]);
    let agent = rig.agent("a");
    let (_, opener) = agent.open(PAGE).await;
    agent.eval().await.expect_ok();
    let popup = opener.open_popup(&url("https://in.test/login")).unwrap();
    let scripted = popup.document();
    assert!(!popup.press_key().await);
    pass(0.5).await;
    assert!(!popup.press_key().await, "the rest of the password goes nowhere");
    pass(1.1).await;
    assert!(popup.document() > scripted && popup.status().url.ends_with("/login") && opener.is_closed());
    assert!(popup.press_key().await);
    agent.browser(json!({ "action": "list" })).await.expect_text("was loaded afresh");
}

#[tokio::test(start_paused = true)]
async fn near_the_persons_secret_eval_and_routes_are_off_until_the_page_is_replaced() {
    let rig = Rig::start(&[]);
    let agent = rig.agent("a");
    let (tab, opener) = agent.open(PAGE).await;
    agent.page(json!({ "action": "route", "url": "/api", "fail": true })).await.expect_ok();
    let reaches_server = || opener.request(&url("https://in.test/api"), CurrentDocument);
    assert!(!reaches_server());
    let popup = opener.open_popup(&url("https://in.test/login")).unwrap();
    enter_secret(&popup, "Oolong-7");
    let eval = async || agent.page(json!({ "action": "eval", "tabId": tab, "code": "1" })).await;
    eval().await.expect_error(ErrorCode::SecretPresent);
    assert!(reaches_server());
    agent.page(json!({ "action": "read", "tabId": "t2" })).await.expect_text("You typed •••");
    popup.load(&url(PAGE));
    eval().await.expect_ok();
    assert!(!reaches_server());
}

#[tokio::test(start_paused = true)]
async fn an_agents_page_fits_the_pane_while_the_person_has_control() {
    let rig = Rig::start(&[]);
    let (agent, mut person) = (rig.agent("a"), rig.person());
    let (_, page) = agent.open(PAGE).await;
    let desktop = page.viewport();
    assert_eq!(desktop.map(|size| size.width), Some(1280));
    person.take(&agent).await;
    assert_eq!(page.viewport(), None);
    person.hand_back(&agent).await;
    assert_eq!(page.viewport(), desktop);
}

#[tokio::test(start_paused = true)]
async fn an_engine_without_a_sandbox_opens_no_page_until_the_person_allows_it() {
    let rig = Rig::start(&[]);
    let (agent, mut person) = (rig.agent("a"), rig.person());
    rig.native.remove_sandbox();
    agent.browser(json!({ "action": "open", "url": PAGE })).await.expect_ok();
    assert_eq!((rig.native.pages().len(), rig.chromium.pages().len()), (0, 1));
    let open = async || agent.browser(json!({ "action": "open", "url": PAGE, "engine": "native" })).await;
    open().await.expect_error(ErrorCode::EngineUnavailable).expect_text("no sandbox");
    assert!(person.sees().await.app.asks_about_sandbox);
    person
        .send(json!({ "type": "saveSetting", "key": "allowUnsandboxed", "settings": { "allowUnsandboxed": true } }))
        .await;
    open().await.expect_ok();
}
