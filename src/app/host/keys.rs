//! The host's key and the teachers' keys, and the rights that they carry.

use std::sync::Arc;

use crate::app::runtime::{ClassList, Limits};
use crate::app::{Error, Result};
use crate::model::{Act, Class, Signer, Visitor, codes};

/// A right key of this many characters is taken however many wrong ones have been tried.
const TOO_LONG_TO_GUESS: usize = 16;

#[derive(derive_new::new)]
pub struct Keys {
    pub signer: Signer,
    pub host_key: String,
    classes: ClassList,
    limits: Arc<Limits>,
}

impl Keys {
    /// Gives the visitor the rights that a key carries: the host's, or a class's teacher's.
    pub fn unlock(&self, visitor: &mut Visitor, key: &str) -> Result<()> {
        let is_hosts = self.signer.same(key.trim(), self.host_key.trim());
        let code = key.get(..codes::CLASS_CODE_LENGTH);
        let class = code.and_then(|code| self.classes.with_code(code));
        let class = class.filter(|class| self.signer.same(key, &self.key_of(class)));
        let is_long = self.host_key.trim().chars().count() >= TOO_LONG_TO_GUESS;
        // A teacher's key is always generated.
        if class.is_none() && !(is_hosts && is_long) {
            self.limits.guess_key(visitor, is_hosts)?;
        }
        visitor.is_host |= is_hosts;
        if let Some(class) = class {
            visitor.take_on(class.id);
        }
        Ok(())
    }

    /// Only the host's own key will do: not playing alone, nor a teacher's key.
    pub fn sign_in_host(&self, visitor: &mut Visitor, key: &str) -> Result<()> {
        visitor.is_host = false;
        self.unlock(visitor, key)?;
        visitor.is_host.then_some(()).ok_or(Error::WrongKey)
    }

    pub fn teacher_key(&self, visitor: &Visitor, class: &Class) -> Result<String> {
        visitor.may(Act::RunClass(class.id))?;
        Ok(self.key_of(class))
    }

    /// The class's code, to find it by, and then a secret that is derived and so need not be stored.
    fn key_of(&self, class: &Class) -> String {
        let id = match class.key_number {
            0 => class.id.to_string(),
            number => format!("{} {number}", class.id),
        };
        let secret: [u8; codes::KEY_LENGTH] = self.signer.bytes("teacher's key", &id);
        format!("{}{}", class.code, codes::spell(&secret))
    }
}
