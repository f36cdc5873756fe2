//! Solutions for the Clock with the fewest turns that its notation has.
//!
//! A side's nine turns set its nine dials in exactly one way. The only choice is how the work on
//! each corner's wheel is shared between the two sides, so all 12^4 ways are tried.

use super::Impossible;
use crate::language::tr;
use crate::puzzle::{Clock, ClockMove, Pins};

/// The corner dials of the front, each with the one behind it.
const WHEELS: [(usize, usize); 4] = [(0, 11), (2, 9), (6, 17), (8, 15)];

pub fn check(clock: &Clock) -> Result<(), Impossible> {
    let hours = clock.hours();
    let disagree =
        |&(front, back): &(usize, usize)| !(hours[front] + hours[back]).is_multiple_of(12);
    let suspects: Vec<usize> = WHEELS
        .into_iter()
        .filter(disagree)
        .flat_map(<[_; 2]>::from)
        .collect();
    if suspects.is_empty() {
        return Ok(());
    }
    let cause = tr!("a corner dial and the one behind it turn together, so they must add up to 12");
    Err(Impossible::described(cause, suspects))
}

pub fn solve(clock: &Clock) -> Result<Vec<ClockMove>, Impossible> {
    check(clock)?;
    let needed = clock.hours().map(|it| -i64::from(it));
    let amounts_for = |choice: i64| {
        let mut hours = needed;
        for ((front, back), unit) in WHEELS.into_iter().zip([1, 12, 144, 1728]) {
            hours[back] = choice / unit % 12;
            hours[front] += hours[back];
        }
        [0, 9].map(|first| side_amounts(std::array::from_fn(|dial| hours[first + dial])))
    };
    let length = |sides: &[[i64; 9]; 2]| {
        let [front, back] = sides.map(|side| side.iter().filter(|&&it| it != 0).count());
        front + back + usize::from(back > 0)
    };
    let best = (0..12_i64.pow(4)).map(amounts_for).min_by_key(length);
    let [mut moves, back] = best.unwrap_or_default().map(|side| {
        let turns = Pins::ALL.into_iter().zip(side).filter(|it| it.1 != 0);
        Vec::from_iter(turns.map(|(pins, hours)| ClockMove::turn(pins, hours)))
    });
    moves.extend((!back.is_empty()).then_some(ClockMove::Flip));
    moves.extend(back);
    Ok(moves)
}

/// The amounts, in the order of [`Pins::ALL`], that add these hours to the dials of one side.
fn side_amounts(hours: [i64; 9]) -> [i64; 9] {
    let [
        top_left,
        top,
        top_right,
        left,
        centre,
        right,
        bottom_left,
        bottom,
        bottom_right,
    ] = hours;
    // Only a single pin moves the centre without the far corner or the two edges beside that.
    let up_right = centre + bottom_left - bottom - left;
    let down_right = centre + top_left - top - left;
    let down_left = centre + top_right - top - right;
    let up_left = centre + bottom_right - bottom - right;
    let mut amounts = [
        up_right,
        down_right,
        down_left,
        up_left,
        centre - bottom - up_left - up_right,
        centre - left - up_right - down_right,
        centre - top - down_left - down_right,
        centre - right - up_left - down_left,
        0,
    ];
    amounts[8] = centre - amounts.iter().sum::<i64>();
    amounts.map(|it| it.rem_euclid(12))
}
