//! The one view of every board game.

mod draw;
mod marks;
mod players;

use std::sync::mpsc::Receiver;

use eframe::egui::{Context, Id, Role, Sense, Ui, WidgetInfo};
use parlour::Advice;
use parlour::board::BoardSession;
use parlour::grid::{BoardView, Cell, Event, Point, Surface};
use parlour::search::{Side, Status};

use self::draw::Plan;
#[cfg(test)]
pub(crate) use self::draw::colour;
pub(crate) use self::draw::thumbnail;
pub(crate) use self::players::{player_name, side_name, token};
use crate::command::Command;
use crate::game::Scene;
use crate::keys::{self, Steer};
use crate::play::{Note, Play};
use crate::theme::Skin;
use crate::words::Words;

pub(crate) struct Board {
    view: BoardView,
    events: Receiver<Event>,
    plies: usize,
    /// The points clicked so far towards a move.
    path: Vec<Point>,
    cursor: Point,
    /// Where pieces were put in the last turn, which may have been several moves.
    placed: Vec<Point>,
    /// Who put them there, if that is known.
    mover: Option<Side>,
    /// What the last move changed, each point with what it held before.
    changes: Vec<(Point, Cell)>,
    changed_at: f64,
    /// Whether the last move's piece was carried by hand, and so need not be seen to travel.
    was_carried: bool,
}

pub(crate) fn id(point: Point) -> Id {
    Id::unique(("point", point))
}

/// The side to move, if a person plays it.
fn person_to_move(play: &Play) -> Option<Side> {
    let board = play.session.as_board()?;
    board.status().turn().filter(|&side| board.seat(side).player().is_human())
}

impl Board {
    pub(crate) fn new(session: &mut dyn BoardSession) -> Self {
        let view = session.view();
        Self {
            cursor: Point::new(view.size().width() / 2, view.size().height() / 2),
            view,
            events: session.subscribe(),
            plies: session.plies(),
            path: Vec::new(),
            placed: Vec::new(),
            mover: None,
            changes: Vec::new(),
            changed_at: 0.0,
            was_carried: false,
        }
    }

    fn has_gravity(&self) -> bool {
        self.view.look().surface() == Surface::Frame
    }

    /// A person's own end of the board belongs next to them.
    fn is_turned(&self, play: &Play) -> bool {
        let is_human = |side| {
            play.session.as_board().is_some_and(|board| board.seat(side).player().is_human())
        };
        self.view.look().first_player_on_top() && (is_human(Side::First) || !is_human(Side::Second))
    }

    /// The points that could be clicked next.
    fn next_points(&self) -> Vec<Point> {
        let next = self.view.moves_from(&self.path).filter_map(|mv| mv.path().get(self.path.len()));
        let mut points: Vec<Point> = next.copied().collect();
        points.sort_by_key(|point| (point.row(), point.column()));
        points.dedup();
        points
    }

    /// What a click on `point` means: with gravity, the place in its column where a piece lands.
    fn aim(&self, point: Point) -> Point {
        let landing = || self.next_points().into_iter().find(|to| to.column() == point.column());
        self.has_gravity().then(landing).flatten().unwrap_or(point)
    }

    fn click(&mut self, play: &mut Play, point: Point) {
        let Some(board) = play.session.as_board() else { return };
        let turn = self.view.status().turn();
        if turn.is_some() && person_to_move(play).is_none() {
            return play.note = Some(Note::Said("not-your-turn"));
        }
        let point = self.aim(point);
        let mut path = [&self.path[..], &[point]].concat();
        if self.view.moves_from(&path).next().is_none() {
            if self.path.last() == Some(&point) {
                return self.path.clear();
            }
            // A click on another of one's own pieces begins again from there.
            if self.view.cells()[point].is_some_and(|piece| Some(piece.side()) == turn) {
                self.path.clear();
                path = vec![point];
            }
        }
        match self.view.moves_from(&path).next() {
            None => play.note = Some(Note::Refused(board.refusal(&path))),
            Some(mv) if mv.path() == path => {
                self.was_carried |= path.len() > 2;
                play.make(mv.text());
            }
            Some(_) => {
                play.note = None;
                self.path.clone_from(&path);
            }
        }
    }

    fn steer(&mut self, ui: &Ui, play: &mut Play) {
        for steer in keys::steering(ui, Some(id(self.cursor))) {
            let is_shown = ui.memory(|memory| memory.has_focus(id(self.cursor)));
            match steer {
                Steer::By(right, down) => {
                    let sign = if self.is_turned(play) { -1 } else { 1 };
                    let step = self.view.size().step(self.cursor, sign * right, sign * down);
                    self.cursor = step.unwrap_or(self.cursor);
                }
                Steer::Choose if is_shown => self.click(play, self.cursor),
                Steer::Choose => {}
                Steer::Cancel => self.path.clear(),
            }
            if steer != Steer::Cancel {
                ui.memory_mut(|memory| memory.request_focus(id(self.cursor)));
            }
            ui.ctx().request_repaint();
        }
    }

    /// What a screen reader says of a point.
    fn describe(&self, point: Point, is_open: bool, words: &Words) -> String {
        let mut place = self.view.label(point);
        if place.is_empty() || self.has_gravity() {
            let [column, row] = [point.column() + 1, self.view.size().height() - point.row()];
            place = words.fill("place", &[("column", column.into()), ("row", row.into())]);
        }
        let piece = self.view.cells()[point];
        let side = piece.map(|piece| side_name(self.view.look().pieces(), piece.side(), words));
        let king = piece.filter(|piece| piece.is_king()).map(|_| words.say("king"));
        let parts = [Some(place), side, king, is_open.then(|| words.say("playable"))];
        parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }
}

impl Scene for Board {
    fn refresh(&mut self, ctx: &Context, play: &mut Play) {
        let Some(board) = play.session.as_board() else { return };
        let is_one_move = board.plies() == self.plies + 1;
        let mover = self.view.status().turn().filter(|_| is_one_move);
        let is_same_turn = std::mem::replace(&mut self.mover, mover) == mover && is_one_move;
        (self.view, self.plies, self.changed_at) = (board.view(), board.plies(), ctx.time());
        if !is_same_turn || self.view.last_move().len() != 1 {
            self.placed.clear();
        }
        if let &[last] = self.view.last_move() {
            self.placed.push(last);
        }
        self.was_carried &= !self.path.is_empty();
        self.path.clear();
        self.changes.clear();
        for event in self.events.try_iter().filter(|_| is_one_move) {
            match event {
                Event::CellChanged { point, before, .. } => self.changes.push((point, before)),
                Event::Passed(side) => play.note = Some(Note::Passed(side)),
                _ => {}
            }
        }
    }

    fn area(&mut self, ui: &mut Ui, play: &mut Play, skin: &Skin) {
        let margin = skin.palette.text_size + 9.0;
        let plan =
            Plan::new(ui.max_rect().shrink(14.0), self.view.size(), margin, self.is_turned(play));
        self.steer(ui, play);

        let open = person_to_move(play).map(|_| self.next_points()).unwrap_or_default();
        let (mut pointed, mut carried, mut clicks) = (None, None, Vec::new());
        for point in self.view.size().points() {
            // Only the cursor takes the focus, so that one press of Tab leaves the board.
            let sense = if point == self.cursor {
                Sense::click_and_drag()
            } else {
                Sense::CLICK | Sense::DRAG
            };
            let response = ui.interact(plan.rect(point), id(point), sense);
            response.widget_info(|| {
                WidgetInfo::labeled(
                    Role::Button,
                    true,
                    self.describe(point, open.contains(&point), &skin.words),
                )
            });
            let is_held = self.path.last() == Some(&point);
            if response.hovered() || response.has_focus() {
                pointed = Some(self.aim(point));
            }
            if response.clicked() || (response.drag_started() && !is_held) {
                clicks.push(point);
            } else if response.dragged() && is_held {
                carried = response.interact_pointer_pos();
            } else if response.drag_stopped() && is_held {
                let target = response.interact_pointer_pos().and_then(|at| plan.point_at(at));
                clicks.extend(target.filter(|&target| target != point));
                self.was_carried = true;
            }
        }
        let has_cursor = ui.memory(|memory| memory.has_focus(id(self.cursor)));
        let pointed = pointed.filter(|point| open.contains(point));
        marks::Overlay { open, pointed, carried, has_cursor }.paint(
            ui.painter(),
            self,
            &plan,
            play,
            skin.palette,
        );
        for point in clicks {
            self.click(play, point);
            ui.ctx().request_repaint();
        }
    }

    fn summary(&mut self, ui: &mut Ui, play: &mut Play, skin: &Skin) -> Option<Command> {
        Side::ALL.into_iter().for_each(|side| players::card(ui, &self.view, play, side, skin));
        let may_pass = person_to_move(play).is_some() && self.view.forced_pass().is_none();
        if let Some(pass) =
            self.view.legal_moves().iter().find(|mv| may_pass && mv.path().is_empty())
            && ui.button(skin.words.say("pass")).clicked()
        {
            play.make(pass.text());
        }
        None
    }

    fn obey(&mut self, _: &Context, play: &mut Play, command: Command) {
        let seed = play.means.next_resources().seed();
        let Some(board) = play.session.as_board_mut() else { return };
        let outcome = match command {
            Command::JumpToWin => board.skip_to_a_win(seed),
            Command::SwapSides => {
                board.swap_seats();
                Ok(())
            }
            _ => return,
        };
        play.reports = [None, None];
        play.record(outcome);
    }

    fn status(&self, play: &Play, words: &Words) -> String {
        let Some(board) = play.session.as_board() else { return String::new() };
        let about = |key, side| {
            let name = player_name(board, self.view.look().pieces(), side, words);
            words.fill(key, &[("name", name.into())])
        };
        match self.view.status() {
            Status::Turn(side) if self.view.forced_pass().is_some() => about("must-pass", side),
            Status::Turn(side) if play.is_thinking() => about("thinking", side),
            Status::Turn(_) if play.is_watchable() => words.say("paused"),
            Status::Turn(_) if self.path.len() > 1 => words.say("keep-going"),
            Status::Turn(side) => about("to-move", side),
            over => (over.outcome().and_then(|outcome| outcome.winner()))
                .map_or_else(|| words.say("drawn"), |side| about("wins", side)),
        }
    }

    fn hint(&self, advice: &Advice, words: &Words) -> String {
        words.fill("hint-move", &[("move", advice.best().into())])
    }
}
