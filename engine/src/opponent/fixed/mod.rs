//! The opponents that do not learn, a file each. `blocker.rs` is a good first one to read.

macro_rules! modules {
    (learning $learning:tt fixed { $($name:ident = $module:ident::$type:ident,)* }) => {
        $(pub mod $module;)*
    };
}
crate::opponents!(modules);
