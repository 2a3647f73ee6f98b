//! The blackjack table.

mod draw;

use eframe::egui::{Button, Context, DragValue, Ui, vec2};
use parlour::Advice;
use parlour::blackjack::{Action, Chips, Move, PlayError, Rules};

pub(crate) use self::draw::thumbnail;
use crate::command::Command;
use crate::game::Scene;
use crate::keys::{self, Steer};
use crate::play::Play;
use crate::theme::Skin;
use crate::widgets::{self, Offer};
use crate::words::Words;

const USUAL_BETS: &[u32] = parlour::blackjack::Table::USUAL_BETS;

#[derive(Default)]
pub(crate) struct Table {
    bet: u32,
    reveal: bool,
    dealing: draw::Dealing,
}

impl Table {
    fn deal(&self, play: &mut Play) {
        play.make(&Move::Bet(self.bet).to_string());
    }

    fn betting(&mut self, ui: &mut Ui, play: &mut Play, skin: &Skin, most: u32) {
        let name = skin.words.say("bet");
        widgets::row(ui, &name, |ui| {
            let size = vec2(ui.available_width(), ui.spacing().interact_size.y);
            ui.add_sized(size, DragValue::new(&mut self.bet).range(1..=most)).accessible_name(&name)
        });
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            ui.spacing_mut().button_padding.x = 0.0;
            let width = widgets::share(ui, USUAL_BETS.len());
            for &bet in USUAL_BETS {
                let button = Button::new(bet.to_string()).selected(bet == self.bet);
                let response =
                    ui.add_enabled_ui(bet <= most, |ui| widgets::wide(ui, width, button)).inner;
                if response.accessible_name(format!("{name} {bet}")).clicked() {
                    self.bet = bet;
                }
            }
        });
        let button = widgets::primary(skin.palette, skin.words.say("deal"));
        if widgets::wide(ui, ui.available_width(), button).clicked() {
            self.deal(play);
        }
    }
}

impl Scene for Table {
    fn refresh(&mut self, _: &Context, play: &mut Play) {
        let Some(table) = play.session.as_blackjack() else { return };
        self.bet = table.suggested_bet();
        if matches!(table.history().last(), Some(Move::Bet(_))) {
            self.dealing = draw::Dealing::default();
        }
    }

    fn area(&mut self, ui: &mut Ui, play: &mut Play, skin: &Skin) {
        for steer in keys::steering(ui, None) {
            let most = play.session.as_blackjack().map_or(1, |table| table.max_bet().max(1));
            match steer {
                Steer::By(right, down) => {
                    self.bet =
                        self.bet.saturating_add_signed((right - 5 * down).into()).clamp(1, most);
                }
                Steer::Choose => self.deal(play),
                Steer::Cancel => {}
            }
        }
        if let Some(table) = play.session.as_blackjack() {
            self.dealing.table(ui, table, self.reveal, skin);
        }
    }

    fn summary(&mut self, ui: &mut Ui, play: &mut Play, skin: &Skin) -> Option<Command> {
        let table = play.session.as_blackjack()?;
        widgets::figure(ui, skin, "bankroll", table.bankroll());
        if matches!(table.rules(), Rules::Casino(_)) {
            widgets::figure(ui, skin, "shoe", table.cards_left());
        }
        ui.separator();
        // The same height whatever is on offer, so that the buttons below stay put.
        let height = 3.0 * ui.spacing().interact_size.y + 2.0 * ui.spacing().item_spacing.y + 2.0;
        let (is_in_play, most) = (table.is_in_play(), table.max_bet());
        let is_relevant = |&action: &Action| {
            !matches!(
                table.check(action),
                Err(PlayError::NotInRules(_)
                    | PlayError::InsuranceNotOffered
                    | PlayError::InsurancePending)
            )
        };
        let offer = |action| {
            Offer::new(Command::Act(action), skin)
                .checked(table.check(action).map_err(Into::into), skin)
        };
        let offers: Vec<_> = Action::ALL.iter().copied().filter(is_relevant).map(offer).collect();
        let controls = |ui: &mut Ui| {
            ui.set_min_height(height);
            if is_in_play {
                return widgets::offers(ui, &offers);
            }
            ui.add_enabled_ui(most > 0, |ui| self.betting(ui, play, skin, most.max(1)));
            None
        };
        let command = ui.scope(controls).inner;
        ui.separator();
        command
    }

    fn obey(&mut self, _: &Context, play: &mut Play, command: Command) {
        match command {
            Command::Act(action) => play.make(&action.to_string()),
            Command::Reveal => self.reveal = !self.reveal,
            _ => {}
        }
    }

    fn status(&self, play: &Play, words: &Words) -> String {
        let Some(table) = play.session.as_blackjack() else { return String::new() };
        let about = |key, chips: Chips| words.fill(key, &[("chips", chips.to_string().into())]);
        match table.view().map(|view| view.net()) {
            _ if play.session.is_over() => words.say("broke"),
            None => words.say("place-bet"),
            Some(None) if table.check(Action::Decline).is_ok() => words.say("insurance-offered"),
            Some(None) => words.say("your-move"),
            Some(Some(Chips::ZERO)) => words.say("round-even"),
            Some(Some(net)) if net > Chips::ZERO => about("round-won", net),
            Some(Some(net)) => about("round-lost", -net),
        }
    }

    fn hint(&self, advice: &Advice, words: &Words) -> String {
        match advice.best().parse() {
            Ok(Move::Act(_)) => {
                words.fill("hint-action", &[("action", words.term("action", advice.best()).into())])
            }
            _ => words.say("hint-bet"),
        }
    }
}
