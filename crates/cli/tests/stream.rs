//! `dicegrid stream` writes the words that its help describes.

use std::io::Read;
use std::process::{Command, Stdio};

use dicegrid::render::Sampler;
use dicegrid::{AnyMethod, Key, Philox, Sobol, Table};

const GROUP: u64 = 16384;
/// Past two whole writes, and into a third.
const WORDS: u64 = 2 * GROUP + 5;

fn stream(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dicegrid"));
    command.arg("stream").args(arguments.split(' '));
    command
}

/// `word(source, turn)` is what the stream should hold, in groups of interleaved sources.
fn assert_stream(arguments: &str, depth: u64, word: impl Fn(u64, u64) -> u32) {
    let output = stream(&format!("{arguments} --depth {depth} --words {WORDS}")).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let sources = GROUP / depth;
    let expected = (0..WORDS).map(|n| word(n / GROUP * sources + n % sources, n % GROUP / sources));
    let expected: Vec<u8> = expected.flat_map(u32::to_le_bytes).collect();
    assert!(output.stdout == expected, "{arguments} at depth {depth}");
}

#[test]
fn table_directions_equal_look_ups() {
    let key = Key::new(7);
    let nested: Vec<_> =
        std::iter::successors(Some(key.child(0)), |key| Some(key.child(0))).take(40_000).collect();
    for method in ["philox", "sobol"] {
        let table = |key| match method {
            "philox" => AnyMethod::Philox(Philox::new(key)),
            _ => AnyMethod::Sobol(Sobol::new(key)),
        };
        let along = |direction| format!("{direction} --method {method} --seed 7");
        assert_stream(&along("rows"), 1, |row, _| table(key).get(row, 0));
        assert_stream(&along("columns"), 1, |column, _| table(key).get(0, column));
        assert_stream(&along("low-words"), 1, |row, _| table(key).get::<u64>(row, 0) as u32);
        for depth in [1, 32, GROUP] {
            assert_stream(&along("seeds"), depth, |n, row| table(Key::new(7 + n)).get(row, 0));
            assert_stream(&along("children"), depth, |n, row| table(key.child(n)).get(row, 0));
            assert_stream(&along("nested"), depth, |n, row| table(nested[n as usize]).get(row, 0));
        }
    }
}

#[test]
fn seeds_go_on_past_the_last() {
    assert_stream(&format!("seeds --seed {}", u64::MAX), 1, |n, _| {
        Philox::new(Key::new(n.wrapping_sub(1))).get(0, 0)
    });
}

#[test]
fn streams_take_turns() {
    for depth in [1, 256] {
        assert_stream("streams", depth, |item, position| {
            let mut rng = Philox::new(Key::new(0)).rng(item);
            rng.seek(position);
            rng.next_word()
        });
    }
}

#[test]
fn sampler_directions_equal_draws() {
    let pixel = |n: u64| Sampler::new(Key::new(0), [n as u32 % 4096, n as u32 / 4096], 0);
    let next = |path: &Sampler| Some(path.domain(0));
    let bounces: Vec<_> = std::iter::successors(next(&pixel(0)), next).take(40_000).collect();
    for (method, depth) in [("philox", 1), ("philox", 4), ("sobol", 1), ("sobol", 4)] {
        let draw = |sampler: Sampler, dimension: u64| match method {
            "philox" => sampler.random_bits::<4>(0)[dimension as usize],
            _ => sampler.bits::<4>()[dimension as usize],
        };
        let along = |direction| format!("{direction} --method {method}");
        assert_stream(&along("pixels"), depth, |n, k| draw(pixel(n), k));
        assert_stream(&along("domains"), depth, |n, k| draw(pixel(0).domain(n as u32), k));
        assert_stream(&along("bounces"), depth, |n, k| draw(bounces[n as usize], k));
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child = stream("rows").stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
fn bad_arguments_are_named() {
    for (arguments, cause) in [
        ("sideways", "sideways"),
        ("streams --method sobol", "got sobol; those are philox, ars"),
        ("rows --depth 2", "takes no --depth"),
        ("pixels --depth 8", "at most 4 "),
        ("seeds --depth 0", "got 0"),
        ("seeds --depth 3", "got 3"),
        ("seeds --depth 32768", "at most 16384"),
        ("rows --seed -1", "'-1' for '--seed"),
        ("rows --seed 18446744073709551616", "--seed"),
    ] {
        let output = stream(&format!("{arguments} --words 1")).output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(!output.status.success() && output.stdout.is_empty(), "{arguments}");
        assert!(message.contains(cause), "{arguments}: {message}");
    }
}
