//! The C loops of `loops.c`, beside the same work in Rust. `build.sh` builds both.

use std::cell::RefCell;
use std::ffi::{CString, c_char, c_int, c_void};
use std::hint::black_box;
use std::sync::LazyLock;

use dicegrid::distributions::{Integer, Normal};
use dicegrid::{Cells, Key, Method, Philox, Sobol, Table, Value};
use dicegrid_benches::{check_moments, compare, heading};
use libloading::Library;

// As in `loops.c`.
const SEED: u64 = 7;
const DRAWS: usize = 8;

/// Enough that the branch predictor cannot learn the peer's loop over the bits of each index.
const PATHS: usize = 1 << 14;

type Handle = *mut c_void;

/// # Safety
/// `F` is the type of the function in `loops.c` or `dicegrid.h`.
unsafe fn function<F: Copy>(name: &str) -> F {
    static LOOPS: LazyLock<Library> = LazyLock::new(|| {
        let path = std::env::current_exe().expect("a path").with_file_name("c_speed_loops.so");
        // SAFETY: Loading it runs no code of its own.
        unsafe { Library::new(path) }.expect("crates/c/benches/build.sh has been run")
    });
    // SAFETY: The caller vouches for the type, and the library is never unloaded.
    *unsafe { LOOPS.get(name.as_bytes()) }.expect("the function exists")
}

/// A table of the C library, which lasts until the program ends.
fn c_table(method: &str, distribution: &str) -> Handle {
    let text = CString::new(distribution).expect("no NUL");
    // SAFETY: That is its type, and the text ends in NUL.
    unsafe {
        let new: unsafe extern "C" fn(c_int, *const c_char) -> Handle = function("new_table");
        new((method == "Sobol").into(), text.as_ptr())
    }
}

/// Times two jobs on one buffer, so that they meet the same alignment, and compares their values.
fn beside_rust<T: Value>(
    work: &str,
    len: usize,
    count: usize,
    c: impl Fn(&mut [T]),
    rust: impl Fn(&mut [T]),
) {
    let out = RefCell::new(vec![T::zeroed(); len]);
    let (c_job, rust_job) =
        (|| c(&mut out.borrow_mut()), || rust(black_box(&mut out.borrow_mut())));
    if compare(work, count, c_job, "Rust", rust_job) {
        let (mut from_c, mut from_rust) = (vec![T::zeroed(); len], out.take());
        c(&mut from_c);
        rust(&mut from_rust);
        assert!(from_c == from_rust, "{work} differs");
    }
}

fn fills<T: Value>(method: &str, distribution: &str, table: impl Table + Cells<T>) {
    let (name, handle) = (std::any::type_name::<T>(), c_table(method, distribution));
    // SAFETY: That is its type.
    let c_fills: unsafe extern "C" fn(Handle, u64, u64, u64, *mut T) =
        unsafe { function(&format!("fills_{name}")) };
    for (rows, columns) in [(1, 7), (100, 3), (1024, 33), (1 << 20, 1)] {
        let len = (rows * columns) as usize;
        let calls = 10_000u64.div_ceil(rows * columns);
        beside_rust(
            &format!("{method} {distribution} `{name}`, {rows} × {columns}"),
            len,
            len * calls as usize,
            // SAFETY: The handle is live, and `out` has an element for each cell.
            |out| unsafe { c_fills(handle, rows, columns, calls, out.as_mut_ptr()) },
            |out| {
                for call in 0..calls {
                    let (rows, columns) = black_box((call * rows..(call + 1) * rows, 0..columns));
                    black_box(&table).fill(rows, columns, out).expect("the buffer fits");
                }
            },
        );
    }
}

fn look_ups(method: &str, distribution: &str, table: impl Table + Cells<f64>) {
    let handle = c_table(method, distribution);
    // SAFETY: That is its type.
    let look_ups: unsafe extern "C" fn(Handle, *mut f64, usize) = unsafe { function("look_ups") };
    beside_rust(
        &format!("{method} {distribution} `f64`, one look-up"),
        4096,
        4096,
        // SAFETY: The handle is live, and the length is true.
        |out| unsafe { look_ups(handle, out.as_mut_ptr(), out.len()) },
        |out| {
            for (row, slot) in (0..).zip(out) {
                *slot = black_box(&table).get(row, black_box(3));
            }
        },
    );
}

fn method(name: &str, table: impl Method) {
    fills::<f32>(name, "uniform", table);
    fills::<f64>(name, "uniform", table);
    fills::<f64>(name, "normal", table.map(Normal::STANDARD));
    fills::<i32>(name, "integer(1,7)", table.map(Integer::new(black_box(1..7)).expect("a range")));
    look_ups(name, "uniform", table);
    look_ups(name, "normal", table.map(Normal::STANDARD));
}

fn draws(work: &str, name: &str) {
    let (pixels, indices): (Vec<[u32; 2]>, Vec<u32>) = (0..PATHS as u32)
        .map(|path| ([900 + path / 64 % 16, 500 + path / 1024], path % 64))
        .unzip();
    // SAFETY: That is its type.
    let c_draws: unsafe extern "C" fn(*const [u32; 2], *const u32, usize, *mut [f32; 4]) =
        unsafe { function(name) };
    let [mut ours, mut theirs] = [(); 2].map(|()| vec![[0.0; 4]; PATHS * DRAWS]);
    // SAFETY: There is a pixel and an index for each path, and an output for each draw.
    let our_job =
        || unsafe { c_draws(pixels.as_ptr(), indices.as_ptr(), PATHS, ours.as_mut_ptr()) };
    let peer_job = || {
        let paths = black_box(&pixels).iter().zip(black_box(&indices));
        for ((&[x, y], &index), out) in paths.zip(theirs.chunks_mut(black_box(DRAWS))) {
            // The peer hashes its own seed, so a multiply and an add make a new domain.
            let mut seed = y << 16 | x;
            for (label, slot) in (0..).zip(out) {
                seed = seed.wrapping_mul(0x9e37_79b9).wrapping_add(label);
                *slot = sobol_burley::sample_4d(index, 0, seed);
            }
        }
    };
    if compare(work, PATHS * DRAWS, our_job, "`sobol_burley::sample_4d`", peer_job) {
        check_moments(ours.as_flattened(), 0.5, 1.0 / 12.0);
        check_moments(theirs.as_flattened(), 0.5, 1.0 / 12.0);
    }
}

fn main() {
    heading("From C, through the shared library");
    draws("One 4-D draw in a new domain", "draws");
    draws("One 4-D draw at a step", "steps");
    draws("The same draw in packets of 64", "packets");
    method("Sobol", Sobol::new(Key::new(SEED)));
    method("Philox", Philox::new(Key::new(SEED)));
}
