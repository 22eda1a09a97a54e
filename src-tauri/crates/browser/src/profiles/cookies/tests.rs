//! The record against jars that round cookies as the engines do, and that start again with what they last wrote.

use std::{collections::BTreeMap, fs, path::PathBuf, sync::Arc};

use EngineKind::{Chromium, Native};
use async_trait::async_trait;
use parking_lot::Mutex;
use proptest::prelude::*;
use sb_engine::{Cookie, EngineError, Jar, SameSite};
use sb_protocol::settings::EngineKind;
use serde_json::json;
use tempfile::TempDir;

use super::{ProfileCookies, profile::CookieStore};

const FAR: i64 = 4_102_444_800;

fn cookie(name: &str, value: &str) -> Cookie {
    let (name, value, domain, path) = (name.into(), value.into(), "tea.test".into(), "/".into());
    Cookie { name, value, domain, path, expires: Some(FAR), secure: true, http_only: false, same_site: None }
}

#[derive(Default)]
struct FakeJar {
    serial: u64,
    is_running: bool,
    is_attached: bool,
    /// As libsoup before 3.3.
    hides_none: bool,
    memory: BTreeMap<String, Cookie>,
    disk: BTreeMap<String, Cookie>,
    writes: usize,
}

impl FakeJar {
    fn put(&mut self, mut cookie: Cookie) {
        cookie.same_site.take_if(|it| self.hides_none && *it == SameSite::None);
        self.memory.insert(cookie.name.clone(), cookie);
        self.memory.retain(|name, cookie| cookie.is_live() && name != "refused");
    }

    fn start(&mut self) {
        (self.serial, self.is_running, self.memory) = (self.serial + 1, true, self.disk.clone());
    }

    fn flush(&mut self) {
        self.disk = self.memory.clone();
        self.disk.retain(|_, cookie| cookie.expires.is_some());
    }
}

#[async_trait]
impl CookieStore for Mutex<FakeJar> {
    async fn read(&self) -> sb_engine::Result<Jar> {
        let jar = self.lock();
        let cookies = jar.memory.values().cloned().collect();
        jar.is_running
            .then_some(Jar { serial: jar.serial, is_attached: jar.is_attached, cookies })
            .ok_or(EngineError::Closed)
    }

    async fn write(&self, cookies: Vec<Cookie>) -> sb_engine::Result<()> {
        let mut jar = self.lock();
        jar.writes += cookies.len();
        cookies.into_iter().for_each(|cookie| jar.put(cookie));
        Ok(())
    }
}

struct App {
    folder: TempDir,
    cookies: ProfileCookies,
    jars: [Arc<Mutex<FakeJar>>; 2],
}

impl App {
    fn new() -> Self {
        let jars = [true, false].map(|hides_none| Arc::new(Mutex::new(FakeJar { hides_none, ..FakeJar::default() })));
        Self { folder: TempDir::new().unwrap(), cookies: ProfileCookies::default(), jars }
    }

    fn jar(&self, engine: EngineKind) -> &Arc<Mutex<FakeJar>> {
        &self.jars[engine as usize]
    }

    fn folder(&self) -> Option<PathBuf> {
        Some(self.folder.path().into())
    }

    /// Gives the engine a store that is older than the record.
    fn store_earlier(&self, engine: EngineKind, cookies: &[Cookie]) {
        fs::create_dir(self.folder.path().join(engine.to_string())).unwrap();
        self.jar(engine).lock().disk = cookies.iter().map(|it| (it.name.clone(), it.clone())).collect();
    }

    /// Gives what the new tab would send.
    async fn open_tab(&self, engine: EngineKind) -> String {
        if !self.jar(engine).lock().is_running {
            self.jar(engine).lock().start();
        }
        fs::create_dir_all(self.folder.path().join(engine.to_string())).unwrap();
        self.cookies.fill(self.folder(), engine, self.jar(engine).clone()).await.unwrap();
        header(&self.jar(engine).lock().memory)
    }

    async fn page_sets(&self, engine: EngineKind, cookie: Cookie) {
        self.open_tab(engine).await;
        self.jar(engine).lock().put(cookie);
        self.cookies.sync().await.unwrap();
    }

    fn kill(&mut self) {
        self.cookies = ProfileCookies::default();
        self.jars.iter().for_each(|jar| jar.lock().is_running = false);
    }
}

fn header(cookies: &BTreeMap<String, Cookie>) -> String {
    cookies.values().map(|it| format!("{}={}", it.name, it.value)).collect::<Vec<_>>().join(" ")
}

#[derive(Clone, Debug)]
enum Step {
    Set {
        engine: EngineKind,
        name: char,
        value: u8,
        lasts: bool,
    },
    Delete(EngineKind, char),
    Import(char, u8),
    Open(EngineKind),
    Flush(EngineKind),
    Release(EngineKind),
    Kill(EngineKind),
    /// As WebKit's network process, which another replaces unasked.
    Restart(EngineKind),
    KillApp,
}

fn step() -> impl Strategy<Value = Step> {
    let (engine, name) = (|| prop::sample::select(&EngineKind::ALL[..]), || prop::char::range('a', 'c'));
    prop_oneof![
        4 => (engine(), name(), 0..3_u8, any::<bool>())
            .prop_map(|(engine, name, value, lasts)| Step::Set { engine, name, value, lasts }),
        3 => (engine(), name()).prop_map(|(engine, name)| Step::Delete(engine, name)),
        1 => (name(), 0..3_u8).prop_map(|(name, value)| Step::Import(name, value)),
        2 => engine().prop_map(Step::Open),
        2 => engine().prop_map(Step::Flush),
        1 => engine().prop_map(Step::Release),
        2 => engine().prop_map(Step::Kill),
        1 => engine().prop_map(Step::Restart),
        1 => Just(Step::KillApp),
    ]
}

async fn follows(steps: Vec<Step>) {
    let (mut app, mut truth) = (App::new(), BTreeMap::new());
    for step in steps.into_iter().chain(EngineKind::ALL.map(Step::Open)) {
        match step {
            Step::Set { engine, name, value, lasts } => {
                let set = Cookie { expires: lasts.then_some(FAR), ..cookie(&name.to_string(), &value.to_string()) };
                truth.insert(set.name.clone(), set.clone());
                app.page_sets(engine, set).await;
            }
            Step::Delete(engine, name) => {
                truth.remove(&name.to_string());
                app.page_sets(engine, cookie(&name.to_string(), "").expired()).await;
            }
            Step::Import(name, value) => {
                let imported = cookie(&name.to_string(), &value.to_string());
                truth.insert(imported.name.clone(), imported.clone());
                assert_eq!(app.cookies.import(app.folder(), &[imported]).await.unwrap(), 1);
            }
            Step::Open(engine) => assert_eq!(app.open_tab(engine).await, header(&truth)),
            Step::Flush(engine) => app.jar(engine).lock().flush(),
            Step::Release(engine) => {
                app.cookies.close(engine).await.unwrap();
                app.jar(engine).lock().is_running = false;
            }
            Step::Kill(engine) => app.jar(engine).lock().is_running = false,
            Step::Restart(engine) if app.jar(engine).lock().is_running => app.jar(engine).lock().start(),
            Step::Restart(_) => {}
            Step::KillApp => app.kill(),
        }
        // A tab that was open all along must agree too.
        app.cookies.sync().await.unwrap();
        for jar in app.jars.iter().map(|jar| jar.lock()).filter(|jar| jar.is_running) {
            assert!(jar.memory == truth, "{} is not {}", header(&jar.memory), header(&truth));
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, ..crate::seeded() })]

    #[test]
    fn no_kill_loses_a_change_or_undoes_one(steps in prop::collection::vec(step(), 1..24)) {
        tokio::runtime::Builder::new_current_thread().enable_time().build().unwrap().block_on(follows(steps));
    }
}

#[tokio::test]
async fn an_engine_that_cannot_express_same_site_neither_changes_it_nor_is_given_it_again() {
    let mut app = App::new();
    let embedded = |value| Cookie { same_site: Some(SameSite::None), ..cookie("id", value) };
    app.page_sets(Chromium, embedded("1")).await;
    app.page_sets(Native, embedded("2")).await;
    assert!(app.jar(Chromium).lock().memory["id"] == embedded("2"));

    app.jar(Native).lock().flush();
    app.kill();
    let before = app.jar(Native).lock().writes;
    assert_eq!(app.open_tab(Native).await, "id=2");
    assert_eq!(app.jar(Native).lock().writes, before);

    let strict = Cookie { same_site: Some(SameSite::Strict), ..cookie("id", "2") };
    app.page_sets(Native, strict.clone()).await;
    app.open_tab(Chromium).await;
    assert!(app.jar(Chromium).lock().memory["id"] == strict);
}

#[tokio::test]
async fn a_cookie_that_a_jar_refuses_is_neither_counted_nor_taken_for_deleted() {
    let app = App::new();
    app.open_tab(Native).await;
    assert_eq!(app.cookies.import(app.folder(), &[cookie("id", "1"), cookie("refused", "1")]).await.unwrap(), 1);
    app.page_sets(Native, cookie("id", "").expired()).await;
    assert!(!app.cookies.is_empty(app.folder.path().into()).await);
}

#[tokio::test]
async fn an_import_that_cannot_be_saved_changes_nothing() {
    let app = App::new();
    app.open_tab(Native).await;
    fs::create_dir(app.folder.path().join("cookies.json")).unwrap();
    assert!(app.cookies.import(app.folder(), &[cookie("id", "1")]).await.is_err());
    assert_eq!(app.open_tab(Native).await, "");
}

#[tokio::test]
async fn a_browser_that_is_not_ours_gets_no_cookie_and_gives_none() {
    let app = App::new();
    app.jar(Chromium).lock().is_attached = true;
    app.page_sets(Native, cookie("ours", "1")).await;
    app.page_sets(Chromium, cookie("theirs", "1")).await;
    assert_eq!([app.open_tab(Native).await, app.open_tab(Chromium).await], ["ours=1", "theirs=1"]);
}

#[tokio::test]
async fn stores_from_before_the_record_are_read_once_and_undo_no_later_sign_out() {
    let mut app = App::new();
    app.store_earlier(Native, &[cookie("a", "1"), cookie("id", "mei"), cookie("out", "in")]);
    app.store_earlier(Chromium, &[cookie("b", "2"), cookie("id", "lin"), cookie("out", "in")]);
    app.page_sets(Native, cookie("out", "").expired()).await;
    for _ in 0..2 {
        app.kill();
        assert_eq!(app.open_tab(Chromium).await, "a=1 b=2 id=lin");
        assert_eq!(app.open_tab(Native).await, "a=1 b=2 id=mei");
    }
    app.page_sets(Native, cookie("id", "").expired()).await;
    app.kill();
    assert_eq!(app.open_tab(Chromium).await, "a=1 b=2");
}

#[tokio::test]
async fn a_file_of_version_1_gives_each_engine_what_it_was_still_due() {
    let app = App::new();
    let stale = [cookie("sid", "old"), cookie("out", "in")];
    app.store_earlier(Chromium, &stale);
    let native = json!({ "known": [cookie("sid", "new")], "due": [cookie("imported", "1")] });
    let due = [cookie("sid", "new"), cookie("out", "").expired(), cookie("imported", "1")];
    let file = json!({ "version": 1, "native": native, "chromium": { "known": stale, "due": due } });
    fs::write(app.folder.path().join("cookies.json"), file.to_string()).unwrap();
    for engine in [Chromium, Native] {
        assert_eq!(app.open_tab(engine).await, "imported=1 sid=new");
    }
}

#[tokio::test]
async fn a_damaged_file_is_set_aside_and_the_engines_own_cookies_stay() {
    let app = App::new();
    app.store_earlier(Chromium, &[cookie("id", "mei")]);
    fs::write(app.folder.path().join("cookies.json"), "{\"version\": 2, \"cook").unwrap();
    assert_eq!([app.open_tab(Chromium).await, app.open_tab(Native).await], ["id=mei", "id=mei"]);
    let names = fs::read_dir(app.folder.path()).unwrap().map(|entry| entry.unwrap().file_name());
    assert_eq!(names.filter(|name| name.to_string_lossy().contains("damaged")).count(), 1);
}
