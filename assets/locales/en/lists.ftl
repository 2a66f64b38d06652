### Class lists, games opened from text, and files for a spreadsheet.

## Class lists

classroom-list-open = Open a class list
classroom-list-paste = Or paste or type the names, one on each line
classroom-list-privacy = CSV, TSV, text, Excel (xlsx) and ods files all work. Only the name, the class and the house or school are kept.
classroom-list-which-column = Which column holds the names?
classroom-list-found =
    { $count ->
        [0] No names are ticked
        [one] 1 name found
       *[other] { $count } names found
    }
classroom-list-names = Names
# A sheet (tab) of a spreadsheet file.
classroom-list-sheet = Sheet
classroom-list-first = First name, or whole name
classroom-list-surname = Surname
classroom-list-no-surname = No other column
classroom-list-column = Column { $number }
# A column's heading, and the first thing under it.
classroom-list-example = { $heading }: { $example }
classroom-list-swap = Swap first name and surname
classroom-list-edit = Edit the names
classroom-list-as-written = Your list
classroom-list-tap = Tap a line to leave it out, or to bring it back.
classroom-list-doubts =
    { $count ->
        [one] Kgomo is unsure of 1 line. Please check it.
       *[other] Kgomo is unsure of { $count } lines. Please check them.
    }
classroom-list-only-doubts = Show only those lines
classroom-list-doubt-left-out = Is this a child too?
classroom-list-doubt-odd = Is this one child’s name?
classroom-list-doubt-order = Does the surname come first in this list? If it does, swap or edit the names below.
classroom-list-doubt-twice = This name is on the list already. Is this another child?
# A school class, such as 5B.
classroom-list-class = Class
# The label of a field that corrects the class of all who were read as being in $class.
classroom-list-class-of = Class (read as { $class })
classroom-list-class-of-rest = Class of the others
classroom-list-new =
    { $known ->
        [0] None of them is on this device yet.
       *[other] New: { $new }. Already on this device: { $known }. Nobody is added twice.
    }
classroom-list-add = Use these names
classroom-list-added =
    { $count ->
        [one] 1 child is ready to play.
       *[other] { $count } children are ready to play.
    }
classroom-list-empty = There is nothing in this list.
classroom-list-no-names = No names were found. Put them under a heading such as Name or Surname, or one on each line.
classroom-list-too-large = This list is larger than 5 MB, which is the most that can be read.
classroom-list-too-large-unpacked = This file unpacks to more than 50 MB. Copy the names into a new file.
classroom-list-too-many-names = This list has more than 5,000 names. Split it into smaller lists.
classroom-list-open-quote = A quotation mark (") in this list is never closed. Take it out and try again.
classroom-list-damaged = This file is damaged or cut short. Save it again, or paste the names here.
classroom-list-old-or-locked = This is an old Excel or Word file, or it has a password. Save it as xlsx or CSV, or paste the names here.
classroom-list-other-format = This kind of file cannot be read. Open it in its own program, copy the names and paste them here.
classroom-list-no-reader = The part of Kgomo that reads class lists could not be loaded. Open Kgomo once with internet, and try again.

## Games opened from text

open-moves-missing = The last moves are missing from this text, so the game is unfinished.
# $quotes are side lines, chat, or moves after the end.
open-left-out =
    { $more ->
        [0] Left out, as it is not part of the game: { $quotes }
       *[other] Left out, as it is not part of the game: { $quotes } (and { $more } more)
    }
records-imported = Opened from text
