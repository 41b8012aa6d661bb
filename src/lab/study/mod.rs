//! How a learning opponent is proved, trained and watched.
