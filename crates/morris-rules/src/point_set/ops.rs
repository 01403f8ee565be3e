//! The operators of [`PointSet`].
//!
//! Each takes only a set on its right. That is how the compiler infers the type in
//! `set | point.into()`, so a second impl, for `Point`, would break callers.

use super::PointSet;
use core::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Sub, SubAssign};

/// Implements an operator and its assigning form through a method of the set.
macro_rules! operator {
    ($method:ident: $Op:ident::$op:ident, $OpAssign:ident::$op_assign:ident) => {
        impl $Op for PointSet {
            type Output = Self;

            #[inline]
            fn $op(self, other: Self) -> Self {
                self.$method(other)
            }
        }

        impl $OpAssign for PointSet {
            #[inline]
            fn $op_assign(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

operator!(union: BitOr::bitor, BitOrAssign::bitor_assign);
operator!(intersection: BitAnd::bitand, BitAndAssign::bitand_assign);
operator!(difference: Sub::sub, SubAssign::sub_assign);
operator!(symmetric_difference: BitXor::bitxor, BitXorAssign::bitxor_assign);
