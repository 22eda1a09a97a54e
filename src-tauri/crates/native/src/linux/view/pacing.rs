//! Sees WebKit's frames arrive at a view, and holds them back as [`FramePace`] says.
//!
//! A frame arrives as a request to draw the view, and WebKit begins another only when the view has been drawn. So putting
//! off that request slows the page's frames, while the page stays visible and its timers run on time.

use std::{
    cell::{Cell, RefCell},
    collections::HashMap,
    rc::{Rc, Weak},
    sync::Arc,
    time::Instant,
};

use gtk::{
    cairo, gdk,
    glib::{self, Propagation},
    prelude::*,
};
use sb_engine::{Audience, FramePace, Viewers};
use webkit2gtk::WebView;

use super::focus::Focus;

thread_local! {
    /// By their view's window, since GDK gives its handler nothing else.
    static PACERS: RefCell<HashMap<*mut gdk::ffi::GdkWindow, Weak<FramePacer>>> = RefCell::default();
}

extern "C" fn on_invalidate(window: *mut gdk::ffi::GdkWindow, region: *mut cairo::ffi::cairo_region_t) {
    let pacer = PACERS.with_borrow(|pacers| pacers.get(&window)?.upgrade());
    if pacer.is_some_and(|pacer| pacer.holds_back_frame()) {
        // SAFETY: GDK lends us the region to change, and cairo lets a region be subtracted from itself.
        unsafe { cairo::ffi::cairo_region_subtract(region, region) };
    }
}

pub struct FramePacer {
    view: WebView,
    focus: Rc<Focus>,
    viewers: Arc<Viewers>,
    pace: Cell<FramePace>,
    /// Who looks at the page, whoever used it last.
    seen_by: Cell<Audience>,
    has_caller: Cell<bool>,
    /// When the latest frame arrived.
    arrived: Cell<Instant>,
    /// The view has not been drawn since.
    is_frame_waiting: Cell<bool>,
    /// It is there while frames are held back.
    release_timer: RefCell<Option<glib::SourceId>>,
}

impl FramePacer {
    pub fn new(view: &WebView, focus: &Rc<Focus>, viewers: &Arc<Viewers>) -> Rc<Self> {
        let pacer = Rc::new(Self {
            view: view.clone(),
            focus: focus.clone(),
            viewers: viewers.clone(),
            pace: Cell::default(),
            seen_by: Cell::default(),
            has_caller: Cell::default(),
            arrived: Cell::new(Instant::now()),
            is_frame_waiting: Cell::default(),
            release_timer: RefCell::default(),
        });
        pacer.watch_window();
        // The view gets another GDK window whenever it moves.
        let (realized, drawn) = (pacer.clone(), pacer.clone());
        view.connect_realize(move |_| realized.watch_window());
        view.connect_unrealize(|view| {
            view.window().map(|window| PACERS.with_borrow_mut(|pacers| pacers.remove(&window.as_ptr())));
        });
        view.connect_draw(move |_, _| {
            drawn.frame_taken();
            Propagation::Proceed
        });
        pacer
    }

    pub fn set_seen_by(&self, audience: Audience) {
        if self.seen_by.replace(audience) != audience {
            self.release();
        }
    }

    pub fn set_has_caller(&self, has_caller: bool) {
        self.has_caller.set(has_caller);
        self.release();
    }

    /// Since when the view has had the latest frame that WebKit sent.
    pub fn has_latest_frame_since(&self) -> Option<Instant> {
        (self.view.is_mapped() && !self.is_frame_waiting.get()).then(|| self.arrived.get())
    }

    fn watch_window(self: &Rc<Self>) {
        let Some(window) = self.view.window() else { return };
        PACERS.with_borrow_mut(|pacers| pacers.insert(window.as_ptr(), Rc::downgrade(self)));
        // SAFETY: the window is alive, and the handler has the signature that GDK calls.
        unsafe { gdk::ffi::gdk_window_set_invalidate_handler(window.as_ptr(), Some(on_invalidate)) };
    }

    fn audience(&self) -> Audience {
        match self.seen_by.get() {
            _ if self.has_caller.get() => Audience::User,
            // A viewer's input goes the way of the agent's, so the focus does not know it as the person's.
            Audience::Onlooker if !self.focus.by_agent() || self.viewers.has_person_acted() => Audience::User,
            other => other,
        }
    }

    fn holds_back_frame(&self) -> bool {
        self.arrived.set(Instant::now());
        self.is_frame_waiting.set(true);
        self.release_timer.borrow().is_some()
    }

    fn frame_taken(self: &Rc<Self>) {
        if !self.is_frame_waiting.take() || self.release_timer.borrow().is_some() {
            return;
        }
        let mut pace = self.pace.get();
        let pause = pace.pause_after_frame(Instant::now(), self.audience());
        self.pace.set(pace);
        let pacer = self.clone();
        let release = move || {
            pacer.release_timer.take();
            pacer.draw_waiting_frame();
        };
        self.release_timer.replace(pause.map(|pause| glib::timeout_add_local_once(pause, release)));
    }

    fn release(&self) {
        self.pace.take();
        if let Some(timer) = self.release_timer.take() {
            timer.remove();
            self.draw_waiting_frame();
        }
    }

    fn draw_waiting_frame(&self) {
        if self.is_frame_waiting.get() {
            self.view.queue_draw();
        }
    }
}
