//! The functions that numba's compiled code calls, without the GIL. `_numba.py` is the other side.
//!
//! A key travels as its two halves, so that it stays in registers.

use std::panic::{AssertUnwindSafe, catch_unwind};

use dicegrid::distributions::{Law, Normal};
use dicegrid::record::{AnyTable, Content, Recipe};
use dicegrid::{
    AnyMethod, Ars, Cells as _, Key, Mapped, Method, Philox, Table, Value, Word, with_table,
};
use pyo3::prelude::*;

use crate::cells::Cells;
use crate::error::Result;
use crate::key;

type Keyed = Mapped<AnyMethod, Law>;

/// From a table, a key, a row and a column, gives a cell, or says why there is none.
type Read<S, T> = extern "C" fn(&S, u64, u64, u64, u64, &mut Fault) -> T;

/// `_numba.py` has a message for each.
#[repr(u8)]
enum Fault {
    #[expect(dead_code, reason = "compiled code starts from it")]
    None,
    PastLimits,
    Raised,
}

/// Owns what compiled code points to, for as long as that holds the state.
#[pyclass(frozen)]
pub struct Reader {
    cells: Py<Cells>,
    keyed: Option<Keyed>,
    /// The law, if it is the commonest, whose reads then have a function of their own.
    normal: Option<Normal>,
}

impl Reader {
    pub fn new(cells: Bound<'_, Cells>) -> Result<Self> {
        let keyed = match &cells.get().recipe {
            Some(Recipe {
                method, seed: Some(seed), path, content: Content::Values(law), ..
            }) => method.keyed(key(*seed, path))?.map(|method| method.map(law.clone())),
            _ => None,
        };
        let normal = match keyed.as_ref().map(|keyed| &keyed.distribution) {
            Some(Law::Scalar(law)) if law.family().name == "normal" => {
                Some(Normal::new(law.parameters()[0].to_f64(), law.parameters()[1].to_f64())?)
            }
            _ => None,
        };
        Ok(Self { cells: cells.unbind(), keyed, normal })
    }
}

#[pymethods]
impl Reader {
    #[getter]
    fn has_children(&self) -> bool {
        self.keyed.is_some()
    }

    /// The addresses of a [`Read`], of [`child`] and of the table, and the key.
    #[getter]
    fn state(&self) -> [u64; 5] {
        let (read, table) = with_table!(&self.cells.get().table, table => self.read(table));
        let [low, high] = self.keyed.as_ref().map_or([0; 2], |keyed| halves(keyed.method.key()));
        [read as u64, child as *const () as u64, table as u64, low, high]
    }
}

impl Reader {
    fn read<T: Value>(&self, table: &dyn dicegrid::Cells<T>) -> (*const (), *const ())
    where
        for<'a> Mapped<MadeCell, &'a Law>: dicegrid::Cells<T>,
        for<'a> Mapped<AnyMethod, &'a Law>: dicegrid::Cells<T>,
    {
        let Some(keyed) = &self.keyed else {
            let read: Read<AnyTable, T> = read_any;
            return (read as _, (&raw const self.cells.get().table).cast());
        };
        if let (AnyMethod::Ars(_), Some(normal)) = (keyed.method, &self.normal)
            && table.try_get(0, 0).is_ok()
        {
            let read = match size_of::<T>() {
                4 => read_normal::<f32> as Read<Normal, f32> as _,
                _ => read_normal::<f64> as Read<Normal, f64> as _,
            };
            return (read, std::ptr::from_ref(normal).cast());
        }
        let read: Read<Keyed, T> = match (keyed.method, &keyed.distribution) {
            (AnyMethod::Ars(_), Law::Scalar(_)) if table.try_get(0, 0).is_ok() => {
                read_scalar::<T, true>
            }
            (AnyMethod::Philox(_), Law::Scalar(_)) if table.try_get(0, 0).is_ok() => {
                read_scalar::<T, false>
            }
            _ => read_keyed,
        };
        (read as _, std::ptr::from_ref(keyed).cast())
    }
}

fn halves(key: Key) -> [u64; 2] {
    [key.to_bits() as u64, (key.to_bits() >> 64) as u64]
}

fn key_of(low: u64, high: u64) -> Key {
    Key::from_bits(u128::from(high) << 64 | u128::from(low))
}

/// A user's quantile function may raise, which must not unwind into compiled code.
#[inline(always)]
fn or_fault<T: Value>(fault: &mut Fault, cell: impl FnOnce() -> Option<T>) -> T {
    *fault = match catch_unwind(AssertUnwindSafe(cell)) {
        Ok(Some(value)) => return value,
        Ok(None) => Fault::PastLimits,
        Err(_) => Fault::Raised,
    };
    T::zeroed()
}

extern "C" fn read_normal<T: Value>(
    normal: &Normal,
    low: u64,
    high: u64,
    row: u64,
    column: u64,
    _: &mut Fault,
) -> T
where
    Mapped<Ars, Normal>: dicegrid::Cells<T>,
{
    Ars::new(key_of(low, high)).map(*normal).read_cell(row, column)
}

/// One cell, made in advance. A law would pass the key through memory, and loading it as a
/// vector just after storing its halves stalls the processor for longer than the read takes.
#[derive(Clone, Copy, Debug)]
struct MadeCell {
    key: Key,
    bits: u64,
}

impl Method for MadeCell {
    fn key(&self) -> Key {
        self.key
    }

    fn with_key(&self, _: Key) -> Self {
        unreachable!("a read derives no table")
    }

    #[inline(always)]
    fn word<W: Word>(&self, _: u64, _: u64) -> W {
        W::from_cell(self.bits)
    }
}

/// Ars or Philox under a scalar law has every cell if it has one, and so needs no check.
extern "C" fn read_scalar<T: Value, const IS_ARS: bool>(
    table: &Keyed,
    low: u64,
    high: u64,
    row: u64,
    column: u64,
    fault: &mut Fault,
) -> T
where
    for<'a> Mapped<MadeCell, &'a Law>: dicegrid::Cells<T>,
{
    let key = key_of(low, high);
    let bits =
        if IS_ARS { Ars::new(key).word(row, column) } else { Philox::new(key).word(row, column) };
    let table = MadeCell { key, bits }.map(&table.distribution);
    or_fault(fault, || Some(table.read_cell(row, column)))
}

extern "C" fn read_keyed<T: Value>(
    table: &Keyed,
    low: u64,
    high: u64,
    row: u64,
    column: u64,
    fault: &mut Fault,
) -> T
where
    for<'a> Mapped<AnyMethod, &'a Law>: dicegrid::Cells<T>,
{
    let (method, key) = (table.method, key_of(low, high));
    let method = if key == method.key() { method } else { method.with_key(key) };
    or_fault(fault, || method.map(&table.distribution).try_get(row, column).ok())
}

/// `T` is the table's own type.
extern "C" fn read_any<T: Value>(
    table: &AnyTable,
    _: u64,
    _: u64,
    row: u64,
    column: u64,
    fault: &mut Fault,
) -> T {
    with_table!(table, table => bytemuck::cast(or_fault(fault, || table.try_get(row, column).ok())))
}

extern "C" fn child(low: u64, high: u64, label: u64, out: &mut [u64; 2]) {
    *out = halves(key_of(low, high).child(label));
}
