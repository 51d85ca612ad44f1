//! Recipes, records and the parsers of text.

#![cfg(all(feature = "auto", feature = "record"))]

mod readers;
#[path = "../support/mod.rs"]
mod support;

use std::borrow::Cow;

use dicegrid::distributions::{Family, JointFamily, Law, Tabulated};
use dicegrid::integration::Plan;
use dicegrid::record::{Column, Content, Dtype, MethodName, Recipe, Record};
use dicegrid::{ErrorKind, Layout, Region, Span};
use proptest::prelude::*;
use proptest::sample::{Index, select};

fn committed_records() -> Vec<String> {
    committed("record/records")
}

fn committed(folder: &str) -> Vec<String> {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(folder);
    let mut records: Vec<_> = folder
        .read_dir()
        .unwrap()
        .map(|entry| std::fs::read_to_string(entry.unwrap().path()).unwrap())
        .collect();
    records.sort();
    records
}

#[test]
fn the_committed_records_verify_and_are_written_back_unchanged() {
    for json in committed_records() {
        let record = Record::from_json(json.as_bytes()).unwrap();
        record.verify().unwrap();
        assert_eq!(record.to_json(), json);
        let shifted = Record {
            rows: Span::with_len(record.rows.start() + 1, record.rows.len() - 1).unwrap(),
            ..record
        };
        assert_eq!(shifted.verify().unwrap_err().kind(), ErrorKind::Mismatch);
    }
}

#[test]
fn every_method_and_law_has_a_committed_record() {
    let records = committed_records();
    let read = |json: &String| Record::from_json(json.as_bytes()).unwrap().recipe.method;
    let recorded = Vec::from_iter(records.iter().map(read));
    for method in MethodName::all(100) {
        assert!(recorded.contains(&method), "vectors/records has no {method}");
    }
    let text = records.concat();
    let words = Vec::from_iter(text.split(|character: char| !character.is_alphabetic()));
    let scalars = Family::ALL.iter().map(|family| family.name).chain(["choice", "tabulated"]);
    for name in scalars.chain(JointFamily::ALL.iter().map(|family| family.name)) {
        assert!(words.contains(&name), "vectors/records has no {name}");
    }
}

#[test]
fn plans_and_tabulated_laws_past_their_limits_are_refused() {
    let pieces = "[0,1],".repeat(Tabulated::MAX_PIECES);
    let long_tail = format!("tabulated([{pieces}[0,1]],[[0,1]])").parse::<Law>().unwrap_err();
    assert!(long_tail.kind() == ErrorKind::TooLarge && long_tail.to_string().contains("2^20"));
    let long_plan = String::from_utf8(vec![0; Plan::MAX_BYTES + 1]).unwrap();
    assert_eq!(Plan::from_json(&long_plan).unwrap_err().kind(), ErrorKind::TooLarge);
}

#[test]
fn a_method_has_one_text_and_only_its_own_versions() {
    for method in MethodName::all(100) {
        assert_eq!(method.to_string().parse(), Ok(method));
        assert!(method.at_version(99).unwrap_err().to_string().contains(method.name()));
    }
    assert_eq!(
        " Latin Hypercube@1 (rows = 1e2)".parse(),
        Ok(MethodName::LatinHypercube { rows: 100 })
    );
    for text in
        ["latin-hypercube", "latin-hypercube(1,2)", "latin-hypercube(x)", "sobol(3)", "sobol@99"]
    {
        assert!(text.parse::<MethodName>().is_err(), "{text}");
    }
}

/// The columns are 2^32 apart, and so would be the same in a 32-bit `usize`.
#[test]
fn a_design_has_no_far_columns() {
    let column = Column { name: "coin".into(), distribution: "bernoulli".parse().unwrap() };
    let law = Content::Design(vec![column]).law().unwrap();
    assert!(law.scalar_at(0).is_some() && law.scalar_at(1 << 32).is_none());
}

#[test]
fn a_record_that_could_not_be_read_back_is_refused() {
    let mut record = Record::from_json(committed_records()[2].as_bytes()).unwrap();
    record.recipe.path = vec!["x".repeat(Record::MAX_BYTES)];
    let error = Record::new(record.recipe, record.rows, record.columns).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::TooLarge);
}

/// The expected digest is that of the reference `xxhsum -H2`, for the doubles 0, 1/2, 1/4 and 3/4.
#[test]
fn the_digest_is_xxh3_of_the_little_endian_bytes() {
    let content = Content::Values(Default::default());
    let recipe = Recipe {
        method: MethodName::SobolUnscrambled,
        seed: None,
        path: vec![],
        content,
        dtype: Dtype::F64,
    };
    let record = Record::new(recipe, Span::new(0..4).unwrap(), Span::new(0..1).unwrap()).unwrap();
    assert_eq!(record.digest.to_string(), "xxh3-128:35ef8e55a99b7a20a1670ce9e8018940");
}

#[test]
fn ranges_parse_as_people_type_them() {
    for (text, range) in [
        ("5", 0..5),
        (" 3 .. 9 ", 3..9),
        ("3..=9", 3..10),
        ("1_000..2^10", 1000..1024),
        ("007", 0..7),
    ] {
        assert_eq!(text.parse(), Span::new(range));
    }
    for text in [
        "", "..", "..5", "1,000", "1.5", "1.5e0", "-1", "4..=3", "2^-1", "2^200", "0..=2^64",
        "1..2..3", "_",
    ] {
        assert!(text.parse::<Span>().is_err(), "{text}");
    }
}

const FRAGMENTS: &[&str] = &[
    "",
    "0",
    "1",
    "-1",
    "2^64",
    "18446744073709551615",
    "18446744073709551616",
    "4294967296",
    "1e308",
    "1e-320",
    "2000",
    "1e-15",
    "inf",
    "nan",
    "(",
    ")",
    ",",
    "..",
    "x",
    "\"",
    "null",
    "é",
    "uniform",
    "powerlaw",
    "normal",
    "integer",
    "sobol",
    "philox",
    "f32",
    "u64",
    "redraw",
    "open",
    "independent",
    "[",
    "]",
    "@",
    "[1,2]",
    "[[1,0],[0,1]]",
    "sphere",
    "brownian",
    "multivariatenormal",
    "latin-hypercube",
    "gamma",
    "poisson",
    "choice",
    "tabulated",
    "copula",
];

/// Replaces whole words and numbers, so that most mutants get past the JSON parser.
fn mutant(samples: Vec<String>, ends: &'static str) -> impl Strategy<Value = String> {
    let edits = prop::collection::vec((any::<Index>(), select(FRAGMENTS)), 1..3);
    (select(samples), edits).prop_map(|(json, edits)| {
        let mut tokens =
            Vec::from_iter(json.split_inclusive(|end| ends.contains(end)).map(Cow::from));
        for (at, fragment) in edits {
            let token = at.get_mut(&mut tokens);
            *token = format!("{fragment}{}", token.chars().last().unwrap()).into();
        }
        tokens.concat()
    })
}

proptest! {
    #![proptest_config(support::seeded(20_000))]

    #[test]
    fn mutated_records_are_refused_or_give_sound_values(json in mutant(committed_records(), "\"(),x")) {
        readers::read_record(json.as_bytes());
    }

    #[test]
    fn mutated_plans_and_sums_are_refused_or_can_be_used(json in mutant(committed("plans/samples"), "\"[]:,")) {
        readers::read_stored(&json);
    }

    #[test]
    fn any_text_is_refused_or_prints_back(fragments in prop::collection::vec(select(FRAGMENTS), 1..9)) {
        readers::read_text(&fragments.concat());
        readers::read_text(&format!("{}({})", fragments[0], fragments[1..].join(",")));
    }

    #[test]
    fn parts_cover_a_region_in_order(rows in 0..9u64, columns in 0..9u64, cells in 1..30u64, by_rows: bool) {
        let layout = if by_rows { Layout::RowMajor } else { Layout::ColumnMajor };
        let region = Region { rows: Span::with_len(u64::MAX - 7, rows).unwrap(), columns: Span::with_len(3, columns).unwrap(), layout };
        prop_assert!(region.parts(cells).all(|part| (1..=cells).contains(&(part.cells().unwrap() as u64))));
        prop_assert!(region.parts(cells).flat_map(support::addresses).eq(support::addresses(region)));
    }
}
