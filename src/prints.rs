//! A short way to say how a value prints.

/// Implements `Display` or `Debug` for a type that prints as something else does, such as its name.
macro_rules! prints {
    ($Trait:ident for $Type:ty, |$value:ident| $shown:expr) => {
        impl std::fmt::$Trait for $Type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                let $value = self;
                std::fmt::Display::fmt(&$shown, f)
            }
        }
    };
}
