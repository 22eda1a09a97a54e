//! Shows the person where an agent clicked or typed. It is drawn over the view, so the page and its captures lack it.

use std::{f64::consts::TAU, rc::Rc, time::Duration};

use gtk::{cairo, glib, prelude::*};
use sb_protocol::mirror::Marker;

use super::tab::Tab;

const SHOWN_FOR: Duration = Duration::from_millis(900);
const RADIUS: f64 = 13.0;
/// `--agent` in the UI's light theme.
const BLUE: (f64, f64, f64) = (49.0 / 255.0, 87.0 / 255.0, 213.0 / 255.0);

impl Tab {
    pub(super) fn connect_marker(self: &Rc<Self>) {
        let tab = Rc::downgrade(self);
        self.placement.frame.connect_local("draw", true, move |arguments| {
            let tab = tab.upgrade().filter(|tab| !tab.placement.is_offscreen());
            if let (Some(tab), Some(Ok(canvas))) = (tab, arguments.get(1).map(glib::Value::get::<cairo::Context>)) {
                canvas.translate(0.0, -f64::from(tab.placement.cut_top.get()));
                tab.draw_marker(&canvas, 1.0);
            }
            Some(false.to_value())
        });
    }

    pub fn mark(self: &Rc<Self>, marker: Marker) {
        if self.placement.place.get().is_none() {
            return;
        }
        let number = self.placement.marker.get().0.wrapping_add(1);
        self.set_marker(number, Some(marker));
        let tab = Rc::downgrade(self);
        glib::timeout_add_local_once(SHOWN_FOR, move || {
            tab.upgrade()
                .filter(|tab| tab.placement.marker.get().0 == number)
                .inspect(|tab| tab.set_marker(number, None));
        });
    }

    fn set_marker(self: &Rc<Self>, number: u32, marker: Option<Marker>) {
        let (_, old) = self.placement.marker.replace((number, marker));
        if self.placement.scaled.is_shown() {
            return self.redraw_scaled_soon();
        }
        let (scale, reach) = (self.widget_pixels_per_css_pixel(), RADIUS as i32 + 4);
        for Marker { at, .. } in old.into_iter().chain(marker) {
            let (x, y) = ((at.x * scale) as i32, ((at.y * scale) as i32).saturating_sub(self.placement.cut_top.get()));
            self.placement.frame.queue_draw_area(
                x.saturating_sub(reach),
                y.saturating_sub(reach),
                2 * reach,
                2 * reach,
            );
        }
    }

    /// A ring for a click, and a caret in a ring for typing.
    pub fn draw_marker(&self, canvas: &cairo::Context, scale: f64) -> Option<()> {
        let Marker { at, is_typing } = self.placement.marker.get().1?;
        let scale = scale * self.widget_pixels_per_css_pixel();
        let (x, y) = (at.x * scale, at.y * scale);
        canvas.arc(x, y, RADIUS, 0.0, TAU);
        if is_typing {
            canvas.move_to(x, y - RADIUS / 2.0);
            canvas.line_to(x, y + RADIUS / 2.0);
        }
        for ((red, green, blue), width) in [((1.0, 1.0, 1.0), 5.0), (BLUE, 3.0)] {
            canvas.set_source_rgb(red, green, blue);
            canvas.set_line_width(width);
            canvas.stroke_preserve().ok()?;
        }
        canvas.new_path();
        Some(())
    }
}
