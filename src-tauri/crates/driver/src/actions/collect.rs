//! `collect`: scrolls through a virtual list or an endless feed, follows its pages, and gives each item once.

use std::time::Duration;

use sb_engine::FrameId;
use sb_protocol::{
    ErrorCode, ToolError,
    tools::{CollectArgs, Locator, Target, quote, shorten},
    values::page::Detail,
};
use tokio::time::Instant;

use super::{Done, Job};
use crate::{
    effects::settle::Pending,
    fault::{Attempt, patiently},
    files::{Destination, Table, TableFormat, write_new},
    input::target::Subject,
    script::{Collected, ListItem, ListItemKind, op},
    secrets::credentials::mask_text,
    words::{as_data, count, place},
};

const TIME_FOR_A_PAGE: Duration = Duration::from_secs(30);
const TIME_IN_ALL: Duration = Duration::from_secs(240);
const PAGES_FOR_A_FILE: u32 = 100;
const CHARS_FOR_A_FILE: u32 = 20_000_000;
const SHOWN_OF_A_FILE: usize = 4;

/// What one page of a list has.
struct ListPage {
    items: Vec<ListItem>,
    /// Why it is not all of this page.
    stop: Option<String>,
    misses_start: bool,
    more: Option<Subject>,
}

impl ListItem {
    fn line(&self) -> String {
        let is_row = self.kind != ListItemKind::Other;
        let cells =
            self.cells.iter().map(|cell| if is_row { cell.text.replace('|', "\\|") } else { cell.text.clone() });
        cells.collect::<Vec<_>>().join(" | ")
    }
}

/// Of a list that has grown, what came. Of the next page, all but its headers.
fn fresh<'a>(last: &[ListItem], now: &'a [ListItem]) -> &'a [ListItem] {
    // A row may show its age, which changes.
    let same =
        last.iter().zip(now).filter(|(before, after)| before == after && before.kind != ListItemKind::Header).count();
    let headers = now.iter().take_while(|item| item.kind == ListItemKind::Header).count();
    let has_grown = now.len() > last.len() && 2 * same > last.len().saturating_sub(headers);
    &now[if has_grown || now == last { last.len() } else { headers }..]
}

impl Job<'_> {
    pub(super) async fn collect(self, args: &CollectArgs) -> Attempt<Done> {
        let file = args.path.as_ref().map(|path| self.table_file(path)).transpose()?;
        let (most_chars, usual_pages) =
            if file.is_some() { (CHARS_FOR_A_FILE, PAGES_FOR_A_FILE) } else { (args.max_chars, 1) };
        let most_pages = if args.pages == 0 { usual_pages } else { args.pages };
        let deadline = Instant::now() + TIME_IN_ALL;
        let list = self.list_at(args.target.0.as_ref()).await?;
        let mut last = self.read_page(list.as_ref(), most_chars).await?;
        let (mut items, mut pages, misses_start) = (last.items.clone(), 1, last.misses_start);
        let mut chars = chars_in(&items);
        while let Some(more) = last.more.clone().filter(|_| last.stop.is_none() && pages < most_pages) {
            if Instant::now() > deadline || chars > most_chars as usize {
                last.stop =
                    Some(format!("it stopped at its limit of {} s or {most_chars} characters", TIME_IN_ALL.as_secs()));
                break;
            }
            match self
                .next_page(&more, args.target.0.as_ref(), list.as_ref(), most_chars)
                .await
                .map_err(ToolError::from)
            {
                Err(error) if error.code == ErrorCode::HumanControl => return Err(error.into()),
                Err(error) => last.stop = Some(format!("page {} could not be read ({error})", pages + 1)),
                Ok(next) => match fresh(&last.items, &next.items) {
                    [] => last.stop = Some(format!("{} brought nothing new, so it stopped", more.words())),
                    fresh => {
                        (chars, pages) = (chars + chars_in(fresh), pages + 1);
                        items.extend_from_slice(fresh);
                        last = next;
                    }
                },
            }
        }
        let source = list.as_ref().map_or("the page".into(), Subject::words);
        self.report_list(items, pages, &source, &ListPage { misses_start, ..last }, file, args.max_chars as usize)
    }

    fn table_file(self, path: &String) -> sb_protocol::Result<(Destination, TableFormat)> {
        let destination = self.files.destination(Some(path), &self.host.download_dir())?;
        let format = destination.name.as_deref().map_or(Ok(TableFormat::Csv), TableFormat::of)?;
        Ok((destination, format))
    }

    async fn list_at(self, target: Option<&Target>) -> Attempt<Option<Subject>> {
        let Some(target) = target else { return Ok(None) };
        Ok(Some(patiently!(self.targets.resolve(target, false).await)))
    }

    async fn next_page(
        self,
        more: &Subject,
        target: Option<&Target>,
        first: Option<&Subject>,
        most_chars: u32,
    ) -> Attempt<ListPage> {
        self.host.before_input().await?;
        let clicked = self.left_click(&Target::Ref(more.element.r#ref)).await?;
        let deadline = Instant::now() + TIME_FOR_A_PAGE;
        while (clicked.watch.settle().await == Pending::Request || self.recorder.activity().pending.is_some())
            && Instant::now() < deadline
        {}
        let seen = self.observe(clicked.watch).await;
        self.snapshots.forget_lines();
        if let Some(why) = seen.observed.navigation_error {
            return Err(ErrorCode::NavigationFailed.because(why).into());
        }
        let status = self.recorder.activity().status.filter(|status| *status >= 400 && seen.observed.navigated);
        if let Some(status) = status {
            return Err(ErrorCode::NavigationFailed.because(format!("the server answered HTTP {status}")).into());
        }
        // A ref does not outlive its document, where the list is the one with the same role.
        let by_role = first
            .filter(|_| matches!(target, Some(Target::Ref(handle)) if self.refs.node(*handle).is_err()))
            .map(|list| Target::Match {
                locator: Locator { role: Some(list.element.role.clone()), ..Locator::default() },
                index: None,
            });
        self.read_page(self.list_at(by_role.as_ref().or(target)).await?.as_ref(), most_chars).await
    }

    async fn read_page(self, list: Option<&Subject>, most_chars: u32) -> Attempt<ListPage> {
        let doc = match list {
            Some(list) => list.node.doc.clone(),
            None => self.frames.ask_frame(&FrameId::Main, op::Tick {}).await?.doc,
        };
        let watch = self.observer.watch(list.map(|list| &list.node)).await?;
        let (start, deadline) = (self.recorder.activity().now, Instant::now() + TIME_FOR_A_PAGE);
        self.frames.ask(&doc, op::StartCollecting { node: list.map(|list| list.node.id) }).await?;
        let mut has_settled = false;
        let stop = loop {
            let step = self.frames.ask(&doc, op::Collect {}).await?;
            if step.chars > most_chars {
                break Some("it stopped at maxChars".into());
            } else if step.at_end && step.added == 0 && has_settled {
                break None;
            } else if Instant::now() > deadline {
                break Some(format!("it stopped after {} s", TIME_FOR_A_PAGE.as_secs()));
            }
            let is_loading = step.at_end || self.recorder.activity().is_busy_since(start, &[]);
            has_settled = is_loading && watch.settle().await != Pending::Request && step.at_end;
        };
        let Collected { items, misses_start, more } = self.frames.ask(&doc, op::EndCollection {}).await?;
        // The pane is back where it was, so there is no change to report.
        self.observe(watch).await;
        let more = match more {
            Some(node) => self.targets.subject(doc.node(node)).await.ok(),
            None => None,
        };
        Ok(ListPage { items, stop, misses_start, more })
    }

    fn report_list(
        self,
        mut items: Vec<ListItem>,
        pages: u32,
        source: &str,
        last: &ListPage,
        file: Option<(Destination, TableFormat)>,
        max_chars: usize,
    ) -> Attempt<Done> {
        for cell in items.iter_mut().flat_map(|item| &mut item.cells) {
            self.secrets.scrub_in_place(&mut cell.text);
            cell.link = cell.link.take().map(|link| mask_text(&self.secrets.scrub(&link)));
        }
        let mut chars = 0;
        let fits = |line: &String| {
            chars += line.chars().count() + 1;
            chars <= max_chars
        };
        let mut lines: Vec<_> = items.iter().map(ListItem::line).take_while(fits).collect();
        let stop = last
            .stop
            .clone()
            .or((file.is_none() && lines.len() < items.len()).then(|| "it stopped at maxChars".into()));
        let mut ending = match (&stop, &last.more) {
            (Some(why), _) => format!("{why}, before the end"),
            (None, Some(more)) => format!("it reached the end of what is shown, and {} may lead to more", more.words()),
            (None, None) => "it reached the end".into(),
        };
        if last.misses_start {
            ending += "; older items kept coming at the top, so the first ones are missing";
        }
        let (mut total, mut path, mut notes) = (lines.len(), None, Vec::new());
        let on_pages = if pages > 1 { format!(" on {pages} pages") } else { String::new() };
        let status = self.page.status();
        notes.extend(
            (pages > 1).then(|| format!("the tab now shows the last of them, {}", place(&status.url, &status.title))),
        );
        if let Some((destination, format)) = file {
            let table = Table::of(&items);
            if table.rows.is_empty() {
                return Err(ErrorCode::NoMatch.because(format!("{source} has no items, so nothing was saved")).into());
            }
            let content = table.encode(format).map_err(|why| ErrorCode::BadPath.because(why.to_string()))?;
            let saved =
                write_new(self.host.staging(), &destination, "table.csv", &content)?.to_string_lossy().into_owned();
            let columns: Vec<_> = table.columns.iter().map(|column| quote(column)).collect();
            notes.push(format!("saved as {}, with the columns {}", quote(&saved), columns.join(", ")));
            notes.extend((lines.len() > SHOWN_OF_A_FILE).then(|| "it begins:".into()));
            lines = lines.iter().take(SHOWN_OF_A_FILE).map(|line| shorten(line, 300)).collect();
            (total, path) = (table.rows.len(), Some(saved));
        }
        notes.extend((!lines.is_empty()).then(|| as_data(&lines.join("\n"))));
        let heading = format!("# {} of {source}{on_pages}; {ending}", count(total, "item"));
        let text = std::iter::once(heading).chain(notes).collect::<Vec<_>>().join("\n");
        Ok(Done::new(Detail::Collected { items: lines, reached_end: stop.is_none(), count: total, pages, path }, text))
    }
}

fn chars_in(items: &[ListItem]) -> usize {
    items.iter().flat_map(|item| &item.cells).map(|cell| cell.text.len()).sum()
}
