//! A Chromium's keys on Linux. A value marked `v10` has a fixed password, and one marked `v11` the keyring's.

mod password;

use std::{cell::OnceCell, collections::HashMap, num::NonZeroU32, path::Path};

use password::Key;
use secret_service::{EncryptionType, blocking::SecretService};
use zbus::blocking::{Connection, Proxy};

const FIXED_PASSWORD: &[u8] = b"peanuts";
/// What KWallet shows to the person.
const APP: &str = "sidebar-browser";

pub struct Keys {
    name: &'static str,
    fixed: [Key; 1],
    from_keyring: OnceCell<Vec<Key>>,
}

fn derive(password: &[u8]) -> Key {
    Key::derive(password, NonZeroU32::MIN)
}

impl Keys {
    pub fn new(name: &'static str, _root: &Path) -> Self {
        Self { name, fixed: [derive(FIXED_PASSWORD)], from_keyring: OnceCell::new() }
    }

    /// What each key makes of it. The keyring is asked only once a value needs it.
    pub fn decrypt(&self, encrypted: &[u8]) -> Vec<Vec<u8>> {
        let (keys, rest): (&[Key], _) = match encrypted.split_first_chunk() {
            Some((b"v10", rest)) => (&self.fixed, rest),
            Some((b"v11", rest)) => (self.from_keyring.get_or_init(|| self.ask_keyring()), rest),
            _ => return Vec::new(),
        };
        keys.iter().filter_map(|key| key.decrypt(rest)).collect()
    }

    fn ask_keyring(&self) -> Vec<Key> {
        // Chromium goes by the desktop too. Elsewhere a call would start KWallet.
        let is_kde = std::env::var("XDG_CURRENT_DESKTOP").is_ok_and(|desktop| desktop.contains("KDE"));
        let in_wallet =
            ["6", "5"].into_iter().filter(|_| is_kde).find_map(|version| in_kwallet(self.name, version).ok());
        let passwords = match in_wallet.filter(|password| !password.is_empty()) {
            Some(password) => vec![password.into()],
            None => in_secret_service(self.name).unwrap_or_default(),
        };
        // Some versions used an empty password when the keyring failed them.
        passwords.iter().chain([&Vec::new()]).map(|password| derive(password)).collect()
    }
}

/// There may be several, since other programs that are built on Chromium use its name.
fn in_secret_service(name: &str) -> Result<Vec<Vec<u8>>, secret_service::Error> {
    let service = SecretService::connect(EncryptionType::Plain)?;
    let application = name.to_lowercase();
    let found = service.search_items(HashMap::from([("application", &*application)]))?;
    let unlocked = found.locked.iter().filter(|item| item.unlock().is_ok());
    Ok(found.unlocked.iter().chain(unlocked).filter_map(|item| item.get_secret().ok()).collect())
}

fn in_kwallet(name: &str, version: &str) -> zbus::Result<String> {
    let (service, path) = (format!("org.kde.kwalletd{version}"), format!("/modules/kwalletd{version}"));
    let kwallet = Proxy::new(&Connection::session()?, service, path, "org.kde.KWallet")?;
    let wallet: String = kwallet.call("networkWallet", &())?;
    let handle: i32 = kwallet.call("open", &(wallet, 0_i64, APP))?;
    let password = kwallet.call("readPassword", &(handle, format!("{name} Keys"), format!("{name} Safe Storage"), APP));
    let _: i32 = kwallet.call("close", &(handle, false, APP))?;
    password
}
