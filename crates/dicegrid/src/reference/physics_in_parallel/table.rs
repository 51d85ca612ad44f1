//! One sweep's pairs as a table.

use alloc::vec;

use super::recipe::{CHUNK, Recipe, SourceMode};
use super::{BoundaryCondition, KernelType};
use crate::{Cells, Region, Result, Table};

/// The most coordinates of each kind that are held at once, unless one pair has more.
const HELD: usize = 8 * CHUNK;

/// The pairs of one sweep as a [`Table`] of `i64`, so that any range of them can be made alone.
///
/// A row is a pair. It has three columns for each axis: the whole source, then the displacement,
/// then the target.
///
/// ```
/// use dicegrid::Table;
/// use dicegrid::reference::physics_in_parallel::{
///     BoundaryCondition, KernelType, PairTable, SourceMode,
/// };
///
/// let kernel = KernelType::NearestNeighbor { d: 1 };
/// let table = PairTable::new(&[8], kernel, SourceMode::Origin, 17, 5)?
///     .with_boundary(Some(BoundaryCondition::Periodic));
/// let mut pair = [0i64; 3];
/// table.fill(1_000_000..1_000_001, 0..3, &mut pair)?;
/// assert!(pair == [0, 1, 1] || pair == [0, -1, 7]);
/// # Ok::<(), dicegrid::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct PairTable {
    recipe: Recipe,
    sweep: u64,
    boundary: Option<BoundaryCondition>,
}

impl PairTable {
    /// The table with raw targets.
    ///
    /// # Errors
    /// If the shape is empty, an extent is 0 or above 2^62, a nearest-neighbour kernel has another
    /// rank, or the kernel is invalid.
    pub fn new(
        shape: &[u64],
        kernel: KernelType,
        source_mode: SourceMode,
        key: u64,
        sweep: u64,
    ) -> Result<Self> {
        Ok(Self { recipe: Recipe::new(shape, kernel, source_mode, key)?, sweep, boundary: None })
    }

    /// The table whose targets are brought inside the lattice by a rule, or with `None` left raw.
    #[must_use]
    pub fn with_boundary(self, boundary: Option<BoundaryCondition>) -> Self {
        Self { boundary, ..self }
    }

    /// The number of columns: three times the rank.
    pub fn columns(&self) -> u64 {
        3 * self.recipe.shape.len() as u64
    }
}

impl Table for PairTable {}

impl Cells<i64> for PairTable {
    fn check(&self, Region { columns, .. }: Region) -> Result<()> {
        columns.check_within(self.columns(), "columns", "pairs have three columns for each axis")
    }

    fn makes_whole_rows(&self) -> bool {
        true
    }

    fn read_region(&self, region: Region, out: &mut [i64]) {
        if out.is_empty() {
            return;
        }
        let (shape, rank) = (&self.recipe.shape, self.recipe.shape.len());
        let height = region.rows.len().min((HELD / rank).clamp(1, CHUNK) as u64);
        let mut buffers = [(); 3].map(|()| vec![0; height as usize * rank]);
        for rows in region.rows.chunks(height) {
            let len = rows.len() as usize * rank;
            self.recipe.write(
                self.sweep,
                rows.start(),
                buffers.each_mut().map(|all| &mut all[..len]),
            );
            if let Some(boundary) = self.boundary {
                for (target, &extent) in buffers[2][..len].iter_mut().zip(shape.iter().cycle()) {
                    *target = boundary.inside(extent, *target) as i64;
                }
            }
            for column in region.columns.iter() {
                let (kind, axis) = (column as usize / rank, column as usize % rank);
                for (row, coordinates) in rows.iter().zip(buffers[kind].chunks_exact(rank)) {
                    out[region.offset(row, column)] = coordinates[axis];
                }
            }
        }
    }
}
