//! The lock around the state, and the signal that it has changed.

use std::ops::Deref;

use parking_lot::{Mutex, MutexGuard};
use tokio::sync::watch;

use super::parts::State;

/// A guard is never held across an `await`, nor while a driver or an engine is asked for more than a stored value: those
/// call back.
pub struct SharedState {
    state: Mutex<State>,
    changed: watch::Sender<()>,
}

impl SharedState {
    pub fn new(state: State) -> Self {
        Self { state: Mutex::new(state), changed: watch::Sender::new(()) }
    }

    pub fn read(&self) -> impl Deref<Target = State> {
        self.state.lock()
    }

    /// Whoever watches it looks again once the guard is dropped.
    pub fn edit(&self) -> MutexGuard<'_, State> {
        let state = self.state.lock();
        self.announce();
        state
    }

    /// For changes that no viewer shows and nobody waits for.
    pub fn edit_quietly(&self) -> MutexGuard<'_, State> {
        self.state.lock()
    }

    /// Makes the watchers look again.
    pub fn announce(&self) {
        self.changed.send_replace(());
    }

    pub fn changes(&self) -> watch::Receiver<()> {
        self.changed.subscribe()
    }

    /// Waits until `probe` finds something in the state.
    pub async fn until<T>(&self, probe: impl Fn(&mut State) -> Option<T>) -> T {
        let mut changes = self.changes();
        loop {
            if let Some(found) = probe(&mut self.edit_quietly()) {
                return found;
            }
            // The sender lives as long as `self`.
            let _ = changes.changed().await;
        }
    }
}
