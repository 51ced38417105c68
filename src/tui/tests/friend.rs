use super::Rig;
use crate::board::Mark;
use crate::keys::Key;
use crate::link::{Errand, Frame, Handshake, Plan, Setback, Socket, Traffic};
use crate::record::Name;
use crate::series::{Id, Ledger, Seat, Series, Setup};
use crate::session::Input;
use crate::testing::rules;
use crate::tui::app::{Effect, Message};

const INVITATION: &str = "noughts join 127.0.0.1:40000/7KQ2MXW94H";

impl Rig {
    fn hosting() -> Self {
        let series = Series::resume(
            Setup::new(rules("3"), Seat::Remote, Mark::X),
            None,
            Ledger::default(),
            Id(0),
        );
        let (invitations, name) = (vec![INVITATION.parse().unwrap()], Name::new("Ana").unwrap());
        let connected = Input::Connected(Box::new(Handshake::Host {
            invitations,
            name,
            first: None,
            ids_from: Id(100),
        }));
        let mut rig = Self::new("3", None);
        rig.send(Message::Linked(connected, Some(Box::new(series))));
        rig
    }

    fn hears(&mut self, fields: &str) -> &mut Self {
        self.send(Message::Traffic(Traffic::Heard(
            Socket(0),
            Frame::read(format!("{{{fields}}}").as_bytes()).unwrap(),
        )));
        self
    }

    fn seats_ben(&mut self) -> &mut Self {
        self.hears(r#""type":"hello","version":1,"code":"A","name":"Ben","token":"T""#)
    }

    fn ben(&mut self, seen: u8, act: &str) -> &mut Self {
        self.hears(&format!(r#""type":"act","by":"O","seen":{seen},"act":{act}"#))
    }
}

#[test]
fn the_invitation_is_on_one_line_until_the_friend_comes() {
    let mut rig = Rig::hosting();
    rig.shows(INVITATION).resize(40, 12).shows(INVITATION).shows("Waiting").hides("to move");
    rig.keys("5")
        .shows("not connected")
        .seats_ben()
        .hides("Waiting")
        .hides("not connected")
        .shows("You (Ana)");
    rig.resize(80, 24).send(Message::Traffic(Traffic::Closed(Socket(0))));
    rig.shows("Connection lost").shows(INVITATION);
}

#[test]
fn help_waits_for_the_end_and_the_match_goes_on_behind_practice() {
    let mut rig = Rig::hosting();
    rig.seats_ben().keys("1v").shows("Off until").hides("c coach");
    rig.ben(1, r#""move","cell":"a2""#)
        .keys("2")
        .ben(3, r#""move","cell":"b2""#)
        .keys("3c")
        .think();
    rig.shows("??").ben(5, r#""ask","to":"restart""#).click_on("r agrees").shows("Round 2");
    assert!(rig.app.play().coach.is_none());
    rig.keys("v←⏎").shows("Practice").ben(7, r#""move","cell":"c3""#).shows("Ben has moved");
    rig.keys("c").think().shows("Cursor b2").keys("⎋⎋").think().shows("1. O c3").shows("X to move");
    // The coach of the practice must not come back with it into the live round.
    assert!(rig.hides("draw").hides("loss in").app.play().coach.is_none());
}

#[test]
fn the_dialog_hosts_and_joins() {
    let plan = |rig: &mut Rig| match rig.app.update(Message::Key(Key::Enter)).into_iter().next() {
        Some(Effect::Meet(plan)) => plan,
        other => panic!("{other:?}"),
    };
    let mut rig = Rig::new("3", None);
    rig.keys("n4↓←←").shows("Host a friend").keys("↑↑Ana");
    let errand = Errand::Host {
        rules: Some(rules("ultimate")),
        mark: Some(Mark::X),
        first: None,
        listen: None,
    };
    assert_eq!(plan(&mut rig), Plan { errand, name: Name::new("Ana").ok() });
    rig.keys("⎋n↓←↓quit⏎").shows("ADDRESS:PORT/CODE").send(Message::Paste(INVITATION.to_owned()));
    assert_eq!(plan(&mut rig).errand, Errand::Join(INVITATION.parse().unwrap()));
    rig.shows("Connecting").send(Message::Setback(Setback::Nobody("there".to_owned())));
    rig.shows("Nobody answers at there").keys("⎋5").shows("1. X b2");
}
