//! Passes on screencast frames, and follows the last with a sharp one when the page is still.

use std::{
    collections::VecDeque,
    pin::pin,
    sync::Arc,
    time::{Duration, Instant},
};

use base64::prelude::*;
use futures_util::future::{Fuse, FusedFuture, FutureExt};
use sb_engine::{Audience, Frame, FramePace, Viewers};
use tokio::{
    sync::watch,
    time::{sleep, timeout},
};

use crate::{
    cdp::commands::Capture,
    page::{link::Link, view::View},
};

const STILL_AFTER: Duration = Duration::from_millis(150);
/// A change that the sharp frame already shows arrives as a screencast frame within this.
const CONFIRMED_AFTER: Duration = Duration::from_millis(60);
const INPUT_WAITS_FOR: Duration = Duration::from_secs(1);
const SHARP_QUALITY: u8 = 95;
/// A blinking caret alternates between two pictures. With both kept, it neither blurs the page nor costs a capture.
const KEPT: usize = 2;

pub async fn publish(link: Arc<Link>, view: Arc<View>, viewers: Arc<Viewers>, mut jpegs: watch::Receiver<String>) {
    let publish = |image| viewers.publish(Frame { size: view.size(), image });
    let (mut current, mut pace) = (String::new(), FramePace::default());
    // Sharp images, by the screencast frame that they stand for.
    let mut kept: VecDeque<(String, Arc<[u8]>)> = VecDeque::new();
    let (mut still, mut capture) = (pin!(Fuse::terminated()), pin!(Fuse::terminated()));
    loop {
        tokio::select! {
            changed = jpegs.changed() => {
                if changed.is_err() {
                    return;
                }
                if *jpegs.borrow() == current {
                    continue;
                }
                current.clone_from(&jpegs.borrow_and_update());
                if let Some((_, sharp)) = kept.iter().find(|(jpeg, _)| *jpeg == current) {
                    publish(sharp.clone());
                    still.set(Fuse::terminated());
                } else {
                    decode(&current).into_iter().for_each(publish);
                    let is_agents = view.has_fixed_size() && !viewers.has_person_acted();
                    let audience = if is_agents { Audience::Onlooker } else { Audience::User };
                    if let Some(pause) = pace.pause_after_frame(Instant::now(), audience) {
                        view.pause_screencast(pause).await;
                    }
                    still.set(sleep(STILL_AFTER).fuse());
                }
            }
            () = &mut still, if capture.is_terminated() => {
                // A task of its own, so that it ends in order although the last viewer has left.
                capture.set(tokio::spawn(sharpen(link.clone(), view.clone(), current.clone())).fuse());
            }
            captured = &mut capture => {
                if let Some((jpeg, sharp)) = captured.ok().flatten().filter(|(jpeg, _)| *jpeg == current) {
                    publish(sharp.clone());
                    kept.truncate(KEPT - 1);
                    kept.push_front((jpeg, sharp));
                    still.set(Fuse::terminated());
                }
            }
        }
    }
}

/// Chromium ends a capture by putting back the size that the page had at its start.
async fn sharpen(link: Arc<Link>, view: Arc<View>, jpeg: String) -> Option<(String, Arc<[u8]>)> {
    let resizing = loop {
        // Waiting in line would hold up the input behind us.
        match view.try_begin_capture() {
            Some(resizing) => break resizing,
            None => sleep(STILL_AFTER).await,
        }
    };
    let command = Capture { format: "jpeg", quality: Some(SHARP_QUALITY), ..Capture::default() };
    let mut reply = pin!(link.reply(link.live().ok()?.send(command)));
    let in_time = timeout(INPUT_WAITS_FOR, &mut reply).await;
    drop(resizing);
    let image = match in_time {
        Ok(image) => image,
        Err(_) => reply.inspect(|_| view.send_again()).await,
    };
    sleep(CONFIRMED_AFTER).await;
    Some((jpeg, decode(&image.ok()?.data)?))
}

fn decode(base64: &str) -> Option<Arc<[u8]>> {
    BASE64_STANDARD.decode(base64).ok().map(Arc::from)
}
