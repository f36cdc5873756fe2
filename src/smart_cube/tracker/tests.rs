use super::*;
use crate::app::tests::moves;
use crate::smart_cube::protocol::tests::{GAP_MS, MAKERS, Maker};

/// A cube that is turned, and that answers when it is asked for its position.
struct Rig {
    maker: Maker,
    tracker: Tracker,
    made: Vec<Move>,
    now: u64,
    events: Vec<CubeEvent>,
}

impl Rig {
    fn new(maker: Maker) -> Self {
        let mut tracker = Tracker::new(maker.protocol(), 0, 0);
        tracker.receive(&maker.position(&[]), 0);
        tracker.take_output();
        Self {
            maker,
            tracker,
            made: Vec::new(),
            now: 0,
            events: Vec::new(),
        }
    }

    fn turn(&mut self, text: &str) -> &mut Self {
        for mv in moves(text) {
            self.made.push(mv);
            self.tracker.receive(&self.maker.turn(&self.made), self.now);
            self.wait(GAP_MS as u64);
        }
        self
    }

    fn lose(&mut self, text: &str) -> &mut Self {
        self.made.extend(moves(text));
        self.now += (moves(text).len() * GAP_MS) as u64;
        self
    }

    fn wait(&mut self, ms: u64) -> &mut Self {
        let request = self.maker.protocol().write(CubeRequest::Position);
        self.now += ms;
        self.tracker.advance(self.now);
        loop {
            let output = self.tracker.take_output();
            self.events.extend(output.events);
            if !output
                .messages
                .iter()
                .any(|it| Some(it) == request.as_ref())
            {
                return self;
            }
            self.tracker
                .receive(&self.maker.position(&self.made), self.now);
        }
    }

    /// The turns that stand once those that were taken back are gone.
    fn log(&self) -> Vec<Turn> {
        let mut log = Vec::new();
        for event in &self.events {
            match event {
                CubeEvent::Turned(turn) if turn.is_taking_back => drop(log.pop()),
                CubeEvent::Turned(turn) => log.push(*turn),
                _ => {}
            }
        }
        log
    }

    fn assert_whole(&self) {
        let log = self.log();
        assert_eq!(
            Vec::from_iter(log.iter().map(|it| it.mv)),
            self.made,
            "{:?}",
            self.maker
        );
        assert!(log.is_sorted_by_key(|it| it.ms), "{:?}", self.maker);
    }
}

#[test]
fn lost_turns_are_put_back_where_they_were_made() {
    for maker in MAKERS {
        let mut rig = Rig::new(maker);
        rig.turn("R U")
            .lose("F'")
            .turn("R' U'")
            .wait(300)
            .assert_whole();
        rig.turn("L")
            .lose("B U")
            .turn("F D")
            .wait(300)
            .assert_whole();
        let last = *rig.log().last().unwrap();
        assert_eq!(
            last.ms as usize,
            9 * GAP_MS + if maker.has_clock() { 0 } else { 300 },
            "{maker:?}"
        );
    }
}

#[test]
fn a_lost_last_turn_is_found_by_asking() {
    for maker in MAKERS
        .into_iter()
        .filter(|it| it.protocol().needs_polling())
    {
        let mut rig = Rig::new(maker);
        rig.turn("R U").lose("F").wait(300).assert_whole();
        rig.turn("D").wait(300).assert_whole();
    }
}

#[test]
fn after_too_many_lost_turns_the_position_is_right_again() {
    for maker in MAKERS {
        let mut rig = Rig::new(maker);
        rig.turn("R")
            .lose("U F L D B R U F L D B R U F")
            .turn("D R")
            .wait(300);
        let cube = Cube::SOLVED.after(rig.made.clone());
        let is_jump = |it: &CubeEvent| matches!(it, CubeEvent::Jumped { .. });
        assert!(rig.events.iter().any(is_jump), "{maker:?}");
        assert_eq!(rig.tracker.position(), Some(cube), "{maker:?}");
    }
}

#[test]
fn the_count_wraps_round_and_a_repeated_message_is_no_turn() {
    for maker in MAKERS.into_iter().filter(|&it| it != Maker::GoCube) {
        let mut rig = Rig::new(maker);
        rig.turn("(R U F)90");
        rig.tracker.receive(&maker.turn(&rig.made), rig.now);
        rig.wait(0).assert_whole();
    }
}

#[test]
fn a_position_that_overtakes_its_turn_adds_no_turn() {
    let mut rig = Rig::new(Maker::GoCube);
    rig.tracker.receive(&Maker::GoCube.position(&moves("R")), 0);
    rig.turn("R").wait(300).assert_whole();
    assert_eq!(rig.events.len(), 1);
}

#[test]
fn a_cube_at_rest_is_left_to_sleep() {
    let mut tracker = Rig::new(Maker::GoCube).tracker;
    tracker.advance(REST_MS - 1);
    assert!(!tracker.take_output().messages.is_empty());
    tracker.advance(REST_MS + POLL_MS);
    assert!(tracker.take_output().messages.is_empty());
}

#[test]
fn every_cube_can_be_told_that_it_is_solved() {
    for maker in MAKERS {
        let mut rig = Rig::new(maker);
        rig.turn("R U").tracker.mark_solved(400);
        let reset = maker.protocol().write(CubeRequest::Reset).unwrap();
        assert_eq!(rig.tracker.take_output().messages, [reset]);
        (rig.made, rig.events) = (Vec::new(), Vec::new());
        rig.turn("F").wait(300).assert_whole();
    }
}
