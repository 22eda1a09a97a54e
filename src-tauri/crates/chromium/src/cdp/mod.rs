//! A typed client for the Chrome DevTools Protocol, with flat sessions.

pub mod commands;
pub mod events;
mod framing;
mod json;
pub mod transport;

use std::{collections::HashMap, sync::Arc, time::Duration};

pub use commands::Command;
use events::Event;
pub use json::parse;
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use tokio::sync::{mpsc, oneshot};

#[derive(Debug)]
pub enum CdpError {
    /// The session or the whole connection ended.
    Gone,
    Refused(String),
}

pub enum Incoming {
    Event {
        session: Option<String>,
        event: Box<Event>,
    },
    /// Run between two events, once all that came before it is handled.
    Task(Box<dyn FnOnce() + Send>),
}

struct Waiting {
    session: Option<String>,
    reply: oneshot::Sender<Result<Box<RawValue>, String>>,
}

struct Open {
    last_id: u32,
    waiting: HashMap<u32, Waiting>,
    outgoing: mpsc::UnboundedSender<String>,
    incoming: mpsc::UnboundedSender<Incoming>,
}

pub struct Connection(Mutex<Option<Open>>);

impl Connection {
    /// Also gives the messages for a transport to write, and the events that it reads.
    pub fn new() -> (Arc<Self>, mpsc::UnboundedReceiver<String>, mpsc::UnboundedReceiver<Incoming>) {
        let ((outgoing, to_write), (incoming, events)) = (mpsc::unbounded_channel(), mpsc::unbounded_channel());
        let open = Open { last_id: 0, waiting: HashMap::new(), outgoing, incoming };
        (Arc::new(Self(Mutex::new(Some(open)))), to_write, events)
    }

    /// Fails every command in flight and ends both channels.
    pub fn close(&self) {
        self.0.lock().take();
    }

    pub fn is_open(&self) -> bool {
        self.0.lock().is_some()
    }

    /// Replies overtake events. This resolves once the events that came before now are handled.
    pub async fn barrier(&self) {
        let (reached, passed) = oneshot::channel();
        self.after_events(move || _ = reached.send(()));
        let _ = passed.await;
    }

    /// Has the dispatcher run `task` after the events that came before now.
    pub fn after_events(&self, task: impl FnOnce() + Send + 'static) {
        self.pass_on(Incoming::Task(Box::new(task)));
    }

    fn pass_on(&self, incoming: Incoming) {
        if let Some(open) = &*self.0.lock() {
            let _ = open.incoming.send(incoming);
        }
    }

    fn receive(&self, text: &str) -> serde_json::Result<()> {
        #[derive(Deserialize)]
        #[serde(rename_all = "camelCase")]
        struct Message<'a> {
            id: Option<u32>,
            result: Option<Box<RawValue>>,
            error: Option<Refusal>,
            session_id: Option<String>,
            method: Option<&'a str>,
            params: Option<&'a RawValue>,
        }
        #[derive(Deserialize)]
        struct Refusal {
            message: String,
        }

        let message: Message = serde_json::from_str(text)?;
        if let Some(id) = message.id {
            let waiting = self.0.lock().as_mut().and_then(|open| open.waiting.remove(&id));
            let reply = message.result.ok_or_else(|| message.error.map(|error| error.message).unwrap_or_default());
            match (waiting, reply) {
                (Some(waiting), reply) => drop(waiting.reply.send(reply)),
                (None, Err(refusal)) => tracing::debug!("Chromium refused a command: {refusal}"),
                (None, Ok(_)) => {}
            }
        } else if let (Some(method), Some(params)) = (message.method, message.params)
            && let Some(event) = Event::parse(method, params.get())?
        {
            self.pass_on(Incoming::Event { session: message.session_id, event: event.into() });
        }
        Ok(())
    }
}

/// The browser itself, or one target in it.
#[derive(Clone)]
pub struct Session {
    pub connection: Arc<Connection>,
    pub id: Option<String>,
}

impl Session {
    pub fn sibling(&self, id: Option<String>) -> Self {
        Self { connection: self.connection.clone(), id }
    }

    /// Sends at once, so that commands keep their order however their replies are awaited.
    pub fn send<C: Command>(&self, command: C) -> impl Future<Output = Result<C::Reply, CdpError>> + Send + use<C> {
        let (reply, replied) = oneshot::channel();
        self.write(&command, Some(Waiting { session: self.id.clone(), reply }));
        async move {
            let result = replied.await.map_err(|_| CdpError::Gone)?.map_err(CdpError::Refused)?;
            // Not serde's message, which quotes the page's data.
            parse(result.get()).map_err(|_| CdpError::Refused(format!("the reply to {} has another shape", C::METHOD)))
        }
    }

    /// As [`Self::send`], for a command that Chromium refuses in the moment when it swaps a page's documents.
    pub async fn insist<C: Command + Clone>(&self, command: C) -> Result<C::Reply, CdpError> {
        for pause in [1, 2, 5, 10, 30, 100, 300] {
            match self.send(command.clone()).await {
                Err(CdpError::Refused(why)) if why.contains("active page") => {}
                reply => return reply,
            }
            tokio::time::sleep(Duration::from_millis(pause)).await;
        }
        self.send(command).await
    }

    /// Sends a command whose reply nobody needs.
    pub fn post(&self, command: impl Command) {
        self.write(&command, None);
    }

    /// Fails its commands in flight, which a target that is gone never answers.
    pub fn abandon(&self) {
        if let Some(open) = &mut *self.connection.0.lock() {
            open.waiting.retain(|_, waiting| waiting.session != self.id);
        }
    }

    fn write<C: Command>(&self, params: &C, waiting: Option<Waiting>) {
        #[derive(Serialize)]
        #[serde(rename_all = "camelCase")]
        struct Message<'a, C> {
            id: u32,
            method: &'static str,
            params: &'a C,
            #[serde(skip_serializing_if = "Option::is_none")]
            session_id: Option<&'a str>,
        }

        let Some(open) = &mut *self.connection.0.lock() else { return };
        // Chromium takes ids that fit a signed 32-bit number.
        open.last_id = open.last_id % i32::MAX as u32 + 1;
        let message = Message { id: open.last_id, method: C::METHOD, params, session_id: self.id.as_deref() };
        if serde_json::to_string(&message).is_ok_and(|text| open.outgoing.send(text).is_ok()) {
            open.waiting.extend(waiting.map(|waiting| (open.last_id, waiting)));
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn lone_surrogates_are_replaced_and_the_rest_is_kept() {
        let text: String = super::parse(r#""\ud83d \ud83d\ude00 \\ud83d \ude00\n""#).unwrap();
        assert_eq!(text, "\u{FFFD} 😀 \\ud83d \u{FFFD}\n");
    }
}
