//! The widget that shows an offscreen view in the pane, smaller than it is.

use std::cell::{Cell, RefCell};

use gtk::{
    gdk::{Event, EventMask},
    prelude::*,
};

pub struct ScaledView {
    pub area: gtk::DrawingArea,
    pub scale: Cell<f64>,
    /// How much of the scaled picture's top the UI covers.
    pub cut_top: Cell<f64>,
    pub is_redraw_due: Cell<bool>,
    /// The person's latest press, and its place in `area`.
    pub pressed: RefCell<Option<((f64, f64), Event)>>,
}

impl Default for ScaledView {
    fn default() -> Self {
        let area = gtk::DrawingArea::builder().can_focus(true).visible(true).build();
        area.set_halign(gtk::Align::Start);
        area.set_valign(gtk::Align::Start);
        area.add_events(EventMask::ALL_EVENTS_MASK - EventMask::POINTER_MOTION_HINT_MASK);
        Self {
            area,
            scale: Cell::new(1.0),
            cut_top: Cell::default(),
            is_redraw_due: Cell::default(),
            pressed: RefCell::default(),
        }
    }
}

impl ScaledView {
    pub fn is_shown(&self) -> bool {
        self.area.parent().is_some()
    }

    pub fn to_view(&self, (x, y): (f64, f64)) -> (f64, f64) {
        (x / self.scale.get(), (y + self.cut_top.get()) / self.scale.get())
    }

    pub fn to_area(&self, (x, y): (f64, f64)) -> (f64, f64) {
        (x * self.scale.get(), y * self.scale.get() - self.cut_top.get())
    }
}
