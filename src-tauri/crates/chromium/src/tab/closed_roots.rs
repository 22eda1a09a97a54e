//! Gives the page script the closed shadow roots that came with the markup, which only CDP can reach.

use sb_engine::{DECLARED_CLOSED_ROOT, FrameId};

use super::Tab;
use crate::cdp::{Session, commands::*};

impl Tab {
    /// For the main frame, once it is parsed. Calls wait until this is done.
    pub(super) fn adopt_closed_roots(&self, session: &Session) {
        let Ok(tab) = self.strong() else { return };
        let request_id = self.state.lock().load.document_request.clone();
        // Reading the whole tree is slow on a large page, so its source is searched first.
        let search = SearchBody { request_id, query: DECLARED_CLOSED_ROOT, is_regex: true };
        let (session, found) = (session.clone(), session.send(search));
        self.change(|state| state.adopting_roots += 1);
        tokio::spawn(async move {
            if tab.reply(found).await.is_ok_and(|found| !found.result.is_empty()) {
                tab.give_closed_roots(&session).await;
            }
            tab.change(|state| state.adopting_roots -= 1);
        });
    }

    async fn give_closed_roots(&self, session: &Session) -> Option<()> {
        session.post(EnableDom {});
        // Flat, because a deep page would pass the JSON parser's limit.
        let tree = self.reply(session.send(GetFlatDocument { depth: -1, pierce: true })).await;
        session.post(DisableDom {});
        let roots = tree.ok()?.nodes.into_iter().flat_map(|node| node.shadow_roots);
        for root in roots.filter(|root| root.shadow_root_type == "closed") {
            // One in a frame's document is refused.
            let _ =
                self.run_on_node(&FrameId::Main, "root => engine.adoptClosedRoot(root)", root.backend_node_id).await;
        }
        Some(())
    }
}
