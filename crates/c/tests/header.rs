//! The committed header is the one that cbindgen makes from the source.

use std::{env, fs, path::Path};

#[test]
fn the_header_is_current() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut config = cbindgen::Config::from_file(root.join("cbindgen.toml")).unwrap();
    config.after_includes =
        Some(format!("\n#define DICEGRID_VERSION \"{}\"", env!("CARGO_PKG_VERSION")));
    let builder = cbindgen::Builder::new().with_config(config).with_src(root.join("src/lib.rs"));
    let mut header = Vec::new();
    builder.generate().unwrap().write(&mut header);

    let path = root.join("include/dicegrid.h");
    if env::var_os("DICEGRID_WRITE_HEADER").is_some() {
        fs::write(&path, &header).unwrap();
    }
    assert!(
        fs::read(path).unwrap() == header,
        "dicegrid.h is stale: run DICEGRID_WRITE_HEADER=1 cargo test -p dicegrid-c --test header"
    );
}
