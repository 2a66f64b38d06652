### A term and a school: teams, swaps, seasons, next year and teaching.

## Teams

# A house within a school, or a whole school. The class-list reader must know this word as a column's heading.
team = Team
teams-title = Teams
teams-line = A team is a house or a school. A class list with such a column fills these in, or you can set them here.
teams-add = Add a team
teams-name = Name of the team
teams-none = No team
teams-all = Put everyone below in
teams-all-question = Set the team of everyone shown ({ $count }) to “{ $team }”?
teams-join-question = There is already a team called “{ $team }”. Put these children ({ $count }) in it too? The two teams become one.
teams-apart = Keep team-mates apart
teams-round-robin = In a round robin team-mates meet too. Those games do not count for the team.
teams-which = Which team is right?
# These three label the fields that correct the teams read from a class list.
teams-list-one = House or school (you may leave this empty)
teams-list-of = Team (read as { $team })
teams-list-rest = Team of the others
teams-list-changes = Known children who will change teams: { $count }.
# Headings: a percentage, and how many games it comes from.
team-score = Score
team-games = Games
team-scoring = A team’s score is its share of the points from games against children outside it, so its size makes no difference. Byes do not count.
classes-several = Several classes together
classes-use = Use these classes

## Swapping two children in a round

swap-title = Swap two children
swap-line = Choose two children to change places. To give the bye to another child, swap them with the one who has it.
swap-round-robin = In a round robin, a swap can add a round.
swap-now = Swap
swap-done = { $first } and { $second } have changed places.
# It follows "Undo:".
swap-change = swapping { $first } and { $second }
classroom-error-cannot-swap = Choose two children who are here, at different tables of the round being played.
classroom-error-table-begun = One of those children has begun to play, so they cannot be swapped.
classroom-error-have-met = That would pair two children who have met. In a round robin each pair meets once.

## The finale, and seasons. A "season" adds up several tournaments, as over a school term.

finale-all = All places and tie-breaks
finale-crowd = Children who share place { $place }: { $count }
seasons-title = Seasons
season-line = A season adds up tournaments into one table for children and one for teams.
season-new = New season
season-name = Name of the season
season-choose = Switch on the tournaments that count. You can add more later.
season-tournaments =
    { $count ->
        [one] 1 tournament
       *[other] { $count } tournaments
    }
season-empty = None of this season’s tournaments has a result yet.
season-scoring = Each child’s points from every tournament are added up. Of two who are level, the one with more wins is ahead.
season-under-way = A tournament is still under way, and counts as it stands.
season-delete = Delete season
season-delete-question = Delete “{ $name }” for good? Its tournaments stay.
classroom-error-no-such-season = That season is not on this device.
records-effects-seasons-added = Seasons added ({ $count })
records-effects-seasons-changed = Seasons changed ({ $count })
records-effects-seasons-removed = Seasons removed ({ $count })
records-effects-players-teams = Teams changed ({ $count })

## Next year's class list

movers-found = New: { $new }. Already in this class: { $known }. Known in another class: { $elsewhere }.
movers-title = The same children?
movers-question =
    { $count ->
        [one] Kgomo knows one of these names in another class. Move that child, with their ratings and progress?
       *[other] Kgomo knows { $count } of these names in other classes. Move those children, with their ratings and progress?
    }
movers-leavers = Last year’s children who are not on this list ({ $count }): take them out of the class. They keep their records.
movers-yes = Move them
movers-no = They are other children
movers-line = Switch off anyone who only shares a name.
leavers-title = A new year?
leavers-question = This class has children who are not on the list ({ $count }). If they are last year’s, take them out of the class. They keep their records.
leavers-yes = Take them out
leavers-no = Keep them in the class

## Who has learnt what. $game is the game's name.

learnt-tick-line = Tick a box for a child who learnt the game on paper.
learnt-tick = { $name } learnt { $game } on paper
# Beside the number of children who have learnt each game. $count is the size of the class.
learnt-total = Learnt, of { $count }
learnt-puzzles = Puzzles solved
# These four are in a spreadsheet.
learnt-how = { $game } learnt
learnt-games = Games learnt
learnt-on-paper = On paper
learnt-all = Total

## Teaching a game. A "sheet" is a page to print.

teach-title = Teach a game
teach-lesson = Lesson on the projector
teach-puzzles = Puzzle sheets
teach-line = Afterwards, tick the children who have learnt it.
teach-difficulty = Difficulty
teach-sheet = Sheet
teach-sheet-number = Sheet { $number }
teach-no-puzzles = This game has no puzzles of that difficulty.
teach-name-line = Name: ______________________
teach-black = You are black, and it is your turn.
# The pieces that each side has still to place.
teach-black-in-hand = You are black. In hand: black { $own }, white { $other }.
teach-your-holes = The holes with a thick line are yours.
teach-answers = Answers
teach-answers-line = A dash is a move from one point to another, and x marks what is taken. The other side’s replies are in brackets. Another way that reaches the goal is right too.
