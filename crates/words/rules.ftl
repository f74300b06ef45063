## What is counted

# $noun is one of the keys below.
noun-one = { $noun ->
    [die] die
    [digit] digit
    [chip] chip
    [life] life
    [dollar] dollar
    [drink] drink
    [round] round
   *[game] game
}
noun-many = { $noun ->
    [die] dice
    [digit] digits
    [chip] chips
    [life] lives
    [dollar] dollars
    [drink] drinks
    [round] rounds
   *[game] games
}
count = { $count ->
    [one] { $count } { noun-one }
   *[other] { $count } { noun-many }
}
# An amount in a sentence.
amount = { $count ->
    [one] a { noun-one }
   *[other] { count }
}
balance = { $sign ->
    [minus] -${ GROUPED($amount) }
    [plus] +${ GROUPED($amount) }
   *[none] ${ GROUPED($amount) }
}

## Moves, by name

bid = { $quantity ->
    [one] { $spelled } { $face }
   *[other] { $spelled } { $face }s
}
bid-zhai = { $bid } zhai
# It stands for the wild face wherever a $face does, under wild-bids=stars.
face-star = star
bid-sum = a sum of { $sum }
move-liar = liar
move-exact = exact
move-count = count
move-accept = accept
move-keep = keep
move-roll = roll
move-concede = concede
move-reroll = reroll { $faces }
move-reroll-unseen = reroll { $dice }

claim-high-die = high die
claim-pair = a pair
claim-two-pair = two pair
claim-three-of-a-kind = three of a kind
claim-low-straight = a low straight
claim-high-straight = a high straight
claim-full-house = a full house
claim-four-of-a-kind = four of a kind
claim-five-of-a-kind = five of a kind
claim-pair-of = a pair of { $first }s
claim-two-pair-of = two pair, { $first }s and { $second }s
claim-three-of-a-kind-of = three { $first }s
claim-full-house-of = a full house, { $first }s over { $second }s
claim-four-of-a-kind-of = four { $first }s
claim-five-of-a-kind-of = five { $first }s
claim-mia = Mia
claim-double = double { $face }s
claim-two-dice = { $value }

## Special rounds

notice-sum = One die each: bid on the sum of the two dice. Nothing is wild.
notice-palifico = Palifico: no wilds, no exact call, and every raise keeps the opening face.
notice-loose-palifico = Palifico: no wilds, no exact call, and only a player with one die may change the face.

## What a player does

said-bid = { $you ->
    [yes] You bid { $move }.
   *[no] { $name } bids { $move }.
}
said-claim = { $you ->
    [yes] You claim { $move }.
   *[no] { $name } claims { $move }.
}
said-liar = { $you ->
    [yes] You call liar.
   *[no] { $name } calls liar.
}
said-exact = { $you ->
    [yes] You call it exact.
   *[no] { $name } calls it exact.
}
said-count = { $you ->
    [yes] You ask for the count.
   *[no] { $name } asks for the count.
}
said-accept = { $you ->
    [yes] You accept the cup.
   *[no] { $name } accepts the cup.
}
said-keep = { $you ->
    [yes] You keep all the dice.
   *[no] { $name } keeps all the dice.
}
said-reroll = { $you ->
    [yes] You reroll { $dice }.
   *[no] { $name } rerolls { $dice }.
}
said-roll = { $you ->
    [yes] You roll the cup.
   *[no] { $name } rolls the cup.
}
said-concede = { $you ->
    [yes] You concede without looking.
   *[no] { $name } concedes without looking.
}

opening-rolled = { $you ->
    [yes] You roll highest, with { $total }, and open.
   *[no] { $name } rolls highest, with { $total }, and opens.
}
opening-after-tie = { $you ->
    [yes] You roll highest after a tie, with { $total }, and open.
   *[no] { $name } rolls highest after a tie, with { $total }, and opens.
}
opening-drawn = { $you ->
    [yes] You win the draw and open.
   *[no] { $name } wins the draw and opens.
}

## What a reveal finds. $name and $you are about the bidder or claimant.

finding-bid = { finding-count }{ finding-wilds }{ finding-unseen }, so { finding-whose } bid of { $claim } was { finding-truth }.
finding-sum = The dice add up to { $count }{ finding-unseen }, so { finding-whose } bid of { $claim } was { finding-truth }.
finding-cup = The cup holds { $held }, so { finding-whose } claim of { $claim } was { finding-truth }.
finding-conceded = { $callerIsYou ->
    [yes] You concede to { finding-whose } claim of { $claim }.
   *[no] { $caller } concedes to { finding-whose } claim of { $claim }.
}
finding-count = { $count ->
    [0] There are no { $face }s
    [one] There is { $found }
   *[other] There are { $found }
}
finding-wilds = { $wilds ->
    [0] { "" }
   *[other] { " " }({ $wildsSpelled } wild)
}
finding-unseen = { $unseen ->
    [yes] { " " }in what was seen
   *[no] { "" }
}
finding-whose = { $you ->
    [yes] your
   *[no] { $name }'s
}
finding-truth = { $truth ->
    [exact] exactly right
    [inexact] not exact
    [false] false
   *[true] true
}

## Who loses what. $who is "you", "one" other player, "many", or all the "others". $names lists them.

you-as-subject = You
you-as-object = you
everyone-else = everyone else
loss-with-drinks = { $amount } ({ $drinks })
outcome-loses = { $who ->
    [you] You lose { $loss }.
    [one] { $names } loses { $loss }.
    [others] Everyone else loses { $loss }.
   *[many] { $names } lose { $loss }.
}
outcome-loses-and-is-out = { $who ->
    [you] You lose { $loss } and are out.
    [one] { $names } loses { $loss } and is out.
    [others] Everyone else loses { $loss } and is out.
   *[many] { $names } lose { $loss } and are out.
}
outcome-is-out = { $who ->
    [you] You are out.
    [one] { $names } is out.
   *[many] { $names } are out.
}
outcome-wins-back = { $you ->
    [yes] You win back { $amount }.
   *[no] { $name } wins back { $amount }.
}
outcome-nothing-to-win = { $you ->
    [yes] You are right, with no { noun-one } to win back.
   *[no] { $name } is right, with no { noun-one } to win back.
}
outcome-pays = { $who ->
    [you] You pay { $paid } { payment }.
    [one] { $names } pays { $paid } { payment }.
    [others] Everyone else pays { $paid } { payment }.
   *[many] { $names } pay { $paid } { payment }.
}
payment = ${ GROUPED($amount) }{ $each ->
    [yes] { " " }each
   *[no] { "" }
}{ $times ->
    [1] { "" }
   *[other] { " " }({ $times } times the stake)
}
stakes-margin-short = The bid was { $margin } too high, which costs the bidder { $dice }.
stakes-margin-over = The bid had { $margin } to spare, which costs the challenger { $dice }.
stakes-margin-met = The bid was met exactly, which costs everyone but the bidder a die.
stakes-skunk = Nobody holds any { $face }s: that is a skunk, which the bidder wins.
stakes-multiplied = { CAPITAL($reasons) }.
stakes-high-bid = a bid that high pays { $times }
stakes-sixes = 6s pay double
stakes-none-held = holding none of the digit adds 1
result = { $who ->
    [you] You win the game.
    [one] { $names } wins the game.
   *[many] { $names } share the win.
}
two-sentences = { $first } { $next }

## Why a move or a roll is refused. $option is an option in force, in a Rules line's syntax or in labels.

refusal-game-over = The game is over.
refusal-out-of-turn = It is not your turn.
refusal-roll-awaited = A roll comes first.
refusal-unreadable = { $text } is not a move. Try { $examples }.
refusal-one-number = A bid is two numbers: how many, and of what.
refusal-either-face = Either number could be the face. Say how many first: "three 4s".
refusal-which-straight = Say "low straight" or "high straight".
refusal-no-odds = Only a bid or a claim has odds.
refusal-not-in-rules = "{ $text }" is not a move under these rules.

refusal-must-open = There is nothing to challenge yet: the opener must bid.
refusal-zero-quantity = A bid is for at least one.
refusal-too-many = There are only { count } in play.
refusal-no-such-face = There is no { $face } in this game: the choices are { $faces }.
refusal-wild-bid = { $face }s are wild, so they cannot be bid ({ $option }).
refusal-wild-opening = A round cannot open on wild { $face }s ({ $option }).
refusal-wild-raise = After { $standing }, the lowest bid on that face is { $least } ({ $option }).
refusal-too-low = { CAPITAL($bid) } does not beat { $standing }: { $rule ->
    [sum] each sum must be higher than the last.
    [palifico] in a palifico round, a raise is more of the same face.
    [digits] bid more of any digit, or as many of a higher-ranked one.
    [climb] under { $option }, neither the quantity nor the face may fall, and one must rise.
    [any-quantity] under { $option }, bid more of that face, or any number of a higher face.
   *[any-face] under { $option }, bid more of any face, or as many of a higher face.
}
refusal-below-minimum = The lowest opening bid on that face is { $least } ({ $option }).
refusal-wild-is-highest = { CAPITAL($bid) } does not beat { $standing }: { $face }s rank highest ({ $option }).
refusal-fly = After { $standing }, a bid that counts wilds again must fly to at least { $least } ({ $option }).
refusal-no-zhai = A bid can be zhai only in a round with wilds, under { $option }.
refusal-own-bid = You cannot call your own bid.
refusal-too-few-for-exact = The exact call needs three players still in ({ $option }).
refusal-face-locked = This round is a palifico: every raise stays on { $face }s.
refusal-sum-only = With one die each, bids are on the sum of the two dice, from 2 to { $most }.
refusal-no-sum = Bids are on the sum only when two players have one die each, with { $option }.
refusal-no-exact = There is no exact call under these rules.
refusal-no-exact-in-palifico = There is no exact call in a palifico round.
refusal-no-exact-on-sum = There is no exact call when bids are on the sum.
refusal-count-or-rebid = Everyone has challenged your bid: raise it, or say "count".
refusal-no-count = Only a bidder whom everyone has challenged can say "count" ({ $option }).

refusal-claim-too-low = { CAPITAL($claim) } does not beat the last claim, { $standing }.
refusal-own-claim = You first claimed { $claim }, so you cannot pass it on: claim higher, or challenge.
refusal-faces-needed = Under { $option }, name the faces too: "pair of 4s", "two pair 5 2", "full house 4 2".
refusal-top-claim = { $concedable ->
    [yes] Nothing beats { $claim }: challenge or concede.
   *[no] Nothing beats { $claim }: challenge it.
}
refusal-not-concedable = Only the highest claim can be conceded.
refusal-answer-first = First challenge the claim, or accept the cup.
refusal-must-claim = The opener must make a claim.
refusal-cup-taken = You have taken the cup, so it is too late to challenge.
refusal-reroll-first = First reroll some of the dice, or keep them all.
refusal-dice-settled = The dice are settled: now make a higher claim.
refusal-not-in-cup = The cup does not hold { $dice }.
refusal-which-dice = Name the faces to throw again: "reroll 2 5".

refusal-unreadable-hand = { $text } is not a hand. Write its faces, such as 1 3 3 4 6, with ? for any that was not seen.
refusal-hand-too-long = A hand has at most { $most } dice or digits.
refusal-hand-size = This hand should have { count }, not { $found }.
refusal-no-roll-due = No roll is due from this player now.
refusal-kept-dice-changed = The dice that were kept must still be in the cup.
refusal-unseen-at-showdown = This showdown depends on a die or digit written as "?". Fill it in.
refusal-total = With that hand, the number of { noun-many } in play is from { $min } to { $max }.

## Why a game cannot be set up

rules-unknown-game = There is no game called { $name }. The games are { $known }.
rules-shared-preset = More than one game has a preset called { $preset }. Name the game: { $games }.
rules-two-presets = { $name } means { $game } with the preset { $named }, but the rules say { $given }. Leave one out, or name the game as { $game }.
rules-unknown-preset = { $game } has no preset called { $name }. Choose { $known }, or set an option as name=value.
rules-late-preset = The preset { $preset } must come first, and there can be only one.
rules-unknown-option = { $game } has no option called { $name }. Its options are { $known }.
rules-bad-value = The option { $option } cannot be { $value }. It takes { $takes }.
rules-bad-value-in-labels = "{ $option }" cannot be { $value }. It takes { $takes }.
rules-repeated = The option { $option } is given twice, with different values.
rules-conflict = { $chosen } needs { $needs }: { $reason }.
rules-players = { $game } is for { $min } to { $max } players, not { $players }.
rules-opener = The opener must be one of the players.
option-range = { $min } to { $max }
option-in-labels = "{ $option }: { $choice }"
because-wild-bids-move = bids move onto the wild face and off it again
because-exact-is-for-a-die = an exact call is played for one die
because-palifico-follows-a-die = a palifico follows the loss of one die
because-sum-is-for-a-die = the sum is played for the last die
because-loser-opens-palifico = a palifico is opened by the loser
because-skunk-collects = a skunk collects from everyone
because-rebid-answers-all = a rebid answers a challenge by everyone
because-multipliers-scale = they scale what the bidder wins from everyone

## Why a name is refused

name-empty = A name cannot be empty.
name-blank = A name needs a character that can be seen.
name-too-long = A name has at most { $most } characters.
name-separator = A name cannot contain a comma, colon or semicolon.
name-comment = A name cannot start with # or have # as a word.
name-control = A name cannot contain control characters.

## Why a record cannot be read

record-line = line { $line }: { $cause }
record-too-large = A record has at most { $mebibytes } MiB.
record-line-too-long = A line has at most { $kibibytes } KiB.
record-not-utf8 = This is not UTF-8 text. Save the file as UTF-8.
record-repeated-header = There is already a { $key } line.
record-missing-header = A record needs a line such as "{ $example }".
record-missing-header-before = A record needs a line such as "{ $example }" before { $found }.
record-late-header = The { $key } line belongs before the first roll. A record holds one game.
record-use-commas = Put commas between the names.
record-bad-name = { $text }: { $cause }
record-same-name = Two players are called { $name }.
record-stranger = { $text } is not a player. The players are { $players }.
record-neither = { $text } is neither a roll ("Ann has 1 3 4") nor a move ("Ann: three 4s").
record-out = { $name } is out of the game.
record-out-of-turn = It is { $turn }'s turn, not { $name }'s.
record-cup-not-taken = No roll is due until { $name } takes the cup: put "{ $name }: roll" before this line.
record-move-due = No roll is due: it is { $turn }'s turn to move.
record-other-roll-due = No roll is due from { $name }, only from { $awaited }.
record-roll-missing = A "has" line for { $awaited } must come before this move.
record-short-hand = { $name } has only { count } here: is a { noun-one } left out? As it stands, line { $line } is refused: { $cause }
record-maybe-short-hand = { $cause } Or is a { noun-one } left out of line { $line }, where { $name } has only { count }?
record-after-showdown = { $cause } The last round ended at line { $line }: { $reveal }

## The choices of options, as set-up screens label them

choice-2 = 2
choice-3 = 3
choice-ace-high = Ace high
choice-all = All
choice-any-face = Any face
choice-any-quantity = Any quantity
choice-calza = Calza
choice-climb = Climb
choice-die = One die
choice-ends = End the wilds
choice-exact = Exact call
choice-faces = Faces
choice-half = Half
choice-higher = Higher
choice-life = A life
choice-loose = Loose
choice-loser = Loser
choice-margin = The margin
choice-next = Next
choice-none = None
choice-off = Off
choice-on = On
choice-ones = Ones
choice-plain = Plain
choice-rank = Rank
choice-same = Same or higher
choice-spot-on = Spot on
choice-stars = Stars
choice-sum = Sum
choice-top = Top
choice-winner = Winner
choice-zero-high = Zero high
choice-zero-low = Zero low
choice-zhai = Zhai (斋)

# Each game has a title, a tagline and paragraphs on how to play; a title and a summary for each preset; and a label
# for each option. A number's rule, or each choice's, is a sentence. A choice that is worth keeping in sight has a
# brief form too.

## Liar's Dice

dice = Liar's Dice
dice-tagline = Bid on everyone's hidden dice. Raise, or call the bluff.
dice-how-1 = Everyone rolls their dice in secret. A bid such as "three 4s" says that the whole table holds at least that many.
dice-how-2 = On your turn, raise the bid or call "liar". After a call all the dice are shown: if the bid was true the caller loses the round, and if not the bidder does.
dice-how-3 = A lost round costs a die, unless the table plays for lives or by the margin. The last player left in wins.

dice-preset-classic = Classic
dice-preset-classic-summary = 1s are wild, bids only climb, and the last two dice bid on their sum.
dice-preset-pub = Pub
dice-preset-pub-summary = The usual pub game: 1s are wild, and a higher quantity can name any face.
dice-preset-dudo = Dudo
dice-preset-dudo-summary = From South America, and also called Perudo: half-quantity bids on 1s, calza and palifico.
dice-preset-boxed = Perudo, as in the box
dice-preset-boxed-summary = The rules sold as Perudo: Dudo, but anyone may call calza while three are in, and the last die may change a palifico's face.
dice-preset-bluff = Bluff
dice-preset-bluff-summary = The German board game: stars are wild, and you lose as many dice as you were wrong by.
dice-preset-chinese = Chinese bar dice (吹牛)
dice-preset-chinese-summary = Played in bars across China: you keep your dice and lose lives, and a bid on 1s ends the wilds.
dice-preset-cantonese = Cantonese bar dice (大话骰)
dice-preset-cantonese-summary = Played in Hong Kong and Guangdong: you lose lives, a zhai bid counts no wilds, and anyone may challenge.

dice-dice = Dice each
dice-dice-rule = Each player starts with this many dice: { GROUPED($number) }.

dice-sides = Sides
dice-sides-rule = The dice have { GROUPED($number) } sides.

dice-raise = Raising
dice-raise-climb = Neither the quantity nor the face may fall: after three 4s, four 2s is not allowed.
dice-raise-climb-brief = face never falls
dice-raise-any-face = Bid more of any face, or as many of a higher face: four 2s beats three 4s.
dice-raise-any-face-brief = more of any face
dice-raise-any-quantity = Bid more of the same face, or any number of a higher face: one 5 beats three 4s.
dice-raise-any-quantity-brief = any number of a higher face

dice-wild = Wild face
dice-wild-ones = 1s are wild: they count as whatever face is bid.
dice-wild-ones-brief = 1s wild
dice-wild-top = The highest face is wild: it counts as whatever face is bid.
dice-wild-top-brief = top face wild
dice-wild-none = Nothing is wild, and every face can be bid.
dice-wild-none-brief = nothing wild

dice-wild-bids = Bids on wilds
dice-wild-bids-off = A wild face cannot be bid.
dice-wild-bids-plain = A wild face is bid like any other, and then counts only itself.
dice-wild-bids-plain-brief = wilds can be bid
dice-wild-bids-half = Switch to wilds at half the quantity, rounded up, and back at double plus one. No round opens on wilds.
dice-wild-bids-half-brief = wild bids at half
dice-wild-bids-stars = The wild face is a star. Two stars rank above three of a number and below four, three stars between five and six, and so on.
dice-wild-bids-stars-brief = stars count double
dice-wild-bids-ends = The wild face ranks highest. Once it has been bid, nothing is wild for the rest of the round.
dice-wild-bids-ends-brief = bidding wilds ends them
dice-wild-bids-zhai = A bid can be zhai, which counts no wilds and beats the same plain bid. A bid on the wild face ranks highest and is always zhai. To count wilds again, fly: double the quantity.
dice-wild-bids-zhai-brief = zhai

dice-exact = Exact call
dice-exact-off = There is no exact call.
dice-exact-spot-on = Call a bid exactly right: if it is, everyone else loses a die; if not, you do.
dice-exact-spot-on-brief = spot on
dice-exact-calza = Call a bid exactly right: if it is, you win back a lost die; if not, you lose one.
dice-exact-calza-brief = calza

dice-exact-players = Players for an exact call
dice-exact-players-2 = An exact call can be made however few are left.
dice-exact-players-3 = An exact call needs three players still in.

dice-out-of-turn = Calls out of turn
dice-out-of-turn-off = Only the player on turn may call.
dice-out-of-turn-exact = Where there is an exact call, anyone but the bidder may make it at any moment.
dice-out-of-turn-exact-brief = exact out of turn
dice-out-of-turn-all = Anyone but the bidder may call at any moment. The first call counts.
dice-out-of-turn-all-brief = anyone may call

dice-minimum = Opening minimum
dice-minimum-off = A round can open on any quantity.
dice-minimum-on = An opening bid is at least one and a half for each player, rounded up, or one for each if it counts no wilds.
dice-minimum-on-brief = opening minimum

dice-loss = The loser loses
dice-loss-die = A lost round costs one die.
dice-loss-margin = Whoever is wrong loses as many dice as the bid and the count differ by. A bid that is met exactly costs everyone else one.
dice-loss-margin-brief = lose the difference
dice-loss-life = Everyone keeps all their dice, and a lost round costs a life.
dice-loss-life-brief = lose a life

dice-lives = Lives each
dice-lives-rule = Each player starts with this many lives: { GROUPED($number) }.

dice-opener = Next round's opener
dice-opener-loser = The loser of a challenge opens the next round.
dice-opener-winner = The winner of a challenge opens the next round.
dice-opener-winner-brief = winner opens

dice-palifico = Palifico
dice-palifico-off = Dropping to one die brings no special round.
dice-palifico-on = With three or more in, a player who first drops to one die opens a round with no wilds, no exact call and one face throughout.
dice-palifico-on-brief = palifico
dice-palifico-loose = With three or more in, a player who first drops to one die opens a round with no wilds and no exact call. Only a player with one die may change its face.
dice-palifico-loose-brief = palifico

dice-endgame = Endgame
dice-endgame-sum = When two players have one die each, they bid on the sum of the two dice, with nothing wild.
dice-endgame-sum-brief = last two dice: bid the sum
dice-endgame-off = The last two dice are bid on like any others.

dice-drinks = Drinks tally
dice-drinks-off = No tally of forfeits is kept.
dice-drinks-on = Losing dice also counts three drinks, and losing a life one.
dice-drinks-on-brief = drinks

## Liar's Poker

poker = Liar's Poker
poker-tagline = Bluff on the serial numbers of dollar bills.
poker-how-1 = Each round everyone gets a fresh dollar bill and sees only its serial number. A bid such as "three 4s" says that all the bills together hold at least that many. No digit is wild.
poker-how-2 = On your turn, call "liar" or raise: more of any digit, or as many of a higher one. When the bills are shown, whoever was wrong pays.
poker-how-3 = After the last round the highest balance wins, and the ledger says who pays whom. No real money moves.

poker-preset-classic = Classic
poker-preset-classic-summary = 0 is low, and one challenge ends the round.
poker-preset-bar = Bar
poker-preset-bar-summary = 1s are high, and everyone must challenge.
poker-preset-salomon = Salomon
poker-preset-salomon-summary = The trading-floor game: 0 is high, all must challenge, with the rebid and multipliers.

poker-length = Digits on a bill
poker-length-rule = Each bill has a serial number of length { GROUPED($number) }.

poker-digits = Digits in use
poker-digits-rule = Bills use the { GROUPED($number) } lowest-ranked digits.

poker-order = Digit order
poker-order-zero-low = Digits rank from 0 up to 9.
poker-order-zero-low-brief = 0 low, 9 high
poker-order-zero-high = Digits rank from 1 up to 9, then 0.
poker-order-zero-high-brief = 0 high
poker-order-ace-high = Digits rank from 2 up to 9, then 0, then 1.
poker-order-ace-high-brief = 0 then 1 high

poker-challenge = Challenges
poker-challenge-next = One challenge ends the round. The loser pays the winner and opens next.
poker-challenge-next-brief = one challenge
poker-challenge-all = The round ends when everyone has challenged the same bid. The bidder wins from each or pays each, and opens next.
poker-challenge-all-brief = all must challenge

poker-rebid = Rebid
poker-rebid-off = A challenged bid is counted at once.
poker-rebid-on = A bidder challenged by all says "count" or raises once more.
poker-rebid-on-brief = rebid

poker-multipliers = Multipliers
poker-multipliers-off = Every bid plays for the plain stake.
poker-multipliers-on = A winning bid of players + 3 pays double, and one stake more for each two beyond. 6s double that, and holding none of the digit adds one.
poker-multipliers-on-brief = multipliers

poker-skunk = Skunk
poker-skunk-off = A bid on a digit that nobody holds loses like any other.
poker-skunk-on = With three or more players, a bid on a digit that nobody holds wins: two stakes from each for every player beyond three, and at least one.
poker-skunk-on-brief = skunk

poker-stake = Stake
poker-stake-rule = Each round is played for ${ GROUPED($number) }.

poker-rounds = Rounds
poker-rounds-rule = The game ends after round { GROUPED($number) }.

## Common Hand

common-hand = Common Hand
common-hand-tagline = One cup of poker dice. Pass it on with a straight face.
common-hand-how-1 = There is one cup of five dice. The opener rolls, looks, and claims a hand, true or not.
common-hand-how-2 = The next player, without looking, calls "liar" or accepts. After a call the cup is shown: if it is at least as high as the claim the caller loses a chip, and if not the claimant does.
common-hand-how-3 = If you accept, you look, reroll any of the dice once, and must claim higher than the last claim. The others see only how many dice you threw.
common-hand-how-4 = Low to high: high die, pair, two pair, three of a kind, low straight (1-5), high straight (2-6), full house, four of a kind, five of a kind. The last player with chips wins.

common-hand-preset-classic = Classic
common-hand-preset-classic-summary = Three chips each, and claims are the nine ranks.

common-hand-chips = Chips each
common-hand-chips-rule = Each player starts with this many chips: { GROUPED($number) }.

common-hand-claims = Claims
common-hand-claims-rank = A claim is only a rank, such as a pair.
common-hand-claims-rank-brief = any pair is just a pair
common-hand-claims-faces = A claim also names the faces that make it: a pair of 5s beats a pair of 4s.
common-hand-claims-faces-brief = faces count

common-hand-drinks = Drinks tally
common-hand-drinks-off = No tally of forfeits is kept.
common-hand-drinks-on = Losing a chip also counts one drink.
common-hand-drinks-on-brief = drinks

## Mia

mia = Mia
mia-tagline = Two dice, one cup, and nowhere to go but up.
mia-how-1 = There is one cup of two dice, read higher die first. Low to high: 31 32 41 42 43 51 52 53 54 61 62 63 64 65, then the doubles 11 to 66, then 21, which is Mia.
mia-how-2 = The opener rolls, looks and claims any value. The next player calls "liar"; or rolls, looks and claims higher; or claims higher without looking and passes the cup on as it is.
mia-how-3 = Whoever is wrong in a challenge loses a life. Facing Mia, concede one life, or challenge and lose two if it is true. The last player with lives wins.

mia-preset-classic = Classic
mia-preset-classic-summary = Three lives each.

mia-lives = Lives each
mia-lives-rule = Each player starts with this many lives: { GROUPED($number) }.

mia-pass = Passing unseen
mia-pass-higher = To pass the cup on unseen, you must claim higher.
mia-pass-same = You may also pass the cup on unseen with the same claim, and then answer for it. Its first maker cannot, and nobody can on Mia.
mia-pass-same-brief = pass on the same claim

mia-opener = Next round's opener
mia-opener-loser = Whoever lost a life opens the next round.
mia-opener-winner = Whoever was right opens the next round, or the claimant after a concession.
mia-opener-winner-brief = winner opens

