//! What a page's driver asks of the browser, and tells it.

use std::{path::PathBuf, sync::Arc};

use async_trait::async_trait;
use sb_disk::Notes;
use sb_driver::{Clip, DriverHost, Performed, Proposal, TextFieldKind};
use sb_engine::{Cookie, Engine, Profile, Receiver};
use sb_protocol::{
    ErrorCode, Result, SessionId, TabId, ToolError,
    tools::shorten,
    ui::{AnsweredDialog, Consequence, DownloadView, UiEvent},
};

use super::link::TabLink;
use crate::{
    access::{Actor, Occasion, Recording},
    context::Context,
    pages::{approvals, given_logins, reconciler::reconcile, waiting},
    sessions::Session,
    state::State,
    tabs::Tab,
};

const MAX_SHOWN_CHARS: usize = 300;

pub struct HostOfDriver {
    link: TabLink,
    /// The one that the page began in, for when its tab is gone.
    session: SessionId,
    staging: Notes,
}

impl HostOfDriver {
    pub fn new(cx: &Context, link: TabLink, session: SessionId) -> Self {
        Self { link, session, staging: cx.scratch.staging().clone() }
    }

    /// `None` if the tab is gone.
    fn read<T>(&self, read: impl FnOnce(&Context, &State, &Tab) -> T) -> Option<T> {
        let cx = self.link.context().ok()?;
        let state = cx.state.read();
        Some(read(&cx, &state, state.tabs.get(self.link.tab()).ok()?))
    }

    /// `change` says whether a viewer may show the change.
    fn edit_tab(&self, change: impl FnOnce(&Context, &mut Tab) -> bool) {
        let Ok(cx) = self.link.context() else { return };
        if cx.state.edit_quietly().tabs.get_mut(self.link.tab()).is_ok_and(|tab| change(&cx, tab)) {
            cx.state.announce();
        }
    }

    fn edit_session(&self, change: impl FnOnce(&mut Session)) -> Result<()> {
        let cx = self.link.context()?;
        let State { sessions, tabs, .. } = &mut *cx.state.edit();
        sessions.get_mut(tabs.get(self.link.tab())?.session()).map(change)
    }

    fn jar(&self) -> Result<(Arc<dyn Engine>, Profile)> {
        let (cx, page) = (self.link.context()?, self.link.page()?);
        let engine = cx.state.read().tabs.get(self.link.tab())?.engine();
        Ok((cx.engines.get(engine)?.clone(), page.store))
    }
}

#[async_trait]
impl DriverHost for HostOfDriver {
    fn is_recording(&self) -> bool {
        self.read(|cx, state, tab| cx.access(state, tab).recording) != Some(Recording::Nothing)
    }

    fn may_read(&self, url: &str) -> bool {
        let Ok(cx) = self.link.context() else { return false };
        let state = cx.state.read();
        cx.policy(state.tabs.get(self.link.tab()).ok(), |policy| policy.may_read(url))
    }

    fn has_tab(&self, tab: &TabId) -> bool {
        self.link.context().is_ok_and(|cx| cx.state.read().tabs.get(tab).is_ok())
    }

    fn notify_session(&self, notice: String) {
        let Ok(cx) = self.link.context() else { return };
        let State { sessions, tabs, .. } = &mut *cx.state.edit_quietly();
        if let Ok(session) = sessions.get_mut(tabs.get(self.link.tab()).map_or(&self.session, Tab::session)) {
            session.notices.add(format!("In tab {}: {}", self.link.tab(), cx.secrets.scrub(&notice)));
        }
    }

    async fn before_input(&self) -> Result<()> {
        let cx = self.link.context()?;
        waiting::become_actor(&cx, self.link.tab()).await?;
        reconcile(&cx, self.link.tab(), &self.link.page()?).await
    }

    fn may_need_approval(&self) -> bool {
        self.link.context().is_ok_and(|cx| approvals::may_be_needed(&cx, self.link.tab()))
    }

    fn consequence_of(&self, proposal: &Proposal) -> Option<Consequence> {
        approvals::needed(&*self.link.context().ok()?, self.link.tab(), proposal).map(|(_, consequence)| consequence)
    }

    async fn approve(&self, proposal: &Proposal) -> Result<()> {
        approvals::ask(&*self.link.context()?, self.link.tab(), proposal).await
    }

    fn void_approval(&self) -> ToolError {
        self.link.context().map_or_else(|error| error, |cx| approvals::note_void(&cx, self.link.tab()))
    }

    fn download_dir(&self) -> PathBuf {
        self.link.context().map_or_else(|_| sb_disk::users_download_dir(), |cx| cx.download_dir())
    }

    async fn choose_save_path(&self, proposed: PathBuf) -> Option<PathBuf> {
        let desktop = self.link.context().ok()?.desktop.clone()?;
        desktop.choose_save_path(proposed).await
    }

    async fn cookies(&self) -> Result<Vec<Cookie>> {
        let (engine, store) = self.jar()?;
        Ok(engine.cookies(&store).await?.cookies)
    }

    async fn set_cookies(&self, cookies: Vec<Cookie>) -> Result<()> {
        let (engine, store) = self.jar()?;
        Ok(engine.set_cookies(&store, cookies).await?)
    }

    fn staging(&self) -> &Notes {
        &self.staging
    }

    fn download_changed(&self, download: DownloadView) {
        if let Ok(cx) = self.link.context() {
            download.path.iter().for_each(|file| cx.local_files.note_download(file.as_ref()));
            cx.state.edit().downloads.list(self.link.tab(), download);
        }
    }

    fn before_script(&self, origin: String) -> Result<()> {
        let holder = self.read(|_, state, tab| state.tabs.with_secret_near(tab).cloned()).flatten();
        // The driver words the refusal for its own page.
        if let Some(other) = holder.filter(|holder| holder != self.link.tab()) {
            return Err(ErrorCode::SecretPresent.because(format!(
                "the person typed a secret into tab {other}, which this page can script, so eval is off until that page \
                 is replaced; use snapshot or read"
            )));
        }
        self.link.context()?.state.edit().note_script(self.link.tab(), &Receiver::Document(origin))
    }

    fn note_script(&self, origin: String) {
        let _ = self.link.context().map(|cx| cx.state.edit().note_script(self.link.tab(), &Receiver::Document(origin)));
    }

    fn secret_typed(&self) {
        self.edit_tab(|_, tab| {
            tab.document_mut().note_persons_secret();
            true
        });
        if let Ok(cx) = self.link.context() {
            given_logins::note_sign_in(&cx, &mut cx.state.edit_quietly(), self.link.tab());
        }
    }

    fn field_pressed(&self, secret: bool) {
        self.edit_tab(|cx, tab| {
            tab.replacement.note_field_press();
            if tab.interaction.actor() == Actor::Person {
                drop(cx.input_checks.ask(tab.id().clone(), Occasion::FieldPress { secret }));
            }
            false
        });
    }

    fn field_focused(&self, field: Option<TextFieldKind>) {
        self.edit_tab(|_, tab| tab.focus.focus_moved(field));
    }

    fn picked(&self, name: &str, note: &str) {
        let (Ok(cx), Ok(page)) = (self.link.context(), self.link.page()) else { return };
        let Some((session, has_panel)) =
            self.read(|_, state, tab| (tab.session().clone(), state.viewers.have_panel_of(tab.session())))
        else {
            return;
        };
        let (tab, name) = (self.link.tab().clone(), shorten(&cx.secrets.scrub(name), MAX_SHOWN_CHARS));
        let note = cx.secrets.scrub(note);
        cx.runtime.clone().spawn(async move {
            let files = cx.local_files.file_rules(None);
            let picture = if has_panel { page.driver.picture_of_latest_pick(&files).await } else { None };
            cx.state.read().viewers.tell_of(&session, &UiEvent::Picked { tab, name, note, picture });
        });
    }

    fn step_shown(&self, step: Performed, lines: Option<Vec<String>>) {
        let Ok(cx) = self.link.context() else { return };
        if let Some((demonstration, url)) = cx.state.edit().demonstration_in(self.link.tab()) {
            demonstration.add_action(self.link.tab(), url, step, lines);
        }
    }

    fn dialog_answered(&self, message: &str, accepted: bool) {
        let Ok(cx) = self.link.context() else { return };
        let message = shorten(&cx.secrets.scrub(message), MAX_SHOWN_CHARS);
        let _ = self.edit_session(|session| session.activity.note_dialog(AnsweredDialog { message, accepted }));
    }

    /// An agent's click must not take over the person's screen.
    fn fullscreen_changed(&self, on: bool) {
        self.edit_tab(|_, tab| {
            let by_person = tab.interaction.actor() == Actor::Person;
            tab.document_mut().set_fullscreen(on && by_person);
            true
        });
    }

    fn clipboard(&self) -> Option<Clip> {
        self.read(|_, state, tab| state.sessions.get(tab.session())?.clipboard().cloned())?
    }

    fn set_clipboard(&self, clip: Clip) {
        let _ = self.edit_session(|session| session.set_clipboard(clip));
    }

    fn state_changed(&self) {
        let _ = self.link.context().map(|cx| cx.state.announce());
    }
}
