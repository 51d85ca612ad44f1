//! The files in `vectors/`, on the device. GPUs make only the high word of a cell.

use std::collections::HashMap;

use dicegrid::{AnyMethod, Key, Region, Table};
use dicegrid_wgpu::Values;

use crate::program::plain;
use crate::{assert_close, halves, key_words, or_skip, tables};

struct Line(HashMap<&'static str, &'static str>);

impl Line {
    fn number(&self, name: &str) -> u64 {
        self.0[name].parse().unwrap()
    }

    fn hex(&self, name: &str) -> u64 {
        u64::from_str_radix(self.0[name], 16).unwrap()
    }

    /// The low and high word of each number.
    fn pairs<const N: usize>(&self, names: &[&str]) -> [u32; N] {
        let words: Vec<_> = names.iter().flat_map(|name| halves(self.number(name))).collect();
        words.try_into().unwrap()
    }

    fn table(&self) -> AnyMethod {
        let mut tables = tables(self.number("seed")).into_iter();
        tables.find(|table| table.name() == self.0["method"]).unwrap()
    }
}

macro_rules! lines {
    ($name:literal) => {
        parse(include_str!(concat!("vectors/", $name)))
    };
}

fn parse(text: &'static str) -> Vec<Line> {
    let (header, body) = text.split_once('\n').unwrap();
    let lines: Vec<_> =
        body.lines().map(|line| Line(header.split(',').zip(line.split(',')).collect())).collect();
    assert!(!lines.is_empty());
    lines
}

fn digest(words: impl IntoIterator<Item = u64>) -> u64 {
    let step = |hash: u64, word: u64| (hash.rotate_left(32) ^ word).wrapping_mul(0x0100_0000_01b3);
    words.into_iter().fold(0xcbf2_9ce4_8422_2325, step)
}

/// Random123's answer for the zero key and counter.
#[test]
fn philox_is_the_published_generator() {
    let gpu = or_skip!(plain());
    let found = gpu.map("give4(philox_quad(take4(), vec2u(), vec2u()));", &[[0; 4]]);
    assert_eq!(found, [[0x6627_e8d5, 0xe169_c58d, 0xbc57_ac4c, 0x9b00_dbd8]]);
}

/// Shaders have no text, so this takes the paths of numbers.
#[test]
fn keys() {
    let gpu = or_skip!(plain());
    let (mut inputs, mut expected) = (Vec::<[u32; 8]>::new(), Vec::new());
    for line in lines!("keys.csv") {
        let labels: Result<Vec<u64>, _> =
            line.0["path"].split_terminator('/').map(str::parse).collect();
        if let Ok(labels) = labels {
            let mut numbers = [line.number("seed"), labels.len() as u64, 0, 0];
            numbers[2..][..labels.len()].copy_from_slice(&labels);
            inputs.push(bytemuck::cast(numbers.map(halves)));
            expected.push(key_words(line.0["key_hex"].parse::<Key>().unwrap()));
        }
    }
    let body = "
        var key = key_new(take2());
        for (var labels = take2().x; labels > 0u; labels--) { key = key_child(key, take2()); }
        give4(key);";
    assert_eq!(gpu.map(body, &inputs), expected);
}

fn check_cell(line: &Line, [word, uniform, normal]: [u32; 3]) {
    assert_eq!(u64::from(word), line.hex("word_hex") >> 32, "{:?}", line.0);
    assert_eq!(u64::from(uniform), line.hex("uniform_f32_hex"), "{:?}", line.0);
    assert_close(normal, line.hex("normal_f32_hex") as u32);
}

#[test]
fn cells_in_a_shader() {
    let gpu = or_skip!(plain());
    let mut lines = lines!("cells.csv");
    lines.retain(|line| line.0["method"] == "philox");
    let inputs: Vec<[u32; 6]> =
        lines.iter().map(|line| line.pairs(&["seed", "row", "column"])).collect();
    let body = "
        let key = key_new(take2());
        let at = take4();
        give(philox_bits(key, at.xy, at.zw));
        give(bitcast<u32>(philox_uniform(key, at.xy, at.zw)));
        give(bitcast<u32>(philox_normal(key, at.xy, at.zw)));";
    for (line, found) in lines.iter().zip(gpu.map(body, &inputs)) {
        check_cell(line, found);
    }
}

#[test]
fn cells_by_fills() {
    let gpu = or_skip!(plain());
    let lines = lines!("cells.csv");
    let buffer = gpu.buffer(&vec![0; 3 * lines.len()]);
    let kinds = lines.iter().flat_map(|line| {
        [Values::Bits, Values::Uniform, Values::Normal].map(|values| (line, values))
    });
    gpu.submit(|encoder| {
        for ((line, values), offset) in kinds.zip((0..).step_by(4)) {
            let (row, column, out) =
                (line.number("row"), line.number("column"), buffer.slice(offset..offset + 4));
            gpu.filler
                .fill(encoder, line.table(), values, row..=row, column..=column, out)
                .unwrap();
        }
    });
    for (line, found) in lines.iter().zip(gpu.read(&buffer).as_chunks().0) {
        check_cell(line, *found);
    }
}

/// The digests cover whole cells, so the CPU supplies the low words.
#[test]
fn fills() {
    let gpu = or_skip!(plain());
    for line in lines!("fills.csv") {
        let [first, rows, columns] = ["first_row", "rows", "columns"].map(|name| line.number(name));
        let region = Region::row_major(first..first + rows, 0..columns).unwrap();
        let highs = gpu.fill(line.table(), Values::Bits, region);
        let mut cells = vec![0u64; highs.len()];
        line.table().fill_region(region, &mut cells).unwrap();
        let words =
            highs.iter().zip(cells).map(|(&high, cell)| u64::from(high) << 32 | cell & 0xffff_ffff);
        assert_eq!(digest(words), line.hex("words_hex"), "{:?}", line.0);
    }
}

#[test]
fn streams() {
    let gpu = or_skip!(plain());
    let lines = lines!("streams.csv");
    let inputs: Vec<[u32; 6]> =
        lines.iter().map(|line| line.pairs(&["seed", "item", "position"])).collect();
    let body = "
        var rng = philox_rng(key_new(take2()), take2());
        rng_seek(&rng, take2());
        give(rng_next_word(&rng));";
    for (line, [found]) in lines.iter().zip(gpu.map(body, &inputs)) {
        assert_eq!(u64::from(found), line.hex("word_hex"), "{:?}", line.0);
    }
}

const START: &str = "
    let key = key_new(take2());
    let planned = take();
    let pixel = take2();
    let index = take();
    var start = sampler_new(key, pixel, index);
    if planned > 0u { start = blue_noise_sampler(blue_noise_new(key, planned), pixel, index); }";
/// The states before and after the line's domain and split, then the last one's five kinds of draw.
const SAMPLER: &str = "
    let end = sampler_split(sampler_domain(start, take()), take(), take());
    give(start.first); give(start.second); give(start.index_rev);
    give(end.first); give(end.second); give(end.index_rev);
    give4(sampler_bits(end));
    give4(bitcast<vec4u>(sampler_uniform(end)));
    give4(sampler_below(end, take()));
    let attempt = take();
    give4(sampler_random_bits(end, attempt));
    give4(bitcast<vec4u>(sampler_random(end, attempt)));";
const DRAWS: [&str; 5] = ["bits_hex", "uniform_hex", "below_hex", "random_bits_hex", "random_hex"];

fn sampler_input(line: &Line, [x, y, index]: [u64; 3]) -> [u32; 11] {
    let [low, high] = halves(line.number("seed"));
    let [planned, label, count, branch, bound, attempt] =
        ["planned", "label", "count", "branch", "bound", "attempt"]
            .map(|name| line.number(name) as u32);
    [low, high, planned, x as u32, y as u32, index as u32, label, count, branch, bound, attempt]
}

#[test]
fn sampler() {
    let gpu = or_skip!(plain());
    let lines = lines!("sampler.csv");
    let inputs: Vec<_> = lines
        .iter()
        .map(|line| sampler_input(line, ["x", "y", "index"].map(|name| line.number(name))))
        .collect();
    for (line, found) in lines.iter().zip(gpu.map::<11, 26>(&[START, SAMPLER].concat(), &inputs)) {
        let expected: Vec<_> = ["start_hex", "end_hex"]
            .iter()
            .chain(&DRAWS[..4])
            .flat_map(|name| line.0[name].split(' '))
            .map(|word| u32::from_str_radix(word, 16).unwrap())
            .collect();
        assert_eq!(found[..22], expected, "{:?}", line.0);
    }
}

#[test]
fn packets() {
    let gpu = or_skip!(plain());
    let lines = lines!("packets.csv");
    let inputs: Vec<_> = lines
        .iter()
        .flat_map(|line| {
            (0..line.number("len")).map(|n| sampler_input(line, [n % 61, n / 61, n % 37]))
        })
        .collect();
    let outputs = gpu.map::<11, 26>(&[START, SAMPLER].concat(), &inputs);
    let mut rest = &outputs[..];
    for line in &lines {
        let packet = rest.split_off(..line.number("len") as usize).unwrap();
        for (draw, name) in DRAWS.into_iter().enumerate() {
            let words = packet.iter().flat_map(|words| &words[6 + 4 * draw..][..4]);
            assert_eq!(
                digest(words.map(|&word| word.into())),
                line.hex(name),
                "{name} of {:?}",
                line.0
            );
        }
    }
}

#[test]
fn steps() {
    let gpu = or_skip!(plain());
    let lines = lines!("steps.csv");
    let input = |line: &Line, n: u64| {
        let [low, high] = halves(line.number("seed"));
        let [planned, x, y, index, step, bound] =
            ["planned", "x", "y", "index", "step", "bound"].map(|name| line.number(name) as u32);
        [low, high, planned, x, y, index.wrapping_add(n as u32), step, bound]
    };
    let inputs: Vec<_> =
        lines.iter().flat_map(|line| (0..line.number("len")).map(|n| input(line, n))).collect();
    let draws = "
        let number = take();
        give4(sampler_bits_at(start, number));
        give4(bitcast<vec4u>(sampler_uniform_at(start, number)));
        give4(sampler_below_at(start, number, take()));";
    let outputs = gpu.map::<8, 12>(&[START, draws].concat(), &inputs);
    for (line, packet) in lines.iter().zip(outputs.chunks(outputs.len() / lines.len())) {
        for (draw, name) in DRAWS[..3].iter().enumerate() {
            let words = packet.iter().flat_map(|words| &words[4 * draw..][..4]);
            let found = digest(words.map(|&word| word.into()));
            assert_eq!(found, line.hex(&format!("all_{name}")), "{name} of {:?}", line.0);
        }
    }
}
