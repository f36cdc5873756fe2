//! The nets of the puzzles that are not cubes.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::rows;
use crate::app::tests::Player;
use crate::puzzle::{AnyMove, AnyPuzzle, Position, PuzzleId};
use crate::ui::Targets;
use crate::ui::draw::screen::Screen;
use crate::ui::picture::Mark;
use crate::ui::puzzle::{self, PuzzlePicture};

fn drawn(
    player: &Player,
    picture: &PuzzlePicture,
    (width, height): (u16, u16),
) -> (Buffer, Targets) {
    let area = Rect::new(0, 0, width, height);
    let mut buffer = Buffer::empty(area);
    let mut screen = Screen::new(&mut buffer, player.context());
    puzzle::draw(&mut screen, area, picture);
    let targets = screen.targets;
    (buffer, targets)
}

fn mixed(id: PuzzleId) -> AnyPuzzle {
    let moves = AnyMove::all(id).into_iter().rev().cycle().step_by(11);
    AnyPuzzle::solved(id).after(moves.take(40))
}

fn players() -> [Player; 3] {
    [
        Player::new(),
        Player::with(|it| it.letters = true),
        Player::with(|it| it.ascii = true),
    ]
}

#[test]
fn every_room_is_safe_and_the_smallest_window_has_a_net() {
    for player in players() {
        for id in PuzzleId::NON_CUBES {
            let mut picture = PuzzlePicture::of(&mixed(id));
            picture.hint = AnyMove::all(id).first().copied();
            picture.mark(&[0, 17], Mark::Cursor);
            for width in [0, 1, 7, 25, 38, 47, 60, 77, 78, 119, 250] {
                for height in [0, 1, 4, 8, 11, 12, 13, 14, 19, 20, 31, 70] {
                    let text = rows(&drawn(&player, &picture, (width, height)).0).concat();
                    assert!(
                        width < 38 || height < 12 || !text.contains("larger"),
                        "{id:?} in {width}x{height}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_change_to_any_sticker_shows() {
    for player in players() {
        for id in [PuzzleId::Pyraminx, PuzzleId::Skewb, PuzzleId::Megaminx] {
            for room in [(38, 12), (78, 14), (78, 20), (158, 42)] {
                let mut picture = PuzzlePicture::of(&mixed(id));
                let before = drawn(&player, &picture, room).0;
                for sticker in 0..picture.colors.len() {
                    let color = picture.colors[sticker].take();
                    assert!(
                        drawn(&player, &picture, room).0 != before,
                        "{id:?} {sticker} in {room:?}"
                    );
                    picture.colors[sticker] = color;
                }
            }
        }
    }
}
