//! What a document has been exposed to, and when an agent's script must go before the person's input.

use std::collections::BTreeSet;

use sb_driver::FrameExposure;

#[derive(Clone, Debug, Default)]
pub struct Exposure {
    /// The origins in which `eval` has run or a route has answered, here or in a tab that can script this one.
    pub scripted_origins: BTreeSet<String>,
    /// The person has typed into one of its secret fields.
    pub has_persons_secret: bool,
}

/// What the person is doing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Occasion {
    TakeOver,
    FieldPress { secret: bool },
    Key,
}

#[derive(Debug, Default, PartialEq)]
pub struct ScriptsToEnd {
    pub origins: BTreeSet<String>,
    pub has_service_worker: bool,
}

/// `None` if the person's input may go to the page as it is. `ever_scripted` has the origins in which `eval` ever ran on
/// the profile, since a service worker outlives its page.
pub fn scripts_to_end(
    occasion: Occasion,
    person_drives: bool,
    frames: &[FrameExposure],
    exposure: &Exposure,
    ever_scripted: impl Fn(&str) -> bool,
) -> Option<ScriptsToEnd> {
    let has_secret_field = frames.iter().any(|frame| frame.has_secret_field);
    let matters = match occasion {
        Occasion::TakeOver => has_secret_field,
        Occasion::FieldPress { secret } => person_drives || secret,
        Occasion::Key => person_drives || has_secret_field,
    };
    let mut scripts = ScriptsToEnd::default();
    for frame in frames {
        if exposure.scripted_origins.contains(&frame.origin)
            || (frame.has_service_worker && ever_scripted(&frame.origin))
        {
            scripts.origins.insert(frame.origin.clone());
            scripts.has_service_worker |= frame.has_service_worker;
        }
    }
    (matters && !scripts.origins.is_empty()).then_some(scripts)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn frame(origin: &str, has_secret_field: bool, has_service_worker: bool) -> FrameExposure {
        FrameExposure { origin: origin.into(), has_secret_field, focus_in_frame: false, has_service_worker }
    }

    #[test]
    fn a_script_goes_before_a_secret_and_before_any_typing_of_a_person_in_control() {
        let exposure = Exposure { scripted_origins: ["a".into()].into(), has_persons_secret: false };
        for (occasion, person_drives, has_secret_field, ends) in [
            (Occasion::TakeOver, true, true, true),
            (Occasion::TakeOver, true, false, false),
            (Occasion::Key, true, false, true),
            (Occasion::Key, false, true, true),
            (Occasion::Key, false, false, false),
            (Occasion::FieldPress { secret: false }, true, false, true),
            (Occasion::FieldPress { secret: true }, false, false, true),
            (Occasion::FieldPress { secret: false }, false, true, false),
        ] {
            let frames = [frame("b", has_secret_field, false), frame("a", false, false)];
            let scripts = scripts_to_end(occasion, person_drives, &frames, &exposure, |_| false);
            assert_eq!(scripts.is_some(), ends, "{occasion:?} {person_drives} {has_secret_field}");
        }
    }

    #[test]
    fn an_earlier_script_counts_only_where_a_service_worker_could_have_kept_it() {
        let ends = |frame| scripts_to_end(Occasion::Key, true, &[frame], &Exposure::default(), |origin| origin == "a");
        assert_eq!(
            ends(frame("a", true, true)),
            Some(ScriptsToEnd { origins: ["a".into()].into(), has_service_worker: true })
        );
        assert_eq!((ends(frame("a", true, false)), ends(frame("b", true, true))), (None, None));
    }
}
