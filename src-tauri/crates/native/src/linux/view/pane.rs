//! The part of the window that shows a tab.

use std::{cell::Cell, rc::Rc};

use gtk::{gdk, glib, prelude::*};
use sb_protocol::{Size, ui::PanePlace};

/// Until the UI has said how large the pane is.
const FIRST_SIZE: Size = Size { width: 520, height: 780 };

const LONGEST_SIDE: f64 = 16_384.0;

/// The part of the pane that shows a page, in the window's pixels.
#[derive(Clone, Copy)]
pub struct Spot {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
    /// How much of the page's top the UI covers.
    pub cut_top: i32,
    pub scale: f64,
}

impl Spot {
    /// A page of another size than the pane is in its middle, and scaled down if it must be.
    pub fn of(pane: &Pane, PanePlace { bounds, covered_top, covered_bottom }: PanePlace, page: Size) -> Self {
        let room = pane.size_on_widget(bounds.width, bounds.height);
        let ratio = |room: u32, page: u32| f64::from(room) / f64::from(page);
        let scale = ratio(room.width, page.width).min(ratio(room.height, page.height)).min(1.0);
        let [width, height] = [page.width, page.height].map(|side| (f64::from(side) * scale).round() as i32);
        let (left, top) = ((room.width.cast_signed() - width) / 2, (room.height.cast_signed() - height) / 2);
        let seen_top = top.max(pane.to_widget(covered_top));
        let seen_bottom = (top + height).min(room.height.cast_signed() - pane.to_widget(covered_bottom));
        let (x, y) = (pane.to_widget(bounds.x) + left, pane.to_widget(bounds.y) + seen_top);
        Self { x, y, width, height: (seen_bottom - seen_top).max(1), cut_top: seen_top - top, scale }
    }
}

pub struct Pane {
    overlay: gtk::Overlay,
    /// In the widget's pixels.
    size: Cell<Size>,
    minimised: Cell<bool>,
    stand_in: gtk::Window,
}

impl Pane {
    pub fn new(overlay: &gtk::Overlay) -> Self {
        let stand_in = gtk::Window::new(gtk::WindowType::Toplevel);
        // WebKit takes a view for hidden unless its window is on a monitor.
        stand_in.realize();
        Self { overlay: overlay.clone(), stand_in, size: Cell::new(FIRST_SIZE), minimised: Cell::new(false) }
    }

    /// `on_change` is called when the window is shown, hidden or minimised.
    pub fn follow_window(self: &Rc<Self>, on_change: impl Fn() + Clone + 'static) {
        let (on_map, on_unmap) = (on_change.clone(), on_change.clone());
        self.overlay.connect_map(move |_| on_map());
        self.overlay.connect_unmap(move |_| on_unmap());
        let (Some(window), pane) = (self.window(), self.clone()) else { return };
        window.connect_window_state_event(move |_, event| {
            pane.minimised.set(event.new_window_state().contains(gdk::WindowState::ICONIFIED));
            on_change();
            glib::Propagation::Proceed
        });
    }

    pub fn overlay(&self) -> &gtk::Overlay {
        &self.overlay
    }

    pub fn window(&self) -> Option<gtk::Window> {
        self.overlay.toplevel().and_downcast()
    }

    /// It is never shown. WebKit takes it for the window of each view that is offscreen.
    pub fn stand_in(&self) -> &gtk::Window {
        &self.stand_in
    }

    pub fn is_visible(&self) -> bool {
        self.overlay.is_mapped() && !self.minimised.get()
    }

    pub fn size(&self) -> Size {
        self.size.get()
    }

    /// Says whether that is another size than it had.
    pub fn resize_to(&self, PanePlace { bounds, .. }: PanePlace) -> bool {
        let size = self.size_on_widget(bounds.width, bounds.height);
        self.size.replace(size) != size
    }

    /// WebKit zooms every page, the UI's too, by the desktop's text scale.
    pub fn text_scale(&self) -> f64 {
        let scale = self.overlay.screen().map_or(1.0, |screen| screen.resolution() / 96.0);
        if scale > 0.0 && (scale - 1.0).abs() > 0.02 { scale } else { 1.0 }
    }

    fn to_widget(&self, css: f64) -> i32 {
        (css * self.text_scale()).round().clamp(0.0, LONGEST_SIDE) as i32
    }

    pub fn size_on_widget(&self, width: f64, height: f64) -> Size {
        let side = |css| self.to_widget(css).max(1).unsigned_abs();
        Size { width: side(width), height: side(height) }
    }

    /// Gives the keyboard to the UI's own view, and that view.
    pub fn focus_ui(&self) -> Option<gtk::Widget> {
        let ui = view_in(self.overlay.child()?)?;
        ui.grab_focus();
        Some(ui)
    }

    /// The keyboard goes to the UI, for its shortcuts, but to none of its controls.
    pub fn remove(&self, widget: &gtk::Widget) {
        self.overlay.remove(widget);
        if self.window().is_some_and(|window| window.focused_widget().is_none()) {
            self.focus_ui();
        }
    }
}

fn view_in(widget: gtk::Widget) -> Option<gtk::Widget> {
    if widget.is::<webkit2gtk::WebView>() {
        return Some(widget);
    }
    widget.downcast::<gtk::Container>().ok()?.children().into_iter().find_map(view_in)
}
