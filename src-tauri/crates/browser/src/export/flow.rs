//! Writes recorded steps as a flow. Whatever came from a page is a string literal in it.

use sb_driver::{ElementKind, FramedLocator, PLACEHOLDER, Performed, Secrets, TargetWords, mask_text};
use sb_engine::Navigation;
use sb_protocol::{
    ErrorCode, Result, TabId,
    tools::{InputMode, PageAction, SelectorState, Target, excerpt, quote},
    values::page::Detail,
};
use url::{Position, Url};

use super::{
    flow_parameters::Parameters,
    patterns::{steady_words, url_pattern},
};
use crate::{
    access::address,
    flows::{INPUT_HEADER, SITE_HEADER},
    sessions::record::{Move, TabMove},
};

pub struct WrittenFlow {
    pub code: String,
    pub left_out: Vec<&'static str>,
}

struct Writer<'a> {
    secrets: &'a Secrets,
    parameters: Parameters,
    lines: Vec<String>,
    left_out: Vec<&'static str>,
    /// Those that the steps use, in the order of their first use.
    tabs: Vec<TabId>,
    known_tabs: Vec<TabId>,
    current: Option<TabId>,
    /// What the page shows from here on may depend on a parameter.
    has_entered_input: bool,
    /// The parameters that the page has been checked for since its address last changed.
    showing: Vec<String>,
    /// Who signs in is the same for each row.
    is_signing_in: bool,
}

/// The host and port of an address, as a flow's header has them.
pub fn site_of(url: &str) -> String {
    Url::parse(url).map(|url| url[Position::BeforeHost..Position::AfterPort].to_owned()).unwrap_or_default()
}

/// `named` has parameters with the values that they had. Without any, each entered value becomes one.
pub fn write(moves: &[TabMove], named: &[(String, String)], secrets: &Secrets) -> Result<WrittenFlow> {
    let mut tabs = Vec::new();
    moves.iter().for_each(|one| tabs.extend((!tabs.contains(&one.tab)).then(|| one.tab.clone())));
    let mut writer = Writer {
        secrets,
        parameters: Parameters::new(named),
        lines: Vec::new(),
        left_out: Vec::new(),
        tabs,
        known_tabs: Vec::new(),
        current: None,
        has_entered_input: false,
        showing: Vec::new(),
        is_signing_in: false,
    };
    let acts_in_one_page = |one: &TabMove, next: &TabMove| {
        one.tab == next.tab && one.url == next.url && matches!((&one.what, &next.what), (Move::Act(_), Move::Act(_)))
    };
    let mut pages = moves.chunk_by(acts_in_one_page).peekable();
    while let Some(page) = pages.next() {
        writer.add_page(page, pages.peek().is_some());
    }
    if let Some(unused) = writer.parameters.list().iter().find(|parameter| !parameter.is_used) {
        let why = format!("no step has {}; give input the values that the steps used", excerpt(&unused.example));
        return Err(ErrorCode::NoMatch.because(why));
    }
    let start = moves.first().map(|first| match &first.what {
        Move::Load { to: Navigation::To(url), .. } => url.as_str(),
        _ => &first.url,
    });
    let names: Vec<_> = writer.parameters.list().iter().map(|parameter| parameter.name.as_str()).collect();
    let header =
        format!("// {SITE_HEADER}: {}\n// {INPUT_HEADER}: {}", site_of(start.unwrap_or_default()), names.join(", "));
    Ok(WrittenFlow { code: format!("{}\n{}\n", header.trim_end(), writer.lines.join("\n")), left_out: writer.left_out })
}

fn call(function: &str, arguments: &[String]) -> String {
    if arguments.is_empty() { format!("{function}()") } else { format!("{function}({{ {} }})", arguments.join(", ")) }
}

fn label_of(done: &Performed) -> &str {
    done.target.as_ref().and_then(|target| target.element.words.as_ref()).map_or("", |words| &words.name)
}

impl Writer<'_> {
    fn has_secret(&self, text: &str) -> bool {
        self.secrets.scrub(text).contains(PLACEHOLDER)
    }

    fn enters_secret(&self, one: &TabMove) -> bool {
        let Move::Act(done) = &one.what else { return false };
        let is_secret_field = done.target.as_ref().is_some_and(|it| it.element.kind == ElementKind::SecretField);
        match (&done.action, &done.detail) {
            (PageAction::Type(args), _) => is_secret_field || self.has_secret(&args.text),
            (_, Some(Detail::Pressed { combos, .. })) => combos.contains(&"•".into()),
            _ => false,
        }
    }

    /// From a secret on, the page's steps are the person's. A sign-in is passed over where it is not asked for.
    fn add_page(&mut self, moves: &[TabMove], has_later_pages: bool) {
        let (before, rest) =
            moves.split_at(moves.iter().position(|one| self.enters_secret(one)).unwrap_or(moves.len()));
        let Some(first @ TabMove { what: Move::Act(secret), .. }) = rest.first() else {
            return moves.iter().for_each(|one| self.add(one));
        };
        self.enter_tab(first);
        let (start, label) = (self.lines.len(), label_of(secret));
        self.is_signing_in = has_later_pages && before.len() <= 2;
        before.iter().for_each(|one| self.add(one));
        let reason = format!("Enter {} at {}, and finish that page.", excerpt(label), site_of(&first.url));
        self.lines.push(format!("requestHuman({{ reason: {} }});", quote(&reason)));
        if std::mem::take(&mut self.is_signing_in) {
            self.lines[start..].iter_mut().for_each(|line| line.insert_str(0, "  "));
            let field = if label.is_empty() {
                "selector: \"[type=password]\"".into()
            } else {
                format!("role: \"textbox\", contains: {}", quote(label))
            };
            self.lines.insert(start, format!("if (find({{ {field} }}).total) {{"));
            self.lines.push("}".into());
        }
    }

    /// The start of a line that names the tab's id, if the flow has to find the tab again.
    fn naming(&mut self, tab: &TabId) -> Option<String> {
        self.known_tabs.push(tab.clone());
        let place = self.tabs.iter().position(|used| used == tab).filter(|_| self.tabs.len() > 1)?;
        Some(format!("const tab{} = ", place + 1))
    }

    /// Says whether it has loaded the move's own address for that.
    fn enter_tab(&mut self, TabMove { tab, url, what }: &TabMove) -> bool {
        let before = self.current.replace(tab.clone());
        if self.known_tabs.contains(tab) {
            let place = self.tabs.iter().position(|used| used == tab).filter(|_| before.as_ref() != Some(tab));
            self.lines.extend(place.map(|place| format!("focusTab({{ tabId: tab{} }});", place + 1)));
            return false;
        }
        let own = if let Move::Load { to: Navigation::To(url), .. } = what { Some(url.as_str()) } else { None };
        let load = self.load(if before.is_none() { "navigate" } else { "open" }, own.unwrap_or(url));
        let line = self.naming(tab).map_or(format!("{load};"), |start| format!("{start}{load}.tabId;"));
        self.lines.push(line);
        own.is_some()
    }

    fn load(&mut self, function: &str, url: &str) -> String {
        self.showing.clear();
        let has_credential = self.has_secret(url) || mask_text(url) != url || address::without_password(url) != url;
        let url = if has_credential { self.parameters.secret("address") } else { self.parameters.address(url) };
        call(function, &[format!("url: {url}")])
    }

    fn add(&mut self, one: &TabMove) {
        if self.enter_tab(one) {
            return;
        }
        let line = match &one.what {
            Move::Load { to: Navigation::To(url), .. } => self.load("navigate", url.as_str()),
            Move::Load { to: Navigation::Back, .. } => "back()".into(),
            Move::Load { to: Navigation::Forward, .. } => "forward()".into(),
            Move::Load { .. } => "reload()".into(),
            Move::Viewport(size) => format!("viewport({{ width: {}, height: {} }})", size.width, size.height),
            Move::Close => "close()".into(),
            Move::Routes(_) => return self.left_out.push("route"),
            Move::Emulate(_) => return self.left_out.push("emulate"),
            Move::Act(done) => return self.act(done),
        };
        self.lines.push(line + ";");
    }

    fn act(&mut self, done: &Performed) {
        let Some((function, mut arguments)) = self.step(done) else {
            return self.left_out.extend((!matches!(done.action, PageAction::Scroll(_))).then(|| done.action.name()));
        };
        if let Some(answer) = done.dialogs.iter().flatten().next() {
            if !answer.is_empty() {
                let text = self.value("answer", answer);
                self.lines.push(format!("dialog({{ policy: \"answer\", text: {text} }});"));
            }
            arguments.push("onDialog: \"accept\"".into());
        }
        let step = call(function, &arguments);
        // The others read their own effect back.
        let needs_check = matches!(function, "click" | "dblclick" | "rightClick" | "press" | "drag" | "callTool")
            || matches!(&done.action, PageAction::Type(args) if args.submit);
        let checks = if needs_check { self.checks(done) } else { Vec::new() };
        let line = match done.new_tab.as_ref().and_then(|tab| self.naming(tab)) {
            Some(start) => format!("{start}{step}.observed.newTabs[0].tabId;"),
            None if needs_check && checks.is_empty() && done.changed => format!("expectChange({step});"),
            None => format!("{step};"),
        };
        self.lines.push(line);
        self.lines.extend(checks);
    }

    fn checks(&mut self, done: &Performed) -> Vec<String> {
        let url = done.new_url.as_deref().filter(|url| !self.has_secret(url));
        let pattern = url.and_then(|url| url_pattern(url, &self.parameters.examples()));
        let usable: Vec<_> = done.evidence.iter().filter(|evidence| !self.has_secret(&evidence.text)).collect();
        let came = || usable.iter().filter(|evidence| evidence.is_shown);
        if url.is_some() {
            self.showing.clear();
        }
        let is_the_same_each_time = !self.has_entered_input && url.is_none();
        // A parameter that the page showed before proves nothing.
        let parameter =
            came().filter_map(|it| self.parameters.shown_in(&it.text)).find(|it| !self.showing.contains(it));
        let message = came().filter(|it| it.is_message).find_map(|evidence| steady_words(&evidence.text));
        let other = || came().filter(|_| is_the_same_each_time).find_map(|evidence| steady_words(&evidence.text));
        self.showing.extend(parameter.clone());
        let shown = parameter.or_else(|| message.or_else(other).map(quote));
        let gone =
            usable.iter().find(|it| !it.is_shown && url.is_none()).and_then(|it| self.parameters.shown_in(&it.text));
        self.has_entered_input &= url.is_none();
        let text = shown.map(|text| format!("wait({{ contains: {text} }});"));
        let text = text.or(gone.map(|text| format!("wait({{ contains: {text}, state: \"hidden\" }});")));
        let address = pattern.map(|pattern| format!("waitForURL({{ url: {}, match: \"regex\" }});", quote(&pattern)));
        address.into_iter().chain(text).collect()
    }

    fn value(&mut self, label: &str, text: &str) -> String {
        if self.is_signing_in {
            return quote(text);
        }
        let expression = self.parameters.value_of(label, text);
        self.has_entered_input |= expression != quote(text);
        expression
    }

    fn values(&mut self, label: &str, texts: &[String]) -> String {
        format!("[{}]", texts.iter().map(|text| self.value(label, text)).collect::<Vec<_>>().join(", "))
    }

    fn target(&mut self, done: &Performed) -> Option<Vec<String>> {
        let asked = done.action.target();
        let element = done.target.as_ref().map(|FramedLocator { element, .. }| element);
        let words = element.and_then(|element| element.words.as_ref()).filter(|words| !self.has_secret(&words.name));
        let Some(TargetWords { role, name, within, index }) = words else {
            return match asked {
                Some(Target::Point(point)) => Some(vec![format!("x: {}, y: {}", point.x, point.y)]),
                _ => Some(vec![format!("selector: {}", quote(element?.selector.as_ref()?))]),
            };
        };
        // The agent has said which row it meant.
        let own_row = if let Some(Target::Match { locator, .. }) = asked { locator.within.as_ref() } else { None };
        let within = own_row.or(within.as_ref()).filter(|words| !self.has_secret(words));
        let is_fixed = matches!(role.as_deref(), Some("textbox" | "searchbox" | "combobox" | "button"));
        let contains = if is_fixed { quote(name) } else { self.parameters.expression(name) };
        let parts = [
            role.as_ref().map(|role| format!("role: {}", quote(role))),
            (!name.is_empty()).then(|| format!("contains: {contains}, exact: true")),
            within.map(|words| format!("within: {}", self.parameters.expression(words))),
            index.filter(|_| within.is_none()).map(|index| format!("index: {index}")),
        ];
        Some(parts.into_iter().flatten().collect())
    }

    /// `fill` takes a box's state as text, as a row has it.
    fn tick_by_parameter(&mut self, done: &Performed) -> Option<String> {
        let words = done.target.as_ref()?.element.words.as_ref()?;
        let is_plain_box =
            matches!(words.role.as_deref()?, "checkbox" | "switch") && words.within.is_none() && words.index.is_none();
        let is_ticked = match done.action {
            PageAction::Check(_) | PageAction::Uncheck(_) if is_plain_box && !self.is_signing_in => {
                matches!(done.action, PageAction::Check(_))
            }
            _ => return None,
        };
        let parameter = self.parameters.tick_of(&words.name, is_ticked)?;
        Some(format!("fields: {{ {}: {parameter} }}", quote(&words.name)))
    }

    /// The function and its arguments. `None` if a flow cannot do it.
    fn step(&mut self, done: &Performed) -> Option<(&'static str, Vec<String>)> {
        if let Some(fields) = self.tick_by_parameter(done) {
            return Some(("fill", vec![fields]));
        }
        let mut arguments = if done.action.target().is_some() { self.target(done)? } else { Vec::new() };
        let label = label_of(done);
        match (&done.action, &done.detail) {
            (PageAction::Click(args) | PageAction::Dblclick(args) | PageAction::RightClick(args), _) => {
                let held: Vec<_> = args.modifiers.iter().map(|modifier| quote(&modifier.key().name)).collect();
                arguments.extend((!held.is_empty()).then(|| format!("modifiers: [{}]", held.join(", "))));
                arguments.extend((args.hold_ms > 0).then(|| format!("holdMs: {}", args.hold_ms)));
            }
            (PageAction::Hover(_) | PageAction::Focus(_) | PageAction::Clear(_) | PageAction::ScrollIntoView(_), _) => {
            }
            (PageAction::Check(_) | PageAction::Uncheck(_), _) => {}
            (PageAction::Type(args), _) => {
                if arguments.is_empty() {
                    arguments = self.target(done).unwrap_or_default();
                }
                arguments.push(format!("text: {}", self.value(label, &args.text)));
                arguments.extend((args.input_mode == InputMode::Keyboard).then(|| "inputMode: \"keyboard\"".into()));
                arguments.extend((!args.clear).then(|| "clear: false".into()));
                arguments.extend(args.submit.then(|| "submit: true".into()));
            }
            (_, Some(Detail::Pressed { combos, .. })) => arguments.push(match &combos[..] {
                [key] => format!("key: {}", quote(key)),
                keys => format!("keys: [{}]", keys.iter().map(|key| quote(key)).collect::<Vec<_>>().join(", ")),
            }),
            (PageAction::SelectOption(args), _) if args.values.len() > 1 => {
                arguments.push(format!("values: {}", self.values(label, &args.values)));
            }
            (PageAction::SelectOption(args), Some(Detail::Selected { label: chosen, .. })) => {
                arguments.push(format!("label: {}", self.value(label, args.label.as_ref().unwrap_or(chosen))));
            }
            (PageAction::Drag(_), Some(Detail::Dragged { to, .. })) => {
                arguments.push(match done.destination.as_ref().map(|it| (&it.element.words, &it.element.selector)) {
                    Some((Some(words), _)) => format!("toContains: {}", self.parameters.expression(&words.name)),
                    Some((_, Some(selector))) => format!("toSelector: {}", quote(selector)),
                    _ => format!("toX: {}, toY: {}", to.x, to.y),
                });
            }
            (PageAction::Upload { paths, .. }, _) => arguments.push(format!("paths: {}", self.values("file", paths))),
            (PageAction::Download(args), _) => {
                let url = args.url.as_ref().filter(|_| arguments.is_empty());
                arguments.extend(url.map(|url| format!("url: {}", self.parameters.address(url))));
                arguments.extend(args.path.as_ref().map(|path| format!("path: {}", self.parameters.expression(path))));
            }
            (PageAction::Collect(args), _) => {
                arguments.push(format!("path: {}", self.parameters.expression(args.path.as_ref()?)));
            }
            (PageAction::CallTool(args), _) => {
                let field = |(name, value): (&String, &serde_json::Value)| {
                    format!("{}: {}", quote(name), value.as_str().map_or(value.to_string(), |it| self.value(name, it)))
                };
                let fields: Vec<_> = args.input.0.iter().map(field).collect();
                arguments.push(format!("name: {}, input: {{ {} }}", quote(args.name.as_ref()?), fields.join(", ")));
            }
            (PageAction::Eval { code }, _) if !self.has_secret(code) => {
                arguments.push(format!("code: {}", quote(code)))
            }
            (PageAction::Wait { selector, contains, state, limit }, _) => {
                arguments.extend(selector.as_ref().map(|selector| format!("selector: {}", quote(selector))));
                arguments
                    .extend(contains.as_ref().map(|text| format!("contains: {}", self.parameters.expression(text))));
                let other_state = Some(state).filter(|state| **state != SelectorState::Visible);
                arguments.extend(other_state.map(|state| format!("state: \"{state:?}\"").to_lowercase()));
                arguments.push(format!("timeoutMs: {}", limit.timeout_ms));
            }
            (_, Some(Detail::Waited { url, .. })) if !self.has_secret(url) => {
                let pattern = url_pattern(url, &self.parameters.examples())?;
                return Some(("waitForURL", vec![format!("url: {}, match: \"regex\"", quote(&pattern))]));
            }
            _ => return None,
        }
        Some((done.action.name(), arguments))
    }
}
