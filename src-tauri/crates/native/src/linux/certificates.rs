//! Certificates that the system does not trust: any on loopback, and one that the person accepts.

use std::rc::Rc;

use gtk::gio::{TlsCertificate, TlsCertificateFlags, prelude::TlsCertificateExt};
use sb_engine::{Navigation, Result};
use sb_protocol::ErrorCode;
use url::Url;
use webkit2gtk::{WebContextExt, WebViewExt};

use super::tab::Tab;

impl Tab {
    /// Gives the fault, unless the load is being tried again.
    pub fn document_certificate_failed(
        self: &Rc<Self>,
        url: &str,
        certificate: &TlsCertificate,
        faults: TlsCertificateFlags,
    ) -> Option<&'static str> {
        let Ok(url) = Url::parse(url) else { return Some(fault_in(faults)) };
        let earlier = self.loads.state.borrow_mut().refused_certificate.replace((url.clone(), certificate.clone()));
        let has_had_second_try = earlier.is_some_and(|(_, it)| it.is_same(certificate));
        if has_had_second_try || !self.allow_if_trusted(&url, certificate) {
            return Some(fault_in(faults));
        }
        self.loads.state.borrow_mut().provisional = None;
        self.try_again(url);
        None
    }

    /// WebKit has no way to send the request again.
    pub fn resource_certificate_failed(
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

    pub fn accept_certificate(self: &Rc<Self>) -> Result<()> {
        let refused = self.loads.state.borrow_mut().refused_certificate.take();
        let (url, certificate) =
            refused.ok_or_else(|| ErrorCode::Unfulfilled.because("the site sent no certificate to accept"))?;
        self.allow(&url, &certificate);
        self.navigate(Navigation::To(url))
    }

    fn allow_if_trusted(&self, url: &Url, certificate: &TlsCertificate) -> bool {
        let is_trusted = self.host().is_some_and(|host| host.trusts_any_certificate(url));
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

pub fn fault_in(faults: TlsCertificateFlags) -> &'static str {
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
