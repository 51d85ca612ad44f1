//! Soft spheres of unit mass and diameter in a periodic box, under Langevin dynamics.
//!
//! The particles are sorted by cell at every step, so that neighbours lie together in memory. A
//! particle's place in the array therefore says nothing about it, and its noise is read by its
//! identity. The integrator is Leimkuhler and Matthews's BAOAB.

use dicegrid::distributions::{Normal, Uniform};
use dicegrid::{Ars, Key, Method, Result, Table};
use rayon::prelude::*;

const PARTICLES_PER_CELL: usize = 3;
/// Two particles at a distance r < 1 repel each other with the force `STIFFNESS` (1 - r).
const STIFFNESS: f64 = 10.0;
const FRICTION: f64 = 2.0;
const TIME_STEP: f64 = 0.02;

type Vector = [f64; 3];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Particle {
    pub identity: usize,
    pub position: Vector,
    velocity: Vector,
    force: Vector,
    /// The Laplacian of the potential energy in this particle's position.
    curvature: f64,
}

#[derive(Debug, PartialEq)]
pub struct Fluid {
    key: Key,
    /// Cells of unit width along each axis.
    side: usize,
    temperature: f64,
    steps: u64,
    pub particles: Vec<Particle>,
}

fn square(vector: Vector) -> f64 {
    vector.iter().map(|x| x * x).sum()
}

fn add(vector: &mut Vector, scale: f64, other: Vector) {
    vector.iter_mut().zip(other).for_each(|(x, y)| *x += scale * y);
}

impl Fluid {
    /// Particles at rest, anywhere in a box whose `side` is at least 3.
    pub fn new(seed: u64, side: usize, temperature: f64) -> Result<Self> {
        let key = Key::new(seed);
        let places = Ars::new(key.named("start")).map(Uniform::new(0.0, side as f64)?);
        let particle = |identity| Particle {
            identity,
            position: places.get_row(identity),
            velocity: [0.0; 3],
            force: [0.0; 3],
            curvature: 0.0,
        };
        let particles = (0..PARTICLES_PER_CELL * side.pow(3)).map(particle).collect();
        let mut fluid = Self { key, side, temperature, steps: 0, particles };
        fluid.find_forces();
        Ok(fluid)
    }

    /// Takes a step, and gives the temperature as the velocities show it and as the positions do.
    pub fn step(&mut self) -> Result<[f64; 2]> {
        let kept = libm::exp(-FRICTION * TIME_STEP);
        let kick = Normal::new(0.0, ((1.0 - kept * kept) * self.temperature).sqrt())?;
        let noise = Ars::new(self.key.named("thermostat").child(self.steps)).map(kick);
        let side = self.side as f64;
        self.particles.par_iter_mut().for_each(
            |Particle { identity, position, velocity, force, .. }| {
                add(velocity, TIME_STEP / 2.0, *force);
                add(position, TIME_STEP / 2.0, *velocity);
                let mut kicked = noise.get_row::<f64, 3>(*identity);
                add(&mut kicked, kept, *velocity);
                *velocity = kicked;
                add(position, TIME_STEP / 2.0, *velocity);
                *position = position.map(|x| x.rem_euclid(side));
            },
        );
        // Velocities are least biased here, before the last half kick.
        let kinetic = self.mean(|particle| square(particle.velocity)) / 3.0;
        self.find_forces();
        for particle in &mut self.particles {
            add(&mut particle.velocity, TIME_STEP / 2.0, particle.force);
        }
        self.steps += 1;
        let squares = self.mean(|particle| square(particle.force));
        Ok([kinetic, squares / self.mean(|particle| particle.curvature)])
    }

    /// On one thread, since the order of a sum changes its last bits.
    fn mean(&self, quantity: impl Fn(&Particle) -> f64) -> f64 {
        self.particles.iter().map(quantity).sum::<f64>() / self.particles.len() as f64
    }

    /// Sorts by cell, and then each particle sums its own neighbours' forces in that order.
    fn find_forces(&mut self) {
        let side = self.side;
        let cell = |position: Vector, shift: [usize; 3]| {
            (0..3)
                .fold(0, |cell, axis| cell * side + (position[axis] as usize + shift[axis]) % side)
        };
        let cell_of = |particle: &Particle| cell(particle.position, [0; 3]);
        self.particles.par_sort_by_cached_key(|particle| (cell_of(particle), particle.identity));
        let before = self.particles.clone();
        let starts = Vec::from_iter(
            (0..=side.pow(3)).map(|cell| before.partition_point(|other| cell_of(other) < cell)),
        );
        self.particles.par_iter_mut().for_each(|particle| {
            (particle.force, particle.curvature) = ([0.0; 3], 0.0);
            for shift in (0..27).map(|code| [9, 3, 1].map(|unit| code / unit % 3 + side - 1)) {
                let cell = cell(particle.position, shift);
                for other in &before[starts[cell]..starts[cell + 1]] {
                    particle.meet(other, side as f64);
                }
            }
        });
    }
}

impl Particle {
    fn meet(&mut self, other: &Self, side: f64) {
        let nearest = |x: f64| if 2.0 * x.abs() > side { x - side.copysign(x) } else { x };
        let apart = [0, 1, 2].map(|axis| nearest(self.position[axis] - other.position[axis]));
        if square(apart) < 1.0 && other.identity != self.identity {
            let push = STIFFNESS * (1.0 / square(apart).sqrt() - 1.0);
            add(&mut self.force, push, apart);
            self.curvature += STIFFNESS - 2.0 * push;
        }
    }
}
