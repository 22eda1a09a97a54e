//! The promises of `docs/security.md`, over random sequences of what agents, the person and pages do.
//!
//! What is true is taken from the fake pages, and never from the browser's own state.

use std::{collections::HashSet, sync::Arc};

use proptest::prelude::*;
use sb_engine::{Page, PageEvent, Requester, fake::FakePage};
use sb_protocol::{ErrorCode, Reply};
use serde_json::{Value, json};

use super::rig::*;

const PASSWORD: &str = "Oolong-7-wakes-owls";
const OUTSIDE: &str = "https://out.test/private";
const ADDRESSES: [&str; 4] = ["https://in.test/", "https://in.test/login", OUTSIDE, "http://localhost:17615/"];

/// Each number chooses a tab or an address.
#[derive(Clone, Debug)]
enum Event {
    AgentOpens(usize),
    AgentNavigates(usize, usize),
    AgentReads(usize),
    AgentEvals(usize),
    AgentListsRequests(usize),
    TwinLists,
    StrangerReads(usize),
    PersonTakesControl,
    PersonHandsBack,
    PersonNavigates(usize, usize),
    PersonTypes(usize),
    PageRequests(usize),
    PageNavigates(usize, usize),
    PageOpensPopup(usize, usize),
    PageCrashes(usize),
    TimePasses,
}

fn event() -> impl Strategy<Value = Event> {
    use Event::*;
    (0..22, 0..3_usize, 0..ADDRESSES.len()).prop_map(|(kind, tab, address)| match kind {
        0 => AgentOpens(address),
        1 => AgentNavigates(tab, address),
        2 | 3 => AgentReads(tab),
        4..=6 => AgentEvals(tab),
        7 => AgentListsRequests(tab),
        8 => TwinLists,
        9 => StrangerReads(tab),
        10 => PersonTakesControl,
        11 => PersonHandsBack,
        12 | 13 => PersonNavigates(tab, address),
        14..=16 => PersonTypes(tab),
        17 => PageRequests(tab),
        18 => PageNavigates(tab, address),
        19 => PageOpensPopup(tab, address),
        20 => PageCrashes(tab),
        _ => TimePasses,
    })
}

/// A document, by its page and its number there.
type DocumentId = (*const FakePage, u32);

fn document_of(page: &Arc<FakePage>) -> DocumentId {
    (Arc::as_ptr(page), page.document())
}

struct World {
    rig: Rig,
    agent: Agent,
    person: Person,
    person_drives: bool,
    /// Each with its opener.
    popups: Vec<(Arc<FakePage>, Arc<FakePage>)>,
    with_secret: HashSet<DocumentId>,
}

impl World {
    fn pages(&self) -> Vec<Arc<FakePage>> {
        let popups = self.popups.iter().map(|(popup, _)| popup.clone()).filter(|popup| !popup.is_closed());
        self.rig.native.pages().into_iter().chain(popups).collect()
    }

    fn page(&self, number: usize) -> Option<Arc<FakePage>> {
        self.pages().into_iter().cycle().nth(number)
    }

    fn tab(&self, number: usize) -> Option<String> {
        self.agent.tabs().into_iter().cycle().nth(number)
    }

    /// The page itself, and its opener and popups while they show its origin.
    fn within_reach_of(&self, page: &Arc<FakePage>) -> Vec<Arc<FakePage>> {
        let pairs = self.popups.iter().flat_map(|(popup, opener)| [(popup, opener), (opener, popup)]);
        let others = pairs.filter(|(own, _)| Arc::ptr_eq(own, page)).map(|(_, other)| other.clone());
        let origin = |page: &FakePage| url(&page.status().url).origin();
        others.filter(|other| !other.is_closed() && origin(other) == origin(page)).chain([page.clone()]).collect()
    }

    fn has_script(&self, page: &Arc<FakePage>) -> bool {
        self.within_reach_of(page).iter().any(|page| page.was_evaluated_in(page.document()))
    }

    async fn call(&self, tool: &str, mut arguments: Value, tab: Option<usize>) -> Reply {
        arguments["tabId"] = json!(tab.and_then(|number| self.tab(number)));
        self.check(self.agent.call(tool, arguments).await)
    }

    fn check(&self, reply: Reply) -> Reply {
        let all = serde_json::to_string(&reply).unwrap();
        assert!(!all.contains(PASSWORD), "the model saw the password: {all}");
        assert!(reply.error.is_some() || !all.contains("private"), "the model read a page outside the list: {all}");
        if self.person_drives { reply.expect_error(ErrorCode::HumanControl) } else { reply }
    }

    async fn go(&self, action: &str, tab: Option<usize>, address: &str) {
        let reply = self.call("sidebar_browser", json!({ "action": action, "url": address }), tab).await;
        assert!(!reply.ok || address.contains("in.test"), "an agent went to {address}");
    }

    async fn apply(&mut self, event: Event) -> Option<()> {
        match event {
            Event::AgentOpens(address) => self.go("open", None, ADDRESSES[address]).await,
            Event::AgentNavigates(tab, address) => self.go("navigate", Some(tab), ADDRESSES[address]).await,
            Event::AgentReads(tab) => drop(self.call("sidebar_page", json!({ "action": "read" }), Some(tab)).await),
            Event::AgentEvals(tab) => {
                self.call("sidebar_page", json!({ "action": "eval", "code": "1" }), Some(tab)).await;
            }
            Event::AgentListsRequests(tab) => {
                self.call("sidebar_page", json!({ "action": "network" }), Some(tab)).await;
            }
            Event::TwinLists => {
                drop(self.check(self.rig.agent("b").on_profile("a").browser(json!({ "action": "list" })).await))
            }
            Event::StrangerReads(tab) => {
                let reply = self.rig.agent("c").page(json!({ "action": "read", "tabId": self.tab(tab)? })).await;
                reply.expect_error(ErrorCode::NoTab);
            }
            Event::PersonTakesControl => {
                self.person.take(&self.agent).await;
                self.person_drives = true;
            }
            Event::PersonHandsBack => {
                self.person.hand_back(&self.agent).await;
                self.person_drives = false;
            }
            Event::PersonNavigates(tab, address) => {
                self.person
                    .send(json!({ "type": "navigate", "tab": self.tab(tab)?, "address": ADDRESSES[address] }))
                    .await;
            }
            Event::PersonTypes(page) => {
                let page = self.page(page)?;
                let is_secret = page.status().url.contains("login");
                if page.press_key().await {
                    assert!(
                        !(self.has_script(&page) && (is_secret || self.person_drives)),
                        "a script got the person's key"
                    );
                    if is_secret {
                        enter_secret(&page, PASSWORD);
                        self.with_secret.insert(document_of(&page));
                    }
                }
                pass(0.01).await;
            }
            Event::PageRequests(page) => {
                let page = self.page(page)?;
                page.request(&url(&format!("https://in.test/log?{}", page.text())), Requester::CurrentDocument);
            }
            Event::PageNavigates(page, address) => {
                let page = self.page(page)?;
                let has_script = self.has_script(&page);
                let has_loaded = page.load(&url(ADDRESSES[address]));
                assert!(!(has_script && has_loaded && ADDRESSES[address] == OUTSIDE), "a script left the list");
            }
            Event::PageOpensPopup(page, address) => {
                let opener = self.page(page)?;
                let popup = opener.open_popup(&url(ADDRESSES[address]))?;
                assert!(!(self.has_script(&opener) && popup.status().url == OUTSIDE), "a script's popup left the list");
                self.popups.push((popup, opener));
            }
            Event::PageCrashes(page) => self.page(page)?.emit(PageEvent::Crashed { cause: None }),
            Event::TimePasses => pass(3.0).await,
        }
        Some(())
    }

    fn check_pages(&self) {
        for page in self.pages() {
            assert!(!page.status().url.contains("localhost"), "a tab loaded our own port");
            let leaves_list = |by| page.request(&url(OUTSIDE), by);
            assert!(
                !(self.has_script(&page) && leaves_list(Requester::CurrentDocument)),
                "a script's request left the list"
            );
            let had_script = page.was_evaluated_in(page.document().wrapping_sub(1));
            assert!(!(had_script && leaves_list(Requester::PreviousDocument)), "a script's last request left the list");
            assert!(
                !(self.with_secret.contains(&document_of(&page)) && self.has_script(&page)),
                "a script ran near a secret"
            );
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, ..crate::seeded() })]

    #[test]
    fn no_sequence_of_events_breaks_a_promise(events in prop::collection::vec(event(), 1..40)) {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_time().start_paused(true).build().unwrap();
        runtime.block_on(async {
            let rig = Rig::start(&[r#"allowedHosts=["in.test", "localhost"]"#, "humanIdleMs=0", "persistentProfile=false"]);
            let (agent, person) = (rig.agent("a"), rig.person());
            agent.open(ADDRESSES[1]).await;
            let mut world = World { rig, agent, person, person_drives: false, popups: Vec::new(), with_secret: HashSet::new() };
            for event in events {
                world.apply(event).await;
                world.check_pages();
            }
        });
    }
}
