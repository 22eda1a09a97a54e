//! Shows the person where an agent clicked or typed. It is drawn over the view, so the page and its captures lack it.

use std::{cell::Cell, f64::consts::TAU, rc::Rc, time::Duration};

use gtk::{cairo, glib, prelude::*};
use sb_protocol::mirror::Marker;

use super::container::Container;

const SHOWN_FOR: Duration = Duration::from_millis(900);

const RADIUS: f64 = 13.0;

/// `--agent` in the UI's light theme.
const BLUE: (f64, f64, f64) = (49.0 / 255.0, 87.0 / 255.0, 213.0 / 255.0);

pub struct MarkerOverlay {
    container: Rc<Container>,
    shown: Cell<Option<Marker>>,
    /// It tells the latest marker from earlier ones.
    serial: Cell<u32>,
}

impl MarkerOverlay {
    pub fn new(container: &Rc<Container>) -> Rc<Self> {
        let overlay = Rc::new(Self { container: container.clone(), shown: Cell::default(), serial: Cell::default() });
        for is_scaled in [false, true] {
            let overlay = Rc::downgrade(&overlay);
            container.widget_for(is_scaled).connect_local("draw", true, move |arguments| {
                let overlay = overlay.upgrade().filter(|overlay| is_scaled || !overlay.container.is_offscreen());
                if let (Some(overlay), Some(Ok(canvas))) =
                    (overlay, arguments.get(1).map(glib::Value::get::<cairo::Context>))
                {
                    overlay.draw(&canvas);
                }
                Some(false.to_value())
            });
        }
        overlay
    }

    pub fn show(self: &Rc<Self>, marker: Marker) {
        let serial = self.serial.get().wrapping_add(1);
        self.serial.set(serial);
        self.replace(Some(marker));
        let overlay = Rc::downgrade(self);
        glib::timeout_add_local_once(SHOWN_FOR, move || {
            overlay.upgrade().filter(|overlay| overlay.serial.get() == serial).inspect(|overlay| overlay.replace(None));
        });
    }

    fn replace(&self, marker: Option<Marker>) {
        let old = self.shown.replace(marker);
        if self.container.scaled().is_shown() {
            return self.container.scaled().redraw_soon();
        }
        let reach = RADIUS as i32 + 4;
        for Marker { at, .. } in old.into_iter().chain(marker) {
            let (x, y) = self.container.point_in_pane(at);
            let [left, top] = [x, y].map(|middle| (middle as i32).saturating_sub(reach));
            self.container.widget_for(false).queue_draw_area(left, top, 2 * reach, 2 * reach);
        }
    }

    /// A ring for a click, and a caret in a ring for typing.
    fn draw(&self, canvas: &cairo::Context) -> Option<()> {
        let Marker { at, is_typing } = self.shown.get()?;
        let (x, y) = self.container.point_in_pane(at);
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
