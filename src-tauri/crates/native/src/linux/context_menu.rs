//! The menu of the person's right click, and the developer tools. It has the entries of the mirror's menu.

use std::rc::Rc;

use gtk::{gdk, gio, glib, prelude::*};
use sb_engine::{Navigation, Result};
use sb_protocol::{ErrorCode, settings::Language};
use url::Url;
use webkit2gtk::{
    ContextMenu, ContextMenuAction as Stock, ContextMenuExt, ContextMenuItem, HitTestResult, HitTestResultExt,
    SettingsExt, WebInspectorExt, WebViewExt,
};

use super::tab::Tab;

/// In English and in Chinese. GTK draws this menu, so the UI's words cannot reach it.
type Label = (&'static str, &'static str);
type Run = Box<dyn Fn(&Rc<Tab>)>;

struct Entry {
    label: Label,
    /// WebKit's own, which knows the element. It works only in WebKit's menu.
    stock: Option<Stock>,
    run: Run,
}

fn entry(label: Label, stock: Option<Stock>, run: impl Fn(&Rc<Tab>) + 'static) -> Entry {
    Entry { label, stock, run: Box::new(run) }
}

fn entries_for(hit: &HitTestResult) -> Vec<Entry> {
    let edit = |label, stock, command: &'static str| {
        entry(label, Some(stock), move |tab| tab.view.execute_editing_command(command))
    };
    let copy = || edit(("Copy", "复制"), Stock::Copy, "Copy");
    let mut entries = Vec::new();
    if let Some((link, copied)) = hit.link_uri().zip(hit.link_uri()) {
        entries.push(entry(("Open link in new tab", "在新标签页中打开链接"), None, move |tab| {
            tab.open_in_background(&link)
        }));
        let copy_link = move |_: &Rc<Tab>| gtk::Clipboard::get(&gdk::SELECTION_CLIPBOARD).set_text(&copied);
        entries.push(entry(("Copy link address", "复制链接地址"), None, copy_link));
    }
    if let Some(image) = hit.image_uri().and_then(|image| Url::parse(&image).ok()) {
        entries.push(entry(("Save image", "保存图片"), None, move |tab| tab.save_for_person(image.clone())));
    }
    if hit.context_is_editable() {
        entries.extend([
            edit(("Cut", "剪切"), Stock::Cut, "Cut"),
            copy(),
            edit(("Paste", "粘贴"), Stock::Paste, "Paste"),
        ]);
        entries.push(edit(("Select all", "全选"), Stock::SelectAll, "SelectAll"));
    } else if hit.context_is_selection() {
        entries.push(copy());
    } else if entries.is_empty() {
        entries.push(entry(("Back", "后退"), Some(Stock::GoBack), |tab| drop(tab.navigate(Navigation::Back))));
        entries
            .push(entry(("Forward", "前进"), Some(Stock::GoForward), |tab| drop(tab.navigate(Navigation::Forward))));
        entries.push(entry(("Reload", "刷新"), Some(Stock::Reload), |tab| drop(tab.navigate(Navigation::Reload))));
    }
    entries.push(entry(("Inspect", "检查"), Some(Stock::InspectElement), |tab| drop(tab.inspect())));
    entries
}

impl Tab {
    /// Says whether WebKit is to show `menu`.
    pub(super) fn fill_context_menu(self: &Rc<Self>, menu: &ContextMenu, hit: &HitTestResult) -> bool {
        let runner = |run: Run| {
            let tab = Rc::downgrade(self);
            move || drop(tab.upgrade().inspect(&run))
        };
        if self.placement.is_offscreen() {
            let own = gtk::Menu::new();
            for Entry { label, run, .. } in entries_for(hit) {
                let (item, run) = (gtk::MenuItem::with_label(self.word(label)), runner(run));
                item.connect_activate(move |_| run());
                own.append(&item);
            }
            self.pop_up_over_scaled_view(&own);
            return false;
        }
        self.allow_inspector();
        // A video's own entries are the ones that people look for there.
        if !hit.context_is_media() {
            menu.remove_all();
        }
        for Entry { label, stock, run } in entries_for(hit) {
            let (action, run) = (gio::SimpleAction::new(&label.0.replace(' ', "-"), None), runner(run));
            action.connect_activate(move |_, _| run());
            menu.append(&match stock {
                Some(stock) => ContextMenuItem::from_stock_action_with_label(stock, self.word(label)),
                None => ContextMenuItem::from_gaction(&action, self.word(label), None),
            });
        }
        true
    }

    fn word(&self, (english, chinese): Label) -> &'static str {
        let is_chinese = match self.hub.settings.borrow().language {
            Language::System => glib::language_names().first().is_some_and(|name| name.starts_with("zh")),
            chosen => chosen == Language::Zh,
        };
        if is_chinese { chinese } else { english }
    }

    fn save_for_person(self: &Rc<Self>, url: Url) {
        let tab = self.clone();
        glib::spawn_future_local(async move {
            if let Err(why) = tab.download(&url).await {
                tab.emit(sb_engine::PageEvent::NotSaved(why.into()));
            }
        });
    }

    /// Not sooner: with it, WebKit keeps whatever the page logs.
    fn allow_inspector(&self) -> Option<webkit2gtk::WebInspector> {
        let (settings, inspector) = (WebViewExt::settings(&self.view)?, self.view.inspector()?);
        if !settings.enables_developer_extras() {
            settings.set_enable_developer_extras(true);
            // Attached, it would take room from a page that an agent works in.
            inspector.connect_attach(|inspector| {
                let inspector = inspector.clone();
                glib::idle_add_local_once(move || inspector.detach());
                false
            });
        }
        Some(inspector)
    }

    pub fn inspect(&self) -> Result<()> {
        let inspector = self.allow_inspector().filter(|_| self.hub.pane.overlay.is_mapped());
        inspector
            .ok_or_else(|| ErrorCode::Unsupported.because("a native tab's tools open in the app's window"))?
            .show();
        Ok(())
    }
}
