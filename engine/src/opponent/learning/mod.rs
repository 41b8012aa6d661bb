//! The opponents that learn, a folder each, and what several of them share.

pub mod lessons;
mod lost_games;

macro_rules! modules {
    (learning { $($name:ident = $module:ident::$type:ident,)* } fixed $fixed:tt) => {
        $(pub mod $module;)*
    };
}
crate::opponents!(modules);
