//! One profile's cookies: its record, the record's file, and the open jars that follow it.

use std::{
    io,
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use async_trait::async_trait;
use futures_util::future::join_all;
use sb_engine::{Cookie, EngineError, Jar};
use sb_protocol::settings::EngineKind;
use tokio::{
    sync::{MappedMutexGuard, Mutex, MutexGuard},
    time::{sleep, timeout},
};

use super::{file, record::Record};

/// An engine that is frozen misses a round, and what it was due stays due.
const PATIENCE: Duration = Duration::from_secs(2);
/// For a start or an import, which may have thousands of cookies to put in.
const PATIENCE_TO_FILL: Duration = Duration::from_secs(20);
/// So that a burst of changes is one reading and one write.
const GATHER_FOR: Duration = Duration::from_millis(100);

/// An engine's cookies for one profile.
#[async_trait]
pub trait CookieStore: Send + Sync {
    async fn read(&self) -> sb_engine::Result<Jar>;
    /// An expired one deletes its namesake.
    async fn write(&self, cookies: Vec<Cookie>) -> sb_engine::Result<()>;
}

/// `folder` is where the profile is kept, or `None` for one that keeps nothing on disk. It counts only while no store
/// is open. `sync` and `close` give an error only if the save before worked, so that the person hears of it once.
#[derive(Default)]
pub struct ProfileCookies {
    /// `None` until it is needed.
    loaded: Mutex<Option<Loaded>>,
    is_sync_pending: AtomicBool,
}

struct Loaded {
    record: Record,
    folder: Option<PathBuf>,
    saved_revision: u64,
    is_failing: bool,
    stores: Vec<(EngineKind, Arc<dyn CookieStore>)>,
}

impl ProfileCookies {
    async fn load(&self, folder: Option<PathBuf>) -> MappedMutexGuard<'_, Loaded> {
        let mut slot = self.loaded.lock().await;
        slot.take_if(|loaded| loaded.folder != folder && loaded.stores.is_empty());
        MutexGuard::map(slot, |slot| {
            slot.get_or_insert_with(|| {
                let record = Record::new(folder.as_deref().map(file::read).unwrap_or_default());
                Loaded { record, folder, saved_revision: 0, is_failing: false, stores: Vec::new() }
            })
        })
    }

    /// Makes an engine's store equal to the record, and keeps it so. No page may load on it unless this succeeds.
    pub async fn fill(
        &self,
        folder: Option<PathBuf>,
        engine: EngineKind,
        store: Arc<dyn CookieStore>,
    ) -> sb_engine::Result<()> {
        let mut loaded = self.load(folder).await;
        loaded.stores.retain(|(other, _)| *other != engine);
        loaded.read_all().await;
        loaded.stores.push((engine, store.clone()));
        let fill = async {
            let jar = store.read().await?;
            if jar.is_attached {
                loaded.remove(engine);
                return Ok(());
            }
            loaded.record.observe(engine, jar);
            // Twice, in case its process starts again in between.
            for _ in 0..2 {
                if loaded.deliver(engine, store.as_ref()).await? {
                    return Ok(());
                }
                loaded.record.observe(engine, store.read().await?);
            }
            Err(EngineError::Crashed)
        };
        timeout(PATIENCE_TO_FILL, fill).await.unwrap_or(Err(EngineError::Crashed))
    }

    /// Records what changed in each open store, and passes it on to the others.
    pub async fn sync(&self) -> io::Result<()> {
        let mut slot = self.loaded.lock().await;
        self.is_sync_pending.store(false, Ordering::Relaxed);
        let Some(loaded) = &mut *slot else { return Ok(()) };
        loaded.read_all().await;
        let saved = loaded.save().await;
        loaded.deliver_all(PATIENCE).await;
        let was_failing = std::mem::replace(&mut loaded.is_failing, saved.is_err());
        if was_failing { Ok(()) } else { saved }
    }

    /// The same in a moment. `None` if that has been asked for already.
    pub fn sync_soon(self: Arc<Self>) -> Option<impl Future<Output = io::Result<()>>> {
        (!self.is_sync_pending.swap(true, Ordering::Relaxed)).then_some(async move {
            sleep(GATHER_FOR).await;
            self.sync().await
        })
    }

    /// Before an engine lets go of its store.
    pub async fn close(&self, engine: EngineKind) -> io::Result<()> {
        let saved = self.sync().await;
        if let Some(loaded) = &mut *self.loaded.lock().await {
            loaded.remove(engine);
        }
        saved
    }

    /// Gives how many of them the profile has now. After an error it has none of them.
    pub async fn import(&self, folder: Option<PathBuf>, cookies: &[Cookie]) -> io::Result<usize> {
        let mut loaded = self.load(folder).await;
        loaded.read_all().await;
        let before = loaded.record.clone();
        loaded.record.import(cookies);
        loaded.save().await.inspect_err(|_| loaded.record = before)?;
        loaded.deliver_all(PATIENCE_TO_FILL).await;
        Ok(cookies.iter().filter(|cookie| cookie.is_live() && !loaded.record.was_refused(cookie)).count())
    }

    /// The live ones, as they are now.
    pub async fn all(&self, folder: Option<PathBuf>) -> Vec<Cookie> {
        let mut loaded = self.load(folder).await;
        loaded.read_all().await;
        loaded.record.contents().cookies.values().filter(|cookie| cookie.is_live()).cloned().collect()
    }

    pub async fn is_empty(&self, folder: PathBuf) -> bool {
        match &*self.loaded.lock().await {
            Some(loaded) if loaded.folder.is_some() => loaded.record.is_empty(),
            _ => Record::new(file::read(&folder)).is_empty(),
        }
    }

    /// Drops what is in memory. Nothing is written until it is loaded again.
    pub async fn unload(&self) {
        *self.loaded.lock().await = None;
    }
}

impl Loaded {
    fn remove(&mut self, engine: EngineKind) {
        self.stores.retain(|(other, _)| *other != engine);
        self.record.forget(engine);
    }

    async fn read_all(&mut self) {
        let readings = join_all(self.stores.iter().map(|(_, store)| timeout(PATIENCE, store.read()))).await;
        for ((engine, _), reading) in self.stores.iter().zip(readings) {
            match reading {
                Ok(Ok(jar)) if !jar.is_attached => self.record.observe(*engine, jar),
                // Another process may take its place at any time, and is given nothing before it has been read.
                Ok(_) => self.record.forget(*engine),
                Err(_) => {}
            }
        }
    }

    /// Says whether one process took it all.
    async fn deliver(&mut self, engine: EngineKind, store: &dyn CookieStore) -> sb_engine::Result<bool> {
        let due = self.record.due(engine);
        if !due.is_empty() {
            store.write(due).await?;
            self.record.delivered(engine, store.read().await?);
        }
        Ok(self.record.due(engine).is_empty())
    }

    async fn deliver_all(&mut self, patience: Duration) {
        for (engine, store) in self.stores.clone() {
            let _ = timeout(patience, self.deliver(engine, store.as_ref())).await;
        }
    }

    async fn save(&mut self) -> io::Result<()> {
        let revision = self.record.revision();
        let Some(folder) = self.folder.clone().filter(|_| revision != self.saved_revision) else { return Ok(()) };
        let encoded = file::encode(self.record.contents())?;
        sb_disk::blocking(move || file::write(&folder, &encoded)).await?;
        self.saved_revision = revision;
        Ok(())
    }
}
