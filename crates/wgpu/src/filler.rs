//! Recording fills into a command encoder.

use std::collections::HashMap;
use std::ops::{Range, RangeBounds};
use std::sync::{Mutex, OnceLock, PoisonError};

use dicegrid::shader::fills;
use dicegrid::{AnyMethod, Error, ErrorKind, Method, Region, Result, Sobol};
use wgpu::util::{BufferInitDescriptor, DeviceExt};
use wgpu::{Buffer, BufferSlice, BufferUsages, CommandEncoder, ComputePipeline, Device};

use crate::kernel::{self, Kernel, Uniforms, Values};
use crate::pieces::{CELL, Capacity, Piece};

const LABEL: Option<&str> = Some("dicegrid");
/// Pieces whose uniforms share a buffer, which then stays far below any device's largest.
const BATCH: usize = 1024;

/// Fills the buffers of one device. Make one and keep it: it compiles each shader on first use.
///
/// It needs no optional feature, but Philox takes fewer instructions on a device that has
/// [`wgpu::Features::SHADER_INT64`]. The first Sobol fill uploads 2.7 MB of direction numbers.
#[derive(Debug)]
pub struct Filler {
    device: Device,
    capacity: Capacity,
    /// Bytes from one piece's uniforms to the next.
    uniform_stride: usize,
    pipelines: Mutex<HashMap<Kernel, ComputePipeline>>,
    directions: OnceLock<Buffer>,
}

impl Filler {
    /// A filler that keeps within the limits that the device was requested with.
    ///
    /// # Errors
    /// If they allow no compute shaders, as on WebGL. [`wgpu::Limits::downlevel_defaults`] is
    /// enough.
    pub fn new(device: &Device) -> Result<Self> {
        let limits = device.limits();
        Ok(Self {
            device: device.clone(),
            capacity: Capacity::new(&limits)?,
            uniform_stride: size_of::<Uniforms>()
                .next_multiple_of(limits.min_uniform_buffer_offset_alignment as usize),
            pipelines: Mutex::default(),
            directions: OnceLock::new(),
        })
    }

    /// Records a compute pass that writes a rectangle of a [`Sobol`] or
    /// [`Philox`](dicegrid::Philox) table, row after row. It runs when the encoder is submitted.
    ///
    /// `out` may be larger than one binding, and may start at any multiple of four bytes. It and
    /// the encoder must belong to this filler's device, or wgpu reports a validation error.
    ///
    /// # Errors
    /// If a range is reversed, `out` does not have exactly four bytes for each cell or is
    /// misaligned, or its buffer lacks [`BufferUsages::STORAGE`]. Nothing is recorded then.
    pub fn fill(
        &self,
        encoder: &mut CommandEncoder,
        table: impl Into<AnyMethod>,
        values: Values,
        rows: impl RangeBounds<u64>,
        columns: impl RangeBounds<u64>,
        out: BufferSlice<'_>,
    ) -> Result<()> {
        self.fill_region(encoder, table, values, Region::row_major(rows, columns)?, out)
    }

    /// [`Filler::fill`] in either layout.
    ///
    /// # Errors
    /// As [`Filler::fill`].
    pub fn fill_region(
        &self,
        encoder: &mut CommandEncoder,
        table: impl Into<AnyMethod>,
        values: Values,
        region: Region,
        out: BufferSlice<'_>,
    ) -> Result<()> {
        check_buffer(region, out)?;
        if out.size() == 0 {
            return Ok(());
        }
        let table = table.into();
        let pieces = self.pieces(table, region, out.offset())?;
        let sobol = matches!(table, AnyMethod::Sobol(_));

        let mut pass = encoder.begin_compute_pass(&wgpu::ComputePassDescriptor {
            label: LABEL,
            ..Default::default()
        });
        for batch in pieces.chunks(BATCH) {
            let uniforms = self.upload_uniforms(batch);
            for (piece, offset) in batch.iter().zip((0..).step_by(self.uniform_stride)) {
                let pipeline = self.pipeline(Kernel { sobol, values, staged: piece.staged });
                let mut entries = vec![
                    entry(0, &uniforms, offset..offset + size_of::<Uniforms>() as u64),
                    entry(1, out.buffer(), piece.binding.clone()),
                ];
                if sobol {
                    entries.push(entry(2, self.directions(), 0..self.directions().size()));
                }
                let bindings = self.device.create_bind_group(&wgpu::BindGroupDescriptor {
                    label: LABEL,
                    layout: &pipeline.get_bind_group_layout(0),
                    entries: &entries,
                });
                pass.set_pipeline(&pipeline);
                pass.set_bind_group(0, &bindings, &[]);
                pass.dispatch_workgroups(piece.workgroups, 1, 1);
            }
        }
        Ok(())
    }

    fn pieces(&self, table: AnyMethod, region: Region, offset: u64) -> Result<Vec<Piece>> {
        let cut = |period| self.capacity.cut(region, period).into_iter();
        let piece = |part, key, column| self.capacity.piece(region, offset, part, key, column);
        match table {
            AnyMethod::Sobol(table) => Ok(cut(Sobol::DIMENSIONS)
                .map(|part| {
                    let (row, column) = (part.rows.start(), part.columns.start());
                    piece(part, fills::replicate(&table, row, column), column % Sobol::DIMENSIONS)
                })
                .collect()),
            AnyMethod::Philox(table) => {
                let key = std::array::from_fn(|word| (table.key().to_bits() >> (32 * word)) as u32);
                Ok(cut(1 << 32).map(|part| piece(part, key, part.columns.start())).collect())
            }
            _ => Err(Error::new(
                ErrorKind::Parameter,
                "GPU fills take Sobol or Philox",
                format_args!("{table:?}"),
            )),
        }
    }

    fn pipeline(&self, kernel: Kernel) -> ComputePipeline {
        let compile = || {
            let has_u64 = self.device.features().contains(wgpu::Features::SHADER_INT64);
            let text = kernel.wgsl(self.capacity.workgroup_size, has_u64);
            let source = wgpu::ShaderSource::Wgsl(text.into());
            self.device.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
                label: LABEL,
                layout: None,
                module: &self
                    .device
                    .create_shader_module(wgpu::ShaderModuleDescriptor { label: LABEL, source }),
                entry_point: None,
                // The kernels read only the slots that they have written.
                compilation_options: wgpu::PipelineCompilationOptions {
                    zero_initialize_workgroup_memory: false,
                    ..Default::default()
                },
                cache: None,
            })
        };
        let mut pipelines = self.pipelines.lock().unwrap_or_else(PoisonError::into_inner);
        pipelines.entry(kernel).or_insert_with(compile).clone()
    }

    /// A new buffer for each fill, because a queue's writes to a shared one would all land before
    /// the first of several recorded fills ran.
    fn upload_uniforms(&self, pieces: &[Piece]) -> Buffer {
        let mut bytes = vec![0; pieces.len() * self.uniform_stride];
        for (piece, slot) in pieces.iter().zip(bytes.chunks_mut(self.uniform_stride)) {
            slot[..size_of::<Uniforms>()].copy_from_slice(bytemuck::bytes_of(&piece.uniforms));
        }
        self.upload(&bytes, BufferUsages::UNIFORM)
    }

    fn directions(&self) -> &Buffer {
        self.directions.get_or_init(|| {
            self.upload(bytemuck::cast_slice(&kernel::directions()), BufferUsages::STORAGE)
        })
    }

    fn upload(&self, contents: &[u8], usage: BufferUsages) -> Buffer {
        self.device.create_buffer_init(&BufferInitDescriptor { label: LABEL, contents, usage })
    }
}

fn entry(binding: u32, buffer: &Buffer, bytes: Range<u64>) -> wgpu::BindGroupEntry<'_> {
    let size = wgpu::BufferSize::new(bytes.end - bytes.start);
    let resource =
        wgpu::BindingResource::Buffer(wgpu::BufferBinding { buffer, offset: bytes.start, size });
    wgpu::BindGroupEntry { binding, resource }
}

/// wgpu would report these later, by a panic unless the caller has set a handler.
fn check_buffer(region: Region, out: BufferSlice<'_>) -> Result<()> {
    let refuse =
        |rule, given: std::fmt::Arguments<'_>| Err(Error::new(ErrorKind::Buffer, rule, given));
    let (rows, columns) = (region.rows.len(), region.columns.len());
    let (offset, size, usage) = (out.offset(), out.size(), out.buffer().usage());
    if rows.checked_mul(columns).and_then(|cells| cells.checked_mul(CELL)) != Some(size) {
        refuse(
            "the buffer needs four bytes for each cell",
            format_args!("{size} bytes for {rows} rows by {columns} columns"),
        )
    } else if offset % CELL != 0 {
        refuse(
            "the buffer's slice must start at a multiple of four bytes",
            format_args!("offset {offset}"),
        )
    } else if !usage.contains(BufferUsages::STORAGE) {
        refuse("the buffer needs the STORAGE usage", format_args!("{usage:?}"))
    } else {
        Ok(())
    }
}
