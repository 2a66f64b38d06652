### The home screen, settings, and words that every screen uses.

app-name = Kgomo
# This language's name, in this language.
language-name = English
tagline = Traditional games of Southern Africa
window-title = { $screen } – Kgomo
loading = Loading
# A button: go to the screen before this one.
back = Back
# A button: shut this panel.
close = Close
cancel = Cancel
# A button: go to the app's first screen.
go-home = Home
# A day, such as 27 Dec 2026.
date =
    { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    } { $year }
not-found-title = Page not found
not-found = There is nothing at this address.

## Home

game-name-morabaraba = Morabaraba
game-name-shax = Shax
game-name-tsoro = Tsoro Yematatu
game-name-moruba = Moruba
# These two name a rule set's own lesson, puzzles or leaderboard.
game-name-morabaraba-sesotho = Sesotho board
game-name-moruba-traditional = Traditional Moruba
game-name-diketo = Diketo
# To "shoot" is to take a piece off the board.
game-line-morabaraba = Line up three cows, and shoot one of the other herd.
game-line-shax = Morabaraba’s Somali cousin. Fill the board, then slide.
game-line-tsoro = Three seeds in a row wins. Quick to learn.
# To "sow" is to drop seeds one by one into a row of holes.
game-line-moruba = Sow seeds round your holes, and capture more.
game-line-diketo = Throw a stone, scoop the others, and catch it.
# A button: play against the computer.
home-computer = Computer
# A button: play against another person on this device.
home-friend = Friend
# A button: play by yourself.
home-solo = Solo
how-to-play = How to play
home-options = Options
home-more = More
home-learn = Lessons and puzzles
# The table of the best players.
home-leaderboard = Leaderboard
home-classroom = Classroom
home-history = Finished games
home-analysis = Analysis board
home-resume = Carry on with { $game }
home-shelf =
    { $count ->
        [one] 1 more unfinished game
       *[other] { $count } more unfinished games
    }
shelf-title = Unfinished games
shelf-empty = No game is waiting. A game that you leave is kept here.
# $level is the name of an animal, which is the computer player's name.
shelf-computer = Against { $level }
shelf-friend = With a friend
shelf-discard = Throw away
shelf-discard-question = Throw this game away? It cannot be brought back.

## Settings

settings = Settings
settings-look = Look and sound
# A heading over the settings for playing games.
settings-play = Playing
setting-language = Language
language-model-translated = Every language but English was translated by an AI model, and may have mistakes. To send a correction, write to whoever gave you Kgomo, or see “Translations” in its manual.
# The app's colours.
setting-theme = Colours
theme-system = Like the device
# Pale colours.
theme-light = Light
theme-dark = Dark
setting-high-contrast = High contrast
setting-sound = Sound
setting-haptics = Vibration
setting-full-screen = Full screen
setting-threat-helper = Warn me of threats
# Two people sit on opposite sides of a tablet that lies flat.
setting-face-to-face = Sit face to face
setting-sowing = Sowing speed
speed-slow = Slow
speed-medium = Medium
speed-fast = Fast
about = About Kgomo
about-version = Version { $version }. Kgomo is free and open source.
about-privacy = It has no accounts or adverts. Names and results stay on this device, or in a room on the teacher’s computer. Only a room uses the network.

## Errors

error-malformed = Kgomo could not understand that request. Nothing has changed.
error-not-loaded = Part of Kgomo did not load. Nothing has changed. Load the page again.
error-no-such-game = That game is not on this device.
error-not-now = That cannot be done just now.
error-not-your-turn = Wait a moment. It is the computer’s turn.
# A "move" is one turn in a board game.
error-search-failed = The computer could not choose a move. Leave the game and open it again.
error-unknown-rules = Kgomo does not know these rules: { $rules }
# A "position" is where all the pieces stand on the board, written as text.
error-position-fields = A position needs its rows, whose turn it is and, in Morabaraba and Shax, the pieces in hand.
error-position-shape = That position’s rows do not fit this board.
error-position-symbol = Each point in a position must be x, o or a dot.
error-position-turn = The player to move must be x or o.
error-position-count = A count in that position is not a whole number.
error-position-too-many = That position has more pieces or seeds than the game has.
error-position-too-few = That position lacks pieces that cannot have been lost yet.
error-position-out-of-turn = The pieces in hand do not fit whose turn it is.
error-position-both-won = In that position both players have won.
error-no-game-in-text = There is no Kgomo game in that text.
error-text-newer = That game was saved by a newer Kgomo. Update Kgomo to open it.
# The reason follows as a sentence of its own.
error-illegal-move = Move { $number } ({ $text }) is not allowed.
error-name-empty = Type a name first.
error-name-too-long = A name can have 40 characters at most.
error-name-control-character = That name has a hidden character in it. Type it again.
# One of the storage-… sentences follows.
error-file = That file could not be opened or saved.
error-file-too-large = That is too large. The limit is { $limit } MB.
# One of the storage-… sentences follows.
error-not-saved = That could not be saved, so nothing has changed.
error-store-unreadable = That needs saved data which Kgomo cannot read, so nothing has changed.
error-not-allowed = Only the teacher’s device can do that.
storage-full = The device is full.
storage-read-only = Kgomo is not allowed to write in that folder.
storage-refused = This browser does not let Kgomo store anything.
# A "tab" of a web browser.
storage-other-tab = Kgomo is open in another tab.
storage-other = The device’s storage did not answer.
# One of the storage-… sentences follows.
notice-not-saved = You can play on, but changes are not being saved.
notice-saved-again = Everything is saved again.
notice-merge-undone = A merge was cut short, and nothing has changed. Open the backup to merge it again.
notice-restore-undone = A restore was cut short, and nothing has changed. Open the backup to restore it again.
notice-merge-finished = A merge was cut short. Kgomo has now finished it, and the whole backup is merged.
notice-restore-finished = A restore was cut short. Kgomo has now finished it, and the whole backup is restored.
notice-recovered = A saved file was damaged. Kgomo set it aside and loaded the last good copy.
notice-damaged = A saved file was damaged, and had no good copy. Kgomo set it aside and carried on without it.
notice-unreadable = Some saved data could not be read. It is left as it is, and changes to it are not saved. Close Kgomo and open it again.
notice-newer-version = Some saved data is from a newer Kgomo. It is left as it is, and changes to it are not saved. Please update Kgomo.

## The web app

# Under storage-other-tab, in the tab that is waiting.
other-tab-line = Only one tab can save at a time. Close the other one, or carry on here and it will stop.
# A button: use Kgomo in this tab.
other-tab-take-over = Carry on here
network-down = The network is down, and Kgomo has not finished loading. It will carry on when the network is back.
offline-ready = Kgomo is ready to use offline.
offline-not-ready = Kgomo still needs the network in this browser.
