//! `sidebar_browser`: tabs and the window.

use std::time::Duration;

use sb_engine::Navigation;
use sb_protocol::{
    ErrorCode, Reply, Result, Size, TabId,
    settings::EngineKind,
    tools::{BrowserAction, BrowserCall, Mark, excerpt, shorten},
    ui::LeaseState,
    values::browser::{BrowserValue, Capabilities, ListedTab, MarkedTab, TabFacts, Viewport},
};
use tokio::time::{sleep, timeout};

use super::{Turn, navigate::Navigated, queue::Intent};
use crate::run::Move;

/// So that a list of 64 tabs fits in one result. The value has the whole address.
const MAX_URL_CHARS_IN_TEXT: usize = 300;
const WINDOW_PATIENCE: Duration = Duration::from_secs(2);

/// What an action has to say: about which tab, in words, and as a value.
type Said = (Option<TabId>, String, BrowserValue);

/// An address, as the engine normalised it, and a quoted title.
pub fn headline(facts: &TabFacts) -> String {
    let url = shorten(&facts.url, MAX_URL_CHARS_IN_TEXT).replace(char::is_whitespace, "%20");
    format!("{url} {}{}", excerpt(&facts.title), if facts.loading { " (loading)" } else { "" })
}

fn arrived(navigated: Navigated) -> Said {
    (Some(navigated.tab), navigated.text, BrowserValue::Arrived(Box::new(navigated.value)))
}

impl Turn {
    pub async fn browser_action(&self, call: &BrowserCall) -> Result<Reply> {
        let named = call.tab_id.as_ref();
        let go = async |to, wait| self.navigate(named, to, wait, call.on_dialog).await.map(arrived);
        let (tab, text, value) = match &call.action {
            BrowserAction::Status => self.status(),
            BrowserAction::List => self.list(),
            BrowserAction::Open { url, reuse, engine, load } => {
                let url = self.destination(url)?;
                let existing = self.tab_on_host(&url, *engine).filter(|_| *reuse);
                let mut navigated = match &existing {
                    Some(tab) => {
                        self.offer_front(tab).await?;
                        self.navigate(Some(tab), Navigation::To(url), load, call.on_dialog).await?
                    }
                    None => self.open(url, *engine, load, call.on_dialog).await?,
                };
                navigated.value.reused = Some(existing.is_some());
                arrived(navigated)
            }
            BrowserAction::Navigate { url, load } => go(Navigation::To(self.destination(url)?), load).await?,
            BrowserAction::Reload(load) => go(Navigation::Reload, load).await?,
            BrowserAction::Back(load) => go(Navigation::Back, load).await?,
            BrowserAction::Forward(load) => go(Navigation::Forward, load).await?,
            BrowserAction::Focus => self.focus(named).await?,
            BrowserAction::Close => self.close(named).await?,
            BrowserAction::Show => self.set_visible(true).await,
            BrowserAction::Hide if self.person_writes_in_window() => {
                let why = "the person is writing in the window, and their keys would go to another program; leave it";
                return Err(ErrorCode::HumanControl.because(why));
            }
            BrowserAction::Hide => self.set_visible(false).await,
            BrowserAction::Zoom { zoom_factor } => self.zoom(named, *zoom_factor).await?,
            BrowserAction::Viewport { width, height, reset } => {
                let change = match (width, height) {
                    _ if *reset => Some(None),
                    (Some(width), Some(height)) => Some(Some(Size { width: *width, height: *height })),
                    (None, None) => None,
                    _ => return Err(ErrorCode::BadArgs.because("width and height go together; give both, or reset")),
                };
                self.viewport(named, change).await?
            }
            BrowserAction::Finalize { mark } => self.finalize(named, *mark).await?,
        };
        Ok(self.reply(tab, text, value, Vec::new()))
    }

    fn status(&self) -> Said {
        let (settings, state) = (self.browser.settings(), self.browser.state());
        let lease = state.session(self.session()).map_or(LeaseState::Idle, |session| session.lease.state());
        let current = state.current(self.session());
        let engine = current.map_or_else(|| self.browser.default_engine(), |tab| tab.engine);
        let note = match current {
            _ if lease == LeaseState::Human => "The person has control; browser_request_human waits for it.".into(),
            _ if state.is_under_control(self.session()) => {
                "The person has control of a session with your logins.".into()
            }
            Some(tab) => format!("Calls without tabId go to tab {}.", tab.id),
            None => "There is no tab yet; open one.".into(),
        };
        let switch = |on| if on { "on" } else { "off" };
        let hosts = if settings.allowed_hosts.is_empty() { "any".into() } else { settings.allowed_hosts.join(", ") };
        let text = format!(
            "{note}\nengine={} lease={} eval={} input={} uploads={} hosts={hosts}",
            engine,
            lease,
            switch(settings.allow_eval),
            switch(settings.allow_native_input),
            switch(settings.allow_uploads),
        );
        let capabilities = Capabilities {
            eval: settings.allow_eval,
            native_input: settings.allow_native_input,
            uploads: settings.allow_uploads,
            engines: self.browser.engines().map(|(kind, _)| kind).collect::<Vec<EngineKind>>(),
            allowed_hosts: settings.allowed_hosts,
        };
        let page_connected = current.is_some_and(|tab| !tab.has_crashed());
        (None, text, BrowserValue::Status { page_connected, capabilities, note, engine, lease })
    }

    pub fn list(&self) -> Said {
        let (mounted, expanded) = self.window();
        let state = self.browser.state();
        let current = state.current(self.session()).map(|tab| &tab.id);
        let (mut lines, mut tabs) = (Vec::new(), Vec::new());
        for tab in state.tabs_of(self.session()) {
            let (facts, active) = (self.browser.facts_for_agent(tab), state.is_front(tab));
            let mark = Some(tab.mark).filter(|mark| *mark != Mark::None);
            let flags = [(active, " front"), (current == Some(&tab.id), " current"), (tab.has_crashed(), " crashed")];
            let flags: String = flags.into_iter().filter_map(|(set, flag)| set.then_some(flag)).collect();
            let marked = mark.map(|mark| format!(" mark={}", mark)).unwrap_or_default();
            lines.push(format!("- {} {}{flags}{marked}", tab.id, headline(&facts)));
            let css = |pixels: u32| (f64::from(pixels) / facts.zoom).round() as u32;
            let viewport = Size { width: css(facts.frame.width), height: css(facts.frame.height) };
            let (tab_id, engine) = (tab.id.clone(), tab.engine);
            tabs.push(ListedTab { tab_id, kind: "browser", engine, facts, viewport, active, mark });
        }
        let text = if lines.is_empty() { "This session has no tabs.".into() } else { lines.join("\n") };
        (None, text, BrowserValue::Tabs { mounted, expanded, tabs })
    }

    pub async fn focus(&self, named: Option<&TabId>) -> Result<Said> {
        let id = self.find_tab(named, Intent::Look)?;
        self.bring_forward(&id).await?;
        self.use_tab(&id);
        let facts = self.facts(&id)?;
        self.describe(&facts.url);
        Ok((Some(id.clone()), format!("Tab {id} is in front: {}", headline(&facts)), BrowserValue::Done {}))
    }

    /// It does not queue: it ends the tab's other calls.
    pub async fn close(&self, named: Option<&TabId>) -> Result<Said> {
        let id = self.find_tab(named, Intent::Act)?;
        self.describe(&self.facts(&id)?.url);
        let (closing, next) = {
            let mut state = self.browser.edit();
            let closing = self.browser.close_tab(&mut state, &id)?;
            state.session_mut(self.session())?.current.take_if(|current| *current == id);
            let next = state.current(self.session()).map(|tab| tab.id.clone());
            state.session_mut(self.session())?.current.clone_from(&next);
            (closing, next)
        };
        let _ = closing.await;
        self.note_move(&id, String::new(), Move::Close);
        let rest = next.map_or("No tab is left.".into(), |next| format!("Calls without tabId go to tab {next}."));
        Ok((Some(id.clone()), format!("Closed tab {id}. {rest}"), BrowserValue::Done {}))
    }

    fn person_writes_in_window(&self) -> bool {
        let state = self.browser.state();
        self.browser.setup.desktop.is_some() && state.holds_keyboard(&state.shown)
    }

    async fn set_visible(&self, visible: bool) -> Said {
        if visible {
            self.browser.edit().follow(self.session());
        }
        let desktop = self.browser.setup.desktop.as_ref();
        if let Some(desktop) = desktop {
            desktop.set_visible(visible);
            let done = async {
                while desktop.is_visible() != visible {
                    sleep(Duration::from_millis(10)).await;
                }
            };
            // The answer says how the window is, either way.
            let _ = timeout(WINDOW_PATIENCE, done).await;
        }
        let (mounted, expanded) = self.window();
        let text = match (desktop, expanded, mounted) {
            (None, ..) => "The browser runs without a window; the user can watch through `sidebar-browser link`.",
            (_, true, true) => "The window is visible, and shows this session.",
            (_, true, false) => "The window is visible, but stays on another session, where the person wants it.",
            (_, false, _) => "The window is hidden. Its tabs still work.",
        };
        (None, text.into(), BrowserValue::Window { expanded })
    }

    async fn zoom(&self, named: Option<&TabId>, factor: Option<f64>) -> Result<Said> {
        let id = self.find_tab(named, if factor.is_some() { Intent::Act } else { Intent::Look })?;
        self.use_tab(&id);
        let work = async {
            let live = self.loaded(&id).await?;
            if let Some(factor) = factor {
                live.page.set_zoom(factor).await?;
            }
            self.facts(&id)
        };
        let TabFacts { zoom, frame, .. } = self.in_turn(&id, Intent::Act, work).await?;
        let text = format!("Tab {id} has zoom {zoom}, in a frame of {}x{}.", frame.width, frame.height);
        Ok((Some(id), text, BrowserValue::Zoom { zoom, frame }))
    }

    async fn viewport(&self, named: Option<&TabId>, change: Option<Option<Size>>) -> Result<Said> {
        let id = self.find_tab(named, if change.is_some() { Intent::Act } else { Intent::Look })?;
        self.use_tab(&id);
        let work = async {
            let live = self.loaded(&id).await?;
            if let Some(size) = change {
                self.browser.edit().tab_mut(&id).map(|tab| (tab.viewport, tab.fits_pane) = (size, None))?;
                self.browser.apply_viewport(&id, &live).await?;
            }
            Ok((live.driver.metrics().await?, self.facts(&id)?))
        };
        let (metrics, TabFacts { zoom, frame, .. }) = self.in_turn(&id, Intent::Act, work).await?;
        if change.is_some() {
            self.note_move(&id, String::new(), Move::Viewport(frame));
        }
        let (Size { width, height }, scroll) = (metrics.viewport, metrics.scroll);
        let text = format!(
            "Tab {id} has viewport={width}x{height} scroll={}/{} zoom={zoom} dpr={}",
            scroll.y, scroll.height, metrics.device_pixel_ratio
        );
        Ok((Some(id), text, BrowserValue::Viewport(Viewport { zoom, frame, metrics })))
    }

    async fn finalize(&self, named: Option<&TabId>, mark: Mark) -> Result<Said> {
        let named = named.ok_or_else(|| ErrorCode::BadArgs.because("finalize lacks an argument; give tabId"))?;
        let id = self.find_tab(Some(named), Intent::Act)?;
        self.describe(&self.facts(&id)?.url);
        self.browser.edit().tab_mut(&id)?.mark = mark;
        let marks: Vec<_> = {
            let state = self.browser.state();
            let marked = state.tabs_of(self.session()).filter(|tab| tab.mark != Mark::None);
            marked.map(|tab| MarkedTab { tab_id: tab.id.clone(), mark: tab.mark }).collect()
        };
        let mut text = match mark {
            Mark::None => format!("Tab {id} has no mark, and closes with this session."),
            mark => format!("Tab {id} is marked {}, and stays for the user when this session ends.", mark),
        };
        if let Err(error) = self.browser.save().await {
            text += &format!(" The mark will not survive a restart: {}.", error.message);
        }
        Ok((Some(id), text, BrowserValue::Marked { mark, marks }))
    }

    pub fn facts(&self, id: &TabId) -> Result<TabFacts> {
        Ok(self.browser.facts_for_agent(self.browser.state().tab(id)?))
    }
}
