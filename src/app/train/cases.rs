//! The sets of cases, and which of them is chosen.

use crate::app::action::{CasesAction, Direction, ListAction};
use crate::app::context::{Context, Tone};
use crate::app::footer::{FooterItem, group, item, up_down};
use crate::app::selection::Selection;
use crate::language::tr;
use crate::method::{self, CROSS_LENGTHS, Case, CaseRecord, CaseSet, Library};
use crate::timing::DrillLog;

pub struct CaseBrowser {
    library: Library,
    /// A set's place in the library, or for the cross the place after the last.
    page: usize,
    selection: Selection,
    /// Whether drills keep to the chosen case.
    is_focused: bool,
    records: Vec<CaseRecord>,
    /// The page and the revision of the drills that the records are of.
    counted: Option<(usize, u64)>,
}

#[derive(Clone, Copy)]
pub enum Page<'a> {
    Cases(&'a CaseSet),
    /// A row for each length of cross.
    Cross,
}

impl CaseBrowser {
    pub(super) const fn new(library: Library) -> Self {
        Self {
            library,
            page: 0,
            selection: Selection::at(0),
            is_focused: false,
            records: Vec::new(),
            counted: None,
        }
    }

    pub fn titles(&self) -> Vec<String> {
        let sets = self.library.sets().iter().map(CaseSet::label);
        sets.chain([tr!("Cross")]).collect()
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
        self.selection.row()
    }

    pub const fn is_focused(&self) -> bool {
        self.is_focused
    }

    pub fn case(&self) -> Option<&Case> {
        self.library
            .sets()
            .get(self.page)?
            .cases
            .get(self.selected())
    }

    /// How the drills of each case of the page have gone.
    pub fn records(&self) -> &[CaseRecord] {
        &self.records
    }

    pub(super) fn count_drills(&mut self, drills: &DrillLog) {
        if self.counted.replace((self.page, drills.revision())) != self.counted {
            self.records = match self.page() {
                Page::Cases(set) => method::records(set, drills.all()),
                Page::Cross => Vec::new(),
            };
        }
    }

    /// Says whether the chosen row was opened.
    pub(super) fn navigate(&mut self, action: ListAction) -> bool {
        let pages = self.library.sets().len() + 1;
        match action {
            ListAction::Cursor(Direction::Left) => self.turn_to((self.page + pages - 1) % pages),
            ListAction::Cursor(Direction::Right) => self.turn_to((self.page + 1) % pages),
            _ => return self.selection.update(action, self.rows()).is_some(),
        }
        false
    }

    pub(super) fn turn_to(&mut self, page: usize) {
        self.page = page.min(self.library.sets().len());
        (self.selection, self.is_focused) = Default::default();
    }

    pub(super) fn toggle_focus(&mut self, context: &mut Context) {
        self.is_focused ^= true;
        let text = match self.is_focused {
            true => tr!("Drills are on the chosen case alone"),
            false => tr!("Drills are on the whole set"),
        };
        context.say(Tone::Plain, text);
    }

    pub(super) fn focus_on(&mut self, name: &str) {
        if let Some((set, case)) = self.library.case(name) {
            let page = self.library.sets().iter().position(|it| it.id == set.id);
            let row = set.cases.iter().position(|it| it.name == case.name);
            (self.page, self.is_focused) = (page.unwrap_or(0), true);
            self.selection = Selection::at(row.unwrap_or(0));
        }
    }

    /// Gives the chosen case this algorithm if that solves it, and gives what is to be saved.
    pub(super) fn replace_algorithm(&mut self, text: &str) -> Result<(CaseSet, Case), String> {
        let (Page::Cases(set), Some(case)) = (self.page(), self.case()) else {
            return Err(tr!("Choose a case first"));
        };
        let (set, name) = (set.clone(), case.name.clone());
        let case = self.library.replace(&set.id, &name, text);
        Ok((set, case.map_err(|error| tr!("Not taken: {error}", error))?))
    }

    pub(super) fn footer(&self) -> Vec<FooterItem> {
        let mut items = vec![
            item(CasesAction::DrillOnRealCube, tr!("drill")),
            item(CasesAction::DrillOnScreen, tr!("drill on screen")),
        ];
        items.extend(self.case().map(|_| item(ListAction::Accept, tr!("watch"))));
        items.push(group([Direction::Left, Direction::Right], tr!("set")));
        items.push(up_down(tr!("choose")));
        if self.case().is_some() {
            items.push(item(CasesAction::EditAlgorithm, tr!("your algorithm")));
            items.push(item(CasesAction::OnlyThisCase, tr!("this case only")));
        }
        items
    }

    fn rows(&self) -> usize {
        match self.page() {
            Page::Cases(set) => set.cases.len(),
            Page::Cross => CROSS_LENGTHS.count(),
        }
    }
}
