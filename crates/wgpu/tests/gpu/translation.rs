//! The module in other shading languages. These tests need no device.

use naga::back::{glsl, hlsl, msl, spv};
use naga::valid::{Capabilities, ModuleInfo, ValidationFlags, Validator};

const MANUAL: &str = include_str!("../../manual.md");

/// Back ends may drop what the entry point does not reach, so it reaches everything.
const EVERYTHING: &str = "
    @group(0) @binding(0) var<storage, read_write> words: array<vec4u, 4>;
    @compute @workgroup_size(1)
    fn everything() {
        let a = words[0];
        let key = key_child(key_new(a.xy), a.zw);
        var rng = philox_rng(key, a.xy);
        rng_seek(&rng, a.zw);
        let blue = blue_noise_sampler(blue_noise_new(key, a.x), a.yz, a.w);
        let path = sampler_split(sampler_domain(sampler_new(key, a.xy, a.z), a.w), a.x, a.y);
        words[1] = sampler_below(path, rng_next_word(&rng)) + sampler_below_at(path, a.x, a.y);
        let cell = philox_uniform(key, a.xy, a.zw) + philox_normal(key, a.xy, a.zw);
        let draws = sampler_uniform(blue) + sampler_uniform_at(blue, a.z) + sampler_random(path, a.x);
        words[2] = bitcast<vec4u>(cell + draws + normal_quantiles(a));
    }";

/// With no capability, a 64-bit type or any other optional feature is an error.
fn validate(shader: &str) -> (naga::Module, ModuleInfo) {
    let source = dicegrid::shader::wgsl() + shader;
    let module = naga::front::wgsl::parse_str(&source)
        .unwrap_or_else(|error| panic!("{}", error.emit_to_string(&source)));
    let info = Validator::new(ValidationFlags::all(), Capabilities::empty())
        .validate(&module)
        .unwrap_or_else(|error| panic!("{}", error.emit_to_string(&source)));
    (module, info)
}

fn function_names() -> Vec<String> {
    validate("").0.functions.iter().map(|(_, function)| function.name.clone().unwrap()).collect()
}

#[test]
fn it_translates_to_spirv_glsl_hlsl_and_metal() {
    let (module, info) = validate(EVERYTHING);

    let options = spv::Options { flags: spv::WriterFlags::DEBUG, ..Default::default() };
    let spirv = spv::write_vec(&module, &info, &options, None).unwrap();
    let spirv = String::from_utf8_lossy(bytemuck::cast_slice(&spirv)).into_owned();

    let mut glsl = String::new();
    let options = glsl::Options::default();
    let entry = glsl::PipelineOptions {
        shader_stage: naga::ShaderStage::Compute,
        entry_point: "everything".into(),
        multiview: None,
    };
    glsl::Writer::new(&mut glsl, &module, &info, &options, &entry, Default::default())
        .and_then(|mut writer| writer.write())
        .unwrap();

    let mut hlsl = String::new();
    hlsl::Writer::new(&mut hlsl, &Default::default(), &Default::default())
        .write(&module, &info, None)
        .unwrap();

    // The first version that can reverse bits.
    let options = msl::Options { lang_version: (1, 2), ..Default::default() };
    let (metal, _) = msl::write_string(&module, &info, &options, &Default::default()).unwrap();

    for (language, text) in [("SPIR-V", spirv), ("GLSL", glsl), ("HLSL", hlsl), ("Metal", metal)] {
        for name in function_names() {
            assert!(text.contains(&name), "{language} lacks {name}");
        }
    }
}

#[test]
fn it_declares_no_binding_and_no_entry_point() {
    let (module, _) = validate("");
    assert!(module.global_variables.is_empty() && module.entry_points.is_empty());
}

#[test]
fn the_manual_lists_every_public_function_and_its_shaders_are_valid() {
    for name in function_names().iter().filter(|name| !name.starts_with("dicegrid_")) {
        assert!(MANUAL.contains(&format!("`{name}(")), "docs/gpu.md lacks {name}");
    }
    let shaders: Vec<_> =
        MANUAL.split("```").filter_map(|block| block.strip_prefix("wgsl")).collect();
    assert!(!shaders.is_empty());
    for shader in shaders {
        validate(shader);
    }
}
