//! An order in which each piece of code shares much with the pieces just before it.

use std::cmp::Reverse;
use std::collections::{HashMap, VecDeque};

/// The length of the runs of bytes by which pieces are compared.
const RUN: usize = 6;
/// A run that more pieces have is never far away, in any order.
const COMMON: usize = 60;
/// How many bytes back a repeat counts: half of a zip's window, since the piece itself moves it on.
const WINDOW: usize = 16_000;
/// Keeps tiny pieces, which match easily and save little, from always coming first.
const HANDICAP: usize = 300;

/// Takes next, again and again, the piece that has the largest share of its runs in the window.
pub fn order(pieces: &[&[u8]]) -> Vec<usize> {
    let mut window = Window::new(pieces);
    let mut left: Vec<usize> = (0..pieces.len()).collect();
    let mut order = Vec::with_capacity(pieces.len());
    while let Some(best) = (0..left.len()).max_by_key(|&at| (window.share(left[at]), Reverse(at))) {
        let piece = left.remove(best);
        window.push(piece);
        order.push(piece);
    }
    order
}

struct Window<'a> {
    pieces: &'a [&'a [u8]],
    /// For each run that tells pieces apart, the pieces that have it; and the reverse.
    owners: Vec<Vec<usize>>,
    runs: Vec<Vec<usize>>,
    /// The pieces in the window, and their bytes.
    held: VecDeque<usize>,
    length: usize,
    /// For each run, how many of the pieces held have it.
    holders: Vec<usize>,
    /// For each piece, how many of its runs are in the window.
    matches: Vec<usize>,
}

impl<'a> Window<'a> {
    fn new(pieces: &'a [&'a [u8]]) -> Self {
        let mut owners: HashMap<&[u8], Vec<usize>> = HashMap::new();
        for (piece, bytes) in pieces.iter().enumerate() {
            for run in bytes.windows(RUN) {
                let known = owners.entry(run).or_default();
                if known.last() != Some(&piece) {
                    known.push(piece);
                }
            }
        }
        let owners: Vec<_> = owners.into_values().filter(|owners| (2..=COMMON).contains(&owners.len())).collect();
        let mut runs = vec![Vec::new(); pieces.len()];
        for (run, owners) in owners.iter().enumerate() {
            owners.iter().for_each(|&piece| runs[piece].push(run));
        }
        let (holders, matches) = (vec![0; owners.len()], vec![0; pieces.len()]);
        Self { pieces, owners, runs, held: VecDeque::new(), length: 0, holders, matches }
    }

    /// In 65,536ths.
    fn share(&self, piece: usize) -> u64 {
        ((self.matches[piece] as u64) << 16) / (self.pieces[piece].len() + HANDICAP) as u64
    }

    fn push(&mut self, piece: usize) {
        self.held.push_back(piece);
        self.length += self.pieces[piece].len();
        for &run in &self.runs[piece] {
            self.holders[run] += 1;
            if self.holders[run] == 1 {
                self.owners[run].iter().for_each(|&owner| self.matches[owner] += 1);
            }
        }
        while self.length > WINDOW && self.held.len() > 1 {
            self.drop_oldest();
        }
    }

    fn drop_oldest(&mut self) {
        let Some(piece) = self.held.pop_front() else { return };
        self.length -= self.pieces[piece].len();
        for &run in &self.runs[piece] {
            self.holders[run] -= 1;
            if self.holders[run] == 0 {
                self.owners[run].iter().for_each(|&owner| self.matches[owner] -= 1);
            }
        }
    }
}
