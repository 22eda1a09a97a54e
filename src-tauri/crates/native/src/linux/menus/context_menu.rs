//! The menu of the person's right click. It has the entries of the mirror's menu.

use std::rc::Rc;

use gtk::{gdk, gio, glib, prelude::*};
use sb_engine::Navigation;
use sb_protocol::settings::{Language, Settings};
use tokio::sync::watch;
use url::Url;
use webkit2gtk::{
    ContextMenu, ContextMenuAction as Stock, ContextMenuExt, ContextMenuItem, HitTestResult, HitTestResultExt, WebView,
    WebViewExt,
};

use super::inspector::allow_inspector;
use crate::linux::view::{Container, Focus};

/// In English and in Chinese. GTK draws this menu, so the UI's words cannot reach it.
type Label = (&'static str, &'static str);

/// What the person chose that the menu cannot do by itself.
#[derive(Clone)]
pub enum Choice {
    OpenInBackground(String),
    /// With `asks`, the person chooses where.
    Save {
        url: Url,
        asks: bool,
    },
    Navigate(Navigation),
    Inspect,
}

#[derive(Clone)]
enum Action {
    Edit(&'static str),
    CopyText(String),
    Forward(Choice),
}

struct Entry {
    label: Label,
    /// WebKit's own, which knows the element. It works only in WebKit's menu.
    stock: Option<Stock>,
    action: Action,
}

fn entries_for(hit: &HitTestResult) -> Vec<Entry> {
    let edit = |label, stock, command| Entry { label, stock: Some(stock), action: Action::Edit(command) };
    let choice = |label, stock, choice| Entry { label, stock, action: Action::Forward(choice) };
    let copy = || edit(("Copy", "复制"), Stock::Copy, "Copy");
    let mut entries = Vec::new();
    if let Some(link) = hit.link_uri().map(String::from) {
        let open = Choice::OpenInBackground(link.clone());
        entries.push(choice(("Open link in new tab", "在新标签页中打开链接"), None, open));
        if let Ok(url) = Url::parse(&link) {
            entries.push(choice(("Save link as…", "链接另存为…"), None, Choice::Save { url, asks: true }));
        }
        entries.push(Entry {
            label: ("Copy link address", "复制链接地址"),
            stock: None,
            action: Action::CopyText(link),
        });
    }
    if let Some(image) = hit.image_uri().and_then(|image| Url::parse(&image).ok()) {
        entries.push(choice(("Save image", "保存图片"), None, Choice::Save { url: image, asks: false }));
    }
    if hit.context_is_editable() {
        entries.extend([
            edit(("Cut", "剪切"), Stock::Cut, "Cut"),
            copy(),
            edit(("Paste", "粘贴"), Stock::Paste, "Paste"),
            edit(("Select all", "全选"), Stock::SelectAll, "SelectAll"),
        ]);
    } else if hit.context_is_selection() {
        entries.push(copy());
    } else if entries.is_empty() {
        entries.extend([
            choice(("Back", "后退"), Some(Stock::GoBack), Choice::Navigate(Navigation::Back)),
            choice(("Forward", "前进"), Some(Stock::GoForward), Choice::Navigate(Navigation::Forward)),
            choice(("Reload", "刷新"), Some(Stock::Reload), Choice::Navigate(Navigation::Reload)),
        ]);
    }
    entries.push(choice(("Inspect", "检查"), Some(Stock::InspectElement), Choice::Inspect));
    entries
}

pub struct ContextMenus {
    view: WebView,
    container: Rc<Container>,
    settings: watch::Receiver<Settings>,
    on_choice: Box<dyn Fn(Choice)>,
}

impl ContextMenus {
    /// It lives as long as the view's handlers.
    pub fn connect(
        view: &WebView,
        focus: &Rc<Focus>,
        container: &Rc<Container>,
        settings: &watch::Receiver<Settings>,
        on_choice: impl Fn(Choice) + 'static,
    ) {
        let (container, settings, focus) = (container.clone(), settings.clone(), focus.clone());
        let menus = Rc::new(Self { view: view.clone(), container, settings, on_choice: Box::new(on_choice) });
        // The typed binding panics when WebKit passes no GDK event.
        view.connect_local("context-menu", false, move |arguments| {
            let parts =
                arguments.get(1).and_then(|menu| menu.get().ok()).zip(arguments.get(3).and_then(|hit| hit.get().ok()));
            let filled = parts.filter(|_| !focus.by_agent()).map(|(menu, hit)| menus.fill(&menu, &hit));
            Some((filled != Some(true)).to_value())
        });
    }

    /// Says whether WebKit is to show `menu`.
    fn fill(self: &Rc<Self>, menu: &ContextMenu, hit: &HitTestResult) -> bool {
        let runner = |action: Action| {
            let menus = Rc::downgrade(self);
            move || drop(menus.upgrade().inspect(|menus| menus.run(action.clone())))
        };
        if self.container.is_offscreen() {
            let own = gtk::Menu::new();
            for Entry { label, action, .. } in entries_for(hit) {
                let (item, run) = (gtk::MenuItem::with_label(self.word(label)), runner(action));
                item.connect_activate(move |_| run());
                own.append(&item);
            }
            self.container.scaled().pop_up(&own);
            return false;
        }
        allow_inspector(&self.view);
        // A video's own entries are the ones that people look for there.
        if !hit.context_is_media() {
            menu.remove_all();
        }
        for Entry { label, stock, action } in entries_for(hit) {
            let (action, run) = (gio::SimpleAction::new(&label.0.replace([' ', '…'], "-"), None), runner(action));
            action.connect_activate(move |_, _| run());
            menu.append(&match stock {
                Some(stock) => ContextMenuItem::from_stock_action_with_label(stock, self.word(label)),
                None => ContextMenuItem::from_gaction(&action, self.word(label), None),
            });
        }
        true
    }

    fn run(&self, action: Action) {
        match action {
            Action::Edit(command) => self.view.execute_editing_command(command),
            Action::CopyText(text) => gtk::Clipboard::get(&gdk::SELECTION_CLIPBOARD).set_text(&text),
            Action::Forward(choice) => (self.on_choice)(choice),
        }
    }

    fn word(&self, (english, chinese): Label) -> &'static str {
        let is_chinese = match self.settings.borrow().language {
            Language::System => glib::language_names().first().is_some_and(|name| name.starts_with("zh")),
            chosen => chosen == Language::Zh,
        };
        if is_chinese { chinese } else { english }
    }
}
