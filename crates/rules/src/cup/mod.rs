//! The round that the cup games share: one hidden cup, passed with ever higher claims.

mod ladder;
mod read;

pub use ladder::Ladder;
pub(crate) use ladder::Rung;

use crate::{Claim, Hand, Move, Refusal, Seat, Standing, Verdict, standing::Seats};

/// The rules of one round with a cup.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Terms {
    /// The claims, and what each cup is worth.
    pub ladder: &'static Ladder,
    /// Whether a player who takes the cup looks and picks the dice to throw. If not, they throw it all blind.
    pub rerolls: bool,
    /// Whether a player may claim higher without looking, and pass the cup on as it is.
    pub pass_unseen: bool,
    /// Whether they may pass it on with the same claim too, unless they first made it or it is the highest.
    pub pass_same: bool,
    /// What a wrong challenge of the highest claim costs. Above 1, the player may concede 1 instead.
    pub top_stakes: u32,
}

/// How far the player on turn has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stage {
    /// They face a claim, and have not looked.
    Answer,
    /// They have looked, and choose what to throw again.
    Reroll,
    /// Their throw of this many dice is awaited.
    Throw(u8),
    /// They have seen the cup as it will be passed, and must claim.
    Claim,
}

/// The public state of a round with a cup.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cup {
    terms: Terms,
    seats: Seats,
    turn: u8,
    stage: Stage,
    claim: Option<Claim>,
    claimant: u8,
    /// Who first made the claim, which may have been passed on since.
    maker: u8,
}

/// The end of a round with a cup.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Showdown {
    /// The last claim.
    pub claim: Claim,
    /// Who made it.
    pub claimant: Seat,
    /// Who challenged it or conceded.
    pub caller: Seat,
    /// Whether the caller gave up, so that the cup stays closed.
    pub conceded: bool,
}

impl Cup {
    /// The faces of the dice in a cup.
    pub const FACES: [u8; 6] = [1, 2, 3, 4, 5, 6];

    pub(crate) fn new(terms: Terms, standing: &Standing) -> Cup {
        let stage = Stage::Throw(terms.ladder.dice() as u8);
        Cup {
            terms,
            seats: standing.seats_in,
            turn: standing.opener as u8,
            stage,
            claim: None,
            claimant: 0,
            maker: 0,
        }
    }

    /// The rules of this round.
    #[inline]
    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    /// The claims, and what each cup is worth.
    #[inline]
    pub fn ladder(&self) -> &'static Ladder {
        self.terms.ladder
    }

    /// Who moves or throws next.
    #[inline]
    pub fn turn(&self) -> Seat {
        self.turn.into()
    }

    /// How far they have got.
    #[inline]
    pub fn stage(&self) -> Stage {
        self.stage
    }

    /// The claim to beat.
    #[inline]
    pub fn claim(&self) -> Option<Claim> {
        self.claim
    }

    /// Who made the claim to beat.
    pub fn claimant(&self) -> Option<Seat> {
        self.claim.map(|_| self.claimant.into())
    }

    /// The seats that are in this round.
    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        self.seats.iter()
    }

    /// The next seat in the round to the left of `seat`.
    pub fn after(&self, seat: Seat) -> Seat {
        self.seats.after(seat)
    }

    /// The claims that may be made now, lowest first.
    pub fn raises(&self) -> impl Iterator<Item = Claim> + use<> {
        let open = self.stage == Stage::Claim || (self.stage == Stage::Answer && self.terms.pass_unseen);
        let step = usize::from(!self.may_pass_same());
        let lowest = if open { self.claim.map_or(0, |claim| claim.rung() + step) } else { usize::MAX };
        self.ladder().claims().skip(lowest)
    }

    /// Whether the player on turn may pass the cup on unseen, with the claim that they were given.
    pub fn may_pass_same(&self) -> bool {
        self.terms.pass_same
            && self.stage == Stage::Answer
            && self.turn != self.maker
            && self.claim != Some(self.ladder().top())
    }

    /// The legal moves other than claims and rerolls.
    pub fn calls(&self) -> &'static [Move] {
        let top = self.claim == Some(self.ladder().top());
        match self.stage {
            Stage::Answer if top && self.terms.top_stakes > 1 => &[Move::Liar, Move::Concede],
            Stage::Answer if top => &[Move::Liar],
            Stage::Answer if self.terms.rerolls => &[Move::Liar, Move::Accept],
            Stage::Answer => &[Move::Liar, Move::Roll],
            Stage::Reroll => &[Move::Keep],
            Stage::Throw(_) | Stage::Claim => &[],
        }
    }

    /// Every legal move, for a player who sees `cup`: claims, calls, then rerolls.
    pub fn moves(&self, cup: &Hand) -> Vec<Move> {
        let rerolls = if self.stage == Stage::Reroll { cup.parts() } else { Vec::new() };
        let rerolls = rerolls.into_iter().skip(1).map(Move::Reroll);
        self.raises().map(Move::Claim).chain(self.calls().iter().copied()).chain(rerolls).collect()
    }

    /// Says why the player on turn, who sees `cup`, cannot make this move.
    pub fn check(&self, mv: Move, cup: &Hand) -> Result<(), Refusal> {
        let terms = &self.terms;
        let in_rules = match mv {
            Move::Claim(claim) => self.ladder().claims().nth(claim.rung()) == Some(claim),
            Move::Liar => true,
            Move::Accept | Move::Keep => terms.rerolls,
            Move::Reroll(dice) => terms.rerolls && !dice.is_empty(),
            Move::Roll => !terms.rerolls,
            Move::Concede => terms.top_stakes > 1,
            Move::Bid(_) | Move::Exact | Move::Count => false,
        };
        let may_claim = self.raises().next().is_some();
        match (self.stage, mv, self.claim) {
            _ if !in_rules => Err(Refusal::NotInRules { text: mv.to_string() }),
            _ if self.calls().contains(&mv) => Ok(()),
            (Stage::Throw(_), ..) => Err(Refusal::RollAwaited),
            (Stage::Answer, Move::Claim(claim), Some(standing))
                if may_claim && terms.pass_same && claim == standing =>
            {
                if self.may_pass_same() {
                    Ok(())
                } else {
                    Err(Refusal::OwnClaim { claim })
                }
            }
            (_, Move::Claim(claim), Some(standing)) if may_claim && claim <= standing => {
                Err(Refusal::ClaimTooLow { claim, standing })
            }
            (_, Move::Claim(_), _) if may_claim => Ok(()),
            (Stage::Reroll, Move::Reroll(dice), _) => {
                let fault = if dice.is_known() { Refusal::NotInCup { dice } } else { Refusal::WhichDice };
                cup.without(&dice).map(drop).ok_or(fault)
            }
            (Stage::Answer, _, Some(claim)) if claim == self.ladder().top() => {
                Err(Refusal::TopClaim { claim, concedable: terms.top_stakes > 1 })
            }
            (_, Move::Concede, _) => Err(Refusal::NotConcedable),
            (Stage::Answer, ..) => Err(Refusal::AnswerFirst),
            (_, _, None) => Err(Refusal::MustClaim),
            (_, Move::Liar, _) => Err(Refusal::CupTaken),
            (Stage::Reroll, ..) => Err(Refusal::RerollFirst),
            (Stage::Claim, ..) => Err(Refusal::DiceSettled),
        }
    }

    /// Makes a move that [`check`](Self::check) allows. A showdown ends the round and leaves this state as
    /// it was. If a throw is then awaited, follow it with [`thrown`](Self::thrown).
    pub fn apply(&mut self, mv: Move) -> Option<Showdown> {
        self.stage = match mv {
            Move::Claim(claim) => {
                if self.claim != Some(claim) {
                    self.maker = self.turn;
                }
                self.claim = Some(claim);
                self.claimant = self.turn;
                self.turn = self.seats.after(self.turn()) as u8;
                Stage::Answer
            }
            Move::Accept => Stage::Reroll,
            Move::Keep => Stage::Claim,
            Move::Reroll(dice) => Stage::Throw(dice.len() as u8),
            Move::Roll => Stage::Throw(self.ladder().dice() as u8),
            _ => {
                let claimant = self.claimant.into();
                let caller = self.turn();
                return Some(Showdown {
                    claim: self.claim?,
                    claimant,
                    caller,
                    conceded: mv == Move::Concede,
                });
            }
        };
        None
    }

    /// Notes that the awaited throw was made.
    pub fn thrown(&mut self) {
        self.stage = Stage::Claim;
    }

    /// What the caller loses, or -1 if the claimant loses one, when the cup is worth `held`.
    pub fn payoff(&self, showdown: &Showdown, held: Claim) -> i32 {
        match () {
            _ if showdown.conceded => 1,
            _ if held < showdown.claim => -1,
            _ if showdown.claim == self.ladder().top() => self.terms.top_stakes as i32,
            _ => 1,
        }
    }

    /// Who was right, if the cup is worth `held`.
    pub fn verdict(&self, showdown: &Showdown, held: Claim) -> Verdict {
        let payoff = self.payoff(showdown, held);
        Verdict {
            call: if showdown.conceded { Move::Concede } else { Move::Liar },
            caller: showdown.caller,
            claim: Move::Claim(showdown.claim),
            claimant: showdown.claimant,
            count: None,
            caller_won: payoff < 0,
            stakes: payoff.unsigned_abs(),
        }
    }

    /// The verdict on this cup, provided that no `?` in it could change that.
    pub(crate) fn judge(&self, showdown: &Showdown, cup: &Hand) -> Result<Verdict, Refusal> {
        if let Some(held) = self.ladder().worth(cup) {
            return Ok(self.verdict(showdown, held));
        }
        let mut verdicts = self.ladder().throws(&cup.known()).map(|(held, _)| self.verdict(showdown, held));
        let first = verdicts.next();
        first.filter(|&first| verdicts.all(|verdict| verdict == first)).ok_or(Refusal::UnseenAtShowdown)
    }
}
