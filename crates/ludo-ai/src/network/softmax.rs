//! Turns the seats' logits into odds.

use super::seats::SEATS;

/// The softmax of the logits, short of dividing by the sum. The greatest logit is first taken from
/// all, which changes no ratio and keeps every power from overflowing. A logit of minus infinity
/// gives 0.
#[inline(always)]
pub(super) fn softmax_numerators(logits: [f32; SEATS]) -> [f32; SEATS] {
    let mut greatest = logits[0];
    for logit in logits {
        if logit > greatest {
            greatest = logit;
        }
    }

    let mut odds = [0.0; SEATS];
    for (odds, logit) in odds.iter_mut().zip(logits) {
        *odds = exp(logit - greatest);
    }
    odds
}

/// `e^x` for `x` up to 0. The standard library's differs between platforms, and `no_std` has none.
///
/// The method is scaling and squaring: a short Taylor series is accurate near 0, so it is taken of
/// `x / 32`, and the result is squared five times.
#[inline(always)]
fn exp(x: f32) -> f32 {
    const SQUARINGS: u32 = 5;
    /// Below this the result is as good as 0, and the series would lose its accuracy.
    const LOWEST: f32 = -30.0;

    let small = x.clamp(LOWEST, 0.0) / (1 << SQUARINGS) as f32;
    let mut power = 1.0 + small * (1.0 + small / 2.0 * (1.0 + small / 3.0 * (1.0 + small / 4.0)));
    for _ in 0..SQUARINGS {
        power *= power;
    }
    if x < LOWEST { 0.0 } else { power }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn exp_is_close() {
        for (x, expected) in [
            (0.0, 1.0),
            (-1.0, 0.367_879_4),
            (-5.0, 0.006_737_9),
            (-100.0, 0.0),
        ] {
            assert!((exp(x) - expected).abs() < 1e-5, "{x}");
        }
    }
}
