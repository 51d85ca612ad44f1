//! What must hold for any input to the readers. The fuzzer runs this file too.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use dicegrid::distributions::{AnyDistribution, Law};
use dicegrid::lattice::{Kernel, Shape, Source};
use dicegrid::record::{AnyTable, Record};
use dicegrid::{Cells, Key, MethodName, Region, Span, Table, Value, with_table};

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
