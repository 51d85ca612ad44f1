//! Memory does not grow with the number of points.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use dicegrid::integration::{Block, Options};

use crate::support::on_threads;
use crate::{each, sobol};

thread_local! {
    /// The bytes that this thread holds, and the most that it has held.
    static BYTES: Cell<(isize, isize)> = const { Cell::new((0, 0)) };
}

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn count(change: isize) {
    let (held, most) = BYTES.get();
    BYTES.set((held + change, most.max(held + change)));
}

// SAFETY: every call is passed on to the system's allocator, and counting allocates nothing.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(layout.size() as isize);
        // SAFETY: the caller's guarantees are those that `System` needs.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        count(-(layout.size() as isize));
        // SAFETY: `System` made this allocation.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[test]
fn blocks_shrink_when_there_are_many_outputs() {
    let integrand = |block: Block, values: &mut Vec<f64>| {
        assert!(block.points() * 40_000 <= 1 << 20);
        values.resize(40_000 * block.points(), 1.0);
    };
    let integral = sobol(1, Options { replicates: 2, ..Options::fixed(300) });
    for estimate in
        [integral.run(|table| table, integrand), integral.par_run(|table| table, integrand)]
    {
        assert_eq!(estimate.unwrap().outputs.len(), 40_000);
    }
}

#[test]
fn the_peak_is_the_same_for_many_more_points() {
    for parallel in [false, true] {
        let [few, many] = [1 << 15, 1 << 21].map(|points| {
            on_threads(1, || {
                // A new Rayon thread may free what other tests' pools left behind.
                BYTES.set((0, 0));
                let (integral, f) = (sobol(2, Options::fixed(points)), each(|x| x[0]));
                if parallel {
                    integral.par_run(|table| table, f)
                } else {
                    integral.run(|table| table, f)
                }
                .unwrap();
                BYTES.get().1
            })
        });
        assert!(few > 10_000 && many < few + 4096, "{few} and then {many} bytes");
    }
}
