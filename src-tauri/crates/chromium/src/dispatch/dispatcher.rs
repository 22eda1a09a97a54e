//! The one task that handles a Chromium's events, and finds a tab for each new target.

use std::sync::{Arc, Weak};

use sb_engine::PageEvent;
use tokio::sync::mpsc::UnboundedReceiver;
use url::Url;

use super::{interception, owners::Owners};
use crate::{
    cdp::{
        Incoming, Session,
        commands::*,
        events::{Attached, DownloadBegins, Event, RequestSent, TargetInfo},
    },
    config::Config,
    instance::{Creator, Instance, Target, Worker},
    page::network::HeldRequest,
    tab::Tabs,
};

pub async fn run(
    instance: Weak<Instance>,
    tabs: Arc<Tabs>,
    mut incoming: UnboundedReceiver<Incoming>,
    config: Arc<Config>,
) {
    let mut settings = config.settings.clone();
    loop {
        tokio::select! {
            next = incoming.recv() => match (next, instance.upgrade()) {
                (Some(Incoming::Event { session, event }), Some(instance)) => {
                    let owners = Owners { instance: &instance, tabs: &tabs };
                    handle(owners, &config, instance.browser.sibling(session), *event).await;
                }
                (Some(Incoming::Task(task)), _) => task(),
                _ => break,
            },
            Ok(()) = settings.changed() => tabs.all().iter().for_each(|tab| tab.view.update_later()),
        }
    }
    let Some(instance) = instance.upgrade() else { return };
    tabs.all().iter().for_each(|tab| tab.crashed());
    tabs.clear();
    instance.disconnected().await;
}

async fn handle(owners: Owners<'_>, config: &Config, session: Session, event: Event) {
    let Owners { instance, tabs } = owners;
    match event {
        Event::Attached(target) => attached(owners, config, session, target).await,
        Event::Detached(detached) => {
            instance.workers.remove(&detached.session_id);
            let gone = session.sibling(Some(detached.session_id));
            if let Some(tab) = tabs.remove(&gone) {
                tab.detached(&gone);
            }
            gone.abandon();
        }
        Event::RequestPaused(paused) => interception::request_paused(owners, HeldRequest { session, paused }),
        Event::AuthRequired(required) => {
            let settings = config.settings.borrow().clone();
            interception::auth_required(owners, session, required, &settings);
        }
        Event::DownloadBegins(begun) => download_begins(owners, begun),
        Event::DownloadProgress(progress) => instance.downloads.progress(progress),
        event => match (tabs.of_session(&session), event) {
            (Some(tab), event) => tab.handle(&session, event).await,
            (None, Event::RequestSent(sent)) => sent_by_worker(owners, &session, &sent),
            (None, _) => {}
        },
    }
}

async fn attached(
    owners: Owners<'_>,
    config: &Config,
    parent: Session,
    Attached { session_id, target_info: info }: Attached,
) {
    let Owners { instance, tabs } = owners;
    let session = parent.sibling(Some(session_id.clone()));
    if info.r#type == "iframe"
        && let Some(tab) = tabs.of_session(&parent)
    {
        return tab.adopt_frame(&session, info.target_id);
    }
    let is_in_our_context = instance.is_ours() || parent.id.is_some() || info.browser_context_id == instance.context;
    let is_worker = info.r#type.ends_with("worker");
    // Also once the restriction is lifted, so that its requests can be told from those of a restricted document.
    if is_worker && is_in_our_context && tabs.find(|tab| tab.sockets.was_restricted()).is_some() {
        return watch_worker(owners, config, &parent, session_id, info);
    }
    let may_be_ours = parent.id.is_none() && !is_worker && is_in_our_context;
    if may_be_ours && let Some(expected) = instance.take_expected(&info.target_id).await {
        if expected.send(session).is_err() {
            instance.browser.post(CloseTarget { target_id: info.target_id });
        }
        return;
    }
    if !may_be_ours || info.r#type == "other" {
        // A worker, a helper of the developer tools, or somebody else's page.
        let resumed = session.send(Resume {});
        tokio::spawn(async move {
            // A worker that we leave before it has heard stays paused.
            let _ = resumed.await;
            parent.post(Detach { session_id });
        });
        return;
    }
    let opener = info.opener_id.and_then(|id| owners.of_frame(&id));
    let target = Target { instance: instance.clone(), session, id: info.target_id };
    match opener.or_else(|| owners.of_frame(&instance.last_used())) {
        Some(opener) => drop(opener.adopt_popup(target)),
        None => target.discard(),
    }
}

/// Its rules for WebSockets last, and its requests are reported, only while we stay attached.
fn watch_worker(owners: Owners, config: &Config, parent: &Session, id: String, info: TargetInfo) {
    let Owners { instance, tabs } = owners;
    let session = parent.sibling(Some(id.clone()));
    let origin = Url::parse(&info.url).map(|url| url.origin().ascii_serialization()).unwrap_or_default();
    let creator = match tabs.of_session(parent) {
        _ if info.r#type != "worker" => None,
        Some(tab) => Some(Creator { page: tab.link.id().into(), loader: tab.filter.loader() }),
        None => parent.id.as_ref().and_then(|worker| instance.workers.creator_of(worker)),
    };
    instance.workers.add(id, Worker { target: info.target_id.clone(), origin, creator });
    session.post(EnableNetwork { max_post_data_size: 1, ..EnableNetwork::default() });
    session.post(AutoAttach::paused(None));
    instance.hold_requests_of(&session);
    if let Some(tab) = owners.served_by(&info.target_id).iter().find(|tab| tab.sockets.is_restricted()) {
        tab.sockets.send(&session);
        if info.r#type == "shared_worker" {
            tab.sockets.guard_shared_worker(&session, config.bundles.shared_worker);
        }
    }
    session.post(Resume {});
}

fn sent_by_worker(owners: Owners, session: &Session, sent: &RequestSent) {
    let creator = session.id.as_ref().and_then(|worker| owners.instance.workers.creator_of(worker));
    if let Some(Creator { page, loader }) = creator
        && let Some(tab) = owners.of_frame(&page)
    {
        tab.filter.request_sent(sent, Some(loader));
    }
}

fn download_begins(owners: Owners, begun: DownloadBegins) {
    let (instance, frame) = (owners.instance, begun.frame_id.clone());
    let tab = match instance.direct_downloads.page_of(&frame) {
        Some(page) => owners.of_frame(&page),
        None => match owners.of_frame(&frame) {
            // A popup that only began a download closes at once, so the file is its opener's.
            Some(tab) => tab.opener_while_empty().or(Some(tab)),
            None if instance.is_ours() => None,
            None => return,
        },
    };
    let download = instance.downloads.begin(begun, instance.browser.clone(), instance.context.clone());
    if let Some(tab) = tab {
        tab.link.emit(PageEvent::Download(download));
    }
    instance.direct_downloads.settle(&frame, Ok(()));
}
