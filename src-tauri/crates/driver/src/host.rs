//! The browser around a driver's page.

use std::path::PathBuf;

use async_trait::async_trait;
use sb_disk::Notes;
use sb_engine::Cookie;
use sb_protocol::{
    Result, TabId, ToolError,
    ui::{Consequence, DownloadView},
};

use crate::{
    Performed, Proposal,
    script::{Clip, TextFieldKind},
};

/// What a driver needs to know about the browser around its page.
#[async_trait]
pub trait DriverHost: Send + Sync {
    /// Whether what the page does is kept for the agent. It is not while the person has control.
    fn is_recording(&self) -> bool;

    /// Whether the agent may read a document at this address. It is asked about every frame, in every action.
    fn may_read(&self, url: &str) -> bool;

    fn has_tab(&self, tab: &TabId) -> bool;

    /// News for the agent's next result, from a page that has left its tab.
    fn notify_session(&self, notice: String);

    /// Awaited before each action that sends input, in a batch too.
    async fn before_input(&self) -> Result<()>;

    /// Whether any action in this tab could need the person's approval.
    fn may_need_approval(&self) -> bool;

    /// Why the person must approve it, if they must.
    fn consequence_of(&self, proposal: &Proposal) -> Option<Consequence>;

    /// Waits for the person. Dropping it withdraws the request.
    async fn approve(&self, proposal: &Proposal) -> Result<()>;

    /// The page has changed since the person was asked.
    fn void_approval(&self) -> ToolError;

    /// All of the profile's, on this engine.
    async fn cookies(&self) -> Result<Vec<Cookie>>;
    async fn set_cookies(&self, cookies: Vec<Cookie>) -> Result<()>;

    /// Where a download goes that names no path.
    fn download_dir(&self) -> PathBuf;

    /// Asks the person where a file is to go. `None` if they cancel.
    async fn choose_save_path(&self, proposed: PathBuf) -> Option<PathBuf>;

    /// Makes the hidden folders in which files grow until they are whole.
    fn staging(&self) -> &Notes;

    /// Any download of this page, the person's too, began, grew or ended. Its id is unique in the process.
    fn download_changed(&self, download: DownloadView);

    /// The person began or ended pointing at an element, or the secrets changed.
    fn state_changed(&self);

    /// The agent's code is about to run in a document of this origin, unless this refuses.
    fn before_script(&self, origin: String) -> Result<()>;

    /// It may have run in a document of this origin.
    fn note_script(&self, origin: String);

    /// The person has typed into a secret field of the page.
    fn secret_typed(&self);

    /// Someone pressed the pointer on a text field.
    fn field_pressed(&self, secret: bool);

    /// The page's focus went to another field, or to none.
    fn field_focused(&self, field: Option<TextFieldKind>);

    /// The person pointed at an element with this name.
    fn picked(&self, name: &str, note: &str);

    /// The person did this while showing the agent a job. `lines` is the page's text just before.
    fn step_shown(&self, step: Performed, lines: Option<Vec<String>>);

    /// A dialog was answered for the agent.
    fn dialog_answered(&self, message: &str, accepted: bool);

    fn fullscreen_changed(&self, on: bool);

    /// The session's own.
    fn clipboard(&self) -> Option<Clip>;
    fn set_clipboard(&self, clip: Clip);
}
