//! Turns an address that a caller names into a download, by going to it in a page of its own.

use crate::instance::pages::Fetch;
use std::{sync::Arc, time::Duration};

use sb_engine::Result;
use sb_protocol::ErrorCode;
use tokio::{sync::oneshot, time::timeout};
use url::Url;

use crate::{
    cdp::commands::*,
    tab::Instance,
    tab::{Tab, Target},
};

/// The page in which an address is fetched. A navigation of its own has the profile's cookies, and no CSP.
struct Helper(Target);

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
            link.session.post(crate::requests::hold_requests());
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
