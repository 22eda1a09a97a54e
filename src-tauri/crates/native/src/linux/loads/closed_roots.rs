//! WebKit gives no script a closed shadow root that came with the markup, so we can only say that a page has one.

use std::sync::LazyLock;

use regex::bytes::Regex;
use sb_engine::{DECLARED_CLOSED_ROOT, FrameId, PageEvent};
use webkit2gtk::{WebResourceExt, WebView, WebViewExt};

use crate::linux::{
    frames::{Frames, wire::Command},
    host_link::HostLink,
};

static DECLARATION: LazyLock<Option<Regex>> =
    LazyLock::new(|| Regex::new(&format!("(?i-u){DECLARED_CLOSED_ROOT}")).ok());

pub async fn report_unread_roots(view: &WebView, frames: &Frames, host: &HostLink) -> Option<()> {
    let document = view.main_resource()?;
    let is_html =
        document.response().and_then(|response| webkit2gtk::URIResponseExt::mime_type(&response))? == "text/html";
    let markup = is_html.then(|| document.data_future())?.await.ok()?;
    let declared = u32::try_from(DECLARATION.as_ref()?.find_iter(&markup).count()).ok().filter(|count| *count > 0)?;
    let has_unread: bool = frames.ask(&FrameId::Main, Command::HasUnreadRoots { declared }).await.ok()?;
    has_unread.then(|| host.emit(PageEvent::HasUnreadRoots))
}
