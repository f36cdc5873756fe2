//! What is on the terminal's screen, and what has to be sent to change it.

use ratatui::Terminal;
use ratatui::layout::Size;

use super::Draw;
use super::backend::AnsiBackend;
use super::graphics::{ImageProtocol, PlacedImage, Probe};
use super::output::OutputFrame;
use super::tty::Modes;
use crate::app::App;
use crate::ui::Targets;

/// Of a larger window, only this much is drawn.
const LARGEST: Size = Size::new(1000, 400);

pub struct Window {
    screen: Terminal<AnsiBackend>,
    pub probe: Probe,
    /// The images on the screen.
    shown: Vec<PlacedImage>,
    has_asked_for_releases: bool,
}

impl Window {
    pub fn new(mut probe: Probe) -> Self {
        let mut backend = AnsiBackend::new(Size::ZERO);
        backend.send(&probe.first_queries());
        let Ok(screen) = Terminal::new(backend);
        let mut window = Self {
            screen,
            probe,
            shown: Vec::new(),
            has_asked_for_releases: false,
        };
        window.start_over();
        window
    }

    pub fn backend(&mut self) -> &mut AnsiBackend {
        self.screen.backend_mut()
    }

    /// Measures the window, and has the next frame draw all of it.
    pub fn start_over(&mut self) {
        let (columns, rows) = crossterm::terminal::size().unwrap_or_default();
        let pixels = crossterm::terminal::window_size().ok();
        let cell = pixels.and_then(|it| {
            it.width
                .checked_div(columns)
                .zip(it.height.checked_div(rows))
        });
        let query = self.probe.measure(cell);
        self.backend().send(&query);
        self.backend().size = Size::new(columns.min(LARGEST.width), rows.min(LARGEST.height));
        self.clear();
    }

    pub fn frame(&mut self, draw: Draw, app: &App) -> (OutputFrame, Targets) {
        let (mut targets, before) = (Targets::default(), self.backend().waiting());
        let Ok(_) = self.screen.draw(|frame| targets = draw(frame, app));
        let placed = |image| {
            Some(PlacedImage {
                image,
                protocol: self.probe.protocol()?,
                display: self.probe.display(),
            })
        };
        let wanted = Vec::from_iter(targets.take_images().into_iter().filter_map(placed));
        // An image in the same place replaces the old one by itself.
        let place = |placed: &PlacedImage| (placed.protocol, placed.display, placed.image.area());
        if self
            .shown
            .iter()
            .any(|shown| wanted.iter().all(|it| place(it) != place(shown)))
        {
            self.backend().truncate(before);
            self.clear();
            let Ok(_) = self.screen.draw(|frame| _ = draw(frame, app));
        }
        let modes = Modes {
            mouse: app.wants_mouse(),
            releases: app.wants_releases(),
            image: wanted.first().map(|it| it.protocol),
        };
        self.has_asked_for_releases |= modes.releases;
        let images = wanted
            .iter()
            .filter(|it| !self.shown.contains(it))
            .cloned()
            .collect();
        self.shown = wanted;
        let text = self.backend().take_frame();
        (
            OutputFrame {
                text,
                images,
                modes,
            },
            targets,
        )
    }

    /// Switches off the reports of the mouse and of key releases. The release of the key that quit
    /// may already be on its way, so a query follows, whose reply shows that nothing more will come.
    pub fn last_frame(&mut self) -> OutputFrame {
        if cfg!(unix) && self.has_asked_for_releases {
            let query = self.probe.query("");
            self.backend().send(&query);
        }
        OutputFrame {
            text: self.backend().take_frame(),
            images: Vec::new(),
            modes: Modes {
                image: self.shown.first().map(|it| it.protocol),
                ..Modes::default()
            },
        }
    }

    fn clear(&mut self) {
        if std::mem::take(&mut self.shown)
            .iter()
            .any(|placed| placed.protocol == ImageProtocol::Kitty)
        {
            self.backend().send(ImageProtocol::Kitty.eraser());
        }
        let size = self.backend().size;
        let Ok(()) = self.screen.resize(size.into());
    }
}
