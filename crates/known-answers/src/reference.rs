//! The reference generators. The originals' own output is in `vectors/reference/`; these files pin
//! the last bits of the reals too, which vary in the originals.

use alloc::{format, string::String, vec};

use dicegrid::reference::physics_in_parallel::{
    BoundaryCondition, KernelType, RandPairGenerator, SourceMode,
};
use dicegrid::reference::sobol_burley::{v0_3, v0_5};
use dicegrid::reference::splitmix64_indexed::Indexed;
use dicegrid::{Cells, Table, Value};

use crate::{File, answers, digest};

pub(crate) const FILES: &[File] =
    &[answers!("reference_tables.csv", tables), answers!("reference_pairs.csv", pairs)];

const FIRST_ROW: u64 = 77;
const ROWS: u64 = 3031;
const COLUMNS: u64 = 7;

/// The first cell, read singly, and the digest of a row-major fill.
fn line<T: Value + Default>(
    name: &str,
    table: impl Table + Cells<T>,
    bits: fn(T) -> u64,
) -> String {
    let mut cells = vec![T::default(); (ROWS * COLUMNS) as usize];
    table.fill(FIRST_ROW..FIRST_ROW + ROWS, 0..COLUMNS, &mut cells).expect("the buffer fits");
    let first = bits(table.try_get(FIRST_ROW, 0).expect("the cell exists"));
    let fill = digest(cells.into_iter().map(bits));
    format!("{name},{FIRST_ROW},{ROWS},{COLUMNS},{first:016x},{fill:016x}\n")
}

fn tables() -> String {
    let mut text = String::from("table,first_row,rows,columns,first_cell_hex,fill_hex\n");
    for (version, table) in [("0.3", v0_3::table(17)), ("0.5", v0_5::table(17))] {
        let name = format!("sobol_burley {version} seed=17");
        text += &line(&format!("{name} f32"), table, |x: f32| x.to_bits().into());
        text += &line(&format!("{name} f64"), table, f64::to_bits);
    }
    let table = Indexed::new(17, 2, 3);
    let name = |values: &str| format!("splitmix64_indexed key=17 sweep=2 domain=3 {values}");
    text += &line(&name("words draw=6"), table.with_draw(6), |word: u64| word);
    text += &line(&name("units draw=0"), table, f64::to_bits);
    text += &line(&name("normals"), table.normals(), f64::to_bits);
    for bound in [6, (1 << 63) + 1] {
        let integers = table.integers(bound).expect("the bound is not 0");
        text += &line(&name(&format!("integers bound={bound}")), integers, |value: u64| value);
    }
    for (version, sample_4d) in
        [("0.3", v0_3::sample_4d as fn(_, _, _) -> _), ("0.5", v0_5::sample_4d)]
    {
        let four = |row| sample_4d(row as u32, 0, 17).map(|x| u64::from(x.to_bits()));
        let (first, fill) = (four(0)[0], digest((0..ROWS).flat_map(four)));
        text += &format!(
            "sobol_burley {version} seed=17 sample_4d,0,{ROWS},4,{first:016x},{fill:016x}\n"
        );
    }
    text
}

/// Digests of a batch with uniform sources.
fn pairs() -> String {
    const SHAPE: [u64; 3] = [5, 64, 1000];
    const PAIRS: usize = 3001;
    let mut text = String::from(
        "shape,kernel,key,sweep,pairs,kernel_samples_hex,sources_hex,targets_hex,periodic_sites_hex,reflective_sites_hex\n",
    );
    for (name, kernel) in [
        ("nearest_neighbor d=3", KernelType::NearestNeighbor { d: 3 }),
        ("uniform l=40 c=-3", KernelType::Uniform { l: 40.0, c: -3.0 }),
        ("power_law l=10000 c=1.5 mu=0.7", KernelType::PowerLaw { l: 1e4, c: 1.5, mu: 0.7 }),
    ] {
        let mut samples = vec![0.0; PAIRS];
        kernel.fill(17, 2, 0..PAIRS as u64, &mut samples).expect("the buffer fits");
        let mut pairs =
            RandPairGenerator::new(&SHAPE, kernel, PAIRS, SourceMode::RandomUniform, 17)
                .expect("the parameters are valid");
        pairs.refresh_at(2);
        let coordinates = |all: &[i64]| digest(all.iter().map(|&x| x as u64));
        let sites = |rule: BoundaryCondition| {
            let targets = pairs.targets().chunks(SHAPE.len());
            digest(targets.map(|target| rule.site(&SHAPE, target).expect("the ranks agree")))
        };
        text += &format!(
            "5x64x1000,{name},17,2,{PAIRS},{:016x},{:016x},{:016x},{:016x},{:016x}\n",
            digest(samples.into_iter().map(f64::to_bits)),
            coordinates(pairs.sources()),
            coordinates(pairs.targets()),
            sites(BoundaryCondition::Periodic),
            sites(BoundaryCondition::Reflective),
        );
    }
    text
}
