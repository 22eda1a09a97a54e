//! What the person asks of a tab's page.

use sb_protocol::{
    ErrorCode, Result, TabId,
    ui::{FindStep, UiEvent},
};
use tokio_util::task::AbortOnDropHandle;

use super::sender::Sender;
use crate::{access::address, context::Context, state::control};

pub fn zoom(sender: &Sender, id: &TabId, factor: f64) -> Result<()> {
    sender.on_page(id, async move |loaded| Ok(loaded.page.set_zoom(factor.clamp(0.25, 3.0)).await?))
}

pub fn find(sender: &Sender, tab: TabId, text: String, step: FindStep) -> Result<()> {
    let outbox = sender.outbox.clone();
    sender.on_page(&tab.clone(), async move |loaded| {
        outbox.post(UiEvent::Found { tab, found: loaded.driver.find_for_person(&text, step).await? });
        Ok(())
    })
}

pub fn print(sender: &Sender, id: &TabId) -> Result<()> {
    let in_window = sender.in_window;
    sender.on_page(id, async move |loaded| {
        if in_window && loaded.page.surface().print().await? { Ok(()) } else { loaded.driver.save_as_pdf().await }
    })
}

pub fn save_address(sender: &Sender, id: &TabId, url: &str, asks: bool) -> Result<()> {
    let url = url.parse().map_err(|_| ErrorCode::NoUrl.because("this has no address to save"))?;
    let asks = asks && sender.in_window;
    sender.on_page(id, async move |loaded| loaded.driver.save_address(&url, asks).await)
}

/// It is no action of the person's: it loads no page, and keeps no agent waiting.
pub fn find_region_of_interest(sender: &mut Sender, tab: TabId) {
    // On a busy page these would pile up, and each of the agent's steps would queue behind them.
    if sender.region_search.as_ref().is_some_and(|(of, search)| *of == tab && !search.is_finished()) {
        return;
    }
    let Some(loaded) = sender.cx.state.read().page_of(&tab) else { return };
    let (outbox, of) = (sender.outbox.clone(), tab.clone());
    let search = sender.cx.runtime.spawn(async move {
        if let Some(bounds) = loaded.driver.region_of_interest().await {
            outbox.post(UiEvent::RegionOfInterest { tab, bounds });
        }
    });
    sender.region_search = Some((of, AbortOnDropHandle::new(search)));
}

pub fn inspect(sender: &Sender, id: &TabId) -> Result<()> {
    control::person_acted(&mut sender.cx.state.edit_quietly(), id)?;
    sender.on_page(id, async |loaded| Ok(loaded.page.surface().inspect().await?))
}

pub fn fit_to_pane(cx: &Context, id: &TabId, fits: bool) -> Result<()> {
    let mut state = cx.state.edit();
    state.tabs.get_mut(id)?.layout.choose_fit(Some(fits));
    control::person_acted(&mut state, id)
}

pub fn accept_certificate(sender: &Sender, id: &TabId) -> Result<()> {
    {
        let mut state = sender.cx.state.edit();
        control::person_acted(&mut state, id)?;
        state.tabs.get_mut(id)?.interaction.begin_persons_navigation();
    }
    sender.on_page(id, async |loaded| Ok(loaded.page.surface().accept_certificate().await?))
}

pub fn open_in_system_browser(sender: &Sender, id: &TabId) -> Result<()> {
    let url = address::parse(&sender.cx.state.read().tabs.get(id)?.status().url)?;
    sender.on_desktop(|desktop| desktop.open_outside(&url))
}
