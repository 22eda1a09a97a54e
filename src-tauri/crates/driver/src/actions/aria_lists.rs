//! `selectOption` on a combobox or a listbox that the page builds itself: open it, find the option, click it.

use std::time::Duration;

use sb_engine::Input;
use sb_protocol::{
    ErrorCode,
    tools::{MouseButton, Target, excerpt, quote},
    values::page::Detail,
};
use tokio::time::{Instant, sleep};

use super::{Done, Job, unfulfilled};
use crate::{
    effects::observe::Watch,
    fault::{Attempt, patiently},
    input::target::Subject,
    script::{AriaList, AriaOption, Choice, FoundOption, Needs, op},
};

/// A list that shows no option at all may still be opening, or loading them.
const OPTIONS_COME_WITHIN: Duration = Duration::from_secs(3);
const BETWEEN_LOOKS: Duration = Duration::from_millis(50);

impl Job<'_> {
    pub(super) async fn find_aria_list(self, target: &Target) -> Attempt<Option<(Subject, AriaList)>> {
        let (given, found) =
            self.targets.resolve_and(&target.as_field(), true, |node| op::FindAriaList { node }).await?;
        let Some(found) = found else { return Ok(None) };
        Ok(Some((self.targets.narrow(given, found.node).await?, found)))
    }

    pub(super) async fn select_aria_options(self, list: Subject, state: AriaList, choice: Choice) -> Attempt<Done> {
        let Choice::Texts { texts, .. } = choice else {
            return Err(ErrorCode::BadArgs.because(format!("{} is no <select>; give label", list.words())).into());
        };
        patiently!(self.targets.check_actionability(&list, Needs::Pointer).await);
        let mut watch = self.observer.watch(Some(&list.node)).await?;
        let mut chosen = Vec::new();
        for text in texts {
            let AriaOption { found, shown } = self.reveal_option(&mut watch, &list, state.takes_text, &text).await?;
            let Some(option) = found else {
                let shown = shown.iter().map(|label| quote(label)).collect::<Vec<_>>().join(",");
                let what = format!("{} has no option {}; it begins with [{shown}]", list.words(), excerpt(&text));
                // An open list would cover the next control.
                let is_open = self.after_input(&list, op::FindAriaList { node: list.node.id }).await?.flatten();
                if !state.is_open && is_open.is_some_and(|list| list.is_open) {
                    watch.input.press(&super::typing::combo("Escape")?).await?;
                }
                let lines: Vec<_> = std::iter::once(what).chain(self.observe(watch).await.lines).collect();
                return Err(ErrorCode::NoMatch.because(lines.join("\n")).into());
            };
            self.pick_option(&mut watch, &list, &option).await?;
            chosen.push(option);
        }
        let seen = self.observe(watch).await;
        for FoundOption { node, label, .. } in &chosen {
            let question = op::ShowsChoice { node: list.node.id, option: *node, label: label.clone() };
            if self.after_input(&list, question).await? == Some(false) {
                let what = format!("{} was clicked, and {} does not show it as chosen", excerpt(label), list.words());
                return Err(unfulfilled(what, &seen));
            }
        }
        let values: Vec<_> = chosen.into_iter().map(|option| option.label).collect();
        let listed = values.iter().map(|label| quote(label)).collect::<Vec<_>>().join(", ");
        let label = values.first().cloned().unwrap_or_default();
        let detail = Detail::Selected { target: list.element.clone(), value: label.clone(), label, values };
        Ok(Done::new(detail, format!("selected {listed} in {}", list.words())).seen(seen).on(&list.label))
    }

    /// Opens the list, and searches it if it has a field and does not show the option.
    async fn reveal_option(
        self,
        watch: &mut Watch,
        list: &Subject,
        takes_text: bool,
        text: &str,
    ) -> Attempt<AriaOption> {
        let (doc, node) = (&list.node.doc, list.node.id);
        if !self.frames.ask(doc, op::FindAriaList { node }).await?.is_some_and(|list| list.is_open) {
            self.click_and_settle(watch, list).await?;
        }
        let look = async |patience| {
            let deadline = Instant::now() + patience;
            loop {
                let question = op::FindAriaOption { node, text: text.into(), scrolls: !takes_text };
                let options = self.targets.ask_about(list, question).await?;
                if !options.shown.is_empty() || Instant::now() >= deadline {
                    return Attempt::Ok(options);
                }
                sleep(BETWEEN_LOOKS).await;
            }
        };
        // One with a field may show nothing until it is searched.
        let shown = look(if takes_text { Duration::ZERO } else { OPTIONS_COME_WITHIN }).await?;
        if shown.found.is_some() || !takes_text || !self.frames.ask(doc, op::Focus { node, select_all: true }).await? {
            return Ok(shown);
        }
        watch.input.send(&[Input::Reselect, Input::Text(text.into())]).await?;
        watch.settle().await;
        let searched = look(OPTIONS_COME_WITHIN).await?;
        Ok(if searched.shown.is_empty() { shown } else { searched })
    }

    /// In a list that takes several, a click on a chosen option would drop it.
    async fn pick_option(self, watch: &mut Watch, list: &Subject, option: &FoundOption) -> Attempt<()> {
        if option.is_chosen {
            return Ok(());
        }
        self.click_and_settle(watch, &self.targets.subject(list.node.doc.node(option.node)).await?).await
    }

    async fn click_and_settle(self, watch: &mut Watch, subject: &Subject) -> Attempt<()> {
        let hit_point = patiently!(self.targets.check_actionability(subject, Needs::Pointer).await);
        self.checked_click(watch, subject, hit_point, (MouseButton::Left, 1), &[]).await?;
        watch.settle().await;
        Ok(())
    }
}
