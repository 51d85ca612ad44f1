//! `dicegrid replay`.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::Context;
use dicegrid::record::{AnyTable, Digester, Record};

use crate::destination::{ensure_distinct, unless_dash};
use crate::export::Output;

/// Make a record's data again, and verify its digest
#[derive(clap::Args)]
pub struct Arguments {
    /// A file that --record wrote, or - for standard input
    record: PathBuf,
    /// Verify the digest, and write no data
    #[arg(long, conflicts_with_all = ["output", "format"])]
    check: bool,
    #[command(flatten)]
    output: Output,
}

fn read(path: &Path) -> anyhow::Result<(Record, AnyTable)> {
    let mut bytes = Vec::new();
    let source: Box<dyn Read> = match unless_dash(path) {
        Some(path) => Box::new(File::open(path)?),
        None => Box::new(std::io::stdin()),
    };
    source.take(Record::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(Record::open(&bytes)?)
}

pub fn run(Arguments { record: path, check, output }: Arguments) -> anyhow::Result<()> {
    let (record, table) = read(&path).with_context(|| format!("cannot read {}", path.display()))?;
    ensure_distinct(output.path(), unless_dash(&path))?;
    let (output, mut digester) =
        (if check { output.discarded() } else { output }, Digester::default());
    let destination =
        output.write(&table, &record.recipe.content, record.region(), Some(&mut digester))?;
    record.check_digest(digester.finish())?;
    destination.commit()?;
    crate::tell(format_args!("verified {}", record.digest));
    Ok(())
}
