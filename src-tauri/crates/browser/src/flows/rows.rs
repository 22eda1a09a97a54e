//! The rows of a CSV file, as spreadsheets and people save one.

use csv::{ReaderBuilder, StringRecord, Trim};
use sb_protocol::tools::excerpt;

use super::is_same_name;

const MOST_ROWS: usize = 10_000;
const DELIMITERS: [u8; 4] = *b",;\t|";
/// A title may stand above the header.
const MOST_LINES_ABOVE: usize = 20;
/// It ends up inside a cell if a quote is never closed.
const END_MARK: &str = "\u{0}end";

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// From 1, without the header and empty rows.
    pub number: u32,
    /// In the order of the wanted columns.
    pub cells: Vec<String>,
}

fn records(text: &str, delimiter: u8) -> impl Iterator<Item = StringRecord> {
    let mut builder = ReaderBuilder::new();
    builder.has_headers(false).flexible(true).trim(Trim::All).delimiter(delimiter);
    builder
        .from_reader(text.as_bytes())
        .into_records()
        .flatten()
        .filter(|record| record.iter().any(|it| !it.is_empty()))
}

/// A spreadsheet takes an apostrophe before a formula's sign as "this is text", and `collect` writes one.
fn plain(cell: &str) -> String {
    cell.strip_prefix('\'').filter(|rest| rest.starts_with(['=', '+', '-', '@'])).unwrap_or(cell).replace("\r\n", "\n")
}

/// Also gives the names of the other columns. The error completes a sentence about the file.
pub fn read_rows(bytes: &[u8], wanted: &[String]) -> Result<(Vec<Row>, Vec<String>), String> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if is_malformed || text.contains('\0') {
        return Err("is not UTF-8 text; save it as \"CSV UTF-8\"".into());
    }
    let text = format!("{text}\n{END_MARK}");
    let found =
        |header: &StringRecord| wanted.iter().filter(|name| header.iter().any(|it| is_same_name(it, name))).count();
    let candidates = DELIMITERS.into_iter().flat_map(|delimiter| {
        records(&text, delimiter).take(MOST_LINES_ABOVE).enumerate().map(move |(at, header)| (delimiter, at, header))
    });
    let best = candidates.min_by_key(|(_, at, header)| (wanted.len() - found(header), *at, usize::MAX - header.len()));
    let (delimiter, at, header) = best.filter(|(.., header)| *header != vec![END_MARK]).ok_or("is empty")?;
    let columns = wanted.iter().map(|name| column_of(&header, name)).collect::<Result<Vec<_>, _>>()?;

    let mut records: Vec<_> = records(&text, delimiter).skip(at + 1).take(MOST_ROWS + 2).collect();
    if records.len() > MOST_ROWS + 1 {
        return Err(format!("has over {MOST_ROWS} rows; split it"));
    }
    if records.pop().is_none_or(|last| last != vec![END_MARK]) {
        return Err(format!("has a quote in row {} that is never closed", records.len() + 1));
    }
    let width = header.iter().collect::<Vec<_>>().iter().rposition(|name| !name.is_empty()).map_or(0, |last| last + 1);
    let is_table = |record: &StringRecord| record.len() == header.len() && header.len() > width;
    let row = |(record, number): (&StringRecord, u32)| match record.iter().skip(width).find(|cell| !cell.is_empty()) {
        Some(cell) if !is_table(record) => Err(format!(
            "has more cells in row {number} than columns, from {}; put a cell with a {:?} in quotes",
            excerpt(cell),
            char::from(delimiter)
        )),
        _ => Ok(Row { number, cells: columns.iter().map(|at| plain(record.get(*at).unwrap_or_default())).collect() }),
    };
    let rows: Vec<_> =
        records.iter().filter(|record| **record != header).zip(1..).map(row).collect::<Result<_, _>>()?;
    let others = header.iter().enumerate().filter(|(at, name)| !name.is_empty() && !columns.contains(at));
    let others = others.map(|(_, name)| name.into()).collect();
    if rows.is_empty() { Err("has no row under its header".into()) } else { Ok((rows, others)) }
}

fn column_of(header: &StringRecord, name: &str) -> Result<usize, String> {
    let mut matching = header.iter().enumerate().filter(|(_, column)| is_same_name(column, name));
    match (matching.next(), matching.next()) {
        (Some((at, _)), None) => Ok(at),
        (Some(_), Some(_)) => Err(format!("has two columns named {}; rename one", excerpt(name))),
        (None, _) => {
            let columns = header.iter().take(20).map(excerpt).collect::<Vec<_>>().join(", ");
            Err(format!(
                "has no column {}, only {columns}; rename a column, or give that value in input",
                excerpt(name)
            ))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(bytes: &[u8]) -> Result<Vec<Vec<String>>, String> {
        Ok(read_rows(bytes, &["title".into(), "due_date".into()])?.0.into_iter().map(|row| row.cells).collect())
    }

    #[test]
    fn a_file_as_people_save_it_gives_the_same_rows() {
        let utf16: Vec<u8> =
            "\u{feff}title\tdue date\r\n茶, green\t1\r\n=2\t\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
        let texts = [
            "title,due_date\n\"茶, green\",1\n=2,",
            "\u{feff}Due Date;Note;TITLE\r\n1;x;茶, green\r\n;;\r\n;y;'=2\r\n\r\n",
            "sep=;\nJobs for May\n\n Title ; dueDate ;;\n 茶, green ; 1;;\n=2\n",
            "title|due-date\r茶, green|1\rtitle|due-date\r=2|\r",
        ];
        for bytes in texts.map(str::as_bytes).into_iter().chain([&utf16[..]]) {
            assert_eq!(read(bytes).unwrap(), [["茶, green", "1"], ["=2", ""]], "{}", String::from_utf8_lossy(bytes));
        }
    }

    #[test]
    fn a_file_that_could_be_misread_is_refused_with_the_cause() {
        let long = format!("title,due date\n{}", "a,b\n".repeat(MOST_ROWS + 1));
        for (bytes, cause) in [
            (&b"title,due date\ncaf\xe9,1"[..], "not UTF-8"),
            (b"title,deadline\na,1", "no column \"due_date\", only \"title\", \"deadline\""),
            (b"title,Title,due date\na,b,1", "two columns"),
            (b"title,due date\na,1\ntea, green,2", "more cells in row 2"),
            (b"title,due date\na,1\n\"b,2\nc,3", "quote in row 2"),
            (b"title,due date\n", "no row"),
            (b"", "is empty"),
            (long.as_bytes(), "over 10000 rows"),
        ] {
            assert!(read(bytes).is_err_and(|why| why.contains(cause)), "{cause}: {:?}", read(bytes));
        }
    }
}
