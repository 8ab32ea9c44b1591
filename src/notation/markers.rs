//! The pieces written on one board, put in order.

use super::sheet::Marker;
use crate::error::Error;
use crate::game::{self, Rules};

pub const MISSING_GAP: &str = "if these are several boards, put a blank line between them";

/// The markers of a board, each in the slot of the piece that it stands for.
pub struct Lineup {
    slots: [Option<Marker>; Rules::MOST_PIECES],
    pub count: usize,
    pub is_lettered: bool,
}

impl Lineup {
    /// On a mistake, also gives the marker that shows it.
    pub fn of(markers: &[Marker]) -> Result<Self, (Marker, Error)> {
        let is_letter = |marker: &Marker| marker.symbol <= b'H';
        let is_lettered = markers.first().is_some_and(is_letter);
        let mut slots = [None; Rules::MOST_PIECES];
        for (index, &marker) in markers.iter().enumerate() {
            let symbol = char::from(marker.symbol);
            let mistake =
                |message: String, help| Err((marker, Error::input(message).with_help(help)));
            if is_letter(&marker) != is_lettered {
                let message =
                    format!("this board mixes `{}` with `{symbol}`", char::from(markers[0].symbol));
                return mistake(
                    message,
                    "write all pieces as `K`, or as `A`, `B`, ... if order matters",
                );
            }
            match slots.get_mut(if is_lettered { usize::from(marker.symbol - b'A') } else { index })
            {
                Some(slot @ None) => *slot = Some(marker),
                Some(_) => {
                    return mistake(format!("this board has a second `{symbol}`"), MISSING_GAP);
                }
                None => {
                    return mistake("this board has more than 8 pieces".to_owned(), MISSING_GAP);
                }
            }
        }
        Ok(Self { slots, count: markers.len(), is_lettered })
    }

    /// Checks that no letter is left out.
    pub fn check_order(&self) -> Result<(), (Marker, Error)> {
        let Some(gap) = self.slots[..self.count].iter().position(Option::is_none) else {
            return Ok(());
        };
        self.markers().last().map_or(Ok(()), |last| {
            let (written, missing) = (char::from(last.symbol), game::letter(gap));
            let error = Error::input(format!("this board has `{written}` but no `{missing}`"));
            Err((last, error.with_help("letter the pieces in order, from `A`")))
        })
    }

    pub fn markers(&self) -> impl Iterator<Item = Marker> {
        self.slots.iter().flatten().copied()
    }
}
