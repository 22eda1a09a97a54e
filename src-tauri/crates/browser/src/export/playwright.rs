//! Writes a session's record as a Playwright test. Whatever came from a page or an agent is a string literal in it.

use std::{collections::HashMap, path::PathBuf};

use sb_driver::{ElementKind, PLACEHOLDER, Secrets, mask_text};
use sb_engine::Navigation;
use sb_protocol::{
    Size, TabId,
    settings::PHONE,
    tools::{PageAction, quote},
    values::testing::{Emulation, Route, RouteOutcome},
};
use url::{Position, Url};

use crate::{
    access::{
        address::{self, BLANK},
        hosts::LOCAL_DOMAIN,
    },
    context::Context,
    sessions::record::{Move, TabMove},
};

pub struct Script<'a> {
    cx: &'a Context,
    /// What the agent typed into secret fields.
    typed: Secrets,
    /// Each with the text that it stands for.
    pub variables: Vec<(String, String)>,
    pub left_out: Vec<&'static str>,
    pub(super) typed_texts: Vec<String>,
    lines: Vec<String>,
    options: Vec<(&'static str, String)>,
    pages: HashMap<TabId, String>,
    /// The tabs that the test has given a page to show.
    loaded: Vec<TabId>,
    served: Vec<PathBuf>,
}

impl<'a> Script<'a> {
    /// Of the `earlier` moves, only what sets a tab up is kept.
    pub fn of(cx: &'a Context, earlier: &[TabMove], moves: &[TabMove], is_signed_in: bool) -> Self {
        let settings = cx.settings();
        let mut script = Self {
            cx,
            typed: Secrets::default(),
            variables: Vec::new(),
            left_out: Vec::new(),
            typed_texts: Vec::new(),
            lines: Vec::new(),
            options: vec![("viewport", size(Size { width: settings.width, height: settings.height }))],
            pages: HashMap::new(),
            loaded: Vec::new(),
            served: Vec::new(),
        };
        if is_signed_in {
            let state = script.variable("STORAGE_STATE", "");
            script.options.push(("storageState", state));
        }
        for TabMove { what, .. } in earlier.iter().chain(moves) {
            if let Move::Act(done) = what
                && let PageAction::Type(args) = &done.action
                && done.target.as_ref().is_some_and(|target| target.element.kind == ElementKind::SecretField)
            {
                script.typed.keep(&args.text);
            }
        }
        let is_still_in_force = |(at, one): &(usize, &TabMove)| {
            let is_alike = |other: &TabMove| {
                other.tab == one.tab && std::mem::discriminant(&other.what) == std::mem::discriminant(&one.what)
            };
            matches!(one.what, Move::Routes(_) | Move::Emulate(_) | Move::Viewport(_))
                && moves.iter().any(|later| later.tab == one.tab)
                && !earlier[at + 1..].iter().any(is_alike)
        };
        let set_up = earlier.iter().enumerate().filter(is_still_in_force).map(|(_, one)| one);
        set_up.chain(moves).for_each(|one| script.add(one));
        script
    }

    pub fn code(&self, name: &str) -> String {
        let options: String = self.options.iter().map(|(key, value)| format!("  {key}: {value},\n")).collect();
        let body: String = self.lines.iter().map(|line| format!("  {line}\n")).collect();
        format!(
            "import {{ expect, test }} from \"@playwright/test\";\n\ntest.use({{\n{options}}});\n\n\
             test({}, async ({{ context, page }}) => {{\n  const pageErrors = new Array();\n  \
             context.on(\"weberror\", (failure) => pageErrors.push(failure.error().message));\n\
             {body}  expect(pageErrors).toEqual([]);\n}});\n",
            quote(&self.scrubbed(name))
        )
    }

    pub(super) fn line(&mut self, line: String) {
        self.lines.push(line);
    }

    fn scrubbed(&self, text: &str) -> String {
        self.typed.scrub(&self.cx.secrets.scrub(text))
    }

    pub(super) fn has_secret(&self, text: &str) -> bool {
        self.scrubbed(text).contains(PLACEHOLDER)
    }

    /// An expression for a text that the test must not hold. `wanted` is the start of the variable's name.
    pub(super) fn variable(&mut self, wanted: &str, text: &str) -> String {
        let known =
            self.variables.iter().find(|(_, own)| own == text && !text.is_empty()).map(|(name, _)| name.clone());
        let name = known.unwrap_or_else(|| {
            let taken = self.variables.iter().filter(|(name, _)| name.starts_with(wanted)).count();
            let name = if taken == 0 { wanted.into() } else { format!("{wanted}_{}", taken + 1) };
            self.variables.push((name.clone(), text.into()));
            name
        });
        format!("process.env.{name} ?? \"\"")
    }

    /// A literal, or a variable for the whole text if a secret is in it.
    pub(super) fn text(&mut self, text: &str) -> String {
        if self.has_secret(text) { self.variable("SECRET", text) } else { quote(text) }
    }

    /// The variable of a tab's page.
    fn page(&mut self, tab: &TabId) -> String {
        if let Some(page) = self.pages.get(tab) {
            return page.clone();
        }
        let page = self.name_page(tab);
        if page != "page" {
            self.line(format!("const {page} = await context.newPage();"));
        }
        page
    }

    fn name_page(&mut self, tab: &TabId) -> String {
        let page = if self.pages.is_empty() { "page".into() } else { format!("page{}", self.pages.len() + 1) };
        self.pages.insert(tab.clone(), page.clone());
        page
    }

    pub(super) fn name_popup(&mut self, tab: &TabId) -> String {
        self.loaded.push(tab.clone());
        self.name_page(tab)
    }

    fn add(&mut self, TabMove { tab, url, what }: &TabMove) {
        let page = self.page(tab);
        let is_first = matches!(what, Move::Load { .. } | Move::Act(_)) && !self.loaded.contains(tab);
        if is_first {
            self.loaded.push(tab.clone());
        }
        match what {
            Move::Load { to, title } => {
                match to {
                    Navigation::To(url) => self.go_to(&page, url.as_str()),
                    _ if is_first => self.go_to(&page, url),
                    Navigation::Back => self.line(format!("await {page}.goBack();")),
                    Navigation::Forward => self.line(format!("await {page}.goForward();")),
                    Navigation::Reload | Navigation::Stop => self.line(format!("await {page}.reload();")),
                }
                if let Some(title) = title.as_ref().filter(|title| !self.has_secret(title)) {
                    self.line(format!("await expect({page}).toHaveTitle({});", quote(title)));
                }
            }
            Move::Act(done) => {
                if is_first && url != BLANK {
                    self.go_to(&page, url);
                }
                self.act(&page, done);
            }
            Move::Routes(routes) => {
                self.line(format!("await {page}.unrouteAll({{ behavior: \"ignoreErrors\" }});"));
                routes.iter().for_each(|route| self.route(&page, route));
            }
            Move::Emulate(emulation) => self.emulate(&page, emulation),
            Move::Viewport(wanted) => self.line(format!("await {page}.setViewportSize({});", size(*wanted))),
            Move::Close => self.line(format!("await {page}.close();")),
        }
    }

    fn go_to(&mut self, page: &str, address: &str) {
        let url = Url::parse(address).ok();
        let folder = url.as_ref().and_then(|url| self.cx.local_files.folder_at(url.host_str()?));
        let address = match url.zip(folder) {
            Some((url, folder)) => format!("{}{}", self.serve(folder), &url[Position::BeforePath..]),
            None => address.into(),
        };
        let has_credential = mask_text(&address) != address || address::without_password(&address) != address;
        let address = if has_credential { self.variable("SECRET_URL", &address) } else { self.text(&address) };
        self.line(format!("await {page}.goto({address});"));
    }

    /// Gives the origin at which the test has a local folder. Modules do not load from a `file:` address.
    fn serve(&mut self, folder: PathBuf) -> String {
        let known = self.served.iter().position(|served| *served == folder);
        let origin = format!("http://site{}.{}", known.unwrap_or(self.served.len()) + 1, LOCAL_DOMAIN);
        if known.is_none() {
            self.lines.extend([
                format!("await context.route(\"{origin}/**\", (route) => {{"),
                "  const path = decodeURIComponent(new URL(route.request().url()).pathname).replace(/\\/$/, \"/index.html\");".into(),
                format!("  return route.fulfill({{ path: {} + path }}).catch(() => route.fulfill({{ status: 404 }}));", quote(&folder.to_string_lossy())),
                "});".into(),
            ]);
            self.served.push(folder);
        }
        origin
    }

    fn route(&mut self, page: &str, Route { pattern, method, delay_ms, then, .. }: &Route) {
        self.line(format!("await {page}.route(new RegExp({}), async (route) => {{", quote(pattern)));
        if let Some(method) = method {
            self.line(format!("  if (route.request().method() !== {}) return route.fallback();", quote(method)));
        }
        if *delay_ms > 0 {
            self.line(format!("  await new Promise((resolve) => setTimeout(resolve, {delay_ms}));"));
        }
        let end = match then {
            RouteOutcome::Continue => "continue()".into(),
            RouteOutcome::Fail => "abort()".into(),
            RouteOutcome::Answer { status, headers, body } => {
                let headers: Vec<_> =
                    headers.iter().map(|(name, value)| format!("{}: {}", quote(name), self.text(value))).collect();
                format!(
                    "fulfill({{ status: {status}, headers: {{ {} }}, body: {} }})",
                    headers.join(", "),
                    self.text(body)
                )
            }
        };
        self.lines.extend([format!("  await route.{end};"), "});".into()]);
    }

    /// Playwright takes some of these only for a whole test.
    fn emulate(&mut self, page: &str, emulation: &Emulation) {
        let phone = |value: String| emulation.phone.then_some(value);
        let for_whole_test = [
            ("locale", emulation.locale.as_deref().map(quote)),
            ("timezoneId", emulation.time_zone.as_deref().map(quote)),
            ("viewport", phone(size(PHONE))),
            ("isMobile", phone("true".into())),
            ("hasTouch", phone("true".into())),
        ];
        for (key, value) in for_whole_test.into_iter().filter_map(|(key, value)| Some((key, value?))) {
            self.options.retain(|(known, _)| *known != key);
            self.options.push((key, value));
        }
        let scheme = emulation.color_scheme.map_or("null".into(), |scheme| quote(scheme.into()));
        let motion = if emulation.reduced_motion { "\"reduce\"" } else { "null" };
        self.line(format!("await {page}.emulateMedia({{ colorScheme: {scheme}, reducedMotion: {motion} }});"));
        self.line(format!("await context.setOffline({});", emulation.offline));
    }
}

fn size(Size { width, height }: Size) -> String {
    format!("{{ width: {width}, height: {height} }}")
}
