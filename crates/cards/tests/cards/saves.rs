use parlour_cards::{Card, Deck, InlineHand, ListHand, Shoe};
use serde_json::{from_value, json, to_value};

#[test]
fn cards_are_saved_as_text_in_order() {
    let saved = json!(["AS", "TD", "AS"]);
    assert_eq!(to_value("AS TD AS".parse::<Deck>().unwrap()).unwrap(), saved);
    assert_eq!(to_value(from_value::<ListHand>(saved.clone()).unwrap()).unwrap(), saved);
    assert!(from_value::<InlineHand>(json!(["AS", "1X"])).is_err());
    assert!(from_value::<Card>(json!(52)).is_err());
}

#[test]
fn a_loaded_shoe_deals_on_as_the_saved_one_does() {
    let mut shoe = Shoe::numbered(2, 9).unwrap();
    shoe.nth(30);
    let loaded: Shoe = from_value(to_value(&shoe).unwrap()).unwrap();
    assert_eq!(loaded, shoe);
    assert!(loaded.eq(shoe));
}

#[test]
fn an_impossible_shoe_does_not_load() {
    for (field, value, cause) in [
        ("cards", json!([]), "decks, not 0"),
        ("cards", json!(vec!["AS"; 52]), "not whole decks"),
        ("undealt", json!(53), "do not fit"),
        ("unshuffled", json!(53), "do not fit"),
        ("discards_from", json!(53), "do not fit"),
        ("cut_card", json!(52), "outside a shoe"),
    ] {
        let mut saved = to_value(Shoe::numbered(1, 9).unwrap()).unwrap();
        saved[field] = value;
        let error = from_value::<Shoe>(saved).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
