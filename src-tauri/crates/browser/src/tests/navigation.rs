//! Navigations that are slow, fail, or overtake one another.

use sb_engine::{Load, PageEvent, fake::FakePage};
use sb_protocol::ui::ProblemKind;
use serde_json::json;

use super::rig::*;

const PAGE: &str = "https://in.test/";
const EARLIER: &str = "https://in.test/earlier";
const NEXT: &str = "https://next.test/tea";

fn emit(page: &FakePage, load: Load) {
    page.emit(PageEvent::Load(load));
}

fn started(address: &str) -> Load {
    Load::Started { url: address.into() }
}

fn failed(address: &str) -> Load {
    Load::Failed { url: address.into(), kind: ProblemKind::Unreachable, detail: "refused".into() }
}

#[tokio::test(start_paused = true)]
async fn the_end_of_an_earlier_load_is_not_the_end_of_a_navigation() {
    let committed = Load::Committed { url: EARLIER.into(), status: Some(200), media_type: "text/html".into() };
    for end in [committed, failed(EARLIER), Load::Abandoned] {
        let rig = Rig::start(&[]);
        let agent = rig.agent("a");
        let (_, page) = agent.open(PAGE).await;
        page.hold_navigations();
        emit(&page, started(EARLIER));
        let call = agent.begin("sidebar_browser", json!({ "action": "navigate", "url": NEXT })).await;
        emit(&page, end);
        pass(3.0).await;
        page.load(&url(NEXT));
        call.await.unwrap().expect_ok().expect_text(&format!("Tab t1 shows {NEXT}"));
    }
}

#[tokio::test(start_paused = true)]
async fn the_address_bar_shows_a_slow_address_of_the_persons_but_none_that_a_page_or_an_agent_goes_to() {
    let rig = Rig::start(&[]);
    let (agent, mut person) = (rig.agent("a"), rig.person());
    let (tab, page) = agent.open(PAGE).await;
    page.hold_navigations();
    let destination = async |person: &mut Person| {
        pass(1.5).await;
        person.sees().await.tabs[0].destination.clone()
    };
    let call = agent.begin("sidebar_browser", json!({ "action": "navigate", "url": NEXT })).await;
    assert_eq!(destination(&mut person).await, None);
    call.await.unwrap();

    for end in [Load::Abandoned, failed(NEXT), started(EARLIER)] {
        person.send(json!({ "type": "navigate", "tab": tab, "address": NEXT })).await;
        assert_eq!(destination(&mut person).await.as_deref(), Some(NEXT));
        emit(&page, end);
        emit(&page, started(NEXT));
        assert_eq!(destination(&mut person).await, None);
    }
}

#[tokio::test(start_paused = true)]
async fn a_tab_whose_load_failed_is_listed_with_that_address_or_with_its_origin_if_the_agent_may_not_read_it() {
    let rig = Rig::start(&["allowedHosts=[\"in.test\"]"]);
    let agent = rig.agent("a");
    let (_, page) = agent.open(PAGE).await;
    for (address, listed) in [(EARLIER, EARLIER), (NEXT, "https://next.test")] {
        emit(&page, started(address));
        emit(&page, failed(address));
        agent.browser(json!({ "action": "list" })).await.expect_text(&format!("- t1 {listed} (did not load) front"));
    }
}
