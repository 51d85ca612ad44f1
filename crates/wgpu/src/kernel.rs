//! The fill shaders: their variants, their text and their inputs.

use bytemuck::{Pod, Zeroable};
use dicegrid::shader::fills;

/// Consecutive rows of one column that a thread makes. Runs start at multiples of this.
pub(crate) const RUN: u64 = 16;

/// A thread's part of the workgroup's memory: its run and an origin, and padding rounded up.
pub(crate) const STAGING_BYTES: u32 = 4 * (RUN as u32 + 3);

/// What a fill writes: four bytes for each cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Values {
    /// The cell's high word, as a `u32`.
    Bits,
    /// An `f32` strictly inside (0, 1).
    Uniform,
    /// A standard normal `f32`.
    Normal,
}

/// One variant of the shader.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Kernel {
    pub(crate) sobol: bool,
    pub(crate) values: Values,
    /// Whether the stores go through the workgroup's memory; see `staged.wgsl`.
    pub(crate) staged: bool,
}

impl Kernel {
    pub(crate) fn wgsl(self, workgroup_size: u32, has_u64: bool) -> String {
        let values = match self.values {
            Values::Bits => "words",
            Values::Uniform => "bitcast<vec4u>(f32_from_words(words))",
            Values::Normal => "bitcast<vec4u>(normal_quantiles(words))",
        };
        [
            fills::prelude(has_u64).as_str(),
            &format!("const RUN = {RUN}u;\nconst WORKGROUP_SIZE = {workgroup_size}u;"),
            &format!("fn to_values(words: vec4u) -> vec4u {{ return {values}; }}"),
            include_str!("wgsl/run.wgsl"),
            if self.sobol {
                include_str!("wgsl/sobol.wgsl")
            } else {
                include_str!("wgsl/philox.wgsl")
            },
            if self.staged {
                include_str!("wgsl/staged.wgsl")
            } else {
                include_str!("wgsl/direct.wgsl")
            },
        ]
        .join("\n")
    }
}

/// The `Piece` of `run.wgsl`, which describes the fields.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Uniforms {
    pub(crate) key: [u32; 4],
    pub(crate) row: [u32; 2],
    pub(crate) column: [u32; 2],
    pub(crate) rows: u32,
    pub(crate) columns: u32,
    pub(crate) runs: u32,
    pub(crate) first: u32,
    pub(crate) row_stride: u32,
    pub(crate) column_stride: u32,
    pub(crate) lanes: u32,
    pub(crate) by_columns: u32,
}

/// The `directions` of `sobol.wgsl`: four entries of every matrix, then the next four, so that
/// threads on neighbouring columns read neighbouring memory.
pub(crate) fn directions() -> Vec<[u32; 4]> {
    (0..8)
        .flat_map(|part| fills::matrices().iter().map(move |matrix| matrix.as_chunks().0[part]))
        .collect()
}

#[cfg(test)]
mod tests {
    use naga::valid::{Capabilities, ValidationFlags, Validator};

    use super::*;

    /// This runs without a device, and says what is wrong where wgpu would not.
    #[test]
    fn every_kernel_is_valid_without_optional_features() {
        for values in [Values::Bits, Values::Uniform, Values::Normal] {
            for (sobol, staged) in [(false, false), (false, true), (true, false), (true, true)] {
                let source = Kernel { sobol, values, staged }.wgsl(128, false);
                let module = naga::front::wgsl::parse_str(&source)
                    .unwrap_or_else(|error| panic!("{}", error.emit_to_string(&source)));
                Validator::new(ValidationFlags::all(), Capabilities::empty())
                    .validate(&module)
                    .unwrap_or_else(|error| panic!("{}", error.emit_to_string(&source)));
            }
        }
    }
}
