//! Turns an address that a caller names into a download, by going to it in a page of its own.

use std::time::Duration;

use sb_engine::Result;
use sb_protocol::ErrorCode;
use tokio::time::timeout;
use url::Url;

use super::link::Link;
use crate::{cdp::commands::*, instance::Target};

/// The page in which an address is fetched. A navigation of its own has the profile's cookies, and no CSP.
struct Helper(Target);

impl Drop for Helper {
    fn drop(&mut self) {
        self.0.instance.direct_downloads.remove(&self.0.id);
        self.0.discard();
    }
}

/// Begins to download an http or https address for the page of `link`.
pub async fn begin(link: &Link, url: &Url, referrer: String) -> Result<()> {
    let failed = |why: &str| ErrorCode::DownloadFailed.because(format!("{why}; check the address"));
    // In a task, so that the page is closed even if the call is cancelled while it is made.
    let instance = link.instance().clone();
    let helper = tokio::spawn(async move { Target::blank(instance).await.map(Helper) }).await;
    let Ok(Ok(Helper(Target { instance, session, id }))) = &helper else {
        return Err(failed("Chromium could not open a page for it").into());
    };
    let outcome = instance.direct_downloads.add(id, link.id());
    instance.hold_requests_of(session);
    session.post(EnableNetwork::default());
    session.post(BypassServiceWorker { bypass: true });
    instance.user_agent.hide_headless(session);
    session.post(Resume {});
    let navigate = Navigate { url: url.to_string(), referrer: Some(referrer), frame_id: None };
    let error = session.send(navigate).await.ok().and_then(|navigated| navigated.error_text);
    // A navigation that becomes a download is aborted, and so is one that we refuse.
    if let Some(error) = error.filter(|error| error != "net::ERR_ABORTED") {
        return Err(failed(&format!("the request failed with {error}")).into());
    }
    let outcome = timeout(Duration::from_secs(5), outcome).await.ok().and_then(Result::ok);
    Ok(outcome.unwrap_or_else(|| Err(failed("the server sent no file")))?)
}
