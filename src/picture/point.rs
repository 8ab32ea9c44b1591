//! Points and vectors of the page, with y running down.

use std::f32::consts::TAU;
use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

pub const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    /// The point this share of the way round the unit circle, clockwise from the top. It uses
    /// `libm`, because the system's sine may differ in its last digit from one machine to another.
    pub fn on_circle(share: f32) -> Self {
        let (sine, cosine) = libm::sincosf(TAU * share);
        point(sine, -cosine)
    }

    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub fn unit(self) -> Self {
        /// Keeps a point at the origin from being divided by zero.
        const SHORTEST: f32 = 0.01;
        self * (1.0 / self.length().max(SHORTEST))
    }

    /// Turned a quarter, to the left of one who walks along it.
    pub fn left(self) -> Self {
        point(self.y, -self.x)
    }

    /// The point `share` of the way to `other`.
    pub fn towards(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        point(self.x * factor, self.y * factor)
    }
}
