//! The part of the window that shows a tab.

use std::{cell::Cell, rc::Rc};

use gtk::{gdk, glib, prelude::*};
use sb_protocol::{Size, ui::PanePlace};

use super::ui_overlays::UiOverlays;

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
    /// How much of the scaled page lies to the left of it, and above it.
    pub cut: (i32, i32),
    pub scale: f64,
}

impl Spot {
    /// For a page of the pane's size.
    pub fn filling(pane: &Pane, place: &PanePlace) -> Self {
        let Size { width, height } = pane.size_on_widget(place.bounds.width, place.bounds.height);
        let (x, y) = (pane.to_widget(place.bounds.x), pane.to_widget(place.bounds.y));
        Self { x, y, width: width.cast_signed(), height: height.cast_signed(), cut: (0, 0), scale: 1.0 }
    }

    /// For a page with a size of its own, which the UI scales and scrolls.
    pub fn onto(pane: &Pane, PanePlace { bounds, view, .. }: &PanePlace, page: Size) -> Self {
        let (scale, shown) = (view.scale.clamp(0.01, 4.0), view.shown);
        let along = |start: f64, scrolled: f64, room: f64, page: u32| {
            let (room, page) = (pane.to_widget(room), (f64::from(page) * scale).round() as i32);
            let cut = pane.to_widget(scrolled).min(page - room).max(0);
            (pane.to_widget(start) + (room - page).max(0) / 2, room.min(page).max(1), cut)
        };
        let (x, width, cut_left) = along(bounds.x, shown.x, shown.width, page.width);
        let (y, height, cut_top) = along(bounds.y, shown.y, shown.height, page.height);
        Self { x, y, width, height, cut: (cut_left, cut_top), scale }
    }

    pub fn is_scaled(&self) -> bool {
        self.scale != 1.0
    }
}

pub struct Pane {
    overlay: gtk::Overlay,
    /// In the widget's pixels.
    size: Cell<Size>,
    minimised: Cell<bool>,
    stand_in: gtk::Window,
    ui_overlays: Rc<UiOverlays>,
}

impl Pane {
    pub fn new(overlay: &gtk::Overlay) -> Self {
        let stand_in = gtk::Window::new(gtk::WindowType::Toplevel);
        // WebKit takes a view for hidden unless its window is on a monitor.
        stand_in.realize();
        let ui_overlays = UiOverlays::new(overlay);
        Self {
            overlay: overlay.clone(),
            stand_in,
            ui_overlays,
            size: Cell::new(FIRST_SIZE),
            minimised: Cell::new(false),
        }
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

    pub fn ui_overlays(&self) -> &UiOverlays {
        &self.ui_overlays
    }

    /// Says whether that is another size than it had.
    pub fn resize_to(&self, PanePlace { bounds, .. }: &PanePlace) -> bool {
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
