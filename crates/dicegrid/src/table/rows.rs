//! Reading the same columns of listed rows.

use crate::address::scattered::SCATTERED;
use crate::error::Result;
use crate::{Cells, Item, Layout, Region, Scattered, Span, Value};

/// Up to this many cells, look-ups cost less than setting up a fill or a gather.
pub(super) const FEW_CELLS: usize = 8;
/// Up to this many columns, a method makes a row faster than it sets up a fill.
pub(crate) const SHORT_ROW: usize = 16;
/// From this many columns on, a fill for each row beats a gather of its cells.
const LONG_ROW: u64 = 128;
/// The rows of one call of [`Cells::read_rows`]. A few columns of them stay in the nearest cache.
const PART: usize = 256;
/// A list this short is not worth clearing a whole part's buffer.
const SHORT_LIST: usize = 32;

/// Refuses a buffer of the wrong size, and cells that the table lacks.
#[inline(always)]
pub(super) fn check<T: Value, I: Item, C: Cells<T> + ?Sized>(
    table: &C,
    items: &[I],
    columns: Span,
    len: usize,
) -> Result<()> {
    let shape = Region { rows: Span::first(items.len() as u64), columns, layout: Layout::RowMajor };
    shape.check_buffer(len)?;
    let Some(&first) = items.first() else { return table.check(shape) };
    let (least, most) =
        items.iter().fold((first, first), |(least, most), &item| (item.min(least), item.max(most)));
    let (least, most) = (least.to_row()?, most.as_row());
    // No span holds all 2^64 rows, so the last is checked apart.
    table.check(Region::row(most, columns))?;
    if table.check(Region { rows: Span::from_to(least, most), ..shape }).is_ok() {
        return Ok(());
    }
    items.iter().try_for_each(|item| table.check(Region::row(item.as_row(), columns)))
}

/// Writes rows that have passed [`check`].
#[inline(always)]
pub(super) fn read<T: Value, I: Item, C: Cells<T> + ?Sized>(
    table: &C,
    items: &[I],
    columns: Span,
    mut out: &mut [T],
) {
    if out.is_empty() {
        return;
    }
    if out.len() <= SHORT_ROW && columns.start() == 0 {
        for (item, out) in items.iter().zip(out.chunks_exact_mut(columns.len() as usize)) {
            table.read_row(item.as_row(), out);
        }
        return;
    }
    for items in items.chunks(PART) {
        let len = items.len() * columns.len() as usize;
        let out = out.split_off_mut(..len).expect("the buffer has been checked");
        let mut widened = |rows: &mut [u64]| {
            rows.iter_mut().zip(items).for_each(|(row, item)| *row = item.as_row());
            table.read_rows(&rows[..items.len()], columns, out);
        };
        if size_of::<I>() == size_of::<u64>()
            && let Ok(rows) = bytemuck::try_cast_slice(items)
        {
            table.read_rows(rows, columns, out);
        } else if items.len() <= SHORT_LIST {
            widened(&mut [0; SHORT_LIST]);
        } else {
            widened(&mut [0; PART]);
        }
    }
}

/// [`read`] on the threads of the current Rayon pool.
#[cfg(feature = "rayon")]
pub(super) fn par_read<T: Value, I: Item, C: Cells<T> + ?Sized>(
    table: &C,
    items: &[I],
    columns: Span,
    out: &mut [T],
) {
    // Its rows are positions in the list.
    let all = Region { rows: Span::first(items.len() as u64), columns, layout: Layout::RowMajor };
    let job = |part: Region, out: &mut [T]| {
        read(table, &items[part.rows.within(all.rows)], part.columns, out);
    };
    super::parallel::share(all, table.makes_whole_rows(), out, &job);
}

/// [`Cells::read_rows`] by a table's other reads.
pub(crate) fn read_rows_as_cells<T: Value, C: Cells<T> + ?Sized>(
    table: &C,
    rows: &[u64],
    columns: Span,
    out: &mut [T],
) {
    let width = columns.len() as usize;
    assert!(rows.len().checked_mul(width) == Some(out.len()), "the buffer must fit the rows");
    if out.is_empty() {
        return;
    }
    if columns.len() >= LONG_ROW || table.makes_whole_rows() {
        for (&row, out) in rows.iter().zip(out.chunks_mut(width)) {
            table.read_region(Region::row(row, columns), out);
        }
    } else if out.len() <= FEW_CELLS {
        for (&row, out) in rows.iter().zip(out.chunks_mut(width)) {
            out.iter_mut()
                .zip(columns.iter())
                .for_each(|(value, column)| *value = table.read_cell(row, column));
        }
    } else if out.len() <= SHORT_LIST {
        scatter(table, rows, columns, out, [&mut [0; SHORT_LIST], &mut [0; SHORT_LIST]]);
    } else {
        scatter(table, rows, columns, out, [&mut [0; SCATTERED], &mut [0; SCATTERED]]);
    }
}

/// Lists the cells of as many whole rows at a time as the two lists hold.
fn scatter<T: Value, C: Cells<T> + ?Sized>(
    table: &C,
    rows: &[u64],
    columns: Span,
    out: &mut [T],
    [row_list, column_list]: [&mut [u64]; 2],
) {
    let width = columns.len() as usize;
    let height = rows.len().min(row_list.len() / width);
    for (slot, column) in column_list[..height * width].iter_mut().zip(columns.iter().cycle()) {
        *slot = column;
    }
    for (rows, out) in rows.chunks(height).zip(out.chunks_mut(height * width)) {
        for first in 0..width {
            row_list[first..]
                .iter_mut()
                .step_by(width)
                .zip(rows)
                .for_each(|(slot, &row)| *slot = row);
        }
        table
            .read_scattered(Scattered::new(&row_list[..out.len()], &column_list[..out.len()]), out);
    }
}
