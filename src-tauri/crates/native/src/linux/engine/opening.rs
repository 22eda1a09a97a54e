//! Opens a tab: for the host, or as a page's popup.

use std::{rc::Rc, sync::Arc};

use sb_engine::{Navigation, Page, PageHost, Profile, Result};
use webkit2gtk::WebView;

use super::{hub::Hub, page::NativePage, tab::Tab};
use crate::linux::{loads::POPUP, navigation::Popup, profile::Store};

pub async fn open_page(hub: Rc<Hub>, profile: Profile, host: Arc<dyn PageHost>) -> Result<Arc<dyn Page>> {
    let tab = open_tab(&hub, hub.open_store(profile)?, None)?;
    tab.store.use_proxy(sb_engine::chosen_proxy(&tab.shared.settings.borrow()));
    tab.host.attach(host);
    let page = NativePage::of(&hub, &tab);
    tab.store.open_jar(hub.cookie_reporter(&tab.store)).await;
    Ok(page)
}

fn open_tab(hub: &Rc<Hub>, store: Rc<Store>, opener: Option<&Tab>) -> Result<Rc<Tab>> {
    let tab = hub.add_tab(store, opener)?;
    let (hub, parent) = (hub.clone(), tab.clone());
    tab.connect(move |popup| open_popup(&hub, &parent, popup));
    drop(tab.placement.keep_awake());
    Ok(tab)
}

fn open_popup(hub: &Rc<Hub>, parent: &Tab, kind: Popup) -> Option<WebView> {
    let opener = matches!(kind, Popup::WithOpener).then_some(parent);
    let popup = open_tab(hub, parent.store.clone(), opener).ok()?;
    popup.focus.set_by_agent(parent.focus.by_agent());
    popup.set_filter(parent.restriction.filter());
    let host = parent.host.get().and_then(|host| host.popup(NativePage::of(hub, &popup), opener.is_none()));
    parent.expected.begun(POPUP);
    let Some(host) = host else {
        popup.close();
        return None;
    };
    popup.host.attach(host);
    if let Popup::InBackground(address) = kind {
        popup.navigator.navigate(Navigation::To(address)).ok();
    }
    Some(popup.view.clone())
}
