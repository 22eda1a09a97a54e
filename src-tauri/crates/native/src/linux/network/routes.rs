//! Gives a tab's routes to its documents, whose `fetch` and `XMLHttpRequest` apply them.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use gtk::glib;
use sb_engine::Bundles;
use sb_protocol::values::testing::Route;
use webkit2gtk::{UserContentManager, UserContentManagerExt, UserScript};

use crate::linux::frames::{Frames, Script, wire::Command};

pub struct Routes {
    /// That of the tab's group.
    manager: UserContentManager,
    frames: Rc<Frames>,
    /// It gives them to each new document.
    script: RefCell<Option<UserScript>>,
    has_had_any: Cell<bool>,
}

impl Routes {
    pub fn new(manager: &UserContentManager, frames: &Rc<Frames>) -> Self {
        Self {
            manager: manager.clone(),
            frames: frames.clone(),
            script: RefCell::default(),
            has_had_any: Cell::default(),
        }
    }

    /// A tab and its popups have one set of scripts, and so of routes. `group` has those of them all.
    pub fn set<'a>(&self, routes: &[Route], group: impl Iterator<Item = &'a Self>) {
        let script = Script::for_main_world(Bundles::main_world_routes(routes)).injected;
        self.manager.add_script(&script);
        self.script.replace(Some(script)).inspect(|earlier| self.manager.remove_script(earlier));
        let json = serde_json::json!(routes).to_string();
        for member in group {
            member.has_had_any.set(true);
            for frame in member.frames.all() {
                let (frames, json) = (member.frames.clone(), json.clone());
                // Nothing waits for a page that may be hung; whatever is sent to it later comes after this.
                glib::spawn_future_local(async move { frames.command(&frame, Command::SetRoutes { json }).await });
            }
        }
    }

    /// Whether this tab has set any.
    pub fn are_own(&self) -> bool {
        self.script.borrow().is_some()
    }

    /// Whether its documents were ever given any, by whichever tab of the group.
    pub fn has_had_any(&self) -> bool {
        self.has_had_any.get()
    }
}
