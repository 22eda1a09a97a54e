//! The list of downloads, of all tabs.

use std::collections::VecDeque;

use sb_protocol::{
    TabId,
    ui::{DownloadState, DownloadView},
};

const MAX_LISTED: usize = 100;

#[derive(Default)]
pub struct Downloads(VecDeque<(TabId, DownloadView)>);

impl Downloads {
    /// They get ids from the other end of the range, which this run's downloads do not reach.
    pub fn restored(ended: Vec<DownloadView>) -> Self {
        let listed = ended.into_iter().zip((0..=u32::MAX).rev());
        Self(listed.map(|(download, id)| (TabId(String::new()), DownloadView { id, ..download })).collect())
    }

    pub fn ended(&self) -> Vec<DownloadView> {
        self.views().into_iter().filter(|download| download.state != DownloadState::Running).collect()
    }

    /// Adds it, or brings its entry up to date.
    pub fn list(&mut self, tab: &TabId, download: DownloadView) {
        match self.0.iter_mut().find(|(_, listed)| listed.id == download.id) {
            Some((_, listed)) => *listed = download,
            None => self.0.push_back((tab.clone(), download)),
        }
        if self.0.len() > MAX_LISTED {
            let ended = self.0.iter().position(|(_, listed)| listed.state != DownloadState::Running);
            self.0.remove(ended.unwrap_or(0));
        }
    }

    pub fn clear_ended(&mut self) {
        self.0.retain(|(_, download)| download.state == DownloadState::Running);
    }

    pub fn get(&self, id: u32) -> Option<&(TabId, DownloadView)> {
        self.0.iter().find(|(_, download)| download.id == id)
    }

    pub fn is_running_in(&self, tab: &TabId) -> bool {
        self.0.iter().any(|(id, download)| id == tab && download.state == DownloadState::Running)
    }

    pub fn views(&self) -> Vec<DownloadView> {
        self.0.iter().map(|(_, download)| download.clone()).collect()
    }
}
