## Chances. Only what is impossible or certain is 0% or 100%.

percent-whole = { $whole }%
percent-under-one = <1%
percent-over-ninety-nine = >99%

# What an exact call says.
bid-exactly = exactly { $bid }

likelihood-certain = { CAPITAL($claim) } is certain on this hand.
likelihood-impossible = { CAPITAL($claim) } is impossible on this hand.
likelihood-by-hand = { CAPITAL($claim) } is { $hand } likely on this hand.
likelihood-by-play = { CAPITAL($claim) } is { $play } likely after the bidding.
likelihood-by-both = { CAPITAL($claim) } is { $hand } likely on this hand and { $play } after the bidding.

## The coach's advice

# A move as something to do, for $action below. The other moves go by their own names.
action-bid = bid { $bid }
action-claim = claim { $claim }
action-liar = call liar
action-exact = call exact
action-count = ask for the count
action-accept = accept the cup
action-keep = keep all the dice

advice-always = The expert would { $action }.
advice-sometimes = The expert would { $action } ({ $share } of the time).
advice-stay-silent = The expert would stay silent, and leave it to the player on turn.
advice-against-opponent = Against this opponent, it may be better to { $action }.
advice-win-chances = Against the solved strategy, this wins the round { $wins } of the time, and the expert's play { $par }.
advice-hand-unseen = The player on turn has a "?" in their own hand. Fill it in.
advice-no-move = There is no move to make now.

## The coach's reasons, which suit the player and an onlooker alike

# What a hand adds to a bid, for $holding below. Without wilds, it goes by a bid's name: "two 4s".
holding-pips = a { $pips }
holding-none = no { $face }s
holding-only-wild = only a wild
holding-with-wilds = { $held } ({ $wilds } wild)

reason-forced = There is no other move.
reason-supported = The hand holds { $holding }.
reason-bluff = With { $holding } in hand, it is a bluff.
reason-unchallenged = It often goes unchallenged.
reason-no-raise = It cannot be raised.
reason-one-raise = The next player must challenge or go to { $raise }.
reason-quantity-must-rise = Any raise must add to the quantity.
reason-raise-certain = The safest raise, { $raise }, is certain on this hand.
reason-raise-likely = The safest raise, { $raise }, is { $play } likely after the bidding.
reason-raises-impossible = Every raise is impossible on this hand.
reason-out-of-turn = It was called out of turn, so it is weighed against staying silent.
reason-ends-wilds = It ends the wilds for this round.
reason-wilds-ended = Nothing is wild now.
reason-zhai = A zhai bid counts no wilds.
# $count is the mean count, rounded.
reason-margin = The loser pays the difference in dice, and on this hand the count should be about { $count }.
reason-skunk = A skunk, which wins for the bidder, is { $chance } likely on this hand.

reason-cup-unseen = The cup is passed on unseen.
reason-claim-true = That is what the cup holds.
reason-claim-safe = The cup holds { $held }, so it is safe.
reason-claim-bluff = It is a bluff, since the cup holds { $held }.
reason-must-bluff = The cup holds only { $held }, so any claim is a bluff.
reason-reroll-beats = That throw beats { $claim } { $chance } of the time.
reason-roll-beats = A fresh roll beats it { $chance } of the time.
reason-cup-beats = The cup holds { $held }, which beats the claim.
reason-looks-strong = The cup holds only { $held }, but keeping it looks strong.
reason-high-stakes = A wrong challenge costs { $stakes }.
reason-must-claim-more = Whoever accepts must claim more.

## A review's grades, lessons and notices

grade-forced = forced
grade-best = best
grade-good = good
grade-inaccuracy = inaccuracy
grade-mistake = mistake
grade-blunder = blunder

# $rounds is a count, such as "3 rounds".
lesson-all-after-errors = { $erred ->
    [1] Lost { $rounds }, after an error.
   *[other] Lost { $rounds }, each after an error.
}
lesson-some-after-errors = Lost { $rounds }, { $erred } of them after an error.
lesson-at-least-after-errors = Lost { $rounds }, at least { $erred } of them after an error.
lesson-unjudged = Lost { $rounds }, { $unjudged } with moves that could not be judged.
lesson-errors-elsewhere = { $errors ->
    [0] Lost { $rounds } with no error.
    [1] Lost { $rounds }. The error came in another round.
   *[other] Lost { $rounds }. The errors came in other rounds.
}

# $kind is one of the kinds of error below, made twice or more.
lesson-costliest = Costliest habit: { $kind } ({ $times } times).
error-kind-early-challenge = challenging too readily
error-kind-interruption = calling out of turn too readily
error-kind-missed-challenge = playing on when a challenge was better
error-kind-too-bold = saying more than was likely
error-kind-too-safe = playing too safe

review-cut-short = Only the first { $reviewed } of { $played } moves are reviewed.
review-moves-unseen = Not judged: { $unseen } of { $reviewed } moves, made on { noun-many } that the record does not show.

## Why there are no odds

odds-no-size = The odds depend on the table: give the total number of { noun-many } in play, or the number of players.

