//! Frames have the pixels of the window's screen, whatever is emulated. So each pixel ratio gets a virtual screen.

use crate::cdp::{CdpError, Session, commands::*};

const MAX_SCREENS: usize = 24;
/// Further apart than any is wide.
const SCREEN_SPACING: i32 = 20_000;

/// Those that we added, by pixel ratio.
#[derive(Default)]
pub struct Screens(Vec<(f64, Position)>);

impl Screens {
    pub async fn move_window(&mut self, page: &Session, scale: f64) -> Result<(), CdpError> {
        let (browser, screens) = (page.sibling(None), &mut self.0);
        let bounds = match screens.iter().find(|(ratio, _)| *ratio == scale) {
            Some(&(_, position)) => position,
            None if scale <= 1.0 && screens.is_empty() => return Ok(()),
            None if scale <= 1.0 || screens.len() >= MAX_SCREENS => Position::default(),
            None => {
                let [width, height] = [1920.0, 1080.0].map(|side: f64| (side * scale) as u32);
                let left = SCREEN_SPACING * (screens.len() as i32 + 1);
                let added = browser.send(AddScreen { left, top: 0, width, height, device_pixel_ratio: scale }).await?;
                screens.push((scale, added.screen_info));
                added.screen_info
            }
        };
        let window_id = page.send(GetWindow {}).await?.window_id;
        browser.send(SetWindowBounds { window_id, bounds }).await.map(drop)
    }
}
