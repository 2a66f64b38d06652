## The teacher's screens

room-title = The room
room-open = Open the room
room-is-open = The room is open
room-pick-class = Which class?
room-about = Children on the same Wi-Fi or hotspot play on their own phones. They need no internet, and nothing to install.
room-not-encrypted = What goes between the phones and this computer is not encrypted. Use a network that you trust.
room-everyone = Everyone
room-class = { $class } ({ $count })
room-reopen = Reopen the room
room-reopen-line = The room was open when Kgomo closed. Reopen it, and the phones carry on where they were.
room-close = Close the room
room-close-question = Every phone leaves the room, and the code ends. Games and results stay on this computer.
room-qr = QR code to join the room
room-scan = Scan this with your camera.
room-or-type = Or type this in your browser:
room-code = and then this code:
room-which-address = This computer is on more than one network. Which are the phones on?
room-joining-is-stopped = Nobody else can join just now.
room-count = { $joined } of { $all } are in
room-nobody-came = Nobody has joined yet
room-causes =
    Are the phones on the same Wi-Fi or hotspot as this computer?
    Turn off mobile data on the phones, and stay on the Wi-Fi if it says “No internet”.
    Let Kgomo through this computer’s firewall.
    Some routers, and most guest networks, keep devices apart. Try a hotspot.
room-pause = Eyes on me
room-resume = Carry on
room-let-join = Let children join
room-let-coach = Allow hints, reviews and analysis
room-let-in = Let in more children
room-admit = Let into the room: { $count } more
room-hand-out = Hand out an installer
room-stop-handing-out = Stop handing out { $file }
room-boards = Live boards
room-no-boards = No game of this round has begun on a device yet.
room-not-in = Not in
room-out-of-touch = Phone asleep or away
room-phone = Phone { $number }
room-activity-waiting = Home screen
room-activity-tournament = Tournament game
room-activity-classmate = Playing a classmate
room-activity-computer = Playing the computer
room-activity-diketo = Diketo
room-activity-learning = Lessons and puzzles
room-activity-analysis = Analysis
room-wrong-name = Wrong child or wrong phone?
room-free = Free the name
room-free-question = Whoever took the name { $name } leaves the room, and the name can be tapped again. Its games stay.
room-strike = Strike out this name’s games
room-strike-question = The name is freed. Every game played on a device as { $name } since { $time } stops counting, and its tournament table opens again. Unfinished ones are thrown away. Diketo tables, lessons and puzzles stay.
room-remove = Remove the phone
room-remove-question = The phone of { $names } leaves the room, and the code changes. The other phones stay in.

## A child's phone

room-join = Join the room
room-type-code = Type the code that your teacher shows
room-go-in = Go in
room-tap-name = Tap your own name
room-name-taken = In already
room-download = Download { $file }
room-add-child = Add a child to this phone
room-done = I’m done
room-done-question = { $name } leaves the room. Their games stay on the teacher’s computer.
room-left = You have left the room.
room-reconnecting = Reconnecting… Your moves are safe. If this stays, ask your teacher.
room-paused-title = Eyes on your teacher
room-paused-line = Your game will wait for you.
room-round = Round { $number }
room-new-round = Your next table
room-play = Play
room-you-start = You go first.
room-they-start = { $name } goes first.
room-opponent-absent = { $name } is not on a phone. Share this one, or play on a board and tell your teacher who won.
room-opponent-outside = Your opponent is not in this room. Ask your teacher who it is, and play on a board.
room-won = You won this round. Play anything you like until the next.
room-drew = This round was a draw. Play anything you like until the next.
room-lost = You lost this round. Play anything you like while the others finish.
room-bye = You have a bye this round. Play anything you like until the next.
room-no-table = You have no table just now.
room-placed = The tournament is over. Your place: { $place }.
room-whom = Who do you want to play?
room-nobody-else = Nobody else is in the room yet.
room-asked = Waiting for { $name } to answer.
room-declined = { $name } said no.
room-offer-game = { $name } wants to play { $game }.
room-offer-rematch = { $name } wants a rematch.
room-offer-play-on = { $name } wants to play on.
room-offer-draw = { $name } offers a draw.
room-offer-take-back = { $name } asks to take back a move.
room-yes = Yes
room-no = No
room-draw-question = Ask { $name } to end this game as a draw?
room-wait-for = Wait for { $name } to play.
room-throwing = { $name } is throwing.
room-game-gone = That game was put away.

## Why the room refused

room-error-no-network = This computer is on no local network. Join a Wi-Fi, or turn on a hotspot.
room-error-cannot-listen = The room could not open on this computer’s address. Check the network, and try again.
room-error-no-children = Choose at least one child.
room-error-too-many-children = A room holds { $guests } children at most.
room-error-closed = The room is closed.
room-error-not-joined = You are no longer in the room.
room-error-wrong-code = That is not the room’s code. Look again, or scan the QR code.
room-error-code-waits = Too many wrong codes. Wait a minute, or scan the QR code.
room-error-joining-stopped = Your teacher is letting nobody else in just now.
room-error-name-taken = That name is in already. If it is yours, ask your teacher to free it.
room-error-not-in-room = That child is not in the room.
room-error-paused = Your teacher has paused the room.
room-error-too-fast = That was too much at once. Try again.
room-error-too-large = That is too large to send in a room.
room-error-too-many-games = You have { $games } unfinished games. Finish one, or throw one away.
room-error-coach-off = Your teacher has switched off hints, reviews and analysis.
room-error-coach-waits = Finish your tournament game first.
room-error-busy = They are playing a tournament game. Ask again afterwards.
room-error-table-closed = Your teacher has closed this table.
room-error-offered = The other player has been asked.
room-error-declined = They have said no already.
