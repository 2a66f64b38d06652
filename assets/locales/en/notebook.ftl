## A study: moves on the analysis board, with side lines and comments. A side line is another way that a game could have gone.

study-hide-computer = Hide the computer’s moves
study-main-line = Back to the game
# A button, and the title of its sheet.
study-notes = Notes on this move
# A mark is a sign such as ! or ?.
study-no-mark = No mark
study-comment = Comment
study-before = Comment before the move
# Make this side line the one that the game follows.
study-promote = Promote this line
study-cut = Delete from here
study-save = Save
study-saved = Saved in the notebook.
# Opens the study's title, players and so on.
study-details = Details
# Kept for now, though it has not been saved under a name.
study-draft = Draft
# Round discs, in place of cows, stones or seeds.
study-plain-counters = Plain counters
study-title = Name
# $side is a colour.
study-player = Player: { $side }
# A tournament, a club night or the like.
study-event = Event
study-date = Date
study-result = Result
study-won = { $side } won
study-drawn = Drawn
study-no-result = No result

## The notebook, where studies and real games are kept

notebook = Notebook
notebook-studies = Games and studies
notebook-empty = Nothing is kept here yet. Save your work from the analysis board, or record a game.
notebook-untitled = No name
notebook-other-version = Changed on two devices: this is the other version
notebook-search = Find a player, an event or a name
notebook-any-rules = Any rules
notebook-found = Found: { $count }
notebook-delete = Delete { $title }
notebook-delete-question = Delete “{ $title }”, with its side lines and comments? This cannot be undone.
# A game that was played on a real board.
notebook-record = Record a real game
notebook-record-moves = Type the moves, such as 1. d2 2. b6, or leave this empty and tap them on the board next.
notebook-kept = Games added to the notebook: { $count }.
notebook-known = Games that it had already: { $count }.
notebook-refused = Games that could not be read: { $count }.
# $why is a sentence.
notebook-refused-game = Game { $number }: { $why }
notebook-error-no-such-study = That study is no longer here.
notebook-error-full = This study is full. Delete a line, or begin another study.
notebook-error-long-comment = A comment can have { $comment } characters at most.
notebook-error-long-detail = A name, an event or a date can have { $detail } characters at most.
notebook-error-wrong-result = The moves end the game with another result.
notebook-error-too-many-games = A file can have { $games } games at most.
notebook-error-no-such-mistake = That puzzle is no longer here.
error-text-too-deep = That text has side lines more than { $limit } deep.
open-more-games = Only the first game in this text was opened. To keep them all, open it from the analysis board’s menu.
open-unplayable = Side lines that cannot be played are kept as comments ({ $count }): { $quotes }
records-effects-studies-added = Studies added ({ $count })
records-effects-studies-changed = Studies changed ({ $count })
records-effects-studies-removed = Studies removed ({ $count })

## The review's grades and reasons. $played and $reply are moves in the notation, and $side is a colour.

# There was no other move.
grade-forced = Forced
grade-best = Best
grade-good = Good
# A small mistake.
grade-inaccuracy = Inaccuracy
grade-mistake = Mistake
# A very bad mistake.
grade-blunder = Blunder
review-reply = After { $played }, { $side } plays { $reply }.
# "That" is the reply.
review-cost =
    { $game ->
        [moruba]
            { $count ->
                [one] That goes on to win 1 seed.
               *[other] That goes on to win { $count } seeds.
            }
        [shax]
            { $count ->
                [one] That goes on to win 1 stone.
               *[other] That goes on to win { $count } stones.
            }
       *[other]
            { $count ->
                [one] That goes on to win 1 cow.
               *[other] That goes on to win { $count } cows.
            }
    }
review-fall = { $side }’s chances: { $to }%, against { $from }%.
review-show-why = Show why
review-show-better = Better move
review-accuracy = Accuracy: { $percent }%
# It follows how the game ended. $standing is such as "Yellow: 92%" or "About even".
review-cut-short = The board then stood at: { $standing }.

## A player's own mistakes, as puzzles

mistakes = Puzzles from your games
mistakes-practise = Practise my mistakes
mistakes-pile = For today: { $due } · To come back: { $resting } · Learnt: { $learnt }
mistakes-task = { $side } to move. In the game you played { $played }. Find a better move.
mistakes-due = Left for today: { $count }
mistakes-none-due = Nothing is left for today. A review turns your clear mistakes into puzzles.
mistakes-wrong = There is a better move.
mistakes-again = Try again
mistakes-solved = Well played! This one comes back on another day.
mistakes-learnt = Well played! You have learnt this one.

## Matches: several games between the same two players, who swap colours

match-length = Games
match-single = One game
# $games is 2, 4 or 6.
match-best-of = Best of { $games }
match-next = Next game
match-new = New match
# $points is such as 1½.
match-points = Points: { $points }
# Each of the next four comes before the score.
match-game = After game { $number } of { $games }:
match-run = After { $count } games:
match-won = { $name } wins the match!
match-drawn = The match is drawn.

## Clocks

# A time of the player's own choosing.
clock-other = Other
clock-minutes = Minutes each (1 to { $most })
clock-seconds = Seconds a move (0 to { $most })
table-clock = Game clock
table-clock-about = For a game on a real board. Lay the device between you. After each move, tap your own half.
table-clock-start = Show the clock
# For screen readers: the two halves of the clock.
table-clock-far = Top or left clock
table-clock-near = Bottom or right clock
table-clock-pause = Pause
table-clock-reset = Start again
table-clock-reset-question = Put both clocks back to the start?
table-clock-out = Time is up
