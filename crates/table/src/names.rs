use liars_rules::Name;

const NAMES: [&str; 12] = [
    "Bonny", "Flint", "Grace", "Hook", "Kidd", "Morgan", "Pew", "Rackham", "Silver", "Smee", "Teach", "Vane",
];

/// A name for a bot that nobody in `taken` has.
pub fn bot_name(taken: &[Name]) -> Name {
    let numbered = (1..).map(|number| format!("Bot {number}"));
    let mut names = NAMES.into_iter().map(String::from).chain(numbered).filter_map(|name| name.parse().ok());
    names.find(|name| !taken.iter().any(|other| other.clashes(name))).expect("the names never run out")
}
