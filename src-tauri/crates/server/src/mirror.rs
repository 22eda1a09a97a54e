//! Carries one viewer's mirror over its WebSocket: frames and events out, the person's input in.

use std::sync::Arc;

use axum::extract::ws::{Message, WebSocket};
use sb_browser::{Browser, MirrorKeyboard};
use sb_engine::{Frame, Viewing};
use sb_protocol::{
    TabId,
    mirror::{MirrorEvent, MirrorInput, MousePhase},
};

/// Frames sent and not yet drawn. Past this a slow viewer skips to the newest, so nothing queues in a tunnel.
const FRAMES_IN_FLIGHT: u8 = 3;

pub async fn serve(browser: Arc<Browser>, tab: TabId, mut socket: WebSocket) {
    let viewing = browser.page_to_mirror(&tab).await.map(|page| page.surface().watch());
    // However it ends, the viewer connects again if it still shows the tab.
    let _ = match viewing {
        Ok(viewing) => relay(viewing, browser.mirror_keyboard(tab), &mut socket).await,
        Err(error) => send_event(&mut socket, &MirrorEvent::Failed { message: error.message }).await,
    };
}

async fn relay(mut viewing: Viewing, keyboard: MirrorKeyboard, socket: &mut WebSocket) -> Result<(), axum::Error> {
    let mut in_flight = 0;
    loop {
        tokio::select! {
            message = socket.recv() => match message.transpose()? {
                Some(Message::Text(text)) => match serde_json::from_str(&text).map_err(axum::Error::new)? {
                    MirrorInput::Drawn => in_flight -= in_flight.min(1),
                    MirrorInput::Focus { on } => keyboard.set(on),
                    input => {
                        if matches!(input, MirrorInput::Mouse { phase: MousePhase::Down, .. }) {
                            keyboard.set(true);
                        }
                        viewing.input.send(input).await.map_err(axum::Error::new)?;
                    }
                },
                Some(Message::Close(_)) | None => return Ok(()),
                Some(_) => {}
            },
            changed = viewing.frames.changed(), if in_flight < FRAMES_IN_FLIGHT => {
                changed.map_err(axum::Error::new)?;
                let message = viewing.frames.borrow_and_update().as_ref().map(frame_message);
                if let Some(message) = message {
                    in_flight += 1;
                    socket.send(message).await?;
                }
            }
            event = viewing.events.recv() => match event {
                Some(event) => send_event(socket, &event).await?,
                None => return Ok(()),
            },
        }
    }
}

fn frame_message(frame: &Frame) -> Message {
    let [width, height] = [frame.size.width, frame.size.height].map(|side| (side as u16).to_le_bytes());
    Message::binary([&width[..], &height[..], &frame.image].concat())
}

async fn send_event(socket: &mut WebSocket, event: &MirrorEvent) -> Result<(), axum::Error> {
    socket.send(Message::text(serde_json::to_string(event).map_err(axum::Error::new)?)).await
}
