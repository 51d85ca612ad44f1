//! The renderer's sampler: 8 draws a path, as its steps or each in a new domain.

#[expect(dead_code, reason = "one scene and one kind of draw are enough here")]
#[path = "../../../crates/dicegrid/examples/pathtrace/tracer/mod.rs"]
mod tracer;

use std::hint::black_box;

use dicegrid::Key;
use dicegrid::render::{BlueNoise, Sampler, packet};
use dicegrid_benches::{check_moments, compare, heading};
use tracer::scene::OPEN;
use tracer::{Colour, in_steps, render};

const DRAWS: usize = 8;
const SAMPLES: u32 = 64;
/// Enough that the branch predictor cannot learn the peer's loop over the bits of each index.
const PATHS: usize = 1 << 14;

/// The pixel and sample index of each path, and the label of each draw.
struct Paths {
    pixels: Vec<[u32; 2]>,
    indices: Vec<u32>,
    labels: [u32; DRAWS],
}

impl Paths {
    fn new() -> Self {
        let (pixels, indices) = (0..PATHS as u32)
            .map(|path| ([900 + path / SAMPLES % 16, 500 + path / SAMPLES / 16], path % SAMPLES))
            .unzip();
        Self { pixels, indices, labels: [1, 2, 3, 4, 5, 6, 7, 8] }
    }

    /// Stores every draw of every path. A path's state is made once, then stepped for each draw.
    #[inline(always)]
    fn walk<State: Copy, const N: usize>(
        &self,
        out: &mut [[f32; N]],
        start: impl Fn([u32; 2], u32) -> State,
        step: impl Fn(State, u32) -> State,
        draw: impl Fn(State) -> [f32; N],
    ) {
        let Self { pixels, indices, labels } = black_box(self);
        let labels: &[u32] = black_box(labels);
        for ((&pixel, &index), out) in
            pixels.iter().zip(indices).zip(out.as_chunks_mut::<DRAWS>().0)
        {
            let mut state = start(pixel, index);
            for (slot, &label) in out.iter_mut().zip(labels) {
                state = step(state, label);
                *slot = draw(state);
            }
        }
    }

    #[inline(always)]
    fn walk_burley<const N: usize>(
        &self,
        out: &mut [[f32; N]],
        draw: impl Fn(u32, u32) -> [f32; N],
    ) {
        self.walk(out, burley_start, burley_domain, |(index, seed)| draw(index, seed));
    }

    fn walk_packets(
        &self,
        out: &mut [[f32; 4]],
        samplers: &mut [Sampler],
        draw: PacketDraw,
        start: impl Fn(&[[u32; 2]], &[u32], &mut [Sampler]) -> dicegrid::Result<()>,
    ) {
        let Self { pixels, indices, labels } = black_box(self);
        let len = samplers.len();
        let addresses = pixels.chunks(len).zip(indices.chunks(len));
        for ((pixels, indices), out) in addresses.zip(out.chunks_mut(len * DRAWS)) {
            let samplers = &mut samplers[..pixels.len()];
            start(pixels, indices, samplers).expect("the lengths agree");
            for (out, &label) in out.chunks_mut(pixels.len()).zip(labels) {
                draw(samplers, label, out).expect("the lengths agree");
            }
        }
    }
}

/// Draws for a packet, given a label or a step.
type PacketDraw = fn(&mut [Sampler], u32, &mut [[f32; 4]]) -> dicegrid::Result<()>;

const PACKET_DRAWS: [(&str, PacketDraw); 2] = [
    ("at a step", |samplers, step, out| packet::uniform_at(samplers, step, out)),
    ("in a new domain", |samplers, label, out| {
        packet::domain(samplers, label);
        packet::uniform(samplers, out)
    }),
];

fn burley_start([x, y]: [u32; 2], index: u32) -> (u32, u32) {
    (index, y << 16 | x)
}

/// The peer hashes its own seed, so a multiply and an add make a new domain.
fn burley_domain((index, seed): (u32, u32), label: u32) -> (u32, u32) {
    (index, seed.wrapping_mul(0x9e37_79b9).wrapping_add(label))
}

fn against<const N: usize>(
    work: &str,
    mut ours: impl FnMut(&mut [[f32; N]]),
    peer_name: &str,
    peer: impl Fn(&mut [[f32; N]]),
) {
    let [mut our_out, mut peer_out] = [(); 2].map(|()| vec![[0.0; N]; PATHS * DRAWS]);
    if compare(
        work,
        PATHS * DRAWS,
        || ours(black_box(&mut our_out)),
        peer_name,
        || peer(black_box(&mut peer_out)),
    ) {
        check_moments(our_out.as_flattened(), 0.5, 1.0 / 12.0);
        check_moments(peer_out.as_flattened(), 0.5, 1.0 / 12.0);
    }
}

/// Whole paths, tracing included. At each draw, a path also reads `lines` scattered cache lines of
/// 1 MiB of data, as it would a larger scene, which pushes the samplers' tables out of the cache.
fn in_path_tracer(work: &str, lines: usize) {
    const SIZE: u32 = 16;
    let scene = vec![[1u32; 16]; 1 << 14];
    let visit = |draw: [f32; 4]| {
        let first = (draw[0] * scene.len() as f32) as usize;
        black_box((0..lines).map(|line| scene[(first + 1031 * line) & 0x3fff][0]).sum::<u32>());
        draw
    };
    let key = Key::new(black_box(7));
    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    let our_job = || {
        ours = render(&OPEN, SIZE, SAMPLES, |pixel, index| {
            let mut draw = in_steps(Sampler::new(key, pixel, index));
            move || visit(draw())
        });
    };
    let peer_job = || {
        theirs = render(&OPEN, SIZE, SAMPLES, |pixel, index| {
            let mut state = burley_start(pixel, index);
            move || {
                state = burley_domain(state, 1);
                visit(sobol_burley::sample_4d(state.0, 0, state.1))
            }
        });
    };
    if compare(
        work,
        (SIZE * SIZE * SAMPLES) as usize,
        our_job,
        "with `sobol_burley::sample_4d`",
        peer_job,
    ) {
        let brightness = |image: &[Colour]| image.as_flattened().iter().sum::<f32>();
        assert!((brightness(&ours) / brightness(&theirs) - 1.0).abs() < 0.02, "the images differ");
    }
}

fn main() {
    heading("The renderer's sampler");
    draws();
    let one_thread =
        rayon::ThreadPoolBuilder::new().num_threads(1).build().expect("a thread starts");
    one_thread.install(|| {
        in_path_tracer("A whole path in the example's tracer", 0);
        in_path_tracer("A whole path, with 64 cache lines of scene a bounce", 64);
    });
}

fn draws() {
    let (paths, key) = (Paths::new(), Key::new(black_box(7)));
    let image = BlueNoise::new(key, black_box(SAMPLES)).expect("some samples are planned");
    let plain = |pixel, index| Sampler::new(key, pixel, index);
    let blue = |pixel, index| image.sampler(pixel, index);
    let name = "`sobol_burley::sample_4d`";
    let burley = |out: &mut [[f32; 4]]| {
        paths.walk_burley(out, |index, seed| sobol_burley::sample_4d(index, 0, seed));
    };

    let next = |(path, _): (Sampler, u32), step| (path, step);
    against(
        "One 4-D draw at a step",
        |out| {
            paths.walk(
                out,
                |pixel, index| (plain(pixel, index), 0),
                next,
                |(path, step)| path.uniform_at(step),
            )
        },
        name,
        burley,
    );
    against(
        "One 4-D draw at a step, blue noise",
        |out| {
            paths.walk(
                out,
                |pixel, index| (blue(pixel, index), 0),
                next,
                |(path, step)| path.uniform_at(step),
            )
        },
        name,
        burley,
    );
    against(
        "One 4-D draw in a new domain",
        |out| paths.walk(out, plain, Sampler::domain, Sampler::uniform),
        name,
        burley,
    );
    against(
        "One 4-D draw in a new domain, blue noise",
        |out| paths.walk(out, blue, Sampler::domain, Sampler::uniform),
        name,
        burley,
    );
    against(
        "One 1-D draw",
        |out| paths.walk(out, plain, Sampler::domain, Sampler::uniform),
        "`sobol_burley::sample`",
        |out| paths.walk_burley(out, |index, seed| [sobol_burley::sample(index, 0, seed)]),
    );
    against(
        "One pseudo-random 4-D draw",
        |out| paths.walk(out, plain, Sampler::domain, |sampler| sampler.random(0)),
        name,
        burley,
    );

    for ((kind, draw), len) in
        PACKET_DRAWS.into_iter().flat_map(|draw| [8, 16, 100, 1024].map(|len| (draw, len)))
    {
        let samplers = &mut vec![Sampler::default(); len];
        let start = |pixels: &_, indices: &_, out: &mut _| packet::new(key, pixels, indices, out);
        against(
            &format!("Packets of {len} {kind}"),
            |out| paths.walk_packets(out, samplers, draw, start),
            name,
            burley,
        );
    }
    let samplers = &mut [Sampler::default(); 1024];
    let start =
        |pixels: &_, indices: &_, out: &mut _| packet::blue_noise(image, pixels, indices, out);
    against(
        "Packets of 1024 at a step, blue noise",
        |out| paths.walk_packets(out, samplers, PACKET_DRAWS[0].1, start),
        name,
        burley,
    );
}
