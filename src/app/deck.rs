//! Scrambles that are ready before they are asked for.

use super::context::Context;
use super::task::Task;
use crate::scramble::Dealer;

/// Keeps the next scramble `T` of the kind `K` at hand.
pub struct Deck<K, T> {
    deal: fn(&mut Dealer, K) -> T,
    stock: Stock<K, T>,
}

/// The dealer goes to the worker and comes back, so that a seed deals the same in every run.
enum Stock<K, T> {
    Empty(Box<Dealer>),
    Dealing(Task<(Box<Dealer>, K, T)>),
    Ready(Box<Dealer>, K, T),
    Moving,
}

impl<K: Copy + PartialEq + Send + 'static, T: Send + 'static> Deck<K, T> {
    pub fn new(dealer: Dealer, deal: fn(&mut Dealer, K) -> T) -> Self {
        Self {
            deal,
            stock: Stock::Empty(Box::new(dealer)),
        }
    }

    /// Has a scramble of this kind made, unless one is at hand or on its way.
    pub fn prepare(&mut self, kind: K, context: &mut Context) {
        if let Stock::Dealing(task) = &self.stock
            && let Some((dealer, dealt, scramble)) = task.answer()
        {
            self.stock = Stock::Ready(dealer, dealt, scramble);
        }
        self.stock = match std::mem::replace(&mut self.stock, Stock::Moving) {
            ready @ Stock::Ready(_, dealt, _) if dealt == kind => ready,
            Stock::Empty(mut dealer) | Stock::Ready(mut dealer, ..) => {
                let deal = self.deal;
                Stock::Dealing(context.compute(move || {
                    let scramble = deal(&mut dealer, kind);
                    (dealer, kind, scramble)
                }))
            }
            busy => busy,
        };
    }

    /// The scramble, if it is ready. The one after it is begun at once.
    pub fn take(&mut self, kind: K, context: &mut Context) -> Option<T> {
        self.prepare(kind, context);
        let (stock, scramble) = match std::mem::replace(&mut self.stock, Stock::Moving) {
            Stock::Ready(dealer, _, scramble) => (Stock::Empty(dealer), Some(scramble)),
            busy => (busy, None),
        };
        self.stock = stock;
        self.prepare(kind, context);
        scramble
    }
}
