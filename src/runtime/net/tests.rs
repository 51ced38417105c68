use std::io::{ErrorKind, Write};
use std::net::{TcpListener, TcpStream};
use std::thread;
use std::time::Duration;

use super::addresses::ranked;
use super::connector::{connect, join};
use super::listener::both_families;
use crate::session::link::{CloseReason, ConnectError, Frame, Hello, Invitation};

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
fn a_port_that_is_taken_in_one_family_is_not_used() {
    let free = || Ok(());
    let taken = || Err(ErrorKind::AddrInUse.into());
    let absent = || Err(ErrorKind::Unsupported.into());
    assert_eq!(both_families(7333, taken(), free()).unwrap_err().kind(), ErrorKind::AddrInUse);
    assert_eq!(both_families(7333, free(), taken()).unwrap_err().kind(), ErrorKind::AddrInUse);
    assert_eq!(both_families(7333, free(), absent()).unwrap().len(), 1);
    assert_eq!(both_families(0, free(), taken()).unwrap().len(), 1);
}

#[test]
fn a_slow_connection_leaves_the_host_all_its_time_to_answer() {
    const TIMEOUT: Duration = Duration::from_millis(400);
    let host = TcpListener::bind("127.0.0.1:0").unwrap();
    let invitation = Invitation::new(host.local_addr().unwrap(), "A".parse().unwrap());
    let code = invitation.code.clone();
    let name = crate::record::Name::default();
    let hello = Hello::new(code.clone(), &name, code);
    let accepted = std::cell::OnceCell::new();
    let slowly = async || {
        thread::sleep(TIMEOUT);
        let stream = connect(&invitation).await?;
        let mut answer: &TcpStream = accepted.get_or_init(|| host.accept().unwrap().0);
        answer.write_all(Frame::Bye { reason: CloseReason::Seat }.line().as_bytes()).unwrap();
        Ok(stream)
    };
    let joined =
        super::new_runtime()
            .unwrap()
            .block_on(join(slowly, TIMEOUT, &invitation, &hello, &|| true));
    assert_eq!(joined.err(), Some(ConnectError::Refused(CloseReason::Seat)));
}
