//! A `cookies.txt`, as curl and browser extensions write it, and Playwright's `storageState`.

use sb_engine::{Cookie, SameSite};
use sb_protocol::ui::LoginsRefusal;
use serde::Deserialize;

const HTTP_ONLY: &str = "#HttpOnly_";
/// In seconds, this is in the year 5138.
const LATEST_EXPIRY: f64 = 1e11;

#[derive(Deserialize)]
struct StorageState {
    cookies: Vec<StoredCookie>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct StoredCookie {
    name: String,
    value: String,
    domain: String,
    path: Option<String>,
    #[serde(default)]
    expires: f64,
    #[serde(default)]
    secure: bool,
    #[serde(default)]
    http_only: bool,
    same_site: Option<String>,
    partition_key: Option<serde::de::IgnoredAny>,
}

/// One wrong entry refuses the file: half a login is worse than none.
pub fn parse(text: &str) -> Result<Vec<Cookie>, LoginsRefusal> {
    let text = text.trim_start_matches('\u{feff}');
    if text.trim_start().starts_with(['{', '[']) {
        return storage_state(text).map_err(|cause| LoginsRefusal::NotStorageState { cause });
    }
    let text = text.replace("\r\n", "\n");
    let lines = text.split(['\n', '\r']).map(str::trim_start).zip(1..);
    let entries = lines.filter(|(line, _)| !line.is_empty() && (line.starts_with(HTTP_ONLY) || !line.starts_with('#')));
    entries.map(|(text, line)| netscape_line(text).ok_or(LoginsRefusal::NotCookiesTxt { line })).collect()
}

/// The cause never quotes the file, which holds secrets.
fn storage_state(text: &str) -> Result<Vec<Cookie>, String> {
    let state: StorageState =
        serde_json::from_str(text).map_err(|why| format!("line {}, column {}", why.line(), why.column()))?;
    let convert = |(stored, number): (StoredCookie, u32)| {
        Ok(Cookie {
            domain: domain(&stored.domain, stored.domain.starts_with('.')).ok_or(format!("cookie {number}, domain"))?,
            name: stored.name,
            value: stored.value,
            path: stored.path.filter(|path| !path.is_empty()).unwrap_or_else(|| "/".into()),
            expires: expiry(stored.expires),
            secure: stored.secure,
            http_only: stored.http_only,
            same_site: match stored.same_site.unwrap_or_default().to_lowercase().as_str() {
                "strict" => Some(SameSite::Strict),
                "lax" => Some(SameSite::Lax),
                "none" => Some(SameSite::None),
                _ => None,
            },
        })
    };
    state.cookies.into_iter().zip(1..).filter(|(stored, _)| stored.partition_key.is_none()).map(convert).collect()
}

fn netscape_line(line: &str) -> Option<Cookie> {
    let entry = line.strip_prefix(HTTP_ONLY).unwrap_or(line);
    // Copied from a page or a terminal, the tabs are often spaces.
    let fields: Vec<_> =
        if entry.contains('\t') { entry.split('\t').collect() } else { entry.split_whitespace().collect() };
    let ([host, subdomains, path, secure, expires, name], value) = fields.split_first_chunk()?;
    let flag = |word: &str| word.trim().to_lowercase().parse::<bool>().ok();
    Some(Cookie {
        name: (*name).into(),
        value: value.join(" ").trim().into(),
        domain: domain(host, flag(subdomains)?)?,
        path: path.starts_with('/').then(|| (*path).into())?,
        expires: if expires.trim().is_empty() { None } else { expiry(expires.trim().parse().ok()?) },
        secure: flag(secure)?,
        http_only: entry.len() < line.len(),
        same_site: None,
    })
}

fn domain(written: &str, has_subdomains: bool) -> Option<String> {
    let host = url::Host::parse(written.trim().trim_start_matches('.')).ok()?;
    let dot = if has_subdomains && matches!(&host, url::Host::Domain(name) if name != "localhost") { "." } else { "" };
    Some(format!("{dot}{host}"))
}

/// Both formats have a number below one for a session's cookie. Some exporters write milliseconds or microseconds.
fn expiry(written: f64) -> Option<i64> {
    let seconds = [1.0, 1e3, 1e6].map(|unit| written / unit).into_iter().find(|seconds| *seconds < LATEST_EXPIRY);
    (written >= 1.0).then(|| seconds.unwrap_or(LATEST_EXPIRY) as i64)
}

#[cfg(test)]
mod tests {
    use super::*;

    const CLEAN: &str = "# Netscape HTTP Cookie File\n\n#HttpOnly_.tea.test\tTRUE\t/\tTRUE\t4102444800\tid\ta b\n\
                         shop.test\tFALSE\t/cart\tFALSE\t0\tempty\t\n";

    #[test]
    fn a_cookies_txt_gives_the_same_however_it_was_saved() {
        let clean = parse(CLEAN).unwrap();
        let status: Vec<_> = clean.iter().map(|it| (&*it.domain, &*it.value, it.expires, it.http_only)).collect();
        assert_eq!(status, [(".tea.test", "a b", Some(4_102_444_800), true), ("shop.test", "", None, false)]);
        for (from, to) in [
            ("\n", "\r\n"),
            ("\n", "\r"),
            ("\t", "    "),
            ("TRUE", "true"),
            ("tea.test", "Tea.Test"),
            ("_.tea", "_tea"),
            ("# Net", "\u{feff}# Net"),
            ("4102444800", "4102444800000"),
            ("4102444800", "4102444800.5"),
            ("empty\t\n", "empty"),
            ("a b\n", "a b  \n"),
        ] {
            assert!(parse(&CLEAN.replace(from, to)).unwrap() == clean, "{to:?}");
        }
    }

    #[test]
    fn a_wrong_file_is_refused_whole_and_not_quoted() {
        assert_eq!(parse(&format!("{CLEAN}id=secret; a=b")).err(), Some(LoginsRefusal::NotCookiesTxt { line: 5 }));
        for json in [r#"{"cookies": "secret"}"#, r#"{"origins": []}"#, r#"{"cookies": [{"name": "secret""#] {
            let refusal = parse(json).err();
            assert!(matches!(refusal, Some(LoginsRefusal::NotStorageState { cause }) if !cause.contains("secret")));
        }
    }
}
