//! Which of the computer's addresses to listen on, and which of them phones are likeliest to reach.

use std::net::{IpAddr, Ipv4Addr};

use kgomo_api::room::Error;

/// Where a computer stands on its own hotspot, under Windows, macOS and NetworkManager.
const HOTSPOTS: [Ipv4Addr; 3] = [
    Ipv4Addr::new(192, 168, 137, 1),
    Ipv4Addr::new(192, 168, 2, 1),
    Ipv4Addr::new(10, 42, 0, 1),
];
/// How the names of Wi-Fi adapters start, in small letters.
const WIRELESS: [&str; 4] = ["wl", "wi-fi", "wifi", "en0"];
/// The same for virtual machines, containers and VPNs, which no phone is on.
const VIRTUAL: [&str; 12] = [
    "docker",
    "br-",
    "veth",
    "virbr",
    "vbox",
    "virtualbox",
    "vmnet",
    "vmware",
    "lx",
    "tun",
    "utun",
    "wg",
];

/// Each network's name and address, the likeliest first.
pub fn wanted(address: Option<IpAddr>) -> Result<Vec<(String, IpAddr)>, Error> {
    match address {
        // That would be every address, and has no url.
        Some(address) if address.is_unspecified() || address.is_multicast() => {
            Err(Error::CannotListen)
        }
        Some(address) => Ok(vec![(String::new(), address)]),
        None => {
            let all = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
            let all = all.filter(|it| it.oper_status != if_addrs::IfOperStatus::Down);
            local(all.map(|it| (it.name, it.addr.ip())))
        }
    }
}

/// Browsers cannot open a link-local IPv6 address, and no child could type any other.
fn local(all: impl Iterator<Item = (String, IpAddr)>) -> Result<Vec<(String, IpAddr)>, Error> {
    let mut ranked = Vec::new();
    for (name, address) in all {
        let IpAddr::V4(v4) = address else { continue };
        let is = |starts: &[&str]| starts.iter().any(|it| name.to_lowercase().starts_with(it));
        if v4.is_private() || v4.is_link_local() {
            let doubts = [
                is(&VIRTUAL),
                v4.is_link_local(),
                !HOTSPOTS.contains(&v4),
                !is(&WIRELESS),
            ];
            ranked.push((doubts, name, address));
        }
    }
    ranked.sort();
    let local = Vec::from_iter(ranked.into_iter().map(|(_, name, address)| (name, address)));
    (!local.is_empty()).then_some(local).ok_or(Error::NoNetwork)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(all: &[(&str, &str)]) -> Result<Vec<String>, Error> {
        let all = all
            .iter()
            .map(|&(name, ip)| (name.into(), ip.parse().unwrap()));
        Ok(local(all)?.into_iter().map(|(name, _)| name).collect())
    }

    #[test]
    fn a_hotspot_comes_first_and_a_virtual_network_last() {
        let all = [
            ("vEthernet (WSL)", "172.20.0.1"),
            ("Ethernet 2", "169.254.3.9"),
            ("Ethernet", "10.0.0.7"),
            ("Wi-Fi", "192.168.0.12"),
            ("Local Area Connection* 2", "192.168.137.1"),
        ];
        let expected = Vec::from_iter(all.iter().rev().map(|(name, _)| name.to_string()));
        assert_eq!(names(&all), Ok(expected));
    }

    #[test]
    fn public_and_loopback_addresses_are_never_chosen() {
        let all = [
            ("lo", "127.0.0.1"),
            ("eth0", "203.0.113.9"),
            ("eth0", "fe80::1"),
        ];
        assert_eq!(names(&all), Err(Error::NoNetwork));
    }
}
