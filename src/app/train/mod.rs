//! The Train tab: a sheet of cases, and drills on them.

mod demo;
mod drill;
mod sheet;

use std::time::Instant;

use super::action::Action;
use super::coach::{self, Reported};
use super::context::{Context, Tone};
use super::effect::{Input, Purpose, Request};
use super::footer::FooterItem;
use super::keys::Scope;
use super::tab::{Guide, TabState};
use super::task::Task;
use crate::method::{Library, files};
use crate::notation::{self, NotationError};
use crate::puzzle::Cube;
use crate::scramble::ScrambleGenerator;
use crate::timing::{Kind, SessionKey};
pub use demo::Demo;
use drill::Menu;
pub use drill::{Bench, Drilling};
pub use sheet::{Page, Sheet, cross_name};

pub struct TrainTab {
    /// The cases, once they have been read.
    sheet: Option<Sheet>,
    loading: Option<Task<(Library, Vec<String>)>>,
    exercise: Option<Exercise>,
    /// A drill that another tab asked for before the cases were read.
    wanted: Option<(&'static str, Kind)>,
    saving: Option<Task<Result<String, String>>>,
    weak: WeakCases,
    generator: ScrambleGenerator,
    is_open: bool,
}

/// What has taken the sheet's place.
pub enum Exercise {
    Demo(Box<Demo>),
    Drill(Box<Drilling>),
}

/// The cases that cost the most in the sessions in use.
#[derive(Default)]
struct WeakCases {
    names: Vec<&'static str>,
    /// The sessions that they are of, with how many solves each had.
    source: Vec<(SessionKey, usize)>,
    task: Option<Task<Reported>>,
}

impl WeakCases {
    fn advance(&mut self, context: &mut Context) {
        let sessions = Kind::ALL.map(|kind| context.logbook.in_use(kind));
        let source = Vec::from_iter(
            sessions
                .iter()
                .filter(|it| it.solves > 0)
                .map(|it| (it.key, it.solves)),
        );
        if source != self.source {
            self.task = Some(coach::report(
                source.iter().map(|it| it.0).collect(),
                context,
            ));
            self.source = source;
        }
        if let Some(Ok(report)) = Task::finish(&mut self.task) {
            self.names = report.costly_cases().iter().map(|it| it.name).collect();
        }
    }
}

impl TrainTab {
    pub fn new(generator: ScrambleGenerator) -> Self {
        Self {
            sheet: None,
            loading: None,
            exercise: None,
            wanted: None,
            saving: None,
            weak: WeakCases::default(),
            generator,
            is_open: false,
        }
    }

    pub const fn sheet(&self) -> Option<&Sheet> {
        self.sheet.as_ref()
    }

    pub const fn exercise(&self) -> Option<&Exercise> {
        self.exercise.as_ref()
    }

    /// Drills one case, as soon as the cases have been read.
    pub(super) const fn drill(&mut self, case: &'static str, kind: Kind) {
        self.wanted = Some((case, kind));
    }

    fn start_drill(&mut self, menu: Menu, kind: Kind, context: &Context) {
        self.exercise = Some(Exercise::Drill(Box::new(Drilling::new(
            menu,
            kind,
            context.now.instant,
        ))));
    }

    fn act_on_sheet(&mut self, action: Action, context: &mut Context) {
        let Some(sheet) = &mut self.sheet else {
            return;
        };
        let menu = Menu::of(sheet);
        match (action, sheet.case()) {
            (Action::Cancel, _) => {}
            (Action::Cursor(way), _) => sheet.step(way),
            (Action::ShowPage(page), _) => sheet.turn_to(page),
            (Action::Select(row), _) if row != sheet.selected() => sheet.select(row),
            (Action::Timer, _) => self.start_drill(menu, Kind::Real, context),
            (Action::DrillOnScreen, _) | (Action::Accept | Action::Select(_), None) => {
                self.start_drill(menu, Kind::Virtual, context)
            }
            (Action::OnlyThisCase, Some(_)) => sheet.toggle_focus(context),
            (Action::Accept | Action::Select(_), Some(case)) => {
                self.exercise = Some(Exercise::Demo(Box::new(Demo::new(case, context))));
            }
            (Action::EditAlgorithm, Some(case)) => {
                context.request(Request::Edit(Purpose::Algorithm, case.algorithm.clone()))
            }
            _ => context.refuse("That does nothing here"),
        }
    }

    fn take_answers(&mut self, context: &mut Context) {
        if let Some((library, faults)) = Task::finish(&mut self.loading) {
            self.sheet = Some(Sheet::new(library));
            if let Some(first) = faults.first() {
                let more = if faults.len() > 1 {
                    ". cubeterm cases names them all"
                } else {
                    ""
                };
                context.say(Tone::Bad, format!("{first}{more}"));
            }
        }
        match Task::finish(&mut self.saving) {
            Some(Ok(path)) => {
                context.say(Tone::Plain, format!("Your algorithm is saved in {path}"))
            }
            Some(Err(cause)) => context.say(
                Tone::Bad,
                format!("Your algorithm holds until you quit: {cause}"),
            ),
            None => {}
        }
    }
}

impl TabState for TrainTab {
    fn scope(&self) -> Scope {
        match &self.exercise {
            Some(Exercise::Drill(drilling)) if matches!(drilling.bench(), Bench::Screen(_)) => {
                Scope::Play
            }
            _ => Scope::Train,
        }
    }

    fn update(&mut self, action: Action, context: &mut Context) {
        match &mut self.exercise {
            None => self.act_on_sheet(action, context),
            Some(_) if action == Action::Cancel => self.exercise = None,
            Some(Exercise::Demo(demo)) => demo.update(action, context),
            Some(Exercise::Drill(drilling)) => drilling.update(action, context),
        }
    }

    fn advance(&mut self, context: &mut Context) {
        self.take_answers(context);
        let Some(sheet) = self.sheet.as_mut().filter(|_| self.is_open) else {
            return;
        };
        self.weak.advance(context);
        if let Some((case, kind)) = self.wanted.take() {
            sheet.focus_on(case);
            self.exercise = Some(Exercise::Drill(Box::new(Drilling::new(
                Menu::of(sheet),
                kind,
                context.now.instant,
            ))));
        }
        match &mut self.exercise {
            None => {}
            Some(Exercise::Demo(demo)) => demo.advance(context),
            Some(Exercise::Drill(drilling)) => {
                drilling.advance(sheet, &self.weak.names, self.generator.rng(), context)
            }
        }
        sheet.advance(context);
    }

    fn next_change(&self, context: &Context) -> Option<Instant> {
        match self.exercise.as_ref()? {
            Exercise::Demo(demo) => demo.game().next_change(context.now.instant),
            Exercise::Drill(drilling) => drilling.next_change(context.now.instant),
        }
    }

    fn footer(&self, _: &Context) -> Vec<FooterItem> {
        match (&self.exercise, &self.sheet) {
            (Some(Exercise::Demo(_)), _) => Demo::footer(),
            (Some(Exercise::Drill(drilling)), _) => drilling.footer(),
            (None, sheet) => sheet.as_ref().map(Sheet::footer).unwrap_or_default(),
        }
    }

    /// A pasted algorithm is offered in place of the chosen case's.
    fn take_text(&mut self, text: &str, context: &mut Context) -> Result<(), NotationError> {
        notation::read::<Cube>(text)?;
        match self
            .sheet
            .as_ref()
            .and_then(Sheet::case)
            .filter(|_| self.exercise.is_none())
        {
            Some(_) => context.request(Request::Edit(Purpose::Algorithm, text.trim().to_owned())),
            None => context.refuse("Moves cannot be played here"),
        }
        Ok(())
    }

    fn enter(&mut self, context: &mut Context) {
        self.is_open = true;
        context.open_logbook();
        context.logbook.fetch_drills();
        if self.sheet.is_none() && self.loading.is_none() {
            let folder = context.files.algorithms.clone();
            let built_in = || (Library::built_in().clone(), Vec::new());
            self.loading =
                Some(context.compute(move || folder.as_deref().map_or_else(built_in, files::load)));
        }
    }

    /// A drill does not wait, since its clock would count the time away.
    fn leave(&mut self, _: &mut Context) {
        (self.is_open, self.exercise) = (false, None);
    }

    fn intercept(&mut self, input: &Input, at: Instant, context: &mut Context) -> bool {
        match &mut self.exercise {
            Some(Exercise::Drill(drilling)) => drilling.intercept(input, at, context),
            // The key that opens a drill must not also start its clock by repeating.
            _ => {
                matches!(input, Input::Repeat(key) if context.keys.action(*key, Scope::Train) == Some(Action::Timer))
            }
        }
    }

    fn submit(&mut self, _: Purpose, text: &str, context: &mut Context) -> Result<(), String> {
        let Some(sheet) = self.sheet.as_mut().filter(|_| !text.is_empty()) else {
            return Ok(());
        };
        let (set, case) = sheet.replace_algorithm(text)?;
        let folder = context.files.algorithms.clone();
        self.saving = Some(context.compute(move || {
            let folder = folder.ok_or("there is no folder for settings")?;
            let path = files::save(&folder, &set, &case).map_err(|error| format!("{error:#}"))?;
            Ok(path.display().to_string())
        }));
        Ok(())
    }

    fn is_waiting(&self) -> bool {
        let is_dealing = matches!(&self.exercise, Some(Exercise::Drill(it)) if it.is_dealing());
        self.loading.is_some() || self.saving.is_some() || is_dealing
    }

    fn is_modal(&self) -> bool {
        matches!(&self.exercise, Some(Exercise::Drill(it)) if matches!(it.bench(), Bench::Hands(clock) if clock.is_busy()))
    }

    fn wants_releases(&self) -> bool {
        self.scope() == Scope::Train
    }

    fn guide(&self) -> Guide {
        let text = "A drill brings slow, missed and long-unseen cases first, and a few new ones at a time. \
                    Looking at the answer counts as a miss. Drills count in no session.";
        let meanings: &[_] = match self.scope() {
            Scope::Train => &[
                (Action::Timer, "drill with a real cube"),
                (Action::Accept, "watch the algorithm"),
            ],
            _ => &[
                (Action::Hint, "show the answer"),
                (Action::Scramble, "another case"),
                (Action::Reset, "start this case over"),
            ],
        };
        Guide {
            title: "Training",
            text,
            meanings,
        }
    }

    fn offers(&self, action: Action) -> bool {
        self.scope() == Scope::Train || Drilling::offers_on_screen(action)
    }
}
