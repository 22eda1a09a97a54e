//! The dialogs of a page's scripts, and the question before a form is sent again.

use std::{
    cell::Cell,
    rc::Rc,
    time::{Duration, Instant},
};

use sb_engine::PageEvent;
use sb_protocol::ui::DialogKind;
use webkit2gtk::{PolicyDecision, PolicyDecisionExt, ScriptDialog, ScriptDialogType, WebView, WebViewExt};

use super::open::Questions;
use crate::linux::loads::{Ending, Loads};

pub struct Dialogs {
    loads: Rc<Loads>,
    questions: Rc<Questions>,
    /// The page's process is waiting for an answer.
    is_open: Cell<bool>,
    last_closed: Cell<Option<Instant>>,
}

impl Dialogs {
    pub fn new(view: &WebView, loads: &Rc<Loads>, questions: &Rc<Questions>) -> Rc<Self> {
        let dialogs = Rc::new(Self {
            loads: loads.clone(),
            questions: questions.clone(),
            is_open: Cell::default(),
            last_closed: Cell::default(),
        });
        let asked = dialogs.clone();
        view.connect_script_dialog(move |_, dialog| {
            asked.ask_dialog(dialog.clone());
            true
        });
        dialogs
    }

    /// Whether no dialog has held the page up in that time.
    pub fn none_within(&self, time: Duration) -> bool {
        !self.is_open.get() && self.last_closed.get().is_none_or(|closed| closed.elapsed() >= time)
    }

    fn ask_dialog(self: &Rc<Self>, dialog: ScriptDialog) {
        let kind = match dialog.dialog_type() {
            ScriptDialogType::Confirm => DialogKind::Confirm,
            ScriptDialogType::Prompt => DialogKind::Prompt,
            ScriptDialogType::BeforeUnloadConfirm => DialogKind::BeforeUnload,
            _ => DialogKind::Alert,
        };
        let message = dialog.message().unwrap_or_default().into();
        let default_text = (kind == DialogKind::Prompt).then(|| dialog.prompt_get_default_text()).flatten();
        let default_text = default_text.unwrap_or_default().into();
        // A page that goes on asking after it was told to leave is as good as hung.
        let excuses = kind == DialogKind::BeforeUnload || !self.loads.is_asked();
        self.is_open.set(excuses);
        let dialogs = self.clone();
        let reply = move |answer: Option<String>| {
            match (kind, &answer) {
                (DialogKind::Prompt, Some(text)) => dialog.prompt_set_text(&text.replace('\0', "")),
                (DialogKind::Confirm | DialogKind::BeforeUnload, _) => dialog.confirm_set_confirmed(answer.is_some()),
                _ => {}
            }
            dialog.close();
            dialogs.is_open.set(false);
            if excuses {
                dialogs.last_closed.set(Some(Instant::now()));
            }
            if kind == DialogKind::BeforeUnload && answer.is_none() {
                dialogs.loads.navigation_refused();
            }
        };
        self.questions.ask(|answer| PageEvent::Dialog { kind, message, default_text, answer }, reply);
    }

    /// Holds a navigation that would send a form again.
    pub fn ask_to_resubmit(self: &Rc<Self>, decision: PolicyDecision) {
        let (dialogs, is_new_process) = (self.clone(), self.loads.has_lost_document());
        self.questions.ask(PageEvent::resubmit, move |answer| {
            if answer.is_some() {
                return decision.use_();
            }
            decision.ignore();
            dialogs.loads.navigation_refused();
            // It replaced a dead one. With no document, it would take no reload.
            if is_new_process {
                dialogs.loads.end_process(Ending::Because("the page's process died"));
            }
        });
    }
}
