//! What each of a viewer's commands does. None waits: work on a page goes on behind it.

use std::{io, sync::Arc, time::Instant};

use sb_engine::Navigation;
use sb_protocol::{
    ErrorCode, Result,
    ui::{UiCommand, UiEvent},
};

use super::Viewer;
use crate::{Browser, Desktop, address, policy::Actor};

impl Viewer {
    pub(super) fn obey(&self, command: UiCommand) -> Result<()> {
        let browser = &self.browser;
        match command {
            UiCommand::Pane { bounds } => {
                browser.edit().viewers.entry(self.viewer).and_modify(|viewer| viewer.pane = bounds);
            }
            UiCommand::Watching { watching } => {
                browser.edit().viewers.entry(self.viewer).and_modify(|viewer| viewer.watching = watching);
            }
            UiCommand::Keyboard { to_page } => self.move_keyboard(to_page),

            UiCommand::NewTab { url, engine } => {
                let url = browser.address_for(Actor::Person, &url.unwrap_or_else(|| browser.settings().start_url))?;
                let session = browser.state().shown.clone();
                browser.new_tab_for_person(&session, url.as_str(), engine)?;
            }
            UiCommand::SelectTab { tab } => {
                let mut state = browser.edit();
                state.raise(&tab)?;
                state.shown = state.tab(&tab)?.session.clone();
                state.person_used_ui();
            }
            UiCommand::CloseTab { tab } => browser.close_tab_for_person(&tab)?,
            UiCommand::ReopenTab => browser.reopen_tab()?,
            UiCommand::MoveTab { tab, index } => {
                let mut state = browser.edit();
                let session = state.tab(&tab)?.session.clone();
                let tabs = &mut state.session_mut(&session)?.tabs;
                tabs.retain(|other| *other != tab);
                tabs.insert(tabs.len().min(index as usize), tab);
            }
            UiCommand::SendTab { tab, session } => browser.send_tab(&tab, &session)?,

            UiCommand::Navigate { tab, address } => {
                self.navigate(&tab, Navigation::To(browser.address_for(Actor::Person, &address)?))?;
            }
            UiCommand::Back { tab } => self.navigate(&tab, Navigation::Back)?,
            UiCommand::Forward { tab } => self.navigate(&tab, Navigation::Forward)?,
            UiCommand::Reload { tab } => self.navigate(&tab, Navigation::Reload)?,
            UiCommand::Stop { tab } => self.navigate(&tab, Navigation::Stop)?,
            UiCommand::Zoom { tab, factor } => {
                self.on_page(&tab, async move |live| Ok(live.page.set_zoom(factor.clamp(0.25, 3.0)).await?))?;
            }
            UiCommand::Find { tab, text, backwards } => {
                let (outbox, id) = (self.outbox.clone(), tab.clone());
                self.on_page(&tab, async move |live| {
                    let matches = live.page.surface().find(&text, backwards).await?;
                    outbox.post(UiEvent::Found { tab: id, matches });
                    Ok(())
                })?;
            }
            UiCommand::Pick { tab, note } => {
                self.on_page(&tab, async move |live| live.driver.pick(Some(note)).await)?
            }
            UiCommand::CancelPick { tab } => self.on_page(&tab, async move |live| live.driver.pick(None).await)?,
            UiCommand::DismissReplaced { tab } => browser.edit().tab_mut(&tab)?.scripted.was_replaced = false,
            UiCommand::OpenInSystemBrowser { tab } => {
                let url = address::parse(&browser.state().tab(&tab)?.facts().url)?;
                browser.on_desktop(|desktop| desktop.open_outside(&url))?;
            }

            UiCommand::ShowSession { session } => {
                let mut state = browser.edit();
                state.shown = state.session_mut(&session)?.id.clone();
            }
            UiCommand::PinSession { pinned } => browser.edit().pinned = pinned,
            UiCommand::EndSession { session } => self.behind(async move |browser| {
                browser.end_session_as(Actor::Person, &session).await;
                Ok(())
            }),
            UiCommand::TakeControl { session } => {
                browser.edit().take_control(&session)?;
                browser.screen_take_over(&session);
            }
            UiCommand::HandBack { session, keep_logins } => {
                let mut state = browser.edit();
                let kept = if keep_logins { state.keep_logins(&session) } else { Ok(()) };
                state.hand_back(&session).and(kept)?;
            }
            UiCommand::UseMyLogins { session } => browser.use_persons_logins(&session)?,
            UiCommand::ClearProfile { profile } => {
                self.behind(async move |browser| browser.clear_profile(&profile).await)
            }

            UiCommand::Answer { prompt, answer } => browser.answer(prompt, answer)?,
            UiCommand::ShowDownload { download } => browser.show_download(download)?,
            UiCommand::CancelDownload { download } => browser.cancel_download(download),
            UiCommand::ClearDownloads => browser.edit().clear_downloads(),

            UiCommand::SaveSetting { key, settings } => {
                browser.setup.settings.save(&key, &settings)?;
                browser.changed.send_replace(());
            }
            UiCommand::ResetSetting { key } => {
                browser.setup.settings.reset(&key)?;
                browser.changed.send_replace(());
            }
        }
        Ok(())
    }

    fn behind<F: Future<Output = Result<()>> + Send + 'static>(&self, work: impl FnOnce(Arc<Browser>) -> F) {
        let (outbox, work) = (self.outbox.clone(), work(self.browser.clone()));
        self.browser.runtime.spawn(async move { outbox.report(work.await) });
    }

    fn move_keyboard(&self, to_page: bool) {
        let mut state = self.browser.edit();
        let in_window = state.front(&state.shown).is_some_and(|tab| self.browser.draws_in_window(tab));
        state.keyboard_to_page = to_page && in_window && self.in_window;
        if !to_page {
            state.person_used_ui();
        }
        drop(state);
        if let Some(desktop) = self.browser.setup.desktop.as_ref().filter(|_| self.in_window && !to_page) {
            desktop.focus_ui();
        }
    }
}

impl crate::state::State {
    /// The person is at work in the window, though not in a page.
    pub(super) fn person_used_ui(&mut self) {
        let (now, shown) = (Instant::now(), self.shown.clone());
        self.person_at = Some(now);
        if let Ok(session) = self.session_mut(&shown) {
            session.lease.person_input(now);
        }
    }
}

impl Browser {
    pub(super) fn on_desktop(&self, work: impl FnOnce(&dyn Desktop) -> io::Result<()>) -> Result<()> {
        let desktop = self.setup.desktop.as_deref();
        let desktop = desktop.ok_or_else(|| ErrorCode::Unsupported.because("this needs the app's own window"))?;
        work(desktop).map_err(|error| ErrorCode::Unfulfilled.because(format!("the system could not open it: {error}")))
    }
}
