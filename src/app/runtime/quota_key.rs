//! Whose budget a request draws on.
//!
//! Everything costly is shared out twice: between parties, and within a party between its members.
//! A whole school is one address, so only those of whom nothing better is known are a party by it.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::net::{IpAddr, Ipv6Addr};

use crate::model::{ClassId, MachineId, MemoryKey, Visitor};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct QuotaKey {
    pub group: QuotaGroup,
    member: u64,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum QuotaGroup {
    Host,
    Teachers(ClassId),
    Pupils(ClassId),
    /// Stored players outside classes.
    Players(IpAddr),
    /// A new cookie costs nothing, so only this party's budget holds them.
    Newcomers(IpAddr),
    /// Work for the memories of players' own machines, whoever asked for it.
    OwnMachines,
    /// The shared machine, and the server's own work.
    Server,
}

impl QuotaKey {
    /// For work that no visitor asked for. Each piece is a member by itself.
    pub fn server() -> Self {
        Self {
            group: QuotaGroup::Server,
            member: fastrand::u64(..),
        }
    }
}

impl QuotaGroup {
    /// Anyone can be one, so outsiders are never given all of anything.
    pub fn is_outsider(self) -> bool {
        matches!(
            self,
            Self::Players(_) | Self::Newcomers(_) | Self::OwnMachines
        )
    }
}

impl From<&Visitor> for QuotaKey {
    fn from(visitor: &Visitor) -> Self {
        let group = match (visitor.teaches.last(), &visitor.class) {
            _ if visitor.is_host => QuotaGroup::Host,
            (Some(&class), _) => QuotaGroup::Teachers(class),
            (None, Some(class)) => QuotaGroup::Pupils(class.id),
            _ if visitor.profile.is_stored => QuotaGroup::Players(subscriber(visitor.address)),
            _ => QuotaGroup::Newcomers(subscriber(visitor.address)),
        };
        let member = visitor.player.into();
        Self { group, member }
    }
}

/// For work on a memory that serves all who use it: loading, learning and proving.
impl From<MemoryKey> for QuotaKey {
    fn from(key: MemoryKey) -> Self {
        let group = match key.machine.class() {
            Some(class) => QuotaGroup::Pupils(class),
            None if key.machine == MachineId::Shared => QuotaGroup::Server,
            None => QuotaGroup::OwnMachines,
        };
        let mut hasher = DefaultHasher::new();
        key.hash(&mut hasher);
        let member = key.machine.owner().map_or(hasher.finish(), u64::from);
        Self { group, member }
    }
}

/// One IPv6 subscriber holds a whole /64, and could use a new address for each request.
pub(super) fn subscriber(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}
