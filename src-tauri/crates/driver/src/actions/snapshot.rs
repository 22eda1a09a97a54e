//! `snapshot`: the lines of the page and its frames, a page of them at a time.

use sb_engine::FrameId;
use sb_protocol::{
    ErrorCode,
    tools::{Locator, SnapshotArgs, Target, excerpt, quote, shorten},
    values::page::{Detail, Metrics, PageTool, Scroll, Snapshot},
};

use super::{Done, Job, page_tools};
use crate::{
    fault::Attempt,
    frames::{Reply, Tree},
    nodes::Node,
    script::{PageInfo, Snapshot as Walked, op},
    snapshot::changes::REST,
    snapshot::lines::Line,
    snapshot::paging::{self, Given, Limits},
    snapshot::{Pages, View},
    words::{address, count},
};

/// Room for the last line of a snapshot that is cut.
const FOOTER_CHARS: usize = 64;

/// The lines of a view, through its frames.
pub struct Seen {
    pub lines: Vec<Line>,
    /// Elements that the budget left out.
    unvisited: usize,
    tools: Vec<PageTool>,
    /// The document where the view begins.
    top: Reply<PageInfo>,
}

impl PageInfo {
    pub fn metrics(&self) -> Metrics {
        let scroll = Scroll {
            x: self.scroll.x.round() as i64,
            y: self.scroll.y.round() as i64,
            height: self.extent.height.into(),
        };
        Metrics { viewport: self.viewport, scroll, device_pixel_ratio: (self.pixel_ratio * 1000.0).round() / 1000.0 }
    }

    pub fn overflow_note(&self) -> Option<String> {
        let (width, room) = (self.extent.width, self.layout_width);
        (width > room.saturating_add(1) && !self.vertical)
            .then(|| format!("the page is {width} px wide, and overflows its viewport of {room} px"))
    }

    /// Why a document that is no web page has little or no text.
    pub fn kind_note(&self) -> Option<String> {
        let advice = match self.media_type.split('/').next() {
            Some("image" | "video" | "audio") => "use screenshot to see it, or download",
            _ if self.media_type == "application/pdf" => "at most the pages on screen can be read here; use download",
            _ => return None,
        };
        Some(format!("this address is a file of type {}, not a web page; {advice}", excerpt(&self.media_type)))
    }
}

impl Job<'_> {
    pub(super) async fn snapshot(self, args: &SnapshotArgs) -> Attempt<Done> {
        let cursor = args.cursor.as_deref().map(|cursor| cursor.trim().trim_matches('"'));
        let wants_rest = cursor.is_some_and(|cursor| cursor.eq_ignore_ascii_case(REST));
        let Pages { view, mut given } = match cursor.filter(|_| !wants_rest) {
            Some(cursor) => self.resume(cursor)?,
            None => Pages { view: self.view_for(args).await?, given: Vec::new() },
        };
        let budget = if cursor.is_none() { args.max_chars } else { u32::MAX };
        let Seen { lines, unvisited, tools, top } = self.walk_frames(&view, budget, given.is_empty()).await?;
        // A scope may be in a frame, and the header is the tab's.
        let page = if view.scope.is_some() { self.parsed_page().await? } else { top };
        let generation = self.snapshots.generation(given.is_empty());
        if wants_rest {
            given.push(self.snapshots.known(&lines));
        }
        let ref_width = self.refs.width(lines.len());
        let metrics = page.value.metrics();
        let mut text =
            header(generation, &self.secrets.scrub(&page.url), &page.value.title, &metrics, args.max_chars as usize);
        if given.is_empty() {
            text += &page_tools::summary(&tools, args.max_chars as usize / 4);
        }
        let or_all = |most: u32| if most == 0 { usize::MAX } else { most as usize };
        let chars = (args.max_chars as usize).saturating_sub(text.chars().count());
        let limits = Limits { chars, refs: or_all(args.max_elements), lines: or_all(args.max_nodes), ref_width };
        let earlier: Given = given.iter().flatten().map(|(key, bytes)| (*key, *bytes)).collect();
        let mut chosen = match unvisited == 0 && paging::fits(&lines, limits) {
            true if earlier.is_empty() => paging::all(lines),
            true => paging::choose(lines, &earlier, limits),
            false => paging::choose(lines, &earlier, Limits { chars: chars.saturating_sub(FOOTER_CHARS), ..limits }),
        };
        let is_whole = |line: &&Line| chosen.given.get(&line.key()) == Some(&usize::MAX);
        self.snapshots.note_lines(chosen.lines.iter().filter(is_whole));
        text += &paging::write(&mut chosen.lines, args.max_nodes == 0, |line| line.handle(&self.refs));
        given.push(chosen.given);
        let cursor = (chosen.left > 0 || unvisited > 0).then(|| format!("{generation}.{}", given.len()));
        if let Some(cursor) = &cursor {
            let left = if unvisited > 0 {
                format!("about {} more elements", chosen.left + unvisited)
            } else {
                count(chosen.left, "more line")
            };
            text += &format!("\n# {left}; continue with cursor=\"{cursor}\"");
        }
        self.snapshots.note_pages(Pages { view, given });
        page.value.kind_note().or(page.value.overflow_note()).into_iter().for_each(|note| self.recorder.notify(note));
        let snapshot = Snapshot {
            text: text.clone(),
            generation,
            refs: chosen.lines.iter().filter(|line| line.flags.has_ref).count(),
            nodes: chosen.lines.len(),
            truncated: cursor.is_some(),
            cursor,
            url: page.url,
            title: page.value.title,
            metrics,
        };
        Ok(Done::new(Detail::Snapshot(snapshot), text))
    }

    async fn view_for(self, args: &SnapshotArgs) -> Attempt<View> {
        let by_selector = |css: &String| Target::Match { locator: Locator::css(css), index: None };
        let scope =
            match args.scope.as_ref().map(|scope| scope.parse().map_or_else(|_| by_selector(scope), Target::Ref)) {
                Some(target) => Some(self.targets.resolve(&target, false).await?.node),
                None => None,
            };
        Ok(View { scope, include_hidden: args.include_hidden, interactive_only: args.interactive_only })
    }

    /// A cursor is a generation and the number of pages before it.
    fn resume(self, cursor: &str) -> Attempt<Pages> {
        let parts = cursor.split_once('.');
        let Some((generation, pages)) =
            parts.and_then(|(one, other)| one.parse::<u32>().ok().zip(other.parse::<usize>().ok()))
        else {
            let why = format!("{} is not a cursor; give the one from a snapshot's last line, or none", excerpt(cursor));
            return Err(ErrorCode::BadArgs.because(why).into());
        };
        self.snapshots.pages(generation, pages).ok_or_else(|| {
            ErrorCode::StaleRef
                .because("the cursor is from an earlier snapshot or page; take a snapshot without it")
                .into()
        })
    }

    pub(super) async fn walk_frames(self, view: &View, budget: u32, remembered: bool) -> Attempt<Seen> {
        let View { scope, include_hidden, interactive_only } = view.clone();
        let remembered = remembered && scope.is_none() && !include_hidden;
        let whole = op::TakeSnapshot { budget, scope: None, include_hidden, interactive_only, remembered };
        let top = match scope {
            Some(Node { doc, id }) => {
                let value = self
                    .frames
                    .ask(&doc, op::TakeSnapshot { scope: Some(id), ..whole })
                    .await
                    .map_err(|fault| fault.about("the scope"))?;
                Reply { doc, url: String::new(), value }
            }
            None => self.frames.ask_frame(&FrameId::Main, whole.clone()).await?,
        };
        let frames =
            |snapshot: &Walked| snapshot.lines.iter().filter(|line| line.4 == "iframe").map(|line| line.1).collect();
        let tree = self.frames.descend(top, whole, frames).await;
        let mut lines = Vec::new();
        splice(&tree, &tree.top, None, &mut lines);
        if interactive_only {
            keep_operable(&mut lines);
        }
        // Before any cut, which could leave a part of one.
        lines.iter_mut().for_each(|line| self.secrets.scrub_in_place(&mut line.name));
        let unvisited = tree.replies().map(|reply| reply.value.unvisited as usize).sum();
        let Reply { doc, url, value } = tree.top;
        Ok(Seen { lines, unvisited, tools: value.tools, top: Reply { doc, url, value: value.page } })
    }
}

fn splice(tree: &Tree<Walked>, reply: &Reply<Walked>, frame: Option<&Line>, lines: &mut Vec<Line>) {
    for wire in &reply.value.lines {
        let mut line = Line::new(&reply.doc, wire);
        frame.into_iter().for_each(|frame| line.inherit(frame));
        match (line.role == "iframe").then(|| tree.inside(&line.node)) {
            Some(Ok(inner)) => {
                lines.push(line.clone());
                splice(tree, inner, Some(&line), lines);
            }
            Some(Err(why)) => {
                line.state += &format!(" ({why})");
                lines.push(line);
            }
            None => lines.push(line),
        }
    }
}

/// A row that holds a control stays whole, since its words tell that control from the others of its name.
fn keep_operable(lines: &mut Vec<Line>) {
    let has_control = |row: &[Line]| vec![row.iter().any(|line| line.flags.operable); row.len()];
    let mut wanted = lines.chunk_by(|_, next| next.flags.inline).flat_map(has_control).collect::<Vec<_>>().into_iter();
    let mut kept_above: Vec<usize> = Vec::new();
    lines.retain_mut(|line| {
        kept_above.truncate(kept_above.partition_point(|depth| *depth < line.depth));
        let keeps = wanted.next() == Some(true) || line.role.ends_with("dialog");
        if keeps {
            kept_above.push(line.depth);
            line.depth = kept_above.len() - 1;
        }
        keeps
    });
}

fn header(generation: u32, url: &str, title: &str, metrics: &Metrics, max_chars: usize) -> String {
    let Metrics { viewport, scroll, device_pixel_ratio } = metrics;
    let (url, title) = (shorten(&address(url), max_chars / 6), quote(&shorten(title, (max_chars / 20).min(200))));
    format!(
        "# snapshot gen={generation} {url} {title} viewport={}x{} scroll={}/{} dpr={device_pixel_ratio}",
        viewport.width, viewport.height, scroll.y, scroll.height
    )
}
