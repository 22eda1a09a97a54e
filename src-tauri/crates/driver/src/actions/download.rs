//! `download`.

use std::time::Duration;

use sb_protocol::{
    ErrorCode, ToolError,
    tools::{DownloadArgs, Target, excerpt, quote},
    values::page::Detail,
};
use tokio::{
    sync::oneshot,
    time::{Instant, timeout},
};
use url::Url;

use super::{Done, Job};
use crate::{
    fault::{Attempt, patiently},
    files::{Claim, Destination, NotSaved, Saved, is_for_a_page},
    recording::activity::{Activity, Moment},
    script::op,
    words::address,
};

/// A server may have to make the file first.
const ANSWER_LIMIT: Duration = Duration::from_secs(60);
/// After a click that has settled, only a timer can still start one.
const START_LIMIT: Duration = Duration::from_secs(3);
/// "Your download starts in five seconds", in a tab of its own.
const RELAY_LIMIT: Duration = Duration::from_secs(8);

fn failed(why: &str) -> ToolError {
    ErrorCode::DownloadFailed.because(format!("the download failed: {why}; nothing was saved"))
}

impl Job<'_> {
    pub(super) async fn download(self, args: &DownloadArgs, page_url: &str) -> Attempt<Done> {
        let mut destination = self.files.destination(args.path.as_ref(), &self.host.download_dir())?;
        let linked = match (&args.url, &args.target.0) {
            (None, Some(target)) => {
                let subject = patiently!(self.targets.resolve(target, false).await);
                self.targets.ask_about(&subject, op::FindAddress { node: subject.node.id }).await?
            }
            _ => None,
        };
        let link_name = linked.as_ref().map(|link| link.name.clone()).filter(|name| !name.is_empty());
        destination.name = destination.name.or(args.name.clone()).or(link_name);
        let given = args.url.as_ref().or(linked.as_ref().map(|link| &link.url));
        let url = given.map(|url| self.fetchable(url, page_url)).transpose()?;
        let opens_tab = linked.is_some_and(|link| link.opens_tab);
        let target = args.target.0.as_ref();
        let saved = match self.save(&destination, url.as_ref(), target, !opens_tab).await? {
            // Such a page may be there only to start the download.
            Err(NotSaved::WebPage(_)) if opens_tab => self.save(&destination, None, target, false).await?,
            other => other,
        };
        let Saved { path, bytes, media_type } = saved.map_err(|why| match why {
            NotSaved::Failed(why) => failed(&why),
            NotSaved::WebPage(url) => ErrorCode::DownloadFailed.because(format!(
                "the server answered with the web page {}, not with a file, so nothing was saved; the site may want a \
                 sign-in, so open that page and see",
                address(&url)
            )),
        })?;
        let name: String = path.file_name().unwrap_or_default().to_string_lossy().into();
        let (path, media_type) =
            (path.to_string_lossy().into_owned(), media_type.unwrap_or_else(|| "application/octet-stream".into()));
        let text = format!("downloaded {} ({bytes} bytes, {})", quote(&path), excerpt(&media_type));
        Ok(Done::new(Detail::Downloaded { path, name: name.clone(), bytes, media_type }, text).on(&name))
    }

    /// Fetches `url`, or else clicks `target`.
    async fn save(
        self,
        destination: &Destination,
        url: Option<&Url>,
        target: Option<&Target>,
        may_be_page: bool,
    ) -> Attempt<Result<Saved, NotSaved>> {
        let (result, saved) = oneshot::channel();
        let page_at = url.filter(|url| may_be_page && is_for_a_page(destination.name.as_deref().unwrap_or(url.path())));
        self.downloads.claim_next(Claim { destination: destination.clone(), page_at: page_at.cloned(), result });
        let start = self.recorder.mark_action();
        match (url, target) {
            (Some(url), _) => {
                timeout(ANSWER_LIMIT, self.page.download(url))
                    .await
                    .map_err(|_| failed("the server did not answer"))??;
                self.recorder.until(Instant::now() + ANSWER_LIMIT, |activity| activity.download_began > start).await;
            }
            (None, Some(target)) => self.click_for_file(target, start).await?,
            (None, None) => {}
        }
        if self.recorder.activity().download_began <= start {
            return Err(failed("the server did not answer").into());
        }
        Ok(saved.await.map_err(|_| failed("it was cancelled"))?)
    }

    fn fetchable(self, given: &str, page_url: &str) -> Result<Url, ToolError> {
        let url = Url::options().base_url(Url::parse(page_url).ok().as_ref()).parse(given.trim()).ok();
        let Some(url) = url.filter(|url| matches!(url.scheme(), "http" | "https" | "blob" | "data")) else {
            return Err(ErrorCode::NoUrl.because(format!(
                "{} is no address of a file; give an http, https, blob or data one",
                excerpt(given)
            )));
        };
        if url.scheme().starts_with("http") && !self.host.may_read(url.as_str()) {
            return Err(
                ErrorCode::Denied.because(format!("{} is outside the setting allowedHosts", address(url.as_str())))
            );
        }
        Ok(url)
    }

    async fn click_for_file(self, target: &Target, start: Moment) -> Attempt<()> {
        let clicked = self.left_click(target).await?;
        let seen = self.observe(clicked.watch).await;
        let began = |activity: &Activity| activity.download_began > start;
        self.recorder
            .until(Instant::now() + ANSWER_LIMIT, |activity| began(activity) || !activity.is_busy_since(start, &[]))
            .await;
        let limit = if self.recorder.journal().popups().is_empty() { START_LIMIT } else { RELAY_LIMIT };
        if self.recorder.until(Instant::now() + limit, began).await {
            return Ok(());
        }
        let what = format!(
            "{} is no link to a file, and a click on it started no download; give url, or another target",
            clicked.subject.words()
        );
        Err(ErrorCode::NoUrl.because(std::iter::once(what).chain(seen.lines).collect::<Vec<_>>().join("\n")).into())
    }
}
