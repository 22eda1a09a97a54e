//! Adds our row to a profile's `cordis.patch.yml` and takes it out, leaving every other byte as it was.
//!
//! A YAML library would lose the user's comments, and knows nothing of DSH's `!!js`.

use anyhow::{Result, bail};

pub const PACKAGE: &str = "sidebar-browser-dsh";
/// What the first release wrote in place of the package.
pub const LONE_FILE: &str = "sidebar-browser.mjs";

const BEGIN: &str = "# Begin sidebar-browser. `sidebar-browser setup dsh` rewrites these lines.";
const END: &str = "# End sidebar-browser.";

pub fn has_row(yaml: &str) -> bool {
    yaml.lines()
        .any(|line| !line.trim_start().starts_with('#') && [PACKAGE, LONE_FILE].iter().any(|name| line.contains(name)))
}

/// What follows `config:` on its line.
pub fn config_of_row(yaml: &str) -> Option<&str> {
    let lines = yaml.trim_start_matches('\u{feff}').lines().map(str::trim);
    lines
        .skip_while(|line| *line != BEGIN)
        .take_while(|line| *line != END)
        .find_map(|line| line.strip_prefix("config:"))
}

/// `config` is JSON, which is also YAML.
pub fn with_row(yaml: &str, config: &str) -> Result<String> {
    let mut file = Lines::of(yaml);
    let place = file.cut_ours()?;
    let mut indent = String::new();
    if let Some(first) = file.first_content() {
        let line = &file.lines[first];
        let content = line.trim_start();
        match content.strip_prefix("[]") {
            Some(rest) if rest.trim().is_empty() => drop(file.lines.remove(first)),
            Some(comment) => file.lines[first] = comment.trim_start().into(),
            None if content.starts_with('-') && !content.starts_with("--") => {
                indent = line[..line.len() - content.len()].into();
            }
            None => bail!("it is not a list with a `- ` before each row; write it so, and run this again"),
        }
    }
    let end_of_document = file.lines.iter().position(|line| line.trim_end() == "...").unwrap_or(file.lines.len());
    // In the same place as before, because rows after it may refer to it.
    let at = place.unwrap_or(end_of_document).min(end_of_document);
    let (name, config) = (format!("      name: {PACKAGE}"), format!("      config: {config}"));
    let row = [BEGIN, "- insert:", "    - id: sidebar-browser", &name, &config, END];
    file.lines.splice(at..at, row.map(|line| format!("{indent}{line}{}", file.newline)));
    Ok(file.join())
}

pub fn without_row(yaml: &str) -> Result<String> {
    let mut file = Lines::of(yaml);
    let Some(place) = file.cut_ours()? else { return Ok(yaml.into()) };
    // DSH refuses a file without a list.
    if file.first_content().is_none() {
        file.lines.insert(place, format!("[]{}", file.newline));
    }
    Ok(file.join())
}

struct Lines {
    byte_order_mark: &'static str,
    /// Each with its line break.
    lines: Vec<String>,
    newline: &'static str,
}

impl Lines {
    fn of(yaml: &str) -> Self {
        let newline = if yaml.contains("\r\n") { "\r\n" } else { "\n" };
        let (byte_order_mark, yaml) = yaml.strip_prefix('\u{feff}').map_or(("", yaml), |rest| ("\u{feff}", rest));
        let whole = |line: &str| if line.ends_with('\n') { line.into() } else { format!("{line}{newline}") };
        Self { byte_order_mark, lines: yaml.split_inclusive('\n').map(whole).collect(), newline }
    }

    fn join(self) -> String {
        format!("{}{}", self.byte_order_mark, self.lines.concat())
    }

    fn first_content(&self) -> Option<usize> {
        self.lines.iter().position(|line| {
            let content = line.split('#').next().unwrap_or_default().trim();
            !matches!(content, "" | "---" | "...") && !content.starts_with('%')
        })
    }

    /// Removes our lines, and says where they were.
    fn cut_ours(&mut self) -> Result<Option<usize>> {
        let find = |marker| self.lines.iter().position(|line| line.trim() == marker);
        let place = match (find(BEGIN), find(END)) {
            (Some(begin), Some(end)) if begin < end => {
                if self.lines.drain(begin..=end).filter(|line| line.trim_start().starts_with("- ")).count() > 2 {
                    bail!("other rows stand between our two comments; move them out, and run this again");
                }
                Some(begin)
            }
            _ => None,
        };
        if has_row(&self.lines.concat()) {
            bail!("its sidebar-browser row has lost the comments around it; delete the row, and run this again");
        }
        Ok(place)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn adding_twice_and_removing_gives_back_the_file() {
        for before in [
            "# mine\n[]\n",
            "- id: a # why\n  disabled: true\n\n# last\n",
            "---\n  - id: a\n    config: !!js 1 + 1\n...\n",
            "\u{feff}- id: a\r\n  disabled: true\r\n",
        ] {
            let once = with_row(before, "{}").unwrap();
            assert!(has_row(&once) && !once.contains("[]"), "{once}");
            assert_eq!(with_row(&with_row(&once, "{\"other\":1}").unwrap(), "{}").unwrap(), once);
            assert_eq!(without_row(&once).unwrap(), before);
        }
    }

    #[test]
    fn the_row_takes_the_lists_indent_and_keeps_its_place() {
        let added = with_row("  - id: a", "{}").unwrap();
        assert!(added.starts_with("  - id: a\n  # Begin") && added.contains("\n  - insert:\n"), "{added}");
        let followed = format!("{added}  - id: sidebar-browser\n    disabled: true\n");
        assert_eq!(with_row(&followed, "{}").unwrap(), followed);
    }

    #[test]
    fn a_comment_on_the_empty_list_stays() {
        assert!(with_row("[] # mine\n", "{}").unwrap().starts_with("# mine\n# Begin"));
    }

    #[test]
    fn what_cannot_be_edited_safely_is_refused() {
        let ours = with_row("", "{}").unwrap();
        assert!(with_row("[{id: a}]\n", "{}").is_err());
        assert!(with_row("id: a\n", "{}").is_err());
        assert!(with_row(&ours.replace(END, ""), "{}").is_err());
        assert!(without_row(&ours.replace(END, &format!("- id: mine\n{END}"))).is_err());
    }
}
