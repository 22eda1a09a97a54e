//! Which tab each of a Chromium's sessions belongs to.

use std::{collections::HashMap, sync::Arc};

use parking_lot::Mutex;

use crate::cdp::Session;

/// By session: a tab's own, and those of its out-of-process frames.
pub struct Registry<Tab>(Mutex<HashMap<String, Arc<Tab>>>);

impl<Tab> Default for Registry<Tab> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<Tab> Registry<Tab> {
    pub fn add(&self, session: &Session, tab: Arc<Tab>) {
        self.0.lock().extend(session.id.clone().map(|id| (id, tab)));
    }

    pub fn remove(&self, session: &Session) -> Option<Arc<Tab>> {
        self.0.lock().remove(session.id.as_ref()?)
    }

    pub fn clear(&self) {
        self.0.lock().clear();
    }

    pub fn of_session(&self, session: &Session) -> Option<Arc<Tab>> {
        self.0.lock().get(session.id.as_ref()?).cloned()
    }

    pub fn find(&self, is_it: impl Fn(&Tab) -> bool) -> Option<Arc<Tab>> {
        self.0.lock().values().find(|tab| is_it(tab)).cloned()
    }

    /// Each once.
    pub fn all(&self) -> Vec<Arc<Tab>> {
        let mut all: Vec<_> = self.0.lock().values().cloned().collect();
        all.sort_by_key(Arc::as_ptr);
        all.dedup_by(|one, other| Arc::ptr_eq(one, other));
        all
    }
}
