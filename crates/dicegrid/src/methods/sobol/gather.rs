//! Sobol cells at scattered addresses.

use super::directions::{MATRICES, point_rev};
use super::net::Net;
use crate::address::scattered::SCATTERED;
use crate::simd::dispatch;
use crate::table::output::{AnyOutput, write_words};
use crate::table::value::Form;
use crate::{Scattered, Word};

/// Writes cells of a net whose dimension 0 is `first_column`.
pub(crate) fn gather<W: Word>(
    net: impl Net + Copy,
    first_column: u64,
    [rows, columns]: [&[u64]; 2],
    form: Form,
    out: &mut [W],
) {
    dispatch!(with_sse4 simd => {
        let (net, form, first, mut words_rev) = (net, form, first_column as u32, [0; SCATTERED]);
        for (index_rev, &row) in words_rev.iter_mut().zip(rows) {
            *index_rev = net.index_rev((row as u32).reverse_bits());
        }
        for (word_rev, &column) in words_rev.iter_mut().zip(columns) {
            let dimension = (column as u32).wrapping_sub(first) as usize;
            *word_rev = point_rev(simd, &MATRICES.0[dimension], *word_rev);
        }
        for ((slot, &point_rev), &column) in out.iter_mut().zip(&words_rev).zip(columns) {
            let key = net.column_key((column as u32).wrapping_sub(first));
            *slot = form.apply(key.word(point_rev, net.is_scrambled()));
        }
    });
}

/// [`gather`] for a table that is one net.
pub(crate) fn gather_net(net: impl Net + Copy, cells: Scattered<'_>, output: AnyOutput<'_>) {
    let lists = [cells.rows(), cells.columns()];
    write_words!(output, output => gather(net, 0, lists, output.form, output.run(0, lists[0].len())));
}
