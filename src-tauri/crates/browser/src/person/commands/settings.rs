//! The settings page.

use sb_protocol::{
    settings::Settings,
    ui::{SettingFault, UiEvent},
};

use super::sender::Sender;
use crate::{persistence, storage::SettingsStore};

/// Without `wanted`, it goes back to its default.
pub fn change(sender: &mut Sender, key: String, wanted: Option<&Settings>) {
    let store = &sender.cx.settings;
    let refusal = wanted.and_then(|wanted| SettingsStore::fault(&key, wanted)).or_else(|| {
        let written = wanted.map_or_else(|| store.reset(&key), |wanted| store.save(&key, wanted));
        written.err().map(|error| (SettingFault::NotWritten, error.to_string()))
    });
    sender.has_refused_setting = refusal.is_some();
    match refusal {
        Some((fault, detail)) => sender.outbox.post(UiEvent::SettingRefused { key, fault, detail }),
        None => sender.cx.state.announce(),
    }
}

pub fn forget_secrets(sender: &Sender) {
    sender.cx.secrets.forget_stored();
    sender.spawn(async |cx| persistence::save(&cx).await);
}
