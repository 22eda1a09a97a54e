//! What only Windows needs: a process that outlives its caller, no stray console, and a place on `PATH`.

use std::{io, os::windows::io::AsRawHandle};

use anyhow::{Context, Result};
use tokio::process::{Child, Command};
use windows_registry::CURRENT_USER;
use windows_sys::Win32::{
    Foundation::{HANDLE_FLAG_INHERIT, SetHandleInformation},
    System::Threading::{CREATE_BREAKAWAY_FROM_JOB, CREATE_NEW_PROCESS_GROUP, CREATE_NO_WINDOW},
    UI::WindowsAndMessaging::{HWND_BROADCAST, SMTO_ABORTIFHUNG, SendMessageTimeoutW, WM_SETTINGCHANGE},
};

use crate::output::say;

pub fn spawn_detached(command: &mut Command) -> io::Result<Child> {
    // A child inherits every handle that it may. With these, it would keep our caller waiting for the end of our output.
    for handle in [io::stdin().as_raw_handle(), io::stdout().as_raw_handle(), io::stderr().as_raw_handle()] {
        // SAFETY: it only changes a flag, and fails on a handle that is not valid.
        unsafe { SetHandleInformation(handle, HANDLE_FLAG_INHERIT, 0) };
    }
    let flags = CREATE_NO_WINDOW | CREATE_NEW_PROCESS_GROUP;
    // A caller's job may end all of its processes when it closes. One that allows no way out refuses the first try.
    command.creation_flags(flags | CREATE_BREAKAWAY_FROM_JOB).spawn().or_else(|_| command.creation_flags(flags).spawn())
}

/// A start from the Start menu makes a console for us alone. In a terminal, the shell shares it.
#[cfg(feature = "window")]
pub fn close_own_console() {
    use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};
    let mut processes = [0; 2];
    // SAFETY: the list has the length that is given.
    if unsafe { GetConsoleProcessList(processes.as_mut_ptr(), 2) } == 1 {
        // SAFETY: it takes nothing, and what is printed afterwards is dropped.
        unsafe { FreeConsole() };
    }
}

/// The installer runs it. Its own strings are too short for a long `PATH`.
pub fn set_up_path(removes: bool) -> Result<()> {
    const NOT_FOUND: i32 = 0x8007_0002_u32.cast_signed();
    let program = crate::launch::own_command()?;
    let folder = program.parent().and_then(|folder| folder.to_str()).context("this program is in no folder")?;
    let environment = CURRENT_USER.create("Environment")?;
    let before = match environment.get_string("Path") {
        Err(why) if why.code().0 == NOT_FOUND => String::new(),
        read => read.context("cannot read the user's PATH")?,
    };
    let is_ours = |entry: &str| entry.trim_end_matches('\\').to_lowercase() == folder.to_lowercase();
    let others = before.split(';').filter(|entry| !entry.is_empty() && !is_ours(entry));
    let after = others.chain((!removes).then_some(folder)).collect::<Vec<_>>().join(";");
    environment.set_expand_string("Path", after).context("cannot write the user's PATH")?;
    let subject = windows_sys::w!("Environment") as isize;
    // SAFETY: the text is static and ends in a zero, and no result is asked for.
    unsafe {
        SendMessageTimeoutW(HWND_BROADCAST, WM_SETTINGCHANGE, 0, subject, SMTO_ABORTIFHUNG, 2000, std::ptr::null_mut())
    };
    Ok(say(format_args!("{folder} is {} your PATH in new terminals.", if removes { "not on" } else { "on" }))?)
}
