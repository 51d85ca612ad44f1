//! The manual's shell examples.

#![cfg(unix)]

use std::path::Path;
use std::process::Command;

/// Runs every block that starts with a `dicegrid` command, a page at a time in an empty folder.
#[test]
fn the_examples_run() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let pages = root.join("docs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let mut count = 0;
    for page in pages.chain([root.join("README.md")]).filter(|page| page.is_file()) {
        let (text, folder) =
            (std::fs::read_to_string(&page).unwrap(), tempfile::tempdir().unwrap());
        let blocks = text.split("```sh\n").skip(1).map(|rest| rest.split("```").next().unwrap());
        for block in blocks.filter(|block| block.starts_with("dicegrid ")) {
            let script = format!("dicegrid() {{ \"$0\" \"$@\"; }}\n{block}");
            let mut shell = Command::new("sh");
            let run = shell
                .args(["-ec", &script, env!("CARGO_BIN_EXE_dicegrid")])
                .current_dir(&folder)
                .output()
                .unwrap();
            assert!(
                run.status.success(),
                "{page:?}: {block}{}",
                String::from_utf8_lossy(&run.stderr)
            );
            count += 1;
        }
    }
    assert!(count >= 5, "{count}");
}
