//! Safe file names, and putting a finished file in place without overwriting another.

use std::{
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use percent_encoding::percent_decode_str;
use sb_disk::{Notes, Scratch};
use sb_protocol::{ErrorCode, Result, tools::excerpt};
use tempfile::TempPath;

/// Leaves room for a number within the 255 bytes that file systems allow.
const LONGEST_NAME: usize = 200;

#[derive(Clone, Debug)]
pub struct Destination {
    pub folder: PathBuf,
    /// Else the site's name is used.
    pub name: Option<String>,
}

/// One plain, visible name that every system accepts.
pub fn safe_name(wanted: &str) -> String {
    let last = wanted.rsplit(['/', '\\']).next().unwrap_or_default();
    // The direction marks can make `exe.pdf` out of `fdp.exe`.
    let is_unsafe = |character: char| {
        character.is_control()
            || "<>:\"|?*".contains(character)
            || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let name = last.replace(is_unsafe, "_");
    let (stem, extension) = split(name.trim_matches(['.', ' ']));
    let stem = stem[..stem.floor_char_boundary(LONGEST_NAME - extension.len())].trim_end_matches(['.', ' ']);
    match stem {
        "" => format!("download{extension}"),
        _ if is_device(stem) => format!("_{stem}{extension}"),
        _ => format!("{stem}{extension}"),
    }
}

/// Many servers percent-encode a name. One in a legacy charset has lost its bytes in the engine, so the address's is used.
pub fn site_name(suggested: &str, url: &str) -> String {
    let decoded = |name: &str| percent_decode_str(name).decode_utf8().map_or(name.into(), String::from);
    if !suggested.contains(char::REPLACEMENT_CHARACTER) {
        return decoded(suggested);
    }
    let last = url.split(['?', '#']).next().and_then(|path| path.rsplit('/').next()).unwrap_or_default();
    format!("{}{}", split(&decoded(last)).0, split(suggested).1)
}

/// Windows takes such a name for a device, in any folder and with any extension.
fn is_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().trim_end().to_uppercase();
    let number = stem.strip_prefix("COM").or(stem.strip_prefix("LPT"));
    ["CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"].contains(&stem.as_str())
        || number.is_some_and(|number| number.chars().count() == 1 && "0123456789¹²³".contains(number))
}

/// Whether Windows would open something else by this name: a device, a hidden stream, or a file with a shorter name.
pub fn misleads_windows(name: &str) -> bool {
    is_device(name) || name.contains(':') || name.ends_with(['.', ' '])
}

/// Whether a web page may go by this name, or by a path that ends with it.
pub fn is_for_a_page(name: &str) -> bool {
    let extension = split(name.rsplit('/').next().unwrap_or_default()).1.to_lowercase();
    ["", ".html", ".htm", ".xhtml", ".shtml", ".php", ".asp", ".aspx", ".jsp"].contains(&extension.as_str())
}

fn split(name: &str) -> (&str, &str) {
    let dot = name.rfind(".tar.").or_else(|| name.rfind('.')).filter(|dot| name.len() - dot <= 12);
    name.split_at(dot.unwrap_or(name.len()))
}

/// A file being written, hidden in a folder of its own beside its destination. Dropping it leaves nothing.
pub struct Staged(Scratch);

impl Staged {
    pub fn in_folder(notes: &Notes, folder: &Path) -> io::Result<Self> {
        std::fs::create_dir_all(folder)?;
        notes.scratch_in(folder).map(Self)
    }

    pub fn path(&self) -> PathBuf {
        self.0.path.join("part")
    }

    /// Moves it to `path` in its folder, in place of any file there.
    pub fn replace(self, path: PathBuf) -> io::Result<PathBuf> {
        std::fs::rename(self.path(), &path).map(|()| path)
    }

    /// Moves it to `name`, or to `name (1)` and so on if that is taken.
    pub fn publish(self, folder: &Path, name: &str) -> io::Result<PathBuf> {
        let (stem, extension) = split(name);
        let mut file = TempPath::try_from_path(self.path())?;
        let mut number = 0;
        loop {
            let path = folder.join(if number == 0 { name.into() } else { format!("{stem} ({number}){extension}") });
            match file.persist_noclobber(&path) {
                Ok(()) => return Ok(path),
                Err(taken) if taken.error.kind() == ErrorKind::AlreadyExists => {
                    (file, number) = (taken.path, number + 1)
                }
                Err(failed) => return Err(failed.error),
            }
        }
    }
}

pub fn write_new(notes: &Notes, destination: &Destination, default_name: &str, content: &[u8]) -> Result<PathBuf> {
    let Destination { folder, name } = destination;
    let written = Staged::in_folder(notes, folder).and_then(|staged| {
        std::fs::write(staged.path(), content)?;
        staged.publish(folder, &safe_name(name.as_deref().unwrap_or(default_name)))
    });
    written.map_err(|why| {
        ErrorCode::BadPath.because(format!(
            "{} cannot be written to ({}); give another path",
            excerpt(&folder.to_string_lossy()),
            why.kind()
        ))
    })
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    #[test]
    fn names_keep_what_is_safe() {
        for (wanted, expected) in [
            ("../../x", "x"),
            ("报告.pdf", "报告.pdf"),
            (".bashrc", "bashrc"),
            ("..", "download"),
            ("nul.txt", "_nul.txt"),
            ("Com¹ .tar.gz", "_Com¹.tar.gz"),
            ("com.txt", "com.txt"),
            ("a.txt:hidden. ", "a.txt_hidden"),
        ] {
            assert_eq!(safe_name(wanted), expected);
        }
    }

    #[test]
    fn a_taken_name_gets_a_number_before_its_extension() {
        let [folder, data] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let notes = Notes::open(data.path().into(), ".part-");
        let destination = Destination { folder: folder.path().into(), name: None };
        let written =
            ["first", "second"].map(|content| write_new(&notes, &destination, "a.tar.gz", content.as_bytes()).unwrap());
        assert_eq!(written[1], folder.path().join("a (1).tar.gz"));
        assert_eq!(written.map(|path| std::fs::read_to_string(path).unwrap()), ["first", "second"]);
        assert_eq!(folder.path().read_dir().unwrap().count(), 2);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn any_name_becomes_one_visible_part(wanted in "([./\\\\ \0:]|\\PC){0,300}") {
            let name = safe_name(&wanted);
            prop_assert!(!name.starts_with('.') && !name.contains(['/', '\\', '\0']) && (1..=220).contains(&name.len()), "{name:?}");
        }
    }
}
