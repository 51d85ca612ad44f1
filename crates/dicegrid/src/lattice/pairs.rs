//! The generator of pairs, and the tables through which a sweep is read.

use alloc::sync::Arc;

use super::batch::{BATCH, Batch};
use super::draws::Rows;
use super::settings::Law;
use super::{Boundary, SelfPairs, Settings};
use crate::error::{Result, ensure};
use crate::table::tiles::Tile;
use crate::{Cells, Key, Region, Span, Table};

/// Random pairs of sites on a square lattice: a source, a displacement and a target.
///
/// A sweep is a [`Table`] with a row for each pair, so any range of pairs can be read alone, in
/// either layout and on any threads. Pairs are independent, and so may share sites; for pairs that
/// do not, see [`Matching`](super::Matching).
///
/// ```
/// use dicegrid::lattice::{Boundary, Kernel, Pairs, Settings, Shape};
/// use dicegrid::{Key, Table};
///
/// let settings = Settings::new(Shape::new(&[8, 8])?, Kernel::Nearest);
/// let pairs = Pairs::new(Key::new(1), Settings { boundary: Boundary::Open, ..settings })?;
/// let mut rows = [[0; 6]; 100];
/// pairs.coordinates(3).fill(0..100, 0..6, rows.as_flattened_mut())?;
/// for [x, y, dx, dy, target_x, target_y] in rows {
///     assert_eq!((x + dx, y + dy), (target_x, target_y));
/// }
/// # Ok::<(), dicegrid::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Pairs {
    key: Key,
    law: Arc<Law>,
}

impl Pairs {
    /// The pairs that a key names.
    ///
    /// # Errors
    /// If the kernel's parameters are invalid, or the kernel, the source or the boundary does not
    /// fit the lattice. If offsets are not symmetric along an axis with a reflecting wall. If
    /// self-pairs are to be redrawn where more than about 31 pairs in 32 are self-pairs, or where
    /// every site is a source once and a wall reflects.
    pub fn new(key: Key, settings: Settings) -> Result<Self> {
        settings.source.check(&settings.shape)?;
        settings.boundary.check(&settings.shape)?;
        let law =
            Law { jump: settings.kernel.jump(&settings.shape, &settings.boundary)?, settings };
        if law.settings.self_pairs == SelfPairs::Redraw {
            law.check_redrawing_ends()?;
        }
        Ok(Self { key: key.role(b"pairs..."), law: Arc::new(law) })
    }

    /// The settings that this was made with.
    pub fn settings(&self) -> &Settings {
        &self.law.settings
    }

    /// A sweep's pairs as coordinates.
    pub fn coordinates(&self, sweep: u64) -> Coordinates {
        Coordinates(self.sweep(sweep))
    }

    /// A sweep's pairs as site indices.
    ///
    /// # Errors
    /// If the lattice has 2^64 sites or more.
    pub fn sites(&self, sweep: u64) -> Result<Sites> {
        self.settings().shape.sites()?;
        Ok(Sites(self.sweep(sweep)))
    }

    fn sweep(&self, sweep: u64) -> Sweep {
        Sweep { key: self.key.child(sweep), law: self.law.clone() }
    }
}

impl Law {
    /// No formula gives the fraction of self-pairs, so this samples it. The key is fixed, so that
    /// whether settings are valid does not depend on the seed.
    fn check_redrawing_ends(&self) -> Result<()> {
        const TRIALS: u64 = 1024;
        let Settings { shape, kernel, source, boundary, .. } = &self.settings;
        // One site's jumps might all bounce back to it, and it could not give up its turn.
        let reflects = (0..shape.rank()).any(|axis| boundary.on_axis(axis) == Boundary::Reflecting);
        ensure!(
            !(reflects && source.takes_turns()),
            Parameter,
            "at a reflecting wall, sources that visit every site must keep self-pairs",
            "{source} sources, {boundary} and redraw"
        );
        let mut batch = Batch::new(self, Key::from_bits(0), TRIALS);
        let mut moves = 0;
        for rows in Span::first(TRIALS).chunks(BATCH) {
            batch.attempt(Rows::Run(rows));
            moves += rows.len() - batch.self_pairs().len() as u64;
        }
        ensure!(
            moves >= TRIALS / 32,
            Parameter,
            "redrawing self-pairs needs at least 1 pair in 32 to leave its site",
            "{moves} in {TRIALS} for {kernel} on {shape}, {boundary}"
        );
        Ok(())
    }
}

#[derive(Clone, Debug, PartialEq)]
struct Sweep {
    key: Key,
    law: Arc<Law>,
}

impl Sweep {
    fn write(
        &self,
        region: Region,
        out: &mut [i64],
        view: for<'a> fn(&'a mut Batch<'_>) -> Tile<'a, i64>,
    ) {
        if out.is_empty() {
            return;
        }
        let mut batch = Batch::new(&self.law, self.key, region.rows.len());
        for rows in region.rows.aligned_chunks(BATCH) {
            batch.make(rows);
            let columns = view(&mut batch).skip(region.columns.start() as usize);
            columns.place(rows, region.columns, region, out);
        }
    }
}

/// A sweep as a [`Table`] of `i64`: a row for each pair, and three columns for each axis.
///
/// A row holds the source, then the displacement, then the target. The displacement is the jump as
/// drawn, and the target is where it lands under the [`Boundary`].
#[derive(Clone, Debug, PartialEq)]
pub struct Coordinates(Sweep);

/// A sweep as a [`Table`] of `u64`: a row for each pair, with the source's and the target's
/// row-major index.
///
/// A target past an open boundary has the index [`Shape::sites`](super::Shape::sites), one past
/// the last site's, so using it by mistake fails a bounds check in any language.
#[derive(Clone, Debug, PartialEq)]
pub struct Sites(Sweep);

impl Coordinates {
    /// The number of columns: three times the rank.
    pub fn columns(&self) -> u64 {
        3 * self.0.law.settings.shape.rank() as u64
    }
}

impl Sites {
    /// The number of columns: two.
    pub fn columns(&self) -> u64 {
        2
    }
}

macro_rules! table {
    ($table:ty, $value:ty, $view:ident) => {
        impl Table for $table {}

        impl Cells<$value> for $table {
            fn check(&self, region: Region) -> Result<()> {
                region.columns.check_within(
                    self.columns(),
                    "columns",
                    "columns must lie within a pair's row",
                )
            }

            fn makes_whole_rows(&self) -> bool {
                true
            }

            fn read_region(&self, region: Region, out: &mut [$value]) {
                self.0.write(region, bytemuck::cast_slice_mut(out), |batch| batch.$view());
            }
        }
    };
}
table!(Coordinates, i64, coordinates);
table!(Sites, u64, sites);
