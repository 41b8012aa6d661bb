//! Empty: the connection limit is in `connections::limit`.
