//! Printing that survives a closed pipe, on which `println!` panics.

use std::{
    fmt::Display,
    io::{self, Write},
};

pub fn say(line: impl Display) -> io::Result<()> {
    match writeln!(io::stdout(), "{line}") {
        Err(why) if why.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}

pub fn warn(line: impl Display) {
    let _ = writeln!(io::stderr(), "sidebar-browser: {line}");
}
