//! A new solitaire, Aces Up: its piles, moves and layout are all that it has to give.
//!
//! Deal four cards at a time. Discard a top card when another of its suit is higher, and fill an
//! empty pile with any top card. Win by leaving only the aces.

use std::ops::RangeInclusive;

use parlour_solitaire::{
    Counter, Deck, Game, Gesture, Layout, Limits, PileKind, Refusal, Rules, Size, Slot, Solver,
    Table, conformance,
};

const DECK: usize = 0;
const PILES: RangeInclusive<usize> = 1..=4;
const DISCARDS: usize = 5;

const NOT_BEATEN: Refusal = Refusal::custom("not-beaten", "no higher card of that suit is showing");

#[derive(Clone, Debug, PartialEq)]
struct AcesUp;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Move {
    Deal,
    Discard(usize),
    Fill { from: usize, to: usize },
}

impl Rules for AcesUp {
    type Move = Move;

    fn deal(&self, deck: Deck) -> Table {
        let mut table = Table::new(DISCARDS + 1, deck);
        self.apply(&mut table, Move::Deal);
        table
    }

    fn layout(&self, card: Size) -> Layout {
        let slot = |pile, kind| Slot::new(pile, kind, Layout::grid(card, pile, 0));
        Layout::new(card)
            .with_pile(slot(DECK, PileKind::Deck))
            .with_piles(PILES.map(|n| slot(n, PileKind::Tableau).with_label(n).with_column(3.0)))
            .with_counters(Layout::grid(card, 5, 0), [Counter::Score, Counter::CardsLeft])
    }

    fn candidates(&self, _: &Table) -> impl Iterator<Item = Move> {
        let fills = PILES.flat_map(|from| PILES.map(move |to| Move::Fill { from, to }));
        PILES.map(Move::Discard).chain(fills).chain([Move::Deal])
    }

    fn check(&self, table: &Table, mv: Move) -> Result<(), Refusal> {
        let exists = |pile| Refusal::NoSuchPile.unless(PILES.contains(&pile));
        let top = |pile| exists(pile).and_then(|()| table.top(pile).ok_or(Refusal::EmptyPile));
        match mv {
            Move::Deal => Refusal::DeckEmpty.unless(!table.is_empty(DECK)),
            Move::Discard(pile) => {
                let card = top(pile)?;
                let mut tops = PILES.flat_map(top);
                NOT_BEATEN.unless(tops.any(|other| other.suit() == card.suit() && other > card))
            }
            Move::Fill { from, to } => {
                top(from).and(exists(to))?;
                Refusal::Occupied.unless(table.is_empty(to))
            }
        }
    }

    fn apply(&self, table: &mut Table, mv: Move) {
        match mv {
            Move::Deal => PILES.for_each(|pile| table.deal(DECK, 1, pile)),
            Move::Fill { from, to } => table.move_cards(from, 1, to),
            Move::Discard(pile) => {
                table.move_cards(pile, 1, DISCARDS);
                table.sort(DISCARDS);
                table.add_score(1);
            }
        }
    }

    fn gesture(&self, _: &Table, gesture: Gesture) -> Result<Move, Refusal> {
        match gesture {
            Gesture::Click { pile: DECK, .. } => Ok(Move::Deal),
            Gesture::Click { pile, .. } => Ok(Move::Discard(pile)),
            Gesture::Drop { from, to, .. } => Ok(Move::Fill { from, to }),
            _ => Err(Refusal::NotAllowed),
        }
    }

    fn is_won(&self, table: &Table) -> bool {
        table.score() == 48
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    conformance::check(&AcesUp, 1..=10)?;

    let solver = Solver::new();
    let deal = solver.winnable_deal(&AcesUp, 1, &Limits::none()).ok_or("no deal was won")?;
    let mut game = Game::new(AcesUp, deal)?;
    println!("Deal {deal} can be won:\n\n{game}\n");

    let solution = solver.solve(game.position(), &Limits::none());
    for &mv in solution.moves().unwrap_or_default() {
        game.play(mv)?;
    }
    println!(
        "After {} moves, found in {} positions:\n\n{game}",
        game.history().len(),
        solution.nodes()
    );
    Ok(())
}

#[test]
fn it_runs() {
    main().unwrap();
}
