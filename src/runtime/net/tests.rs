use std::io::{ErrorKind, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::thread;
use std::time::Duration;

use super::addresses::ranked;
use super::connector::{connect, join_by};
use super::listener::bind_all;
use crate::session::link::{
    CloseReason, ConnectError, Frame, Hello, Invitation, Revision, VERSION,
};

#[test]
fn the_home_network_comes_first() {
    let interfaces = [
        ("lo", "127.0.0.1", true),
        ("docker0", "172.17.0.1", true),
        ("eth0", "10.0.0.4", false),
        ("wlan0", "fe80::1", true),
        ("wlan0", "2001:db8::5", true),
        ("wlan0", "192.168.1.5", true),
    ];
    let order =
        ranked(interfaces.into_iter().map(|(name, ip, is_up)| (name, ip.parse().unwrap(), is_up)));
    assert_eq!(
        order.iter().map(ToString::to_string).collect::<Vec<_>>(),
        ["192.168.1.5", "2001:db8::5", "172.17.0.1", "10.0.0.4"]
    );
}

#[test]
fn a_port_that_is_taken_for_ipv4_alone_is_not_used() {
    let other = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let taken = bind_all(other.local_addr().unwrap().port());
    assert_eq!(taken.unwrap_err().kind(), ErrorKind::AddrInUse);
}

#[test]
fn a_slow_connection_leaves_the_host_all_its_time_to_answer() {
    const TIMEOUT: Duration = Duration::from_millis(400);
    let host = TcpListener::bind("127.0.0.1:0").unwrap();
    let invitation = Invitation::new(host.local_addr().unwrap(), "A".parse().unwrap());
    let (code, name) = (invitation.code.clone(), crate::record::Name::default());
    let hello = Hello {
        version: VERSION,
        token: code.clone(),
        code,
        name,
        hosted_as_name: false,
        resume: None,
        revision: Revision::LATEST,
    };
    let accepted = std::cell::OnceCell::new();
    let slowly = || {
        thread::sleep(TIMEOUT);
        let stream = connect(&invitation)?;
        let mut answer: &TcpStream = accepted.get_or_init(|| host.accept().unwrap().0);
        answer.write_all(Frame::Bye { reason: CloseReason::Seat }.line().as_bytes()).unwrap();
        Ok(stream)
    };
    let joined = join_by(slowly, TIMEOUT, &invitation, &hello);
    assert_eq!(joined.err(), Some(ConnectError::Refused(CloseReason::Seat)));
}
