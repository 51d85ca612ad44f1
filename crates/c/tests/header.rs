//! The committed headers are what the Rust source makes: all of the C one, through cbindgen, and
//! the generated parts of the C++ one.

use std::{env, fs, path::Path};

/// With `DICEGRID_WRITE_HEADER` set, this writes the header first.
fn assert_current(name: &str, text: &[u8]) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("include").join(name);
    if env::var_os("DICEGRID_WRITE_HEADER").is_some() {
        fs::write(&path, text).unwrap();
    }
    assert!(
        fs::read(path).unwrap() == text,
        "{name} is stale: run DICEGRID_WRITE_HEADER=1 cargo test -p dicegrid-c --test header"
    );
}

#[test]
fn the_c_header_is_current() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut config = cbindgen::Config::from_file(root.join("cbindgen.toml")).unwrap();
    config.after_includes =
        Some(format!("\n#define DICEGRID_VERSION \"{}\"", env!("CARGO_PKG_VERSION")));
    let builder = cbindgen::Builder::new().with_config(config).with_src(root.join("src/lib.rs"));
    let mut header = Vec::new();
    builder.generate().unwrap().write(&mut header);
    assert_current("dicegrid.h", &header);
}

/// `TILE_BITS` becomes `kTileBits`, so that a program's macro cannot have the same name.
fn cpp_constant((name, words): (&str, Vec<u32>)) -> String {
    let parts = name.split('_').map(|part| part[..1].to_owned() + &part[1..].to_lowercase());
    let name = format!("k{}", String::from_iter(parts));
    let list = Vec::from_iter(words.iter().map(|word| format!("{word:#x}"))).join(", ");
    match words.len() {
        1 => format!("constexpr uint32_t {name} = {list};\n"),
        len => format!(
            "DICEGRID_INLINE constexpr Array<uint32_t, {len}> {name}() {{\n    return {{{{{list}}}}};\n}}\n"
        ),
    }
}

/// The polynomials in one of the library's data files, each as its decimal coefficients.
fn pieces(data: &str) -> Vec<Vec<&str>> {
    let lists = data.lines().filter_map(|line| line.strip_prefix('[')?.strip_suffix("],"));
    lists.map(|list| list.split(", ").collect()).collect()
}

fn cpp_table(float: &str, suffix: &str, pieces: &[Vec<&str>]) -> String {
    let line =
        |piece: &Vec<&str>| format!("{{{{{}{suffix}}}}},\n", piece.join(&format!("{suffix}, ")));
    format!(
        "DICEGRID_INLINE auto dicegrid::detail::normal_pieces({float}) -> const {piece} * {{\n\
         alignas(64) static constexpr {piece} pieces[] = {{\n{lines}}};\nreturn pieces;\n}}\n",
        piece = format!("Array<{float}, {}>", pieces[0].len()),
        lines = String::from_iter(pieces.iter().map(line)),
    )
}

fn cpp_tables() -> String {
    let mut narrow = pieces(include_str!("../../dicegrid/data/normal_f32.txt"));
    // A float's tail can round up to 1/2, where the quantile is 0.
    narrow.push(vec!["0.0"; 4]);
    // The library's table starts at 2^-65, for truncated normals. No cell is below 2^-53.
    let wide = &pieces(include_str!("../../dicegrid/data/normal_f64.txt"))[16 * (65 - 53)..];
    cpp_table("float", "f", &narrow) + &cpp_table("double", "", wide)
}

#[test]
fn the_cpp_headers_generated_parts_are_current() {
    const START: &str = "// clang-format off\n";
    const END: &str = "// clang-format on\n";
    let constants = dicegrid::shader::shared_constants().into_iter().map(cpp_constant).collect();
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("include/dicegrid.hpp");
    let (old, mut new) = (fs::read_to_string(path).unwrap(), String::new());
    let mut rest = old.as_str();
    for generated in [constants, cpp_tables()] {
        let (before, after) = rest.split_once(START).unwrap();
        new += &[before, START, &generated, END].concat();
        rest = after.split_once(END).unwrap().1;
    }
    assert_current("dicegrid.hpp", (new + rest).as_bytes());
}
