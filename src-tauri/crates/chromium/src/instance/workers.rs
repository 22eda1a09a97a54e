//! The workers that we stay attached to, because `allowedHosts` may apply to them.

use std::collections::HashMap;

use parking_lot::Mutex;

/// By session.
#[derive(Default)]
pub struct Workers(Mutex<HashMap<String, Worker>>);

pub struct Worker {
    /// The requests of a shared worker or a service worker give this as their frame.
    pub target: String,
    pub origin: String,
    /// Only a dedicated worker has one.
    pub creator: Option<Creator>,
}

/// A main document.
#[derive(Clone)]
pub struct Creator {
    pub page: String,
    pub loader: String,
}

impl Workers {
    pub fn add(&self, session: String, worker: Worker) {
        self.0.lock().insert(session, worker);
    }

    pub fn remove(&self, session: &str) {
        self.0.lock().remove(session);
    }

    pub fn origin_of(&self, target: &str) -> Option<String> {
        self.0.lock().values().find(|worker| worker.target == target).map(|worker| worker.origin.clone())
    }

    pub fn creator_of(&self, session: &str) -> Option<Creator> {
        self.0.lock().get(session)?.creator.clone()
    }

    pub fn sessions(&self, has_origin: impl Fn(&str) -> bool) -> Vec<String> {
        self.0.lock().iter().filter(|(_, worker)| has_origin(&worker.origin)).map(|(id, _)| id.clone()).collect()
    }
}
