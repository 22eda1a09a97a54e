//! The widgets that hold a tab's view: in the window's pane, or offscreen in a window that is on no screen.

use std::{cell::Cell, rc::Rc};

use gtk::prelude::*;
use sb_protocol::{Point, Size};
use webkit2gtk::{WebView, WebViewExt};

use super::{
    focus::Focus,
    pane::{Pane, Spot},
    scaled::ScaledView,
};

/// The widgets before they have their view, which wry builds into the canvas.
pub struct EmptyContainer {
    offscreen: gtk::OffscreenWindow,
    frame: gtk::ScrolledWindow,
    canvas: gtk::Layout,
}

impl EmptyContainer {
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
        Self { offscreen, frame, canvas }
    }

    pub fn canvas(&self) -> &gtk::Layout {
        &self.canvas
    }
}

pub struct Container {
    view: WebView,
    pane: Rc<Pane>,
    offscreen: gtk::OffscreenWindow,
    /// It moves between the two windows, and cuts off what the pane has no room for.
    frame: gtk::ScrolledWindow,
    canvas: gtk::Layout,
    scaled: Rc<ScaledView>,
    /// How much of the view lies to the left of the frame, and above it.
    cut: Cell<(i32, i32)>,
}

impl Container {
    pub fn new(empty: EmptyContainer, view: &WebView, pane: &Rc<Pane>, focus: &Rc<Focus>) -> Rc<Self> {
        let EmptyContainer { offscreen, frame, canvas } = empty;
        let scaled = ScaledView::new(view, &offscreen, pane, focus);
        let container =
            Self { view: view.clone(), pane: pane.clone(), offscreen, frame, canvas, scaled, cut: Cell::default() };
        container.move_offscreen();
        container.scaled.connect();
        Rc::new(container)
    }

    pub fn scaled(&self) -> &Rc<ScaledView> {
        &self.scaled
    }

    pub fn offscreen(&self) -> &gtk::OffscreenWindow {
        &self.offscreen
    }

    pub fn is_offscreen(&self) -> bool {
        self.offscreen.child().is_some()
    }

    /// The widget that shows the page in the pane, at such a scale.
    pub fn widget_for(&self, is_scaled: bool) -> &gtk::Widget {
        if is_scaled { self.scaled.widget() } else { self.frame.upcast_ref() }
    }

    pub fn widget_in_pane(&self) -> Option<&gtk::Widget> {
        (self.scaled.is_shown() || !self.is_offscreen()).then(|| self.widget_for(self.scaled.is_shown()))
    }

    /// The widget of the window that takes keys for the page.
    pub fn keyboard_widget(&self) -> &gtk::Widget {
        if self.scaled.is_shown() { self.scaled.widget() } else { self.view.upcast_ref() }
    }

    pub fn widget_pixels_per_css_pixel(&self) -> f64 {
        self.view.zoom_level() * self.pane.text_scale()
    }

    /// Where a point of the viewport is in the widget that is in the pane.
    pub fn point_in_pane(&self, at: Point) -> (f64, f64) {
        let scale = self.widget_pixels_per_css_pixel();
        let (x, y) = (at.x * scale, at.y * scale);
        let (left, top) = self.cut.get();
        if self.scaled.is_shown() { self.scaled.to_area((x, y)) } else { (x - f64::from(left), y - f64::from(top)) }
    }

    /// Says whether the page has only now entered the pane. The widget for the other scale must have left it.
    pub fn move_into_pane(&self, spot: Spot) -> bool {
        let is_scaled = spot.is_scaled();
        let widget = self.widget_for(is_scaled);
        widget.set_margin_start(spot.x);
        widget.set_margin_top(spot.y);
        widget.set_size_request(spot.width, spot.height);
        self.scaled.fit(spot);
        self.cut.set(if is_scaled { (0, 0) } else { spot.cut });
        if !is_scaled && self.is_offscreen() {
            self.offscreen.remove(&self.frame);
        }
        let enters = widget.parent().is_none();
        if enters {
            self.pane.overlay().add_overlay(widget);
            self.scaled.follow_density();
        }
        self.pane.ui_overlays().let_pointer_through(widget);
        enters
    }

    pub fn leave_pane(&self) {
        self.widget_in_pane().inspect(|widget| self.pane.remove(widget));
        self.cut.take();
        if !self.is_offscreen() {
            self.frame.set_margin(0);
            self.move_offscreen();
        }
    }

    /// WebKit loads no audio or video in a view that is in no window, and an offscreen one does not count. So the view
    /// passes through a real one, and WebKit is not told when it leaves.
    fn move_offscreen(&self) {
        let (Self { frame, offscreen, .. }, stand_in) = (self, self.pane.stand_in());
        if self.is_offscreen() {
            offscreen.remove(frame);
        }
        stand_in.add(frame);
        let silence =
            self.view.connect_hierarchy_changed(|view, _| view.stop_signal_emission_by_name("hierarchy-changed"));
        stand_in.remove(frame);
        self.view.disconnect(silence);
        // WebKit asks which monitor the view is on as it arrives, which GDK can tell only from an embedder.
        self.scaled.follow_density();
        offscreen.add(frame);
        self.scaled.follow_density();
    }

    /// How much of a view that is offscreen is drawn.
    pub fn draw_offscreen(&self, size: Size) {
        if self.is_offscreen() {
            self.frame.set_size_request(size.width.cast_signed(), size.height.cast_signed());
        }
    }

    pub fn resize_view(&self, size: Size) {
        let (width, height) = (size.width.cast_signed(), size.height.cast_signed());
        let (left, top) = self.cut.get();
        if (self.canvas.child_x(&self.view), self.canvas.child_y(&self.view)) != (-left, -top) {
            self.canvas.move_(&self.view, -left, -top);
        }
        self.view.set_size_request(width, height);
        if (self.view.allocated_width(), self.view.allocated_height()) != (width, height) {
            self.allocate(width, height);
        }
    }

    /// Lays the view out now, where GTK would wait for its next frame. It wants to be asked for the size first.
    pub fn allocate(&self, width: i32, height: i32) {
        self.view.preferred_size();
        let (left, top) = self.cut.get();
        self.view.size_allocate(&gtk::Allocation::new(-left, -top, width, height));
    }

    /// Call it once the view is destroyed.
    pub fn destroy(&self) {
        self.widget_in_pane().inspect(|widget| self.pane.remove(widget));
        // SAFETY: the tab is forgotten, and nothing uses these widgets again.
        unsafe {
            self.scaled.widget().destroy();
            self.frame.destroy();
            self.offscreen.destroy();
        }
    }
}
