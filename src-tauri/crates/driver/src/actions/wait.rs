//! The waits. They outlive navigations, and one that runs out is a success that says so.

use std::time::Duration;

use sb_protocol::{
    ErrorCode,
    tools::{LoadState, PageAction, SelectorState, UrlMatch, WaitLimit, excerpt},
    values::page::Detail,
};
use tokio::time::{Instant, sleep_until, timeout_at};

use super::{Done, Job};
use crate::{
    fault::{Attempt, Fault},
    script::Query,
    words::place,
};

const SHORTEST_PAUSE: Duration = Duration::from_millis(20);
/// A look at a large page may take longer than the whole wait, and the first one always counts.
const FIRST_LOOK: Duration = Duration::from_secs(2);

enum Condition<'a> {
    /// Whether there is to be a match, or none.
    Element(Query, bool),
    State(LoadState),
    Address(&'a str, UrlMatch),
    Navigation,
}

fn element<'a>(
    selector: Option<&String>,
    contains: &Option<String>,
    state: SelectorState,
    limit: WaitLimit,
) -> (Condition<'a>, WaitLimit, String) {
    let visible_only = matches!(state, SelectorState::Visible | SelectorState::Hidden);
    let present = matches!(state, SelectorState::Visible | SelectorState::Attached);
    let query = Query { selector: selector.cloned(), contains: contains.clone(), visible_only, ..Query::default() };
    let wanted = selector.into_iter().chain(contains).map(|part| excerpt(part)).collect::<Vec<_>>().join(" with ");
    (Condition::Element(query, present), limit, format!("{wanted} to be {}", format!("{state:?}").to_lowercase()))
}

fn condition(action: &PageAction) -> Option<(Condition<'_>, WaitLimit, String)> {
    Some(match action {
        PageAction::Wait { selector, contains, state, limit } => element(selector.as_ref(), contains, *state, *limit),
        PageAction::WaitForSelector { selector, contains, state, limit } => {
            element(Some(selector), contains, *state, *limit)
        }
        PageAction::WaitForLoadState { load_state, limit } => {
            (Condition::State(*load_state), *limit, format!("{load_state:?}").to_lowercase())
        }
        PageAction::WaitForUrl { url, r#match, limit } => {
            (Condition::Address(url, *r#match), *limit, format!("the address {}", excerpt(url)))
        }
        PageAction::WaitForNavigation(limit) => (Condition::Navigation, *limit, "a navigation".into()),
        _ => return None,
    })
}

impl Job<'_> {
    /// `None` if the action is no wait.
    pub(super) async fn wait(self, action: &PageAction) -> Option<Attempt<Done>> {
        let (condition, limit, what) = condition(action)?;
        let start = Instant::now();
        let matched = match self.poll(&condition, start + Duration::from_millis(limit.timeout_ms.into())).await {
            Ok(matched) => matched,
            Err(fault) => return Some(Err(fault)),
        };
        let waited_ms = start.elapsed().as_millis() as u64;
        let here = timeout_at(Instant::now() + FIRST_LOOK, self.frames.document(Instant::now()))
            .await
            .ok()
            .and_then(Result::ok);
        let changes = if here.is_some() && !self.tasks_only {
            self.observer.catch_up().await.unwrap_or_default()
        } else {
            Vec::new()
        };
        let status = self.page.status();
        let (url, title) = here.map_or((status.url, status.title), |page| (page.url, page.value.title));
        let verdict = if matched { "matched" } else { "NOT matched: gave up" };
        let heading = format!("{verdict} after {waited_ms} ms waiting for {what}, at {}", place(&url, &title));
        let text = std::iter::once(heading).chain(changes).collect::<Vec<_>>().join("\n");
        Some(Ok(Done::new(Detail::Waited { matched, waited_ms, url, title }, text)))
    }

    async fn poll(self, condition: &Condition<'_>, deadline: Instant) -> Attempt<bool> {
        let mut cutoff = deadline.max(Instant::now() + FIRST_LOOK);
        loop {
            let began = Instant::now();
            match timeout_at(cutoff, self.holds(condition, deadline)).await {
                Ok(Ok(true)) => return Ok(true),
                Ok(Err(Fault::Final(error))) if error.code != ErrorCode::NavigationTimeout => return Err(error.into()),
                _ if Instant::now() >= deadline => return Ok(false),
                _ => {}
            }
            // The page gets at least half of the time for itself.
            sleep_until((Instant::now() + began.elapsed().max(SHORTEST_PAUSE)).min(deadline)).await;
            cutoff = deadline + 4 * SHORTEST_PAUSE;
        }
    }

    async fn holds(self, condition: &Condition<'_>, deadline: Instant) -> Attempt<bool> {
        let page = self.frames.document(Instant::now()).await?;
        match condition {
            Condition::Element(query, present) => {
                let found = self.targets.search(query.clone()).await?;
                Ok(if *present { found.total > 0 } else { found.total == 0 && page.value.parsed && !found.has_gaps })
            }
            Condition::State(LoadState::Load) => Ok(page.value.loaded),
            Condition::State(LoadState::DomContentLoaded) => Ok(page.value.parsed),
            Condition::Address(wanted, how) => Ok(matches_address(&page.url, wanted, *how)),
            Condition::Navigation => {
                if !self.recorder.has_arrived_since_last_action() {
                    return Ok(false);
                }
                self.recorder.mark_action();
                // So that the result can show the new page. The navigation has happened either way.
                let _ = self.frames.document(deadline).await;
                Ok(true)
            }
        }
    }
}

fn matches_address(url: &str, wanted: &str, how: UrlMatch) -> bool {
    let decoded = percent_encoding::percent_decode_str(url).decode_utf8_lossy();
    [url, &decoded].into_iter().any(|url| match how {
        // Hardly any address has a star, so one in the argument means a glob.
        UrlMatch::Contains => {
            url.contains(wanted) || (wanted.contains('*') && matches_glob(url, &format!("*{wanted}")))
        }
        UrlMatch::Exact => url == wanted || url::Url::parse(wanted).is_ok_and(|wanted| wanted.as_str() == url),
        UrlMatch::Glob => matches_glob(url, wanted),
        UrlMatch::Regex => regex::Regex::new(wanted).is_ok_and(|pattern| pattern.is_match(url)),
    })
}

/// `*` and `**` stand for any characters. `?` stands for itself, as it does in addresses.
fn matches_glob(url: &str, pattern: &str) -> bool {
    let Some((first, rest)) = pattern.split_once('*') else { return url == pattern };
    let (middle, last) = rest.rsplit_once('*').unwrap_or(("", rest));
    let between = url.strip_prefix(first).and_then(|rest| rest.strip_suffix(last));
    between.is_some_and(|between| {
        middle.split('*').try_fold(between, |rest, part| Some(rest.split_once(part)?.1)).is_some()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn addresses_match_as_people_write_them() {
        let url = "http://a.test/shop/%E8%8C%B6?page=2";
        for (wanted, how, expected) in [
            ("/茶", UrlMatch::Contains, true),
            ("http://a.test/shop/茶?page=2", UrlMatch::Exact, true),
            ("http://a.test/shop", UrlMatch::Exact, false),
            ("**/shop/*?page=*", UrlMatch::Glob, true),
            ("http://a.test/*", UrlMatch::Glob, true),
            ("**/shop", UrlMatch::Glob, false),
            ("**/shop/*", UrlMatch::Contains, true),
            ("/shop/*?page=2", UrlMatch::Contains, true),
            ("**/shop", UrlMatch::Contains, false),
            ("*page=2*shop*", UrlMatch::Glob, false),
        ] {
            assert_eq!(matches_address(url, wanted, how), expected, "{wanted}");
        }
    }
}
