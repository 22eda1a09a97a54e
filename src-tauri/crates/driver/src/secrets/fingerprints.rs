//! Recognises a secret in a text without holding it, so that this can be stored.

use std::{
    collections::BTreeSet,
    hash::{BuildHasher, RandomState},
    ops::Range,
};

use serde::{Deserialize, Serialize};

/// Few enough that countless texts share a fingerprint, and enough that none of them turns up in a page.
const BITS: u32 = 40;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fingerprints {
    /// Of the rolling hash; odd, and random for each data folder.
    base: u64,
    /// Lengths and hashes, oldest first.
    entries: Vec<(u32, u64)>,
}

impl Default for Fingerprints {
    fn default() -> Self {
        Self { base: RandomState::new().hash_one(()) | 1, entries: Vec::new() }
    }
}

impl Fingerprints {
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub(super) fn shortest(&self) -> usize {
        self.entries.iter().map(|(length, _)| *length as usize).min().unwrap_or(usize::MAX).max(1)
    }

    fn roll(&self, hash: u64, byte: u8) -> u64 {
        hash.wrapping_add(u64::from(byte) + 1).wrapping_mul(self.base)
    }

    pub(super) fn add(&mut self, bytes: &[u8]) {
        let entry = (bytes.len() as u32, bytes.iter().fold(0, |hash, byte| self.roll(hash, *byte)) >> (64 - BITS));
        if !self.entries.contains(&entry) {
            self.entries.push(entry);
        }
    }

    pub(super) fn keep_latest(&mut self, most: usize) {
        self.entries.drain(..self.entries.len().saturating_sub(most));
    }

    pub(super) fn find(&self, text: &[u8]) -> Vec<Range<usize>> {
        let mut prefixes = Vec::with_capacity(text.len() + 1);
        prefixes.push(0);
        prefixes.extend(text.iter().scan(0, |hash, byte| {
            *hash = self.roll(*hash, *byte);
            Some(*hash)
        }));
        let mut found = Vec::new();
        let lengths: BTreeSet<_> = self.entries.iter().map(|(length, _)| *length).filter(|it| *it > 0).collect();
        for length in lengths {
            let hashes: Vec<_> = self.entries.iter().filter(|entry| entry.0 == length).map(|entry| entry.1).collect();
            let (shift, length) = (self.base.wrapping_pow(length), length as usize);
            for (start, (before, after)) in prefixes.iter().zip(prefixes.iter().skip(length)).enumerate() {
                if hashes.contains(&(after.wrapping_sub(before.wrapping_mul(shift)) >> (64 - BITS))) {
                    found.push(start..start + length);
                }
            }
        }
        found
    }
}
