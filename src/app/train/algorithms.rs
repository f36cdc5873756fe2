//! Saving the user's own algorithms, one after another so that no write undoes the last.

use std::collections::VecDeque;

use crate::app::context::{Context, Tone};
use crate::app::task::Task;
use crate::language::tr;
use crate::method::{Case, CaseSet, files};

#[derive(Default)]
pub struct AlgorithmWriter {
    waiting: VecDeque<(CaseSet, Case)>,
    /// Gives the path of the file.
    task: Option<Task<Result<String, String>>>,
}

impl AlgorithmWriter {
    pub fn save(&mut self, case: (CaseSet, Case), context: &mut Context) {
        self.waiting.push_back(case);
        self.advance(context);
    }

    pub const fn is_busy(&self) -> bool {
        self.task.is_some()
    }

    pub fn advance(&mut self, context: &mut Context) {
        match Task::finish(&mut self.task) {
            Some(Ok(path)) => {
                context.say(Tone::Plain, tr!("Your algorithm is saved in {path}", path))
            }
            Some(Err(cause)) => context.say(
                Tone::Bad,
                tr!(
                    "Your algorithm could not be saved, and lasts only until you quit: {cause}",
                    cause
                ),
            ),
            None => {}
        }
        if !self.is_busy()
            && let Some((set, case)) = self.waiting.pop_front()
        {
            let folder = context.files.algorithms.clone();
            self.task = Some(context.compute(move || {
                let folder = folder.ok_or_else(|| tr!("there is no folder for settings"))?;
                let path =
                    files::save(&folder, &set, &case).map_err(|error| format!("{error:#}"))?;
                Ok(path.display().to_string())
            }));
        }
    }
}
