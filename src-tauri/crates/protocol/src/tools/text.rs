//! Others' text inside ours.

/// Text from a page or a caller as a JSON string on one line, so that it cannot pass for our own words.
pub fn quote(text: &str) -> String {
    let quoted = serde_json::to_string(text).unwrap_or_default();
    // JSON lets these line breaks stand.
    if quoted.contains(['\u{85}', '\u{2028}', '\u{2029}']) {
        return quoted.replace('\u{85}', "\\u0085").replace('\u{2028}', "\\u2028").replace('\u{2029}', "\\u2029");
    }
    quoted
}

/// At most `limit` characters of a text, and a mark if there were more.
pub fn shorten(text: &str, limit: usize) -> String {
    match text.char_indices().nth(limit) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}

/// The start of a text, quoted, for a message.
pub fn excerpt(text: &str) -> String {
    quote(&shorten(text, 120))
}
