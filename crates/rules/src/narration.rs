use thousands::Separable;

use crate::{
    Bid, Hand, Mark, Move, Name, Noun, Opening, Referee, Reveal, Round, Rules, Seat, Step, ledger,
    phrase::number_word,
    text::{capital, list},
};

/// The sentences that tell a game, for every screen.
#[derive(Clone, Copy)]
pub struct Narrator<'a> {
    /// The players, in seat order.
    pub names: &'a [Name],
    /// The seat to call "you".
    pub you: Option<Seat>,
}

impl Narrator<'_> {
    /// "Ann bids three 4s." A reroll tells only how many dice were thrown.
    pub fn step(&self, Step { seat, mv }: Step) -> String {
        let (verb, rest) = match mv {
            Move::Bid(_) => ("bid", mv.words()),
            Move::Claim(_) => ("claim", mv.words()),
            Move::Liar => ("call", "liar".to_owned()),
            Move::Exact => ("call", "it exact".to_owned()),
            Move::Count => ("ask", "for the count".to_owned()),
            Move::Accept => ("accept", "the cup".to_owned()),
            Move::Keep => ("keep", "all the dice".to_owned()),
            Move::Reroll(dice) => ("reroll", Noun::DICE.count(dice.len())),
            Move::Roll => ("roll", "the cup".to_owned()),
            Move::Concede => ("concede", "without looking".to_owned()),
        };
        format!("{} {rest}.", self.does(&[seat], verb))
    }

    /// "Ann rolls highest, with 11, and opens."
    pub fn opening(&self, opening: &Opening) -> String {
        let opener = &[opening.opener];
        let roll =
            opening.rolls.last().and_then(|roll| roll.iter().find(|(seat, _)| *seat == opening.opener));
        match roll.map(|(_, hand)| hand.iter().sum::<u8>()) {
            Some(total) => {
                let tie = if opening.rolls.len() > 1 { " after a tie" } else { "" };
                format!(
                    "{} highest{tie}, with {total}, and {}.",
                    self.does(opener, "roll"),
                    self.verb(opener, "open")
                )
            }
            None => format!("{} the draw and {}.", self.does(opener, "win"), self.verb(opener, "open")),
        }
    }

    /// What was found, and who lost what.
    pub fn reveal(&self, reveal: &Reveal) -> String {
        format!("{} {}", self.finding(reveal), self.outcome(reveal))
    }

    /// "There are five 3s (three wild), so Ann's bid of five 3s was true."
    pub fn finding(&self, reveal: &Reveal) -> String {
        let verdict = &reveal.verdict;
        let (whose, claim) = (self.whose(verdict.claimant), verdict.claim.words());
        let truth = match (verdict.call, verdict.caller_won) {
            (Move::Exact, true) => "exactly right",
            (Move::Exact, false) => "not exact",
            (_, true) => "false",
            (_, false) => "true",
        };
        match (&reveal.round, verdict.claim, &reveal.hands[..]) {
            (Round::Auction(_), Move::Bid(bid), _) => {
                format!("{}, so {whose} bid of {claim} was {truth}.", counted(reveal, bid.face))
            }
            (Round::Cup(cup), _, [(_, shown)]) => {
                let held =
                    cup.ladder().worth(shown).map_or_else(|| shown.to_string(), |held| held.words().into());
                format!("The cup holds {held}, so {whose} claim of {claim} was {truth}.")
            }
            _ => format!("{} to {whose} claim of {claim}.", self.does(&[verdict.caller], "concede")),
        }
    }

    /// "Bob loses a die and is out."
    pub fn outcome(&self, reveal: &Reveal) -> String {
        let (gains, losses): (Vec<_>, Vec<_>) = reveal.changes().partition(|&(_, change)| change > 0);
        let seats = |changes: &[(Seat, i64)]| changes.iter().map(|&(seat, _)| seat).collect::<Vec<_>>();
        let (winners, losers) = (seats(&gains), seats(&losses));
        // Four or more names are too many, if they are all the players but one.
        let players = reveal.before.players_in();
        let crowd = |seats: &[Seat]| seats.len() > 3 && seats.len() + 1 == players;
        let losers_do =
            |verb| if crowd(&losers) { format!("Everyone else {verb}s") } else { self.does(&losers, verb) };
        let unit = reveal.rules.about().unit;
        let amount = |count: i64| if count == 1 { format!("a {}", unit.one) } else { unit.count(count) };
        match (gains.first(), losses.first()) {
            (Some(&(_, gain)), Some(&(_, loss))) => {
                let each = if winners.len() + losers.len() > 2 { " each" } else { "" };
                let times = reveal.verdict.stakes;
                let times = if times > 1 { format!(" ({times} times the stake)") } else { String::new() };
                let paid = if crowd(&winners) { "everyone else".to_owned() } else { self.who(&winners) };
                format!("{} {paid} {}{each}{times}.", losers_do("pay"), dollars(gain.min(-loss)))
            }
            (Some(&(_, gain)), None) => format!("{} back {}.", self.does(&winners, "win"), amount(gain)),
            (None, Some(&(_, loss))) => {
                let out: Vec<Seat> =
                    losers.iter().copied().filter(|&seat| !reveal.after.is_in(seat)).collect();
                let lose = format!("{} {}", losers_do("lose"), amount(-loss));
                let drinks = match reveal.rules.game().drinks(&reveal.rules) {
                    0 => String::new(),
                    drinks => format!(" ({})", Noun { one: "drink", many: "drinks" }.count(drinks)),
                };
                match out[..] {
                    [] => format!("{lose}{drinks}."),
                    _ if out == losers && crowd(&out) => format!("{lose}{drinks} and is out."),
                    _ if out == losers => format!("{lose}{drinks} and {} out.", self.verb(&out, "are")),
                    _ => format!("{lose}{drinks}. {} out.", self.does(&out, "are")),
                }
            }
            (None, None) => format!(
                "{} right, with no {} to win back.",
                self.does(&[reveal.verdict.caller], "are"),
                unit.one
            ),
        }
    }

    /// "3 times the stake: 6s pay double, and holding none of the digit adds 1." `None` for a plain stake.
    pub fn stakes(reveal: &Reveal) -> Option<String> {
        let verdict = &reveal.verdict;
        let (Round::Auction(auction), Move::Bid(bid), 2..) = (&reveal.round, verdict.claim, verdict.stakes)
        else {
            return None;
        };
        let (_, hand) = reveal.hands.iter().find(|(seat, _)| *seat == verdict.claimant)?;
        let multiplier = auction.multiplier(bid, auction.count(hand, bid.face));
        let reasons = [
            (multiplier.base > 1).then(|| format!("a bid that high pays {}", multiplier.base)),
            multiplier.sixes.then(|| "6s pay double".to_owned()),
            multiplier.none_held.then(|| "holding none of the digit adds 1".to_owned()),
        ];
        Some(format!("{} times the stake: {}.", verdict.stakes, list(reasons.iter().flatten(), "and")))
    }

    /// "Ann wins." Empty until the game is over.
    pub fn result(&self, referee: &Referee) -> String {
        match &referee.winners()[..] {
            [] => String::new(),
            winner @ [_] => format!("{} the game.", self.does(winner, "win")),
            winners => format!("{} the win.", self.does(winners, "share")),
        }
    }

    /// "Bob pays Ann $3.", a line for each payment. Empty unless the game is played for money.
    pub fn ledger(&self, referee: &Referee) -> Vec<String> {
        self.payments(referee.scores())
    }

    /// The same for any balances, one for each name.
    pub fn payments(&self, balances: &[i64]) -> Vec<String> {
        let line = |pay: crate::Payment| {
            format!("{} {} {}.", self.does(&[pay.from], "pay"), self.who(&[pay.to]), dollars(pay.amount))
        };
        ledger(balances).into_iter().map(line).collect()
    }

    /// A score with its unit: "3 dice", "-$2".
    pub fn score(rules: &Rules, score: i64) -> String {
        match rules.game().round_limit(rules) {
            Some(_) => format!("{}{}", ["-", "", "+"][(score.signum() + 1) as usize], dollars(score.abs())),
            None => rules.about().unit.count(score),
        }
    }

    fn who(&self, seats: &[Seat]) -> String {
        list(seats.iter().map(|&seat| if Some(seat) == self.you { "you" } else { &self.names[seat] }), "and")
    }

    fn whose(&self, seat: Seat) -> String {
        if Some(seat) == self.you { "your".to_owned() } else { format!("{}'s", self.names[seat]) }
    }

    /// The start of a sentence: "Ann bids", "You bid".
    fn does(&self, seats: &[Seat], verb: &str) -> String {
        let start = format!("{} {}", self.who(seats), self.verb(seats, verb));
        if seats.first() == self.you.as_ref() { capital(&start) } else { start }
    }

    fn verb(&self, seats: &[Seat], plural: &str) -> String {
        match (seats, plural) {
            (&[seat], "are") if Some(seat) != self.you => "is".to_owned(),
            (&[seat], _) if Some(seat) != self.you => format!("{plural}s"),
            _ => plural.to_owned(),
        }
    }
}

/// "$1,000"
fn dollars(amount: impl Separable) -> String {
    format!("${}", amount.separate_with_commas())
}

/// "There are five 3s (three wild)"
fn counted(reveal: &Reveal, face: u8) -> String {
    let quantity = reveal.count().unwrap_or(0);
    let hands = || reveal.hands.iter().map(|(_, hand)| hand);
    let wilds = hands().flat_map(|hand| reveal.marks(hand)).filter(|&mark| mark == Mark::Wild).count();
    let found = match quantity {
        _ if face == Bid::SUM => format!("The dice add up to {quantity}"),
        0 => format!("There are no {face}s"),
        1 => format!("There is one {face}"),
        _ => format!("There are {}", Bid { quantity, face }.words()),
    };
    let wilds = if wilds > 0 { format!(" ({} wild)", number_word(wilds)) } else { String::new() };
    let seen = if hands().all(Hand::is_known) { "" } else { " in what was seen" };
    format!("{found}{wilds}{seen}")
}
