//! A path tracer for matte surfaces. Each path takes its numbers, four at a time, from a closure.

pub mod scene;
mod vector;

use std::f32::consts::{FRAC_PI_4, PI};

use dicegrid::render::Sampler;
use rayon::prelude::*;
use scene::{Hit, Scene};
use vector::Vector;

/// Linear red, green and blue.
pub type Colour = [f32; 3];

const BOUNCES: usize = 7;

/// The draws of one path, as its steps 0, 1, 2 and so on.
pub fn in_steps(sampler: Sampler) -> impl FnMut() -> [f32; 4] {
    let mut step = 0;
    move || {
        step += 1;
        sampler.uniform_at(step - 1)
    }
}

/// The draws of one path, each from a new domain.
pub fn in_domains(
    mut sampler: Sampler,
    draw: impl Fn(Sampler) -> [f32; 4],
) -> impl FnMut() -> [f32; 4] {
    move || {
        sampler = sampler.domain(0);
        draw(sampler)
    }
}

/// A square image, row by row. `start` gives the draws for a pixel and a sample index.
///
/// One thread adds up a pixel's samples, in order, so the threads cannot change a rounding.
pub fn render<Draw: FnMut() -> [f32; 4]>(
    scene: &Scene,
    size: u32,
    samples: u32,
    start: impl Fn([u32; 2], u32) -> Draw + Sync,
) -> Vec<Colour> {
    let shade = |number| {
        let pixel = [number % size, number / size];
        let mut sum = [0.0; 3];
        for index in 0..samples {
            let Vector(colour) = trace(scene, pixel, size, start(pixel, index));
            for (sum, value) in sum.iter_mut().zip(colour) {
                *sum += f64::from(value);
            }
        }
        sum.map(|sum| (sum / f64::from(samples)) as f32)
    };
    (0..size * size).into_par_iter().map(shade).collect()
}

/// One draw places the ray in the pixel. At each bounce, one draw picks a point on the light and
/// the next direction.
fn trace(scene: &Scene, [x, y]: [u32; 2], size: u32, mut draw: impl FnMut() -> [f32; 4]) -> Vector {
    let [film_x, film_y, ..] = draw();
    let across = |pixel: u32, offset: f32| 2.0 * (pixel as f32 + offset) / size as f32 - 1.0;
    let (mut origin, mut direction) = scene::camera_ray(across(x, film_x), -across(y, film_y));

    let (mut radiance, mut throughput) = (Vector::splat(0.0), Vector::splat(1.0));
    for bounce in 0..BOUNCES {
        let Some(hit) = scene.intersect(origin, direction) else { break };
        if hit.is_light {
            // After a bounce, the light has been counted by sampling it.
            return if bounce == 0 { scene.light_radiance } else { radiance };
        }
        let [light_u, light_v, turn_u, turn_v] = draw();
        throughput = throughput * hit.albedo;
        radiance =
            radiance + throughput * scene.light_radiance * lighting(scene, &hit, light_u, light_v);
        (origin, direction) = (hit.point, scatter(hit.normal, turn_u, turn_v));
    }
    radiance
}

/// The fraction of the light's radiance that a white surface reflects, judged by one point on it.
fn lighting(scene: &Scene, hit: &Hit, u: f32, v: f32) -> f32 {
    let offset = scene.light_point(u, v) - hit.point;
    let direction = offset.unit();
    let (cos_surface, cos_light) = (direction.dot(hit.normal), direction.0[1]);
    if cos_surface <= 0.0 || cos_light <= 0.0 || scene.is_shadowed(hit.point, direction) {
        return 0.0;
    }
    cos_surface * cos_light * scene.light_area() / (PI * offset.dot(offset))
}

/// A cosine-weighted direction: a point of the unit disc, lifted onto the hemisphere.
fn scatter(normal: Vector, u: f32, v: f32) -> Vector {
    let [across, along] = disc(2.0 * u - 1.0, 2.0 * v - 1.0);
    let tangent = normal.cross(Vector([0.48, 0.6, 0.64])).unit();
    let height = (1.0 - across * across - along * along).max(0.0).sqrt();
    tangent * across + normal.cross(tangent) * along + normal * height
}

/// Maps concentric squares to circles, which keeps strata compact. The sine is a short series, so
/// that the image does not depend on the platform's maths library.
fn disc(x: f32, y: f32) -> [f32; 2] {
    let is_wide = x.abs() > y.abs();
    let (radius, other) = if is_wide { (x, y) } else { (y, x) };
    let angle = if radius == 0.0 { 0.0 } else { FRAC_PI_4 * other / radius };
    let square = angle * angle;
    let sin = angle * (1.0 - square / 6.0 * (1.0 - square / 20.0 * (1.0 - square / 42.0)));
    let (major, minor) = (radius * (1.0 - sin * sin).sqrt(), radius * sin);
    if is_wide { [major, minor] } else { [minor, major] }
}
