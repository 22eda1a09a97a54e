//! Which element or point an action is about.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::{Point, Ref};

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(try_from = "TargetArgs")]
#[schemars(with = "TargetArgs")]
pub enum Target {
    Ref(Ref),
    Point(Point),
    Match { locator: Locator, index: Option<u32> },
    // `browser_click` takes the first visible match where `sidebar_page` calls several ambiguous.
    FirstVisible(String),
}

impl Target {
    /// For an action on a field, whose words then mean a field before a button or a link.
    pub fn as_field(&self) -> Self {
        let mut target = self.clone();
        if let Self::Match { locator, .. } = &mut target {
            locator.is_field = true;
        }
        target
    }
}

/// An element must fit each part that is given.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Locator {
    pub selector: Option<String>,
    pub contains: Option<String>,
    pub role: Option<String>,
    pub within: Option<String>,
    pub exact: bool,
    pub is_field: bool,
}

impl Locator {
    pub fn css(selector: &str) -> Self {
        Self { selector: Some(selector.into()), ..Self::default() }
    }
}

// For an action that also works without a target.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(try_from = "TargetArgs")]
#[schemars(with = "TargetArgs")]
pub struct MaybeTarget(pub Option<Target>);

#[derive(Deserialize, JsonSchema)]
struct TargetArgs {
    /// From a snapshot or a result
    r#ref: Option<Ref>,
    /// Viewport CSS px
    x: Option<f64>,
    y: Option<f64>,
    /// CSS; reaches into shadow roots and frames
    selector: Option<String>,
    /// Visible text or name, any case
    contains: Option<String>,
    /// ARIA role
    role: Option<String>,
    /// Words of the target's row or section
    within: Option<String>,
    /// contains is the whole name
    #[serde(default)]
    exact: bool,
    /// Which match, from 0
    index: Option<u32>,
}

impl TargetArgs {
    fn at_origin(&self) -> bool {
        self.x.unwrap_or(0.0) == 0.0 && self.y.unwrap_or(0.0) == 0.0
    }

    /// Zeros in `x` and `y` count as fillers here.
    fn chosen(self) -> Result<Option<Target>, String> {
        if let Some(handle) = self.r#ref {
            return Ok(Some(Target::Ref(handle)));
        }
        if !self.at_origin() {
            let (x, y) = self.x.zip(self.y).ok_or("x and y go together; give both")?;
            return Ok(Some(Target::Point(Point { x, y })));
        }
        let Self { selector, contains, role, within, exact, index, .. } = self;
        if selector.is_none() && contains.is_none() && role.is_none() {
            return within
                .map_or(Ok(None), |_| Err("within narrows a target; give contains, role or selector too".into()));
        }
        Ok(Some(Target::Match { locator: Locator { selector, contains, role, within, exact, is_field: false }, index }))
    }
}

impl TryFrom<TargetArgs> for MaybeTarget {
    type Error = String;

    fn try_from(args: TargetArgs) -> Result<Self, String> {
        args.chosen().map(Self)
    }
}

impl TryFrom<TargetArgs> for Target {
    type Error = String;

    fn try_from(args: TargetArgs) -> Result<Self, String> {
        let corner = args.x.zip(args.y).map(|(x, y)| Self::Point(Point { x, y }));
        args.chosen()?
            .or(corner)
            .ok_or_else(|| "the action has no target; give ref, x and y, selector or contains".into())
    }
}
