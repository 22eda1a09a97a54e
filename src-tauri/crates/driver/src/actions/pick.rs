//! `picked`: the elements that the person pointed at.

use sb_protocol::{
    tools::quote,
    values::page::{Detail, Picked},
};

use super::{Done, Job};
use crate::{
    recording::journal::Pick,
    words::{self, count},
};

impl Job<'_> {
    pub(super) fn picked(self) -> Done {
        // Each gets its ref now, so that a snapshot in between does not make it stale.
        let with_ref = |Pick { doc, described, selector, note }: &Pick| Picked {
            element: self.refs.element(doc, described),
            selector: selector.clone(),
            note: note.clone(),
        };
        let picked: Vec<_> = self.recorder.journal().picked.iter().map(with_ref).collect();
        let mut text = format!("# the person pointed at {}", count(picked.len(), "element"));
        for Picked { element, selector, note } in &picked {
            text += &format!("\n- {} selector={} note={}", words::element(element), quote(selector), quote(note));
        }
        Done::new(Detail::Picked { picked }, text)
    }
}
