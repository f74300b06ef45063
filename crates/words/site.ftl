## Every page of the site

site-name = Liars
site-home-link = Liars: home
site-close = Close
site-announcements = Announcements
site-join = Join
site-nickname = Your nickname
# A name from this catalogue that stands alone, such as a bid's at the head of a row.
site-alone = { CAPITAL($name) }
# A bid on the sum, where there is room for little.
site-sum = sum { $sum }
site-game = Game
site-review = Review
site-odds = Odds
site-round = Round { $number }

site-unreachable = The server cannot be reached. Check your connection and try again.
site-status = The server answered with status { $status }.
site-table-not-loaded = The table could not be loaded. Check your connection and try again.
site-failure = The table is not set
site-try-again = Try again
site-back-to-games = Back to the games

## The front page

home-title = Liars: bluffing games with dice and dollar bills
home-tagline = Pull up a chair. Trust nobody.
home-bots = Bots
home-level = The bots' level
home-odds = At a real table? See every bid's chance.
home-review = Paste a game and learn where it was lost.
home-players = { $min } to { $max } players
# It opens the list of a game's presets, and names those that people look for.
home-other-rules = { $game ->
    [dice] Perudo, Bluff, bar dice…
    [poker] Bar and Salomon rules
   *[other] Other rules
}
home-last-preset = As last time: { $preset }
home-play-bots = Play bots
home-with-friends = With friends
home-host = Host { $game }
home-make-table = Make the table
# The nickname of someone who plays bots without having given one.
home-stranger = Stranger
home-code = Table code
home-code-prompt = Have a code?
home-code-empty = A table's code is six letters.
home-recent = Your tables
home-back-to = Back to { $game } · { $code }

## Joining a table

lobby-join-title = Join { $game }
lobby-just-watch = Just watch
lobby-join-full = Every seat is taken. Join to watch, and sit in when one is free.
lobby-join-playing = A game is on. Join to watch it and play in the next.
lobby-join-welcome = { $host } has a seat for you.
lobby-join-no-answer = The table did not answer. Try again.
lobby-rename-title = Change your name
lobby-rename-action = Change it

lobby-invite = Invite friends
lobby-invite-how = Scan, or enter the code
lobby-invite-qr = QR code of the link
lobby-invite-link = Link to this table
lobby-invite-local = This link works only on this computer. To let phones in, start the server with { $flag }.
lobby-invite-message = Come and play Liars
lobby-share = Share
lobby-copy = Copy
lobby-copied = Link copied.
lobby-copy-by-hand = Copy the selected link.

## Who is at a table

lobby-players = Players
lobby-seats = { $taken } of { $most } seats
lobby-watchers = { $count } watching
lobby-add-bot = Add a bot
lobby-sit-out = { $playing ->
    [yes] Sit out next game
   *[no] Sit out
}
lobby-sit-in = { $playing ->
    [yes] Sit in next game
   *[no] Sit in
}
lobby-arrived = { $name } is here.
lobby-rename = Rename
lobby-level-of = { $name }'s level
lobby-stand-in = Stand in
lobby-stand-in-for = Stand in for { $name }
lobby-remove = Remove
lobby-remove-name = Remove { $name }
lobby-remove-title = Remove { $name }?
lobby-remove-warning = They cannot take their seat back. If they are in a game, a bot plays it out.

# Notes under a player's name.
lobby-note-you = you
lobby-note-host = host
lobby-note-bot = bot
lobby-note-level = { $level } bot
lobby-note-away = away
lobby-note-minded = a bot is minding the seat
lobby-note-next-game = in the next game
lobby-note-watching = watching

## Choosing rules, and telling them. $option and $value are labels, and $changes is one setup-option or more.

setup-name = { $game }: { $preset }
setup-preset = Which rules
setup-house-rules = House rules
setup-option = { $option }: { GROUPED($value) }
setup-changes = House rules — { $changes }
setup-also-changed = Also changed to fit — { $changes }
setup-reset = Undo them
setup-rules-in-full = The rules at this table

## Setting a table up. $again is "yes" where the same game has just been played.

lobby-table = Table
lobby-clock = Turn clock
lobby-clock-help = When it runs out, a bot minds the seat until its player is back.
lobby-clock-seconds = { $seconds ->
    [0] None
   *[other] { $seconds } seconds
}
lobby-lock = Lock the table
lobby-lock-help = Nobody new can join or watch.
lobby-hints = Hints
lobby-hints-help = Anyone may ask the expert. Alone with bots, you always can.

lobby-too-few = Invite a friend or add a bot to start.
lobby-start = { $again ->
    [yes] Rematch
   *[no] Start the game
}
lobby-start-for = Start for { $host }
lobby-waiting = { $again ->
    [yes] Waiting for { $host } to start the rematch…
   *[no] Waiting for { $host } to start…
}
# $host, where the host's name is not known.
lobby-the-host = the host
lobby-full = Every seat is taken, so you are watching.
lobby-take-seat = { $again ->
    [yes] Sit in for the rematch
   *[no] Take a seat
}

## A game's result, and the evening's

lobby-result = Result
lobby-you-win = You win!
lobby-standing = { $you ->
    [yes] { $name } (you)
   *[no] { $name }
}
lobby-ledger = Settling up
lobby-save-record = Save record

lobby-evening = This evening
lobby-last-games = The last { $count } games
lobby-evening-ledger = Settling up for all these games
lobby-past-game = Game { $number }: { $game }
lobby-ended-early = The host ended it early.
lobby-past-hints = Hints were allowed.
lobby-tally-player = Player
lobby-tally-won = Won
lobby-tally-played = Played
lobby-tally-balance = Balance

## The review page: opening a game

review-another = Review another
review-working = Going over the game…
review-paste-title = Go over a game
review-paste-about = The coach weighs every move on what its player could see, and shows what the expert would have done.
review-paste-prompt = Paste a saved record, or type one from a real table. Write ? for a die that nobody saw.
review-submit = Review the game
review-open-file = Open a file
review-example = See an example
review-no-moves = This record has no moves to review yet.

## The review page: stepping through the moves

review-table = The table
review-coach = The coach
review-controls = Moves
review-all-moves = All the moves
review-move = Move
review-previous-round = Previous round
review-previous-move = Previous move
review-next-move = Next move
review-next-round = Next round
review-next-error = Next error

# $round is site-round.
review-round-of = { $round } of { $rounds }
review-wild = { CAPITAL($face) }s wild
review-no-wilds = No wilds count
review-cup = { $blind ->
    [yes] Under the cup, unseen by { $name }
   *[no] The cup, as { $name } sees it
}
# $unit is what a score counts, in the plural.
review-score = { $unit }: { $score }
review-hindsight-bid = { $right ->
    [yes] With everything face up, { $bid } is true.
   *[no] With everything face up, { $bid } is false.
}
review-hindsight-call = { $right ->
    [yes] With everything face up, that call is right.
   *[no] With everything face up, that call is wrong.
}

review-chart = The game's course
review-chart-position = Round { $number }: { $sentence }
review-chart-chances = Chance to win with perfect play
review-chart-scores = { $money ->
    [yes] Balance
   *[no] { CAPITAL($unit) } left
}

## The review page: the verdict on a move. $points is $count as it is shown, with ~ before an estimate.

review-grade = { $grade ->
    [forced] Forced
    [best] Best
    [good] Good
    [inaccuracy] Inaccuracy
    [mistake] Mistake
   *[blunder] Blunder
}
review-not-judged = Not judged: the record does not show what this player saw.
review-cost = { $count ->
    [one] cost { $points } point
   *[other] cost { $points } points
}
review-cost-short = { $points } pts
review-certainty = { $exact ->
    [yes] exact against perfect play
   *[no] estimate
}
review-bluff = bluff
review-out-of-turn = out of turn
review-played = (played)
# How often the expert plays a move.
review-frequency = { $share ->
    [0] never
    [1] always
   *[other] { $percent }
}
review-column-expert = Expert plays
review-column-true = True after bidding
review-column-cost = Cost
review-column-chance = Chance it is true
review-column-by-hand = On the hand
review-column-by-play = After bidding
# These label the bid that a player had to answer, and the one that they made.
review-faced = Faced
review-said = Said

## The review page: each player's report

review-unfinished = An unfinished game
review-reader = Review for
review-everyone = Everyone
review-key = Moves are judged on what the player could see. A point is 1% more chance of losing the round than the expert takes. Estimates are marked ~, and other costs are exact against the solved strategy.
review-report = { $name }'s report
review-winner = Winner
review-accuracy = accuracy
# $figure is $count with its grade's sign.
review-inaccuracies = { $count ->
    [one] { $figure } inaccuracy
   *[other] { $figure } inaccuracies
}
review-mistakes = { $count ->
    [one] { $figure } mistake
   *[other] { $figure } mistakes
}
review-blunders = { $count ->
    [one] { $figure } blunder
   *[other] { $figure } blunders
}
review-bluffs = Bluffs
review-challenges = Challenges right
review-rate = { $whole ->
    [0] none seen
   *[other] { $part } of { $whole }
}
review-worst = Worst moves

## The odds page

odds-page-rules = Rules
odds-page-hand = Your hand
odds-page-keys = Add to your hand
odds-page-add = Add { $face }
odds-page-remove = Remove { $face }
odds-page-clear = Clear
odds-page-fewer = Fewer
odds-page-more = More
odds-page-prompt-bill = Tap in your serial number
odds-page-prompt-cup = The cup, or what you keep
odds-page-prompt-dice = Tap in your dice
# Where hands are always full, a table is measured in players.
odds-page-size = { $full ->
    [yes] Players
   *[no] All dice in play
}

odds-page-chances = The chances
odds-page-measure = Measure
odds-page-at-least = At least
odds-page-exactly = Exactly
odds-page-wilds = Wilds
odds-page-with-wilds = Wilds count
odds-page-without-wilds = { $zhai ->
    [yes] Zhai 斋
   *[no] Wilds have ended
}
odds-page-working = Working it out…
odds-page-none = No odds to show
odds-page-among = Among { count }
odds-page-best-reroll = At least this, with the best reroll
odds-page-throwing-rest = At least this, throwing the rest
odds-page-one-throw = At least this, in one throw
odds-page-caption = Percent, given your hand alone.
odds-page-caption-wild = Percent, given your hand alone. { CAPITAL($face) }s are wild.
odds-page-caption-no-wilds = Percent, given your hand alone. No wilds count.
odds-page-quantity = Quantity
odds-page-face = { $face }s
odds-page-cell = { CAPITAL($bid) }: { $percent }

