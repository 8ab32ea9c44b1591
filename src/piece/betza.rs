//! Betza notation, without modifiers: `FD`, `NN`, `N0`, `W2`.

use super::{Pattern, Reach};

const W: (u16, u16) = (1, 0);
const F: (u16, u16) = (1, 1);

/// The leaps of a letter, and how far it goes unless told otherwise.
fn atom(letter: char) -> Option<(&'static [(u16, u16)], Reach)> {
    Some(match letter {
        'W' => (&[W], Reach::LEAP),
        'F' => (&[F], Reach::LEAP),
        'D' => (&[(2, 0)], Reach::LEAP),
        'N' => (&[(2, 1)], Reach::LEAP),
        'A' => (&[(2, 2)], Reach::LEAP),
        'H' => (&[(3, 0)], Reach::LEAP),
        'C' => (&[(3, 1)], Reach::LEAP),
        'Z' => (&[(3, 2)], Reach::LEAP),
        'G' => (&[(3, 3)], Reach::LEAP),
        'K' => (&[W, F], Reach::LEAP),
        'R' => (&[W], Reach::RIDE),
        'B' => (&[F], Reach::RIDE),
        'Q' => (&[W, F], Reach::RIDE),
        _ => return None,
    })
}

/// On failure, gives a hint if `text` seems meant as Betza notation.
pub fn parse(text: &str) -> Result<Vec<Pattern>, Option<String>> {
    patterns(text).ok_or_else(|| hint(text))
}

fn patterns(mut text: &str) -> Option<Vec<Pattern>> {
    let mut patterns = Vec::new();
    while let Some(letter) = text.chars().next() {
        let (leaps, mut reach) = atom(letter)?;
        text = &text[1..];
        if let Some(rest) = text.strip_prefix(letter) {
            (reach, text) = (Reach::RIDE, rest);
        }
        let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
        if !digits.is_empty() {
            reach = match digits.parse().ok()? {
                0 => Reach::RIDE,
                range => Reach::UpTo(range).min(Reach::RIDE),
            };
        }
        patterns.extend(leaps.iter().map(|&leap| (leap, reach)));
        text = rest;
    }
    (!patterns.is_empty()).then_some(patterns)
}

fn hint(text: &str) -> Option<String> {
    let parses = |text: &str| patterns(text).is_some();
    if parses(&text.replace(char::is_lowercase, ""))
        && text.len() <= 2 * text.matches(char::is_uppercase).count() + 3
    {
        Some("Betza modifiers (the lower-case letters) are not supported".to_owned())
    } else if parses(&text.replace(['L', 'J'], "C")) {
        Some(
            "dialects disagree on L and J: write C for the camel (1,3) and Z for the zebra (2,3)"
                .to_owned(),
        )
    } else if parses(&text.to_uppercase()) {
        Some(format!("Betza notation is in capitals: `{}`", text.to_uppercase()))
    } else if parses(&text.replace(|c: char| c.is_ascii_digit(), "")) {
        Some("a range follows its letter, as in `W2`; `W0` has no limit".to_owned())
    } else {
        None
    }
}
