//! Turns an address that a caller names into a download, by going to it in a page of its own.

use std::{collections::HashMap, sync::Arc, time::Duration};

use parking_lot::Mutex;
use sb_engine::Result;
use sb_protocol::{ErrorCode, ToolError};
use tokio::{sync::oneshot, time::timeout};
use url::Url;

use crate::{
    cdp::commands::*,
    gate,
    instance::Instance,
    tab::{Link, Tab},
};

/// Those that have not become a download yet, by the frame of their [`Helper`].
#[derive(Default)]
pub struct Fetches(Mutex<HashMap<String, Fetch>>);

pub struct Fetch {
    pub tab: Arc<Tab>,
    begun: oneshot::Sender<Result<(), ToolError>>,
}

impl Fetch {
    pub fn settle(self, outcome: Result<(), ToolError>) {
        let _ = self.begun.send(outcome);
    }
}

impl Fetches {
    pub fn tab_of(&self, frame: &str) -> Option<Arc<Tab>> {
        self.0.lock().get(frame).map(|fetch| fetch.tab.clone())
    }

    pub fn take(&self, frame: &str) -> Option<Fetch> {
        self.0.lock().remove(frame)
    }

    pub fn fail(&self, frame: &str, error: ToolError) {
        if let Some(fetch) = self.take(frame) {
            fetch.settle(Err(error));
        }
    }
}

/// The page in which an address is fetched. A navigation of its own has the profile's cookies, and no CSP.
struct Helper(Link);

impl Drop for Helper {
    fn drop(&mut self) {
        self.0.instance.fetches.take(&self.0.target);
        self.0.discard();
    }
}

impl Instance {
    /// Begins to download an http or https address for `tab`.
    pub async fn fetch(self: &Arc<Self>, tab: Arc<Tab>, url: &Url, referrer: String) -> Result<()> {
        let failed = |why: &str| ErrorCode::DownloadFailed.because(format!("{why}; check the address"));
        // In a task, so that the page is closed even if the call is cancelled while it is made.
        let instance = self.clone();
        let helper = tokio::spawn(async move { instance.new_page().await.map(Helper) }).await;
        let Ok(Ok(Helper(link))) = &helper else { return Err(failed("Chromium could not open a page for it").into()) };
        let (begun, outcome) = oneshot::channel();
        self.fetches.0.lock().insert(link.target.clone(), Fetch { tab, begun });
        if !self.is_ours() {
            link.session.post(gate::enable());
        }
        link.session.post(EnableNetwork::default());
        link.session.post(BypassServiceWorker { bypass: true });
        self.hide_headless(&link.session);
        link.session.post(Resume {});
        let navigate = Navigate { url: url.to_string(), referrer: Some(referrer), frame_id: None };
        let error = link.session.send(navigate).await.ok().and_then(|navigated| navigated.error_text);
        // A navigation that becomes a download is aborted, and so is one that the gate refuses.
        if let Some(error) = error.filter(|error| error != "net::ERR_ABORTED") {
            return Err(failed(&format!("the request failed with {error}")).into());
        }
        let outcome = timeout(Duration::from_secs(5), outcome).await.ok().and_then(Result::ok);
        Ok(outcome.unwrap_or_else(|| Err(failed("the server sent no file")))?)
    }
}
