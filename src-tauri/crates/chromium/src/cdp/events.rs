//! The events that we read, with the fields that we use. A missing field takes its default.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use super::json::{objects, parse};

macro_rules! events {
    ($($method:literal $name:ident { $($field:ident: $type:ty),* })*) => {
        objects! { Deserialize: $($name { $($field: $type),* })* }

        pub enum Event { $($name($name),)* }

        impl Event {
            /// `None` for an event that we do not read.
            pub(super) fn parse(method: &str, params: &str) -> serde_json::Result<Option<Self>> {
                match method {
                    $($method => parse(params).map(Self::$name).map(Some),)*
                    _ => Ok(None),
                }
            }
        }
    };
}

events! {
    "Browser.downloadProgress" DownloadProgress { guid: String, total_bytes: f64, received_bytes: f64, state: String }
    "Browser.downloadWillBegin" DownloadBegins { frame_id: String, guid: String, url: String, suggested_filename: String }

    "Debugger.scriptParsed" ScriptParsed { url: String, source_map_u_r_l: String }

    "Fetch.authRequired" AuthRequired { request_id: String, frame_id: String, auth_challenge: Challenge }
    "Fetch.requestPaused" RequestPaused {
        request_id: String, network_id: String, request: Request, frame_id: String, resource_type: String,
        response_error_reason: Option<String>, response_status_code: Option<u16>, response_headers: Vec<Header>
    }

    "Inspector.targetCrashed" Crashed {}
    "Inspector.targetReloadedAfterCrash" Revived {}

    "Network.loadingFailed" RequestFailed {
        request_id: String, error_text: String, blocked_reason: Option<String>, cors_error_status: Option<CorsFault>
    }
    "Network.loadingFinished" RequestFinished { request_id: String }
    "Network.requestWillBeSent" RequestSent {
        request_id: String, loader_id: String, frame_id: String, request: Request, r#type: String, initiator: Initiator,
        redirect_response: Option<Response>
    }
    "Network.requestWillBeSentExtraInfo" HeadersSent { request_id: String, headers: Headers }
    "Network.responseReceived" ResponseReceived { request_id: String, response: Response }
    "Network.responseReceivedExtraInfo" HeadersReceived { request_id: String, headers: Headers }
    "Network.webSocketCreated" SocketCreated { url: String }

    "Page.domContentEventFired" Parsed {}
    "Page.fileChooserOpened" ChooserOpened { mode: String, backend_node_id: Option<i64> }
    "Page.frameAttached" FrameAttached { frame_id: String, parent_frame_id: String }
    "Page.frameDetached" FrameDetached { frame_id: String, reason: String }
    "Page.frameNavigated" FrameNavigated { frame: Frame, r#type: String }
    "Page.frameRequestedNavigation" NavigationRequested { frame_id: String, url: String, disposition: String }
    "Page.frameStartedLoading" StartedLoading { frame_id: String }
    "Page.frameStartedNavigating" NavigationStarted {
        frame_id: String, url: String, loader_id: String, navigation_type: String
    }
    "Page.frameStoppedLoading" StoppedLoading { frame_id: String }
    "Page.javascriptDialogClosed" DialogClosed { result: bool }
    "Page.javascriptDialogOpening" DialogOpening { r#type: String, message: String, default_prompt: String }
    "Page.loadEventFired" LoadFired {}
    "Page.navigatedWithinDocument" NavigatedWithin { frame_id: String, url: String, navigation_type: String }
    "Page.screencastFrame" ScreencastFrame { data: String, session_id: i64 }

    "Runtime.bindingCalled" BindingCalled { name: String, payload: String, execution_context_id: i64 }
    "Runtime.consoleAPICalled" ConsoleCalled { r#type: String, args: Vec<RemoteObject> }
    "Runtime.exceptionThrown" ExceptionThrown { exception_details: ExceptionDetails }
    "Runtime.executionContextCreated" ContextCreated { context: ContextDescription }
    "Runtime.executionContextDestroyed" ContextDestroyed { execution_context_id: i64 }
    "Runtime.executionContextsCleared" ContextsCleared {}

    "Target.attachedToTarget" Attached { session_id: String, target_info: TargetInfo }
    "Target.detachedFromTarget" Detached { session_id: String }
}

/// Several values of one name are joined by line breaks.
pub type Headers = BTreeMap<String, String>;

objects! { Deserialize:
    CorsFault { cors_error: String }
    Challenge { source: String, origin: String, realm: String }
    ContextDescription { id: i64, unique_id: String, name: String, origin: String, aux_data: ContextPlace }
    ContextPlace { frame_id: String, is_default: bool }
    ExceptionDetails { text: String, exception: Option<RemoteObject>, url: String, line_number: i64, column_number: i64 }
    Frame {
        id: String, parent_id: Option<String>, loader_id: String, url: String, url_fragment: String, mime_type: String,
        unreachable_url: Option<String>
    }
    Initiator { r#type: String, request_id: Option<String> }
    Preview { properties: Vec<Property>, overflow: bool }
    Property { name: String, r#type: String, value: String }
    Request { url: String, method: String, headers: Headers, has_post_data: bool }
    Response { status: u16, mime_type: String, headers: Headers }
    TargetInfo { target_id: String, r#type: String, url: String, opener_id: Option<String>, browser_context_id: Option<String> }
}

#[derive(Clone, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct RemoteObject {
    pub subtype: String,
    /// `None` for `undefined`, and `Some(Null)` for `null`.
    #[serde(deserialize_with = "present")]
    pub value: Option<Value>,
    pub unserializable_value: Option<String>,
    pub object_id: Option<String>,
    pub description: Option<String>,
    pub preview: Option<Preview>,
}

fn present<'de, D: Deserializer<'de>>(field: D) -> Result<Option<Value>, D::Error> {
    Value::deserialize(field).map(Some)
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Header {
    pub name: String,
    pub value: String,
}

pub fn header<'a>(headers: &'a [Header], name: &str) -> Option<&'a str> {
    headers.iter().find(|header| header.name.eq_ignore_ascii_case(name)).map(|header| &*header.value)
}
