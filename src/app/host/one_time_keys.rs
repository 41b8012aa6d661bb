//! Keys that sign one browser in as host, once.
//!
//! A double click hands the browser its address on a command line, which every account on the
//! computer can read for as long as that browser runs. So the host's own key is never put there.

use std::collections::HashSet;
use std::sync::Mutex;

use crate::app::runtime::locked;
use crate::model::{HostKey, Signer, codes};
use crate::store::ServerRecord;

const PURPOSE: &str = "one-time key";

/// Anyone who can read the database can make a key. It expires at a restart, or with the host's key.
pub struct OneTimeKeys {
    signer: Signer,
    start_number: u32,
    used: Mutex<HashSet<String>>,
}

impl OneTimeKeys {
    pub fn new(server: &ServerRecord) -> Self {
        Self {
            signer: Signer::new(&server.secret),
            start_number: server.start_number,
            used: Mutex::default(),
        }
    }

    pub fn issue(&self, host_key: &HostKey) -> String {
        let nonce = codes::random_id::<u64>().to_string();
        let signature = self.signer.sign(PURPOSE, &self.message(host_key, &nonce));
        format!("{nonce}.{signature}")
    }

    /// Whether the key is valid and unused. With `may_repeat`, a used one is accepted too.
    pub(super) fn redeem(&self, host_key: &HostKey, key: &str, may_repeat: bool) -> bool {
        key.split_once('.').is_some_and(|(nonce, signature)| {
            (self.signer).verify(PURPOSE, &self.message(host_key, nonce), signature)
                && (locked(&self.used).insert(nonce.to_owned()) || may_repeat)
        })
    }

    fn message(&self, host_key: &HostKey, nonce: &str) -> String {
        format!("{} {} {nonce}", self.start_number, host_key.as_str())
    }
}
