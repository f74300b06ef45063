//! The Liars web server.
