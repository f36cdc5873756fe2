//! The smart cube as the app knows it. Its turns go to the tab in front.

use std::time::Instant;

use super::action::SmartCubeAction;
use super::effect::ConnectionRequest;
use super::selection::Selection;
use super::{App, Context, Editor, Effect, Overlay, Prompt, Tone};
use crate::language::tr;
use crate::puzzle::Cube;
use crate::smart_cube::{Address, ConnectError, CubeEvent, WantedCube};

#[derive(Default)]
pub struct SmartCube {
    pub status: SmartCubeStatus,
    /// In percent.
    pub battery: Option<u8>,
    /// It is kept while the cube is out of range.
    pub position: Option<Cube>,
    name: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SmartCubeStatus {
    #[default]
    Off,
    Searching,
    Connected,
    OutOfRange,
}

impl SmartCube {
    pub fn is_connected(&self) -> bool {
        self.status == SmartCubeStatus::Connected
    }
}

impl App {
    /// Looks for the cube whose name begins with `name`, which may be empty.
    pub fn connect(&mut self, name: &str) {
        connect(name, None, &mut self.context);
    }

    pub(super) fn update_smart_cube(&mut self, action: SmartCubeAction) {
        use SmartCubeStatus::{Connected, Off};
        let context = &mut self.context;
        match (action, context.smart_cube.status) {
            (SmartCubeAction::Connect, Connected) => {
                let name = &context.smart_cube.name;
                context.refuse(tr!("{name} is already connected", name));
            }
            (SmartCubeAction::Connect, _) => connect("", None, context),
            (SmartCubeAction::MarkSolved, Connected) => {
                context.effect(Effect::SmartCube(ConnectionRequest::MarkSolved));
                context.say(Tone::Plain, tr!("The smart cube now counts as solved"));
            }
            (SmartCubeAction::MarkSolved, _) | (SmartCubeAction::Disconnect, Off) => {
                let command = context.keys.label(SmartCubeAction::Connect);
                context.refuse(tr!(
                    "No smart cube is connected. Use {command} to connect one",
                    command
                ));
            }
            (SmartCubeAction::Disconnect, _) => {
                context.smart_cube = SmartCube::default();
                context.effect(Effect::SmartCube(ConnectionRequest::Disconnect));
                context.say(Tone::Plain, tr!("The smart cube is disconnected"));
            }
        }
    }

    pub(super) fn take_cube_address(&mut self, text: &str) -> Result<(), String> {
        let name = self.context.smart_cube.name.clone();
        connect(&name, Some(text.parse()?), &mut self.context);
        Ok(())
    }

    pub(super) fn receive_from_smart_cube(&mut self, event: CubeEvent, arrived_at: Instant) {
        let (front, context) = self.tab_mut(self.tab);
        let cube = &mut context.smart_cube;
        match &event {
            // It was on its way when the cube was disconnected.
            _ if cube.status == SmartCubeStatus::Off => return,
            CubeEvent::Connected(name) => {
                (cube.status, cube.name) = (SmartCubeStatus::Connected, name.clone());
                let key = context.keys.label(SmartCubeAction::MarkSolved);
                let text = match cube.position {
                    Some(_) => tr!("The smart cube is back"),
                    None => tr!(
                        "{name} is connected. If it is solved but looks mixed, press {key}",
                        name,
                        key
                    ),
                };
                context.say(Tone::Plain, text);
            }
            CubeEvent::Turned(turn) => {
                cube.position = Some(turn.cube);
                context.dismiss_notice();
            }
            &CubeEvent::Jumped { cube: position, .. } => cube.position = Some(position),
            &CubeEvent::Battery(percent) => cube.battery = Some(percent),
            CubeEvent::OutOfRange => {
                cube.status = SmartCubeStatus::OutOfRange;
                let text = tr!("The smart cube is out of range. Waiting for it");
                context.say(Tone::Plain, text);
            }
            CubeEvent::Failed(error) => return self.explain_failure(error),
        }
        front.follow_smart_cube(&event, arrived_at, context);
    }

    fn explain_failure(&mut self, error: &ConnectError) {
        self.context.smart_cube = SmartCube::default();
        match error {
            ConnectError::Several(names) => {
                self.ignore_typing();
                self.context.dismiss_notice();
                self.overlay = Some(Overlay::SmartCubes(names.clone(), Selection::default()));
            }
            ConnectError::NoAddress(name) => {
                self.ignore_typing();
                self.context.smart_cube.name.clone_from(name);
                let editor = Editor::new(Prompt::CubeAddress, "").with_error(error.to_string());
                self.overlay = Some(Overlay::Line(editor));
            }
            _ => self.context.say(Tone::Bad, error.to_string()),
        }
    }
}

fn connect(name: &str, address: Option<Address>, context: &mut Context) {
    context.smart_cube = SmartCube {
        status: SmartCubeStatus::Searching,
        ..SmartCube::default()
    };
    context.effect(Effect::SmartCube(ConnectionRequest::Connect(WantedCube {
        name: name.to_owned(),
        address,
        data_file: context.files.data.clone(),
    })));
    let text = tr!("Looking for a smart cube. Turn one of its faces to wake it up");
    context.say(Tone::Plain, text);
}
