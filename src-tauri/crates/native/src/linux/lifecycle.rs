//! How a tab begins and ends.

use gtk::prelude::*;
use parking_lot::Mutex;
use sb_engine::{EngineError, Page, PageEvent, PageStatus, Result};
use std::{
    cell::{Cell, RefCell},
    rc::Rc,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
};
use wry::WebViewExtUnix;

use super::{
    page::NativePage,
    partial_draw::correct_partial_draws,
    reaper::Reaper,
    settings,
    state::{
        channel::Channel,
        downloads::Downloads,
        expected::Expected,
        filter::Restriction,
        input::InputState,
        keys::{HeldKeys, LatestKeys},
        loads::{Ending, Loads},
        placement::Placement,
        questions::Questions,
        requests::Requests,
        store::Store,
    },
    tab::{Hub, Tab, TabGroup},
};

impl Tab {
    /// With an `opener`, the two share a process and can script each other.
    pub fn new(hub: &Rc<Hub>, store: Rc<Store>, opener: Option<&Tab>) -> Result<Rc<Self>> {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        let placement = Placement::new();
        let owner = hub.new_view(&store, placement.canvas(), opener.map(|opener| &opener.view))?;
        let view = owner.webview();
        settings::configure(&view);
        correct_partial_draws(&view);
        let tab = Rc::new(Self {
            id: NEXT.fetch_add(1, Ordering::Relaxed),
            hub: hub.clone(),
            store,
            group: opener.map_or_else(|| TabGroup::new(&view, &hub.scripts), |opener| opener.group.clone()),
            input_state: InputState::new(&view),
            view,
            owner: Cell::new(Some(owner)),
            host: RefCell::default(),
            status: Arc::new(Mutex::new(PageStatus { url: "about:blank".into(), zoom: 1.0, ..PageStatus::default() })),
            channel: Channel::default(),
            downloads: Downloads::default(),
            expected: Expected::default(),
            held_keys: HeldKeys::default(),
            latest_keys: LatestKeys::default(),
            restriction: Restriction::default(),
            loads: Loads::default(),
            questions: Questions::default(),
            requests: Requests::default(),
            placement,
            mirror: Default::default(),
            watches_console: Cell::new(false),
        });
        hub.tabs.borrow_mut().insert(tab.id, tab.clone());
        tab.move_offscreen();
        tab.group.join(&tab);
        tab.connect_favicon();
        tab.connect_input();
        tab.connect_keyboard_focus();
        tab.connect_loads();
        tab.connect_marker();
        tab.connect_menus();
        tab.connect_mirror();
        tab.connect_scaled_view();
        tab.connect_person();
        tab.connect_policy();
        tab.connect_questions();
        tab.connect_repaint();
        tab.connect_requests();
        // wry destroys the view when the page closes itself.
        let closing = tab.clone();
        tab.view.connect_destroy(move |_| {
            closing.emit(PageEvent::Closed);
            closing.forget();
        });
        drop(tab.keep_awake());
        Ok(tab)
    }

    /// The one handle: the tab closes when it is dropped.
    pub fn page(&self) -> Arc<dyn Page> {
        Arc::new(NativePage {
            id: self.id,
            remote: self.hub.remote.clone(),
            status: self.status.clone(),
            viewers: self.mirror.viewers.clone(),
        })
    }

    pub fn close(&self) {
        self.host.take();
        // WebKit would leave a hung process to notice by itself that it is not needed.
        let (is_hung, is_alone) = (self.is_hung(), self.group.is_one_tab());
        if is_hung && is_alone {
            self.end_process(Ending::Quietly);
        }
        let is_running = !is_hung && matches!(self.channel.main(), Ok(Some(_)));
        let reaper = (is_running && is_alone).then(|| Reaper::beside(&self.view));
        self.questions.withdraw();
        drop(self.owner.take());
        if let Some(reaper) = reaper {
            self.store.finish_before_release(reaper.end_process());
        }
    }

    fn forget(self: &Rc<Self>) {
        self.host.take();
        if self.hub.tabs.borrow_mut().remove(&self.id).is_some() {
            self.end_document(EngineError::Closed);
            if self.requests.routes.borrow().is_some() {
                self.set_routes(&[]);
            }
            self.mirror.viewers.dismiss();
            self.mirror.changed.notify_one();
            self.destroy_placement();
        }
    }
}
