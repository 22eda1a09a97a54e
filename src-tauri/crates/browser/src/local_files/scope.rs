//! What a local page may read and show, and which file the path of an address means.

use std::path::{Component, Path, PathBuf};

use percent_encoding::percent_decode_str;
use serde::{Deserialize, Serialize};

const FONTS: [&str; 4] = ["woff", "woff2", "ttf", "otf"];
const SHOWN: [&str; 15] =
    ["css", "png", "apng", "jpg", "jpeg", "gif", "webp", "avif", "svg", "ico", "bmp", "mp4", "webm", "mp3", "ogg"];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Opened {
    /// A file, whose address is its path below the root.
    File,
    /// A folder, which is at `/`.
    Folder,
    /// A file that came from the web.
    Download,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scope {
    pub opened: Opened,
    /// What its pages may read: a folder with all below it, or the one downloaded file.
    pub own: PathBuf,
    pub root: PathBuf,
    pub workspace: Option<PathBuf>,
}

impl Scope {
    /// The folder that is at `/`.
    pub fn base(&self) -> &Path {
        match self.opened {
            Opened::File => &self.root,
            Opened::Folder => &self.own,
            Opened::Download => self.own.parent().unwrap_or(&self.root),
        }
    }

    /// Where an address's path is looked for, in order. The later ones serve `/assets` beside a file, and `../shared`
    /// beside a folder, which the engine has shortened to `/shared`.
    pub fn candidates(&self, address_path: &str) -> Vec<PathBuf> {
        let decoded = percent_decode_str(address_path).decode_utf8_lossy();
        let index = decoded.ends_with('/').then_some("index.html");
        let names: Vec<_> = decoded.split(['/', '\\']).filter(|name| !name.is_empty()).chain(index).collect();
        if !names.iter().all(|name| matches!(Path::new(name).components().next(), Some(Component::Normal(_)))) {
            return Vec::new();
        }
        let folders = match self.opened {
            Opened::File => vec![self.base(), &self.own],
            Opened::Folder => self.own.ancestors().take_while(|folder| folder.starts_with(&self.root)).collect(),
            Opened::Download => vec![self.base()],
        };
        folders.into_iter().map(|folder| names.iter().fold(folder.to_owned(), |path, name| path.join(name))).collect()
    }

    /// Each of these takes a path with its links resolved.
    pub fn may_read(&self, file: &Path) -> bool {
        file.starts_with(&self.own)
    }

    pub fn may_show(&self, file: &Path) -> bool {
        self.may_refer_to(file) && (has_extension(file, &SHOWN) || is_font(file))
    }

    /// Whether a link or a frame may lead to it, at an origin of its own.
    pub fn may_link_to(&self, file: &Path) -> bool {
        self.may_refer_to(file) && (has_extension(file, &["html", "htm"]) || file.join("index.html").is_file())
    }

    fn may_refer_to(&self, file: &Path) -> bool {
        self.opened != Opened::Download && file.starts_with(&self.root)
    }
}

pub fn is_font(file: &Path) -> bool {
    has_extension(file, &FONTS)
}

fn has_extension(file: &Path, extensions: &[&str]) -> bool {
    file.extension().is_some_and(|own| extensions.iter().any(|extension| own.eq_ignore_ascii_case(extension)))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn scope(opened: Opened, own: &str) -> Scope {
        Scope { opened, own: own.into(), root: "/project".into(), workspace: None }
    }

    #[test]
    fn a_page_reads_its_folder_and_shows_its_root_and_a_download_does_neither() {
        let (page, download) = (scope(Opened::File, "/project/site"), scope(Opened::Download, "/project/site/a.html"));
        for (file, reads, shows) in [
            ("/project/site/data/a.json", true, false),
            ("/project/site/logo.png", true, true),
            ("/project/site-keys/a.json", false, false),
            ("/project/config.js", false, false),
            ("/project/main.ts", false, false),
            ("/project/Logo.PNG", false, true),
            ("/project/shared/a.css", false, true),
            ("/other/logo.png", false, false),
        ] {
            let file = Path::new(file);
            assert_eq!((page.may_read(file), page.may_show(file)), (reads, shows), "{file:?}");
            assert!(!download.may_read(file) && !download.may_show(file), "{file:?}");
        }
        assert!(download.may_read(&download.own));
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn no_address_leads_out_of_the_root(path in "((/|%2f|%2F|%5c|\\\\){1,2}(\\.\\.|\\.|%2e%2e|\\.%2E|%252e|a|project|C:)){1,5}/?") {
            for opened in [Opened::File, Opened::Folder, Opened::Download] {
                for file in scope(opened, "/project/a/b").candidates(&path) {
                    let below = file.strip_prefix("/project").unwrap();
                    prop_assert!(below.components().all(|part| matches!(part, Component::Normal(_))), "{file:?}");
                }
            }
        }
    }
}
