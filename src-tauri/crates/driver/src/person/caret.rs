//! Tells a page's frames how to show their caret, and follows which of them has a focused field.

use std::{sync::Arc, time::Duration};

use futures_util::future::join_all;
use parking_lot::Mutex;
use sb_engine::FrameId;
use tokio::{runtime::Handle, time::timeout};

use crate::{
    frames::Frames,
    host::DriverHost,
    script::{Caret, TextFieldKind, op},
};

/// A frame that is busy takes it when it answers again.
const PATIENCE: Duration = Duration::from_millis(500);

pub struct Carets {
    frames: Arc<Frames>,
    host: Arc<dyn DriverHost>,
    /// Messages from the page come on the engine's thread.
    runtime: Handle,
    /// With the number of changes so far.
    wanted: Mutex<(Caret, u32)>,
    doc_with_field: Mutex<Option<u32>>,
}

impl Carets {
    pub(crate) fn new(frames: Arc<Frames>, host: Arc<dyn DriverHost>) -> Self {
        Self { frames, host, runtime: Handle::current(), wanted: Mutex::default(), doc_with_field: Mutex::default() }
    }

    fn operation(&self) -> op::SetCaret {
        let (caret, serial) = *self.wanted.lock();
        op::SetCaret { caret, serial }
    }

    /// It holds for later documents too.
    pub async fn set(self: &Arc<Self>, caret: Caret) {
        {
            let mut wanted = self.wanted.lock();
            *wanted = (caret, wanted.1 + 1);
        }
        let carets = self.clone();
        let telling = self.runtime.spawn(async move {
            let frames = carets.frames.all().await.unwrap_or_else(|_| vec![FrameId::Main]);
            join_all(frames.iter().map(|frame| carets.frames.ask_for_person(frame, carets.operation()))).await;
        });
        let _ = timeout(PATIENCE, telling).await;
    }

    pub(crate) fn on_field_focused(self: &Arc<Self>, frame: FrameId, doc: u32, field: Option<TextFieldKind>) {
        {
            // Frames in different processes may report out of order.
            let mut holder = self.doc_with_field.lock();
            if field.is_none() && *holder != Some(doc) {
                return;
            }
            *holder = field.map(|_| doc);
        }
        self.host.field_focused(field);
        // A new document begins with the default.
        let operation = self.operation();
        if field.is_some() && operation.caret != Caret::default() {
            let carets = self.clone();
            self.runtime.spawn(async move { carets.frames.ask_for_person(&frame, operation).await });
        }
    }
}
