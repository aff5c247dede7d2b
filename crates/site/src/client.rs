//! Who a rate limit applies to.

use std::net::{IpAddr, Ipv6Addr};

/// Names the client at an address. One home or phone holds a whole IPv6 /64, so that is one client.
/// Requests with no readable address all share one allowance.
pub fn key(address: Option<&str>) -> String {
    let address = address.and_then(|text| text.trim().parse::<IpAddr>().ok());
    match address.map(|address| address.to_canonical()) {
        Some(IpAddr::V4(address)) => address.to_string(),
        Some(IpAddr::V6(address)) => {
            format!("{}/64", Ipv6Addr::from_bits(address.to_bits() >> 64 << 64))
        }
        None => "unknown".to_owned(),
    }
}
