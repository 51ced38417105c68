//! The addresses at which a friend may reach this machine. They come from its interfaces; nothing
//! is sent to find them.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

/// How the names of bridges, tunnels and containers' interfaces begin.
const VIRTUAL: [&str; 14] = [
    "docker",
    "br-",
    "bridge",
    "virbr",
    "lxc",
    "lxd",
    "podman",
    "vmnet",
    "vbox",
    "vethernet",
    "tun",
    "utun",
    "wg",
    "tailscale",
];

/// Lists addresses for listeners on one port, the likeliest first, of the families that are bound.
pub(super) fn reachable(bound: &[SocketAddr]) -> Vec<SocketAddr> {
    let Some(first) = bound.first().filter(|address| address.ip().is_unspecified()) else {
        return bound.to_vec();
    };
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let found = interfaces
        .iter()
        .map(|interface| (interface.name.as_str(), interface.ip(), interface.is_oper_up()));
    let listened_on =
        found.filter(|(_, ip, _)| bound.iter().any(|address| address.is_ipv4() == ip.is_ipv4()));
    let loopback =
        if first.is_ipv4() { Ipv4Addr::LOCALHOST.into() } else { Ipv6Addr::LOCALHOST.into() };
    ranked(listened_on)
        .into_iter()
        .chain([loopback])
        .map(|ip| SocketAddr::new(ip, first.port()))
        .collect()
}

/// Each interface is its name, an address, and whether it is up.
pub(super) fn ranked<'a>(interfaces: impl Iterator<Item = (&'a str, IpAddr, bool)>) -> Vec<IpAddr> {
    // A link-local IPv6 address is of no use without the friend's own interface name.
    let is_usable = |ip: IpAddr| {
        !ip.is_loopback() && !matches!(ip, IpAddr::V6(ip) if ip.is_unicast_link_local())
    };
    let mut usable: Vec<_> = interfaces.filter(|&(_, ip, _)| is_usable(ip)).collect();
    usable.sort_by_key(|&(name, ip, is_up)| {
        let is_virtual = VIRTUAL.iter().any(|prefix| name.to_lowercase().starts_with(prefix));
        let remoteness = match ip {
            IpAddr::V4(ip) if ip.is_private() => 0,
            IpAddr::V4(ip) if !ip.is_link_local() => 1,
            IpAddr::V6(_) => 2,
            IpAddr::V4(_) => 3,
        };
        (!is_up, is_virtual, remoteness)
    });
    usable.into_iter().map(|(_, ip, _)| ip).collect()
}
