//! Sends commands to a tab's frames, waits for their answers, and runs scripts in the main one.

use std::{cell::Cell, rc::Rc, time::Duration};

use gtk::{gio::Cancellable, glib};
use sb_engine::{EngineError, FrameId, Result};
use sb_protocol::Point;
use serde::de::DeserializeOwned;
use webkit2gtk::{UserContentManager, UserContentManagerExt, WebView, WebViewExt};

use super::{
    channel::Channel,
    scripts::{Script, Scripts, WORLD},
    wire::{Command, text_of},
};
use crate::linux::toolkit::within;

/// How long a document that is loading gets to run the bridge by itself.
const FIRST_ELEMENT: Duration = Duration::from_millis(500);

/// How often a frame that has not answered is checked for life.
const PULSE: Duration = Duration::from_millis(100);

/// A document draws no frame while a style sheet blocks it.
const FRAME: Duration = Duration::from_millis(150);

/// Past this, a capture paints the page without the compositor, and so without depth.
const COMPOSITED_FRAME: Duration = Duration::from_secs(4);

fn garbled(why: serde_json::Error) -> EngineError {
    EngineError::Script(format!("a garbled message: {why}"))
}

pub struct Frames {
    view: WebView,
    /// That of the tab's group.
    manager: UserContentManager,
    scripts: Rc<Scripts>,
    channel: Channel,
    has_committed: Cell<bool>,
}

impl Frames {
    pub fn new(view: &WebView, manager: &UserContentManager, scripts: &Rc<Scripts>) -> Rc<Self> {
        Rc::new(Self {
            view: view.clone(),
            manager: manager.clone(),
            scripts: scripts.clone(),
            channel: Channel::default(),
            has_committed: Cell::new(false),
        })
    }

    pub fn channel(&self) -> &Channel {
        &self.channel
    }

    /// The main one comes last.
    pub fn all(&self) -> Vec<FrameId> {
        self.channel.children().into_iter().chain([FrameId::Main]).collect()
    }

    pub fn note_commit(&self) {
        self.has_committed.set(true);
    }

    /// Whether the blank document of a new view has been replaced.
    pub fn has_committed(&self) -> bool {
        self.has_committed.get()
    }

    fn start_bridge(&self) {
        self.view.evaluate_javascript(&self.scripts.isolated.source, Some(WORLD), None, Cancellable::NONE, drop);
    }

    /// The bridge starts by itself with a document's first element, but not in the blank document of a new view.
    async fn main_frame(&self) -> Result<String> {
        loop {
            let changed = self.channel.main_changed();
            if let Some(main) = self.channel.main()? {
                return Ok(main);
            }
            // The script could arrive in the document that is on its way, which would take it for a gesture.
            if !self.has_committed() && !self.view.is_loading() {
                self.start_bridge();
            }
            if within(FIRST_ELEMENT, changed).await.is_none() {
                self.start_bridge();
            }
        }
    }

    pub async fn command(&self, frame: &FrameId, command: Command) -> Result<String> {
        match frame {
            FrameId::Main => self.channel.begin(&self.main_frame().await?, Some(&command))?.answer().await,
            FrameId::Child(child) => tokio::select! {
                biased;
                answer = self.channel.begin(child, Some(&command))?.answer() => answer,
                why = self.silent_end_of(child) => Err(why),
            },
        }
    }

    pub async fn ask<T: DeserializeOwned>(&self, frame: &FrameId, command: Command) -> Result<T> {
        serde_json::from_str(&self.command(frame, command).await?).map_err(garbled)
    }

    /// Messages to and from the page's process keep their order, so it has now handled all that was sent before.
    pub async fn ping(&self) -> Result<()> {
        self.channel.begin(&self.main_frame().await?, Some(&Command::Ping))?.answer().await.map(drop)
    }

    /// Runs `work` unless the document ends first: WebKit never answers for a document that has gone.
    pub async fn in_document<T>(&self, work: impl Future<Output = Result<T>>) -> Result<T> {
        let end = self.channel.begin(&self.main_frame().await?, None)?;
        tokio::select! {
            biased;
            outcome = work => outcome,
            Err(why) = end.answer() => Err(why),
        }
    }

    /// A frame in which no listener runs cannot say that it goes. But all frames share a thread: one that lets the main
    /// frame overtake it twice is dead.
    async fn silent_end_of(&self, child: &str) -> EngineError {
        loop {
            glib::timeout_future(PULSE).await;
            let before = self.channel.polls(child);
            let _prod = self.channel.begin(child, Some(&Command::Ping));
            if let Err(why) = self.ping().await.and(self.ping().await) {
                return why;
            }
            if self.channel.polls(child) == before {
                self.channel.remove(child);
                return EngineError::FrameGone;
            }
        }
    }

    /// Waits until the page has been laid out and painted, if it draws at all.
    pub async fn next_frame(&self) -> Result<()> {
        within(FRAME, self.command(&FrameId::Main, Command::NextFrame)).await.transpose()?;
        // The answer came from the start of a frame, and this one comes after it.
        self.ping().await
    }

    /// Waits until the view holds a picture of the page as it is now, and gives the page's scroll position.
    /// `None` if the page draws nothing.
    pub async fn composited(&self) -> Result<Option<Point>> {
        Ok(within(COMPOSITED_FRAME, self.ask(&FrameId::Main, Command::Composited)).await.transpose()?.flatten())
    }

    /// `None` if the document's scripts are off.
    pub async fn main_frame_by_its_view(&self) -> Option<String> {
        let script = "Object.getOwnPropertyDescriptor(globalThis, 'nativeBridge')?.value?.frame ?? ''";
        self.view.evaluate_javascript_future(script, Some(WORLD), None).await.ok().as_ref().map(text_of)
    }

    /// Runs the body of an async function in the main frame. WebKit treats that as a gesture of the user.
    pub async fn run_as_gesture(&self, body: &str, world: Option<&str>) -> Result<String> {
        self.in_document(async {
            match self.view.call_async_javascript_function_future(body, None, world, None).await {
                Ok(value) => Ok(text_of(&value)),
                // A crash or a navigation ends the script with an error that does not say so.
                Err(why) => self.ping().await.and(Err(EngineError::Script(why.message().to_owned()))),
            }
        })
        .await
    }

    /// For the document that is there, and for each later one.
    pub fn add_to_main_world(&self, Script { injected: script, source }: &Script) -> Result<()> {
        self.manager.remove_script(script);
        self.manager.add_script(script);
        if self.has_committed() || self.channel.main()?.is_some() {
            // Nothing waits for a page that may be hung; whatever is sent to it later comes after this.
            self.view.evaluate_javascript(source, None, None, Cancellable::NONE, drop);
        }
        Ok(())
    }
}
