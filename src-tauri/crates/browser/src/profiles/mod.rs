//! Profiles: their names, the workspaces that keep them, their cookies, and the stores that engines have open.

pub mod cookies;
mod profile;

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

pub use profile::ProfileRecord;

#[derive(Default)]
pub struct Profiles(BTreeMap<String, ProfileRecord>);

impl Profiles {
    pub fn get(&self, name: &str) -> Option<&ProfileRecord> {
        self.0.get(name)
    }

    pub fn get_mut(&mut self, name: &str) -> Option<&mut ProfileRecord> {
        self.0.get_mut(name)
    }

    pub fn get_or_add(&mut self, name: &str) -> &mut ProfileRecord {
        self.0.entry(name.into()).or_default()
    }

    pub fn remove(&mut self, name: &str) {
        self.0.remove(name);
    }

    /// With their names.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &ProfileRecord)> {
        self.0.iter().map(|(name, record)| (name.as_str(), record))
    }

    /// The profile that later sessions from a workspace start on.
    pub fn kept_for(&self, workspace: &Path) -> Option<&str> {
        self.iter().find_map(|(name, record)| record.workspaces().iter().any(|it| it == workspace).then_some(name))
    }

    pub fn keep_for(&mut self, workspace: PathBuf, profile: Option<&str>) {
        self.0.values_mut().for_each(|record| record.remove_workspace(&workspace));
        if let Some(name) = profile {
            self.get_or_add(name).add_workspace(workspace);
        }
    }

    /// Whether `eval` has ever run in this origin on the profile.
    pub fn was_scripted(&self, name: &str, origin: &str) -> bool {
        self.get(name).is_some_and(|record| record.scripted_origins().contains(origin))
    }
}

/// A folder's name for any profile name. The hash (FNV-1a, which no upgrade changes) keeps apart names that differ
/// only in case or in what is left out.
pub fn folder_name(name: &str) -> String {
    let readable: String = name.chars().filter(char::is_ascii_alphanumeric).take(16).collect();
    let hash = name
        .bytes()
        .fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
    format!("{}_{hash:016x}", readable.to_lowercase())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::folder_name;

    #[test]
    fn folder_names_stay_as_they_are_on_users_disks() {
        assert_eq!(folder_name("a"), "a_af63dc4c8601ec8c");
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn any_name_gets_a_plain_folder_of_its_own(a in "[aA./\\\\: é\0]{0,4}|\\PC{0,300}", b in "[aA./\\\\: é\0]{0,4}") {
            let folder = folder_name(&a);
            prop_assert!(folder.len() <= 33);
            prop_assert!(folder.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_')));
            prop_assert_eq!(folder == folder_name(&b), a == b);
        }
    }
}
