//! Empty: hyper serves event streams like any other response.
