//! What each of a viewer's commands does. None waits: work on a page goes on behind it.

use std::{
    io,
    sync::{Arc, atomic::Ordering},
    time::Instant,
};

use sb_engine::Navigation;
use sb_protocol::{
    ErrorCode, Result, SessionId,
    settings::Settings,
    tools::shorten,
    ui::{SettingFault, UiCommand, UiEvent},
    values::browser::HumanOutcome,
};

use super::Viewer;
use crate::{Browser, Desktop, SettingsStore, address, policy::Actor};

impl Viewer {
    pub(super) fn obey(&self, command: UiCommand) -> Result<()> {
        let browser = &self.browser;
        match command {
            UiCommand::Pane { place } => {
                browser.edit().viewers.entry(self.viewer).and_modify(|viewer| viewer.pane = place);
            }
            UiCommand::Engaged { engagement } => {
                browser.edit_quietly().viewers.entry(self.viewer).and_modify(|viewer| viewer.engagement = engagement);
            }
            UiCommand::Pointing => browser.edit_quietly().person_at = Some(Instant::now()),
            UiCommand::Close { answer } => self.answer_closing(answer),
            UiCommand::Notify { title, body } => {
                let desktop = browser.setup.desktop.as_ref().filter(|_| self.in_window);
                desktop.inspect(|desktop| desktop.notify(&shorten(&title, 200), &shorten(&body, 500)));
            }
            UiCommand::Watching { watching } => {
                browser.edit().viewers.entry(self.viewer).and_modify(|viewer| viewer.watching = watching);
            }
            UiCommand::Keyboard { to_page } => self.move_keyboard(to_page),

            UiCommand::NewTab { url, engine } => {
                let url = browser.address_for(Actor::Person, &url.unwrap_or_else(|| browser.settings().start_url))?;
                browser.new_tab_for_person(&self.shown(), url.as_str(), engine)?;
            }
            UiCommand::OpenLink { tab, url } => browser.open_link(&tab, &url)?,
            UiCommand::SelectTab { tab } => {
                let mut state = browser.edit();
                state.raise(&tab)?;
                let session = state.tab(&tab)?.session.clone();
                state.person_used_ui(&session);
                if self.session.is_none() {
                    state.shown = session;
                }
            }
            UiCommand::CloseTab { tab } => browser.close_tab_for_person(&tab)?,
            UiCommand::ReopenTab => browser.reopen_tab(&self.shown())?,
            UiCommand::MoveTab { tab, index } => {
                let mut state = browser.edit();
                let session = state.tab(&tab)?.session.clone();
                let tabs = &mut state.session_mut(&session)?.tabs;
                tabs.retain(|other| *other != tab);
                tabs.insert(tabs.len().min(index as usize), tab);
            }
            UiCommand::SendTab { tab, session } => browser.send_tab(&tab, &session)?,

            UiCommand::Navigate { tab, address } => {
                let url = browser
                    .address_for(Actor::Person, &address::or_search(&address, &browser.settings().search_url))?;
                let shown = self.shown();
                match tab.or_else(|| Some(browser.state().front(&shown)?.id.clone())) {
                    Some(tab) => self.navigate(&tab, Navigation::To(url))?,
                    None => drop(browser.new_tab_for_person(&shown, url.as_str(), None)?),
                }
            }
            UiCommand::Suggest { text } => {
                let places = browser.state().places.suggest(&text);
                self.outbox.post(UiEvent::Suggestions { text, places });
            }
            UiCommand::Bookmark { tab, on } => browser.bookmark(&tab, on)?,
            UiCommand::ClearHistory => browser.edit().places.clear_history(),
            UiCommand::ClearBookmarks => browser.edit().places.clear_bookmarks(),
            UiCommand::ForgetSecrets => {
                browser.secrets.forget_stored();
                self.behind(async |browser| browser.save().await);
            }
            UiCommand::Back { tab } => self.navigate(&tab, Navigation::Back)?,
            UiCommand::Forward { tab } => self.navigate(&tab, Navigation::Forward)?,
            UiCommand::Reload { tab } => self.navigate(&tab, Navigation::Reload)?,
            UiCommand::Stop { tab } => self.navigate(&tab, Navigation::Stop)?,
            UiCommand::Zoom { tab, factor } => {
                self.on_page(&tab, async move |live| Ok(live.page.set_zoom(factor.clamp(0.25, 3.0)).await?))?;
            }
            UiCommand::Find { tab, text, step } => {
                let (outbox, id) = (self.outbox.clone(), tab.clone());
                self.on_page(&tab, async move |live| {
                    outbox.post(UiEvent::Found { tab: id, found: live.driver.find_for_person(&text, step).await? });
                    Ok(())
                })?;
            }
            UiCommand::Print { tab } => {
                let in_window = self.in_window;
                self.on_page(&tab, async move |live| {
                    if in_window && live.page.surface().print().await? {
                        Ok(())
                    } else {
                        live.driver.save_as_pdf().await
                    }
                })?;
            }
            UiCommand::SavePdf { tab } => self.on_page(&tab, async |live| live.driver.save_as_pdf().await)?,
            UiCommand::SaveAddress { tab, url } => {
                let url = url.parse().map_err(|_| ErrorCode::NoUrl.because("this has no address to save"))?;
                self.on_page(&tab, async move |live| Ok(live.page.download(&url).await?))?;
            }
            UiCommand::Inspect { tab } => {
                browser.edit_quietly().person_acted(&tab)?;
                self.on_page(&tab, async |live| Ok(live.page.surface().inspect().await?))?;
            }
            UiCommand::ExitFullscreen { tab } => self.on_page(&tab, async |live| {
                live.driver.exit_fullscreen().await;
                Ok(())
            })?,
            UiCommand::FitToPane { tab, fits } => {
                let mut state = browser.edit();
                state.tab_mut(&tab)?.fits_pane = Some(fits);
                state.person_acted(&tab)?;
            }
            UiCommand::Pick { tab } => self.on_page(&tab, async |live| live.driver.pick(Some(String::new())).await)?,
            UiCommand::NotePick { tab, note } => self.on_page(&tab, async move |live| {
                live.driver.set_pick_note(note);
                Ok(())
            })?,
            UiCommand::CancelPick { tab } => self.on_page(&tab, async move |live| live.driver.pick(None).await)?,
            UiCommand::Reopen { tab, engine } => self.behind(|browser| browser.reopen(tab, engine)),
            UiCommand::AcceptCertificate { tab } => {
                browser.edit().person_acted(&tab)?;
                browser.edit_quietly().tab_mut(&tab)?.person_navigates = true;
                self.on_page(&tab, async |live| Ok(live.page.surface().accept_certificate().await?))?;
            }
            UiCommand::SaveReport { words } => {
                let shown = self.shown();
                self.behind(async move |browser| browser.save_report(&shown, &words));
            }
            UiCommand::DismissReplaced { tab } => browser.edit().tab_mut(&tab)?.scripted.was_replaced = false,
            UiCommand::OpenInSystemBrowser { tab } => {
                let url = address::parse(&browser.state().tab(&tab)?.facts().url)?;
                browser.on_desktop(|desktop| desktop.open_outside(&url))?;
            }

            UiCommand::ShowSession { session } => {
                let mut state = browser.edit();
                state.shown = state.session_mut(&session)?.id.clone();
                state.person_at = Some(Instant::now());
            }
            UiCommand::PinSession { pinned } => browser.edit().pinned = pinned,
            UiCommand::EndSession { session } => {
                browser.edit().stop(&session)?;
                self.behind(async move |browser| {
                    browser.end_session_as(Actor::Person, &session).await;
                    Ok(())
                });
            }
            UiCommand::LetBackIn { session } => browser.edit().let_back_in(&session),
            UiCommand::TakeControl { session } => {
                browser.edit().take_control(&session)?;
                browser.screen_take_over(&session);
            }
            UiCommand::HandBack { session, declined, note } => {
                let outcome = if declined { HumanOutcome::Declined } else { HumanOutcome::Released };
                let note = browser.secrets.scrub(note.trim());
                browser.edit().hand_back(&session, outcome, &note)?;
            }
            UiCommand::KeepLogins { session, keep } => {
                let mut state = browser.edit();
                state.person_used_ui(&session);
                state.keep_logins(&session, keep)?;
            }
            UiCommand::UseMyLogins { session } => browser.use_persons_logins(&session, true)?,
            UiCommand::StopUsingMyLogins { session } => browser.use_persons_logins(&session, false)?,
            UiCommand::ClearProfile { profile } => {
                self.behind(async move |browser| browser.clear_profile(&profile).await)
            }
            UiCommand::FindBrowsers => self.find_browsers(),
            UiCommand::ReadLogins { source } => self.read_logins(source),
            UiCommand::ImportLogins { sites, profile } => self.import_logins(sites, profile),

            UiCommand::Answer { prompt, answer } => browser.answer(prompt, answer)?,
            UiCommand::ShowDownload { download } => browser.show_download(download)?,
            UiCommand::CancelDownload { download } => browser.cancel_download(download),
            UiCommand::ClearDownloads => browser.edit().clear_downloads(),

            UiCommand::SaveSetting { key, settings } => self.change_setting(key, Some(&settings)),
            UiCommand::ResetSetting { key } => self.change_setting(key, None),
        }
        Ok(())
    }

    /// Without `wanted`, it goes back to its default.
    fn change_setting(&self, key: String, wanted: Option<&Settings>) {
        let store = &self.browser.setup.settings;
        let refusal = wanted.and_then(|wanted| SettingsStore::fault(&key, wanted)).or_else(|| {
            let written = wanted.map_or_else(|| store.reset(&key), |wanted| store.save(&key, wanted));
            written.err().map(|error| (SettingFault::NotWritten, error.to_string()))
        });
        self.setting_refused.store(refusal.is_some(), Ordering::Relaxed);
        match refusal {
            Some((fault, detail)) => self.outbox.post(UiEvent::SettingRefused { key, fault, detail }),
            None => self.browser.changed.send_replace(()),
        }
    }

    pub(super) fn behind<F: Future<Output = Result<()>> + Send + 'static>(&self, work: impl FnOnce(Arc<Browser>) -> F) {
        let (outbox, command, work) = (self.outbox.clone(), self.command, work(self.browser.clone()));
        self.browser.runtime.spawn(async move { outbox.report(Some(command), work.await) });
    }

    fn move_keyboard(&self, to_page: bool) {
        let shown = self.shown();
        let mut state = self.browser.edit();
        // A mirrored page gets its keys through the UI.
        let leaves_ui = to_page && state.front(&shown).is_some_and(|tab| self.browser.draws_in_window(tab));
        state.keyboard_to_page = leaves_ui && self.in_window;
        if !to_page {
            state.person_used_ui(&shown);
        } else if let Some(tab) = state.front(&shown).map(|tab| tab.id.clone()).and_then(|id| state.tabs.get_mut(&id)) {
            tab.focus.accept_keys();
        }
        drop(state);
        if let Some(desktop) = self.browser.setup.desktop.as_ref().filter(|_| self.in_window && !leaves_ui) {
            desktop.focus_ui();
        }
    }
}

impl crate::state::State {
    /// The person is at work in the window, though not in a page.
    pub(super) fn person_used_ui(&mut self, shown: &SessionId) {
        let now = Instant::now();
        self.person_at = Some(now);
        if let Ok(session) = self.session_mut(shown) {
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
