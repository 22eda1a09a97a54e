//! What belongs to one document of a tab. It is replaced at each commit, so nothing here has to be reset.

use std::collections::BTreeSet;

use sb_protocol::ui::Feature;

use super::approval::Approval;
use crate::access::Exposure;

const MOST_BLOCKED_HOSTS: usize = 20;

#[derive(Default)]
pub struct Document {
    committed_url: String,
    exposure: Exposure,
    /// The origins of documents that a route has answered with, and that have not committed yet.
    routed_successors: BTreeSet<String>,
    blocked_hosts: Vec<String>,
    has_persons_typing: bool,
    is_fullscreen: bool,
    lacks: Option<Feature>,
    pub approval: Approval,
}

impl Document {
    /// A popup's first document, which its opener's scripts reach.
    pub fn opened_by(opener: &Self) -> Self {
        let exposure =
            Exposure { scripted_origins: opener.exposure.scripted_origins.clone(), has_persons_secret: false };
        Self { exposure, ..Self::default() }
    }

    pub(super) fn successor(&self, url: &str, mut scripted_origins: BTreeSet<String>) -> Self {
        let mut routed_successors = self.routed_successors.clone();
        if url.starts_with("http") {
            scripted_origins.append(&mut routed_successors);
        } else {
            // A blank page or a blob may be the work of this document's script.
            scripted_origins.extend(self.exposure.scripted_origins.iter().cloned());
        }
        let exposure = Exposure { scripted_origins, has_persons_secret: false };
        Self { committed_url: url.into(), exposure, routed_successors, ..Self::default() }
    }

    pub fn committed_url(&self) -> &str {
        &self.committed_url
    }

    pub fn exposure(&self) -> &Exposure {
        &self.exposure
    }

    pub(super) fn note_script(&mut self, origin: String) {
        self.exposure.scripted_origins.insert(origin);
    }

    pub(super) fn note_routed_successor(&mut self, origin: String) {
        self.routed_successors.insert(origin);
    }

    /// For a blank page of our own making, once all that could reach it has gone.
    pub fn forget_scripts(&mut self) {
        self.exposure.scripted_origins.clear();
    }

    pub fn note_persons_secret(&mut self) {
        self.exposure.has_persons_secret = true;
    }

    /// The person has pressed a key in it, and no agent has acted since.
    pub fn has_persons_typing(&self) -> bool {
        self.has_persons_typing
    }

    pub fn note_persons_typing(&mut self, has_typed: bool) {
        self.has_persons_typing = has_typed;
    }

    /// What `allowedHosts` has kept it from, each as an entry of that list.
    pub fn blocked_hosts(&self) -> &[String] {
        &self.blocked_hosts
    }

    /// Says whether that is news.
    pub fn note_blocked(&mut self, host: &str) -> bool {
        let is_new = self.blocked_hosts.len() < MOST_BLOCKED_HOSTS && !self.blocked_hosts.iter().any(|it| it == host);
        self.blocked_hosts.extend(is_new.then(|| host.into()));
        is_new
    }

    pub fn is_fullscreen(&self) -> bool {
        self.is_fullscreen
    }

    pub fn set_fullscreen(&mut self, on: bool) {
        self.is_fullscreen = on;
    }

    /// What it asked for, and its engine does not have.
    pub fn lacks(&self) -> Option<Feature> {
        self.lacks
    }

    pub fn note_lack(&mut self, feature: Feature) {
        self.lacks = Some(feature);
    }
}
