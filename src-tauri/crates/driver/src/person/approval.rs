//! What an agent is about to do, for the person to approve, and the mark on its control.

use std::sync::Arc;

use parking_lot::Mutex;
use sb_engine::FrameId;
use sb_protocol::{tools::Combo, ui::DialogKind};
use tokio::runtime::Handle;

use crate::{
    frames::Frames,
    nodes::Node,
    script::{Control, op},
};

/// An approval holds for one proposal. Any difference, as when the page has changed, makes it another.
#[derive(Clone, Debug, PartialEq)]
pub struct Proposal {
    pub step: ProposedStep,
    pub control: Option<Control>,
    pub(crate) node: Option<Node>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ProposedStep {
    Click,
    Press(Combo),
    Type {
        text: String,
        presses_enter: bool,
    },
    Toggle {
        on: bool,
    },
    Choose(Vec<String>),
    /// With the name and the hints of where it is dropped.
    Drag {
        onto: String,
        hints: String,
    },
    Upload(Vec<String>),
    Script(String),
    CallTool {
        name: String,
        description: String,
        input: String,
    },
    Load(String),
    AcceptDialog {
        kind: DialogKind,
        message: String,
    },
}

impl Proposal {
    pub fn new(step: ProposedStep, control: Option<Control>) -> Self {
        Self { step, control, node: None }
    }
}

pub struct ControlMark {
    frames: Arc<Frames>,
    runtime: Handle,
    /// The frame of the control that was described last, and whether that is to be marked.
    wanted: Mutex<(Option<FrameId>, bool)>,
}

impl ControlMark {
    pub(crate) fn new(frames: Arc<Frames>) -> Self {
        Self { frames, runtime: Handle::current(), wanted: Mutex::default() }
    }

    pub(crate) fn note_frame(&self, frame: &FrameId) {
        self.wanted.lock().0 = Some(frame.clone());
    }

    pub fn show(self: &Arc<Self>, on: bool) {
        self.wanted.lock().1 = on;
        let own = self.clone();
        self.runtime.spawn(async move {
            let (frame, on) = own.wanted.lock().clone();
            own.frames.ask_for_person(&frame?, op::MarkControl { on }).await
        });
    }
}
