//! Flows as files in a workspace: their text, the rows that they run on, and which of those are done.

mod progress;
mod rows;

use std::{
    fs,
    path::{Path, PathBuf},
};

pub use progress::{Progress, RowState};
pub use rows::{Row, read_rows};
use sb_driver::FileRules;
use sb_protocol::{ErrorCode, Result, tools::excerpt, values::page::FlowInfo};

const FOLDER: &str = "flows";
const ENDING: &str = ".flow.js";
const LARGEST: u64 = 1 << 20;
const MOST_LISTED: usize = 200;
pub const SITE_HEADER: &str = "site";
pub const INPUT_HEADER: &str = "input";

pub struct Flow {
    pub info: FlowInfo,
    pub code: String,
    pub path: PathBuf,
}

/// `Due date`, `due_date` and `dueDate` are one name.
pub fn is_same_name(one: &str, other: &str) -> bool {
    let letters = |name: &str| name.chars().filter(|it| it.is_alphanumeric()).collect::<String>().to_lowercase();
    letters(one) == letters(other)
}

/// Its words in small letters, joined by `joint`.
pub fn joined_words(text: &str, joint: &str) -> String {
    let words = text.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(joint).to_lowercase()
}

fn header<'a>(code: &'a str, key: &str) -> &'a str {
    let comments = code.lines().filter_map(|line| line.trim_start_matches('\u{feff}').trim().strip_prefix("//"));
    let mut pairs = comments.filter_map(|comment| comment.split_once([':', '：']));
    pairs.find(|(name, _)| name.trim().eq_ignore_ascii_case(key)).map_or("", |(_, value)| value.trim())
}

impl Flow {
    fn of(path: PathBuf, code: String) -> Self {
        let name = path.file_name().unwrap_or_default().to_string_lossy().trim_end_matches(ENDING).to_owned();
        let parameters = header(&code, INPUT_HEADER).split([',', ';', '，']).map(str::trim).filter(|it| !it.is_empty());
        let (site, parameters) = (header(&code, SITE_HEADER).to_lowercase(), parameters.map(String::from).collect());
        Self { info: FlowInfo { name, site, parameters }, code, path }
    }

    fn read(path: PathBuf) -> Result<Self> {
        let unreadable =
            |why: String| ErrorCode::BadPath.because(format!("{} {why}", excerpt(&path.to_string_lossy())));
        if path.metadata().is_ok_and(|file| !file.is_file() || file.len() > LARGEST) {
            return Err(unreadable("is no file of up to 1 MiB, as a flow is".into()));
        }
        let code = fs::read_to_string(&path).map_err(|why| unreadable(format!("cannot be read ({why})")))?;
        Ok(Self::of(path, code))
    }
}

/// One workspace's flows.
pub struct Flows<'a>(pub &'a FileRules);

impl Flows<'_> {
    fn allowed(&self, path: &Path) -> Result<PathBuf> {
        Ok(self.0.allowed(&path.to_string_lossy(), None)?.0)
    }

    pub fn all(&self) -> Vec<Flow> {
        let entries = self.allowed(FOLDER.as_ref()).ok().and_then(|folder| fs::read_dir(folder).ok());
        let paths = entries.into_iter().flatten().flatten().map(|entry| entry.path());
        let mut paths: Vec<_> = paths.filter(|path| path.to_string_lossy().ends_with(ENDING)).collect();
        paths.sort();
        paths.iter().take(MOST_LISTED).filter_map(|path| self.allowed(path).and_then(Flow::read).ok()).collect()
    }

    /// By its name or its path.
    pub fn get(&self, name: &str) -> Result<Flow> {
        if let Some(path) = self.allowed(name.as_ref()).ok().filter(|path| name.ends_with(".js") && path.exists()) {
            return Flow::read(path);
        }
        if let Some(path) = self.path_for(name).ok().filter(|path| path.exists()) {
            return Flow::read(path);
        }
        let all = self.all();
        let names = all.iter().map(|flow| excerpt(&flow.info.name)).collect::<Vec<_>>().join(", ");
        let advice = if all.is_empty() { "save one with saveFlow".into() } else { format!("give one of {names}") };
        let found = all.into_iter().find(|flow| is_same_name(&flow.info.name, name.trim_end_matches(ENDING)));
        found.ok_or_else(|| ErrorCode::MissingFile.because(format!("there is no flow {}; {advice}", excerpt(name))))
    }

    fn path_for(&self, name: &str) -> Result<PathBuf> {
        match joined_words(name.trim_end_matches(ENDING), "-") {
            stem if stem.is_empty() => Err(ErrorCode::BadArgs.because("a flow's name needs a letter or a digit")),
            stem => self.allowed(&Path::new(FOLDER).join(stem + ENDING)),
        }
    }

    pub fn has(&self, name: &str) -> bool {
        self.path_for(name).is_ok_and(|path| path.exists())
    }

    pub fn save(&self, name: &str, code: String) -> Result<Flow> {
        let path = self.path_for(name)?;
        let written = fs::create_dir_all(path.parent().unwrap_or(&path))
            .and_then(|()| sb_disk::write_users_file(&path, code.as_bytes()));
        written.map_err(|why| ErrorCode::BadPath.because(format!("{} cannot be written ({why})", path.display())))?;
        Ok(Flow::of(path, code))
    }
}

/// As results name a flow.
pub fn signature(FlowInfo { name, parameters, .. }: &FlowInfo) -> String {
    let input = parameters.iter().map(|name| excerpt(name)).collect::<Vec<_>>().join(", ");
    format!("{} ({})", excerpt(name), if input.is_empty() { "no input" } else { &input })
}
