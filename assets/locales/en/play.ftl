### Playing a board game. $game is morabaraba (its pieces are cows), shax (stones), tsoro or moruba (seeds).
### A "move" is one player's turn. A "mill" is three of one's pieces on a line, not a building.
### To "shoot" is to take an enemy piece off the board. A "draw" is a game that nobody wins.
### A "point" is a place on the board, such as d2. $side and $name are a colour or a player's name.

# The sides' colours, used as their names.
side-first =
    { $game ->
        [shax] White
        [tsoro] Black
       *[other] Yellow
    }
side-second =
    { $game ->
        [shax] Black
        [tsoro] White
       *[other] Red
    }
# The computer players, from the weakest to the strongest.
level-1 = Tortoise
level-2 = Hare
level-3 = Springbok
level-4 = Zebra
level-5 = Jackal
level-6 = Buffalo
level-7 = Leopard
level-8 = Lion
level-9 = Elephant
level-numbered = { $number } · { $name }

## Setting up

setup-opponent = Play against
setup-level = Strength
setup-thinking = Time to think for each move
setup-seconds = { $seconds ->
    [one] { $seconds } second
   *[other] { $seconds } seconds
}
setup-side = You play
setup-side-first = { $side }, going first
setup-side-second = { $side }, going second
setup-rules = Rules
# A timer that limits each player's thinking.
setup-clock = Clock
setup-start = Play
clock-none = No clock
# Minutes for the whole game, plus seconds added after each move.
clock-control = { $minutes } min + { $seconds } s
rules-name-morabaraba = Mzansi
rules-line-morabaraba = Stepping straight back into a mill is allowed, but does not shoot.
rules-name-morabaraba-classic = Classic
rules-line-morabaraba-classic = Every mill shoots. Ten moves each with no shot is a draw.
rules-name-morabaraba-tournament = Tournament
rules-line-morabaraba-tournament = A cow may not go from the mill just made into another. Draws as in Classic.
rules-name-morabaraba-sport = Sport
rules-line-morabaraba-sport = After Mind Sports South Africa. No swinging straight back from one mill to another.
rules-name-morabaraba-sesotho = Sesotho
rules-line-morabaraba-sesotho = Lesotho’s board: 25 points, with a centre. The short diagonals are not mills.
rules-name-shax = Like Morabaraba
rules-line-shax = Three stones may fly, and stones in a mill are safe.
rules-name-shax-traditional = Traditional
rules-line-shax-traditional = No flying, and a mill gives no safety.
rules-name-tsoro = Jump any time
rules-line-tsoro = Slide or jump as you like. Careful players draw.
rules-name-tsoro-last-resort = Jump only when stuck
rules-line-tsoro-last-resort = Jump only if you have no slide. Black can force a win.
rules-name-moruba = Mzansi
rules-line-moruba = Captured seeds are sown again on your own side.
rules-name-moruba-traditional = Traditional
rules-line-moruba-traditional = Capture from an empty hole, and take one more hole. Seeds leave the board.
rules-name-moruba-mefuvha = Mefuvha (Venda)
rules-line-moruba-mefuvha = As Traditional, with the Venda start and a fixed first move.
rules-name-moruba-tsoro = Tsoro (Shona)
rules-line-moruba-tsoro = Seeds start in the back rows. Captures leave the board, with no extra hole.
# $rules is a rule set's name, and $columns is 6 or 12: the holes in one row.
rules-sized = { $rules }, { $columns } columns
rules-title = { $game }: { $rules }

## House rules: a family's or a class's own changes to the rules.

house-rules = House rules
house-make = Make house rules
house-unsaved = The rules of your last game.
house-base = These rules start from { $game }: { $rules }. Change any of them.
house-name = Name for these rules
house-save = Save these rules
house-saved = Saved house rules
house-delete = Delete { $name }
house-delete-question = Delete the house rules “{ $name }”? Games that use them keep them.
house-replace = Replace
house-replace-question = Other house rules are already called “{ $name }”. Replace them with these?
option-remake = Making a mill again
option-remake-no-shot = Stepping straight back never shoots
option-remake-free = Every mill shoots
option-remake-tournament = No going from the mill just made into another
option-remake-sport = No swinging straight back from one mill to another
option-short-draw = Draw after ten moves each with no shot
option-short-draw-both-three = When both sides have three pieces
option-short-draw-classic = Always, and at once when both have three
option-short-draw-either-three = When either side has three pieces
option-short-draw-none = Never
option-flying = Flying
option-flying-on = Three pieces may fly
option-flying-off = No flying
option-safety = Safety
option-safety-on = Pieces in a mill are safe
option-safety-off = A mill gives no safety
option-shots = Two mills at once
option-shots-one = One shot only
option-shots-each-mill = One shot for each mill
option-full-board = A full board
option-full-board-loss = The first player loses
option-full-board-draw = It is a draw
option-centre = The centre
option-centre-middle = Only the middle of a mill
option-centre-any = Any place in a mill
option-jump = Jumping
option-jump-any-time = Allowed at any time
option-jump-last-resort = Only with no slide
option-resow = Captured seeds are sown
option-resow-turn-start = From where the turn began
option-resow-last-lap = From where the last lap began, as in Omweso
# The holes in one row.
option-columns = Columns
option-columns-6 = 6
option-columns-8 = 8
option-columns-12 = 12
option-extra = Extra holes after a capture
option-extra-0 = None
option-extra-1 = One
option-extra-2 = Two
option-extra-3 = Three

## The game's screen

board = Board
menu = Menu
moves = Moves
# On the list of unfinished games. $first and $second are players' names.
shelf-players = { $first } against { $second }
shelf-moves =
    { $count ->
        [one] 1 move played
       *[other] { $count } moves played
    }
# Take the last move back.
undo = Undo
# Play again the move that was taken back.
redo = Redo
# Jump to the end of an animation.
skip = Skip
new-game = New game
# Give up the game.
resign = Resign
resign-as = { $name } resigns
resign-question = Give up this game? The other player wins.
draw-agree = Agree a draw
draw-agree-question = Do you both agree to end this game as a draw?
draw-offer = Offer a draw
draw-offer-question = Ask the computer to end this game as a draw?
draw-declined = The computer would rather play on.
draw-countdown =
    { $count ->
        [one] Draw in 1 move
       *[other] Draw in { $count } moves
    }
tally-in-hand = { $count } in hand
tally-on-board = { $count } on the board
# How many of this player's own pieces have been taken.
tally-lost =
    { $game ->
        [morabaraba] { $count } shot
       *[other] { $count } lost
    }
tally-seeds =
    { $count ->
        [one] 1 seed
       *[other] { $count } seeds
    }
status-turn = { $name } to play.
status-your-turn = Your turn.
status-thinking = { $name } is thinking…
# "Oodan" is the Somali word for this. Keep it.
status-passing = Oodan! { $name } is blocked, and must pass.
prompt-place =
    { $game ->
        [morabaraba] Place a cow on an empty point.
        [tsoro] Place a seed on an empty point.
       *[other] Place a stone on an empty point.
    }
prompt-move =
    { $game ->
        [morabaraba] Choose a cow to slide.
        [tsoro] Choose a seed to move.
       *[other] Choose a stone to slide.
    }
prompt-move-to = Choose where it goes.
prompt-fly =
    { $game ->
        [morabaraba] Choose a cow to fly.
       *[other] Choose a stone to fly.
    }
prompt-fly-to = Fly to any empty point.
prompt-shoot =
    { $game ->
        [morabaraba] A mill! Choose a cow to shoot.
       *[other] A mill! Choose a stone to take.
    }
prompt-remove = Remove any one of the other side’s stones.
prompt-pass = There is no move, so the turn passes.
prompt-open-way = Open a way for the blocked player. This move takes nothing.
prompt-sow = Choose a hole to sow.
prompt-single = Move a single seed into the next hole, if that is empty.
prompt-take-extra = A capture! Choose another hole to take.
sowing-lap-first =
    { $seeds ->
        [one] Sowing 1 seed.
       *[other] Sowing { $seeds } seeds.
    }
# A "relay" lifts the hole where the last seed fell, and sows on. A "lap" is one handful.
sowing-lap-relay = Relay! Lap { $lap } sows { $seeds } seeds.
sowing-lap-captured = Sowing the { $seeds } captured seeds.
sowing-capture =
    { $seeds ->
        [one] Capture! 1 seed.
       *[other] Capture! { $seeds } seeds.
    }

## Whatever could look like cheating

no-shot-reversed = That piece stepped straight back, so its mill does not shoot.
no-shot-while-placing = In Shax, a mill takes nothing while placing.
no-shot-after-pass = The move that frees a blocked player takes nothing.
note-lap-limit = A turn stops after 100 laps.
note-safe =
    { $game ->
        [morabaraba] Cows with a shield are safe in a mill.
       *[other] Stones with a shield are safe in a mill.
    }
note-board-filling = Careful! If the board fills with no shot, { $side } loses.
note-first-mill = { $side } made the first mill, and removes a stone first when the board is full.
note-flying =
    { $game ->
        [morabaraba] { $side } has only three cows, and may fly to any point.
       *[other] { $side } has only three stones, and may fly to any point.
    }
note-repeated = This position has come twice. A third time is a draw.
note-opening = In Mefuvha, each player’s first move is fixed.

## Why a tap or a move is not allowed

refusal-game-over = The game is over.
refusal-not-a-move = That is not a move in this game.
refusal-no-such-point = The board has no such point.
refusal-occupied = That point is taken. Choose an empty one.
refusal-empty = There is nothing there. First choose one of your own.
refusal-not-yours = That belongs to the other player.
refusal-stuck =
    { $game ->
        [morabaraba] That cow has nowhere to go.
       *[other] That piece has nowhere to go.
    }
refusal-not-adjacent =
    { $game ->
        [tsoro] Slide to the next point, or jump one seed, along a line.
       *[other] Slide along a line, to the next point only.
    }
refusal-must-place = Place all your pieces before you move any.
refusal-nothing-in-hand = There are no pieces left to place.
refusal-must-shoot = That makes a mill, so it must take a piece.
refusal-no-shot-earned = That move does not earn that shot.
refusal-not-an-enemy =
    { $game ->
        [morabaraba] Choose one of the other herd’s cows.
       *[other] Choose one of the other side’s pieces.
    }
refusal-safe =
    { $game ->
        [morabaraba] That cow is safe in a mill. Choose another.
       *[other] That piece is safe in a mill. Choose another.
    }
refusal-leaves-fresh-mill = A piece may not go from the mill you just made into another mill.
refusal-straight-back = A piece may not swing straight back to make a mill.
refusal-must-remove = First remove one of the other side’s pieces.
refusal-must-pass = This player is blocked, and must pass.
refusal-cannot-pass = Only a blocked player may pass.
refusal-must-open-way = Your move must open a way for the blocked player.
refusal-jump-only-when-stuck = You may jump only when you have no slide.
refusal-too-few-seeds = Choose a hole with two seeds or more.
refusal-single-blocked = A single seed may move only into an empty hole.
refusal-not-the-opening = Begin with the third hole from your own left, in your front row.
refusal-must-take-extra = That captures, so it must take its extra holes too.
refusal-no-extra-earned = That move does not earn that extra hole.
refusal-no-seeds-to-take = Choose one of the other player’s holes that has seeds.

## The end

end-you-win = You win!
end-wins = { $name } wins!
end-draw = It’s a draw.
ending-two-left =
    { $game ->
        [morabaraba] { $loser } has only two cows left.
       *[other] { $loser } has only two stones left.
    }
ending-blocked = { $loser } is blocked in, and has no move.
ending-full-board =
    { $outcome ->
        [draw] The board filled with no shot.
       *[win] The board filled with no shot, so { $loser } has no move.
    }
ending-three-in-line = Three seeds are on one line.
ending-nothing-to-sow = { $loser } has no hole of two seeds or more.
ending-no-seeds = { $loser } has no seeds left.
ending-repetition = The same position came three times.
ending-quiet-moves =
    { $game ->
        [tsoro] Nobody made a line in 20 moves each.
       *[other] Nothing was taken in 50 moves each.
    }
ending-short-draw = Nothing was taken in ten moves each.
ending-three-each = Both sides are down to three.
ending-resigned = { $loser } resigned.
ending-agreed = The players agreed to it.
ending-out-of-time = { $loser } ran out of time.
ending-time-called = The round’s time was up.
ending-entered = The result was entered in the tournament.
ending-corrected = The result was corrected afterwards.
ending-struck = This game does not count.
# Play again, with the colours swapped.
end-rematch = Rematch
end-play-on = Play on without this draw
# Look back over the game with the computer's help.
end-review = Review
end-tournament = Back to the tournament
advice-level-down = Try an easier game against { $level }
advice-other-rules = Tired of draws? Try “{ $rules }”

## Replaying, saving and opening

replay-ply = Move { $ply } of { $last }.
replay-first = Go to the start
replay-previous = One move back
replay-next = One move on
replay-last = Go to the end
text-copy = Copy as text
text-copied = The game is copied. Paste it into a message.
text-not-copied = This device would not copy it. Save it as a file instead.
text-save = Save as a file
text-saved = The game is saved.
open-title = Open a game
open-paste = Paste a game’s text here
open-text = Open this text
open-file = Choose a file

## Keys of a keyboard

keys-title = Keyboard keys
# The name printed on the key. Keep it as it is on your keyboard.
key-tab-name = Tab
key-tab = Go to the next button
key-arrows = Go from point to point
key-enter-name = Enter
key-enter = Play on this point
key-escape-name = Esc
key-escape = Skip an animation, or close a panel
key-help = Show these keys
read-position = Read out the position

## For screen readers. One point-… sentence about what is there is followed by one about what it can do.

point-empty = { $point }, empty.
point-piece =
    { $game ->
        [morabaraba] { $point }, { $side } cow.
        [tsoro] { $point }, { $side } seed.
       *[other] { $point }, { $side } stone.
    }
point-hole =
    { $seeds ->
        [one] { $point }, { $side }, 1 seed.
       *[other] { $point }, { $side }, { $seeds } seeds.
    }
point-selected = Picked up.
point-safe = Safe in a mill.
point-prey = Can be taken.
point-landing = Can be played.
point-movable = Can move.
point-lap-end = Its first lap ends at { $point }.
# $points and $holes are lists, such as "a1, d2".
position-pieces =
    { $count ->
        [0] { $side } has none on the board, and { $hand } in hand.
       *[other] { $side } is on { $points }, with { $hand } in hand.
    }
position-holes = { $side } has { $seeds } in all. { $holes }.
position-heap = Captured so far: { $seeds }.
news-placed = { $side } placed on { $point }.
news-slid = { $side } slid from { $from } to { $to }.
news-flew = { $side } flew from { $from } to { $to }.
news-jumped = { $side } jumped from { $from } to { $to }.
news-line =
    { $game ->
        [tsoro] A line on { $points }.
       *[other] A mill on { $points }.
    }
news-shot = { $side } shot { $point }.
news-removed = { $side } removed { $point }.
news-passed = { $side } passed.
news-sowed =
    { $laps ->
        [one] { $side } sowed from { $point }.
       *[other] { $side } sowed from { $point }, for { $laps } laps.
    }
news-captured = { $side } captured { $seeds } seeds from { $front } and { $back }.
news-taken-off =
    { $seeds ->
        [one] { $side } took 1 seed off the board, from { $points }.
       *[other] { $side } took { $seeds } seeds off the board, from { $points }.
    }
