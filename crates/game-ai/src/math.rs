//! A logarithm and a square root. `core` has neither, and those of `std` may round differently from
//! one machine to the next. Both are good to about one part in a thousand, which is ample here.

use core::f32::consts::LN_2;

const MANTISSA_BITS: u32 = f32::MANTISSA_DIGITS - 1;
const EXPONENT_BIAS: u32 = 127;

/// The natural logarithm of a number from 1 up.
#[inline]
pub(crate) fn ln(x: f32) -> f32 {
    debug_assert!(x >= 1.0, "{x} is below 1");

    // A float is 2^exponent * (1 + fraction), and a cubic comes close to log2(1 + fraction).
    let exponent = (x.to_bits() >> MANTISSA_BITS) - EXPONENT_BIAS;
    let mantissa = x.to_bits() & ((1 << MANTISSA_BITS) - 1);
    let fraction = mantissa as f32 / (1 << MANTISSA_BITS) as f32;
    let log2 = fraction * (1.4235 + fraction * (-0.5878 + fraction * 0.1643));
    LN_2 * (exponent as f32 + log2)
}

/// One over the square root of a positive number.
#[inline]
pub(crate) fn inverse_sqrt(x: f32) -> f32 {
    // The fast inverse square root: halving and negating the bits does as much to the exponent,
    // and the constant centres the error. A step of Newton's method then refines it.
    const MAGIC: u32 = 0x5F37_5A86;
    let guess = f32::from_bits(MAGIC - (x.to_bits() >> 1));
    guess * (1.5 - 0.5 * x * guess * guess)
}

/// The square root of a number from 0 up.
#[inline]
pub(crate) fn sqrt(x: f32) -> f32 {
    x * inverse_sqrt(x)
}

#[cfg(test)]
mod tests {
    extern crate std;

    #[test]
    fn both_are_close_to_the_true_values() {
        assert_eq!(super::sqrt(0.0), 0.0);
        assert_eq!(super::ln(1.0), 0.0);
        for n in (1..3000).chain([1 << 20, u32::MAX]) {
            let x = n as f32;
            assert!((super::ln(x) - x.ln()).abs() < 0.002, "ln {x}");
            assert!((super::sqrt(x) / x.sqrt() - 1.0).abs() < 0.002, "sqrt {x}");
        }
    }
}
