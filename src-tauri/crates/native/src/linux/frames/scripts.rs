//! The scripts that WebKit puts into pages for us.

use webkit2gtk::{UserContentInjectedFrames::AllFrames, UserScript, UserScriptInjectionTime::Start};

use sb_engine::{Bundles, Hook};

pub const WORLD: &str = "sidebar";

pub struct Script {
    pub injected: UserScript,
    /// For a document that is there already.
    pub source: String,
}

impl Script {
    pub fn for_main_world(source: String) -> Self {
        Self { injected: UserScript::new(&source, AllFrames, Start, &[], &[]), source }
    }
}

pub struct Scripts {
    pub isolated: Script,
    pub main_world: Script,
    pub console: Script,
    pub requests: Script,
}

impl Scripts {
    pub fn new(bundles: Bundles) -> Self {
        let with_hooks = |hooks: &[Hook]| Script::for_main_world(bundles.main_world_with(hooks));
        // WebKitGTK 2.50 runs it again after `document.open`, and may keep a window for the document after a blank one.
        let source = format!(
            "'use strict'; if (Object.hasOwn(globalThis, 'nativeBridge') && nativeBridge.document === document) \
             nativeBridge.restoreListeners(); else {{\n{}\n}}",
            bundles.native
        );
        Self {
            isolated: Script { injected: UserScript::for_world(&source, AllFrames, Start, WORLD, &[], &[]), source },
            main_world: with_hooks(&[
                Hook::SessionClipboard,
                Hook::ClosedRoots,
                Hook::FileInputs,
                Hook::Errors,
                Hook::Exchanges,
                Hook::Causes,
                Hook::Listeners,
                Hook::Print,
                Hook::ModelContext,
                Hook::MissingFeatures,
                Hook::PdfMatches,
            ]),
            console: with_hooks(&[Hook::Console]),
            requests: with_hooks(&[Hook::Requests]),
        }
    }
}
