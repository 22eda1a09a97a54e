//! The person's search in a page.

use sb_engine::Result;

use super::Tab;

impl Tab {
    /// Moves on through the frames until one has a next match.
    pub(super) async fn find_in_frames(&self, text: &str, backwards: bool) -> Result<u32> {
        let (frames, first) = self.change(|state| (state.frames.callable(), state.searching_in));
        let mut total = 0;
        for frame in &frames {
            total += self.run(frame, "text => engine.count(text)", [text.into()]).await.unwrap_or(0);
        }
        let step = if backwards { frames.len() - 1 } else { 1 };
        // The first frame comes twice: the search wraps round to its start.
        for index in (0..=frames.len()).map(|turn| (first + turn * step) % frames.len()) {
            let Some(frame) = frames.get(index) else { break };
            let next = self.run(frame, "(text, back) => engine.findNext(text, back)", [text.into(), backwards.into()]);
            if next.await.unwrap_or(false) {
                self.change(|state| state.searching_in = index);
                break;
            }
        }
        Ok(total)
    }
}
