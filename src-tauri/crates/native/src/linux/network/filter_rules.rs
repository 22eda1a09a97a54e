//! Translates [`AllowedHost::covers`] into the rules of a WebKit content filter.

use sb_engine::AllowedHost;
use serde::Serialize;
use url::Host;

pub const SCHEMES: [(&str, u16); 4] = [("http", 80), ("https", 443), ("ws", 80), ("wss", 443)];

#[derive(Serialize)]
pub struct Rule {
    trigger: Trigger,
    action: Action,
}

#[derive(Default, Serialize)]
#[serde(rename_all = "kebab-case")]
struct Trigger {
    url_filter: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    if_top_url: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    resource_type: Vec<&'static str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    load_context: Vec<&'static str>,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
enum Action {
    Block,
    IgnorePreviousRules,
}

/// WebKit's expressions have no alternatives, so each scheme has its own.
fn expressions(AllowedHost { host, port }: &AllowedHost) -> impl Iterator<Item = String> {
    let escape = |it: char| if it.is_ascii_punctuation() && it != '-' { format!("[{it}]") } else { it.into() };
    let name = match host {
        Host::Domain(name) => format!("([^/@:]*[.])?{}[.]?", name.chars().map(escape).collect::<String>()),
        Host::Ipv4(address) => address.to_string().replace('.', "[.]"),
        Host::Ipv6(_) => host.to_string().replace('[', "\\[").replace(']', "\\]"),
    };
    SCHEMES.into_iter().map(move |(scheme, usual)| {
        let port = match port {
            None => "(:[0-9]+)?".into(),
            Some(port) if *port == usual => String::new(),
            Some(port) => format!(":{port}"),
        };
        format!("^{scheme}://([^/@]*@)?{name}{port}/")
    })
}

pub fn rules(allowed: &[AllowedHost]) -> Vec<Rule> {
    let allowed: Vec<_> = allowed.iter().flat_map(expressions).collect();
    let if_top_url: Vec<_> = allowed.iter().cloned().chain(["^about:", "^blob:", "^data:"].map(String::from)).collect();
    let matching = |url_filter: &str| Trigger { url_filter: url_filter.into(), ..Trigger::default() };
    let blocked = ["^https?:", "^wss?:"].map(|scheme| Trigger { if_top_url: if_top_url.clone(), ..matching(scheme) });
    // The host judges where a tab itself may go.
    let tabs = [
        Trigger { resource_type: vec!["document"], load_context: vec!["top-frame"], ..matching(".*") },
        Trigger { resource_type: vec!["popup"], ..matching(".*") },
    ];
    let exempt = allowed.iter().map(|expression| matching(expression)).chain(tabs);
    let blocked = blocked.into_iter().map(|trigger| Rule { trigger, action: Action::Block });
    blocked.chain(exempt.map(|trigger| Rule { trigger, action: Action::IgnorePreviousRules })).collect()
}

#[cfg(test)]
mod tests {
    use regex::Regex;
    use url::Url;

    use super::*;

    /// Applies the rules as WebKit does to a request that is not for a document: the last that matches counts.
    fn blocks(rules: &[Rule], top: &str, url: &str) -> bool {
        let fits = |expression: &str, text: &str| Regex::new(expression).unwrap().is_match(text);
        let last = rules.iter().rfind(|Rule { trigger, .. }| {
            trigger.resource_type.is_empty()
                && fits(&trigger.url_filter, url)
                && (trigger.if_top_url.is_empty() || trigger.if_top_url.iter().any(|it| fits(it, top)))
        });
        last.is_some_and(|rule| matches!(rule.action, Action::Block))
    }

    #[test]
    fn the_rules_agree_with_the_table() {
        for case in sb_engine::cases::all().unwrap().hosts {
            let rules = rules(&[AllowedHost { host: Host::parse(&case.host).unwrap(), port: case.port }]);
            for address in case.covers.iter().chain(&case.misses) {
                let (url, is_covered) = (Url::parse(address).unwrap(), case.covers.contains(address));
                assert_eq!(blocks(&rules, "about:blank", url.as_str()), !is_covered, "a request to {address}");
                assert_eq!(blocks(&rules, url.as_str(), "http://other.test/"), is_covered, "a page at {address}");
            }
        }
    }
}
