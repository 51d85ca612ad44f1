//! Times a table's fills beside a peer's, and checks that their values are alike.

use std::hint::black_box;

use dicegrid::{Cells, Key, Method, Philox, Table, Value};
use dicegrid_benches::compare;
use dicegrid_benches::small_rng::{self, Halves};

/// Values in a fill that stays in the second-level cache.
pub const IN_CACHE: usize = 1 << 16;

pub trait Number: Value + Default {
    fn widen(self) -> f64;
}

macro_rules! numbers {
    ($($type:ty),+) => {$(
        impl Number for $type {
            fn widen(self) -> f64 {
                self as f64
            }
        }
    )+};
}
numbers!(f32, f64, u32, u64);

pub fn philox() -> Philox {
    Philox::new(Key::new(black_box(7)))
}

/// Panics unless the two samples have nearly equal shares below some of our values.
fn check_alike<T: Number>(ours: &[T], theirs: &[T]) {
    for pivot in ours.iter().step_by(ours.len() / 9).map(|x| x.widen()) {
        let share = |values: &[T]| {
            values.iter().filter(|x| x.widen() <= pivot).count() as f64 / values.len() as f64
        };
        assert!((share(ours) - share(theirs)).abs() < 0.015, "the samples differ at {pivot}");
    }
}

/// Times a row-major fill against a peer that fills a buffer of the same shape.
pub fn against_fill<T: Number>(
    work: &str,
    table: &dyn Cells<T>,
    columns: usize,
    peer_name: &str,
    peer: &mut dyn FnMut(&mut [T]),
) {
    against_fills(work, table, [IN_CACHE / columns, columns], peer_name, peer);
}

/// The same, with our buffer filled by rectangles of this shape.
pub fn against_fills<T: Number>(
    work: &str,
    table: &dyn Cells<T>,
    [height, columns]: [usize; 2],
    peer_name: &str,
    peer: &mut dyn FnMut(&mut [T]),
) {
    let rows = IN_CACHE / columns / height * height;
    let (mut ours, mut theirs) =
        (vec![T::default(); rows * columns], vec![T::default(); rows * columns]);
    let work = format!("{work} `{}`", std::any::type_name::<T>());
    let fills = || {
        for (first, out) in (0..).step_by(height).zip(ours.chunks_mut(height * columns)) {
            let rows = first..first + height as u64;
            table.fill(rows, 0..columns as u64, black_box(out)).expect("it fits");
        }
    };
    if compare(&work, rows * columns, fills, peer_name, || peer(black_box(&mut theirs))) {
        check_alike(&ours, &theirs);
    }
}

pub fn draws<T: Copy, const N: usize>(
    mut draw: impl FnMut(&mut Halves) -> [T; N],
) -> impl FnMut(&mut [T]) {
    move |out| {
        let mut rng = Halves::default();
        for values in out.as_chunks_mut().0 {
            *values = draw(&mut rng);
        }
    }
}

pub fn against<T: Number, D>(work: &str, ours: D, peer_name: &str, draw: impl Fn(&mut Halves) -> T)
where
    dicegrid::Mapped<Philox, D>: Cells<T>,
{
    let table = philox().map(black_box(ours));
    against_fill(work, &table, 32, peer_name, &mut |out| small_rng::fill(out, &draw));
}
