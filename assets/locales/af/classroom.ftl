### Model-translated from English. See terms.md.

classroom-title = Klaskamer
classroom-welcome = Hou ’n toernooi vir jou klas, op hierdie toestel of op papierborde. Jy het nie internet nodig nie, en elke uitslag word gestoor sodra jy dit tik.
classroom-new = Nuwe toernooi
classroom-add-list = Voeg klaslys by
classroom-guide = Onderwysersgids
classroom-backup = Rugsteun
classroom-tournaments = Toernooie
classroom-earlier = Vroeëre toernooie ({ $count })
classroom-finished = Klaar
classroom-under-way = Aan die gang

classroom-error-too-few-players = ’n Toernooi het minstens twee kinders nodig.
classroom-error-too-many-players = ’n Toernooi kan hoogstens { $most } kinders hê.
classroom-error-no-such-tournament = Daardie toernooi is nie op hierdie toestel nie.
classroom-error-results-missing = Elke tafel moet voor die volgende ronde ’n wenner hê.
classroom-error-draw-is-full = Hierdie uitkloptoernooi het begin, en het nie plek vir nog ’n kind nie.
classroom-error-round-begun = Hierdie ronde het begin, so dit kan nie teruggetrek word nie.
classroom-error-already-here = ’n Kind met daardie naam is reeds hier. Voeg ’n van by as dit ’n ander kind is.

classroom-who = Wie speel?
classroom-everyone = Almal
classroom-class-of = { $class } ({ $count })
classroom-default-name = { $class } { $game }
classroom-grade = Graad { $grade }
classroom-game = Spel
classroom-lesson = Hoeveel tyd het jy?
classroom-minutes = { $minutes } min.
classroom-here = Vandag hier: { $count } van { $total }
classroom-options = Verander die formaat, rondes of reëls
classroom-name = Naam van die toernooi
classroom-format = Formaat
classroom-format-swiss = Switsers
classroom-format-round-robin = Rondomtalie
classroom-format-knockout = Uitklop
classroom-format-line-swiss = Almal speel in elke ronde, teen iemand met omtrent ewe veel punte.
classroom-format-line-round-robin = Elkeen speel een keer teen al die ander.
classroom-format-line-knockout = Wenners dring deur, tot daar een oor is.
classroom-plan =
    { $rounds ->
        [one] { $format }: 1 ronde van { $minutes } min.
       *[other] { $format }: { $rounds } rondes van { $minutes } min.
    }
classroom-plan-fits = Dit duur omtrent { $minutes } minute, met tyd om plekke te ruil.
classroom-plan-too-long = Dit duur omtrent { $minutes } minute, en dis meer as wat jy het. Jy kan dit op ’n ander dag klaarmaak.
classroom-rounds =
    { $count ->
        [one] 1 ronde
       *[other] { $count } rondes
    }
classroom-round-minutes =
    { $count ->
        [one] 1 minuut per ronde
       *[other] { $count } minute per ronde
    }
classroom-fewer-rounds = Minder rondes
classroom-more-rounds = Meer rondes
classroom-shorter-rounds = Korter rondes
classroom-longer-rounds = Langer rondes
classroom-two-games = Twee spelle vir elke paar, met kleure omgeruil
classroom-class-rules = Vir ’n klas
classroom-rules-line =
    { $game ->
        [morabaraba] Die gewone reëls, behalwe dat ’n vol bord gelykop is.
        [tsoro] ’n Saadjie mag net spring as die speler nêrens heen kan gly nie.
       *[other] Die gewone reëls.
    }
classroom-start = Begin ronde 1

classroom-starter-rule = Die kind met die kolletjie begin.
classroom-two-games-rule = Elke paar speel twee spelle, met kleure omgeruil. Wie die meeste wen, kry die punt.
classroom-time-up-rule =
    { $game ->
        [morabaraba] As die tyd om is, wen die een met die meeste koeie, dié in die hand ingesluit. Anders is dit gelykop.
        [shax] As die tyd om is, wen die een met die meeste klippies, dié in die hand ingesluit. Anders is dit gelykop.
        [moruba] As die tyd om is, maak die beurt klaar. Die een met die meeste saadjies aan sy of haar kant wen. Anders is dit gelykop.
        [diketo] As die tyd om is, wen die een wat die verste gekom het. Anders is dit gelykop.
       *[other] As die tyd om is, is ’n spel wat niemand gewen het nie, gelykop.
    }
classroom-decider-rule = As ’n paar gelyk eindig, ruil hulle kleure en speel nog een spel. As dit ook gelykop is, dring die kind deur wat daarin tweede gespeel het.

classroom-show = Wys
classroom-pairings = Parings
classroom-standings = Puntelys
classroom-bracket = Skema
classroom-children = Kinders
classroom-print = Druk
classroom-projector = Projektor
classroom-full-screen = Volskerm
classroom-round = Ronde { $number } van { $last }
classroom-semi-finals = Halfeindronde
classroom-final = Eindronde
classroom-earlier-round = Vroeëre ronde
classroom-later-round = Latere ronde
classroom-tap-winner = Tik op die wenner se naam, of op = vir gelykop. Met die driehoek speel jy die spel op hierdie toestel.
classroom-correct = Dit is ’n vroeëre ronde. ’n Regstelling verander die punte, en latere parings bly soos hulle is.
classroom-correct-knockout = Dit is ’n vroeëre ronde. As jy ’n wenner verander, dring die nuwe wenner deur, en hy of sy moet die latere spelle speel.
classroom-table-number = Tafel { $table }
classroom-table-game = Tafel { $table }, spel { $game }
classroom-table-drawn = Tafel { $table }, gelykop
classroom-wins = { $name } wen
classroom-starter-wins = { $name } wen (speel eerste)
classroom-draw = Gelykop
classroom-play = Speel op dié toestel
classroom-resume = Hervat op dié toestel
classroom-take-back = Trek uitslag terug
classroom-which-game = Vir watter spel is dit?
classroom-enter-game = Vul spel { $game } in
classroom-correct-game = Stel spel { $game } reg (nou: { $now })
classroom-take-back-round = Trek ronde { $number } terug
classroom-open-round = Ronde { $number } kort nog ’n uitslag
classroom-undo = Ontdoen: { $change }
classroom-undone = Ongedaan gemaak: { $change }
classroom-change-result = die laaste uitslag wat getik is
classroom-change-round = die indeling van ronde { $number }
classroom-change-arrive = { $name } is aangeskakel
classroom-change-leave = { $name } is afgeskakel
classroom-change-time-up = die spelle is gestop
classroom-change-reset-timer = die tydhouer is teruggestel
classroom-change-end = die toernooi is beëindig
classroom-change-other = die laaste verandering
classroom-away = afwesig
classroom-undecided = Nog onbekend
classroom-bye = Loslootjie
classroom-waiting = Wag vir die volgende ronde: { $names }
classroom-byes-swiss =
    { $count ->
        [one] { $names } het ’n loslootjie, en kry ’n punt.
       *[other] Loslootjies, elk ’n punt werd: { $names }
    }
classroom-byes-round-robin =
    { $count ->
        [one] { $names } rus hierdie ronde.
       *[other] Rus hierdie ronde: { $names }
    }
classroom-byes-knockout =
    { $count ->
        [one] { $names } gaan reguit na die volgende ronde.
       *[other] Reguit na die volgende ronde: { $names }
    }
classroom-rematches =
    { $count ->
        [one] Die kinders by tafel { $tables } het al teen mekaar gespeel.
       *[other] Die kinders by tafels { $tables } het al teen mekaar gespeel.
    }
classroom-missing =
    { $count ->
        [0] Al die uitslae is in.
        [one] Nog 1 uitslag kom
       *[other] Nog { $count } uitslae kom
    }
classroom-next-round = Volgende ronde
classroom-next-anyway =
    { $count ->
        [one] Een tafel het nog nie ’n uitslag nie. Deel die volgende ronde nogtans in? Jy kan die uitslag later invul.
       *[other] { $count } tafels het nog nie ’n uitslag nie. Deel die volgende ronde nogtans in? Jy kan die uitslae later invul.
    }
classroom-call-time = Stop spelle
classroom-call-time-question =
    { $count ->
        [one] Beëindig nou die spel op hierdie toestel? { $rule }
       *[other] Beëindig nou die { $count } spelle op hierdie toestel? { $rule }
    }
classroom-timer = Tyd oor in hierdie ronde
classroom-timer-start = Begin die tydhouer
classroom-timer-pause = Laat die tydhouer wag
classroom-timer-reset = Stel die tydhouer terug
classroom-time-up = Die tyd is om

classroom-register = Skakel ’n kind af wat afwesig is of weggegaan het. Skakel weer aan wanneer die kind terugkom.
classroom-register-line-swiss = Die kind se teenstander kry ’n ander spel, of ’n loslootjie. ’n Kind wat kom wanneer die helfte van die uitslae in is, begin in die volgende ronde.
classroom-register-line-round-robin = Spelle wat gemis is, word later ingedeel. As ’n kind nie terugkom nie, gaan die punt aan elkeen wat nog teen die kind moes speel.
classroom-register-line-knockout = Die teenstander van ’n afwesige kind dring deur. ’n Laatkommer kan in ronde 1 inval, as daar plek is.
classroom-add-child = Voeg laatkommer by
classroom-latecomer-question = { $known } is afgeskakel. Voeg “{ $name }” as nog ’n kind by?
classroom-join = Maak hulle een

classroom-place = Plek
classroom-child = Naam
classroom-points = Punte
classroom-won = Gewen
classroom-drawn = Gelykop
classroom-lost = Verloor
classroom-tie-break-head-to-head = Onderling
classroom-tie-break-opponents = Teenstanders
classroom-tie-break-beaten = Geklop
classroom-tie-break-number = G{ $number }
classroom-tie-break-line-head-to-head = Gelykopbreker { $number }, Onderling: punte uit die spelle tussen die kinders wat gelyk staan.
classroom-tie-break-line-opponents = Gelykopbreker { $number }, Teenstanders: al jou teenstanders se punte, bymekaargetel. Vir ’n loslootjie word jou eie punte uit die ander rondes getel.
classroom-tie-break-line-beaten = Gelykopbreker { $number }, Geklop: die punte van dié wat jy geklop het, en die helfte van die punte van dié teen wie jy gelykop gespeel het.
classroom-scoring-swiss = ’n Oorwinning of ’n loslootjie tel 1 punt, en gelykop tel ½.
classroom-scoring-round-robin = ’n Oorwinning tel 1 punt, en gelykop tel ½.
classroom-scoring-knockout = Elke ronde wat jy deurkom, tel 1 punt.
classroom-champions =
    { $count ->
        [one] { $names } is die kampioen!
       *[other] Gesamentlike kampioene: { $names }
    }
classroom-by-tie-break = Deur ’n gelykopbreker beslis.
classroom-no-champion = Dit het geëindig voordat ’n kampioen beslis is.
classroom-disputed = Twee toestelle verskil oor ’n uitslag, so die plekke kan nog verander.
classroom-extra-round = Speel nog ’n ronde
classroom-end = Eindig nou
classroom-end-question = Beëindig die toernooi met die puntelys soos dit nou is? Jy kan dit weer oopmaak.
classroom-reopen = Maak weer oop
classroom-delete = Skrap toernooi
classroom-delete-question = Skrap “{ $name }” vir altyd? Die spelle bly op die ranglys.

classroom-print-line = Jy kan elke blad nou druk, of dit as ’n lêer stoor om elders te druk.
classroom-print-now = Druk
classroom-save-file = Stoor as lêer
classroom-saved = Die lêer is gestoor.
classroom-export = Stoor die puntelys (CSV)
classroom-board-sheet = Bord en reëls
classroom-board-of = { $game }-bord
classroom-board-line = Druk een vir elke tafel.
classroom-pieces =
    { $game ->
        [tsoro] Julle het elkeen 3 saadjies of botteldoppies nodig, in twee kleure.
        [moruba] Julle het 64 boontjies of klippies nodig, twee in elke gaatjie. Sit aan die lang kante.
        [diketo] Julle het 10 klippies in die sirkel nodig, en ’n groter een vir die gho.
       *[other] Julle het elkeen 12 klippies of botteldoppies nodig, in twee kleure.
    }
classroom-seeds-as-shown = Julle het { $seeds } boontjies of klippies nodig, een op elke kolletjie. Sit aan die lang kante.
classroom-diketo-rules =
    Gooi die gho op, skuif klippies met dieselfde hand, en vang die gho.
    Vlak 1: haal die klippies uit, een met elke gooi.
    Vlak 2: sit hulle terug, twee op ’n slag.
    Vlak 3: haal 3, 3, 3 en 1 uit.
    Vlak 4: sit 4, 4 en 2 terug.
    Vlak 5: haal 5 en 5 uit.
    Vlak 6: sit al 10 gelyk terug.
    As jy die gho laat val of die verkeerde getal skuif, gaan daardie gooi se klippies terug en is dit die ander speler se beurt.
    Gaan met jou volgende beurt aan waar jy was. Die eerste een wat vlak 6 klaarmaak, wen.
classroom-pairing-sheet = Paringsblad
classroom-table = Tafel
classroom-starts = Speel eerste
classroom-second = Speel tweede
classroom-result = Uitslag
classroom-certificates = Sertifikate
classroom-certificate = Sertifikaat
classroom-certificates-for-all = Een vir elke kind wat gespeel het
classroom-no-certificates = Die eerste drie plekke kry ’n sertifikaat wanneer die toernooi klaar is.
classroom-award =
    { $place ->
        [1] Kampioen
        [2] Tweede plek
        [3] Derde plek
       *[other] Mooi gespeel
    }
classroom-certificate-line = ’n { $game }-toernooi met { $count } spelers
classroom-signature = Onderwyser

classroom-guide-title-start = Van jou klaslys tot ronde 1
classroom-guide-text-start =
    Tik op “Klaskamer”, en dan op “Nuwe toernooi”.
    Tik op “Maak klaslys oop” en kies jou lêer, of plak die name. Gaan hulle na, en tik dan op “Gebruik dié name”. Volgende keer tik jy net op jou klas.
    Kgomo vra oor elke reël waaroor dit onseker is. Tik op ’n reël om dit uit te laat of terug te bring, en verbeter die klas as dit verkeerd is.
    Kies die spel en hoeveel tyd jy het. Kgomo stel ’n plan voor wat pas.
    Tik op “Begin ronde 1”, en dan op “Projektor”. Die kinders soek elkeen hul naam en hul tafel.
classroom-guide-title-round = Tydens ’n ronde
classroom-guide-text-round =
    Die kind met die kolletjie speel eerste. Begin die tydhouer wanneer almal sit.
    Vir ’n spel op ’n regte bord tik jy op die wenner se naam, of op = vir gelykop. Om op hierdie toestel te speel, tik op die driehoek by daardie tafel.
    As die tyd om is, wen die een met die meeste koeie of saadjies, en anders is dit gelykop. “Stop spelle” doen die telwerk vir die spelle op hierdie toestel.
    ’n Spel op hierdie toestel wys ook die tydhouer. As ’n bordspel “Die tyd is om” sê, tik daarop. ’n Skoot wat nog gekies word, tel.
    Wanneer die uitslae in is, tik op “Volgende ronde”.
    ’n Toernooi is eers klaar wanneer elke tafel van elke ronde ’n uitslag het. Kgomo wys watter ronde nog een kort.
    Om ’n paring te verander voordat dit gespeel word, of om die loslootjie vir ’n ander kind te gee, tik op “Ruil twee kinders om” onder die tafels.
    Dit eindig met ’n podium en die top tien. Die res is onder “Alle plekke en gelykopbrekers”.
classroom-guide-title-room = Op die kinders se eie fone
classroom-guide-text-room =
    Gebruik ’n rekenaar: tik op “Maak die kamer oop” en op jou klas. Elke kind koppel aan jou wi-fi of warmkol, skandeer die QR-kode en tik op hul naam.
    ’n Windows-warmkol neem 8 toestelle, en ’n Android-een 5 tot 10. Vir meer, gebruik ’n roeteerder, of laat twee kinders ’n foon deel terwyl ander op papier speel.
    Elke foon wys sy tafel, en sy uitslae word vanself ingevul. “Borde wat nou speel” wys die spelle, en “Kyk na my” laat almal wag.
    Verkeerde naam? Tik onder “Die kamer” daarop om dit vry te stel. As die rekenaar herbegin, tik op “Maak die kamer weer oop”. Maak die kamer ná die les toe.
classroom-guide-title-mistakes = Ná ’n verkeerde tik
classroom-guide-text-mistakes =
    Die geboë pyltjie bo ontdoen die laaste verandering: ’n uitslag, ’n nuwe ronde, of ’n kind wat afgeskakel is.
    Op die verkeerde naam getik? Tik op die regte een. Die pyltjie langs die ronde se naam gaan terug na vroeëre rondes.
    Met twee spelle per paar vra Kgomo of jou tik die tweede spel of ’n regstelling is.
    ’n Ronde waarin niemand gespeel het nie, kan teruggetrek word, met die knoppie onder sy tafels.
classroom-guide-title-children = Laat, afwesig of vroeg weg
classroom-guide-text-children =
    Skakel onder “Kinders” enigeen af wat afwesig is, of tik op “Voeg laatkommer by”. Net die tafels wat moet verander, verander.
    Tik vir ’n laatkommer op ’n naam wat Kgomo ken, of tik ’n nuwe een in. ’n Nuwe kind kom in die ander se klas.
classroom-guide-title-formats = Die drie formate
classroom-guide-text-formats =
    Switsers pas by ’n hele klas: almal speel in elke ronde, en wenners speel teen wenners. Met ’n onewe getal kry een kind ’n loslootjie en ’n punt. Met baie rondes en min kinders kan twee weer ontmoet, en Kgomo sê so.
    Rondomtalie pas by ’n klein groep: almal speel teen almal.
    In ’n uitkloptoernooi val die verloorder uit. ’n Paar wat gelyk eindig, ruil kleure en speel nog een keer. As dit ook gelykop is, dring die kind deur wat daarin tweede gespeel het.
    Kinders met ewe veel punte word geskei deur die gelykopbrekers wat onder “Puntelys” verduidelik word.
classroom-guide-title-teams = Sporthuise en skole
classroom-guide-text-teams =
    As jou klaslys ’n kolom vir die sporthuis of die skool het, lees Kgomo dit. Tik anders die skool onder die name in, of tik op “Spanne” en kies vir elke kind.
    Vir meer as een klas, tik op “Verskeie klasse saam” in ’n nuwe toernooi. “Hou spanmaats uitmekaar” laat hulle teen ander spanne speel waar die getalle dit toelaat.
    ’n Span se telling is sy deel van die punte uit spelle teen ander, so ’n klein span kan ’n groot een klop.
classroom-guide-title-season = ’n Seisoen
classroom-guide-text-season =
    Tik op “Nuwe seisoen”, gee dit ’n naam, en skakel die toernooie aan wat tel, in enige spelle. Maak die seisoen ná die volgende toernooi oop en tik op “Wysig” om dit by te voeg.
    ’n Seisoen het een puntelys vir kinders en een vir spanne. Wys dit met “Projektor”, druk dit, of stoor dit vir ’n sigblad.
classroom-guide-title-teach = Leer die klas ’n spel
classroom-guide-text-teach =
    Onder “Leer die klas ’n spel” is die les in groot letters vir die projektor, die bord om te druk, en raaiselblaaie met hul antwoorde.
    “Klasvordering” wys wie wat geleer het, met totale. Merk ’n kind wat op papier geleer het.
classroom-guide-title-year = Volgende jaar
classroom-guide-text-year =
    Maak die nuwe klaslys soos gewoonlik oop. Kgomo herken die kinders wat dit ken, en vra een keer. Tik op “Skuif hulle”, en hulle behou hul graderings, vordering en spanne.
    As die lys ’n klas met nuwe kinders vul, vra Kgomo of verlede jaar s’n daaruit gehaal moet word. Afgehandelde toernooie behou die klasse en spanne wat hulle gehad het.
classroom-guide-title-print = Papier
classroom-guide-text-print =
    Onder “Druk” is die bord met sy reëls, paringsblaaie, die puntelys en sertifikate. Geen drukker nie? Tik op “Stoor as lêer” en druk dit elders.
classroom-guide-title-safe = Hou uitslae veilig
classroom-guide-text-safe =
    Elke uitslag word gestoor sodra jy dit tik. As die krag afgaan, maak Kgomo weer oop en tik op jou toernooi.
    Tik aan die einde van die dag op “Rugsteun” en hou die lêer op ’n geheuestokkie.
    ’n Samevoeging of herstel gebeur heeltemal of glad nie. As die krag intussen afgaan, sê Kgomo watter een wanneer jy dit weer oopmaak.
    ’n PIN, wat jy onder “Rugsteun” stel, word gevra vir regstellings, ontdoen, kinders aan- of afskakel, ekstra rondes en om spelle vroeg te stop. Dit hou nuuskierige kinders uit, en doen niks meer as dit nie.
    Die PIN beskerm ook omruilings, spanne, seisoene, regmerkies en die skuif van kinders na ’n nuwe klas.
classroom-guide-title-devices = Meer as een toestel
classroom-guide-text-devices =
    Tik op een toestel op “Stoor rugsteun”. Tik op die ander op “Maak rugsteun oop”, lees wat gaan verander, en tik op “Voeg saam”. Doen dit in enige volgorde, so dikwels as jy wil.
    Vul uitslae op enige van die toestelle in. Voeg hulle op een toestel saam, deel die volgende ronde daar in, en voeg dit weer op die ander saam. As albei dit ingedeel het, bly die paring met die meeste uitslae.
    As die toestelle verskil, byvoorbeeld oor wie gewen het, word albei weergawes gehou en met ’n waarskuwingsteken gemerk. Tik op “Besleg ’n verskil”, en dan op wat reg is. Tot dan is daar geen kampioen nie.
    Voor ’n samevoeging vra Kgomo oor kinders wie se name eenders lyk, en jy kan ’n toernooi hou wat die ander toestel geskrap het.
    ’n Samevoeging bring nooit ’n geskrapte kind terug nie. “Herstel” doen dit wel, want dit vervang alles op die toestel met die rugsteun.
