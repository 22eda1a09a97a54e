//! Where a tab's view is, and how large: in the window's pane, or offscreen in a window that is on no screen.
//!
//! WebKit slows a hidden view to one frame a second, but runs one offscreen at full speed. A tab that stays offscreen
//! and unused is hidden, so that it costs as little as a background tab in any browser.

use std::{rc::Rc, time::Duration};

use gtk::{gdk, glib, prelude::*};
use sb_engine::Result;
use sb_protocol::{Rect, Size};
use webkit2gtk::WebViewExt;

use super::{tab::Hub, tab::Tab};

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

impl Hub {
    /// A window that is hidden or minimised sends its tab offscreen.
    pub(super) fn follow_window(self: &Rc<Self>) {
        let hub = self.clone();
        self.pane.overlay.connect_map(move |_| hub.arrange_soon());
        let hub = self.clone();
        self.pane.overlay.connect_unmap(move |_| hub.arrange_soon());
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

    pub fn place(&self, bounds: Option<Rect>) {
        let pane = &self.hub.pane;
        let bounds = bounds.filter(|bounds| bounds.width >= 1.0 && bounds.height >= 1.0);
        self.placement.bounds.set(bounds);
        match bounds.map(|bounds| pane.size_on_widget(bounds.width, bounds.height)) {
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
        let (placement, pane) = (&self.placement, &self.hub.pane);
        if self.view.parent().is_none() {
            return;
        }
        let shown = placement.bounds.get().filter(|_| pane.overlay.is_mapped() && !pane.minimised.get());
        match shown {
            Some(bounds) => self.move_into_pane(bounds),
            None if !placement.is_offscreen() => self.move_offscreen(),
            None => {}
        }
        let running = shown.is_some() || placement.awake.get();
        self.view.set_visible(running);
        if running {
            self.resize();
        }
        if shown.is_some() && placement.wants_keyboard.take() {
            self.view.set_can_focus(true);
            self.view.grab_focus();
        }
    }

    fn move_into_pane(&self, bounds: Rect) {
        let (placement, pane) = (&self.placement, &self.hub.pane);
        placement.frame.set_margin_start(pane.to_widget(bounds.x));
        placement.frame.set_margin_top(pane.to_widget(bounds.y));
        placement.frame.set_size_request(pane.to_widget(bounds.width), pane.to_widget(bounds.height));
        if placement.is_offscreen() {
            placement.offscreen.remove(&placement.frame);
            pane.overlay.add_overlay(&placement.frame);
            self.keep_focus_after_move();
        }
    }

    fn move_offscreen(&self) {
        let placement = &self.placement;
        let had_keyboard = self.view.is_focus();
        self.leave_window();
        // Only the window is hidden: the keyboard comes back with it.
        placement.wants_keyboard.set(had_keyboard && placement.bounds.get().is_some());
        placement.frame.set_margin(0);
        // Nothing of the page is drawn there.
        placement.frame.set_size_request(1, 1);
        placement.offscreen.add(&placement.frame);
        self.keep_focus_after_move();
    }

    /// Losing the focus would close a menu that the agent has just opened.
    fn keep_focus_after_move(&self) {
        if self.placement.awake.get() && self.input_state.by_agent() {
            self.feign_focus();
        }
    }

    /// The keyboard goes to the UI, or it would be nowhere.
    fn leave_window(&self) {
        let overlay = &self.hub.pane.overlay;
        overlay.remove(&self.placement.frame);
        let window = overlay.toplevel().and_downcast::<gtk::Window>();
        if window.is_some_and(|window| window.focused_widget().is_none()) {
            overlay.child().map(|ui| ui.child_focus(gtk::DirectionType::TabForward));
        }
    }

    fn resize(&self) {
        let pane = &self.hub.pane;
        let fixed =
            self.placement.viewport.get().map(|size| pane.size_on_widget(size.width.into(), size.height.into()));
        let size = fixed.unwrap_or(pane.size.get());
        let (width, height) = (size.width.cast_signed(), size.height.cast_signed());
        let scrolling = if fixed.is_some() { gtk::PolicyType::Automatic } else { gtk::PolicyType::External };
        self.placement.frame.set_policy(scrolling, scrolling);
        self.placement.canvas.set_size(size.width, size.height);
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
    pub fn destroy_placement(self: &Rc<Self>) {
        let tab = self.clone();
        glib::spawn_future_local(async move {
            if !tab.placement.is_offscreen() {
                tab.leave_window();
            }
            // SAFETY: the tab is forgotten, and nothing uses these widgets again.
            unsafe {
                tab.placement.frame.destroy();
                tab.placement.offscreen.destroy();
            }
        });
    }
}
