//! Bad input is an error here, before wgpu can panic on it.

use std::ops::Range;

use dicegrid::{ErrorKind, Key, Sobol};
use dicegrid_wgpu::Values;

use crate::or_skip;
use crate::program::plain;

#[test]
fn bad_fills_are_refused_and_empty_ones_do_nothing() {
    let gpu = or_skip!(plain());
    let buffer = gpu.buffer(&[7; 16]);
    let vertices = gpu.device.create_buffer(&wgpu::BufferDescriptor {
        label: None,
        size: 64,
        usage: wgpu::BufferUsages::VERTEX,
        mapped_at_creation: false,
    });
    gpu.submit(|encoder| {
        let mut fill = |rows: Range<u64>, columns: Range<u64>, out| {
            gpu.filler.fill(encoder, Sobol::new(Key::new(1)), Values::Bits, rows, columns, out)
        };
        assert_eq!(fill(5..5, 0..u64::MAX, buffer.slice(8..8)), Ok(()));
        assert_eq!(fill(0..u64::MAX, 3..3, buffer.slice(8..8)), Ok(()));

        let reversed = Range { start: 4, end: 0 };
        for (rows, columns, out, kind, cause) in [
            (reversed, 0..4, buffer.slice(..), ErrorKind::Range, "reversed"),
            (0..4, 0..5, buffer.slice(..), ErrorKind::Buffer, "64 bytes for 4 rows by 5 columns"),
            (0..4, 0..3, buffer.slice(..), ErrorKind::Buffer, "64 bytes for 4 rows by 3 columns"),
            // These sizes are 64 bytes if they wrap.
            (0..(1 << 62) + 16, 0..1, buffer.slice(..), ErrorKind::Buffer, "four bytes for each"),
            (0..(1 << 63) + 8, 0..2, buffer.slice(..), ErrorKind::Buffer, "four bytes for each"),
            (0..2, 0..1, buffer.slice(2..10), ErrorKind::Buffer, "offset 2"),
            (0..4, 0..4, vertices.slice(..), ErrorKind::Buffer, "STORAGE"),
        ] {
            let error = fill(rows, columns, out).unwrap_err();
            assert!(error.kind() == kind && error.to_string().contains(cause), "{error}");
        }
    });
    assert_eq!(gpu.read(&buffer), [7; 16]);
}
