//! Laws: their text, their values beside the typed tables', and lists.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use dicegrid::distributions::*;
use dicegrid::paths::Brownian;
use dicegrid::{Cells, ErrorKind, Key, Method, Region, Scattered, Table, Word};

use crate::catalogue::{corner, philox, sobol};

fn law(text: &str) -> Law {
    text.parse().unwrap()
}

/// A method that a user could write: another's columns from `first` on, a word at a time.
#[derive(Clone, Copy, Debug)]
struct Later<M> {
    method: M,
    first: u64,
}

impl<M: Method> Method for Later<M> {
    fn key(&self) -> Key {
        self.method.key()
    }

    fn with_key(&self, key: Key) -> Self {
        Self { method: self.method.with_key(key), ..*self }
    }

    fn word<W: Word>(&self, row: u64, column: u64) -> W {
        self.method.word(row, self.first + column)
    }
}

#[test]
fn each_law_of_a_list_is_its_typed_table_on_the_next_columns() {
    let list = law(
        "[sphere(3), normal(1,2), multivariatenormal([0,5],[[1,2],[2,4]]), brownian([0,1,3]), integer(1,7)]",
    );
    assert_eq!((list.inputs(), list.columns()), (Some(9), Some(10)));
    let (method, motion) = (sobol(3), Brownian::new(&[0.0, 1.0, 3.0]).unwrap());
    let from = |first| Later { method, first };
    let singular = MultivariateNormal::new(from(3), &[0.0, 5.0], &[1.0, 2.0, 2.0, 4.0]).unwrap();
    let parts: [Vec<f64>; 5] = [
        corner(&Sphere::new(method, 3).unwrap(), 100, 3),
        corner(&from(2).map(Normal::new(1.0, 2.0).unwrap()), 100, 1),
        corner(&singular, 100, 2),
        corner(&motion.paths(from(5)), 100, 3),
        corner(&from(8).map(Integer::new(1..7).unwrap()), 100, 1),
    ];
    let rows = (0..100)
        .flat_map(|row| parts.iter().map(move |part| part.chunks(part.len() / 100).nth(row)));
    assert_eq!(
        corner::<f64>(&method.map(list), 100, 10),
        rows.flatten().collect::<Vec<_>>().concat()
    );
}

#[test]
fn a_law_prints_back_in_one_form() {
    for (given, printed) in [
        ("Sphere( 3.0 )", "sphere(dimensions=3)"),
        (
            "multivariate_normal(covariance=[[1e-7]], mean=[ -0.1 ])",
            "multivariatenormal(mean=[-0.1],covariance=[[1e-7]])",
        ),
        ("[ brownian([1, 2]), [normal(sd=2)] ]", "[brownian(times=[1,2]),[normal(0,2)]]"),
    ] {
        assert_eq!(law(given).to_string(), printed);
        assert_eq!(law(given), law(printed));
    }
}

#[test]
fn bad_laws_name_their_cause() {
    let deep = "[".repeat(100_000) + "normal" + &"]".repeat(100_000);
    for (text, cause) in [
        ("[]", "needs a column"),
        ("[normal", "[a,b,...]"),
        ("[normal,]", "known name"),
        ("spere(3)", "sphere"),
        ("sphere", "nothing for dimensions"),
        ("sphere(2.5)", "dimensions = 2.5"),
        ("sphere([3])", "a list for dimensions"),
        ("sphere(3,4)", "right number"),
        ("brownian(1)", "a list such as"),
        ("brownian([2,1])", "increasing"),
        ("brownian([1],[1])", "a matrix such as"),
        ("multivariatenormal([0,0],[[1,0],[0]])", "square"),
        ("multivariatenormal([0],[[1,0],[0,1]])", "for each dimension"),
        (&deep, "8 deep"),
    ] {
        let error = text.parse::<Law>().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    assert!("sphere(3)".parse::<AnyDistribution>().unwrap_err().to_string().contains("one value"));
}

#[test]
fn a_list_has_only_its_columns_and_types() {
    let table = philox(1).map(law("[integer(1,7),sphere(2),bernoulli]"));
    assert_eq!(table.try_get::<f64>(0, 4).unwrap_err().kind(), ErrorKind::Range);
    assert_eq!(table.try_get::<u32>(0, 1).unwrap_err().kind(), ErrorKind::Parameter);
    let mut ends = [0u32; 2];
    table.gather(&[9], &[3, 0], &mut ends).unwrap();
    assert_eq!(ends.map(f64::from), [table.get::<f64>(9, 3), table.get(9, 0)]);
}

#[test]
fn a_latin_hypercube_keeps_its_limit_under_every_distribution() {
    let hypercube = LatinHypercube::new(Key::new(1), 10).unwrap();
    assert_eq!(hypercube.with_key(Key::new(2)), LatinHypercube::new(Key::new(2), 10).unwrap());
    let (normal, die) =
        (hypercube.map(Normal::STANDARD), hypercube.map(Integer::new(1..7).unwrap()));
    for table in [&hypercube as &dyn Cells<f64>, &normal, &die, &hypercube.map(law("sphere(2)"))] {
        assert!(table.try_get(9, 0).is_ok());
        assert_eq!(table.try_get(10, 0).unwrap_err().kind(), ErrorKind::Range);
    }
}

struct Counted<C>(C, AtomicUsize);

impl<C> Table for Counted<C> {}

impl<C: Cells<f64>> Cells<f64> for Counted<C> {
    fn read_region(&self, region: Region, out: &mut [f64]) {
        self.1.fetch_add(region.rows.len() as usize, Relaxed);
        self.0.read_region(region, out);
    }

    fn makes_whole_rows(&self) -> bool {
        self.0.makes_whole_rows()
    }
}

#[test]
fn a_gather_makes_each_row_once_in_any_order() {
    let table = Counted(philox(1).map(law("sphere(3000)")), AtomicUsize::new(0));
    let (rows, columns): (Vec<u64>, Vec<u64>) =
        (0..2000).map(|cell| (cell % 3, cell * 7 % 3000)).unzip();
    let (mut found, whole) = (vec![0.0; 2000], corner::<f64>(&table.0, 3, 3000));
    table.gather(&rows, &columns, &mut found).unwrap();
    assert_eq!(table.1.load(Relaxed), 3);
    assert!(
        (0..2000).all(|cell| found[cell] == whole[(3000 * rows[cell] + columns[cell]) as usize])
    );
}

#[test]
fn an_empty_gather_checks_its_type() {
    let table = philox(1).map(Integer::new(-1..1).unwrap());
    assert!(table.gather::<i32>(&[], &[], &mut []).is_ok());
    assert!(table.gather::<u32>(&[], &[], &mut []).is_err());
}

/// Hands the table within it a buffer of the wrong length.
struct Careless<'a>(&'a dyn Cells<f64>, usize);

impl Table for Careless<'_> {}

impl Cells<f64> for Careless<'_> {
    fn read_region(&self, _: Region, _: &mut [f64]) {}

    fn read_scattered(&self, cells: Scattered<'_>, _: &mut [f64]) {
        self.0.read_scattered(cells, &mut vec![0.0; self.1]);
    }
}

#[test]
fn no_table_trusts_the_length_of_a_gathers_buffer() {
    use dicegrid::reference::sobol_burley::{SobolBurley, Version};
    let method = philox(1);
    let tables: [&dyn Cells<f64>; 9] = [
        &method,
        &dicegrid::UnscrambledSobol,
        &method.map(Normal::STANDARD),
        &method.map(Bernoulli::new(0.5).unwrap()),
        &method.map(law("[normal,normal]")),
        &Design::new(method, Normal::STANDARD),
        &Sphere::new(method, 2).unwrap(),
        &SobolBurley::new(Version::V0_5, 1),
        &dicegrid::reference::splitmix64_indexed::Indexed::new(1, 2, 3),
    ];
    for (table, len) in tables.into_iter().flat_map(|table| [(table, 19), (table, 20), (table, 21)])
    {
        let gather = || Careless(table, len).gather(&[5], &[0, 1].repeat(10), &mut [0.0; 20]);
        assert_eq!(
            std::panic::catch_unwind(std::panic::AssertUnwindSafe(gather)).is_ok(),
            len == 20
        );
    }
}
