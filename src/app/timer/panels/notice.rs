//! What has happened by itself while the user was typing. No key that they may still press acts.

use super::PanelState;
use crate::app::Context;
use crate::app::action::TabAction;
use crate::app::footer::{FooterItem, item};
use crate::app::timer::SolveList;
use crate::language::tr;

pub struct NoticePanel {
    pub title: String,
    pub text: String,
}

impl PanelState for NoticePanel {
    fn footer(&self, _: &SolveList, _: &Context) -> Vec<FooterItem> {
        vec![item(TabAction::Cancel, tr!("close"))]
    }

    fn take_text(&mut self, _: &str, _: &mut Context) -> bool {
        true
    }
}
