//! What has happened by itself while the user was typing. No key that they may still press acts.

use super::*;

pub struct NoticePanel {
    pub title: String,
    pub text: String,
}

impl PanelState for NoticePanel {
    fn take_text(&mut self, _: &str, _: &mut Context) -> bool {
        true
    }
}
