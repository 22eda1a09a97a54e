//! What follows from a `sidebar_page` call's arguments together: which of several alternatives counts, and whether
//! the call makes sense.

use super::{
    DialogPolicy, DragArgs, FlowArgs, PageAction, PageCall, PressArgs, ReadMode, SelectArgs, SelectorState, UrlMatch,
};
use crate::{
    Point, Ref,
    tools::{Combo, Locator, Target},
};

/// The options that `selectOption` is to choose.
#[derive(Clone, Debug, PartialEq)]
pub enum Choice {
    Index(u32),
    Value(String),
    Label(String),
    /// Each a value or a label.
    Many(Vec<String>),
}

/// A way in which an action does more than look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Permission {
    Input,
    Eval,
    Upload,
    Download,
}

impl SelectArgs {
    /// An `optionIndex` of 0 and an empty `value` count only when nothing else is given.
    pub fn choice(&self) -> Option<Choice> {
        let many = (!self.values.is_empty()).then(|| Choice::Many(self.values.clone()));
        let value = self.value.clone().filter(|value| !value.is_empty()).map(Choice::Value);
        let real_index = self.option_index.filter(|index| *index > 0).map(Choice::Index);
        let fillers = self.option_index.map(Choice::Index).or(self.value.clone().map(Choice::Value));
        many.or(real_index).or(value).or(self.label.clone().map(Choice::Label)).or(fillers)
    }
}

impl DragArgs {
    pub fn destination(&self) -> Option<Target> {
        let point = self.to_x.zip(self.to_y).map(|(x, y)| Point { x, y });
        let real_point = point.filter(|point| *point != Point::default());
        let selector = self.to_selector.clone();
        let locator = Locator { selector, contains: self.to_contains.clone(), ..Locator::default() };
        let found = (locator != Locator::default()).then_some(Target::Match { locator, index: None });
        self.to_ref.map(Target::Ref).or(real_point.map(Target::Point)).or(found).or(self
            .path
            .0
            .last()
            .copied()
            .or(point)
            .map(Target::Point))
    }
}

impl PressArgs {
    pub fn combos(&self) -> &[Combo] {
        if self.keys.is_empty() { self.key.as_slice() } else { &self.keys }
    }
}

impl PageAction {
    /// As the caller writes it.
    pub fn name(&self) -> &'static str {
        self.into()
    }

    pub fn target(&self) -> Option<&Target> {
        match self {
            Self::Click(args) | Self::Dblclick(args) | Self::RightClick(args) | Self::Hover(args) => Some(&args.target),
            Self::Focus(target)
            | Self::Clear(target)
            | Self::Check(target)
            | Self::Uncheck(target)
            | Self::ScrollIntoView(target)
            | Self::Upload { target, .. } => Some(target),
            Self::SelectOption(args) => Some(&args.target),
            Self::Drag(args) => Some(&args.target),
            Self::Read(args) => args.target.0.as_ref(),
            Self::Collect(args) => args.target.0.as_ref(),
            Self::Type(args) => args.target.0.as_ref(),
            Self::Press(args) => args.target.0.as_ref(),
            Self::Scroll(args) => args.target.0.as_ref(),
            Self::Download(args) => args.target.0.as_ref(),
            Self::Eval { .. }
            | Self::Fill(_)
            | Self::Snapshot(_)
            | Self::Find(_)
            | Self::Wait { .. }
            | Self::WaitForSelector { .. }
            | Self::WaitForLoadState { .. }
            | Self::WaitForUrl { .. }
            | Self::WaitForNavigation(_)
            | Self::Screenshot(_)
            | Self::Dialog(_)
            | Self::Batch { .. }
            | Self::Run { .. }
            | Self::Flow(_)
            | Self::SaveFlow(_)
            | Self::CallTool(_)
            | Self::Console(_)
            | Self::Network(_)
            | Self::Route(_)
            | Self::Emulate(_)
            | Self::Storage(_)
            | Self::Pdf { .. }
            | Self::ExportTest(_)
            | Self::Picked
            | Self::Help { .. } => None,
        }
    }

    /// The action itself, or a batch's steps.
    pub fn each(&self) -> Vec<&Self> {
        match self {
            Self::Batch { batch, .. } => batch.iter().map(|step| &step.call.action).collect(),
            single => vec![single],
        }
    }

    /// The first ref in it, which tells the tab.
    pub fn first_ref(&self) -> Option<Ref> {
        self.each().into_iter().find_map(|action| match (action, action.target()) {
            (_, Some(Target::Ref(handle))) => Some(*handle),
            (Self::Drag(args), _) => args.to_ref,
            (Self::Fill(args), _) => args.fields.0.iter().find_map(|(label, _)| Ref::in_label(label)),
            (Self::Snapshot(args), _) => args.scope.as_ref()?.parse().ok(),
            _ => None,
        })
    }

    /// What it needs to be allowed. A batch needs nothing of its own: see [`PageAction::each`].
    pub fn permissions(&self) -> &'static [Permission] {
        // No catch-all arm, so that a new action does not compile until it is decided here.
        match self {
            Self::Click(_)
            | Self::Dblclick(_)
            | Self::RightClick(_)
            | Self::Hover(_)
            | Self::Focus(_)
            | Self::Clear(_)
            | Self::Type(_)
            | Self::Fill(_)
            | Self::Press(_)
            | Self::SelectOption(_)
            | Self::Check(_)
            | Self::Uncheck(_)
            | Self::Drag(_)
            | Self::Scroll(_)
            | Self::Collect(_)
            | Self::ScrollIntoView(_) => &[Permission::Input],
            Self::CallTool(args) if args.name.is_some() => &[Permission::Input],
            Self::Upload { .. } => &[Permission::Upload, Permission::Input],
            Self::Download(args) if args.target.0.is_some() => &[Permission::Download, Permission::Input],
            Self::Download(_) => &[Permission::Download],
            // What a route serves may be a script, and storage is otherwise open to scripts alone.
            Self::Route(args) if args.answers() => &[Permission::Eval],
            Self::Eval { .. } | Self::Storage(_) => &[Permission::Eval],
            Self::Read(_)
            | Self::Snapshot(_)
            | Self::Find(_)
            | Self::Wait { .. }
            | Self::WaitForSelector { .. }
            | Self::WaitForLoadState { .. }
            | Self::WaitForUrl { .. }
            | Self::WaitForNavigation(_)
            | Self::Screenshot(_)
            | Self::Dialog(_)
            | Self::Batch { .. }
            | Self::Run { .. }
            | Self::Flow(_)
            | Self::SaveFlow(_)
            | Self::CallTool(_)
            | Self::Console(_)
            | Self::Network(_)
            | Self::Route(_)
            | Self::Emulate(_)
            | Self::Pdf { .. }
            | Self::ExportTest(_)
            | Self::Picked
            | Self::Help { .. } => &[],
        }
    }

    /// Whether it, or a step of it, works the page as a person would.
    pub fn sends_input(&self) -> bool {
        self.needs(Permission::Input)
    }

    /// Whether it, or a step of it, can set the page going without any input.
    pub fn acts_without_input(&self) -> bool {
        matches!(self, Self::Route(_) | Self::Emulate(_))
            || self.needs(Permission::Eval)
            || self.needs(Permission::Download)
    }

    fn needs(&self, permission: Permission) -> bool {
        self.each().iter().any(|step| step.permissions().contains(&permission))
    }
}

impl PageCall {
    pub(crate) fn validate(&self) -> Result<(), String> {
        let lacking = match &self.action {
            PageAction::Find(args) if args.contains.is_none() && args.role.is_none() && args.selector.is_none() => {
                "contains, role or selector"
            }
            PageAction::Press(args) if args.combos().is_empty() => "key or keys",
            PageAction::SelectOption(args) if args.choice().is_none() => "label, value, values or optionIndex",
            PageAction::Drag(args) if args.destination().is_none() => {
                "toRef, toContains, toSelector, path, or toX and toY"
            }
            PageAction::Scroll(args) if args.dx == 0.0 && args.dy == 0.0 && args.target.0.is_none() => {
                "dy, dx or a target"
            }
            PageAction::Scroll(args)
                if args.dx == 0.0 && args.dy == 0.0 && matches!(args.target.0, Some(Target::Point(_))) =>
            {
                "dy or dx, the distance: x and y only choose the pane"
            }
            PageAction::Wait { selector: None, contains: None, .. } => "selector or contains",
            PageAction::Wait { contains: Some(_), state, .. }
            | PageAction::WaitForSelector { contains: Some(_), state, .. }
                if matches!(state, SelectorState::Attached | SelectorState::Detached) =>
            {
                return Err("contains matches only visible text; give the state visible or hidden with it".into());
            }
            PageAction::WaitForUrl { url, r#match: UrlMatch::Regex, .. } if regex::Regex::new(url).is_err() => {
                return Err("url is not a regular expression; correct it, or give another match".into());
            }
            PageAction::Flow(args) if args.name.is_none() && *args != FlowArgs::default() => "name",
            PageAction::CallTool(args) if args.name.is_none() && !args.input.0.is_empty() => "name",
            PageAction::Download(args) if args.url.is_none() && args.target.0.is_none() => "url or a target",
            PageAction::Dialog(args) if args.policy == Some(DialogPolicy::Answer) && args.text.is_none() => {
                "text for the policy answer"
            }
            PageAction::Read(args)
                if args.target.0.is_none()
                    && matches!(args.mode, ReadMode::Attrs | ReadMode::State | ReadMode::Box) =>
            {
                "a target in this mode"
            }
            PageAction::Screenshot(args) if args.clip.is_some_and(|clip| clip.width < 1.0 || clip.height < 1.0) => {
                "a clip with a width and a height of at least 1"
            }
            PageAction::Route(args) if args.adds() && args.clear || args.answers() && args.fail => {
                return Err("a route answers, fails or is cleared; give status and body, fail, or clear".into());
            }
            PageAction::Route(args) if args.adds() && args.url.is_none() => "url",
            PageAction::Route(args) if !args.adds() && !args.clear && args.url.is_some() => {
                "status, body, delayMs, fail or clear"
            }
            PageAction::Route(args) if !args.answers() && (args.content_type.is_some() || !args.headers.is_empty()) => {
                "status or body, which the headers are for"
            }
            PageAction::Batch { batch, .. } => {
                return batch.iter().enumerate().try_for_each(|(index, step)| {
                    self.validate_step(&step.call).map_err(|why| format!("in step {}, {why}", index + 1))
                });
            }
            _ => return Ok(()),
        };
        Err(format!("{} lacks an argument; give {lacking}", self.action.name()))
    }

    fn validate_step(&self, step: &Self) -> Result<(), String> {
        use PageAction::{Download, Emulate, ExportTest, Flow, Route, Run, SaveFlow, Screenshot, Upload};
        if matches!(
            step.action,
            Screenshot(_)
                | Upload { .. }
                | Download(_)
                | Route(_)
                | Emulate(_)
                | ExportTest(_)
                | Run { .. }
                | Flow(_)
                | SaveFlow(_)
        ) {
            return Err(format!("{} cannot be part of a batch; call it by itself", step.action.name()));
        }
        if step.tab_id.is_some() && step.tab_id != self.tab_id {
            return Err("tabId differs from the batch's; a batch runs in one tab, so give tabId beside batch".into());
        }
        step.validate()
    }
}
