//! What an agent is to be told with its next result.

const MAX_NOTICES: usize = 10;

#[derive(Default)]
pub struct Notices(Vec<String>);

impl Notices {
    pub fn add(&mut self, notice: impl Into<String>) {
        let notice = notice.into();
        if self.0.len() < MAX_NOTICES && !self.0.contains(&notice) {
            self.0.push(notice);
        }
    }

    /// Only one that ends with `kind` is kept, so that a page cannot crowd out the others.
    pub fn add_one_of_kind(&mut self, notice: &str, kind: &str) {
        if !self.0.iter().any(|told| told.ends_with(kind)) {
            self.add(notice);
        }
    }

    /// The person's own words are never left out.
    pub fn add_beyond_limit(&mut self, notice: String) {
        self.0.push(notice);
    }

    pub fn take(&mut self) -> Vec<String> {
        std::mem::take(&mut self.0)
    }
}
