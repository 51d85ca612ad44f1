//! Lists the pages, so that a new one is tested without being named anywhere.

use std::{env, fs, io, path::Path};

/// Its examples need an adapter, so `dicegrid-wgpu` runs them.
const ELSEWHERE: &str = "gpu";

fn main() -> io::Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    println!("cargo::rerun-if-changed=../../docs");
    let mut pages = vec![root.join("README.md")];
    for entry in fs::read_dir(root.join("docs"))? {
        pages.push(entry?.path());
    }
    let mut modules = String::new();
    for page in
        pages.iter().filter(|page| page.extension().is_some_and(|extension| extension == "md"))
    {
        let name =
            page.file_stem().unwrap_or_default().to_string_lossy().to_lowercase().replace('-', "_");
        if name != ELSEWHERE {
            modules += &format!("#[doc = include_str!({page:?})]\nmod {name} {{}}\n");
        }
    }
    fs::write(
        Path::new(&env::var_os("OUT_DIR").expect("cargo sets OUT_DIR")).join("pages.rs"),
        modules,
    )
}
