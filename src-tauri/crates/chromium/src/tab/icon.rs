//! Fetches the icon that a page names, for its tab.

use base64::prelude::*;
use sb_engine::{Page, PageEvent};
use url::Url;

use super::Tab;
use crate::cdp::{Session, commands::*};

const MAX_ICON_BYTES: usize = 24 << 10;

impl Tab {
    pub(super) async fn report_icon(&self, url: Url) {
        let origin = || Url::parse(&self.status().url).map(|page| page.origin().ascii_serialization());
        let site = origin();
        let icon = match url.scheme() {
            "data" if url.path().starts_with("image/") => Some(url.to_string()),
            "http" | "https" if self.may_request(&url) => self.fetch_icon(url).await,
            _ => None,
        };
        if let Some(icon) = icon.filter(|icon| icon.len() <= MAX_ICON_BYTES * 2 && origin() == site) {
            self.emit(PageEvent::Favicon(icon));
        }
    }

    async fn fetch_icon(&self, url: Url) -> Option<String> {
        let (session, frame_id) = (&self.link.session, self.link.target.clone());
        let options = LoadOptions { disable_cache: false, include_credentials: true };
        let resource = session.send(LoadResource { frame_id, url: url.into(), options }).await.ok()?.resource;
        let handle = resource.stream?;
        let bytes = read_icon(session, &handle).await;
        session.post(CloseStream { handle });

        let (_, media_type) = resource.headers.iter().find(|(name, _)| name.eq_ignore_ascii_case("content-type"))?;
        let media_type = match media_type.split(';').next()? {
            "text/html" => return None,
            "image/svg+xml" => "image/svg+xml",
            // A browser tells the other kinds apart by their content.
            _ => "image/x-icon",
        };
        Some(format!("data:{media_type};base64,{}", BASE64_STANDARD.encode(bytes?)))
    }
}

/// `None` if it is empty or too large.
async fn read_icon(session: &Session, handle: &str) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    while bytes.len() <= MAX_ICON_BYTES {
        let chunk = session.send(ReadStream { handle: handle.into(), size: MAX_ICON_BYTES }).await.ok()?;
        bytes.extend(if chunk.base64_encoded { BASE64_STANDARD.decode(chunk.data).ok()? } else { chunk.data.into() });
        if chunk.eof {
            return (!bytes.is_empty()).then_some(bytes);
        }
    }
    None
}
