//! The person points at an element for the agent.

use std::sync::Arc;

use sb_protocol::{Result, tools::shorten};

use crate::{
    Driver,
    frames::Doc,
    recording::journal::Pick,
    script::{Described, op},
};

impl Driver {
    /// Lets the person point at an element, which the agent gets from `picked` with this note. `None` gives up.
    pub async fn pick(&self, note: Option<String>) -> Result<()> {
        if note.is_some() != self.is_picking() {
            self.ask_all(op::Pick { on: note.is_some() }, Vec::clone).await?;
        }
        *self.picking.lock() = note;
        self.host.state_changed();
        Ok(())
    }

    /// Changes the note, if the person is still choosing.
    pub fn set_pick_note(&self, note: String) {
        if let Some(current) = &mut *self.picking.lock() {
            *current = note;
        }
    }

    pub fn has_picks(&self) -> bool {
        !self.journal.lock().picked.is_empty()
    }

    pub fn is_picking(&self) -> bool {
        self.picking.lock().is_some()
    }

    /// Gives the person's note, if they were picking.
    pub(crate) fn stop_picking(&self) -> Option<String> {
        let note = self.picking.lock().take()?;
        self.host.state_changed();
        Some(note)
    }

    pub(crate) fn on_picked(self: &Arc<Self>, choice: Option<(Doc, Described, String)>) {
        let Some(note) = self.stop_picking() else { return };
        let driver = self.clone();
        // The other frames are still waiting for a click.
        self.runtime
            .spawn(async move { driver.ask_all(op::Pick { on: driver.is_picking() }, Vec::clone).await.map(drop) });
        let Some((doc, described, selector)) = choice else { return };
        // The person means this for the agent, so it is kept whoever holds the lease.
        let name = if described.name.is_empty() { described.context.clone() } else { described.name.clone() };
        self.journal.lock().pick(Pick {
            doc,
            described,
            selector: shorten(&selector, 500),
            note: shorten(&note, 1000),
        });
        self.host.picked(&name);
    }
}
