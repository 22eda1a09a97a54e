//! Takes the escapes and encodings off a text, and remembers where in it each resulting byte came from.

use std::ops::Range;

/// An address in a `next` parameter of an address in JSON has three.
const MOST_LAYERS: usize = 4;
const ENTITIES: [(&str, char); 6] =
    [("&amp;", '&'), ("&lt;", '<'), ("&gt;", '>'), ("&quot;", '"'), ("&apos;", '\''), ("&nbsp;", '\u{a0}')];

#[derive(Clone, Default)]
pub struct Decoded {
    pub bytes: Vec<u8>,
    /// For each byte, in the original text.
    sources: Vec<Range<u32>>,
}

impl Decoded {
    pub fn of(bytes: &[u8]) -> Self {
        Self { bytes: bytes.into(), sources: (0..bytes.len() as u32).map(|at| at..at + 1).collect() }
    }

    /// `part` is not empty.
    pub fn source_of(&self, part: Range<usize>) -> Range<usize> {
        self.sources[part.start].start as usize..self.sources[part.end - 1].end as usize
    }

    fn push(&mut self, bytes: &[u8], source: Range<usize>) {
        self.bytes.extend(bytes);
        self.sources.extend(bytes.iter().map(|_| source.start as u32..source.end as u32));
    }

    /// Without percent escapes, character references and `\u` escapes. `None` if it has none.
    pub fn unescaped(&self) -> Option<Self> {
        std::iter::successors(self.unescaped_once(), Self::unescaped_once).take(MOST_LAYERS).last()
    }

    fn unescaped_once(&self) -> Option<Self> {
        (0..self.bytes.len()).find_map(|at| escape_at(&self.bytes[at..]))?;
        let (mut plain, mut at) = (Self::default(), 0);
        while at < self.bytes.len() {
            let (length, meant) = escape_at(&self.bytes[at..]).unwrap_or((1, Unit::Byte(self.bytes[at])));
            let source = self.source_of(at..at + length);
            match meant {
                Unit::Byte(byte) => plain.push(&[byte], source),
                Unit::Char(character) => plain.push(character.encode_utf8(&mut [0; 4]).as_bytes(), source),
            }
            at += length;
        }
        Some(plain)
    }

    /// Without backslashes, which JSON and Markdown add, and with one space for each run of spaces or of a form's `+`.
    pub fn folded(&self) -> Self {
        let mut folded = Self::default();
        for (byte, source) in self.bytes.iter().zip(&self.sources).filter(|(byte, _)| **byte != b'\\') {
            let byte = if *byte == b'+' || byte.is_ascii_whitespace() { b' ' } else { *byte };
            if byte != b' ' || folded.bytes.last() != Some(&b' ') {
                folded.bytes.push(byte);
                folded.sources.push(source.clone());
            }
        }
        folded
    }

    /// What each run of base64 that can hold `shortest` bytes decodes to. It may begin anywhere in the run.
    pub fn base64_contents(&self, shortest: usize) -> Self {
        let (mut contents, mut start) = (Self::default(), 0);
        for run in self.bytes.split(|byte| sextet(*byte).is_none()) {
            for skipped in (0..4).take_while(|skipped| run.len().saturating_sub(*skipped) * 3 / 4 >= shortest) {
                let (mut bits, mut count) = (0_u32, 0);
                for (at, value) in run.iter().filter_map(|byte| sextet(*byte)).enumerate().skip(skipped) {
                    (bits, count) = (bits << 6 | u32::from(value), count + 6);
                    if count >= 8 {
                        count -= 8;
                        contents.push(&[(bits >> count) as u8], self.source_of(start + at - 1..start + at + 1));
                    }
                }
                contents.push(&[0], self.source_of(start..start + 1));
            }
            start += run.len() + 1;
        }
        contents
    }
}

/// Of either alphabet.
fn sextet(byte: u8) -> Option<u8> {
    match byte {
        b'A'..=b'Z' => Some(byte - b'A'),
        b'a'..=b'z' => Some(byte - b'a' + 26),
        b'0'..=b'9' => Some(byte - b'0' + 52),
        b'+' | b'-' => Some(62),
        b'/' | b'_' => Some(63),
        _ => None,
    }
}

enum Unit {
    Byte(u8),
    Char(char),
}

fn number(digits: &[u8], radix: u32) -> Option<u32> {
    digits.iter().try_fold(0, |sum, digit| Some(sum * radix + char::from(*digit).to_digit(radix)?))
}

/// The length and the meaning of the escape that `text` begins with.
fn escape_at(text: &[u8]) -> Option<(usize, Unit)> {
    let (length, character) = match text {
        [b'%' | b'\\', b'u', ..] => {
            let unit = |at: usize| Some(number(text.get(at + 2..at + 6)?, 16)? as u16);
            let character = char::decode_utf16([unit(0)?, unit(6).unwrap_or(0)]).next()?.ok()?;
            (6 * character.len_utf16(), character)
        }
        [b'%', ..] => return Some((3, Unit::Byte(number(text.get(1..3)?, 16)? as u8))),
        [b'&', b'#', rest @ ..] => {
            let digits = &rest[..rest.iter().take(8).position(|byte| *byte == b';')?];
            let code = if let [b'x' | b'X', hex @ ..] = digits { number(hex, 16) } else { number(digits, 10) };
            (digits.len() + 3, char::from_u32(code?)?)
        }
        [b'&', ..] => {
            ENTITIES.iter().find(|(name, _)| text.starts_with(name.as_bytes())).map(|it| (it.0.len(), it.1))?
        }
        _ => return None,
    };
    Some((length, Unit::Char(character)))
}
