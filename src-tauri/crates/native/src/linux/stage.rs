//! Where a tab's view is, and how large: in the window's pane, or backstage in a window that is on no screen.
//!
//! WebKit slows a hidden view to one frame a second, but runs one backstage at full speed. A tab that stays backstage
//! and unused is hidden, so that it costs as little as a background tab in any browser.

use std::{cell::Cell, rc::Rc, time::Duration};

use gtk::{gdk, glib, prelude::*};
use sb_engine::Result;
use sb_protocol::{Rect, Size};
use webkit2gtk::WebViewExt;

use super::{Hub, tab::Tab};

const DOZE_AFTER: Duration = Duration::from_secs(30);
/// Until the UI has said how large the pane is.
const FIRST_SIZE: Size = Size { width: 520, height: 780 };
const LONGEST_SIDE: f64 = 16_384.0;
const CARET_BLINK_MS: i32 = 1_000_000_000;

/// The part of the window that shows a tab.
pub struct Pane {
    overlay: gtk::Overlay,
    /// In the widget's pixels.
    size: Cell<Size>,
    minimised: Cell<bool>,
}

impl Pane {
    pub fn new(overlay: &gtk::Overlay) -> Self {
        // Every tab in use believes that it has the focus, and WebKit never stops repainting a blinking caret. With
        // blinking turned off it draws sixty frames a second, so the caret blinks too slowly to see.
        if let Some(settings) = gtk::Settings::default() {
            settings.set_gtk_cursor_blink(true);
            settings.set_gtk_cursor_blink_time(CARET_BLINK_MS);
        }
        Self { overlay: overlay.clone(), size: Cell::new(FIRST_SIZE), minimised: Cell::new(false) }
    }

    /// WebKit zooms every page, the UI's too, by the desktop's text scale.
    fn text_scale(&self) -> f64 {
        let scale = self.overlay.screen().map_or(1.0, |screen| screen.resolution() / 96.0);
        if scale > 0.0 && (scale - 1.0).abs() > 0.02 { scale } else { 1.0 }
    }

    fn to_widget(&self, css: f64) -> i32 {
        (css * self.text_scale()).round().clamp(0.0, LONGEST_SIDE) as i32
    }

    fn size_on_widget(&self, width: f64, height: f64) -> Size {
        let side = |css| self.to_widget(css).max(1).unsigned_abs();
        Size { width: side(width), height: side(height) }
    }
}

pub struct Seat {
    backstage: gtk::OffscreenWindow,
    /// It moves between the two windows, and scrolls a fixed viewport that is larger than the pane.
    frame: gtk::ScrolledWindow,
    canvas: gtk::Layout,
    bounds: Cell<Option<Rect>>,
    viewport: Cell<Option<Size>>,
    users: Cell<u32>,
    doze: Cell<Option<glib::SourceId>>,
    awake: Cell<bool>,
    wants_keyboard: Cell<bool>,
}

impl Seat {
    pub fn new() -> Self {
        let canvas = gtk::Layout::builder().build();
        let frame = gtk::ScrolledWindow::builder().child(&canvas).can_focus(false).build();
        frame.set_halign(gtk::Align::Start);
        frame.set_valign(gtk::Align::Start);
        let backstage = gtk::OffscreenWindow::new();
        // A menu that is open in the app's window would otherwise get this one's keys.
        gtk::WindowGroup::new().add_window(&backstage);
        backstage.add(&frame);
        backstage.show_all();
        Self {
            backstage,
            frame,
            canvas,
            bounds: Cell::default(),
            viewport: Cell::default(),
            users: Cell::default(),
            doze: Cell::default(),
            awake: Cell::default(),
            wants_keyboard: Cell::default(),
        }
    }

    pub fn canvas(&self) -> &gtk::Layout {
        &self.canvas
    }

    pub fn backstage(&self) -> &gtk::OffscreenWindow {
        &self.backstage
    }

    fn is_backstage(&self) -> bool {
        self.backstage.child().is_some()
    }
}

/// The tab runs at full speed until a while after this is dropped.
pub struct Awake(Rc<Tab>);

impl Drop for Awake {
    fn drop(&mut self) {
        let seat = &self.0.seat;
        seat.users.update(|users| users - 1);
        if seat.users.get() == 0 {
            let tab = Rc::downgrade(&self.0);
            seat.doze.set(Some(glib::timeout_add_local_once(DOZE_AFTER, move || {
                if let Some(tab) = tab.upgrade() {
                    tab.seat.doze.take();
                    tab.seat.awake.set(false);
                    tab.arrange();
                }
            })));
        }
    }
}

impl Hub {
    /// A window that is hidden or minimised sends its tab backstage.
    pub(super) fn follow_window(self: &Rc<Self>) {
        let hub = self.clone();
        self.pane.overlay.connect_map(move |_| hub.arrange_soon());
        let hub = self.clone();
        self.pane.overlay.connect_unmap(move |_| hub.arrange_soon());
        let Some(window) = self.pane.overlay.toplevel() else { return };
        self.guard_keyboard(&window);
        let hub = self.clone();
        window.connect_window_state_event(move |_, event| {
            hub.pane.minimised.set(event.new_window_state().contains(gdk::WindowState::ICONIFIED));
            hub.arrange_soon();
            glib::Propagation::Proceed
        });
    }

    fn arrange_soon(&self) {
        self.remote.post(|hub| hub.all_tabs().iter().for_each(|tab| tab.arrange()));
    }
}

impl Tab {
    pub fn keep_awake(self: &Rc<Self>) -> Awake {
        self.seat.users.update(|users| users + 1);
        if let Some(timer) = self.seat.doze.take() {
            timer.remove();
        }
        if !self.seat.awake.replace(true) {
            self.arrange();
            if self.seat.is_backstage() {
                self.feign_focus();
            }
        }
        Awake(self.clone())
    }

    pub fn place(&self, bounds: Option<Rect>) {
        let pane = &self.hub.pane;
        let bounds = bounds.filter(|bounds| bounds.width >= 1.0 && bounds.height >= 1.0);
        self.seat.bounds.set(bounds);
        match bounds.map(|bounds| pane.size_on_widget(bounds.width, bounds.height)) {
            Some(size) if pane.size.replace(size) != size => self.hub.all_tabs().iter().for_each(|tab| tab.arrange()),
            Some(_) => self.arrange(),
            None => {
                self.seat.wants_keyboard.set(false);
                self.arrange();
            }
        }
    }

    pub fn take_keyboard(&self) {
        self.seat.wants_keyboard.set(true);
        self.arrange();
    }

    pub async fn set_viewport(&self, size: Option<Size>) -> Result<()> {
        self.seat.viewport.set(size);
        self.arrange();
        self.laid_out().await
    }

    pub async fn set_zoom(&self, factor: f64) -> Result<()> {
        self.view.set_zoom_level(factor);
        self.change_facts(|facts| facts.zoom = factor);
        self.laid_out().await
    }

    /// The page has had its `resize` event, if there is a page.
    async fn laid_out(&self) -> Result<()> {
        if let Ok(Some(_)) = self.channel.main() {
            self.next_frame().await.ok();
        }
        Ok(())
    }

    pub fn widget_pixels_per_css_pixel(&self) -> f64 {
        self.view.zoom_level() * self.hub.pane.text_scale()
    }

    fn arrange(&self) {
        let (seat, pane) = (&self.seat, &self.hub.pane);
        if self.view.parent().is_none() {
            return;
        }
        let shown = seat.bounds.get().filter(|_| pane.overlay.is_mapped() && !pane.minimised.get());
        match shown {
            Some(bounds) => self.come_forward(bounds),
            None if !seat.is_backstage() => self.go_backstage(),
            None => {}
        }
        let running = shown.is_some() || seat.awake.get();
        self.view.set_visible(running);
        if running {
            self.resize();
        }
        if shown.is_some() && seat.wants_keyboard.take() {
            self.view.set_can_focus(true);
            self.view.grab_focus();
        }
    }

    fn come_forward(&self, bounds: Rect) {
        let (seat, pane) = (&self.seat, &self.hub.pane);
        seat.frame.set_margin_start(pane.to_widget(bounds.x));
        seat.frame.set_margin_top(pane.to_widget(bounds.y));
        seat.frame.set_size_request(pane.to_widget(bounds.width), pane.to_widget(bounds.height));
        if seat.is_backstage() {
            seat.backstage.remove(&seat.frame);
            pane.overlay.add_overlay(&seat.frame);
            self.keep_focus_after_move();
        }
    }

    fn go_backstage(&self) {
        let seat = &self.seat;
        let had_keyboard = self.view.is_focus();
        self.leave_window();
        // Only the window is hidden: the keyboard comes back with it.
        seat.wants_keyboard.set(had_keyboard && seat.bounds.get().is_some());
        seat.frame.set_margin(0);
        // Nothing of the page is drawn there.
        seat.frame.set_size_request(1, 1);
        seat.backstage.add(&seat.frame);
        self.keep_focus_after_move();
    }

    /// Losing the focus would close a menu that the agent has just opened.
    fn keep_focus_after_move(&self) {
        if self.seat.awake.get() && self.hands.by_agent() {
            self.feign_focus();
        }
    }

    /// The keyboard goes to the UI, or it would be nowhere.
    fn leave_window(&self) {
        let overlay = &self.hub.pane.overlay;
        overlay.remove(&self.seat.frame);
        let window = overlay.toplevel().and_downcast::<gtk::Window>();
        if window.is_some_and(|window| window.focused_widget().is_none()) {
            overlay.child().map(|ui| ui.child_focus(gtk::DirectionType::TabForward));
        }
    }

    fn resize(&self) {
        let pane = &self.hub.pane;
        let fixed = self.seat.viewport.get().map(|size| pane.size_on_widget(size.width.into(), size.height.into()));
        let size = fixed.unwrap_or(pane.size.get());
        let (width, height) = (size.width.cast_signed(), size.height.cast_signed());
        let scrolling = if fixed.is_some() { gtk::PolicyType::Automatic } else { gtk::PolicyType::External };
        self.seat.frame.set_policy(scrolling, scrolling);
        self.seat.canvas.set_size(size.width, size.height);
        self.view.set_size_request(width, height);
        if (self.view.allocated_width(), self.view.allocated_height()) != (width, height) {
            self.allocate(width, height);
        }
        let css = |side: u32| (f64::from(side) / pane.text_scale()).round() as u32;
        self.change_facts(|facts| facts.size = Size { width: css(size.width), height: css(size.height) });
    }

    /// Lays the view out now, where GTK would wait for its next frame. It wants to be asked for the size first.
    pub fn allocate(&self, width: i32, height: i32) {
        self.view.preferred_size();
        self.view.size_allocate(&gtk::Allocation::new(0, 0, width, height));
    }

    /// Called while the view is being destroyed, so its surroundings go a moment later.
    pub fn leave_seat(self: &Rc<Self>) {
        let tab = self.clone();
        glib::spawn_future_local(async move {
            if !tab.seat.is_backstage() {
                tab.leave_window();
            }
            // SAFETY: the tab is forgotten, and nothing uses these widgets again.
            unsafe {
                tab.seat.frame.destroy();
                tab.seat.backstage.destroy();
            }
        });
    }
}
