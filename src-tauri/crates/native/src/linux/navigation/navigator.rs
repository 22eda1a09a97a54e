//! The navigations that we begin, each followed to its end: WebKit has no signal for some of their ends.

use std::{rc::Rc, time::Duration};

use gtk::{gio::IOErrorEnum, glib};
use sb_engine::{Load, Navigation, PageEvent, Result};
use sb_protocol::{ErrorCode, ui::ProblemKind};
use url::Url;
use webkit2gtk::{BackForwardListExt, BackForwardListItemExt, WebView, WebViewExt};

use crate::linux::{
    frames::Frames,
    host_link::HostLink,
    loads::{Certificates, Ending, ExpectedLoads, Loads, is_given_up},
    questions::{Dialogs, Questions},
    toolkit::within,
};

/// A page that has not listened for this long loses its process when it is navigated or closed.
const HUNG: Duration = Duration::from_secs(3);

/// Longer than [`ExpectedLoads::settle`] takes on a page that answers.
const PATIENCE: Duration = Duration::from_millis(500);

const RECHECK: Duration = Duration::from_millis(10);

pub struct Navigator {
    view: WebView,
    host: Rc<HostLink>,
    frames: Rc<Frames>,
    loads: Rc<Loads>,
    expected: Rc<ExpectedLoads>,
    questions: Rc<Questions>,
    dialogs: Rc<Dialogs>,
}

impl Navigator {
    pub fn new(
        view: &WebView,
        host: &Rc<HostLink>,
        frames: &Rc<Frames>,
        loads: &Rc<Loads>,
        expected: &Rc<ExpectedLoads>,
        questions: &Rc<Questions>,
        dialogs: &Rc<Dialogs>,
    ) -> Rc<Self> {
        Rc::new(Self {
            view: view.clone(),
            host: host.clone(),
            frames: frames.clone(),
            loads: loads.clone(),
            expected: expected.clone(),
            questions: questions.clone(),
            dialogs: dialogs.clone(),
        })
    }

    /// A load that fails is tried again, or reported. Answering true keeps WebKit's error page away.
    pub fn handle_failures(self: &Rc<Self>, certificates: &Rc<Certificates>) {
        let navigator = self.clone();
        self.view.connect_load_failed(move |_, _, _, why| {
            let problem = (!is_given_up(why)).then(|| (ProblemKind::Unreachable, why.message().to_owned()));
            match why.matches(IOErrorEnum::Cancelled).then(|| navigator.loads.take_repeatable()).flatten() {
                Some(url) => navigator.try_again(url),
                None => navigator.loads.failed(problem),
            }
            true
        });
        let (navigator, certificates) = (self.clone(), certificates.clone());
        self.view.connect_load_failed_with_tls_errors(move |_, url, certificate, faults| {
            match certificates.document_failed(url, certificate, faults) {
                Ok(url) => {
                    navigator.loads.drop_provisional();
                    navigator.try_again(url);
                }
                Err(fault) => navigator.loads.failed(Some((ProblemKind::Certificate, fault.to_owned()))),
            }
            true
        });
    }

    pub fn is_hung(&self) -> bool {
        self.frames.channel().silence() >= HUNG && self.dialogs.none_within(HUNG)
    }

    pub fn navigate(self: &Rc<Self>, to: Navigation) -> Result<()> {
        let history = self.view.back_forward_list();
        let entry = |offset| {
            let url = history.as_ref().and_then(|history| history.nth_item(offset)?.uri());
            url.map(String::from).ok_or_else(|| ErrorCode::NoHistory.because("the tab's history ends here"))
        };
        let url = match &to {
            Navigation::To(url) => url.to_string(),
            Navigation::Back => entry(-1)?,
            Navigation::Forward => entry(1)?,
            Navigation::Reload => self.host.url(),
            Navigation::Stop => {
                self.view.stop_loading();
                if self.loads.is_asked() {
                    self.loads.end_unstarted(Load::Abandoned);
                }
                return Ok(());
            }
        };
        // The policy must refuse a navigation that is overtaken, and could not tell two to one address apart.
        if !self.frames.has_committed() && self.loads.is_asked_for(&url) {
            self.host.emit(PageEvent::Load(Load::Started { url }));
            return Ok(());
        }
        self.questions.withdraw();
        self.frames.channel().revive();
        self.start(url, to, false);
        Ok(())
    }

    /// libsoup now and then cancels a load whose connection was opened ahead of it and failed, which hides the cause.
    fn try_again(self: &Rc<Self>, url: Url) {
        let (navigator, serial) = (self.clone(), self.loads.serial());
        // WebKit has yet to finish with the load that failed.
        glib::spawn_future_local(async move {
            if navigator.loads.serial() == serial {
                navigator.start(url.to_string(), Navigation::To(url), true);
            }
        });
    }

    fn start(self: &Rc<Self>, url: String, to: Navigation, is_second_try: bool) {
        let repeatable = if let (Navigation::To(url), false) = (&to, is_second_try) { Some(url.clone()) } else { None };
        self.loads.asked(url, repeatable);
        self.begin(&to);
        glib::spawn_future_local(self.clone().follow_until_started(to));
    }

    fn begin(&self, to: &Navigation) {
        match to {
            Navigation::To(url) => self.view.load_uri(url.as_str()),
            Navigation::Back => self.view.go_back(),
            Navigation::Forward => self.view.go_forward(),
            Navigation::Reload if self.frames.has_committed() => self.view.reload(),
            Navigation::Reload | Navigation::Stop => self.view.load_uri("about:blank"),
        }
    }

    /// Follows a navigation of ours until WebKit starts it, and ends it if WebKit never will.
    async fn follow_until_started(self: Rc<Self>, to: Navigation) {
        let serial = self.loads.serial();
        let waiting = || self.loads.serial() == serial && self.loads.is_asked();
        while waiting() && self.frames.channel().has_main() {
            let answered = within(PATIENCE, self.expected.settle()).await.is_some();
            if !waiting() {
                return;
            }
            if answered && !self.view.is_loading() {
                return self.loads.end_unstarted(Load::SameDocument { url: self.host.url() });
            }
            if !answered && self.is_hung() {
                self.loads.end_process(Ending::Quietly);
                return self.begin(&to);
            }
            glib::timeout_future(RECHECK).await;
        }
    }
}
