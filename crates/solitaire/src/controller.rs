use crate::{Game, Gesture, PileKind, Point, Position, Refusal, Rules, Size, Table, View};

/// How far, in card widths, the pointer may wander between press and release and still click.
const CLICK_SLOP: f32 = 0.06;
/// How far, in card widths, cards lifted by keyboard stand out from their pile.
const KEYBOARD_LIFT: f32 = 0.12;

/// What the pointer did, in the table's coordinates.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum PointerEvent {
    /// The button went down.
    Pressed(Point),
    /// The button came up.
    Released(Point),
    /// A whole click. One that only repeats the press and release before it is ignored.
    Clicked(Point),
    /// The pointer moved with the button down.
    Dragged(Point),
    /// The pointer moved.
    Moved(Point),
    /// The pointer came onto the table.
    Entered(Point),
    /// The pointer left the table, which cancels a drag.
    Exited,
}

/// What came of an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Response {
    /// No move was asked for.
    Nothing,
    /// A move was made; it is the last of [`Game::history`].
    Played,
    /// No move was made, and any lifted cards are back in their pile.
    Refused(Refusal),
}

/// Turns pointer events into moves, with no toolkit in sight, and says what to draw.
///
/// Lifting cards leaves the game alone: only the [`View`] shows the pile without them. If the game
/// changes meanwhile, as by an undo, they are simply no longer lifted.
#[derive(Clone, Debug, PartialEq)]
pub struct Controller {
    card: Size,
    reveal: bool,
    pointer: Option<Point>,
    hold: Option<Hold>,
    /// Where the last event released the button, if it did.
    released_at: Option<Point>,
}

/// Cards that are under a pressed pointer, or lifted by keyboard.
#[derive(Clone, Debug, PartialEq)]
struct Hold {
    table: Table,
    pile: usize,
    count: usize,
    grip: Grip,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Grip {
    Pressed(Point),
    Dragged { from: Point, to: Point },
    Keyboard,
}

impl Controller {
    /// A controller for a table laid out with cards of this size.
    pub fn new(card: Size) -> Self {
        Self { card, reveal: false, pointer: None, hold: None, released_at: None }
    }

    /// Lays the table out afresh. A new size puts back any lifted cards.
    pub fn set_card_size(&mut self, card: Size) {
        if card != self.card {
            *self = Self { reveal: self.reveal, ..Self::new(card) };
        }
    }

    /// Whether the view names face-down cards.
    pub fn reveal(&self) -> bool {
        self.reveal
    }

    /// Has the view name face-down cards, or not.
    pub fn set_reveal(&mut self, reveal: bool) {
        self.reveal = reveal;
    }

    /// What to draw now.
    pub fn view<R: Rules>(&self, game: &Game<R>) -> View {
        let position = game.position();
        let mut view = View::build(position, self.card, self.reveal);
        if let Some(hold) = self.hold.as_ref().filter(|hold| hold.table == *position.table()) {
            if position.check_lift(hold.pile, hold.count).is_ok() {
                let targets = position.targets(hold.pile, hold.count);
                view.lift(hold.pile, hold.count, self.offset(hold.grip), &targets);
            }
        } else if let Some((pile, count)) = self.pointer.and_then(|point| view.hit(point))
            && position.check_lift(pile, count).is_ok()
        {
            view.hover(pile, count);
        }
        view
    }

    /// Follows one pointer event, and makes the move that it completes.
    pub fn handle<R: Rules>(&mut self, game: &mut Game<R>, event: PointerEvent) -> Response {
        self.forget_stale(game.position());
        let released_at = self.released_at.take();
        match event {
            PointerEvent::Pressed(point) => self.press(game, point),
            PointerEvent::Released(point) => self.release(game, point),
            PointerEvent::Clicked(point) if released_at.is_some_and(|at| self.near(at, point)) => {
                Response::Nothing
            }
            PointerEvent::Clicked(point) => match self.press(game, point) {
                Response::Nothing => self.let_go(game),
                response => response,
            },
            PointerEvent::Dragged(point)
            | PointerEvent::Moved(point)
            | PointerEvent::Entered(point) => {
                self.follow(point);
                Response::Nothing
            }
            PointerEvent::Exited => {
                self.pointer = None;
                if self.grip() == Some(Grip::Keyboard) { Response::Nothing } else { self.cancel() }
            }
        }
    }

    /// Lifts a pile's top `count` cards where they lie, for play by keyboard.
    pub fn lift<R: Rules>(
        &mut self,
        game: &Game<R>,
        pile: usize,
        count: usize,
    ) -> Result<(), Refusal> {
        game.position().check_lift(pile, count)?;
        let table = game.table().clone();
        self.hold = Some(Hold { table, pile, count, grip: Grip::Keyboard });
        Ok(())
    }

    /// Drops the lifted cards on a pile, for play by keyboard.
    pub fn drop_on<R: Rules>(&mut self, game: &mut Game<R>, to: usize) -> Response {
        self.forget_stale(game.position());
        match self.hold.take() {
            None => Response::Nothing,
            Some(hold) if hold.pile == to => Response::Refused(Refusal::Cancelled),
            Some(hold) => perform(game, Gesture::Drop { from: hold.pile, count: hold.count, to }),
        }
    }

    /// Puts back any lifted cards.
    pub fn cancel(&mut self) -> Response {
        self.hold.take().map_or(Response::Nothing, |_| Response::Refused(Refusal::Cancelled))
    }

    fn press<R: Rules>(&mut self, game: &mut Game<R>, point: Point) -> Response {
        (self.pointer, self.hold) = (Some(point), None);
        let view = View::new(game.position(), self.card);
        let Some((pile, count)) = view.hit(point) else { return Response::Nothing };
        if view.pile(pile).is_some_and(|placed| placed.kind() == PileKind::Deck) {
            return perform(game, Gesture::Click { pile, count });
        }
        let table = game.table().clone();
        self.hold = Some(Hold { table, pile, count, grip: Grip::Pressed(point) });
        Response::Nothing
    }

    fn follow(&mut self, point: Point) {
        self.pointer = Some(point);
        let from = match self.grip() {
            Some(Grip::Pressed(from)) if !self.near(from, point) => from,
            Some(Grip::Dragged { from, .. }) => from,
            _ => return,
        };
        self.hold.iter_mut().for_each(|hold| hold.grip = Grip::Dragged { from, to: point });
    }

    fn release<R: Rules>(&mut self, game: &mut Game<R>, point: Point) -> Response {
        self.follow(point);
        self.released_at = Some(point);
        self.let_go(game)
    }

    fn let_go<R: Rules>(&mut self, game: &mut Game<R>) -> Response {
        let Some(Hold { pile, count, grip, .. }) = self.hold else { return Response::Nothing };
        let outcome = match grip {
            Grip::Keyboard => return Response::Nothing,
            Grip::Pressed(_) => Ok(Gesture::Click { pile, count }),
            Grip::Dragged { to: point, .. } => (game.position().check_lift(pile, count))
                .and_then(|()| landing(&self.view(game), pile, point))
                .map(|to| Gesture::Drop { from: pile, count, to }),
        };
        self.hold = None;
        outcome.map_or_else(Response::Refused, |gesture| perform(game, gesture))
    }

    fn forget_stale<R: Rules>(&mut self, position: &Position<R>) {
        self.hold.take_if(|hold| hold.table != *position.table());
    }

    fn grip(&self) -> Option<Grip> {
        self.hold.as_ref().map(|hold| hold.grip)
    }

    fn near(&self, a: Point, b: Point) -> bool {
        a.distance(b) <= CLICK_SLOP * self.card.width
    }

    fn offset(&self, grip: Grip) -> Point {
        match grip {
            Grip::Pressed(_) => Point::default(),
            Grip::Dragged { from, to } => Point::new(to.x - from.x, to.y - from.y),
            Grip::Keyboard => {
                Point::new(KEYBOARD_LIFT * self.card.width, KEYBOARD_LIFT * self.card.width)
            }
        }
    }
}

/// The pile under the pointer, or else the one that the lifted cards overlap most.
fn landing(view: &View, from: usize, pointer: Point) -> Result<usize, Refusal> {
    let under_pointer = view.piles().iter().rev().find(|pile| pile.area().contains(pointer));
    let overlapped = || {
        let card =
            view.lifted().first().filter(|_| pointer.x.is_finite() && pointer.y.is_finite())?;
        let overlaps = view.piles().iter().map(|pile| (pile, pile.area().shared_area(card.rect())));
        overlaps
            .filter(|(_, area)| *area > 0.0)
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .map(|most| most.0)
    };
    let to = under_pointer.or_else(overlapped).ok_or(Refusal::NoTarget)?.pile();
    Refusal::Cancelled.unless(to != from).map(|()| to)
}

fn perform<R: Rules>(game: &mut Game<R>, gesture: Gesture) -> Response {
    game.perform(gesture).map_or_else(Response::Refused, |_| Response::Played)
}
