//! Fails each engine call of each action in turn, on a real Chromium. It is in this crate, which has the page script.

mod faulty;

use std::{
    fs,
    sync::{Arc, atomic::Ordering},
    time::Duration,
};

use faulty::{Faulty, Plan};
use sb_browser::{Browser, SettingsStore, Setup};
use sb_chromium::ChromiumEngine;
use sb_engine::{Bundles, Engine, EngineError};
use sb_protocol::{Caller, Reply, tools::Tool};
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::time::timeout;

const BUNDLES: Bundles = Bundles {
    native: "",
    chromium: include_str!(concat!(env!("OUT_DIR"), "/chromium.js")),
    main_world: include_str!(concat!(env!("OUT_DIR"), "/main-world.js")),
    shared_worker: include_str!(concat!(env!("OUT_DIR"), "/shared-worker.js")),
};
/// Only so that a call that hangs fails the test.
const DEADLINE: Duration = Duration::from_secs(60);

const FORM: &str = r#"<button id=go onclick="clicks++">Go</button> <input id=text> <input id=box type=checkbox>
    <select id=list><option>a<option>b</select> <input id=file type=file>
    <iframe srcdoc="<button id=inner onclick='parent.clicks++'>Inner</button>"></iframe>
    <p id=from>From</p> <p id=to onmouseup="clicks++">To</p> <div style="height: 3000px"></div>"#;

struct Scene {
    browser: Arc<Browser>,
    plan: Arc<Plan>,
    caller: Caller,
    _folders: [TempDir; 2],
}

impl Scene {
    fn start() -> anyhow::Result<Self> {
        let [data, work] = [TempDir::new()?, TempDir::new()?];
        fs::write(work.path().join("a.txt"), "tea")?;
        let overrides = [
            format!("downloadDir={}", json!(work.path())),
            "chromiumArgs=['--host-resolver-rules=MAP * ~NOTFOUND']".into(),
        ];
        let settings = SettingsStore::load(data.path(), &overrides)?;
        let (real, plan): (Arc<dyn Engine>, Arc<Plan>) =
            (ChromiumEngine::new(settings.subscribe(), BUNDLES, data.path()), Arc::default());
        let chromium = Arc::new(Faulty { real, plan: plan.clone() });
        let setup = Setup { data_dir: data.path().into(), settings, port: 0, native: None, chromium, desktop: None };
        let caller = Caller { workspace: Some(work.path().into()), ..Caller::default() };
        Ok(Self { browser: Browser::start(setup)?, plan, caller, _folders: [data, work] })
    }

    async fn call(&self, tool: Tool, args: &Value) -> Reply {
        let call = self.browser.call(self.caller.clone(), tool.parse(args.clone()).expect("the arguments are right"));
        timeout(DEADLINE, call).await.unwrap_or_else(|_| panic!("{args} hung"))
    }

    async fn ok(&self, tool: Tool, args: Value) -> Value {
        let reply = self.call(tool, &args).await;
        reply.value.unwrap_or_else(|| panic!("{args}: {}", reply.text))
    }

    async fn eval(&self, code: &str) -> Value {
        self.ok(Tool::SidebarPage, json!({"action": "eval", "code": code})).await["result"].take()
    }

    async fn lay_form(&self) {
        let loaded = "new Promise((done) => document.querySelector('iframe').onload = done)";
        self.eval(&format!("window.clicks = 0; scrollTo(0, 0); document.body.innerHTML = {}; {loaded}", json!(FORM)))
            .await;
    }

    /// Makes the call with its first engine call failing, then its second, and so on until none is left to fail.
    async fn each_fault(&self, tool: Tool, args: &Value, check: impl AsyncFn(&Reply, &str)) {
        for error in [EngineError::Crashed, EngineError::FrameGone] {
            for passing in 0.. {
                self.lay_form().await;
                self.plan.fail_after(passing, error.clone());
                let reply = self.call(tool, args).await;
                let failed = self.plan.disarm();
                let case = format!("{args} with {error:?} after {passing} calls: {}", reply.text);
                check(&reply, &case).await;
                if !failed {
                    assert!(reply.ok && passing > 0, "{case}");
                    break;
                }
            }
        }
    }
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "slow: scripts/test --slow runs it"]
async fn a_failed_engine_call_gives_no_false_success_and_leaves_the_tab_usable() -> anyhow::Result<()> {
    let scene = Scene::start()?;
    let open = json!({"action": "open", "url": "about:blank"});
    scene.ok(Tool::SidebarBrowser, open.clone()).await;

    let steps = json!([{"action": "type", "selector": "#text", "text": "x"}, {"action": "click", "selector": "#go"}]);
    for (args, effect) in [
        (json!({"action": "click", "selector": "#go"}), "clicks === 1"),
        (json!({"action": "click", "selector": "#inner"}), "clicks === 1"),
        (json!({"action": "type", "selector": "#text", "text": "tea"}), "text.value === 'tea'"),
        (json!({"action": "press", "selector": "#text", "key": "Shift+A"}), "text.value === 'A'"),
        (json!({"action": "check", "selector": "#box"}), "box.checked"),
        (json!({"action": "selectOption", "selector": "#list", "label": "b"}), "list.value === 'b'"),
        (json!({"action": "drag", "selector": "#from", "toSelector": "#to", "dragSteps": 2}), "clicks === 1"),
        (json!({"action": "scroll", "dy": 100}), "scrollY === 100"),
        (json!({"action": "upload", "selector": "#file", "paths": ["a.txt"]}), "file.files.length === 1"),
        (json!({"action": "eval", "code": "++clicks"}), "clicks === 1"),
        (json!({"action": "batch", "batch": steps}), "text.value === 'x' && clicks === 1"),
    ] {
        let check = async |reply: &Reply, case: &str| {
            if reply.value.as_ref().is_some_and(|value| value["allOk"] != false) {
                assert_eq!(scene.eval(effect).await, "true", "{case}");
            }
        };
        scene.each_fault(Tool::SidebarPage, &args, check).await;
    }

    let shows_page = async |reply: &Reply, case: &str| assert!(!reply.ok || reply.text.contains("\"Go\""), "{case}");
    scene.each_fault(Tool::SidebarPage, &json!({"action": "snapshot"}), shows_page).await;
    let has_image = async |reply: &Reply, case: &str| assert_eq!(reply.images.len(), usize::from(reply.ok), "{case}");
    scene.each_fault(Tool::SidebarPage, &json!({"action": "screenshot"}), has_image).await;

    let leaves_no_page = async |reply: &Reply, case: &str| {
        if reply.ok {
            scene.ok(Tool::SidebarBrowser, json!({"action": "close"})).await;
        }
        let list = scene.ok(Tool::SidebarBrowser, json!({"action": "list"})).await;
        assert_eq!(list["tabs"].as_array().map(Vec::len), Some(1), "{case}");
    };
    scene.each_fault(Tool::SidebarBrowser, &open, leaves_no_page).await;
    scene.browser.end_session(&scene.caller.session).await;
    assert_eq!(scene.plan.open_pages.load(Ordering::Relaxed), 0);
    scene.browser.shutdown().await;
    Ok(())
}
