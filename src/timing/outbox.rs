//! The requests that have yet to be handed to the store.

use std::cell::RefCell;
use std::mem;
use std::rc::Rc;

use super::logbook::LAST_FIXED_KEY;
use super::{Edit, Request, Ticket};

/// Its clones share one queue, so that the store gets everyone's edits in the order of their tickets.
#[derive(Clone, Debug)]
pub struct Outbox(Rc<RefCell<Queue>>);

#[derive(Debug)]
struct Queue {
    requests: Vec<Request>,
    last_ticket: Ticket,
    last_key: i64,
}

impl Outbox {
    pub(super) fn new(entropy: u64) -> Self {
        Self(Rc::new(RefCell::new(Queue {
            requests: Vec::new(),
            last_ticket: Ticket::default(),
            last_key: LAST_FIXED_KEY - (entropy >> 2) as i64,
        })))
    }

    pub fn ask(&self, request: Request) {
        self.0.borrow_mut().requests.push(request);
    }

    pub fn save(&self, edit: Edit) -> Ticket {
        let mut queue = self.0.borrow_mut();
        let ticket = Ticket(queue.last_ticket.0 + 1);
        queue.last_ticket = ticket;
        queue.requests.push(Request::Edit(ticket, edit));
        ticket
    }

    /// A key for a new session, solve or drill.
    pub fn new_key(&self) -> i64 {
        let mut queue = self.0.borrow_mut();
        queue.last_key -= 1;
        queue.last_key
    }

    pub(super) fn take(&self) -> Vec<Request> {
        mem::take(&mut self.0.borrow_mut().requests)
    }
}
