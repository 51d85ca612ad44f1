//! A method's stream behind NumPy's C interface for bit generators.

use std::cell::UnsafeCell;
use std::ffi::c_void;

use dicegrid::{AnyMethod, AnyRng, Key, Method, Plain};
use pyo3::prelude::*;
use pyo3::types::PyCapsule;

use crate::error::Result;
use crate::key;

/// `bitgen_t` of `numpy/random/bitgen.h`.
#[repr(C)]
struct Bitgen {
    state: *mut c_void,
    next_uint64: unsafe extern "C" fn(*mut c_void) -> u64,
    next_uint32: unsafe extern "C" fn(*mut c_void) -> u32,
    next_double: unsafe extern "C" fn(*mut c_void) -> f64,
    next_raw: unsafe extern "C" fn(*mut c_void) -> u64,
}

/// NumPy's generators copy the pointer to this, so a bit generator keeps one for all its life.
#[pyclass(frozen)]
pub struct Stream {
    method: AnyMethod,
    rng: UnsafeCell<AnyRng>,
}

// SAFETY: NumPy draws only while it holds the bit generator's `lock`, and the package takes that
// lock around `get` and `set`.
unsafe impl Sync for Stream {}

macro_rules! draws {
    ($($name:ident($rng:ident) -> $value:ty = $draw:expr;)+) => {$(
        unsafe extern "C" fn $name(state: *mut c_void) -> $value {
            // Philox mostly reads its buffer, which the others' set-up would slow by a quarter.
            #[inline(never)]
            extern "C" fn other($rng: &mut AnyRng) -> $value {
                $draw
            }
            // SAFETY: `attach` set `state` to a live `AnyRng`, and the caller holds its lock.
            match unsafe { &mut *state.cast::<AnyRng>() } {
                AnyRng::Philox($rng) => $draw,
                rng => other(rng),
            }
        }
    )+};
}
draws! {
    next_uint64(rng) -> u64 = rng.next_pair();
    next_uint32(rng) -> u32 = rng.next_word();
    next_double(rng) -> f64 = f64::from_word(rng.next_pair());
}

#[pymethods]
impl Stream {
    #[new]
    fn new(method: &str) -> Result<Self> {
        let method = AnyMethod::new(method.parse()?, Key::from_bits(0))?;
        Ok(Self { method, rng: method.rng(0)?.into() })
    }

    /// The text of the key at a path below a seed.
    #[staticmethod]
    fn key(seed: u64, path: Vec<String>) -> String {
        key(seed, &path).to_string()
    }

    /// Fills the capsule of the bit generator that owns this stream.
    fn attach(&self, capsule: &Bound<'_, PyCapsule>) -> PyResult<()> {
        let target = capsule.pointer_checked(Some(c"BitGenerator"))?.cast::<Bitgen>();
        let state = self.rng.get().cast();
        let bitgen = Bitgen { state, next_uint64, next_uint32, next_double, next_raw: next_uint64 };
        // SAFETY: a capsule of that name points to the `bitgen_t` inside a bit generator.
        unsafe { target.write(bitgen) };
        Ok(())
    }

    /// The key, the item and the position.
    fn get(&self) -> (String, u64, u64) {
        // SAFETY: the caller holds the lock.
        let rng = unsafe { &*self.rng.get() };
        (rng.key().to_string(), rng.item(), rng.position())
    }

    fn set(&self, key: &str, item: u64, position: u64) -> Result<()> {
        let mut rng = self.method.with_key(key.parse()?).rng(item)?;
        rng.seek(position);
        // SAFETY: the caller holds the lock.
        unsafe { *self.rng.get() = rng };
        Ok(())
    }
}
