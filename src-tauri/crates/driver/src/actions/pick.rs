//! The person points at an element, and `picked` gives it to the agent.

use std::sync::Arc;

use sb_protocol::{
    Result,
    tools::{quote, shorten},
    values::page::{Detail, Picked},
};

use super::{Done, Job};
use crate::{
    Driver,
    frames::Doc,
    script::{Described, op},
    words::{self, count},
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

pub struct Pick {
    doc: Doc,
    described: Described,
    selector: String,
    note: String,
}

impl Job<'_> {
    pub(super) fn picked(self) -> Done {
        // Each gets its ref now, so that a snapshot in between does not make it stale.
        let with_ref = |Pick { doc, described, selector, note }: &Pick| Picked {
            element: self.element(doc, described),
            selector: selector.clone(),
            note: note.clone(),
        };
        let picked: Vec<_> = self.journal.lock().picked.iter().map(with_ref).collect();
        let mut text = format!("# the person pointed at {}", count(picked.len(), "element"));
        for Picked { element, selector, note } in &picked {
            text += &format!("\n- {} selector={} note={}", words::element(element), quote(selector), quote(note));
        }
        Done::new(Detail::Picked { picked }, text)
    }
}
