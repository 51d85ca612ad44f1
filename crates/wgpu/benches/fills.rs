//! Values a second of each fill, beside a shader that only stores a constant.
//!
//! It prints a Markdown table. An argument keeps only the rows whose name contains it, and
//! `WGPU_ADAPTER_NAME` chooses among several adapters.

#[path = "../tests/gpu/device.rs"]
mod device;

use std::time::{Duration, Instant};

use device::Gpu;
use dicegrid::distributions::Normal;
use dicegrid::shader::NORMAL_TOLERANCE;
use dicegrid::{AnyMethod, Key, Layout, Method, Philox, Region, Sobol, Table};
use dicegrid_wgpu::Values;
use wgpu::{CommandEncoder, Features};

/// 128 MiB: the largest binding by default, and more than a GPU's cache.
const CELLS: u64 = 1 << 25;
const ROUNDS: usize = 5;
/// Long enough to hide a submission's latency.
const ROUND: Duration = Duration::from_millis(50);

/// The first row, the columns and the layout.
const SHAPES: [(u64, u64, Layout); 7] = [
    (0, 1, Layout::RowMajor),
    (77, 3, Layout::RowMajor),
    (0, 32, Layout::RowMajor),
    (1 << 40, 33, Layout::RowMajor),
    (0, 1000, Layout::RowMajor),
    (0, 32, Layout::ColumnMajor),
    (77, 20_000, Layout::ColumnMajor),
];

/// Whole vectors from neighbouring threads, which is the fastest way to write a buffer.
const STORE: &str = "
    @group(0) @binding(0) var<storage, read_write> cells: array<vec4f>;
    @compute @workgroup_size(256)
    fn store(@builtin(global_invocation_id) id: vec3u) { cells[id.x] = vec4(0.5); }";

type Job<'a> = &'a dyn Fn(&mut CommandEncoder);

/// The median seconds for each job, which take turns.
fn time_alternately(gpu: &Gpu, jobs: [Job<'_>; 2]) -> [f64; 2] {
    let time = |job: Job<'_>, calls: u32| {
        let start = Instant::now();
        gpu.submit(|encoder| (0..calls).for_each(|_| job(encoder)));
        start.elapsed()
    };
    let calls = jobs.map(|job| {
        gpu.submit(job); // compiles the shader
        (0..12).map(|power| 1 << power).find(|&calls| time(job, calls) >= ROUND).unwrap_or(1 << 12)
    });
    let mut rounds =
        [(); ROUNDS].map(|()| [0, 1].map(|side| time(jobs[side], calls[side]) / calls[side]));
    [0, 1].map(|side| {
        rounds.sort_by_key(|round| round[side]);
        rounds[ROUNDS / 2][side].as_secs_f64()
    })
}

fn check(found: &[u32], table: AnyMethod, values: Values, region: Region) -> dicegrid::Result<()> {
    let mut expected = vec![0f32; region.cells()?];
    let tolerance = match values {
        Values::Normal => table
            .map(Normal::STANDARD)
            .fill_region(region, &mut expected)
            .map(|()| NORMAL_TOLERANCE),
        _ => table.fill_region(region, &mut expected).map(|()| 0.0),
    }?;
    for (&found, expected) in found.iter().zip(expected) {
        assert!((f32::from_bits(found) - expected).abs() <= tolerance * expected.abs().max(1.0));
    }
    Ok(())
}

fn main() -> dicegrid::Result<()> {
    let filter =
        std::env::args().skip(1).find(|argument| argument != "--bench").unwrap_or_default();
    for features in [Features::empty(), Features::SHADER_INT64] {
        let gpu = Gpu::with(wgpu::Limits::default(), features)
            .expect("the benchmark needs a GPU adapter");
        if !gpu.device.features().contains(features) {
            continue;
        }
        let adapter = gpu.device.adapter_info();
        let multiply = if features.is_empty() { "no optional feature" } else { "SHADER_INT64" };
        println!("\n### Fills on {} ({}, {multiply})\n", adapter.name, adapter.backend);
        if adapter.device_type == wgpu::DeviceType::Cpu {
            println!("This adapter runs on the CPU: these are not GPU figures.\n");
        }
        println!(
            "| Fill | 10^9 values/s | Constant store, 10^9 values/s | Time over the store's |"
        );
        println!("|---|--:|--:|--:|");

        let buffer = gpu.buffer(&vec![0; CELLS as usize]);
        let store = gpu.compile(STORE, &[&buffer]);
        let key = Key::new(1);
        for table in [AnyMethod::from(Sobol::new(key)), Philox::new(key).into()] {
            let uniforms = SHAPES.map(|shape| (Values::Uniform, shape));
            for (values, (first, columns, layout)) in
                uniforms.into_iter().chain([(Values::Normal, SHAPES[2])])
            {
                let rows = CELLS / columns;
                let name = format!("{} {values:?}, {rows} × {columns}, {layout:?}", table.name());
                if !name.contains(&filter) {
                    continue;
                }
                let region =
                    Region { layout, ..Region::row_major(first..first + rows, 0..columns)? };
                let out = buffer.slice(..4 * rows * columns);
                let [stored, filled] = time_alternately(
                    &gpu,
                    [&|encoder| store(encoder, (CELLS / (4 * 256)) as u32), &|encoder| {
                        gpu.filler.fill_region(encoder, table, values, region, out).unwrap()
                    }],
                );
                check(&gpu.read(&buffer), table, values, region)?;
                let (ours, limit) =
                    ((rows * columns) as f64 / filled / 1e9, CELLS as f64 / stored / 1e9);
                println!("| {name} | {ours:.3} | {limit:.3} | {:.2} |", limit / ours);
            }
        }
    }
    Ok(())
}
