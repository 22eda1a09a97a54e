//! A profile's cookies, and how each engine's jar differs from them. It does no I/O.
//!
//! Only a difference between two readings of one running jar is a change. A jar that has just started may be behind
//! by any amount, so nothing is taken from it: it is made equal to the record.

use std::collections::{HashMap, HashSet};

use indexmap::{IndexMap, IndexSet};
use sb_engine::{Cookie, Jar, SameSite};
use sb_protocol::settings::EngineKind;

/// libsoup's file has each expiry as a span from the time of reading, so it drifts.
const EXPIRY_DRIFT_SECONDS: u64 = 5;

/// Domain, path and name.
pub type Key = (String, String, String);
/// Oldest first, which is the order of a `Cookie` header.
pub type Cookies = IndexMap<Key, Cookie>;

pub fn key_of(cookie: &Cookie) -> Key {
    (cookie.domain.clone(), cookie.path.clone(), cookie.name.clone())
}

pub fn live_by_key(cookies: impl IntoIterator<Item = Cookie>) -> Cookies {
    cookies.into_iter().filter(Cookie::is_live).map(|cookie| (key_of(&cookie), cookie)).collect()
}

/// What outlasts a run.
#[derive(Clone, Default)]
pub struct Contents {
    pub cookies: Cookies,
    /// The engines whose stores are older than the record and have yet to be read, each with the cookies that were set
    /// or deleted meanwhile.
    pub unread: HashMap<EngineKind, HashSet<Key>>,
    /// Such a store may have had another login under the same key. Its engine keeps that until the cookie changes.
    pub own: HashMap<EngineKind, Cookies>,
}

impl Contents {
    fn wanted(&self, engine: EngineKind, key: &Key) -> Option<&Cookie> {
        let own = self.own.get(&engine).and_then(|own| own.get(key));
        own.or_else(|| self.cookies.get(key)).filter(|cookie| cookie.is_live())
    }

    /// Takes in a cookie that an engine had before there was a record. Says whether it is new to the other engines.
    pub fn adopt(&mut self, engine: EngineKind, key: Key, cookie: Cookie) -> bool {
        let Some(known) = self.cookies.get(&key) else { return self.cookies.insert(key, cookie).is_none() };
        if known.value != cookie.value {
            self.own.entry(engine).or_default().insert(key, cookie);
        }
        false
    }
}

/// A running jar.
#[derive(Clone)]
struct Tracked {
    serial: u64,
    /// At the last reading, as the engine rounds them.
    held: Cookies,
    /// Where it has yet to follow the record.
    due: IndexSet<Key>,
}

#[derive(Clone, Default)]
pub struct Record {
    contents: Contents,
    jars: HashMap<EngineKind, Tracked>,
    revision: u64,
}

impl Record {
    pub fn new(contents: Contents) -> Self {
        Self { contents, ..Self::default() }
    }

    pub fn contents(&self) -> &Contents {
        &self.contents
    }

    /// It grows whenever a cookie changes.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn is_empty(&self) -> bool {
        !self.contents.own.values().chain([&self.contents.cookies]).flat_map(Cookies::values).any(Cookie::is_live)
    }

    pub fn import(&mut self, cookies: &[Cookie]) {
        self.apply(cookies.to_vec(), None);
    }

    /// Takes in a reading of an engine's jar.
    pub fn observe(&mut self, engine: EngineKind, jar: Jar) {
        // Most readings show nothing new, and an action's result waits for one.
        let is_as_before = |it: &Tracked| it.serial == jar.serial && it.held.values().eq(&jar.cookies);
        if self.jars.get(&engine).is_some_and(is_as_before) {
            return;
        }
        let now = live_by_key(jar.cookies);
        let tracked = match self.jars.remove(&engine).filter(|tracked| tracked.serial == jar.serial) {
            Some(tracked) => self.take_changes(engine, tracked, now),
            None => self.start(engine, jar.serial, now),
        };
        self.jars.insert(engine, tracked);
    }

    fn start(&mut self, engine: EngineKind, serial: u64, held: Cookies) -> Tracked {
        if let Some(changed_since) = self.contents.unread.remove(&engine) {
            for (key, cookie) in held.iter().filter(|(key, _)| !changed_since.contains(key)) {
                self.revision += 1;
                if self.contents.adopt(engine, key.clone(), cookie.clone()) {
                    self.jars.values_mut().for_each(|other| other.due.extend([key.clone()]));
                }
            }
        }
        let own = self.contents.own.get(&engine).into_iter().flat_map(Cookies::keys);
        let keys = self.contents.cookies.keys().chain(own).chain(held.keys());
        let due = keys.filter(|key| !is_held_as(self.contents.wanted(engine, key), held.get(*key))).cloned().collect();
        Tracked { serial, held, due }
    }

    fn take_changes(
        &mut self,
        engine: EngineKind,
        Tracked { serial, held, mut due }: Tracked,
        now: Cookies,
    ) -> Tracked {
        // Of two changes to one cookie, the one that was noticed first wins.
        let set = now.iter().filter(|(key, cookie)| held.get(*key) != Some(cookie) && !due.contains(*key));
        let set = set.map(|(key, cookie)| {
            // An engine that cannot express the recorded SameSite has not changed it.
            let is_as_given = held.get(key).is_some_and(|before| before.same_site == cookie.same_site);
            let recorded = self.contents.wanted(engine, key).filter(|_| is_as_given);
            Cookie { same_site: recorded.unwrap_or(cookie).same_site, ..cookie.clone() }.without_insecure_none()
        });
        let gone = held.iter().filter(|(key, it)| it.is_live() && !now.contains_key(*key) && !due.contains(*key));
        let changes = set.chain(gone.map(|(_, cookie)| cookie.expired())).collect();
        self.apply(changes, Some(engine));
        // A write that ran out of time has still done its work.
        due.retain(|key| held.get(key) == now.get(key) || !is_held_as(self.contents.wanted(engine, key), now.get(key)));
        Tracked { serial, held: now, due }
    }

    /// An expired cookie is a deletion.
    fn apply(&mut self, changes: Vec<Cookie>, source: Option<EngineKind>) {
        if changes.is_empty() {
            return;
        }
        self.revision += 1;
        let keys: IndexSet<_> = changes.iter().map(key_of).collect();
        let Contents { cookies, unread, own } = &mut self.contents;
        cookies.extend(changes.into_iter().map(|cookie| (key_of(&cookie), cookie)));
        cookies.retain(|_, cookie| cookie.is_live());
        own.values_mut().for_each(|own| own.retain(|key, _| !keys.contains(key)));
        unread.values_mut().for_each(|changed_since| changed_since.extend(keys.iter().cloned()));
        for (_, jar) in self.jars.iter_mut().filter(|(engine, _)| Some(**engine) != source) {
            jar.due.extend(keys.iter().cloned());
        }
    }

    /// What to put into an engine's jar to make it follow the record.
    pub fn due(&mut self, engine: EngineKind) -> Vec<Cookie> {
        let Some(Tracked { held, due, .. }) = self.jars.get_mut(&engine) else { return Vec::new() };
        let change =
            |key: &Key| self.contents.wanted(engine, key).cloned().or_else(|| held.get(key).map(Cookie::expired));
        let changes: Vec<_> = due.iter().filter_map(change).collect();
        *due = changes.iter().map(key_of).collect();
        changes
    }

    /// The jar has been given what it was due, and holds this now.
    pub fn delivered(&mut self, engine: EngineKind, jar: Jar) {
        let Some(tracked) = self.jars.get_mut(&engine).filter(|tracked| tracked.serial == jar.serial) else { return };
        let (due, now) = (std::mem::take(&mut tracked.due), live_by_key(jar.cookies));
        // What is neither the given cookie nor the earlier one is a page's doing, for the next reading to find.
        let is_ours = |key: &Key, cookie: &Cookie| {
            let given = self.contents.wanted(engine, key);
            given.is_some_and(|given| given.value == cookie.value) || tracked.held.get(key) == Some(cookie)
        };
        let taken: Vec<_> = now.into_iter().filter(|(key, cookie)| due.contains(key) && is_ours(key, cookie)).collect();
        tracked.held.retain(|key, _| !due.contains(key));
        tracked.held.extend(taken);
    }

    /// Whether a running jar was given this cookie and did not take it.
    pub fn was_refused(&self, cookie: &Cookie) -> bool {
        let key = key_of(cookie);
        let lacks = |jar: &Tracked| jar.held.get(&key).is_none_or(|held| held.value != cookie.value);
        self.jars.values().any(|jar| !jar.due.contains(&key) && lacks(jar))
    }

    /// The engine has stopped.
    pub fn forget(&mut self, engine: EngineKind) {
        self.jars.remove(&engine);
    }
}

/// Whether a jar that was given `wanted` would report `held`. Each replaced cookie makes WebKit rewrite its whole file,
/// so a start must not replace those that differ only by its rounding.
fn is_held_as(wanted: Option<&Cookie>, held: Option<&Cookie>) -> bool {
    let Some((wanted, held)) = wanted.zip(held) else { return wanted.is_none() && held.is_none() };
    let ends_alike = match (wanted.expires, held.expires) {
        (Some(one), Some(other)) => one.abs_diff(other) <= EXPIRY_DRIFT_SECONDS,
        (one, other) => one == other,
    };
    let is_rounded =
        matches!((wanted.same_site, held.same_site), (Some(SameSite::None), None) | (None, Some(SameSite::Lax)));
    (&wanted.value, wanted.secure, wanted.http_only) == (&held.value, held.secure, held.http_only)
        && ends_alike
        && (wanted.same_site == held.same_site || is_rounded)
}
