//! The Train tab: sets of cases to browse, and drills on them.

mod cases;
mod demo;
mod drill;
mod round;

use std::time::Instant;

use super::action::{Action, CasesAction, GameAction, ListAction, TabAction, TrainAction};
use super::context::{Context, Tone};
use super::effect::{Input, Prompt};
use super::footer::FooterItem;
use super::keys::Scope;
use super::report::{self, ReportResult};
use super::tab::TabState;
use super::task::Task;
use crate::language::tr;
use crate::method::{Library, files};
use crate::notation::{self, NotationError};
use crate::puzzle::Cube;
use crate::scramble::ScrambleGenerator;
use crate::timing::{Drill, DrillLog, Kind, Request, SessionKey};
pub use cases::{CaseBrowser, Page};
pub use demo::Demo;
pub use drill::{DrillMode, Drilling};
pub use round::{Subject, cross_key};

pub struct TrainTab {
    /// The cases, once they have been read.
    browser: Option<CaseBrowser>,
    loading: Option<Task<(Library, Vec<String>)>>,
    exercise: Option<Exercise>,
    /// A drill that another tab asked for before the cases were read.
    wanted: Option<(&'static str, Kind)>,
    /// Gives the path of the file that a user's algorithm was saved in.
    saving: Option<Task<Result<String, String>>>,
    drills: DrillLog,
    weak: WeakCases,
    generator: ScrambleGenerator,
    is_open: bool,
}

/// What is shown in place of the cases.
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
    task: Option<Task<ReportResult>>,
}

impl WeakCases {
    fn advance(&mut self, context: &mut Context) {
        let sessions = Kind::ALL.map(|kind| context.logbook.in_use(kind));
        let with_solves = sessions.iter().filter(|it| it.solves > 0);
        let source = Vec::from_iter(with_solves.map(|it| (it.key, it.solves)));
        if source != self.source {
            self.task = Some(report::start(
                source.iter().map(|it| it.0).collect(),
                context,
            ));
            self.source = source;
        }
        if let Some(Ok(report)) = Task::finish(&mut self.task) {
            self.names = report.weak_cases();
        }
    }
}

impl TrainTab {
    pub fn new(generator: ScrambleGenerator) -> Self {
        Self {
            browser: None,
            loading: None,
            exercise: None,
            wanted: None,
            saving: None,
            drills: DrillLog::default(),
            weak: WeakCases::default(),
            generator,
            is_open: false,
        }
    }

    pub const fn browser(&self) -> Option<&CaseBrowser> {
        self.browser.as_ref()
    }

    pub const fn exercise(&self) -> Option<&Exercise> {
        self.exercise.as_ref()
    }

    pub fn drills(&self) -> &[Drill] {
        self.drills.all()
    }

    pub(super) fn receive_drills(&mut self, stored: Vec<Drill>) {
        self.drills.receive(stored);
    }

    /// Drills one case, as soon as the cases have been read.
    pub(super) const fn drill(&mut self, case: &'static str, kind: Kind) {
        self.wanted = Some((case, kind));
    }

    fn start_drill(&mut self, kind: Kind, context: &Context) {
        self.exercise = Some(Exercise::Drill(Box::new(Drilling::new(
            kind,
            context.now.instant,
        ))));
    }

    fn update_shared(&mut self, action: TabAction, context: &mut Context) {
        match action {
            TabAction::Cancel => self.exercise = None,
            TabAction::Undo => self.play(GameAction::Undo, context),
            TabAction::Redo => self.play(GameAction::Redo, context),
            TabAction::Game(action) => self.play(action, context),
            TabAction::List(action) => self.navigate(action, context),
            TabAction::Stopwatch => {
                if let Some(Exercise::Drill(drilling)) = &mut self.exercise {
                    drilling.click_clock(context);
                }
            }
            TabAction::Scramble | TabAction::Hint | TabAction::Solve => {}
        }
    }

    fn play(&mut self, action: GameAction, context: &mut Context) {
        match &mut self.exercise {
            Some(Exercise::Demo(demo)) => demo.play(action, context),
            Some(Exercise::Drill(drilling)) => drilling.play(action, &mut self.drills, context),
            None => {}
        }
    }

    /// Opening a case plays its algorithm, and opening a length of cross drills it.
    fn navigate(&mut self, action: ListAction, context: &Context) {
        if let Some(browser) = &mut self.browser
            && browser.navigate(action)
        {
            match browser.case() {
                Some(case) => {
                    self.exercise = Some(Exercise::Demo(Box::new(Demo::new(case, context))))
                }
                None => self.start_drill(Kind::Virtual, context),
            }
        }
    }

    fn update_cases(&mut self, action: CasesAction, context: &mut Context) {
        let Some(browser) = &mut self.browser else {
            return;
        };
        match (action, browser.case()) {
            (CasesAction::ShowSet(page), _) => browser.turn_to(page),
            (CasesAction::DrillOnRealCube, _) => self.start_drill(Kind::Real, context),
            (CasesAction::DrillOnScreen, _) => self.start_drill(Kind::Virtual, context),
            (CasesAction::OnlyThisCase, Some(_)) => browser.toggle_focus(context),
            (CasesAction::EditAlgorithm, Some(case)) => {
                context.prompt(Prompt::Algorithm, &case.algorithm)
            }
            (CasesAction::OnlyThisCase | CasesAction::EditAlgorithm, None) => {
                context.refuse(tr!("Choose a case first"))
            }
        }
    }

    fn take_answers(&mut self, context: &mut Context) {
        if let Some((library, faults)) = Task::finish(&mut self.loading) {
            self.browser = Some(CaseBrowser::new(library));
            match &faults[..] {
                [] => {}
                [only] => context.say(Tone::Bad, only.clone()),
                [first, ..] => context.say(
                    Tone::Bad,
                    tr!(
                        "{first}. {command} names them all",
                        first,
                        command = "cubeterm cases"
                    ),
                ),
            }
        }
        match Task::finish(&mut self.saving) {
            Some(Ok(path)) => {
                context.say(Tone::Plain, tr!("Your algorithm is saved in {path}", path))
            }
            Some(Err(cause)) => context.say(
                Tone::Bad,
                tr!("Your algorithm holds until you quit: {cause}", cause),
            ),
            None => {}
        }
    }

    fn drill_mode(&self) -> Option<&DrillMode> {
        match self.exercise.as_ref()? {
            Exercise::Drill(drilling) => Some(drilling.mode()),
            Exercise::Demo(_) => None,
        }
    }
}

impl TabState for TrainTab {
    fn scope(&self, _: &Context) -> Scope {
        match self.drill_mode() {
            Some(DrillMode::Real(_)) => Scope::RealDrill,
            Some(DrillMode::Screen(..)) => Scope::ScreenDrill,
            None if self.exercise.is_some() => Scope::Demo,
            None => Scope::Cases,
        }
    }

    fn update(&mut self, action: Action, context: &mut Context) {
        let action = match action {
            Action::Train(action) => action,
            Action::Tab(action) => return self.update_shared(action, context),
            Action::App(_) | Action::Cube(_) | Action::Flat(_) | Action::Timer(_) => return,
        };
        match (action, &mut self.exercise) {
            (TrainAction::Cases(action), _) => self.update_cases(action, context),
            (TrainAction::Drill(action), Some(Exercise::Drill(it))) => {
                it.update(action, &mut self.drills, context)
            }
            (TrainAction::RestartDemo, Some(Exercise::Demo(demo))) => demo.restart(context),
            (TrainAction::Drill(_) | TrainAction::RestartDemo, _) => {}
        }
    }

    fn advance(&mut self, context: &mut Context) {
        self.take_answers(context);
        let Some(browser) = self.browser.as_mut().filter(|_| self.is_open) else {
            return;
        };
        self.weak.advance(context);
        if let Some((case, kind)) = self.wanted.take() {
            browser.focus_on(case);
            self.exercise = Some(Exercise::Drill(Box::new(Drilling::new(
                kind,
                context.now.instant,
            ))));
        }
        match &mut self.exercise {
            None => {}
            Some(Exercise::Demo(demo)) => demo.advance(context),
            Some(Exercise::Drill(drilling)) => {
                drilling.advance(&mut self.drills, context);
                if drilling.needs_round() {
                    let (drills, rng) = (self.drills.all(), self.generator.rng());
                    drilling.await_round(round::next(
                        browser,
                        drills,
                        &self.weak.names,
                        rng,
                        context,
                    ));
                }
            }
        }
        browser.count_drills(&self.drills);
    }

    fn next_change(&self, context: &Context) -> Option<Instant> {
        match self.exercise.as_ref()? {
            Exercise::Demo(demo) => demo.game().next_change(context.now.instant),
            Exercise::Drill(drilling) => drilling.next_change(context.now.instant),
        }
    }

    fn footer(&self, _: &Context) -> Vec<FooterItem> {
        match (&self.exercise, &self.browser) {
            (_, None) => Vec::new(),
            (Some(Exercise::Demo(_)), _) => Demo::footer(),
            (Some(Exercise::Drill(drilling)), Some(it)) => {
                drilling.footer(matches!(it.page(), Page::Cross))
            }
            (None, Some(browser)) => browser.footer(),
        }
    }

    /// A pasted algorithm is offered in place of the chosen case's.
    fn take_text(&mut self, text: &str, context: &mut Context) -> Result<(), NotationError> {
        notation::read::<Cube>(text)?;
        match self.browser().and_then(CaseBrowser::case) {
            Some(_) if self.exercise.is_none() => context.prompt(Prompt::Algorithm, text.trim()),
            _ => context.refuse(tr!("Moves cannot be played here")),
        }
        Ok(())
    }

    fn enter(&mut self, context: &mut Context) {
        self.is_open = true;
        context.open_logbook();
        self.reload(context);
        if self.browser.is_none() && self.loading.is_none() {
            let folder = context.files.algorithms.clone();
            let built_in = || (Library::built_in().clone(), Vec::new());
            self.loading =
                Some(context.compute(move || folder.as_deref().map_or_else(built_in, files::load)));
        }
    }

    fn reload(&mut self, context: &mut Context) {
        context.logbook.outbox().ask(Request::LoadDrills);
    }

    /// Leaving ends a drill, whose clock would otherwise count the time spent on other tabs.
    fn leave(&mut self, _: &mut Context) {
        (self.is_open, self.exercise) = (false, None);
    }

    fn intercept(&mut self, input: &Input, at: Instant, context: &mut Context) -> bool {
        match (&mut self.exercise, input) {
            (Some(Exercise::Drill(drilling)), _) => drilling.intercept(input, at, context),
            // The key that starts a drill or pauses a demonstration must not do so again by repeating.
            (_, &Input::Repeat(key)) => context.keys.keys(TabAction::Stopwatch).any(|it| it == key),
            _ => false,
        }
    }

    fn submit(&mut self, _: Prompt, text: &str, context: &mut Context) -> Result<(), String> {
        let Some(browser) = self.browser.as_mut().filter(|_| !text.is_empty()) else {
            return Ok(());
        };
        let (set, case) = browser.replace_algorithm(text)?;
        let folder = context.files.algorithms.clone();
        self.saving = Some(context.compute(move || {
            let folder = folder.ok_or_else(|| tr!("there is no folder for settings"))?;
            let path = files::save(&folder, &set, &case).map_err(|error| format!("{error:#}"))?;
            Ok(path.display().to_string())
        }));
        Ok(())
    }

    fn is_waiting(&self, _: &Context) -> bool {
        let is_scrambling =
            matches!(&self.exercise, Some(Exercise::Drill(it)) if it.is_scrambling());
        self.loading.is_some() || self.saving.is_some() || is_scrambling
    }

    fn is_modal(&self) -> bool {
        matches!(self.drill_mode(), Some(DrillMode::Real(clock)) if clock.is_busy())
    }

    fn wants_releases(&self) -> bool {
        !matches!(self.drill_mode(), Some(DrillMode::Screen(..)))
    }
}
