//! Shows a tab to its viewers. `frames` makes their pictures, and `person` takes their input.

mod frames;
mod person;

use crate::state::viewers::Viewer;

use sb_engine::{Mirror, Viewing};
use tokio::sync::{mpsc, watch};

use crate::tab::Tab;

impl Mirror for Tab {
    fn watch(&self) -> Viewing {
        let ((input, inputs), (tell, events)) = (mpsc::channel(256), mpsc::channel(64));
        let (show, frames) = watch::channel(None);
        let mut shared = self.viewers.0.lock();
        if let Some(tab) = self.strong().ok().filter(|_| !shared.dismissed) {
            shared.last_id += 1;
            let id = shared.last_id;
            shared.viewers.insert(0, Viewer { id, pane: None, frames: show, events: tell });
            shared.screencast.get_or_insert_with(|| {
                let (screencast, jpegs) = watch::channel(String::new());
                tokio::spawn(frames::make(tab.clone(), jpegs));
                screencast
            });
            tokio::spawn(person::serve(tab, id, inputs));
        }
        Viewing { input, frames, events }
    }
}
