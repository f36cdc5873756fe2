//! The sets of cases, and which of them is chosen.

use crate::app::action::{Action, Direction};
use crate::app::context::{Context, Tone};
use crate::app::footer::FooterItem;
use crate::method::{self, CROSS_LENGTHS, Case, CaseRecord, CaseSet, Library};

pub struct Sheet {
    library: Library,
    /// A set's place in the library, or for the cross the place after the last.
    page: usize,
    selected: usize,
    /// Whether drills keep to the chosen case.
    is_focused: bool,
    records: Vec<CaseRecord>,
    /// The page and the number of drills that the records are of.
    counted: Option<(usize, usize)>,
}

#[derive(Clone, Copy)]
pub enum Page<'a> {
    Cases(&'a CaseSet),
    /// A row for each length of cross.
    Cross,
}

/// The name under which the drills of a cross of so many moves are kept.
pub fn cross_name(length: usize) -> String {
    format!("Cross {length}")
}

impl Sheet {
    pub(super) const fn new(library: Library) -> Self {
        Self {
            library,
            page: 0,
            selected: 0,
            is_focused: false,
            records: Vec::new(),
            counted: None,
        }
    }

    pub fn titles(&self) -> impl Iterator<Item = &str> {
        self.library
            .sets()
            .iter()
            .map(|set| set.title.as_str())
            .chain(["Cross"])
    }

    pub const fn page_number(&self) -> usize {
        self.page
    }

    pub fn page(&self) -> Page<'_> {
        self.library
            .sets()
            .get(self.page)
            .map_or(Page::Cross, Page::Cases)
    }

    pub const fn selected(&self) -> usize {
        self.selected
    }

    pub const fn is_focused(&self) -> bool {
        self.is_focused
    }

    pub fn case(&self) -> Option<&Case> {
        self.library.sets().get(self.page)?.cases.get(self.selected)
    }

    /// How the drills of each case of the page have gone.
    pub fn records(&self) -> &[CaseRecord] {
        &self.records
    }

    pub(super) fn advance(&mut self, context: &Context) {
        let drills = context.logbook.drills();
        if self.counted.replace((self.page, drills.len())) != self.counted {
            self.records = match self.page() {
                Page::Cases(set) => method::records(set, drills),
                Page::Cross => Vec::new(),
            };
        }
    }

    pub(super) fn step(&mut self, way: Direction) {
        let pages = self.titles().count();
        match way {
            Direction::Left => self.turn_to((self.page + pages - 1) % pages),
            Direction::Right => self.turn_to((self.page + 1) % pages),
            _ => self.select(way.in_list(self.selected, self.rows())),
        }
    }

    pub(super) fn select(&mut self, row: usize) {
        self.selected = row.min(self.rows().saturating_sub(1));
    }

    pub(super) fn turn_to(&mut self, page: usize) {
        (self.page, self.selected, self.is_focused) =
            (page.min(self.library.sets().len()), 0, false);
    }

    pub(super) fn toggle_focus(&mut self, context: &mut Context) {
        self.is_focused ^= true;
        let what = if self.is_focused {
            "the chosen case alone"
        } else {
            "the whole set"
        };
        context.say(Tone::Plain, format!("Drills are on {what}"));
    }

    pub(super) fn focus_on(&mut self, name: &str) {
        if let Some((set, case)) = self.library.case(name) {
            self.page = self
                .library
                .sets()
                .iter()
                .position(|it| it.id == set.id)
                .unwrap_or(0);
            self.selected = set
                .cases
                .iter()
                .position(|it| it.name == case.name)
                .unwrap_or(0);
            self.is_focused = true;
        }
    }

    /// Gives the chosen case this algorithm if that solves it, and gives what is to be saved.
    pub(super) fn replace_algorithm(&mut self, text: &str) -> Result<(CaseSet, Case), String> {
        let (Page::Cases(set), Some(case)) = (self.page(), self.case()) else {
            return Err("Choose a case first".to_owned());
        };
        let (set, name) = (set.clone(), case.name.clone());
        let case = self.library.replace(&set.id, &name, text);
        Ok((set, case.map_err(|error| format!("Not taken: {error}"))?))
    }

    pub(super) fn footer(&self) -> Vec<FooterItem> {
        use Action as A;
        let mut items =
            FooterItem::list(&[(A::Timer, "drill"), (A::DrillOnScreen, "drill on screen")]);
        items.extend(FooterItem::list(
            self.case().map_or(&[], |_| &[(A::Accept, "watch")]),
        ));
        items.push(FooterItem::group(
            [Direction::Left, Direction::Right].map(A::Cursor),
            "set",
        ));
        items.push(FooterItem::up_down("choose"));
        let own: &[_] = &[
            (A::EditAlgorithm, "your algorithm"),
            (A::OnlyThisCase, "this case only"),
        ];
        items.extend(FooterItem::list(self.case().map_or(&[], |_| own)));
        items
    }

    fn rows(&self) -> usize {
        match self.page() {
            Page::Cases(set) => set.cases.len(),
            Page::Cross => CROSS_LENGTHS.count(),
        }
    }
}
