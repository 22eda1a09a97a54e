//! Carries a connection's messages: over a child's pipes, or over a WebSocket to a Chromium that runs elsewhere.

use std::{
    error::Error,
    io::{BufReader, PipeReader, PipeWriter, Write},
    sync::Arc,
    thread,
};

use futures_util::{SinkExt, StreamExt};
use http_body_util::{BodyExt, Empty, Limited};
use hyper::body::Bytes;
use hyper_rustls::HttpsConnectorBuilder;
use hyper_util::{client::legacy::Client, rt::TokioExecutor};
use rustls::crypto::ring;
use serde::Deserialize;
use tokio::sync::mpsc::UnboundedReceiver;
use tokio_tungstenite::tungstenite::{Message, protocol::WebSocketConfig};
use url::Url;

use super::{Connection, framing::read_message};

type Failure = Box<dyn Error + Send + Sync>;

/// Each message ends with a zero byte. Threads, since Windows cannot poll an anonymous pipe.
pub fn over_pipes(
    connection: Arc<Connection>,
    mut outgoing: UnboundedReceiver<String>,
    mut writer: PipeWriter,
    reader: PipeReader,
) {
    thread::spawn(move || {
        while let Some(message) = outgoing.blocking_recv()
            && writer.write_all((message + "\0").as_bytes()).is_ok()
        {}
    });
    thread::spawn(move || {
        let mut reader = BufReader::with_capacity(1 << 16, reader);
        while let Ok(message) = read_message(&mut reader) {
            deliver(&connection, &String::from_utf8_lossy(&message));
        }
        connection.close();
    });
}

/// `endpoint` is the browser's `ws:` or `wss:` address, or the `http:` or `https:` address that names it.
pub async fn over_socket(
    connection: Arc<Connection>,
    mut outgoing: UnboundedReceiver<String>,
    endpoint: &str,
) -> Result<(), Failure> {
    let address = match Url::parse(endpoint) {
        Ok(url) if matches!(url.scheme(), "ws" | "wss") => url.into(),
        Ok(url) if matches!(url.scheme(), "http" | "https") => socket_address(url).await?,
        _ => return Err("it must begin with http://, https://, ws:// or wss://".into()),
    };
    let unlimited = WebSocketConfig::default().max_message_size(None).max_frame_size(None);
    let (socket, _) = tokio_tungstenite::connect_async_with_config(address, Some(unlimited), true).await?;
    let (mut sink, mut stream) = socket.split();
    tokio::spawn(async move {
        let write = async {
            while let Some(message) = outgoing.recv().await
                && sink.send(Message::text(message)).await.is_ok()
            {}
        };
        let read = async {
            while let Some(Ok(message)) = stream.next().await {
                if let Message::Text(text) = message {
                    deliver(&connection, &text);
                }
            }
        };
        tokio::select! { () = write => {}, () = read => {} }
        connection.close();
    });
    Ok(())
}

async fn socket_address(mut url: Url) -> Result<String, Failure> {
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct Version {
        web_socket_debugger_url: String,
    }

    url.set_path(&format!("{}/json/version", url.path().trim_end_matches('/')));
    let (client, address) = (Client::builder(TokioExecutor::new()), url.as_str().parse()?);
    let response = if url.scheme() == "https" {
        #[expect(deprecated, reason = "the provider with post-quantum keys needs CMake and NASM to build on Windows")]
        let connector = HttpsConnectorBuilder::new().with_provider_and_native_roots(ring::default_provider())?;
        let connector = connector.https_only().enable_http1().build();
        let asked = client.build::<_, Empty<Bytes>>(connector).get(address).await;
        asked.map_err(|_| "nothing with a trusted certificate answers there")?
    } else {
        client.build_http::<Empty<Bytes>>().get(address).await.map_err(|_| "nothing answers there")?
    };
    let body = Limited::new(response.into_body(), 1 << 16).collect().await?.to_bytes();
    let version: Version = serde_json::from_slice(&body).map_err(|_| "what answers there is not a Chromium")?;
    // Behind a proxy that ends TLS, Chromium still names a `ws:` address.
    let named = version.web_socket_debugger_url;
    Ok(if url.scheme() == "https" { named.replacen("ws://", "wss://", 1) } else { named })
}

fn deliver(connection: &Connection, text: &str) {
    if let Err(error) = connection.receive(text) {
        tracing::warn!("a message from Chromium has another shape, at byte {}", error.column());
    }
}
