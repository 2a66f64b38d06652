### Model-translated from English. See terms.md.

records-sections = Afdelings
records-leaderboard = Ranglys
records-games-tab = Spelle
records-players = Spelers
records-backup = Rugsteun

records-who-played = Wie het gespeel?
records-who-played-side = Wie het { $side } gespeel?
records-add-name = Voeg naam by
records-someone-else = Iemand anders
records-skip = Slaan oor
records-unname = Los sonder naam
records-saved-for = Die uitslag is vir { $name } gestoor.
records-nobody = Iemand
records-computer = Rekenaar vlak { $level }

records-name = Naam
records-find = Soek ’n naam
records-find-or-add = Soek ’n naam, of tik ’n nuwe een
records-add-named = Voeg “{ $name }” as nuwe speler by
records-type-for-more = { $count ->
    [one] Daar is nog een speler. Tik ’n naam om die speler te vind.
   *[other] Daar is nog { $count } spelers. Tik ’n naam om hulle te vind.
}
records-playing = Wie speel?
records-playing-about = Spelers het elkeen hul eie onvoltooide spelle, en hul uitslae word onder hul naam gestoor.
records-playing-nobody = Speel sonder naam

records-game = Spel
records-class = Klas
records-all-classes = Alle klasse
records-period = Tydperk
records-period-all = Alle tye
records-period-today = Vandag
records-period-week = Dié week
records-period-month = Dié maand
records-period-year = Vanjaar
records-place = Plek
records-player = Speler
records-rating = Gradering
records-wins = Gewen
records-draws = Gelykop
records-losses = Verloor
records-wins-letter = W
records-draws-letter = G
records-losses-letter = V
records-rating-about = Almal begin met ’n gradering van 1500. Dit styg wanneer jy wen, en die meeste wanneer jy ’n sterker speler klop. Spelle met wenke, Ontdoen of huisreëls verander dit nie.
records-pace = Tempo
records-score = Telling
records-perfects = Perfek
records-date = Datum
records-no-standings = Die eerste plek is oop! Speel ’n spel { $game } klaar en voeg jou naam by.
records-no-clears = Die eerste plek is oop! Voltooi al ses vlakke teen hierdie tempo om dit te vat.
records-nobody-matches = Daar is nog geen uitslae vir hierdie klas en tydperk nie.
records-play = Speel { $game }
records-more = Wys meer ({ $count })
records-save-standings = Stoor vir sigblad (CSV)

records-games = Voltooide spelle
records-no-games = Voltooide spelle word hier gehou, sodat jy weer daarna kan kyk.
records-choose-a-game = Kies ’n spel
records-beat = { $winner } het { $loser } geklop
records-drew = { $first } en { $second } het gelykop gespeel
records-played = { $first } het teen { $second } gespeel
records-cleared = { $name } het { $score } behaal
records-in-tournament = Toernooi
records-corrected = Reggestel
records-struck = Doodgetrek
records-struck-about = Die spel bly op die lys, maar tel nie.
records-not-rated = Ongegradeer
records-unrated-help = Hierdie spel is ongegradeer, want ’n wenk of Ontdoen is gebruik.
records-unrated-house-rules = Hierdie spel is ongegradeer, want dit het huisreëls gebruik.
records-unrated-study = Hierdie spel is nie op die ranglys nie, want dit is nie van die begin af hier gespeel nie.
records-unrated-unnamed = Hierdie spel is ongegradeer, want daarvoor is twee verskillende spelers met name nodig.
records-correct = Stel uitslag reg
records-result = Uitslag
records-won = { $name } het gewen
records-draw = Gelykop
records-stands = Die telling geld
records-save = Stoor
records-open-tournament = Maak toernooi oop

records-no-players = Nog niemand het ’n naam gegee nie. Voeg nou een by, of aan die einde van ’n spel.
records-add-player = Voeg speler by
records-add-class = Voeg hele klas by
records-added = { $name } is bygevoeg.
records-add-namesake = { $name } is reeds ’n speler. Voeg nog ’n kind met hierdie naam by?
records-class-if-any = Klas (jy mag dit leeg los)
records-edit = Wysig
records-ratings-and-tools = Graderings, spelle en gereedskap vir onderwysers
records-emblem-animal = Dier
records-emblem-colour = Kleur
records-merge-player = Voeg saam
records-merge-about = Is { $name } twee keer op die lys? Kies die ander naam. Daardie een bly, en kry al die spelle.
records-merge-question = Gee al { $from } se spelle vir { $into }, en haal { $from } van die lys af? Dit kan nie ontdoen word nie.
records-delete = Skrap
records-delete-question = Skrap { $name }, met tellings, spelle en vordering? Ander spelers hou die spelle wat hulle teen { $name } gespeel het, sonder die naam. Dit kan nie ontdoen word nie.
records-deleted = { $name } is geskrap.
records-best-level = Hoogste rekenaarvlak geklop: { $level }
records-graph = { $count ->
    [one] In een spel het die gradering van { $first } na { $last } gegaan.
   *[other] In { $count } spelle het die gradering van { $first } na { $last } gegaan. Die hoogste was { $highest }.
}

records-animal-cow = Koei
records-animal-lion = Leeu
records-animal-elephant = Olifant
records-animal-owl = Uil
records-animal-zebra = Sebra
records-animal-hare = Haas
records-animal-tortoise = Skilpad
records-animal-fish = Vis
records-animal-frog = Padda
records-animal-giraffe = Kameelperd
records-animal-bee = By
records-animal-hippo = Seekoei
records-colour-gold = Geel
records-colour-sky = Blou
records-colour-clay = Rooi
records-colour-leaf = Groen
records-colour-plum = Pers
records-colour-teal = Blougroen

records-back-up-title = Hou ’n kopie
records-back-up-about = ’n Rugsteun is een lêer met al die spelers, uitslae, toernooie, onvoltooide spelle en instellings. Dit bevat kinders se name, so bêre dit op ’n veilige plek.
records-back-up = Stoor rugsteun
records-open-title = Voeg saam of herstel
records-open-about = Bring die uitslae van ’n ander toestel in, of gaan terug na ’n vroeëre kopie. Jy sal sien wat in die lêer is voordat iets verander.
records-open = Maak rugsteun oop
records-backup-of = Rugsteun van { $date }
records-results = Uitslae
records-merge-backup-about = As jy saamvoeg, kom die lêer se spelers en uitslae by dié wat hier is, met enige regstellings en skrappings. Dis veilig om dit twee keer te doen.
records-merge-backup = Voeg saam
records-merged = Die rugsteun is saamgevoeg.
records-restore-about = As jy herstel, word alles hier vervang met wat in die lêer is.
records-restore = Herstel
records-restore-question = { $count ->
    [0] Vervang al die spelers, uitslae, toernooie, onvoltooide spelle en instellings op hierdie toestel met dié in die rugsteun?
    [one] Een uitslag op hierdie toestel is nie in die rugsteun nie, en sal verlore gaan. Vervang alles hier met die rugsteun?
   *[other] { $count } uitslae op hierdie toestel is nie in die rugsteun nie, en sal verlore gaan. Vervang alles hier met die rugsteun?
}
records-restored = Die rugsteun is herstel.
records-sheet-title = Sigblad
records-sheet-about = Stoor al die uitslae as ’n lêer, vir Excel of ’n ander sigblad. Gaan na die ranglys as jy dié wil stoor.
records-save-results = Stoor alle uitslae (CSV)
records-save-xlsx = Stoor as Excel-lêer (xlsx)
records-file-saved = Die lêer is gestoor.
records-backup-incomplete = Die rugsteun is gestoor, maar sonder data wat Kgomo nie kan lees nie. Hou jou ouer rugsteune.
records-rules = Reëls
records-first-player = Eerste speler
records-second-player = Tweede speler
records-note = Nota
records-side-won-first = Eerste speler het gewen
records-side-won-second = Tweede speler het gewen

records-reading = Lees die rugsteun…
records-working = Stoor tans…
records-no-answer = Kgomo het gestop voordat dit kon sê of dit gewerk het. Maak die rugsteun weer oop om te sien wat nog oor is.
records-done = Klaar
records-merge-preview = Wat ’n samevoeging hier doen
records-restore-preview = Wat ’n herstel hier doen
records-effects-players-added = Spelers bygevoeg ({ $count })
records-effects-players-changed = Spelers verander ({ $count })
records-effects-players-removed = Spelers verwyder ({ $count })
records-effects-players-progress = Lesse of raaisels verander ({ $count })
records-effects-results-added = Uitslae bygevoeg ({ $count })
records-effects-results-changed = Uitslae verander ({ $count })
records-effects-results-removed = Uitslae verwyder ({ $count })
records-effects-tournaments-added = Toernooie bygevoeg ({ $count })
records-effects-tournaments-changed = Toernooie verander ({ $count })
records-effects-tournaments-removed = Toernooie verwyder ({ $count })
records-effect-before = Voor
records-effect-after = Ná
records-effect-paired-anew = Ronde { $number } is anders afgepaar
records-effect-more = en nog { $count }
records-effect-none = Geen verandering aan die spelers, uitslae of toernooie nie.
records-effect-house-rules = Huisreëls verwyder of verander: { $names }
records-effect-unfinished = Onvoltooide spelle weggegooi, of na ’n vroeëre skuif teruggesit: { $count }
records-effect-disagreements =
    { $count ->
        [one] Die twee toestelle verskil oor een ding. Albei weergawes word gehou, en jy kies ná die samevoeging.
       *[other] Die twee toestelle verskil oor { $count } dinge. Albei weergawes word gehou, en jy kies ná die samevoeging.
    }
records-keep-about = Die toernooi “{ $name }” is op die ander toestel geskrap.
records-keep = Hou “{ $name }”
records-join-question = Is { $first } en { $second } dieselfde kind?
records-join-two = Nee, twee kinders
records-join-one = Ja, met die naam { $name }
records-join-theirs = In die rugsteun
records-join-ours = Op hierdie toestel
records-game-count =
    { $count ->
        [one] 1 spel
       *[other] { $count } spelle
    }
records-join-latest = Jongste: { $result }, { $date }

records-disagreements = Verskille
records-disagreements-about = Dié is op twee toestelle verskillend verander. Tik op wat reg is. Jou keuse bereik die ander toestelle met jou volgende rugsteun.
records-disagreements-left =
    { $count ->
        [0] Daar is niks meer om te besleg nie.
        [one] 1 verskil om te besleg
       *[other] { $count } verskille om te besleg
    }
records-settle =
    { $count ->
        [one] Besleg ’n verskil
       *[other] Besleg { $count } verskille
    }
records-disputed = Twee toestelle verskil
records-in-use = Vir eers gebruik
records-settled = Gekies
records-which-name = Watter naam is reg?
records-which-class = Watter klas is reg?
records-which-result = Watter uitslag is reg?
records-which-result-of = Watter uitslag van spel { $game } is reg?
records-which-fate = Dié twee het gespeel, maar die ronde het hulle anders ingedeel. Hoe moet dit tel?
records-round = Ronde { $number }
records-fate-friendly = As ’n vriendskaplike spel
records-friendly-about = Dit tel op die ranglys, maar nie in die toernooi nie.
records-fate-counted = In die toernooi
records-counted-about = Dit vervang hulle tafels in hierdie ronde. ’n Spel wat by een daarvan gespeel is, word ’n vriendskaplike spel.
records-fate-struck = Glad nie

records-pin = Onderwyser se PIN
records-pin-about = Met ’n PIN kan net jy uitslae regstel, verander wie in ’n toernooi is, spelers verander of skrap, en ’n rugsteun saamvoeg of herstel. Dit keer nuuskierige kinders, maar dit versteek of beskerm nie die data nie.
records-pin-set = Stel ’n PIN
records-pin-change = Verander PIN
records-pin-remove = Verwyder PIN
records-pin-new = Nuwe PIN (4 tot 8 syfers)
records-pin-again = Tik dit weer in
records-pin-differs = Die twee PIN’s is nie dieselfde nie. Tik hulle weer in.
records-pin-is-set = Die PIN is gestel.
records-pin-is-removed = Die PIN is verwyder.
records-pin-needed = Hiervoor is die onderwyser se PIN nodig.
records-pin-unlock = Gaan voort
records-pin-forgotten = PIN vergeet?
records-pin-reset = Stoor ’n rugsteun, wat nie die PIN bevat nie. Vee dan Kgomo se data op hierdie toestel uit, en herstel die rugsteun.

records-error-no-such-player = Daardie speler is geskrap.
records-error-same-player = Kies twee verskillende spelers.
records-error-in-tournament = Hierdie spel was deel van ’n toernooi. Stel die uitslag daar reg.
records-error-wrong-pin = Dit is nie die PIN nie. Probeer weer.
records-error-not-a-pin = ’n PIN is 4 tot 8 syfers, soos 2580.
records-error-not-a-backup = Daardie lêer is nie ’n Kgomo-rugsteun nie. Niks het verander nie.
records-error-damaged-backup = Daardie rugsteun is onvolledig, of is verander sedert dit gestoor is. Niks het hier verander nie. Kopieer die lêer weer, of stoor ’n nuwe een.
records-error-newer-backup = Daardie rugsteun is deur ’n nuwer Kgomo gestoor. Niks het verander nie. Dateer Kgomo op hierdie toestel op, en probeer weer.
