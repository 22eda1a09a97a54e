//! How much room a disk has left.

use std::path::Path;

use sb_protocol::{ErrorCode, Result};

const ROOM_FOR_A_PROFILE: u64 = 16 << 20;

/// Call it before an engine opens a profile. On a full disk Chromium deletes what sites stored, and WebKit shows them
/// an empty store, which they then overwrite.
pub fn check_room_for_profile(folder: &Path) -> Result<()> {
    let Some(free) = free_bytes(folder).filter(|free| *free < ROOM_FOR_A_PROFILE) else { return Ok(()) };
    Err(ErrorCode::EngineUnavailable.because(format!(
        "the disk of {} has only {} KiB left, and sites would lose what they stored there; free {} MiB",
        folder.display(),
        free >> 10,
        ROOM_FOR_A_PROFILE >> 20
    )))
}

#[cfg(unix)]
#[allow(clippy::useless_conversion, reason = "the fields' widths differ between systems")]
pub fn free_bytes(folder: &Path) -> Option<u64> {
    let folder = std::fs::File::open(folder).ok()?;
    // SAFETY: the structure is plain numbers, and the descriptor is open.
    let disk = unsafe {
        let mut disk: libc::statvfs = std::mem::zeroed();
        (libc::fstatvfs(std::os::fd::AsRawFd::as_raw_fd(&folder), &mut disk) == 0).then_some(disk)
    }?;
    Some(u64::from(disk.f_bavail).saturating_mul(disk.f_frsize.into()))
}

#[cfg(windows)]
pub fn free_bytes(_: &Path) -> Option<u64> {
    None
}
