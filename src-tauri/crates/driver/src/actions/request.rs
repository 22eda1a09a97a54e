//! `network` with `seq`: one request's headers, timing and bodies.

use std::time::Duration;

use sb_protocol::{
    ErrorCode,
    tools::shorten,
    values::{
        page::Detail,
        testing::{Body, HttpMessage, RequestDetail},
    },
};
use tokio::time::timeout;

use super::{Done, Job};
use crate::{
    fault::Attempt,
    frames::{SCRIPT_DEADLINE, hung},
    secrets::credentials::{mask_header, mask_text},
    words::{self, as_data},
};

const MOST_HEADERS: usize = 60;
const LONGEST_HEADER: usize = 300;

impl Job<'_> {
    pub(super) async fn request(self, seq: u32, max_chars: usize) -> Attempt<Done> {
        let unknown = || ErrorCode::NoMatch.because(format!("the tab has no request {seq}; network lists them"));
        let id = self.recorder.journal().requests.with_seq(seq).ok_or_else(unknown)?.id;
        let exchange = timeout(SCRIPT_DEADLINE, self.page.exchange(id)).await.map_err(|_| hung())??;
        let (record, times) = {
            let journal = self.recorder.journal();
            let request = journal.requests.with_seq(seq).ok_or_else(unknown)?;
            (request.masked(), [request.until_response, request.until_end])
        };
        if !self.host.may_read(&record.url) && record.status.is_some() {
            return Err(ErrorCode::Denied.because("that request is outside the setting allowedHosts").into());
        }
        let [response_ms, total_ms] = times.map(|time| time.as_ref().map(Duration::as_millis).map(|ms| ms as u64));
        let [request, response] = [exchange.request, exchange.response].map(|it| self.fit_message(it, max_chars));
        let timing = [("headers", response_ms), ("end", total_ms)];
        let timing: String =
            timing.iter().filter_map(|(what, ms)| Some(format!(", {what} after {} ms", (*ms)?))).collect();
        let mut lines = vec![format!("# {seq}. {}{timing}", words::request(&record))];
        // Where the engine has no cookies, it has only the bodies that pass through a script.
        let instead = if exchange.lacks_cookies { "; engine chromium keeps more" } else { "" };
        lines.extend(message_lines("request", &request, instead));
        if record.status.is_some() {
            lines.extend(message_lines("response", &response, instead));
        }
        if exchange.lacks_cookies {
            lines.push("note: this engine leaves cookies out of the headers; storage lists them".into());
        }
        let detail = RequestDetail { record, response_ms, total_ms, request, response };
        Ok(Done::new(Detail::Request(Box::new(detail)), lines.join("\n")))
    }

    /// Masked before it is cut, since half a secret would not be found.
    fn fit_message(self, HttpMessage { headers, body }: HttpMessage, max_chars: usize) -> HttpMessage {
        let header = |(name, value): (String, String)| {
            let value = shorten(&mask_header(&name, &self.secrets.scrub(&value)), LONGEST_HEADER);
            (shorten(&name.to_lowercase(), LONGEST_HEADER), value)
        };
        let body = match body {
            Body::Text { text, truncated } => {
                let whole = mask_text(&self.secrets.scrub(&if truncated { text + "…" } else { text }));
                let text = shorten(&whole, max_chars);
                Body::Text { truncated: truncated || text != whole, text }
            }
            other => other,
        };
        HttpMessage { headers: headers.into_iter().take(MOST_HEADERS).map(header).collect(), body }
    }
}

fn message_lines(side: &str, HttpMessage { headers, body }: &HttpMessage, instead: &str) -> Vec<String> {
    let mut lines = vec![format!("{side} headers:")];
    lines.extend(headers.iter().map(|(name, value)| as_data(&format!("{name}: {value}"))));
    lines.push(match body {
        Body::Empty => format!("{side} body: none"),
        Body::Text { text, truncated: false } => format!("{side} body:\n{}", as_data(text)),
        Body::Text { text, truncated: true } => format!("{side} body, cut at maxChars:\n{}", as_data(text)),
        Body::Binary { bytes } => format!("{side} body: {bytes} bytes that are not UTF-8 text"),
        Body::NotKept => format!("{side} body: not kept{instead}"),
    });
    lines
}
