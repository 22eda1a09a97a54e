//! Shows a page that is larger than the pane. It stays offscreen at its own size, so its layout and its screenshots do not
//! change. GDK takes the pointer to it once the pane's widget is its embedder, and we pass on the keys.

use std::{rc::Rc, time::Duration};

use gtk::{
    cairo, gdk,
    glib::{self, Propagation, translate::ToGlibPtr},
    prelude::*,
};

use super::{state::scaled::ScaledView, tab::Tab};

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

impl Tab {
    pub(super) fn connect_scaled_view(self: &Rc<Self>) {
        let (area, offscreen) = (&self.placement.scaled.area, &self.placement.offscreen);
        let weak = || Rc::downgrade(self);
        let tab = weak();
        area.connect_draw(move |_, canvas| tab.upgrade().and_then(|tab| tab.draw_scaled(canvas)).is_some().into());
        let tab = weak();
        offscreen.connect_damage_event(move |_, _| {
            tab.upgrade().inspect(Tab::redraw_scaled_soon);
            false
        });
        let tab = weak();
        area.connect_realize(move |_| _ = tab.upgrade().and_then(|tab| tab.embed()));
        let tab = weak();
        area.connect_unrealize(move |_| _ = tab.upgrade().inspect(|tab| tab.follow_density()));
        if let Some(window) = offscreen.window() {
            let tab = weak();
            window.connect_local("create-surface", false, move |size| {
                Some(tab.upgrade().and_then(|tab| tab.offscreen_surface(size)).to_value())
            });
        }
        self.follow_density();
        let tab = weak();
        area.connect_event(move |_, event| tab.upgrade().map_or(Propagation::Proceed, |tab| tab.pass_on(event)));

        let tab = weak();
        self.view.connect_query_tooltip(move |view, _, _, _, _| {
            if tab.upgrade().is_some_and(|tab| tab.placement.is_offscreen()) {
                view.stop_signal_emission_by_name("query-tooltip");
            }
            false
        });

        type Conversion = fn(&ScaledView, (f64, f64)) -> (f64, f64);
        let conversions: [(_, Conversion); 2] =
            [("to-embedder", ScaledView::to_area), ("from-embedder", ScaledView::to_view)];
        for (window, (signal, conversion)) in offscreen.window().iter().cycle().zip(conversions) {
            let tab = weak();
            window.connect_local(signal, false, move |arguments| {
                let tab = tab.upgrade()?;
                convert_point(arguments, |point| conversion(&tab.placement.scaled, point));
                None
            });
        }
    }

    /// On Wayland, an offscreen window has the density of its embedder, or else a density of one.
    pub fn follow_density(&self) {
        let (offscreen, window) = (&self.placement.offscreen, self.hub.pane.overlay.toplevel());
        if !self.placement.scaled.area.is_mapped() {
            set_embedder(offscreen.window().as_ref(), window.and_then(|window| window.window()).as_ref());
        }
        self.view.notify("scale-factor");
    }

    /// GDK's own would have a density of one there too.
    fn offscreen_surface(&self, arguments: &[glib::Value]) -> Option<cairo::Surface> {
        let [_, width, height] = arguments else { return None };
        let density = self.hub.pane.overlay.scale_factor();
        let [width, height] = [width, height].map(|side| side.get::<i32>().unwrap_or(1) * density);
        let surface = cairo::ImageSurface::create(cairo::Format::ARgb32, width, height).ok()?;
        surface.set_device_scale(density.into(), density.into());
        Some((*surface).clone())
    }

    /// GTK 3 takes an offscreen window for a real one when a menu opens from it, so ours open from the pane.
    pub fn pop_up_over_scaled_view(&self, menu: &gtk::Menu) -> Option<()> {
        let ScaledView { area, pressed, .. } = &self.placement.scaled;
        let ((x, y), trigger) = pressed.borrow().clone()?;
        let (at, corner) = (gdk::Rectangle::new(x as i32, y as i32, 1, 1), gdk::Gravity::NorthWest);
        menu.set_attach_widget(Some(area));
        menu.connect_selection_done(|menu| menu.detach());
        menu.show_all();
        menu.popup_at_rect(&area.window()?, &at, corner, corner, Some(&trigger));
        Some(())
    }

    /// The person pressed a button in the scaled page.
    pub fn note_scaled_press(&self, event: &gdk::Event) {
        let scaled = &self.placement.scaled;
        scaled.area.grab_focus();
        scaled.pressed.replace(event.coords().map(|at| (scaled.to_area(at), event.clone())));
    }

    fn embed(&self) -> Option<()> {
        let (embedder, offscreen) = (self.placement.scaled.area.window()?, self.placement.offscreen.window()?);
        set_embedder(Some(&offscreen), Some(&embedder));
        always_pick(&embedder, &offscreen);
        Some(())
    }

    fn pass_on(&self, event: &gdk::Event) -> Propagation {
        match event.event_type() {
            gdk::EventType::KeyPress | gdk::EventType::KeyRelease => _ = self.view.event(event),
            gdk::EventType::FocusChange if self.placement.scaled.area.has_focus() => {
                self.feign_focus();
                self.use_input_method(true);
            }
            gdk::EventType::FocusChange => self.deliver("focus-out-event", event),
            _ => return Propagation::Proceed,
        }
        Propagation::Stop
    }

    pub fn redraw_scaled_soon(self: &Rc<Self>) {
        let scaled = &self.placement.scaled;
        if scaled.is_shown() && !scaled.is_redraw_due.replace(true) {
            let tab = self.clone();
            glib::timeout_add_local_once(BETWEEN_REDRAWS, move || {
                tab.placement.scaled.is_redraw_due.set(false);
                tab.placement.scaled.area.queue_draw();
            });
        }
    }

    fn draw_scaled(&self, canvas: &cairo::Context) -> Option<()> {
        let scaled = &self.placement.scaled;
        canvas.translate(0.0, -scaled.cut_top.get());
        canvas.save().ok()?;
        canvas.scale(scaled.scale.get(), scaled.scale.get());
        canvas.set_source_surface(self.placement.offscreen.surface()?, 0.0, 0.0).ok()?;
        canvas.source().set_extend(cairo::Extend::Pad);
        canvas.paint().and(canvas.restore()).ok()?;
        self.draw_marker(canvas, scaled.scale.get())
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
