//! Sharing a buffer among threads.

use crate::{Layout, Region};

/// Below this many cells, waking a thread costs more than it saves.
const SMALLEST_PART: usize = 1 << 15;
/// Parts for each thread, so that a delayed thread's work can be stolen.
const PARTS_PER_THREAD: usize = 8;

/// Calls `job` on parts of the region that are contiguous in `out`, in the current Rayon pool.
pub(crate) fn for_each_part<T: Send>(
    region: Region,
    out: &mut [T],
    job: &(dyn Fn(Region, &mut [T]) + Sync),
) {
    if out.len() <= SMALLEST_PART || rayon::current_num_threads() == 1 {
        return job(region, out);
    }
    let largest =
        (out.len() / (PARTS_PER_THREAD * rayon::current_num_threads())).max(SMALLEST_PART);
    halve(region, out, largest, job);
}

fn halve<T: Send>(
    region: Region,
    out: &mut [T],
    largest: usize,
    job: &(dyn Fn(Region, &mut [T]) + Sync),
) {
    if out.len() <= largest {
        return job(region, out);
    }
    let (mut first, mut second) = (region, region);
    let halve_rows = match region.layout {
        Layout::RowMajor => region.rows.len() > 1,
        Layout::ColumnMajor => region.columns.len() == 1,
    };
    if halve_rows {
        (first.rows, second.rows) = region.rows.split_at(region.rows.len() / 2);
    } else {
        (first.columns, second.columns) = region.columns.split_at(region.columns.len() / 2);
    }
    let (first_out, second_out) =
        out.split_at_mut((first.rows.len() * first.columns.len()) as usize);
    rayon::join(
        || halve(first, first_out, largest, job),
        || halve(second, second_out, largest, job),
    );
}
