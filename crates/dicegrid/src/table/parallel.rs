//! Sharing a buffer among the threads of the current Rayon pool.

use alloc::vec::Vec;

use crate::simd::aligned::AlignedVec;
use crate::{Layout, Region, Value};

/// Below this many cells, waking a thread costs more than it saves.
const SMALLEST_PART: usize = 1 << 15;
/// Parts for each thread, so that a delayed thread's work can be stolen.
const PARTS_PER_THREAD: usize = 8;
/// The fewest rows in a column-major band: a cache line of each column.
const SHORTEST_BAND: u64 = 16;
/// Cells that are staged at once: enough to pay for a fill's set-up, and still in cache.
const STAGED: u64 = 1 << 16;

/// Writes a region to a buffer of exactly its size.
type Job<'a, T> = &'a (dyn Fn(Region, &mut [T]) + Sync);

/// Calls `job` on parts of the region, and with `whole_rows` gives each row to one call only.
pub(super) fn share<T: Value>(region: Region, whole_rows: bool, out: &mut [T], job: Job<'_, T>) {
    if whole_rows { for_each_band(region, out, job) } else { for_each_part(region, out, job) }
}

/// Calls `job` on parts of the region that are contiguous in `out`.
pub(crate) fn for_each_part<T: Send>(region: Region, out: &mut [T], job: Job<'_, T>) {
    halve(region, out, largest_part(out.len()), job);
}

/// Calls `job` on bands of whole rows. In column-major order a band is not contiguous, so it is
/// staged and then copied to its stretch of each column.
fn for_each_band<T: Value>(region: Region, out: &mut [T], job: Job<'_, T>) {
    let (largest, (height, width)) =
        (largest_part(out.len()), (region.rows.len(), region.columns.len()));
    if region.layout == Layout::RowMajor || width == 1 {
        halve(region, out, largest.max(width as usize), job);
    } else if out.len() <= largest || height < 2 * SHORTEST_BAND {
        job(region, out);
    } else {
        halve_columns(region, out.chunks_mut(height as usize).collect(), largest, job);
    }
}

/// The most cells that one task takes.
fn largest_part(cells: usize) -> usize {
    if cells <= SMALLEST_PART || rayon::current_num_threads() == 1 {
        return cells;
    }
    (cells / (PARTS_PER_THREAD * rayon::current_num_threads())).max(SMALLEST_PART)
}

fn halve<T: Send>(region: Region, out: &mut [T], largest: usize, job: Job<'_, T>) {
    if out.len() <= largest {
        return job(region, out);
    }
    let (lines, along) = region.axes();
    let (first, second) = if lines.len() > 1 {
        let (first, second) = lines.split_at(lines.len() / 2);
        (region.with_axes(first, along), region.with_axes(second, along))
    } else {
        let (first, second) = along.split_at(along.len() / 2);
        (region.with_axes(lines, first), region.with_axes(lines, second))
    };
    let (first_out, second_out) = out.split_at_mut(first.len());
    rayon::join(
        || halve(first, first_out, largest, job),
        || halve(second, second_out, largest, job),
    );
}

/// Halves a band, of which `columns` holds each column.
fn halve_columns<T: Value>(band: Region, columns: Vec<&mut [T]>, largest: usize, job: Job<'_, T>) {
    if band.len() <= largest || band.rows.len() < 2 * SHORTEST_BAND {
        return stage(band, columns, job);
    }
    let (upper, lower) = band.rows.split_at(band.rows.len() / 2);
    let (tops, bottoms) =
        columns.into_iter().map(|column| column.split_at_mut(upper.len() as usize)).unzip();
    rayon::join(
        || halve_columns(Region { rows: upper, ..band }, tops, largest, job),
        || halve_columns(Region { rows: lower, ..band }, bottoms, largest, job),
    );
}

fn stage<T: Value>(band: Region, mut columns: Vec<&mut [T]>, job: Job<'_, T>) {
    let height =
        (1 << (STAGED / band.columns.len()).max(SHORTEST_BAND).ilog2()).min(band.rows.len());
    let mut buffer = AlignedVec::zeroed(height as usize * columns.len());
    for rows in band.rows.chunks(height) {
        let part = Region { rows, ..band };
        job(part, &mut buffer[..part.len()]);
        for (column, values) in columns.iter_mut().zip(buffer.chunks(rows.len() as usize)) {
            column[rows.within(band.rows)].copy_from_slice(values);
        }
    }
}
