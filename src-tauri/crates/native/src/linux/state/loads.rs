//! Which navigation of the main frame is asked for, on its way, or committed.

use std::cell::RefCell;
use url::Url;

/// A navigation of ours that WebKit has not started, and may never: it has no signal for one within the document.
pub struct Asked {
    pub url: String,
    /// WebKit has asked about it, so the next start is its own, and not an earlier navigation's.
    pub decided: bool,
}

/// Why we are ending the page's process ourselves.
#[derive(Clone, Copy)]
pub enum Ending {
    /// The page hangs, or is done with. No crash is reported.
    Quietly,
    /// It is reported as a crash with this cause.
    Because(&'static str),
}

#[derive(Default)]
pub struct State {
    /// Goes up whenever a navigation begins or ends.
    pub turn: u64,
    pub asked: Option<Asked>,
    /// Where the navigation that has started, and not committed, is going.
    pub provisional: Option<String>,
    /// The address that we asked for last, until its load ends or has a second try.
    pub repeatable: Option<Url>,
    pub last_allowed: String,
    /// What the latest load failed over, until another commits.
    pub refused_certificate: Option<(Url, gtk::gio::TlsCertificate)>,
    /// How many have committed.
    pub documents: u64,
    /// The committed document is still loading.
    pub unfinished: bool,
    pub ending: Option<Ending>,
}

#[derive(Default)]
pub struct Loads {
    pub state: RefCell<State>,
}

impl Loads {
    /// Ends the navigation that has started, if it is ours and may have a second try.
    pub fn take_repeatable(&self) -> Option<Url> {
        let State { repeatable, provisional, asked, .. } = &mut *self.state.borrow_mut();
        let url = repeatable.take_if(|url| asked.is_none() && provisional.as_deref() == Some(url.as_str()))?;
        *provisional = None;
        Some(url)
    }

    pub fn has_committed(&self) -> bool {
        self.state.borrow().documents > 0
    }

    /// Whether a navigation of ours waits for WebKit to start it.
    pub fn is_asked(&self) -> bool {
        self.state.borrow().asked.is_some()
    }

    /// Whether a navigation that WebKit asks about is surely the main frame's. It does not say.
    pub fn is_main(&self, url: &str, redirect: bool) -> bool {
        let state = self.state.borrow();
        // Starting a navigation stops the loads of all frames.
        if redirect { state.provisional.is_some() } else { state.asked.as_ref().is_some_and(|asked| asked.url == url) }
    }

    /// Says whether this ends the loading of the document with that number, which is not being left.
    pub fn finish(&self, document: u64) -> bool {
        let mut state = self.state.borrow_mut();
        let leaving = state.asked.is_some() || state.provisional.is_some() || state.documents != document;
        !leaving && std::mem::take(&mut state.unfinished)
    }

    pub fn allowed(&self, url: &str, redirect: bool) {
        let mut state = self.state.borrow_mut();
        if redirect {
            state.provisional = state.provisional.as_ref().map(|_| url.to_owned());
            return;
        }
        url.clone_into(&mut state.last_allowed);
        if let Some(asked) = &mut state.asked {
            asked.decided = true;
        }
    }
}
