//! The person brings logins from another browser, or takes a tab's login to the other engine.

use std::{sync::Arc, time::Duration};

use sb_engine::Navigation;
use sb_logins::Logins;
use sb_protocol::{
    ErrorCode, Result, TabId,
    settings::EngineKind,
    tools::{LoadArgs, LoadState},
    ui::{LoginImport, LoginSource, LoginsRefusal, UiEvent},
};
use tokio::{task::spawn_blocking, time::timeout};

use super::Viewer;
use crate::{Browser, policy::Actor};

/// A page that hangs is reopened without its storage.
const PATIENCE: Duration = Duration::from_secs(2);

impl Viewer {
    fn report_import<F: Future<Output = Result<LoginImport>> + Send + 'static>(
        &self,
        work: impl FnOnce(Arc<Browser>) -> F,
    ) {
        let (outbox, work) = (self.outbox.clone(), work(self.browser.clone()));
        self.behind(async move |_| work.await.map(|progress| outbox.post(UiEvent::LoginImport { progress })));
    }

    pub(super) fn find_browsers(&self) {
        self.report_import(async |_| {
            Ok(LoginImport::Browsers { profiles: spawn_blocking(sb_logins::profiles).await.unwrap_or_default() })
        });
    }

    pub(super) fn read_logins(&self, source: LoginSource) {
        let offered = self.offered_logins.clone();
        self.report_import(async move |_| {
            // Held throughout, so that a slow source cannot overtake a later one.
            let mut offered = offered.lock().await;
            *offered = None;
            let read = spawn_blocking(move || Logins::read(&source)).await;
            Ok(match read.unwrap_or_else(|why| Err(LoginsRefusal::Unreadable { cause: why.to_string() })) {
                Ok(logins) => {
                    let logins = offered.insert(logins);
                    LoginImport::Read { sites: logins.sites(), unreadable: logins.unreadable }
                }
                Err(refusal) => LoginImport::Refused { refusal },
            })
        });
    }

    pub(super) fn import_logins(&self, sites: Vec<String>, profile: String) {
        let offered = self.offered_logins.clone();
        self.report_import(async move |browser| {
            let mut offered = offered.lock().await;
            let logins = offered.as_ref().ok_or_else(|| ErrorCode::BadArgs.because("choose where to import from"))?;
            let chosen = logins.of_sites(&sites);
            let total = chosen.len() as u32;
            let valid = chosen.into_iter().filter(sb_logins::is_valid).collect();
            let cookies = browser.import_cookies(&profile, valid).await? as u32;
            *offered = None;
            Ok(LoginImport::Done { cookies, refused: total - cookies })
        });
    }
}

impl Browser {
    /// Cookies follow by themselves. Many apps keep their login in the page's storage, so that is carried over too.
    pub(super) async fn reopen(self: Arc<Self>, id: TabId, engine: EngineKind) -> Result<()> {
        self.engine(engine)?;
        let old = self.state().tab(&id)?.live().cloned();
        let storage = match &old {
            Some(old) => timeout(PATIENCE, old.driver.web_storage()).await.ok().and_then(Result::ok),
            None => None,
        };
        let url = {
            let mut state = self.edit();
            let old = state.take_page(&id, &format!("the person reopened it on {engine}"));
            let tab = state.tab_mut(&id)?;
            (tab.engine, tab.absent_engine, tab.lacks) = (engine, None, None);
            tab.acted_on_by(Actor::Person);
            let (url, profile, session) = (tab.deferred().cloned(), tab.profile.clone(), tab.session.clone());
            state.session_mut(&session)?.notify(format!("The person reopened tab {id} on {engine}; take a snapshot."));
            self.close_page(&mut state, old, profile);
            url
        };
        let Some((url, storage)) = url.zip(storage.filter(|storage| !storage.is_empty())) else { return Ok(()) };
        let wait = &LoadArgs { wait_until: Some(LoadState::Load), ..LoadArgs::default() };
        let load = || {
            let to = Navigation::To(url.clone());
            self.navigate_with(&id, to, |live, to| async move { live.driver.navigate(to, wait, None).await })
        };
        load().await?;
        self.page_of(&id).await?.driver.fill_web_storage(storage).await?;
        load().await.map(drop)
    }
}
