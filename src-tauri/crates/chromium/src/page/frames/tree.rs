//! A tab's frames, and the script worlds in each.

use std::collections::BTreeMap;

use sb_engine::FrameId;

use crate::cdp::{Session, events::ContextDescription};

/// The name of our isolated world.
pub const WORLD: &str = "sidebar";

/// An execution context.
#[derive(Clone)]
pub struct World {
    pub session: Session,
    /// Unique only in its process.
    pub id: i64,
    pub unique_id: String,
    pub origin: String,
    is_ours: bool,
}

#[derive(Default)]
pub struct Frame {
    parent: Option<String>,
    /// Its own session, if it is in another process than its parent.
    remote: Option<Session>,
    /// While it moves between processes, it has worlds in both, which tell of them in any order.
    worlds: Vec<World>,
}

impl Frame {
    pub fn ours(&self) -> Option<&World> {
        self.world(true)
    }

    pub fn pages(&self) -> Option<&World> {
        self.world(false)
    }

    pub fn has(&self, world: &World) -> bool {
        self.worlds.iter().any(|live| live.unique_id == world.unique_id)
    }

    fn world(&self, is_ours: bool) -> Option<&World> {
        let is_remote = |world: &&World| self.remote.as_ref().is_some_and(|remote| remote.id == world.session.id);
        self.worlds.iter().filter(|world| world.is_ours == is_ours).max_by_key(is_remote)
    }
}

pub struct FrameTree {
    main: String,
    all: BTreeMap<String, Frame>,
}

impl FrameTree {
    pub fn new(main: &str) -> Self {
        Self { main: main.into(), all: [(main.into(), Frame::default())].into() }
    }

    fn entry(&mut self, id: String) -> &mut Frame {
        self.all.entry(id).or_default()
    }

    /// A frame that is there already keeps its parent, if none is given.
    pub fn add(&mut self, id: String, parent: Option<String>) {
        let frame = self.entry(id);
        frame.parent = parent.or(frame.parent.take());
    }

    pub fn set_remote(&mut self, id: String, session: Session) {
        self.entry(id).remote = Some(session);
    }

    /// Leaves the main frame, without its worlds.
    pub fn clear(&mut self) {
        *self = Self::new(&self.main);
    }

    pub fn contains(&self, id: &str) -> bool {
        self.all.contains_key(id)
    }

    pub fn get(&self, frame: &FrameId) -> Option<&Frame> {
        self.all.get(match frame {
            FrameId::Main => &self.main,
            FrameId::Child(id) => id,
        })
    }

    pub fn name(&self, id: &str) -> FrameId {
        if id == self.main { FrameId::Main } else { FrameId::Child(id.into()) }
    }

    /// Those that can be called, the main frame first.
    pub fn callable(&self) -> Vec<FrameId> {
        let children = self.all.iter().filter(|(id, frame)| **id != self.main && frame.ours().is_some());
        [FrameId::Main].into_iter().chain(children.map(|(id, _)| self.name(id))).collect()
    }

    /// The first with this origin, or else the main frame.
    pub fn of_origin(&self, origin: &str) -> FrameId {
        let matches = |frame: &FrameId| self.origin(frame) == Some(origin);
        self.callable().into_iter().find(matches).unwrap_or(FrameId::Main)
    }

    pub fn has_origin(&self, origin: &str) -> bool {
        self.origin(&self.of_origin(origin)) == Some(origin)
    }

    pub fn origin(&self, frame: &FrameId) -> Option<&str> {
        Some(&self.get(frame)?.pages()?.origin)
    }

    /// The frame whose isolated world this is.
    pub fn of_world(&self, session: &Session, world: i64) -> Option<FrameId> {
        let is_it = |ours: &World| ours.id == world && ours.session.id == session.id;
        self.all.iter().find(|(_, frame)| frame.ours().is_some_and(is_it)).map(|(id, _)| self.name(id))
    }

    pub fn spans_processes(&self) -> bool {
        self.all.values().any(|frame| frame.remote.is_some())
    }

    pub fn add_world(&mut self, session: &Session, context: ContextDescription) {
        let ContextDescription { id, unique_id, name, origin, aux_data: place } = context;
        let is_ours = !place.is_default;
        if is_ours && name != WORLD {
            return;
        }
        let worlds = &mut self.entry(place.frame_id).worlds;
        worlds.retain(|old| old.is_ours != is_ours || old.session.id != session.id);
        worlds.push(World { session: session.clone(), id, unique_id, origin, is_ours });
    }

    /// One of the session's, or all.
    pub fn remove_worlds(&mut self, session: &Session, only: Option<i64>) {
        for frame in self.all.values_mut() {
            frame.worlds.retain(|world| world.session.id != session.id || only.is_some_and(|id| id != world.id));
        }
    }

    pub fn leave(&mut self, session: &Session) {
        self.remove_worlds(session, None);
        for frame in self.all.values_mut() {
            frame.remote.take_if(|remote| remote.id == session.id);
        }
    }

    pub fn remove(&mut self, id: &str) {
        self.all.remove(id);
        self.remove_children(id);
    }

    pub fn remove_children(&mut self, id: &str) {
        let children = self.all.iter().filter(|(_, frame)| frame.parent.as_deref() == Some(id));
        for child in children.map(|(id, _)| id.clone()).collect::<Vec<_>>() {
            self.remove(&child);
        }
    }

    /// The session that holds this frame's `<iframe>`, and the topmost frame of that session.
    pub fn holder(&self, id: &str) -> Option<(Session, FrameId)> {
        let mut top = self.all.get(id)?.parent.as_ref()?;
        loop {
            let frame = self.all.get(top)?;
            match frame.parent.as_ref().filter(|_| frame.remote.is_none()) {
                Some(parent) => top = parent,
                None => return Some((frame.ours()?.session.clone(), self.name(top))),
            }
        }
    }
}
