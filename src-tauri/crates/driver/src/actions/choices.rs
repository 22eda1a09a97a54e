//! `selectOption`, `check` and `uncheck`.

use sb_protocol::{
    ErrorCode,
    tools::{Choice as Wanted, MouseButton, SelectArgs, Target, quote},
    values::page::Detail,
};

use super::{Done, Job, pointer::Clicked, unfulfilled};
use crate::{
    fault::{Attempt, patiently},
    input::target::Subject,
    script::{Choice, Chosen, Needs, op},
};

impl Job<'_> {
    pub(super) async fn select_option(self, args: &SelectArgs) -> Attempt<Done> {
        let choice = match args.choice().ok_or_else(|| ErrorCode::BadArgs.because("no option is named; give label"))? {
            Wanted::Index(index) => Choice::Index { index },
            Wanted::Value(value) => Choice::Texts { texts: vec![value], label_first: false },
            Wanted::Label(label) => Choice::Texts { texts: vec![label], label_first: true },
            Wanted::Many(texts) => Choice::Texts { texts, label_first: false },
        };
        if let Some((list, found)) = patiently!(self.find_aria_list(&args.target).await) {
            return self.select_aria_options(list, found, choice).await;
        }
        let (list, wanted) = patiently!(self.ready_list(&args.target, &choice).await);
        let node = list.node.id;
        let watch = self.observer.watch(Some(&list.node)).await?;
        self.after_input(&list, op::Choose { node, choice }).await?;
        let seen = self.observe(watch).await;
        let labels =
            |options: &[Chosen]| options.iter().map(|option| quote(&option.label)).collect::<Vec<_>>().join(", ");
        let now = self.after_input(&list, op::ListChosen { node }).await?;
        if let Some(now) =
            now.filter(|now| now.len() != wanted.len() || !wanted.iter().all(|option| now.contains(option)))
        {
            let what = format!(
                "{} was set to {}, and the page changed it to {}; see below whether it acted on the choice",
                list.words(),
                labels(&wanted),
                labels(&now)
            );
            return Err(unfulfilled(what, &seen));
        }
        let text = format!("selected {} in {}", labels(&wanted), list.words());
        let values = wanted.iter().map(|option| option.value.clone()).collect();
        let (value, label) = wanted.into_iter().next().map(|first| (first.value, first.label)).unwrap_or_default();
        Ok(Done::new(Detail::Selected { target: list.element.clone(), value, label, values }, text)
            .seen(seen)
            .on(&list.label))
    }

    async fn ready_list(self, target: &Target, choice: &Choice) -> Attempt<(Subject, Vec<Chosen>)> {
        let given = self.targets.resolve(&target.as_field(), true).await?;
        let found =
            self.targets.ask_about(&given, op::FindOptions { node: given.node.id, choice: choice.clone() }).await?;
        let list = self.targets.narrow(given, found.node).await?;
        self.targets.check_actionability(&list, Needs::Typing).await?;
        Ok((list, found.options))
    }

    pub(super) async fn set_checked(self, target: &Target, wanted: bool) -> Attempt<Done> {
        let (toggle, before) = patiently!(self.find_toggle(target, wanted).await);
        let state = if wanted { "checked" } else { "unchecked" };
        let done = |text: String| {
            Done::new(Detail::Checked { target: toggle.element.clone(), checked: wanted }, text).on(&toggle.label)
        };
        if before == Some(wanted) {
            let seen = self.observer.watch(None).await?.finish(true).await;
            return Ok(done(format!("{} was already {state}", toggle.words())).seen(seen));
        }
        let own = Target::Ref(toggle.element.r#ref);
        let Clicked { hit_point, mut watch, .. } = self.left_click(&own).await?;
        let is_checked = op::Checked { node: toggle.node.id, point: hit_point.local };
        // From a mixed state, the first click may go the other way.
        if before.is_none() && self.after_input(&toggle, is_checked.clone()).await?.flatten() == Some(!wanted) {
            self.checked_click(&mut watch, &toggle, hit_point, (MouseButton::Left, 1), &[]).await?;
        }
        let seen = self.observe(watch).await;
        match self.after_input(&toggle, is_checked).await?.flatten() {
            Some(now) if now == wanted => Ok(done(format!("{state} {}", toggle.words())).seen(seen)),
            Some(_) => Err(unfulfilled(
                format!("{} was clicked, and is still not {state}; see what the page says", toggle.words()),
                &seen,
            )),
            None => Ok(done(format!(
                "clicked {}, and the page took it away before its state could be read",
                toggle.words()
            ))
            .seen(seen)),
        }
    }

    pub(super) async fn find_toggle(self, target: &Target, wanted: bool) -> Attempt<(Subject, Option<bool>)> {
        let given = self.targets.resolve(&target.as_field(), false).await?;
        let found = self.targets.ask_about(&given, op::FindToggle { node: given.node.id, wanted }).await?;
        Ok((self.targets.narrow(given, found.node).await?, found.checked))
    }
}
