//! The eleven tools: their arguments as types, the schemas derived from them, and the one place that parses a call.

mod browser;
mod catalog;
#[cfg(test)]
mod docs;
mod keys;
mod lenient;
mod page;
mod page_rules;
mod schema;
mod short;
mod target;
#[cfg(test)]
mod tests;

pub use browser::*;
pub use catalog::{Catalog, GUIDE, Tool, ToolInfo};
pub use keys::{Combo, Key, Modifier, Modifiers};
pub use page::*;
pub use page_rules::Choice;
use schema::{Parameter, Signature};
use serde::de::DeserializeOwned;
use serde_json::Value;
pub use short::*;
pub use target::{Locator, MaybeTarget, Target};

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
            Self::BrowserRead => ToolCall::Short(ShortCall::Read),
            Self::BrowserClick => ToolCall::Short(ShortCall::Click(typed(arguments)?)),
            Self::BrowserType => ToolCall::Short(ShortCall::Type(typed(arguments)?)),
            Self::BrowserPress => ToolCall::Short(ShortCall::Press(typed(arguments)?)),
            Self::BrowserScreenshot => ToolCall::Short(ShortCall::Screenshot),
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

/// Text from a page or a caller as a JSON string on one line, so that it cannot pass for our own words.
pub fn quote(text: &str) -> String {
    let quoted = Value::from(text).to_string();
    // JSON lets these line breaks stand.
    if quoted.contains(['\u{85}', '\u{2028}', '\u{2029}']) {
        return quoted.replace('\u{85}', "\\u0085").replace('\u{2028}', "\\u2028").replace('\u{2029}', "\\u2029");
    }
    quoted
}

/// The start of a text, quoted, for a message.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(120) {
        Some((end, _)) => quote(&format!("{}…", &text[..end])),
        None => quote(text),
    }
}
