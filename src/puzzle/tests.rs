//! The cube of any size, held against the 3x3x3 and against its own geometry.

use super::*;
use crate::language::made_up;
use crate::notation::{english_word_in, read, read_for, write};
use crate::solve::rng::SeededRng;

fn random_moves(size: Size, count: usize, rng: &mut SeededRng) -> Vec<SizedMove> {
    let one = |_| {
        let (a, b) = (1 + rng.below(size.get()), 1 + rng.below(size.get()));
        let (face, amount) = (Face::ALL[rng.below(6)], Amount::ALL[rng.below(3)]);
        SizedMove::new(size, face, a.min(b)..=a.max(b), amount)
    };
    (0..count).map(one).collect()
}

fn reread(size: usize, text: &str) -> Result<String, String> {
    let cube = SizedCube::solved(Size::new(size).unwrap());
    let algorithm = read_for(&cube, text).map_err(|error| error.to_string())?;
    Ok(write(algorithm.moves()))
}

#[test]
fn at_size_three_both_cubes_agree_in_stickers_and_text() {
    assert_eq!(size_of::<SizedMove>(), 4);
    assert_eq!(SizedMove::all(Size::THREE).len(), Move::all().count());
    let sized = random_moves(Size::THREE, 500, &mut SeededRng::new(1));
    let plain: Vec<Move> = sized.iter().filter_map(|mv| mv.as_move()).collect();
    assert_eq!(write(&sized), write(&plain));
    assert_eq!(write(&mirror(&sized)), write(&mirror(&plain)));
    assert_eq!(write(&simplify(&sized)), write(&simplify(&plain)));
    assert_eq!(read::<Cube>(&write(&sized)).unwrap().moves(), plain);

    let (mut any, mut cube) = (SizedCube::default(), Cube::SOLVED);
    for (sized, plain) in sized.into_iter().zip(plain) {
        assert_eq!(SizedMove::from(plain), sized);
        assert_eq!(sized.quarter_turns(), plain.quarter_turns());
        any.apply(sized);
        Puzzle::apply(&mut cube, plain);
        assert_eq!(any.as_cube(), Some(cube));
    }
}

#[test]
fn every_size_turns_as_its_geometry_says_and_reads_what_it_writes() {
    let mut rng = SeededRng::new(2);
    for size in Size::all() {
        let (moves, solved) = (random_moves(size, 40, &mut rng), SizedCube::solved(size));
        for &mv in &moves {
            let mut places: Vec<usize> = (0..size.sticker_count()).collect();
            mv.permute(&mut places);
            assert!((0..places.len()).all(|at| places[mv.destination(at)] == at));
        }
        assert_eq!(read_for(&solved, &write(&moves)).unwrap().moves(), moves);
        let cube = solved.clone().after(moves.clone());
        assert_eq!(solved.clone().after(simplify(&moves)), cube);
        assert_eq!(cube.clone().after(invert(&moves)), solved);
        let spelled = SizedCube::from_facelets(&cube.facelets(), size, Hold::default());
        assert_eq!(spelled, Ok(cube));
    }
}

#[test]
fn layers_are_written_as_competitions_write_them() {
    for (size, written, printed) in [
        (
            4,
            "r 2Rw 3r' 3R 2-3u2 4R 1-2Fw",
            "Rw Rw 3Rw' 3R 2-3Uw2 L' Fw",
        ),
        (4, "M e", "2-3Lw 2-3Dw"),
        (5, "M m S' 3-5Rw", "3L 2-4Lw 3F' 3Lw'"),
        (3, "m 2R 2-3Rw", "M M' Lw'"),
        (11, "10Bw2 (R U) x 3R", "10Bw2 R U x 3R"),
    ] {
        assert_eq!(reread(size, written).as_deref(), Ok(printed));
    }
    for (size, written, words) in [
        (2, "E", "no inner layer"),
        (2, "Lw", "write x', or try --size 3"),
        (5, "5Uw", "write y, or try --size 6"),
        (5, "7F", "no layer 7"),
        (6, "4-2Dw", "write 2-4Dw"),
        (4, "2-R", "a number with no move"),
        (4, "2M", "a number with no move"),
    ] {
        let refusal = reread(size, written).unwrap_err();
        assert!(refusal.contains(words), "{written}: {refusal}");
    }
    assert!(!reread(11, "12R").unwrap_err().contains("--size"));
}

#[test]
fn any_six_symbols_spell_an_even_cube() {
    let cube =
        SizedCube::solved(Size::FOUR).after(random_moves(Size::FOUR, 30, &mut SeededRng::new(3)));
    let digits: String = cube
        .stickers()
        .iter()
        .map(|&it| char::from(b'1' + it as u8))
        .collect();
    let spelled = SizedCube::from_facelets(&digits, Size::FOUR, Hold::default()).unwrap();
    assert_eq!(spelled, cube.named_by(&cube.scheme()));
    assert_eq!(size_of_facelets(&digits), Some(Size::FOUR));

    let refusal = |text: &str| {
        let refusal = SizedCube::from_facelets(text, Size::TWO, Hold::default());
        refusal.unwrap_err().to_string()
    };
    assert!(refusal(&digits).ends_with("as on a 4x4x4: try --size 4"));
    assert!(refusal("UUUURRRRFFFFDDDDLLLKBBBB").contains("seventh colour (left face, row 2"));
}

#[test]
fn the_order_counts_colours_and_not_pieces() {
    let solved = SizedCube::solved(Size::FOUR);
    for text in ["R", "Rw U", "2R2 U2", "[2R, U 2L U']"] {
        let moves = read_for(&solved, text).unwrap().moves().to_vec();
        let mut cube = solved.clone();
        let repeats = (1..).find(|_| {
            moves.iter().for_each(|&mv| cube.apply(mv));
            cube == solved
        });
        assert_eq!(Some(order_on(&solved, &moves)), repeats, "{text}");
    }
}

#[test]
fn errors_in_facelets_holds_and_sizes_have_no_english_left_in_another_language() {
    let solved = Cube::SOLVED.stickers().map(Face::letter);
    let with = |at: usize, symbol| {
        let mut symbols = solved;
        symbols[at] = symbol;
        String::from_iter(symbols)
    };
    let facelets = [
        (Size::THREE, "UUU".to_owned()),
        (Size::FOUR, with(0, 'U')),
        (Size::THREE, with(4, 'R')),
        (Size::THREE, with(0, 'K')),
        (Size::TWO, "UUUURRRRFFFFDDDDLLLKBBBB".to_owned()),
    ];
    made_up::with(|| {
        let facelets = facelets.map(|(size, text)| {
            let refusal = SizedCube::from_facelets(&text, size, Hold::default());
            refusal.unwrap_err().to_string()
        });
        let holds = ["w", "w-k", "w-y"].map(|it| it.parse::<Hold>().unwrap_err().to_string());
        let size = "1".parse::<Size>().unwrap_err().to_string();
        for text in facelets.into_iter().chain(holds).chain([size]) {
            assert_eq!(english_word_in(&text), None, "{text}");
        }
    });
}
