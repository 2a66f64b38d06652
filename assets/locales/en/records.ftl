## The four sections. Their names sit side by side on a narrow screen, so keep each short.

# What screen readers call the row of tabs.
records-sections = Sections
records-leaderboard = Leaderboard
# Games that have been played to the end.
records-games-tab = Games
records-players = Players
# A noun: a copy of the data, kept in a file.
records-backup = Backup

## Naming, at the end of a game

records-who-played = Who played?
# $side is a colour, such as Yellow.
records-who-played-side = Who played { $side }?
records-add-name = Add a name
records-someone-else = Someone else
# Leaves the question unanswered.
records-skip = Skip
records-unname = Leave without a name
records-saved-for = The result is saved for { $name }.
# Stands in for the name of a player who gave none, or who has been deleted.
records-nobody = Someone
# Stands in for a name.
records-computer = Computer level { $level }

## Picking a player

records-name = Name
records-find = Find a name
records-find-or-add = Find a name, or type a new one
records-add-named = Add “{ $name }” as a new player
records-type-for-more = { $count ->
    [one] There is one more player. Type a name to find them.
   *[other] There are { $count } more players. Type a name to find them.
}
records-playing = Who is playing?
records-playing-about = Each player gets their own games in progress, and their results are saved under their name.
records-playing-nobody = Play without a name

## The leaderboard

# Which game: Morabaraba, Shax and so on.
records-game = Game
# A school class, such as 4A.
records-class = Class
records-all-classes = All classes
# A stretch of time.
records-period = Period
records-period-all = All time
records-period-today = Today
records-period-week = This week
records-period-month = This month
records-period-year = This year
# First, second, third and so on.
records-place = Place
records-player = Player
# A number that measures a player's strength.
records-rating = Rating
# This and the next two are nouns, above a count of games.
records-wins = Wins
records-draws = Draws
records-losses = Losses
# One or two letters each for Wins, Draws and Losses. They must differ.
records-wins-letter = W
records-draws-letter = D
records-losses-letter = L
records-rating-about = Everyone starts with a rating of 1500. It goes up when you win, and most when you beat a stronger player. Games with hints, undo or house rules do not change it.
# How fast Diketo is played.
records-pace = Pace
records-score = Score
# The number of perfect catches. It heads a narrow column.
records-perfects = Perfects
records-date = Date
records-no-standings = The top place is free! Finish a game of { $game } and add your name.
records-no-clears = The top place is free! Clear all six levels at this pace to take it.
records-nobody-matches = There are no results for this class and period yet.
records-play = Play { $game }
records-more = Show more ({ $count })
records-save-standings = Save for a spreadsheet (CSV)

## Finished games

records-games = Finished games
records-no-games = Finished games are kept here, so that you can watch them again.
records-choose-a-game = Choose a game
records-beat = { $winner } beat { $loser }
records-drew = { $first } and { $second } drew
records-played = { $first } played { $second }
records-cleared = { $name } scored { $score }
records-in-tournament = Tournament
# A teacher has changed this result.
records-corrected = Corrected
# A teacher has cancelled this result.
records-struck = Struck out
records-struck-about = The game stays in the list, but does not count.
# The game does not change anyone's rating.
records-not-rated = Unrated
records-unrated-help = This game is unrated, because a hint or undo was used.
records-unrated-house-rules = This game is unrated, because it used house rules.
records-unrated-study = This game is not on the leaderboard, because it did not begin here from the start.
records-unrated-unnamed = This game is unrated, because it needs two different players with names.
records-correct = Correct this result
records-result = Result
records-won = { $name } won
# Nobody won.
records-draw = Draw
records-stands = The score counts
records-save = Save
records-open-tournament = Open the tournament

## Players

records-no-players = Nobody has given a name yet. Add one now, or at the end of a game.
records-add-player = Add a player
records-add-class = Add a whole class
records-added = { $name } has been added.
records-add-namesake = { $name } is a player already. Add another child with this name?
records-class-if-any = Class (you may leave this empty)
# Change a player's name, class or picture.
records-edit = Edit
records-ratings-and-tools = Ratings, games and teacher’s tools
records-emblem-animal = Animal
records-emblem-colour = Colour
# Make two players into one.
records-merge-player = Merge
records-merge-about = Is { $name } on the list twice? Choose the other name. That one stays, and gets all the games.
records-merge-question = Give all the games of { $from } to { $into }, and take { $from } off the list? This cannot be undone.
records-delete = Delete
records-delete-question = Delete { $name }, with their scores, games and progress? Other players keep the games they played against { $name }, without the name. This cannot be undone.
records-deleted = { $name } has been deleted.
records-best-level = Highest computer level beaten: { $level }
# Describes the rating graph to someone who cannot see it.
records-graph = { $count ->
    [one] In one game, the rating went from { $first } to { $last }.
   *[other] In { $count } games, the rating went from { $first } to { $last }. Its highest was { $highest }.
}

## The pictures that players choose from

records-animal-cow = Cow
records-animal-lion = Lion
records-animal-elephant = Elephant
records-animal-owl = Owl
records-animal-zebra = Zebra
records-animal-hare = Hare
records-animal-tortoise = Tortoise
records-animal-fish = Fish
records-animal-frog = Frog
records-animal-giraffe = Giraffe
records-animal-bee = Bee
records-animal-hippo = Hippo
records-colour-gold = Yellow
records-colour-sky = Blue
records-colour-clay = Red
records-colour-leaf = Green
records-colour-plum = Purple
records-colour-teal = Blue-green

## Backups and spreadsheets

records-back-up-title = Keep a copy
records-back-up-about = A backup is one file with all the players, results, tournaments, games in progress and settings. It holds children’s names, so keep it somewhere safe.
records-back-up = Save a backup
records-open-title = Merge or restore
records-open-about = Bring in the results from another device, or go back to an earlier copy. You will see what is in the file before anything changes.
records-open = Open a backup
records-backup-of = Backup of { $date }
records-results = Results
records-merge-backup-about = Merging adds the file’s players and results to the ones here, with any corrections and deletions. It is safe to do twice.
records-merge-backup = Merge
records-merged = The backup has been merged.
records-restore-about = Restoring replaces everything here with what is in the file.
records-restore = Restore
records-restore-question = { $count ->
    [0] Replace all the players, results, tournaments, games in progress and settings on this device with the ones in the backup?
    [one] One result on this device is not in the backup, and will be lost. Replace everything here with the backup?
   *[other] { $count } results on this device are not in the backup, and will be lost. Replace everything here with the backup?
}
records-restored = The backup has been restored.
records-sheet-title = Spreadsheet
records-sheet-about = Save every result as a file, for Excel or another spreadsheet. To save standings, go to the leaderboard.
records-save-results = Save all results (CSV)
records-save-xlsx = Save as an Excel file (xlsx)
records-file-saved = The file has been saved.
records-backup-incomplete = The backup has been saved, but without some data that Kgomo cannot read. Keep your older backups.
# This and the next five are headings and cells of the spreadsheet.
records-rules = Rules
records-first-player = First player
records-second-player = Second player
records-note = Note
records-side-won-first = First player won
records-side-won-second = Second player won

## What a merge or a restore does. The lists are shown both before it and after it.

records-reading = Reading the backup…
records-working = Saving…
records-no-answer = Kgomo stopped before it could say whether this worked. Open the backup again to see what is left to do.
records-done = Done
records-merge-preview = What a merge does here
records-restore-preview = What a restore does here
records-effects-players-added = Players added ({ $count })
records-effects-players-changed = Players changed ({ $count })
records-effects-players-removed = Players removed ({ $count })
records-effects-players-progress = Lessons or puzzles changed ({ $count })
records-effects-results-added = Results added ({ $count })
records-effects-results-changed = Results changed ({ $count })
records-effects-results-removed = Results removed ({ $count })
records-effects-tournaments-added = Tournaments added ({ $count })
records-effects-tournaments-changed = Tournaments changed ({ $count })
records-effects-tournaments-removed = Tournaments removed ({ $count })
records-effect-before = Before
records-effect-after = After
records-effect-paired-anew = Round { $number } is paired differently
records-effect-more = and { $count } more
records-effect-none = No change to the players, results or tournaments.
records-effect-house-rules = House rules removed or changed: { $names }
records-effect-unfinished = Games in progress thrown away, or put back to an earlier move: { $count }
records-effect-disagreements =
    { $count ->
        [one] The two devices disagree on one thing. Both versions are kept, and you choose after the merge.
       *[other] The two devices disagree on { $count } things. Both versions are kept, and you choose after the merge.
    }
records-keep-about = The tournament “{ $name }” was deleted on the other device.
records-keep = Keep “{ $name }”
records-join-question = Are { $first } and { $second } the same child?
records-join-two = No, two children
records-join-one = Yes, called { $name }
records-join-theirs = In the backup
records-join-ours = On this device
records-game-count =
    { $count ->
        [one] 1 game
       *[other] { $count } games
    }
# $result is a sentence such as "Thabo beat Naledi".
records-join-latest = Latest: { $result }, { $date }

## A "disagreement" is something that two devices changed differently. To "settle" it is to choose one version.

records-disagreements = Disagreements
records-disagreements-about = These were changed differently on two devices. Tap what is right. Your choice reaches the other devices with your next backup.
records-disagreements-left =
    { $count ->
        [0] Nothing is left to settle.
        [one] 1 disagreement to settle
       *[other] { $count } disagreements to settle
    }
records-settle =
    { $count ->
        [one] Settle a disagreement
       *[other] Settle { $count } disagreements
    }
records-disputed = Two devices disagree
records-in-use = Used for now
records-settled = Chosen
records-which-name = Which name is right?
records-which-class = Which class is right?
records-which-result = Which result is right?
records-which-result-of = Which result of game { $game } is right?
records-which-fate = These two played, but the round has paired them otherwise. How should it count?
records-round = Round { $number }
records-fate-friendly = As a friendly game
records-friendly-about = It counts on the leaderboard, but not in the tournament.
records-fate-counted = In the tournament
records-counted-about = It replaces their tables in this round. A game played at one of those becomes a friendly game.
records-fate-struck = Not at all

## The teacher's PIN

records-pin = Teacher’s PIN
records-pin-about = With a PIN, only you can correct results, change who is in a tournament, change or delete players, and merge or restore a backup. It stops curious children, but it does not hide or protect the data.
records-pin-set = Set a PIN
records-pin-change = Change the PIN
records-pin-remove = Remove the PIN
records-pin-new = New PIN (4 to 8 digits)
records-pin-again = Type it again
records-pin-differs = The two PINs are not the same. Type them again.
records-pin-is-set = The PIN has been set.
records-pin-is-removed = The PIN has been removed.
records-pin-needed = This needs the teacher’s PIN.
records-pin-unlock = Continue
records-pin-forgotten = Forgot the PIN?
records-pin-reset = Save a backup, which does not hold the PIN. Then clear Kgomo’s data on this device, and restore the backup.

## Errors

records-error-no-such-player = That player has been deleted.
records-error-same-player = Choose two different players.
records-error-in-tournament = This game was part of a tournament. Correct its result there.
records-error-wrong-pin = That is not the PIN. Try again.
records-error-not-a-pin = A PIN is 4 to 8 digits, such as 2580.
records-error-not-a-backup = That file is not a Kgomo backup. Nothing has changed.
records-error-damaged-backup = That backup has been cut short or changed since it was saved. Nothing has changed here. Copy the file again, or save a new one.
records-error-newer-backup = That backup was saved by a newer Kgomo. Nothing has changed. Update Kgomo on this device, and try again.
