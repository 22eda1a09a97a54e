//! One action as Playwright's calls, and assertions on what came of it.

use sb_driver::{ElementKind, Evidence, FramedLocator, LocateBy, Performed};
use sb_protocol::{
    Point,
    tools::{DragArgs, PageAction, PointerArgs, SelectorState, Target, TypeArgs, quote},
    values::page::{Detail, UploadMode},
};

use super::{
    patterns::{text_pattern, url_pattern},
    playwright::Script,
};

const MOST_ASSERTED_TEXTS: usize = 3;

fn list(texts: &[String]) -> String {
    format!("[{}]", texts.iter().map(|text| quote(text)).collect::<Vec<_>>().join(", "))
}

impl Script<'_> {
    pub(super) fn act(&mut self, page: &str, done: &Performed) {
        let Some(calls) = self.calls(page, done) else { return self.left_out.push(done.action.name()) };
        if let Some(answer) = done.dialogs.iter().flatten().next() {
            let answer = if answer.is_empty() { String::new() } else { self.text(answer) };
            self.line(format!("{page}.on(\"dialog\", (dialog) => dialog.accept({answer}));"));
        }
        let popup = done.new_tab.as_ref().map(|tab| self.name_popup(tab));
        if let Some(popup) = &popup {
            self.line(format!("const {popup}Opens = context.waitForEvent(\"page\");"));
        }
        calls.into_iter().for_each(|call| self.line(format!("await {call};")));
        if let Some(popup) = popup {
            self.line(format!("const {popup} = await {popup}Opens;"));
        }
        if let Some(pattern) =
            done.new_url.as_deref().filter(|url| !self.has_secret(url)).and_then(|url| url_pattern(url, &[]))
        {
            self.line(format!("await expect({page}).toHaveURL(new RegExp({}));", quote(&pattern)));
        }
        if let PageAction::Type(args) = &done.action {
            self.typed_texts.push(args.text.clone());
        }
        let (came, went): (Vec<_>, Vec<_>) = done.evidence.iter().partition(|evidence| evidence.is_shown);
        for evidence @ Evidence { text, is_shown, .. } in came.into_iter().take(MOST_ASSERTED_TEXTS).chain(went) {
            let pattern = text_pattern(evidence, &self.typed_texts.iter().map(String::as_str).collect::<Vec<_>>());
            // Another row may have the words that went, with its own number.
            if !self.has_secret(text) && (*is_shown || pattern.is_none()) {
                let text = pattern.map_or_else(|| quote(text), |pattern| format!("new RegExp({})", quote(&pattern)));
                self.line(format!("await {};", visibility(&format!("{page}.getByText({text})"), *is_shown)));
            }
        }
        if done.dialogs.iter().any(Option::is_some) {
            self.line(format!("{page}.removeAllListeners(\"dialog\");"));
        }
    }

    fn locator(&mut self, page: &str, FramedLocator { frames, element }: &FramedLocator) -> String {
        let frames: String = frames.iter().map(|frame| format!(".frameLocator({})", quote(frame))).collect();
        let own = match &element.by {
            LocateBy::Role { role, name } if name.is_empty() => format!("getByRole({})", quote(role)),
            LocateBy::Role { role, name } => {
                format!("getByRole({}, {{ name: {}, exact: true }})", quote(role), self.text(name))
            }
            LocateBy::TestId { id } => format!("getByTestId({})", self.text(id)),
            LocateBy::Text { text } => {
                format!("getByText({}, {{ exact: true }}).filter({{ visible: true }})", self.text(text))
            }
            LocateBy::Css { selector } => format!("locator({})", self.text(selector)),
        };
        format!("{page}{frames}.{own}{}", element.nth.map(|nth| format!(".nth({nth})")).unwrap_or_default())
    }

    /// `None` if Playwright has no way to do it.
    fn calls(&mut self, page: &str, done: &Performed) -> Option<Vec<String>> {
        let target = done.target.as_ref().map(|target| self.locator(page, target));
        let kind = done.target.as_ref().map(|target| target.element.kind);
        let on_target = |call: &str| Some(vec![format!("{}.{call}", target.as_ref()?)]);
        let pointer = |verb, button, args| pointer(page, target.as_deref(), (verb, button), args);
        match (&done.action, &done.detail) {
            (PageAction::Click(args), _) => pointer("click", None, args),
            (PageAction::Dblclick(args), _) => pointer("dblclick", None, args),
            (PageAction::RightClick(args), _) => pointer("click", Some("right"), args),
            (PageAction::Hover(args), _) => pointer("hover", None, args),
            (PageAction::Focus(_), _) => on_target("focus()"),
            (PageAction::Clear(_), _) => on_target("clear()"),
            (PageAction::Check(_), _) => on_target("check()"),
            (PageAction::Uncheck(_), _) => on_target("uncheck()"),
            (PageAction::ScrollIntoView(_), _) => on_target("scrollIntoViewIfNeeded()"),
            (PageAction::Type(args), _) => Some(self.typing(target.as_ref()?, args, done)),
            // Keys in a secret field are dots by now.
            (PageAction::Press(args), Some(Detail::Pressed { combos, .. })) if !combos.contains(&"•".into()) => {
                let receiver = target.clone().filter(|_| args.target.0.is_some()).unwrap_or(format!("{page}.keyboard"));
                Some(combos.iter().map(|combo| format!("{receiver}.press({})", quote(combo))).collect())
            }
            (_, Some(Detail::Selected { values, .. })) if kind == Some(ElementKind::Select) => {
                on_target(&format!("selectOption({})", list(values)))
            }
            (_, Some(Detail::Selected { label, .. })) => {
                let label = quote(label);
                let option = if kind == Some(ElementKind::PlainDropdown) {
                    format!("{page}.getByText({label}, {{ exact: true }}).filter({{ visible: true }}).last().click()")
                } else {
                    format!("{page}.getByRole(\"option\", {{ name: {label}, exact: true }}).click()")
                };
                Some([on_target("click()")?, vec![option]].concat())
            }
            (PageAction::Drag(args), Some(Detail::Dragged { from, to })) => {
                let by_points = matches!(args.target, Target::Point(_))
                    || args.hold_ms > 0
                    || !matches!(args.destination(), Some(Target::Ref(_) | Target::Match { .. }));
                match done.destination.as_ref().filter(|_| !by_points) {
                    Some(destination) => on_target(&format!("dragTo({})", self.locator(page, destination))),
                    None => Some(mouse_drag(page, *from, args, *to)),
                }
            }
            (PageAction::Scroll(args), _) if args.dx == 0.0 && args.dy == 0.0 => on_target("scrollIntoViewIfNeeded()"),
            (PageAction::Scroll(args), _) => {
                let over = on_target("hover()").filter(|_| args.target.0.is_some()).unwrap_or_default();
                Some([over, vec![format!("{page}.mouse.wheel({}, {})", args.dx, args.dy)]].concat())
            }
            (PageAction::Upload { paths, .. }, _) if kind == Some(ElementKind::FileInput) => {
                on_target(&format!("setInputFiles({})", list(paths)))
            }
            (PageAction::Upload { paths, .. }, Some(Detail::Uploaded { mode: UploadMode::FileInput, .. })) => {
                let chosen = format!(
                    "{page}.waitForEvent(\"filechooser\").then((chooser) => chooser.setFiles({}))",
                    list(paths)
                );
                Some(vec![format!("Promise.all([{chosen}, {}.click()])", target?)])
            }
            (PageAction::Download(_), _) => {
                Some(vec![format!("Promise.all([{page}.waitForEvent(\"download\"), {}.click()])", target?)])
            }
            (PageAction::Wait { selector, contains, state, limit }, _) => {
                Some(self.wait(page, selector.as_ref(), contains.as_ref(), *state, limit.timeout_ms))
            }
            (PageAction::WaitForSelector { selector, contains, state, limit }, _) => {
                Some(self.wait(page, Some(selector), contains.as_ref(), *state, limit.timeout_ms))
            }
            (PageAction::WaitForLoadState { .. }, _) => Some(vec![format!("{page}.waitForLoadState()")]),
            (_, Some(Detail::Waited { url, .. })) if !self.has_secret(url) => {
                Some(vec![format!("{page}.waitForURL(new RegExp({}))", quote(&url_pattern(url, &[])?))])
            }
            (PageAction::Storage(args), _) if args.clear => Some(vec![
                "context.clearCookies()".into(),
                format!("{page}.evaluate(\"localStorage.clear(); sessionStorage.clear()\")"),
            ]),
            (PageAction::Storage(_), _) => Some(Vec::new()),
            _ => None,
        }
    }

    fn typing(&mut self, field: &str, args: &TypeArgs, done: &Performed) -> Vec<String> {
        let is_secret = done.target.as_ref().is_some_and(|target| target.element.kind == ElementKind::SecretField);
        let text = if is_secret { self.variable("PASSWORD", &args.text) } else { self.text(&args.text) };
        let mut calls = match (args.clear, done.by_keys) {
            (true, false) => vec![format!("fill({text})")],
            (true, true) => vec!["clear()".into(), format!("pressSequentially({text})")],
            (false, _) => vec!["press(\"ControlOrMeta+End\")".into(), format!("pressSequentially({text})")],
        };
        calls.extend(args.submit.then(|| "press(\"Enter\")".into()));
        calls.iter().map(|call| format!("{field}.{call}")).collect()
    }

    fn wait(
        &mut self,
        page: &str,
        selector: Option<&String>,
        text: Option<&String>,
        state: SelectorState,
        ms: u32,
    ) -> Vec<String> {
        let locator = match (selector, text.map(|text| self.text(text))) {
            (Some(selector), Some(text)) => format!("{page}.locator({}, {{ hasText: {text} }})", quote(selector)),
            (Some(selector), None) => format!("{page}.locator({})", quote(selector)),
            (None, text) => format!("{page}.getByText({})", text.unwrap_or_default()),
        };
        let (filter, check) = match state {
            SelectorState::Visible => (".filter({ visible: true }).first()", "toBeVisible("),
            SelectorState::Hidden => (".filter({ visible: true })", "toHaveCount(0, "),
            SelectorState::Attached => (".first()", "toBeAttached("),
            SelectorState::Detached => ("", "toHaveCount(0, "),
        };
        vec![format!("expect({locator}{filter}).{check}{{ timeout: {ms} }})")]
    }
}

fn visibility(locator: &str, is_shown: bool) -> String {
    let shown = format!("{locator}.filter({{ visible: true }})");
    if is_shown { format!("expect({shown}.first()).toBeVisible()") } else { format!("expect({shown}).toHaveCount(0)") }
}

fn pointer(
    page: &str,
    target: Option<&str>,
    (verb, button): (&str, Option<&str>),
    args: &PointerArgs,
) -> Option<Vec<String>> {
    let held: Vec<_> = args.modifiers.iter().map(|modifier| modifier.key().name).collect();
    let options = [
        button.map(|button| format!("button: {}", quote(button))),
        (!held.is_empty()).then(|| format!("modifiers: {}", list(&held))),
        (args.hold_ms > 0 && verb != "hover").then(|| format!("delay: {}", args.hold_ms)),
    ];
    let options = options.into_iter().flatten().collect::<Vec<_>>().join(", ");
    let options = if options.is_empty() { options } else { format!("{{ {options} }}") };
    Some(vec![match args.target {
        Target::Point(Point { x, y }) if held.is_empty() => {
            let rest = if options.is_empty() { options } else { format!(", {options}") };
            format!("{page}.mouse.{}({x}, {y}{rest})", if verb == "hover" { "move" } else { verb })
        }
        _ => format!("{}.{verb}({options})", target?),
    }])
}

fn mouse_drag(page: &str, from: Point, args: &DragArgs, to: Point) -> Vec<String> {
    let glide = |Point { x, y }: &Point| format!("{page}.mouse.move({x}, {y}, {{ steps: 5 }})");
    let start = [glide(&from), format!("{page}.mouse.down()")];
    let hold = (args.hold_ms > 0).then(|| format!("{page}.waitForTimeout({})", args.hold_ms));
    let moves = args.path.0.iter().chain([&to]).map(glide);
    start.into_iter().chain(hold).chain(moves).chain([format!("{page}.mouse.up()")]).collect()
}
