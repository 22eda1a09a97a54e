//! Fetches the icon that a page names, for its tab.

use base64::prelude::*;
use sb_engine::{PageEvent, Requester};
use url::Url;

use super::{link::Link, loads::Loads};
use crate::cdp::{Session, commands::*};

const MAX_ICON_BYTES: usize = 24 << 10;

pub async fn report(link: &Link, loads: &Loads, url: Url) {
    let is_allowed = |url: &Url| link.host().is_some_and(|host| host.may_request(url, Requester::CurrentDocument));
    let origin = || Url::parse(&loads.url()).map(|page| page.origin().ascii_serialization());
    let site = origin();
    let icon = match url.scheme() {
        "data" if url.path().starts_with("image/") => Some(url.to_string()),
        "http" | "https" if is_allowed(&url) => fetch_icon(link, url).await,
        _ => None,
    };
    if let Some(icon) = icon.filter(|icon| icon.len() <= MAX_ICON_BYTES * 2 && origin() == site) {
        link.emit(PageEvent::Favicon(icon));
    }
}

async fn fetch_icon(link: &Link, url: Url) -> Option<String> {
    let (session, frame_id) = (link.session(), link.id().to_owned());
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
