//! The opponents that learn, and the claims made for them.
