//! The window's pane, and the widgets that hold a tab's view in it or offscreen.

use gtk::{glib, prelude::*};
use sb_protocol::{Size, mirror::Marker, ui::PanePlace};
use std::cell::Cell;

use super::scaled::ScaledView;

/// Until the UI has said how large the pane is.
pub const FIRST_SIZE: Size = Size { width: 520, height: 780 };

pub const LONGEST_SIDE: f64 = 16_384.0;

/// The part of the window that shows a tab.
pub struct Pane {
    pub overlay: gtk::Overlay,
    /// In the widget's pixels.
    pub size: Cell<Size>,
    pub minimised: Cell<bool>,
    /// It is never shown. WebKit takes it for the window of each view that is offscreen.
    pub stand_in: gtk::Window,
}

impl Pane {
    pub fn new(overlay: &gtk::Overlay) -> Self {
        let stand_in = gtk::Window::new(gtk::WindowType::Toplevel);
        // WebKit takes a view for hidden unless its window is on a monitor.
        stand_in.realize();
        Self { overlay: overlay.clone(), stand_in, size: Cell::new(FIRST_SIZE), minimised: Cell::new(false) }
    }

    /// WebKit zooms every page, the UI's too, by the desktop's text scale.
    pub fn text_scale(&self) -> f64 {
        let scale = self.overlay.screen().map_or(1.0, |screen| screen.resolution() / 96.0);
        if scale > 0.0 && (scale - 1.0).abs() > 0.02 { scale } else { 1.0 }
    }

    pub fn to_widget(&self, css: f64) -> i32 {
        (css * self.text_scale()).round().clamp(0.0, LONGEST_SIDE) as i32
    }

    /// Gives the keyboard to the UI's own view, and that view.
    pub fn focus_ui(&self) -> Option<gtk::Widget> {
        let ui = view_in(self.overlay.child()?)?;
        ui.grab_focus();
        Some(ui)
    }

    pub fn size_on_widget(&self, width: f64, height: f64) -> Size {
        let side = |css| self.to_widget(css).max(1).unsigned_abs();
        Size { width: side(width), height: side(height) }
    }
}

fn view_in(widget: gtk::Widget) -> Option<gtk::Widget> {
    if widget.is::<webkit2gtk::WebView>() {
        return Some(widget);
    }
    widget.downcast::<gtk::Container>().ok()?.children().into_iter().find_map(view_in)
}

pub struct Placement {
    pub offscreen: gtk::OffscreenWindow,
    /// It moves between the two windows, and cuts off what the UI covers.
    pub frame: gtk::ScrolledWindow,
    pub canvas: gtk::Layout,
    pub scaled: ScaledView,
    pub place: Cell<Option<PanePlace>>,
    /// How much of the view's top lies above the frame.
    pub cut_top: Cell<i32>,
    pub is_fullscreen: Cell<bool>,
    /// With a number that tells it from earlier ones.
    pub marker: Cell<(u32, Option<Marker>)>,
    pub viewport: Cell<Option<Size>>,
    pub users: Cell<u32>,
    pub hide_timer: Cell<Option<glib::SourceId>>,
    pub awake: Cell<bool>,
    pub wants_keyboard: Cell<bool>,
}

impl Placement {
    pub fn new() -> Self {
        let canvas = gtk::Layout::builder().build();
        let frame = gtk::ScrolledWindow::builder().child(&canvas).can_focus(false).build();
        frame.set_policy(gtk::PolicyType::External, gtk::PolicyType::External);
        frame.set_halign(gtk::Align::Start);
        frame.set_valign(gtk::Align::Start);
        let offscreen = gtk::OffscreenWindow::new();
        // A menu that is open in the app's window would otherwise get this one's keys.
        gtk::WindowGroup::new().add_window(&offscreen);
        offscreen.add(&frame);
        offscreen.show_all();
        Self {
            offscreen,
            frame,
            canvas,
            scaled: ScaledView::default(),
            place: Cell::default(),
            cut_top: Cell::default(),
            is_fullscreen: Cell::default(),
            marker: Cell::default(),
            viewport: Cell::default(),
            users: Cell::default(),
            hide_timer: Cell::default(),
            awake: Cell::default(),
            wants_keyboard: Cell::default(),
        }
    }

    pub fn canvas(&self) -> &gtk::Layout {
        &self.canvas
    }

    pub fn offscreen(&self) -> &gtk::OffscreenWindow {
        &self.offscreen
    }

    pub fn is_offscreen(&self) -> bool {
        self.offscreen.child().is_some()
    }
}
