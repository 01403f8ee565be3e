//! Macros that give the small types of the other crates their text form.

/// Serialises each type as its `Display` text, and deserialises it through the checks of its
/// `FromStr`. The calling crate must have `serde` and `alloc` in scope.
#[doc(hidden)]
#[macro_export]
macro_rules! serde_as_text {
    ($($name:ty),+) => {$(
        impl ::serde::Serialize for $name {
            fn serialize<S: ::serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> ::serde::Deserialize<'de> for $name {
            fn deserialize<D>(deserializer: D) -> Result<Self, D::Error>
            where
                D: ::serde::Deserializer<'de>,
            {
                let text: alloc::string::String = ::serde::Deserialize::deserialize(deserializer)?;
                text.parse().map_err(::serde::de::Error::custom)
            }
        }
    )+};
}

/// Implements `Display` and a forgiving `FromStr` for an enum, from one name for each variant.
///
/// ```
/// #[derive(Clone, Copy, Debug, PartialEq)]
/// enum Side {
///     Left,
///     Right,
/// }
///
/// game_text::names!(Side, "a side", { Left => "left", Right => "right" });
///
/// assert_eq!(Side::Left.to_string(), "left");
/// assert_eq!(" RIGHT".parse(), Ok(Side::Right));
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! names {
    ($name:ty, $what:literal, { $($variant:ident => $text:literal),+ $(,)? }) => {
        impl ::core::fmt::Display for $name {
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                let text = match self {
                    $(Self::$variant => $text),+
                };
                f.pad(text)
            }
        }

        impl ::core::str::FromStr for $name {
            type Err = $crate::ParseError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                $crate::named(text, $what, &[$(($text, Self::$variant)),+])
            }
        }
    };
}

/// Makes a wrapper of a `u8` a strength from 1 to 10, with its constructor and its text form.
#[doc(hidden)]
#[macro_export]
macro_rules! ten_strengths {
    ($name:ty) => {
        impl $name {
            /// The weakest, 1.
            pub const MIN: Self = Self(1);
            /// The strongest, 10.
            pub const MAX: Self = Self(10);

            /// The strength with this number, if it is from 1 to 10.
            pub const fn new(number: u8) -> Option<Self> {
                if Self::MIN.0 <= number && number <= Self::MAX.0 {
                    Some(Self(number))
                } else {
                    None
                }
            }

            /// Every strength, weakest first.
            pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
                (Self::MIN.0..=Self::MAX.0).map(Self)
            }

            /// Its number, from 1 to 10.
            pub const fn get(self) -> u8 {
                self.0
            }
        }

        impl ::core::fmt::Display for $name {
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                ::core::fmt::Display::fmt(&self.0, f)
            }
        }

        impl ::core::str::FromStr for $name {
            type Err = $crate::ParseError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let strength = text.trim().parse().ok().and_then(Self::new);
                strength
                    .ok_or_else(|| $crate::ParseError::unexpected(text, "a strength from 1 to 10"))
            }
        }
    };
}
