//! The loops of `header_loops.cpp`: `dicegrid.hpp` beside Random123 and beside Rust. `build.sh`
//! compiles them with each compiler that it finds.

use std::hint::black_box;

use dicegrid::render::Sampler;
use dicegrid::{Cells, Key, Philox, Table, Value};
use dicegrid_benches::{check_moments, compare, heading};
use libloading::Library;

const ITEMS: usize = 1 << 12;
const DRAWS: usize = 8;

/// One compiler's loops, and their input.
struct Loops {
    compiler: &'static str,
    library: Library,
    key: Key,
    items: Vec<u64>,
}

impl Loops {
    /// Calls a loop, which must write as many `T`s as `out` has.
    fn job<'a, T>(&'a self, name: &str, out: &'a mut [T]) -> impl FnMut() + use<'a, T> {
        // SAFETY: Every loop has this type.
        let function = unsafe {
            self.library
                .get::<unsafe extern "C" fn(*const u64, *const u64, usize, *mut T)>(name.as_bytes())
        };
        let (function, bits) = (function.expect("the loop exists"), self.key.to_bits());
        let words = [bits as u64, (bits >> 64) as u64, DRAWS as u64];
        // SAFETY: The callers below give each loop the room that it fills.
        move || unsafe { function(words.as_ptr(), self.items.as_ptr(), ITEMS, out.as_mut_ptr()) }
    }

    fn beside_random123<T: Copy + Default + Into<f64>>(
        &self,
        work: &str,
        name: &str,
        per_item: usize,
    ) {
        let [mut ours, mut theirs] = [(); 2].map(|()| vec![T::default(); ITEMS * per_item]);
        if compare(
            &format!("{work}, {}", self.compiler),
            ITEMS * per_item,
            self.job(&format!("our_{name}"), &mut ours),
            "Random123",
            self.job(&format!("peer_{name}"), &mut theirs),
        ) {
            let (mean, variance) =
                if name.ends_with("normals") { (0.0, 1.0) } else { (0.5, 1.0 / 12.0) };
            check_moments(&ours, mean, variance);
            check_moments(&theirs, mean, variance);
        }
    }

    fn beside_rust(&self, work: &str, name: &str, draw: impl Fn(&mut Sampler, u32) -> [f32; 4]) {
        let [mut ours, mut theirs] = [(); 2].map(|()| vec![[0.0; 4]; ITEMS * DRAWS]);
        let rust = || {
            let (key, items, draws) = black_box((self.key, &self.items, DRAWS));
            for (&item, out) in items.iter().zip(theirs.chunks_mut(draws)) {
                let pixel = [item as u32 & 0xffff, item as u32 >> 16];
                let mut path = Sampler::new(key, pixel, (item >> 32) as u32);
                for (number, slot) in (0..).zip(out) {
                    *slot = draw(&mut path, number);
                }
            }
        };
        let work = format!("{work}, {}", self.compiler);
        if compare(&work, ITEMS * DRAWS, self.job(name, ours.as_flattened_mut()), "Rust", rust) {
            assert!(ours == theirs, "{work} differs");
        }
    }

    fn time(&self) {
        self.beside_random123::<f32>("`get<float>`", "one_float", 1);
        self.beside_random123::<f32>("`get_four<float>`", "four_floats", 4);
        self.beside_random123::<f64>("`get<double>`", "one_double", 1);
        self.beside_random123::<f64>("`get_four<double>`", "four_doubles", 4);
        self.beside_random123::<f32>("A stream of 3 floats", "three_floats", 3);
        self.beside_random123::<f64>("A stream of 3 doubles", "three_doubles", 3);
        self.beside_random123::<f32>("A stream of 64 floats, one at a time", "long_stream", 64);
        self.beside_random123::<f32>("A stream of 64 floats, by `fill`", "filled_stream", 64);
        self.beside_random123::<f64>("A stream of 2 normal doubles", "two_normals", 2);
        self.beside_rust(
            "One 4-D draw at a step",
            "our_steps",
            #[inline(always)]
            |path, step| path.uniform_at(step),
        );
        self.beside_rust(
            "One 4-D draw in a new domain",
            "our_domains",
            #[inline(always)]
            |path, label| {
                *path = path.domain(label);
                path.uniform()
            },
        );
    }
}

/// The Rust library's fill of 32 columns, beside a loop of Random123 that the compiler may vectorise.
fn fill<T: Value + Default + Into<f64>>(library: &Library, compiler: &str)
where
    Philox: Cells<T>,
{
    const LEN: usize = 1 << 16;
    let name = std::any::type_name::<T>();
    // SAFETY: That is its type.
    let peer = unsafe {
        library
            .get::<unsafe extern "C" fn(u32, usize, *mut T)>(format!("peer_fill_{name}").as_bytes())
    };
    let (peer, table) = (peer.expect("the loop exists"), Philox::new(Key::new(7)));
    let [mut ours, mut theirs] = [(); 2].map(|()| vec![T::default(); LEN]);
    if compare(
        &format!("The library's Philox fill, `{name}`"),
        LEN,
        || table.fill(0..LEN as u64 / 32, 0..32, black_box(&mut ours)).expect("the buffer fits"),
        &format!("Random123, {compiler} `-O3 -march=native`"),
        // SAFETY: The length is true.
        || unsafe { peer(7, LEN, theirs.as_mut_ptr()) },
    ) {
        check_moments(&ours, 0.5, 1.0 / 12.0);
        check_moments(&theirs, 0.5, 1.0 / 12.0);
    }
}

fn main() {
    heading("From C++, with dicegrid.hpp, and beside Random123");
    let key = Key::new(7);
    let items = Vec::from_iter((0..ITEMS as u64).map(|row| Philox::new(key).get::<u64>(row, 0)));
    for (compiler, command) in [("GCC", "g++"), ("Clang", "clang++")] {
        let load = |build| {
            let program = std::env::current_exe().expect("a path");
            // SAFETY: Loading it runs no code of its own.
            unsafe { Library::new(program.with_file_name(format!("{build}_{command}.so"))) }
        };
        match load("header").and_then(|library| Ok((library, load("native")?))) {
            Ok((library, native)) => {
                Loops { compiler, library, key, items: items.clone() }.time();
                fill::<f32>(&native, compiler);
                fill::<f64>(&native, compiler);
            }
            Err(error) => eprintln!("{compiler} is left out, for want of build.sh: {error}"),
        }
    }
}
