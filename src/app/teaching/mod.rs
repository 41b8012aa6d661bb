//! Changing a memory by other means than play: training, import and export.
