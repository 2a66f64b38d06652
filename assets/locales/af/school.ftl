### Model-translated from English. See terms.md.

team = Span
teams-title = Spanne
teams-line = ’n Span is ’n sporthuis of ’n skool. ’n Klaslys met so ’n kolom vul dit in, of jy kan dit hier kies.
teams-add = Voeg ’n span by
teams-name = Naam van die span
teams-none = Geen span
teams-all = Plaas almal hieronder in
teams-all-question = Stel die span van almal wat gewys word ({ $count }) op “{ $team }”?
teams-join-question = Daar is reeds ’n span met die naam “{ $team }”. Sit hierdie kinders ({ $count }) ook daarin? Die twee spanne word een.
teams-apart = Hou spanmaats uitmekaar
teams-round-robin = In ’n rondomtalie speel spanmaats ook teen mekaar. Daardie spelle tel nie vir die span nie.
teams-which = Watter span is reg?
teams-list-one = Sporthuis of skool (jy mag dit leeg los)
teams-list-of = Span (gelees as { $team })
teams-list-rest = Span van die ander
teams-list-changes = Bekende kinders wat van span sal verander: { $count }.
team-score = Telling
team-games = Spelle
team-scoring = ’n Span se telling is sy deel van die punte uit spelle teen kinders buite die span, so sy grootte maak nie saak nie. Loslootjies tel nie.
classes-several = Verskeie klasse saam
classes-use = Gebruik dié klasse

swap-title = Ruil twee kinders om
swap-line = Kies twee kinders om plekke te ruil. Om die loslootjie vir ’n ander kind te gee, ruil die kind om met die een wat dit het.
swap-round-robin = In ’n rondomtalie kan ’n ruil ’n ronde byvoeg.
swap-now = Ruil om
swap-done = { $first } en { $second } het plekke geruil.
swap-change = { $first } en { $second } is omgeruil
classroom-error-cannot-swap = Kies twee kinders wat hier is, by verskillende tafels van die huidige ronde.
classroom-error-table-begun = Een van daardie kinders het reeds begin speel, so hulle kan nie omgeruil word nie.
classroom-error-have-met = Dan speel twee kinders weer teen mekaar. In ’n rondomtalie speel elke paar net een keer.

finale-all = Alle plekke en gelykopbrekers
finale-crowd = Kinders wat plek { $place } deel: { $count }
seasons-title = Seisoene
season-line = ’n Seisoen tel toernooie bymekaar in een puntelys vir kinders en een vir spanne.
season-new = Nuwe seisoen
season-name = Naam van die seisoen
season-choose = Skakel die toernooie aan wat tel. Jy kan later nog byvoeg.
season-tournaments =
    { $count ->
        [one] 1 toernooi
       *[other] { $count } toernooie
    }
season-empty = Nog geen toernooi van hierdie seisoen het ’n uitslag nie.
season-scoring = Elke kind se punte uit al die toernooie word bymekaargetel. Van twee wat gelyk staan, is die een met meer oorwinnings voor.
season-under-way = ’n Toernooi is nog aan die gang, en tel soos dit nou staan.
season-delete = Skrap seisoen
season-delete-question = Skrap “{ $name }” vir altyd? Die toernooie bly.
classroom-error-no-such-season = Daardie seisoen is nie op hierdie toestel nie.
records-effects-seasons-added = Seisoene bygevoeg ({ $count })
records-effects-seasons-changed = Seisoene verander ({ $count })
records-effects-seasons-removed = Seisoene verwyder ({ $count })
records-effects-players-teams = Spanne verander ({ $count })

movers-found = Nuut: { $new }. Reeds in hierdie klas: { $known }. Bekend in ’n ander klas: { $elsewhere }.
movers-title = Dieselfde kinders?
movers-question =
    { $count ->
        [one] Kgomo ken een van dié name in ’n ander klas. Skuif daardie kind, met gradering en vordering?
       *[other] Kgomo ken { $count } van dié name in ander klasse. Skuif daardie kinders, met hul graderings en vordering?
    }
movers-leavers = Verlede jaar se kinders wat nie op hierdie lys is nie ({ $count }): haal hulle uit die klas. Hulle behou hul rekords.
movers-yes = Skuif hulle
movers-no = Dit is ander kinders
movers-line = Skakel enigeen af wat net dieselfde naam het.
leavers-title = ’n Nuwe jaar?
leavers-question = Hierdie klas het kinders wat nie op die lys is nie ({ $count }). As hulle verlede jaar s’n is, haal hulle uit die klas. Hulle behou hul rekords.
leavers-yes = Haal hulle uit
leavers-no = Hou hulle in die klas

learnt-tick-line = Merk ’n blokkie vir ’n kind wat die spel op papier geleer het.
learnt-tick = { $name } het { $game } op papier geleer
learnt-total = Geleer, uit { $count }
learnt-puzzles = Raaisels opgelos
learnt-how = { $game } geleer
learnt-games = Spelle geleer
learnt-on-paper = Op papier
learnt-all = Totaal

teach-title = Leer die klas ’n spel
teach-lesson = Les op die projektor
teach-puzzles = Raaiselblaaie
teach-line = Merk daarna die kinders wat dit geleer het.
teach-difficulty = Moeilikheid
teach-sheet = Blad
teach-sheet-number = Blad { $number }
teach-no-puzzles = Hierdie spel het nie raaisels van daardie moeilikheid nie.
teach-name-line = Naam: ______________________
teach-black = Jy is swart, en dit is jou beurt.
teach-black-in-hand = Jy is swart. In die hand: swart { $own }, wit { $other }.
teach-your-holes = Die gaatjies met ’n dik lyn is joune.
teach-answers = Antwoorde
teach-answers-line = ’n Strepie is ’n skuif van een punt na ’n ander, en x wys wat gevat word. Die ander kant se antwoorde is tussen hakies. ’n Ander manier wat die doel bereik, is ook reg.
