//! Prepares Tauri, and has `bundle.mjs` write the scripts that the binary embeds.

use std::process::Command;

fn main() {
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "linux") {
        // WebKit would otherwise call some functions of the SQLite that we link in, and the rest of the system's.
        println!("cargo::rustc-link-arg-bins=-Wl,--exclude-libs,ALL");
    }
    let bundled = Command::new("node").arg("src-tauri/bundle.mjs").status();
    match bundled {
        Ok(status) if status.success() => {
            #[cfg(feature = "window")]
            tauri_build::build();
        }
        Ok(_) => panic!("the TypeScript could not be bundled; the cause is above"),
        Err(why) => panic!("the build needs Node.js 18 or newer and npm on PATH, and `node` did not start: {why}"),
    }
}
