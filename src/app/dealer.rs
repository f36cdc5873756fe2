//! Scrambles that are ready before they are asked for.

use super::context::Context;
use super::task::Task;
use crate::solve::Scrambler;

/// Keeps the next scramble `T` of the kind `K` at hand.
pub struct Dealer<K, T> {
    deal: fn(&mut Scrambler, K) -> T,
    stock: Stock<K, T>,
}

/// The scrambler goes to the worker and comes back, so that a seed deals the same in every run.
enum Stock<K, T> {
    Empty(Box<Scrambler>),
    Dealing(Task<(Box<Scrambler>, K, T)>),
    Ready(Box<Scrambler>, K, T),
    Moving,
}

impl<K: Copy + PartialEq + Send + 'static, T: Send + 'static> Dealer<K, T> {
    pub fn new(scrambler: Scrambler, deal: fn(&mut Scrambler, K) -> T) -> Self {
        Self {
            deal,
            stock: Stock::Empty(Box::new(scrambler)),
        }
    }

    /// Has a scramble of this kind made, unless one is at hand or on its way.
    pub fn prepare(&mut self, kind: K, context: &mut Context) {
        if let Stock::Dealing(task) = &self.stock
            && let Some((scrambler, dealt, scramble)) = task.answer()
        {
            self.stock = Stock::Ready(scrambler, dealt, scramble);
        }
        self.stock = match std::mem::replace(&mut self.stock, Stock::Moving) {
            ready @ Stock::Ready(_, dealt, _) if dealt == kind => ready,
            Stock::Empty(mut scrambler) | Stock::Ready(mut scrambler, ..) => {
                let deal = self.deal;
                Stock::Dealing(context.compute(move || {
                    let scramble = deal(&mut scrambler, kind);
                    (scrambler, kind, scramble)
                }))
            }
            busy => busy,
        };
    }

    /// The scramble, if it is ready. The one after it is begun at once.
    pub fn take(&mut self, kind: K, context: &mut Context) -> Option<T> {
        self.prepare(kind, context);
        let (stock, scramble) = match std::mem::replace(&mut self.stock, Stock::Moving) {
            Stock::Ready(scrambler, _, scramble) => (Stock::Empty(scrambler), Some(scramble)),
            busy => (busy, None),
        };
        self.stock = stock;
        self.prepare(kind, context);
        scramble
    }
}
