//! Cuts what comes through the pipe into messages, without the bodies of requests.
//!
//! Chromium puts a held request's whole body into its event, twice, and has no way to leave it out. We never read one.

use std::io::{self, BufRead, Read};

const PIECE: u64 = 1 << 16;
const EVENTS_WITH_BODIES: [&[u8]; 2] = [br#"{"method":"Fetch."#, br#"{"method":"Network."#];
const BODIES: [&[u8]; 2] = [br#""postData":""#, br#""bytes":""#];

/// The next one, without the zero byte that ends it. An error at the end of the stream.
pub fn read_message(reader: &mut impl BufRead) -> io::Result<Vec<u8>> {
    let mut message = Vec::new();
    reader.take(PIECE).read_until(0, &mut message)?;
    if message.last() != Some(&0) {
        if EVENTS_WITH_BODIES.iter().any(|start| message.starts_with(start)) {
            return without_bodies(&mut message.as_slice().chain(reader));
        }
        reader.read_until(0, &mut message)?;
    }
    message.pop_if(|last| *last == 0).ok_or(io::ErrorKind::UnexpectedEof)?;
    Ok(message)
}

fn without_bodies(reader: &mut impl BufRead) -> io::Result<Vec<u8>> {
    let (mut message, mut byte) = (Vec::new(), [0]);
    loop {
        reader.read_exact(&mut byte)?;
        if byte == [0] {
            return Ok(message);
        }
        message.extend(byte);
        // Inside a string, these quotes would be escaped.
        if byte == *b"\"" && BODIES.iter().any(|field| message.ends_with(field)) {
            skip_string(reader)?;
            message.push(b'"');
        }
    }
}

/// Reads past the quote that closes a JSON string.
fn skip_string(reader: &mut impl BufRead) -> io::Result<()> {
    let (mut piece, mut escaped) = (Vec::new(), false);
    loop {
        piece.clear();
        if reader.take(PIECE).read_until(b'"', &mut piece)? == 0 {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        let at_quote = piece.pop_if(|last| *last == b'"').is_some();
        let backslashes = piece.iter().rev().take_while(|byte| **byte == b'\\').count();
        escaped = (escaped && backslashes == piece.len()) != (backslashes % 2 == 1);
        if at_quote && !std::mem::take(&mut escaped) {
            return Ok(());
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::{PIECE, read_message};

    #[test]
    fn only_bodies_are_left_out_wherever_their_escapes_fall() {
        let event = |method: &str, body: &str| {
            let request = json!({ "postData": body, "postDataEntries": [{ "bytes": body }], "url": r#""bytes":"a"# });
            format!(r#"{{"method":"{method}","params":{request}}}"#)
        };
        for length in PIECE as usize - 4..PIECE as usize + 2 {
            for tail in ["", "\"", "\\", "\\\"", "\"\"\\\\", &"\\".repeat(length)] {
                let body = "x".repeat(length) + tail;
                let other = event("Runtime.bindingCalled", &body);
                let stream = format!("{}\0{other}\0{{", event("Fetch.requestPaused", &body));
                let reader = &mut stream.as_bytes();
                let first: Value = serde_json::from_slice(&read_message(reader).unwrap()).unwrap();
                assert_eq!(first, event("Fetch.requestPaused", "").parse::<Value>().unwrap());
                assert_eq!(read_message(reader).unwrap(), other.as_bytes());
                assert!(read_message(reader).is_err());
            }
        }
    }
}
