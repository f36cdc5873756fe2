//! Solves.

use serde_json::{Value, json};

use super::{
    Penalty, Score, SolveResult, TimedMove, puzzle_code, read_timed_moves, splits, write_log,
};
use crate::notation;
use crate::puzzle::{AnyMove, AnyPuzzle, Move, Position, PuzzleId};

/// Names a solve. The app makes negative keys, so that it need not wait for the database, which
/// gives positive ones to what it imports.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SolveKey(pub i64);

impl SolveKey {
    pub const fn is_imported(self) -> bool {
        self.0 > 0
    }
}

/// Everything that is kept of a solve. Its texts may hold anything that a file held.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Solve {
    /// The clock's reading, without the penalty.
    pub ms: u32,
    pub penalty: Penalty,
    /// When it began, in seconds since 1970, or 0 if that is unknown.
    pub date: i64,
    pub scramble: String,
    /// In multi-blind it begins with the [`Score`].
    pub comment: String,
    /// When each phase but the last ended, first phase first.
    pub phases: Vec<u32>,
    /// The moves with their times, as in `R@0 U'@152`. A real cube has them only if it is smart.
    pub log: String,
    /// Whatever else csTimer wrote after the date, as a JSON array, less the log.
    pub extras: Option<String>,
}

/// A solve as it can be played again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub puzzle: PuzzleId,
    pub scramble: Vec<AnyMove>,
    pub log: Vec<TimedMove<AnyMove>>,
}

impl Solve {
    /// A solve of a real puzzle that `ended` at that date. It is dated by its start.
    pub fn timed(ms: u32, penalty: Penalty, ended: i64, scramble: &str) -> Self {
        Self {
            ms,
            penalty,
            date: (ended - (i64::from(ms) + 500) / 1000).max(0),
            scramble: scramble.to_owned(),
            ..Self::default()
        }
    }

    /// A result that was typed in at `date`. When it began is unknown, and times that are typed in a
    /// row must keep their order.
    pub fn typed(result: SolveResult, date: i64, scramble: &str) -> Self {
        Self {
            date,
            comment: Score::join(result.score, ""),
            ..Self::timed(result.ms, result.penalty, date, scramble)
        }
    }

    /// A solve with its moves, which ends at the last move of `log`. `scramble` starts from
    /// a solved cube, and rotations made during inspection are logged at time 0.
    pub fn raced(
        puzzle: PuzzleId,
        scramble: &[AnyMove],
        log: &[TimedMove<AnyMove>],
        penalty: Penalty,
        ended: i64,
    ) -> Self {
        let scrambled = AnyPuzzle::solved(puzzle).after(scramble.iter().copied());
        let splits = scrambled.as_cube().and_then(|cube| {
            let log: Option<Vec<_>> = log.iter().map(|it| it.as_move()).collect();
            splits(&cube, &log?)
        });
        let ms = log.last().map_or(0, |last| last.ms);
        Self {
            phases: splits.map_or_else(Vec::new, |it| it.ends[..3].to_vec()),
            log: write_log(log),
            extras: (puzzle != PuzzleId::default())
                .then(|| json!([[puzzle_code(puzzle)]]).to_string()),
            ..Self::timed(ms, penalty, ended, &notation::write(scramble))
        }
    }

    #[cfg(test)]
    pub fn dated(self, date: i64) -> Self {
        Self { date, ..self }
    }

    /// How long each phase took. A solve that was not timed in phases has one.
    pub fn phase_lengths(&self) -> Vec<u32> {
        let ends = self.phases.iter().chain([&self.ms]);
        let lengths = ends.scan(0, |start, &end| {
            let length = end.saturating_sub(*start);
            *start += length;
            Some(length)
        });
        lengths.collect()
    }

    /// The time with its penalty, as a timed event shows it.
    pub fn show(&self) -> String {
        self.penalty.show(self.ms)
    }

    pub fn result(&self) -> SolveResult {
        self.summary(SolveKey(0)).result()
    }

    /// The puzzle whose moves are logged, unless none are or the WCA has no such puzzle.
    pub fn logged_puzzle(&self) -> Option<PuzzleId> {
        if self.log.is_empty() {
            return None;
        }
        let extras = self.extras.as_deref().map(serde_json::from_str::<Value>);
        let extras = extras.and_then(Result::ok).unwrap_or_default();
        match extras[0][0].as_str() {
            Some(code) => PuzzleId::all().find(|&it| puzzle_code(it) == code),
            None => Some(PuzzleId::default()),
        }
    }

    /// The scramble and the timed moves, if there is a log and both can be read.
    pub fn sized_replay(&self) -> Option<Replay> {
        let puzzle = self.logged_puzzle()?;
        let scramble = notation::read_for(&AnyPuzzle::solved(puzzle), &self.scramble).ok()?;
        Some(Replay {
            puzzle,
            scramble: scramble.moves().to_vec(),
            log: read_timed_moves(&self.log, puzzle).filter(|log| !log.is_empty())?,
        })
    }

    /// The scramble and the timed moves, if there is a log and both are for the 3x3x3.
    pub fn replay(&self) -> Option<(Vec<Move>, Vec<TimedMove>)> {
        let Replay { scramble, log, .. } = self.sized_replay()?;
        let scramble: Option<_> = scramble.into_iter().map(AnyMove::as_move).collect();
        scramble.zip(log.into_iter().map(TimedMove::as_move).collect())
    }

    pub fn summary(&self, key: SolveKey) -> Summary {
        Summary::new(key, self.date, self.ms, self.penalty, &self.comment)
    }
}

/// As much of a solve as a list and the statistics need.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    pub key: SolveKey,
    pub date: i64,
    pub ms: u32,
    pub penalty: Penalty,
    pub score: Option<Score>,
    /// Whether the comment holds more than a score.
    pub has_comment: bool,
}

impl Summary {
    /// The start of the comment is enough.
    pub fn new(key: SolveKey, date: i64, ms: u32, penalty: Penalty, comment: &str) -> Self {
        let (score, note) = Score::split(comment);
        Self {
            key,
            date,
            ms,
            penalty,
            score,
            has_comment: !note.is_empty(),
        }
    }

    pub const fn result(&self) -> SolveResult {
        SolveResult {
            ms: self.ms,
            penalty: self.penalty,
            score: self.score,
        }
    }
}
