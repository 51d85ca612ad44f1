//! Fills equal the CPU's, for any shape, address, workgroup size and split.

use dicegrid::distributions::Normal;
use dicegrid::{AnyMethod, Key, Layout, Method, Philox, Region, Sobol, Span, Table};
use dicegrid_wgpu::Values;
use wgpu::{Features, Limits};

use crate::device::Gpu;
use crate::program::plain;
use crate::{assert_close, or_skip, tables};

fn both_layouts(start: [u64; 2], shape: [u64; 2]) -> [Region; 2] {
    let [rows, columns] = [0, 1].map(|axis| Span::with_len(start[axis], shape[axis]).unwrap());
    [Layout::RowMajor, Layout::ColumnMajor].map(|layout| Region { rows, columns, layout })
}

fn check(gpu: &Gpu, table: AnyMethod, values: Values, region: Region) {
    let mut expected = vec![0u32; region.cells().unwrap()];
    let floats = bytemuck::cast_slice_mut::<_, f32>(&mut expected);
    match values {
        Values::Uniform => table.fill_region(region, floats),
        Values::Normal => table.map(Normal::STANDARD).fill_region(region, floats),
        _ => table.fill_region(region, &mut expected),
    }
    .unwrap();
    for (index, (found, expected)) in
        gpu.fill(table, values, region).into_iter().zip(expected).enumerate()
    {
        if values == Values::Normal {
            assert_close(found, expected);
        } else {
            assert_eq!(found, expected, "cell {index} of {table:?}, {region:?}");
        }
    }
}

fn check_bits(gpu: &Gpu, start: [u64; 2], shape: [u64; 2]) {
    for table in tables(u64::MAX) {
        for region in both_layouts(start, shape) {
            check(gpu, table, Values::Bits, region);
        }
    }
}

/// Either side of four rows, a run, a warp, a workgroup, and a workgroup's runs.
#[test]
fn any_shape_at_any_offset() {
    let gpu = or_skip!(plain());
    for rows in [1, 3, 4, 15, 16, 17, 200, 2047, 2049] {
        for columns in [1, 2, 3, 7, 31, 32, 33, 129] {
            check_bits(gpu, [0, 0], [rows, columns]);
            check_bits(gpu, [rows * 7 + columns, 5], [rows, columns]);
        }
    }
}

#[test]
fn uniforms_and_normals() {
    let gpu = or_skip!(plain());
    for (table, values) in
        tables(3).into_iter().flat_map(|t| [(t, Values::Uniform), (t, Values::Normal)])
    {
        for region in both_layouts([77, 3], [5003, 41]) {
            check(gpu, table, values, region);
        }
    }
}

#[test]
fn fills_straddle_every_seam_of_the_addresses() {
    let gpu = or_skip!(plain());
    // At 2^34 the index of a Philox block carries into its high word.
    for row in [1 << 16, 1 << 30, 1 << 31, 1 << 32, 1 << 34, 1 << 63, u64::MAX - 20] {
        for column in [1024, 21_201, 1_000_000, 1 << 32, 1 << 63, u64::MAX - 2] {
            check_bits(gpu, [row - 19, column - 2], [40, 5]);
        }
    }
    check_bits(gpu, [(1 << 32) - 2, 21_000], [5, 43_000]);
}

/// Lower limits make other workgroup sizes, other grids and many pieces.
#[test]
fn any_workgroup_size_and_any_split() {
    for (size, workgroups) in [(1, 65_535), (7, 40), (64, 3), (100, 65_535)] {
        let limits = Limits {
            max_compute_workgroup_size_x: size,
            max_compute_workgroups_per_dimension: workgroups,
            ..Limits::downlevel_defaults()
        };
        let gpu = or_skip!(Gpu::with(limits, Features::empty()));
        for shape in [[200_000, 1], [28_572, 7], [2001, 100], [13, 16_000]] {
            check_bits(&gpu, [5, 3], shape);
        }
    }
}

#[test]
fn more_pieces_than_share_a_uniform_buffer() {
    let limits = Limits {
        max_compute_workgroup_storage_size: 256,
        max_compute_workgroups_per_dimension: 1,
        ..Limits::downlevel_defaults()
    };
    let gpu = or_skip!(Gpu::with(limits, Features::empty()));
    check(&gpu, tables(1)[0], Values::Bits, Region::row_major(0..40_000, 0..1).unwrap());
}

#[test]
fn buffers_larger_than_a_binding() {
    let limits =
        Limits { max_storage_buffer_binding_size: 3_000_001, ..Limits::downlevel_defaults() };
    let gpu = or_skip!(Gpu::with(limits, Features::empty()));
    // The second has rows, and the third has columns, that are each longer than a binding.
    for shape in [[1500, 1100], [2, 800_000], [800_000, 2]] {
        check_bits(&gpu, [9, 1], shape);
    }
}

#[test]
fn a_64_bit_multiply_changes_nothing() {
    let gpu = or_skip!(Gpu::with(Limits::default(), Features::SHADER_INT64));
    for region in both_layouts([u64::MAX - 9000, 1 << 40], [5000, 40]) {
        check(&gpu, Philox::new(Key::new(8)).into(), Values::Bits, region);
    }
}

#[test]
fn fills_in_one_encoder_keep_their_own_arguments() {
    let gpu = or_skip!(plain());
    let buffer = gpu.buffer(&[0; 4 * 150]);
    let table = |sweep| Sobol::new(Key::new(1).child(sweep));
    gpu.submit(|encoder| {
        for sweep in 0..4 {
            let out = buffer.slice(sweep * 600..(sweep + 1) * 600);
            gpu.filler.fill(encoder, table(sweep), Values::Bits, 0..50, 0..3, out).unwrap();
        }
    });
    for (sweep, found) in (0..).zip(gpu.read(&buffer).chunks(150)) {
        let mut expected = [0u32; 150];
        table(sweep).fill(0..50, 0..3, &mut expected).unwrap();
        assert_eq!(found, expected);
    }
}

#[test]
fn uniforms_stay_in_their_strata() {
    const ROWS: usize = 1 << 16;
    let gpu = or_skip!(plain());
    let buffer = gpu.buffer(&vec![0; ROWS * 64]);
    let region = Region::column_major(0..ROWS as u64, 0..64).unwrap();
    for seed in 0..100 {
        let (table, out) = (Sobol::new(Key::new(seed)), buffer.slice(..));
        gpu.submit(|encoder| {
            gpu.filler.fill_region(encoder, table, Values::Uniform, region, out).unwrap()
        });
        for column in gpu.read(&buffer).chunks(ROWS) {
            let mut seen = [false; ROWS];
            for &bits in column {
                seen[(f32::from_bits(bits) * ROWS as f32) as usize] = true;
            }
            assert!(seen == [true; ROWS], "seed {seed}");
        }
    }
}
