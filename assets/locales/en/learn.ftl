# Lessons, puzzles, rules and the glossary. Readers are often children: keep sentences short and kind.
# A mill is three pieces on one line, not a building. To shoot is to take a piece off the board.
# A move is one player's turn. A draw is a game that nobody wins. A point is a place on the board.
# Keep these words as they are: kgomo, Umlabalaba, mhele, shax, jare, oodan, tsoro, yematatu,
# Moruba, Mefuvha, Omweso, Diketo, Upuca, gho, lesoba.

## Pages

learn-today = Puzzle of the day
# The list of every game's words, with their meanings.
learn-glossary = Glossary
learn-class = Class progress
learn-lesson = Lesson
learn-lesson-done = Lesson done
# A button that opens a game's puzzles.
learn-puzzles-count =
    { $count ->
        [0] Puzzles
        [one] 1 puzzle solved
       *[other] { $count } puzzles solved
    }
# Advice on playing well.
learn-tips = Tips
learn-words = Words
# Where a game comes from.
learn-background = Background
# A button that plays a diagram's move.
learn-show = Show me
learn-offer = New to this game? Try the lesson
learn-offer-dismiss = No lesson, thanks
learn-error-missing = There is no such lesson or puzzle.
learn-class-empty = Nobody is here yet. Add a class, and each child can choose their name before a lesson.
learn-class-key = A tick is a finished lesson. A number counts the puzzles solved.
learn-class-player = Player

## The headings of the rules

# What a player must do to win.
learn-topic-aim = How to win
learn-topic-placing = Placing
learn-topic-mills = Mills
learn-topic-moving = Moving
learn-topic-flying = Flying
learn-topic-blocking = Blocking
learn-topic-sowing = Sowing
learn-topic-capturing = Capturing
learn-topic-relays = Relays
learn-topic-draws = Draws
# How the seeds lie before the first move.
learn-topic-start = The start
learn-topic-extra = Extra holes
learn-topic-singles = Single seeds
# Where the rules were found.
learn-topic-sources = Sources
learn-own-rule = This app’s own rule, added so that every game ends.
learn-borrowed-rule = Taken from the Mzansi rules, as no source that was read covers it.
# A label on a rule that the players changed for themselves.
learn-house-rule = House rule
learn-print = Print this board
learn-compare = Compare the rules
learn-compare-line = Compare your competition’s own rules with this table. No organisation has endorsed any of these sets.
# A row of the table of rule sets: its [heading], and then its cell for each set. A row whose cells are all alike is left out.
learn-trait-points =
    { $set ->
        [heading] Board
        [morabaraba-sesotho] 25 points. Diagonals are not mills
       *[other] 24 points. Diagonals are mills
    }
learn-trait-start =
    { $set ->
        [heading] The start
        [moruba-mefuvha] Two in most holes. First moves are fixed
        [moruba-tsoro] Two in each back hole
       *[other] Two in every hole
    }
learn-trait-capture =
    { $set ->
        [heading] To capture, end in
        [moruba] A hole with seeds
       *[other] An empty hole
    }
learn-trait-captured =
    { $set ->
        [heading] Captured seeds
        [moruba] Are sown again
       *[other] Leave the board
    }
learn-trait-singles =
    { $set ->
        [heading] Single seeds
        [moruba] Never move
       *[other] Move last
    }
learn-trait-columns =
    { $set ->
        [heading] Columns
        [moruba] 8
       *[other] 6, 8 or 12
    }

## The rules. They must stay exact. $game is morabaraba, shax, tsoro or moruba.

learn-rule-morabaraba-aim = Shoot the other herd down to two cows, or leave it with no move.
learn-rule-morabaraba-place = Each player has 12 cows. Yellow starts. Take turns to put a cow on any empty point.
learn-rule-morabaraba-mill = Three of your cows on one line are a mill. When you make a mill, you must shoot one of the other herd.
learn-rule-morabaraba-slide = When all your cows are placed, slide one along a line to the next point, if it is empty.
learn-rule-full-board-loss = If the board fills with no shot, Yellow has no move, and loses.
learn-rule-full-board-draw = If the board fills with no shot, it is a draw.
learn-rule-sesotho-board = Lesotho’s board has 25 points. The centre is joined to the four points beside it.
learn-rule-centre-middle = The centre counts only as the middle cow of a mill.
learn-rule-centre-any = Any three neighbours along the cross are a mill. A cow that makes four in a row shoots too.
learn-rule-sesotho-diagonals = Short diagonals join the outer corners to the middle square. Cows slide along them, but they are never mills.
learn-rule-sesotho-sources = Sources differ on the centre. G. Pollard’s survey at games.porg.es has 18 mills, as here. Ludii, after Coertze, has 22, which is a house rule here.
learn-rule-shax-aim = Take the other player’s stones until only two are left.
learn-rule-shax-place = Each player has 12 stones. White starts. Take turns to put a stone on any empty point.
learn-rule-shax-jare = Three of your stones on one line are a mill, or jare. While you are placing, a mill takes nothing.
learn-rule-shax-remove = When the board is full, whoever made the first mill removes any one of the other player’s stones. If nobody made one, Black does. Then the other player removes any one too.
learn-rule-shax-slide = Whoever removed first now moves first. Slide a stone along a line to the next point, if it is empty. When you make a mill, you must take one of the other player’s stones.
learn-rule-shax-oodan = A player with no move does not lose, but passes. This is oodan. The other player must then open a way for them, and that move takes nothing.
learn-rule-shax-no-way = If no move can open a way, any move will do.
learn-rule-safety-on =
    { $game ->
        [morabaraba] A cow in a mill is safe, unless all of its herd on the board are in mills.
       *[other] A stone in a mill is safe, unless all of that player’s stones are in mills.
    }
learn-rule-safety-off = A mill gives no safety: any piece can be taken.
learn-rule-shots-one = Two mills at once still take only one piece.
learn-rule-shots-each-mill = A move takes one piece for each mill that it makes.
learn-rule-remake-free = You may open a mill and close it again. It counts every time.
learn-rule-remake-no-shot = You may move a piece straight back to where it stood before your last move, but that move never takes a piece.
learn-rule-remake-tournament = If your last move made a mill, and it still stands, no piece may go from that mill into a new mill.
learn-rule-remake-sport = If your last move slid or flew a piece into a mill, it may not go straight back to make a mill.
learn-rule-flying-on =
    { $game ->
        [morabaraba] When you have only three cows, and none in hand, they may fly to any empty point.
       *[other] When you have only three stones, they may fly to any empty point.
    }
learn-rule-flying-off = Nobody flies, even with only three pieces left.
learn-rule-short-draw-both-three = If both players have three pieces, ten quiet moves each are a draw.
learn-rule-short-draw-classic = Ten quiet moves each are a draw. It is a draw at once if both players have three pieces.
learn-rule-short-draw-either-three = If either player has three pieces, ten quiet moves each are a draw.
learn-rule-short-draw-none = There is no draw after ten moves.
learn-rule-repetition = It is a draw when the same position comes for the third time, with the same player to move.
learn-rule-quiet = It is a draw after 50 quiet moves each: moves that place nothing and take nothing.
learn-rule-tsoro-aim = Get your three seeds on one of the five lines. You can win while placing, too.
learn-rule-tsoro-place = Each player has three seeds. Black starts. Take turns to put a seed on any empty point.
learn-rule-tsoro-move = When all six are down, move one of yours to the empty point. Slide it along a line, or jump along a line over one seed of either colour. A jump takes nothing.
learn-rule-jump-any-time = You may jump whenever you like.
learn-rule-jump-last-resort = You may jump only when you have no slide.
learn-rule-tsoro-quiet = It is a draw after 20 slides or jumps each.
learn-rule-moruba-aim = Leave the other player with no hole of two or more seeds at the start of their turn.
learn-rule-moruba-rows = Each player has two rows of holes. Every hole starts with two seeds.
learn-rule-moruba-sow = Lift all the seeds from one of your holes that has two or more. Sow one in each following hole, anticlockwise round your own two rows, skipping none. That is one lap.
learn-rule-moruba-empty = If the last seed falls in an empty hole, your turn ends.
learn-rule-moruba-capture = If the last seed falls among other seeds in your front row, look at the other player’s two holes that face it. If both have seeds, you capture them all. Your own hole keeps its seeds.
learn-rule-resow-turn-start = Sow the captured seeds, starting just after the hole that you began your turn with. Then your turn ends.
learn-rule-resow-last-lap = Sow the captured seeds, starting just after the hole that your last lap began with. Then your turn ends.
learn-rule-moruba-relay = If the last seed falls among other seeds and captures nothing, relay: lift that hole and sow another lap.
learn-rule-moruba-laps = A turn ends after its 100th lap, which may still capture.
learn-rule-moruba-quiet = It is a draw after 50 moves each with no capture.
learn-rule-take-off-aim = Capture all of the other player’s seeds. A player with no move loses.
learn-rule-columns-6 = Each player has two rows of 6 holes.
learn-rule-columns-8 = Each player has two rows of 8 holes.
learn-rule-columns-12 = Each player has two rows of 12 holes.
learn-rule-traditional-start = Every hole starts with two seeds.
learn-rule-mefuvha-start = The front hole at your own left starts empty, and its neighbour has one seed. Every other hole has two.
learn-rule-mefuvha-opening = Your first move must lift the third front hole from your own left.
learn-rule-mefuvha-taken = If that hole has been taken, the second player moves freely.
learn-rule-back-rows-start = Each back hole starts with two seeds. The front rows start empty.
learn-rule-take-off-empty = If the last seed falls in an empty hole, the sowing ends.
learn-rule-take-off-relay = If the last seed falls among other seeds, relay: lift that hole and sow another lap.
learn-rule-take-off-laps = A turn ends after its 100th lap, which captures only from an empty hole.
learn-rule-take-off-capture = If you end in an empty hole of your front row, and the front hole that faces it has seeds, capture those and any in the hole behind. They leave the board. Your own seed stays.
learn-rule-take-off-shield = An empty front hole shields the hole behind it.
learn-rule-extra-0 = A capture takes no extra hole.
learn-rule-extra-1 = After a capture you must empty one more of the other player’s holes that has seeds, in either row, if one is left.
learn-rule-extra-2 = After a capture you must empty two more of the other player’s holes that have seeds, in either row. If fewer are left, take them all.
learn-rule-extra-3 = After a capture you must empty three more of the other player’s holes that have seeds, in either row. If fewer are left, take them all.
learn-rule-take-off-singles = Only when you have no hole of two or more may you move a single seed. It goes into the next hole, which must be empty, and it can capture.
learn-rule-traditional-sources = These rules follow extracts of the rule book of South Africa’s indigenous games. Accounts differ on the extra hole.
learn-rule-mefuvha-sources = These rules follow Ludii’s summary of Stayt’s account of the Venda game.
learn-rule-back-rows-sources = These rules follow Ludii’s summary of Matthews’s account of the Shona game.
learn-rule-take-off-sources = The full originals were not read. Boards of 12 columns and more are usual.

## Tips for Tsoro Yematatu

learn-tip-fork = Threaten two lines at once. Only one can be blocked.
learn-tip-block = When the other player has two seeds on a line, block it early.
learn-tip-jump = The point that you leave becomes the empty one. Check who can slide or jump into it.
learn-tip-apex = The apex lies on three lines. The centre has four neighbours, but lies on only two.

## Backgrounds. Add nothing to these facts.

learn-background-morabaraba = Morabaraba is played across Southern Africa, with stones or seeds, on boards cut into rock or drawn in sand. In South Africa it is a recognised indigenous sport, with tournaments. In isiZulu it is Umlabalaba, and in Botswana it is mhele. Lesotho also has a board with 25 points.
learn-background-shax = This is a Somali game, and shax is its northern name. In traditional play nobody flies, and a mill gives no safety.
learn-background-tsoro = Tsoro Yematatu comes from Zimbabwe. It is scratched into the ground, and used to teach counting and strategy. Its rules came down by word of mouth, and written versions differ.
learn-background-moruba = Four-row sowing games are played across Southern and East Africa, in holes dug in the ground. Rules change from place to place. The Mzansi rules are close to Uganda’s Omweso, and the Traditional rules take captured seeds off the board.
# Jacks is a game of throwing one thing up and gathering others before catching it.
learn-background-diketo = Diketo is a game of hand and eye, like jacks. It is part of South Africa’s indigenous games programme for schools. In isiZulu it is Upuca.

## The glossary

learn-search = Search for a word
learn-words-found =
    { $count ->
        [one] 1 word
       *[other] { $count } words
    }
learn-search-again = No word matches. Try fewer letters.

## The language that a word comes from

learn-language-sesotho = Sesotho
learn-language-sesotho-sepedi = Sesotho and Sepedi
learn-language-sesotho-setswana = Sesotho and Setswana
learn-language-shona = Shona
learn-language-somali = Somali
learn-language-venda = Tshivenda
learn-language-zulu = isiZulu
learn-language-botswana = A name from Botswana
learn-language-diketo = A players’ word

## Words that are translated. Each learn-forms message is never shown: it lists, with commas, the
## ways that your sentences write the word, and those become links. A form may be several words.
## Put * first to allow any prefix: *nkomo finds inkomo and izinkomo.

learn-word-mill = mill
learn-forms-mill = mill, mills
learn-word-shoot = shoot
learn-forms-shoot = shoot, shoots, shot, shots, shooting
# A verb.
learn-word-fly = fly
learn-forms-fly = fly, flies, flew, flying
# A move in which nothing much happens. It has nothing to do with sound.
learn-word-quiet-move = quiet move
learn-forms-quiet-move = quiet move, quiet moves
# A verb.
learn-word-slide = slide
learn-forms-slide = slide, slides, slid, sliding
learn-word-jump = jump
learn-forms-jump = jump, jumps, jumped, jumping
# The top corner of a triangle.
learn-word-apex = apex
learn-forms-apex = apex
# As a farmer sows seeds.
learn-word-sow = sow
learn-forms-sow = sow, sows, sowed, sown, sowing
# One handful of seeds, sown. Not a part of the body.
learn-word-lap = lap
learn-forms-lap = lap, laps
# To carry on with a new handful, as one runner carries on from another.
learn-word-relay = relay
learn-forms-relay = relay, relays
learn-word-front-row = front row
learn-forms-front-row = front row
learn-word-capture = capture
learn-forms-capture = capture, captures, captured, capturing

## What the words mean

learn-meaning-kgomo = A cow: one piece of your herd.
learn-meaning-mill = Three of your pieces on one line.
learn-meaning-shoot = To take one of the other player’s cows off the board, after you make a mill.
learn-meaning-fly = To move to any empty point. Most rules allow it when you have only three pieces left.
learn-meaning-quiet-move = A move that places nothing and takes nothing. A pass is one too. Many in a row end the game in a draw.
learn-meaning-umlabalaba = The isiZulu name of Morabaraba.
learn-meaning-mhele = What Morabaraba is called in Botswana.
learn-meaning-shax = The northern name of the Somali game.
learn-meaning-jare = “Cut”: a mill, or three of your stones on one line.
learn-meaning-oodan = “Closed”: a blockade, which leaves a player with no move.
learn-meaning-tsoro = A Shona family of board games.
learn-meaning-yematatu = “Of three”.
learn-meaning-slide = To move along a line to the next point, which must be empty.
learn-meaning-jump = To move along a line over one seed, onto the empty point. It takes nothing.
learn-meaning-apex = The top point of the triangle. Three lines meet there.
learn-meaning-sow = To lift the seeds from a hole, and drop one in each following hole.
learn-meaning-lap = The sowing of one handful of seeds.
learn-meaning-relay = To lift the hole where your last seed fell among others, and sow on.
learn-meaning-front-row = Your row in the middle of the board, next to the other player’s. You capture from there.
learn-meaning-capture = To take the seeds from the other player’s holes that face your last seed. Under the Mzansi rules you sow them on your side. Under the others they leave the board.
learn-meaning-moruba = The Sesotho and Sepedi name of the four-row sowing game.
learn-meaning-mefuvha = A close relative of Moruba.
learn-meaning-diketo = The Sesotho and Setswana name of the game of throwing and scooping stones.
learn-meaning-upuca = The isiZulu name of Diketo.
learn-meaning-gho = The throwing stone. It is a little larger than the others.
learn-meaning-lesoba = The hole that the stones lie in.

## Lessons and puzzles

# $side is a colour.
learn-you-play = You play { $side }.
learn-hint = Hint
learn-hint-marked = Look at the mark on the board.
# Only a screen reader says this. $points is like "d6, d7".
learn-hint-points = Marked, in order: { $points }.
# On to the next step or puzzle.
learn-next = Next
learn-play = Play a game
learn-step-of = Step { $step } of { $steps }
learn-step-done = Well done!
learn-lesson-finished = Well done! You are ready.

## Each learn-step is one sentence with one thing to do. Its learn-wrong answers a wrong move.

learn-step-morabaraba-place = Tap any point to place one of your 12 cows.
learn-step-morabaraba-mill = Put three cows on one line to make a mill.
learn-wrong-morabaraba-mill = Nearly! Find the line that already has two of your cows.
learn-step-morabaraba-shoot = A mill lets you shoot, so tap a red cow.
learn-step-morabaraba-block = Red has two cows on a line, so block the third point.
learn-wrong-morabaraba-block = Red could still make a mill. Slanted lines count too.
learn-step-morabaraba-safe = Cows in a mill are safe, so shoot the one that is not.
learn-step-morabaraba-slide = With all your cows placed, slide one along a line to make a mill.
learn-wrong-morabaraba-slide = A good slide, but no mill. Fill the gap in the top line.
learn-step-morabaraba-fly = Your last three cows may fly anywhere, so fly one to make a mill.
learn-wrong-morabaraba-fly = Nearly! Fly the lone cow to join the other two.
learn-step-morabaraba-win = Win by shooting Red down to two cows.
learn-wrong-morabaraba-win = You need a mill first. Look at your two cows on the left side.
learn-step-morabaraba-sesotho-centre = This board has a centre, so place a cow there to make a mill.
learn-wrong-morabaraba-sesotho-centre = Nearly! Fill the gap between your two cows.
learn-step-morabaraba-sesotho-middle = The centre counts only in the middle of a mill, so find the real mill.
learn-wrong-morabaraba-sesotho-middle = That is no mill. Finish the line at the edge of the board.
learn-step-morabaraba-sesotho-block = Red has two cows on a line, so block the third point.
learn-wrong-morabaraba-sesotho-block = Red could still make a mill through the centre.
learn-step-morabaraba-sesotho-diagonal = Slide along a short diagonal to make a mill in the top line.
learn-wrong-morabaraba-sesotho-diagonal = A good slide, but no mill. Fill the gap in the top line.
learn-step-morabaraba-sesotho-fly = Your last three cows may fly anywhere, so fly one to make a mill.
learn-wrong-morabaraba-sesotho-fly = Nearly! Fly the lone cow to join the other two.

learn-step-shax-place = Tap any point to place one of your 12 stones.
learn-step-shax-jare = Put three stones on one line to make the first mill, or jare.
learn-wrong-shax-jare = Nearly! Find the line that already has two of your stones.
learn-step-shax-remove = You made the first mill, so on a full board you remove any black stone.
learn-step-shax-slide = From now on a mill takes a stone, so slide one to make a mill.
learn-wrong-shax-slide = A good slide, but no mill. Fill the gap in the top line.
learn-step-shax-oodan = Close Black’s last way out to make oodan.
learn-wrong-shax-oodan = Black can still move. Fill the gap in the bottom line.
learn-step-shax-open = Black had to pass, so you must slide a stone to open a way.
learn-step-shax-fly = Your last three stones may fly anywhere, so fly one to make a mill.
learn-wrong-shax-fly = Nearly! Fly the lone stone to join the other two.
learn-step-shax-win = Win by leaving Black with only two stones.
learn-wrong-shax-win = You need a mill first. Look at your two stones on the left side.

learn-step-tsoro-place = Tap any point to place one of your three seeds.
learn-step-tsoro-line = Put your three seeds on one line to win.
learn-wrong-tsoro-line = Nearly! Find the line that already has two of your seeds.
learn-step-tsoro-block = White has two seeds on a line, so block the third point.
learn-wrong-tsoro-block = White could still win. Look at the line down the middle.
learn-step-tsoro-slide = With all six seeds down, slide one to the empty point to make a line.
learn-wrong-tsoro-slide = That seed was already on your line. Move another one.
learn-step-tsoro-jump = Jump over one seed to make a line.
learn-wrong-tsoro-jump = That seed was already on your line. Jump with another one.
learn-step-tsoro-fork = Place your last seed where it starts two lines at once.
learn-wrong-tsoro-fork = That starts only one line. Try the apex.

learn-step-moruba-sow = Tap your hole to sow its seeds, one in each following hole.
learn-step-moruba-round = Seeds go round your own two rows, so sow a hole that has two or more.
learn-step-moruba-relay = Make your last seed fall among other seeds, to relay and sow on.
learn-wrong-moruba-relay = That ended in an empty hole. Count one hole for each seed.
learn-step-moruba-capture = To capture, end on a seed in your front row that faces two holes with seeds.
learn-wrong-moruba-capture = That ended in your back row. You capture from the front row.
learn-step-moruba-choose = Now find the move that captures.
learn-wrong-moruba-choose = No capture yet. Both of the red holes that face your last seed must have seeds.
learn-step-moruba-win = Win by leaving Red with no hole of two or more seeds.
learn-wrong-moruba-win = Red can still sow. Capture Red’s two fullest holes.
learn-step-moruba-traditional-sow = Tap your hole to sow its seeds, one in each following hole.
learn-step-moruba-traditional-relay = Make your last seed fall among other seeds, to relay and sow on.
learn-wrong-moruba-traditional-relay = That ended in an empty hole. Count one hole for each seed.
learn-step-moruba-traditional-capture = To capture, end in an empty hole of your front row that faces seeds.
learn-wrong-moruba-traditional-capture = That ended in your back row. You capture from the front row.
learn-step-moruba-traditional-extra = A capture earns one more hole, so take Red’s fullest.
learn-wrong-moruba-traditional-extra = You may take that one, but another has more seeds.
learn-step-moruba-traditional-shield = An empty front hole shields the one behind it, so find the move that captures.
learn-wrong-moruba-traditional-shield = No capture yet. Red’s front hole that faces your last seed must have seeds.
learn-step-moruba-traditional-single = With no hole of two, a single seed may move one hole on, so capture with one.
learn-wrong-moruba-traditional-single = That ended in your back row. You capture from the front row.
learn-step-moruba-traditional-win = Win by taking all of Red’s seeds.
learn-wrong-moruba-traditional-win = That ended in your back row. You capture from the front row.

## Puzzles

learn-puzzles-of = { $game } puzzles
learn-puzzle = Puzzle { $number }
learn-puzzle-solved = Puzzle { $number }, solved
learn-solved-of = { $solved } of { $count } solved
learn-more-puzzles = More puzzles
learn-difficulty-easy = Easy
learn-difficulty-medium = Medium
# Difficult.
learn-difficulty-hard = Hard
learn-goal-win =
    { $count ->
        [one] Win in one move.
       *[other] Win in { $count } moves.
    }
learn-goal-shoot =
    { $game ->
        [morabaraba]
            { $count ->
                [one] Shoot a cow in one move.
               *[other] Shoot a cow in { $count } moves.
            }
       *[other]
            { $count ->
                [one] Take a stone in one move.
               *[other] Take a stone in { $count } moves.
            }
    }
learn-goal-stop =
    { $count ->
        [one]
            { $game ->
                [tsoro] Stop the threat! Do not let the other side win.
                [moruba] Stop the threat! Do not let the other side capture.
               *[other] Stop the threat! Do not let the other side take a piece or win.
            }
       *[other] Stop the threat! The other side plans to take something or win in { $count } moves.
    }
# $count is always two or more.
learn-goal-capture = Capture the most: { $count } seeds in one move.
learn-right = Good move! Keep going.
learn-solved = Solved! Well done.
learn-missed = Not quite: that does not get there in time. Try again.
learn-missed-threat = Not quite: there is still a threat. Try again.
learn-missed-capture = Not quite: another hole captures more. Try again.

## A puzzle's theme, which is its first hint

learn-theme-line = Look for three on a line.
learn-theme-block = Take the point that the other side needs.
learn-theme-fork = Make two threats at once.
learn-theme-threat = Make a threat that the other side must answer.
learn-theme-trap = Leave the other side with no move.
learn-theme-flight = Remember that you can fly.
learn-theme-jump = Remember that you can jump.
learn-theme-strike = Attack first: take what the other side needs.
learn-theme-escape = Move your seeds out of danger.
learn-theme-column = One lap is enough to capture.
learn-theme-relay = A relay takes you further.
learn-theme-plan = This move takes nothing. Think about what comes after it.

## Strategy

# A button that opens a game’s lessons of strategy and its puzzles.
learn-path = Strategy and puzzles
# A puzzle’s goal follows, as a sentence of its own.
learn-your-turn = Now you try.
# Short headings, each for a lesson and the puzzles on its idea.
learn-idea-line = Three on a line
learn-idea-block = Blocking
learn-idea-fork = Two threats at once
learn-idea-threat = Forcing a reply
learn-idea-trap = Shutting in
learn-idea-flight = Flying
learn-idea-jump = Jumping
learn-idea-strike = Striking first
learn-idea-escape = Guarding a column
learn-idea-column = Counting ahead
learn-idea-relay = Riding a relay
learn-idea-plan = Looking ahead
learn-idea-running = The running mill
# What each lesson says while a hand shows its move.
learn-strategy-fork = Make two threats with one move. Only one can be blocked, so finish the other line.
# Mzansi is the name of the usual rules.
learn-strategy-running = Run a cow from one mill into another. In Mzansi rules, move another cow before it runs back to shoot again.
learn-strategy-trap = A herd that cannot move loses. Close its last way out.
learn-strategy-plan = The other side wants the point where two of its lines cross. Get there first.
learn-strategy-block = Before you move, look for the other side’s line. Take the point that it needs.
learn-strategy-column = Count where each hole’s last seed will fall. Choose the one that captures the most.
learn-strategy-relay = Too far for one lap? End on a hole with seeds, and the relay carries you on to capture.
learn-strategy-escape = A column can be captured only if both its holes have seeds. Empty one, and it is safe.
learn-strategy-strike = The other side is ready to capture. Take its seeds before it can.
