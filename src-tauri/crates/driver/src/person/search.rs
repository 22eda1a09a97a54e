//! The person's search in a page and its frames.

use futures_util::future::join_all;
use sb_protocol::{
    Result,
    ui::{FindStep, Found},
};

use crate::{
    frames::Frames,
    script::{TextMatches, op},
};

pub async fn find(page_frames: &Frames, text: &str, step: FindStep) -> Result<Option<Found>> {
    let frames = page_frames.all().await?;
    let counting = frames.iter().map(|frame| page_frames.ask_for_person(frame, op::CountMatches { text: text.into() }));
    let counts: Vec<TextMatches> = join_all(counting).await.into_iter().map(Option::unwrap_or_default).collect();
    if counts.first().is_some_and(|main| main.is_pdf) && !counts.iter().any(|frame| frame.searches_pdf) {
        return Ok(None);
    }
    let starts = counts.iter().scan(0_u32, |sum, frame| Some(std::mem::replace(sum, sum.saturating_add(frame.count))));
    let parts: Vec<_> = starts.zip(&counts).collect();
    let matches = parts.last().map_or(0, |(start, last)| start.saturating_add(last.count));
    let first = |pick: fn(&TextMatches) -> Option<u32>| {
        parts.iter().find_map(|(start, frame)| Some(start.saturating_add(pick(frame)?)))
    };
    let current = match (first(|frame| frame.current), step) {
        (Some(current), FindStep::Next) => current.saturating_add(1),
        (Some(current), FindStep::Previous) => current.checked_sub(1).unwrap_or(matches.saturating_sub(1)),
        (current, _) => current.or(first(|frame| frame.first_in_view)).unwrap_or(0),
    };
    let current = current.checked_rem(matches);
    let showing = frames.iter().zip(&parts).filter(|(_, (_, found))| found.count > 0).map(|(frame, (start, found))| {
        let index = current.and_then(|current| current.checked_sub(*start)).filter(|index| *index < found.count);
        page_frames.ask_for_person(frame, op::ShowMatch { index })
    });
    join_all(showing).await;
    Ok(Some(Found { matches, current: current.map_or(0, |current| current + 1) }))
}
