//! Reading a list of cells.

use super::rows::FEW_CELLS;
use crate::{Addresses, Cells, Region, Result, Value};

/// Checks the addresses, and then writes their cells.
pub(super) fn gather<T: Value, C: Cells<T> + ?Sized>(
    table: &C,
    cells: Addresses<'_, 2>,
    out: &mut [T],
) -> Result<()> {
    if out.is_empty() {
        return table.check(Region::EMPTY);
    }
    let few = out.len() <= FEW_CELLS;
    if few || cells.bounds().is_none_or(|bounds| table.check(bounds).is_err()) {
        cells.iter().try_for_each(|[row, column]| table.check(Region::at(row, column)))?;
    }
    #[cfg(feature = "alloc")]
    if table.makes_whole_rows() {
        by_rows(table, cells, out);
        return Ok(());
    }
    if few {
        for (value, [row, column]) in out.iter_mut().zip(cells.iter()) {
            *value = table.read_cell(row, column);
        }
    } else {
        cells.for_parts(out, &mut |part, out| table.read_scattered(part, out));
    }
    Ok(())
}

/// Makes each row once, however many of its cells are wanted and in whatever order.
#[cfg(feature = "alloc")]
fn by_rows<T: Value, C: Cells<T> + ?Sized>(table: &C, cells: Addresses<'_, 2>, out: &mut [T]) {
    use crate::Span;
    use alloc::vec::Vec;

    /// The most columns read at once: those of the widest vector or path.
    const WIDEST: u64 = 1 << 24;

    let mut order = Vec::from_iter(0..out.len());
    order.sort_unstable_by_key(|&cell| cells.at(cell));
    let stretch = |&cell: &usize| (cells.at(cell)[0], cells.at(cell)[1] / WIDEST);
    let mut values = Vec::new();
    for wanted in order.chunk_by(|a, b| stretch(a) == stretch(b)) {
        let ([row, first], [_, last]) = (cells.at(wanted[0]), cells.at(wanted[wanted.len() - 1]));
        let columns = Span::new(first..=last).expect("the cells are in order");
        let region = Region { columns, ..Region::at(row, first) };
        // The columns between two valid ones may not fit the type.
        if wanted.len() == 1 || table.check(region).is_err() {
            wanted.iter().for_each(|&cell| out[cell] = table.read_cell(row, cells.at(cell)[1]));
            continue;
        }
        values.resize(region.len(), T::zeroed());
        table.read_region(region, &mut values);
        for &cell in wanted {
            out[cell] = values[(cells.at(cell)[1] - first) as usize];
        }
    }
}
