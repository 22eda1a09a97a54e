//! Masks what a site uses as a credential: tokens and passwords that the person never typed, known by their names.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::PLACEHOLDER;

fn pattern(source: &str) -> Option<Regex> {
    Regex::new(source).ok()
}

static NAME: LazyLock<Option<Regex>> = LazyLock::new(|| {
    pattern(
        r"(?ix) pass(word|wd|phrase|code) | secret | token([^s]|$) | api.?key | private.?key | access.?key | credential
        | authori[sz]ation | [cx]srf | signature | card.?number | session.?(id|key) | jwt
        | (^|[^a-z])(pass|pwd?|auth|session|sid|otp|pin|cv[cv])\]?$",
    )
});
/// In JSON, also where that is itself inside a JSON string.
static JSON_FIELD: LazyLock<Option<Regex>> =
    LazyLock::new(|| pattern(r#""([^"\\]{1,80})"\s*:\s*"((?:[^"\\]|\\.)+)|\\"([^"\\]{1,80})\\"\s*:\s*\\"([^"\\]+)"#));
static FORM_FIELD: LazyLock<Option<Regex>> =
    LazyLock::new(|| pattern(r#"(?:^|[?&#])([\w.%\[\]-]{1,80})=([^&#\s"']+)"#));
/// A part of a multipart body, or an `<input>` or a `<meta>`.
static NAMED_PART: LazyLock<Option<Regex>> = LazyLock::new(|| {
    pattern(r#"name="([^"]{1,80})"\r?\n\r?\n([^\r\n]+)|name="([^"]{1,80})"[^<>]{0,200}?(?:value|content)="([^"]+)"#)
});
static SIGNED_TOKEN: LazyLock<Option<Regex>> = LazyLock::new(|| pattern(r"eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*"));

fn names_credential(name: &str) -> bool {
    NAME.as_ref().is_some_and(|pattern| pattern.is_match(name))
}

/// Each match has a name and a value, as its only groups.
fn mask_field(found: &Captures) -> String {
    let mut groups = found.iter().flatten();
    let (Some(whole), Some(name), Some(value)) = (groups.next(), groups.next(), groups.next()) else {
        return found[0].into();
    };
    let head = &whole.as_str()[..value.start() - whole.start()];
    if names_credential(name.as_str()) {
        format!("{head}{PLACEHOLDER}")
    } else if value.as_str().contains("\\\"") {
        format!("{head}{}", mask_with(&JSON_FIELD, value.as_str()))
    } else {
        whole.as_str().into()
    }
}

fn mask_with(pattern: &Option<Regex>, text: &str) -> String {
    pattern.as_ref().map_or_else(|| text.into(), |pattern| pattern.replace_all(text, mask_field).into())
}

/// A body or an address.
pub fn mask_text(text: &str) -> String {
    let text =
        [&JSON_FIELD, &FORM_FIELD, &NAMED_PART].iter().fold(text.into(), |text: String, it| mask_with(it, &text));
    SIGNED_TOKEN.as_ref().map_or_else(|| text.clone(), |token| token.replace_all(&text, PLACEHOLDER).into())
}

pub fn mask_value(name: &str, value: &str) -> String {
    if names_credential(name) && !value.is_empty() { PLACEHOLDER.into() } else { mask_text(value) }
}

/// What helps to find a bug stays: the names of cookies, their attributes, and the scheme of an authorisation.
pub fn mask_header(name: &str, value: &str) -> String {
    let cookie = |pair: &str| format!("{}={PLACEHOLDER}", pair.split_once('=').map_or("", |(name, _)| name.trim()));
    match (name.to_lowercase().as_str(), value.split_once(' ')) {
        ("cookie", _) => value.split(';').map(cookie).collect::<Vec<_>>().join("; "),
        ("set-cookie", _) => cookie(value) + value.find(';').map_or("", |at| &value[at..]),
        // The commonest bug with such a header.
        ("authorization", Some((_, "undefined" | "null"))) => value.into(),
        ("authorization" | "proxy-authorization", Some((scheme, _))) => format!("{scheme} {PLACEHOLDER}"),
        (name, _) if name.starts_with("access-control-") => value.into(),
        (name, _) if name.ends_with("-key") => PLACEHOLDER.into(),
        _ => mask_value(name, value),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn credentials_go_and_the_rest_stays() {
        for (text, masked) in [
            (
                r#"{"author":"Mei","accessToken": "a\"b","max_tokens":"9"}"#,
                r#"{"author":"Mei","accessToken": "•••","max_tokens":"9"}"#,
            ),
            (r#"{"state":"{\"token\":\"abc\",\"n\":\"1\"}"}"#, r#"{"state":"{\"token\":\"•••\",\"n\":\"1\"}"}"#),
            ("user=mei&user%5Bpassword%5D=tea&shipping=1", "user=mei&user%5Bpassword%5D=•••&shipping=1"),
            ("https://a.test/?q=1&api_key=k#access_token=t", "https://a.test/?q=1&api_key=•••#access_token=•••"),
            ("name=\"pwd\"\r\n\r\ntea\r\n--", "name=\"pwd\"\r\n\r\n•••\r\n--"),
            (r#"<meta name="csrf-token" content="abc">"#, r#"<meta name="csrf-token" content="•••">"#),
            ("[\"eyJhbGciOiJub25lIn0.eyJzdWIiOiIxIn0.c2ln\"]", "[\"•••\"]"),
        ] {
            assert_eq!(mask_text(text), masked);
        }
    }

    #[test]
    fn headers_keep_what_is_no_secret() {
        for (name, value, masked) in [
            ("Cookie", "sid=1; theme=dark", "sid=•••; theme=•••"),
            ("Set-Cookie", "sid=1; Path=/; HttpOnly", "sid=•••; Path=/; HttpOnly"),
            ("Authorization", "Bearer abc", "Bearer •••"),
            ("Authorization", "abc", "•••"),
            ("Authorization", "Bearer undefined", "Bearer undefined"),
            ("X-Goog-Api-Key", "abc", "•••"),
            ("Access-Control-Allow-Credentials", "true", "true"),
        ] {
            assert_eq!(mask_header(name, value), masked);
        }
    }
}
