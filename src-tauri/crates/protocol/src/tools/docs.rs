//! Keeps the parameter tables of `docs/tools.md` the same as the types. `UPDATE_DOCS=1 cargo test` rewrites them.

use serde_json::Value;

use super::{Parameter, Signature, Tool};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../docs/tools.md");
const TARGET: [&str; 9] = ["ref", "x", "y", "selector", "contains", "role", "within", "exact", "index"];

fn parameter(parameter: &Parameter) -> String {
    let number = |keyword| parameter.bound(keyword);
    let choices = parameter.choices().iter().map(|choice| format!("`{choice}`")).collect::<Vec<_>>().join(", ");
    let is_plain = |default: &&Value| !default.is_array() && **default != false && default.as_f64() != Some(0.0);
    let facts = [
        Some(if choices.is_empty() { parameter.kind().into() } else { choices }),
        number("minimum").zip(number("maximum")).map(|(least, most)| format!("{least}–{most}")),
        number("maxLength").or(number("maxItems")).map(|most| format!("at most {most}")),
        parameter
            .schema
            .get("default")
            .filter(is_plain)
            .map(|default| format!("default {}", default.to_string().replace('"', "`"))),
    ];
    let facts = facts.into_iter().flatten().collect::<Vec<_>>().join("; ");
    format!("`{}`{} ({facts})", parameter.name, if parameter.required { "\\*" } else { "" })
}

fn parameters(signature: &Signature) -> String {
    let has = |name: &&str| signature.parameters.iter().any(|parameter| parameter.name == *name);
    let has_target = TARGET.iter().all(has);
    let is_listed = |one: &&Parameter| {
        let is_shared = signature.action.is_some() && ["tabId", "onDialog"].contains(&one.name.as_str());
        !(is_shared || has_target && TARGET.contains(&one.name.as_str()))
    };
    let own = signature.parameters.iter().filter(is_listed).map(parameter);
    has_target.then(|| "[target](#targets)".into()).into_iter().chain(own).collect::<Vec<_>>().join("<br>")
}

fn table(tools: &[Tool]) -> String {
    let row = |tool: Tool, signature: &Signature| match &signature.action {
        Some(action) => format!("| `{action}` | {} | {} |\n", signature.description, parameters(signature)),
        None => format!("| `{}` | {} | {} |\n", tool.name(), tool.description(), parameters(signature)),
    };
    let rows: String =
        tools.iter().flat_map(|tool| tool.signatures().iter().map(|signature| row(*tool, signature))).collect();
    format!("| {} | Does | Parameters |\n|---|---|---|\n{rows}", if tools.len() == 1 { "Action" } else { "Tool" })
}

#[test]
fn the_manual_has_the_parameters_of_the_types() {
    let written = std::fs::read_to_string(PATH).unwrap().replace("\r\n", "\n");
    let mut parts: Vec<String> = written.split("<!-- generated -->\n").map(String::from).collect();
    assert_eq!(parts.len(), 7, "each of the three tables stands between two marks");
    for (index, tools) in [&Tool::ALL[..1], &Tool::ALL[1..2], &Tool::ALL[2..]].into_iter().enumerate() {
        parts[2 * index + 1] = format!("\n{}\n", table(tools));
    }
    let generated = parts.join("<!-- generated -->\n");
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(PATH, generated).unwrap();
    } else {
        assert!(written == generated, "docs/tools.md is out of date: run UPDATE_DOCS=1 cargo test -p sb-protocol");
    }
}
