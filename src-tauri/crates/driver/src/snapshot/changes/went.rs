//! The one line of a result that says what went.

use sb_protocol::tools::shorten;

use super::entry::LONGEST_LABEL;
use crate::{
    nodes::Doc,
    script::{self, Change, Through},
    secrets::Secrets,
    snapshot::lines::Line,
    words::count,
};

const LONGEST_LINE: usize = 500;

pub fn line(secrets: &Secrets, gone: &[(&Doc, &Change)]) -> Option<String> {
    let words = |doc: &Doc, line: &script::Line| {
        let mut line = Line::new(doc, line);
        line.name = shorten(&secrets.scrub(&line.name), LONGEST_LABEL);
        line.text(None, false)
    };
    let mut in_order = gone.to_vec();
    in_order.sort_by_key(|(_, change)| change.already_changing);
    let (mut parts, mut chars, mut unnamed) = (Vec::new(), 0, 0);
    for (doc, Change { line, through, .. }) in in_order {
        if chars > LONGEST_LINE {
            unnamed += through.as_ref().map_or(1, |through| through.lines as usize);
            continue;
        }
        let part = match through {
            Some(Through { last, lines }) => {
                format!("{lines} lines, from {} to {}", words(doc, line), words(doc, last))
            }
            None => words(doc, line),
        };
        chars += part.chars().count() + "; ".len();
        parts.push(part);
    }
    if unnamed > 0 {
        parts.push(count(unnamed, "other line"));
    }
    (!parts.is_empty()).then(|| format!("- {}", parts.join("; ")))
}
