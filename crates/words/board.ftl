## A table's page

board-connecting = Connecting…
board-reconnecting = Reconnecting… Your seat is safe.
board-not-connected = Not connected. Try again in a moment.
# The heading of a table that can no longer be shown. The cause is given under it.
board-ended = { $cause ->
    [locked] This table is locked
    [removed] You were shown the door
    [replaced] You have been disconnected
   *[not-found] No such table
}
board-ended-tab = { board-ended } · Liars
board-tab = { $yourTurn ->
    [yes] ● Your turn · { $game }
   *[no] { $code } · { $game }
}

## The header above a table

board-site = Liars
board-home = Liars: all games
board-sound = Sound and vibration
board-help = How to play
board-heading = { $game }, table { $code }
board-round = Round { $round }
board-round-of = Round { $round }/{ $rounds }
board-in-play = { count } in play
# These stand among the rules in force.
board-clock-rule = { $seconds } s a turn
board-hints-allowed = hints allowed
board-hints-were-allowed = hints were allowed
board-mia-order = 31 to 65, then doubles, then Mia (21)

board-help-title = How to play { $game }
board-help-rules = Rules at this table: { $preset }
board-help-keys = On your turn: arrows and digits choose, Enter plays what is highlighted, L calls liar, H asks for a hint, C covers your hand.
board-help-key-exact = E makes the exact call.
board-help-key-star = The star is * or { $number }.
board-help-key-zhai = Z switches zhai on and off, and F flies.
board-help-key-out-of-turn = A call out of turn has the same key as on your turn.

## A table's menu

menu-open = Table menu
menu-title = Table { $code }
menu-replay = See the last round again
menu-leave = Leave the table
menu-leave-game = Leave, and let a bot mind my seat
menu-end = End this game
menu-end-question = End this game?
menu-end-warning = Nobody wins it, and its hidden dice stay hidden. Everyone goes back to the set-up.
menu-end-confirm = End it

## A round in progress

board-to-beat = To beat
board-opens = { $you ->
    [yes] You open
   *[no] { $name } opens
}
board-bids = { $you ->
    [yes] You bid { $bid }
   *[no] { $name } bids { $bid }
}
board-flies = { $you ->
    [yes] You fly to { $bid }
   *[no] { $name } flies to { $bid }
}
# It follows the picture of a bid, and must fit beside a seat.
board-zhai-mark = zhai
# Why wilds do not count: in the header, and then in a few words beside a hand or the bid.
board-no-wilds = { $why ->
    [zhai] Zhai: no wilds count towards this bid.
   *[ended] Wilds have ended: nothing is wild for the rest of the round.
}
board-no-wilds-sign = { $why ->
    [zhai] zhai: no wilds
   *[ended] wilds have ended
}
# These stand above a claim, and say what its maker first did with the cup.
board-claimed-unseen = { $you ->
    [yes] You did not look, and claimed
   *[no] { $name } did not look, and claimed
}
board-passed-on = { $you ->
    [yes] You did not look, and passed on the same claim
   *[no] { $name } did not look, and passed on the same claim
}
board-claimed-kept = { $you ->
    [yes] You kept every die and claimed
   *[no] { $name } kept every die and claimed
}
board-claimed-rolled = { $you ->
    [yes] You rolled and claimed
   *[no] { $name } rolled and claimed
}
board-claimed-rerolled = { $you ->
    [yes] You rerolled { count } and claimed
   *[no] { $name } rerolled { count } and claimed
}
# A claim's name, standing alone.
board-claim = { CAPITAL($claim) }
# A claim that was passed on unchanged, in the list of moves.
board-same-claim = { $claim }, passed on
# The label on a player's move or hand.
board-player = { $you ->
    [yes] You
   *[no] { $name }
}
board-this-round = This round
board-moves = This round's moves
board-no-moves = No moves yet this round
board-last-round = Last round
board-see-again = See it again
board-reactions = Reactions

## Seats

board-players = Players
board-seat-status = { $status ->
    [minded] (a bot is minding the seat)
    [bot] (bot)
   *[away] (away)
}
board-out = out
# These must fit beside a seat. $count is how many dice were thrown.
board-rerolled = reroll { $count }
board-rank-high-die = high die
board-rank-pair = pair
board-rank-two-pair = two pair
board-rank-three-of-a-kind = three of a kind
board-rank-low-straight = low straight
board-rank-high-straight = high straight
board-rank-full-house = full house
board-rank-four-of-a-kind = four of a kind
board-rank-five-of-a-kind = five of a kind

## The player's own hand

board-own-name = { $name } (you)
board-own-hand = Your hand:
board-own-cup = The cup:
board-hide = Hide
board-look = Look
board-as-last-seen = as you last saw it
board-wild-face = { $face }s are wild

## A turn

turn-yours = Your turn
turn-theirs = { $name }’s turn
turn-hint = Hint
turn-seconds-left = { $seconds ->
    [one] { $seconds } second left
   *[other] { $seconds } seconds left
}
# Minutes left, in the clock's small ring.
turn-minutes = { $minutes }m
turn-bot-now = A bot is about to move for you
turn-bot-soon = A bot moves for you in { $seconds } s

# The task, beside "Your turn".
turn-task-reroll = reroll or keep
turn-task-count-or-raise = all doubt you: count or raise
turn-task-count = all doubt you
turn-task-roll = call, roll or pass it on
turn-task-claim = make a claim
turn-task-believe = believe it or not
turn-task-raise = raise or call
turn-task-open = open the bidding

# What to know when there is no bid or claim to pick. $call is the last call on offer.
turn-help = { $call ->
    [accept] Call liar to lift the cup, or take it: you then look, may reroll, and must claim higher.
    [keep] Tap the dice that you want to throw again. The others see only how many.
    [concede] Nothing beats that. Concede and lose less, or call liar and risk more.
   *[other] Nothing is higher, so you cannot raise.
}
turn-help-covered = Look at the cup to pick dice to throw again.

# A call's button. $exact is the name that the rules in force give to the exact call.
turn-call = { $call ->
    [exact] { $exact }
    [count] Count it
    [accept] Take the cup
    [keep] Keep all
    [roll] Roll
    [concede] Concede
   *[liar] Liar!
}
# The button for a call out of turn, with the bid that it answers.
turn-call-out-of-turn = { $call ->
    [exact] { $exact }! { $bid }
   *[liar] Liar! { $bid }
}
turn-out-of-turn = Call out of turn
turn-too-late = Too late: someone else moved first, so your call did not count.

turn-bid = Bid { $bid }
turn-fly-to = Fly to { $bid }
# The switch between bids that count wilds and bids that do not.
turn-zhai = Zhai 斋
turn-fly = Fly 飞
turn-your-bid = Your bid
turn-face = Face
turn-fewer = Fewer
turn-more = More

turn-claim = Claim { $claim }
turn-your-claim = Your claim
turn-claim-faces = Faces
turn-claim-face = { $face }s
turn-claim-true = (true)
turn-claim-same = (the same claim)
turn-pass-on = Pass on { $claim }
turn-pass-on-how = same claim, unseen
turn-pass-on-picked = { $claim }, passed on unchanged, without looking
turn-claim-truth = { $holds ->
    [yes] the truth
    [no] a bluff
   *[unseen] without looking
}
turn-claim-picked = { $claim }, { turn-claim-truth }

turn-reroll = { $count ->
    [0] Reroll
   *[other] Reroll { count }
}
turn-reroll-dice = Dice to reroll
turn-reroll-die = Reroll the { $face }
turn-reroll-picked = { $count ->
    [0] Nothing to reroll
   *[other] To reroll: { $faces }
}

## Between a player's turns

board-watching = You are watching.
board-watching-seated = You are watching, and have a seat in the next game.
board-join-next = Join for the next game
board-sit-next = Sit in next game
board-bot-will-move = { $timedOut ->
    [yes] Your time ran out, so a bot will move for you.
   *[no] A bot will move for you.
}
board-back = I'm back
board-slow = { $name } is taking a long time.
board-away = { $name } is away. Their seat is kept.
board-away-host = { $name } is away. In a moment, any player can have a bot mind their seat.
board-away-guest = { $name } is away. The host can have a bot mind their seat.
board-mind-seat = Have a bot mind the seat
board-minding = A bot is minding { $name }'s seat.
board-you-are-out = You are out. Stay and heckle: there is always the rematch.
board-bots-play-on = You are out, and the bots play on.
board-play-again = Play again now

## Notices of what someone else did

board-host-ended = The host has ended the game.
board-bot-plays = { $timedOut ->
    [yes] Your time ran out. A bot plays for you until you tap the table.
   *[no] A bot plays for you until you tap the table.
}
board-timed-out = { $name }'s time ran out. A bot is minding the seat.
board-now-host = You are now the host.
board-hints-switched = { $allowed ->
    [yes] The host has allowed hints.
   *[no] The host has switched hints off.
}

## The opening roll, a reveal and a result

reveal-skip = Skip
reveal-continue = Continue
reveal-who-opens = Who opens?
reveal-last-game = The last game
reveal-hands = Hands
reveal-stamp = { $call ->
    [exact] { $exact }!
    [concede] Conceded
   *[liar] Liar!
}
# $you says which of the two is the reader: the "caller", the "claimant" or "neither".
reveal-doubts = { $you ->
    [caller] You doubt { $claimant }
    [claimant] { $caller } doubts you
   *[neither] { $caller } doubts { $claimant }
}
reveal-all-doubt = { $you ->
    [claimant] Everyone doubts you
   *[neither] Everyone doubts { $claimant }
}
reveal-calls-exact = { $you ->
    [caller] You call it on { $claimant }
    [claimant] { $caller } calls it on you
   *[neither] { $caller } calls it on { $claimant }
}
reveal-gives-in = { $you ->
    [caller] You give in to { $claimant }
    [claimant] { $caller } gives in to you
   *[neither] { $caller } gives in to { $claimant }
}
# The labels over what was called and over the running count.
reveal-bid = Bid
reveal-claim = Claim
reveal-found = Found
reveal-found-with-wilds = Found, { $face }s{ "\u00A0" }wild
# The label on a die that counts as wild.
reveal-wild = WILD
reveal-ruling = { $holds ->
    [yes] True
   *[no] A lie
}
reveal-ruling-exact = { $holds ->
    [yes] Exact
   *[no] Not exact
}
reveal-change = { $lost ->
    [yes] −{ count }
   *[no] +{ count }
}

## Whether the dice were fair. $rounds lists the numbers of rounds.

audit-round = { $verdict ->
    [mine] Roll checked, with your randomness in it
    [sound] Roll checked, without your randomness
    [unwitnessed] Roll fits its proof, but you did not see it promised
    [unproved] Roll not checked: the server sent no proof
   *[failed] This roll does not match what the server promised
}
audit-round-needs-https = Roll not checked: that needs HTTPS
audit-round-later = Cups are checked when the game ends
audit-needs-https = This browser can check rolls only over HTTPS. The record has their proofs.
audit-later = Cups are checked when the game ends.
audit-failed = The server's proof does not hold for round { $rounds }.
audit-unproved = The server sent no proof for round { $rounds }.
audit-too-late = This browser was not here in time to check any round.
audit-rolls = { $count ->
    [one] This browser checked the rolls of { $count } round out of { $played }.
   *[other] This browser checked the rolls of { $count } rounds out of { $played }.
}
audit-proofs = { $count ->
    [one] This browser checked the proof of { $count } round out of { $played }.
   *[other] This browser checked the proofs of { $count } rounds out of { $played }.
}
audit-cups = { $count ->
    [0] It checked none of the throws.
    [one] Of the throws, it checked only { $count } cup that you saw.
   *[other] Of the throws, it checked only { $count } cups that you saw.
}
audit-without-you = Your randomness was not in round { $rounds }.

## What only a screen reader says

announce-game-begins = The game begins.
announce-round = Round { $round }.
announce-opens = { $name } opens.
announce-turn = Your turn.
announce-turn-to-beat = Your turn, to beat { $move }.
announce-may-call = { $call ->
    [both] You may call liar or { $exact } out of turn.
    [exact] You may call { $exact } out of turn.
   *[liar] You may call liar out of turn.
}
announce-wilds-again = Wilds count again.
announce-passed-on = { $you ->
    [yes] You pass on { $claim } without looking.
   *[no] { $name } passes on { $claim } without looking.
}
announce-dice = Your dice: { $faces }.
announce-digits = Your digits: { $faces }.
announce-cup = The cup holds: { $faces }.
announce-back = { $you ->
    [yes] You have your seat back.
   *[no] { $name } is back.
}
announce-reaction = { $name }: { $emoji }
# $call is a reveal's heading, such as "Bob doubts Ann".
announce-call = { $call }.
announce-hand = { $name }: { $faces }.
