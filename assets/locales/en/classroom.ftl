### The teacher's screens. A "round" is one sitting in which every pair plays. A "table" is where one pair sits.
### A "bye" is a round in which a child has no opponent. $game is morabaraba, shax, tsoro, moruba or diketo unless a comment says otherwise.

classroom-title = Classroom
classroom-welcome = Run a tournament for your class, on this device or on paper boards. It needs no internet, and each result is saved as you tap it.
classroom-new = New tournament
classroom-add-list = Add a class list
classroom-guide = Teacher’s guide
classroom-backup = Back up
classroom-tournaments = Tournaments
classroom-earlier = Earlier tournaments ({ $count })
classroom-finished = Finished
classroom-under-way = Under way

classroom-error-too-few-players = A tournament needs at least two children.
classroom-error-too-many-players = A tournament can have at most { $most } children.
classroom-error-no-such-tournament = That tournament is not on this device.
classroom-error-results-missing = Every table needs a winner before the next round.
classroom-error-draw-is-full = This knock-out has begun, and has no place left for another child.
classroom-error-round-begun = This round has begun, so it cannot be taken back.
classroom-error-already-here = A child of that name is already here. For another child, add a surname.

## Setting up

classroom-who = Who is playing?
classroom-everyone = Everyone
# A class and how many children are in it.
classroom-class-of = { $class } ({ $count })
# A tournament's name until the teacher changes it: a class such as 5B, which may be empty, and the game's name.
classroom-default-name = { $class } { $game }
# A school year, for a class that is named only by its number.
classroom-grade = Grade { $grade }
classroom-game = Game
classroom-lesson = How much time do you have?
classroom-minutes = { $minutes } min
classroom-here = Here today: { $count } of { $total }
classroom-options = Change the format, rounds or rules
classroom-name = Name of the tournament
classroom-format = Format
classroom-format-swiss = Swiss
classroom-format-round-robin = Round robin
classroom-format-knockout = Knock-out
classroom-format-line-swiss = Everyone plays in every round, against someone with about the same points.
classroom-format-line-round-robin = Everyone plays everyone else once.
classroom-format-line-knockout = Winners go on, until one is left.
classroom-plan =
    { $rounds ->
        [one] { $format }: 1 round of { $minutes } min
       *[other] { $format }: { $rounds } rounds of { $minutes } min
    }
classroom-plan-fits = It takes about { $minutes } minutes, with time to change seats.
classroom-plan-too-long = It takes about { $minutes } minutes, which is more than you have. You can finish it on another day.
classroom-rounds =
    { $count ->
        [one] 1 round
       *[other] { $count } rounds
    }
classroom-round-minutes =
    { $count ->
        [one] 1 minute for each round
       *[other] { $count } minutes for each round
    }
classroom-fewer-rounds = Fewer rounds
classroom-more-rounds = More rounds
classroom-shorter-rounds = Shorter rounds
classroom-longer-rounds = Longer rounds
classroom-two-games = Two games for each pair, with colours swapped
classroom-class-rules = For a class
classroom-rules-line =
    { $game ->
        [morabaraba] The usual rules, except that a full board is a draw.
        [tsoro] A seed may jump only when its player has no slide.
       *[other] The usual rules.
    }
classroom-start = Start round 1

## How a pairing is settled

classroom-starter-rule = The child with the dot starts.
classroom-two-games-rule = Each pair plays two games, with colours swapped. More wins takes the point.
classroom-time-up-rule =
    { $game ->
        [morabaraba] When time is up, whoever has more cows wins, counting those in hand. Otherwise it is a draw.
        [shax] When time is up, whoever has more stones wins, counting those in hand. Otherwise it is a draw.
        [moruba] When time is up, finish the turn. Whoever has more seeds on their side wins. Otherwise it is a draw.
        [diketo] When time is up, whoever has got further wins. Otherwise it is a draw.
       *[other] When time is up, a game that nobody has won is a draw.
    }
classroom-decider-rule = If a pair ends level, they swap colours and play one more game. If that is a draw too, the child who went second in it goes through.

## A tournament under way

# The label of a row of tabs.
classroom-show = Show
classroom-pairings = Pairings
classroom-standings = Standings
# The tree of a knock-out.
classroom-bracket = Bracket
classroom-children = Children
classroom-print = Print
classroom-projector = Projector
classroom-full-screen = Full screen
classroom-round = Round { $number } of { $last }
classroom-semi-finals = Semi-finals
classroom-final = Final
classroom-earlier-round = Earlier round
classroom-later-round = Later round
classroom-tap-winner = Tap the winner’s name, or = for a draw. The triangle plays the game on this device.
classroom-correct = This is an earlier round. A correction changes the points, and later pairings stay as they are.
classroom-correct-knockout = This is an earlier round. If you change a winner, the new winner goes on and must play the later games.
classroom-table-number = Table { $table }
classroom-table-game = Table { $table }, game { $game }
classroom-table-drawn = Table { $table }, drawn
classroom-wins = { $name } wins
classroom-starter-wins = { $name } wins (moves first)
# A game that nobody won.
classroom-draw = Draw
classroom-play = Play on this device
classroom-resume = Go on with the game on this device
classroom-take-back = Take the result back
# Asked at a table of several games, under the words "Thabo wins" or "Draw".
classroom-which-game = Which game is this for?
classroom-enter-game = Enter game { $game }
# $now is "Thabo wins" or "Draw".
classroom-correct-game = Correct game { $game } (now: { $now })
classroom-take-back-round = Take back round { $number }
classroom-open-round = Round { $number } still needs a result
# In these two, $change is one of the classroom-change-… phrases.
classroom-undo = Undo: { $change }
classroom-undone = Undone: { $change }
classroom-change-result = the last result that was tapped
classroom-change-round = pairing round { $number }
classroom-change-arrive = switching { $name } on
classroom-change-leave = switching { $name } off
classroom-change-time-up = calling time
classroom-change-reset-timer = resetting the timer
classroom-change-end = ending the tournament
classroom-change-other = the last change
# Shown in place of the score of a child who is absent.
classroom-away = away
# A place in a knock-out whose player is not known yet.
classroom-undecided = To be decided
classroom-bye = Bye
classroom-waiting = Waiting for the next round: { $names }
classroom-byes-swiss =
    { $count ->
        [one] { $names } has a bye, and gets a point.
       *[other] Byes, each worth a point: { $names }
    }
classroom-byes-round-robin =
    { $count ->
        [one] { $names } rests this round.
       *[other] Resting this round: { $names }
    }
classroom-byes-knockout =
    { $count ->
        [one] { $names } goes straight to the next round.
       *[other] Straight to the next round: { $names }
    }
classroom-rematches =
    { $count ->
        [one] The children at table { $tables } have met before.
       *[other] The children at tables { $tables } have met before.
    }
classroom-missing =
    { $count ->
        [0] All results are in.
        [one] 1 result to come
       *[other] { $count } results to come
    }
classroom-next-round = Next round
classroom-next-anyway =
    { $count ->
        [one] One table has no result yet. Pair the next round anyway? You can enter it later.
       *[other] { $count } tables have no result yet. Pair the next round anyway? You can enter them later.
    }
classroom-call-time = Call time
# $rule is the sentence that starts "When time is up".
classroom-call-time-question =
    { $count ->
        [one] End the game on this device now? { $rule }
       *[other] End the { $count } games on this device now? { $rule }
    }
classroom-timer = Time left in this round
classroom-timer-start = Start the timer
classroom-timer-pause = Pause the timer
classroom-timer-reset = Reset the timer
classroom-time-up = Time is up

classroom-register = Switch off a child who is absent or has left. Switch them on when they come back.
classroom-register-line-swiss = Their opponent gets another game, or a bye. A child who comes when half the results are in starts in the next round.
classroom-register-line-round-robin = Missed games are paired later. If a child does not come back, those who did not meet them get the point.
classroom-register-line-knockout = The opponent of a child who is away goes through. A latecomer can join in round 1, if there is a place.
classroom-add-child = Add a latecomer
classroom-latecomer-question = { $known } is switched off. Add “{ $name }” as another child?
# A button: make two entries for one child into one.
classroom-join = Make them one

## Standings

classroom-place = Place
classroom-child = Name
classroom-points = Points
# Headings over how many pairings a child has won, drawn and lost.
classroom-won = Won
classroom-drawn = Drawn
classroom-lost = Lost
classroom-tie-break-head-to-head = Between them
classroom-tie-break-opponents = Opponents
# The heading over the points of the children whom this child has beaten.
classroom-tie-break-beaten = Beaten
# A very short heading: T for tie-break.
classroom-tie-break-number = T{ $number }
classroom-tie-break-line-head-to-head = Tie-break { $number }, Between them: points from the games between the children who are level.
classroom-tie-break-line-opponents = Tie-break { $number }, Opponents: the points of all your opponents, added up. For a bye, your own points from the other rounds count.
classroom-tie-break-line-beaten = Tie-break { $number }, Beaten: the points of those you beat, and half the points of those you drew with.
classroom-scoring-swiss = A win or a bye is 1 point, and a draw is ½.
classroom-scoring-round-robin = A win is 1 point, and a draw is ½.
classroom-scoring-knockout = Each round that you get through is 1 point.
classroom-champions =
    { $count ->
        [one] { $names } is the champion!
       *[other] Joint champions: { $names }
    }
classroom-by-tie-break = Decided by a tie-break.
classroom-no-champion = It ended before a champion was decided.
classroom-disputed = Two devices disagree on a result, so the places may still change.
classroom-extra-round = Play one more round
classroom-end = End now
classroom-end-question = End the tournament with the standings as they are? You can open it again.
classroom-reopen = Open it again
classroom-delete = Delete tournament
classroom-delete-question = Delete “{ $name }” for good? Its games stay on the leaderboard.

## Paper

classroom-print-line = Each sheet can be printed now, or saved as a file to print somewhere else.
classroom-print-now = Print
classroom-save-file = Save as a file
classroom-saved = The file is saved.
classroom-export = Save the standings (CSV)
classroom-board-sheet = Board and rules
# Here $game is the game's name.
classroom-board-of = { $game } board
classroom-board-line = Print one for each table.
classroom-pieces =
    { $game ->
        [tsoro] You need 3 seeds or bottle tops each, in two colours.
        [moruba] You need 64 beans or small stones, two in each hole. Sit on the long sides.
        [diketo] You need 10 small stones in the circle, and a larger one for the gho.
       *[other] You need 12 stones or bottle tops each, in two colours.
    }
classroom-seeds-as-shown = You need { $seeds } beans or small stones, one on each dot. Sit on the long sides.
# One rule on each line.
classroom-diketo-rules =
    Throw the gho up, move stones with the same hand, and catch the gho.
    Level 1: take the stones out, one with each throw.
    Level 2: put them back, two at a time.
    Level 3: take out 3, 3, 3 and 1.
    Level 4: put back 4, 4 and 2.
    Level 5: take out 5 and 5.
    Level 6: put all 10 back at once.
    If you drop the gho or move the wrong number, that throw’s stones go back and it is the other player’s turn.
    On your next turn, go on from where you were. The first to finish level 6 wins.
classroom-pairing-sheet = Pairing sheet
classroom-table = Table
# Headings over the child who moves first and the child who moves second.
classroom-starts = Moves first
classroom-second = Moves second
classroom-result = Result
classroom-certificates = Certificates
classroom-certificate = Certificate
classroom-certificates-for-all = One for every child who played
classroom-no-certificates = The first three places get a certificate when the tournament has finished.
classroom-award =
    { $place ->
        [1] Champion
        [2] Second place
        [3] Third place
       *[other] Well played
    }
# Here $game is the game's name.
classroom-certificate-line = A { $game } tournament of { $count } players
# Under the line that the teacher signs on.
classroom-signature = Teacher

## The teacher's guide. Each line of a text is one point in a list. Words in “quotes” are on buttons, and must match them.

classroom-guide-title-start = From your class list to round 1
classroom-guide-text-start =
    Tap “Classroom”, then “New tournament”.
    Tap “Open a class list” and choose your file, or paste the names. Check them, then tap “Use these names”. Next time, just tap your class.
    Kgomo asks about any line that it is unsure of. Tap a line to leave it out or bring it back, and correct the class if it is wrong.
    Choose the game and how much time you have. Kgomo suggests a plan that fits.
    Tap “Start round 1”, then “Projector”. Each child finds their name and their table.
classroom-guide-title-round = During a round
classroom-guide-text-round =
    The child with the dot moves first. Start the timer when all are seated.
    For a game on a real board, tap the winner’s name, or = for a draw. To play on this device, tap the triangle at that table.
    When time is up, more cows or seeds wins, and otherwise it is a draw. “Call time” counts for the games on this device.
    A game on this device shows the timer too. When a board game says “Time is up”, tap that. A shot that is being chosen counts.
    When the results are in, tap “Next round”.
    A tournament is finished only when every table of every round has a result. Kgomo shows which round still needs one.
    To change a pairing before it is played, or to give the bye to another child, tap “Swap two children” under the tables.
    It ends on a podium and the top ten. The rest is under “All places and tie-breaks”.
classroom-guide-title-room = On the children’s own phones
classroom-guide-text-room =
    On a computer, tap “Open the room” and your class. Each child joins your Wi-Fi or hotspot, scans the QR code and taps their name.
    A Windows hotspot takes 8 devices, and an Android one 5 to 10. For more, use a router, or let two children share a phone while others play on paper.
    Each phone shows its table, and its results enter themselves. “Live boards” shows the games, and “Eyes on me” pauses everyone.
    Wrong name? Under “The room”, tap it to free it. If the computer restarts, tap “Reopen the room”. Close the room after the lesson.
classroom-guide-title-mistakes = After a wrong tap
classroom-guide-text-mistakes =
    The curved arrow at the top undoes the last change: a result, a new round, or a child switched off.
    Tapped the wrong name? Tap the right one. The arrow beside the round’s name goes back to earlier rounds.
    With two games a pair, Kgomo asks whether your tap is the second game or a correction.
    A round in which nobody has played can be taken back, with the button under its tables.
classroom-guide-title-children = Late, absent or leaving early
classroom-guide-text-children =
    Under “Children”, switch off anyone who is away, or tap “Add a latecomer”. Only the tables that must change do.
    For a latecomer, tap a name that Kgomo knows or type a new one. A new child joins the class of the others.
classroom-guide-title-formats = The three formats
classroom-guide-text-formats =
    Swiss suits a whole class: everyone plays in every round, and winners meet winners. With an odd number, one child has a bye and gets a point. With many rounds and few children, two may meet again, and Kgomo says so.
    Round robin suits a small group: everyone meets everyone.
    In a knock-out the loser is out. A level pair swaps colours and plays once more. If that is a draw too, the child who went second in it goes through.
    Children with equal points are parted by the tie-breaks that are explained under “Standings”.
classroom-guide-title-teams = Houses and schools
classroom-guide-text-teams =
    If your class list has a column for the house or the school, Kgomo reads it. Otherwise type the school under the names, or tap “Teams” and choose for each child.
    For more than one class, tap “Several classes together” in a new tournament. “Keep team-mates apart” pairs them with other teams wherever the numbers allow.
    A team’s score is its share of the points from games against others, so a small team can beat a large one.
classroom-guide-title-season = A season
classroom-guide-text-season =
    Tap “New season”, name it, and switch on the tournaments that count, in any games. After the next tournament, open the season and tap “Edit” to add it.
    A season has one table for children and one for teams. Show it with “Projector”, print it, or save it for a spreadsheet.
classroom-guide-title-teach = Teaching a game
classroom-guide-text-teach =
    Under “Teach a game” are the lesson in large type for the projector, the board to print, and puzzle sheets with their answers.
    “Class progress” shows who has learnt what, with totals. Tick a child who learnt on paper.
classroom-guide-title-year = Next year
classroom-guide-text-year =
    Open the new class list as usual. Kgomo recognises the children that it knows, and asks once. Tap “Move them”, and they keep their ratings, progress and teams.
    If the list fills a class with new children, Kgomo asks whether to take last year’s out of it. Finished tournaments keep the classes and teams that they had.
classroom-guide-title-print = Paper
classroom-guide-text-print =
    Under “Print” are the board with its rules, pairing sheets, standings and certificates. No printer? Tap “Save as a file” and print it elsewhere.
classroom-guide-title-safe = Keeping results safe
classroom-guide-text-safe =
    Each result is saved as you tap it. If the power goes, open Kgomo again and tap your tournament.
    At the end of the day, tap “Back up” and keep the file on a memory stick.
    A merge or a restore happens whole or not at all. If the power goes during one, Kgomo says which when you open it again.
    A PIN, set under “Back up”, is asked for corrections, undo, switching children on or off, extra rounds and calling time early. It keeps curious children out, and is no more than that.
    The PIN also guards swaps, teams, seasons, ticks and moving children to a new class.
classroom-guide-title-devices = More than one device
classroom-guide-text-devices =
    On one device, tap “Save a backup”. On the other, tap “Open a backup”, read what will change, and tap “Merge”. Do it in any order, as often as you like.
    Enter results on either device. Merge them into one device, pair the next round there, and merge that back. If both paired it, the pairing with more results stays.
    If the devices disagree, such as on who won, both versions are kept and marked with a warning sign. Tap “Settle a disagreement”, then what is right. There is no champion until you have.
    Before a merge, Kgomo asks about children whose names look the same, and lets you keep a tournament that the other device deleted.
    A merge never brings back a deleted child. “Restore” does, as it replaces everything on the device with the backup.
