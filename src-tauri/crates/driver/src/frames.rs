//! Calls to the page script, in the main frame and in the frames below it.

use std::{collections::HashMap, sync::Arc, time::Duration};

use futures_util::future::join_all;
use parking_lot::Mutex;
use sb_engine::{FrameId, Page};
use sb_protocol::{ErrorCode, ToolError, tools::excerpt};
use serde::{Serialize, de::DeserializeOwned};
use tokio::time::{Instant, sleep, timeout};

use crate::{
    fault::{Attempt, Fault},
    host::DriverHost,
    nodes::{Doc, Node},
    recording::Recorder,
    refs::Refs,
    script::{Answer, Operation, Outcome, PageInfo, Request, Step, op},
    words::address,
};

pub const SCRIPT_DEADLINE: Duration = Duration::from_secs(25);
/// One stuck advertisement must not hold up the whole page.
const CHILD_DEADLINE: Duration = Duration::from_secs(3);
/// For a frame that is asked only in case it matters.
const BRIEF_DEADLINE: Duration = Duration::from_millis(500);
const LEAVING_GRACE: Duration = Duration::from_millis(250);
pub const MOST_FRAMES: usize = 100;

pub struct Reply<T> {
    pub doc: Doc,
    pub url: String,
    pub value: T,
}

pub fn hung() -> ToolError {
    ErrorCode::PageHung.because("the page did not answer for 25 s; reload or navigate to recover it")
}

fn step<O: Operation>(args: O) -> Step<&'static str, O> {
    Step { operation: O::NAME, args }
}

pub struct Frames {
    page: Arc<dyn Page>,
    host: Arc<dyn DriverHost>,
    recorder: Arc<Recorder>,
    refs: Arc<Refs>,
    /// The `<iframe>` of each frame that has been reached.
    owners: Mutex<HashMap<FrameId, Node>>,
}

impl Frames {
    pub fn new(page: Arc<dyn Page>, host: Arc<dyn DriverHost>, recorder: Arc<Recorder>, refs: Arc<Refs>) -> Self {
        Self { page, host, recorder, refs, owners: Mutex::default() }
    }

    pub fn leave_document(&self) {
        self.owners.lock().clear();
    }

    pub fn has_reached_a_child(&self) -> bool {
        !self.owners.lock().is_empty()
    }

    /// The main frame comes first.
    pub async fn all(&self) -> sb_protocol::Result<Vec<FrameId>> {
        Ok(std::iter::once(FrameId::Main).chain(self.page.child_frames().await?).collect())
    }

    /// The main document, once no navigation is on its way and it is parsed, or as it is at the deadline.
    pub async fn document(&self, deadline: Instant) -> Attempt<Reply<PageInfo>> {
        loop {
            self.recorder.until(deadline, |activity| activity.pending.is_none()).await;
            let left = deadline.saturating_duration_since(Instant::now());
            let (failure, pending) = {
                let activity = self.recorder.activity();
                (activity.failure.clone(), activity.pending.clone())
            };
            if let Some(url) = pending {
                let why = format!(
                    "the tab is still waiting for {}; use waitForNavigation, or navigate elsewhere",
                    address(&url)
                );
                return Err(ErrorCode::NavigationTimeout.because(why).into());
            }
            if let Some(failure) = failure {
                return Err(Fault::Final(failure.into()));
            }
            match self.ask_frame(&FrameId::Main, op::Info { parsed_within_ms: left.as_millis() as u32 }).await {
                Err(Fault::Gone) if !left.is_zero() => sleep(Duration::from_millis(5)).await,
                other => return other,
            }
        }
    }

    /// Asks whatever document the frame has.
    pub async fn ask_frame<O: Operation>(&self, frame: &FrameId, args: O) -> Attempt<Reply<O::Reply>> {
        self.ask_one(frame, Request { steps: (step(args),), doc: None, verified: None }).await
    }

    /// For the person, who may be on a page that the agent may not read. `None` if the frame does not answer.
    pub async fn ask_for_person<O: Operation>(&self, frame: &FrameId, args: O) -> Option<O::Reply> {
        let request = serde_json::to_string(&Request { steps: (step(args),), doc: None, verified: None }).ok()?;
        let patience = if *frame == FrameId::Main { SCRIPT_DEADLINE } else { CHILD_DEADLINE };
        let answer = timeout(patience, self.page.call(frame, request)).await.ok()?.ok()?;
        match serde_json::from_str(&answer).ok()? {
            Answer { outcomes: (Some(Outcome::Done(value)),), .. } => Some(value),
            _ => None,
        }
    }

    /// Asks this document and no later one.
    pub async fn ask<O: Operation>(&self, doc: &Doc, args: O) -> Attempt<O::Reply> {
        let request = Request { steps: (step(args),), doc: Some(doc.id), verified: None };
        Ok(self.ask_one(&doc.frame, request).await?.value)
    }

    /// Asks, provided that the node still shows what the agent was told.
    pub async fn ask_verified<O: Operation>(&self, node: &Node, args: O) -> Attempt<O::Reply> {
        let request = Request { steps: (step(args),), doc: Some(node.doc.id), verified: Some(node.id) };
        Ok(self.ask_one(&node.doc.frame, request).await?.value)
    }

    /// Two questions in one round trip. The first one's reply stands if the second is refused.
    pub async fn ask_both<A: Operation, B: Operation>(
        &self,
        doc: &Doc,
        verified: Option<u32>,
        (first, second): (A, B),
    ) -> Attempt<(Reply<A::Reply>, Attempt<B::Reply>)> {
        let request = Request { steps: (step(first), step(second)), doc: Some(doc.id), verified };
        let Reply { doc, url, value: (first, second) } = self.exchange(&doc.frame, A::NAME, request).await?;
        let value = self.accept(&doc, first)?;
        let second = self.accept(&doc, second);
        Ok((Reply { doc, url, value }, second))
    }

    async fn ask_one<O: Operation>(
        &self,
        frame: &FrameId,
        request: Request<(Step<&str, O>,)>,
    ) -> Attempt<Reply<O::Reply>> {
        let Reply { doc, url, value: (outcome,) } = self.exchange(frame, O::NAME, request).await?;
        Ok(Reply { value: self.accept(&doc, outcome)?, doc, url })
    }

    async fn exchange<Outcomes: DeserializeOwned>(
        &self,
        frame: &FrameId,
        name: &str,
        request: Request<impl Serialize>,
    ) -> Attempt<Reply<Outcomes>> {
        let garbled = |why: serde_json::Error| {
            ErrorCode::ScriptError.because(format!("the answer to {name} made no sense ({:?}); reload", why.classify()))
        };
        let request = serde_json::to_string(&request).map_err(garbled)?;
        let asked = Instant::now();
        let answer = tokio::select! {
            biased;
            answer = timeout(SCRIPT_DEADLINE, self.page.call(frame, request)) => answer.map_err(|_| hung())??,
            () = self.left_waiting() => return Err(Fault::Gone),
        };
        tracing::trace!("{name} took {:.1?}", asked.elapsed());
        let Answer { doc, url, outcomes } = serde_json::from_str(&answer).map_err(garbled)?;
        if !self.host.may_read(&url) {
            let why = format!(
                "{} is outside the setting allowedHosts, or kept from agents; work on another host",
                excerpt(&url)
            );
            return Err(ErrorCode::Denied.because(why).into());
        }
        Ok(Reply { doc: Doc { frame: frame.clone(), id: doc }, url, value: outcomes })
    }

    fn accept<T>(&self, doc: &Doc, outcome: Option<Outcome<T>>) -> Attempt<T> {
        match outcome.ok_or(Fault::Gone)? {
            Outcome::Done(value) => Ok(value),
            Outcome::Refused(refused) => {
                let other =
                    refused.other.map(|other| format!(" {}", self.refs.mention(doc, &other))).unwrap_or_default();
                let predicate = format!("{}{other}; {}", refused.problem, refused.advice);
                Err(Fault::Refused { code: refused.code, predicate, passing: refused.passing })
            }
        }
    }

    /// Chromium holds calls back while the page is being left, for as long as the next one's server takes.
    async fn left_waiting(&self) {
        let mut activity = self.recorder.subscribe();
        loop {
            let _ = activity.wait_for(|activity| activity.pending.is_some()).await.map(drop);
            if timeout(LEAVING_GRACE, activity.wait_for(|activity| activity.pending.is_none())).await.is_err() {
                return;
            }
        }
    }

    /// Asks the document inside an `<iframe>`.
    pub async fn ask_inside<O: Operation>(&self, owner: &Node, args: O) -> Attempt<Reply<O::Reply>> {
        let asked = async {
            let frame = self.page.child_frame(&owner.doc.frame, owner.id).await?.ok_or(Fault::Gone)?;
            self.owners.lock().insert(frame.clone(), owner.clone());
            self.ask_frame(&frame, args).await
        };
        let silent = || ErrorCode::PageHung.because("a frame in the page does not answer; reload to recover it");
        timeout(CHILD_DEADLINE, asked).await.map_err(|_| silent())?
    }

    /// The `<iframe>` elements around a frame, innermost first.
    pub fn owners_of(&self, frame: &FrameId) -> Attempt<Vec<Node>> {
        let known = self.owners.lock();
        let mut owners: Vec<Node> = Vec::new();
        let mut frame = frame;
        while *frame != FrameId::Main {
            let owner = known.get(frame).filter(|_| owners.len() < MOST_FRAMES).ok_or(Fault::Gone)?;
            owners.push(owner.clone());
            frame = &owner.doc.frame;
        }
        Ok(owners)
    }

    /// Goes on from one document's reply into its frames, and theirs, a level at a time.
    pub async fn descend<O: Operation + Clone>(
        &self,
        top: Reply<O::Reply>,
        args: O,
        frames_in: fn(&O::Reply) -> Vec<u32>,
    ) -> Tree<O::Reply> {
        let mut tree = Tree { top, frames: Vec::new() };
        let owners_in = |reply: &Reply<O::Reply>| {
            frames_in(&reply.value).into_iter().map(|id| reply.doc.node(id)).collect::<Vec<_>>()
        };
        let mut level = owners_in(&tree.top);
        while !level.is_empty() {
            let over = level.split_off(level.len().min(MOST_FRAMES.saturating_sub(tree.frames.len())));
            let replies = join_all(level.iter().map(|owner| self.ask_inside(owner, args.clone()))).await;
            let next = replies.iter().flatten().flat_map(owners_in).collect();
            tree.frames.extend(level.into_iter().zip(replies));
            let too_many = || Err(ErrorCode::Limit.because(format!("only {MOST_FRAMES} frames are read")).into());
            tree.frames.extend(over.into_iter().map(|owner| (owner, too_many())));
            level = next;
        }
        tree
    }

    /// Asks the main frame and each frame that the replies name.
    pub async fn ask_all<O: Operation + Clone>(
        &self,
        args: O,
        frames_in: fn(&O::Reply) -> Vec<u32>,
    ) -> Attempt<Tree<O::Reply>> {
        let top = self.ask_frame(&FrameId::Main, args.clone()).await?;
        Ok(self.descend(top, args, frames_in).await)
    }

    /// Asks each frame below the main one that `wanted` accepts, also one that no element leads to.
    pub async fn ask_children<O: Operation + Clone>(
        &self,
        args: O,
        wanted: impl Fn(&FrameId) -> bool,
    ) -> Attempt<Children<O::Reply>> {
        let mut frames = self.page.child_frames().await?;
        frames.retain(wanted);
        let mut children = Children { replies: Vec::new(), silent: frames.split_off(frames.len().min(MOST_FRAMES)) };
        let asked = frames.iter().map(|frame| timeout(BRIEF_DEADLINE, self.ask_frame(frame, args.clone())));
        for (answer, frame) in join_all(asked).await.into_iter().zip(frames) {
            match answer {
                Ok(Ok(reply)) => children.replies.push(reply),
                Ok(Err(Fault::Gone)) => {}
                Ok(Err(_)) | Err(_) => children.silent.push(frame),
            }
        }
        Ok(children)
    }
}

pub struct Children<T> {
    pub replies: Vec<Reply<T>>,
    /// They have a document, which is slow or may not be read.
    pub silent: Vec<FrameId>,
}

/// One question's replies from a document and the frames below it.
pub struct Tree<T> {
    pub top: Reply<T>,
    /// By their `<iframe>` elements.
    frames: Vec<(Node, Attempt<Reply<T>>)>,
}

impl<T> Tree<T> {
    pub fn replies(&self) -> impl Iterator<Item = &Reply<T>> {
        std::iter::once(&self.top).chain(self.frames.iter().flat_map(|(_, reply)| reply))
    }

    pub fn has(&self, frame: &FrameId) -> bool {
        self.replies().any(|reply| reply.doc.frame == *frame)
    }

    /// The reply from inside an `<iframe>`, or the words for why there is none.
    pub fn inside(&self, owner: &Node) -> Result<&Reply<T>, &'static str> {
        match self.frames.iter().find(|(node, _)| node == owner).map(|(_, reply)| reply) {
            Some(Ok(reply)) => Ok(reply),
            Some(Err(Fault::Final(error))) if error.code == ErrorCode::Denied => Err("outside allowedHosts"),
            Some(Err(Fault::Final(error))) if error.code == ErrorCode::Limit => Err("too many frames"),
            Some(Err(Fault::Final(_))) => Err("not answering"),
            _ => Err("not loaded"),
        }
    }

    /// Whether a frame that has a document failed to answer.
    pub fn has_gaps(&self) -> bool {
        self.frames.iter().any(|(_, reply)| matches!(reply, Err(Fault::Final(_))))
    }
}
