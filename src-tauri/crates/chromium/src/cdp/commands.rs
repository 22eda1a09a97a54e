//! The commands that we send, with the fields that we use. A `null` would make Chromium refuse a command, so an
//! optional field is left out when it is `None`.

use std::path::PathBuf;

use serde::{
    Deserialize, Serialize,
    de::{DeserializeOwned, IgnoredAny},
};
use serde_json::Value;

use super::{
    events::{ExceptionDetails, Header, RemoteObject},
    json::objects,
};

macro_rules! commands {
    ($($method:literal $name:ident { $($field:ident: $type:ty),* $(; $($option:ident: $inner:ty),*)? } $(-> $reply:ty)?;)*) => {$(
        #[derive(Clone, Default, Serialize)]
        #[serde(rename_all = "camelCase")]
        pub struct $name {
            $(pub $field: $type,)*
            $($(#[serde(skip_serializing_if = "Option::is_none")] pub $option: Option<$inner>,)*)?
        }

        impl Command for $name {
            const METHOD: &str = $method;
            type Reply = commands!(@reply $($reply)?);
        }
    )*};
    (@reply) => { IgnoredAny };
    (@reply $reply:ty) => { $reply };
}

pub trait Command: Serialize {
    const METHOD: &str;
    type Reply: DeserializeOwned + Send;
}

type Word = &'static str;

commands! {
    "Browser.cancelDownload" CancelDownload { guid: String; browser_context_id: String };
    "Browser.close" CloseBrowser {};
    "Browser.getVersion" GetVersion {} -> Version;
    "Browser.getWindowForTarget" GetWindow {} -> Window;
    "Browser.setDownloadBehavior" SetDownloadBehavior {
        behavior: Word, download_path: PathBuf, events_enabled: bool; browser_context_id: String
    };
    "Browser.setPermission" SetPermission { permission: Named, setting: Word, origin: String; browser_context_id: String };
    "Browser.setWindowBounds" SetWindowBounds { window_id: i64, bounds: Position };

    "Debugger.disable" DisableDebugger {};
    "Debugger.enable" EnableDebugger {};

    "DOM.describeNode" DescribeNode { object_id: String } -> Described;
    "DOM.disable" DisableDom {};
    "DOM.enable" EnableDom {};
    "DOM.getFlattenedDocument" GetFlatDocument { depth: i32, pierce: bool } -> FlatDocument;
    "DOM.resolveNode" ResolveNode { backend_node_id: i64, execution_context_id: i64 } -> Resolved;
    "DOM.getBoxModel" GetBoxModel { backend_node_id: i64 } -> Boxed;
    "DOM.getFrameOwner" GetFrameOwner { frame_id: String } -> FrameOwner;
    "DOM.setFileInputFiles" SetFiles { files: Vec<PathBuf>; object_id: String, backend_node_id: i64 };

    "Emulation.addScreen" AddScreen { left: i32, top: i32, width: u32, height: u32, device_pixel_ratio: f64 } -> Screen;
    "Emulation.setDeviceMetricsOverride" SetMetrics { width: u32, height: u32, device_scale_factor: f64, mobile: bool };
    "Emulation.setEmulatedMedia" EmulateMedia { features: Vec<MediaFeature> };
    "Emulation.setFocusEmulationEnabled" EmulateFocus { enabled: bool };
    "Emulation.setLocaleOverride" EmulateLocale { locale: String };
    "Emulation.setTimezoneOverride" EmulateTimeZone { timezone_id: String };
    "Emulation.setTouchEmulationEnabled" EmulateTouch { enabled: bool };
    "Emulation.setUserAgentOverride" SetUserAgent {
        user_agent: String, user_agent_metadata: ClientHints; accept_language: String
    };

    "Fetch.continueRequest" ContinueRequest { request_id: String };
    "Fetch.continueResponse" ContinueResponse { request_id: String, response_code: u16, response_headers: Vec<Header> };
    "Fetch.continueWithAuth" ContinueWithAuth { request_id: String, auth_challenge_response: AuthResponse };
    "Fetch.enable" EnableFetch { patterns: Vec<RequestPattern>, handle_auth_requests: bool };
    "Fetch.failRequest" FailRequest { request_id: String, error_reason: Word };
    "Fetch.fulfillRequest" FulfillRequest {
        request_id: String, response_code: u16, response_phrase: Word, response_headers: Vec<Header>, body: String
    };

    "IO.close" CloseStream { handle: String };
    "IO.read" ReadStream { handle: String, size: usize } -> Chunk;

    "Input.dispatchKeyEvent" DispatchKey {
        r#type: Word, modifiers: u8, key: String, code: String, windows_virtual_key_code: u16, location: u8,
        is_keypad: bool, auto_repeat: bool, text: String, commands: Vec<String>
    };
    "Input.dispatchMouseEvent" DispatchMouse {
        r#type: Word, x: f64, y: f64, modifiers: u8, button: Word, buttons: u8, click_count: u8, force: f64,
        delta_x: f64, delta_y: f64
    };
    "Input.imeSetComposition" SetComposition { text: String, selection_start: usize, selection_end: usize };
    "Input.insertText" InsertText { text: String };

    "Inspector.enable" EnableInspector {};

    "Network.emulateNetworkConditions" EmulateWholeNetwork {
        offline: bool, latency: u8, download_throughput: i8, upload_throughput: i8
    };
    "Network.emulateNetworkConditionsByRule" EmulateNetwork { matched_network_conditions: Vec<NetworkRule> };
    "Network.enable" EnableNetwork { max_total_buffer_size: u32, max_resource_buffer_size: u32, max_post_data_size: u32 };
    "Network.getRequestPostData" GetPostData { request_id: String } -> PostData;
    "Network.getResponseBody" GetResponseBody { request_id: String } -> ResponseBody;
    "Network.overrideNetworkState" SetNetworkState {
        offline: bool, latency: u8, download_throughput: i8, upload_throughput: i8
    };
    "Network.loadNetworkResource" LoadResource { frame_id: String, url: String, options: LoadOptions } -> Loaded;
    "Network.searchInResponseBody" SearchBody { request_id: String, query: Word, is_regex: bool } -> Searched;
    "Network.setBypassServiceWorker" BypassServiceWorker { bypass: bool };

    "Page.addScriptToEvaluateOnNewDocument" AddScript { source: String, run_immediately: bool; world_name: Word };
    "Page.bringToFront" BringToFront {};
    "Page.captureScreenshot" Capture {
        format: Word, optimize_for_speed: bool, capture_beyond_viewport: bool; quality: u8, clip: Clip
    } -> Image;
    "Page.printToPDF" PrintToPdf { print_background: bool } -> Image;
    "Page.crash" CrashPage {};
    "Page.enable" EnablePage {};
    "Page.getLayoutMetrics" GetLayout {} -> Layout;
    "Page.getNavigationHistory" GetHistory {} -> History;
    "Page.handleJavaScriptDialog" AnswerDialog { accept: bool; prompt_text: String };
    "Page.navigate" Navigate { url: String; frame_id: String, referrer: String } -> Navigated;
    "Page.navigateToHistoryEntry" Traverse { entry_id: i64 };
    "Page.reload" Reload {};
    "Page.resetNavigationHistory" ResetHistory {};
    "Page.screencastFrameAck" AckFrame { session_id: i64 };
    "Page.setInterceptFileChooserDialog" InterceptFileChooser { enabled: bool };
    "Page.startScreencast" StartScreencast { format: Word, quality: u8, max_width: u32, max_height: u32 };
    "Page.stopLoading" StopLoading {};
    "Page.stopScreencast" StopScreencast {};

    "Runtime.addBinding" AddBinding { name: Word, execution_context_name: Word };
    "Runtime.callFunctionOn" CallFunction {
        function_declaration: String, unique_context_id: String, arguments: Vec<Argument>, await_promise: bool,
        return_by_value: bool
    } -> Evaluated;
    "Runtime.enable" EnableRuntime {};
    "Runtime.evaluate" Evaluate {
        expression: String, await_promise: bool, repl_mode: bool; unique_context_id: String
    } -> Evaluated;
    "Runtime.releaseObject" ReleaseObject { object_id: String };
    "Runtime.releaseObjectGroup" ReleaseGroup { object_group: Word };
    "Runtime.runIfWaitingForDebugger" Resume {};
    "Runtime.terminateExecution" Terminate {};

    "Storage.clearDataForOrigin" ClearData { origin: String, storage_types: Word };
    "Storage.getCookies" GetCookies { ; browser_context_id: String } -> Cookies;
    "Storage.setCookies" SetCookies { cookies: Vec<sb_engine::Cookie>; browser_context_id: String };

    "SystemInfo.getProcessInfo" GetProcesses {} -> Processes;

    "Target.closeTarget" CloseTarget { target_id: String };
    "Target.createBrowserContext" CreateContext { dispose_on_detach: bool } -> CreatedContext;
    "Target.createTarget" CreateTarget { url: Word, new_window: bool, background: bool; browser_context_id: String } -> CreatedTarget;
    "Target.detachFromTarget" Detach { session_id: String };
    "Target.disposeBrowserContext" DisposeContext { browser_context_id: String };
    "Target.openDevTools" OpenDevTools { target_id: String } -> CreatedTarget;
    "Target.setAutoAttach" AutoAttach {
        auto_attach: bool, wait_for_debugger_on_start: bool, flatten: bool; filter: Vec<TargetKind>
    };

    "WebAuthn.enable" EnableWebAuthn {};
}

impl EnableFetch {
    /// Every request is held, since a password that one we did not hold asks for would wait in a window that nobody sees.
    pub fn for_all_requests() -> Self {
        let patterns = vec![
            RequestPattern { request_stage: "Request", resource_type: None },
            RequestPattern { request_stage: "Response", resource_type: Some("Document") },
        ];
        Self { patterns, handle_auth_requests: true }
    }
}

impl AutoAttach {
    /// New targets wait until we have set them up.
    pub fn paused(filter: Option<Vec<TargetKind>>) -> Self {
        Self { auto_attach: true, wait_for_debugger_on_start: true, flatten: true, filter }
    }
}

objects! { Serialize:
    AuthResponse { response: Word, username: String, password: String }
    ClientHints { platform: Word, platform_version: Word, architecture: Word, model: Word, mobile: bool }
    Clip { x: f64, y: f64, width: f64, height: f64, scale: f64 }
    LoadOptions { disable_cache: bool, include_credentials: bool }
    MediaFeature { name: Word, value: Word }
    Named { name: Word }
    NetworkRule { url_pattern: String, offline: bool, latency: u8, download_throughput: i8, upload_throughput: i8 }
    TargetKind { r#type: Word }
}

objects! { Deserialize:
    BoxModel { content: Vec<f64> }
    Boxed { model: BoxModel }
    Chunk { data: String, base64_encoded: bool, eof: bool }
    Cookies { cookies: Vec<StoredCookie> }
    CreatedContext { browser_context_id: String }
    CreatedTarget { target_id: String }
    Described { node: Node }
    Evaluated { result: RemoteObject, exception_details: Option<ExceptionDetails> }
    FlatDocument { nodes: Vec<FlatNode> }
    FlatNode { shadow_roots: Vec<ShadowRoot> }
    FrameOwner { backend_node_id: i64 }
    History { current_index: usize, entries: Vec<HistoryEntry> }
    HistoryEntry { id: i64, url: String }
    Image { data: String }
    Layout { css_layout_viewport: Viewport, css_visual_viewport: Viewport }
    Loaded { resource: Resource }
    Navigated { error_text: Option<String> }
    Node { frame_id: Option<String> }
    PostData { post_data: String, base64_encoded: bool }
    ResponseBody { body: String, base64_encoded: bool }
    Processes { process_info: Vec<ProcessInfo> }
    ProcessInfo { r#type: String, id: u32 }
    Resource { stream: Option<String>, headers: std::collections::HashMap<String, String> }
    Resolved { object: RemoteObject }
    Screen { screen_info: Position }
    Searched { result: Vec<IgnoredAny> }
    ShadowRoot { backend_node_id: i64, shadow_root_type: String }
    StoredCookie {
        name: String, value: String, domain: String, path: String, expires: Option<f64>, secure: bool, http_only: bool,
        same_site: Option<sb_engine::SameSite>, partition_key: Option<IgnoredAny>
    }
    Version { product: String, user_agent: String }
    Viewport { page_x: f64, page_y: f64, client_width: f64, client_height: f64 }
    Window { window_id: i64 }
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Position {
    pub left: i32,
    pub top: i32,
}

#[derive(Clone, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct RequestPattern {
    pub request_stage: Word,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub resource_type: Option<Word>,
}

#[derive(Clone, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Argument {
    Value(Value),
    UnserializableValue(String),
    ObjectId(String),
}
