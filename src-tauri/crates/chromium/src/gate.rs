//! Requests that Chromium holds for us: the policy on each, and sites that ask for a password.

use crate::requests::{header, is_foreign};
use std::sync::Arc;

use sb_engine::{PageEvent, proxy_credentials};
use sb_protocol::ErrorCode;
use tokio::sync::oneshot;
use url::Url;

use crate::{
    cdp::{
        Session,
        commands::*,
        events::{AuthRequired, Header, RequestPaused},
    },
    tab::Instance,
    tab::Tab,
};

/// The tab that a frame's requests are made for.
fn tab_behind(instance: &Instance, frame: &str) -> Option<Arc<Tab>> {
    instance.fetches.tab_of(frame).or_else(|| instance.targets.owner_of(frame))
}

fn may_request(instance: &Instance, frame: &str, url: &Url) -> bool {
    let tabs = tab_behind(instance, frame).map_or_else(|| instance.targets.served_by(frame), |tab| vec![tab]);
    // A tab that is closing has no host to ask, and may still send its last beacon.
    tabs.iter().all(|tab| {
        tab.host().map_or(!tab.is_restricted(), |host| host.may_request(url, sb_engine::Requester::CurrentDocument))
    })
}

pub fn paused(instance: &Instance, session: &Session, paused: RequestPaused) {
    let request_id = paused.request_id.clone();
    let Some(url) = Url::parse(&paused.request.url).ok().filter(|url| url.scheme().starts_with("http")) else {
        return session.post(ContinueRequest { request_id });
    };
    let is_document = paused.resource_type == "Document";
    let is_tabs_own = |tab: &Arc<Tab>| is_document && tab.link.target == paused.frame_id;
    if paused.response_error_reason.is_some() {
        return match tab_behind(instance, &paused.frame_id).filter(|tab| is_document && tab.is_resubmission(&paused)) {
            Some(tab) => drop(tokio::spawn(tab.hold_resubmission(session.clone(), paused))),
            None => session.post(ContinueRequest { request_id }),
        };
    }
    if !is_document {
        return match tab_behind(instance, &paused.frame_id) {
            Some(tab) if !may_request(instance, &paused.frame_id, &url) => {
                tokio::spawn(refuse_unless_next_document_asks(tab.next_loader(), tab, session.clone(), paused, url));
            }
            None if !may_request(instance, &paused.frame_id, &url) => {
                session.post(FailRequest { request_id, error_reason: "BlockedByClient" });
            }
            Some(tab) => tab.pass_on(session, paused),
            None => session.post(ContinueRequest { request_id }),
        };
    }
    // `Aborted` leaves the old document in place.
    let refuse = || session.post(FailRequest { request_id: paused.request_id.clone(), error_reason: "Aborted" });
    let (frame, headers) = (&paused.frame_id, &paused.response_headers);
    let Some(tab) = tab_behind(instance, frame) else {
        // Nobody to ask: it is one of Chromium's own frames, or its tab is closing.
        return refuse();
    };

    let Some(status) = paused.response_status_code else {
        if tab.may_load(&url, frame) && (is_tabs_own(&tab) || tab.may_request(&url)) {
            if tab.is_resubmission(&paused) {
                return drop(tokio::spawn(tab.hold_resubmission(session.clone(), paused)));
            }
            return tab.pass_on(session, paused);
        }
        let why = format!("the download leads to {}, which allowedHosts does not allow", url.authority());
        instance.fetches.fail(frame, ErrorCode::Denied.because(why));
        return refuse();
    };
    if let Some(location) = header(headers, "location").filter(|_| matches!(status, 301..=303 | 307 | 308)) {
        if let Some(foreign) = url.join(location).ok().filter(is_foreign) {
            tab.may_load(&foreign, frame);
            return refuse();
        }
        return session.post(ContinueRequest { request_id });
    }
    instance.downloads.note_response(&url, headers);
    let media_type = header(headers, "content-type").unwrap_or("text/html");
    let is_wanted =
        status == 200 && is_tabs_own(&tab) && tab.host().is_some_and(|host| host.saves_response(media_type));
    if instance.fetches.tab_of(frame).is_none() && !is_wanted {
        session.post(ContinueRequest { request_id });
    } else if (200..300).contains(&status) && !matches!(status, 204 | 205) {
        // Chromium refuses to pass on a status that it has no name for.
        let response_code = if status == 206 { status } else { 200 };
        session.post(ContinueResponse { request_id, response_code, response_headers: as_attachment(headers) });
    } else {
        let why = format!("the server answered HTTP {status}; check the address, and that the tab is signed in");
        instance.fetches.fail(frame, ErrorCode::DownloadFailed.because(why));
        refuse();
    }
}

/// A new document's first requests can be held before its commit is reported, and the old one's policy is not theirs.
async fn refuse_unless_next_document_asks(
    next_loader: Option<String>,
    tab: Arc<Tab>,
    session: Session,
    paused: RequestPaused,
    url: Url,
) {
    if next_loader.is_some() && tab.loader_of(&paused.network_id).await == next_loader && tab.may_request(&url) {
        tab.pass_on(&session, paused);
    } else {
        session.post(FailRequest { request_id: paused.request_id, error_reason: "BlockedByClient" });
    }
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

pub fn sign_in(instance: &Instance, session: Session, required: AuthRequired) {
    let AuthRequired { request_id, frame_id, auth_challenge: challenge } = required;
    let (answer, answered) = oneshot::channel();
    if let Some(tab) = tab_behind(instance, &frame_id) {
        let retry = tab.note_challenge(&request_id);
        let proxy = Url::parse(&challenge.origin).ok().filter(|_| challenge.source == "Proxy" && !retry);
        let settings = tab.config.settings.borrow().clone();
        match proxy.and_then(|proxy| proxy_credentials(&settings, proxy.host_str()?, proxy.port_or_known_default()?)) {
            Some(credentials) => drop(answer.send(credentials)),
            None => tab.emit(PageEvent::SignIn { origin: challenge.origin, realm: challenge.realm, retry, answer }),
        }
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
