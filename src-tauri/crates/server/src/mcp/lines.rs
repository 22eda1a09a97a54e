//! MCP's stdio transport, one message a line. Unlike rmcp's own, it answers a line that it cannot read.

use std::{
    io::{self, BufRead, BufReader, Read},
    time::Duration,
};

use rmcp::{
    ErrorData, RoleServer,
    model::{ClientJsonRpcMessage, ServerJsonRpcMessage},
    transport::Transport,
};
use tokio::{io::AsyncWriteExt, sync::mpsc};

use crate::request::{MAX_BODY, over_limit};

/// A message, or the answer that refuses it.
type Incoming = Result<ClientJsonRpcMessage, Box<ServerJsonRpcMessage>>;

pub struct Lines {
    incoming: mpsc::Receiver<Incoming>,
    outgoing: mpsc::UnboundedSender<Vec<u8>>,
}

impl Lines {
    /// The future writes stdout, and ends with the transport or when nobody reads.
    pub fn of_stdio() -> (Self, impl Future<Output = io::Result<()>>) {
        let (sender, incoming) = mpsc::channel(1);
        std::thread::spawn(move || {
            let mut stdin = io::stdin().lock();
            while let Ok(Some(message)) = next_message(&mut stdin)
                && sender.blocking_send(message).is_ok()
            {}
        });
        let (outgoing, queue) = mpsc::unbounded_channel();
        (Self { incoming, outgoing }, write_all(queue))
    }

    fn write(&self, message: &ServerJsonRpcMessage) -> io::Result<()> {
        let mut line = serde_json::to_vec(message)?;
        line.push(b'\n');
        self.outgoing.send(line).map_err(|_| io::ErrorKind::BrokenPipe.into())
    }

    /// If a call is still running, tells a client that died from one that waits for the answer: only a write does.
    /// JSON allows a space before the next message.
    fn probe_reader(&self) {
        let outgoing = self.outgoing.downgrade();
        tokio::spawn(async move {
            tokio::time::sleep(Duration::from_millis(100)).await;
            outgoing.upgrade().map(|outgoing| outgoing.send(b" ".into()))
        });
    }
}

impl Transport<RoleServer> for Lines {
    type Error = io::Error;

    fn send(&mut self, message: ServerJsonRpcMessage) -> impl Future<Output = io::Result<()>> + Send + 'static {
        std::future::ready(self.write(&message))
    }

    async fn receive(&mut self) -> Option<ClientJsonRpcMessage> {
        while let Some(incoming) = self.incoming.recv().await {
            match incoming {
                Ok(message) => return Some(message),
                Err(answer) => self.write(&answer).ok()?,
            }
        }
        self.probe_reader();
        None
    }

    async fn close(&mut self) -> io::Result<()> {
        Ok(())
    }
}

async fn write_all(mut queue: mpsc::UnboundedReceiver<Vec<u8>>) -> io::Result<()> {
    let mut stdout = tokio::io::stdout();
    while let Some(bytes) = queue.recv().await {
        stdout.write_all(&bytes).await?;
        stdout.flush().await?;
    }
    Ok(())
}

fn next_message(input: &mut impl BufRead) -> io::Result<Option<Incoming>> {
    while !input.fill_buf()?.is_empty() {
        let mut line = Line { input, ended: false };
        let mut start = Vec::new();
        line.by_ref().take(MAX_BODY as u64 + 1).read_to_end(&mut start)?;
        if start.len() > MAX_BODY {
            // Its id may come last.
            let whole = BufReader::new(start.as_slice().chain(&mut line));
            let answer = super::refusal(whole, ErrorData::invalid_request(over_limit().to_string(), None));
            io::copy(&mut line, &mut io::sink())?;
            return Ok(Some(Err(answer)));
        }
        if !start.trim_ascii().is_empty() {
            return Ok(Some(super::read(&start)));
        }
    }
    Ok(None)
}

/// Reads up to and with the next line break.
struct Line<'a, R> {
    input: &'a mut R,
    ended: bool,
}

impl<R: BufRead> Read for Line<'_, R> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        if self.ended {
            return Ok(0);
        }
        let mut part = self.input.fill_buf()?.split_inclusive(|byte| *byte == b'\n').next().unwrap_or_default();
        let count = part.read(into)?;
        self.ended = into[..count].ends_with(b"\n");
        self.input.consume(count);
        Ok(count)
    }
}
