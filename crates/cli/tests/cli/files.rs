//! Pipes, signals, full disks and memory.

#![cfg(target_os = "linux")]

use std::fs;
use std::io::Read;
use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use crate::{assert_refused, command, run_in};

/// A number from a `name: value` line of one of the child's files in `/proc`.
fn statistic(child: &Child, file: &str, name: &str) -> u64 {
    let text = fs::read_to_string(format!("/proc/{}/{file}", child.id())).unwrap();
    text.lines()
        .find_map(|line| line.strip_prefix(name)?.split_whitespace().next()?.parse().ok())
        .unwrap()
}

fn assert_only_the_old_file(folder: &Path) {
    assert_eq!(folder.read_dir().unwrap().count(), 1);
    assert_eq!(fs::read_to_string(folder.join("a.csv")).unwrap(), "old");
}

#[test]
fn an_endless_run_stays_small_and_a_closed_pipe_ends_it_quietly() {
    for options in ["--rows 2^50 --columns 32 --threads 64", "--rows 1 --columns 2^50 --format raw"]
    {
        let mut child =
            command(Path::new("."), &format!("sample --seed 1 --distribution normal {options}"));
        let mut child = child.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut stdout = child.stdout.take().unwrap();
        assert_eq!(
            std::io::copy(&mut stdout.by_ref().take(200 << 20), &mut std::io::sink()).unwrap(),
            200 << 20
        );
        assert!(statistic(&child, "status", "VmHWM:") < 64 << 10);
        drop(stdout);
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    }
}

#[test]
fn a_signal_leaves_the_existing_file_and_nothing_else() {
    for signal in ["INT", "TERM"] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("a.csv"), "old").unwrap();
        let mut child = command(
            folder.path(),
            "sample --seed 1 --rows 2^27 --threads 1 --output a.csv --record a.json",
        );
        let mut child = child.stderr(Stdio::null()).spawn().unwrap();
        while statistic(&child, "io", "wchar:") < 1 << 20 {
            assert!(child.try_wait().unwrap().is_none());
            std::thread::yield_now();
        }
        // A shell starts background jobs with SIGINT ignored, so SIGTERM follows it.
        let kill = format!("kill -{signal} {0}; kill -TERM {0}", child.id());
        Command::new("sh").args(["-c", &kill]).status().unwrap();
        assert!(!child.wait().unwrap().success());
        assert_only_the_old_file(folder.path());
    }
}

#[test]
fn a_failed_write_names_its_cause_and_leaves_the_existing_file() {
    assert_refused("sample --seed 1 --rows 100 --output /dev/full", "No space left on device");
    assert!(fs::metadata("/dev/full").unwrap().file_type().is_char_device());

    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.csv"), "old").unwrap();
    let script =
        "trap '' XFSZ; ulimit -f 100; exec \"$0\" sample --seed 1 --rows 2^20 --output a.csv";
    let output = Command::new("sh")
        .args(["-c", script, env!("CARGO_BIN_EXE_dicegrid")])
        .current_dir(folder.path())
        .output()
        .unwrap();
    assert!(
        String::from_utf8_lossy(&output.stderr).contains("cannot write a.csv: File too large"),
        "{output:?}"
    );
    assert_only_the_old_file(folder.path());
}

/// Runs under a cap of 128 MiB of data, and gives the exit status and both outputs.
fn run_capped(arguments: &str) -> (Option<i32>, usize, String) {
    let script = format!("ulimit -d 131072; exec \"$0\" {arguments} --threads 1");
    let output =
        Command::new("sh").args(["-c", &script, env!("CARGO_BIN_EXE_dicegrid")]).output().unwrap();
    (output.status.code(), output.stdout.len(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn input_past_a_limit_is_refused_under_a_cap_on_memory() {
    for (arguments, cause) in [
        ("replay /dev/zero".into(), "16 MiB"),
        (format!("pairs --seed 1 --rows 9 --shape {}", ["2"; 1025].join("x")), "1024"),
        ("sample --seed 1 --rows 2 --columns 2^63".into(), "overflow"),
        ("plot --seed 1 --rows 2^40".into(), "rows"),
    ] {
        let (status, written, message) = run_capped(&arguments);
        assert!(
            matches!(status, Some(1 | 2)) && written == 0 && message.contains(cause),
            "{message}"
        );
    }
}

#[test]
fn large_input_within_the_limits_runs_under_that_cap() {
    let design: String = (0..3000).map(|column| format!(" --column x{column}=normal")).collect();
    let shape = ["2"; 1024].join("x");
    for (arguments, cells) in [
        (format!("sample --rows 1000{design}"), 3000 * 1000),
        (format!("pairs --rows 1000 --kernel 'powerlaw(1,99,2)' --shape {shape}"), 3072 * 1000),
        ("sample --rows 1 --columns 2^22".into(), 1 << 22),
    ] {
        assert_eq!(
            run_capped(&format!("{arguments} --seed 1 --format raw")),
            (Some(0), 8 * cells, String::new())
        );
    }
}

#[test]
fn replacing_a_file_keeps_its_links_and_permissions() {
    let folder = tempfile::tempdir().unwrap();
    let (file, link) = (folder.path().join("a.csv"), folder.path().join("link.csv"));
    fs::write(&file, "old").unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    symlink("a.csv", &link).unwrap();
    run_in(folder.path(), "sample --method sobol-unscrambled --rows 2 --output link.csv");
    assert!(link.is_symlink());
    assert_eq!(fs::read_to_string(&file).unwrap(), "0.0\n0.5\n");
    assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);

    fs::remove_file(&file).unwrap();
    run_in(folder.path(), "sample --method sobol-unscrambled --rows 2 --output link.csv");
    assert!(link.is_symlink());
    assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o111, 0);
    symlink("loop.csv", folder.path().join("loop.csv")).unwrap();
    crate::assert_refused_in(folder.path(), "sample --rows 2 --output loop.csv", "symbolic links");
    assert_refused("sample --rows 2 --output new/", "folder");
}

#[test]
fn the_longest_names_are_written_and_replaced() {
    for len in [128, 129, 250, 255] {
        let (folder, name) = (tempfile::tempdir().unwrap(), "n".repeat(len));
        let (file, sample) = (folder.path().join(&name), "sample --method sobol-unscrambled");
        run_in(folder.path(), &format!("{sample} --rows 1 --output {name}"));
        fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
        run_in(folder.path(), &format!("{sample} --rows 2 --output {name}"));
        assert_eq!(fs::read_to_string(&file).unwrap(), "0.0\n0.5\n");
        assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }
}

#[test]
fn an_open_descriptor_is_written_to_and_not_replaced() {
    for (name, redirection) in
        [("/dev/stdout", ">log"), ("/dev/stderr", "2>log >&2"), ("/dev/fd/3", "3>>log >&3")]
    {
        let folder = tempfile::tempdir().unwrap();
        let sample = format!("\"$0\" sample --method sobol-unscrambled --rows 1 --output {name}");
        let aside = if name == "/dev/stdout" { "" } else { ">/dev/null" };
        let script = format!("{{ echo before; {sample} {aside}; echo after; }} {redirection}");
        let mut shell = Command::new("sh");
        shell
            .args(["-c", &script, env!("CARGO_BIN_EXE_dicegrid")])
            .current_dir(&folder)
            .status()
            .unwrap();
        assert_eq!(
            fs::read_to_string(folder.path().join("log")).unwrap(),
            "before\n0.0\nafter\n",
            "{name}"
        );
    }
}
