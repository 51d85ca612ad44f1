//! `dicegrid pairs`.

use dicegrid::lattice::{Boundary, Kernel, SelfPairs, Settings, Shape, Source};
use dicegrid::record::{Content, MethodName};
use dicegrid::{Layout, Region, Span};

use crate::address::{Address, one_of};
use crate::export::Export;

/// Write random pairs of lattice sites: a row for each, with its source, displacement and target
#[derive(clap::Args)]
pub struct Arguments {
    /// The sites along each axis, such as 64x64
    #[arg(long)]
    shape: Shape,
    /// How a target is chosen, such as 'powerlaw(1,100,2)'; `dicegrid info` lists them
    #[arg(long, default_value = "nearest")]
    kernel: Kernel,
    /// uniform; each or shuffled, for every site once; or a fixed site such as 'site(0,0)'
    #[arg(long, default_value_t)]
    source: Source,
    /// Where a jump past the edge lands: periodic, reflecting or open, or one for each axis joined by commas
    #[arg(long, default_value_t)]
    boundary: Boundary,
    /// What happens when the target is the source
    #[arg(long, default_value_t, value_parser = one_of::<SelfPairs>(SelfPairs::FORMS))]
    self_pairs: SelfPairs,
    /// philox, or splitmix64-indexed for the pairs of physics_in_parallel 3.1.1
    #[arg(long, default_value_t = MethodName::Philox)]
    method: MethodName,
    #[command(flatten)]
    address: Address,
    /// The sweep
    #[arg(long, default_value_t = 0, value_parser = crate::count::count::<u64>, allow_negative_numbers = true)]
    sweep: u64,
    /// The pairs of the sweep. A..B excludes B, and N means 0..N
    #[arg(long, visible_alias = "pairs", value_name = "A..B", allow_hyphen_values = true)]
    rows: Span,
    /// Write the row-major indices of the source and the target instead of coordinates
    #[arg(long)]
    sites: bool,
    #[command(flatten)]
    export: Export,
}

pub fn run(arguments: Arguments) -> anyhow::Result<()> {
    let Arguments { shape, kernel, source, boundary, self_pairs, sweep, sites, rows, .. } =
        arguments;
    let content = Content::Pairs {
        settings: Settings { shape, kernel, source, boundary, self_pairs },
        sweep,
        sites,
    };
    let columns = Span::new(0..content.columns().unwrap_or(0))?;
    let built = arguments.address.build(arguments.method, content, None)?;
    arguments.export.run(built, Region { rows, columns, layout: Layout::RowMajor })
}
