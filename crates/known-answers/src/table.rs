//! Keys, cells, streams and whole fills.

use alloc::{format, string::String, vec};

use dicegrid::distributions::{Exponential, Integer, Normal};
use dicegrid::{AnyMethod, Ars, Key, Method, Philox, Sobol, Table, UnscrambledSobol};

use crate::{File, answers, digest};

pub(crate) const FILES: &[File] = &[
    answers!("keys.csv", keys),
    answers!("cells.csv", cells),
    answers!("unscrambled.csv", unscrambled),
    answers!("streams.csv", streams),
    answers!("fills.csv", fills),
    answers!("ars_cells.csv", ars_cells),
    answers!("draws.csv", draws),
];

const SEEDS: [u64; 3] = [0, 0x0123_4567_89ab_cdef, u64::MAX];
const ROWS: [u64; 8] = [0, 1, 6, 65_537, 0xffff_ffff, 1 << 32, 0x9e37_79b9_7f4a_7c15, u64::MAX];
const COLUMNS: [u64; 7] = [0, 1, 33, 21_200, 21_201, 1 << 32, u64::MAX];

fn tables() -> impl Iterator<Item = (&'static str, u64, AnyMethod)> {
    SEEDS.into_iter().flat_map(|seed| {
        let key = Key::new(seed);
        [
            ("sobol", seed, AnyMethod::Sobol(Sobol::new(key))),
            ("philox", seed, AnyMethod::Philox(Philox::new(key))),
        ]
    })
}

fn keys() -> String {
    let mut text = String::from("seed,path,key_hex\n");
    for seed in SEEDS {
        for path in ["", "0", "1/2", "2/1", "18446744073709551615", "thermostat", "3/größe/03"] {
            let key = path.split_terminator('/').fold(Key::new(seed), Key::named);
            text += &format!("{seed},{path},{key}\n");
        }
    }
    text
}

fn cells() -> String {
    cells_of(tables())
}

fn ars_cells() -> String {
    cells_of(SEEDS.into_iter().map(|seed| ("ars", seed, Ars::new(Key::new(seed)).into())))
}

fn cells_of(tables: impl Iterator<Item = (&'static str, u64, AnyMethod)>) -> String {
    let mut text = String::from(
        "method,seed,row,column,word_hex,uniform_f32_hex,uniform_f64_hex,normal_f32_hex,normal_f64_hex\n",
    );
    for (method, seed, table) in tables {
        let normal = table.map(Normal::STANDARD);
        let (rows, columns) = (ROWS.map(|row| [row; COLUMNS.len()]), [COLUMNS; ROWS.len()]);
        let (rows, columns) = (rows.as_flattened(), columns.as_flattened());
        let mut words = [0u64; ROWS.len() * COLUMNS.len()];
        table.gather(rows, columns, &mut words).expect("the lists fit");
        for ((&row, &column), word) in rows.iter().zip(columns).zip(words) {
            assert_eq!(word, table.get::<u64>(row, column));
            text += &format!(
                "{method},{seed},{row},{column},{word:016x},{:08x},{:016x},{:08x},{:016x}\n",
                table.get::<f32>(row, column).to_bits(),
                table.get::<f64>(row, column).to_bits(),
                normal.get::<f32>(row, column).to_bits(),
                normal.get::<f64>(row, column).to_bits(),
            );
        }
    }
    text
}

fn unscrambled() -> String {
    let mut text = String::from("row,column,high_word_hex\n");
    for (row, column) in ROWS.into_iter().flat_map(|row| COLUMNS.map(|column| (row, column))) {
        if let Ok(word) = UnscrambledSobol.try_get::<u32>(row, column) {
            text += &format!("{row},{column},{word:08x}\n");
        }
    }
    text
}

fn streams() -> String {
    let mut text = String::from("seed,item,position,word_hex\n");
    for (seed, item) in SEEDS.into_iter().flat_map(|seed| [0, 5, u64::MAX].map(|item| (seed, item)))
    {
        let mut rng = Philox::new(Key::new(seed)).rng(item);
        for position in ROWS {
            rng.seek(position);
            text += &format!("{seed},{item},{position},{:08x}\n", rng.next_word());
        }
    }
    text
}

/// One draw of each kind in turn, from a position.
fn draws() -> String {
    let mut text = String::from(
        "method,seed,item,position,word_hex,uniform_f64_hex,normal_f32_hex,normal_f64_hex,\
         exponential_f64_hex,die,vast_hex,end\n",
    );
    let exponential = Exponential::new(1.0).expect("a valid rate");
    let [die, vast] =
        [1..7, 0..3u64 << 62].map(|range| Integer::new(range).expect("a valid range"));
    macro_rules! lines {
        ($name:literal, $method:ident) => {
            for (seed, item) in SEEDS.into_iter().zip([5, 0, u64::MAX]) {
                for position in ROWS {
                    let mut rng = $method::new(Key::new(seed)).rng(item);
                    rng.seek(position);
                    text += &format!(
                        "{},{seed},{item},{position},{:08x},{:016x},{:08x},{:016x},{:016x},{},{:016x},{}\n",
                        $name,
                        rng.next_word(),
                        rng.uniform::<f64>().to_bits(),
                        rng.normal::<f32>().to_bits(),
                        rng.normal::<f64>().to_bits(),
                        rng.draw::<f64>(&exponential).to_bits(),
                        rng.draw::<u32>(&die),
                        rng.draw::<u64>(&vast),
                        rng.position(),
                    );
                }
            }
        };
    }
    lines!("philox", Philox);
    lines!("ars", Ars);
    text
}

/// Digests of over 10^5 cells each, in row-major order.
fn fills() -> String {
    let mut text = String::from(
        "method,seed,first_row,rows,columns,words_hex,normal_f32_hex,normal_f64_hex\n",
    );
    for (method, seed, table) in tables() {
        for (first_row, rows, columns) in
            [(0, 100_003, 1), (77, 33_335, 3), ((1 << 32) - 1000, 3031, 33)]
        {
            let (cells, normal) = ((rows * columns) as usize, table.map(Normal::STANDARD));
            let (mut words, mut singles, mut doubles) =
                (vec![0u64; cells], vec![0f32; cells], vec![0f64; cells]);
            let range = first_row..first_row + rows;
            table.fill(range.clone(), 0..columns, &mut words).expect("the buffer fits");
            normal.fill(range.clone(), 0..columns, &mut singles).expect("the buffer fits");
            normal.fill(range, 0..columns, &mut doubles).expect("the buffer fits");
            text += &format!(
                "{method},{seed},{first_row},{rows},{columns},{:016x},{:016x},{:016x}\n",
                digest(words),
                digest(singles.iter().map(|z| z.to_bits().into())),
                digest(doubles.iter().map(|z| z.to_bits())),
            );
        }
    }
    text
}
