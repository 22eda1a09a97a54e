//! The messages between the engine and a frame's bridge (`page/engines/native`).

use std::ptr::NonNull;

use gtk::glib::{
    self,
    gobject_ffi::g_value_get_boxed,
    translate::{ToGlibPtr, from_glib},
};
use javascriptcore::ValueExt;
use sb_protocol::{Point, mirror::MirrorEvent};
use serde::{Deserialize, Serialize};
use webkit2gtk::ffi;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "native.ts"))]
#[serde(tag = "name", rename_all = "camelCase")]
pub enum Command {
    Call { request: String },
    Ping,
    ScriptsAreOff,
    NextFrame,
    Composited,
    Repaint,
    Position,
    Locate { node: u32 },
    ExpectHandshake { token: String },
    SendHandshake { node: u32, token: String },
    SendHandshakeToTop { token: String },
    TakeHandshake { token: String },
    ChooseFiles { node: u32, token: String },
    CropDocument { top: f64, height: f64, tallest: f64 },
    HideFixed,
    RestoreAfterCapture,
    Mirrored { on: bool },
    SetRoutes { json: String },
    Paste { text: String, html: String },
    Choose { value: String },
    HasUnreadRoots { declared: u32 },
    IsLocalSignIn,
    SvgIcon,
    Compile { code: String },
    Save { url: String },
    MeantForMain { url: String, gesture: bool },
}

impl Command {
    /// The frame's answer will name `call`.
    pub fn as_order(&self, call: u64) -> String {
        serde_json::to_string(&(call, self)).unwrap_or_default()
    }
}

pub struct Message {
    pub header: Header,
    pub payload: String,
    pub poll: Option<Poll>,
}

impl Message {
    /// From the arguments of `script-message-with-reply-received`.
    pub fn read(value: &glib::Value, reply: &glib::Value) -> Option<Self> {
        let value = value.get::<javascriptcore::Value>().ok()?;
        let mut payload = text_of(&value);
        let header: String = payload.drain(..=payload.find('\n')?).collect();
        Some(Self { header: serde_json::from_str(&header).ok()?, payload, poll: Poll::new(reply) })
    }
}

/// The first line of a frame's message.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "native.ts"))]
pub struct Header {
    pub frame: String,
    /// The main frame's address and title, when they are new.
    #[cfg_attr(test, ts(optional))]
    pub href: Option<String>,
    #[cfg_attr(test, ts(optional))]
    pub title: Option<String>,
    #[cfg_attr(test, ts(optional))]
    pub focused: Option<bool>,
    #[serde(flatten)]
    pub kind: Kind,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "native.ts"))]
pub enum Kind {
    Hello {
        top: bool,
    },
    Next,
    Gone,
    Post,
    Console,
    Requested,
    /// Its payload is an `ExchangeReport`.
    Exchange {
        origin: String,
    },
    Lacks {
        feature: sb_protocol::ui::Feature,
    },
    /// Its payload is a [`MirrorReport`].
    Mirror,
    Sleep {
        ms: u32,
    },
    /// With `next`, it stands for a `Next` too.
    Returned {
        #[cfg_attr(test, ts(type = "number"))]
        call: u64,
        next: bool,
    },
    Threw {
        #[cfg_attr(test, ts(type = "number"))]
        call: u64,
        next: bool,
    },
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "native.ts"))]
pub struct MirrorReport {
    pub event: MirrorEvent,
    /// Where the frame last saw a button go down, in its own viewport.
    pub pressed: Point,
}

/// A frame's open question: what is my next command? The bindings have no type for it.
pub struct Poll {
    reply: NonNull<ffi::WebKitScriptMessageReply>,
}

impl Poll {
    fn new(reply: &glib::Value) -> Option<Self> {
        // SAFETY: the value's type is checked first, and `drop` gives back the reference that is taken here.
        unsafe {
            let expected: glib::Type = from_glib(ffi::webkit_script_message_reply_get_type());
            let boxed = (reply.type_() == expected).then(|| g_value_get_boxed(reply.to_glib_none().0))?;
            let reply = NonNull::new(boxed.cast())?;
            ffi::webkit_script_message_reply_ref(reply.as_ptr());
            Some(Self { reply })
        }
    }

    /// The order goes as the text of an error, because a value needs a JavaScript context. WebKit replaces its own
    /// after ten idle seconds, and reading a value of an older one corrupts the heap.
    pub fn answer(self, order: &str) {
        // SAFETY: both are alive, and taking `self` answers only once. JSON has no NUL that would cut the text.
        unsafe { ffi::webkit_script_message_reply_return_error_message(self.reply.as_ptr(), order.to_glib_none().0) };
    }
}

impl Drop for Poll {
    fn drop(&mut self) {
        // SAFETY: `new` took this reference.
        unsafe { ffi::webkit_script_message_reply_unref(self.reply.as_ptr()) };
    }
}

/// Unlike `to_str`, it goes on past a NUL.
pub fn text_of(value: &javascriptcore::Value) -> String {
    value.to_string_as_bytes().map(|bytes| String::from_utf8_lossy(&bytes).into_owned()).unwrap_or_default()
}
