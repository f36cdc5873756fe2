use super::pieces::{Arrangement, LetterTarget, Pieces, TARGETS};
use super::slips::SlipKind;
use super::*;
use crate::method::random_turns;
use crate::notation;
use crate::puzzle::{Cube, Puzzle};
use crate::solve::check;
use crate::solve::rng::SeededRng;

fn after(text: &str) -> Cube {
    Cube::SOLVED.after(notation::read::<Cube>(text).unwrap().moves().to_vec())
}

fn letters(memo: &Memo) -> [String; 2] {
    memo.traces()
        .map(|it| memo.scheme.spell(it.pieces, &it.targets))
}

fn memos() -> impl Iterator<Item = Memo> {
    let mut rng = SeededRng::new(8);
    let buffers = ["UF,UFR", "DF,UBL", "LUB,RU"].into_iter().cycle();
    buffers.take(60).map(move |buffers| {
        let scheme = Scheme {
            buffers: buffers.parse().unwrap(),
            ..Scheme::default()
        };
        Memo::new(&Cube::SOLVED.after(random_turns(40, &mut rng)), &scheme)
    })
}

/// The cube after these swaps, of the edges and of the corners.
fn executed(memo: &Memo, swaps: &[Vec<LetterTarget>; 2]) -> Cube {
    let mut stickers = *Cube::SOLVED.stickers();
    for (trace, swaps) in memo.traces().into_iter().zip(swaps) {
        let pieces = trace.pieces;
        let left = trace.start.after(memo.scheme.buffer(pieces), swaps);
        for place in 0..TARGETS {
            stickers[pieces.sticker(place)] =
                Cube::SOLVED.stickers()[pieces.sticker(left.home(place))];
        }
    }
    Cube::from_stickers(stickers)
}

fn all_swaps(memo: &Memo) -> [Vec<LetterTarget>; 2] {
    memo.traces()
        .map(|it| [&it.targets, it.turned.as_flattened()].concat())
}

#[test]
fn letters_are_speffz() {
    let names =
        |pieces: Pieces| Vec::from_iter((0..TARGETS).map(|it| pieces.name_of(it))).join(" ");
    assert_eq!(
        names(Pieces::Edges),
        "UB UR UF UL LU LF LD LB FU FR FD FL RU RB RD RF BU BL BD BR DF DR DB DL"
    );
    assert!(names(Pieces::Corners).starts_with("UBL UBR UFR UFL LUB LUF LDF LDB FUL FUR"));
    assert!(names(Pieces::Corners).ends_with("BUR BUL BDL BDR DFL DFR DBR DBL"));
}

#[test]
fn known_algorithms_give_their_letters() {
    let memo = |text| Memo::new(&after(text), &Scheme::default());
    let jb = memo("R U R' F' R U R' U' R' F R2 U' R' U'");
    assert_eq!(
        (letters(&jb), jb.has_parity()),
        (["B".into(), "B".into()], true)
    );
    let t = memo("R U R' U' R' F R2 U' R' U' R U R' F'");
    assert_eq!((&*letters(&t)[0], &t.edges.breaks), ("BDB", &vec![0]));
    let flips = memo("M' U M' U M' U2 M U M U M U2");
    assert_eq!(flips.turned_pieces(&flips.edges), ["UB (Q)"]);
    assert_eq!(letters(&flips), ["", ""]);
}

#[test]
fn the_memo_goes_by_the_solvers_hold_and_letters() {
    let scheme = Scheme {
        hold: "yellow-green".parse().unwrap(),
        letters: "가나다라마바사아자차카타파하거너더러머버서어저처"
            .parse()
            .unwrap(),
        ..Scheme::default()
    };
    assert_eq!(
        letters(&Memo::new(&after("D' x y"), &scheme)),
        ["라가나", "라가나"]
    );
    assert!("ABC".parse::<Letters>().is_err());
    for text in ["UF", "UF,UB", "UD,UFR", "UF,UFR,DF", ""] {
        assert!(text.parse::<Buffers>().is_err(), "{text}");
    }
}

#[test]
fn following_the_memo_solves_the_cube() {
    for memo in memos() {
        assert_eq!(executed(&memo, &all_swaps(&memo)), Cube::SOLVED);
        assert_eq!(memo.edges.targets.len() % 2 == 1, memo.has_parity());
        assert!(memo.explain(&Cube::SOLVED).slips.is_empty());
    }
}

#[test]
fn every_planted_slip_is_found() {
    let mut rng = SeededRng::new(9);
    let mut kinds = Vec::new();
    for memo in memos() {
        let mut plant =
            |kind, pieces: Option<Pieces>, letters: String, swaps: [Vec<LetterTarget>; 2]| {
                let ended = executed(&memo, &swaps);
                assert!(check(&ended).is_ok());
                let is_it = |slip: &Slip| {
                    (slip.kind, slip.pieces, &slip.letters) == (kind, pieces, &letters)
                };
                let slips = memo.explain(&ended).slips;
                assert!(
                    ended.is_solved() || slips.iter().any(is_it),
                    "{kind:?} {letters}: {slips:?}"
                );
                kinds.push(kind);
            };
        for trace in memo.traces() {
            let (pieces, count) = (trace.pieces, trace.targets.len());
            let mut change =
                |kind, at: usize, length: usize, named: usize, made: &[LetterTarget]| {
                    let mut swaps = all_swaps(&memo);
                    let old = Vec::from_iter(
                        swaps[pieces as usize].splice(at..at + length, made.to_vec()),
                    );
                    plant(
                        kind,
                        Some(pieces),
                        memo.scheme.spell(pieces, &old[..named]),
                        swaps,
                    );
                };
            let at = 2 * rng.below(count / 2);
            change(
                SlipKind::Reversed,
                at,
                2,
                2,
                &[trace.targets[at + 1], trace.targets[at]],
            );
            change(SlipKind::LeftOut, at, 2, 2, &[]);
            let buffer = pieces.piece(memo.scheme.buffer(pieces));
            let other = rng.sample_until(|rng| rng.below(TARGETS), |it| !buffer.contains(it));
            change(SlipKind::WrongLetter, rng.below(count), 1, 1, &[other]);
            match (trace.turned.first(), pieces) {
                (Some(_), Pieces::Edges) => change(SlipKind::MissedFlip, count, 2, 1, &[]),
                (Some(&[place, home]), Pieces::Corners) => {
                    change(SlipKind::MissedTwist, count, 2, 1, &[]);
                    change(SlipKind::WrongTwist, count, 2, 1, &[home, place]);
                }
                (None, _) => {}
            }
        }
        if memo.has_parity() {
            let (mut swaps, mut last) = (all_swaps(&memo), String::new());
            for (trace, swaps) in memo.traces().into_iter().zip(&mut swaps) {
                last += &memo
                    .scheme
                    .spell(trace.pieces, &[swaps.remove(trace.targets.len() - 1)]);
            }
            plant(SlipKind::MissedParity, None, last, swaps);
        }
    }
    kinds.sort_by_key(|&kind| kind as u8);
    kinds.dedup();
    assert_eq!(kinds.len(), 7);
}

#[test]
fn a_wrong_turn_is_no_single_slip() {
    for memo in memos() {
        let verdict = memo.explain(&after("R"));
        assert!(verdict.causes()[0].starts_with("No single slip"));
        assert_eq!(
            verdict.unsolved_pieces()[0],
            "Unsolved edges: UR (BM), FR (JP), BR (TN), DR (VO)."
        );
    }
    assert_eq!(
        Arrangement::of(&after("R"), Pieces::Corners)
            .unsolved()
            .len(),
        4
    );
}

#[test]
fn two_edges_are_memorised_as_swapped_only_with_parity() {
    let scheme = Scheme {
        parity_swap: "UF,UR".parse().unwrap(),
        ..Scheme::default()
    };
    let jb = Memo::new(&after("R U R' F' R U R' U' R' F R2 U' R' U'"), &scheme);
    assert_eq!(letters(&jb), ["", "B"]);
    let mut rng = SeededRng::new(3);
    for _ in 0..20 {
        let cube = Cube::SOLVED.after(random_turns(30, &mut rng));
        let (swapped, plain) = (
            Memo::new(&cube, &scheme),
            Memo::new(&cube, &Scheme::default()),
        );
        assert_eq!(swapped.edges.targets.len() % 2, 0);
        assert_eq!(swapped.edges == plain.edges, !plain.has_parity());
    }
    assert!("UF,FU".parse::<ParitySwap>().is_err() && "UF".parse::<ParitySwap>().is_err());
}

#[test]
fn a_solve_is_cut_into_its_pairs_and_the_first_wrong_one_is_named() {
    let (edges, corners) = ("[M', U2]", ["[R' D R, U2]", "[R' D' R, U]"]);
    let solve = |algorithms: [&str; 3]| {
        notation::read::<Cube>(&algorithms.join(" "))
            .unwrap()
            .moves()
            .to_vec()
    };
    let right = solve([edges, corners[0], corners[1]]);
    let scrambled = Cube::SOLVED.after(crate::puzzle::invert(&right));
    let cut = |moves: &[crate::puzzle::Move]| {
        let execution =
            Memo::new(&scrambled, &Scheme::default()).execution(&scrambled, moves, None);
        let names = execution
            .algorithms
            .iter()
            .map(|algorithm| algorithm.name.clone());
        (
            Vec::from_iter(names),
            execution.first_wrong,
            execution.verdict(),
        )
    };
    let (names, wrong, verdict) = cut(&right);
    assert_eq!(
        (&names[..2], names.len(), wrong, verdict),
        (&["UA".to_owned(), "AG".to_owned()][..], 3, None, None)
    );

    let (_, wrong, verdict) = cut(&solve([edges, "[R U R', D]", corners[1]]));
    assert_eq!(wrong, Some(1));
    assert!(
        verdict
            .unwrap()
            .contains("you made PL, and the cube needed AG")
    );
    let (names, wrong, _) = cut(&solve([edges, "R' D R U2 R' D' R U", corners[1]]));
    assert_eq!((&*names[1], wrong), ("?", Some(1)));
    let (_, wrong, verdict) = cut(&solve([edges, corners[0], ""]));
    assert!(wrong.is_none() && verdict.is_some());
}
