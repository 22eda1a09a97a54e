use proptest::{prelude::*, test_runner::RngSeed};
use serde_json::{Map, json};

use super::*;
use crate::{Point, Ref, settings::ToolSet};

fn page(arguments: Value) -> (PageAction, Vec<String>) {
    match Tool::SidebarPage.parse(arguments).unwrap() {
        Parsed { call: ToolCall::Page(call), notes } => (call.action, notes),
        other => panic!("{other:?}"),
    }
}

fn refusal(arguments: Value) -> String {
    Tool::SidebarPage.parse(arguments).unwrap_err().to_string()
}

#[test]
fn refs_work_in_each_spelling() {
    for spelling in ["e12", "[e12]", "@e12", "ref=e12", " [ref=e12] "] {
        assert_eq!(page(json!({ "action": "click", "ref": spelling })).0.target(), Some(&Target::Ref(Ref(12))));
    }
    assert!(refusal(json!({ "action": "click", "ref": "Save" })).contains("\"Save\" is not a ref"));
}

#[test]
fn fillers_and_other_actions_parameters_lose_to_real_choices() {
    let filled = json!({
        "action": "select_option", "ref": "", "x": 0, "y": "0", "selector": "#size", "contains": null, "label": "M",
        "value": "", "values": [], "optionIndex": 0, "timeoutMs": 0, "mode": "none", "clip": { "x": 0, "width": 0 },
    });
    let (PageAction::SelectOption(args), notes) = page(filled) else { panic!() };
    assert_eq!(args.target, Target::Match { locator: Locator::css("#size"), index: None });
    assert_eq!((args.choice(), notes), (Some(Choice::Label("M".into())), vec![]));
}

#[test]
fn a_call_with_every_parameter_filled_in_is_the_same_call() {
    let tools = Catalog::of(ToolSet::All).tools;
    let schema = &tools.iter().find(|tool| tool.name == "sidebar_page").unwrap().input_schema;
    let filler = |property: &Value| match property["type"].as_str().unwrap() {
        "string" => property["enum"].get(0).cloned().unwrap_or(json!("")),
        "boolean" => json!(false),
        "array" => json!([]),
        "object" => json!({}),
        _ => json!(0),
    };
    let mut filled: Value =
        schema["properties"].as_object().unwrap().iter().map(|(name, it)| (name.clone(), filler(it))).collect();
    (filled["action"], filled["ref"]) = (json!("click"), json!("e1"));
    assert_eq!(page(filled).0, page(json!({ "action": "click", "ref": "e1" })).0);
}

#[test]
fn another_actions_parameter_does_what_was_plainly_meant() {
    for (written, meant) in [
        (r#""click", "ref": "e1", "button": "Right""#, r#""rightClick", "ref": "e1""#),
        (r#""click", "role": "link", "name": "Go""#, r#""click", "role": "link", "contains": "Go""#),
        (r#""click", "selector": "e26""#, r#""click", "ref": "e26""#),
        (r#""drag", "ref": "e1", "toSelector": "[e2]""#, r#""drag", "ref": "e1", "toRef": "e2""#),
        (r#""wait", "selector": "p", "text": "Done""#, r#""wait", "selector": "p", "contains": "Done""#),
        (r#""wait", "url": "/done""#, r#""waitForURL", "url": "/done""#),
        (r#""find", "role": "button", "name": "Save""#, r#""find", "role": "button", "contains": "Save""#),
        (r#""check", "ref": "e1", "value": "false""#, r#""uncheck", "ref": "e1""#),
        (r#""check", "ref": "e1", "value": true"#, r#""check", "ref": "e1""#),
        (r#""check", "ref": "e1", "value": """#, r#""check", "ref": "e1""#),
        (r#""press", "key": "a", "modifiers": ["Control"]"#, r#""press", "key": "Ctrl+a""#),
        (r#""type", "label": "Name", "value": "Mei""#, r#""type", "contains": "Name", "text": "Mei""#),
        (r#""selectOption", "ref": "e1", "text": "M""#, r#""selectOption", "ref": "e1", "label": "M""#),
        (r#""snapshot", "selector": "main""#, r#""snapshot", "scope": "main""#),
    ] {
        let parse = |rest| page(serde_json::from_str(&format!(r#"{{"action": {rest}}}"#)).unwrap());
        assert_eq!(parse(written), parse(meant), "{written}");
    }
}

#[test]
fn what_looks_like_a_filler_counts_when_it_is_alone() {
    assert_eq!(page(json!({ "action": "click", "x": 0, "y": 0 })).0.target(), Some(&Target::Point(Point::default())));
    let (PageAction::SelectOption(args), _) = page(json!({ "action": "selectOption", "ref": "e1", "value": "" }))
    else {
        panic!()
    };
    assert_eq!(args.choice(), Some(Choice::Value(String::new())));
    let (PageAction::Type(args), _) = page(json!({ "action": "type", "text": "", "x": 0, "y": 0, "clear": "false" }))
    else {
        panic!()
    };
    assert_eq!((args.text.as_str(), args.target.0, args.clear), ("", None, false));
}

#[test]
fn a_number_out_of_range_is_clamped_with_a_note() {
    let (PageAction::Snapshot(args), notes) = page(json!({ "action": "snapshot", "maxChars": "5" })) else { panic!() };
    assert_eq!((args.max_chars, notes), (200, vec!["maxChars 5 is out of range, so 200 was used".into()]));
}

#[test]
fn a_mistake_is_named() {
    for (arguments, cause) in [
        (json!({ "action": "click", "reff": "e1" }), "unknown parameter \"reff\"; click takes ref,"),
        (json!({ "action": "open", "url": "a.test" }), "call sidebar_browser"),
        (json!({ "action": "click" }), "has no target"),
        (json!({ "action": "click", "ref": "e1", "button": "middle" }), "button belongs to another action"),
        (json!({ "action": "screenshot", "ref": "e1" }), "ref belongs to another action; screenshot takes clip"),
        (json!({ "action": "uncheck", "ref": "e1", "value": "true" }), "value belongs to another action"),
        (json!({ "action": "scroll", "x": 0, "y": 500 }), "give dy or dx"),
        (json!({ "action": "wait", "selector": "e26", "state": "hidden" }), "e26 is a ref"),
        (json!({ "action": "wait", "contains": "Busy", "state": "detached" }), "visible or hidden"),
        (json!({ "action": "click", "x": 4 }), "x and y go together"),
        (json!({ "action": "read", "mode": "pdf" }), "mode is \"pdf\"; it must be one of text,"),
        (json!({ "action": "scroll", "dy": "down" }), "dy is \"down\"; it must be a number"),
        (json!({ "action": "type", "text": "x".repeat(50_001) }), "send at most 50000"),
        (json!({ "action": "batch", "batch": vec![json!({ "action": "help" }); 26] }), "send at most 25"),
        (
            json!({ "action": "batch", "batch": [{ "action": "help" }, { "action": "press" }] }),
            "in step 2, press lacks",
        ),
        (json!({ "action": "batch", "batch": [{ "action": "batch" }] }), "cannot hold another"),
        (json!([1]), "send a JSON object"),
    ] {
        let refusal = refusal(arguments);
        assert!(refusal.starts_with("[bad-args] ") && refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn keys_are_read_as_they_are_written() {
    for (written, read) in [
        ("return", "Enter"),
        ("CTRL + shift+k", "Control+Shift+K"),
        ("Ctrl+A", "Control+a"),
        ("Option+Left", "Alt+ArrowLeft"),
        ("+", "+"),
        ("Ctrl++", "Control++"),
        (" ", "Space"),
        ("Shift+Digit1", "Shift+!"),
        ("f24", "F24"),
        ("茶", "茶"),
        ("Shift", "Shift"),
    ] {
        assert_eq!(written.parse::<Combo>().unwrap().to_string(), read);
    }
    assert!(["", "Ctrl+", "Hyper+a", "F25", "hello"].iter().all(|written| written.parse::<Combo>().is_err()));
}

#[test]
fn schemas_are_flat_objects() {
    let tools = Catalog::of(ToolSet::All).tools;
    assert_eq!(tools.len(), 12);
    for tool in tools {
        let schema = Value::from(tool.input_schema);
        assert!(["$ref", "oneOf", "anyOf", "null"].iter().all(|word| !schema.to_string().contains(word)), "{schema}");
        check_strictly(&schema);
    }
}

/// OpenAI and Gemini refuse a whole request over one array without items, or one object without properties.
fn check_strictly(schema: &Value) {
    let known = ["type", "description", "enum", "items", "properties", "required"];
    assert!(schema.as_object().unwrap().keys().all(|keyword| known.contains(&keyword.as_str())), "{schema}");
    assert!(schema.get("enum").is_none() || schema["type"] == "string", "{schema}");
    match schema["type"].as_str().unwrap() {
        "array" => check_strictly(&schema["items"]),
        "object" => {
            let properties = schema["properties"].as_object().unwrap();
            assert!(!properties.is_empty(), "{schema}");
            properties.values().for_each(check_strictly);
        }
        other => assert!(["string", "number", "integer", "boolean"].contains(&other), "{schema}"),
    }
}

#[test]
fn a_route_is_the_same_in_each_spelling() {
    let plain = json!({ "action": "route", "url": "/api", "body": "[]", "headers": ["Retry-After: 3"] });
    for written in [
        json!({ "action": "route", "pattern": "/api", "json": [], "headers": { "Retry-After": 3 } }),
        json!({ "action": "route", "url": "", "options": r#"{"url":"/api","body":[],"headers":"Retry-After: 3"}"# }),
    ] {
        assert_eq!(page(written), page(plain.clone()));
    }
}

fn any_value() -> impl Strategy<Value = Value> {
    let scalar = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::from),
        any::<i64>().prop_map(Value::from),
        any::<f64>().prop_map(Value::from),
        "(e[0-9]{1,25}|-?[0-9]{1,3}|true|NaN|\\[1\\]|\\PC{0,8})".prop_map(Value::from),
    ];
    scalar.prop_recursive(2, 6, 3, |inner| {
        let object = prop::collection::vec(("action|x|width|optional", inner.clone()), 0..3);
        prop_oneof![
            prop::collection::vec(inner, 0..3).prop_map(Value::from),
            object.prop_map(|fields| Map::from_iter(fields).into())
        ]
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_arguments_parse_or_get_one_line_in_our_words(
        (tool, action) in (0..Tool::ALL.len(), any::<prop::sample::Index>()),
        values in prop::collection::vec(prop::option::weighted(0.3, any_value()), 16),
    ) {
        let tool = Tool::ALL[tool];
        let signature = action.get(tool.signatures());
        let given = signature.parameters.iter().zip(values).filter_map(|(parameter, value)| Some((parameter.name.clone(), value?)));
        let arguments: Map<_, _> = given.chain(signature.action.clone().map(|action| ("action".into(), action.into()))).collect();
        if let Err(error) = tool.parse(arguments.into()) {
            prop_assert!(error.code == ErrorCode::BadArgs && !error.message.contains('\n'), "{error}");
            prop_assert!(!error.message.contains("invalid type") && !error.message.contains("invalid value"), "{error}");
        }
    }

    #[test]
    fn modifiers_and_named_keys_work_in_any_case_and_spacing(
        held in prop::sample::subsequence(vec![Modifier::Control, Modifier::Shift, Modifier::Alt, Modifier::Meta], 0..=4).prop_shuffle(),
        key in "Enter|Tab|Escape|Page(Up|Down)|Arrow(Left|Up)|F(1?[1-9]|2[0-4])",
        (plus, capitals) in (" ?\\+ ?", any::<u64>()),
    ) {
        let parts: Vec<_> = held.iter().map(|modifier| modifier.key().name).chain([key.clone()]).collect();
        let recase = |(at, letter): (usize, char)| if capitals >> at & 1 == 1 { letter.to_ascii_uppercase() } else { letter.to_ascii_lowercase() };
        let combo: Combo = String::from_iter(parts.join(&plus).char_indices().map(recase)).parse().unwrap();
        prop_assert_eq!((combo.held, combo.key.name), (held, key));
    }

    #[test]
    fn a_combination_reads_back_as_itself(written in "((ctrl|Shift|ALT|cmd|Mod) ?\\+){0,3}(\\PC|Esc|F[0-9]{1,2}|Key[A-Z]|space)") {
        if let Ok(combo) = written.parse::<Combo>() {
            prop_assert_eq!(combo.to_string().parse::<Combo>(), Ok(combo));
        }
    }
}

#[test]
fn output_schemas_name_the_values_parts_in_keywords_that_dsh_knows() {
    let schema = Tool::SidebarPage.info().output_schema;
    assert_eq!(schema["properties"]["observed"]["oneOf"][0]["properties"]["changed"], json!({ "type": "boolean" }));
    assert_eq!(schema["properties"]["matches"]["oneOf"].as_array().unwrap().len(), 3);
    assert_eq!(Tool::BrowserNavigate.info().output_schema["required"], json!(["url"]));
    for tool in Tool::ALL {
        let text = tool.info().output_schema.to_string();
        assert!(["$ref", "anyOf", "allOf", "\"format\""].iter().all(|word| !text.contains(word)), "{text}");
    }
}
