//! A collected list as a table, and that as CSV or JSON.

use sb_protocol::{ErrorCode, Result, tools::excerpt};
use serde_json::{Map, Value};

use crate::script::{ListCell, ListItem, ListItemKind};

#[derive(Clone, Copy)]
pub enum TableFormat {
    Csv,
    Json,
}

impl TableFormat {
    pub fn of(name: &str) -> Result<Self> {
        match name.rsplit_once('.').map(|(_, extension)| extension.to_lowercase()).as_deref() {
            Some("csv") => Ok(Self::Csv),
            Some("json") => Ok(Self::Json),
            _ => Err(ErrorCode::BadPath
                .because(format!("{} is no name of a table; end it with .csv or .json", excerpt(name)))),
        }
    }
}

pub struct Table {
    /// No two are the same.
    pub columns: Vec<String>,
    pub rows: Vec<Vec<String>>,
}

/// An item without columns has its first line in one, and the rest in another.
fn cells_of(item: &ListItem) -> Vec<ListCell> {
    let Some((first, rest)) = item.cells.split_first().filter(|_| item.kind == ListItemKind::Other) else {
        return item.cells.clone();
    };
    let text = rest.iter().map(|line| line.text.as_str()).collect::<Vec<_>>().join(" | ");
    vec![first.clone(), ListCell { text, link: None, checked: None }]
}

impl Table {
    /// A column is followed by one for its checkboxes and one for its links, if it has any.
    pub fn of(items: &[ListItem]) -> Self {
        let headers: Vec<_> = items.iter().take_while(|item| item.kind == ListItemKind::Header).collect();
        let rows: Vec<_> = items[headers.len()..].iter().map(cells_of).collect();
        let is_list = items.iter().all(|item| item.kind == ListItemKind::Other);
        let width = rows.iter().map(Vec::len).chain(headers.iter().map(|header| header.cells.len())).max().unwrap_or(0);
        let mut table = Self { columns: Vec::new(), rows: vec![Vec::new(); rows.len()] };
        for at in 0..width {
            let titles = headers.iter().filter_map(|header| header.cells.get(at)).map(|cell| cell.text.as_str());
            let title = titles.filter(|title| !title.is_empty()).collect::<Vec<_>>().join(" ");
            let name = match at {
                _ if !title.is_empty() => title.clone(),
                0 if is_list => "text".into(),
                _ if is_list => "details".into(),
                0 if rows.iter().flat_map(|row| row.first()).all(|cell| cell.checked.is_some()) => "selected".into(),
                _ => format!("column {}", at + 1),
            };
            let values = |value: fn(&ListCell) -> Option<String>| -> Vec<String> {
                rows.iter().map(|row| row.get(at).and_then(value).unwrap_or_default()).collect()
            };
            let (texts, ticks) =
                (values(|cell| Some(cell.text.clone())), values(|cell| Some(cell.checked?.to_string())));
            let has_any = |values: &[String]| values.iter().any(|value| !value.is_empty());
            let is_only_ticks = has_any(&ticks) && !has_any(&texts);
            table.add(name.clone(), if is_only_ticks { ticks.clone() } else { texts });
            if has_any(&ticks) && !is_only_ticks {
                table.add(format!("{name} checked"), ticks);
            }
            let links = values(|cell| cell.link.clone());
            if has_any(&links) {
                table.add(format!("{name} link"), links);
            }
        }
        table
    }

    fn add(&mut self, name: String, values: Vec<String>) {
        let numbered = (2..).map(|number| format!("{name} {number}"));
        let free = std::iter::once(name.clone()).chain(numbered).find(|name| !self.columns.contains(name));
        self.columns.extend(free);
        self.rows.iter_mut().zip(values).for_each(|(row, value)| row.push(value));
    }

    pub fn encode(&self, format: TableFormat) -> std::io::Result<Vec<u8>> {
        match format {
            TableFormat::Json => {
                let object = |row: &Vec<String>| {
                    self.columns.iter().cloned().zip(row.iter().cloned().map(Value::from)).collect()
                };
                Ok(serde_json::to_vec_pretty(&self.rows.iter().map(object).collect::<Vec<Map<_, _>>>())?)
            }
            TableFormat::Csv => {
                // Excel reads a file as UTF-8 only with this mark.
                let mut writer = csv::Writer::from_writer(Vec::from("\u{feff}"));
                for row in std::iter::once(&self.columns).chain(&self.rows) {
                    writer.write_record(row.iter().map(|text| as_text(text)))?;
                }
                writer.into_inner().map_err(|why| why.into_error())
            }
        }
    }
}

/// A spreadsheet would run a cell that begins like a formula. A signed amount is no formula.
fn as_text(cell: &str) -> String {
    let is_amount = cell
        .strip_prefix(['+', '-'])
        .is_some_and(|rest| rest.chars().all(|it| it.is_ascii_digit() || ".,%$€£¥".contains(it)));
    if cell.starts_with(['=', '+', '-', '@', '\t', '\r']) && !is_amount { format!("'{cell}") } else { cell.into() }
}
