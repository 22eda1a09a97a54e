//! Shows a tab to its viewers. `frames` makes their pictures, and `person` takes their input.

mod frames;
mod person;

use sb_engine::Viewing;
use tokio::sync::watch;

use crate::tab::Tab;

pub fn watch(tab: &Tab) -> Viewing {
    let mut screencast = tab.screencast.lock();
    let (viewing, joined) = tab.viewers.join();
    if let (Ok(tab), Some((id, inputs))) = (tab.strong(), joined) {
        screencast.get_or_insert_with(|| {
            let (screencast, jpegs) = watch::channel(String::new());
            tokio::spawn(frames::make(tab.clone(), jpegs));
            screencast
        });
        tokio::spawn(person::serve(tab, id, inputs));
    }
    viewing
}
