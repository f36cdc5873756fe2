//! Scrambles that are ready before they are asked for.

use super::context::Context;
use super::task::Task;
use crate::scramble::ScrambleGenerator;

/// Keeps the next scramble `T` of the kind `K` ready.
pub struct ScrambleQueue<K, T> {
    generate: fn(&mut ScrambleGenerator, K) -> T,
    /// It goes to the job and comes back, so that a seed gives the same scrambles in every run.
    generator: Option<Box<ScrambleGenerator>>,
    task: Option<Task<(Box<ScrambleGenerator>, K, T)>>,
    ready: Option<(K, T)>,
}

impl<K: Copy + PartialEq + Send + 'static, T: Send + 'static> ScrambleQueue<K, T> {
    pub fn new(generator: ScrambleGenerator, generate: fn(&mut ScrambleGenerator, K) -> T) -> Self {
        let generator = Some(Box::new(generator));
        Self {
            generate,
            generator,
            task: None,
            ready: None,
        }
    }

    /// Starts a job for a scramble of this kind, unless one is ready or a job is running.
    pub fn prepare(&mut self, kind: K, context: &mut Context) {
        if let Some((generator, made_for, scramble)) = Task::finish(&mut self.task) {
            (self.generator, self.ready) = (Some(generator), Some((made_for, scramble)));
        }
        self.ready.take_if(|(made_for, _)| *made_for != kind);
        if let Some(mut generator) = self.generator.take_if(|_| self.ready.is_none()) {
            let generate = self.generate;
            self.task = Some(context.compute(move || {
                let scramble = generate(&mut generator, kind);
                (generator, kind, scramble)
            }));
        }
    }

    /// The scramble, if it is ready. The one after it is begun at once.
    pub fn take(&mut self, kind: K, context: &mut Context) -> Option<T> {
        self.prepare(kind, context);
        let (_, scramble) = self.ready.take()?;
        self.prepare(kind, context);
        Some(scramble)
    }
}
