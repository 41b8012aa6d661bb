//! Signatures, which let the server trust what it handed to a browser without storing it.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;

/// HMAC-SHA256 under one secret. Each use names its purpose, so that a signature made for one
/// is worthless for another.
#[derive(Clone)]
pub struct Signer(Hmac<Sha256>);

const SIGNATURE_BYTES: usize = 16;

impl Signer {
    pub fn new(secret: &[u8]) -> Self {
        Self(Hmac::new_from_slice(secret).expect("HMAC takes a key of any length"))
    }

    pub fn sign(&self, purpose: &str, text: &str) -> String {
        URL_SAFE_NO_PAD.encode(self.bytes::<SIGNATURE_BYTES>(purpose, text))
    }

    /// Takes the same time however much of the signature is right.
    pub fn verify(&self, purpose: &str, text: &str, signature: &str) -> bool {
        URL_SAFE_NO_PAD.decode(signature).is_ok_and(|bytes| {
            bytes.len() == SIGNATURE_BYTES
                && self
                    .mac(purpose, text)
                    .verify_truncated_left(&bytes)
                    .is_ok()
        })
    }

    /// Compares two keys without revealing, by the time it takes, where they differ.
    pub fn same(&self, given: &str, expected: &str) -> bool {
        self.verify("comparison", given, &self.sign("comparison", expected))
    }

    /// A number that only the holder of the secret can predict.
    pub fn number(&self, purpose: &str, text: &str) -> u64 {
        u64::from_le_bytes(self.bytes(purpose, text))
    }

    /// Gives up to 32 bytes that only the holder of the secret can predict.
    pub fn bytes<const N: usize>(&self, purpose: &str, text: &str) -> [u8; N] {
        let digest = self.mac(purpose, text).finalize().into_bytes();
        std::array::from_fn(|index| digest[index])
    }

    fn mac(&self, purpose: &str, text: &str) -> Hmac<Sha256> {
        self.0
            .clone()
            .chain_update(purpose)
            .chain_update([0])
            .chain_update(text)
    }
}
