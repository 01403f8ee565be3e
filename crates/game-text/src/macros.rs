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
