//! The thread that searches for solutions.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};
use std::thread;

use super::{Message, now};
use crate::app::Input;
use crate::puzzle::Cube;
use crate::solve::refine;

pub struct Solver {
    jobs: Sender<Job>,
    is_cancelled: Arc<AtomicBool>,
}

struct Job {
    ticket: u64,
    cube: Cube,
    is_cancelled: Arc<AtomicBool>,
}

impl Solver {
    pub fn start(messages: Sender<Message>) -> Self {
        let (jobs, queue) = mpsc::channel::<Job>();
        thread::spawn(move || {
            for job in queue
                .iter()
                .filter(|job| !job.is_cancelled.load(Ordering::Relaxed))
            {
                // The app lets no impossible cube in, and there is no other way to fail.
                let _ = refine(&job.cube, &job.is_cancelled, |moves| {
                    let solution = Input::Solution {
                        ticket: job.ticket,
                        moves: moves.to_vec(),
                    };
                    let _ = messages.send(Message::Input(solution, now()));
                });
            }
        });
        Self {
            jobs,
            is_cancelled: Arc::default(),
        }
    }

    pub fn solve(&mut self, ticket: u64, cube: Cube) {
        self.cancel();
        self.is_cancelled = Arc::default();
        let is_cancelled = Arc::clone(&self.is_cancelled);
        let _ = self.jobs.send(Job {
            ticket,
            cube,
            is_cancelled,
        });
    }

    pub fn cancel(&self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }
}
