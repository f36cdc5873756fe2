//! The lines of a prompt: edited and recalled on a terminal, and taken as they come from a pipe.

use std::io::{self, IsTerminal, Write};

use anyhow::Context;
use rustyline::error::ReadlineError;
use rustyline::{Config, DefaultEditor};

use crate::app::keys::as_capitals;
use crate::notation;
use crate::stream::{self, TextStream};

const PROMPT: &str = "CUBE> ";

pub struct PromptLines {
    source: LineSource,
    pub is_typed: bool,
}

enum LineSource {
    Editor(Box<DefaultEditor>),
    Stream(Box<TextStream>),
}

impl PromptLines {
    pub fn open() -> anyhow::Result<Self> {
        let is_typed = io::stdin().is_terminal();
        let source = if is_typed && io::stdout().is_terminal() {
            // Each line of a paste is a command of its own.
            let config = Config::builder()
                .auto_add_history(true)
                .bracketed_paste(false)
                .build();
            LineSource::Editor(Box::new(DefaultEditor::with_config(config)?))
        } else {
            LineSource::Stream(Box::new(TextStream::new(io::stdin())))
        };
        Ok(Self { source, is_typed })
    }

    /// Prompts for a line, and gives it or why it is refused. There is none once the input ends.
    pub fn next(&mut self, out: &mut impl Write) -> anyhow::Result<Option<Result<String, String>>> {
        let cannot_read = || stream::cannot_read(None);
        let line = match &mut self.source {
            LineSource::Editor(editor) => {
                out.flush()?;
                match editor.readline(PROMPT) {
                    Err(ReadlineError::Eof | ReadlineError::Interrupted) => None,
                    line => Some(Ok(line.with_context(cannot_read)?)),
                }
            }
            LineSource::Stream(stream) => {
                write!(out, "{PROMPT}")?;
                out.flush()?;
                let line = stream.line(notation::MAX_BYTES).with_context(cannot_read)?;
                if line.is_none() && self.is_typed {
                    // Unlike Enter, Ctrl-D leaves the cursor on the prompt's line.
                    writeln!(out)?;
                }
                line.map(|line| line.map_err(|error| error.to_string()))
            }
        };
        Ok(line.map(|line| {
            line.map(|text| {
                if self.is_typed {
                    as_capitals(&text)
                } else {
                    text
                }
            })
        }))
    }
}
