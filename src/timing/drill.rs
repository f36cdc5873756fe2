//! Practice on one case, which counts in no session.

use super::{Edit, Kind, Outbox};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drill {
    /// The set that was being drilled, such as `pll`.
    pub set: String,
    /// The case's name, such as `PLL Aa`.
    pub case: String,
    pub kind: Kind,
    /// Seconds since 1970.
    pub date: i64,
    /// The whole time, with the recognition.
    pub ms: u32,
    /// The time before the first turn, where that can be seen.
    pub recognition_ms: Option<u32>,
    pub is_failed: bool,
}

/// Every drill, oldest first.
#[derive(Default)]
pub struct DrillLog {
    drills: Vec<Drill>,
    /// This run's drills with their keys, since the store may not have them yet.
    added: Vec<(i64, Drill)>,
    revision: u64,
}

impl Drill {
    /// Whether both are records of one attempt, whatever they say of its outcome.
    fn is_same_attempt(&self, other: &Self) -> bool {
        (self.date, self.ms, &self.case) == (other.date, other.ms, &other.case)
    }
}

impl DrillLog {
    pub fn all(&self) -> &[Drill] {
        &self.drills
    }

    /// Rises with every change.
    pub const fn revision(&self) -> u64 {
        self.revision
    }

    pub fn add(&mut self, drill: Drill, outbox: &Outbox) {
        let key = outbox.new_key();
        outbox.save(Edit::AddDrill(key, Box::new(drill.clone())));
        self.added.push((key, drill.clone()));
        self.drills.push(drill);
        self.revision += 1;
    }

    /// Marks this run's last drill as failed.
    pub fn fail_last(&mut self, outbox: &Outbox) {
        if let Some((key, drill)) = self.added.last_mut() {
            drill.is_failed = true;
            outbox.save(Edit::AddDrill(*key, Box::new(drill.clone())));
            let drills = std::mem::take(&mut self.drills);
            self.receive(drills);
        }
    }

    pub fn receive(&mut self, mut stored: Vec<Drill>) {
        stored.retain(|it| !self.added.iter().any(|(_, own)| own.is_same_attempt(it)));
        stored.extend(self.added.iter().map(|(_, drill)| drill.clone()));
        (self.drills, self.revision) = (stored, self.revision + 1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::timing::Request;

    fn drill(date: i64, is_failed: bool) -> Drill {
        Drill {
            set: "pll".into(),
            case: "PLL T".into(),
            kind: Kind::Real,
            date,
            ms: 2000,
            recognition_ms: None,
            is_failed,
        }
    }

    #[test]
    fn a_missed_drill_is_kept_once_and_as_failed() {
        let (mut log, outbox) = (DrillLog::default(), Outbox::new(0));
        log.add(drill(9, false), &outbox);
        log.fail_last(&outbox);
        assert_eq!(log.all(), [drill(9, true)]);
        let [
            Request::Edit(_, Edit::AddDrill(first, _)),
            Request::Edit(_, Edit::AddDrill(second, saved)),
        ] = &outbox.take()[..]
        else {
            panic!("two edits were made");
        };
        assert_eq!((first, saved.is_failed), (second, true));

        log.receive(vec![drill(1, true), drill(2, false), drill(9, false)]);
        assert_eq!(log.all(), [drill(1, true), drill(2, false), drill(9, true)]);
    }
}
