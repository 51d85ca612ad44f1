//! `dicegrid plot`.

use std::ops::Range;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use dicegrid::record::Recipe;
use dicegrid::{Cells, Layout, Region, Table, with_table};
use plotters::coord::Shift;
use plotters::prelude::*;

use crate::address::Built;
use crate::destination::{Destination, unless_dash};
use crate::encoding::Number;
use crate::export::Threads;
use crate::sample::TableOptions;

const MOST_COLUMNS: u64 = 32;
/// At about 80 bytes a dot, viewers stall past this.
const MOST_DOTS: u64 = 1 << 20;
const INK: RGBColor = RGBColor(31, 78, 140);

/// Draw every two-dimensional projection of a rectangle, as SVG
#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    table: TableOptions,
    /// An .svg file [default: standard output]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    threads: Threads,
}

struct Axis {
    name: String,
    values: Vec<f64>,
    range: Range<f64>,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let path = arguments.output.as_deref().and_then(unless_dash);
    if let Some(extension) = path.and_then(|path| path.extension()) {
        ensure!(
            extension.eq_ignore_ascii_case("svg"),
            "a plot is an .svg file, got .{}",
            extension.display()
        );
    }
    let (Built { recipe, table }, region) = arguments.table.resolve(2)?;
    let (rows, columns) = (region.rows.len(), region.columns.len());
    ensure!(
        (2..=MOST_COLUMNS).contains(&columns),
        "a plot needs 2 to {MOST_COLUMNS} columns, got {columns}"
    );
    let most_rows = MOST_DOTS / (columns * (columns - 1) / 2);
    ensure!(
        (1..=most_rows).contains(&rows),
        "a plot of {columns} columns needs 1 to {most_rows} rows, got {rows}"
    );

    let values =
        arguments.threads.run(|| with_table!(&table, table => columns_of(table, region)))?;
    let svg = draw(&axes(&recipe, region, &values))?;
    let mut destination = Destination::open(path, svg.len() as u128)?;
    destination.write(svg.as_bytes())?;
    destination.commit()
}

fn columns_of<T: Number>(table: &(dyn Cells<T> + Send), region: Region) -> Result<Vec<f64>> {
    let mut values = vec![T::zeroed(); region.cells()?];
    table.par_fill_region(Region { layout: Layout::ColumnMajor, ..region }, &mut values)?;
    Ok(values.into_iter().map(T::to_f64).collect())
}

fn axes(recipe: &Recipe, region: Region, values: &[f64]) -> Vec<Axis> {
    let mut names =
        recipe.content.column_names().map(|names| names.skip(region.columns.start() as usize));
    let axis = |(column, values): (u64, &[f64])| {
        let name = names.as_mut().and_then(Iterator::next);
        let name = name.unwrap_or_else(|| format!("column {column}"));
        // XML cannot hold control characters, even escaped.
        let name = name.replace(
            |character: char| {
                character.is_control() || matches!(character, '\u{fffe}' | '\u{ffff}')
            },
            " ",
        );
        scaled_axis(name, values)
    };
    region.columns.iter().zip(values.chunks(region.rows.len() as usize)).map(axis).collect()
}

/// Spreads values over a range whose ticks are short and distinct, and says how in the name.
fn scaled_axis(mut name: String, values: &[f64]) -> Axis {
    let bounds = |values: &[f64]| {
        values.iter().fold((f64::MAX, f64::MIN), |(low, high), &x| (low.min(x), high.max(x)))
    };
    let (mut values, (low, high)) = (values.to_vec(), bounds(values));
    let mut sorted = values.clone();
    let median = *sorted.select_nth_unstable_by(values.len() / 2, f64::total_cmp).1;
    if low > 0.0 && median - low < 0.1 * (high - low) && high > 20.0 * low {
        // On a linear axis most of the dots would lie on the edge.
        values.iter_mut().for_each(|x| *x = x.log10());
        name = format!("log10 {name}");
    } else if high > low && high / 2.0 - low / 2.0 < 1e-5 * low.abs() {
        values.iter_mut().for_each(|x| *x -= low);
        name = format!("{name} - {low:e}");
    }
    let (low, high) = bounds(&values);
    let size = low.abs().max(high.abs());
    if size > 0.0 && !(1e-2..1e5).contains(&size) {
        let exponent = size.log10().floor().max(-307.0) as i32;
        values.iter_mut().for_each(|x| *x /= 10f64.powi(exponent));
        name = format!("({name}) / 1e{exponent}");
    }
    let (low, high) = bounds(&values);
    let margin = if high > low { 0.03 * (high - low) } else { 0.5 };
    Axis { name, values, range: low - margin..high + margin }
}

/// A triangle of panels, with each later column against each earlier one.
fn draw(axes: &[Axis]) -> Result<String> {
    let count = axes.len() - 1;
    let side = (720 / count as u32).max(280) * count as u32;
    let mut svg = String::new();
    {
        let page = SVGBackend::with_string(&mut svg, (side, side)).into_drawing_area();
        page.fill(&WHITE)?;
        for (index, panel) in page.split_evenly((count, count)).iter().enumerate() {
            let (x, y) = (index % count, index / count + 1);
            if x < y {
                draw_panel(panel, &axes[x], &axes[y])?;
            }
        }
        page.present()?;
    }
    Ok(svg)
}

fn draw_panel(panel: &DrawingArea<SVGBackend<'_>, Shift>, x: &Axis, y: &Axis) -> Result<()> {
    let mut chart = ChartBuilder::on(panel)
        .margin(8)
        .x_label_area_size(42)
        .y_label_area_size(56)
        .build_cartesian_2d(x.range.clone(), y.range.clone())?;
    chart
        .configure_mesh()
        .disable_mesh()
        .x_labels(6)
        .y_labels(6)
        .label_style(("sans-serif", 14))
        .x_desc(&x.name)
        .y_desc(&y.name)
        .draw()?;
    let radius = if x.values.len() <= 512 { 2 } else { 1 };
    chart.draw_series(
        x.values.iter().zip(&y.values).map(|(&x, &y)| Circle::new((x, y), radius, INK.filled())),
    )?;
    Ok(())
}
