//! The person's keys that wait for the host to say whether the page may have them.

use std::{
    cell::{Cell, RefCell},
    collections::{HashSet, VecDeque},
    rc::Rc,
    time::Duration,
};

use gtk::{gdk, glib, prelude::*};
use sb_engine::KeyPolicy;
use webkit2gtk::WebView;

use crate::linux::{frames::Frames, host_link::HostLink, toolkit::within};

/// For the page to handle the key before. The host has its own answer to a page that hangs.
const CATCH_UP: Duration = Duration::from_secs(1);

pub struct HeldKeys {
    view: WebView,
    host: Rc<HostLink>,
    frames: Rc<Frames>,
    /// The first is being asked about.
    queue: RefCell<VecDeque<gdk::EventKey>>,
    /// The codes of those whose press was refused. Their release would tell as much.
    refused: RefCell<HashSet<u16>>,
    is_releasing: Cell<bool>,
}

impl HeldKeys {
    pub fn new(view: &WebView, host: &Rc<HostLink>, frames: &Rc<Frames>) -> Rc<Self> {
        Rc::new(Self {
            view: view.clone(),
            host: host.clone(),
            frames: frames.clone(),
            queue: RefCell::default(),
            refused: RefCell::default(),
            is_releasing: Cell::default(),
        })
    }

    /// Says whether it took the key.
    pub fn hold(self: &Rc<Self>, key: &gdk::EventKey) -> bool {
        if self.is_releasing.get() {
            return false;
        }
        let is_first = self.queue.borrow().is_empty();
        let is_press = key.event_type() == gdk::EventType::KeyPress;
        if is_first && !is_press {
            return self.refused.borrow_mut().remove(&key.hardware_keycode());
        }
        match self.host.get().filter(|_| is_first).map(|host| host.key_policy()) {
            Some(KeyPolicy::Pass) => {
                self.refused.borrow_mut().remove(&key.hardware_keycode());
                return false;
            }
            Some(KeyPolicy::Drop) => {
                self.refused.borrow_mut().insert(key.hardware_keycode());
                return true;
            }
            Some(KeyPolicy::Ask) | None => {}
        }
        self.queue.borrow_mut().push_back(key.clone());
        if is_first {
            glib::spawn_future_local(self.clone().release());
        }
        true
    }

    async fn release(self: Rc<Self>) {
        let next = || self.queue.borrow().front().cloned();
        while let Some(key) = next() {
            let code = key.hardware_keycode();
            let passes = match key.event_type() {
                gdk::EventType::KeyPress => {
                    self.refused.borrow_mut().remove(&code);
                    self.host_lets_key_pass().await
                }
                _ => !self.refused.borrow_mut().remove(&code),
            };
            if passes {
                self.is_releasing.set(true);
                self.view.event(&key);
                self.is_releasing.set(false);
            } else if key.event_type() == gdk::EventType::KeyPress {
                // The keys behind it were meant for the same document, and must not outlast a click in the next.
                let refused = self.queue.take().into_iter().map(|key| key.hardware_keycode());
                return self.refused.borrow_mut().extend(refused);
            }
            self.queue.borrow_mut().pop_front();
        }
    }

    async fn host_lets_key_pass(&self) -> bool {
        // WebKit sends a key only when the one before has been handled, which may have moved the focus.
        within(CATCH_UP, async { self.frames.ping().await.and(self.frames.ping().await) }).await;
        match self.host.get() {
            Some(host) => host.approve_key().await.is_ok(),
            None => false,
        }
    }
}
