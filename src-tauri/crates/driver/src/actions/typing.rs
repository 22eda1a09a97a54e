//! `type`, `clear`, `focus` and `press`.

use sb_engine::{FrameId, Input};
use sb_protocol::{
    ErrorCode,
    mirror::Marker,
    tools::{Combo, InputMode, Key, MaybeTarget, MouseButton, PressArgs, Target, TypeArgs, excerpt, quote, shorten},
    values::page::Detail,
};

use super::{Done, Job, unfulfilled};
use crate::{
    effects::observe::{Observation, Watch},
    fault::{Attempt, patiently},
    input::clipboard::{clipboard_key, press_clipboard_key},
    input::target::{HitPoint, Subject, words_of},
    nodes::Doc,
    script::{FieldKind, FieldPart, FieldValue, Needs, op},
    words::count,
};

const SHOWN_VALUE: usize = 300;

/// A field that is ready for text.
struct Field {
    subject: Subject,
    kind: FieldKind,
    needs_keys: bool,
    held: String,
    part: Option<FieldPart>,
    hit_point: HitPoint,
}

impl Field {
    fn takes_keys(&self, mode: InputMode) -> bool {
        mode == InputMode::Keyboard || (mode == InputMode::Auto && self.needs_keys)
    }

    /// What it should hold after `text`. The part's words may stand in several places, of which one is meant.
    fn wanted(&self, text: &str, clear: bool, after: Option<&FieldValue>) -> String {
        let held = &self.held;
        let Some(FieldPart { text: part, .. }) = &self.part else {
            return if clear { text.into() } else { format!("{held}{text}") };
        };
        let mut edits = held.match_indices(part).map(|(at, _)| {
            let end = at + part.len();
            format!("{}{text}{}", &held[..if clear { at } else { end }], &held[end..])
        });
        let first = edits.next().unwrap_or_default();
        edits.find(|edit| after.is_some_and(|after| after.value == *edit)).unwrap_or(first)
    }
}

/// What a field held before and after.
struct Entered {
    field: Subject,
    wanted: String,
    /// The text that was aimed at, if that was not all of the field's.
    part: Option<String>,
    by_keys: bool,
    /// `None` if the input took the page away.
    after: Option<FieldValue>,
    seen: Observation,
}

impl Entered {
    /// Fails if the field holds what it held `before`, and nothing else shows that the page took the text.
    fn check_taken(&self, before: &str, submitted: bool) -> Attempt<()> {
        let Self { field, wanted, after, seen, .. } = self;
        let lost_focus = seen.observed.focus.as_ref().is_some_and(|focus| focus.r#ref != field.element.r#ref);
        // A field that turns text into tags stays empty, and has taken the text all the same.
        let took_effect = seen.observed.changed && !submitted && !lost_focus;
        if !is_ignored(before, wanted, after.as_ref()) || before == wanted || took_effect {
            return Ok(());
        }
        let advice = if lost_focus {
            "the page moved the focus away, so see where the text went"
        } else {
            "check the form it wants, or try inputMode keyboard"
        };
        let shown = after.as_ref().filter(|after| !after.secret);
        let holds = shown.map(|after| format!(", {}", quote(&shorten(&after.value, SHOWN_VALUE)))).unwrap_or_default();
        let what = format!("{} did not take the text, and holds what it did before{holds}; {advice}", field.words());
        Err(unfulfilled(what, seen))
    }
}

fn is_ignored(before: &str, wanted: &str, after: Option<&FieldValue>) -> bool {
    after.is_some_and(|after| after.value == before && before != wanted.trim())
}

pub(super) fn combo(text: &str) -> Attempt<Combo> {
    text.parse().map_err(|why: String| ErrorCode::BadArgs.because(why).into())
}

impl Job<'_> {
    pub(super) async fn type_text(self, args: &TypeArgs) -> Attempt<Done> {
        let Entered { field, wanted, part, by_keys, after, seen } = self.enter(args).await?;
        let moved_on = by_keys
            && !args.submit
            && seen.observed.focus.as_ref().is_some_and(|focus| focus.r#ref != field.element.r#ref);
        let typed = args.text.chars().count();
        let mut text = format!("typed {} into {}", count(typed, "character"), field.words());
        if let Some(part) = part {
            text += &format!(" {} {}", if args.clear { "in place of" } else { "after" }, excerpt(&part));
        }
        text += &match &after {
            Some(FieldValue { value, .. })
                if moved_on && !value.is_empty() && *value != wanted && wanted.starts_with(value) =>
            {
                let kept = count(value.chars().count(), "character");
                format!("; it took {kept}, and the page moved the focus on for the rest")
            }
            Some(FieldValue { value, secret: true }) if *value != wanted => {
                format!("; it holds {}, which differs from what was typed", count(value.chars().count(), "character"))
            }
            Some(FieldValue { value, secret: false }) => {
                let remark = if *value == wanted { "" } else { ", which differs from what was typed" };
                format!("; it holds {}{remark}", quote(&shorten(&self.secrets.scrub(value), SHOWN_VALUE)))
            }
            _ => String::new(),
        };
        if args.submit {
            text += "; then pressed Enter";
        }
        let is_start =
            |value: &str| !value.is_empty() && value != wanted.trim_end() && wanted.trim_end().starts_with(value);
        let cut_short = !moved_on && after.as_ref().is_some_and(|after| is_start(&after.value));
        let value = after.filter(|after| !after.secret).map(|after| after.value);
        let detail = Detail::Typed { target: field.element.clone(), typed, submitted: args.submit, cut_short, value };
        Ok(Done { by_keys, ..Done::new(detail, text).seen(seen).on(&field.label) })
    }

    pub(super) async fn clear(self, target: &Target) -> Attempt<Done> {
        let target = MaybeTarget(Some(target.clone()));
        let args = TypeArgs { text: String::new(), target, input_mode: InputMode::Fill, clear: true, submit: false };
        let Entered { field, part, after, seen, .. } = self.enter(&args).await?;
        if let Some(part) = part {
            let text = format!("erased {} in {}", excerpt(&part), field.words());
            return Ok(Done::new(Detail::Touched { target: field.element.clone() }, text).seen(seen).on(&field.label));
        }
        if after.is_some_and(|after| !after.value.is_empty()) {
            return Err(unfulfilled(
                format!("{} is not empty: the page put a value back; type the one you want", field.words()),
                &seen,
            ));
        }
        let text = format!("cleared {}", field.words());
        Ok(Done::new(Detail::Touched { target: field.element.clone() }, text).seen(seen).on(&field.label))
    }

    async fn enter(self, args: &TypeArgs) -> Attempt<Entered> {
        let field = patiently!(self.ready_field(args.target.0.as_ref(), &args.text).await);
        let mut watch =
            self.give_focus(&field.subject, Some(field.hit_point), args.clear && field.part.is_none()).await?;
        if args.target.0.is_some() {
            self.page.surface().mark(Marker { at: field.hit_point.point, is_typing: true });
        }
        let text = args.text.replace("\r\n", "\n");
        self.write_text(&mut watch, &field, &text, args).await?;
        let replaces = args.clear || field.kind == FieldKind::Picker;
        let (after, seen) = if args.submit {
            self.read_back_and_submit(watch, &field, &field.wanted(&text, replaces, None)).await?
        } else {
            self.read_back(watch, &field).await?
        };
        let by_keys = field.takes_keys(args.input_mode);
        let (wanted, part) = (field.wanted(&text, replaces, after.as_ref()), field.part.map(|part| part.text));
        let entered = Entered { field: field.subject, wanted, part, by_keys, after, seen };
        entered.check_taken(&field.held, args.submit)?;
        Ok(entered)
    }

    async fn write_text(self, watch: &mut Watch, field: &Field, text: &str, args: &TypeArgs) -> Attempt<()> {
        let node = &field.subject.node;
        if field.kind == FieldKind::Picker {
            return self.frames.ask(&node.doc, op::SetValue { node: node.id, text: text.into() }).await;
        }
        match &field.part {
            Some(part) => self.select_part(watch, &field.subject, part, args).await?,
            None => self.place_caret(watch, field, args).await?,
        }
        self.insert(watch, field, text, args.input_mode).await
    }

    async fn select_part(self, watch: &mut Watch, field: &Subject, part: &FieldPart, args: &TypeArgs) -> Attempt<()> {
        let select =
            op::SelectPart { node: field.node.id, target: part.node, words: part.words.clone(), keeps: !args.clear };
        if !self.targets.ask_about(field, select).await? {
            let why =
                format!("{} does not let {} be selected, so nothing was typed", field.words(), excerpt(&part.text));
            return Err(ErrorCode::Unfulfilled.because(why).into());
        }
        if args.clear && args.text.is_empty() {
            watch.input.press(&combo("Backspace")?).await?;
        }
        Ok(())
    }

    /// Reads the field once the page has settled.
    async fn read_back(self, mut watch: Watch, field: &Field) -> Attempt<(Option<FieldValue>, Observation)> {
        watch.reads_back = true;
        let mut seen = self.observe(watch).await;
        let after = match seen.held.take() {
            _ if seen.observed.navigating => None,
            None => {
                self.after_input(&field.subject, op::Value { node: field.subject.node.id, after_task: false }).await?
            }
            held => held,
        };
        Ok((after, seen))
    }

    /// Reads the field before Enter, which may empty it. A field that ignored the text gets no Enter.
    async fn read_back_and_submit(
        self,
        mut watch: Watch,
        field: &Field,
        wanted: &str,
    ) -> Attempt<(Option<FieldValue>, Observation)> {
        let after =
            self.after_input(&field.subject, op::Value { node: field.subject.node.id, after_task: true }).await?;
        if !is_ignored(&field.held, wanted, after.as_ref()) {
            watch.input.press(&combo("Enter")?).await?;
        }
        Ok((after, self.observe(watch).await))
    }

    async fn ready_field(self, target: Option<&Target>, text: &str) -> Attempt<Field> {
        let checks = target.is_some_and(|target| !matches!(target, Target::Point(_)));
        let question = |node| op::FindField { node, text: text.into(), checks, words: target.and_then(words_of) };
        let (given, found) = match target {
            Some(target) => self.targets.resolve_and(&target.as_field(), true, question).await?,
            None => {
                let why = "no field has the focus; give the ref of the one to type into";
                let focused = self.targets.focused().await?.ok_or_else(|| ErrorCode::BadTarget.because(why))?;
                let found = self.targets.ask_about(&focused, question(focused.node.id)).await?;
                (focused, found)
            }
        };
        let subject = self.targets.narrow(given, found.node).await?;
        let hit_point = match (found.point, target) {
            (Some(local), _) => self.targets.hit_point_through_frames(&subject, local).await?,
            (None, Some(_)) => self.targets.check_actionability(&subject, Needs::Typing).await?,
            // A field that has the focus takes keys wherever it is: terminals and editors keep theirs out of sight.
            (None, None) => HitPoint::default(),
        };
        Ok(Field {
            subject,
            kind: found.kind,
            needs_keys: found.needs_keys,
            held: found.value,
            part: found.part,
            hit_point,
        })
    }

    /// Begins the action. A frame of another origin may not take the focus by script, so a field there is clicked.
    async fn give_focus(self, subject: &Subject, click_at: Option<HitPoint>, select_all: bool) -> Attempt<Watch> {
        let doc = &subject.node.doc;
        let focus = op::Focus { node: subject.node.id, select_all };
        let (mut watch, taken) = self.observer.watch_from(&subject.node, focus.clone()).await?;
        if taken && self.has_focus(doc).await? {
            return Ok(watch);
        }
        if let Some(hit_point) = click_at.filter(|_| doc.frame != FrameId::Main) {
            self.checked_click(&mut watch, subject, hit_point, (MouseButton::Left, 1), &[]).await?;
            if self.frames.ask(doc, focus).await? && self.has_focus(doc).await? {
                return Ok(watch);
            }
        }
        let why = format!("{} does not take the focus, or the page moves it away; click it instead", subject.words());
        Err(ErrorCode::Unfulfilled.because(why).into())
    }

    /// Whether keys go to the focused element of this document.
    async fn has_focus(self, doc: &Doc) -> Attempt<bool> {
        Ok(doc.frame == FrameId::Main || self.targets.focused().await?.is_some_and(|focused| focused.node.doc == *doc))
    }

    /// By keys where a script cannot: an editor keeps a selection of its own, and an email field hides its caret.
    async fn place_caret(self, watch: &mut Watch, field: &Field, args: &TypeArgs) -> Attempt<()> {
        let is_editor = matches!(field.kind, FieldKind::Editor | FieldKind::Code);
        if args.clear && is_editor {
            watch.input.press(&combo("Mod+a")?).await?;
        }
        if args.clear && field.kind == FieldKind::Editor {
            self.frames.ask(&field.subject.node.doc, op::CompleteSelection { node: field.subject.node.id }).await?;
        }
        if field.held.is_empty() {
            return Ok(());
        }
        if args.clear && !is_editor {
            watch.input.lead_with(Input::Reselect);
        }
        if args.clear && (args.text.is_empty() || is_editor) {
            watch.input.press(&combo("Backspace")?).await?;
        } else if !args.clear && args.target.0.is_some() {
            let node = field.subject.node.id;
            if !self.frames.ask(&field.subject.node.doc, op::CaretToEnd { node }).await? {
                watch
                    .input
                    .press(&combo(if cfg!(target_os = "macos") { "Meta+ArrowDown" } else { "Ctrl+End" })?)
                    .await?;
            }
        }
        Ok(())
    }

    async fn insert(self, watch: &mut Watch, field: &Field, text: &str, mode: InputMode) -> Attempt<()> {
        if field.takes_keys(mode) {
            for character in text.chars() {
                match character {
                    '\t' => watch.input.send(&[Input::Text("\t".into())]).await?,
                    _ => watch.input.press(&Combo { held: Vec::new(), key: Key::of_char(character) }).await?,
                }
            }
            return Ok(());
        }
        let Subject { node, .. } = &field.subject;
        let is_pasted = field.kind == FieldKind::Code || (field.kind == FieldKind::Editor && text.contains('\n'));
        if text.is_empty()
            || (is_pasted && self.frames.ask(&node.doc, op::Paste { node: node.id, text: text.into() }).await?)
        {
            return Ok(());
        }
        // A line break would send the form.
        let text = if field.kind == FieldKind::Line {
            text.trim_end_matches('\n').replace(['\n', '\r'], " ")
        } else {
            text.into()
        };
        watch.input.send(&[Input::Text(text)]).await
    }

    pub(super) async fn focus(self, target: &Target) -> Attempt<Done> {
        let (subject, watch) = self.focus_on(target).await?;
        let text = format!("focused {}", subject.words());
        let done = Done::new(Detail::Touched { target: subject.element.clone() }, text);
        Ok(done.seen(self.observe(watch).await).on(&subject.label))
    }

    async fn focus_on(self, target: &Target) -> Attempt<(Subject, Watch)> {
        let (subject, hit_point) = patiently!(self.targets.ready(&target.as_field(), Needs::Typing).await);
        // A click on anything but a field would do more than focus it.
        let is_field = matches!(subject.element.role.as_str(), "textbox" | "searchbox");
        let watch = self.give_focus(&subject, is_field.then_some(hit_point), false).await?;
        Ok((subject, watch))
    }

    pub(super) async fn press(self, args: &PressArgs) -> Attempt<Done> {
        let (subject, mut watch) = match &args.target.0 {
            Some(target) => self.focus_on(target).await.map(|(subject, watch)| (Some(subject), watch))?,
            None => {
                let focused = self.targets.focused().await.unwrap_or_default();
                let watch = self.observer.watch(focused.as_ref().map(|subject| &subject.node)).await?;
                (focused, watch)
            }
        };
        let is_secret = match &subject {
            Some(subject) => self
                .after_input(subject, op::Value { node: subject.node.id, after_task: false })
                .await?
                .is_some_and(|field| field.secret),
            None => false,
        };
        watch.input.hold = std::time::Duration::from_millis(args.hold_ms.into());
        for combo in args.combos() {
            match clipboard_key(combo) {
                Some(key) => {
                    press_clipboard_key(&self.frames, &mut watch.input, combo, key, self.host.clipboard()).await?
                }
                None => watch.input.press(combo).await?,
            }
        }
        let name = |combo: &Combo| {
            if is_secret && combo.held.is_empty() && combo.key.character().is_some() {
                "•".into()
            } else {
                combo.to_string()
            }
        };
        let combos: Vec<String> = args.combos().iter().map(name).collect();
        let key = combos.join(" ");
        let text =
            format!("pressed {key}{}", subject.map(|subject| format!(" in {}", subject.words())).unwrap_or_default());
        Ok(Done::new(Detail::Pressed { key: key.clone(), combos }, text).seen(self.observe(watch).await).on(&key))
    }
}
