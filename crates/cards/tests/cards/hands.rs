use parlour_cards::{
    ArrayHand, Card, Hand, HandIter, IndexError, InlineHand, ListHand, VectorHand,
};
use proptest::prelude::*;
use proptest::sample::select;

use crate::card;

fn backends() -> [Box<dyn Hand>; 4] {
    [
        Box::new(ListHand::new()),
        Box::new(ArrayHand::new()),
        Box::new(VectorHand::new()),
        Box::new(InlineHand::new()),
    ]
}

fn add(hand: &mut dyn Hand, cards: &str) {
    cards.split(' ').for_each(|text| hand.add(card(text)));
}

#[track_caller]
fn assert_holds(hand: &dyn Hand, cards: &str) {
    assert_eq!(hand.to_string(), format!("{}[{cards}]", hand.name()));
}

fn run_the_contract<H: Hand>(name: &str) {
    let hand = &mut H::new();
    assert_eq!((hand.name(), hand.is_empty()), (name, true));
    assert_holds(hand, "");
    add(hand, "2D QC KH 6C 7D TS");
    assert_holds(hand, "2D,QC,KH,6C,7D,TS");
    assert_eq!([0, 3, 5].map(|index| hand.get(index).unwrap()), ["2D", "6C", "TS"].map(card));

    for (index, text) in [(5, "AH"), (0, "AS"), (8, "JC")] {
        hand.insert(index, card(text)).unwrap();
    }
    assert_holds(hand, "AS,2D,QC,KH,6C,7D,AH,TS,JC");
    assert_eq!([3, 0, 6].map(|index| hand.remove(index).unwrap()), ["KH", "AS", "JC"].map(card));
    assert_holds(hand, "2D,QC,6C,7D,AH,TS");

    add(hand, "JS AC");
    let old = [(5, "7H"), (0, "KS"), (7, "QC")].map(|(i, text)| hand.set(i, card(text)).unwrap());
    assert_eq!(old, ["TS", "2D", "AC"].map(card));

    let mut copy = hand.copy();
    assert_eq!(copy.remove(4), Ok(card("AH")));
    assert_holds(hand, "KS,QC,6C,7D,AH,7H,JS,QC");
    assert_eq!(hand.remove(7), Ok(card("QC")));
    add(hand, "3D AH");
    assert_holds(hand, "KS,QC,6C,7D,AH,7H,JS,3D,AH");
    hand.sort();
    assert_holds(hand, "3D,6C,7D,7H,JS,QC,KS,AH,AH");
    assert_holds(&copy, "KS,QC,6C,7D,7H,JS,QC");
}

#[test]
fn every_backend_gives_the_reference_run() {
    run_the_contract::<ListHand>("ListHand");
    run_the_contract::<ArrayHand>("ArrayHand");
    run_the_contract::<VectorHand>("VectorHand");
    run_the_contract::<InlineHand>("InlineHand");
}

#[test]
fn sorting_is_by_rank_and_then_suit() {
    let of = |rank, suit| card(&format!("{rank}{suit}"));
    for mut hand in backends() {
        for suit in "SHDC".chars() {
            "AQT8642".chars().for_each(|rank| hand.add(of(rank, suit)));
        }
        hand.sort();
        let sorted = "2468TQA".chars().flat_map(|rank| "CDHS".chars().map(move |s| of(rank, s)));
        assert!(hand.iter().eq(sorted), "{hand}");
    }
}

#[test]
fn a_hand_reads_its_own_text_and_any_other_backends() {
    let mut hand: ArrayHand = "2d, 10♠".parse().unwrap();
    hand.extend([card("AS")]);
    assert_eq!(hand.to_string().parse(), Ok(hand.clone()));
    let mut list: ListHand = hand.to_string().parse().unwrap();
    list.extend(hand);
    assert_eq!(format!("{list:#}"), "ListHand[2♦,T♠,A♠,2♦,T♠,A♠]");
    assert_eq!("[]".parse(), Ok(VectorHand::new()));
    for bad in ["AS[2D]", "AS Hand[2D]", "ListHand[2D", "2D,x"] {
        assert!(bad.parse::<InlineHand>().is_err(), "{bad}");
    }
}

#[test]
fn a_backend_from_outside_can_make_an_iterator() {
    let mut cards = HandIter::new(Card::ALL.into_iter().rev());
    assert_eq!((cards.nth(1), cards.len()), (Some(card("AH")), 50));
}

#[test]
fn a_million_card_list_needs_no_deep_stack() {
    let long: ListHand = Card::ALL.into_iter().cycle().take(1_000_000).collect();
    let mut edited = long.copy();
    assert_eq!(edited.remove(500_000), Ok(Card::ALL[500_000 % 52]));
    assert!(long != edited);
    drop(long);
    assert_eq!(edited.iter().count(), 999_999);
}

#[derive(Clone, Debug)]
enum Edit {
    Add(Card),
    Insert(usize, Card),
    Remove(usize),
    Set(usize, Card),
    Sort,
}

fn any_card() -> impl Strategy<Value = Card> {
    select(Card::ALL.to_vec())
}

fn any_edit() -> impl Strategy<Value = Edit> {
    let index = || prop_oneof![9 => 0..40_usize, 1 => Just(usize::MAX)];
    prop_oneof![
        any_card().prop_map(Edit::Add),
        (index(), any_card()).prop_map(|(index, card)| Edit::Insert(index, card)),
        index().prop_map(Edit::Remove),
        (index(), any_card()).prop_map(|(index, card)| Edit::Set(index, card)),
        Just(Edit::Sort),
    ]
}

impl Edit {
    fn on_hand(&self, hand: &mut dyn Hand) -> Result<Option<Card>, IndexError> {
        match *self {
            Self::Add(card) => hand.add(card),
            Self::Insert(index, card) => hand.insert(index, card)?,
            Self::Remove(index) => return hand.remove(index).map(Some),
            Self::Set(index, card) => return hand.set(index, card).map(Some),
            Self::Sort => hand.sort(),
        }
        Ok(None)
    }

    fn on_model(&self, model: &mut Vec<Card>) -> Result<Option<Card>, IndexError> {
        let len = model.len();
        match *self {
            Self::Add(card) => model.push(card),
            Self::Insert(index, card) if index <= len => model.insert(index, card),
            Self::Remove(index) if index < len => return Ok(Some(model.remove(index))),
            Self::Set(index, card) if index < len => {
                return Ok(Some(std::mem::replace(&mut model[index], card)));
            }
            Self::Sort => model.sort(),
            Self::Insert(index, _) | Self::Remove(index) | Self::Set(index, _) => {
                return Err(IndexError::new(index, len));
            }
        }
        Ok(None)
    }
}

proptest! {
    #[test]
    fn every_backend_acts_as_a_plain_vector(
        start in prop::collection::vec(any_card(), 0..36),
        edits in prop::collection::vec(any_edit(), 0..30),
    ) {
        for mut hand in backends() {
            let mut model = start.clone();
            start.iter().for_each(|&card| hand.add(card));
            let copy = hand.clone();
            for (index, edit) in edits.iter().enumerate() {
                prop_assert_eq!(edit.on_hand(&mut *hand), edit.on_model(&mut model));
                prop_assert_eq!(&Vec::from_iter(&*hand), &model);
                prop_assert_eq!(hand.len(), model.len());
                prop_assert_eq!(hand.get(index), model.get(index).copied());
            }
            prop_assert_eq!(&Vec::from_iter(&*copy), &start);
        }
    }
}

#[test]
fn a_card_is_found_and_taken_by_name() {
    let (mut hand, queen): (ListHand, Card) = ("2D QC QC".parse().unwrap(), "QC".parse().unwrap());
    assert_eq!(hand.position(queen), Some(1));
    assert_eq!([(); 3].map(|()| hand.remove_card(queen)), [true, true, false]);
    assert!(!hand.contains(queen) && hand.len() == 1);
}
