//! Cutting a fill into pieces that each fit one binding and one dispatch.

use dicegrid::shader::fills::matrices;
use dicegrid::{Error, ErrorKind, Layout, Region, Result, Span};

use crate::kernel::{RUN, STAGING_BYTES, Uniforms};

/// Bytes in a cell.
pub(crate) const CELL: u64 = 4;
/// The staging of this many threads leaves room for several workgroups on a multiprocessor.
const BEST_WORKGROUP_SIZE: u32 = 128;
/// Rows at least this wide fill a warp's store by themselves.
const WIDE: u32 = 32;
/// The most cells and threads in a piece, so that the kernels' 32-bit indices cannot overflow.
const MOST: u64 = 1 << 27;

/// What a device allows one piece.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Capacity {
    pub(crate) workgroup_size: u32,
    /// Of a binding's offset, in bytes.
    alignment: u64,
    /// From a piece's first cell to its last, with those of other pieces between them.
    cells: u64,
    threads: u64,
}

/// One dispatch.
pub(crate) struct Piece {
    pub(crate) staged: bool,
    pub(crate) workgroups: u32,
    /// The bytes of the buffer to bind.
    pub(crate) binding: std::ops::Range<u64>,
    pub(crate) uniforms: Uniforms,
}

impl Capacity {
    pub(crate) fn new(limits: &wgpu::Limits) -> Result<Self> {
        let (directions, uniforms) = (size_of_val(matrices()) as u64, size_of::<Uniforms>() as u64);
        macro_rules! need {
            ($($limit:ident >= $least:expr,)+) => {$(
                if limits.$limit < $least {
                    let name = stringify!($limit);
                    let given = format_args!("{name} = {}, below {}", limits.$limit, $least);
                    let rule = "GPU fills need a device whose limits allow their compute shaders";
                    return Err(Error::new(ErrorKind::Parameter, rule, given));
                }
            )+};
        }
        need! {
            max_compute_invocations_per_workgroup >= 1,
            max_compute_workgroup_size_x >= 1,
            max_compute_workgroups_per_dimension >= 1,
            max_compute_workgroup_storage_size >= STAGING_BYTES + 16,
            max_storage_buffers_per_shader_stage >= 2,
            max_storage_buffer_binding_size >= directions,
            max_buffer_size >= directions,
            max_uniform_buffer_binding_size >= uniforms,
        }

        // WebGPU rounds each workgroup variable up to 16 bytes.
        let workgroup_size = BEST_WORKGROUP_SIZE
            .min(limits.max_compute_invocations_per_workgroup)
            .min(limits.max_compute_workgroup_size_x)
            .min((limits.max_compute_workgroup_storage_size - 16) / STAGING_BYTES);
        let alignment = u64::from(limits.min_storage_buffer_offset_alignment).max(CELL);
        // Whole narrow rows leave fewer than half of a workgroup's threads idle.
        let threads = u64::from(limits.max_compute_workgroups_per_dimension)
            * u64::from(workgroup_size.div_ceil(2));
        Ok(Self {
            workgroup_size,
            alignment,
            cells: (limits.max_storage_buffer_binding_size.saturating_sub(alignment) / CELL)
                .clamp(1, MOST),
            threads: threads.min(MOST / RUN),
        })
    }

    /// Cuts a region that is not empty. No rectangle crosses a multiple of 2^32 rows, or of
    /// `period` columns.
    pub(crate) fn cut(self, whole: Region, period: u64) -> Vec<Region> {
        let Region { rows, columns, layout } = whole;
        let column_chunks =
            |width| columns.aligned_chunks(period).flat_map(move |c| c.chunks(width));
        // Aligned powers of two waste no part of a run, and never cross 2^32.
        let row_chunks = |most: u64| rows.aligned_chunks(1 << most.ilog2());
        // How many lines of `len` cells fit in a binding when they start `stride` apart.
        let lines = |len: u64, stride: u64| (self.cells - len) / stride + 1;
        match layout {
            Layout::RowMajor => column_chunks(self.cells.min(self.threads))
                .flat_map(|part| {
                    let most =
                        lines(part.len(), columns.len()).min(self.threads / part.len() * RUN);
                    row_chunks(most).map(move |rows| Region { rows, columns: part, layout })
                })
                .collect(),
            Layout::ColumnMajor => row_chunks(self.cells.min(self.threads * RUN))
                .flat_map(|part| {
                    let most = lines(part.len(), rows.len()).min(self.threads / runs(part));
                    column_chunks(most).map(move |columns| Region { rows: part, columns, layout })
                })
                .collect(),
        }
    }

    /// The dispatch for a `part` of the region that starts at byte `offset` of a buffer. The kernel
    /// knows the part's first column as `column`.
    pub(crate) fn piece(
        self,
        whole: Region,
        offset: u64,
        part: Region,
        key: [u32; 4],
        column: u64,
    ) -> Piece {
        let column_major = whole.layout == Layout::ColumnMajor;
        let (row_stride, column_stride) =
            if column_major { (1, whole.rows.len()) } else { (whole.columns.len(), 1) };
        let byte = |row: u64, column: u64| {
            let (row, column) = (row - whole.rows.start(), column - whole.columns.start());
            offset + CELL * (row * row_stride + column * column_stride)
        };
        let last = |span: Span| span.start() + (span.len() - 1);
        let first = byte(part.rows.start(), part.columns.start());
        let binding =
            first - first % self.alignment..byte(last(part.rows), last(part.columns)) + CELL;

        let (runs, columns, size) =
            (runs(part.rows) as u32, part.columns.len() as u32, self.workgroup_size);
        let narrow = !column_major && part.columns == whole.columns && columns < WIDE.min(size + 1);
        let lanes = if narrow { size - size % columns } else { size };
        Piece {
            staged: column_major || narrow,
            workgroups: (runs * columns).div_ceil(lanes),
            uniforms: Uniforms {
                key,
                row: halves(part.rows.start()),
                column: halves(column),
                rows: part.rows.len() as u32,
                columns,
                runs,
                first: ((first - binding.start) / CELL) as u32,
                // A stride too long for 32 bits is never taken: the piece has one line then.
                row_stride: row_stride as u32,
                column_stride: column_stride as u32,
                lanes,
                by_columns: column_major.into(),
            },
            binding,
        }
    }
}

/// The runs that some rows touch.
fn runs(rows: Span) -> u64 {
    (rows.start() % RUN + rows.len()).div_ceil(RUN)
}

fn halves(address: u64) -> [u32; 2] {
    [address as u32, (address >> 32) as u32]
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Buffers of many gigabytes, which the tests on a device cannot afford.
    #[test]
    fn huge_fills_respect_the_limits() -> Result<()> {
        let generous = wgpu::Limits {
            max_storage_buffer_binding_size: 1 << 40,
            max_compute_workgroups_per_dimension: u32::MAX,
            ..Default::default()
        };
        let shapes =
            [(1 << 34, 1), (1 << 30, 17), (100_003, 100_003), (3, (1 << 32) + 5), (1, 1 << 34)];
        for (limits, (rows, columns)) in [wgpu::Limits::default(), generous]
            .iter()
            .flat_map(|limits| shapes.map(|shape| (limits, shape)))
        {
            let capacity = Capacity::new(limits)?;
            for layout in [Layout::RowMajor, Layout::ColumnMajor] {
                let whole = Region { layout, ..Region::row_major(7..7 + rows, 9..9 + columns)? };
                let mut cells = 0;
                for part in capacity.cut(whole, 1 << 32) {
                    let Piece { workgroups, binding, uniforms, .. } =
                        capacity.piece(whole, 252, part, [0; 4], part.columns.start());
                    let size = binding.end - binding.start;
                    assert!(size <= limits.max_storage_buffer_binding_size.min(1 << 31));
                    assert!(binding.start % 256 == 0 && binding.end <= 252 + CELL * rows * columns);
                    assert!(workgroups <= limits.max_compute_workgroups_per_dimension);
                    assert!(uniforms.row[0].checked_add(uniforms.rows - 1).is_some());
                    assert!(uniforms.column[0].checked_add(uniforms.columns - 1).is_some());
                    cells += u64::from(uniforms.rows) * u64::from(uniforms.columns);
                }
                assert_eq!(cells, rows * columns);
            }
        }
        Ok(())
    }

    #[test]
    fn a_device_without_compute_shaders_is_refused() {
        let error = Capacity::new(&wgpu::Limits::downlevel_webgl2_defaults()).unwrap_err();
        assert!(error.to_string().contains("max_compute_invocations_per_workgroup = 0"), "{error}");
    }
}
