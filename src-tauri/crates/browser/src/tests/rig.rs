//! A browser on two fake engines, with its agents and its person.

use std::{path::PathBuf, sync::Arc, time::Duration};

use sb_engine::{
    Capabilities, Cookie, Engine, Page, PageEvent, Unloading,
    fake::{FakeEngine, FakePage},
};
use sb_protocol::{
    Caller, ErrorCode, Reply, SessionId, TabId,
    tools::Tool,
    ui::{SessionView, UiEvent, UiState},
};
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::{
    task::JoinHandle,
    time::{sleep, timeout},
};
use url::Url;

use crate::{Browser, SettingsStore, Setup, Viewer, access::address::origin_of};

pub const OWN_PORT: u16 = 17615;

pub fn url(address: &str) -> Url {
    address.parse().unwrap()
}

/// Time is paused, so this ends once every task has done what it can do sooner.
pub async fn pass(seconds: f64) {
    sleep(Duration::from_secs_f64(seconds)).await;
}

/// A page whose address has "login" in it has a secret field, with the focus.
fn script(page: &FakePage, request: &str) -> String {
    let (request, status): (Value, _) = (serde_json::from_str(request).unwrap(), page.status());
    let (origin, size, zero) =
        (origin_of(&status.url), json!({ "width": 800, "height": 600 }), json!({ "x": 0, "y": 0 }));
    let outcome = |step: &Value| match step["operation"].as_str().unwrap() {
        "info" => {
            json!({ "title": status.title, "parsed": true, "loaded": true, "mediaType": "text/html", "viewport": size,
            "scroll": zero, "extent": size, "layoutWidth": 1280, "overhang": zero, "vertical": false, "pixelRatio": 1 })
        }
        "regionOfInterest" => json!({ "x": 0, "y": 0, "width": 10, "height": 10 }),
        "read" => json!([page.text()]),
        "secrets" => json!({ "values": [], "embeds": 0, "frames": [] }),
        "formatter" => json!({ "source": "", "origin": origin }),
        "exposure" => json!({ "origin": origin, "hasSecretField": status.url.contains("login"), "focusInFrame": false,
            "hasServiceWorker": false }),
        _ => Value::Null,
    };
    let outcomes: Vec<_> =
        request["steps"].as_array().unwrap().iter().map(|step| json!({ "done": outcome(step) })).collect();
    json!({ "doc": page.document(), "url": status.url, "outcomes": outcomes }).to_string()
}

pub struct Rig {
    pub folder: TempDir,
    pub browser: Arc<Browser>,
    pub native: Arc<FakeEngine>,
    pub chromium: Arc<FakeEngine>,
    settings: Vec<String>,
}

impl Rig {
    /// For the rules other than approval, which would hold each script back first.
    pub fn start(settings: &[&str]) -> Self {
        Self::start_asking(&[&["approval=never"], settings].concat())
    }

    /// Each setting is as `--set` takes it.
    pub fn start_asking(settings: &[&str]) -> Self {
        Self::on(TempDir::new().unwrap(), settings.iter().map(ToString::to_string).collect(), true)
    }

    fn on(folder: TempDir, settings: Vec<String>, has_native: bool) -> Self {
        let engine = |unloading| {
            let is_native = unloading == Unloading::ByPage;
            let capabilities = Capabilities {
                draws_in_window: is_native,
                unloading,
                emulates: !is_native,
                holds_requests: true,
                starts_unsandboxed: is_native,
                internal_scheme: "fake",
            };
            FakeEngine::new(capabilities, script)
        };
        let (native, chromium) = (engine(Unloading::ByPage), engine(Unloading::ByProfile));
        let setup = Setup {
            data_dir: folder.path().into(),
            settings: SettingsStore::load(folder.path(), &settings).unwrap(),
            port: OWN_PORT,
            native: has_native.then(|| native.clone() as _),
            chromium: chromium.clone(),
            desktop: None,
        };
        Self { browser: Browser::start(setup).unwrap(), folder, native, chromium, settings }
    }

    pub async fn restart(self, has_native: bool) -> Self {
        self.browser.shutdown().await;
        Self::on(self.folder, self.settings, has_native)
    }

    /// Nothing is saved that was not saved already.
    pub fn restart_after_kill(self) -> Self {
        self.browser.0.quitting.cancel();
        Self::on(self.folder, self.settings, true)
    }

    pub fn agent(&self, session: &str) -> Agent {
        let caller = Caller { session: SessionId(session.into()), shows_requests: true, ..Caller::default() };
        Agent { browser: self.browser.clone(), engines: [self.native.clone(), self.chromium.clone()], caller }
    }

    pub fn person(&self) -> Person {
        Person { viewer: self.browser.attach_viewer(true, None), state: None, events: Vec::new() }
    }
}

#[derive(Clone)]
pub struct Agent {
    browser: Arc<Browser>,
    engines: [Arc<FakeEngine>; 2],
    pub caller: Caller,
}

impl Agent {
    pub fn on_profile(mut self, profile: &str) -> Self {
        self.caller.profile = Some(profile.into());
        self
    }

    pub fn in_workspace(mut self, folder: &str) -> Self {
        self.caller.workspace = Some(PathBuf::from(folder));
        self
    }

    pub fn id(&self) -> &SessionId {
        &self.caller.session
    }

    pub async fn call(&self, tool: &str, arguments: Value) -> Reply {
        self.browser.call(self.caller.clone(), tool.parse::<Tool>().unwrap().parse(arguments).unwrap()).await
    }

    pub async fn browser(&self, arguments: Value) -> Reply {
        self.call("sidebar_browser", arguments).await
    }

    pub async fn page(&self, arguments: Value) -> Reply {
        self.call("sidebar_page", arguments).await
    }

    pub async fn read(&self) -> Reply {
        self.page(json!({ "action": "read" })).await
    }

    pub async fn eval(&self) -> Reply {
        self.page(json!({ "action": "eval", "code": "1" })).await
    }

    pub async fn navigate(&self, address: &str) -> Reply {
        self.browser(json!({ "action": "navigate", "url": address })).await
    }

    /// The call runs while the test goes on.
    pub async fn begin(&self, tool: &'static str, arguments: Value) -> JoinHandle<Reply> {
        let agent = self.clone();
        let call = tokio::spawn(async move { agent.call(tool, arguments).await });
        pass(0.01).await;
        call
    }

    pub async fn open(&self, address: &str) -> (TabId, Arc<FakePage>) {
        self.open_on("native", address).await
    }

    pub async fn open_on(&self, engine: &str, address: &str) -> (TabId, Arc<FakePage>) {
        let reply = self.browser(json!({ "action": "open", "url": address, "engine": engine })).await.expect_ok();
        let page = self.engines[usize::from(engine != "native")].pages().pop().unwrap();
        (TabId(reply.value.unwrap()["tabId"].as_str().unwrap().into()), page)
    }

    pub fn tabs(&self) -> Vec<String> {
        self.browser.status(self.id()).views.into_iter().map(|view| view.view_id.0).collect()
    }

    pub async fn end(&self) {
        self.browser.end_session(self.id()).await;
    }
}

pub trait Expect: Sized {
    fn expect_ok(self) -> Self;
    fn expect_error(self, code: ErrorCode) -> Self;
    fn expect_text(self, part: &str) -> Self;
}

impl Expect for Reply {
    #[track_caller]
    fn expect_ok(self) -> Self {
        assert!(self.ok, "{}", self.text);
        self
    }

    #[track_caller]
    fn expect_error(self, code: ErrorCode) -> Self {
        assert_eq!(self.error.as_ref().map(|error| error.code), Some(code), "{}", self.text);
        self
    }

    #[track_caller]
    fn expect_text(self, part: &str) -> Self {
        assert!(self.text.contains(part), "{part:?} is not in: {}", self.text);
        self
    }
}

pub struct Person {
    viewer: Viewer,
    state: Option<UiState>,
    pub events: Vec<UiEvent>,
}

impl Person {
    pub async fn send(&mut self, command: Value) {
        self.viewer.send(serde_json::from_value(command).unwrap());
        pass(0.01).await;
    }

    pub async fn take(&mut self, agent: &Agent) {
        self.send(json!({ "type": "takeControl", "session": agent.id() })).await;
    }

    pub async fn hand_back(&mut self, agent: &Agent) {
        self.send(json!({ "type": "handBack", "session": agent.id() })).await;
    }

    /// What the UI shows a moment from now.
    pub async fn sees(&mut self) -> &UiState {
        while let Ok(event) = timeout(Duration::from_millis(200), self.viewer.next()).await {
            match event {
                UiEvent::State { state } => self.state = Some(*state),
                other => self.events.push(other),
            }
        }
        self.state.as_ref().unwrap()
    }

    pub async fn sees_session(&mut self, agent: &Agent) -> SessionView {
        self.sees().await.sessions.iter().find(|session| session.id == *agent.id()).unwrap().clone()
    }
}

/// The person clicks into a field of a page in the window.
pub fn click_field(page: &FakePage, kind: &str) {
    page.emit(PageEvent::PersonInput);
    page.emit(PageEvent::Keyboard { on: true });
    page.post(json!({ "kind": "fieldPressed", "secret": kind == "secret" }).to_string());
    page.post(json!({ "kind": "fieldFocused", "doc": page.document(), "field": kind }).to_string());
}

/// The person's keys have put a secret into a field, and the page shows it.
pub fn enter_secret(page: &FakePage, value: &str) {
    page.post(
        json!({ "kind": "secret", "doc": page.document(), "field": 1, "value": value, "charsets": "" }).to_string(),
    );
    page.set_text(format!("You typed {value}"));
}

/// A page sets a cookie, or with an empty value deletes it.
pub async fn set_cookie(engine: &FakeEngine, page: &Arc<FakePage>, name: &str, value: &str) {
    let (name, expires) = (name.into(), value.is_empty().then_some(1));
    let (value, domain, path) = (value.into(), "in.test".into(), "/".into());
    let cookie = Cookie { name, value, domain, path, expires, secure: false, http_only: false, same_site: None };
    engine.set_cookies(&engine.profile_of(page).unwrap(), vec![cookie]).await.unwrap();
    page.emit(PageEvent::CookiesChanged);
    pass(0.5).await;
}

/// What the page would send.
pub async fn cookies(engine: &FakeEngine, page: &Arc<FakePage>) -> String {
    let jar = engine.cookies(&engine.profile_of(page).unwrap()).await.unwrap();
    let mut pairs: Vec<_> = jar.cookies.iter().map(|cookie| format!("{}={}", cookie.name, cookie.value)).collect();
    pairs.sort();
    pairs.join("; ")
}
