//! Expands Joe and Kuo's primitive polynomials and initial numbers into Sobol direction numbers.

use std::{env, fs, path::Path};

const SOURCE: &str = "data/new-joe-kuo-6.21201";

/// The 32 odd integers m_k of one line `d s a m_1 .. m_s`, by Sobol's recurrence.
fn direction_integers(line: &str) -> [u32; 32] {
    let fields: Vec<u32> = line
        .split_whitespace()
        .map(|field| field.parse().expect("the data file holds integers"))
        .collect();
    let (degree, polynomial) = (fields[1] as usize, fields[2]);
    let mut m = [0; 32];
    m[..degree].copy_from_slice(&fields[3..]);
    for k in degree..32 {
        m[k] = m[k - degree] ^ (m[k - degree] << degree);
        for lag in 1..degree {
            m[k] ^= ((polynomial >> (degree - 1 - lag)) & 1) * (m[k - lag] << lag);
        }
    }
    m
}

fn main() {
    println!("cargo::rerun-if-changed={SOURCE}");
    let text = fs::read_to_string(SOURCE).expect("the data file ships with the crate");
    let big_endian = env::var("CARGO_CFG_TARGET_ENDIAN").is_ok_and(|endian| endian == "big");
    let to_bytes = if big_endian { u32::to_be_bytes } else { u32::to_le_bytes };

    let van_der_corput = [1; 32];
    let matrices: Vec<[u32; 32]> = std::iter::once(van_der_corput)
        .chain(text.lines().skip(1).map(direction_integers))
        .map(|m| std::array::from_fn(|entry| (m[31 - entry] << entry).reverse_bits()))
        .collect();
    let byte_digits =
        (24..32).flat_map(|entry| matrices.iter().map(move |matrix| matrix[entry] as u8));

    write("directions.bin", matrices.iter().flatten().copied().flat_map(to_bytes));
    write("byte_digits.bin", byte_digits.chain([0; 64]));
}

fn write(name: &str, bytes: impl Iterator<Item = u8>) {
    let folder = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    fs::write(Path::new(&folder).join(name), bytes.collect::<Vec<_>>())
        .expect("OUT_DIR is writable");
}
