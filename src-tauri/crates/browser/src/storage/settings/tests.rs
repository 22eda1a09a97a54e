use sb_protocol::settings::{EngineKind, Theme};
use tempfile::TempDir;

use super::*;

fn load(text: &str, overrides: &[&str]) -> (TempDir, Result<SettingsStore, SettingsError>) {
    let dir = TempDir::new().unwrap();
    fs::write(dir.path().join("config.toml"), text).unwrap();
    let store = SettingsStore::load(dir.path(), &overrides.iter().map(ToString::to_string).collect::<Vec<_>>());
    (dir, store)
}

fn settings(text: &str, overrides: &[&str]) -> Settings {
    load(text, overrides).1.unwrap().current().clone()
}

#[test]
fn a_file_from_notepad_is_read() {
    let read =
        settings("\u{feff}port = 9\r\ndownloadDir = '~/Tea'\r\nfileRoots = ['~']\r\nexecutablePath = ''\r\n", &[]);
    let home = std::env::home_dir().unwrap();
    let expected =
        Settings { port: 9, download_dir: Some(home.join("Tea")), file_roots: vec![home], ..Settings::default() };
    assert_eq!(read, expected);
}

#[test]
fn a_number_or_a_switch_in_quotes_is_meant() {
    let read = settings("quality = '70'\nallowEval = 'False'", &[]);
    assert_eq!((read.quality, read.allow_eval), (70, false));
}

#[test]
fn a_choice_may_have_capitals() {
    let read = settings("engine = 'Chromium'", &["theme=DARK"]);
    assert_eq!((read.engine, read.theme), (EngineKind::Chromium, Theme::Dark));
}

#[test]
fn a_file_with_a_byte_order_mark_can_be_written() {
    let (dir, store) = load("\u{feff}# Mine\r\nquality = 50\r\n", &[]);
    store.unwrap().save("width", &Settings { width: 500, ..Settings::default() }).unwrap();
    let again = SettingsStore::load(dir.path(), &[]).unwrap().current().clone();
    assert_eq!((again.quality, again.width), (50, 500));
}

#[test]
fn an_edit_in_another_encoding_is_reported_once_and_left_alone() {
    let utf16 = Vec::from_iter("\u{feff}allowEval = true".encode_utf16().flat_map(u16::to_le_bytes));
    for bytes in [&utf16[..], b"# caf\xe9\nallowEval = true"] {
        let (dir, store) = load("allowEval = false", &[]);
        let (path, store) = (dir.path().join("config.toml"), store.unwrap());
        fs::write(&path, bytes).unwrap();
        assert!(store.follow_file().unwrap_err().to_string().contains("save it as UTF-8"));
        assert_eq!(store.follow_file(), Ok(false));
        assert!(!store.current().allow_eval);
        assert!(store.reset("quality").is_err() && SettingsStore::load(dir.path(), &[]).is_err());
        assert_eq!(fs::read(&path).unwrap(), bytes);
    }
}

#[test]
fn a_mistake_is_named_with_its_cure() {
    for (text, part) in [
        ("allow_eval = false", "\"allow_eval\"; did you mean allowEval?"),
        ("alowedHost = []", "did you mean allowedHosts?"),
        ("[browser]\nport = 1", "the settings are engine, port"),
        ("quality = 101", "quality = 101 is not a whole number from 1 to 100"),
        ("port = -1", "from 0 to 65535"),
        ("allowEval = 'no'", "allowEval = \"no\" does not fit"),
        ("engine = 'chrome'", "expected `native` or `chromium`"),
        ("allowedHosts = ['a.test/docs']", "in allowedHosts, \"a.test/docs\" has a path"),
        ("allowedHosts = ''", "is not a host"),
        ("fileRoots = ['docs']", "relative path"),
        ("downloadDir = \"C:\\temp\"", "single quotes"),
        ("startUrl = 'file:///a'", "in startUrl"),
        ("port = 1\nheaded = ", "line 2"),
    ] {
        let message = load(text, &[]).1.err().unwrap().to_string();
        assert!(message.contains("config.toml") && message.contains(part), "{text}: {message}");
    }
}

#[test]
fn overrides_win_and_need_no_quotes() {
    let overrides =
        ["engine=chromium", "port = 7", "allowedHosts=[a.test, b.test]", "chromiumArgs=--a=b,c", "downloadDir=d"];
    let read = settings("port = 9\nengine = 'native'", &overrides);
    assert_eq!((read.engine, read.port), (EngineKind::Chromium, 7));
    assert_eq!(read.allowed_hosts, ["a.test", "b.test"]);
    assert_eq!(read.chromium_args, ["--a=b,c"]);
    assert_eq!(read.download_dir, Some(std::env::current_dir().unwrap().join("d")));
    assert!(load("", &["headed"]).1.err().unwrap().to_string().contains("key=value"));
}

#[test]
fn writing_keeps_comments_line_ends_and_other_keys() {
    let text =
        "# Mine\r\nquality = 50 # sharp enough\r\n\r\n# Risky\r\nallowEval = false # for now\r\nfileRoots = ['~']\r\n";
    let (dir, store) = load(text, &["port=7", "width=400"]);
    let store = store.unwrap();
    let wanted = Settings { quality: 70, theme: Theme::Dark, width: 500, ..store.current().clone() };
    ["quality", "width", "theme"].iter().for_each(|key| store.save(key, &wanted).unwrap());
    store.reset("allowEval").unwrap();
    assert_eq!(*store.current(), Settings { allow_eval: true, ..wanted });
    let expected =
        "# Mine\nquality = 70 # sharp enough\n\n# Risky\n# for now\nfileRoots = ['~']\nwidth = 500\ntheme = \"dark\"\n";
    assert_eq!(fs::read_to_string(dir.path().join("config.toml")).unwrap(), expected.replace('\n', "\r\n"));
}

#[test]
fn a_bad_value_or_a_broken_file_is_never_written() {
    let (dir, store) = load("allowEval = false", &[]);
    let (path, store) = (dir.path().join("config.toml"), store.unwrap());
    let before = store.current().clone();
    assert!(store.save("quality", &Settings { quality: 0, ..before.clone() }).is_err());
    fs::write(&path, "allowEval = fals").unwrap();
    assert!(store.save("quality", &Settings { quality: 9, ..before.clone() }).is_err());
    assert_eq!(fs::read_to_string(&path).unwrap(), "allowEval = fals");
    assert!(store.follow_file().is_err());
    assert_eq!(*store.current(), before);
    fs::write(&path, "allowEval = true").unwrap();
    assert!(store.follow_file().unwrap() && store.current().allow_eval);
}
