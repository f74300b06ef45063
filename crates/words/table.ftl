## The bots' levels

level-random = Random
level-random-summary = Makes any legal move.
level-easy = Easy
level-easy-summary = A beginner with a rough feel for the odds.
level-medium = Medium
level-medium-summary = Knows the odds, and bluffs now and then.
level-expert = Expert
level-expert-summary = Reads your bids, and learns your habits.

## Why a table refuses a request

table-join-first = Join the table first.
table-hello-twice = Say hello only once.
table-no-such-reaction = There is no such reaction.
table-host-only = Only the host can do that.
table-beyond-stand-in = Only the host can do that. You can keep play going for them.
table-game-is-on = A game is already on.
table-no-game-on = No game is on.
table-not-started = The game has not started.
table-watching = You are watching this game.
table-not-your-seat = That is not your seat.
table-stale = That move answers a state that has passed.
table-bad-entropy = Entropy is 16 to 64 lower-case hex digits.
table-bad-token = A token is the 32 hex digits that the server issued.
table-no-hints = The host has not allowed hints at this table.
table-no-hints-on-device = Hints are for one person playing against bots.
table-locked = The host has locked this table.
table-removed = The host has removed you from this table.
table-long-nickname = A nickname has at most { $most } characters.
table-name-taken = Someone here is already called { $name }. Pick another name.
table-full = A table has room for { $most }. You can still watch.
table-seats-full = { $game } seats at most { $most }.
table-removing-self = To remove yourself, leave.
table-not-a-bot = Only a bot has a level.
table-bad-clock = A turn clock runs for { $min } to { $max } seconds.
table-gone = They are no longer at this table.
table-no-seat-to-mind = They have no seat in play to mind.
table-still-here = { $name } is here. A bot can mind a seat only when its player is away, or has let { $seconds } seconds of their turn go by.
table-review-too-early = The review opens when the game is over.

