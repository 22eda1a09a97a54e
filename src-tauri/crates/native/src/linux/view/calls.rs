//! Follows the calls on a tab: they get every frame, and one that finds the view at rest can trust its picture.

use std::{
    cell::Cell,
    rc::Rc,
    time::{Duration, Instant},
};

use webkit2gtk::{WebView, WebViewExt};

use super::pacing::FramePacer;

/// With no call, load or frame for this long, no frame is on its way either.
const AT_REST_AFTER: Duration = Duration::from_millis(500);

/// Ends when it is dropped.
pub struct Call(Rc<Calls>);

impl Drop for Call {
    fn drop(&mut self) {
        let calls = &self.0;
        calls.running.update(|running| running - 1);
        calls.pacer.set_has_caller(calls.running.get() > 0);
        calls.quiet_since.set(Instant::now());
    }
}

pub struct Calls {
    view: WebView,
    pacer: Rc<FramePacer>,
    running: Cell<u32>,
    /// The end of the last call, or the last step of a load.
    quiet_since: Cell<Instant>,
    /// When a call last found the view at rest.
    found_at_rest: Cell<Option<Instant>>,
}

impl Calls {
    pub fn new(view: &WebView, pacer: &Rc<FramePacer>) -> Rc<Self> {
        let calls = Rc::new(Self {
            view: view.clone(),
            pacer: pacer.clone(),
            running: Cell::default(),
            quiet_since: Cell::new(Instant::now()),
            found_at_rest: Cell::default(),
        });
        let loading = calls.clone();
        view.connect_load_changed(move |_, _| {
            loading.quiet_since.set(Instant::now());
            loading.found_at_rest.take();
        });
        calls
    }

    pub fn begin(self: &Rc<Self>) -> Call {
        let still_since = self.pacer.has_latest_frame_since().map(|since| since.max(self.quiet_since.get()));
        let is_idle = self.running.get() == 0 && !self.view.is_loading();
        if is_idle && still_since.is_some_and(|since| since.elapsed() >= AT_REST_AFTER) {
            self.found_at_rest.set(Some(Instant::now()));
        }
        self.running.update(|running| running + 1);
        self.pacer.set_has_caller(true);
        Call(self.clone())
    }

    /// Whether the view was at rest at `moment` or later, and has had no frame since.
    pub fn was_at_rest(&self, moment: Instant) -> bool {
        let times = self.pacer.has_latest_frame_since().zip(self.found_at_rest.get());
        times.is_some_and(|(frame, rest)| frame < rest && moment <= rest)
    }
}
