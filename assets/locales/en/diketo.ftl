# Diketo is played with ten stones in a hole (the lesoba) and one throwing stone (the gho).
# Keep the words Diketo, gho and lesoba. To "scoop" is to move a stone by hand while the gho is in the air.

## Choosing a game

diketo-solo = Play alone
diketo-two = Two players
diketo-lesson = Learn to play
# How quickly the gho flies.
diketo-pace = Pace
diketo-pace-gentle = Gentle
diketo-pace-standard = Standard
diketo-pace-fast = Fast
# Heading over six buttons, one for each level.
diketo-practice = Practise a level
diketo-practice-note = Miss as often as you like. Finish a level for one star, with no miss for two, and with half the catches perfect too for three.
diketo-no-best = Play alone to set a score.
# The most points scored in one level. It stands in a small tile.
diketo-level-best = Best: { $score }
diketo-stars = Stars: { $count } of { $of }
diketo-best = Best score: { $score }
diketo-leaderboard = Leaderboard

## While playing

# Buttons, so verbs. Keep them very short.
diketo-throw = Throw
diketo-catch = Catch
diketo-scoop = Scoop
# The name of the long key on a keyboard.
diketo-key-space = Space
diketo-scene = A child sits at a hole with ten stones. Throw and catch with Space. Scoop with J.
diketo-level = Level { $level }
diketo-score = Score: { $score }
# A miss is a failed throw.
diketo-misses-left = { $count ->
    [one] One miss left
   *[other] { $count } misses left
}
diketo-player = Player { $number }
# $name is a child's name, or "Player 1".
diketo-standing = { $name } is on level { $level }.
# $name is a child's name, or "Player 1".
diketo-turn = { $name }, your turn.
diketo-task-out = { $count ->
    [one] Move 1 stone out of the hole.
   *[other] Move { $count } stones out of the hole.
}
diketo-task-back = { $count ->
    [one] Move 1 stone back into the hole.
   *[other] Move { $count } stones back into the hole.
}
diketo-verdict-caught = Caught!
diketo-verdict-perfect = Perfect!
diketo-verdict-too-few = Too few stones!
diketo-verdict-too-many = Too many stones!
# The player grabbed before the gho had come down.
diketo-verdict-too-early = Too early!
# The gho fell to the ground.
diketo-verdict-dropped = Dropped!
# A run of perfect catches. $count is 2 or more.
diketo-streak = { $count } perfect in a row!
diketo-new-level = Level { $level }!
diketo-paused = Paused. That was not a miss.
# In a game for two, after a miss: the device changes hands. $name is a child's name, or "Player 1".
diketo-handover = Pass the gho to { $name }.
# A button, pressed by the player whose turn it now is.
diketo-ready = I’m ready
diketo-throw-first = Throw the gho first.

## The end of a game

diketo-end-clear = All six levels!
diketo-end-out = No misses left.
# $name is a child's name, or "Player 1".
diketo-end-won = { $name } wins!
diketo-end-practice = Level { $level } done!
diketo-end-lesson = Now you can play Diketo!
diketo-reached = You reached level { $level }.
diketo-perfects = { $count ->
    [one] One perfect catch
   *[other] { $count } perfect catches
}
diketo-new-best = That is your best score!
diketo-again = Play again
diketo-to-tournament = Back to the tournament
diketo-next-level = Next level
# Starts a new game at an easier pace.
diketo-slower = Slower
# Opens the choice of pace and practice.
diketo-options = Options

## The lesson

diketo-step = Step { $number } of { $of }
# Goes on to the next step without doing this one.
diketo-skip = Skip
# A button at the end of the lesson, if a step was skipped.
diketo-skipped = Go back to step { $number }
diketo-lesson-catch = Throw the gho, then catch it as it falls into the green.
diketo-lesson-scoop = Throw, scoop one stone out of the hole, then catch.
diketo-lesson-perfect = Scoop one more, and catch in the dark green middle.
diketo-lesson-back = Now the stones go back in, so scoop twice before you catch.
diketo-lesson-drag = Throw, then slide across three stones to scoop them out.
diketo-lesson-rest = The last throw of a level takes what is left: two stones.
diketo-lesson-sweep = Throw, sweep along all ten stones, then catch.
# Kind advice after a try that did not finish the step.
diketo-advice-caught = Caught! Now aim for the dark middle.
diketo-advice-too-few = Good catch! Scoop every glowing stone first.
diketo-advice-too-many = Good catch! Scoop fewer stones this time.
diketo-advice-too-early = Nearly! Wait until it falls into the green.
diketo-advice-dropped = Nearly! Press Catch a little sooner.

## The rules

diketo-rules-aim = Ten stones lie in a hole, the lesoba. Throw an eleventh, the gho, move stones while it is up, and catch it.
diketo-rules-playing = Playing
diketo-rules-throw = To throw, and then to catch, press the big button, tap the sky or press Space.
diketo-rules-scoop = To scoop one stone, press Scoop, tap the hole or press J. You can also drag across the stones, and scoop each one you touch.
# The band is a green strip on the bar that shows the gho's height.
diketo-rules-band = Catch the gho as it falls through the green band. The darker middle, between the two pointers, is a perfect catch.
diketo-rules-sound = With sound on, a tone rises and falls with the gho. Catch when you hear the bell.
diketo-rules-miss = Too few stones, too many, a grab that is too early and a drop are all misses. The stones of that throw go back, and you try it again.
diketo-rules-solo = Alone, your third miss ends the game. Only a game that clears all six levels goes on the leaderboard. Each pace has its own.
diketo-rules-two = With two players, a miss passes the turn, and each keeps their own place. The first to clear all six levels wins.
diketo-rules-pause = You can leave at any time, even with the gho in the air, or press Escape to pause. It costs no miss, unless the throw was already lost.
diketo-rules-levels = The six levels
diketo-rules-level-1 = Out of the hole, one at a time.
diketo-rules-level-2 = Back in, two at a time.
diketo-rules-level-3 = Out, three at a time, and then the last one.
diketo-rules-level-4 = Back in, four at a time, and then the last two.
diketo-rules-level-5 = Out, five at a time.
diketo-rules-level-6 = All ten back in, with one sweep.
diketo-rules-scoring = Scoring
diketo-points-catch = Each good throw scores 10 points.
diketo-points-perfect = A perfect catch scores 30 more.
diketo-points-streak = Perfect catches in a row score another 10 for each one before, up to 50 a catch.
diketo-points-level = Each level you finish scores 100.
diketo-points-miss-left = When you clear all six levels alone, each miss you have left scores 100.
# "Scoring" and "paces" are features of this app, not of the traditional game.
diketo-rules-own = The band, the paces and the scoring are this app's own.

## Errors

diketo-error-no-such-level = Diketo has levels 1 to 6.
diketo-error-no-such-step = The lesson has no such step.
diketo-error-too-many-inputs = That throw had more than 200 taps, so it did not count.
diketo-error-time-not-finite = A tap in that throw had no proper time, so the throw did not count.
diketo-error-time-negative = A tap was timed before the throw began, so the throw did not count.
diketo-error-times-out-of-order = The taps of that throw were out of order, so it did not count.
