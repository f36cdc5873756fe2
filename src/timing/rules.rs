//! How each event ranks, averages and writes its results.

use super::measure::{DNF, UNRANKED};
use super::time::format_minutes;
use super::typed::read_typed;
use super::{Measure, Penalty, Precision, Score, Time};
use crate::fewest_moves::MOST_MOVES;
use crate::language::tr;
use crate::scramble::Event;
use crate::text;

/// Where a move or a point has to be a number of milliseconds, it counts as a second.
const UNIT_MS: u32 = 1000;

/// What a solve came to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SolveResult {
    /// The clock's reading, without the penalty.
    pub ms: u32,
    pub penalty: Penalty,
    pub score: Option<Score>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    Time,
    Moves,
    Points,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    event: Event,
    pub precision: Precision,
}

impl SolveResult {
    pub const fn of_moves(moves: usize) -> Self {
        Self {
            ms: moves as u32 * UNIT_MS,
            penalty: Penalty::None,
            score: None,
        }
    }

    pub const fn total_ms(self) -> u32 {
        self.ms.saturating_add(self.penalty.added_ms())
    }

    /// The moves that it stands for in fewest moves. A timer that knows only times makes 0.28 of a
    /// typed `28`, so that counts too.
    fn moves(self) -> Option<u32> {
        let in_units = |unit| self.ms.is_multiple_of(unit).then(|| self.ms / unit);
        let moves = in_units(UNIT_MS).or(in_units(10))?;
        (1..=MOST_MOVES as u32).contains(&moves).then_some(moves)
    }
}

impl Rules {
    /// Whatever the WCA does not hold has the rules of the 3x3x3.
    pub fn new(event: Option<Event>, precision: Precision) -> Self {
        let event = event.unwrap_or_default();
        Self { event, precision }
    }

    pub const fn scoring(self) -> Scoring {
        match self.event {
            Event::FewestMoves => Scoring::Moves,
            Event::MultiBlind => Scoring::Points,
            _ => Scoring::Time,
        }
    }

    pub const fn is_blindfold(self) -> bool {
        self.event.is_blindfold()
    }

    /// The figures that mean something in this event.
    pub const fn measures(self) -> &'static [Measure] {
        match self.scoring() {
            Scoring::Points => &[Measure::Single],
            Scoring::Time | Scoring::Moves => &Measure::ALL,
        }
    }

    /// The average that the event is known by, and then the next longer one.
    pub const fn averages(self) -> &'static [Measure] {
        match self.event {
            Event::MultiBlind => &[],
            Event::Cube6
            | Event::Cube7
            | Event::FewestMoves
            | Event::Blindfold4
            | Event::Blindfold5 => &[Measure::Mo3, Measure::Ao5],
            _ => &[Measure::Ao5, Measure::Ao12],
        }
    }

    /// A number that is lower for a better result: its milliseconds where the event has averages.
    /// A plain time is [`UNRANKED`] in an event that goes by moves or points, as is one over the limit.
    pub(super) fn rank(self, result: SolveResult) -> u32 {
        match (self.scoring(), result.score) {
            _ if result.penalty == Penalty::Dnf => DNF,
            (Scoring::Time, _) => self.precision.cut(result.total_ms()).min(UNRANKED - 1),
            (Scoring::Moves, _) => result.moves().map_or(UNRANKED, |moves| moves * UNIT_MS),
            (Scoring::Points, Some(score)) if score.is_over_limit(result.ms) => UNRANKED,
            (Scoring::Points, Some(score)) => pack(score, result.total_ms()).unwrap_or(DNF),
            (Scoring::Points, None) => UNRANKED,
        }
    }

    pub fn is_dnf(self, result: SolveResult) -> bool {
        self.rank(result) == DNF
    }

    /// Whether it lacks the moves or the score by which the event would rank it.
    pub fn is_unranked(self, result: SolveResult) -> bool {
        self.rank(result) == UNRANKED
    }

    /// What a rank adds to a mean, and where a chart puts it: thousandths of a second, a move or a
    /// point.
    pub(super) fn amount(self, rank: u32) -> Option<u32> {
        match self.scoring() {
            _ if rank >= UNRANKED => None,
            Scoring::Points => Some(u32::from(unpack(rank)?.0.points()?) * UNIT_MS),
            Scoring::Time | Scoring::Moves => Some(rank),
        }
    }

    /// A single or an average of the statistics.
    pub fn show(self, measure: Measure, figure: Time) -> String {
        match (self.scoring(), measure, figure.ms()) {
            (Scoring::Moves, Measure::Single, Some(ms)) => (ms / UNIT_MS).to_string(),
            (Scoring::Points, _, Some(rank)) if let Some((score, ms)) = unpack(rank) => {
                format!("{score} {}", format_minutes(ms))
            }
            _ => self.show_mean(figure),
        }
    }

    /// A mean of seconds, moves or points.
    pub fn show_mean(self, mean: Time) -> String {
        match (self.scoring(), mean) {
            (Scoring::Moves | Scoring::Points, Time::Micros(micros)) => {
                let hundredths = (micros + 5000) / 10_000;
                format!("{}.{:02}", hundredths / 100, hundredths % 100)
            }
            _ => self.precision.show(mean),
        }
    }

    /// A solve as lists show it: `14.34+`, `28`, `9/10 54:12` or `DNF(12.34)`.
    pub fn result(self, result: SolveResult) -> String {
        let shown = match (self.scoring(), result.moves(), result.score) {
            (Scoring::Moves, Some(moves), _) => moves.to_string(),
            (Scoring::Points, _, Some(score)) => {
                format!("{score} {}", format_minutes(result.total_ms()))
            }
            (Scoring::Moves | Scoring::Points, ..) if result.ms == 0 => return "DNF".to_owned(),
            _ => return self.precision.result(result.ms, result.penalty),
        };
        match self.is_dnf(result) {
            true => format!("DNF({shown})"),
            false => shown,
        }
    }

    /// A solve where there is little room, with nothing more about a DNF.
    pub fn brief(self, result: SolveResult) -> String {
        match self.is_dnf(result) {
            true => "DNF".to_owned(),
            false => self.result(result),
        }
    }

    /// A comment's score, if the event has scores, and the rest of it.
    pub fn split_comment(self, comment: &str) -> (Option<Score>, &str) {
        match self.scoring() {
            Scoring::Points => Score::split(comment),
            Scoring::Time | Scoring::Moves => (None, comment),
        }
    }

    /// What to type for exactly this result, so that leaving it as it is changes nothing.
    pub fn as_typed(self, result: SolveResult) -> String {
        let has_more = |precision: Precision| precision.cut(result.total_ms()) != result.total_ms();
        let exact = Precision::new(has_more(Precision::Hundredths));
        match (self.scoring(), result.score) {
            (Scoring::Moves, _) if result.moves().is_some() => self.result(result),
            (Scoring::Points, Some(score)) => {
                format!("{score} {}", exact.result(result.ms, result.penalty))
            }
            _ => exact.result(result.ms, result.penalty),
        }
    }

    /// Reads a typed result. In every event a plain time is read too.
    pub fn read(self, typed: &str) -> Result<SolveResult, String> {
        let plain: String = typed.chars().map(text::narrow).collect();
        let plain = plain.trim_matches(text::is_blank);
        let within_dnf = (plain.split_at_checked(4))
            .filter(|(start, _)| start.eq_ignore_ascii_case("DNF("))
            .and_then(|(_, rest)| rest.strip_suffix(')'));
        let inner = within_dnf.unwrap_or(plain).trim();
        let timed = |text: &str, score| {
            let (ms, penalty) = read_typed(text)?;
            Some(SolveResult { ms, penalty, score })
        };
        let result = match (self.scoring(), inner.parse(), Score::split(inner)) {
            (Scoring::Moves, Ok(moves @ 1..=MOST_MOVES), _) => Some(SolveResult::of_moves(moves)),
            (Scoring::Moves, Ok(..1000), _) => None,
            (Scoring::Points, _, (score @ Some(_), time)) => timed(&with_colons(time), score),
            _ => timed(typed, None),
        };
        let mut result = result.ok_or_else(|| self.not_a_result(typed))?;
        if within_dnf.is_some() {
            result.penalty = Penalty::Dnf;
        }
        match result.score.filter(|_| result.penalty != Penalty::Dnf) {
            Some(score) => score.check_time(result.ms).map(|()| result),
            None => Ok(result),
        }
    }

    /// Says what the event takes in place of `typed`.
    pub fn not_a_result(self, typed: &str) -> String {
        let text = text::excerpt(typed);
        match self.scoring() {
            Scoring::Time => tr!(
                "\"{text}\" is not a time such as 1234, 12.34, 1:02.34, 14.34+ or DNF(12.34)",
                text
            ),
            Scoring::Moves => tr!(
                "\"{text}\" is not DNF or a number of moves from 1 to {most}",
                text,
                most = MOST_MOVES
            ),
            Scoring::Points => tr!(
                "\"{text}\" is not a score with its time, such as 9/10 54:12",
                text
            ),
        }
    }
}

/// Multi-blind counts whole seconds, so its bare digits end in those: `5412` is 54:12.
fn with_colons(time: &str) -> String {
    let time = time.trim();
    let (digits, marks) = time.split_at(time.find('+').unwrap_or(time.len()));
    match digits
        .parse::<u32>()
        .map(|all| [all / 10_000, all / 100 % 100, all % 100])
    {
        Ok([0, minutes, seconds]) => format!("{minutes}:{seconds}{marks}"),
        Ok([hours, minutes, seconds]) => format!("{hours}:{minutes}:{seconds}{marks}"),
        Err(_) => time.to_owned(),
    }
}

const UNSOLVED_BITS: u32 = 7;
const SECOND_BITS: u32 = 17;

/// More points win, then the shorter time in whole seconds, and then fewer unsolved cubes.
fn pack(score: Score, ms: u32) -> Option<u32> {
    let lacking = u32::from(Score::MOST_CUBES - score.points()?);
    let seconds = (ms / 1000).min((1 << SECOND_BITS) - 1);
    Some((lacking << SECOND_BITS | seconds) << UNSOLVED_BITS | u32::from(score.unsolved()))
}

fn unpack(rank: u32) -> Option<(Score, u32)> {
    let (rest, unsolved) = (rank >> UNSOLVED_BITS, rank % (1 << UNSOLVED_BITS));
    let (lacking, seconds) = (rest >> SECOND_BITS, rest % (1 << SECOND_BITS));
    let points = i64::from(Score::MOST_CUBES) - i64::from(lacking);
    Some((Score::with_points(points, unsolved.into())?, seconds * 1000))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::timing::Stats;

    fn rules(event: Event) -> Rules {
        Rules::new(Some(event), Precision::Hundredths)
    }

    fn stats(rules: Rules, typed: &[&str]) -> Stats {
        Stats::new(typed.iter().map(|it| rules.read(it).unwrap()), rules)
    }

    #[test]
    fn a_result_is_shown_as_it_was_typed_and_can_be_typed_again() {
        for (event, typed, shown) in [
            (Event::Cube3, "28", "0.28"),
            (Event::Cube3, "16.34++", "16.34+4"),
            (Event::Blindfold5, "12:34.56", "12:34"),
            (Event::FewestMoves, "２８", "28"),
            (Event::FewestMoves, "28.00", "28"),
            (Event::FewestMoves, "dnf(31)", "DNF(31)"),
            (Event::FewestMoves, "DNF", "DNF"),
            (Event::FewestMoves, "45:12.33", "45:12"),
            (Event::MultiBlind, "9/10 54:12", "9/10 54:12"),
            (Event::MultiBlind, "2/2 3:05.99++", "2/2 3:05"),
            (Event::MultiBlind, "9/10 5412", "9/10 54:12"),
            (Event::MultiBlind, "[9/10] 6004", "9/10 1:00:04"),
            (Event::MultiBlind, "1/2 20:00", "DNF(1/2 20:00)"),
            (Event::MultiBlind, "DNF(9/10 54:12)", "DNF(9/10 54:12)"),
            (Event::MultiBlind, "13:40.06", "13:40"),
        ] {
            let (rules, result) = (rules(event), rules(event).read(typed).unwrap());
            assert_eq!(rules.result(result), shown);
            assert_eq!(rules.read(&rules.as_typed(result)), Ok(result), "{typed}");
        }
        for (event, typed) in [
            (Event::FewestMoves, "81"),
            (Event::FewestMoves, "0"),
            (Event::MultiBlind, "9/10"),
            (Event::MultiBlind, "9/10 54.12"),
            (Event::MultiBlind, "2/2 1:30:00"),
            (Event::MultiBlind, "11/10 54:12"),
            (Event::Cube3, "9/10 54:12"),
        ] {
            assert!(rules(event).read(typed).is_err(), "{typed}");
        }
    }

    #[test]
    fn multi_blind_goes_by_points_then_seconds_then_unsolved_cubes() {
        let rules = rules(Event::MultiBlind);
        let best_first = [
            "9/10 59:00",
            "4/4 20:00.99",
            "5/6 20:00.01",
            "4/4 20:01",
            "2/4 1:00",
            "2/5 0:30",
        ];
        let ranks = best_first.map(|it| rules.rank(rules.read(it).unwrap()));
        assert!(ranks.is_sorted_by(|a, b| a < b) && ranks[5] == DNF);
        let stats = stats(rules, &best_first);
        let best = stats.best(Measure::Single).unwrap();
        assert_eq!(rules.show(Measure::Single, best), "9/10 59:00");
        assert_eq!(rules.show_mean(stats.mean().unwrap()), "4.00");
        assert_eq!((stats.dnfs(), stats.current(Measure::Mo3)), (1, None));
    }

    #[test]
    fn neither_an_attempt_over_the_limit_nor_a_dnf_beside_it_is_the_best() {
        let rules = rules(Event::MultiBlind);
        let late = SolveResult {
            ms: 5_400_000,
            ..rules.read("2/2 5:00").unwrap()
        };
        let stats = Stats::new([rules.read("DNF").unwrap(), late], rules);
        assert_eq!((stats.best(Measure::Single), stats.dnfs()), (None, 1));
    }

    #[test]
    fn of_the_blindfold_events_only_the_3x3x3_goes_by_the_ao5() {
        let events = [Event::Blindfold3, Event::Blindfold4, Event::Blindfold5];
        let averages = events.map(|event| rules(event).averages()[0]);
        assert_eq!(averages, [Measure::Ao5, Measure::Mo3, Measure::Mo3]);
    }

    #[test]
    fn fewest_moves_has_a_mean_in_hundredths_and_knows_hundredths_for_moves() {
        let rules = rules(Event::FewestMoves);
        let stats = stats(rules, &["0.28", "31", "27"]);
        let shown = |measure| rules.show(measure, stats.best(measure).unwrap());
        assert_eq!([Measure::Single, Measure::Mo3].map(shown), ["27", "28.67"]);
    }

    #[test]
    fn a_plain_time_is_neither_a_best_nor_a_dnf_where_moves_or_points_count() {
        for event in [Event::FewestMoves, Event::MultiBlind] {
            let stats = stats(rules(event), &["45:12.33"]);
            assert_eq!((stats.solves(), stats.dnfs(), stats.mean()), (1, 0, None));
            let single = [stats.best(Measure::Single), stats.current(Measure::Single)];
            assert_eq!(single, [None; 2]);
        }
    }
}
