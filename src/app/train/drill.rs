//! One case after another, on a real cube or on the screen.

use std::time::Instant;

use super::sheet::{Page, Sheet, cross_name};
use crate::app::action::{Action, Amendment};
use crate::app::clock::{Clock, Routine};
use crate::app::context::{Context, Tone};
use crate::app::effect::Input;
use crate::app::footer::FooterItem;
use crate::app::game::{Change, Game};
use crate::app::keys::{Entry, Group, Scope};
use crate::app::task::Task;
use crate::history::History;
use crate::method::{self, CROSS_LENGTHS, Case, Goal};
use crate::notation;
use crate::puzzle::{Cube, Move, Puzzle, PuzzleMove, SizedCube, SizedMove};
use crate::solve::rng::SeededRng;
use crate::timing::{Drill, Kind, whole_ms};

/// What a drill deals from.
#[derive(Clone, Copy)]
pub enum Menu {
    Set,
    ChosenCase,
    Cross { length: usize },
}

pub struct Drilling {
    menu: Menu,
    bench: Bench,
    dealing: Option<Task<Round>>,
    round: Option<Round>,
    /// The last round, as it was recorded.
    last: Option<(Round, Drill)>,
    count: usize,
}

/// Where the cube is.
pub enum Bench {
    Hands(Clock),
    Screen(Box<OnScreen>),
}

pub struct OnScreen {
    pub game: Game<SizedCube>,
    shown_at: Instant,
    first_turn: Option<Instant>,
}

/// One scramble.
pub struct Round {
    set: String,
    pub name: String,
    /// `None` for a cross.
    pub case: Option<Case>,
    pub scramble: Vec<Move>,
    /// The algorithm with the turn of the top that it needs, or a shortest cross.
    pub answer: String,
    pub is_revealed: bool,
}

impl Menu {
    pub fn of(sheet: &Sheet) -> Self {
        match sheet.page() {
            Page::Cross => Self::Cross {
                length: CROSS_LENGTHS.start() + sheet.selected(),
            },
            Page::Cases(_) if sheet.is_focused() => Self::ChosenCase,
            Page::Cases(_) => Self::Set,
        }
    }
}

impl Round {
    fn of_case(set: String, case: Case, rng: &mut SeededRng) -> Self {
        let scramble = method::case_scramble(&case, rng);
        let cube = Cube::SOLVED.after(scramble.iter().copied());
        let turn = method::recognise(std::slice::from_ref(&case), &cube).and_then(|it| it.1);
        let answer = turn.map_or(String::new(), |it| format!("{it}  ")) + &case.algorithm;
        Self {
            set,
            name: case.name.clone(),
            case: Some(case),
            scramble,
            answer,
            is_revealed: false,
        }
    }

    fn of_cross(length: usize, rng: &mut SeededRng) -> Self {
        let scramble = method::cross_scramble(length, rng);
        let answer = notation::write(&method::shortest_cross(
            &Cube::SOLVED.after(scramble.iter().copied()),
        ));
        Self {
            set: "cross".to_owned(),
            name: cross_name(length),
            case: None,
            scramble,
            answer,
            is_revealed: false,
        }
    }

    /// What is to be solved, in words that do not give the case away.
    pub const fn task(&self) -> &'static str {
        match &self.case {
            None => "Solve the white cross, on the bottom",
            Some(case) => match case.goal {
                Goal::Pair => "Solve the pair at front right",
                Goal::EdgesOriented => "Make the yellow cross on top",
                Goal::Oriented => "Make the whole top yellow",
                Goal::CornersPermuted => "Put the top corners in order",
                Goal::Solved => "Solve the cube",
            },
        }
    }

    fn is_done(&self, cube: &Cube) -> bool {
        match &self.case {
            Some(case) => case.goal.is_reached(cube),
            None => method::is_cross_solved(cube),
        }
    }
}

impl Drilling {
    pub(super) fn new(menu: Menu, kind: Kind, now: Instant) -> Self {
        let bench = match kind {
            Kind::Real => Bench::Hands(Clock::just_stopped(now)),
            Kind::Virtual => Bench::Screen(OnScreen::new(&[], now)),
        };
        Self {
            menu,
            bench,
            dealing: None,
            round: None,
            last: None,
            count: 0,
        }
    }

    pub const fn bench(&self) -> &Bench {
        &self.bench
    }

    pub const fn round(&self) -> Option<&Round> {
        self.round.as_ref()
    }

    pub const fn last(&self) -> Option<&(Round, Drill)> {
        self.last.as_ref()
    }

    /// How many rounds have been recorded.
    pub const fn count(&self) -> usize {
        self.count
    }

    pub(super) const fn is_dealing(&self) -> bool {
        self.dealing.is_some()
    }

    pub(super) fn offers_on_screen(action: Action) -> bool {
        use Action as A;
        let is_general = Entry::of(action).is_some_and(|it| it.group == Group::General);
        is_general
            || matches!(
                action,
                A::Turn(_)
                    | A::Amend(Amendment::Prime | Amendment::Double | Amendment::Wide)
                    | A::Hint
                    | A::Scramble
                    | A::Reset
                    | A::Letters
            )
    }

    pub(super) fn update(&mut self, action: Action, context: &mut Context) {
        use Action as A;
        let Some(round) = &mut self.round else {
            return;
        };
        match (action, &mut self.bench) {
            (A::ShowAlgorithm | A::Hint | A::Solve, _) => round.is_revealed = true,
            (A::Scramble, Bench::Screen(screen)) if screen.first_turn.is_some() => {
                let ms = whole_ms(context.now.instant - screen.shown_at);
                self.record(ms, None, true, context);
            }
            (A::SkipCase | A::Scramble, _) => self.round = None,
            (A::Missed, _) => self.miss_last(context),
            (A::Timer, Bench::Hands(clock)) => clock.click(context),
            (A::Reset, Bench::Screen(screen)) => {
                screen.game = OnScreen::new(&round.scramble, screen.shown_at).game
            }
            (
                A::Turn(_) | A::TurnLayers(_) | A::Amend(_) | A::Undo | A::Redo | A::Letters,
                Bench::Screen(screen),
            ) => {
                screen.act(action, context);
                if screen
                    .game
                    .position()
                    .as_cube()
                    .is_some_and(|cube| round.is_done(&cube))
                {
                    let since_shown = |at: Instant| whole_ms(at - screen.shown_at);
                    let (ms, recognition) = (
                        since_shown(context.now.instant),
                        screen.first_turn.map(since_shown),
                    );
                    self.record(ms, recognition, false, context);
                }
            }
            _ => context.refuse("That does nothing here"),
        }
    }

    pub(super) fn intercept(&mut self, input: &Input, at: Instant, context: &mut Context) -> bool {
        match &mut self.bench {
            Bench::Hands(clock) => clock.intercept(input, at, Scope::Train, context),
            Bench::Screen(_) => false,
        }
    }

    pub(super) fn advance(
        &mut self,
        sheet: &Sheet,
        weak: &[&str],
        rng: &mut SeededRng,
        context: &mut Context,
    ) {
        let reading = match &mut self.bench {
            Bench::Hands(clock) => clock.advance(Routine::Plain, context),
            Bench::Screen(screen) => screen.game.play_due(context.pace()).and(None),
        };
        if let Some(reading) = reading {
            self.record(reading.ms, None, false, context);
        }
        if let Some(round) = Task::finish(&mut self.dealing) {
            if let Bench::Screen(screen) = &mut self.bench {
                *screen = OnScreen::new(&round.scramble, context.now.instant);
            }
            self.round = Some(round);
        }
        if self.round.is_none() && self.dealing.is_none() {
            self.dealing = self.deal(sheet, weak, rng, context);
        }
    }

    pub(super) fn next_change(&self, now: Instant) -> Option<Instant> {
        match &self.bench {
            Bench::Hands(clock) => clock.next_change(now),
            Bench::Screen(screen) => screen.game.next_change(now),
        }
    }

    pub(super) fn footer(&self) -> Vec<FooterItem> {
        use Action as A;
        let answer = if matches!(self.menu, Menu::Cross { .. }) {
            "show a shortest"
        } else {
            "show algorithm"
        };
        match &self.bench {
            Bench::Hands(clock) if clock.is_busy() => clock.footer(),
            Bench::Hands(_) => FooterItem::list(&[
                (A::Timer, "start"),
                (A::ShowAlgorithm, answer),
                (A::Missed, "missed it"),
                (A::Cancel, "back"),
                (A::SkipCase, "skip"),
            ]),
            Bench::Screen(_) => FooterItem::list(&[
                (A::Hint, answer),
                (A::Reset, "start over"),
                (A::Scramble, "skip"),
                (A::Cancel, "back"),
                (A::Undo, "undo"),
            ]),
        }
    }

    fn deal(
        &self,
        sheet: &Sheet,
        weak: &[&str],
        rng: &mut SeededRng,
        context: &mut Context,
    ) -> Option<Task<Round>> {
        let mut own_dice = rng.fork();
        let (set, case) = match (self.menu, sheet.page()) {
            (Menu::Cross { length }, _) => {
                return Some(context.compute(move || Round::of_cross(length, &mut own_dice)));
            }
            (_, Page::Cross) => return None,
            (Menu::ChosenCase, Page::Cases(set)) => (set, sheet.case()?),
            (Menu::Set, Page::Cases(set)) => (
                set,
                method::next_case(set, context.logbook.drills(), weak, context.now.date, rng)?,
            ),
        };
        let (set, case) = (set.id.clone(), case.clone());
        Some(context.compute(move || Round::of_case(set, case, &mut own_dice)))
    }

    /// A round whose answer was looked at counts as missed.
    fn record(
        &mut self,
        ms: u32,
        recognition_ms: Option<u32>,
        is_given_up: bool,
        context: &mut Context,
    ) {
        let Some(round) = self.round.take() else {
            return;
        };
        let drill = Drill {
            set: round.set.clone(),
            case: round.name.clone(),
            kind: if matches!(self.bench, Bench::Hands(_)) {
                Kind::Real
            } else {
                Kind::Virtual
            },
            date: context.now.date,
            ms,
            recognition_ms,
            is_failed: is_given_up || round.is_revealed,
        };
        context.logbook.add_drill(drill.clone());
        (self.last, self.count) = (Some((round, drill)), self.count + 1);
    }

    /// Drills are only added, so a miss follows the drill that it corrects.
    fn miss_last(&mut self, context: &mut Context) {
        match &mut self.last {
            Some((_, drill)) if !drill.is_failed => {
                drill.is_failed = true;
                context.logbook.add_drill(drill.clone());
                context.say(Tone::Plain, format!("{} will come back soon", drill.case));
            }
            _ => context.refuse("That marks the drill just timed as missed"),
        }
    }
}

impl OnScreen {
    fn new(scramble: &[Move], shown_at: Instant) -> Box<Self> {
        let cube = SizedCube::default().after(scramble.iter().copied().map(SizedMove::from));
        Box::new(Self {
            game: Game::new(History::new(cube)),
            shown_at,
            first_turn: None,
        })
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let change = match action {
            Action::TurnLayers(mv) => mv.as_move().map(|_| self.game.turn(mv, context.pace())),
            _ => self.game.act(action, context),
        };
        if matches!(change, Some(Change::Turned(mv)) if !mv.is_rotation()) {
            self.first_turn.get_or_insert(context.now.instant);
        }
    }
}
