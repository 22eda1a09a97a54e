//! Puts the UI's menus, dialogs and notices over a page. The page's widget lies on top of the UI's, so those parts of
//! the UI are drawn again after it, and the pointer passes through it there.

use std::{cell::RefCell, f64::consts::FRAC_PI_2, rc::Rc};

use gtk::{cairo, glib, prelude::*};
use sb_protocol::{Rect, ui::Overlay};

const SHADOW_WIDTH: u8 = 10;

pub struct UiOverlays {
    stack: gtk::Overlay,
    /// In the widget's pixels.
    shown: RefCell<Vec<Overlay>>,
}

impl UiOverlays {
    pub fn new(stack: &gtk::Overlay) -> Rc<Self> {
        let overlays = Rc::new(Self { stack: stack.clone(), shown: RefCell::default() });
        let drawn = overlays.clone();
        stack.connect_local("draw", true, move |arguments| {
            if let Some(Ok(canvas)) = arguments.get(1).map(glib::Value::get::<cairo::Context>) {
                drawn.draw(&canvas);
            }
            Some(false.to_value())
        });
        overlays
    }

    /// `overlays` are in the UI's pixels, of which each is `scale` of the widget's.
    pub fn set(&self, overlays: &[Overlay], scale: f64) {
        let on_widget = |&Overlay { bounds: Rect { x, y, width, height }, radius }| {
            let [x, y, width, height] =
                [x, y, width, height].map(|length| (length * scale).round().clamp(0.0, 32_000.0));
            Overlay { bounds: Rect { x, y, width, height }, radius: radius * scale }
        };
        let now: Vec<_> = overlays.iter().map(on_widget).collect();
        if self.shown.replace(now.clone()) != now {
            self.stack.queue_draw();
        }
    }

    /// Call it whenever `page`, a child of the stack, has been put in its place.
    pub fn let_pointer_through(&self, page: &gtk::Widget) {
        let Some(window) = page.parent_window() else { return };
        let region = cairo::Region::create_rectangle(&cairo::RectangleInt::new(0, 0, i16::MAX.into(), i16::MAX.into()));
        for Overlay { bounds, .. } in self.shown.borrow().iter() {
            let [x, y, width, height] = [bounds.x, bounds.y, bounds.width, bounds.height].map(|length| length as i32);
            region.subtract_rectangle(&cairo::RectangleInt::new(x, y, width, height)).ok();
        }
        // The stack gives each child a window of its own, which takes in the child's margins.
        window.input_shape_combine_region(&region, 0, 0);
    }

    fn draw(&self, canvas: &cairo::Context) -> Option<()> {
        let ui = self.stack.child()?;
        for overlay in self.shown.borrow().clone() {
            canvas.save().ok()?;
            if overlay.radius > 0.0 {
                self.draw_shadow(canvas, overlay);
            }
            outline(canvas, overlay);
            canvas.clip();
            self.stack.propagate_draw(&ui, canvas);
            canvas.restore().ok()?;
        }
        Some(())
    }

    fn draw_shadow(&self, canvas: &cairo::Context, Overlay { bounds, radius }: Overlay) {
        canvas.set_source_rgba(0.0, 0.0, 0.0, 0.012);
        outline(canvas, Overlay { bounds: Rect { y: bounds.y + 3.0, ..bounds }, radius });
        for reach in 1..=SHADOW_WIDTH {
            canvas.set_line_width(2.0 * f64::from(reach));
            canvas.stroke_preserve().ok();
        }
        canvas.new_path();
    }
}

fn outline(canvas: &cairo::Context, Overlay { bounds: Rect { x, y, width, height }, radius }: Overlay) {
    let (left, top, right, bottom) = (x + radius, y + radius, x + width - radius, y + height - radius);
    canvas.new_sub_path();
    for ((x, y), quarter) in [(right, bottom), (left, bottom), (left, top), (right, top)].into_iter().zip(0_u8..) {
        let start = f64::from(quarter) * FRAC_PI_2;
        canvas.arc(x, y, radius, start, start + FRAC_PI_2);
    }
    canvas.close_path();
}
