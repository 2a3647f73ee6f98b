//! The same edits on every hand backend: `cargo run --example hands`.

use std::error::Error;

use parlour_cards::{ArrayHand, CardSet, Deck, Hand, InlineHand, ListHand, Suit, VectorHand};

fn main() -> Result<(), Box<dyn Error>> {
    edit::<ListHand>()?;
    edit::<ArrayHand>()?;
    edit::<VectorHand>()?;
    edit::<InlineHand>()?;

    // Where order and duplicates do not matter, a set is smaller and faster still.
    let dealt: CardSet = Deck::numbered(1).iter().take(13).collect();
    println!("The first 13 cards of deal 1, as a set:");
    for suit in Suit::ALL {
        println!("  {suit:#}  {}", dealt & CardSet::of_suit(suit));
    }
    Ok(())
}

fn edit<H: Hand>() -> Result<(), Box<dyn Error>> {
    let mut hand = H::new();
    for card in "2D QC KH 6C 7D TS".parse::<Deck>()? {
        hand.add(card);
    }
    show("add six cards", &hand);
    let seen: Deck = [0, 3, 5].into_iter().filter_map(|index| hand.get(index)).collect();
    show(&format!("get {seen}"), &hand);

    hand.insert(5, "AH".parse()?)?;
    hand.insert(0, "AS".parse()?)?;
    hand.insert(8, "JC".parse()?)?;
    show("insert AH,AS,JC", &hand);

    let removed = Deck::from_iter([hand.remove(3)?, hand.remove(0)?, hand.remove(6)?]);
    show(&format!("remove {removed}"), &hand);

    hand.add("JS".parse()?);
    hand.add("AC".parse()?);
    for (index, card) in [(5, "7H"), (0, "KS"), (7, "QC")] {
        hand.set(index, card.parse()?)?;
    }
    show("add two, set three", &hand);

    let mut copy = hand.copy();
    copy.remove(4)?;
    hand.remove(7)?;
    hand.add("3D".parse()?);
    hand.add("AH".parse()?);
    show("remove QC, add two", &hand);
    hand.sort();
    show("sort", &hand);
    show("a copy, without AH", &copy);

    if let Err(error) = hand.remove(9) {
        println!("{:20}{error}\n", "remove at 9");
    }
    Ok(())
}

/// `Hand` is a trait object here, and a generic bound above.
fn show(step: &str, hand: &dyn Hand) {
    println!("{step:20}{hand}");
}
