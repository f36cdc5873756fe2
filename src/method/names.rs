//! When two names of a case or a set are the same.

/// The form in which names must differ: capitals and spaces do not count.
pub fn exact(name: &str) -> String {
    name.replace(' ', "").to_lowercase()
}

/// The form in which a name is looked up if no exact one is found. Hyphens and underscores inside
/// it do not count either, but a hyphen at its end is a minus sign, as in `Pi-`.
pub fn loose(name: &str) -> String {
    let sign = if name.trim_end().ends_with('-') {
        "-"
    } else {
        ""
    };
    exact(name).replace(['-', '_'], "") + sign
}

/// The first of `items` that has exactly the name `wanted`, or else the first that has it loosely.
pub fn find<T>(
    items: impl Iterator<Item = T> + Clone,
    wanted: &str,
    name_of: impl Fn(&T) -> String,
) -> Option<T> {
    [exact, loose].into_iter().find_map(|form| {
        let wanted = form(wanted);
        items.clone().find(|item| form(&name_of(item)) == wanted)
    })
}
