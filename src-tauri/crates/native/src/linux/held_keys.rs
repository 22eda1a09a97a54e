//! The person's keys that wait for the host to say whether the page may have them.

use std::{rc::Rc, time::Duration};

use gtk::{gdk, glib, prelude::*};
use sb_engine::KeyPolicy;

use super::{tab::Tab, timeout::within};

/// For the page to handle the key before. The host has its own answer to a page that hangs.
const CATCH_UP: Duration = Duration::from_secs(1);

impl Tab {
    /// Says whether it took the key.
    pub(super) fn hold_key(self: &Rc<Self>, key: &gdk::EventKey) -> bool {
        let held = &self.held_keys;
        let is_first = held.queue.borrow().is_empty();
        let is_press = key.event_type() == gdk::EventType::KeyPress;
        if is_first && !is_press {
            return held.refused.borrow_mut().remove(&key.hardware_keycode());
        }
        match self.host().filter(|_| is_first).map(|host| host.key_policy()) {
            Some(KeyPolicy::Pass) => {
                held.refused.borrow_mut().remove(&key.hardware_keycode());
                return false;
            }
            Some(KeyPolicy::Drop) => {
                held.refused.borrow_mut().insert(key.hardware_keycode());
                return true;
            }
            Some(KeyPolicy::Ask) | None => {}
        }
        held.queue.borrow_mut().push_back(key.clone());
        if is_first {
            glib::spawn_future_local(self.clone().release_held_keys());
        }
        true
    }

    async fn release_held_keys(self: Rc<Self>) {
        let held = &self.held_keys;
        let next = || held.queue.borrow().front().cloned();
        while let Some(key) = next() {
            let code = key.hardware_keycode();
            let passes = match key.event_type() {
                gdk::EventType::KeyPress => {
                    held.refused.borrow_mut().remove(&code);
                    self.host_lets_key_pass().await
                }
                _ => !held.refused.borrow_mut().remove(&code),
            };
            if passes {
                held.is_releasing.set(true);
                self.view.event(&key);
                held.is_releasing.set(false);
            } else if key.event_type() == gdk::EventType::KeyPress {
                // The keys behind it were meant for the same document, and must not outlast a click in the next.
                let refused = held.queue.take().into_iter().map(|key| key.hardware_keycode());
                return held.refused.borrow_mut().extend(refused);
            }
            held.queue.borrow_mut().pop_front();
        }
    }

    async fn host_lets_key_pass(&self) -> bool {
        // WebKit sends a key only when the one before has been handled, which may have moved the focus.
        within(CATCH_UP, async { self.ping().await.and(self.ping().await) }).await;
        match self.host() {
            Some(host) => host.approve_key().await.is_ok(),
            None => false,
        }
    }
}
