use crate::{Event, Failure, Json, Program, StepFailure};

/// With `echo`, which gives its arguments back, and `refuse`. Gives what was printed and asked for, and the ending.
async fn run(source: &str) -> (Vec<String>, Result<(), Failure>) {
    let mut program = Program::start(source.into(), vec!["echo".into(), "refuse".into()]).unwrap();
    let mut log = Vec::new();
    loop {
        match program.next().await {
            Event::Printed(text) => log.push(text),
            Event::Ended(ending) => return (log, ending),
            Event::Step { function, arguments: Json(arguments), line, answer } => {
                log.push(format!("{function} at {}", line.unwrap()));
                let refusal = StepFailure { code: "no-match".into(), message: "nothing".into() };
                let _ = answer.send(if function == "echo" { Ok(Json(arguments)) } else { Err(refusal) });
            }
        }
    }
}

#[tokio::test]
async fn steps_give_values_with_or_without_await_and_the_result_is_printed() {
    let (log, ending) = run("print(echo({a: 1}).a, [2]);\nconsole.log((await echo()));\nreturn '茶'").await;
    assert_eq!(log, ["echo at 1", "1 [2]", "echo at 2", "{}", "茶"]);
    assert_eq!(ending, Ok(()));
}

#[tokio::test]
async fn a_failure_has_its_line_unless_it_is_caught() {
    let refused = |line| Err(Failure { line: Some(line), code: Some("no-match".into()), message: "nothing".into() });
    assert_eq!(run("\nrefuse();\necho()").await, (vec!["refuse at 2".into()], refused(2)));
    assert_eq!(run("[1].forEach(async () => {\n\nawait refuse() })").await.1, refused(3));
    let caught = run("try { await (async () => refuse())() } catch (error) { print(error.code) }").await;
    assert_eq!(caught, (vec!["refuse at 1".into(), "no-match".into()], Ok(())));
    for (source, kind) in [("echo()\nmissing()", "ReferenceError"), ("\nlet = = 1", "SyntaxError")] {
        let failure = run(source).await.1.unwrap_err();
        assert!(failure.line == Some(2) && failure.message.starts_with(kind), "{failure:?}");
    }
}

#[tokio::test]
async fn it_has_no_way_out_and_ends_at_its_limits() {
    let names = "return [typeof fetch, typeof require, typeof std, typeof os, typeof setTimeout].join()";
    assert_eq!(run(names).await.0, [["undefined"; 5].join(",")]);
    for (source, words) in [
        ("await import('std')", "could not load"),
        ("const all = []; for (;;) all.push('x'.repeat(1e6) + all.length, new Uint8Array(1e6))", "out of memory"),
        ("const deeper = () => deeper() + 1; deeper()", "stack"),
        ("await new Promise(() => {})", "never ends"),
        ("for (;;) try { for (;;); } catch {}", "endless loop"),
    ] {
        let failure = run(source).await.1.unwrap_err();
        assert!(failure.message.contains(words), "{source}: {failure:?}");
    }
}
