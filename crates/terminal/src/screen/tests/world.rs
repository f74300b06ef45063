//! Stars, zhai, lives and calls out of turn, and setting them up.

use super::*;

fn choice(app: &App) -> String {
    app.picker.as_ref().unwrap().choice().unwrap().text
}

#[test]
fn stars_are_drawn_and_spoken() {
    let (_folder, mut local) = start("dice", "bluff", &["Ann", "Bob"], 0);
    let mut app = sit(&mut local);
    app.client.play.as_mut().unwrap().you.as_mut().unwrap().hand = vec![1, 2, 3, 6, 6];
    press(&mut app, &[Char(' '), KeyCode::End]);
    let shown = screen(&mut app);
    shows(&shown, &["You hold two stars", "1×★", "bid one star"]);
    assert_eq!(shown.matches('★').count(), 3);
}

#[test]
fn space_switches_to_zhai_which_counts_no_wilds_and_back_to_a_fly() {
    let (_folder, mut local) = start("dice", "cantonese", &["Ann", "Bob"], 0);
    let mut app = sit(&mut local);
    app.client.play.as_mut().unwrap().you.as_mut().unwrap().hand = vec![1, 1, 2, 5, 6];
    press(&mut app, &[Char(' ')]);
    shows(&screen(&mut app), &["You hold three 2s, counting wilds", "■ 5 ♥ ♥ ♥"]);
    press(&mut app, &[Char(' ')]);
    assert_eq!(choice(&app), "2x2 zhai");
    shows(&screen(&mut app), &["You hold one 2 "]);
    press(&mut app, &[Enter, Char(' ')]);
    assert_eq!(choice(&app), "2x3 zhai");
    press(&mut app, &[Char(' ')]);
    shows(&screen(&mut app), &["fly to four 3s"]);
    app.picker.as_mut().unwrap().select("3x5 zhai");
    assert_eq!(choice(&app), "3x5 zhai");
}

#[test]
fn a_sign_says_when_the_wilds_have_ended() {
    let (_folder, mut local) = start("dice", "chinese", &["Ann", "Bob"], 0);
    let mut app = sit(&mut local);
    say(&mut app, " two 1s");
    shows(&screen(&mut app), &["nothing is wild now"]);
}

#[test]
fn someone_who_shares_the_keyboard_calls_out_of_turn_with_the_hand_still_covered() {
    let (_folder, mut local) = start("dice", "cantonese", &["Ann", "Bob", "Cy"], 0);
    let mut app = sit(&mut local);
    say(&mut app, " five 4s");
    let caller = app.client.callers()[0];
    shows(&screen(&mut app), &["may call liar on five 4s now: press !"]);
    press(&mut app, &[Char('!')]);
    shows(&screen(&mut app), &["Pass the keyboard", "Enter call liar on five 4s"]);
    press(&mut app, &[Enter]);
    assert_eq!(app.client.play.unwrap().game.reveal.unwrap().call.seat, caller);
}

#[test]
fn a_call_never_lands_on_a_newer_bid() {
    let (_folder, mut local) = start("dice", "cantonese", &["Ann", "Bob", "Cy", "Di"], 0);
    let mut app = sit(&mut local);
    say(&mut app, " six 4s");
    press(&mut app, &[Char('!'), Char('!')]);
    app.client.send(app.client.move_request("seven 4s")).and_then(|()| app.update()).unwrap();
    press(&mut app, &[Enter]);
    shows(&screen(&mut app), &["Too late"]);

    // Nor on one that came just before the first key, or just before the call reached the table.
    app.offered = Some(std::time::Instant::now() + Duration::from_secs(60));
    app.press(Char('!')).unwrap();
    press(&mut app, &[Enter]);
    shows(&screen(&mut app), &["Too late"]);
    let call = app.client.read_call(&app.client.call_lines()[0]).unwrap().unwrap();
    app.client.send(app.client.move_request("eight 4s")).unwrap();
    app.client.call(call).and_then(|()| app.update()).unwrap();
    shows(&screen(&mut app), &["Too late", "eight 4s"]);
    assert!(app.showdown.is_none());
}

#[test]
fn bots_leave_time_for_a_call_only_where_one_can_be_made() {
    for (preset, waits) in [("cantonese", true), ("chinese", false)] {
        let (_folder, mut local) = start("dice", preset, &["Ann"], 7);
        let mut app = sit(&mut local);
        app.client.session.set_pace(Pace::TimeToCall);
        while app.client.is_my_turn() || app.showdown.is_some() {
            if !waits && app.client.play.as_ref().unwrap().game.round > 1 {
                break;
            }
            press(&mut app, &[Enter]);
            assert!(waits || app.client.is_my_turn() || app.showdown.is_some());
        }
        assert_eq!(app.client.call_offer().is_some(), waits);
    }
}

#[test]
fn the_menu_leads_with_presets_and_an_option_sets_what_it_needs() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    let mut menu = Menu::new(&home).unwrap();
    let mut after = |keys: &[KeyCode]| {
        choose(&mut menu, keys);
        text(|canvas| menu.draw(canvas))
    };
    shows(&after(&[]), &["Perudo"]);
    shows(&after(&[Enter, Down, Down, Down]), &["▸ Perudo, as in the box", "The rules sold as Perudo"]);
    let options = after(&[[Enter, Up, Enter].as_slice(), &[Down; 8]].concat());
    shows(&options, &["▸ The loser loses", "Calza"]);
    assert!(!options.contains("Lives each"));
    let for_lives = after(&[Left]);
    shows(&for_lives, &["Lives each", "Changed to fit: Exact call and Palifico."]);
    assert!(!for_lives.contains("Players for an exact call"));
    assert_eq!(after(&[Right]), options);
}
