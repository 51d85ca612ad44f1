//! Named columns, and plots.

use dicegrid::distributions::{Integer, LogUniform, Uniform};
use dicegrid::{Key, Method, Sobol, Table};

use crate::{assert_refused, text};

const DESIGN: &str = "--seed 5 --column temperature=uniform(300,400) --column rate~=~loguniform(1e-3,~1) --column layers=integer(2,9)";

#[test]
fn a_design_has_a_header_and_the_librarys_values() {
    let (csv, table) = (text(&format!("sample {DESIGN} --rows 64")), Sobol::new(Key::new(5)));
    let lines: Vec<&str> = csv.lines().collect();
    assert_eq!((lines[0], lines.len()), ("temperature,rate,layers", 65));
    for (row, line) in (0..).zip(&lines[1..]) {
        let fields: Vec<&str> = line.split(',').collect();
        assert_eq!(
            fields[0].parse(),
            Ok(table.map(Uniform::new(300.0, 400.0).unwrap()).get::<f64>(row, 0))
        );
        assert_eq!(
            fields[1].parse(),
            Ok(table.map(LogUniform::new(1e-3, 1.0).unwrap()).get::<f64>(row, 1))
        );
        assert_eq!(
            fields[2].parse(),
            table.map(Integer::new(2..9).unwrap()).try_get::<i64>(row, 2).map(Ok).unwrap()
        );
    }
    assert_eq!(
        text(&format!("sample {DESIGN} --rows 17..18")),
        format!("{}\n{}\n", lines[0], lines[18])
    );
    assert!(text(&format!("sample {DESIGN} --rows 1 --columns 1..3")).starts_with("rate,layers\n"));
}

#[test]
fn wide_integers_stay_exact_or_are_refused() {
    let wide = "integer(18446744073709551000,18446744073709551615)";
    assert!(
        text(&format!("sample --seed 1 --rows 1 --distribution {wide}"))
            .starts_with("18446744073709551")
    );
    assert_refused(
        &format!("sample --seed 1 --rows 1 --column a=uniform --column b={wide}"),
        "exactly",
    );
}

#[test]
fn names_stay_text_in_a_spreadsheet() {
    let names = ["=SUM(A1)", "+1", "-x", "@a", "1e5", "1/2", "a,\"b\"", "größe~(m)", "a=b"];
    let columns = names.map(|name| format!("--column {name}=normal")).join(" ");
    let csv = text(&format!("sample --seed 1 --rows 0 {columns}"));
    assert_eq!(csv, "'=SUM(A1),'+1,'-x,'@a,'1e5,'1/2,\"a,\"\"b\"\"\",größe (m),a=b\n");
}

#[test]
fn bad_designs_name_their_cause() {
    for (arguments, cause) in [
        ("--column uniform(0,1)", "NAME=DISTRIBUTION"),
        ("--column =normal", "name of its own"),
        ("--column a=normal --column a=uniform", "name of its own"),
        ("--column a=gumbel(2)", "gumbel"),
        ("--column a=uniform(4,3)", "min < max"),
        ("--column a=normal --distribution normal", "cannot be used with"),
        ("--column a=normal --columns 2", "column"),
    ] {
        assert_refused(&format!("sample --seed 1 --rows 2 {arguments}"), cause);
    }
}

#[test]
fn a_plot_has_a_dot_for_each_row_of_each_projection_and_escapes_names() {
    let svg = text(&format!("plot {DESIGN} --column <script>&\u{1}=normal --rows 50"));
    assert_eq!(svg.matches("<circle").count(), 6 * 50);
    assert!(
        svg.contains("temperature")
            && svg.contains("&lt;script&gt;&amp;")
            && !svg.contains(['\u{1}'])
    );
    assert!(svg.trim_end().ends_with("</svg>"));
}

#[test]
fn plots_of_extreme_values_finish() {
    for distribution in [
        "uniform(-8e307,8e307)",
        "loguniform(1e-300,1e-299)",
        "uniform(1,1.0000000000000004)",
        "integer(3,4)",
        "bernoulli(0)",
    ] {
        assert_eq!(
            text(&format!("plot --seed 1 --rows 16 --distribution {distribution}"))
                .matches("<circle")
                .count(),
            16
        );
    }
    assert_refused("plot --seed 1 --rows 2^40", "1048576 rows");
    assert_refused("plot --seed 1 --rows 4 --columns 1", "2 to 32 columns");
    assert_refused("plot --seed 1 --rows 4 --output a.png", ".svg");
}

#[test]
fn labels_stay_text() {
    let column = r#"--column kind=choice(water,"1,4-dioxane","=f(1",007) --column n=poisson(0)"#;
    let csv = text(&format!("sample --seed 1 --rows 4 {column}"));
    let mut lines: Vec<&str> = csv.lines().collect();
    lines.sort_unstable();
    assert_eq!(lines, ["\"1,4-dioxane\",0", "'007,0", "'=f(1,0", "kind,n", "water,0"]);
}
