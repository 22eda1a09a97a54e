//! Shows a page smaller or larger than it is. It stays offscreen at its own size, so its layout and its screenshots do not
//! change. GDK takes the pointer to it once the pane's widget is its embedder, and we pass on the keys.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
    time::Duration,
};

use gtk::{
    cairo,
    gdk::{self, EventMask},
    glib::{self, Propagation, translate::ToGlibPtr},
    prelude::*,
};
use webkit2gtk::WebView;

use super::{
    focus::Focus,
    pane::{Pane, Spot},
};
use crate::linux::toolkit::gdk_events::deliver;

/// Scaling takes our thread some milliseconds each time.
const BETWEEN_REDRAWS: Duration = Duration::from_millis(30);

/// Answers a signal of GDK's that has a point, and then two pointers for the converted one.
fn convert_point(arguments: &[glib::Value], convert: impl FnOnce((f64, f64)) -> (f64, f64)) -> Option<()> {
    let [_, x, y, x_out, y_out] = arguments else { return None };
    let (x, y) = convert((x.get().ok()?, y.get().ok()?));
    for (out, value) in [(x_out, x), (y_out, y)] {
        let out = out.get::<glib::Pointer>().ok().filter(|out| !out.is_null())?;
        // SAFETY: `to-embedder` and `from-embedder` pass pointers to doubles that live through the emission.
        unsafe { out.cast::<f64>().write(value) };
    }
    Some(())
}

pub struct ScaledView {
    view: WebView,
    offscreen: gtk::OffscreenWindow,
    pane: Rc<Pane>,
    focus: Rc<Focus>,
    area: gtk::DrawingArea,
    scale: Cell<f64>,
    /// How much of the scaled picture lies to the left of `area`, and above it.
    cut: Cell<(f64, f64)>,
    is_redraw_due: Cell<bool>,
    /// The person's latest press, and its place in `area`.
    pressed: RefCell<Option<((f64, f64), gdk::Event)>>,
}

impl ScaledView {
    pub fn new(view: &WebView, offscreen: &gtk::OffscreenWindow, pane: &Rc<Pane>, focus: &Rc<Focus>) -> Rc<Self> {
        let area = gtk::DrawingArea::builder().can_focus(true).visible(true).build();
        area.set_halign(gtk::Align::Start);
        area.set_valign(gtk::Align::Start);
        area.add_events(EventMask::ALL_EVENTS_MASK - EventMask::POINTER_MOTION_HINT_MASK);
        Rc::new(Self {
            view: view.clone(),
            offscreen: offscreen.clone(),
            pane: pane.clone(),
            focus: focus.clone(),
            area,
            scale: Cell::new(1.0),
            cut: Cell::default(),
            is_redraw_due: Cell::default(),
            pressed: RefCell::default(),
        })
    }

    pub fn connect(self: &Rc<Self>) {
        let (area, offscreen) = (&self.area, &self.offscreen);
        let weak = || Rc::downgrade(self);
        let scaled = weak();
        area.connect_draw(move |_, canvas| {
            scaled.upgrade().and_then(|scaled| scaled.draw(canvas));
            Propagation::Proceed
        });
        let scaled = weak();
        offscreen.connect_damage_event(move |_, _| {
            scaled.upgrade().inspect(Self::redraw_soon);
            false
        });
        let scaled = weak();
        area.connect_realize(move |_| _ = scaled.upgrade().and_then(|scaled| scaled.embed()));
        let scaled = weak();
        area.connect_unrealize(move |_| _ = scaled.upgrade().inspect(|scaled| scaled.follow_density()));
        let scaled = weak();
        area.connect_event(move |_, event| scaled.upgrade().map_or(Propagation::Proceed, |it| it.pass_on(event)));

        let scaled = weak();
        self.view.connect_query_tooltip(move |view, _, _, _, _| {
            if scaled.upgrade().is_some_and(|scaled| scaled.offscreen.child().is_some()) {
                view.stop_signal_emission_by_name("query-tooltip");
            }
            false
        });

        let Some(window) = offscreen.window() else { return };
        let scaled = weak();
        window.connect_local("create-surface", false, move |size| {
            Some(scaled.upgrade().and_then(|scaled| scaled.offscreen_surface(size)).to_value())
        });
        self.follow_density();
        type Conversion = fn(&ScaledView, (f64, f64)) -> (f64, f64);
        let conversions: [(_, Conversion); 2] = [("to-embedder", Self::to_area), ("from-embedder", Self::to_view)];
        for (signal, conversion) in conversions {
            let scaled = weak();
            window.connect_local(signal, false, move |arguments| {
                let scaled = scaled.upgrade()?;
                convert_point(arguments, |point| conversion(&scaled, point));
                None
            });
        }
    }

    pub fn widget(&self) -> &gtk::Widget {
        self.area.upcast_ref()
    }

    pub fn fit(&self, spot: Spot) {
        let cut = (spot.cut.0.into(), spot.cut.1.into());
        if (self.scale.replace(spot.scale), self.cut.replace(cut)) != (spot.scale, cut) {
            self.area.queue_draw();
        }
    }

    pub fn is_shown(&self) -> bool {
        self.area.parent().is_some()
    }

    fn to_view(&self, (x, y): (f64, f64)) -> (f64, f64) {
        let (left, top) = self.cut.get();
        ((x + left) / self.scale.get(), (y + top) / self.scale.get())
    }

    pub fn to_area(&self, (x, y): (f64, f64)) -> (f64, f64) {
        let (left, top) = self.cut.get();
        (x * self.scale.get() - left, y * self.scale.get() - top)
    }

    /// On Wayland, an offscreen window has the density of its embedder, or else a density of one.
    pub fn follow_density(&self) {
        if !self.area.is_mapped() {
            set_embedder(
                self.offscreen.window().as_ref(),
                self.pane.window().and_then(|window| window.window()).as_ref(),
            );
        }
        self.view.notify("scale-factor");
    }

    /// GDK's own would have a density of one there too.
    fn offscreen_surface(&self, arguments: &[glib::Value]) -> Option<cairo::Surface> {
        let [_, width, height] = arguments else { return None };
        let density = self.pane.overlay().scale_factor();
        let [width, height] = [width, height].map(|side| side.get::<i32>().unwrap_or(1) * density);
        let surface = cairo::ImageSurface::create(cairo::Format::ARgb32, width, height).ok()?;
        surface.set_device_scale(density.into(), density.into());
        Some((*surface).clone())
    }

    /// GTK 3 takes an offscreen window for a real one when a menu opens from it, so ours open from the pane.
    pub fn pop_up(&self, menu: &gtk::Menu) -> Option<()> {
        let ScaledView { area, pressed, .. } = self;
        let ((x, y), trigger) = pressed.borrow().clone()?;
        let (at, corner) = (gdk::Rectangle::new(x as i32, y as i32, 1, 1), gdk::Gravity::NorthWest);
        menu.set_attach_widget(Some(area));
        menu.connect_selection_done(|menu| menu.detach());
        menu.show_all();
        menu.popup_at_rect(&area.window()?, &at, corner, corner, Some(&trigger));
        Some(())
    }

    /// The person pressed a button in the scaled page.
    pub fn note_press(&self, event: &gdk::Event) {
        self.area.grab_focus();
        self.pressed.replace(event.coords().map(|at| (self.to_area(at), event.clone())));
    }

    fn embed(&self) -> Option<()> {
        let (embedder, offscreen) = (self.area.window()?, self.offscreen.window()?);
        set_embedder(Some(&offscreen), Some(&embedder));
        always_pick(&embedder, &offscreen);
        Some(())
    }

    fn pass_on(&self, event: &gdk::Event) -> Propagation {
        match event.event_type() {
            gdk::EventType::KeyPress | gdk::EventType::KeyRelease => _ = self.view.event(event),
            gdk::EventType::FocusChange if self.area.has_focus() => self.focus.gain_real(),
            gdk::EventType::FocusChange => deliver(&self.view, "focus-out-event", event),
            _ => return Propagation::Proceed,
        }
        Propagation::Stop
    }

    pub fn redraw_soon(self: &Rc<Self>) {
        if self.is_shown() && !self.is_redraw_due.replace(true) {
            let scaled = self.clone();
            glib::timeout_add_local_once(BETWEEN_REDRAWS, move || {
                scaled.is_redraw_due.set(false);
                scaled.area.queue_draw();
            });
        }
    }

    fn draw(&self, canvas: &cairo::Context) -> Option<()> {
        let (left, top) = self.cut.get();
        canvas.translate(-left, -top);
        canvas.scale(self.scale.get(), self.scale.get());
        canvas.set_source_surface(self.offscreen.surface()?, 0.0, 0.0).ok()?;
        canvas.source().set_extend(cairo::Extend::Pad);
        canvas.paint().ok()
    }
}

/// Answers `pick-embedded-child` with `child`. GDK only borrows the answer, and a closure's would own a reference that
/// nobody gives back, which would keep the window and its surface for good.
fn always_pick(embedder: &gdk::Window, child: &gdk::Window) {
    type Pick = extern "C" fn(glib::Pointer, f64, f64, glib::Pointer) -> glib::Pointer;
    extern "C" fn pick(_: glib::Pointer, _: f64, _: f64, child: glib::Pointer) -> glib::Pointer {
        child
    }
    // SAFETY: `pick` has the signal's signature, and GLib disconnects it when `child` goes.
    unsafe {
        let handler = std::mem::transmute::<Pick, unsafe extern "C" fn()>(pick);
        let (embedder, signal, child) =
            (embedder.as_ptr().cast(), c"pick-embedded-child".as_ptr(), child.as_ptr().cast());
        glib::gobject_ffi::g_signal_connect_object(embedder, signal, Some(handler), child, 0);
    }
}

fn set_embedder(offscreen: Option<&gdk::Window>, embedder: Option<&gdk::Window>) {
    if let Some(offscreen) = offscreen.filter(|window| !window.is_destroyed()) {
        // SAFETY: both windows are alive, and GDK takes a null embedder, which the bindings do not.
        unsafe { gdk::ffi::gdk_offscreen_window_set_embedder(offscreen.to_glib_none().0, embedder.to_glib_none().0) };
    }
}
