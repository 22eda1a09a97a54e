//! Downloads that were asked for, and have not begun.

use sb_engine::Result;
use std::cell::RefCell;
use tokio::sync::oneshot;
use webkit2gtk::WebView;

pub type Caller = oneshot::Sender<Result<()>>;

/// The callers of [`Tab::download`] that wait to hear of theirs: the view that will start it, and from what address.
#[derive(Default)]
pub struct Downloads(pub RefCell<Vec<(WebView, Option<String>, Caller)>>);

impl Downloads {
    pub fn take_caller(&self, view: &WebView, url: &str) -> Option<Caller> {
        let mut waiting = self.0.borrow_mut();
        waiting.retain(|(.., caller)| !caller.is_closed());
        let index = waiting
            .iter()
            .position(|(from, wanted, _)| from == view && wanted.as_ref().is_none_or(|wanted| wanted == url))?;
        Some(waiting.remove(index).2)
    }
}
