//! The downloads list.

use std::path::Path;

use sb_protocol::{
    ErrorCode, Result, TabId,
    ui::{DownloadState, DownloadView},
};

use crate::{Browser, state::State};

const MAX_LISTED: usize = 100;

impl State {
    pub fn list_download(&mut self, tab: &TabId, download: DownloadView) {
        match self.downloads.iter_mut().find(|(_, listed)| listed.id == download.id) {
            Some((_, listed)) => *listed = download,
            None => self.downloads.push_back((tab.clone(), download)),
        }
        if self.downloads.len() > MAX_LISTED {
            let ended = self.downloads.iter().position(|(_, listed)| listed.state != DownloadState::Running);
            self.downloads.remove(ended.unwrap_or(0));
        }
    }

    pub(super) fn clear_downloads(&mut self) {
        self.downloads.retain(|(_, download)| download.state == DownloadState::Running);
    }

    fn download(&self, id: u32) -> Option<&(TabId, DownloadView)> {
        self.downloads.iter().find(|(_, download)| download.id == id)
    }
}

impl Browser {
    pub(super) fn show_download(&self, id: u32) -> Result<()> {
        let path = self.state().download(id).and_then(|(_, download)| download.path.clone());
        let path = path.filter(|path| Path::new(path).exists());
        let path = path.ok_or_else(|| ErrorCode::MissingFile.because("the file is not there any more"))?;
        self.on_desktop(|desktop| desktop.show_in_folder(Path::new(&path)))
    }

    pub(super) fn cancel_download(&self, id: u32) {
        let live = {
            let state = self.state();
            state.download(id).and_then(|(tab, _)| state.tabs.get(tab)?.live().cloned())
        };
        if let Some(live) = live {
            live.driver.cancel_download(id);
        }
    }
}
