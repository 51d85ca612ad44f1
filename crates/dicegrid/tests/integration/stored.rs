//! Sums as JSON.

use dicegrid::ErrorKind::{Mismatch, Parameter, Parse, Range};
use dicegrid::integration::{Integral, Options, Piece, Sums};
use serde_json::{Value, json};

use crate::{assert_refused, keep_going, methods, pair};

/// Written by version 0.1, for [`integral`]. Never edit it: every release must read it.
const VERSION_1: &str = include_str!("sums_1.json");

fn integral() -> Integral {
    Integral::new(
        methods(u64::MAX)[0],
        2,
        Options { replicates: 2, label: "pair".into(), ..Options::fixed(2000) },
    )
    .unwrap()
}

#[test]
fn version_1_is_read_and_resumes_to_the_bits_of_an_unbroken_run() {
    let (integral, piece) = (integral(), Piece { replicates: 0..2, rows: 511..1026 });
    let mut sums = Sums::from_json(VERSION_1).unwrap();
    assert_eq!(sums, integral.evaluate(&piece, |table| table, pair).unwrap());
    assert_eq!(sums.to_json(), VERSION_1.trim_end());
    assert_eq!(
        integral.resume(&mut sums, |table| table, pair, keep_going),
        integral.resume(&mut integral.sums(), |table| table, pair, keep_going)
    );
}

#[test]
fn awkward_floats_and_empty_sums_survive_the_trip() {
    for method in methods(u64::MAX) {
        let mut sums = Integral::new(method, 1, Options::default()).unwrap().sums();
        assert_eq!(Sums::from_json(&sums.to_json()).unwrap(), sums);
        let last = Piece {
            replicates: 65_535..65_536,
            rows: Options::MAX_POINTS - 1..Options::MAX_POINTS,
        };
        sums.add(&last, &[-0.0, 5e-324, f64::MAX, 0.1]).unwrap();
        let read: Sums = serde_json::from_value(serde_json::to_value(&sums).unwrap()).unwrap();
        assert_eq!((read.to_json(), &read), (sums.to_json(), &sums));
    }
}

#[test]
fn damaged_sums_are_refused() {
    for (path, value, kind, words) in [
        ("/format", json!("dicegrid-sums/2"), Parse, "not \"dicegrid-sums/2\""),
        ("/method", json!("halton"), Parse, "halton"),
        ("/key", json!("12"), Parse, "32 hexadecimal digits"),
        ("/dimensions", json!(0), Parameter, "dimension"),
        ("/nodes/0/rows", json!(0), Range, "aligned power of two"),
        ("/nodes/0/rows", json!(2), Range, "aligned power of two"),
        ("/nodes/0/rows", json!(-1), Parse, "-1"),
        ("/nodes/0/first_row", json!(u64::MAX), Range, "2^47"),
        ("/nodes/0/replicate", json!(65_536), Range, "65,536"),
        ("/nodes/0/first_row", json!(600), Mismatch, "row 600 of replicate 0 again"),
        ("/nodes/0/sums", json!([]), Parse, "a sum for each output"),
        ("/nodes/0/sums", json!(["0".repeat(32)]), Mismatch, "1 and then 2"),
        ("/nodes/0/sums/0", json!("3ff0"), Parse, "3ff0"),
        ("/nodes/0/sums/0", json!("7ff00000000000000000000000000000"), Parse, "finite"),
        // A leaf has no rounding error, and no node's is as large as its sum.
        ("/nodes/0/sums/0", json!("3ff00000000000000000000000000001"), Parse, "rounding error"),
        ("/nodes/1/sums/0", json!("3ff00000000000003ff0000000000000"), Parse, "rounding error"),
    ] {
        let mut stored: Value = serde_json::from_str(VERSION_1).unwrap();
        *stored.pointer_mut(path).unwrap() = value;
        assert_refused(Sums::from_json(&stored.to_string()), kind, words);
        assert!(serde_json::from_value::<Sums>(stored).is_err());
    }
    assert_refused(Sums::from_json(&VERSION_1[..200]), Parse, "EOF");
}
