//! Two balls in the cube from -1 to 1, which is open towards +z and has a light in its ceiling.

use super::vector::Vector;

const LIGHT_HALF_WIDTH: f32 = 0.45;
pub const LIGHT_AREA: f32 = 4.0 * LIGHT_HALF_WIDTH * LIGHT_HALF_WIDTH;
pub const LIGHT_RADIANCE: Vector = Vector([6.0, 5.6, 4.8]);

const WHITE: Vector = Vector::splat(0.7);
const RED: Vector = Vector([0.65, 0.08, 0.07]);
const GREEN: Vector = Vector([0.12, 0.5, 0.15]);

struct Ball {
    centre: Vector,
    radius: f32,
    albedo: Vector,
}

const BALLS: [Ball; 2] = [
    Ball { centre: Vector([-0.42, -0.55, -0.3]), radius: 0.45, albedo: WHITE },
    Ball { centre: Vector([0.45, -0.65, 0.3]), radius: 0.35, albedo: Vector([0.2, 0.35, 0.7]) },
];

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

pub fn light_point(u: f32, v: f32) -> Vector {
    Vector([(2.0 * u - 1.0) * LIGHT_HALF_WIDTH, 1.0, (2.0 * v - 1.0) * LIGHT_HALF_WIDTH])
}

/// Whether a ball is in the way. Nothing else can be, since the room is convex.
pub fn is_shadowed(origin: Vector, direction: Vector) -> bool {
    BALLS.iter().any(|ball| ball.distance(origin, direction).is_finite())
}

/// The first surface along a ray from inside the room, unless the ray leaves by the opening.
pub fn intersect(origin: Vector, direction: Vector) -> Option<Hit> {
    let nearer = |a: (f32, usize), b: (f32, usize)| if b.0 < a.0 { b } else { a };
    let to_wall = |axis: usize| {
        let step = direction.0[axis];
        (if step == 0.0 { f32::INFINITY } else { (step.signum() - origin.0[axis]) / step }, axis)
    };
    let to_ball = |ball: usize| (BALLS[ball].distance(origin, direction), ball);
    let (wall_distance, axis) = nearer(nearer(to_wall(0), to_wall(1)), to_wall(2));
    let (ball_distance, ball) = nearer(to_ball(0), to_ball(1));
    let point = origin + direction * ball_distance.min(wall_distance);

    if ball_distance < wall_distance {
        let Ball { centre, albedo, .. } = BALLS[ball];
        return Some(Hit { point, normal: (point - centre).unit(), albedo, is_light: false });
    }
    let side = direction.0[axis].signum();
    let albedo = match (axis, side > 0.0) {
        (2, true) => return None,
        (0, false) => RED,
        (0, true) => GREEN,
        _ => WHITE,
    };
    let mut normal = Vector::splat(0.0);
    normal.0[axis] = -side;
    let Vector([x, _, z]) = point;
    let is_light = axis == 1 && side > 0.0 && x.abs().max(z.abs()) < LIGHT_HALF_WIDTH;
    Some(Hit { point, normal, albedo, is_light })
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
