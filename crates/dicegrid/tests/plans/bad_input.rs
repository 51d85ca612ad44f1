//! Malformed plans, and integrands that misbehave.

use dicegrid::integration::{Auto, Block, Options, Plan, Planned};
use dicegrid::{ErrorKind, Key};

use crate::{Problem, smooth};

const STORED: &str = r#"{"format":"dicegrid-plan/1","rule":"tent","columns":[1,0],"resolution":0.0,"change":
    {"mixture":[[32,{"axes":[{"line":{"shift":3,"scale":1}},{"line":{"shift":0,"scale":2}}],"rotation":[[1.6,0.8]]}]]}}"#;

#[test]
fn a_malformed_plan_is_refused() {
    let words = "a lattice folded like a tent; the most important axes first; a mixture of normal scores \
                 (32/32 rotated to 1 main direction, shifted by 3.00, scaled on 1 axis)";
    assert_eq!(Plan::from_json(STORED).unwrap().to_string(), words);
    for (good, bad, message) in [
        ("plan/1", "plan/2", "dicegrid-plan/2"),
        ("tent", "tepee", "tepee"),
        ("[1,0]", "[1,1]", "a different column"),
        ("[1,0]", "[1,0,2]", "an entry for each axis"),
        ("0.0,", "-1,", "resolution"),
        ("[[32", "[[31", "add up to 32"),
        (r#""scale":2"#, r#""scale":0"#, "positive"),
        ("[1.6,0.8]", "[0,0]", "finite numbers"),
        ("[1.6,0.8]", "[1.6]", "an entry for each axis"),
        (r#"{"line":{"shift":0,"scale":2}}"#, r#"{"curve":[[0,1],[1,1]]}"#, "129 knots"),
    ] {
        let error = Plan::from_json(&STORED.replace(good, bad)).unwrap_err();
        assert!(error.kind() == ErrorKind::Parse && error.to_string().contains(message), "{error}");
    }
}

#[test]
fn a_plan_needs_a_law_that_it_fits() {
    let planned = |law: &str, dimensions| {
        Planned::new(
            Plan::from_json(STORED).unwrap(),
            Key::new(0),
            law.parse().unwrap(),
            dimensions,
            Options::default(),
        )
    };
    assert!(planned("sphere(3)", 3).is_ok());
    assert!(planned("normal", 3).unwrap_err().to_string().contains("3 for a plan of 2"));
    assert!(planned("sphere(3)", 4).is_err());
    assert!(planned("integer(0, 9000000000)", 2).unwrap_err().to_string().contains("2^32"));
}

#[test]
fn bad_values_are_reported() {
    let run = |integrand: &dyn Fn(Block, &mut Vec<f64>)| {
        Auto::new(Key::new(0), Default::default(), 2, Options::fixed(4096))
            .unwrap()
            .run(integrand)
            .unwrap_err()
            .kind()
    };
    assert_eq!(
        run(&|block, values| values.extend(block.rows().map(|x| (x[0] - 0.01).ln()))),
        ErrorKind::NotFinite
    );
    assert_eq!(run(&|_, values| values.push(1.0)), ErrorKind::Buffer);
    assert_eq!(run(&|_, _| {}), ErrorKind::Buffer);
}

/// The pilot looks further into the tails than plain points ever go.
#[test]
fn an_integrand_may_fail_in_the_far_tails() {
    let f = |x: &[f64]| if x[0] < 1e-12 { f64::NAN } else { (smooth().f)(x) };
    let problem = Problem { f, ..smooth() };
    assert!(problem.miss(&problem.solve(0, Options::fixed(1 << 14)).estimate) < 2.0);
}
