//! Names that could pass for another, and those that stored games already hold.

use liars_rules::{Name, Record};

fn clash(one: &str, other: &str) -> bool {
    Name::new(one).unwrap().clashes(&Name::new(other).unwrap())
}

#[test]
fn a_name_that_looks_like_another_clashes() {
    let unseen =
        "\u{34f}\u{2800}\u{e0041}\u{e0100}\u{fe00}\u{115f}\u{1160}\u{ffa0}\u{180e}\u{17b4}\u{1d173}\u{200d}";
    for c in unseen.chars() {
        for name in [format!("Bob{c}"), format!("{c} bob"), format!("B{c}ob")] {
            assert!(clash("Bob", &name), "{name:?}");
        }
    }
    for (one, other) in [
        ("Bob", "\u{412}\u{43e}b"),
        ("Bob", "b\u{3bf}b"),
        ("Bob", "𝐁𝐨𝐛"),
        ("Bill", "BiII"),
        ("Zoë", "Zoe\u{34f}\u{308}"),
        ("Strauß", "STRAUSS"),
        ("Νίκος", "ΝΊΚΟΣ"),
    ] {
        assert!(clash(one, other), "{other:?}");
    }
}

#[test]
fn real_names_stay_whole_and_apart() {
    let names = [
        "Bob",
        "Rob",
        "Bób",
        "Bob 2",
        "Ian",
        "Lan",
        "李雷",
        "李蕾",
        "علی\u{200c}رضا",
        "سارة",
        "अनु",
        "👩‍🚀",
        "👨‍🚀",
        "❤️",
        "🇫🇷",
        "⠃⠕⠃",
        "🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}",
    ];
    for name in names {
        assert_eq!(&*Name::new(name).unwrap(), name);
        assert_eq!(names.iter().filter(|other| clash(name, other)).count(), 1, "{name}");
    }
}

#[test]
fn a_name_that_shows_nothing_is_refused() {
    for name in
        ["\u{2800}", "\u{34f}", "\u{e0041}\u{e0042}", "\u{115f} \u{1160}", "\u{ffa0}", "\u{fe00}", "\u{301}"]
    {
        assert!(Name::new(name).is_err(), "{name:?}");
    }
}

#[test]
fn stored_names_open_though_they_clash_or_show_nothing() {
    let text = "Game: dice\nPlayers: Bob, Bob\u{34f}, \u{2800}\nRules: classic\nFirst: Bob\u{34f}\n\n\
                Bob has 2\nBob\u{34f} has 3\n\u{2800} has 4\nBob\u{34f}: 1x3\n\u{2800}: liar\n";
    let record: Record = text.parse().unwrap();
    assert_eq!(record.replay().unwrap().scores(), [1, 1, 0]);
    assert_eq!(record.to_string(), text);
    assert_eq!(&*"\u{2800}".parse::<Name>().unwrap(), "\u{2800}");
}
