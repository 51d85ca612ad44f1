//! The loops of `header_loops.cpp`: `dicegrid.hpp` beside Random123 and beside Rust. `build.sh`
//! compiles them with each compiler that it finds.

use std::hint::black_box;

use dicegrid::render::Sampler;
use dicegrid::{Key, Philox, Table};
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

fn main() {
    heading("From C++, with dicegrid.hpp");
    let key = Key::new(7);
    let items = Vec::from_iter((0..ITEMS as u64).map(|row| Philox::new(key).get::<u64>(row, 0)));
    for (compiler, file) in [("GCC", "header_g++.so"), ("Clang", "header_clang++.so")] {
        let path = std::env::current_exe().expect("a path").with_file_name(file);
        // SAFETY: Loading it runs no code of its own.
        match unsafe { Library::new(path) } {
            Ok(library) => Loops { compiler, library, key, items: items.clone() }.time(),
            Err(error) => eprintln!("{compiler} is left out, for want of build.sh: {error}"),
        }
    }
}
