//! A page's icon, as a `data:` address.

use std::rc::Rc;

use base64::{Engine as _, prelude::BASE64_STANDARD};
use gtk::{
    cairo::{self, ImageSurface},
    gdk,
};
use sb_engine::{FrameId, PageEvent};
use webkit2gtk::{WebView, WebViewExt};

use crate::linux::{
    frames::{Frames, wire::Command},
    host_link::HostLink,
};

const FAVICON_SIDE: i32 = 32;

pub fn report_favicons(view: &WebView, host: &Rc<HostLink>) {
    let host = host.clone();
    view.connect_favicon_notify(move |view| {
        if let Some(png) = view.favicon().and_then(small_png) {
            host.emit(PageEvent::Favicon(format!("data:image/png;base64,{}", BASE64_STANDARD.encode(png))));
        }
    });
}

/// WebKit's favicon database reads no SVG.
pub async fn report_svg_favicon(view: &WebView, frames: &Frames, host: &HostLink) {
    if view.favicon().is_none()
        && let Ok(Some(svg)) = frames.ask::<Option<String>>(&FrameId::Main, Command::SvgIcon).await
    {
        host.emit(PageEvent::Favicon(format!("data:image/svg+xml;base64,{}", BASE64_STANDARD.encode(svg))));
    }
}

fn small_png(icon: cairo::Surface) -> Option<Vec<u8>> {
    let icon = ImageSurface::try_from(icon).ok()?;
    let pixels = gdk::pixbuf_get_from_surface(&icon, 0, 0, icon.width(), icon.height())?;
    pixels
        .scale_simple(FAVICON_SIDE, FAVICON_SIDE, gtk::gdk_pixbuf::InterpType::Bilinear)?
        .save_to_bufferv("png", &[])
        .ok()
}
