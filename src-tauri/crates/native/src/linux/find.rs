//! Finding text in a page, for the person.

use std::cell::Cell;

use gtk::prelude::*;
use sb_engine::{FrameId, Result};
use tokio::sync::oneshot;
use webkit2gtk::{FindControllerExt, FindOptions, WebViewExt};

use super::{tab::Tab, wire::Command};

const MOST_MATCHES: u32 = 10_000;

impl Tab {
    pub async fn find(&self, text: &str, backwards: bool) -> Result<u32> {
        let Some(finder) = self.view.find_controller() else { return Ok(0) };
        if text.is_empty() {
            finder.search_finish();
            return Ok(0);
        }
        // Each search goes on from the end of the selection, but a text that has grown may match where the last did.
        if finder.search_text().as_deref() != Some(text) {
            self.command(&FrameId::Main, Command::CollapseSelection).await?;
        }
        let (sender, counted) = oneshot::channel();
        let sender = Cell::new(Some(sender));
        let handler = finder.connect_found_text(move |_, count| {
            sender.take().map(|sender| sender.send(count));
        });
        let mut options = FindOptions::CASE_INSENSITIVE | FindOptions::WRAP_AROUND;
        options.set(FindOptions::BACKWARDS, backwards);

        finder.search(&text.replace('\0', ""), options.bits(), MOST_MATCHES);
        let searched = self.ping().await;
        finder.disconnect(handler);
        searched?;
        Ok(counted.await.unwrap_or(0).min(MOST_MATCHES))
    }
}
