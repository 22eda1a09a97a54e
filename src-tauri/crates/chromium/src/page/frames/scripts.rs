//! Runs script in a tab: functions in our isolated worlds, and the agent's code in the page's own.

use std::{
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering},
    },
};

use sb_engine::{DECLARED_CLOSED_ROOT, EngineError, FrameId, Result};
use sb_protocol::ErrorCode;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{
    tracker::Frames,
    tree::{Frame, World},
};
use crate::{
    cdp::{CdpError, Session, commands::*, events::RemoteObject},
    page::{console, link::Link},
};

/// Keeps an object of the page alive until it is dropped.
struct Handle {
    session: Session,
    id: String,
}

impl Handle {
    fn of(object: &RemoteObject, world: &World) -> Option<Self> {
        Some(Self { session: world.session.clone(), id: object.object_id.clone()? })
    }
}

impl Drop for Handle {
    fn drop(&mut self) {
        self.session.post(ReleaseObject { object_id: self.id.clone() });
    }
}

pub struct Scripts {
    link: Arc<Link>,
    frames: Arc<Frames>,
    /// How many searches for closed shadow roots are running.
    adopting_roots: AtomicU32,
}

impl Scripts {
    pub fn new(link: Arc<Link>, frames: Arc<Frames>) -> Self {
        Self { link, frames, adopting_roots: AtomicU32::new(0) }
    }

    /// Calls the page script.
    pub async fn call(&self, frame: &FrameId, request: String) -> Result<String> {
        self.link.until(|| (self.adopting_roots.load(Ordering::SeqCst) == 0).then_some(())).await?;
        self.run(frame, "request => sidebar.call(request)", [request.into()]).await
    }

    /// Gives the page script the closed shadow roots that came with the main frame's markup, which only CDP can reach.
    /// Calls wait until this is done.
    pub fn adopt_closed_roots(self: &Arc<Self>, request_id: String) {
        // Reading the whole tree is slow on a large page, so its source is searched first.
        let found = self.link.session().send(SearchBody { request_id, query: DECLARED_CLOSED_ROOT, is_regex: true });
        self.adopting_roots.fetch_add(1, Ordering::SeqCst);
        let this = self.clone();
        tokio::spawn(async move {
            if this.link.reply(found).await.is_ok_and(|found| !found.result.is_empty()) {
                this.give_closed_roots(this.link.session()).await;
            }
            this.adopting_roots.fetch_sub(1, Ordering::SeqCst);
            this.link.wake();
        });
    }

    async fn give_closed_roots(&self, session: &Session) -> Option<()> {
        session.post(EnableDom {});
        // Flat, because a deep page would pass the JSON parser's limit.
        let tree = self.link.reply(session.send(GetFlatDocument { depth: -1, pierce: true })).await;
        session.post(DisableDom {});
        let roots = tree.ok()?.nodes.into_iter().flat_map(|node| node.shadow_roots);
        for root in roots.filter(|root| root.shadow_root_type == "closed") {
            // One in a frame's document is refused.
            let _ =
                self.run_on_node(&FrameId::Main, "root => engine.adoptClosedRoot(root)", root.backend_node_id).await;
        }
        Some(())
    }

    /// The main frame is waited for, since its worlds come a moment after its commit.
    async fn world(&self, frame: &FrameId, which: fn(&Frame) -> Option<&World>) -> Result<World> {
        let found = self.link.until(|| {
            let world = self.frames.read(|tree| tree.get(frame).and_then(|frame| which(frame).cloned()));
            (world.is_some() || *frame != FrameId::Main).then_some(world)
        });
        found.await?.ok_or(EngineError::FrameGone)
    }

    /// What the script gave. Chromium refuses only when the world is gone, and then does not always reply.
    async fn outcome(
        &self,
        frame: &FrameId,
        world: &World,
        sent: impl Future<Output = Result<Evaluated, CdpError>>,
    ) -> Result<RemoteObject> {
        let is_gone = || self.frames.read(|tree| tree.get(frame).is_none_or(|frame| !frame.has(world)));
        let gone = self.link.until(|| is_gone().then_some(()));
        let answered = async {
            tokio::select! {
                biased;
                reply = sent => reply.map_err(|_| CdpError::Gone),
                _ = gone => Err(CdpError::Gone),
            }
        };
        let evaluated = self.link.reply(answered).await?;
        match evaluated.exception_details {
            Some(thrown) => {
                thrown.exception.iter().chain([&evaluated.result]).for_each(|value| drop(Handle::of(value, world)));
                Err(EngineError::Script(console::thrown(&thrown)))
            }
            None => Ok(evaluated.result),
        }
    }

    async fn apply(
        &self,
        frame: &FrameId,
        world: &World,
        function: &str,
        arguments: Vec<Argument>,
        return_by_value: bool,
    ) -> Result<RemoteObject> {
        let sent = world.session.send(CallFunction {
            function_declaration: function.into(),
            unique_context_id: world.unique_id.clone(),
            arguments,
            await_promise: true,
            return_by_value,
        });
        self.outcome(frame, world, sent).await
    }

    /// Calls the function with this source in a frame's isolated world.
    pub async fn run<T: DeserializeOwned>(
        &self,
        frame: &FrameId,
        function: &str,
        arguments: impl IntoIterator<Item = Value>,
    ) -> Result<T> {
        let arguments = arguments.into_iter().map(Argument::Value).collect();
        let world = self.world(frame, Frame::ours).await?;
        typed(self.apply(frame, &world, function, arguments, true).await?)
    }

    async fn run_on_node(&self, frame: &FrameId, function: &str, backend_node_id: i64) -> Result<()> {
        let world = self.world(frame, Frame::ours).await?;
        let resolve = ResolveNode { backend_node_id, execution_context_id: world.id };
        let node = Handle::of(&self.link.reply(world.session.send(resolve)).await?.object, &world);
        let arguments = node.iter().map(|node| Argument::ObjectId(node.id.clone())).collect();
        self.apply(frame, &world, function, arguments, true).await.map(drop)
    }

    async fn element(&self, frame: &FrameId, function: &str, node: u32) -> Result<Option<Handle>> {
        let world = self.world(frame, Frame::ours).await?;
        let found = self.apply(frame, &world, function, vec![Argument::Value(node.into())], false).await?;
        Ok(Handle::of(&found, &world))
    }

    pub async fn frame_inside(&self, frame: &FrameId, node: u32) -> Result<Option<FrameId>> {
        let Some(owner) = self.element(frame, ELEMENT, node).await? else { return Ok(None) };
        let described = owner.session.send(DescribeNode { object_id: owner.id.clone() });
        let child = self.link.reply(async { described.await.map_err(|_| CdpError::Gone) }).await?.node.frame_id;
        let is_callable = |child: &FrameId| self.frames.read(|tree| tree.get(child).and_then(Frame::ours).is_some());
        Ok(child.map(FrameId::Child).filter(is_callable))
    }

    pub async fn give_files(&self, frame: &FrameId, node: u32, files: &[PathBuf]) -> Result<()> {
        let give = async |function: &str| {
            let input = self.element(frame, function, node).await?.ok_or(EngineError::FrameGone)?;
            let set = SetFiles { files: files.to_vec(), object_id: Some(input.id.clone()), backend_node_id: None };
            self.link.reply(input.session.send(set)).await
        };
        // A Chromium on another machine, or in a snap, makes an empty file of a path that it cannot read.
        give("() => engine.newTrialInput()").await?;
        let sizes: Vec<u64> = self.run(frame, "() => engine.trialSizes()", []).await?;
        if !files.iter().map(|file| file.metadata().map(|found| found.len()).ok()).eq(sizes.into_iter().map(Some)) {
            let why = "Chromium cannot read the files; it must run on this machine, with access to their folder";
            return Err(ErrorCode::UploadFailed.because(why).into());
        }
        give(ELEMENT).await.map(drop)
    }

    pub async fn evaluate_as_console(&self, code: &str, format: &str) -> Result<String> {
        let frame = &FrameId::Main;
        let world = self.world(frame, Frame::pages).await?;
        let evaluate = |expression: String| {
            let unique_context_id = Some(world.unique_id.clone());
            let command = Evaluate { expression, await_promise: true, repl_mode: true, unique_context_id };
            self.outcome(frame, &world, world.session.send(command))
        };
        // Each form is tried without being run, so the code's effects happen once.
        let compiles = async |body: String| evaluate(format!("void (async () => {{{body}\n}})")).await.is_ok();
        let bare = code.trim().trim_end_matches(';');
        let is_object = bare.starts_with('{') && bare.ends_with('}') && compiles(format!("({bare}\n)")).await;
        let result = match evaluate(if is_object { format!("({bare}\n)") } else { code.into() }).await {
            // An error from code that has run has a stack after these words.
            Err(EngineError::Script(thrown)) if thrown == "SyntaxError: Illegal return statement" => {
                evaluate(format!("(async () => {{{code}\n}})()")).await
            }
            result => result,
        }?;

        let handle = Handle::of(&result, &world);
        let object = handle.as_ref().map(|handle| Argument::ObjectId(handle.id.clone()));
        let primitive = result.unserializable_value.clone().or(result.value.as_ref().map(ToString::to_string));
        let special = result.unserializable_value.map(Argument::UnserializableValue);
        let arguments = object.or(special).or(result.value.map(Argument::Value)).into_iter().collect();
        match self.apply(frame, &world, &format!("async (value) => ({format}\n)(await value)"), arguments, true).await {
            // Code that navigates has run to its end, and a plain value needs no page to word it.
            Err(EngineError::FrameGone) if handle.is_none() => Ok(primitive.unwrap_or_else(|| "undefined".into())),
            formatted => typed(formatted?),
        }
    }
}

const ELEMENT: &str = "node => sidebar.element(node)";

fn typed<T: DeserializeOwned>(result: RemoteObject) -> Result<T> {
    serde_json::from_value(result.value.unwrap_or_default())
        .map_err(|_| EngineError::Script("a result of the wrong type".into()))
}
