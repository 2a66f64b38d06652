## Hints. Points and holes have names such as d2. $points and $taken are lists of them.

coach-hint = Hint
coach-thinking = Thinking…
# The second step of a hint: show the move itself.
coach-show-move = Show me
coach-in-tournament = The coach does not help during a tournament game.
# The first step of a hint. The points are ringed on the board.
coach-look =
    { $motive ->
        [wins] You can win now! Look at { $points }.
        [mill] You can make a mill. Look at { $points }.
        [captures] You can capture. Look at { $points }.
        [blocks] Something must be blocked. Look at { $points }.
        [saves-column] Your seeds are in danger. Look at { $points }.
       *[other] Look at { $points }.
    }
# Put a piece on this point.
coach-place = Play on { $to }.
coach-place-and-shoot = Play on { $to }, and shoot { $taken }.
coach-shift = Move { $from } to { $to }.
coach-shift-and-shoot = Move { $from } to { $to }, and shoot { $taken }.
coach-sow = Sow from { $from }.
coach-sow-and-take = Sow from { $from }, and then take { $taken }.
# Take the other side's piece off this point.
coach-remove = Remove { $taken }.
# Miss a turn, because no move is possible.
coach-pass = Pass.

## Why a move is good. Each follows a sentence that names the move, and "it" is that move.

coach-motive-shuts-in = It shuts the other side in.
coach-motive-wins = It wins the game.
coach-motive-draws = It makes the game a draw.
coach-motive-mill = It makes a mill.
coach-motive-first-mill = It makes the first mill, which earns the first removal.
coach-motive-captures =
    { $count ->
        [one] It captures 1 seed.
       *[other] It captures { $count } seeds.
    }
coach-motive-two-threats = It makes two threats, and no reply stops both.
coach-motive-blocks =
    { $game ->
        [tsoro] It blocks a line.
       *[other] It blocks a mill.
    }
# $points are the holes that would be emptied.
coach-motive-saves-column =
    { $count ->
        [one] It stops the capture of 1 seed at { $points }.
       *[other] It stops the capture of { $count } seeds at { $points }.
    }
# To open a mill is to step out of it, so as to make it again later.
coach-motive-opens-mill = It opens a mill safely: the next move cannot block it or shoot.
coach-motive-hems-in =
    { $count ->
        [one] It leaves the other side only one way to move.
       *[other] It leaves the other side only { $count } ways to move.
    }
coach-motive-threatens =
    { $game ->
        [moruba]
            { $count ->
                [one] It threatens to capture 1 seed at { $points }.
               *[other] It threatens to capture { $count } seeds at { $points }.
            }
        [tsoro] It threatens to make a line at { $points }.
       *[other] It threatens to make a mill at { $points }.
    }
# $count is 2 or more.
coach-motive-open-lines = It stands on { $count } lines that the other side is not on.
# $count is 2 or more.
coach-motive-makes-room = It makes room, with { $count } ways to move afterwards.
coach-motive-only = It is the only move.
coach-motive-quiet = The computer finds nothing better.
# $moves is 2 or more.
coach-wins-in = It forces a win within { $moves } moves.

## A warning of what the other side is about to do. $side is its colour.

coach-threat-line =
    { $game ->
        [tsoro] Watch out! { $side } can make a line at { $points }.
       *[other] Watch out! { $side } can make a mill at { $points }.
    }
coach-threat-capture =
    { $seeds ->
        [one] Watch out! From { $from }, { $side } can capture 1 seed at { $points }.
       *[other] Watch out! From { $from }, { $side } can capture { $seeds } seeds at { $points }.
    }
coach-threat-shut-in = Watch out! { $side } can shut you in at { $points }.

## The review: a look back over a finished game

# A noun: the screen's title.
coach-review = Review
# For screen readers: the part of the screen beside the board.
coach-panel = The coach
coach-reviewing = Looking at every move…
coach-review-stopped = The review is stopped.
coach-review-resume = Carry on
coach-graph = Who stood better, move by move
coach-ply =
    { $ply ->
        [0] At the start.
       *[other] After move { $ply } of { $last }.
    }
# Labels at the top and the foot of the graph.
coach-ahead = { $side } ahead
# How likely this side is to win.
coach-standing = { $side }: { $percent }%
# Neither side is ahead.
coach-standing-level = About even
coach-standing-win =
    { $moves ->
        [one] { $side } wins in 1 move
       *[other] { $side } wins within { $moves } moves
    }
coach-moments =
    { $count ->
        [0] No move gave much away.
        [one] One move gave much away. Choose it to see a better one.
       *[other] These { $count } moves gave away the most. Choose one to see a better move.
    }
# A button that goes to this move of the game.
coach-moment = Move { $number }
# $played and $better are moves in the notation, such as d2-d3.
coach-better = { $side } played { $played }. A better move was { $better }.
# Play on against the computer from the position on the board.
coach-try = Try it from here

## The analysis board, where any moves can be tried

coach-analysis = Analysis board
# Runs of moves that the computer thinks best. They are not the lines of the board.
coach-lines = The computer’s best moves
coach-depth = Looked { $depth } moves ahead
coach-stop = Stop
coach-deeper = Look deeper
coach-won = { $side } has won.
coach-drawn = It is a draw.
coach-set-up = Set up a position
# The heading of a choice: which side's piece a tap puts down or, in Moruba, whether it adds or takes a seed.
coach-tool =
    { $game ->
        [moruba] Tap a hole to change it
       *[other] Tap the board to add or remove
    }
coach-add-seed = Add a seed
coach-take-seed = Take a seed
coach-turn = Who moves next
coach-in-hand = Pieces that they have in hand
coach-rules = Game and rules
# Such as "Shax: Traditional".
coach-rules-choice = { $game }: { $rules }
coach-position = The position as text
# Take every piece off the board.
coach-clear = Clear
# A verb: open the analysis board on this position.
coach-analyse = Analyse
