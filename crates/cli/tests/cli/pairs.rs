use dicegrid::lattice::{Boundary, Kernel, Pairs, Settings, Shape};
use dicegrid::{Key, Table};

use crate::{assert_refused, numbers, text};

#[test]
fn pairs_equal_the_librarys() {
    let settings = Settings::new(
        Shape::new(&[64, 32]).unwrap(),
        Kernel::PowerLaw { min: 1.0, max: 100.0, mu: 2.0 },
    );
    let pairs =
        Pairs::new(Key::new(7).child(2), Settings { boundary: Boundary::Reflecting, ..settings })
            .unwrap();
    let arguments = "pairs --shape 64x32 --kernel powerlaw(1,100,2) --boundary reflecting --seed 7 --path 2 --sweep 3 --rows 10..1010";

    let mut coordinates = vec![0i64; 6000];
    pairs.coordinates(3).fill(10..1010, 0..6, &mut coordinates).unwrap();
    let csv = text(arguments);
    let rows = csv
        .strip_prefix("source_0,source_1,displacement_0,displacement_1,target_0,target_1\n")
        .unwrap();
    assert_eq!(numbers::<i64>(rows), coordinates);

    let mut sites = vec![0u64; 2000];
    pairs.sites(3).unwrap().fill(10..1010, 0..2, &mut sites).unwrap();
    assert_eq!(
        numbers::<u64>(
            text(&format!("{arguments} --sites")).strip_prefix("source,target\n").unwrap()
        ),
        sites
    );
}

#[test]
fn reference_pairs_equal_the_originals() {
    let mut compared = 0;
    for line in include_str!("pairs_v1.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let list =
            |value: &serde_json::Value| serde_json::from_value::<Vec<i64>>(value.clone()).unwrap();
        let (name, parameters) = case["kernel"].as_object().unwrap().iter().next().unwrap();
        let Some(shape) = case["shape"].as_array().filter(|_| case["note"] == "ordinary") else {
            continue;
        };
        if parameters["c"].as_f64().is_some_and(|shortest| shortest < 0.0) {
            // The command refuses negative lengths; the library's tests cover these lines.
            continue;
        }
        let kernel = match name.as_str() {
            "PowerLaw" => {
                format!("powerlaw({},{},{})", parameters["c"], parameters["l"], parameters["mu"])
            }
            "Uniform" => format!("uniform({},{})", parameters["c"], parameters["l"]),
            _ => "nearest".into(),
        };
        let source = if case["source_mode"] == "origin" {
            format!("site({})", vec!["0"; shape.len()].join(","))
        } else {
            "uniform".into()
        };
        let shape = shape.iter().map(ToString::to_string).collect::<Vec<_>>().join("x");
        let (key, sweep, count) =
            (&case["key"], &case["sweep"], case["num_pairs"].as_u64().unwrap() as usize);
        for (boundary, targets) in [
            ("open", "targets"),
            ("periodic", "targets_periodic"),
            ("reflecting", "targets_reflective"),
        ] {
            let csv = text(&format!(
                "pairs --method splitmix64-indexed --shape {shape} --kernel {kernel} --source {source} --boundary {boundary} --seed {key} --sweep {sweep} --rows {count}"
            ));
            let expected = (0..count)
                .flat_map(|pair| {
                    ["sources", "displacements", targets].map(|part| list(&case[part][pair]))
                })
                .flatten();
            assert!(
                numbers::<i64>(csv.split_once('\n').unwrap().1).into_iter().eq(expected),
                "{line}"
            );
            compared += 1;
        }
    }
    assert!(compared > 60, "{compared}");
}

#[test]
fn bad_pairs_name_their_cause() {
    for (arguments, cause) in [
        ("--shape 8x0", "extent"),
        ("--shape 18446744073709551615", "extent"),
        ("--shape 8 --kernel powerlaw(8,2,1)", "min = 8"),
        ("--shape 8 --kernel uniform(-3,2)", "-3"),
        ("--shape 8 --kernel uniform(1,1e19)", "max"),
        ("--shape 8 --source site(8)", "site(8)"),
        ("--shape 8 --method sobol", "philox"),
        ("--shape 8 --method splitmix64-indexed --sites", "coordinates"),
    ] {
        assert_refused(&format!("pairs --seed 1 --rows 2 {arguments}"), cause);
    }
}

#[test]
fn every_count_may_be_written_with_an_exponent() {
    let output = |arguments: &str| crate::command(".".as_ref(), arguments).output().unwrap().stdout;
    let pairs = "pairs --seed 1 --kernel moore --source each --boundary open,periodic";
    for (typed, plain) in [
        (
            format!("{pairs} --shape 1e1x2^3 --sweep 1e3 --rows 1.5e1 --threads 2^0"),
            format!("{pairs} --shape 10x8 --sweep 1000 --rows 15"),
        ),
        (
            "stream streams --method ars --words 1e2 --depth 2^5".into(),
            "stream streams --method ars --words 100 --depth 32".into(),
        ),
    ] {
        assert!(output(&typed) == output(&plain) && !output(&plain).is_empty(), "{typed}");
    }
    crate::assert_refused("sample --rows 1.5e0", "whole numbers");
    crate::assert_refused("stream rows --words 1..3", "whole number");
}
