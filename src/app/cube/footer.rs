//! The keys that matter in each activity.

use super::lesson::Lesson;
use super::{Activity, CubeTab};
use crate::app::action::{Action as A, Amendment, Hand};
use crate::app::context::Context;
use crate::app::footer::FooterItem;
use crate::app::game::Standing;
use crate::app::tab::TabState;
use crate::puzzle::{Color, Size};

impl CubeTab {
    pub(super) fn footer_items(&self, context: &Context) -> Vec<FooterItem> {
        let mut own = vec![
            (A::Tutor, "tutor"),
            (A::Colors, "real cube"),
            (A::View, "view"),
        ];
        own.retain(|&(action, _)| self.offers(action));
        let playing = |urgent: &[(A, &'static str)]| {
            let mut items = self.game.footer(&context.keys, urgent, &own);
            let place = items
                .iter()
                .position(|it| it.click == Some(A::Scramble))
                .map_or(0, |it| it + 1);
            items.splice(place..place, self.layer_items(context));
            items.push(FooterItem::group([A::Smaller, A::Larger], "size"));
            items
        };
        match &self.activity {
            Activity::Timed(attempt) if attempt.started_at().is_some() => {
                playing(&[(A::Cancel, "abandon")])
            }
            Activity::Finished(_) if self.size() == Size::THREE => {
                playing(&[(A::Review, "review")])
            }
            Activity::Review(reviewing) if reviewing.step().is_none() => FooterItem::list(&[
                (A::PlaySolve, "play"),
                (A::Retry, "try again"),
                (A::Cancel, "close"),
            ]),
            Activity::Review(reviewing) => {
                let mut actions = vec![(A::Accept, "play step"), (A::Retry, "try again")];
                actions.extend(
                    reviewing
                        .step()
                        .and_then(|it| it.case)
                        .map(|_| (A::DrillCase, "drill")),
                );
                actions.extend([(A::Cancel, "close"), (A::PlaySolve, "play all")]);
                FooterItem::up_down("step").followed_by(&actions)
            }
            Activity::Stages { .. } => FooterItem::up_down("choose")
                .followed_by(&[(A::Accept, "start"), (A::Cancel, "close")]),
            Activity::Paint { .. } => {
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
            _ => playing(&[]),
        }
    }

    /// The keys that reach a big cube's inner layers.
    fn layer_items(&self, context: &Context) -> Vec<FooterItem> {
        let hand = |hand: Hand, ways: [isize; 2], label| {
            FooterItem::group(ways.map(|it| A::ShiftHand(hand, it)), label)
        };
        if self.hands(context).is_some() {
            return vec![
                hand(Hand::Left, [-1, 1], "left hand"),
                hand(Hand::Right, [1, -1], "right hand"),
            ];
        }
        let deeper = [
            (A::Amend(Amendment::Wide), "wider"),
            (A::Amend(Amendment::Innermost), "inner"),
        ];
        FooterItem::list(if self.size() > Size::THREE {
            &deeper
        } else {
            &[]
        })
    }

    fn lesson_actions(&self, lesson: &Lesson) -> &'static [(A, &'static str)] {
        const DIFFERS: (A, &str) = (A::Colors, "mine looks different");
        const LEAVE: (A, &str) = (A::Cancel, "leave");
        let is_practised = lesson
            .finished_stage()
            .is_some_and(|it| Some(it) == lesson.mark().practised());
        match lesson.plan().standing() {
            _ if lesson.progress().is_none() => &[
                (A::Stages, "the stages"),
                (A::Scramble, "scramble"),
                (A::Colors, "real cube"),
                LEAVE,
            ],
            _ if self.game.playback().is_some() => &[
                (A::Play, "pause"),
                (A::Solve, "skip"),
                (A::Slower, "slower"),
                (A::Faster, "faster"),
            ],
            _ if is_practised => &[
                (A::Scramble, "again"),
                (A::Forward, "go on"),
                DIFFERS,
                (A::Stages, "stages"),
                LEAVE,
            ],
            _ if lesson.finished_stage().is_some() => &[
                (A::Forward, "mine matches"),
                DIFFERS,
                (A::Back, "back"),
                LEAVE,
            ],
            Standing::Astray => &[(A::Undo, "undo"), (A::Solve, "plan afresh"), DIFFERS, LEAVE],
            _ if self.hides_moves => &[
                (A::Hint, "show the moves"),
                DIFFERS,
                (A::HideMoves, "stop hiding"),
                LEAVE,
                (A::Forward, "next move"),
            ],
            _ => &[
                (A::Forward, "next move"),
                (A::Back, "back"),
                DIFFERS,
                LEAVE,
                (A::Solve, "play step"),
                (A::HideMoves, "hide moves"),
                (A::Stages, "stages"),
                (A::Basics, "notation"),
            ],
        }
    }
}
