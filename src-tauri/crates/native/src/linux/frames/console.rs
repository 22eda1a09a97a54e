//! What a page logs. Until somebody asks for more, only errors are reported.

use std::{cell::Cell, rc::Rc};

use sb_engine::{ConsoleLevel, PageEvent, Result};

use super::{bridge::Frames, scripts::Scripts};
use crate::linux::host_link::HostLink;

pub struct Console {
    host: Rc<HostLink>,
    is_watched: Cell<bool>,
}

impl Console {
    pub fn new(host: &Rc<HostLink>) -> Self {
        Self { host: host.clone(), is_watched: Cell::new(false) }
    }

    pub fn watch(&self, frames: &Frames, scripts: &Scripts) -> Result<()> {
        if self.is_watched.replace(true) {
            return Ok(());
        }
        frames.add_to_main_world(&scripts.console)
    }

    pub fn report(&self, line: &str) {
        let Some((level, text)) = line.split_once(' ') else { return };
        let level = match level {
            "warning" => ConsoleLevel::Warning,
            "error" => ConsoleLevel::Error,
            "uncaught" => ConsoleLevel::Uncaught,
            _ => ConsoleLevel::Log,
        };
        if level.is_error() || self.is_watched.get() {
            self.host.emit(PageEvent::Console { level, text: text.to_owned() });
        }
    }
}
