//! The window's size and place, kept in `window.json` from one run to the next.

use std::{error::Error, ops::RangeInclusive, path::Path};

use sb_protocol::Point;
use serde::{Deserialize, Serialize};
use tauri::{LogicalSize, Monitor, WebviewWindow};

pub const MIN_WIDTH: f64 = 360.0;
pub const MIN_HEIGHT: f64 = 420.0;
/// At most as large as an agent's page, which is sharpest at its own size.
const FIRST_WIDTHS: RangeInclusive<f64> = 520.0..=1280.0;
const FIRST_HEIGHT: f64 = 924.0;
const TITLE_BAR: f64 = 48.0;
const FILE: &str = "window.json";
const VERSION: u32 = 1;
/// How much of the window's corner must lie on a monitor for the person to get hold of it.
const GRIP: f64 = 48.0;

/// In logical pixels.
#[derive(Serialize, Deserialize)]
pub struct Placement {
    version: u32,
    pub width: f64,
    pub height: f64,
    corner: Option<Point>,
}

impl Placement {
    pub fn load(data_dir: &Path, monitor: Option<Monitor>) -> Self {
        let screen = monitor.map(|monitor| monitor.work_area().size.to_logical(monitor.scale_factor()));
        sb_disk::read_or_set_aside(&data_dir.join(FILE), Self::is_usable).unwrap_or_else(|| Self::first_on(screen))
    }

    /// A little under half of the screen, which leaves the rest to the conversation.
    fn first_on(screen: Option<LogicalSize<f64>>) -> Self {
        let LogicalSize { width, height } = screen.unwrap_or(LogicalSize::new(0.0, f64::INFINITY));
        let width = (width * 0.45).round().clamp(*FIRST_WIDTHS.start(), *FIRST_WIDTHS.end());
        Self { version: VERSION, width, height: (height - TITLE_BAR).clamp(MIN_HEIGHT, FIRST_HEIGHT), corner: None }
    }

    fn is_usable(&self) -> bool {
        self.version == VERSION && [self.width, self.height].iter().all(|side| (1.0..=16_384.0).contains(side))
    }

    /// The remembered corner, unless its monitor has gone.
    pub fn corner_on(&self, monitors: &[Monitor]) -> Option<Point> {
        self.corner.filter(|corner| {
            monitors.iter().any(|monitor| {
                let origin = monitor.position().to_logical::<f64>(monitor.scale_factor());
                let size = monitor.size().to_logical::<f64>(monitor.scale_factor());
                (0.0..size.width).contains(&(corner.x + GRIP - origin.x))
                    && (0.0..size.height).contains(&(corner.y + GRIP - origin.y))
            })
        })
    }

    /// A window that is maximised or minimised leaves the earlier placement as it is.
    pub fn remember(window: &WebviewWindow, data_dir: &Path) -> Result<(), Box<dyn Error>> {
        if window.is_maximized()? || window.is_minimized()? || window.is_fullscreen()? {
            return Ok(());
        }
        let scale = window.scale_factor()?;
        let size = window.inner_size()?.to_logical(scale);
        let corner = window.outer_position()?.to_logical(scale);
        let corner = Some(Point { x: corner.x, y: corner.y });
        let placement = Self { version: VERSION, width: size.width, height: size.height, corner };
        Ok(sb_disk::write_atomically(&data_dir.join(FILE), &serde_json::to_vec(&placement)?)?)
    }
}
