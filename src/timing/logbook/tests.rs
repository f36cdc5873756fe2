use super::*;

const STORED: SessionKey = SessionKey(7);

fn solve(ms: u32) -> Solve {
    Solve::real(ms, Penalty::None, 0, &[])
}

/// A logbook that has heard of a session with one solve, and is waiting for that solve.
fn loading() -> Logbook {
    let mut logbook = Logbook::new(0);
    let session = Session {
        key: STORED,
        solves: 1,
        ..first_session(Kind::Real)
    };
    logbook.receive(Reply::Sessions {
        sessions: vec![session],
        in_use: vec![STORED],
    });
    assert!(
        logbook
            .take_requests()
            .contains(&Request::LoadSession(STORED))
    );
    logbook
}

fn stored(rows: Vec<Summary>) -> Reply {
    Reply::Session(STORED, Some(Box::new(Table::new(rows))))
}

fn times(logbook: &Logbook) -> Vec<u32> {
    logbook.table().rows().iter().map(|row| row.ms).collect()
}

#[test]
fn a_solve_made_while_its_session_loads_is_shown_once() {
    for is_written in [false, true] {
        let mut logbook = loading();
        let (key, _) = logbook.add(Kind::Real, solve(20));
        assert!(logbook.is_loading());
        assert_eq!(times(&logbook), [20]);

        let mut rows = vec![solve(10).summary(SolveKey(1))];
        rows.extend(is_written.then(|| solve(20).summary(key)));
        logbook.receive(stored(rows));
        assert_eq!((times(&logbook), logbook.shown().solves), (vec![10, 20], 2));
    }
}

#[test]
fn a_personal_best_waits_for_the_stored_solves() {
    let mut logbook = loading();
    logbook.add(Kind::Real, solve(30));
    assert_eq!(logbook.add(Kind::Real, solve(20)).1, []);
    logbook.receive(stored(vec![solve(10).summary(SolveKey(1))]));
    assert_eq!(
        logbook.add(Kind::Real, solve(5)).1,
        [Measure::Single, Measure::Mo3]
    );
}

#[test]
fn real_and_virtual_solves_stay_apart() {
    let mut logbook = Logbook::new(0);
    logbook.add(Kind::Real, solve(10));
    logbook.add(Kind::Virtual, solve(20));
    assert_eq!(times(&logbook), [10]);
    logbook.show(Kind::Virtual);
    assert_eq!(times(&logbook), [20]);
}
