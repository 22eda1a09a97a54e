//! Key combinations, such as `Ctrl+Shift+K`.

use std::{fmt, str::FromStr};

use schemars::JsonSchema;
use serde::Deserialize;

use super::excerpt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(try_from = "String")]
#[schemars(with = "String")]
pub enum Modifier {
    Control,
    Shift,
    Alt,
    Meta,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modifiers {
    pub control: bool,
    pub shift: bool,
    pub alt: bool,
    pub meta: bool,
}

/// A key of a US keyboard, or a character that has none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Key {
    /// As `KeyboardEvent.key`.
    pub name: String,
    /// As `KeyboardEvent.code`; empty if no key has this character.
    pub code: String,
    /// As `KeyboardEvent.keyCode`, which is the Windows virtual key; 0 likewise.
    pub key_code: u16,
    /// Whether the character needs Shift.
    pub shifted: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(try_from = "String")]
#[schemars(with = "String")]
pub struct Combo {
    pub held: Vec<Modifier>,
    pub key: Key,
}

const NAMED: [(&str, u16, &[&str]); 21] = [
    ("Backspace", 8, &[]),
    ("Tab", 9, &[]),
    ("Enter", 13, &["return"]),
    ("Pause", 19, &[]),
    ("CapsLock", 20, &[]),
    ("Escape", 27, &["esc"]),
    ("PageUp", 33, &["pgup"]),
    ("PageDown", 34, &["pgdn"]),
    ("End", 35, &[]),
    ("Home", 36, &[]),
    ("ArrowLeft", 37, &["left"]),
    ("ArrowUp", 38, &["up"]),
    ("ArrowRight", 39, &["right"]),
    ("ArrowDown", 40, &["down"]),
    ("PrintScreen", 44, &[]),
    ("Insert", 45, &["ins"]),
    ("Delete", 46, &["del"]),
    ("ContextMenu", 93, &["menu"]),
    ("NumLock", 144, &[]),
    ("ScrollLock", 145, &[]),
    ("Clear", 12, &[]),
];

/// Code, key code, character, and character with Shift.
const PUNCTUATION: [(&str, u16, char, char); 12] = [
    ("Space", 32, ' ', ' '),
    ("Semicolon", 186, ';', ':'),
    ("Equal", 187, '=', '+'),
    ("Comma", 188, ',', '<'),
    ("Minus", 189, '-', '_'),
    ("Period", 190, '.', '>'),
    ("Slash", 191, '/', '?'),
    ("Backquote", 192, '`', '~'),
    ("BracketLeft", 219, '[', '{'),
    ("Backslash", 220, '\\', '|'),
    ("BracketRight", 221, ']', '}'),
    ("Quote", 222, '\'', '"'),
];

const NUMPAD: [(&str, u16, &str); 6] = [
    ("NumpadMultiply", 106, "*"),
    ("NumpadAdd", 107, "+"),
    ("NumpadSubtract", 109, "-"),
    ("NumpadDecimal", 110, "."),
    ("NumpadDivide", 111, "/"),
    ("NumpadEnter", 13, "Enter"),
];

/// The keys that type a character, in the columns of [`PUNCTUATION`].
fn typing_keys() -> impl Iterator<Item = (String, u16, char, char)> {
    let letters = ('A'..='Z').map(|upper| (format!("Key{upper}"), upper as u16, upper.to_ascii_lowercase(), upper));
    let digits =
        ('0'..='9').zip(")!@#$%^&*(".chars()).map(|(digit, sign)| (format!("Digit{digit}"), digit as u16, digit, sign));
    let rest = PUNCTUATION.into_iter().map(|(code, number, plain, shifted)| (code.to_owned(), number, plain, shifted));
    letters.chain(digits).chain(rest)
}

impl Key {
    fn new(name: impl Into<String>, code: impl Into<String>, key_code: u16) -> Self {
        Self { name: name.into(), code: code.into(), key_code, shifted: false }
    }

    /// The key that types this character.
    pub fn of_char(character: char) -> Self {
        match character {
            '\n' | '\r' => return Self::new("Enter", "Enter", 13),
            '\t' => return Self::new("Tab", "Tab", 9),
            _ => {}
        }
        match typing_keys().find(|(_, _, plain, shifted)| character == *plain || character == *shifted) {
            Some((code, number, plain, _)) => {
                Self { shifted: character != plain, ..Self::new(character, code, number) }
            }
            None => Self::new(character, "", 0),
        }
    }

    /// The character that it types, if any.
    pub fn character(&self) -> Option<char> {
        let mut characters = self.name.chars();
        characters.next().filter(|_| characters.next().is_none())
    }

    fn named(word: &str) -> Option<Self> {
        let word = word.replace(['_', ' '], "").to_lowercase();
        let is = |name: &str| name.eq_ignore_ascii_case(&word);
        if let Some((name, number, _)) = NAMED.iter().find(|(name, _, aliases)| is(name) || aliases.contains(&&*word)) {
            return Some(Self::new(*name, *name, *number));
        }
        if let Some((code, number, name)) = NUMPAD.iter().find(|(code, ..)| is(code)) {
            return Some(Self::new(*name, *code, *number));
        }
        let function =
            (1..=24).find(|n| is(&format!("F{n}"))).map(|n| Self::new(format!("F{n}"), format!("F{n}"), 111 + n));
        let numpad =
            (0..=9).find(|n| is(&format!("Numpad{n}"))).map(|n| Self::new(n.to_string(), format!("Numpad{n}"), 96 + n));
        let by_code = typing_keys().find(|(code, ..)| is(code)).map(|(_, _, plain, _)| Self::of_char(plain));
        let spelt =
            [("plus", '+'), ("spacebar", ' ')].into_iter().find(|(name, _)| is(name)).map(|(_, c)| Self::of_char(c));
        function.or(numpad).or(by_code).or(spelt).or_else(|| word.parse().ok().map(Modifier::key))
    }

    fn with_shift(self) -> Self {
        let same_key = typing_keys().find(|(code, ..)| *code == self.code);
        same_key.map_or(self, |(_, _, _, shifted)| Self::of_char(shifted))
    }
}

impl Modifier {
    pub fn key(self) -> Key {
        let (name, number) = match self {
            Self::Control => ("Control", 17),
            Self::Shift => ("Shift", 16),
            Self::Alt => ("Alt", 18),
            Self::Meta => ("Meta", 91),
        };
        Key::new(name, format!("{name}Left"), number)
    }
}

impl FromStr for Modifier {
    type Err = String;

    fn from_str(word: &str) -> Result<Self, String> {
        let lower = word.trim().to_lowercase();
        match lower.trim_end_matches("left").trim_end_matches("right") {
            "ctrl" | "control" => Ok(Self::Control),
            "shift" => Ok(Self::Shift),
            "alt" | "option" => Ok(Self::Alt),
            "meta" | "cmd" | "command" | "win" | "super" => Ok(Self::Meta),
            "mod" | "cmdorctrl" | "controlormeta" => {
                Ok(if cfg!(target_os = "macos") { Self::Meta } else { Self::Control })
            }
            _ => Err(format!("{} is not a modifier; use Ctrl, Shift, Alt, Meta or Mod", excerpt(word))),
        }
    }
}

impl TryFrom<String> for Modifier {
    type Error = String;

    fn try_from(word: String) -> Result<Self, String> {
        word.parse()
    }
}

impl Modifiers {
    pub fn of(held: &[Modifier]) -> Self {
        Self {
            control: held.contains(&Modifier::Control),
            shift: held.contains(&Modifier::Shift),
            alt: held.contains(&Modifier::Alt),
            meta: held.contains(&Modifier::Meta),
        }
    }
}

impl FromStr for Combo {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        // The last character is never a separator, so `+` and `Ctrl++` work.
        let last = text.trim_end_matches(' ').char_indices().last().map_or(0, |(at, _)| at);
        let (prefix, word) = match text[..last].rfind('+') {
            Some(at) => (Some(&text[..at]), &text[at + 1..]),
            None => (None, text),
        };
        let mut held: Vec<Modifier> = Vec::new();
        for modifier in prefix.into_iter().flat_map(|prefix| prefix.split('+')) {
            let modifier = modifier.parse()?;
            if !held.contains(&modifier) {
                held.push(modifier);
            }
        }
        let word = if word.trim().is_empty() { word } else { word.trim() };
        let mut characters = word.chars();
        let key = match (characters.next(), characters.next()) {
            // `Ctrl+A` means the key, not a capital.
            (Some(only), None) if !held.is_empty() => Key::of_char(only.to_ascii_lowercase()),
            (Some(only), None) => Key::of_char(only),
            _ => Key::named(word).ok_or_else(|| {
                format!(
                    "{} is not a key; give one such as Enter, ArrowDown or Ctrl+A, or use type for text",
                    excerpt(text)
                )
            })?,
        };
        let key = if held.contains(&Modifier::Shift) { key.with_shift() } else { key };
        Ok(Self { held, key })
    }
}

impl TryFrom<String> for Combo {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl fmt::Display for Combo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for modifier in &self.held {
            write!(f, "{}+", modifier.key().name)?;
        }
        f.write_str(if self.key.name == " " { "Space" } else { &self.key.name })
    }
}
