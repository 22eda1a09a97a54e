//! JavaScript writes half of a surrogate pair into JSON as an escape, when it has cut a string there, and reads it back.
//! Our parser refuses that, so each such escape is hidden from it as ordinary text.

/// It stands for the backslash. Unicode keeps these for use inside a program.
const STAND_IN: &str = "\u{fdd0}\u{fdef}\u{fdd7}";

pub fn hide(json: &str) -> String {
    let unit = |text: &str| u16::from_str_radix(text.strip_prefix("\\u")?.get(..4)?, 16).ok();
    let (mut hidden, mut rest) = (String::new(), json);
    while let Some(at) = rest.find('\\') {
        let (before, escape) = rest.split_at(at);
        let (first, length) = match (unit(escape), escape.get(6..).and_then(unit)) {
            (Some(0xd800..0xdc00), Some(0xdc00..0xe000)) => ("\\", 12),
            (Some(0xd800..0xe000), _) => (STAND_IN, 1),
            _ => ("\\", if escape.starts_with("\\\\") { 2 } else { 1 }),
        };
        hidden.extend([before, first, &escape[1..length]]);
        rest = &escape[length..];
    }
    hidden + rest
}

pub fn restore(hidden: &str) -> String {
    hidden.replace(STAND_IN, "\\")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_lone_halves_are_hidden_and_all_come_back() {
        for (json, lone) in [(r#""\ud83d""#, 1), (r#""\uDE00\ud83d\ud83d\ude00茶""#, 2), (r#""\\ud83d\n\u00e9\"""#, 0)]
        {
            let hidden = hide(json);
            assert_eq!(hidden.matches(STAND_IN).count(), lone, "{json}");
            assert!(serde_json::from_str::<String>(&hidden).is_ok(), "{json}");
            assert_eq!(restore(&hidden), json);
        }
    }
}
