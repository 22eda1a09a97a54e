//! `collect`: scrolls through a virtual list or an endless feed, and gives each item once.

use std::time::Duration;

use sb_engine::FrameId;
use sb_protocol::{tools::CollectArgs, values::page::Detail};
use tokio::time::Instant;

use super::{Done, Job};
use crate::{
    effects::settle::Pending,
    fault::{Attempt, patiently},
    input::target::Subject,
    script::{Collected, op},
    words::{as_data, count},
};

const TIME_LIMIT: Duration = Duration::from_secs(30);

impl Job<'_> {
    pub(super) async fn collect(self, args: &CollectArgs) -> Attempt<Done> {
        let list = match &args.target.0 {
            Some(target) => Some(patiently!(self.targets.resolve(target, false).await)),
            None => None,
        };
        let doc = match &list {
            Some(list) => list.node.doc.clone(),
            None => self.frames.ask_frame(&FrameId::Main, op::Tick {}).await?.doc,
        };
        let watch = self.observer.watch(list.as_ref().map(|list| &list.node)).await?;
        let (start, deadline) = (self.recorder.activity().now, Instant::now() + TIME_LIMIT);
        self.frames.ask(&doc, op::StartCollecting { node: list.as_ref().map(|list| list.node.id) }).await?;
        let mut has_settled = false;
        let stop = loop {
            let step = self.frames.ask(&doc, op::Collect {}).await?;
            if step.chars > args.max_chars {
                break Some("it stopped at maxChars");
            } else if step.at_end && step.added == 0 && has_settled {
                break None;
            } else if Instant::now() > deadline {
                break Some("it stopped after 30 s");
            }
            let is_loading = step.at_end || self.recorder.activity().is_busy_since(start, &[]);
            has_settled = is_loading && watch.settle().await != Pending::Request && step.at_end;
        };
        let Collected { mut items, misses_start, more } = self.frames.ask(&doc, op::EndCollection {}).await?;
        // The pane is back where it was, so there is no change to report.
        self.observe(watch).await;
        let mut chars = 0;
        items.iter_mut().for_each(|item| self.secrets.scrub_in_place(item));
        items.retain(|item| {
            chars += item.chars().count() + 1;
            chars <= args.max_chars as usize
        });
        let source = list.as_ref().map_or("the page".into(), Subject::words);
        let mut ending = stop.map_or("it reached the end".into(), |why| format!("{why}, before the end"));
        if let Some(node) = more.filter(|_| stop.is_none())
            && let Ok(control) = self.targets.subject(doc.node(node)).await
        {
            ending += &format!(" of what is shown, and {} may lead to more", control.words());
        }
        if misses_start {
            ending += "; older items kept coming at the top, so the first ones are missing";
        }
        let mut text = format!("# {} of {source}; {ending}", count(items.len(), "item"));
        if !items.is_empty() {
            text += &format!("\n{}", as_data(&items.join("\n")));
        }
        Ok(Done::new(Detail::Collected { items, reached_end: stop.is_none() }, text))
    }
}
