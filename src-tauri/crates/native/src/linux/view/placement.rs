//! Decides where a tab's view is, and how large.
//!
//! WebKit slows a hidden view to one frame a second, but runs one offscreen at full speed. A tab that stays offscreen
//! and unused is hidden, so that it costs as little as a background tab in any browser.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
    sync::Arc,
    time::Duration,
};

use gtk::{glib, prelude::*};
use sb_engine::{Audience, Viewers};
use sb_protocol::{Size, ui::PanePlace};
use webkit2gtk::{WebView, WebViewExt};

use super::{
    container::Container,
    focus::Focus,
    pacing::FramePacer,
    pane::{Pane, Spot},
};
use crate::linux::host_link::HostLink;

const HIDE_AFTER: Duration = Duration::from_secs(30);

/// The tab runs at full speed until a while after this is dropped.
pub struct Awake(Rc<Placement>);

impl Drop for Awake {
    fn drop(&mut self) {
        self.0.users.update(|users| users - 1);
        if self.0.users.get() == 0 {
            let placement = Rc::downgrade(&self.0);
            self.0.hide_timer.set(Some(glib::timeout_add_local_once(HIDE_AFTER, move || {
                if let Some(placement) = placement.upgrade() {
                    placement.hide_timer.take();
                    placement.awake.set(false);
                    placement.arrange();
                }
            })));
        }
    }
}

pub struct Placement {
    view: WebView,
    host: Rc<HostLink>,
    pane: Rc<Pane>,
    container: Rc<Container>,
    focus: Rc<Focus>,
    pacer: Rc<FramePacer>,
    viewers: Arc<Viewers>,
    place: RefCell<Option<PanePlace>>,
    viewport: Cell<Option<Size>>,
    is_fullscreen: Cell<bool>,
    is_mirrored: Cell<bool>,
    wants_keyboard: Cell<bool>,
    awake: Cell<bool>,
    /// How many [`Awake`] there are.
    users: Cell<u32>,
    hide_timer: Cell<Option<glib::SourceId>>,
}

impl Placement {
    pub fn new(
        view: &WebView,
        host: &Rc<HostLink>,
        pane: &Rc<Pane>,
        container: &Rc<Container>,
        focus: &Rc<Focus>,
        pacer: &Rc<FramePacer>,
        viewers: &Arc<Viewers>,
    ) -> Rc<Self> {
        Rc::new(Self {
            view: view.clone(),
            host: host.clone(),
            pane: pane.clone(),
            container: container.clone(),
            focus: focus.clone(),
            pacer: pacer.clone(),
            viewers: viewers.clone(),
            place: RefCell::default(),
            viewport: Cell::default(),
            is_fullscreen: Cell::default(),
            is_mirrored: Cell::default(),
            wants_keyboard: Cell::default(),
            awake: Cell::default(),
            users: Cell::default(),
            hide_timer: Cell::default(),
        })
    }

    pub fn keep_awake(self: &Rc<Self>) -> Awake {
        self.users.update(|users| users + 1);
        if let Some(timer) = self.hide_timer.take() {
            timer.remove();
        }
        if !self.awake.replace(true) {
            self.arrange();
            if self.container.is_offscreen() {
                self.focus.feign();
            }
        }
        Awake(self.clone())
    }

    /// Says whether the pane has another size now, which every tab must follow.
    #[must_use]
    pub fn place(&self, place: Option<PanePlace>) -> bool {
        let place = place.filter(|place| place.bounds.width >= 1.0 && place.bounds.height >= 1.0);
        self.wants_keyboard.update(|wants| wants && place.is_some());
        let is_resized = place.as_ref().is_some_and(|place| self.pane.resize_to(place));
        self.pane.ui_overlays().set(place.as_ref().map_or(&[], |place| &place.overlays), self.pane.text_scale());
        self.place.replace(place);
        self.arrange();
        is_resized
    }

    pub fn is_placed(&self) -> bool {
        self.place.borrow().is_some()
    }

    pub fn take_keyboard(&self) {
        self.wants_keyboard.set(true);
        self.arrange();
    }

    pub fn set_viewport(&self, size: Option<Size>) {
        self.viewport.set(size);
        self.arrange();
    }

    pub fn set_fullscreen(&self, on: bool) {
        self.is_fullscreen.set(on);
        self.arrange();
    }

    /// Whether a viewer gets pictures of it. It takes effect when the view is next arranged.
    pub fn set_mirrored(&self, on: bool) {
        self.is_mirrored.set(on);
    }

    pub fn set_zoom(&self, factor: f64) {
        self.view.set_zoom_level(factor);
        self.host.change_status(|status| status.zoom = factor);
    }

    pub fn arrange(&self) {
        if self.view.parent().is_none() {
            return;
        }
        let shown = self.place.borrow().clone().filter(|_| self.pane.is_visible());
        let size = self.wanted_size(shown.is_some());
        let spot = shown.as_ref().map(|place| match self.own_size() {
            Some(_) => Spot::onto(&self.pane, place, size),
            None => Spot::filling(&self.pane, place),
        });
        self.leave_pane_unless(spot.map(|spot| self.container.widget_for(spot.is_scaled())));
        if spot.is_some_and(|spot| self.container.move_into_pane(spot)) {
            self.keep_focus_after_move();
        }
        // Only what somebody sees is drawn there.
        let is_seen = shown.is_some() || self.is_mirrored.get();
        self.container.draw_offscreen(if is_seen { size } else { Size { width: 1, height: 1 } });
        self.pacer.set_seen_by(match self.own_size() {
            _ if !is_seen => Audience::Nobody,
            Some(_) => Audience::Onlooker,
            None => Audience::User,
        });
        let running = shown.is_some() || self.awake.get();
        self.view.set_visible(running);
        if running {
            self.container.resize_view(size);
            let css = |side: u32| (f64::from(side) / self.pane.text_scale()).round() as u32;
            self.host.change_status(|status| status.size = Size { width: css(size.width), height: css(size.height) });
        }
        if shown.is_some() && self.wants_keyboard.take() {
            self.view.set_can_focus(true);
            self.container.keyboard_widget().grab_focus();
        }
    }

    fn own_size(&self) -> Option<Size> {
        self.viewport.get().filter(|_| !self.is_fullscreen.get())
    }

    /// In the widget's pixels.
    fn wanted_size(&self, is_shown: bool) -> Size {
        let viewers = self.viewers.pane().filter(|_| !is_shown).map(|pane| pane.size);
        let on_widget = |size: Size| self.pane.size_on_widget(size.width.into(), size.height.into());
        self.own_size().or(viewers).map_or(self.pane.size(), on_widget)
    }

    /// Takes whatever else shows the tab out of the window.
    fn leave_pane_unless(&self, staying: Option<&gtk::Widget>) {
        if self.container.widget_in_pane().is_none_or(|present| staying == Some(present)) {
            return;
        }
        // The keyboard comes back with a window that was only hidden, and stays with a tab that only changes its scale.
        let keeps_keyboard = self.container.keyboard_widget().is_focus() && self.is_placed();
        self.wants_keyboard.update(|wants| wants || keeps_keyboard);
        self.container.leave_pane();
        self.keep_focus_after_move();
    }

    /// Losing the focus would close a menu that the agent has just opened.
    fn keep_focus_after_move(&self) {
        if self.awake.get() && self.focus.by_agent() {
            self.focus.feign();
        }
    }
}
