//! The program's thread: its globals, and what its exceptions say.

use std::{cell::RefCell, rc::Rc};

use rquickjs::{
    Coerced, Context, Ctx, Exception, FromJs, Function, Object, Promise, Runtime, Value,
    context::EvalOptions,
    function::{Opt, Rest},
};
use tokio::sync::{mpsc::Sender, oneshot};

use crate::{
    Event, Failure, Json, StepFailure,
    limits::{COMPUTING_TIME, ComputingClock, MEMORY_BYTES, STACK_BYTES},
};

const FILE: &str = "program";

#[derive(Clone)]
struct Owner {
    events: Sender<Event>,
    clock: Rc<ComputingClock>,
}

pub fn run(source: &str, functions: &[String], events: &Sender<Event>) -> Result<(), Failure> {
    let unavailable = |why: rquickjs::Error| Failure::plain(format!("the interpreter did not start: {why}"));
    let owner = Owner { events: events.clone(), clock: Rc::new(ComputingClock::start()) };
    let runtime = Runtime::new().map_err(unavailable)?;
    runtime.set_memory_limit(MEMORY_BYTES);
    runtime.set_max_stack_size(STACK_BYTES);
    let watched = owner.clone();
    runtime.set_interrupt_handler(Some(Box::new(move || watched.must_stop())));
    // A failure in a callback that nobody awaits, as in `forEach(async …)`, must not pass for success.
    let unhandled = Rc::new(RefCell::new(Vec::new()));
    let noted = unhandled.clone();
    runtime.set_host_promise_rejection_tracker(Some(Box::new(move |ctx, _, reason, is_handled| {
        let failure = failure_of(&ctx, reason);
        let mut noted = noted.borrow_mut();
        if !is_handled {
            noted.push(failure);
        } else if let Some(at) = noted.iter().rposition(|earlier| *earlier == failure) {
            noted.remove(at);
        }
    })));
    let context = Context::full(&runtime).map_err(unavailable)?;
    let ending = context.with(|ctx| {
        evaluate(&ctx, source, functions, &owner).map_err(|why| match why {
            rquickjs::Error::Exception => failure_of(&ctx, ctx.catch()),
            rquickjs::Error::WouldBlock => Failure::plain("it awaits a promise that never ends"),
            other => Failure::plain(other.to_string()),
        })
    });
    if owner.clock.has_run_out() {
        let message = format!("it computed for over {} s; look for an endless loop", COMPUTING_TIME.as_secs());
        return Err(Failure { line: ending.err().and_then(|failure| failure.line), ..Failure::plain(message) });
    }
    ending?;
    unhandled.take().into_iter().next().map_or(Ok(()), Err)
}

fn evaluate<'js>(ctx: &Ctx<'js>, source: &str, functions: &[String], owner: &Owner) -> rquickjs::Result<()> {
    let globals = ctx.globals();
    for name in functions {
        let (owner, own) = (owner.clone(), name.clone());
        let step = move |ctx: Ctx<'js>, arguments: Opt<Value<'js>>| owner.step(&ctx, &own, arguments.0);
        globals.set(name.as_str(), Function::new(ctx.clone(), step)?)?;
    }
    let printer = owner.clone();
    let print =
        Function::new(ctx.clone(), move |ctx: Ctx<'js>, values: Rest<Value<'js>>| printer.print(&ctx, values.0))?;
    let console = globals.get::<_, Option<Object>>("console")?.map_or_else(|| Object::new(ctx.clone()), Ok)?;
    ["log", "info", "warn", "error"].into_iter().try_for_each(|method| console.set(method, print.clone()))?;
    globals.set("console", console)?;
    globals.set("print", print)?;

    let mut options = EvalOptions::default();
    (options.strict, options.filename) = (false, Some(FILE.into()));
    let body: Promise = ctx.eval_with_options(format!("(async () => {{{source}\n}})()"), options)?;
    let result: Value = body.finish()?;
    // Callbacks that nobody awaited may have steps left.
    ctx.drain_jobs().map_err(|_| rquickjs::Error::WouldBlock)?;
    if result.is_undefined() { Ok(()) } else { owner.print(ctx, vec![result]) }
}

impl Owner {
    fn must_stop(&self) -> bool {
        self.events.is_closed() || self.clock.has_run_out()
    }

    fn step<'js>(&self, ctx: &Ctx<'js>, function: &str, arguments: Option<Value<'js>>) -> rquickjs::Result<Value<'js>> {
        let given = arguments.map(|arguments| ctx.json_stringify(arguments)).transpose()?.flatten();
        let arguments = Json(given.map_or(Ok("{}".into()), |json| json.to_string())?);
        let here = Exception::from_message(ctx.clone(), "the program was stopped")?;
        let (answer, answered) = oneshot::channel();
        let step = Event::Step { function: function.into(), arguments, line: line_of(&here), answer };
        match self.clock.paused(|| self.events.blocking_send(step).ok().and_then(|()| answered.blocking_recv().ok())) {
            Some(Ok(Json(value))) => ctx.json_parse(value),
            Some(Err(StepFailure { code, message })) => {
                here.set("code", code)?;
                here.set("message", message)?;
                Err(here.throw())
            }
            None => Err(here.throw()),
        }
    }

    fn print<'js>(&self, ctx: &Ctx<'js>, values: Vec<Value<'js>>) -> rquickjs::Result<()> {
        let words: rquickjs::Result<Vec<_>> = values.into_iter().map(|value| words_of(ctx, value)).collect();
        let _ = self.events.blocking_send(Event::Printed(words?.join(" ")));
        Ok(())
    }
}

fn words_of<'js>(ctx: &Ctx<'js>, value: Value<'js>) -> rquickjs::Result<String> {
    let json = if value.is_object() && !value.is_error() { ctx.json_stringify(value.clone())? } else { None };
    json.map_or_else(|| Ok(Coerced::<String>::from_js(ctx, value)?.0), |json| json.to_string())
}

fn line_of(exception: &Exception) -> Option<u32> {
    let stack = exception.stack()?;
    stack.split_once(&format!("{FILE}:"))?.1.split(|it: char| !it.is_ascii_digit()).next()?.parse().ok()
}

fn failure_of<'js>(ctx: &Ctx<'js>, thrown: Value<'js>) -> Failure {
    let exception = thrown.as_exception();
    let code = exception.and_then(|exception| exception.get::<_, Option<String>>("code").ok()?);
    let message = match exception.filter(|_| code.is_some()) {
        Some(step) => step.message(),
        // QuickJS has no room left for an Error then.
        None if thrown.is_null() => Some("out of memory".into()),
        None => words_of(ctx, thrown.clone()).ok(),
    };
    Failure { line: exception.and_then(line_of), code, message: message.unwrap_or_else(|| "an exception".into()) }
}
