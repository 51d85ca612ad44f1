//! Points, directions and colours.

use std::array::from_fn;
use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy)]
pub struct Vector(pub [f32; 3]);

impl Vector {
    pub const fn splat(value: f32) -> Self {
        Self([value; 3])
    }

    pub fn dot(self, other: Self) -> f32 {
        let Self([x, y, z]) = self * other;
        x + y + z
    }

    pub fn cross(self, other: Self) -> Self {
        let (Self([x, y, z]), Self([u, v, w])) = (self, other);
        Self([y * w - z * v, z * u - x * w, x * v - y * u])
    }

    pub fn unit(self) -> Self {
        self * (1.0 / self.dot(self).sqrt())
    }
}

impl Add for Vector {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(from_fn(|axis| self.0[axis] + other.0[axis]))
    }
}

impl Sub for Vector {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(from_fn(|axis| self.0[axis] - other.0[axis]))
    }
}

impl Mul for Vector {
    type Output = Self;
    fn mul(self, other: Self) -> Self {
        Self(from_fn(|axis| self.0[axis] * other.0[axis]))
    }
}

impl Mul<f32> for Vector {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        self * Self::splat(factor)
    }
}
