//! The navigations that we begin, and seeing each one through: WebKit has no signal for some of their ends.

use std::{rc::Rc, time::Duration};

use gtk::glib;
use sb_engine::{Load, Navigation, Result};
use sb_protocol::ErrorCode;
use url::Url;
use webkit2gtk::{BackForwardListExt, BackForwardListItemExt, WebViewExt};

use super::{state::loads::Ending, tab::Tab, timeout::within};

/// A page that has not listened for this long loses its process when it is navigated or closed.
const HUNG: Duration = Duration::from_secs(3);
/// Longer than [`Tab::settle`] takes on a page that answers.
const PATIENCE: Duration = Duration::from_millis(500);
const RECHECK: Duration = Duration::from_millis(10);

impl Tab {
    pub fn is_hung(&self) -> bool {
        self.channel.silence() >= HUNG && self.questions.calm_for(HUNG)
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
            Navigation::Reload => self.url(),
            Navigation::Stop => {
                self.view.stop_loading();
                if self.loads.is_asked() {
                    self.end_unstarted(Load::Abandoned);
                }
                return Ok(());
            }
        };
        self.questions.withdraw();
        self.channel.revive();
        self.start(url, to, false);
        Ok(())
    }

    /// libsoup now and then cancels a load whose connection was opened ahead of it and failed, which hides the cause.
    pub fn try_again(self: &Rc<Self>, url: Url) {
        let (tab, turn) = (self.clone(), self.turn());
        // WebKit has yet to finish with the load that failed.
        glib::spawn_future_local(async move {
            if tab.turn() == turn {
                tab.start(url.to_string(), Navigation::To(url), true);
            }
        });
    }

    fn start(self: &Rc<Self>, url: String, to: Navigation, is_second_try: bool) {
        let repeatable = if let (Navigation::To(url), false) = (&to, is_second_try) { Some(url.clone()) } else { None };
        self.asked(url, repeatable);
        self.begin(&to);
        glib::spawn_future_local(self.clone().see_through(to));
    }

    fn begin(&self, to: &Navigation) {
        match to {
            Navigation::To(url) => self.view.load_uri(url.as_str()),
            Navigation::Back => self.view.go_back(),
            Navigation::Forward => self.view.go_forward(),
            Navigation::Reload if self.loads.has_committed() => self.view.reload(),
            Navigation::Reload | Navigation::Stop => self.view.load_uri("about:blank"),
        }
    }

    /// Follows a navigation of ours until WebKit starts it, and ends it if WebKit never will.
    async fn see_through(self: Rc<Self>, to: Navigation) {
        let turn = self.turn();
        let waiting = || self.turn() == turn && self.loads.is_asked();
        while waiting() && matches!(self.channel.main(), Ok(Some(_))) {
            let answered = within(PATIENCE, self.settle()).await.is_some();
            if !waiting() {
                return;
            }
            if answered && !self.view.is_loading() {
                return self.end_unstarted(Load::SameDocument { url: self.url() });
            }
            if !answered && self.is_hung() {
                self.end_process(Ending::Quietly);
                return self.begin(&to);
            }
            glib::timeout_future(RECHECK).await;
        }
    }
}
