//! The Gomocup server, against a model of the stones on its board.
#![no_main]

use std::collections::HashSet;

use libfuzzer_sys::fuzz_target;
use parlour::Limits;
use parlour::gomoku::{Engine, gomocup};
use parlour::grid::{Point, Size};
use parlour_fuzz::{assert_printable, commands, converse};

fuzz_target!(|data: &[u8]| {
    let lines = commands(data);
    let limits = Limits::depth(1).with_nodes(1);
    let engine = Engine::new().with_memory(0);
    let answers = converse(&lines, |input, output| gomocup::serve(input, output, engine, &limits));
    let mut model = Model::default();
    lines.iter().zip(&answers).for_each(|(line, answer)| model.follow(line.trim(), answer));
});

#[derive(Default)]
struct Model {
    size: Option<Size>,
    stones: HashSet<Point>,
    /// The stones sent since `BOARD`.
    incoming: HashSet<Point>,
}

impl Model {
    fn follow(&mut self, line: &str, answer: &str) {
        if answer.is_empty() {
            return self.incoming.extend(point(line));
        }
        let answer = answer.strip_suffix('\n').expect("an answer is a whole line");
        assert_printable(answer);
        let incoming = std::mem::take(&mut self.incoming);
        let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        match command.to_ascii_uppercase().as_str() {
            // The model stays as it is, so the server's board must too.
            _ if answer.starts_with("ERROR ") || answer.starts_with("UNKNOWN ") => {}
            "ABOUT" => assert!(answer.starts_with("name=")),
            "START" | "RECTSTART" => {
                self.size = Some(rest.replace(',', "x").parse().unwrap());
                self.stones.clear();
            }
            "RESTART" => self.stones.clear(),
            "TAKEBACK" => assert!(self.stones.remove(&point(rest).unwrap())),
            "BEGIN" => self.place(answer),
            "TURN" => [rest, answer].into_iter().for_each(|stone| self.place(stone)),
            "DONE" => {
                self.stones = incoming;
                self.place(answer);
            }
            _ => panic!("{line:?} was answered with {answer:?}"),
        }
    }

    fn place(&mut self, text: &str) {
        let point = point(text).expect("a move is a point");
        assert!(self.size.unwrap().contains(point), "{text} is off the board");
        assert!(self.stones.insert(point), "{text} is taken");
    }
}

fn point(text: &str) -> Option<Point> {
    let mut numbers = text.split(',').map(|number| number.trim().parse().ok());
    Some(Point::new(numbers.next()??, numbers.next()??))
}
