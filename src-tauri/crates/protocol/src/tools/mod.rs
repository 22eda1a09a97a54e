//! The twelve tools: their arguments as types, the schemas derived from them, and the one place that parses a call.

mod browser;
mod catalog;
#[cfg(test)]
mod docs;
mod foreign;
mod help;
mod keys;
mod lenient;
mod output_schema;
mod page;
mod schema;
mod short;
mod target;
#[cfg(test)]
mod tests;
mod text;

pub use browser::*;
pub use catalog::{Catalog, Effect, GUIDE, Tool, ToolInfo};
pub use help::{Topic, help};
pub use keys::{Combo, Key, Modifier, Modifiers};
pub use page::*;
pub use schema::{Parameter, Signature};
use serde::de::DeserializeOwned;
use serde_json::Value;
pub use short::*;
pub use target::{Locator, MaybeTarget, Target};
pub use text::{excerpt, quote, shorten};

use crate::{ErrorCode, Result};

#[derive(Clone, Debug, PartialEq)]
pub enum ToolCall {
    Browser(BrowserCall),
    Page(PageCall),
    Short(ShortCall),
}

/// A call, and what had to be adjusted in its arguments.
#[derive(Clone, Debug, PartialEq)]
pub struct Parsed {
    pub call: ToolCall,
    pub notes: Vec<String>,
}

impl Tool {
    pub fn parse(self, arguments: Value) -> Result<Parsed> {
        let mut notes = Vec::new();
        let arguments =
            lenient::normalise(self, arguments, &mut notes).map_err(|why| ErrorCode::BadArgs.because(why))?;
        let call = match self {
            Self::SidebarBrowser => ToolCall::Browser(typed(arguments)?),
            Self::SidebarPage => ToolCall::Page(typed(arguments)?),
            Self::BrowserOpen => ToolCall::Short(ShortCall::Open(typed(arguments)?)),
            Self::BrowserRead => ToolCall::Short(ShortCall::Read(typed(arguments)?)),
            Self::BrowserSnapshot => ToolCall::Short(ShortCall::Snapshot(typed(arguments)?)),
            Self::BrowserClick => ToolCall::Short(ShortCall::Click(typed(arguments)?)),
            Self::BrowserType => ToolCall::Short(ShortCall::Type(typed(arguments)?)),
            Self::BrowserPress => ToolCall::Short(ShortCall::Press(typed(arguments)?)),
            Self::BrowserScreenshot => ToolCall::Short(ShortCall::Screenshot(typed(arguments)?)),
            Self::BrowserNavigate => ToolCall::Short(ShortCall::Navigate(typed(arguments)?)),
            Self::BrowserTabs => ToolCall::Short(ShortCall::Tabs(typed(arguments)?)),
            Self::BrowserRequestHuman => ToolCall::Short(ShortCall::RequestHuman(typed(arguments)?)),
        };
        if let ToolCall::Page(page) = &call {
            page.validate().map_err(|why| ErrorCode::BadArgs.because(why))?;
        }
        Ok(Parsed { call, notes })
    }
}

fn typed<T: DeserializeOwned>(arguments: Value) -> Result<T> {
    serde_json::from_value(arguments).map_err(|why| ErrorCode::BadArgs.because(why.to_string()))
}

/// A default, which serde takes only from a function.
fn number<const N: u32>() -> u32 {
    N
}
