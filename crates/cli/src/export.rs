//! Streaming a rectangle to a destination, in bounded memory.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use dicegrid::distributions::Law;
use dicegrid::record::{AnyTable, Content, Digester, Record, little_endian};
use dicegrid::{Cells, Region, Table, with_table};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};
use rayon::prelude::*;

use crate::address::Built;
use crate::destination::{self, Destination, ensure_distinct, unless_dash};
use crate::encoding::{Format, Number, write_csv};

/// Cells that are made while the batch before them is written. As text they take under 8 MiB.
const BATCH: u64 = 1 << 18;
/// Cells that one thread turns into text at a time.
const PIECE: usize = 1 << 12;
/// Shorter runs show no progress bar.
const LONG_RUN: Duration = Duration::from_millis(500);

#[derive(clap::Args)]
pub struct Threads {
    /// It never changes a value [default: one for each core]
    #[arg(long, value_name = "N", value_parser = crate::count::threads, allow_negative_numbers = true)]
    threads: Option<u16>,
}

impl Threads {
    pub fn run<T: Send>(&self, job: impl FnOnce() -> Result<T> + Send) -> Result<T> {
        rayon::ThreadPoolBuilder::new()
            .num_threads(self.threads.unwrap_or(0).into())
            .build()?
            .install(job)
    }
}

/// The options that say where data goes.
#[derive(clap::Args)]
pub struct Output {
    /// It appears only when complete [default: standard output]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// [default: by the file's extension, or csv]
    #[arg(long)]
    format: Option<Format>,
    #[command(flatten)]
    threads: Threads,
    /// Whether the data is made only for its digest.
    #[arg(skip)]
    discarded: bool,
}

/// [`Output`], with a record.
#[derive(clap::Args)]
pub struct Export {
    #[command(flatten)]
    output: Output,
    /// Also write a JSON record, from which `dicegrid replay` makes the same data
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

impl Export {
    pub fn run(self, Built { recipe, table }: Built, region: Region) -> Result<()> {
        let Some(path) = &self.record else {
            return self.output.write(&table, &recipe.content, region, None)?.commit();
        };
        let path = unless_dash(path);
        ensure!(path.or(self.output.path()).is_some(), "--record - needs --output with a file");
        ensure_distinct(self.output.path(), path)?;
        let (mut file, mut data) = (Destination::open(path, 0)?, None);
        let record = Record::with_digest(recipe.clone(), region.rows, region.columns, |region| {
            let mut digester = Digester::default();
            match self.output.write(&table, &recipe.content, region, Some(&mut digester)) {
                Err(error) if crate::is_closed_pipe(&error) => {
                    bail!("the output was closed early, so no record was written")
                }
                written => data = Some(written?),
            }
            Ok(digester.finish())
        })?;
        file.write(record.to_json().as_bytes())?;
        data.into_iter().chain([file]).try_for_each(Destination::commit)
    }
}

impl Output {
    pub fn discarded(self) -> Self {
        Self { format: Some(Format::Raw), discarded: true, ..self }
    }

    pub fn path(&self) -> Option<&Path> {
        self.output.as_deref().and_then(unless_dash)
    }

    /// Writes the whole region, and leaves it to the caller to commit.
    pub fn write(
        &self,
        table: &AnyTable,
        content: &Content,
        region: Region,
        digester: Option<&mut Digester>,
    ) -> Result<Destination> {
        table.check(region)?;
        let batches = table.parts(region, BATCH);
        self.threads.run(|| {
            with_table!(table, table => self.write_table(table, content, region, batches, digester))
        })
    }

    fn write_table<T: Number>(
        &self,
        table: &(dyn Cells<T> + Send),
        content: &Content,
        region: Region,
        batches: impl Iterator<Item = Region>,
        mut digester: Option<&mut Digester>,
    ) -> Result<Destination> {
        let format = self.format.map_or_else(|| Format::of(self.path()), Ok)?;
        let on_screen = !self.discarded && destination::is_terminal(self.path());
        ensure!(
            format == Format::Csv || !on_screen,
            "this format is binary: give --output or a pipe"
        );
        let cells = region.rows.len() * region.columns.len();
        let least_bytes =
            u128::from(cells) * if format == Format::Csv { 2 } else { size_of::<T>() as u128 };
        // NumPy counts an empty axis as one element when it checks the size.
        let array_bytes = [region.rows.len(), region.columns.len()]
            .into_iter()
            .try_fold(size_of::<T>() as i64, |bytes, len| {
                bytes.checked_mul(len.max(1).try_into().ok()?)
            });
        ensure!(
            format != Format::Npy || array_bytes.is_some(),
            "the size of a NumPy array must not overflow 63 bits, got {} rows by {} columns",
            region.rows.len(),
            region.columns.len()
        );

        let mut destination = if self.discarded {
            Destination::nowhere()
        } else {
            Destination::open(self.path(), least_bytes)?
        };
        destination.write(&format.header::<T>(content, region)?)?;
        let progress = ProgressBar::with_draw_target(Some(cells), ProgressDrawTarget::hidden())
            .with_style(ProgressStyle::with_template("{wide_bar} {percent}%, {eta} left")?)
            .with_finish(ProgressFinish::AndClear);
        let (mut made, mut next) = (Batch::default(), Batch::default());
        // Pairs have no law, and are integers by their type.
        let law = content.law().unwrap_or_default();
        for part in batches {
            let (written, filled) = rayon::join(
                || made.write(format, &mut destination),
                || -> Result<()> {
                    next.make(table, part, format, &law, region)?;
                    if let Some(digester) = &mut digester {
                        digester.update(&next.values);
                    }
                    Ok(())
                },
            );
            written.and(filled)?;
            std::mem::swap(&mut made, &mut next);
            progress.inc(made.values.len() as u64);
            if !on_screen && progress.is_hidden() && progress.elapsed() > LONG_RUN {
                progress.set_draw_target(ProgressDrawTarget::stderr());
            }
        }
        made.write(format, &mut destination)?;
        Ok(destination)
    }
}

struct Batch<T> {
    values: Vec<T>,
    /// For CSV, the text of each piece.
    texts: Vec<Vec<u8>>,
}

impl<T> Default for Batch<T> {
    fn default() -> Self {
        Self { values: Vec::new(), texts: Vec::new() }
    }
}

impl<T: Number> Batch<T> {
    fn make(
        &mut self,
        table: &(dyn Cells<T> + Send),
        part: Region,
        format: Format,
        law: &Law,
        whole: Region,
    ) -> Result<()> {
        self.values.resize(part.cells()?, T::zeroed());
        table.par_fill_region(part, &mut self.values)?;
        if format == Format::Csv {
            self.texts.resize(self.values.len().div_ceil(PIECE), Vec::new());
            let first = part.columns.start() - whole.columns.start();
            self.values.par_chunks(PIECE).zip(&mut self.texts).enumerate().for_each(
                |(piece, (values, text))| {
                    write_csv(
                        values,
                        (first + (piece * PIECE) as u64) % whole.columns.len(),
                        law,
                        whole,
                        text,
                    );
                },
            );
        }
        Ok(())
    }

    fn write(&self, format: Format, destination: &mut Destination) -> Result<()> {
        match format {
            Format::Csv => self.texts.iter().try_for_each(|text| destination.write(text)),
            Format::Npy | Format::Raw => destination.write(&little_endian(&self.values)),
        }
    }
}
