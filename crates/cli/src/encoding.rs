//! The output formats.

use std::collections::HashMap;
use std::ffi::OsStr;
use std::path::Path;

use anyhow::{Context, Result};
use clap::ValueEnum;
use dicegrid::distributions::{AnyDistribution, Law};
use dicegrid::record::Content;
use dicegrid::{Region, Value};
use npyz::WriterBuilder;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    /// Text that reads back to the same bits, with a header if the columns have names
    Csv,
    /// A two-dimensional NumPy array
    Npy,
    /// Little-endian values, row after row
    #[value(alias = "bin")]
    Raw,
}

impl Format {
    /// The format that a file's extension names; CSV if there is no extension or no file.
    pub fn of(path: Option<&Path>) -> Result<Self> {
        let Some(extension) = path.and_then(Path::extension).map(OsStr::to_string_lossy) else {
            return Ok(Self::Csv);
        };
        let format = Self::from_str(&extension, true).ok();
        format.with_context(|| format!("the extension must be .csv, .npy, .raw or .bin unless --format is given, got .{extension}"))
    }

    /// What precedes the values.
    pub fn header<T: Number>(self, content: &Content, region: Region) -> Result<Vec<u8>> {
        let mut header = Vec::new();
        match (self, content.column_names()) {
            (Self::Csv, Some(names)) if !region.columns.is_empty() => {
                let mut writer = csv::Writer::from_writer(&mut header);
                let names = names.skip(region.columns.start() as usize);
                writer.write_record(
                    names.take(region.columns.len() as usize).map(|name| as_text(&name)),
                )?;
                writer.flush()?;
            }
            (Self::Npy, _) => {
                let dtype = npyz::DType::Plain(T::NUMPY_TYPE.parse()?);
                let shape = [region.rows.len(), region.columns.len()];
                npyz::WriteOptions::new_header_only()
                    .dtype(dtype)
                    .shape(&shape)
                    .writer(&mut header)
                    .write_header_only()?;
            }
            _ => {}
        }
        Ok(header)
    }
}

/// Puts an apostrophe before a name or label that a spreadsheet would take for a formula, number or date.
fn as_text(name: &str) -> String {
    let start = name.trim_start();
    let numeric = start.parse().is_ok_and(f64::is_finite) || !start.contains(char::is_alphabetic);
    if numeric || start.starts_with(['=', '+', '-', '@']) {
        format!("'{name}")
    } else {
        name.into()
    }
}

/// A label as a field of a CSV file.
fn field(label: &str) -> Vec<u8> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record([as_text(label)]).expect("memory takes it");
    let mut line = writer.into_inner().expect("memory takes it");
    line.pop();
    line
}

/// A value that the formats can hold.
pub trait Number: Value {
    const NUMPY_TYPE: &str;

    /// Appends the shortest text that reads back to the value; no fraction if it is `whole`.
    fn push_text(self, whole: bool, text: &mut Vec<u8>);
    fn to_f64(self) -> f64;
}

macro_rules! numbers {
    ($($number:ty = $numpy:literal, $push:ident;)+) => {$(
        impl Number for $number {
            const NUMPY_TYPE: &str = $numpy;

            #[inline]
            fn push_text(self, whole: bool, text: &mut Vec<u8>) {
                $push(self, whole, text);
            }

            fn to_f64(self) -> f64 {
                self as f64
            }
        }
    )+};
}
numbers! {
    f64 = "<f8", push_float;
    f32 = "<f4", push_float;
    i64 = "<i8", push_integer;
    u64 = "<u8", push_integer;
    u32 = "<u4", push_integer;
}

#[inline]
fn push_float(value: impl zmij::Float + Into<f64>, whole: bool, text: &mut Vec<u8>) {
    if whole {
        push_integer(value.into() as i64, whole, text);
    } else {
        text.extend_from_slice(zmij::Buffer::new().format_finite(value).as_bytes());
    }
}

#[inline]
fn push_integer(value: impl itoa::Integer, _whole: bool, text: &mut Vec<u8>) {
    text.extend_from_slice(itoa::Buffer::new().format(value).as_bytes());
}

/// Replaces `text` by the CSV of values that start `skipped` cells into a row of the region.
pub fn write_csv<T: Number>(
    values: &[T],
    skipped: u64,
    law: &Law,
    region: Region,
    text: &mut Vec<u8>,
) {
    text.clear();
    let (mut offset, mut fields) = (skipped, HashMap::new());
    for value in values {
        let scalar = law.scalar_at(region.columns.start() + offset);
        if let Some(labels) = scalar.and_then(AnyDistribution::labels) {
            let label = &labels[value.to_f64() as usize];
            text.extend_from_slice(fields.entry(label).or_insert_with(|| field(label)));
        } else {
            value.push_text(scalar.is_some_and(AnyDistribution::is_discrete), text);
        }
        offset = if offset + 1 == region.columns.len() { 0 } else { offset + 1 };
        text.push(if offset == 0 { b'\n' } else { b',' });
    }
}
