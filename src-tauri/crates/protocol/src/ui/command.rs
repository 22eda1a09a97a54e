//! What the person can ask of the app.

use std::collections::HashMap;

use serde::Deserialize;
use ts_rs::TS;

use super::{Answer, ApprovalAnswer, ApprovalOutcome, LoginSource};
use crate::{
    ErrorCode, Rect, SessionId, TabId,
    settings::{EngineKind, Settings},
    values::browser::HumanOutcome,
};

// Not `Debug`: an answer can hold a password.
#[derive(Clone, Deserialize, TS, strum::IntoStaticStr)]
#[strum(serialize_all = "camelCase")]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[ts(export, export_to = "ui.ts")]
pub enum UiCommand {
    /// Where in the window the front tab belongs; null while the UI covers all of it.
    Pane {
        place: Option<PanePlace>,
    },
    Engaged {
        engagement: Engagement,
    },
    /// The pointer moves among the controls of sessions.
    Pointing,
    /// Answers [`super::UiEvent::Closing`], or the question that it led to.
    Close {
        answer: CloseAnswer,
    },
    /// Shows a desktop notification.
    Notify {
        title: String,
        body: String,
    },
    /// Whether this viewer's page is visible.
    Watching {
        watching: bool,
    },
    /// The folder of a panel's conversation, in case the person opens a page before its agent does.
    Workspace {
        path: String,
    },
    /// Moves the keyboard to the front tab (true) or to the UI.
    Keyboard {
        to_page: bool,
    },

    /// In the shown session; without `url`, at `startUrl`.
    NewTab {
        url: Option<String>,
        engine: Option<EngineKind>,
    },
    /// Behind `tab`, and beside it.
    OpenLink {
        tab: TabId,
        url: String,
    },
    SelectTab {
        tab: TabId,
    },
    CloseTab {
        tab: TabId,
    },
    ReopenTab,
    MoveTab {
        tab: TabId,
        index: u32,
    },
    SendTab {
        tab: TabId,
        session: SessionId,
    },

    /// `address` is what the person typed. Without `tab` it goes to the front one, or to a new one.
    Navigate {
        tab: Option<TabId>,
        address: String,
    },
    Suggest {
        text: String,
    },
    Bookmark {
        tab: TabId,
        on: bool,
    },
    /// The pages that the person visited and that have the words of `text`.
    ListHistory {
        text: String,
    },
    ForgetVisits {
        url: String,
    },
    ClearHistory,
    ClearBookmarks,
    /// Forgets the stored fingerprints of what the person typed into secret fields.
    ForgetSecrets,
    Back {
        tab: TabId,
    },
    Forward {
        tab: TabId,
    },
    Reload {
        tab: TabId,
    },
    Stop {
        tab: TabId,
    },
    Zoom {
        tab: TabId,
        factor: f64,
    },
    /// An empty text ends the search.
    Find {
        tab: TabId,
        text: String,
        step: FindStep,
    },
    /// Opens the system's dialog where the tab has one, and otherwise saves a PDF.
    Print {
        tab: TabId,
    },
    SavePdf {
        tab: TabId,
    },
    /// Into the download folder, unless it `asks` where.
    SaveAddress {
        tab: TabId,
        url: String,
        #[serde(default)]
        asks: bool,
    },
    Inspect {
        tab: TabId,
    },
    ExitFullscreen {
        tab: TabId,
    },
    /// Lays an agent's tab out at the pane's size, or at its own again.
    FitToPane {
        tab: TabId,
        fits: bool,
    },
    /// For a viewer that has room for only a part of the page.
    FindRegionOfInterest {
        tab: TabId,
    },
    /// Lets the person point at an element, for the agent.
    Pick {
        tab: TabId,
    },
    /// What goes to the agent with that element.
    NotePick {
        tab: TabId,
        note: String,
    },
    CancelPick {
        tab: TabId,
    },
    /// Loads the tab's address afresh on the other engine.
    Reopen {
        tab: TabId,
        engine: EngineKind,
    },
    /// Trusts the certificate that the tab's load failed over, for that host, and loads the page.
    AcceptCertificate {
        tab: TabId,
    },
    /// Saves the shown session's steps as one HTML file.
    SaveReport {
        words: Box<ReportWords>,
    },
    DismissReplaced {
        tab: TabId,
    },
    OpenInSystemBrowser {
        tab: TabId,
    },

    ShowSession {
        session: SessionId,
    },
    PinSession {
        pinned: bool,
    },
    EndSession {
        session: SessionId,
    },
    TakeControl {
        session: SessionId,
    },
    /// Takes control, and records the person's steps until they hand back.
    ShowAgent {
        session: SessionId,
    },
    /// Drops those steps.
    StopShowing {
        session: SessionId,
    },
    HandBack {
        session: SessionId,
        /// The person did not do what the agent asked for.
        #[serde(default)]
        declined: bool,
        #[serde(default)]
        note: String,
    },
    /// Takes back an `EndSession`'s ban.
    LetBackIn {
        session: SessionId,
    },
    /// Stops every agent, or lets them go on.
    StopAll {
        on: bool,
    },
    Approve {
        approval: u32,
        answer: ApprovalAnswer,
        #[serde(default)]
        note: String,
    },
    /// Answers a request for help with the person's login for this one site.
    LendLogin {
        session: SessionId,
        site: String,
        for_workspace: bool,
    },
    TakeLoginBack {
        profile: String,
        site: String,
    },
    KeepLogins {
        session: SessionId,
        keep: bool,
    },
    UseMyLogins {
        session: SessionId,
    },
    StopUsingMyLogins {
        session: SessionId,
    },
    ClearProfile {
        profile: String,
    },
    FindBrowsers,
    ReadLogins {
        source: LoginSource,
    },
    /// From what this viewer read last, into the profile of this name.
    ImportLogins {
        sites: Vec<String>,
        profile: String,
    },

    Answer {
        prompt: u32,
        answer: Answer,
    },
    ShowDownload {
        download: u32,
    },
    CancelDownload {
        download: u32,
    },
    ClearDownloads,
    ListActivity,
    ClearActivity,

    /// Writes `key` alone, so that two quick edits cannot undo each other.
    SaveSetting {
        key: String,
        settings: Box<Settings>,
    },
    ResetSetting {
        key: String,
    },
}

/// The words around a report's steps, in the UI's language.
#[derive(Clone, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "ui.ts")]
pub struct ReportWords {
    pub language: String,
    pub title: String,
    /// Who the steps are of.
    pub agent: String,
    pub no_picture: String,
    pub start_missing: String,
    /// Above what the agent was told, which is in English.
    pub told: String,
    /// What each action is called, by its name. `%s` stands for its subject.
    pub steps: HashMap<String, (String, String)>,
    pub errors: HashMap<ErrorCode, String>,
    pub outcomes: HashMap<HumanOutcome, String>,
    /// `%s` stands for what was asked about.
    pub approvals: HashMap<ApprovalOutcome, String>,
    /// Minutes to add to UTC.
    pub utc_offset: i32,
}

/// Where the front tab is drawn, in the UI's pixels.
#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "ui.ts")]
pub struct PanePlace {
    /// A page without a size of its own fills it.
    pub bounds: Rect,
    /// How a page with a size of its own is shown.
    pub view: PageView,
    pub overlays: Vec<Overlay>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, TS)]
#[ts(export, export_to = "ui.ts")]
pub struct PageView {
    pub scale: f64,
    /// The part of the scaled page that the pane has room for. A page that is smaller stands in its middle.
    pub shown: Rect,
}

/// A menu, a dialog or a notice of the UI that lies over the page.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, TS)]
#[ts(export, export_to = "ui.ts")]
pub struct Overlay {
    pub bounds: Rect,
    /// Of its corners. One with round corners has a shadow too.
    pub radius: f64,
}

/// What the person is in the middle of, in the UI.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "ui.ts")]
pub enum Engagement {
    None,
    /// The shown session must stay.
    Choosing,
    /// So must its front tab.
    Writing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "ui.ts")]
pub enum CloseAnswer {
    Stay,
    UnlessAgentsWork,
    Confirmed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "ui.ts")]
pub enum FindStep {
    Stay,
    Next,
    Previous,
}
