macro_rules! refusals {
    ($($name:ident $id:literal $message:literal,)*) => {
        /// Why a move or gesture was refused.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
        #[non_exhaustive]
        pub enum Refusal {
            $(#[doc = concat!("Refused because ", $message, ".")] #[error($message)] $name,)*
            /// A reason of a game's own.
            #[error("{message}")]
            #[non_exhaustive]
            Custom {
                /// A stable kebab-case key for translations.
                id: &'static str,
                /// The reason in English, in lower case.
                message: &'static str,
            },
        }

        impl Refusal {
            /// Every reason but [`Custom`](Self::Custom), for checking translations.
            pub const ALL: &'static [Self] = &[$(Self::$name),*];

            /// A stable kebab-case key for translations, such as `wrong-colour`.
            pub fn id(self) -> &'static str {
                match self {
                    $(Self::$name => $id,)*
                    Self::Custom { id, .. } => id,
                }
            }
        }
    };
}

refusals! {
    GameWon "game-won" "the game is already won",
    NotAllowed "not-allowed" "this game has no such move",
    NoSuchPile "no-such-pile" "there is no such pile",
    SamePile "same-pile" "the cards are already there",
    EmptyPile "empty-pile" "the pile is empty",
    TooFewCards "too-few-cards" "the pile has too few cards",
    FaceDown "face-down" "a face-down card cannot move",
    OneCardOnly "one-card-only" "only the top card can move",
    NotARun "not-a-run" "the cards do not run down in alternating colours",
    RunTooLong "run-too-long" "there is too little free space to move so many cards",
    NotOneLower "not-one-lower" "a card must go on one that is one rank higher",
    WrongColour "wrong-colour" "a card must go on one of the other colour",
    NotNextHome "not-next-home" "a foundation is built up in suit from the ace",
    KingsOnly "kings-only" "only a king can fill a space",
    Occupied "occupied" "that place is taken",
    StaysHome "stays-home" "a card cannot leave its foundation",
    RanksDiffer "ranks-differ" "the top cards are not of one rank",
    NotLeftward "not-leftward" "a card can only move to the left",
    DeckEmpty "deck-empty" "the deck is empty",
    DeckNotEmpty "deck-not-empty" "the deck still has cards",
    NoRedeals "no-redeals" "no redeals are left",
    Nowhere "nowhere" "the card has nowhere to go",
    NoTarget "no-target" "the cards were not dropped on a pile",
    Cancelled "cancelled" "the cards were put back",
}

impl Refusal {
    /// A reason of a game's own, with a stable kebab-case `id` and a `message` in lower case.
    pub const fn custom(id: &'static str, message: &'static str) -> Self {
        Self::Custom { id, message }
    }

    /// This refusal, unless `allowed`.
    ///
    /// ```
    /// use parlour_solitaire::Refusal;
    ///
    /// assert_eq!(Refusal::DeckEmpty.unless(false), Err(Refusal::DeckEmpty));
    /// ```
    #[inline]
    pub fn unless(self, allowed: bool) -> Result<(), Self> {
        if allowed { Ok(()) } else { Err(self) }
    }
}
