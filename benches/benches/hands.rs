//! Every operation of every hand backend, at 5, 13, 52 and 416 cards.

use std::hint::black_box;

use criterion::measurement::WallTime;
use criterion::{
    BatchSize, BenchmarkGroup, BenchmarkId, Criterion, criterion_group, criterion_main,
};
use parlour_cards::{ArrayHand, Card, Hand, InlineHand, ListHand, Shoe, VectorHand};

const SIZES: [usize; 4] = [5, 13, 52, 416];
const CARD: Card = Card::ALL[20];

/// Enough different hands that the processor cannot learn their branches.
fn shuffled_hands<H: FromIterator<Card>>(size: usize) -> Vec<H> {
    let hand = |number| Shoe::numbered(size.div_ceil(52), number).unwrap().take(size).collect();
    (0..(1 << 16) / size as u64).map(hand).collect()
}

struct Case<'a, 'g, H> {
    group: &'a mut BenchmarkGroup<'g, WallTime>,
    hands: Vec<H>,
}

impl<H: Hand> Case<'_, '_, H> {
    fn id(&self, operation: &str) -> BenchmarkId {
        BenchmarkId::new(operation, self.hands[0].len())
    }

    fn read<T>(&mut self, operation: &str, read: impl Fn(&H) -> T) {
        let mut hands = self.hands.iter().cycle();
        self.group.bench_function(self.id(operation), |b| b.iter(|| hands.next().map(&read)));
    }

    /// Times `edit` on hands that `prepare` makes outside the timing.
    fn edit<T>(&mut self, operation: &str, prepare: fn(&H) -> H, edit: impl Fn(&mut H) -> T) {
        let mut hands = self.hands.iter().cycle().map(prepare);
        self.group.bench_function(self.id(operation), |b| {
            b.iter_batched_ref(|| hands.next().unwrap(), &edit, BatchSize::NumIterations(256));
        });
    }
}

/// A copy that has grown before, as a hand in use has, so that a vector has room to spare.
fn used_copy<H: Hand>(hand: &H) -> H {
    let mut copy = hand.copy();
    copy.insert(0, CARD).and_then(|()| copy.remove(0)).unwrap();
    copy
}

fn backend<H: Hand + FromIterator<Card>>(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group(H::new().name());
    for size in SIZES {
        let middle = || black_box(size / 2);
        let mut case = Case { group: &mut group, hands: shuffled_hands::<H>(size) };
        case.read("deal", |cards| {
            let mut hand = H::new();
            cards.iter().for_each(|card| hand.add(card));
            hand
        });
        case.read("len", H::len);
        case.read("get", |hand| hand.get(middle()));
        case.read("iterate", |hand| hand.iter().max());
        case.read("text", H::to_string);
        case.read("copy", H::copy);
        case.edit("add", used_copy, |hand| hand.add(CARD));
        case.edit("insert", used_copy, |hand| hand.insert(middle(), CARD));
        case.edit("remove", H::copy, |hand| hand.remove(middle()));
        case.edit("set", H::copy, |hand| hand.set(middle(), CARD));
        case.edit("sort", H::copy, H::sort);
    }
}

criterion_group!(
    benches,
    backend::<ListHand>,
    backend::<ArrayHand>,
    backend::<VectorHand>,
    backend::<InlineHand>
);
criterion_main!(benches);
