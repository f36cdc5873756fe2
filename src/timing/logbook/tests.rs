use super::*;
use crate::puzzle::{Amount, Face, Size, SizedMove};
use crate::timing::{Listing, Measure, Penalty, Reply, Summary, TimedMove};

const STORED: SessionKey = SessionKey(7);

fn solve(ms: u32) -> Solve {
    Solve::timed(ms, Penalty::None, 0, "R U").dated(ms.into())
}

/// A logbook that has heard of a session with one solve, and is waiting for that solve.
fn loading() -> Logbook {
    let mut logbook = Logbook::new(0);
    let session = Session {
        key: STORED,
        solves: 1,
        ..logbook.shown().clone()
    };
    logbook.receive(Reply::Sessions(Listing {
        sessions: vec![session],
        ..Listing::default()
    }));
    let load = Request::LoadSession(STORED, Rules::default());
    assert!(logbook.take_requests().contains(&load));
    logbook
}

fn stored(rows: Vec<Summary>) -> Reply {
    Reply::Session(STORED, Some(Box::new(Table::new(rows, Rules::default()))))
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
    logbook.add(Kind::Real, solve(300));
    assert_eq!(logbook.add(Kind::Real, solve(200)).1, []);
    logbook.receive(stored(vec![solve(100).summary(SolveKey(1))]));
    let (_, bests) = logbook.add(Kind::Real, solve(50));
    assert_eq!(bests, [Measure::Single, Measure::Mo3]);
}

#[test]
fn real_solves_and_each_size_of_virtual_cube_stay_apart() {
    let mut logbook = Logbook::new(0);
    logbook.add(Kind::Real, solve(10));
    for (size, ms) in [(Size::THREE, 20), (Size::LARGEST, 30), (Size::THREE, 40)] {
        let mv = SizedMove::outer(size, Face::R, Amount::Half).into();
        let raced = Solve::raced(
            size.into(),
            &[mv],
            &[TimedMove { mv, ms }],
            Penalty::None,
            9,
        );
        logbook.add(Kind::Virtual, raced);
    }
    assert_eq!(times(&logbook), [10]);
    logbook.show(Kind::Virtual);
    assert_eq!(times(&logbook), [20, 40]);
    logbook.use_puzzle(Size::FOUR.into());
    logbook.use_puzzle(Size::LARGEST.into());
    assert_eq!(times(&logbook), [30]);
    let names = Vec::from_iter(logbook.sessions().iter().map(|it| &it.name));
    assert_eq!(names, ["Real cube", "Virtual cube", "Virtual 11x11x11"]);

    let [real, three, eleven] = [0, 1, 2].map(|index| logbook.sessions()[index].key);
    assert_eq!(logbook.merge_session(eleven, three), Err(Mismatch::Puzzle));
    assert_eq!(logbook.merge_session(three, real), Err(Mismatch::Kind));
}

#[test]
fn an_average_is_posted_with_its_dropped_times_in_brackets() {
    let mut logbook = Logbook::new(0);
    let keys =
        [12_349, 9000, 11_000, 13_000, 10_000].map(|ms| logbook.add(Kind::Real, solve(ms)).0);
    logbook.set_penalty(keys[2], Penalty::Dnf);
    logbook.set_penalty(keys[4], Penalty::PLUS_TWO);
    let window = logbook.table().best_window(Measure::Ao5).unwrap();
    assert_eq!(
        logbook.post(&window).unwrap(),
        "avg of 5: 12.45\n\nTime List:\n1. 12.34   R U\n2. (9.00)   R U\n3. (DNF(11.00))   R U\n\
         4. 13.00   R U\n5. 12.00+   R U\n"
    );
}

#[test]
fn without_a_disk_a_merge_and_its_undo_still_show() {
    let mut logbook = Logbook::new(0);
    let first = logbook.shown().key;
    _ = [10, 30].map(|ms| logbook.add(Kind::Real, solve(ms)));
    let second = logbook.create_session("Second", Kind::Real);
    logbook.add(Kind::Real, solve(20));
    logbook.merge_session(first, second).unwrap();
    assert_eq!(
        (times(&logbook), logbook.shown().solves),
        (vec![10, 20, 30], 3)
    );
    assert_eq!(
        logbook.undo().unwrap().message,
        "Undid merging the session Real cube"
    );
    assert_eq!((times(&logbook), logbook.shown().solves), (vec![10, 30], 2));
    logbook.select(second);
    assert_eq!((times(&logbook), logbook.shown().solves), (vec![20], 1));
}

#[test]
fn a_restored_session_is_told_its_place_among_the_stored_ones() {
    let mut logbook = Logbook::new(0);
    let [_, second, _] = ["A", "B", "C"].map(|name| logbook.create_session(name, Kind::Real));
    logbook.delete_session(second);
    logbook.undo();
    let is_restoring =
        |it: &Request| matches!(it, Request::Edit(_, Edit::RestoreSession { index: 1, .. }));
    assert!(logbook.take_requests().iter().any(is_restoring));
    assert_eq!(logbook.sessions()[1].key, second);
}
