//! Text forms for enums without fields.

/// Gives an enum `ALL`, `FORMS`, `name`, `Display` and `FromStr` from one list.
macro_rules! choices {
    ($type:ty, $what:literal; $first:ident = $first_name:literal $(, $variant:ident = $name:literal)*) => {
        impl $type {
            /// Every choice.
            pub const ALL: &[Self] = &[Self::$first $(, Self::$variant)*];
            /// The text forms.
            pub const FORMS: &[&str] = &[$first_name $(, $name)*];

            /// The text form.
            pub const fn name(self) -> &'static str {
                match self { Self::$first => $first_name $(, Self::$variant => $name)* }
            }
        }

        impl core::fmt::Display for $type {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.pad(self.name())
            }
        }

        impl core::str::FromStr for $type {
            type Err = $crate::Error;

            fn from_str(text: &str) -> $crate::Result<Self> {
                let rule = concat!($what, " must be one of ", $first_name $(, ", ", $name)*);
                let found = Self::ALL.iter().find(|choice| $crate::text::same_name(text, choice.name()));
                found.copied().ok_or_else(|| $crate::error::error!(Parse, rule, "{:?}", $crate::text::excerpt(text)))
            }
        }
    };
}
pub(crate) use choices;
