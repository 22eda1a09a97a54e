//! Certificates that the system does not trust: any on loopback, and one that the person accepts.

use std::{cell::RefCell, rc::Rc};

use gtk::gio::{TlsCertificate, TlsCertificateFlags, prelude::TlsCertificateExt};
use sb_engine::Result;
use sb_protocol::ErrorCode;
use url::Url;
use webkit2gtk::{LoadEvent, WebContextExt, WebView, WebViewExt};

use crate::linux::host_link::HostLink;

pub struct Certificates {
    view: WebView,
    host: Rc<HostLink>,
    /// What the latest load failed over, until another commits.
    refused: RefCell<Option<(Url, TlsCertificate)>>,
}

impl Certificates {
    pub fn new(view: &WebView, host: &Rc<HostLink>) -> Rc<Self> {
        let certificates = Rc::new(Self { view: view.clone(), host: host.clone(), refused: RefCell::default() });
        let loading = certificates.clone();
        view.connect_load_changed(move |_, event| {
            loading.refused.borrow_mut().take_if(|_| event == LoadEvent::Committed);
        });
        certificates
    }

    /// Gives the address to try again, now that its certificate is allowed, or else the fault.
    pub fn document_failed(
        &self,
        url: &str,
        certificate: &TlsCertificate,
        faults: TlsCertificateFlags,
    ) -> Result<Url, &'static str> {
        let url = Url::parse(url).map_err(|_| fault_in(faults))?;
        let earlier = self.refused.replace(Some((url.clone(), certificate.clone())));
        let has_had_second_try = earlier.is_some_and(|(_, it)| it.is_same(certificate));
        if has_had_second_try || !self.allow_if_trusted(&url, certificate) {
            return Err(fault_in(faults));
        }
        Ok(url)
    }

    /// WebKit has no way to send the request again.
    pub fn resource_failed(
        &self,
        url: &str,
        certificate: &TlsCertificate,
        faults: TlsCertificateFlags,
    ) -> &'static str {
        if Url::parse(url).is_ok_and(|url| self.allow_if_trusted(&url, certificate)) {
            return "its self-signed certificate was new, and is accepted from now on; reload or try again";
        }
        fault_in(faults)
    }

    /// Allows the one that the latest load failed over, and gives that load's address.
    pub fn accept_refused(&self) -> Result<Url> {
        let (url, certificate) = self
            .refused
            .take()
            .ok_or_else(|| ErrorCode::Unfulfilled.because("the site sent no certificate to accept"))?;
        self.allow(&url, &certificate);
        Ok(url)
    }

    fn allow_if_trusted(&self, url: &Url, certificate: &TlsCertificate) -> bool {
        let is_trusted = self.host.get().is_some_and(|host| host.trusts_any_certificate(url));
        if is_trusted {
            self.allow(url, certificate);
        }
        is_trusted
    }

    fn allow(&self, url: &Url, certificate: &TlsCertificate) {
        let host = url.host_str().unwrap_or_default().trim_matches(['[', ']']);
        self.view.context().inspect(|context| context.allow_tls_certificate_for_host(certificate, host));
    }
}

fn fault_in(faults: TlsCertificateFlags) -> &'static str {
    use TlsCertificateFlags as Fault;
    let named = [
        (Fault::UNKNOWN_CA, "the site's certificate is not from a trusted authority"),
        (Fault::BAD_IDENTITY, "the site's certificate is for another host"),
        (Fault::EXPIRED, "the site's certificate has expired"),
        (Fault::REVOKED, "the site's certificate was revoked"),
    ];
    named
        .iter()
        .find(|(fault, _)| faults.contains(*fault))
        .map_or("the site's certificate is not valid", |named| named.1)
}
