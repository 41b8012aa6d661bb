//! Which quota group a visitor belongs to.

use super::keys::visitor;
use crate::app::runtime::{QuotaGroup, QuotaKey};

fn group_at(address: &str) -> QuotaGroup {
    QuotaKey::from(&visitor(address, 1)).group
}

#[test]
fn an_ipv6_subnet_is_one_group_and_a_mapped_ipv4_address_is_itself() {
    assert!(group_at("2001:db8:0:1::1") == group_at("2001:db8:0:1:ffff::2"));
    assert!(group_at("2001:db8:0:1::1") != group_at("2001:db8:0:2::1"));
    assert!(group_at("::ffff:192.0.2.1") == group_at("192.0.2.1"));
    assert!(group_at("::ffff:192.0.2.1") != group_at("::ffff:192.0.2.2"));
}

#[test]
fn a_key_takes_a_visitor_out_of_the_group_of_their_address() {
    let mut ada = visitor("192.0.2.1", 1);
    assert!(QuotaKey::from(&ada).group.is_outsider());
    ada.add_taught_class(7.into());
    assert!(QuotaKey::from(&ada).group == QuotaGroup::Teachers(7.into()));
    ada.is_host = true;
    assert!(QuotaKey::from(&ada).group == QuotaGroup::Host);
}
