//! Requests that Chromium holds for us: which tab judges each, which become downloads, and which need a password.

use std::sync::Arc;

use sb_engine::Requester;
use sb_protocol::{ErrorCode, settings::Settings};
use tokio::sync::oneshot;
use url::Url;

use super::owners::Owners;
use crate::{
    cdp::{
        Session,
        commands::*,
        events::{AuthRequired, Header, header},
    },
    instance::Instance,
    page::{loads::is_foreign, network::HeldRequest},
    tab::Tab,
};

pub fn request_paused(owners: Owners, held: HeldRequest) {
    let paused = &held.paused;
    let Some(url) = Url::parse(&paused.request.url).ok().filter(|url| url.scheme().starts_with("http")) else {
        return held.resume();
    };
    let (tab, is_document) = (owners.of_requests_from(&paused.frame_id), paused.resource_type == "Document");
    if paused.response_error_reason.is_some() {
        return match tab.filter(|tab| is_document && tab.resubmissions.needs_asking(paused)) {
            Some(tab) => ask_to_resubmit(tab, held),
            None => held.resume(),
        };
    }
    if !is_document {
        // A frame's last requests can come after it has gone.
        return match tab.or_else(|| owners.tabs.find(|tab| tab.filter.has_had_frame(&paused.frame_id))) {
            Some(tab) => tab.filter.judge(held, url),
            None if owners.served_by(&paused.frame_id).iter().all(|tab| tab.filter.allows_without_document(&url)) => {
                held.resume()
            }
            None => held.block(),
        };
    }
    match (tab, paused.response_status_code) {
        // Nobody to ask: it is one of Chromium's own frames, or its tab is closing.
        (None, _) => held.abort(),
        (Some(tab), None) => document_requested(owners.instance, tab, held, &url),
        (Some(tab), Some(status)) => document_answered(owners.instance, &tab, held, &url, status),
    }
}

fn document_requested(instance: &Instance, tab: Arc<Tab>, held: HeldRequest, url: &Url) {
    let frame = &held.paused.frame_id;
    if !tab.loads.may_load(url, frame)
        || (frame != tab.link.id() && !tab.filter.allows(url, Requester::CurrentDocument))
    {
        let why = format!("the download leads to {}, which allowedHosts does not allow", url.authority());
        instance.direct_downloads.settle(frame, Err(ErrorCode::Denied.because(why)));
        held.abort();
    } else if tab.resubmissions.needs_asking(&held.paused) {
        ask_to_resubmit(tab, held);
    } else {
        tab.routes.pass_on(held);
    }
}

fn document_answered(instance: &Instance, tab: &Tab, held: HeldRequest, url: &Url, status: u16) {
    let (frame, headers) = (&held.paused.frame_id, &held.paused.response_headers);
    if let Some(location) = header(headers, "location").filter(|_| matches!(status, 301..=303 | 307 | 308)) {
        let Some(foreign) = url.join(location).ok().filter(is_foreign) else { return held.resume() };
        tab.loads.may_load(&foreign, frame);
        return held.abort();
    }
    instance.downloads.note_response(url, headers);
    let media_type = header(headers, "content-type").unwrap_or("text/html");
    let is_wanted =
        status == 200 && frame == tab.link.id() && tab.link.host().is_some_and(|host| host.saves_response(media_type));
    // A header that we write again loses the bytes of a name that is not UTF-8.
    let is_file = status == 200 && header(headers, "content-disposition").is_some_and(sb_engine::means_attachment);
    if is_file || (instance.direct_downloads.page_of(frame).is_none() && !is_wanted) {
        held.resume();
    } else if (200..300).contains(&status) && !matches!(status, 204 | 205) {
        // Chromium refuses to pass on a status that it has no name for.
        let response_code = if status == 206 { status } else { 200 };
        let request_id = held.paused.request_id.clone();
        held.session.post(ContinueResponse { request_id, response_code, response_headers: as_attachment(headers) });
    } else {
        let why = format!("the server answered HTTP {status}; check the address, and that the tab is signed in");
        instance.direct_downloads.settle(frame, Err(ErrorCode::DownloadFailed.because(why)));
        held.abort();
    }
}

fn ask_to_resubmit(tab: Arc<Tab>, held: HeldRequest) {
    tokio::spawn(async move {
        if !tab.resubmissions.may_send(&held.paused).await {
            held.abort();
        } else if held.paused.response_error_reason.is_some() {
            held.resume();
        } else {
            tab.routes.pass_on(held);
        }
    });
}

/// The same headers for a file to save, under the name that the site gave it.
fn as_attachment(headers: &[Header]) -> Vec<Header> {
    const DISPOSITION: &str = "content-disposition";
    let given = header(headers, DISPOSITION).unwrap_or_default();
    // The kind comes first, in any case and by any name, or is left out.
    let (kind, rest) = given.split_once(';').unwrap_or((given, ""));
    let value = format!("attachment; {}", if kind.contains('=') { given } else { rest });
    let others = headers.iter().filter(|header| !header.name.eq_ignore_ascii_case(DISPOSITION)).cloned();
    others.chain([Header { name: DISPOSITION.into(), value }]).collect()
}

pub fn auth_required(owners: Owners, session: Session, required: AuthRequired, settings: &Settings) {
    let AuthRequired { request_id, frame_id, auth_challenge } = required;
    let (answer, answered) = oneshot::channel();
    if let Some(tab) = owners.of_requests_from(&frame_id) {
        tab.questions.sign_in(&request_id, auth_challenge, settings, answer);
    }
    tokio::spawn(async move {
        let auth_challenge_response = match answered.await {
            Ok(given) => {
                AuthResponse { response: "ProvideCredentials", username: given.user, password: given.password }
            }
            Err(_) => AuthResponse { response: "CancelAuth", ..AuthResponse::default() },
        };
        session.post(ContinueWithAuth { request_id, auth_challenge_response });
    });
}
