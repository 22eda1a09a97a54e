//! The words for a download that does not come.

use sb_engine::EngineError;
use sb_protocol::{ErrorCode, tools::excerpt};
use webkit2gtk::{URIResponse, URIResponseExt};

pub fn not_fetched(url: &str, why: &str) -> EngineError {
    ErrorCode::DownloadFailed.because(format!("{} was not fetched: {why}", excerpt(url))).into()
}

pub fn not_allowed(url: &str) -> EngineError {
    ErrorCode::Denied
        .because(format!("the download leads to {}, which allowedHosts does not permit", excerpt(url)))
        .into()
}

pub fn refused_with(response: &URIResponse) -> String {
    format!("the server answered {}", response.status_code())
}
