//! The C loops of `loops.c`, beside the same work in Rust. `build.sh` builds both.

use std::cell::RefCell;
use std::ffi::{CString, c_char, c_void};
use std::hint::black_box;
use std::sync::LazyLock;

use dicegrid::distributions::{Integer, Law, Normal, Values, quantile};
use dicegrid::lattice::{Matching, PairNoise, Pairs, Settings};
use dicegrid::permutation::Permutation;
use dicegrid::record::{Content, Dtype, MethodName, Recipe, Record};
use dicegrid::render::{Sampler, packet};
use dicegrid::{AnyMethod, Ars, Cells, Key, Method, Philox, Result, Sobol, Span, Table, Value};
use dicegrid_benches::{compare, heading};
use libloading::Library;

// As in `loops.c`.
const SEED: u64 = 7;
const DRAWS: usize = 8;
const PACKET: usize = 64;

const PATHS: usize = 1 << 12;
/// The outputs of a loop that works in steps.
const LEN: usize = 1 << 14;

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
    let [method, law] = [method, distribution].map(|text| CString::new(text).expect("no NUL"));
    // SAFETY: That is its type, and the texts end in NUL.
    unsafe {
        let new: unsafe extern "C" fn(*const c_char, *const c_char) -> Handle =
            function("new_table");
        new(method.as_ptr(), law.as_ptr())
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

fn fills<T: Value>(method: &str, distribution: &str, table: impl Table + Cells<T>, columns: u64) {
    let (name, handle) = (std::any::type_name::<T>(), c_table(method, distribution));
    // SAFETY: That is its type.
    let c_fills: unsafe extern "C" fn(Handle, u64, u64, u64, *mut T) =
        unsafe { function(&format!("fills_{name}")) };
    for rows in [1, 4096] {
        let len = (rows * columns) as usize;
        let calls = 10_000u64.div_ceil(rows * columns);
        beside_rust(
            &format!("{method} `{distribution}` as `{name}`, {rows} × {columns}"),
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
        &format!("{method} `{distribution}`, one look-up"),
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
    fills::<f32>(name, "uniform", table, 7);
    fills::<f64>(name, "normal", table.map(Normal::STANDARD), 33);
    let dice = table.map(Integer::new(black_box(1..7)).expect("a range"));
    fills::<i32>(name, "integer(1,7)", dice, 3);
    look_ups(name, "uniform", table);
    look_ups(name, "normal", table.map(Normal::STANDARD));
}

/// Methods and laws that both sides choose at run time.
fn from_text() -> Result<()> {
    for (method, text) in [
        ("rank1", "uniform"),
        ("latin-hypercube(100000)", "uniform"),
        ("sobol", "gamma(2.5)"),
        ("sobol", "poisson(3.5)"),
        ("sobol", "[uniform(1,2),beta(2,5),integer(2,9)]"),
        ("sobol", "sphere(3)"),
        ("sobol", "multivariatenormal([0,5],[[1,0.9],[0.9,4]])"),
        ("sobol", "copula([[1,0.7],[0.7,1]],[gamma(2),poisson(3)])"),
        ("sobol", "brownian([1,2,3,4,5,6,7,8,9,10,11,12])"),
    ] {
        let law: Law = text.parse()?;
        let columns = law.columns().unwrap_or(7);
        let table = AnyMethod::new(method.parse()?, Key::new(SEED))?.map(law);
        fills::<f64>(method, text, table, columns);
    }
    Ok(())
}

/// Times a loop that `IN_STEPS` made. `rust` fills the outputs of one call, from a given place on.
fn in_steps<I, T: Value>(
    work: &str,
    name: &str,
    input: &[I],
    rust: impl Fn(usize, &mut [T]) -> Result<()>,
) {
    let table = c_table("ars", "normal");
    // SAFETY: That is its type, with the `I` and `T` that the callers below choose.
    let c: unsafe extern "C" fn(Handle, *const I, *mut T, usize, usize) = unsafe { function(name) };
    assert!(input.len() >= LEN);
    for step in [8, LEN] {
        beside_rust(
            &format!("{work}, {step} values a call"),
            LEN,
            LEN,
            // SAFETY: The callers below give each loop the inputs that it reads.
            |out| unsafe { c(table, input.as_ptr(), out.as_mut_ptr(), LEN, step) },
            |out| {
                for (at, out) in (0..).step_by(step).zip(out.chunks_mut(black_box(step))) {
                    rust(at, out).expect("the arguments are valid");
                }
            },
        );
    }
}

fn other_reads() -> Result<()> {
    let key = Key::new(SEED);
    let (philox, noise) = (Philox::new(key), Ars::new(key).map(Normal::STANDARD));
    let items = Vec::from_iter((0..2 * LEN as u64).map(|row| philox.get::<u64>(row, 0) >> 34));
    let part = |at: usize, len| at..at + len;
    let rows = |at: usize, len: usize| at as u64..(at + len) as u64;
    in_steps("Scattered Ars normals", "gathers", &items, |at, out: &mut [f64]| {
        noise.gather(&items[part(at, out.len())], &items[part(LEN + at, out.len())], out)
    });
    in_steps("Listed rows of four Ars normals", "listed_rows", &items, |at, out: &mut [f64]| {
        noise.gather_rows(&items[part(at / 4, out.len() / 4)], 0..4, out)
    });
    in_steps("Philox streams", "streams", &items, |at, out: &mut [f64]| {
        let mut rng = philox.rng(at as u64);
        out.fill_with(|| rng.uniform());
        Ok(())
    });
    in_steps("Ars streams", "ars_streams", &items, |at, out: &mut [f64]| {
        let mut rng = Ars::new(key).rng(at as u64);
        out.fill_with(|| rng.uniform());
        Ok(())
    });
    let scaled = |at| philox.get::<f64>(at as u64, 1) * if at < LEN { 1.0 } else { 100.0 };
    let numbers = Vec::from_iter((0..2 * LEN).map(scaled));
    in_steps("`quantile`, Poisson means up to 100", "quantiles", &numbers, |at, out| {
        let means = Values::Each(&numbers[part(LEN + at, out.len())]);
        quantile("poisson", &numbers[part(at, out.len())], &[means], out)
    });
    let partners = items.as_chunks::<2>().0;
    in_steps("Pair noise", "pair_noise", partners, |at, out: &mut [f64]| {
        PairNoise::new(key, 3).fill(&partners[part(at, out.len())], out)
    });
    in_steps("A matching's partners", "matchings", &items, |at, out| {
        Matching::new(key, 3, LEN as u64).fill_partners(rows(at, out.len()), out)
    });
    in_steps("Whole permutations", "permutations", &items, |at, out: &mut [u64]| {
        Permutation::new(key.child(at as u64), out.len() as u64).fill(rows(0, out.len()), out)
    });
    let pairs = Pairs::new(key, Settings::new("200x200".parse()?, "nearest".parse()?))?;
    in_steps("Sites of nearest pairs", "sites", &items, |at, out: &mut [u64]| {
        pairs.sites(3)?.fill(rows(at / 2, out.len() / 2), 0..2, out)
    });
    Ok(())
}

fn record(rows: u64) -> Result<()> {
    let recipe = Recipe {
        method: MethodName::Sobol,
        seed: Some(SEED),
        path: Vec::new(),
        content: Content::Values("normal".parse()?),
        dtype: Dtype::F64,
    };
    let json = Record::new(recipe, Span::new(0..rows)?, Span::new(0..8)?)?.to_json();
    // SAFETY: That is its type.
    let verify: unsafe extern "C" fn(*const u8, usize) = unsafe { function("verify") };
    // SAFETY: The length is true.
    let c = || unsafe { verify(json.as_ptr(), json.len()) };
    let rust = || Record::from_json(json.as_bytes()).and_then(|read| read.verify()).expect("valid");
    compare(&format!("Verifying a record of {rows} × 8"), 8 * rows as usize, c, "Rust", rust);
    Ok(())
}

/// `rust` makes every draw of some paths, as the C loop of this name does.
fn draws(work: &str, name: &str, rust: impl Fn(&[[u32; 2]], &[u32], &mut [[f32; 4]])) {
    let (pixels, indices): (Vec<[u32; 2]>, Vec<u32>) = (0..PATHS as u32)
        .map(|path| ([900 + path / 64 % 16, 500 + path / 1024], path % 64))
        .unzip();
    // SAFETY: That is its type.
    let c: unsafe extern "C" fn(*const [u32; 2], *const u32, usize, *mut f32) =
        unsafe { function(name) };
    beside_rust(
        work,
        4 * PATHS * DRAWS,
        PATHS * DRAWS,
        // SAFETY: There is a pixel and an index for each path, and an output for each draw.
        |out| unsafe { c(pixels.as_ptr(), indices.as_ptr(), PATHS, out.as_mut_ptr()) },
        |out| rust(black_box(&pixels), black_box(&indices), out.as_chunks_mut().0),
    );
}

fn lone_draws(work: &str, name: &str, draw: impl Fn(&mut Sampler, u32) -> [f32; 4]) {
    draws(work, name, |pixels, indices, out| {
        let (key, draws) = black_box((Key::new(SEED), DRAWS));
        for ((&pixel, &index), out) in pixels.iter().zip(indices).zip(out.chunks_mut(draws)) {
            let mut path = Sampler::new(key, pixel, index);
            for (number, slot) in (0..).zip(out) {
                *slot = draw(&mut path, number);
            }
        }
    });
}

fn packets(pixels: &[[u32; 2]], indices: &[u32], out: &mut [[f32; 4]]) {
    let (key, mut paths) = (Key::new(SEED), [Sampler::default(); PACKET]);
    let addresses = pixels.chunks(PACKET).zip(indices.chunks(PACKET));
    for ((pixels, indices), out) in addresses.zip(out.chunks_mut(PACKET * DRAWS)) {
        packet::new(key, pixels, indices, &mut paths).expect("the lengths agree");
        for (step, out) in (0..).zip(out.chunks_mut(PACKET)) {
            packet::uniform_at(&paths, step, out).expect("the lengths agree");
        }
    }
}

fn main() -> Result<()> {
    heading("From C, through the shared library");
    lone_draws("One 4-D draw in a new domain", "draws", |path, label| {
        *path = path.domain(label);
        path.uniform()
    });
    lone_draws("One 4-D draw at a step", "steps", |path, step| path.uniform_at(step));
    draws("The same draw in packets of 64", "packets", packets);
    method("Sobol", Sobol::new(Key::new(SEED)));
    method("Philox", Philox::new(Key::new(SEED)));
    method("Ars", Ars::new(Key::new(SEED)));
    from_text()?;
    other_reads()?;
    record(4)?;
    record(1 << 16)
}
