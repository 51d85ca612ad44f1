//! The Gaussian and t copulas: any distributions, made dependent through correlated normals.

use alloc::{vec, vec::Vec};

use super::multivariate_normal::Normals;
use super::vectors::{Inputs, block_rows, check_columns};
use crate::distributions::scalar::ln_square;
use crate::distributions::tabulated::{Curve, Form, Given, Inverter, Uniforms};
use crate::distributions::{AnyDistribution, Distribution, Factor, Gamma};
use crate::error::{Result, ensure};
use crate::math::special::{LogOdds, Side};
use crate::math::{Float, ln};
use crate::simd::aligned::AlignedVec;
use crate::simd::dispatch;
use crate::table::tiles::Tile;
use crate::{Layout, Region, Span, Value};

/// How far a correlation's diagonal may be from 1: the rounding of single precision.
const ROUNDING: f64 = 1e-6;

#[derive(Debug)]
pub(crate) struct Copula {
    pub(super) normals: Normals,
    /// For a t copula, the chi-squared over its degrees of freedom that a row shares.
    mixing: Option<Gamma>,
    tails: Inverter,
    pub(super) marginals: Vec<AnyDistribution>,
}

/// The logarithm of the probability beyond z, as a function of 1 / (2 + 2 |z|). That runs over
/// the same octaves as a tail does, so the inverter tabulates it.
struct Tails(LogOdds);

impl Curve for Tails {
    fn exact(&self, side: Side, closeness: f64) -> f64 {
        let z = 0.5 / closeness - 1.0;
        let is_used = side == Side::Lower && z > 0.0;
        -core::f64::consts::LN_2
            + if is_used { self.0.ln_tail(Side::Upper, 2.0 * ln(z)) } else { 0.0 }
    }
}

impl Copula {
    pub(crate) fn new(
        (dimensions, correlation): (usize, &[f64]),
        marginals: &[AnyDistribution],
        df: Option<f64>,
        factor: Factor,
    ) -> Result<Self> {
        let (rule, count) =
            ("a copula needs a marginal for each row of its correlation", marginals.len());
        ensure!(count == dimensions, Parameter, rule, "{count} for {dimensions} rows");
        let mut correlation = correlation.to_vec();
        for (index, entry) in correlation.iter_mut().step_by(dimensions + 1).enumerate() {
            let rule = "a copula needs a correlation, with 1 on its diagonal";
            ensure!(
                (*entry - 1.0).abs() <= ROUNDING,
                Parameter,
                rule,
                "{entry:?} at ({index}, {index})"
            );
            *entry = 1.0;
        }
        let mixing = df.map(|df| {
            let rule = "a t copula needs df from 0.2 to 1e30";
            ensure!((0.2..=1e30).contains(&df), Parameter, rule, "df = {df:?}");
            Gamma::new(df / 2.0, 2.0 / df)
        });
        let (mixing, tails) = (mixing.transpose()?, Tails(ln_square(df.unwrap_or(f64::INFINITY))));
        Ok(Self {
            normals: Normals::new(&vec![0.0; dimensions], &correlation, factor)?,
            mixing,
            tails: Inverter::new(tails, Form::Logarithm { ln_scale: 0.0 }),
            marginals: marginals.into(),
        })
    }

    pub(super) fn inputs(&self) -> usize {
        self.marginals.len() + usize::from(self.mixing.is_some())
    }

    pub(crate) fn check<T: Value>(&self, columns: Span) -> Result<()> {
        check_columns(self.marginals.len(), columns)?;
        let all = Span::first(self.marginals.len() as u64);
        let wanted = &self.marginals[if columns.is_empty() { all } else { columns }.within(all)];
        wanted.iter().try_for_each(|law| law.marginal.check::<T>())
    }

    /// It works in `f64` whatever `T` is.
    pub(crate) fn read_region<T: Value>(&self, inputs: Inputs<'_>, region: Region, out: &mut [T]) {
        if out.is_empty() {
            return;
        }
        let (block, width) = (block_rows(self.inputs(), region), region.columns.len() as usize);
        let (mut words, mut values) =
            (AlignedVec::zeroed(block * width), AlignedVec::zeroed(block * width));
        let mut scratch = AlignedVec::zeroed(block * (width + 1));
        // An `f32` must not go further into a tail than its own cells do.
        let least =
            if T::IS_FLOAT && size_of::<T>() == 4 { 0.5 / (1u64 << 32) as f64 } else { 0.0 };
        for rows in region.rows.chunks(block as u64) {
            let (tile, height) =
                (Region { rows, layout: Layout::ColumnMajor, ..region }, rows.len() as usize);
            self.cells(inputs, tile, least, &mut words[..height * width], &mut scratch);
            let columns = words.chunks_mut(height).zip(values.chunks_mut(height));
            for (column, (words, values)) in region.columns.iter().zip(columns) {
                self.marginals[column as usize].marginal.at_wide_words::<T>(words, values);
            }
            Tile { values: &values[..height * width], stride: height }.place(
                rows,
                region.columns,
                region,
                out,
            );
        }
    }

    /// Writes the dependent cells of a column-major tile, none with a tail below `least`.
    fn cells(
        &self,
        inputs: Inputs<'_>,
        tile: Region,
        least: f64,
        words: &mut [u64],
        scratch: &mut [f64],
    ) {
        let variates: &mut [f64] = bytemuck::cast_slice_mut(words);
        let (roots, rest) = scratch.split_at_mut(tile.rows.len() as usize);
        let tails = &mut rest[..variates.len()];
        self.normals.read_region(inputs, tile, variates);
        roots.fill(1.0);
        if let Some(mixing) = &self.mixing {
            let first = inputs.first + self.marginals.len() as u64;
            Inputs { first, ..inputs }.uniforms(tile.rows, roots);
            Distribution::<f64>::at_uniforms(mixing, roots);
            dispatch!(_ => roots.iter_mut().for_each(|root| *root = Float::sqrt(*root)));
        }
        dispatch!(_ => for (tails, variates) in tails.chunks_mut(roots.len()).zip(variates.chunks(roots.len())) {
            for ((tail, variate), root) in tails.iter_mut().zip(variates).zip(&*roots) {
                *tail = 0.5 * root / (root + variate.abs());
            }
        });
        self.tails.at_all(Given::Uniforms, tails);
        dispatch!(_ => for (variate, tail) in variates.iter_mut().zip(&*tails) {
            let lower = (1.0 + tail.at_least(least)).to_bits() << 12;
            *variate = f64::from_bits(if *variate > 0.0 { !lower } else { lower });
        });
    }
}
