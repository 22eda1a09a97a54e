//! Draws a part of a view right, as when the pane has no room for its bottom.
//!
//! WebKitGTK flips its picture to paint it, and flips the clip with it (`AcceleratedBackingStore`, GTK 3 with shared
//! memory). So it paints only what lies both in the clip and in the clip's mirror image.

use std::cell::Cell;

use gtk::{cairo, prelude::*};
use webkit2gtk::WebView;

pub fn correct_partial_draws(view: &WebView) {
    let is_inside = Cell::new(false);
    view.connect_draw(move |view, canvas| {
        if is_inside.replace(true) {
            return false.into();
        }
        let is_drawn = draw_with_symmetric_clip(view, canvas).is_some();
        is_inside.set(false);
        is_drawn.into()
    });
}

/// `None` leaves the drawing to WebKit.
fn draw_with_symmetric_clip(view: &WebView, canvas: &cairo::Context) -> Option<()> {
    let (left, top, right, bottom) = canvas.clip_extents().ok()?;
    let height = f64::from(view.allocated_height());
    let (above, below) = (top.floor().max(0.0), (height - bottom).floor().max(0.0));
    if above == below {
        return None;
    }
    let (left, margin, density) = (left.floor(), above.min(below), f64::from(view.scale_factor()));
    let [width, height] = [right.ceil() - left, height - 2.0 * margin].map(|side| (side * density) as i32);
    let surface = cairo::ImageSurface::create(cairo::Format::ARgb32, width, height).ok()?;
    surface.set_device_scale(density, density);
    let whole = cairo::Context::new(&surface).ok()?;
    whole.translate(-left, -margin);
    view.draw(&whole);
    canvas.set_source_surface(&surface, left, margin).and_then(|()| canvas.paint()).ok()
}
