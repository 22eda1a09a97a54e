//! Points and boxes, in CSS pixels unless a field says otherwise.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
#[ts(export, export_to = "common.ts")]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[ts(export, export_to = "common.ts")]
pub struct Size {
    pub width: u32,
    pub height: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[ts(export, export_to = "common.ts")]
pub struct Rect {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

impl Rect {
    fn between(left: f64, top: f64, right: f64, bottom: f64) -> Self {
        Self { x: left, y: top, width: right - left, height: bottom - top }
    }

    /// With each edge on a whole pixel.
    pub fn rounded(&self) -> Self {
        Self::between(self.x.round(), self.y.round(), (self.x + self.width).round(), (self.y + self.height).round())
    }

    /// What the two share, if that has an area.
    pub fn overlap(&self, other: &Self) -> Option<Self> {
        let right = (self.x + self.width).min(other.x + other.width);
        let bottom = (self.y + self.height).min(other.y + other.height);
        let shared = Self::between(self.x.max(other.x), self.y.max(other.y), right, bottom);
        (shared.width > 0.0 && shared.height > 0.0).then_some(shared)
    }
}
