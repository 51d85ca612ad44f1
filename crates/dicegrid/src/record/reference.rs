//! Recipes for the methods that reproduce other software, whose terms differ from the library's.

use super::any_table::boxed;
use super::{AnyTable, Content, Dtype, Recipe};
use crate::distributions::Law;
use crate::error::{Result, ensure, error};
use crate::lattice::{Boundary, Kernel, SelfPairs, Settings, Source};
use crate::reference::physics_in_parallel::{BoundaryCondition, KernelType, PairTable, SourceMode};
use crate::reference::sobol_burley::{SobolBurley, Version};
use crate::reference::splitmix64_indexed::{Indexed, Integers};
use crate::{Cells, MethodName, Region, Scattered, UnscrambledSobol};

/// The table of a method that takes no key, unless it does not come in the recipe's type.
pub(super) fn table(recipe: &Recipe, seed: u64) -> Result<Option<AnyTable>> {
    let burley = |version| boxed!(recipe.dtype, SobolBurley::new(version, seed as u32), F64 | F32);
    let table = match recipe.method {
        MethodName::SobolUnscrambled => {
            boxed!(recipe.dtype, UnscrambledSobol, F64 | F32 | U64 | U32)
        }
        MethodName::SobolBurley03 => burley(Version::V0_3),
        MethodName::SobolBurley05 => burley(Version::V0_5),
        _ => return indexed_table(recipe, seed),
    };
    check_plain(recipe).map(|()| table)
}

fn check_plain(recipe: &Recipe) -> Result<()> {
    let method = recipe.method;
    ensure!(
        recipe.path.is_empty(),
        Parameter,
        "this method has no keys and takes no path",
        "{:?} for {method}",
        recipe.path
    );
    ensure!(
        recipe.content.is_plain(),
        Parameter,
        "this method takes no distribution, since its points are corners such as the origin",
        "{} for {method}; try sobol",
        recipe.content.in_brief()
    );
    Ok(())
}

/// The seed is the original's key.
fn indexed_table(recipe: &Recipe, key: u64) -> Result<Option<AnyTable>> {
    let Recipe { path, content, dtype, .. } = recipe;
    if let Content::Pairs { settings, sweep, sites } = content {
        ensure!(path.is_empty(), Parameter, "splitmix64-indexed pairs take no path", "{path:?}");
        ensure!(
            !sites,
            Parameter,
            "splitmix64-indexed pairs come as coordinates",
            "a request for site indices"
        );
        return Ok(boxed!(dtype, pairs(settings, key, *sweep)?, I64));
    }
    let label = |index: usize| path.get(index).map_or(Ok(0), |label| label.parse());
    let (Ok(sweep), Ok(domain), None) = (label(0), label(1), path.get(2)) else {
        return Err(error!(
            Parameter,
            "the path of splitmix64-indexed is up to two numbers, the sweep and the domain",
            "{path:?}"
        ));
    };
    let words = Indexed::new(key, sweep, domain);
    let unsupported = || {
        let given = content.in_brief();
        error!(Parameter, "splitmix64-indexed has only uniform, normal and integer(0,n)", "{given}")
    };
    let Content::Values(Law::Scalar(distribution)) = content else { return Err(unsupported()) };
    match (distribution.family().name, distribution.integer_bounds()) {
        _ if content.is_plain() => Ok(boxed!(dtype, words, F64 | U64)),
        _ if *distribution == "normal".parse()? => Ok(boxed!(dtype, words.normals(), F64)),
        ("integer", Some((0, last))) if last < u64::MAX.into() => {
            let integers = words.integers(last as u64 + 1)?;
            let signed = *dtype == Dtype::I64 && i64::try_from(last).is_ok();
            Ok(if signed {
                boxed!(dtype, Signed(integers), I64)
            } else {
                boxed!(dtype, integers, U64)
            })
        }
        _ => Err(unsupported()),
    }
}

/// Integers that are known to be below 2^63.
struct Signed(Integers);

impl Cells<i64> for Signed {
    fn read_cell(&self, row: u64, column: u64) -> i64 {
        self.0.read_cell(row, column) as i64
    }

    fn read_region(&self, region: Region, out: &mut [i64]) {
        self.0.read_region(region, bytemuck::cast_slice_mut(out));
    }

    fn read_scattered(&self, cells: Scattered<'_>, out: &mut [i64]) {
        self.0.read_scattered(cells, bytemuck::cast_slice_mut(out));
    }
}

fn pairs(settings: &Settings, key: u64, sweep: u64) -> Result<PairTable> {
    let Settings { shape, kernel, source, boundary, self_pairs } = settings;
    ensure!(
        *self_pairs == SelfPairs::Keep,
        Parameter,
        "splitmix64-indexed pairs keep self-pairs",
        "{self_pairs}"
    );
    let kernel = match *kernel {
        Kernel::Nearest => KernelType::NearestNeighbor { d: shape.rank() as _ },
        Kernel::UniformDistance { min, max } => KernelType::Uniform { l: max, c: min },
        Kernel::PowerLaw { min, max, mu } => KernelType::PowerLaw { l: max, c: min, mu },
        _ => {
            return Err(error!(
                Parameter,
                "splitmix64-indexed pairs need the kernel nearest, uniform or powerlaw", "{kernel}"
            ));
        }
    };
    let source = match source {
        Source::Uniform => SourceMode::RandomUniform,
        Source::Site(site) if site.len() == shape.rank() && site.iter().all(|&x| x == 0) => {
            SourceMode::Origin
        }
        _ => {
            return Err(error!(
                Parameter,
                "splitmix64-indexed pairs start uniformly or at the origin", "{source} on {shape}"
            ));
        }
    };
    let boundary = match boundary {
        Boundary::Periodic => Some(BoundaryCondition::Periodic),
        Boundary::Reflecting => Some(BoundaryCondition::Reflective),
        Boundary::Open => None,
        Boundary::PerAxis(_) => {
            return Err(error!(
                Parameter,
                "splitmix64-indexed pairs have one boundary for all axes", "{boundary}"
            ));
        }
    };
    Ok(PairTable::new(shape.extents(), kernel, source, key, sweep)?.with_boundary(boundary))
}
