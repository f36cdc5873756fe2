//! The sets of cases, and which of them are chosen.

use super::crosses::{CrossColor, CrossDrill};
use super::marks::Marks;
use crate::app::action::{CasesAction, Direction, ListAction};
use crate::app::context::{Context, Tone};
use crate::app::footer::{FooterItem, group, item, up_down};
use crate::app::selection::Selection;
use crate::language::tr;
use crate::method::{Case, CaseSet, CasesInSolves, Library, Practice, SetCase};
use crate::timing::DrillLog;
use crate::timing::{CaseRecord, records};

pub struct CaseBrowser {
    library: Library,
    /// A set's place in the library, or for the cross the place after the last.
    page: usize,
    selection: Selection,
    /// Whether drills keep to the chosen case.
    is_focused: bool,
    marks: Marks,
    cross_color: CrossColor,
    records: Vec<CaseRecord>,
    /// The page and the revision of the drills that the records are of.
    counted: Option<(usize, u64)>,
}

#[derive(Clone, Copy)]
pub enum Page<'a> {
    Cases(&'a CaseSet),
    /// A row for each length of cross and x-cross.
    Cross,
}

/// Where the tab was left. It goes by names, since the user's sets can change between runs.
#[derive(Clone, Default, serde::Serialize, serde::Deserialize)]
#[serde(default)]
pub struct TrainBookmark {
    set: String,
    case: String,
    is_focused: bool,
    marks: Marks,
    cross_color: String,
}

/// Stands for the page of crosses in a bookmark. No file can give a set this id.
const CROSS_PAGE: &str = "/cross";

impl CaseBrowser {
    pub(super) fn new(library: Library, bookmark: &TrainBookmark) -> Self {
        let ids = library.sets().iter().map(|it| it.id.as_str());
        let page = ids.chain([CROSS_PAGE]).position(|it| it == bookmark.set);
        let mut browser = Self {
            page: page.unwrap_or(0),
            selection: Selection::default(),
            is_focused: false,
            marks: bookmark.marks.cases(&library).into_iter().collect(),
            cross_color: CrossColor::from_key(&bookmark.cross_color),
            records: Vec::new(),
            counted: None,
            library,
        };
        if let Some(row) = (0..browser.rows()).find(|&it| browser.row_key(it) == bookmark.case) {
            (browser.selection, browser.is_focused) = (Selection::at(row), bookmark.is_focused);
        }
        browser
    }

    pub(super) fn bookmark(&self) -> TrainBookmark {
        TrainBookmark {
            set: self.chosen().map_or(CROSS_PAGE, |it| &it.0.id).to_owned(),
            case: self.row_key(self.selected()),
            is_focused: self.is_focused,
            marks: self.marks.clone(),
            cross_color: self.cross_color.key().to_owned(),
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
        (self.library.sets().get(self.page)).map_or(Page::Cross, Page::Cases)
    }

    pub const fn selected(&self) -> usize {
        self.selection.row()
    }

    pub const fn is_focused(&self) -> bool {
        self.is_focused
    }

    pub const fn marks(&self) -> &Marks {
        &self.marks
    }

    pub const fn cross_color(&self) -> CrossColor {
        self.cross_color
    }

    pub(super) fn chosen(&self) -> Option<SetCase<'_>> {
        let set = self.library.sets().get(self.page)?;
        Some((set, set.cases.get(self.selected())?))
    }

    pub fn case(&self) -> Option<&Case> {
        self.chosen().map(|it| it.1)
    }

    pub(super) fn cross(&self) -> Option<CrossDrill> {
        let chosen = CrossDrill::all().get(self.selected()).copied();
        chosen.filter(|_| matches!(self.page(), Page::Cross))
    }

    /// The cases that drills are on: the chosen one, the marked ones, or the whole set.
    pub(super) fn drilled(&self) -> Vec<SetCase<'_>> {
        match self.chosen() {
            Some(case) if self.is_focused => vec![case],
            Some((set, _)) if self.marks.is_empty() => set.members(),
            _ => self.marks.cases(&self.library),
        }
    }

    /// How well each case of the page is known.
    pub fn records(&self) -> &[CaseRecord] {
        &self.records
    }

    pub(super) const fn forget_records(&mut self) {
        self.counted = None;
    }

    pub(super) fn count_drills(&mut self, drills: &DrillLog, solves: &CasesInSolves) {
        if self.counted.replace((self.page, drills.revision())) != self.counted {
            self.records = match self.page() {
                Page::Cases(set) => records(&set.members(), drills.all(), solves),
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
        if !self.is_focused && self.marks.is_empty() {
            context.say(Tone::Plain, tr!("You will drill the whole set"));
        }
    }

    /// Marks or unmarks the chosen case, and goes on to the next.
    pub(super) fn toggle_mark(&mut self) {
        let set = &self.library.sets()[self.page];
        let case = (set, &set.cases[self.selection.row()]);
        self.marks.set(case, !self.marks.has(case));
        self.is_focused = false;
        self.navigate(ListAction::Cursor(Direction::Down));
    }

    pub(super) fn mark_group(&mut self, context: &mut Context) {
        let set = &self.library.sets()[self.page];
        self.is_focused = false;
        if let Some(name) = self
            .marks
            .mark_group((set, &set.cases[self.selection.row()]))
        {
            let text = tr!(
                "The group {name} is marked. You will drill {n} case"
                    | "The group {name} is marked. You will drill {n} cases" % self.marks.len(),
                name = set.translated(name)
            );
            context.say(Tone::Plain, text);
        }
    }

    pub(super) fn clear_marks(&mut self, context: &mut Context) {
        (self.marks, self.is_focused) = Default::default();
        context.say(Tone::Plain, tr!("You will drill the whole set"));
    }

    pub(super) fn next_cross_color(&mut self) {
        self.cross_color = self.cross_color.next();
    }

    /// Shows what is to be practised, and keeps drills to it.
    pub(super) fn keep_to(&mut self, practice: &Practice) {
        match practice {
            Practice::Cases(names) => self.keep_to_cases(names),
            Practice::Set(id) => {
                let page = self.library.sets().iter().position(|set| set.id == *id);
                self.turn_to(page.unwrap_or(0));
            }
            Practice::Step(_) => self.turn_to(self.library.sets().len()),
        }
    }

    fn keep_to_cases(&mut self, names: &[&str]) {
        let cases = Vec::from_iter(names.iter().filter_map(|it| self.library.case(it)));
        let Some((set, case)) = cases.first() else {
            return;
        };
        let page = self.library.sets().iter().position(|it| it.id == set.id);
        let row = set.cases.iter().position(|it| it.name == case.name);
        (self.page, self.selection) = (page.unwrap_or(0), Selection::at(row.unwrap_or(0)));
        self.is_focused = cases.len() == 1;
        if !self.is_focused {
            self.marks = cases.into_iter().collect();
        }
    }

    /// Gives the case of this name, or else the chosen one, this algorithm if that solves it. The
    /// result is what is to be saved.
    pub(super) fn replace_algorithm(
        &mut self,
        name: Option<&str>,
        text: &str,
    ) -> Result<(CaseSet, Case), String> {
        let found = name.map_or_else(|| self.chosen(), |it| self.library.case(it));
        let (set, case) = found.ok_or_else(|| tr!("Choose a case first"))?;
        let (set, name) = (set.clone(), case.name.clone());
        let case = self.library.replace(&set.id, &name, text);
        Ok((
            set,
            case.map_err(|error| tr!("That algorithm cannot be used: {error}", error))?,
        ))
    }

    pub(super) fn footer(&self) -> Vec<FooterItem> {
        let mut items = vec![
            item(CasesAction::DrillOnRealCube, tr!("drill")),
            item(CasesAction::DrillOnScreen, tr!("drill on screen")),
            match self.page() {
                Page::Cases(_) => item(ListAction::Accept, tr!("watch")),
                Page::Cross => item(CasesAction::CrossColor, tr!("colour")),
            },
            group([Direction::Left, Direction::Right], tr!("set")),
        ];
        items.extend(
            self.case()
                .map(|_| item(CasesAction::MarkCase, tr!("mark"))),
        );
        items.push(up_down(tr!("choose")));
        if self.case().is_some() {
            items.extend([
                item(CasesAction::MarkGroup, tr!("mark its group")),
                item(CasesAction::EditAlgorithm, tr!("your algorithm")),
                item(CasesAction::OnlyThisCase, tr!("this case only")),
            ]);
        }
        items
    }

    fn rows(&self) -> usize {
        match self.page() {
            Page::Cases(set) => set.cases.len(),
            Page::Cross => CrossDrill::all().len(),
        }
    }

    fn row_key(&self, row: usize) -> String {
        match self.page() {
            Page::Cases(set) => set.cases[row].name.clone(),
            Page::Cross => CrossDrill::all()[row].key(),
        }
    }
}
