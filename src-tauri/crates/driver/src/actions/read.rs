//! `read` and `find`: the page's content, other than as a snapshot.

use sb_protocol::{
    Rect,
    tools::{FindArgs, ReadArgs, ReadMode, quote, shorten},
    values::page::{Detail, Element, ElementState, Match},
};

use super::{Done, Job};
use crate::{
    fault::Attempt,
    frames::{Reply, Tree},
    input::target::Subject,
    script::{Inspection, PageInfo, Part, Query, op},
    snapshot::View,
    words::{self, MOST_BYTES, as_data, count, fitting, place},
};

/// A stretch of a long text.
struct Stretch {
    text: String,
    start: usize,
    total: usize,
    truncated: bool,
}

impl Stretch {
    fn of(whole: &str, args: &ReadArgs, default_chars: u32) -> Self {
        let (total, start) = (whole.chars().count(), args.offset as usize);
        let wanted = whole.chars().skip(start).take(args.max_chars.unwrap_or(default_chars) as usize);
        // A caller that set no limit needs a result that its model gets whole.
        let mut bytes = 0;
        let fits = |character: &char| {
            bytes += if *character == '\n' { "\n| ".len() } else { character.len_utf8() };
            args.max_chars.is_some() || bytes <= MOST_BYTES
        };
        let text: String = wanted.take_while(fits).collect();
        Self { truncated: start + text.chars().count() < total, text, start, total }
    }

    fn words(&self, heading: &str) -> String {
        let end = self.start + self.text.chars().count();
        match (self.text.is_empty(), self.truncated) {
            (true, _) if self.total > 0 => {
                format!("# {heading}: offset {} is past its {} characters", self.start, self.total)
            }
            (true, _) => format!("# {heading}: empty"),
            (_, true) => format!(
                "# {heading}\n{}\n# {} more characters; continue with offset={end}",
                as_data(&self.text),
                self.total - end
            ),
            (_, false) => format!("# {heading}\n{}", as_data(&self.text)),
        }
    }
}

impl Job<'_> {
    pub(super) async fn read(self, args: &ReadArgs, page: Reply<PageInfo>) -> Attempt<Done> {
        let subject = match &args.target.0 {
            Some(target) => Some(self.targets.resolve(target, false).await?),
            None => None,
        };
        let source = subject.as_ref().map_or_else(|| place(&page.url, &page.value.title), Subject::words);
        let (doc, node) =
            subject.as_ref().map_or((&page.doc, None), |subject| (&subject.node.doc, Some(subject.node.id)));
        let mode = args.mode;
        match (mode, &subject) {
            (ReadMode::Attrs | ReadMode::State | ReadMode::Box, Some(subject)) => {
                self.inspect(subject, mode, &page.value).await
            }
            (ReadMode::Interactive, _) => self.list_controls(subject.as_ref(), args).await,
            (ReadMode::Html, _) => {
                let markup = self.secrets.scrub(&self.frames.ask(doc, op::Markup { node }).await?);
                let stretch = Stretch::of(&markup, args, 30_000);
                let text = stretch.words(&format!("html of {source}"));
                Ok(Done::new(
                    Detail::Html { mode, html: stretch.text, total_chars: stretch.total, truncated: stretch.truncated },
                    text,
                ))
            }
            _ => {
                let markdown = mode == ReadMode::Markdown;
                let top = Reply {
                    doc: doc.clone(),
                    url: String::new(),
                    value: self.frames.ask(doc, op::Read { node, markdown }).await?,
                };
                let frames = |parts: &Vec<Part>| {
                    parts
                        .iter()
                        .filter_map(|part| if let Part::Frame(node) = part { Some(*node) } else { None })
                        .collect()
                };
                let tree = self.frames.descend(top, op::Read { node: None, markdown }, frames).await;
                let stretch = Stretch::of(self.secrets.scrub(&join(&tree, &tree.top)).trim_matches('\n'), args, 12_000);
                page.value.kind_note().into_iter().for_each(|note| self.recorder.notify(note));
                let text = stretch.words(&format!("{} of {source}", if markdown { "markdown" } else { "text" }));
                let Stretch { text: content, total: total_chars, truncated, .. } = stretch;
                Ok(Done::new(
                    Detail::Text {
                        mode,
                        text: content,
                        total_chars,
                        truncated,
                        url: page.url,
                        title: page.value.title,
                    },
                    text,
                ))
            }
        }
    }

    async fn list_controls(self, subject: Option<&Subject>, args: &ReadArgs) -> Attempt<Done> {
        let view =
            View { scope: subject.map(|subject| subject.node.clone()), include_hidden: false, interactive_only: true };
        let mut lines = self.walk_frames(&view, u32::MAX, false).await?.lines;
        lines.retain(|line| line.flags.operable || line.role.ends_with("dialog"));
        let (total, mut room) = (lines.len(), args.max_chars.unwrap_or(12_000) as usize);
        let (mut elements, mut text) = (Vec::new(), format!("# {}", count(total, "control")));
        for line in lines.into_iter().skip(args.offset as usize) {
            let handle = self.refs.of(line.node.clone());
            let words = format!("\n- {}", line.text(Some(handle), false));
            if words.chars().count() > room && !elements.is_empty() {
                break;
            }
            room = room.saturating_sub(words.chars().count());
            text += &words;
            elements.push(Element { r#ref: handle, role: line.role, name: line.name });
        }
        let end = args.offset as usize + elements.len();
        if end < total {
            text += &format!("\n# {} more; continue with offset={end}", total - end);
        }
        Ok(Done::new(Detail::Elements { mode: args.mode, elements, total, truncated: end < total }, text))
    }

    async fn inspect(self, subject: &Subject, mode: ReadMode, page: &PageInfo) -> Attempt<Done> {
        let found = self.frames.ask(&subject.node.doc, op::Inspect { node: subject.node.id }).await?;
        let Inspection { role, name, attrs, visible, enabled, checked, selected, value, read_only, required, bounds } =
            found;
        let bounds = self.targets.to_main(&subject.node.doc.frame, bounds).await?;
        let Rect { x, y, width, height } = bounds;
        let place = format!("box x={x:.0} y={y:.0} width={width:.0} height={height:.0}");
        Ok(match mode {
            ReadMode::Attrs => {
                let listed = attrs.iter().map(|(name, value)| format!("{}: {}", quote(name), quote(value)));
                let (lines, cut) = fitting(listed, MOST_BYTES);
                let more = if cut > 0 { format!("\n# {cut} more") } else { String::new() };
                let text =
                    format!("# {} of {}\n{}{more}", count(attrs.len(), "attribute"), subject.words(), lines.join("\n"));
                Done::new(Detail::Attrs { mode, attrs: attrs.into_iter().collect() }, text.trim_end())
            }
            ReadMode::Box => {
                let (right, bottom) = (f64::from(page.viewport.width), f64::from(page.viewport.height));
                page.overflow_note().into_iter().for_each(|note| self.recorder.notify(note));
                let in_viewport =
                    width > 0.0 && height > 0.0 && x < right && y < bottom && x + width > 0.0 && y + height > 0.0;
                Done::new(
                    Detail::Box { mode, r#box: bounds, in_viewport },
                    format!("{} {place} inViewport={in_viewport}", subject.words()),
                )
            }
            _ => {
                let element = Element { r#ref: subject.element.r#ref, role, name };
                let mut text = format!(
                    "{} visible={visible} enabled={enabled}",
                    words::element(&Element { name: shorten(&element.name, 2000), ..element.clone() })
                );
                text.extend(checked.map(|checked| format!(" checked={checked}")));
                text.extend(selected.map(|selected| format!(" selected={selected}")));
                text.extend(value.iter().map(|value| format!(" value={}", quote(&shorten(value, 8000)))));
                text += &format!(" readOnly={read_only} required={required} {place}");
                let state = ElementState {
                    mode,
                    element,
                    visible,
                    enabled,
                    checked,
                    selected,
                    value,
                    read_only,
                    required,
                    r#box: bounds,
                };
                Done::new(Detail::State(state), text)
            }
        })
    }

    pub(super) async fn find(self, args: &FindArgs) -> Attempt<Done> {
        let FindArgs { selector, contains, role, .. } = args.clone();
        let found = self
            .targets
            .search(Query { selector, contains, role, visible_only: true, with_options: true, ..Query::default() })
            .await?;
        let described = self.targets.describe(&found.nodes[..found.nodes.len().min(args.max as usize)]).await?;
        let (lines, _) =
            fitting(described.iter().map(|(doc, one)| format!("- {}", self.refs.mention(doc, one))), MOST_BYTES);
        let as_match =
            |(doc, one): &(_, _)| Match { element: self.refs.element(doc, one), context: one.context.clone() };
        let matches: Vec<_> = described.iter().take(lines.len()).map(as_match).collect();
        let mut heading = format!("# {}", count(found.total, "match"));
        if matches.len() < found.total {
            heading += &format!(", the first {} listed", matches.len());
        }
        if found.has_gaps {
            heading += "; a frame could not be searched";
        }
        let text = std::iter::once(heading).chain(lines).collect::<Vec<_>>().join("\n");
        let wanted = args.contains.as_deref().or(args.role.as_deref()).unwrap_or_default();
        Ok(Done::new(Detail::Found { matches, total: found.total }, text).on(wanted))
    }
}

fn join(tree: &Tree<Vec<Part>>, reply: &Reply<Vec<Part>>) -> String {
    let text = |part: &Part| match part {
        Part::Text(text) => text.clone(),
        Part::Frame(node) => tree
            .inside(&reply.doc.node(*node))
            .map_or_else(|why| format!("(a frame: {why})"), |inner| join(tree, inner)),
    };
    reply.value.iter().map(text).collect()
}
