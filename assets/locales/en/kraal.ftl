# A child’s herd, and the animals that they play against. A kraal is a pen for cattle.

kraal-title = Kraal
kraal-count =
    { $count ->
        [0] No cattle yet
        [1] 1 cow
       *[other] { $count } cattle
    }
kraal-empty = Win a game, finish a lesson or a Diketo level, or solve a puzzle, and a Nguni cow comes to stay.
kraal-tap = Tap a cow to see what earned it.
kraal-arrived =
    { $count ->
        [1] A new cow for your kraal!
       *[other] { $count } new cattle for your kraal!
    }

## What earned a cow

# $animal is the name of a computer player, here and below.
kraal-deed-animal = For beating { $animal } at { $game }
kraal-deed-friend = For beating a friend at { $game }
# $number is five or more.
kraal-deed-wins = For { $number } wins at { $game }
kraal-deed-lesson = For finishing the lesson: { $game }
kraal-deed-strategy =
    { $number ->
        [1] For a first lesson of strategy: { $game }
       *[other] For { $number } lessons of strategy: { $game }
    }
kraal-deed-puzzles =
    { $number ->
        [1] For a first puzzle: { $game }
       *[other] For { $number } puzzles: { $game }
    }
kraal-deed-level = For level { $number } of { $game }

## The trail of animals

# A button: play a game against this animal.
kraal-play = Play { $animal }
kraal-beaten = { $animal }, beaten
kraal-next = { $animal }, next
kraal-trail = Animals beaten: { $count } of { $of }

## What was done before a name was given

kraal-keep-question = Someone has played here without a name. Was that you, { $name }? You can keep those games, lessons, puzzles and cattle.
kraal-keep = Keep them
kraal-keep-unnamed = Keep what was done without a name
