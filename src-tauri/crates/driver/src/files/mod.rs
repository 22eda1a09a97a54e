//! Files on this machine: which ones an agent may use, their names, and saving downloads.

mod chooser;
mod names;
mod rules;
mod saving;
mod table;

pub use chooser::{Chooser, Choosers};
pub use names::{Destination, is_for_a_page, write_new};
pub use rules::FileRules;
pub use saving::{Claim, Downloads, NotSaved, Saved, save_for_person};
pub use table::{Table, TableFormat};
