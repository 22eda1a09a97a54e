//! Our files in the data folder: the locks, the two credentials and `endpoint.json`.
//!
//! `app.lock` is held by the one app that owns the folder. `endpoint.lock` is held while `endpoint.json` is true, so a
//! file that a killed app left behind is never believed. Clients probe only the second, and so never upset a start.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use sb_disk::{absent_is_fine, make_private_dir, open_private, set_aside, write_atomically};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

const APP_LOCK: &str = "app.lock";
const ENDPOINT_LOCK: &str = "endpoint.lock";
const ENDPOINT: &str = "endpoint.json";
const AGENT_KEY: &str = "agent.key";
const VIEWER_KEY: &str = "viewer.key";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Endpoint {
    pub url: String,
    pub token: String,
    pub pid: u32,
    pub version: String,
}

#[derive(Clone)]
pub struct Keys {
    pub(crate) agent: String,
    pub(crate) viewer: String,
}

/// A data folder, which need not exist yet.
#[derive(Clone, Debug)]
pub struct Home(PathBuf);

impl Home {
    pub fn new(folder: &Path) -> Result<Self> {
        Ok(Self(std::path::absolute(folder).context("the data folder has no usable path")?))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn endpoint_file(&self) -> PathBuf {
        self.0.join(ENDPOINT)
    }

    pub fn create(&self) -> Result<()> {
        make_private_dir(&self.0).with_context(|| format!("cannot create {}", self.0.display()))
    }

    /// Makes this process the folder's owner, unless another is.
    pub fn claim(&self) -> Result<Option<Claim>> {
        self.create()?;
        let lock = self.lock_file(APP_LOCK)?;
        if is_held(lock.try_lock()).with_context(|| self.cannot("lock", APP_LOCK))? {
            return Ok(None);
        }
        absent_is_fine(fs::remove_file(self.endpoint_file())).with_context(|| self.cannot("remove", ENDPOINT))?;
        let keys = Keys { agent: self.key(AGENT_KEY)?, viewer: self.key(VIEWER_KEY)? };
        Ok(Some(Claim { home: self.clone(), keys, _lock: lock, announced: None }))
    }

    /// Where the folder's app listens, if one is running and ready.
    pub fn endpoint(&self) -> Result<Option<Endpoint>> {
        let lock = absent_is_fine(File::open(self.0.join(ENDPOINT_LOCK)));
        let Some(lock) = lock.with_context(|| self.cannot("open", ENDPOINT_LOCK))? else { return Ok(None) };
        if !is_held(lock.try_lock_shared()).with_context(|| self.cannot("lock", ENDPOINT_LOCK))? {
            return Ok(None);
        }
        let json = self.read(ENDPOINT)?;
        json.map(|json| serde_json::from_str(&json)).transpose().with_context(|| self.cannot("understand", ENDPOINT))
    }

    /// The address of the UI. Whoever has it is the person.
    pub fn link(&self, endpoint: &Endpoint) -> Result<String> {
        let key = self.read(VIEWER_KEY)?.with_context(|| self.cannot("find", VIEWER_KEY))?;
        Ok(format!("{}/view/{}/", endpoint.url, key.trim()))
    }

    /// It is made if no app has made it yet.
    pub fn viewer_key(&self) -> Result<String> {
        self.create()?;
        self.key(VIEWER_KEY)
    }

    /// The stored key, or a new one in place of one that is missing, damaged or too short to be safe.
    fn key(&self, name: &str) -> Result<String> {
        let file = self.0.join(name);
        if let Some(stored) = absent_is_fine(fs::read(&file)).with_context(|| self.cannot("read", name))? {
            let key = String::from_utf8_lossy(&stored).trim().to_owned();
            if key.len() >= 32 && key.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
                return Ok(key);
            }
            let aside = set_aside(&file).with_context(|| self.cannot("set aside", name))?;
            tracing::warn!(
                "{name} is not 32 or more letters and digits; it was set aside as {}, and clients need the new key",
                aside.display()
            );
        }
        let key = Uuid::new_v4().simple().to_string();
        self.write(name, key.as_bytes())?;
        Ok(key)
    }

    fn lock_file(&self, name: &str) -> Result<File> {
        // Whoever can read a file can lock it, and so keep the app from starting.
        open_private(&self.0.join(name), false).with_context(|| self.cannot("open", name))
    }

    fn read(&self, name: &str) -> Result<Option<String>> {
        absent_is_fine(fs::read_to_string(self.0.join(name))).with_context(|| self.cannot("read", name))
    }

    fn write(&self, name: &str, content: &[u8]) -> Result<()> {
        write_atomically(&self.0.join(name), content).with_context(|| self.cannot("write", name))
    }

    fn cannot(&self, verb: &str, name: &str) -> String {
        format!("cannot {verb} {}", self.0.join(name).display())
    }
}

/// Ownership of a data folder, until it is dropped.
pub struct Claim {
    home: Home,
    pub keys: Keys,
    _lock: File,
    announced: Option<File>,
}

impl Claim {
    /// Tells clients that calls are accepted.
    pub fn announce(&mut self, port: u16) -> Result<Endpoint> {
        let endpoint = Endpoint {
            url: format!("http://127.0.0.1:{port}"),
            token: self.keys.agent.clone(),
            pid: std::process::id(),
            version: sb_protocol::VERSION.into(),
        };
        let lock = self.home.lock_file(ENDPOINT_LOCK)?;
        lock.lock().with_context(|| self.home.cannot("lock", ENDPOINT_LOCK))?;
        self.announced = Some(lock);
        self.home.write(ENDPOINT, &serde_json::to_vec(&endpoint)?)?;
        Ok(endpoint)
    }

    pub fn withdraw(&mut self) {
        if self.announced.take().is_some() {
            // Without the lock, nobody believes a file that stays.
            let _ = fs::remove_file(self.home.endpoint_file());
        }
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        self.withdraw();
    }
}

fn is_held(attempt: Result<(), TryLockError>) -> io::Result<bool> {
    match attempt {
        Ok(()) => Ok(false),
        Err(TryLockError::WouldBlock) => Ok(true),
        Err(TryLockError::Error(why)) => Err(why),
    }
}
