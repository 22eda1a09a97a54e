//! Downloads, the activity of all agents, and the report that the person saves.

use std::path::Path;

use sb_protocol::{
    ErrorCode, Result, TabId,
    ui::{ReportWords, UiEvent},
};

use super::sender::Sender;
use crate::{context::Context, export::report};

pub fn show_download(sender: &Sender, id: u32) -> Result<()> {
    let path = sender.cx.state.read().downloads.get(id).and_then(|(_, download)| download.path.clone());
    let path = path.filter(|path| Path::new(path).exists());
    let path = path.ok_or_else(|| ErrorCode::MissingFile.because("the file is not there any more"))?;
    sender.on_desktop(|desktop| desktop.show_in_folder(Path::new(&path)))
}

pub fn cancel_download(cx: &Context, id: u32) {
    let page = {
        let state = cx.state.read();
        state.downloads.get(id).and_then(|(tab, _)| state.page_of(tab))
    };
    page.inspect(|page| page.driver.downloads.cancel(id));
}

pub fn list_activity(sender: &Sender) {
    let steps = sender.cx.state.read().activity_log.steps().cloned().collect();
    sender.outbox.post(UiEvent::Activity { steps });
}

pub fn clear_activity(sender: &Sender) {
    let mut state = sender.cx.state.edit();
    state.activity_log.clear();
    state.sessions.iter_mut().for_each(|session| session.activity.clear_ended());
    sender.outbox.post(UiEvent::Activity { steps: Vec::new() });
}

pub fn save_report(sender: &Sender, words: ReportWords) {
    let session = sender.shown();
    sender.spawn(async move |cx| {
        let (steps, recorded, tab) = {
            let state = cx.state.read();
            let steps: Vec<_> = state.activity_log.of_latest(&session).cloned().collect();
            let recorded: Vec<_> =
                state.sessions.get(&session).iter().flat_map(|it| it.record.steps()).cloned().collect();
            (steps, recorded, state.tabs.front(&session).map_or(TabId(String::new()), |tab| tab.id().clone()))
        };
        if steps.is_empty() {
            return Err(ErrorCode::NoMatch.because("this session has no steps yet"));
        }
        let (name, html) = (format!("{}.html", words.title), report::html(&steps, &recorded, &words, &cx.secrets));
        let saved = sb_driver::save_for_person(cx.scratch.staging(), cx.download_dir(), &name, html.as_bytes())?;
        cx.state.edit().downloads.list(&tab, saved);
        Ok(())
    });
}
