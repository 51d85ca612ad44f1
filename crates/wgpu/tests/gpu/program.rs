//! Running a few lines of WGSL, or a fill, as a user would.

use std::sync::LazyLock;

use dicegrid::{AnyMethod, Region};
use dicegrid_wgpu::Values;

use crate::device::Gpu;

/// A device with the lowest limits that wgpu names for compute shaders, and no optional feature.
pub fn plain() -> Option<&'static Gpu> {
    static GPU: LazyLock<Option<Gpu>> =
        LazyLock::new(|| Gpu::with(wgpu::Limits::downlevel_defaults(), wgpu::Features::empty()));
    GPU.as_ref()
}

/// Threads in a workgroup, and workgroups.
pub type Grid = (u32, u32);

impl Gpu {
    /// Runs `body` on each input. It reads with `take`, `take2` and `take4`, and writes `M` words
    /// with `give` and `give4`.
    pub fn map<const N: usize, const M: usize>(
        &self,
        body: &str,
        inputs: &[[u32; N]],
    ) -> Vec<[u32; M]> {
        self.map_on((64, inputs.len().div_ceil(64) as u32), body, inputs)
    }

    pub fn map_on<const N: usize, const M: usize>(
        &self,
        (size, workgroups): Grid,
        body: &str,
        inputs: &[[u32; N]],
    ) -> Vec<[u32; M]> {
        let source = format!(
            "{module}
            @group(0) @binding(0) var<storage> inputs: array<u32>;
            @group(0) @binding(1) var<storage, read_write> outputs: array<u32>;
            var<private> taken: u32;
            var<private> given: u32;
            fn take() -> u32 {{ taken++; return inputs[taken - 1u]; }}
            fn take2() -> vec2u {{ return vec2(take(), take()); }}
            fn take4() -> vec4u {{ return vec4(take2(), take2()); }}
            fn give(word: u32) {{ outputs[given] = word; given++; }}
            fn give4(words: vec4u) {{ give(words.x); give(words.y); give(words.z); give(words.w); }}

            @compute @workgroup_size({size})
            fn main(@builtin(global_invocation_id) id: vec3u) {{
                for (var item = id.x; item < {len}u; item += {size}u * {workgroups}u) {{
                    taken = item * {N}u;
                    given = item * {M}u;
                    {body}
                }}
            }}",
            module = dicegrid::shader::wgsl(),
            len = inputs.len(),
        );
        let outputs = self.buffer(&vec![0; M * inputs.len()]);
        let dispatch = self.compile(&source, &[&self.buffer(inputs.as_flattened()), &outputs]);
        self.submit(|encoder| dispatch(encoder, workgroups));
        self.read(&outputs).as_chunks().0.to_vec()
    }

    /// Fills the middle of a buffer, from an offset that no binding can start at, and checks that
    /// the words around it are untouched.
    pub fn fill(&self, table: AnyMethod, values: Values, region: Region) -> Vec<u32> {
        const MARGIN: usize = 67;
        const GUARD: u32 = 0xdead_beef;
        let end = MARGIN + region.cells().unwrap();
        let buffer = self.buffer(&vec![GUARD; end + MARGIN]);
        let out = buffer.slice(4 * MARGIN as u64..4 * end as u64);
        self.submit(|encoder| {
            self.filler.fill_region(encoder, table, values, region, out).unwrap()
        });
        let words = self.read(&buffer);
        assert_eq!([&words[..MARGIN], &words[end..]], [[GUARD; MARGIN]; 2], "{region:?}");
        words[MARGIN..end].to_vec()
    }
}
