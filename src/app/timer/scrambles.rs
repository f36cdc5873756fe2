//! The scramble for the next real solve, and those before it.

use crate::app::action::ScrambleAction;
use crate::app::context::{Context, Tone};
use crate::app::scramble_queue::ScrambleQueue;
use crate::language::tr;
use crate::notation::{self, NotationError};
use crate::puzzle::{AnyPuzzle, Size};
use crate::scramble::{Event, ScrambleGenerator, Subset};
use crate::timing::{Kind, Preferences, Session};

/// More than anyone has attempted in competition.
const MOST_CUBES: usize = 70;
const CUBES_KEY: &str = "multi-blind cubes";

/// What a session's scrambles are for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum ScrambleKind {
    Event(Event),
    MultiBlind {
        cubes: usize,
    },
    Subset(Subset),
    /// A cube in one of csTimer's own events.
    Cube(Size),
}

pub struct Scrambles {
    queue: ScrambleQueue<ScrambleKind, String>,
    kind: Option<ScrambleKind>,
    /// Those of this kind that have been shown, oldest first.
    shown: Vec<String>,
    /// The one in use, which is past the end while it is being made.
    current: usize,
    /// The cube of a multi-blind attempt that is in sight, with the scramble that it belongs to.
    cube: (usize, usize),
}

impl ScrambleKind {
    fn of(session: &Session, preferences: &Preferences) -> Option<Self> {
        let cubes = preferences.get(CUBES_KEY).and_then(|it| it.parse().ok());
        let cubes = cubes.unwrap_or(2).clamp(2, MOST_CUBES);
        match session.wca_event() {
            Some(Event::MultiBlind) => Some(Self::MultiBlind { cubes }),
            Some(event) => Some(Self::Event(event)),
            None => (session.subset().map(Self::Subset)).or(session.cube_size().map(Self::Cube)),
        }
    }

    fn generate(generator: &mut ScrambleGenerator, kind: Self) -> String {
        match kind {
            Self::Event(event) => generator.event(event),
            Self::Subset(subset) => notation::write(&subset.scramble(generator.rng())),
            Self::Cube(size) => notation::write(&generator.cube(size)),
            Self::MultiBlind { cubes } => {
                let line = |number| format!("{number}) {}", generator.event(Event::MultiBlind));
                Vec::from_iter((1..=cubes).map(line)).join("\n")
            }
        }
    }
}

impl Scrambles {
    pub(super) fn new(generator: ScrambleGenerator) -> Self {
        let queue = ScrambleQueue::new(generator, ScrambleKind::generate);
        Self {
            queue,
            kind: None,
            shown: Vec::new(),
            current: 0,
            cube: (0, 0),
        }
    }

    pub fn current(&self) -> Option<&str> {
        self.shown.get(self.current).map(String::as_str)
    }

    /// Whether the session is for something that has no scrambler here.
    pub const fn are_unknown(&self) -> bool {
        self.kind.is_none()
    }

    const fn is_multi_blind(&self) -> bool {
        matches!(self.kind, Some(ScrambleKind::MultiBlind { .. }))
    }

    /// How many cubes the multi-blind attempt has. A pasted one has a line for each.
    pub fn cubes(&self) -> Option<usize> {
        let Some(ScrambleKind::MultiBlind { cubes }) = self.kind else {
            return None;
        };
        Some(
            self.current()
                .map_or(cubes, |it| it.lines().count().clamp(2, MOST_CUBES)),
        )
    }

    /// Which of them is in sight, from 0.
    pub const fn cube(&self) -> usize {
        if self.cube.1 == self.current {
            self.cube.0
        } else {
            0
        }
    }

    /// The scramble on the screen, which for multi-blind is one cube's.
    pub fn in_sight(&self) -> Option<&str> {
        if !self.is_multi_blind() {
            return self.current();
        }
        let line = self.current()?.lines().nth(self.cube()).unwrap_or_default();
        let numbered = line
            .split_once([')', '.'])
            .filter(|it| it.0.trim().parse::<u8>().is_ok());
        Some(numbered.map_or(line, |it| it.1).trim())
    }

    pub(super) fn advance(&mut self, preferences: &Preferences, context: &mut Context) {
        let kind = ScrambleKind::of(context.logbook.in_use(Kind::Real), preferences);
        if kind != self.kind {
            (self.kind, self.shown) = (kind, Vec::new());
            (self.current, self.cube) = (0, (0, 0));
        }
        if let (Some(kind), None) = (kind, self.current()) {
            self.shown.extend(self.queue.take(kind, context));
        }
    }

    pub(super) fn update(
        &mut self,
        action: ScrambleAction,
        preferences: &mut Preferences,
        context: &mut Context,
    ) {
        match action {
            ScrambleAction::Next => self.current = self.shown.len().min(self.current + 1),
            ScrambleAction::Previous => match self.current.checked_sub(1) {
                Some(previous) => self.current = previous,
                None => context.refuse(tr!("This is the first scramble")),
            },
            ScrambleAction::Copy => match self.current() {
                Some(scramble) => context.copy(scramble.to_owned()),
                None => context.refuse(tr!("There is no scramble to copy")),
            },
            ScrambleAction::ShowCube(by) => match self.cubes() {
                Some(cubes) => {
                    let cube = (self.cube() + cubes).saturating_add_signed(by) % cubes;
                    self.cube = (cube, self.current);
                }
                None => context.refuse(tr!("That works only in multi-blind")),
            },
            ScrambleAction::ChangeCubes(by) => {
                let Some(ScrambleKind::MultiBlind { cubes }) = self.kind else {
                    return context.refuse(tr!("That works only in multi-blind"));
                };
                let cubes = cubes.saturating_add_signed(by).clamp(2, MOST_CUBES);
                preferences.set(CUBES_KEY, &cubes.to_string(), context.logbook.outbox());
                context.say(Tone::Plain, tr!("An attempt has {cubes} cubes", cubes));
            }
        }
    }

    pub(super) const fn place(&self) -> usize {
        self.current
    }

    pub(super) fn go_to(&mut self, place: usize) {
        self.current = place.min(self.shown.len());
    }

    /// Goes to a scramble that has not been seen.
    pub(super) const fn go_to_new(&mut self) {
        self.current = self.shown.len();
    }

    /// Uses the user's own scramble. For one known puzzle it must be moves, and any notes in it are dropped.
    pub(super) fn paste(&mut self, text: &str, context: &mut Context) -> Result<(), NotationError> {
        let mut scramble = text.trim().to_owned();
        let puzzle = context.logbook.in_use(Kind::Real).puzzle();
        let is_one_puzzle = puzzle.is_some() && !self.is_multi_blind();
        let is_word = scramble
            .chars()
            .all(|it| it.is_ascii_lowercase() || it == '-');
        let mut warning = None;
        if is_one_puzzle || is_word {
            let puzzle = puzzle.unwrap_or_default();
            let algorithm = notation::read_for(&AnyPuzzle::solved(puzzle), text)?;
            warning = algorithm.warning();
            let is_cube = puzzle.size().is_some();
            if is_cube && algorithm.moves().len() != scramble.split_whitespace().count() {
                scramble = notation::write(algorithm.moves());
            }
        }
        if scramble.is_empty() {
            context.refuse(tr!("That text has no scramble in it"));
        } else {
            self.current = self.shown.len();
            self.shown.push(scramble);
            context.say(
                Tone::Plain,
                warning.unwrap_or_else(|| tr!("The next solve uses your scramble")),
            );
        }
        Ok(())
    }
}
