//! The person's key presses in a tab.

use std::{
    cell::{Cell, RefCell},
    collections::{HashSet, VecDeque},
};

use gtk::gdk;

/// The person's latest key presses in a tab, by time and key code.
#[derive(Default)]
pub struct LatestKeys(RefCell<VecDeque<(u32, u16)>>);

impl LatestKeys {
    const KEPT: usize = 32;

    pub fn note(&self, key: &gdk::EventKey) {
        let mut keys = self.0.borrow_mut();
        keys.push_front((key.time(), key.hardware_keycode()));
        keys.truncate(Self::KEPT);
    }

    pub fn has(&self, key: &gdk::EventKey) -> bool {
        self.0.borrow().contains(&(key.time(), key.hardware_keycode()))
    }
}

#[derive(Default)]
pub struct HeldKeys {
    /// The first is being asked about.
    pub queue: RefCell<VecDeque<gdk::EventKey>>,
    /// The codes of those whose press was refused. Their release would tell as much.
    pub refused: RefCell<HashSet<u16>>,
    pub is_releasing: Cell<bool>,
}

impl HeldKeys {
    pub fn is_releasing(&self) -> bool {
        self.is_releasing.get()
    }
}
