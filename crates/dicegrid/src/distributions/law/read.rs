//! A method's table under a law.

use bytemuck::{cast, cast_slice_mut};

use super::list::{Maker, Part};
use super::{Law, List};
use crate::distributions::joint::Model;
use crate::distributions::joint::vectors::{Inputs, block_rows};
use crate::distributions::marginal::Reader;
use crate::distributions::marginals::check_columns;
use crate::distributions::{Distribution, Joint};
use crate::error::{Result, ensure};
use crate::simd::aligned::AlignedVec;
use crate::table::output::AnyOutput;
use crate::table::tiles::Tile;
use crate::table::value::Form;
use crate::{Cells, Layout, Mapped, Method, Region, Scattered, Span, Value, Word};

/// One implementation for every `T` would clash with that for distributions.
macro_rules! cells {
    ($law:ty: $($value:ty),+) => {$(
        impl<M: Method> Cells<$value> for Mapped<M, $law> {
            #[inline]
            fn check(&self, region: Region) -> Result<()> {
                self.method.check_limits(region, size_of::<$value>())?;
                self.distribution.check::<$value>(region)
            }

            #[inline]
            fn read_cell(&self, row: u64, column: u64) -> $value {
                self.distribution.read_cell(&self.method, row, column)
            }

            #[inline]
            fn read_region(&self, region: Region, out: &mut [$value]) {
                self.distribution.read_region(&self.method, region, out);
            }

            fn read_scattered(&self, cells: Scattered<'_>, out: &mut [$value]) {
                self.distribution.read_scattered(&self.method, cells, out);
            }

            fn read_rows(&self, rows: &[u64], columns: Span, out: &mut [$value]) {
                if !self.distribution.write_rows(&self.method, rows, columns, out) {
                    crate::table::rows::read_rows_as_cells(self, rows, columns, out);
                }
            }

            fn makes_whole_rows(&self) -> bool {
                self.distribution.row_cost() > 0
            }
        }
    )+};
}
cells!(Law: f32, f64, u32, u64, i32, i64);
cells!(&Law: f32, f64, u32, u64, i32, i64);

const CHECKED: &str = "the region has been checked";

impl Law {
    #[inline(always)]
    fn check<T: Value>(&self, region: Region) -> Result<()> {
        match self {
            Self::Scalar(scalar) if scalar.is_plain => {
                ensure!(
                    T::IS_FLOAT || T::EXACT.0 == 0,
                    Parameter,
                    "plain uniforms must be read as f32 or f64, or as raw bits in u32 or u64",
                    "{}",
                    core::any::type_name::<T>()
                );
                Ok(())
            }
            Self::Scalar(scalar) => scalar.marginal.check::<T>(),
            Self::Joint(joint) => joint.check::<T>(region),
            Self::List(list) => list.check::<T>(region),
        }
    }

    #[inline(always)]
    fn read_cell<T: Value>(&self, method: &impl Method, row: u64, column: u64) -> T {
        match self {
            Self::Scalar(scalar) if scalar.is_plain => {
                cast(Form::centred::<T>().apply::<T::Word>(method.word(row, column)))
            }
            Self::Scalar(scalar) => {
                scalar.marginal.reader().expect(CHECKED).read_cell(method, row, column)
            }
            Self::Joint(joint) => joint.read_cell(method, 0, [row, column]),
            Self::List(list) => list.read_cell(method, row, column),
        }
    }

    #[inline]
    fn read_region<T: Value>(&self, method: &impl Method, region: Region, out: &mut [T]) {
        match self {
            Self::Scalar(scalar) if scalar.is_plain => {
                method.write_words(region, AnyOutput::new(out, Form::centred::<T>(), None));
            }
            Self::Scalar(scalar) => {
                scalar.marginal.reader().expect(CHECKED).read_region(method, region, out);
            }
            Self::Joint(joint) => joint.read_region(method, 0, region, out),
            Self::List(list) => list.read_region(method, region, out),
        }
    }

    /// As [`Method::write_rows`], for a law whose values are a function of their words alone.
    fn write_rows<T: Value>(
        &self,
        method: &impl Method,
        rows: &[u64],
        columns: Span,
        out: &mut [T],
    ) -> bool {
        let Self::Scalar(scalar) = self else { return false };
        if scalar.is_plain {
            return method.write_rows(
                rows,
                columns,
                AnyOutput::new(out, Form::centred::<T>(), None),
            );
        }
        let Ok(Reader::Continuous(law)) = scalar.marginal.reader::<T>() else { return false };
        let written = method.write_rows(rows, columns, AnyOutput::new(out, Form::Bits, None));
        if written {
            law.quantiles(cast_slice_mut(out));
        }
        written
    }

    fn read_scattered<T: Value>(&self, method: &impl Method, cells: Scattered<'_>, out: &mut [T]) {
        cells.assert_fits(out);
        match self {
            Self::Scalar(scalar) if scalar.is_plain => {
                method.gather_words(cells, AnyOutput::new(out, Form::centred::<T>(), None));
            }
            Self::Scalar(scalar) => {
                scalar.marginal.reader().expect(CHECKED).read_scattered(method, cells, out);
            }
            _ => {
                if let Self::List(list) = self
                    && let [Part { maker: Maker::Scalars(_, all), .. }] = list.parts()
                {
                    return all.read_scattered(method, cells, out);
                }
                for (value, (row, column)) in out.iter_mut().zip(cells.iter()) {
                    *value = self.read_cell(method, row, column);
                }
            }
        }
    }
}

impl List {
    #[inline(never)]
    fn check<T: Value>(&self, region: Region) -> Result<()> {
        let all = Span::first(self.columns());
        let columns = if region.columns.is_empty() { all } else { region.columns };
        check_columns(columns, all)?;
        self.cut(Region { columns, ..region }).try_for_each(|(part, cells)| match &part.maker {
            Maker::Scalars(_, marginals) => {
                marginals.check::<T>(part.own(cells).moved_right(part.inputs.start()).columns)
            }
            Maker::Joint(joint) => joint.check::<T>(part.own(cells)),
        })
    }

    #[inline(never)]
    fn read_cell<T: Value>(&self, method: &impl Method, row: u64, column: u64) -> T {
        let Part { columns, inputs, maker } = &self.parts_from(column)[0];
        let (column, first) = (column - columns.start(), inputs.start());
        match maker {
            Maker::Scalars(_, marginals) => {
                marginals.reader(first + column).read_cell(method, row, first + column)
            }
            Maker::Joint(joint) => joint.read_cell(method, first, [row, column]),
        }
    }

    fn read_region<T: Value>(&self, method: &impl Method, region: Region, out: &mut [T]) {
        if out.is_empty() {
            return;
        }
        let (height, width) = (region.rows.len(), region.columns.len() as usize);
        if region.layout == Layout::ColumnMajor || height == 1 || self.cut(region).count() == 1 {
            return self.read_parts(method, region, out);
        }
        let block = block_rows(width, region);
        let mut buffer = AlignedVec::<T>::zeroed(block * width);
        for rows in region.rows.aligned_chunks(block as u64) {
            let tile = Region { rows, layout: Layout::ColumnMajor, ..region };
            let values = &mut buffer[..tile.len()];
            self.read_parts(method, tile, values);
            Tile { values, stride: rows.len() as usize }.place(rows, region.columns, region, out);
        }
    }

    /// Writes a region in whose buffer the parts follow one another.
    fn read_parts<T: Value>(&self, method: &impl Method, region: Region, mut out: &mut [T]) {
        for (part, cells) in self.cut(region) {
            let out = out.split_off_mut(..cells.len()).expect("the parts make up the region");
            let (own, first) = (part.own(cells), part.inputs.start());
            match &part.maker {
                Maker::Scalars(_, marginals) => {
                    marginals.read_region(method, own.moved_right(first), out);
                }
                Maker::Joint(joint) => joint.read_region(method, first, own, out),
            }
        }
    }
}

/// The model's reads, for a `T` that the check finds to be a float. A copula may give integers too.
impl Joint {
    #[inline(never)]
    fn check<T: Value>(&self, region: Region) -> Result<()> {
        if let (Model::Copula(copula), false) = (&*self.model, T::IS_FLOAT) {
            return copula.check::<T>(region.columns);
        }
        let name = core::any::type_name::<T>();
        ensure!(T::IS_FLOAT, Parameter, "a vector or a path needs f32 or f64", "{name}");
        match T::Word::HAS_LOW {
            true => self.model.check::<f64>(region),
            false => self.model.check::<f32>(region),
        }
    }

    #[inline(never)]
    fn read_cell<T: Value>(&self, method: &impl Method, first: u64, at: [u64; 2]) -> T {
        if !T::IS_FLOAT {
            let mut cell = [T::zeroed()];
            self.read_region(method, first, Region::at(at[0], at[1]), &mut cell);
            return cell[0];
        }
        match T::Word::HAS_LOW {
            true => cast(self.model.read_cell::<f64>(method, first, at)),
            false => cast(self.model.read_cell::<f32>(method, first, at)),
        }
    }

    fn read_region<T: Value>(
        &self,
        method: &impl Method,
        first: u64,
        region: Region,
        out: &mut [T],
    ) {
        if let (Model::Copula(copula), false) = (&*self.model, T::IS_FLOAT) {
            return copula.read_region(Inputs { method, first }, region, out);
        }
        match T::Word::HAS_LOW {
            true => self.model.read_region::<f64>(method, first, region, cast_slice_mut(out)),
            false => self.model.read_region::<f32>(method, first, region, cast_slice_mut(out)),
        }
    }
}
