//! The keys that matter in each activity.

use super::lesson::Lesson;
use super::{Activity, CubeTab};
use crate::app::action::Action as A;
use crate::app::context::Context;
use crate::app::footer::FooterItem;
use crate::app::game::Standing;
use crate::puzzle::Color;

impl CubeTab {
    pub(super) fn footer_items(&self, context: &Context) -> Vec<FooterItem> {
        let own = [
            (A::Tutor, "tutor"),
            (A::Colors, "real cube"),
            (A::View, "view"),
        ];
        match &self.activity {
            Activity::Timed(attempt) if attempt.started_at().is_some() => {
                self.game
                    .footer(&context.keys, &[(A::Cancel, "abandon")], &own)
            }
            Activity::Paint => {
                let accept = match self.painter.fault() {
                    Some(_) => "next marked sticker",
                    None => "accept",
                };
                FooterItem::group(Color::OF_CUBE.map(A::Paint), "paint").followed_by(&[
                    (A::Accept, accept),
                    (A::Undo, "undo"),
                    (A::Cancel, "leave"),
                    (A::Erase, "erase"),
                    (A::EraseAll, "start over"),
                ])
            }
            Activity::Basics(_) => FooterItem::list(&[
                (A::Solve, "next"),
                (A::Tutor, "lesson"),
                (A::Back, "back"),
                (A::Play, "again"),
                (A::Cancel, "leave"),
            ]),
            Activity::Lesson(lesson) => FooterItem::list(self.lesson_actions(lesson)),
            _ => self.game.footer(&context.keys, &[], &own),
        }
    }

    fn lesson_actions(&self, lesson: &Lesson) -> &'static [(A, &'static str)] {
        match lesson.plan().standing() {
            _ if lesson.progress().is_none() => &[
                (A::Scramble, "scramble"),
                (A::Colors, "real cube"),
                (A::Cancel, "leave"),
            ],
            _ if self.game.playback().is_some() => &[
                (A::Play, "pause"),
                (A::Solve, "skip"),
                (A::Slower, "slower"),
                (A::Faster, "faster"),
            ],
            Standing::Astray => &[
                (A::Undo, "undo"),
                (A::Solve, "plan afresh"),
                (A::Cancel, "leave"),
            ],
            _ if self.hides_moves => &[
                (A::Hint, "show the moves"),
                (A::Solve, "play step"),
                (A::Cancel, "leave"),
                (A::HideMoves, "stop hiding"),
            ],
            _ => &[
                (A::Solve, "play step"),
                (A::Undo, "undo"),
                (A::Cancel, "leave"),
                (A::HideMoves, "hide moves"),
                (A::Basics, "notation"),
            ],
        }
    }
}
