//! `dicegrid stream`: raw words along one direction of the address space, for test batteries.

use std::io::{self, IsTerminal, Write};

use anyhow::ensure;
use clap::ValueEnum;
use dicegrid::render::Sampler;
use dicegrid::{AnyMethod, Key, Method, MethodName, Table};

use crate::count::count;

/// Words in one write, and in one group of interleaved sources.
const CHUNK: usize = 1 << 14;
/// The width of the image in [`Direction::Pixels`].
const WIDTH: u64 = 4096;

/// Write raw little-endian 32-bit words for a test battery such as TestU01 or PractRand
#[derive(clap::Args)]
pub struct Arguments {
    /// The part of the address that changes from one word to the next
    direction: Direction,
    /// The table to read, or the sampler's pseudo-random or stratified draw. Sobol's rows are too
    /// even to pass a battery, by design
    #[arg(long, default_value = "philox")]
    method: MethodName,
    /// The seed, or the first of the consecutive seeds
    #[arg(long, default_value_t = 0, allow_negative_numbers = true)]
    seed: u64,
    /// Words from each key, item or sampler, a power of two. Groups of 16384 / DEPTH take turns
    #[arg(long, default_value_t = 1, value_parser = count::<usize>, allow_negative_numbers = true)]
    depth: usize,
    /// Stop after this many words [default: when the reader closes the pipe]
    #[arg(long, value_name = "COUNT", value_parser = count::<u64>, allow_negative_numbers = true)]
    words: Option<u64>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Direction {
    /// Rows 0, 1, 2, .. of column 0
    Rows,
    /// Columns 0, 1, 2, .. of row 0
    Columns,
    /// The low words of rows 0, 1, 2, .. of column 0
    LowWords,
    /// Column 0 of consecutive seeds
    Seeds,
    /// Column 0 of children 0, 1, 2, ..
    Children,
    /// Column 0 of child 0, of its child 0, and so on
    Nested,
    /// The generators of items 0, 1, 2, ..
    Streams,
    /// The sampler's first draw in each pixel of an image 4096 wide, line by line
    Pixels,
    /// The sampler's first draw in domains 0, 1, 2, .. of a pixel
    Domains,
    /// The sampler's first draw in domain 0, in its domain 0, and so on
    Bounces,
}

impl Direction {
    /// The most words that one source can give.
    fn deepest(self) -> usize {
        match self {
            Self::Rows | Self::Columns | Self::LowWords => 1,
            Self::Seeds | Self::Children | Self::Nested | Self::Streams => CHUNK,
            Self::Pixels | Self::Domains | Self::Bounces => Sampler::DIMENSIONS,
        }
    }
}

pub fn run(arguments: Arguments) -> anyhow::Result<()> {
    let Arguments { direction, method, seed, depth, words } = arguments;
    ensure!(
        matches!(method, MethodName::Philox | MethodName::Sobol)
            || !matches!(direction, Direction::Pixels | Direction::Domains | Direction::Bounces),
        "the sampler's draws are philox or sobol, got --method {method}"
    );
    let key = Key::new(seed);
    let table = AnyMethod::new(method, key)?;
    if direction == Direction::Streams {
        table.rng(0)?;
    }
    ensure!(table.row_limit().is_none(), "a stream needs endless rows, got --method {method}");
    ensure!(depth == 1 || direction.deepest() > 1, "this direction takes no --depth, got {depth}");
    ensure!(
        depth.is_power_of_two() && depth <= direction.deepest(),
        "--depth needs a power of two, at most {} in this direction, got {depth}",
        direction.deepest()
    );
    let mut stdout = io::stdout().lock();
    ensure!(!stdout.is_terminal(), "the words are binary: pipe them to a program or a file");

    let mut walk = Walk { direction, table, seed, depth, key, path: Sampler::new(key, [0, 0], 0) };
    let (mut chunk, mut bytes) = (vec![0; CHUNK], vec![[0; 4]; CHUNK]);
    let words = words.unwrap_or(u64::MAX);
    for first in (0..words).step_by(CHUNK) {
        walk.read(first, &mut chunk)?;
        for (bytes, word) in bytes.iter_mut().zip(&chunk) {
            *bytes = word.to_le_bytes();
        }
        stdout.write_all(bytes[..(words - first).min(CHUNK as u64) as usize].as_flattened())?;
    }
    Ok(stdout.flush()?)
}

struct Walk {
    direction: Direction,
    table: AnyMethod,
    seed: u64,
    depth: usize,
    /// The seed's key, or the latest of its nested children.
    key: Key,
    /// The latest bounce.
    path: Sampler,
}

impl Walk {
    /// The next [`CHUNK`] words, of which the first is word number `first`.
    fn read(&mut self, first: u64, chunk: &mut [u32]) -> dicegrid::Result<()> {
        let Self { direction, table: method, seed, depth, key, .. } = *self;
        let table = |key| method.with_key(key);
        let steps = first..=first + (CHUNK as u64 - 1);
        let first_rows = |key, words: &mut [u32]| match words {
            [word] => *word = table(key).get(0, 0),
            _ => table(key).fill(0..depth as u64, 0..1, words).expect("one word for each row"),
        };
        let draw = |sampler: Sampler, words: &mut [u32]| {
            let all: [u32; Sampler::DIMENSIONS] = match method {
                AnyMethod::Philox(_) => sampler.random_bits(0),
                _ => sampler.bits(),
            };
            words.copy_from_slice(&all[..depth]);
        };
        match direction {
            Direction::Rows => table(key).fill(steps, 0..1, chunk)?,
            Direction::Columns => table(key).fill(0..1, steps, chunk)?,
            Direction::LowWords => {
                let mut cells = vec![0u64; CHUNK];
                table(key).fill(steps, 0..1, &mut cells)?;
                for (word, cell) in chunk.iter_mut().zip(cells) {
                    *word = cell as u32;
                }
            }
            Direction::Seeds => interleave(first, depth, chunk, |step, words| {
                first_rows(Key::new(seed.wrapping_add(step)), words);
            }),
            Direction::Children => interleave(first, depth, chunk, |label, words| {
                first_rows(key.child(label), words);
            }),
            Direction::Nested => interleave(first, depth, chunk, |_, words| {
                self.key = self.key.child(0);
                first_rows(self.key, words);
            }),
            Direction::Streams => interleave(first, depth, chunk, |item, words| {
                method.rng(item).expect("it has streams").fill_words(words);
            }),
            Direction::Pixels => interleave(first, depth, chunk, |pixel, words| {
                draw(Sampler::new(key, [(pixel % WIDTH) as u32, (pixel / WIDTH) as u32], 0), words);
            }),
            // When the 32-bit labels run out, the next pixel takes over.
            Direction::Domains => interleave(first, depth, chunk, |label, words| {
                draw(Sampler::new(key, [(label >> 32) as u32, 0], 0).domain(label as u32), words);
            }),
            Direction::Bounces => interleave(first, depth, chunk, |_, words| {
                self.path = self.path.domain(0);
                draw(self.path, words);
            }),
        }
        Ok(())
    }
}

/// Takes `depth` words from each of consecutive sources, so that neighbours in the chunk always
/// come from neighbouring sources.
fn interleave(first: u64, depth: usize, chunk: &mut [u32], mut read: impl FnMut(u64, &mut [u32])) {
    let (first_source, sources) = (first / depth as u64, CHUNK / depth);
    let mut words = vec![0; CHUNK];
    for (offset, words) in words.chunks_exact_mut(depth).enumerate() {
        read(first_source + offset as u64, words);
    }
    for (turn, round) in chunk.chunks_exact_mut(sources).enumerate() {
        for (slot, words) in round.iter_mut().zip(words.chunks_exact(depth)) {
            *slot = words[turn];
        }
    }
}
