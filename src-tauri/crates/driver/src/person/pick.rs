//! The person points at an element for the agent.

use std::sync::Arc;

use parking_lot::Mutex;
use sb_protocol::{Result, tools::shorten};
use tokio::runtime::Handle;

use crate::{
    frames::Frames,
    host::DriverHost,
    nodes::Doc,
    recording::{Recorder, journal::Pick},
    script::{Described, op},
};

pub struct Picker {
    frames: Arc<Frames>,
    host: Arc<dyn DriverHost>,
    recorder: Arc<Recorder>,
    /// Messages from the page come on the engine's thread.
    runtime: Handle,
    /// The person's note, while they choose an element.
    note: Mutex<Option<String>>,
}

impl Picker {
    pub(crate) fn new(frames: Arc<Frames>, host: Arc<dyn DriverHost>, recorder: Arc<Recorder>) -> Self {
        Self { frames, host, recorder, runtime: Handle::current(), note: Mutex::default() }
    }

    /// Lets the person point at an element, which the agent gets from `picked`.
    pub async fn start(&self) -> Result<()> {
        if !self.is_picking() {
            self.frames.ask_all(op::Pick { on: true }, Vec::clone).await?;
        }
        *self.note.lock() = Some(String::new());
        self.host.state_changed();
        Ok(())
    }

    /// Holds at once, however long the page takes to hear of it.
    pub async fn cancel(&self) -> Result<()> {
        if self.stop().is_some() {
            self.frames.ask_all(op::Pick { on: false }, Vec::clone).await?;
        }
        Ok(())
    }

    /// Changes the note, if the person is still choosing.
    pub fn set_note(&self, note: String) {
        if let Some(current) = &mut *self.note.lock() {
            *current = note;
        }
    }

    pub fn has_picks(&self) -> bool {
        !self.recorder.journal().picked.is_empty()
    }

    pub fn is_picking(&self) -> bool {
        self.note.lock().is_some()
    }

    /// Gives the person's note, if they were picking.
    pub(crate) fn stop(&self) -> Option<String> {
        let note = self.note.lock().take()?;
        self.host.state_changed();
        Some(note)
    }

    pub(crate) fn on_picked(self: &Arc<Self>, choice: Option<(Doc, Described, String)>) {
        let Some(note) = self.stop() else { return };
        let picker = self.clone();
        // The other frames are still waiting for a click.
        self.runtime.spawn(async move {
            picker.frames.ask_all(op::Pick { on: picker.is_picking() }, Vec::clone).await.map(drop)
        });
        let Some((doc, described, selector)) = choice else { return };
        // The person means this for the agent, so it is kept whoever holds the lease.
        let name = if described.name.is_empty() { described.context.clone() } else { described.name.clone() };
        self.recorder.journal().pick(Pick {
            doc,
            described,
            selector: shorten(&selector, 500),
            note: shorten(&note, 1000),
        });
        self.host.picked(&name, &note);
    }
}
