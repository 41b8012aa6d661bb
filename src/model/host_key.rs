//! The host's key.

use super::codes;

/// It is too long to guess, so the right key is accepted however many wrong ones were tried.
#[derive(Clone, derive_more::Debug)]
#[debug("HostKey")]
pub struct HostKey(String);

#[derive(Debug, thiserror::Error)]
#[error("the host key must have at least {} characters", HostKey::SHORTEST)]
pub struct ShortKey;

impl HostKey {
    const SHORTEST: usize = 16;

    pub fn random() -> Self {
        Self(codes::spell(&codes::random_bytes::<{ codes::KEY_LENGTH }>()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for HostKey {
    type Error = ShortKey;

    fn try_from(text: String) -> Result<Self, ShortKey> {
        match text.trim().chars().count() {
            ..Self::SHORTEST => Err(ShortKey),
            _ => Ok(Self(text)),
        }
    }
}
