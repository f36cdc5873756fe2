//! Korean and Russian keyboards, read as the QWERTY keys that were pressed.

const CYRILLIC: &str = "йцукенгшщзхъфывапролджэячсмитьбюёіїєЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮЁІЇЄ";
const UNDER_CYRILLIC: &str =
    "qwertyuiop[]asdfghjkl;'zxcvbnm,.`s]'QWERTYUIOP{}ASDFGHJKL:\"ZXCVBNM<>~S}\"";

// The keys of each jamo on the two-set layout, in Unicode's order.
const CONSONANTS: &str = "r R rt s sw sg e E f fr fa fq ft fx fv fg a q Q qt t T d w W c z x v g";
const VOWELS: &str = "k o i O j p u P h hk ho hl y n nj np nl b m ml l";

/// The keys that typed `symbol`, if it comes from one of these layouts.
pub fn as_qwerty(symbol: char) -> Option<String> {
    let consonants = || CONSONANTS.split(' ');
    let vowels = || VOWELS.split(' ');
    let place_after = |first: char| symbol as usize - first as usize;
    match symbol {
        'ㄱ'..='ㅣ' => consonants()
            .chain(vowels())
            .nth(place_after('ㄱ'))
            .map(str::to_owned),
        '가'..='힣' => {
            let place = place_after('가');
            let mut openers = consonants().filter(|keys| keys.len() == 1);
            let closers = consonants().filter(|keys| !["E", "Q", "W"].contains(keys));
            let keys = [
                openers.nth(place / (21 * 28))?,
                vowels().nth(place / 28 % 21)?,
                [""].into_iter().chain(closers).nth(place % 28)?,
            ];
            Some(keys.concat())
        }
        _ => {
            let place = CYRILLIC.chars().position(|letter| letter == symbol)?;
            UNDER_CYRILLIC.chars().nth(place).map(String::from)
        }
    }
}

/// `text` with the keys in place of what these layouts made of them, each passed through `case`.
pub fn as_keys(text: &str, case: fn(&str) -> String) -> String {
    let keys = |symbol: char| as_qwerty(symbol).map_or(symbol.into(), |keys| case(&keys));
    text.chars().map(keys).collect()
}

/// The same for moves. They become capitals, since most Korean letters are the same with Shift, and
/// a face is wanted more often than a wide move.
pub fn as_capitals(text: &str) -> String {
    as_keys(text, str::to_uppercase)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_give_the_keys_that_type_them() {
        let keys = |word: &str| word.chars().map(as_qwerty).collect::<Option<String>>();
        assert_eq!(keys("ㄱㄲㅕㅣ").unwrap(), "rRul");
        assert_eq!(keys("가큐브왔닭힣").unwrap(), "rkzbqmdhkTekfrglg");
        assert_eq!(keys("кубКэЖЄ").unwrap(), "re,R':\"");
        assert_eq!(keys("r"), None);
    }
}
