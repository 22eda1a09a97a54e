//! What a page asks of its user: dialogs, files, a sign-in, permissions. WebKit shows none of its own prompts.

mod dialogs;
mod file_chooser;
mod open;
mod permissions;
mod sign_in;

pub use dialogs::Dialogs;
pub use file_chooser::FileChooser;
pub use open::Questions;
pub use permissions::forward_permission_requests;
pub use sign_in::{forward_sign_ins, sign_in};
