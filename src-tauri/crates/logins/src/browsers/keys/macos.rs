//! A Chromium's key on macOS, from a password in the keychain. The system asks the person before it gives that.

mod password;

use std::{cell::OnceCell, num::NonZeroU32, path::Path};

use password::Key;
use security_framework::passwords::get_generic_password;

const ROUNDS: NonZeroU32 = NonZeroU32::new(1003).unwrap();

pub struct Keys {
    name: &'static str,
    key: OnceCell<Option<Key>>,
}

impl Keys {
    pub fn new(name: &'static str, _root: &Path) -> Self {
        Self { name, key: OnceCell::new() }
    }

    /// What each key makes of it.
    pub fn decrypt(&self, encrypted: &[u8]) -> Vec<Vec<u8>> {
        let ask = || get_generic_password(&format!("{} Safe Storage", self.name), self.name).ok();
        let key = || self.key.get_or_init(|| ask().map(|password| Key::derive(&password, ROUNDS))).as_ref();
        encrypted.strip_prefix(b"v10").and_then(|rest| key()?.decrypt(rest)).into_iter().collect()
    }
}
