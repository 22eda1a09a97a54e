//! Watches the page across an action, and says what came of it.

use std::sync::Arc;

use parking_lot::Mutex;
use sb_engine::{FrameId, Page};
use sb_protocol::{
    ErrorCode, ToolError,
    tools::{PageAction, quote, shorten},
    values::observed::{Completeness, Observed},
};

use crate::{
    effects::{
        batches::Batches,
        settle::{Pending, Settling},
    },
    fault::Attempt,
    frames::{Frames, Reply, Tree},
    input::held::{InputDispatcher, InputState},
    nodes::Node,
    recording::{
        Recorder,
        activity::{Ending, Moment},
    },
    refs::Refs,
    script::{Changes, Evidence, FieldValue, Operation, Until, op},
    snapshot::{
        Snapshots,
        changes::{Digest, Room},
    },
    words::{self, address, place},
};

const CHANGES: Room = Room { on_screen: 12_000, in_all: 8000 };
/// The first screen of a page saves the agent a snapshot.
const NEW_PAGE: Room = Room { on_screen: 8000, in_all: 5000 };
const EARLIER: Room = Room { on_screen: 800, in_all: 800 };

const MOST_EVIDENCE: usize = 20;

pub const STILL_WORKING: &str = "the page is still working";
pub const NEW_ADDRESS: &str = "the page is now";

/// An action in progress, from just before its input.
pub struct Watch {
    pub input: InputState,
    observer: Arc<Observer>,
    start: Moment,
    before: Reply<Changes>,
    /// The element that the action is aimed at.
    acted: Option<Node>,
    /// What changed between the last result and this action.
    earlier: Digest,
    /// The observation is to have what the element holds.
    pub reads_back: bool,
}

/// `observed`, and its lines for the text.
pub struct Observation {
    pub observed: Observed,
    pub lines: Vec<String>,
    /// With `reads_back`, what the target holds, if that could be seen.
    pub held: Option<FieldValue>,
    /// The main frame called `print()`.
    pub printed: bool,
    /// Of the main frame.
    pub evidence: Vec<Evidence>,
}

fn frames_in(changes: &Changes) -> Vec<u32> {
    changes.frames.clone()
}

pub struct Observer {
    page: Arc<dyn Page>,
    frames: Arc<Frames>,
    recorder: Arc<Recorder>,
    refs: Arc<Refs>,
    snapshots: Arc<Snapshots>,
    input: Arc<InputDispatcher>,
    batches: Mutex<Batches>,
}

impl Observer {
    pub fn new(
        page: Arc<dyn Page>,
        frames: Arc<Frames>,
        recorder: Arc<Recorder>,
        refs: Arc<Refs>,
        snapshots: Arc<Snapshots>,
        input: Arc<InputDispatcher>,
    ) -> Self {
        Self { page, frames, recorder, refs, snapshots, input, batches: Mutex::default() }
    }

    pub fn begin_call(&self, action: &PageAction) {
        self.batches.lock().begin_call(action);
    }

    /// Whether the batch that has run was a brief one. Changes are told again from here on.
    pub fn end_brief_batch(&self) -> bool {
        std::mem::take(&mut self.batches.lock().is_brief)
    }

    /// Waits for all that began after `start`, and says what did not end in time.
    pub async fn settle(&self, start: Moment, frame: &FrameId, until: Until) -> Pending {
        Settling::new(&self.frames, &self.recorder).wait(start, frame, until).await
    }

    fn digest(&self, tree: &Tree<Changes>, room: Room, is_next_page: bool) -> Digest {
        if self.leaves_changes_untold() {
            Digest::unworded(tree)
        } else {
            self.snapshots.digest(tree, room, is_next_page)
        }
    }

    fn batch(&self) -> Option<u32> {
        self.batches.lock().running
    }

    fn begin(&self) -> op::Begin {
        op::Begin { batch: self.batch(), untold: self.leaves_changes_untold() }
    }

    fn finish(&self, acted: Option<&Node>, reads_back: bool) -> op::Finish {
        let acted = acted.map(|node| (node.doc.id, node.id));
        op::Finish { acted, reads_back, batch: self.batch(), untold: self.leaves_changes_untold() }
    }

    pub fn leaves_changes_untold(&self) -> bool {
        self.batches.lock().is_brief
    }

    pub async fn watch(self: &Arc<Self>, acted: Option<&Node>) -> Attempt<Watch> {
        let input = InputState::new(&self.input, acted.map_or(&FrameId::Main, |node| &node.doc.frame));
        let late = self.frames.ask_all(self.begin(), frames_in).await?;
        Ok(Watch::new(self, input, self.recorder.mark_action(), acted, late))
    }

    /// For an action whose first step is the script's, in the document of `acted`.
    pub async fn watch_from<O: Operation>(self: &Arc<Self>, acted: &Node, first: O) -> Attempt<(Watch, O::Reply)> {
        // The frames that the agent knows of must be watched before the step, which takes round trips of their own.
        if self.frames.has_reached_a_child() {
            return Ok((self.watch(Some(acted)).await?, self.frames.ask(&acted.doc, first).await?));
        }
        let (input, start) = (InputState::new(&self.input, &acted.doc.frame), self.recorder.mark_action());
        let (top, reply) = self.frames.ask_both(&acted.doc, None, (self.begin(), first)).await?;
        let late = self.frames.descend(top, self.begin(), frames_in).await;
        Ok((Watch::new(self, input, start, Some(acted), late), reply?))
    }

    /// What has changed since the last result, for an action that only waits. `None` if the page did not say.
    pub async fn catch_up(&self) -> Option<Vec<String>> {
        let tree = self.frames.ask_all(self.finish(None, false), frames_in).await.ok()?;
        let digest = self.digest(&tree, CHANGES, false);
        Some(if digest.text.is_empty() { Vec::new() } else { vec!["changes:".into(), digest.text] })
    }
}

impl Watch {
    fn new(
        observer: &Arc<Observer>,
        input: InputState,
        start: Moment,
        acted: Option<&Node>,
        late: Tree<Changes>,
    ) -> Self {
        let earlier = observer.digest(&late, EARLIER, false);
        Self {
            input,
            observer: observer.clone(),
            start,
            before: late.top,
            acted: acted.cloned(),
            earlier,
            reads_back: false,
        }
    }

    /// Waits for what the action has started so far, when more input is to follow.
    pub async fn settle(&self) -> Pending {
        let frame = self.acted.as_ref().map_or(&FrameId::Main, |node| &node.doc.frame);
        self.observer.settle(self.start, frame, Until::Stillness).await
    }

    /// For an action that may shift the page to another element, which must not inherit the ref.
    pub fn spare_no_ref(&mut self) {
        self.acted = None;
    }

    /// Waits for what the action started. `tasks_only` does not wait for a frame or a transition: another step follows.
    pub async fn finish(mut self, tasks_only: bool) -> Observation {
        let frame = self.acted.as_ref().map_or(&FrameId::Main, |node| &node.doc.frame);
        let until = if tasks_only { Until::Tasks } else { Until::Stillness };
        let pending = self.observer.settle(self.start, frame, until).await;
        self.input.finish();
        let status = if pending == Pending::Nothing { Completeness::Complete } else { Completeness::Partial };
        let mut seen = Observation {
            observed: Observed { status, ..Observed::default() },
            lines: Vec::new(),
            held: None,
            printed: false,
            evidence: Vec::new(),
        };
        let status = self.observer.page.status();
        (seen.observed.url, seen.observed.title) = (status.url, shorten(&status.title, 500));
        let can_look = self.tell_navigation(&mut seen);
        match if can_look { self.look().await.map(Some) } else { Ok(None) } {
            Ok(Some(tree)) => self.tell_page(&tree, pending, &mut seen),
            Ok(None) => {}
            Err(fault) => {
                seen.observed.status = Completeness::Unavailable;
                seen.lines.push(match ToolError::from(fault) {
                    error if error.code == ErrorCode::NoTab => "the tab closed".into(),
                    error => format!("what came of it cannot be seen: {} ({})", error.message, error.code),
                });
            }
        }
        let observed = &mut seen.observed;
        observed.changed |= observed.navigated || observed.url_changed || observed.title_changed;
        if !self.earlier.text.is_empty() && !observed.navigated {
            seen.lines
                .extend(["before this action, the page had changed:".into(), std::mem::take(&mut self.earlier.text)]);
        }
        seen
    }

    /// Says how a navigation went, and whether there is a document to look at.
    fn tell_navigation(&self, Observation { observed, lines, .. }: &mut Observation) -> bool {
        let activity = self.observer.recorder.activity();
        observed.navigated = activity.committed > self.start;
        if let Some(url) = &activity.pending {
            (observed.navigating, observed.status) = (true, Completeness::Partial);
            lines.push(format!("navigating to {}, which has not answered yet; use waitForNavigation", address(url)));
            return false;
        }
        if let Some(Ending::Failed(failure)) = activity.ending_since(self.start) {
            let error = ToolError::from(failure.clone());
            lines.push(format!("navigation failed: {} ({})", error.message, error.code));
            observed.navigation_error = Some(error.to_string());
        }
        activity.failure.is_none()
    }

    async fn look(&self) -> Attempt<Tree<Changes>> {
        self.observer.frames.ask_all(self.observer.finish(self.acted.as_ref(), self.reads_back), frames_in).await
    }

    fn tell_page(
        &self,
        tree: &Tree<Changes>,
        pending: Pending,
        Observation { observed, lines, held, printed, evidence }: &mut Observation,
    ) {
        let (before, after, observer) = (&self.before, &tree.top, &self.observer);
        if matches!(pending, Pending::Timer { .. }) && tree.replies().any(|reply| reply.value.only_toasts_wait) {
            observed.status = Completeness::Complete;
        }
        observed.url_changed = after.url != before.url;
        observed.title_changed = after.value.title != before.value.title;
        observed.scroll_changed = after.value.scroll != before.value.scroll && !observed.navigated;
        (observed.url, observed.title) = (after.url.clone(), after.value.title.clone());
        let here = place(&observed.url, &observed.title);
        if observed.navigated {
            let status = observer.recorder.activity().status.filter(|status| *status >= 400);
            lines.push(format!(
                "navigated to {here}{}",
                status.map(|status| format!(" (HTTP {status})")).unwrap_or_default()
            ));
        } else if observed.url_changed || observed.title_changed {
            lines.push(format!("{NEW_ADDRESS} {here}"));
        }
        for Reply { doc, value, .. } in tree.replies() {
            observed.mutations += value.mutations;
            *held = value.held.clone().or(held.take());
            observed.focus =
                value.focus.as_ref().map(|focus| observer.refs.element(doc, focus)).or(observed.focus.take());
        }
        let is_news = |it: &&Evidence| !observed.navigated || !before.value.text_hashes.contains(&it.hash);
        *evidence = after.value.evidence.iter().filter(is_news).take(MOST_EVIDENCE).cloned().collect();
        *printed = after.value.printed;
        if !*printed && tree.replies().any(|reply| reply.value.printed) {
            lines.push("a frame asked to print itself, and nothing was printed; use read or screenshot on it".into());
        }
        let origin = |address: &str| url::Url::parse(address).ok().map(|url| url.origin());
        let is_next_page = observed.navigated && origin(&before.url) == origin(&after.url);
        let digest = observer.digest(tree, if observed.navigated { NEW_PAGE } else { CHANGES }, is_next_page);
        observed.scroll_changed |= digest.only_scrolled;
        observed.changed = digest.changed || observed.scroll_changed;
        if !digest.text.is_empty() {
            lines.extend([if observed.navigated { "it begins:" } else { "changes:" }.into(), digest.text.clone()]);
        }
        // A field that was turned down before has no new line.
        let complaint = tree.replies().map(|reply| &reply.value.complaint).find(|text| !text.is_empty());
        if let Some(complaint) = complaint.filter(|_| !digest.text.contains(" invalid=")) {
            lines.push(format!("the browser rejects the field with the focus: {}", quote(complaint)));
            observed.changed = true;
        }
        observed.changes = digest.text;
        let acted_ref = self.acted.clone().map(|node| observer.refs.of(node));
        if let Some(focus) = observed.focus.as_ref().filter(|focus| Some(focus.r#ref) != acted_ref)
            && !observer.leaves_changes_untold()
        {
            lines.push(format!("focus: {}", words::element(focus)));
        }
        if tree.has_gaps() {
            observed.status = Completeness::Partial;
            lines.push("a frame could not be read, so changes in it are missing".into());
        } else if observed.status == Completeness::Partial {
            let what = match pending {
                Pending::Timer { in_ms } => {
                    format!(" (a timer that this set is due in {:.1} s)", f64::from(in_ms) / 1000.0)
                }
                Pending::Request => " (a request has not been answered in full)".into(),
                Pending::Nothing | Pending::Other => String::new(),
            };
            lines.push(format!("{STILL_WORKING}{what}; use wait, or the next result will have the rest"));
        }
    }
}
