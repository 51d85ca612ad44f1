//! Streaming a rectangle to a destination, in bounded memory.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use dicegrid::record::{Content, Digester, Recipe, Record, little_endian};
use dicegrid::{Cells, Region, Table, with_table};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};
use rayon::prelude::*;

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
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024), allow_negative_numbers = true)]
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
    pub fn run(self, recipe: Recipe, region: Region) -> Result<()> {
        let Some(path) = &self.record else {
            return self.output.write(&recipe, region, None)?.commit();
        };
        let path = unless_dash(path);
        ensure!(path.or(self.output.path()).is_some(), "--record - needs --output with a file");
        ensure_distinct(self.output.path(), path)?;
        let mut record = Destination::open(path, 0)?;
        let mut digester = Digester::default();
        let data = self.output.write(&recipe, region, Some(&mut digester)).map_err(|error| {
            if crate::is_closed_pipe(&error) {
                anyhow!("the output was closed early, so no record was written")
            } else {
                error
            }
        })?;
        record.write(
            Record {
                recipe,
                rows: region.rows,
                columns: region.columns,
                digest: digester.finish(),
            }
            .to_json()
            .as_bytes(),
        )?;
        data.commit()?;
        record.commit()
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
        recipe: &Recipe,
        region: Region,
        digester: Option<&mut Digester>,
    ) -> Result<Destination> {
        let table = recipe.table()?;
        table.check(region)?;
        self.threads
            .run(|| with_table!(&table, table => self.write_table(table, &recipe.content, region, digester)))
    }

    fn write_table<T: Number>(
        &self,
        table: &(dyn Cells<T> + Send),
        content: &Content,
        region: Region,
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
        ensure!(
            format != Format::Npy
                || i64::try_from(
                    least_bytes.max(region.rows.len().max(region.columns.len()).into())
                )
                .is_ok(),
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
        for part in region.parts(BATCH) {
            let (written, filled) = rayon::join(
                || made.write(format, &mut destination),
                || -> Result<()> {
                    next.make(table, part, format, content, region)?;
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
        content: &Content,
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
                        content,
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
