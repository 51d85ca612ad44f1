//! What must hold for any input to the readers. The fuzzer runs this file too.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use dicegrid::distributions::{AnyDistribution, Law};
use dicegrid::integration::{Estimate, Integral, Options, Piece, Plan, Planned, Sums};
use dicegrid::lattice::{Kernel, Shape, Source};
use dicegrid::record::{AnyTable, Record};
use dicegrid::{AnyMethod, Cells, Key, MethodName, Region, Span, Table, Value, with_table};

/// A record that is accepted can be written and read again, and its first cells can be made.
pub fn read_record(bytes: &[u8]) {
    let Ok(record) = Record::from_json(bytes) else { return };
    assert_eq!(Record::from_json(record.to_json().as_bytes()).as_ref(), Ok(&record));
    let Some(part) = record.region().parts(40).next() else { return };
    match record.recipe.table().unwrap() {
        AnyTable::F64(table) => assert!(cells(&*table, part).iter().all(|value| value.is_finite())),
        AnyTable::F32(table) => assert!(cells(&*table, part).iter().all(|value| value.is_finite())),
        integers => with_table!(&integers, table => drop(cells(table, part))),
    }
}

fn cells<T: Value + Default>(table: &(dyn Cells<T> + Send), part: Region) -> Vec<T> {
    let mut values = vec![T::default(); part.cells().unwrap()];
    table.fill_region(part, &mut values).unwrap();
    assert_eq!(table.try_get(part.rows.start(), part.columns.start()), Ok(values[0]));
    values
}

/// A plan, sums or an estimate that is accepted is written back the same, and can be used.
pub fn read_stored(text: &str) {
    if let Ok(plan) = Plan::from_json(text) {
        assert_eq!(Plan::from_json(&plan.to_json()).as_ref(), Ok(&plan));
        assert!(!plan.to_string().is_empty());
        let (axes, piece) = (plan.axes(), Piece { replicates: 0..1, rows: 0..40 });
        let planned =
            Planned::new(plan, Key::new(1), Law::default(), axes as u64, Options::fixed(16))
                .unwrap();
        let mut points = vec![0.0; 40 * axes];
        planned.fill(&piece, &mut points, &mut Default::default()).unwrap();
        assert!(points.iter().all(|&u| 0.0 < u && u < 1.0), "{points:?}");
        // Weights may overflow, which a run reports.
        drop(planned.run(|block, values| values.extend(block.rows().map(|point| point[0]))));
    }
    if let Ok(sums) = Sums::from_json(text) {
        assert_eq!(Sums::from_json(&sums.to_json()).as_ref(), Ok(&sums));
        if let Some(integral) = integral_of(text) {
            drop(integral.next(&sums));
        }
    }
    if let Ok(estimate) = Estimate::from_json(text) {
        assert_eq!(Estimate::from_json(&estimate.to_json()).as_ref(), Ok(&estimate));
        drop(estimate.apply(|means| [means.iter().sum::<f64>()]));
    }
}

/// A short integral that stored sums belong to.
fn integral_of(sums: &str) -> Option<Integral> {
    let stored: serde_json::Value = serde_json::from_str(sums).ok()?;
    let key = serde_json::from_value(stored["key"].clone()).ok()?;
    let method = AnyMethod::new(stored["method"].as_str()?.parse().ok()?, key).ok()?;
    let label = stored["label"].as_str()?.into();
    let options = Options { replicates: 2, label, ..Options::fixed(64) };
    Integral::new(method, stored["dimensions"].as_u64()?, options).ok()
}

/// Text that a parser accepts prints as text that gives the same value.
pub fn read_text(text: &str) {
    fn prints_back<T: FromStr + Display + Debug + PartialEq>(text: &str) {
        if let Ok(value) = text.parse::<T>() {
            assert_eq!(value.to_string().parse().ok(), Some(value), "{text:?}");
        }
    }
    prints_back::<Span>(text);
    prints_back::<Key>(text);
    prints_back::<AnyDistribution>(text);
    prints_back::<Law>(text);
    prints_back::<MethodName>(text);
    prints_back::<Kernel>(text);
    prints_back::<Shape>(text);
    prints_back::<Source>(text);
}
