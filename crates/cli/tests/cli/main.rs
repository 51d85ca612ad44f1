//! The command, run as users run it.

mod designs;
mod files;
mod pairs;
mod records;
mod sample;
mod shader;

use std::path::Path;
use std::process::{Command, Output};

/// The arguments are split at spaces, and `~` stands for a space inside one.
fn command(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dicegrid"));
    command
        .current_dir(folder)
        .args(arguments.split(' ').map(|argument| argument.replace('~', " ")));
    command
}

fn run_in(folder: &Path, arguments: &str) -> Output {
    let output = command(folder, arguments).output().unwrap();
    assert!(output.status.success(), "{arguments}: {}", String::from_utf8_lossy(&output.stderr));
    output
}

fn bytes(arguments: &str) -> Vec<u8> {
    run_in(Path::new("."), arguments).stdout
}

fn text(arguments: &str) -> String {
    String::from_utf8(bytes(arguments)).unwrap()
}

fn numbers<T: std::str::FromStr<Err: std::fmt::Debug>>(csv: &str) -> Vec<T> {
    csv.split_terminator([',', '\n']).map(|field| field.parse().unwrap()).collect()
}

fn assert_refused_in(folder: &Path, arguments: &str, cause: &str) {
    let output = command(folder, arguments).output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(
        matches!(output.status.code(), Some(1 | 2)),
        "{arguments}: {:?} {message}",
        output.status
    );
    assert!(message.contains(cause), "{arguments}: {message}");
}

fn assert_refused(arguments: &str, cause: &str) {
    let folder = tempfile::tempdir().unwrap();
    assert_refused_in(folder.path(), arguments, cause);
    assert_eq!(folder.path().read_dir().unwrap().count(), 0, "{arguments} left a file");
}
