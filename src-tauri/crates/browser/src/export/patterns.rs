//! What stays the same in another run of the same steps: an address without its ids, and a text without its totals.

use sb_driver::Evidence;
use url::Url;

use crate::flows::is_same_name;

fn is_digit(character: char) -> bool {
    character.is_ascii_digit()
}

/// A regular expression for the path and the fragment, the same in Rust and JavaScript. A part with a digit is an id,
/// and so is one that was made of a `varying` text.
pub fn url_pattern(url: &str, varying: &[&str]) -> Option<String> {
    let url = Url::parse(url).ok()?;
    let part = |part: &str| {
        let decoded = percent_encoding::percent_decode_str(part).decode_utf8_lossy();
        match part {
            "" => String::new(),
            _ if part.chars().all(is_digit) => "\\d+".into(),
            _ if part.contains(is_digit) || varying.iter().any(|text| is_same_name(text, &decoded)) => "[^/]+".into(),
            _ => regex::escape(part).replace("\\-", "-"),
        }
    };
    let loosely = |path: &str| path.split('/').map(part).collect::<Vec<_>>().join("/");
    Some(match url.fragment().filter(|it| !it.is_empty() && !it.contains('=')) {
        Some(fragment) => format!("{}(\\?.*)?#{}$", loosely(url.path()), loosely(fragment)),
        None if url.path() == "/" => "//[^/]+/([?#]|$)".into(),
        None => format!("{}([?#]|$)", loosely(url.path())),
    })
}

/// A number is a generated id or a running total, unless it was typed, or is an amount in a message.
fn is_steady(number: &str, (before, after): (&str, &str), is_message: bool, typed: &[&str]) -> bool {
    const UNITS: [&str; 8] = ["eur", "usd", "gbp", "cny", "dollar", "yuan", "元", "€"];
    let is_amount = before.trim_end().ends_with(['$', '€', '£', '¥', '￥'])
        || UNITS.iter().any(|unit| after.trim_start().to_lowercase().starts_with(unit));
    let stands_in = |text: &&str| {
        text.match_indices(number).any(|(at, _)| {
            let (head, tail) = (&text[..at], &text[at + number.len()..]);
            // A bare number that was typed may equal a total by chance.
            !(head.is_empty() && tail.is_empty()) && before.ends_with(head) && after.starts_with(tail)
        })
    };
    (is_message && is_amount) || typed.iter().any(stands_in)
}

/// A regular expression for a text that will have other numbers. `None` if the text itself will do.
pub fn text_pattern(Evidence { text, is_message, .. }: &Evidence, typed: &[&str]) -> Option<String> {
    let numbers = regex::Regex::new(r"[0-9]+([.,][0-9]+)*").ok()?;
    let literally = |text: &str| regex::escape(text).replace(' ', "\\s+");
    let (mut pattern, mut end) = (String::new(), 0);
    for number in numbers.find_iter(text) {
        let (before, after) = (&text[..number.start()], &text[number.end()..]);
        if number.start() >= end && !is_steady(number.as_str(), (before, after), *is_message, typed) {
            pattern += &format!("{}[\\d.,]+", literally(&text[end..number.start()]));
            // What is counted may be one or several.
            let noun = after.strip_prefix(' ').and_then(|rest| rest.split(|it: char| !it.is_ascii_alphabetic()).next());
            let noun = noun.filter(|noun| !noun.is_empty());
            pattern.extend(
                noun.map(|noun| format!("\\s+{}\\w*", noun.trim_end_matches("ies").trim_end_matches(['s', 'y']))),
            );
            end = number.end() + noun.map_or(0, |noun| noun.len() + 1);
        }
    }
    (end > 0).then(|| pattern + &literally(&text[end..]))
}

/// The longest part of a text that has no number, if that says enough.
pub fn steady_words(text: &str) -> Option<&str> {
    let parts = text.split(is_digit).map(|part| part.trim_matches(|it: char| !it.is_alphabetic()));
    parts.max_by_key(|part| part.len()).filter(|part| part.len() >= 4)
}

#[cfg(test)]
mod tests {
    use regex::Regex;

    use super::*;

    #[test]
    fn an_address_matches_with_other_ids_and_not_as_another_page() {
        let pattern = Regex::new(&url_pattern("http://a.test/green-tea/issues/7?x", &["Green tea"]).unwrap()).unwrap();
        assert!(pattern.is_match("http://b.test/oolong/issues/12#top"));
        assert!(
            !pattern.is_match("http://a.test/oolong/issues/new") && !pattern.is_match("http://a.test/o/issues/7/edit")
        );
    }

    #[test]
    fn ids_and_totals_vary_and_typed_numbers_and_amounts_do_not() {
        let pattern = |text: &str, is_message| {
            text_pattern(&Evidence { text: text.into(), hash: 0, is_shown: true, is_message }, &["Room 12", "3"])
        };
        assert_eq!([pattern("Total: 12.50 euros", true), pattern("Booked Room 12", false)], [None, None]);
        for (text, is_message, later) in [
            ("Order 17 placed", true, "Order 18 placed"),
            ("3 Open", false, "1,004 Open"),
            ("1 entry found", false, "2 entries found"),
            ("Balance $40", false, "Balance $28.50"),
            ("Room 12 #4", false, "Room 12 #5"),
        ] {
            assert!(Regex::new(&pattern(text, is_message).unwrap()).unwrap().is_match(later), "{text}");
        }
    }
}
