//! The scramble for the next real solve, and those before it.

use crate::app::context::{Context, Tone};
use crate::app::scramble_queue::ScrambleQueue;
use crate::notation::{self, NotationError};
use crate::puzzle::{Size, SizedCube};
use crate::scramble::{Event, ScrambleGenerator};
use crate::text::counted;
use crate::timing::{Kind, Session};

/// More than anyone has attempted in competition.
const MOST_CUBES: usize = 70;
const CUBES: &str = "multi-blind cubes";

/// What a session's scrambles are for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Recipe {
    Event(Event),
    MultiBlind {
        cubes: usize,
    },
    /// A cube in one of csTimer's own events.
    Cube(Size),
}

pub struct Scrambles {
    scrambles: ScrambleQueue<Recipe, String>,
    recipe: Option<Recipe>,
    /// Those dealt for this recipe, oldest first.
    dealt: Vec<String>,
    /// The one in use, which lies past the end while it is being made.
    current: usize,
}

impl Recipe {
    fn of(session: &Session, context: &Context) -> Option<Self> {
        match session.wca_event() {
            Some(Event::MultiBlind) => Some(Self::MultiBlind {
                cubes: cubes(context),
            }),
            Some(event) => Some(Self::Event(event)),
            None => session.cube_size().map(Self::Cube),
        }
    }

    fn deal(generator: &mut ScrambleGenerator, recipe: Self) -> String {
        match recipe {
            Self::Event(event) => generator.event(event),
            Self::Cube(size) => notation::write(&generator.cube(size)),
            Self::MultiBlind { cubes } => {
                let line = |number| format!("{number}) {}", generator.event(Event::MultiBlind));
                Vec::from_iter((1..=cubes).map(line)).join("\n")
            }
        }
    }
}

fn cubes(context: &Context) -> usize {
    let stored = context
        .logbook
        .preference(CUBES)
        .and_then(|it| it.parse().ok());
    stored.unwrap_or(2).clamp(2, MOST_CUBES)
}

/// Changes how many cubes a multi-blind attempt has.
pub fn change_cubes(by: isize, context: &mut Context) {
    let cubes = cubes(context)
        .saturating_add_signed(by)
        .clamp(2, MOST_CUBES);
    context.logbook.set_preference(CUBES, &cubes.to_string());
    context.say(
        Tone::Plain,
        format!("An attempt has {}", counted(cubes, "cube")),
    );
}

impl Scrambles {
    pub(super) fn new(generator: ScrambleGenerator) -> Self {
        Self {
            scrambles: ScrambleQueue::new(generator, Recipe::deal),
            recipe: None,
            dealt: Vec::new(),
            current: 0,
        }
    }

    pub fn current(&self) -> Option<&str> {
        self.dealt.get(self.current).map(String::as_str)
    }

    /// Whether the session is for something that has no scrambler here.
    pub const fn are_unknown(&self) -> bool {
        self.recipe.is_none()
    }

    /// The scrambled cube, which for multi-blind is the first.
    pub fn cube(&self, context: &Context) -> Option<SizedCube> {
        let solved = SizedCube::solved(context.logbook.in_use(Kind::Real).cube_size()?);
        let text = self.current()?;
        let text = text
            .strip_prefix("1) ")
            .and_then(|it| it.lines().next())
            .unwrap_or(text);
        let algorithm = notation::read_for(&solved, text).ok()?;
        Some(solved.after(algorithm.moves().iter().copied()))
    }

    pub(super) fn advance(&mut self, context: &mut Context) {
        let recipe = Recipe::of(context.logbook.in_use(Kind::Real), context);
        if recipe != self.recipe {
            (self.recipe, self.dealt, self.current) = (recipe, Vec::new(), 0);
        }
        if let (Some(recipe), None) = (recipe, self.current()) {
            self.dealt.extend(self.scrambles.take(recipe, context));
        }
    }

    pub(super) fn next(&mut self) {
        self.current = self.dealt.len().min(self.current + 1);
    }

    /// After a solve, one that has not been seen.
    pub(super) const fn fresh(&mut self) {
        self.current = self.dealt.len();
    }

    pub(super) fn previous(&mut self, context: &mut Context) {
        match self.current.checked_sub(1) {
            Some(previous) => self.current = previous,
            None => context.refuse("This is the first scramble"),
        }
    }

    /// Uses the user's own. A cube's must be moves, and comes without the notes round them.
    pub(super) fn paste(&mut self, text: &str, context: &mut Context) -> Result<(), NotationError> {
        let mut scramble = text.trim().to_owned();
        let size = context.logbook.in_use(Kind::Real).cube_size();
        let is_one_cube = size.is_some() && !matches!(self.recipe, Some(Recipe::MultiBlind { .. }));
        let is_word = scramble
            .chars()
            .all(|it| it.is_ascii_lowercase() || it == '-');
        if is_one_cube || is_word {
            let algorithm = notation::read_for(&SizedCube::solved(size.unwrap_or_default()), text)?;
            if algorithm.moves().len() != scramble.split_whitespace().count() {
                scramble = notation::write(algorithm.moves());
            }
        }
        if scramble.is_empty() {
            context.refuse("There is no scramble in that");
        } else {
            self.current = self.dealt.len();
            self.dealt.push(scramble);
            context.say(Tone::Plain, "The next solve has your scramble");
        }
        Ok(())
    }
}
