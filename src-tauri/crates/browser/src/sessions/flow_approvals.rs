//! One approval for all rows of a flow. It covers the same step with the same values, but for those of each row.

use sb_protocol::ui::{ApprovalRequest, FlowRows};

use crate::flows::{Row, is_same_name};

const PREVIEWED_ROWS: usize = 20;

struct Approved {
    request: ApprovalRequest,
    /// Of the row that it was given at.
    cells: Vec<String>,
    /// It serves each row once.
    used_in: u32,
}

#[derive(Default)]
pub struct FlowApprovals {
    name: String,
    /// The flow's text and all its rows. Approvals last while they stay the same, also over several calls.
    job: (String, Vec<Row>),
    /// Those to come, the running one last. Empty between calls.
    due: Vec<Row>,
    approved: Vec<Approved>,
}

impl FlowApprovals {
    pub fn begin(&mut self, name: &str, code: &str, all: &[Row], due: &[&Row]) {
        let job = (code.into(), all.into());
        if self.job != job {
            *self = Self { name: name.into(), job, ..Self::default() };
        }
        self.due = due.iter().rev().map(|row| (*row).clone()).collect();
    }

    pub fn end_row(&mut self) {
        self.due.pop();
        if self.due.is_empty() {
            *self = Self::default();
        }
    }

    pub fn end_call(&mut self) {
        self.due.clear();
    }

    /// For a request, if later rows are to come.
    pub fn rows(&self) -> Option<FlowRows> {
        let first = self.due.iter().rev().take(PREVIEWED_ROWS).map(|row| row.cells.clone()).collect();
        (self.due.len() > 1).then(|| FlowRows { name: self.name.clone(), count: self.due.len() as u32, first })
    }

    pub fn add(&mut self, request: ApprovalRequest) {
        if let Some(row) = self.due.last().filter(|_| request.flow.is_some()) {
            self.approved.push(Approved { request, cells: row.cells.clone(), used_in: row.number });
        }
    }

    /// Says whether an earlier approval covers it.
    pub fn use_for(&mut self, request: &ApprovalRequest) -> bool {
        let Some(row) = self.due.last() else { return false };
        let mut unused = self.approved.iter_mut().filter(|approved| approved.used_in < row.number);
        let covering = unused.find(|approved| approved.covers(request, &row.cells));
        covering.map(|approved| approved.used_in = row.number).is_some()
    }
}

impl Approved {
    fn covers(&self, now: &ApprovalRequest, cells: &[String]) -> bool {
        let then = &self.request;
        let columns = || self.cells.iter().zip(cells);
        // A page writes a value in its own way: "green" as "Green", "yes" as a tick.
        let shows = |text: &str, cell: &str| {
            let has_digits = cell.contains(|it: char| it.is_ascii_digit());
            let tick = (text == "✓" || text.is_empty()).then_some(text == "✓");
            text.trim() == cell
                || (!has_digits && is_same_name(text, cell))
                || (tick.is_some() && tick == sb_driver::is_on(cell))
        };
        let follows_row = |before: &str, after: &str| {
            let replaced = |(old, new): (&String, &String)| !old.is_empty() && before.replace(old, new) == after;
            before == after
                || columns().any(|column| replaced(column) || (shows(before, column.0) && shows(after, column.1)))
        };
        // Ticked rows of a list are named by their own words, and those that are not ticked do not go.
        let sent = |values: &[(String, String)], others: &[(String, String)]| -> Vec<(String, String)> {
            let counts = |(label, value): &&(String, String)| {
                !value.is_empty() || others.iter().any(|(it, held)| it == label && !held.is_empty())
            };
            values.iter().filter(counts).cloned().collect()
        };
        let (before, after) = (sent(&then.values, &now.values), sent(&now.values, &then.values));
        (&then.site, then.consequence, then.action) == (&now.site, now.consequence, now.action)
            && follows_row(&then.subject, &now.subject)
            && follows_row(&then.given, &now.given)
            && (then.action != "dialog" || follows_row(&then.text, &now.text))
            && before.len() == after.len()
            && before.iter().zip(&after).all(|(old, new)| follows_row(&old.0, &new.0) && follows_row(&old.1, &new.1))
    }
}
