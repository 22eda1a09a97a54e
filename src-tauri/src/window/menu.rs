//! The menu bar on macOS. Tauri's own closes the window at Cmd+W, and quits at Cmd+Q without our shutdown.

use tauri::{
    App,
    menu::{MenuBuilder, MenuItemBuilder, SubmenuBuilder},
};

pub const QUIT: &str = "quit";

/// A key that no item has goes to the UI, where Cmd+W closes a tab. Copying and pasting work only through their items.
pub fn install(app: &App) -> tauri::Result<()> {
    let quit = MenuItemBuilder::with_id(QUIT, "Quit Sidebar Browser").accelerator("CmdOrCtrl+Q").build(app)?;
    let own = SubmenuBuilder::new(app, "Sidebar Browser").hide().hide_others().separator().item(&quit).build()?;
    let edit = SubmenuBuilder::new(app, "Edit").undo().redo().separator().cut().copy().paste().select_all().build()?;
    let window = SubmenuBuilder::new(app, "Window").minimize().maximize().fullscreen().build()?;
    app.set_menu(MenuBuilder::new(app).items(&[&own, &edit, &window]).build()?).map(drop)
}
