//! Sobol' indices, as an integral over pairs of points.
//!
//! A pilot fits a polynomial to each output of the model. Its indices are known exactly, so the
//! replicates need only estimate how the model's differ from them.

mod basis;
mod fit;
mod indices;
mod surrogate;

use alloc::{vec, vec::Vec};
use core::cell::OnceCell;

pub use indices::Indices;

use self::basis::Basis;
use self::surrogate::Surrogate;
use super::run::{keep_going, uncancelled};
use super::{Block, Estimate, Integral, Options, Piece, Status, Sums};
use crate::distributions::{Law, List};
use crate::error::{Error, Result, ensure, error};
use crate::{AnyMethod, Layout, Method, Sobol, Table};

/// The least and the most points of the pilot. Between them, it adds up to a quarter to a round.
const PILOT_POINTS: (u64, u64) = (64, 2048);

/// How much of the variance of a model's outputs is due to each of its independent inputs.
///
/// ```
/// use dicegrid::integration::{Block, Options, Sensitivity};
/// use dicegrid::{Key, Sobol};
///
/// let inputs = "[normal(0,1), uniform(-3,3)]".parse()?;
/// let study = Sensitivity::new(Sobol::new(Key::new(7)), 2, &inputs, Options::absolute(0.01))?;
/// let indices = study.run(|block: Block, values| values.extend(block.rows().map(|x| x[0] + x[1])))?;
/// assert!(indices.converged() && indices.first.outputs[1].contains(0.75));
/// # Ok::<(), dicegrid::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Sensitivity {
    /// Over two points side by side, A and B. Its options are the caller's.
    pairs: Integral,
    bases: Vec<Basis>,
    /// The laws of a pair's inputs, and of their polynomials' arguments.
    inputs: Law,
    arguments: Law,
}

impl Sensitivity {
    /// The limit on inputs.
    pub const MAX_DIMENSIONS: u64 = 1 << 10;

    /// A study of the first `dimensions` columns of a law. Each of the options' points costs
    /// `dimensions + 2` evaluations, and `absolute` is a tolerance for every index.
    ///
    /// # Errors
    /// As [`Integral::new`]; if an input is missing or belongs to a joint law; or if the tolerance
    /// is of another kind.
    pub fn new(
        method: impl Into<AnyMethod>,
        dimensions: u64,
        law: &Law,
        options: Options,
    ) -> Result<Self> {
        ensure!(
            dimensions <= Self::MAX_DIMENSIONS,
            TooLarge,
            "Sobol' indices take at most 1,024 inputs",
            "{dimensions}"
        );
        ensure!(
            options.relative.is_none() && options.tolerances.is_empty(),
            Parameter,
            "Sobol' indices take only an absolute tolerance, since they may be 0",
            "another"
        );
        let pairs = Integral::new(method, 2 * dimensions, options)?;
        let (mut inputs, mut bases) = (Vec::new(), Vec::new());
        for column in 0..dimensions {
            let input = law.scalar_at(column).ok_or_else(|| {
                error!(
                    Parameter,
                    "Sobol' indices need independent inputs, each with a distribution of its own",
                    "none for input {column}"
                )
            })?;
            let input = Law::from(input.clone());
            // Reading it finds a distribution that `f64` cannot hold.
            pairs.replicate(0).map(input.clone()).try_get::<f64>(0, 0)?;
            bases.push(Basis::suiting(&input));
            inputs.push(input);
        }
        let twice = |laws: Vec<Law>| List::new([laws.clone(), laws].concat()).map(Law::List);
        let arguments = twice(bases.iter().map(|basis| basis.variable()).collect())?;
        Ok(Self { pairs, bases, inputs: twice(inputs)?, arguments })
    }

    /// The indices, on this thread. The model pushes its outputs for each point of a [`Block`].
    ///
    /// # Errors
    /// If an output is NaN or infinite, or their number varies.
    pub fn run(&self, mut model: impl FnMut(Block<'_>, &mut Vec<f64>)) -> Result<Indices> {
        self.try_run(|block, values| {
            model(block, values);
            Ok(())
        })
    }

    /// [`run`](Self::run) for a model that may fail.
    ///
    /// # Errors
    /// The model's, unchanged, or those of `run`.
    pub fn try_run<E: From<Error>>(
        &self,
        mut model: impl FnMut(Block<'_>, &mut Vec<f64>) -> Result<(), E>,
    ) -> Result<Indices, E> {
        let surrogates = self.pilot(&mut model)?;
        self.rounds(&surrogates, |round, sums| {
            let moments = |block: Block<'_>, out: &mut Vec<f64>| {
                self.moments(round, block, &surrogates, &mut model, out)
            };
            round.resume(sums, |table| table.map(self.inputs.clone()), moments, keep_going)
        })
    }

    /// [`run`](Self::run) on the threads of the current Rayon pool, with the same bits. The pilot
    /// stays on this thread.
    ///
    /// # Errors
    /// As `run`.
    #[cfg(feature = "rayon")]
    pub fn par_run(&self, model: impl Fn(Block<'_>, &mut Vec<f64>) + Sync) -> Result<Indices> {
        let model = |block: Block<'_>, values: &mut Vec<f64>| {
            model(block, values);
            Ok(())
        };
        let surrogates = self.pilot(&mut &model)?;
        self.rounds(&surrogates, |round, sums| {
            let moments = |block: Block<'_>, out: &mut Vec<f64>| {
                self.moments(round, block, &surrogates, &mut &model, out)
            };
            round.par_resume(sums, |table| table.map(self.inputs.clone()), moments, keep_going)
        })
    }

    fn evaluations(&self, points: u64) -> u64 {
        (points * u64::from(self.pairs.options.replicates))
            .saturating_mul(self.bases.len() as u64 + 2)
    }

    fn pilot_points(&self) -> u64 {
        1 << (self.evaluations(self.pairs.options.points) / 4)
            .clamp(PILOT_POINTS.0, PILOT_POINTS.1)
            .ilog2()
    }

    /// Fits each output's polynomial, on points that are independent of every replicate's.
    fn pilot<E: From<Error>>(
        &self,
        model: &mut impl FnMut(Block<'_>, &mut Vec<f64>) -> Result<(), E>,
    ) -> Result<Vec<Surrogate>, E> {
        let (points, inputs) = (self.pilot_points(), self.bases.len());
        let (method, block_points) = (
            Sobol::new(self.pairs.job.method.key().named("pilot")),
            self.pairs.options.block_points,
        );
        let pilot = Integral::new(
            method,
            inputs as u64,
            Options { layout: Layout::ColumnMajor, block_points, ..Options::default() },
        )?;
        let (whole, mut values, mut outputs) =
            (Piece { replicates: 0..1, rows: 0..points }, Vec::new(), None);
        for piece in pilot.blocks(&whole, None) {
            self.evaluate(
                model,
                &filled(&pilot, &piece, &self.inputs)?,
                &piece,
                &mut outputs,
                &mut values,
            )?;
        }
        let arguments = filled(&pilot, &whole, &self.arguments)?;
        let columns = self.bases.iter().zip(arguments.chunks_exact(points as usize));
        let polynomials: Vec<_> =
            columns.map(|(basis, column)| basis.tabulate(column, basis.highest_degree())).collect();
        let outputs = values.len() / points as usize;
        let column = |output| values.iter().copied().skip(output).step_by(outputs).collect();
        Ok((0..outputs).map(|output| Surrogate::new(&polynomials, column(output))).collect())
    }

    /// Has `integrate` take the moments to each round's points, until the indices are good enough.
    fn rounds<E: From<Error>>(
        &self,
        surrogates: &[Surrogate],
        mut integrate: impl FnMut(&Integral, &mut Sums) -> Result<Option<Estimate>, E>,
    ) -> Result<Indices, E> {
        let (options, mut sums) = (&self.pairs.options, self.pairs.sums());
        let mut round = self.pairs.clone();
        round.options = Options { absolute: None, layout: Layout::ColumnMajor, ..options.clone() };
        loop {
            let moments = uncancelled(integrate(&round, &mut sums)?);
            let evaluations = self.pilot_points().saturating_add(self.evaluations(moments.points));
            let indices = Indices::new(moments, surrogates, options, evaluations)?;
            if indices.first.status.or_worse(indices.total.status) != Status::Unfinished {
                return Ok(indices);
            }
            round.options.points *= 2;
        }
    }

    /// The integrand: every output's moments, for each pair of points.
    fn moments<E: From<Error>>(
        &self,
        round: &Integral,
        pairs: Block<'_>,
        surrogates: &[Surrogate],
        model: &mut impl FnMut(Block<'_>, &mut Vec<f64>) -> Result<(), E>,
        out: &mut Vec<f64>,
    ) -> Result<(), E> {
        let (points, inputs, outputs) = (pairs.points(), self.bases.len(), surrogates.len());
        let (a, b) = pairs.coordinates().split_at(points * inputs);
        let (mut values, mut mixed) = (Vec::new(), a.to_vec());
        let mut evaluate = |design: &[f64]| {
            self.evaluate(model, design, pairs.piece(), &mut Some(outputs), &mut values)
        };
        evaluate(a)?;
        evaluate(b)?;
        for column in (0..inputs).map(|input| input * points..(input + 1) * points) {
            mixed[column.clone()].copy_from_slice(&b[column.clone()]);
            evaluate(&mixed)?;
            mixed[column.clone()].copy_from_slice(&a[column]);
        }

        let mut degrees = vec![0; inputs];
        for (input, degree) in surrogates.iter().flat_map(Surrogate::factors) {
            degrees[input] = degree.max(degrees[input]);
        }
        let arguments = filled(round, pairs.piece(), &self.arguments)?;
        let columns = arguments.chunks_exact(points).zip(self.bases.iter().zip(&degrees).cycle());
        let polynomials: Vec<_> =
            columns.map(|(column, (basis, &degree))| basis.tabulate(column, degree)).collect();
        let count = Surrogate::moment_count(inputs);
        out.resize(points * outputs * count, 0.0);
        for (output, surrogate) in surrogates.iter().enumerate() {
            surrogate.moments(
                &polynomials,
                |design, point| values[(design * points + point) * outputs + output],
                |point, moments| {
                    out[(point * outputs + output) * count..][..count].copy_from_slice(moments)
                },
            );
        }
        Ok(())
    }

    /// Appends the model's checked outputs at some points, which are given column after column.
    fn evaluate<E: From<Error>>(
        &self,
        model: &mut impl FnMut(Block<'_>, &mut Vec<f64>) -> Result<(), E>,
        coordinates: &[f64],
        piece: &Piece,
        outputs: &mut Option<usize>,
        values: &mut Vec<f64>,
    ) -> Result<(), E> {
        let (dimensions, transposed) = (self.bases.len(), &OnceCell::new());
        let mut block =
            Block { coordinates, dimensions, layout: Layout::ColumnMajor, piece, transposed };
        if self.pairs.options.layout == Layout::RowMajor {
            block = Block { coordinates: block.row_major(), layout: Layout::RowMajor, ..block };
        }
        let mut found = Vec::new();
        model(block, &mut found)?;
        check_outputs(block, &found, *outputs.get_or_insert(found.len() / block.points()))?;
        values.append(&mut found);
        Ok(())
    }
}

fn filled(integral: &Integral, piece: &Piece, law: &Law) -> Result<Vec<f64>> {
    let mut cells = vec![0.0; (piece.points() * integral.job.dimensions) as usize];
    integral.fill(piece, |table| table.map(law.clone()), &mut cells).map(|()| cells)
}

fn check_outputs(block: Block<'_>, values: &[f64], outputs: usize) -> Result<()> {
    ensure!(
        outputs > 0 && values.len() == outputs * block.points(),
        Buffer,
        "a model must give the same number of values, at least 1, for each point",
        "{} values for {} points",
        values.len(),
        block.points()
    );
    let Some(at) = values.iter().position(|value| !value.is_finite()) else { return Ok(()) };
    let point = block.rows().nth(at / outputs).unwrap_or_default();
    Err(error!(NotFinite, "a model's values must be finite", "{} at {point:?}", values[at]))
}
