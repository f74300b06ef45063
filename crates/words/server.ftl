## Tables that cannot be found or reached

server-no-such-table = There is no table with that code.
server-damaged-table = This table's stored game is damaged.
server-no-such-game = That game has not been played at this table.
server-table-moving = This table is moving to another server. Reconnecting.
server-too-many-tabs = This table is open in too many other tabs. Reload to play here.
server-too-many-watchers = Too many are watching, so you have made way for a newcomer. Reload to come back.

## The server's limits

server-busy = The server is busy. Wait a moment and try again.
server-too-many-connections = Too many connections from your address.
server-too-many-messages = Too many messages. Slow down.
server-too-many-wrong-codes = Too many wrong table codes. Wait a moment and try again.
server-too-many-new-tables = Too many new tables. Wait a moment and try again.
server-too-many-jobs = Too many reviews, downloads and odds. Wait a moment and try again.
server-too-many-changes-today = Too many tables and changes from your address today. Games in progress go on; try this again later.
server-too-many-games-today = Too many games from your address today. Games in progress go on; try this again later.
server-log-full = This table's history is full. Finish any game, then make a new table.
server-record-too-large = A pasted record has at most { $kibibytes } KiB.

## The server's failures

server-database-down = The database is not answering.
server-storage-unreachable = The server cannot reach its storage. Nothing is lost; try again shortly.
server-not-saved = The server could not save that, so it did not happen. Try again shortly.
server-job-failed = The server failed at that.

## HTTP requests that the server refuses

server-no-such-page = There is no such page.
server-no-such-path = The API has no { $path }.
server-wrong-method = { $path } does not take { $method }.
server-other-site = This request came from another site. Behind a proxy, pass on the Host header or set --public-url.
server-bad-host = The Host or X-Forwarded-Host header is not a host name.
server-body-too-large = A JSON body has at most { $bytes } bytes.
server-body-too-slow = The request's body did not arrive within { $seconds } s.
server-not-upgraded = This is a WebSocket. A proxy must pass on the Upgrade header.

## WebSocket messages that the server refuses

server-hello-first = The first message must be hello.
server-binary-message = Requests are JSON text, not binary.
server-message-too-large = A message has at most { $bytes } bytes.
server-not-utf8 = A message must be UTF-8.
# $cause is the JSON parser's own account, in English.
server-not-a-request = That is not a request: { $cause }.

