//! The functions that numba's compiled code calls, without the GIL. `_numba.py` is the other side.
//!
//! A key travels as its two halves, so that it stays in registers.

use std::panic::{AssertUnwindSafe, catch_unwind};

use dicegrid::distributions::{Law, Normal};
use dicegrid::record::{AnyTable, Content, Recipe};
use dicegrid::{
    AnyMethod, Ars, Cells as _, Key, Mapped, Method, Region, Table, Value, Word, with_table,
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
    /// The law, if the table is of Ars normals. Their own function takes a third less time.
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
        let normal = match keyed.as_ref().map(|keyed| (keyed.method, &keyed.distribution)) {
            Some((AnyMethod::Ars(_), Law::Scalar(law))) if law.family().name == "normal" => {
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
        for<'a> Mapped<Rekeyed<'a>, &'a Law>: dicegrid::Cells<T>,
        for<'a> Mapped<AnyMethod, &'a Law>: dicegrid::Cells<T>,
    {
        let Some(keyed) = &self.keyed else {
            let read: Read<AnyTable, T> = read_any;
            return (read as _, (&raw const self.cells.get().table).cast());
        };
        let last = Region::row_major(u64::MAX..=u64::MAX, u64::MAX..=u64::MAX);
        let has_every_cell = last.is_ok_and(|last| table.check(last).is_ok());
        if let (Some(normal), true) = (&self.normal, has_every_cell) {
            let read = match size_of::<T>() {
                4 => read_normal::<f32> as Read<Normal, f32> as _,
                _ => read_normal::<f64> as Read<Normal, f64> as _,
            };
            return (read, std::ptr::from_ref(normal).cast());
        }
        let read: Read<Keyed, T> = match keyed.distribution {
            Law::Scalar(_) if has_every_cell => read_scalar,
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

/// A method under a key that need not be its own, for reads that take one word.
#[derive(Clone, Copy, Debug)]
struct Rekeyed<'a> {
    method: &'a AnyMethod,
    halves: [u64; 2],
}

impl Method for Rekeyed<'_> {
    fn key(&self) -> Key {
        key_of(self.halves[0], self.halves[1])
    }

    fn with_key(&self, key: Key) -> Self {
        Self { halves: halves(key), ..*self }
    }

    #[inline(always)]
    fn word<W: Word>(&self, row: u64, column: u64) -> W {
        word(self.method, self.halves[0], self.halves[1], row, column)
    }

    fn extension_key(&self) -> Key {
        self.method.with_key(self.key()).extension_key()
    }
}

/// Compiled once for each width, not for each type and kind of law.
#[inline(never)]
fn word<W: Word>(method: &AnyMethod, low: u64, high: u64, row: u64, column: u64) -> W {
    method.word_with_key(key_of(low, high).to_bits(), row, column)
}

/// For a table of one distribution that has every cell, and so needs no check.
extern "C" fn read_scalar<T: Value>(
    table: &Keyed,
    low: u64,
    high: u64,
    row: u64,
    column: u64,
    fault: &mut Fault,
) -> T
where
    for<'a> Mapped<Rekeyed<'a>, &'a Law>: dicegrid::Cells<T>,
{
    let table = Rekeyed { method: &table.method, halves: [low, high] }.map(&table.distribution);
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
