//! What each engine's jar held when we last looked, and the changes that it has yet to be given.

use std::collections::{HashMap, HashSet};

use sb_engine::Cookie;
use sb_protocol::settings::EngineKind;
use serde::{Deserialize, Serialize};

pub const VERSION: u32 = 1;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Ledger {
    pub version: u32,
    native: Jar,
    chromium: Jar,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Jar {
    /// `None` until the first look.
    known: Option<Vec<Cookie>>,
    /// An expired one is a deletion.
    due: Vec<Cookie>,
}

fn by_key(cookies: &[Cookie]) -> HashMap<(&str, &str, &str), &Cookie> {
    cookies.iter().map(|cookie| (cookie.key(), cookie)).collect()
}

impl Jar {
    fn queue(&mut self, changes: &[Cookie]) {
        let keys: HashSet<_> = changes.iter().map(Cookie::key).collect();
        self.due.retain(|older| !keys.contains(&older.key()));
        self.due.extend_from_slice(changes);
    }
}

impl Default for Ledger {
    fn default() -> Self {
        Self { version: VERSION, native: Jar::default(), chromium: Jar::default() }
    }
}

impl Ledger {
    /// The engine's, and the other one's.
    fn jars(&mut self, engine: EngineKind) -> (&mut Jar, &mut Jar) {
        match engine {
            EngineKind::Native => (&mut self.native, &mut self.chromium),
            EngineKind::Chromium => (&mut self.chromium, &mut self.native),
        }
    }

    pub fn is_empty(&self) -> bool {
        let jars = [&self.native, &self.chromium];
        // A deletion matters only to a jar that has the cookie.
        !jars.iter().flat_map(|jar| jar.known.iter().flatten().chain(&jar.due)).any(Cookie::is_live)
    }

    pub fn import(&mut self, cookies: &[Cookie]) {
        self.native.queue(cookies);
        self.chromium.queue(cookies);
    }

    /// The engine lost its jar with its process, or was never to keep it.
    pub fn forget(&mut self, engine: EngineKind) {
        self.jars(engine).0.known = None;
    }

    /// Passes on what changed in an engine's jar, and gives what that jar is due. A cookie that a jar lacks when it
    /// `has_just_opened` was lost, and signs nobody out.
    pub fn exchange(&mut self, engine: EngineKind, now: Vec<Cookie>, has_just_opened: bool) -> Vec<Cookie> {
        let (own, other) = self.jars(engine);
        let present = by_key(&now);
        let mut changes: Vec<Cookie>;
        if let Some(known) = &own.known {
            let before = by_key(known);
            changes = now.iter().filter(|it| before.get(&it.key()) != Some(it)).cloned().collect();
            let gone = known.iter().filter(|it| !has_just_opened && !present.contains_key(&it.key()));
            changes.extend(gone.map(Cookie::expired));
        } else {
            // Each engine may have a login of its own from before, and keeps it.
            let theirs = other.known.as_deref().unwrap_or_default();
            let (has_theirs, due) = (by_key(theirs), std::mem::take(&mut own.due));
            changes = now.iter().filter(|it| !has_theirs.contains_key(&it.key())).cloned().collect();
            own.due = theirs.iter().filter(|it| it.is_live() && !present.contains_key(&it.key())).cloned().collect();
            own.queue(&due);
        }
        // An import wins over what an engine had. Otherwise the change that was noticed first does.
        let due = by_key(&own.due);
        changes.retain(|change| !due.contains_key(&change.key()));
        if other.known.is_some() {
            other.queue(&changes);
        } else {
            // Its first look takes them from `known`, and an older import must not undo them.
            let changed = by_key(&changes);
            other.due.retain(|older| !changed.contains_key(&older.key()));
        }
        own.known = Some(now);
        own.due.clone()
    }

    /// The jar has been given what it was due, and now holds this. Each engine rounds a cookie in its own way.
    pub fn delivered(&mut self, engine: EngineKind, now: Vec<Cookie>) {
        let own = self.jars(engine).0;
        let due = std::mem::take(&mut own.due);
        let keys: HashSet<_> = due.iter().map(Cookie::key).collect();
        // Whatever else differs is a page's doing, for the next exchange to find.
        let known = own.known.get_or_insert_default();
        known.retain(|cookie| !keys.contains(&cookie.key()));
        known.extend(now.into_iter().filter(|cookie| keys.contains(&cookie.key())));
    }
}

#[cfg(test)]
mod tests {
    use EngineKind::{Chromium, Native};

    use super::*;

    fn cookie(name: &str, value: &str) -> Cookie {
        let (name, value, domain, path) = (name.into(), value.into(), "tea.test".into(), "/".into());
        Cookie { name, value, domain, path, expires: None, secure: false, http_only: false, same_site: None }
    }

    fn due(ledger: &mut Ledger, engine: EngineKind, now: &[(&str, &str)], has_just_opened: bool) -> Vec<String> {
        let now = now.iter().map(|(name, value)| cookie(name, value)).collect();
        let due = ledger.exchange(engine, now, has_just_opened);
        ledger.delivered(engine, due.iter().filter(|it| it.is_live()).cloned().collect());
        due.iter().map(|it| format!("{}={}", it.name, it.value)).collect()
    }

    #[test]
    fn earlier_logins_stay_and_later_changes_are_passed_on() {
        let mut ledger = Ledger::default();
        assert!(due(&mut ledger, Native, &[("id", "mei"), ("a", "1")], true).is_empty());
        assert_eq!(due(&mut ledger, Chromium, &[("id", "lin"), ("b", "2")], true), ["a=1"]);
        assert_eq!(due(&mut ledger, Native, &[("id", "mei"), ("a", "3")], false), ["b=2"]);
        assert_eq!(due(&mut ledger, Chromium, &[("id", "lin"), ("a", "1")], false), ["a=3"]);
        assert_eq!(due(&mut ledger, Native, &[("id", "mei"), ("a", "3"), ("b", "2")], false), ["b="]);
    }

    #[test]
    fn a_lost_jar_signs_nobody_out_and_an_import_replaces_a_login() {
        let mut ledger = Ledger::default();
        due(&mut ledger, Native, &[("id", "mei")], true);
        due(&mut ledger, Chromium, &[], true);
        due(&mut ledger, Chromium, &[], true);
        assert!(due(&mut ledger, Native, &[("id", "mei")], false).is_empty());
        ledger.import(&[cookie("id", "lin")]);
        assert_eq!(due(&mut ledger, Native, &[("id", "newer")], false), ["id=lin"]);
        assert_eq!(due(&mut ledger, Chromium, &[], false), ["id=lin"]);
    }
}
