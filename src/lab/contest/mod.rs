//! Opponents measured against each other and against the truth.
