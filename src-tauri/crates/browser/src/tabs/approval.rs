//! The step in a document that waits for the person's approval, and their answer until a call takes it.

use std::time::Duration;

use sb_driver::Proposal;
use sb_protocol::ui::{ApprovalAnswer, ApprovalRequest};
use tokio::time::Instant;

/// For a request or an answer that no call waits for.
const LIFE: Duration = Duration::from_secs(600);

struct Asked {
    proposal: Proposal,
    request: ApprovalRequest,
    /// With the person's note.
    answer: Option<(ApprovalAnswer, String)>,
    touched: Instant,
}

#[derive(Default)]
pub struct Approval(Option<Asked>);

impl Approval {
    pub fn waiting(&self) -> Option<&ApprovalRequest> {
        self.0.as_ref().filter(|asked| asked.answer.is_none()).map(|asked| &asked.request)
    }

    pub fn marks_control(&self) -> bool {
        self.0.as_ref().is_some_and(|asked| asked.answer.is_none() && asked.proposal.control.is_some())
    }

    /// Gives the request that stands now, which is an earlier one if that is about the same.
    pub fn ask(&mut self, proposal: &Proposal, request: ApprovalRequest) -> &ApprovalRequest {
        let touched = Instant::now();
        self.0.take_if(|asked| asked.proposal != *proposal);
        let asked = self.0.get_or_insert_with(|| Asked { proposal: proposal.clone(), request, answer: None, touched });
        asked.touched = touched;
        &asked.request
    }

    /// Gives the request, if it was still waiting.
    pub fn answer(&mut self, id: u32, answer: ApprovalAnswer, note: &str) -> Option<&ApprovalRequest> {
        let asked = self.0.as_mut().filter(|asked| asked.request.id == id && asked.answer.is_none())?;
        (asked.answer, asked.touched) = (Some((answer, note.into())), Instant::now());
        Some(&asked.request)
    }

    pub fn has(&self, id: u32) -> bool {
        self.0.as_ref().is_some_and(|asked| asked.request.id == id)
    }

    /// An answer serves one step.
    pub fn take_answer(&mut self) -> Option<(ApprovalAnswer, String)> {
        self.0.take_if(|asked| asked.answer.is_some())?.answer
    }

    pub fn withdraw(&mut self) {
        self.0 = None;
    }

    /// Says whether there was one to drop.
    pub fn drop_if_old(&mut self) -> bool {
        self.0.take_if(|asked| asked.touched.elapsed() > LIFE).is_some()
    }
}
