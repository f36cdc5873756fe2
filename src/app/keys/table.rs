//! The name and the meaning of each action that can have a key or be typed after `:`.

use strum::VariantArray;

use crate::app::action::{Action, Amendment, Copied, Direction, Hand, Rewrite};
use crate::puzzle::Color;
use crate::tutor::Course;

/// Actions that are listed together, and work in the same places.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Group {
    Turns,
    History,
    Solving,
    View,
    Sizes,
    Editing,
    Clock,
    Timer,
    Solves,
    Sessions,
    Review,
    Train,
    Colors,
    Lists,
    General,
}

/// A place in the app with its own set of keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Scope {
    Play,
    Timer,
    Review,
    Train,
    Paint,
    Panel,
}

#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub action: Action,
    pub group: Group,
    /// As the settings and the `:` line spell it. Released names never change.
    pub name: &'static str,
    pub meaning: &'static str,
}

impl Group {
    pub const fn title(self) -> &'static str {
        match self {
            Self::Turns => "After a move",
            Self::History => "History",
            Self::Solving => "Solving",
            Self::View => "View",
            Self::Sizes => "Sizes",
            Self::Editing => "Editing and copying",
            Self::Clock => "The clock",
            Self::Timer => "Timer",
            Self::Review => "In a review",
            Self::Train => "Train",
            Self::Solves => "The chosen solve",
            Self::Sessions => "Sessions",
            Self::Colors => "Entering colours",
            Self::Lists => "Lists and the cursor",
            Self::General => "Everywhere",
        }
    }

    pub fn works_in(self, scope: Scope) -> bool {
        match self {
            Self::Turns
            | Self::History
            | Self::Solving
            | Self::View
            | Self::Sizes
            | Self::Editing => scope == Scope::Play,
            Self::Timer | Self::Solves | Self::Sessions => scope == Scope::Timer,
            Self::Clock => matches!(scope, Scope::Timer | Scope::Train),
            Self::Review => scope == Scope::Review,
            Self::Train => scope == Scope::Train,
            Self::Colors => scope == Scope::Paint,
            Self::Lists => scope != Scope::Play,
            Self::General => true,
        }
    }

    /// Whether one key could mean an action of each group in the same place.
    pub fn overlaps(self, other: Self) -> bool {
        Scope::VARIANTS
            .iter()
            .any(|&it| self.works_in(it) && other.works_in(it))
    }
}

impl Entry {
    pub fn of(action: Action) -> Option<&'static Self> {
        ENTRIES.iter().find(|entry| entry.action == action)
    }

    const fn new(group: Group, action: Action, name: &'static str, meaning: &'static str) -> Self {
        Self {
            action,
            group,
            name,
            meaning,
        }
    }
}

/// Every action but the moves, which go by their names in notation.
#[rustfmt::skip]
pub const ENTRIES: &[Entry] = {
    use Action as A;
    use Group::{Clock, Colors, Editing, General, History, Lists, Review, Sessions, Sizes, Solves, Solving, Timer, Train, Turns, View};
    &[
        Entry::new(Turns, A::Amend(Amendment::Prime), "prime", "make it anticlockwise"),
        Entry::new(Turns, A::Amend(Amendment::Double), "double", "make it a half turn"),
        Entry::new(Turns, A::Amend(Amendment::Wide), "wide", "make it wide, or wider"),
        Entry::new(Turns, A::Amend(Amendment::Innermost), "innermost", "keep its deepest layer"),

        Entry::new(Sizes, A::Smaller, "smaller", "a smaller cube"),
        Entry::new(Sizes, A::Larger, "larger", "a larger cube"),
        Entry::new(Sizes, A::ShiftHand(Hand::Left, -1), "left-hand-out", "left hand a layer out"),
        Entry::new(Sizes, A::ShiftHand(Hand::Left, 1), "left-hand-in", "left hand a layer in"),
        Entry::new(Sizes, A::ShiftHand(Hand::Right, -1), "right-hand-out", "right hand a layer out"),
        Entry::new(Sizes, A::ShiftHand(Hand::Right, 1), "right-hand-in", "right hand a layer in"),

        Entry::new(History, A::Back, "back", "one move back"),
        Entry::new(History, A::Forward, "forward", "one move forward"),
        Entry::new(History, A::Start, "start", "go to the start"),
        Entry::new(History, A::End, "end", "go to the end"),
        Entry::new(History, A::Play, "play", "play or pause"),
        Entry::new(History, A::Faster, "faster", "play faster"),
        Entry::new(History, A::Slower, "slower", "play slower"),

        Entry::new(Solving, A::Scramble, "scramble", "new scramble"),
        Entry::new(Solving, A::Reset, "reset", "reset to solved"),
        Entry::new(Solving, A::Hint, "hint", "show the next move"),
        Entry::new(Solving, A::Solve, "solve", "lay out a solution"),
        Entry::new(Solving, A::Colors, "colors", "enter a real cube"),
        Entry::new(Solving, A::Tutor, "tutor", "learn to solve it"),
        Entry::new(Solving, A::HideMoves, "hide-moves", "tutor: hide the moves"),
        Entry::new(Solving, A::Basics, "basics", "tutor: the notation"),
        Entry::new(Solving, A::Stages, "stages", "practise one stage"),
        Entry::new(Solving, A::Course(Course::Cfop), "cfop", "a lesson in CFOP"),
        Entry::new(Solving, A::Course(Course::Beginner), "beginner", "the beginner's lesson"),
        Entry::new(Solving, A::Review, "review", "review the solve"),

        Entry::new(View, A::View, "view", "net, 3D or both"),
        Entry::new(View, A::Orbit(-15, 0), "orbit-left", "orbit left"),
        Entry::new(View, A::Orbit(15, 0), "orbit-right", "orbit right"),
        Entry::new(View, A::Orbit(0, -15), "orbit-up", "orbit up"),
        Entry::new(View, A::Orbit(0, 15), "orbit-down", "orbit down"),
        Entry::new(View, A::OrbitHome, "orbit-home", "bring the view home"),
        Entry::new(View, A::HiddenFaces, "hidden-faces", "float the hidden faces"),
        Entry::new(View, A::Letters, "letters", "letters on stickers"),

        Entry::new(Editing, A::Rewrite(Rewrite::Invert), "invert", "invert the moves"),
        Entry::new(Editing, A::Rewrite(Rewrite::Mirror), "mirror", "swap left and right"),
        Entry::new(Editing, A::Rewrite(Rewrite::Simplify), "simplify", "merge and cancel"),
        Entry::new(Editing, A::Branch, "branch", "the moves set aside"),
        Entry::new(Editing, A::Clear, "clear", "forget the history"),
        Entry::new(Editing, A::Copy(Copied::Moves), "copy-moves", "copy the moves"),
        Entry::new(Editing, A::Copy(Copied::Facelets), "copy-facelets", "copy the facelets"),
        Entry::new(Editing, A::Copy(Copied::Link), "copy-link", "copy a Twizzle link"),

        Entry::new(Clock, A::Timer, "timer", "start or stop"),

        Entry::new(Timer, A::SkipScramble, "skip-scramble", "another scramble"),
        Entry::new(Timer, A::PreviousScramble, "previous-scramble", "the scramble before"),
        Entry::new(Timer, A::Inspection, "inspection", "inspection, or memo"),
        Entry::new(Timer, A::Average, "average", "an average's solves"),
        Entry::new(Timer, A::Progress, "progress", "chart and bests"),
        Entry::new(Timer, A::Report, "report", "where the time goes"),
        Entry::new(Timer, A::CopyTimes, "copy-times", "copy average, scramble"),
        Entry::new(Timer, A::ChangeCubes(-1), "fewer-cubes", "multi-blind: one fewer"),
        Entry::new(Timer, A::ChangeCubes(1), "more-cubes", "multi-blind: one more"),
        
        Entry::new(Solves, A::PlusTwo, "plus-two", "mark or unmark +2"),
        Entry::new(Solves, A::Dnf, "dnf", "mark or unmark DNF"),
        Entry::new(Solves, A::EditTime, "edit-time", "change its time"),
        Entry::new(Solves, A::Comment, "comment", "comment on it"),
        Entry::new(Solves, A::Delete, "delete", "delete it"),
        Entry::new(Solves, A::Move, "move", "move or merge it"),
        Entry::new(Solves, A::Replay, "replay", "replay its moves"),
        Entry::new(Solves, A::ReviewSolve, "review-solve", "review its steps"),

        Entry::new(Sessions, A::Sessions, "sessions", "the list of sessions"),
        Entry::new(Sessions, A::NewSession, "new-session", "add a session"),
        Entry::new(Sessions, A::RenameSession, "rename-session", "rename the session"),
        Entry::new(Sessions, A::ChooseEvent, "event", "choose its event"),
        Entry::new(Sessions, A::SwitchKind, "switch-kind", "real or virtual"),
        Entry::new(Sessions, A::Reorder(-1), "session-up", "move it up the list"),
        Entry::new(Sessions, A::Reorder(1), "session-down", "move it down"),

        Entry::new(Review, A::PlaySolve, "play-solve", "play it all, or pause"),
        Entry::new(Review, A::Retry, "retry", "try the scramble again"),
        Entry::new(Review, A::DrillCase, "drill-case", "drill the step's case"),

        Entry::new(Train, A::DrillOnScreen, "drill-on-screen", "drill on the screen"),
        Entry::new(Train, A::OnlyThisCase, "only-this-case", "drill one case, or all"),
        Entry::new(Train, A::EditAlgorithm, "edit-algorithm", "use your algorithm"),
        Entry::new(Train, A::ShowAlgorithm, "show-algorithm", "drill: show the answer"),
        Entry::new(Train, A::Missed, "missed", "drill: missed the last"),
        Entry::new(Train, A::SkipCase, "skip-case", "drill: another case"),

        Entry::new(Colors, A::Paint(Color::White), "white", "paint white"),
        Entry::new(Colors, A::Paint(Color::Yellow), "yellow", "paint yellow"),
        Entry::new(Colors, A::Paint(Color::Red), "red", "paint red"),
        Entry::new(Colors, A::Paint(Color::Orange), "orange", "paint orange"),
        Entry::new(Colors, A::Paint(Color::Green), "green", "paint green"),
        Entry::new(Colors, A::Paint(Color::Blue), "blue", "paint blue"),
        Entry::new(Colors, A::Erase, "erase", "erase the sticker"),
        Entry::new(Colors, A::EraseAll, "erase-all", "erase every sticker"),

        Entry::new(Lists, A::Cursor(Direction::Up), "cursor-up", "up"),
        Entry::new(Lists, A::Cursor(Direction::Down), "cursor-down", "down"),
        Entry::new(Lists, A::Cursor(Direction::Left), "cursor-left", "left, or the previous"),
        Entry::new(Lists, A::Cursor(Direction::Right), "cursor-right", "right, or the next"),
        Entry::new(Lists, A::Cursor(Direction::PageUp), "page-up", "a page or a face back"),
        Entry::new(Lists, A::Cursor(Direction::PageDown), "page-down", "a page or a face on"),
        Entry::new(Lists, A::Cursor(Direction::First), "first", "go to the first"),
        Entry::new(Lists, A::Cursor(Direction::Last), "last", "go to the last"),
        Entry::new(Lists, A::Accept, "accept", "open, or accept"),

        Entry::new(General, A::Undo, "undo", "undo"),
        Entry::new(General, A::Redo, "redo", "redo"),
        Entry::new(General, A::Command, "command", "moves, or a command"),
        Entry::new(General, A::NextTab, "next-tab", "next tab"),
        Entry::new(General, A::PreviousTab, "previous-tab", "previous tab"),
        Entry::new(General, A::Help, "help", "the keys"),
        Entry::new(General, A::Cancel, "cancel", "close, or abandon"),
        Entry::new(General, A::Quit, "quit", "save and quit"),
    ]
};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_meaning_fits_a_column_of_the_help() {
        assert!(ENTRIES.iter().all(|entry| entry.meaning.len() <= 22));
    }
}
