//! Distributions of one value, laid over a table's columns.

use alloc::sync::Arc;

use super::Marginal;
use super::marginal::Reader;
use super::scaled::Scaled;
use crate::error::{Result, ensure};
use crate::table::output::AnyOutput;
use crate::table::tiles::by_columns;
use crate::table::value::Form;
use crate::{Method, Region, Scattered, Span, Value};

/// One distribution for each of `columns`, or one for every column.
#[derive(Clone, Debug)]
pub(super) struct Marginals {
    list: Arc<[Marginal]>,
    pub(super) columns: Option<Span>,
    scaled: Option<Arc<Scaled>>,
}

impl Marginals {
    pub(super) fn everywhere(marginal: Marginal) -> Self {
        Self { list: [marginal].into(), columns: None, scaled: None }
    }

    pub(super) fn listed(marginals: impl Iterator<Item = Marginal>) -> Result<Self> {
        let list: Arc<[Marginal]> = marginals.collect();
        ensure!(!list.is_empty(), Parameter, "a design needs a column", "none");
        let scaled = Scaled::new(&list).map(Arc::new);
        Ok(Self { columns: Some(Span::first(list.len() as u64)), list, scaled })
    }

    pub(super) fn starting_at(self, first: u64) -> Result<Self> {
        let columns = self.columns.map(|columns| Span::with_len(first, columns.len()));
        Ok(Self { columns: columns.transpose()?, ..self })
    }

    pub(super) fn check<T: Value>(&self, wanted: Span) -> Result<()> {
        let marginals = match self.columns {
            Some(columns) if !wanted.is_empty() => {
                check_columns(wanted, columns)?;
                &self.list[wanted.within(columns)]
            }
            _ => &self.list[..],
        };
        marginals.iter().try_for_each(Marginal::check::<T>)
    }

    pub(super) fn reader<T: Value>(&self, column: u64) -> Reader<'_, T> {
        let index = self.columns.map_or(0, |columns| column - columns.start());
        self.list[index as usize].reader().expect("the region has been checked")
    }

    pub(super) fn read_scattered<T: Value>(
        &self,
        source: &impl Method,
        cells: Scattered<'_>,
        out: &mut [T],
    ) {
        let first = cells.columns()[0];
        if self.columns.is_none() || cells.columns().iter().all(|&column| column == first) {
            return self.reader(first).read_scattered(source, cells, out);
        }
        cells.assert_fits(out);
        source.gather_words(cells, AnyOutput::new(out, Form::Bits, None));
        for (value, (row, column)) in out.iter_mut().zip(cells.iter()) {
            *value = self.reader(column).at_word(source, bytemuck::cast(*value), [row, column]);
        }
    }

    pub(super) fn read_region<T: Value>(
        &self,
        source: &impl Method,
        region: Region,
        out: &mut [T],
    ) {
        if out.is_empty() {
            return;
        }
        if self.columns.is_none() || region.columns.len() == 1 {
            return self.reader(region.columns.start()).read_region(source, region, out);
        }
        if let (Some(scaled), Some(columns)) = (&self.scaled, self.columns)
            && Scaled::suits(region)
        {
            return scaled.read_region(source, columns, region, out);
        }
        by_columns(region, out, &mut |tile, values| {
            source.write_words(tile, AnyOutput::new(values, Form::Bits, None));
            let height = tile.rows.len() as usize;
            for (columns, values) in tile.columns.chunks(1).zip(values.chunks_mut(height)) {
                self.reader(columns.start()).invert(source, Region { columns, ..tile }, values);
            }
        });
    }
}

pub(super) fn check_columns(wanted: Span, columns: Span) -> Result<()> {
    ensure!(
        columns.start() <= wanted.start() && wanted.end() <= columns.end(),
        Range,
        "a design has only the columns that have a distribution",
        "columns {wanted} of {columns}"
    );
    Ok(())
}
