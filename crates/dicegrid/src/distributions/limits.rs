//! Refusing a float type that is too small for a distribution.

/// `ensure_scale!(F, scale, "its name", "given {}", ..)` refuses a scale that is not 0 but is below
/// the normal numbers of `F`.
macro_rules! ensure_scale {
    ($float:ty, $scale:expr, $name:literal, $($given:tt)+) => {
        let smallest = <$float as $crate::math::Float>::LIMITS.0;
        $crate::error::ensure!(
            $scale == 0.0 || $scale >= smallest,
            Parameter,
            concat!($name, " must not underflow"),
            "{} for {}, whose normal numbers start at {smallest:.2e}",
            format_args!($($given)+),
            core::any::type_name::<$float>()
        );
    };
}

/// Like [`ensure_scale!`], for a magnitude that must not pass the largest number of `F`.
macro_rules! ensure_reach {
    ($float:ty, $reach:expr, $name:literal, $($given:tt)+) => {
        let largest = <$float as $crate::math::Float>::LIMITS.1;
        $crate::error::ensure!(
            $reach <= largest,
            Parameter,
            concat!($name, " must not overflow"),
            "{} for {}, whose numbers end at {largest:.2e}",
            format_args!($($given)+),
            core::any::type_name::<$float>()
        );
    };
}

pub(crate) use {ensure_reach, ensure_scale};
