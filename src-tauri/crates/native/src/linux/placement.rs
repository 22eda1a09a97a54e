//! Where a tab's view is, and how large: in the window's pane, or offscreen in a window that is on no screen.
//!
//! WebKit slows a hidden view to one frame a second, but runs one offscreen at full speed. A tab that stays offscreen
//! and unused is hidden, so that it costs as little as a background tab in any browser.

use std::{rc::Rc, time::Duration};

use gtk::{gdk, glib, prelude::*};
use sb_engine::Result;
use sb_protocol::{Size, ui::PanePlace};
use webkit2gtk::WebViewExt;

use super::{
    state::placement::{Pane, Placement},
    tab::Hub,
    tab::Tab,
};

const HIDE_AFTER: Duration = Duration::from_secs(30);

/// The tab runs at full speed until a while after this is dropped.
pub struct Awake(Rc<Tab>);

impl Drop for Awake {
    fn drop(&mut self) {
        let placement = &self.0.placement;
        placement.users.update(|users| users - 1);
        if placement.users.get() == 0 {
            let tab = Rc::downgrade(&self.0);
            placement.hide_timer.set(Some(glib::timeout_add_local_once(HIDE_AFTER, move || {
                if let Some(tab) = tab.upgrade() {
                    tab.placement.hide_timer.take();
                    tab.placement.awake.set(false);
                    tab.arrange();
                }
            })));
        }
    }
}

/// The part of the pane that shows a page, in the window's pixels.
#[derive(Clone, Copy)]
struct Spot {
    x: i32,
    y: i32,
    width: i32,
    height: i32,
    /// How much of the page's top the UI covers.
    cut_top: i32,
    scale: f64,
}

impl Spot {
    /// A page of another size than the pane is in its middle, and scaled down if it must be.
    fn of(pane: &Pane, PanePlace { bounds, covered_top, covered_bottom }: PanePlace, page: Size) -> Self {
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

impl Hub {
    /// A window that is hidden or minimised sends its tab offscreen.
    pub(super) fn follow_window(self: &Rc<Self>) {
        let hub = self.clone();
        self.pane.overlay.connect_map(move |_| hub.arrange_soon());
        let hub = self.clone();
        self.pane.overlay.connect_unmap(move |_| hub.arrange_soon());
        let hub = self.clone();
        self.pane
            .overlay
            .connect_scale_factor_notify(move |_| hub.all_tabs().iter().for_each(|tab| tab.follow_density()));
        let Some(window) = self.pane.overlay.toplevel() else { return };
        self.correct_keyboard_focus(&window);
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
        self.placement.users.update(|users| users + 1);
        if let Some(timer) = self.placement.hide_timer.take() {
            timer.remove();
        }
        if !self.placement.awake.replace(true) {
            self.arrange();
            if self.placement.is_offscreen() {
                self.feign_focus();
            }
        }
        Awake(self.clone())
    }

    pub fn place(&self, place: Option<PanePlace>) {
        let pane = &self.hub.pane;
        let place = place.filter(|place| place.bounds.width >= 1.0 && place.bounds.height >= 1.0);
        self.placement.place.set(place);
        match place.map(|place| pane.size_on_widget(place.bounds.width, place.bounds.height)) {
            Some(size) if pane.size.replace(size) != size => self.hub.all_tabs().iter().for_each(|tab| tab.arrange()),
            Some(_) => self.arrange(),
            None => {
                self.placement.wants_keyboard.set(false);
                self.arrange();
            }
        }
    }

    pub fn take_keyboard(&self) {
        self.placement.wants_keyboard.set(true);
        self.arrange();
    }

    pub async fn set_viewport(&self, size: Option<Size>) -> Result<()> {
        self.placement.viewport.set(size);
        self.arrange();
        self.laid_out().await
    }

    pub async fn set_zoom(&self, factor: f64) -> Result<()> {
        self.view.set_zoom_level(factor);
        self.change_status(|status| status.zoom = factor);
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

    pub fn arrange(&self) {
        let (placement, pane) = (&self.placement, &self.hub.pane);
        if self.view.parent().is_none() {
            return;
        }
        let shown = placement.place.get().filter(|_| pane.overlay.is_mapped() && !pane.minimised.get());
        let size = self.wanted_size(shown.is_some());
        let spot = shown.map(|place| Spot::of(pane, place, size));
        let widget = spot.map(|spot| self.widget_in_pane(spot.scale < 1.0));
        self.leave_window_unless(widget.as_ref());
        match widget.as_ref().zip(spot) {
            Some((widget, spot)) => self.move_into_pane(widget, spot),
            None => placement.cut_top.set(0),
        }
        if placement.is_offscreen() {
            // Only what somebody sees is drawn there.
            let is_seen = shown.is_some() || self.mirror.makes_frames.get();
            let drawn = if is_seen { size } else { Size { width: 1, height: 1 } };
            placement.frame.set_size_request(drawn.width.cast_signed(), drawn.height.cast_signed());
        }
        let running = shown.is_some() || placement.awake.get();
        self.view.set_visible(running);
        if running {
            self.resize(size);
        }
        if shown.is_some() && placement.wants_keyboard.take() {
            self.view.set_can_focus(true);
            self.keyboard_widget().grab_focus();
        }
    }

    /// In the widget's pixels.
    fn wanted_size(&self, is_shown: bool) -> Size {
        let (placement, pane) = (&self.placement, &self.hub.pane);
        let fixed = placement.viewport.get().filter(|_| !placement.is_fullscreen.get());
        let viewers = self.mirror.viewers.pane().filter(|_| !is_shown).map(|pane| pane.size);
        fixed.or(viewers).map_or(pane.size.get(), |size| pane.size_on_widget(size.width.into(), size.height.into()))
    }

    fn widget_in_pane(&self, is_scaled: bool) -> gtk::Widget {
        if is_scaled { self.placement.scaled.area.clone().upcast() } else { self.placement.frame.clone().upcast() }
    }

    /// The widget of the window that takes keys for the page.
    pub fn keyboard_widget(&self) -> gtk::Widget {
        let scaled = &self.placement.scaled;
        if scaled.is_shown() { scaled.area.clone().upcast() } else { self.view.clone().upcast() }
    }

    fn move_into_pane(&self, widget: &gtk::Widget, spot: Spot) {
        let (placement, is_scaled) = (&self.placement, spot.scale < 1.0);
        widget.set_margin_start(spot.x);
        widget.set_margin_top(spot.y);
        widget.set_size_request(spot.width, spot.height);
        placement.scaled.scale.set(spot.scale);
        placement.scaled.cut_top.set(spot.cut_top.into());
        placement.cut_top.set(if is_scaled { 0 } else { spot.cut_top });
        if !is_scaled && placement.is_offscreen() {
            placement.offscreen.remove(&placement.frame);
        }
        if widget.parent().is_none() {
            self.hub.pane.overlay.add_overlay(widget);
            self.follow_density();
            self.keep_focus_after_move();
        }
    }

    /// Takes whatever else shows the tab out of the window.
    fn leave_window_unless(&self, staying: Option<&gtk::Widget>) {
        let placement = &self.placement;
        let is_in_window = placement.scaled.is_shown() || !placement.is_offscreen();
        let present = self.widget_in_pane(placement.scaled.is_shown());
        if !is_in_window || staying == Some(&present) {
            return;
        }
        // The keyboard comes back with a window that was only hidden, and stays with a tab that only changes its scale.
        let keeps_keyboard = self.keyboard_widget().is_focus() && placement.place.get().is_some();
        placement.wants_keyboard.update(|wants| wants || keeps_keyboard);
        self.leave_window(&present);
        if !placement.is_offscreen() {
            placement.frame.set_margin(0);
            self.move_offscreen();
        }
        self.keep_focus_after_move();
    }

    /// WebKit loads no audio or video in a view that is in no window, and an offscreen one does not count. So the view
    /// passes through a real one, and WebKit is not told when it leaves.
    pub fn move_offscreen(&self) {
        let (Placement { frame, offscreen, .. }, stand_in) = (&self.placement, &self.hub.pane.stand_in);
        if self.placement.is_offscreen() {
            offscreen.remove(frame);
        }
        stand_in.add(frame);
        let silence =
            self.view.connect_hierarchy_changed(|view, _| view.stop_signal_emission_by_name("hierarchy-changed"));
        stand_in.remove(frame);
        self.view.disconnect(silence);
        offscreen.add(frame);
        self.follow_density();
    }

    /// Losing the focus would close a menu that the agent has just opened.
    fn keep_focus_after_move(&self) {
        if self.placement.awake.get() && self.input_state.by_agent() {
            self.feign_focus();
        }
    }

    /// The keyboard goes to the UI, for its shortcuts, but to none of its controls.
    fn leave_window(&self, widget: &gtk::Widget) {
        let overlay = &self.hub.pane.overlay;
        overlay.remove(widget);
        let window = overlay.toplevel().and_downcast::<gtk::Window>();
        if window.is_some_and(|window| window.focused_widget().is_none()) {
            self.hub.pane.focus_ui();
        }
    }

    fn resize(&self, size: Size) {
        let pane = &self.hub.pane;
        let (width, height) = (size.width.cast_signed(), size.height.cast_signed());
        let top = -self.placement.cut_top.get();
        if self.placement.canvas.child_y(&self.view) != top {
            self.placement.canvas.move_(&self.view, 0, top);
        }
        self.view.set_size_request(width, height);
        if (self.view.allocated_width(), self.view.allocated_height()) != (width, height) {
            self.allocate(width, height);
        }
        let css = |side: u32| (f64::from(side) / pane.text_scale()).round() as u32;
        self.change_status(|status| status.size = Size { width: css(size.width), height: css(size.height) });
    }

    /// Lays the view out now, where GTK would wait for its next frame. It wants to be asked for the size first.
    pub fn allocate(&self, width: i32, height: i32) {
        self.view.preferred_size();
        self.view.size_allocate(&gtk::Allocation::new(0, -self.placement.cut_top.get(), width, height));
    }

    /// Called while the view is being destroyed, so its surroundings go a moment later.
    pub fn destroy_placement(self: &Rc<Self>) {
        let tab = self.clone();
        glib::spawn_future_local(async move {
            if tab.placement.scaled.is_shown() || !tab.placement.is_offscreen() {
                tab.leave_window(&tab.widget_in_pane(tab.placement.scaled.is_shown()));
            }
            // SAFETY: the tab is forgotten, and nothing uses these widgets again.
            unsafe {
                tab.placement.scaled.area.destroy();
                tab.placement.frame.destroy();
                tab.placement.offscreen.destroy();
            }
        });
    }
}
