//! Reports what the person does while they show the agent a job, as the actions that would do the same.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use futures_util::future::join_all;
use sb_engine::FrameId;
use sb_protocol::{
    Point, Ref,
    tools::{
        DragArgs, InputMode, Locator, MaybeTarget, MouseButton, PageAction, PointerArgs, PressArgs, SelectArgs, Target,
        TypeArgs, Waypoints,
    },
    values::page::{Detail, Element, UploadMode},
};
use tokio::runtime::Handle;

use crate::{
    FramedLocator, Performed,
    frames::Frames,
    host::DriverHost,
    script::{Gesture, ShownStep, op},
};

pub struct ShownSteps {
    frames: Arc<Frames>,
    host: Arc<dyn DriverHost>,
    /// Messages from the page come on the engine's thread.
    runtime: Handle,
    is_on: AtomicBool,
}

impl ShownSteps {
    pub(crate) fn new(frames: Arc<Frames>, host: Arc<dyn DriverHost>) -> Self {
        Self { frames, host, runtime: Handle::current(), is_on: AtomicBool::new(false) }
    }

    /// It holds for later documents too.
    pub fn report(self: &Arc<Self>, on: bool) {
        self.is_on.store(on, Ordering::SeqCst);
        let own = self.clone();
        self.runtime.spawn(async move {
            let frames = own.frames.all().await.unwrap_or_else(|_| vec![FrameId::Main]);
            join_all(frames.iter().map(|frame| own.tell(frame))).await;
        });
    }

    /// The main document's lines of text.
    pub async fn lines(&self) -> Option<Vec<String>> {
        self.tell(&FrameId::Main).await
    }

    async fn tell(&self, frame: &FrameId) -> Option<Vec<String>> {
        self.frames.ask_for_person(frame, op::ReportSteps { on: self.is_on.load(Ordering::SeqCst) }).await
    }

    pub(crate) fn on_document_shown(self: &Arc<Self>, frame: FrameId) {
        if self.is_on.load(Ordering::SeqCst) {
            let own = self.clone();
            self.runtime.spawn(async move { own.tell(&frame).await });
        }
    }

    pub(crate) fn on_step(&self, mut step: ShownStep) {
        let lines = step.lines.take();
        if let Some(performed) = as_performed(step).filter(|_| self.is_on.load(Ordering::SeqCst)) {
            self.host.step_shown(performed, lines);
        }
    }
}

fn as_performed(ShownStep { gesture, target: element, .. }: ShownStep) -> Option<Performed> {
    let framed = |element| FramedLocator { frames: Vec::new(), element };
    // Those who read a record go by the locator.
    let target = Target::Match { locator: Locator::default(), index: None };
    let pointer = PointerArgs { target: target.clone(), modifiers: Vec::new(), hold_ms: 0 };
    let mut destination = None;
    let (action, detail) = match gesture {
        Gesture::Click => (PageAction::Click(pointer), None),
        Gesture::Dblclick => (PageAction::Dblclick(pointer), None),
        Gesture::Check { on: true } => (PageAction::Check(target), None),
        Gesture::Check { on: false } => (PageAction::Uncheck(target), None),
        Gesture::Type { text } => {
            let target = MaybeTarget(Some(target));
            (PageAction::Type(TypeArgs { text, target, input_mode: InputMode::Auto, clear: true, submit: false }), None)
        }
        Gesture::Select { labels, values } => {
            let (label, value) = (labels.first()?.clone(), values.first()?.clone());
            let list = Element { r#ref: Ref(0), role: String::new(), name: String::new() };
            let args = SelectArgs { target, label: None, value: None, values: labels, option_index: None };
            (PageAction::SelectOption(args), Some(Detail::Selected { target: list, value, label, values }))
        }
        Gesture::Press { key } => {
            let target = MaybeTarget((key != "Escape").then_some(target));
            let args = PressArgs { key: Some(key.parse().ok()?), keys: Vec::new(), hold_ms: 0, target };
            (PageAction::Press(args), Some(Detail::Pressed { combos: vec![key.clone()], key }))
        }
        Gesture::Upload { names } => {
            let detail = Detail::Uploaded { count: names.len(), files: names.clone(), mode: UploadMode::FileInput };
            (PageAction::Upload { paths: names, target }, Some(detail))
        }
        Gesture::Drag { destination: to } => {
            destination = Some(framed(*to));
            let args = DragArgs {
                target,
                to_ref: Some(Ref(0)),
                to_x: None,
                to_y: None,
                to_selector: None,
                to_contains: None,
                path: Waypoints::default(),
                drag_steps: 12,
                hold_ms: 0,
                button: MouseButton::Left,
            };
            (PageAction::Drag(args), Some(Detail::Dragged { from: Point::default(), to: Point::default() }))
        }
    };
    Some(Performed {
        action,
        detail,
        target: Some(framed(element)),
        destination,
        by_keys: false,
        dialogs: Vec::new(),
        new_tab: None,
        new_url: None,
        changed: false,
        evidence: Vec::new(),
    })
}
