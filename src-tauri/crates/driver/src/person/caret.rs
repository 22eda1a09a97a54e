//! Tells a page's frames how to show their caret, and follows which of them has a focused field.

use std::{sync::Arc, time::Duration};

use futures_util::future::join_all;
use parking_lot::Mutex;
use sb_engine::FrameId;
use tokio::time::timeout;

use crate::{
    Driver,
    script::{Caret, TextFieldKind, op},
};

/// A frame that is busy takes it when it answers again.
const PATIENCE: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct CaretState {
    /// With the number of changes so far.
    wanted: Mutex<(Caret, u32)>,
    doc_with_field: Mutex<Option<u32>>,
}

impl CaretState {
    fn operation(&self) -> op::SetCaret {
        let (caret, serial) = *self.wanted.lock();
        op::SetCaret { caret, serial }
    }
}

impl Driver {
    /// It holds for later documents too.
    pub async fn set_caret(self: &Arc<Self>, caret: Caret) {
        {
            let mut wanted = self.caret.wanted.lock();
            *wanted = (caret, wanted.1 + 1);
        }
        let driver = self.clone();
        let telling = self.runtime.spawn(async move {
            let children = driver.page.child_frames().await.unwrap_or_default();
            let frames: Vec<_> = children.into_iter().chain([FrameId::Main]).collect();
            join_all(frames.iter().map(|frame| driver.ask_for_person(frame, driver.caret.operation()))).await;
        });
        let _ = timeout(PATIENCE, telling).await;
    }

    pub(crate) fn on_field_focused(self: &Arc<Self>, frame: FrameId, doc: u32, field: Option<TextFieldKind>) {
        {
            // Frames in different processes may report out of order.
            let mut holder = self.caret.doc_with_field.lock();
            if field.is_none() && *holder != Some(doc) {
                return;
            }
            *holder = field.map(|_| doc);
        }
        self.host.field_focused(field);
        // A new document begins with the default.
        let operation = self.caret.operation();
        if field.is_some() && operation.caret != Caret::default() {
            let driver = self.clone();
            self.runtime.spawn(async move { driver.ask_for_person(&frame, operation).await });
        }
    }
}
