//! A job: its points, and the rule that says which are needed next.

use alloc::{vec, vec::Vec};

use super::sums::Job;
use super::{Estimate, Options, Piece, Status, Sums};
use crate::error::{Result, ensure, error};
use crate::{AnyMethod, Cells, Layout, Method, Region, Span, Value};

/// The mean of a function over the rows of a table, with an error bar.
///
/// Replicate `r` is the method under the key's [child](crate::Key::child) `r`. Wherever a function
/// below takes `table`, that turns a replicate into the table of points: `|table| table` for the
/// unit cube, `|table| table.map(distribution)`, or `|table| brownian.paths(table)`.
///
/// | To | Call |
/// |---|---|
/// | get the answer | [`run`](Self::run), `par_run` |
/// | also fail, report progress, cancel or resume | [`resume`](Self::resume), `par_resume` |
/// | spread the work over machines | [`next`](Self::next), [`evaluate`](Self::evaluate), [`Sums::merge`] |
/// | own the buffers | [`next`](Self::next), [`fill`](Self::fill), [`Sums::add`] |
///
/// The unscrambled sequence has no replicates, and so no error bar:
///
/// ```compile_fail,E0277
/// # use dicegrid::{UnscrambledSobol, integration::{Integral, Options}};
/// Integral::new(UnscrambledSobol, 1, Options::default());
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Integral {
    pub(super) job: Job,
    pub(super) options: Options,
    /// The [method's](Method::fastest_error_decay), which the guards go by.
    pub(super) fastest_decay: f64,
    /// What a [`Plan`](super::Plan) adds to the guards.
    #[cfg(feature = "auto")]
    pub(super) limits: super::plans::Limits,
}

/// What [`Integral::next`] makes of some sums.
#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    /// No more points are needed.
    Done(Estimate),
    /// Add these pieces to the sums, and ask again.
    Work {
        /// Everything that the current round lacks, in order. [`Piece::split`] cuts them to size.
        pieces: Vec<Piece>,
        /// The estimate so far, if the sums are exactly those of a finished round.
        estimate: Option<Estimate>,
    },
}

impl Integral {
    /// The limit on dimensions.
    pub const MAX_DIMENSIONS: u64 = 1 << 24;

    /// An integral over the first `dimensions` columns of a method. If that has a limit on its rows,
    /// doubling stops there.
    ///
    /// # Errors
    /// If there are no dimensions or too many, the method has too few rows, or an option is invalid.
    pub fn new(
        method: impl Into<AnyMethod>,
        dimensions: u64,
        mut options: Options,
    ) -> Result<Self> {
        let method = method.into();
        check_dimensions(dimensions)?;
        options.check()?;
        let rows = method.row_limit().unwrap_or(u64::MAX);
        ensure!(
            options.points <= rows,
            Parameter,
            "points must be at most the method's rows",
            "{} for {}",
            options.points,
            method.method_name()
        );
        options.max_points = options.max_points.min(rows);
        let job = Job { method, dimensions, label: options.label.clone() };
        Ok(Self {
            job,
            options,
            fastest_decay: method.fastest_error_decay(),
            #[cfg(feature = "auto")]
            limits: Default::default(),
        })
    }

    /// One replicate's table, for instance to look up the row that an error names.
    pub fn replicate(&self, replicate: u32) -> AnyMethod {
        self.job.method.with_key(self.job.method.key().child(replicate.into()))
    }

    /// The sums over no rows.
    pub fn sums(&self) -> Sums {
        Sums { job: self.job.clone(), nodes: Default::default() }
    }

    /// The stopping rule. It keeps no state, so any machine can apply it to the merged sums.
    ///
    /// The sums may come from a run with fewer points, fewer replicates or a looser tolerance.
    ///
    /// # Errors
    /// If the sums are of another job, or hold more points or replicates than the options allow, or
    /// overflow.
    pub fn next(&self, sums: &Sums) -> Result<Step> {
        self.job.check_same(&sums.job)?;
        let replicates = self.options.replicates;
        let last = sums.nodes.keys().next_back().map_or(0, |address| address.0);
        ensure!(
            last < replicates,
            Mismatch,
            "sums must lie within the integral's replicates",
            "replicate {last} of {replicates}"
        );
        let reach = sums.nodes.iter().map(|(at, node)| at.1 + node.rows).max().unwrap_or(0);
        let points = self.options.rounds().find(|&points| points >= reach).ok_or_else(|| {
            let budget = self.options.rounds().last().unwrap_or(0);
            error!(
                Mismatch,
                "sums must lie within the integral's budget", "{reach} rows of {budget}"
            )
        })?;

        let pieces = sums.missing(replicates, points);
        if !pieces.is_empty() {
            return Ok(Step::Work { pieces, estimate: None });
        }
        let estimate = Estimate::new(self, sums, points)?;
        Ok(if estimate.status == Status::Unfinished {
            let pieces = vec![Piece { replicates: 0..replicates, rows: points..2 * points }];
            Step::Work { pieces, estimate: Some(estimate) }
        } else {
            Step::Done(estimate)
        })
    }

    /// Writes a piece's points as one matrix, in the options' layout.
    ///
    /// # Errors
    /// If the piece is invalid, the table has too few rows or columns, or `out` does not have
    /// exactly one element for each coordinate.
    pub fn fill<T: Value, C: Cells<T>>(
        &self,
        piece: &Piece,
        table: impl Fn(AnyMethod) -> C,
        out: &mut [T],
    ) -> Result<()> {
        piece.check()?;
        let (columns, layout) = (Span::first(self.job.dimensions), self.options.layout);
        let region = Region { rows: Span::new(piece.rows.clone())?, columns, layout };
        Region { rows: Span::first(piece.points()), ..region }.check_buffer(out.len())?;
        if out.is_empty() {
            return Ok(());
        }
        let (height, points, cells) =
            (piece.height() as usize, piece.points() as usize, region.cells()?);
        // A column of the matrix runs through all the replicates.
        let interleaved = layout == Layout::ColumnMajor && piece.replicates.len() > 1;
        let mut staged = vec![T::zeroed(); if interleaved { cells } else { 0 }];
        for (index, replicate) in piece.replicates.clone().enumerate() {
            let table = table(self.replicate(replicate));
            table.check(region)?;
            if interleaved {
                table.read_region(region, &mut staged);
                for (column, staged) in
                    out.chunks_exact_mut(points).zip(staged.chunks_exact(height))
                {
                    column[index * height..][..height].copy_from_slice(staged);
                }
            } else {
                table.read_region(region, &mut out[index * cells..][..cells]);
            }
        }
        Ok(())
    }
}

pub(super) fn check_dimensions(dimensions: u64) -> Result<()> {
    ensure!(dimensions > 0, Parameter, "an integral needs at least 1 dimension", "{dimensions}");
    ensure!(
        dimensions <= Integral::MAX_DIMENSIONS,
        TooLarge,
        "dimensions must be at most 2^24",
        "{dimensions}"
    );
    Ok(())
}
