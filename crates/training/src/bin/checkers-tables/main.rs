//! Solves the checkers endgames and packs them.

#![forbid(unsafe_code)]

use std::path::PathBuf;

use clap::Parser;
use parlour_checkers::Square;
use parlour_checkers::search::Game;
use parlour_checkers::training::{self, BLOCK, ENTRIES, GROUP_SQUARES, Material};

/// Solves the checkers endgames and packs them.
#[derive(Parser)]
struct Options {
    /// Where to write the tables.
    output: PathBuf,
}

const DRAWN: u8 = 0;
const LOST: u8 = 1;
/// An entry past the end that stands for every position in which the mover has no pieces.
const WIPED_OUT: usize = ENTRIES;

/// A position that is not yet known to be won or lost.
struct Open {
    entry: usize,
    successors: Box<[u32]>,
}

fn main() -> std::io::Result<()> {
    let options = Options::parse();
    let mut is_probed = vec![false; ENTRIES];
    let mut open = Vec::new();
    for material in training::materials() {
        visit_positions(material, [0; 4], 0, &mut |groups| {
            let (game, entry) = (training::game(groups), training::index(groups).unwrap());
            let moves = game.legal_moves();
            is_probed[entry] = moves.first().is_some_and(|mv| !mv.is_capture());
            let successors = moves.into_iter().map(|mv| {
                let mut next = game.clone();
                next.play_unchecked(mv);
                training::index(training::groups(&next)).unwrap_or(WIPED_OUT) as u32
            });
            open.push(Open { entry, successors: successors.collect() });
        });
    }
    // Positions that are images of one another share an entry.
    open.sort_by_key(|position| position.entry);
    open.dedup_by_key(|position| position.entry);
    println!("{} positions", open.len());
    let file = pack(solve(open), &is_probed);
    println!("{} bytes", file.len());
    parlour_training::write_whole(&options.output, &file)
}

/// Visits every way to add the pieces of `material` that `groups` lacks, each group in rising order.
fn visit_positions(
    material: Material,
    groups: [u64; 4],
    group: usize,
    visit: &mut impl FnMut([u64; 4]),
) {
    let Some(&(first, count)) = GROUP_SQUARES.get(group) else { return visit(groups) };
    if groups[group].count_ones() == material[group] {
        return visit_positions(material, groups, group + 1, visit);
    }
    for bit in (first..).take(count).filter_map(Square::new).map(training::bit) {
        if bit > groups[group] && groups.iter().all(|set| set & bit == 0) {
            let mut more = groups;
            more[group] |= bit;
            visit_positions(material, more, group, visit);
        }
    }
}

/// Finds the positions that end in 0 plies, then 1, and so on. Those never found are drawn.
fn solve(mut open: Vec<Open>) -> Vec<u8> {
    let mut values = vec![DRAWN; ENTRIES + 1];
    values[WIPED_OUT] = LOST;
    for plies in 0..u8::MAX {
        let before = open.len();
        open.retain(|position| {
            let mut replies = position.successors.iter().map(|&entry| values[entry as usize]);
            let is_decided = match plies % 2 {
                0 => replies.all(|value| value != DRAWN && value % 2 == 0),
                _ => replies.any(|value| value == plies),
            };
            if is_decided {
                values[position.entry] = plies + 1;
            }
            !is_decided
        });
        if open.len() == before {
            println!("{before} drawn; the longest ends in {} plies", plies - 1);
            values.truncate(ENTRIES);
            return values;
        }
    }
    panic!("an ending is too long for a byte");
}

fn pack(mut values: Vec<u8>, is_probed: &[bool]) -> Vec<u8> {
    for entry in (1..ENTRIES).filter(|&entry| !is_probed[entry]) {
        values[entry] = values[entry - 1];
    }
    let deflate = |block| miniz_oxide::deflate::compress_to_vec(block, 10);
    let blocks: Vec<_> = values.chunks(BLOCK).map(deflate).collect();
    let mut offset = size_of::<u32>() * (blocks.len() + 1);
    let mut file = Vec::new();
    for length in blocks.iter().map(Vec::len).chain([0]) {
        file.extend((offset as u32).to_le_bytes());
        offset += length;
    }
    [file, blocks.concat()].concat()
}
