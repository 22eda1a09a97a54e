//! What WebKit reports of the main frame's loads, and what we learn of the document that results.

mod certificates;
mod closed_roots;
mod expected;
mod favicon;
mod progress;
mod secure_cookies;

pub use certificates::Certificates;
pub use expected::{DOWNLOAD, ExpectedLoads, POPUP, without_fragment};
pub use favicon::report_favicons;
pub use progress::{Ending, Loads, REFUSED_ADDRESS, is_given_up};
pub use secure_cookies::report_lost_sign_ins;
