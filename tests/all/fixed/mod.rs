//! The opponents that do not learn, and their searches.
