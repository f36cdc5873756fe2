//! How many colours the terminal can show.

/// Whether to use colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum When {
    #[default]
    Auto,
    Always,
    Never,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    None,
    Sixteen,
    Indexed,
    True,
}

/// Terminals with true colour, by the `TERM` that survives ssh where `COLORTERM` does not.
const TRUE_COLOR_TERMS: [&str; 7] = [
    "direct",
    "truecolor",
    "kitty",
    "alacritty",
    "wezterm",
    "ghostty",
    "foot",
];

impl Depth {
    /// The depth to draw with. `stated` is what the settings say that the terminal has.
    pub fn detect(when: When, stated: Option<Self>) -> Self {
        Self::from_variables(when, stated, |name| std::env::var(name).unwrap_or_default())
    }

    fn from_variables(when: When, stated: Option<Self>, variable: impl Fn(&str) -> String) -> Self {
        let term = variable("TERM");
        let is_monochrome = term == "dumb"
            || term.starts_with("vt") && !term.starts_with("vte")
            || term.ends_with("-mono");
        let is_unwanted = match when {
            When::Auto => !variable("NO_COLOR").is_empty() || is_monochrome && stated.is_none(),
            When::Always => false,
            When::Never => true,
        };
        if is_unwanted {
            Self::None
        } else if let Some(stated) = stated {
            stated
        } else if ["truecolor", "24bit"].contains(&variable("COLORTERM").as_str())
            || TRUE_COLOR_TERMS.iter().any(|name| term.contains(name))
            || cfg!(windows) && term.is_empty()
        {
            Self::True
        } else if term.contains("256") {
            Self::Indexed
        } else {
            Self::Sixteen
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn depth(when: When, variables: &str) -> Depth {
        Depth::from_variables(when, None, |name| {
            let mut pairs = variables.split(' ').filter_map(|pair| pair.split_once('='));
            pairs
                .find(|pair| pair.0 == name)
                .map_or("", |pair| pair.1)
                .to_owned()
        })
    }

    #[test]
    fn the_environment_gives_the_depth() {
        for (variables, expected) in [
            ("TERM=xterm-256color COLORTERM=truecolor", Depth::True),
            ("TERM=xterm-kitty", Depth::True),
            ("TERM=xterm-256color", Depth::Indexed),
            ("TERM=vte-256color NO_COLOR=", Depth::Indexed),
            ("TERM=linux", Depth::Sixteen),
            ("TERM=vt100", Depth::None),
            ("TERM=xterm-kitty NO_COLOR=1", Depth::None),
        ] {
            assert_eq!(depth(When::Auto, variables), expected, "{variables}");
        }
    }

    #[test]
    fn a_choice_wins_over_the_environment() {
        assert_eq!(
            depth(When::Always, "TERM=xterm-256color NO_COLOR=1"),
            Depth::Indexed
        );
        assert_eq!(depth(When::Never, "COLORTERM=truecolor"), Depth::None);
    }
}
