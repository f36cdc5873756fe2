//! Scrambles that are ready before they are asked for.

use super::context::Context;
use super::task::Task;
use crate::scramble::ScrambleGenerator;

/// Keeps the next scramble `T` of the kind `K` at hand.
pub struct ScrambleQueue<K, T> {
    deal: fn(&mut ScrambleGenerator, K) -> T,
    stock: Stock<K, T>,
}

/// The generator goes to the worker and comes back, so that a seed deals the same in every run.
enum Stock<K, T> {
    Empty(Box<ScrambleGenerator>),
    Dealing(Task<(Box<ScrambleGenerator>, K, T)>),
    Ready(Box<ScrambleGenerator>, K, T),
    Moving,
}

impl<K: Copy + PartialEq + Send + 'static, T: Send + 'static> ScrambleQueue<K, T> {
    pub fn new(generator: ScrambleGenerator, deal: fn(&mut ScrambleGenerator, K) -> T) -> Self {
        Self {
            deal,
            stock: Stock::Empty(Box::new(generator)),
        }
    }

    /// Has a scramble of this kind made, unless one is at hand or on its way.
    pub fn prepare(&mut self, kind: K, context: &mut Context) {
        if let Stock::Dealing(task) = &self.stock
            && let Some((generator, dealt, scramble)) = task.answer()
        {
            self.stock = Stock::Ready(generator, dealt, scramble);
        }
        self.stock = match std::mem::replace(&mut self.stock, Stock::Moving) {
            ready @ Stock::Ready(_, dealt, _) if dealt == kind => ready,
            Stock::Empty(mut generator) | Stock::Ready(mut generator, ..) => {
                let deal = self.deal;
                Stock::Dealing(context.compute(move || {
                    let scramble = deal(&mut generator, kind);
                    (generator, kind, scramble)
                }))
            }
            busy => busy,
        };
    }

    /// The scramble, if it is ready. The one after it is begun at once.
    pub fn take(&mut self, kind: K, context: &mut Context) -> Option<T> {
        self.prepare(kind, context);
        let (stock, scramble) = match std::mem::replace(&mut self.stock, Stock::Moving) {
            Stock::Ready(generator, _, scramble) => (Stock::Empty(generator), Some(scramble)),
            busy => (busy, None),
        };
        self.stock = stock;
        self.prepare(kind, context);
        scramble
    }
}
