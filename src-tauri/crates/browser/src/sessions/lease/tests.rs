use HumanOutcome::*;
use proptest::prelude::*;

use super::*;

const IDLE: Duration = Duration::from_secs(600);

fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

fn ask(lease: &mut Lease, now: Instant, limit: u64) -> Asked {
    lease.ask(now, HumanRequest { reason: "Sign in".into(), started_at: 0, lendable: None }, seconds(limit), false)
}

fn ticket(asked: Asked) -> Ticket {
    let (Asked::New(ticket) | Asked::Joined(ticket)) = asked else { panic!("{asked:?}") };
    ticket
}

#[test]
fn the_agent_has_it_during_a_call_and_for_a_minute_after() {
    let (mut lease, start) = (Lease::default(), Instant::now());
    lease.begin_call(start, true).unwrap();
    assert!(!lease.tick(start + seconds(100), None));
    lease.end_call(start + seconds(100));
    assert!(!lease.tick(start + seconds(159), None));
    assert_eq!(lease.state(), LeaseState::Agent);
    assert!(lease.tick(start + seconds(160), None));
    assert_eq!(lease.state(), LeaseState::Idle);
}

#[test]
fn a_caller_that_comes_back_gets_the_outcome_that_it_missed_once() {
    let (mut lease, now) = (Lease::default(), Instant::now());
    let first = ticket(ask(&mut lease, now, 600));
    lease.leave(first, Waiting);
    assert_eq!(ask(&mut lease, now, 600), Asked::Joined(first));
    lease.leave(first, Waiting);
    lease.hand_back(HumanOutcome::Released);
    assert_eq!(ask(&mut lease.clone(), now, 600), Asked::Missed(Released));

    lease.begin_call(now, true).unwrap();
    assert!(matches!(ask(&mut lease, now, 600), Asked::New(_)), "the agent had moved on");
}

#[test]
fn coming_back_does_not_put_off_the_timeout() {
    let (mut lease, start) = (Lease::default(), Instant::now());
    for after in [0, 50, 100] {
        let waiting = ticket(ask(&mut lease, start + seconds(after), 120));
        lease.leave(waiting, Waiting);
    }
    assert!(lease.tick(start + seconds(120), None));
    assert_eq!(ask(&mut lease, start + seconds(121), 120), Asked::Missed(Timeout));
    assert!(!lease.is_human());
}

#[derive(Clone, Debug)]
enum Event {
    Call,
    Take,
    Input,
    HandBack,
    Ask(u64),
    Leave(HumanOutcome),
    Pass(u64),
}

fn events() -> impl Strategy<Value = Vec<Event>> {
    let event = prop_oneof![
        prop::sample::select(vec![Event::Call, Event::Take, Event::Input, Event::HandBack]),
        (1..900_u64).prop_map(Event::Ask),
        prop::sample::select(vec![Waiting, Timeout, Cancelled]).prop_map(Event::Leave),
        (1..700_u64).prop_map(Event::Pass),
    ];
    prop::collection::vec(event, 0..60)
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn no_order_of_events_breaks_a_promise(events in events()) {
        let (mut lease, mut now) = (Lease::default(), Instant::now());
        // When the person last acted with control, as far as they can tell.
        let mut working_at: Option<Instant> = None;
        let mut waiters: Vec<Ticket> = Vec::new();
        for event in events {
            let was_human = lease.is_human();
            match event {
                Event::Call => {
                    prop_assert_eq!(lease.begin_call(now, true).is_err(), was_human);
                    prop_assert_eq!(lease.state(), if was_human { LeaseState::Human } else { LeaseState::Agent });
                }
                Event::Take => {
                    lease.take(now);
                    working_at = Some(now);
                }
                Event::Input => {
                    lease.person_input(now);
                    prop_assert_eq!(lease.is_human(), was_human, "input alone takes no control");
                    working_at = was_human.then_some(now);
                }
                Event::HandBack => {
                    lease.hand_back(HumanOutcome::Released);
                    prop_assert!(!lease.is_human());
                    working_at = None;
                }
                Event::Ask(limit) => match ask(&mut lease, now, limit) {
                    Asked::Missed(outcome) => prop_assert!(outcome != Released || !was_human),
                    asked => waiters.push(ticket(asked)),
                },
                Event::Leave(told) => waiters.pop().into_iter().for_each(|ticket| lease.leave(ticket, told)),
                Event::Pass(time) => {
                    now += seconds(time);
                    lease.tick(now, Some(IDLE));
                    working_at.take_if(|at| now >= *at + IDLE);
                }
            }
            // Whoever has begun to act keeps control, and nobody else has it without a request.
            prop_assert_eq!(lease.is_human(), working_at.is_some() || lease.request().is_some());
            for waiter in std::mem::take(&mut waiters) {
                match lease.outcome(waiter) {
                    Some(outcome) => {
                        let expected = if matches!(event, Event::HandBack) { Released } else { Timeout };
                        prop_assert_eq!(outcome, expected);
                        lease.leave(waiter, outcome);
                    }
                    None => {
                        prop_assert!(lease.request().is_some(), "a call waits for a request that nobody sees");
                        waiters.push(waiter);
                    }
                }
            }
        }
        lease.tick(now + IDLE, Some(IDLE));
        prop_assert!(!lease.is_human() && waiters.iter().all(|waiter| lease.outcome(*waiter).is_some()));
    }
}
