// The app's types, which `cargo test` generates from the Rust ones.

export type * from "../src-tauri/types/common.ts";
export type * from "../src-tauri/types/settings.ts";
export type * from "../src-tauri/types/ui.ts";
