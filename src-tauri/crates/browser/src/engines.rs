//! The engines of this run, and which of them a new tab gets.

use std::sync::Arc;

use sb_engine::{Capabilities, Engine};
use sb_protocol::{
    ErrorCode, Result,
    settings::{EngineKind, Settings},
};

pub struct Engines {
    all: Vec<(EngineKind, Arc<dyn Engine>)>,
    internal_schemes: Vec<&'static str>,
}

impl Engines {
    pub fn new(all: Vec<(EngineKind, Arc<dyn Engine>)>) -> Self {
        Self { internal_schemes: all.iter().map(|(_, engine)| engine.capabilities().internal_scheme).collect(), all }
    }

    pub fn iter(&self) -> impl Iterator<Item = (EngineKind, &Arc<dyn Engine>)> {
        self.all.iter().map(|(kind, engine)| (*kind, engine))
    }

    pub fn kinds(&self) -> Vec<EngineKind> {
        self.iter().map(|(kind, _)| kind).collect()
    }

    pub fn get(&self, kind: EngineKind) -> Result<&Arc<dyn Engine>> {
        self.iter().find_map(|(each, engine)| (each == kind).then_some(engine)).ok_or_else(|| {
            ErrorCode::EngineUnavailable.because("the native engine needs the app's window, on Linux; use chromium")
        })
    }

    pub fn can(&self, kind: EngineKind, has: fn(Capabilities) -> bool) -> bool {
        self.get(kind).is_ok_and(|engine| has(engine.capabilities()))
    }

    /// Those of the engines' own documents.
    pub fn internal_schemes(&self) -> &[&'static str] {
        &self.internal_schemes
    }

    /// The wanted engine if this run has it, and otherwise one that it has.
    pub fn or_substitute(&self, wanted: EngineKind) -> EngineKind {
        self.iter().map(|(kind, _)| kind).min_by_key(|kind| *kind != wanted).unwrap_or(wanted)
    }

    /// It would run pages without a sandbox, and the person has not allowed that.
    pub fn is_held_back(&self, kind: EngineKind, settings: &Settings) -> bool {
        let lacks_sandbox =
            |engine: &Arc<dyn Engine>| engine.capabilities().starts_unsandboxed && !engine.is_sandboxed();
        !settings.allow_unsandboxed && self.get(kind).is_ok_and(lacks_sandbox)
    }

    pub fn any_is_held_back(&self, settings: &Settings) -> bool {
        self.iter().any(|(kind, _)| self.is_held_back(kind, settings))
    }

    /// One with a sandbox takes the place of one that is held back.
    pub fn default_kind(&self, settings: &Settings) -> EngineKind {
        let chosen = self.or_substitute(settings.engine);
        if !self.is_held_back(chosen, settings) {
            return chosen;
        }
        self.iter().find(|(_, engine)| engine.is_sandboxed()).map_or(chosen, |(kind, _)| kind)
    }

    pub fn choose(&self, asked: Option<EngineKind>, settings: &Settings) -> Result<EngineKind> {
        let kind = asked.unwrap_or_else(|| self.default_kind(settings));
        self.get(kind).map(|_| kind)
    }
}
