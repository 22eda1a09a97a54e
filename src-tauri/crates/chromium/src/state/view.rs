//! The size that a page should have, and the one that it has been given.

use sb_protocol::Size;

#[derive(Default)]
pub struct View {
    pub fixed: Option<Size>,
    /// The window's pane, while the tab is in front there. Its viewer takes a moment to come.
    pub placed: Option<Size>,
    /// The latest viewer's theme was dark. It stays when the viewer goes.
    pub viewer_is_dark: bool,
    pub applied: Option<Shape>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Shape {
    pub size: Size,
    pub zoom: f64,
    pub pixel_ratio: f64,
    pub dark: bool,
    pub reduced_motion: bool,
    pub mobile: bool,
    /// Of the frames, while somebody watches.
    pub quality: Option<u8>,
}
