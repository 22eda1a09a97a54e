//! One tab, as an engine drives it.
//!
//! Each engine puts the page script into an isolated world of every frame, before the frame's own scripts. The script
//! defines `globalThis.sidebar` there; `src-tauri/page/engines/api.ts` has its shape. Every method works whether or not the
//! person sees the page, and none takes the person's keyboard or pointer. Callers cancel by dropping the future, and
//! set their own deadlines.

use std::{path::PathBuf, time::Instant};

use async_trait::async_trait;
use sb_protocol::{
    Rect, Size,
    mirror::Marker,
    ui::PanePlace,
    values::testing::{Emulation, HttpMessage, Route},
};
use url::Url;

use crate::{AllowedHost, Input, Result, Viewing};

/// A regular expression for the markup that makes a closed shadow root.
pub const DECLARED_CLOSED_ROOT: &str = r#"<template\s[^<>]*shadowrootmode\s*=\s*["']?closed"#;

#[async_trait]
pub trait Page: Send + Sync {
    fn status(&self) -> PageStatus;

    /// Begins a navigation, whose [`crate::Load`] events follow. It also revives a crashed or hung page.
    async fn navigate(&self, to: Navigation) -> Result<()>;

    /// Runs `sidebar.call(request)` in a frame, and returns the string that it resolves to. Calls may overlap.
    /// It does not count as a gesture of the user where the engine has a choice.
    async fn call(&self, frame: &FrameId, request: String) -> Result<String>;

    /// The frame inside the `<iframe>` that `sidebar.element(node)` gives; `None` while it has no document to call.
    async fn child_frame(&self, frame: &FrameId, node: u32) -> Result<Option<FrameId>>;

    /// Every frame below the main one that has a document to call, whatever element holds it.
    async fn child_frames(&self) -> Result<Vec<FrameId>>;

    /// Runs `code` in the main frame's own world as a console would, whatever the CSP: the value is the last
    /// expression's, a promise is awaited, top-level `await` and `return` work, and `const` may be declared again.
    /// Returns the string that the function with the source `format` makes of that value.
    async fn evaluate(&self, code: &str, format: &str) -> Result<String>;

    /// Sends trusted input, in order. Resolves once the page's handlers have run for all of it, or the document
    /// went away meanwhile. Requests and navigations that the handlers began are reported before the reply to the
    /// next [`Page::call`].
    async fn input(&self, inputs: &[Input]) -> Result<()>;

    /// Gives files to the file input that `sidebar.element(node)` gives, as its chooser would. The input may be
    /// hidden, or in no document.
    async fn set_files(&self, frame: &FrameId, node: u32, files: &[PathBuf]) -> Result<()>;

    /// Fetches an http, https, blob or data address with the page's cookies, whatever its CSP. A
    /// [`crate::PageEvent::Download`] follows; the error says why none will.
    async fn download(&self, url: &Url) -> Result<()>;

    /// The page as it was at `as_of` or later: the viewport, or `area` of the document in CSS pixels from where the
    /// viewport's corner is at a scroll position of zero. The page does not scroll.
    async fn capture(&self, area: Option<Rect>, as_of: Instant) -> Result<Picture>;

    /// The main frame as it would be printed.
    async fn print_to_pdf(&self) -> Result<Vec<u8>>;

    fn capture_mode(&self) -> CaptureMode;

    async fn set_zoom(&self, factor: f64) -> Result<()>;

    /// Fixes the viewport's size at zoom 1, whatever room the window has. `None` follows the window again.
    async fn set_viewport(&self, size: Option<Size>) -> Result<()>;

    /// Reports what the page logs from now on, in later documents too. Uncaught errors are always reported.
    async fn watch_console(&self) -> Result<()>;

    /// While the top document is on one of these hosts or on none, no request may go to any other. `None` lifts that.
    /// A popup begins with its opener's. An engine that can ask [`crate::PageHost::may_request`] about a request does that instead.
    async fn restrict_requests(&self, allowed: Option<Vec<AllowedHost>>) -> Result<()>;

    /// The last that matches a request counts. An engine that can ask [`crate::PageHost::route_for`] does that instead.
    async fn set_routes(&self, routes: Vec<Route>) -> Result<()>;

    /// If it fails, a part may have taken effect.
    async fn emulate(&self, emulation: Emulation) -> Result<()>;

    /// What is left of one of the page's latest requests, by the id of its [`crate::PageEvent::RequestStarted`].
    async fn exchange(&self, id: u64) -> Result<Exchange>;

    /// The `sourceMappingURL` of the page's script with this address, as the script has it.
    async fn source_map_url(&self, script: &str) -> Result<Option<String>>;

    /// Removes an origin's service workers from the profile, with the caches that they serve from.
    async fn remove_service_workers(&self, origin: &Url) -> Result<()>;

    /// Whether mouse input alone carries out an HTML5 drag and drop. If not, the page script sends the drag events.
    fn drags_natively(&self) -> bool;

    /// Whether [`Page::set_files`] gives an input the files in a folder. WebKitGTK gives it the folder as one file.
    fn takes_folders(&self) -> bool;

    /// What only a person does with the page.
    fn surface(&self) -> &dyn Surface;

    /// Closes it without asking the page.
    async fn close(&self);
}

/// An engine keeps at least the headers of this many requests.
pub const KEPT_EXCHANGES: usize = 500;

#[derive(Clone, Default)]
pub struct Exchange {
    pub request: HttpMessage,
    pub response: HttpMessage,
    /// The headers leave out the cookies that were sent and set.
    pub lacks_cookies: bool,
}

/// How a capture draws what lies outside the viewport.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CaptureMode {
    /// Everything is where the page has it.
    InPlace,
    /// What lies at negative coordinates is blank, and sticky elements may be elsewhere. In a document of more than
    /// `tallest` device pixels, anything may be elsewhere.
    Repainted { tallest: f64 },
}

/// The side of a page that faces the person.
#[async_trait]
pub trait Surface: Send + Sync {
    /// Puts a native page in the window, or out of sight. A mirrored page takes the size until a viewer comes.
    fn place(&self, place: Option<PanePlace>);

    /// Gives a native page the person's keyboard.
    fn take_keyboard(&self);

    /// Shows it for a moment, outside the page and its captures. The point is in CSS pixels of the viewport.
    fn mark(&self, marker: Marker);

    /// Trusts the certificate that the latest load failed over, for its host, and loads that address again.
    async fn accept_certificate(&self) -> Result<()>;

    /// Opens the engine's developer tools.
    async fn inspect(&self) -> Result<()>;

    /// Opens the system's print dialog, if the page is in the window, and says whether it did.
    async fn print(&self) -> Result<bool>;

    /// Shows the page to one more viewer, as pictures.
    fn watch(&self) -> Viewing;
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PageStatus {
    /// Of the committed document, never of one that is only on its way.
    pub url: String,
    pub title: String,
    pub loading: bool,
    /// 0 to 1.
    pub progress: f64,
    pub can_go_back: bool,
    pub can_go_forward: bool,
    pub zoom: f64,
    /// The viewport at zoom 1.
    pub size: Size,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Navigation {
    To(Url),
    Back,
    Forward,
    Reload,
    Stop,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum FrameId {
    Main,
    /// Whatever the engine knows it by.
    Child(String),
}

/// Device pixels.
pub enum Picture {
    Png(Vec<u8>),
    /// Three bytes a pixel, rows without padding.
    Rgb {
        size: Size,
        pixels: Vec<u8>,
    },
}
