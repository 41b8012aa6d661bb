//! Long runs whose figures the documentation quotes.
