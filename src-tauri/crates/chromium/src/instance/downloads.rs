//! The downloads that a Chromium is running, and the responses that may become one.

use parking_lot::Mutex;
use std::{
    collections::{HashMap, VecDeque},
    path::PathBuf,
};
use tokio::sync::mpsc;
use url::Url;

use crate::{
    cdp::events::{self, Header},
    requests::header,
};

pub const REMEMBERED_RESPONSES: usize = 32;

pub struct Downloads {
    pub folder: PathBuf,
    pub running: Mutex<HashMap<String, mpsc::UnboundedSender<events::DownloadProgress>>>,
    /// Of the latest documents, any of which may turn into a download.
    pub responses: Mutex<VecDeque<Response>>,
}

impl Downloads {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, running: Mutex::default(), responses: Mutex::default() }
    }

    pub fn note_response(&self, url: &Url, headers: &[Header]) {
        let media_type = header(headers, "content-type").and_then(|value| value.split(';').next());
        let length = header(headers, "content-length").filter(|_| header(headers, "content-encoding").is_none());
        let mut responses = self.responses.lock();
        responses.truncate(REMEMBERED_RESPONSES);
        responses.push_front(Response {
            url: url.to_string(),
            media_type: media_type.map(|name| name.trim().to_lowercase()),
            length: length.and_then(|length| length.parse().ok()),
        });
    }

    pub fn progress(&self, progress: events::DownloadProgress) {
        let mut running = self.running.lock();
        running.retain(|_, download| !download.is_closed());
        if let Some(download) = running.get(&progress.guid) {
            let _ = download.send(progress);
        }
    }

    pub fn interrupt_all(&self) {
        self.running.lock().clear();
    }
}

#[derive(Clone, Default)]
pub struct Response {
    pub url: String,
    pub media_type: Option<String>,
    pub length: Option<u64>,
}
