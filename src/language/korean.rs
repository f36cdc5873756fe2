//! Korean particles, whose form depends on the last sound of the word before them.
//!
//! After a place, the catalog writes both forms, as in `{name}[을/를]`. They become one marker when it
//! is read, and the marker becomes one form when the place has been filled.

/// The form after a consonant, and the form after a vowel.
const PARTICLES: [[&str; 2]; 6] = [
    ["이", "가"],
    ["은", "는"],
    ["을", "를"],
    ["과", "와"],
    ["으로", "로"],
    ["이", ""],
];

/// Unicode keeps the code points from here on for use inside programs, so no text has them.
const FIRST_MARKER: u32 = 0xFDD0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum LastSound {
    Vowel,
    /// ㄹ, after which 으로 is 로 as well.
    Rieul,
    Consonant,
}

pub(super) fn mark_particles(source: &str) -> String {
    let markers = (FIRST_MARKER..).filter_map(char::from_u32);
    markers
        .zip(PARTICLES)
        .fold(source.to_owned(), |text, (marker, [first, second])| {
            text.replace(&format!("[{first}/{second}]"), &marker.to_string())
        })
}

pub fn choose_particles(text: String) -> String {
    let forms = |symbol: char| PARTICLES.get(u32::from(symbol).checked_sub(FIRST_MARKER)? as usize);
    if text.is_ascii() {
        return text;
    }
    let mut chosen = String::with_capacity(text.len());
    for symbol in text.chars() {
        match forms(symbol).map(|forms| (forms, last_sound(&chosen))) {
            None => chosen.push(symbol),
            Some((["으로", short], LastSound::Rieul) | ([_, short], LastSound::Vowel)) => {
                chosen += short
            }
            Some(([long, _], _)) => chosen += long,
        }
    }
    chosen
}

/// How the end of `text` is read aloud. Quotation marks and a remark in brackets are not read.
fn last_sound(text: &str) -> LastSound {
    use LastSound::{Consonant, Rieul, Vowel};
    let without_remark = text.strip_suffix(')').and_then(|it| it.rsplit_once('('));
    let text = without_remark.map_or(text, |it| it.0);
    let mut symbols = text
        .trim_end_matches(['"', '`', ' ', ')', ']', '.'])
        .chars()
        .rev();
    match (symbols.next(), symbols.next()) {
        (Some(syllable @ '가'..='힣'), _) => match (u32::from(syllable) - u32::from('가')) % 28 {
            0 => Vowel,
            8 => Rieul,
            _ => Consonant,
        },
        // A consonant's name ends with one, as 기역 does.
        (Some('ㄹ'), _) => Rieul,
        (Some('ㄱ'..='ㅎ'), _) => Consonant,
        // R alone is 알, but Enter is 엔터.
        (Some('r'), Some(before)) if before.is_ascii_alphabetic() => Vowel,
        (Some('1' | '7' | '8' | 'L' | 'l' | 'R' | 'r'), _) => Rieul,
        // An apostrophe is read as 프라임.
        (Some('0' | '3' | '6' | 'M' | 'm' | 'N' | 'n' | '\''), _) | (Some('g'), Some('n')) => {
            Consonant
        }
        _ => Vowel,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_particle_follows_the_last_sound() {
        for (written, read) in [
            ("코너[을/를] 빨간색[을/를]", "코너를 빨간색을"),
            (
                "파일[으로/로] 흰색[으로/로] 큐브[으로/로]",
                "파일로 흰색으로 큐브로",
            ),
            ("ㄱ[은/는] ㅕ[은/는] ㄹ[으로/로]", "ㄱ은 ㅕ는 ㄹ로"),
            ("R[이/가] F[이/가] R'[이/가] U2[이/가]", "R이 F가 R'이 U2가"),
            (
                "Enter[은/는] 3[은/는] \"한 손\"[은/는]",
                "Enter는 3은 \"한 손\"은",
            ),
            (
                "윗면 (U2)[을/를] OH[이/]라는 PLL[이/]라는",
                "윗면 (U2)을 OH라는 PLL이라는",
            ),
        ] {
            assert_eq!(choose_particles(mark_particles(written)), read);
        }
    }

    #[test]
    fn what_a_user_wrote_is_left_alone() {
        assert_eq!(choose_particles("큐브[을/를]".to_owned()), "큐브[을/를]");
    }
}
