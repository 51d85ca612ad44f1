//! Reading any table into NumPy's arrays and scalars.

use dicegrid::record::{AnyTable, Recipe};
use dicegrid::{Layout, Region, Span, Table, Value, with_table};
use numpy::{Element, PY_ARRAY_API, PyArray2, PyArrayDescr, PyArrayDescrMethods};
use numpy::{PyArrayMethods, PyUntypedArray, PyUntypedArrayMethods};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyBool, PyInt, PySlice, PyTuple};

use crate::content::Content;
use crate::elementwise::{Addresses, elementwise};
use crate::error::Result;
use crate::numba::Reader;
use crate::user_law::raising;
use crate::{rows, watched, work};

/// A fill of fewer cells takes less time than handing the GIL over.
pub const WITHOUT_GIL: u64 = 1 << 13;
/// A fill of fewer cells takes less time than waking threads.
pub const WITH_THREADS: u64 = 1 << 19;
/// Cells for each thread between chances to stop.
pub const PART: u64 = 1 << 22;

#[pyclass(frozen)]
pub struct Cells {
    pub table: AnyTable,
    /// `None` for the one column of a permutation.
    pub recipe: Option<Recipe>,
    /// See [`dicegrid::distributions::Law::row_cost`].
    #[pyo3(get)]
    pub row_cost: u64,
    #[pyo3(get)]
    dtype: Py<PyArrayDescr>,
}

impl Cells {
    pub fn of(py: Python<'_>, table: AnyTable, recipe: Option<Recipe>) -> Self {
        fn dtype<T: Value + Element>(
            py: Python<'_>,
            _: &dyn dicegrid::Cells<T>,
        ) -> Py<PyArrayDescr> {
            T::get_dtype(py).unbind()
        }
        let row_cost = recipe.as_ref().map_or(0, |recipe| recipe.content.row_cost());
        Self { dtype: with_table!(&table, table => dtype(py, table)), table, recipe, row_cost }
    }

    fn fill_as<T: Value + Element>(
        &self,
        table: &dyn dicegrid::Cells<T>,
        out: &Bound<'_, PyAny>,
        [row, column]: [u64; 2],
        threads: Option<usize>,
    ) -> Result<()> {
        let (py, out) = (out.py(), out.cast::<PyArray2<T>>().map_err(PyErr::from)?);
        let [height, width] = [0, 1].map(|axis| out.shape()[axis] as u64);
        let layout = if out.is_c_contiguous() { Layout::RowMajor } else { Layout::ColumnMajor };
        let region = Region { layout, ..region([row, column], [height, width])? };
        let mut out = out.try_readwrite()?;
        let mut rest = out.as_slice_mut()?;

        let cost = height.saturating_mul(width.max(self.row_cost));
        if cost < WITHOUT_GIL || rest.is_empty() {
            return Ok(table.fill_region(region, rest)?);
        }
        table.check(region)?;
        let pool = (cost >= WITH_THREADS && threads != Some(1)).then(|| work::pool(py, threads));
        let pool = pool.transpose()?;
        let budget = PART * pool.as_ref().map_or(1, |pool| pool.current_num_threads() as u64);
        let cells = budget.checked_div(self.row_cost).map_or(budget, |rows| rows.max(1) * width);
        Ok(work::interruptible(py, region.parts(cells), |part| {
            let len = (part.rows.len() * part.columns.len()) as usize;
            let out = rest.split_off_mut(..len).expect("the parts make up the region");
            match &pool {
                None => table.read_region(part, out),
                Some(pool) => pool
                    .install(|| table.par_fill_region(part, out))
                    .expect("the region has been checked"),
            }
        })?)
    }

    pub fn empty<'py>(
        &self,
        py: Python<'py>,
        height: u64,
        width: u64,
    ) -> PyResult<Bound<'py, PyAny>> {
        // The `numpy` crate's constructors panic where this raises `MemoryError`.
        static EMPTY: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
        EMPTY.import(py, "numpy", "empty")?.call1(((height, width), &self.dtype))
    }

    fn scalar<'py, T: Element>(
        &self,
        py: Python<'py>,
        mut value: T,
    ) -> PyResult<Bound<'py, PyAny>> {
        let (data, dtype) = ((&raw mut value).cast(), self.dtype.bind(py).as_dtype_ptr());
        // SAFETY: `dtype` describes the table's `T`. NumPy copies the value, borrows `dtype`, needs
        // no base for a number, and returns a new reference or null with an exception set.
        unsafe {
            let scalar = PY_ARRAY_API.PyArray_Scalar(py, data, dtype, std::ptr::null_mut());
            Bound::from_owned_ptr_or_err(py, scalar)
        }
    }
}

pub fn region([row, column]: [u64; 2], [height, width]: [u64; 2]) -> Result<Region> {
    let (rows, columns) = (Span::with_len(row, height)?, Span::with_len(column, width)?);
    Ok(Region { rows, columns, layout: Layout::RowMajor })
}

fn integer(index: Borrowed<'_, '_, PyAny>) -> Option<u64> {
    // An array of no axes may be masked.
    let other = !index.is_exact_instance_of::<PyInt>()
        && (index.is_instance_of::<PySlice>()
            || index.is_instance_of::<PyBool>()
            || index.is_instance_of::<PyUntypedArray>());
    if other { None } else { index.extract().ok() }
}

/// The start and the length of `a:b` or `:b`, unless it is empty.
fn run(index: Borrowed<'_, '_, PyAny>) -> Option<(u64, u64)> {
    let (py, slice) = (index.py(), index.cast::<PySlice>().ok()?);
    let field = |name| slice.getattr(name).ok().filter(|value| !value.is_none());
    let start =
        field(intern!(py, "start")).map_or(Some(0), |start| integer(start.as_borrowed()))?;
    let stop = integer(field(intern!(py, "stop"))?.as_borrowed())?;
    (start < stop && field(intern!(py, "step")).is_none()).then(|| (start, stop - start))
}

#[pymethods]
impl Cells {
    #[new]
    fn new(
        py: Python<'_>,
        method: &str,
        seed: Option<u64>,
        path: Vec<String>,
        content: &Content,
        dtype: &str,
    ) -> Result<Self> {
        let (method, content, dtype) = (method.parse()?, content.0.clone(), dtype.parse()?);
        let recipe = Recipe { method, seed, path, content, dtype };
        Ok(Self::of(py, recipe.table()?, Some(recipe)))
    }

    /// The numbers of rows and of columns, where they end.
    #[getter]
    fn shape(&self) -> (Option<u64>, Option<u64>) {
        let shape = |recipe: &Recipe| (recipe.method.rows(), recipe.content.columns());
        self.recipe.as_ref().map(shape).unwrap_or_default()
    }

    /// The commonest indices, two integers, two plain slices, or a few rows and a plain slice. Any
    /// other is left to the package.
    fn get<'py>(&self, index: &Bound<'py, PyAny>) -> Result<Option<Bound<'py, PyAny>>> {
        let Some(pair) = index.cast::<PyTuple>().ok().filter(|pair| pair.len() == 2) else {
            return Ok(None);
        };
        let (py, rows, columns) =
            (index.py(), pair.get_borrowed_item(0)?, pair.get_borrowed_item(1)?);
        Ok(if let (Some(row), Some(column)) = (integer(rows), integer(columns)) {
            Some(raising(|| {
                Ok(with_table!(&self.table, table => self.scalar(py, table.try_get(row, column)?))?)
            })?)
        } else if let (Some((row, height)), Some((column, width))) = (run(rows), run(columns)) {
            Some(self.read(py, row, column, height, width, None)?)
        } else if let Some((column, width)) = run(columns) {
            raising(|| rows::read_few(self, &rows, Span::with_len(column, width)?))?
        } else {
            None
        })
    }

    fn read<'py>(
        &self,
        py: Python<'py>,
        row: u64,
        column: u64,
        height: u64,
        width: u64,
        threads: Option<usize>,
    ) -> Result<Bound<'py, PyAny>> {
        self.check(row, column, height, width)?;
        let out = self.empty(py, height, width)?;
        self.fill(&out, row, column, threads).map(|()| out)
    }

    fn read_rows<'py>(
        &self,
        items: Addresses<'py>,
        column: u64,
        width: u64,
        threads: Option<usize>,
    ) -> Result<Bound<'py, PyAny>> {
        raising(|| rows::read(self, &items, Span::with_len(column, width)?, threads))
    }

    /// What compiled code needs to read single cells.
    fn reader(this: Bound<'_, Self>) -> Result<Reader> {
        Reader::new(this)
    }

    fn take<'py>(&self, arrays: [Addresses<'py>; 2]) -> Result<Bound<'py, PyAny>> {
        raising(|| {
            with_table!(&self.table, table => elementwise(arrays, |[rows, columns], out| {
                match self.row_cost {
                    0 => Ok(table.gather(rows, columns, out)?),
                    _ => watched::gather(table, [rows, columns], out),
                }
            }))
        })
    }

    fn check(&self, row: u64, column: u64, height: u64, width: u64) -> Result<()> {
        Ok(self.table.check(region([row, column], [height, width])?)?)
    }

    fn fill(
        &self,
        out: &Bound<'_, PyAny>,
        row: u64,
        column: u64,
        threads: Option<usize>,
    ) -> Result<()> {
        raising(
            || with_table!(&self.table, table => self.fill_as(table, out, [row, column], threads)),
        )
    }
}
