//! The cases that are marked, so that drills keep to them.

use std::collections::HashSet;

use crate::method::{CaseSet, Library, SetCase};

/// Each mark is the id of a set and the name of a case.
#[derive(Clone, Default, serde::Serialize, serde::Deserialize)]
pub struct Marks(Vec<(String, String)>);

fn is_of(mark: &(String, String), (set, case): SetCase) -> bool {
    mark.1 == case.name && set.shares_cases_with(&mark.0)
}

impl Marks {
    pub fn has(&self, case: SetCase) -> bool {
        self.0.iter().any(|it| is_of(it, case))
    }

    pub(super) fn set(&mut self, case: SetCase, is_marked: bool) {
        self.0.retain(|it| !is_of(it, case));
        self.0
            .extend(is_marked.then(|| (case.0.id.clone(), case.1.name.clone())));
    }

    /// Marks the narrowest group of `case` that is not yet marked, and gives its name. If there is
    /// none, the widest loses its marks. A case in no group has its whole set as one.
    pub(super) fn mark_group<'a>(&mut self, (set, case): SetCase<'a>) -> Option<&'a str> {
        let names = case.groups.iter().rev().map(Some);
        let members = |group: Option<&String>| {
            let is_in = |it: &SetCase| group.is_none_or(|name| it.1.groups.contains(name));
            Vec::from_iter(set.members().into_iter().filter(is_in))
        };
        let mut groups = names.chain(case.groups.is_empty().then_some(None));
        let next = groups.find(|&it| !members(it).into_iter().all(|it| self.has(it)));
        for member in members(next.unwrap_or(case.groups.first())) {
            self.set(member, next.is_some());
        }
        next.map(|name| name.unwrap_or(&set.title).as_str())
    }

    /// The marked cases that `library` has, in its order.
    pub(super) fn cases<'a>(&self, library: &'a Library) -> Vec<SetCase<'a>> {
        let marks: HashSet<(&str, &str)> = self.0.iter().map(|it| (&*it.0, &*it.1)).collect();
        let all = library.sets().iter().flat_map(CaseSet::members);
        all.filter(|(set, case)| marks.contains(&(&set.id, &case.name)))
            .collect()
    }
}

impl<'a> FromIterator<SetCase<'a>> for Marks {
    fn from_iter<T: IntoIterator<Item = SetCase<'a>>>(cases: T) -> Self {
        Self(
            cases
                .into_iter()
                .map(|(set, case)| (set.id.clone(), case.name.clone()))
                .collect(),
        )
    }
}
