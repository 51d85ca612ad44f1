//! Balls in the cube from -1 to 1, which is open towards +z and has a light in its ceiling.

use super::vector::Vector;

pub struct Scene {
    light_half_width: f32,
    pub light_radiance: Vector,
    /// The albedos of the left wall, the right wall and the other three.
    walls: [Vector; 3],
    balls: &'static [Ball],
}

struct Ball {
    centre: Vector,
    radius: f32,
    albedo: Vector,
}

const WHITE: Vector = Vector::splat(0.7);

/// Two balls on the floor, under a large light.
pub const OPEN: Scene = Scene {
    light_half_width: 0.45,
    light_radiance: Vector([6.0, 5.6, 4.8]),
    walls: [Vector([0.65, 0.08, 0.07]), Vector([0.12, 0.5, 0.15]), WHITE],
    balls: &[
        Ball { centre: Vector([-0.42, -0.55, -0.3]), radius: 0.45, albedo: WHITE },
        Ball { centre: Vector([0.45, -0.65, 0.3]), radius: 0.35, albedo: Vector([0.2, 0.35, 0.7]) },
    ],
};

/// Pale walls, and a ball that hangs under a small light, so that much of the room is lit
/// indirectly.
pub const SHADED: Scene = Scene {
    light_half_width: 0.2,
    light_radiance: Vector::splat(30.0),
    walls: [Vector([0.85, 0.8, 0.5]), Vector([0.5, 0.7, 0.85]), Vector::splat(0.85)],
    balls: &[
        Ball { centre: Vector([0.05, 0.3, 0.0]), radius: 0.4, albedo: WHITE },
        Ball { centre: Vector([-0.6, -0.75, 0.4]), radius: 0.25, albedo: Vector([0.8, 0.2, 0.2]) },
        Ball { centre: Vector([0.0, -0.8, -0.5]), radius: 0.2, albedo: WHITE },
        Ball { centre: Vector([0.6, -0.7, 0.1]), radius: 0.3, albedo: Vector([0.2, 0.7, 0.3]) },
    ],
};

pub struct Hit {
    pub point: Vector,
    pub normal: Vector,
    pub albedo: Vector,
    pub is_light: bool,
}

/// The origin and direction of the ray through a point of the opening.
pub fn camera_ray(x: f32, y: f32) -> (Vector, Vector) {
    (Vector([x, y, 1.0]), Vector([x, y, -2.6]).unit())
}

impl Scene {
    pub fn light_area(&self) -> f32 {
        4.0 * self.light_half_width * self.light_half_width
    }

    pub fn light_point(&self, u: f32, v: f32) -> Vector {
        Vector([
            (2.0 * u - 1.0) * self.light_half_width,
            1.0,
            (2.0 * v - 1.0) * self.light_half_width,
        ])
    }

    /// Whether a ball is in the way. Nothing else can be, since the room is convex.
    pub fn is_shadowed(&self, origin: Vector, direction: Vector) -> bool {
        self.balls.iter().any(|ball| ball.distance(origin, direction).is_finite())
    }

    /// The first surface along a ray from inside the room, unless the ray leaves by the opening.
    pub fn intersect(&self, origin: Vector, direction: Vector) -> Option<Hit> {
        let nearer = |a: (f32, usize), b: (f32, usize)| if b.0 < a.0 { b } else { a };
        let to_wall = |axis: usize| {
            let step = direction.0[axis];
            (
                if step == 0.0 { f32::INFINITY } else { (step.signum() - origin.0[axis]) / step },
                axis,
            )
        };
        let to_ball = |ball: usize| (self.balls[ball].distance(origin, direction), ball);
        let (wall_distance, axis) = nearer(nearer(to_wall(0), to_wall(1)), to_wall(2));
        let (ball_distance, ball) =
            (0..self.balls.len()).map(to_ball).fold((f32::INFINITY, 0), nearer);
        let point = origin + direction * ball_distance.min(wall_distance);

        if ball_distance < wall_distance {
            let Ball { centre, albedo, .. } = self.balls[ball];
            return Some(Hit { point, normal: (point - centre).unit(), albedo, is_light: false });
        }
        let side = direction.0[axis].signum();
        let albedo = match (axis, side > 0.0) {
            (2, true) => return None,
            (0, false) => self.walls[0],
            (0, true) => self.walls[1],
            _ => self.walls[2],
        };
        let mut normal = Vector::splat(0.0);
        normal.0[axis] = -side;
        let Vector([x, _, z]) = point;
        let is_light = axis == 1 && side > 0.0 && x.abs().max(z.abs()) < self.light_half_width;
        Some(Hit { point, normal, albedo, is_light })
    }
}

impl Ball {
    /// Infinite for a miss. A ray that heads away from the centre misses, so none hits the ball
    /// that it leaves.
    fn distance(&self, origin: Vector, direction: Vector) -> f32 {
        let offset = self.centre - origin;
        let along = offset.dot(direction);
        let half_chord_squared = self.radius * self.radius - offset.dot(offset) + along * along;
        if along > 0.0 && half_chord_squared > 0.0 {
            along - half_chord_squared.sqrt()
        } else {
            f32::INFINITY
        }
    }
}
