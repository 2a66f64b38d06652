### Model-translated from English. See terms.md.

learn-today = Raaisel van die dag
learn-glossary = Woordelys
learn-class = Klasvordering
learn-lesson = Les
learn-lesson-done = Les klaar
learn-puzzles-count =
    { $count ->
        [0] Raaisels
        [one] 1 raaisel opgelos
       *[other] { $count } raaisels opgelos
    }
learn-tips = Raad
learn-words = Woorde
learn-background = Agtergrond
learn-show = Wys my
learn-offer = Nuut by dié spel? Probeer die les
learn-offer-dismiss = Geen les, dankie
learn-error-missing = Daar is nie so ’n les of raaisel nie.
learn-class-empty = Hier is nog niemand nie. Voeg ’n klas by, dan kan die kinders voor ’n les hul name kies.
learn-class-key = ’n Regmerkie is ’n voltooide les. ’n Getal wys hoeveel raaisels opgelos is.
learn-class-player = Speler

learn-topic-aim = Só wen jy
learn-topic-placing = Stukke plaas
learn-topic-mills = Meule
learn-topic-moving = Skuif
learn-topic-flying = Vlieg
learn-topic-blocking = Vaskeer
learn-topic-sowing = Saai
learn-topic-capturing = Buit
learn-topic-relays = Aflos
learn-topic-draws = Gelykop
learn-topic-start = Die begin
learn-topic-extra = Ekstra gaatjies
learn-topic-singles = Enkele saadjies
learn-topic-sources = Bronne
learn-own-rule = Hierdie app se eie reël, bygevoeg sodat elke spel eindig.
learn-borrowed-rule = Uit die Mzansi-reëls geneem, want geen bron wat gelees is, dek dit nie.
learn-house-rule = Huisreël
learn-print = Druk hierdie bord
learn-compare = Vergelyk die reëls
learn-compare-line = Vergelyk jou kompetisie se eie reëls met hierdie tabel. Geen organisasie het enige van hierdie stelle onderskryf nie.
learn-trait-points =
    { $set ->
        [heading] Bord
        [morabaraba-sesotho] 25 punte. Skuins lyne is nie meule nie
       *[other] 24 punte. Skuins lyne is meule
    }
learn-trait-start =
    { $set ->
        [heading] Die begin
        [moruba-mefuvha] Twee in die meeste gaatjies. Eerste skuiwe is vas
        [moruba-tsoro] Twee in elke agterste gaatjie
       *[other] Twee in elke gaatjie
    }
learn-trait-capture =
    { $set ->
        [heading] Om te buit, eindig in
        [moruba] ’n Gaatjie met saadjies
       *[other] ’n Leë gaatjie
    }
learn-trait-captured =
    { $set ->
        [heading] Gebuite saadjies
        [moruba] Word weer gesaai
       *[other] Verlaat die bord
    }
learn-trait-singles =
    { $set ->
        [heading] Enkele saadjies
        [moruba] Skuif nooit nie
       *[other] Skuif laaste
    }
learn-trait-columns =
    { $set ->
        [heading] Kolomme
        [moruba] 8
       *[other] 6, 8 of 12
    }

learn-rule-morabaraba-aim = Skiet die ander trop tot daar net twee koeie oor is, of laat dit sonder ’n skuif.
learn-rule-morabaraba-place = Elke speler het 12 koeie. Geel begin. Maak beurte om ’n koei op enige leë punt te sit.
learn-rule-morabaraba-mill = Drie van jou koeie op een lyn is ’n meul. Wanneer jy ’n meul maak, moet jy een van die ander trop skiet.
learn-rule-morabaraba-slide = Wanneer al jou koeie geplaas is, laat gly een met ’n lyn langs na die volgende punt, as dit leeg is.
learn-rule-full-board-loss = As die bord sonder ’n skoot vol raak, het Geel geen skuif nie, en verloor.
learn-rule-full-board-draw = As die bord sonder ’n skoot vol raak, is dit gelykop.
learn-rule-sesotho-board = Lesotho se bord het 25 punte. Die middelpunt is verbind met die vier punte langs dit.
learn-rule-centre-middle = Die middelpunt tel net as die middelste koei van ’n meul.
learn-rule-centre-any = Enige drie bure langs die kruis is ’n meul. ’n Koei wat vier in ’n ry maak, skiet ook.
learn-rule-sesotho-diagonals = Kort skuins lyne verbind die buitenste hoeke met die middelste vierkant. Koeie gly daarlangs, maar dit is nooit meule nie.
learn-rule-sesotho-sources = Bronne verskil oor die middelpunt. G. Pollard se oorsig by games.porg.es het 18 meule, soos hier. Ludii, volgens Coertze, het 22, wat hier ’n huisreël is.
learn-rule-shax-aim = Vat die ander speler se klippies tot daar net twee oor is.
learn-rule-shax-place = Elke speler het 12 klippies. Wit begin. Maak beurte om ’n klippie op enige leë punt te sit.
learn-rule-shax-jare = Drie van jou klippies op een lyn is ’n meul, of jare. Terwyl julle nog plaas, vat ’n meul niks nie.
learn-rule-shax-remove = Wanneer die bord vol is, verwyder die een wat die eerste meul gemaak het enige een van die ander speler se klippies. As niemand ’n meul gemaak het nie, doen Swart dit. Dan verwyder die ander speler ook enige een.
learn-rule-shax-slide = Wie eerste verwyder het, skuif nou eerste. Laat gly ’n klippie met ’n lyn langs na die volgende punt, as dit leeg is. Wanneer jy ’n meul maak, moet jy een van die ander speler se klippies vat.
learn-rule-shax-oodan = ’n Speler sonder ’n skuif verloor nie, maar slaan ’n beurt oor. Dit is oodan. Die ander speler moet dan vir hom of haar ’n pad oopmaak, en daardie skuif vat niks nie.
learn-rule-shax-no-way = As geen skuif ’n pad kan oopmaak nie, word enige skuif toegelaat.
learn-rule-safety-on =
    { $game ->
        [morabaraba] ’n Koei in ’n meul is veilig, tensy al daardie trop se koeie op die bord in meule is.
       *[other] ’n Klippie in ’n meul is veilig, tensy al daardie speler se klippies in meule is.
    }
learn-rule-safety-off = ’n Meul gee geen beskerming nie: enige stuk kan gevat word.
learn-rule-shots-one = Twee meule tegelyk vat steeds net een stuk.
learn-rule-shots-each-mill = ’n Skuif vat een stuk vir elke meul wat dit maak.
learn-rule-remake-free = Jy mag ’n meul oopmaak en weer toemaak. Dit tel elke keer.
learn-rule-remake-no-shot = Jy mag ’n stuk dadelik terugskuif na waar dit voor jou vorige skuif gestaan het, maar daardie skuif vat nooit ’n stuk nie.
learn-rule-remake-tournament = As jou vorige skuif ’n meul gemaak het, en dit staan nog, mag geen stuk van daardie meul na ’n nuwe meul gaan nie.
learn-rule-remake-sport = As ’n stuk met jou vorige skuif in ’n meul in gegly of gevlieg het, mag dit nie dadelik teruggaan om ’n meul te maak nie.
learn-rule-flying-on =
    { $game ->
        [morabaraba] Wanneer jy net drie koeie het, en geen in die hand nie, mag hulle na enige leë punt vlieg.
       *[other] Wanneer jy net drie klippies het, mag hulle na enige leë punt vlieg.
    }
learn-rule-flying-off = Niemand vlieg nie, selfs nie met net drie stukke oor nie.
learn-rule-short-draw-both-three = As albei spelers drie stukke het, is dit gelykop ná tien stil skuiwe elk.
learn-rule-short-draw-classic = Dit is gelykop ná tien stil skuiwe elk. Dit is dadelik gelykop as albei spelers drie stukke het.
learn-rule-short-draw-either-three = As enigeen van die spelers drie stukke het, is dit gelykop ná tien stil skuiwe elk.
learn-rule-short-draw-none = Die spel eindig nie ná tien skuiwe gelykop nie.
learn-rule-repetition = Dit is gelykop wanneer dieselfde posisie die derde keer voorkom, met dieselfde speler aan die beurt.
learn-rule-quiet = Dit is gelykop ná 50 stil skuiwe elk: skuiwe wat niks plaas en niks vat nie.
learn-rule-tsoro-aim = Kry jou drie saadjies op een van die vyf lyne. Jy kan ook wen terwyl julle nog plaas.
learn-rule-tsoro-place = Elke speler het drie saadjies. Swart begin. Maak beurte om ’n saadjie op enige leë punt te sit.
learn-rule-tsoro-move = Wanneer al ses op die bord is, skuif een van joune na die leë punt. Laat dit met ’n lyn langs gly, of spring met ’n lyn langs oor een saadjie van enige kleur. ’n Sprong vat niks nie.
learn-rule-jump-any-time = Jy mag enige tyd spring.
learn-rule-jump-last-resort = Jy mag net spring as jy nêrens heen kan gly nie.
learn-rule-tsoro-quiet = Dit is gelykop nadat elkeen 20 keer gegly of gespring het.
learn-rule-moruba-aim = Sorg dat die ander speler aan die begin van sy of haar beurt geen gaatjie met twee of meer saadjies het nie.
learn-rule-moruba-rows = Elke speler het twee rye gaatjies. Elke gaatjie begin met twee saadjies.
learn-rule-moruba-sow = Tel al die saadjies op uit een van jou gaatjies wat twee of meer het. Saai een in elke volgende gaatjie, antikloksgewys om jou eie twee rye, sonder om een oor te slaan. Dit is een handvol.
learn-rule-moruba-empty = As die laaste saadjie in ’n leë gaatjie val, is jou beurt verby.
learn-rule-moruba-capture = As die laaste saadjie tussen ander saadjies in jou voorste ry val, kyk na die ander speler se twee gaatjies regoor dit. As albei saadjies in het, buit jy hulle almal. Jou eie gaatjie hou sy saadjies.
learn-rule-resow-turn-start = Saai die gebuite saadjies. Begin net ná die gaatjie waarmee jy jou beurt begin het. Dan is jou beurt verby.
learn-rule-resow-last-lap = Saai die gebuite saadjies. Begin net ná die gaatjie waaruit jou laaste handvol gekom het. Dan is jou beurt verby.
learn-rule-moruba-relay = As die laaste saadjie tussen ander saadjies val en niks buit nie, is dit ’n aflos: tel daardie gaatjie se saadjies op en saai nog ’n handvol.
learn-rule-moruba-laps = ’n Beurt eindig ná die 100ste handvol, wat nog steeds kan buit.
learn-rule-moruba-quiet = Dit is gelykop ná 50 skuiwe elk waarin niks gebuit is nie.
learn-rule-take-off-aim = Buit al die ander speler se saadjies. ’n Speler sonder ’n skuif verloor.
learn-rule-columns-6 = Elke speler het twee rye van 6 gaatjies.
learn-rule-columns-8 = Elke speler het twee rye van 8 gaatjies.
learn-rule-columns-12 = Elke speler het twee rye van 12 gaatjies.
learn-rule-traditional-start = Elke gaatjie begin met twee saadjies.
learn-rule-mefuvha-start = Die voorste gaatjie aan jou eie linkerkant begin leeg, en die een langs dit het een saadjie. Elke ander gaatjie het twee.
learn-rule-mefuvha-opening = Jou eerste skuif moet die derde voorste gaatjie van jou eie linkerkant af optel.
learn-rule-mefuvha-taken = As daardie gaatjie gevat is, skuif die tweede speler vry.
learn-rule-back-rows-start = Elke agterste gaatjie begin met twee saadjies. Die voorste rye begin leeg.
learn-rule-take-off-empty = As die laaste saadjie in ’n leë gaatjie val, hou jy op saai.
learn-rule-take-off-relay = As die laaste saadjie tussen ander saadjies val, is dit ’n aflos: tel daardie gaatjie se saadjies op en saai nog ’n handvol.
learn-rule-take-off-laps = ’n Beurt eindig ná die 100ste handvol, wat net vanuit ’n leë gaatjie buit.
learn-rule-take-off-capture = As jy in ’n leë gaatjie van jou voorste ry eindig, en die voorste gaatjie regoor dit het saadjies, buit dié en enige in die gaatjie daaragter. Hulle verlaat die bord. Jou eie saadjie bly.
learn-rule-take-off-shield = ’n Leë voorste gaatjie beskerm die gaatjie daaragter.
learn-rule-extra-0 = Wanneer jy buit, vat jy geen ekstra gaatjie nie.
learn-rule-extra-1 = Nadat jy gebuit het, moet jy nog een van die ander speler se gaatjies met saadjies leegmaak, in enige ry, as daar een oor is.
learn-rule-extra-2 = Nadat jy gebuit het, moet jy nog twee van die ander speler se gaatjies met saadjies leegmaak, in enige ry. As daar minder oor is, vat almal.
learn-rule-extra-3 = Nadat jy gebuit het, moet jy nog drie van die ander speler se gaatjies met saadjies leegmaak, in enige ry. As daar minder oor is, vat almal.
learn-rule-take-off-singles = Net wanneer jy geen gaatjie met twee of meer het nie, mag jy ’n enkele saadjie skuif. Dit gaan na die volgende gaatjie, wat leeg moet wees, en dit kan buit.
learn-rule-traditional-sources = Hierdie reëls volg uittreksels uit die reëlboek van Suid-Afrika se inheemse spele. Beskrywings verskil oor die ekstra gaatjie.
learn-rule-mefuvha-sources = Hierdie reëls volg Ludii se opsomming van Stayt se beskrywing van die Venda-spel.
learn-rule-back-rows-sources = Hierdie reëls volg Ludii se opsomming van Matthews se beskrywing van die Shona-spel.
learn-rule-take-off-sources = Die volledige oorspronklikes is nie gelees nie. Borde met 12 kolomme en meer is algemeen.

learn-tip-fork = Dreig op twee lyne tegelyk. Net een kan geblokkeer word.
learn-tip-block = As die ander speler twee saadjies op ’n lyn het, blokkeer dit vroeg.
learn-tip-jump = Die punt wat jy verlaat, word die leë een. Kyk wie daarheen kan gly of spring.
learn-tip-apex = Die toppunt lê op drie lyne. Die middelpunt het vier bure, maar lê op net twee lyne.

learn-background-morabaraba = Morabaraba word regoor Suider-Afrika gespeel, met klippies of saadjies, op borde wat in rots gekerf of in sand getrek is. In Suid-Afrika is dit ’n erkende inheemse sport, met toernooie. In isiZulu is dit Umlabalaba, en in Botswana is dit mhele. Lesotho het ook ’n bord met 25 punte.
learn-background-shax = Dit is ’n Somaliese spel, en shax is sy noordelike naam. In die tradisionele spel vlieg niemand nie, en ’n meul gee geen beskerming nie.
learn-background-tsoro = Tsoro Yematatu kom van Zimbabwe af. Dit word in die grond gekrap, en word gebruik om mense tel en strategie te leer. Die reëls is mondelings oorgedra, en geskrewe weergawes verskil.
learn-background-moruba = Saaispeletjies met vier rye word regoor Suider- en Oos-Afrika gespeel, in gaatjies wat in die grond gegrawe is. Die reëls verskil van plek tot plek. Die Mzansi-reëls is baie soos Uganda se Omweso, en die Tradisionele reëls haal gebuite saadjies van die bord af.
learn-background-diketo = Diketo is ’n spel van hand en oog, soos vyfklip. Dit is deel van Suid-Afrika se program van inheemse speletjies vir skole. In isiZulu is dit Upuca.

learn-search = Soek ’n woord
learn-words-found =
    { $count ->
        [one] 1 woord
       *[other] { $count } woorde
    }
learn-search-again = Geen woord pas nie. Probeer minder letters.

learn-language-sesotho = Sesotho
learn-language-sesotho-sepedi = Sesotho en Sepedi
learn-language-sesotho-setswana = Sesotho en Setswana
learn-language-shona = Shona
learn-language-somali = Somalies
learn-language-venda = Tshivenda
learn-language-zulu = isiZulu
learn-language-botswana = ’n Naam uit Botswana
learn-language-diketo = ’n Spelerswoord

learn-word-mill = meul
learn-forms-mill = meul, meule
learn-word-shoot = skiet
learn-forms-shoot = skiet, geskiet, skoot
learn-word-fly = vlieg
learn-forms-fly = vlieg, gevlieg
learn-word-quiet-move = stil skuif
learn-forms-quiet-move = stil skuif, stil skuiwe
learn-word-slide = gly
learn-forms-slide = gly, gegly
learn-word-jump = spring
learn-forms-jump = spring, gespring, sprong
learn-word-apex = toppunt
learn-forms-apex = toppunt
learn-word-sow = saai
learn-forms-sow = saai, gesaai
learn-word-lap = handvol
learn-forms-lap = handvol, handevol
learn-word-relay = aflos
learn-forms-relay = aflos
learn-word-front-row = voorste ry
learn-forms-front-row = voorste ry
learn-word-capture = buit
learn-forms-capture = buit, gebuit, gebuite

learn-meaning-kgomo = ’n Koei: een stuk van jou trop.
learn-meaning-mill = Drie van jou stukke op een lyn.
learn-meaning-shoot = Om een van die ander speler se koeie van die bord af te haal nadat jy ’n meul gemaak het.
learn-meaning-fly = Om na enige leë punt te skuif. Die meeste reëls laat dit toe wanneer jy net drie stukke oor het.
learn-meaning-quiet-move = ’n Skuif wat niks plaas en niks vat nie. ’n Beurt wat oorgeslaan word, is ook een. Baie in ’n ry laat die spel gelykop eindig.
learn-meaning-umlabalaba = Morabaraba se naam in isiZulu.
learn-meaning-mhele = Wat Morabaraba in Botswana genoem word.
learn-meaning-shax = Die noordelike naam van die Somaliese spel.
learn-meaning-jare = “Sny”: ’n meul, of drie van jou klippies op een lyn.
learn-meaning-oodan = “Toe”: ’n blokkade, wat ’n speler sonder ’n skuif laat.
learn-meaning-tsoro = ’n Familie bordspeletjies van die Shona.
learn-meaning-yematatu = “Van drie”.
learn-meaning-slide = Om met ’n lyn langs te skuif na die volgende punt, wat leeg moet wees.
learn-meaning-jump = Om met ’n lyn langs oor een saadjie te skuif, tot op die leë punt. Dit vat niks nie.
learn-meaning-apex = Die boonste punt van die driehoek. Drie lyne kom daar bymekaar.
learn-meaning-sow = Om die saadjies uit ’n gaatjie op te tel, en een in elke volgende gaatjie te laat val.
learn-meaning-lap = Die saadjies wat jy op een slag optel en saai.
learn-meaning-relay = Om die saadjies op te tel waar jou laaste saadjie tussen ander geval het, en verder te saai.
learn-meaning-front-row = Jou ry in die middel van die bord, langs die ander speler s’n. Jy buit van daar af.
learn-meaning-capture = Om die saadjies uit die ander speler se gaatjies regoor jou laaste saadjie te vat. Met die Mzansi-reëls saai jy hulle aan jou kant. Met die ander verlaat hulle die bord.
learn-meaning-moruba = Die naam in Sesotho en Sepedi van die saaispel met vier rye.
learn-meaning-mefuvha = ’n Spel wat nou verwant is aan Moruba.
learn-meaning-diketo = Die naam in Sesotho en Setswana van die spel waarin jy klippies gooi en skep.
learn-meaning-upuca = Diketo se naam in isiZulu.
learn-meaning-gho = Die klippie wat jy opgooi. Dit is ’n bietjie groter as die ander.
learn-meaning-lesoba = Die gaatjie waarin die klippies lê.

learn-you-play = Jy speel { $side }.
learn-hint = Wenk
learn-hint-marked = Kyk na die merk op die bord.
learn-hint-points = Gemerk, in volgorde: { $points }.
learn-next = Volgende
learn-play = Speel ’n spel
learn-step-of = Stap { $step } van { $steps }
learn-step-done = Mooi so!
learn-lesson-finished = Mooi so! Jy is gereed.

learn-step-morabaraba-place = Tik op enige punt om een van jou 12 koeie te plaas.
learn-step-morabaraba-mill = Sit drie koeie op een lyn om ’n meul te maak.
learn-wrong-morabaraba-mill = Amper! Soek die lyn wat reeds twee van jou koeie het.
learn-step-morabaraba-shoot = Met ’n meul mag jy skiet, so tik op ’n rooi koei.
learn-step-morabaraba-block = Rooi het twee koeie op ’n lyn, so blokkeer die derde punt.
learn-wrong-morabaraba-block = Rooi kan steeds ’n meul maak. Skuins lyne tel ook.
learn-step-morabaraba-safe = Koeie in ’n meul is veilig, so skiet die een wat nie in ’n meul is nie.
learn-step-morabaraba-slide = Al jou koeie is geplaas, so laat gly een met ’n lyn langs om ’n meul te maak.
learn-wrong-morabaraba-slide = Mooi gegly, maar geen meul nie. Vul die gaping in die boonste lyn.
learn-step-morabaraba-fly = Jou laaste drie koeie mag oral heen vlieg, so laat een vlieg om ’n meul te maak.
learn-wrong-morabaraba-fly = Amper! Laat die koei wat alleen staan na die ander twee toe vlieg.
learn-step-morabaraba-win = Wen deur te skiet sodat Rooi net twee koeie oor het.
learn-wrong-morabaraba-win = Jy het eers ’n meul nodig. Kyk na jou twee koeie aan die linkerkant.
learn-step-morabaraba-sesotho-centre = Hierdie bord het ’n middelpunt, so sit ’n koei daar om ’n meul te maak.
learn-wrong-morabaraba-sesotho-centre = Amper! Vul die gaping tussen jou twee koeie.
learn-step-morabaraba-sesotho-middle = Die middelpunt tel net in die middel van ’n meul, so soek die regte meul.
learn-wrong-morabaraba-sesotho-middle = Dit is nie ’n meul nie. Voltooi die lyn by die rand van die bord.
learn-step-morabaraba-sesotho-block = Rooi het twee koeie op ’n lyn, so blokkeer die derde punt.
learn-wrong-morabaraba-sesotho-block = Rooi kan steeds ’n meul deur die middelpunt maak.
learn-step-morabaraba-sesotho-diagonal = Gly met ’n kort skuins lyn langs om ’n meul in die boonste lyn te maak.
learn-wrong-morabaraba-sesotho-diagonal = Mooi gegly, maar geen meul nie. Vul die gaping in die boonste lyn.
learn-step-morabaraba-sesotho-fly = Jou laaste drie koeie mag oral heen vlieg, so laat een vlieg om ’n meul te maak.
learn-wrong-morabaraba-sesotho-fly = Amper! Laat die koei wat alleen staan na die ander twee toe vlieg.

learn-step-shax-place = Tik op enige punt om een van jou 12 klippies te plaas.
learn-step-shax-jare = Sit drie klippies op een lyn om die eerste meul, of jare, te maak.
learn-wrong-shax-jare = Amper! Soek die lyn wat reeds twee van jou klippies het.
learn-step-shax-remove = Jy het die eerste meul gemaak, so op ’n vol bord verwyder jy enige swart klippie.
learn-step-shax-slide = Van nou af vat ’n meul ’n klippie, so laat gly een om ’n meul te maak.
learn-wrong-shax-slide = Mooi gegly, maar geen meul nie. Vul die gaping in die boonste lyn.
learn-step-shax-oodan = Maak Swart se laaste uitweg toe om oodan te maak.
learn-wrong-shax-oodan = Swart kan nog skuif. Vul die gaping in die onderste lyn.
learn-step-shax-open = Swart moes ’n beurt oorslaan, so jy moet ’n klippie laat gly om ’n pad oop te maak.
learn-step-shax-fly = Jou laaste drie klippies mag oral heen vlieg, so laat een vlieg om ’n meul te maak.
learn-wrong-shax-fly = Amper! Laat die klippie wat alleen lê na die ander twee toe vlieg.
learn-step-shax-win = Wen deur Swart met net twee klippies te laat.
learn-wrong-shax-win = Jy het eers ’n meul nodig. Kyk na jou twee klippies aan die linkerkant.

learn-step-tsoro-place = Tik op enige punt om een van jou drie saadjies te plaas.
learn-step-tsoro-line = Sit jou drie saadjies op een lyn om te wen.
learn-wrong-tsoro-line = Amper! Soek die lyn wat reeds twee van jou saadjies het.
learn-step-tsoro-block = Wit het twee saadjies op ’n lyn, so blokkeer die derde punt.
learn-wrong-tsoro-block = Wit kan nog wen. Kyk na die lyn wat in die middel afloop.
learn-step-tsoro-slide = Al ses saadjies is geplaas, so laat gly een na die leë punt om ’n lyn te maak.
learn-wrong-tsoro-slide = Daardie saadjie was al op jou lyn. Skuif ’n ander een.
learn-step-tsoro-jump = Spring oor een saadjie om ’n lyn te maak.
learn-wrong-tsoro-jump = Daardie saadjie was al op jou lyn. Spring met ’n ander een.
learn-step-tsoro-fork = Plaas jou laaste saadjie waar dit twee lyne tegelyk begin.
learn-wrong-tsoro-fork = Dit begin net een lyn. Probeer die toppunt.

learn-step-moruba-sow = Tik op jou gaatjie om die saadjies te saai, een in elke volgende gaatjie.
learn-step-moruba-round = Saadjies gaan om jou eie twee rye, so saai uit ’n gaatjie wat twee of meer het.
learn-step-moruba-relay = Laat jou laaste saadjie tussen ander val, dan is dit ’n aflos en saai jy verder.
learn-wrong-moruba-relay = Dit het in ’n leë gaatjie geëindig. Tel een gaatjie vir elke saadjie.
learn-step-moruba-capture = Om te buit, eindig op ’n saadjie in jou voorste ry, regoor twee gaatjies met saadjies.
learn-wrong-moruba-capture = Dit het in jou agterste ry geëindig. Jy buit vanuit die voorste ry.
learn-step-moruba-choose = Soek nou die skuif wat saadjies buit.
learn-wrong-moruba-choose = Nog niks gebuit nie. Albei rooi gaatjies regoor jou laaste saadjie moet saadjies in hê.
learn-step-moruba-win = Wen deur Rooi sonder ’n gaatjie met twee of meer saadjies te laat.
learn-wrong-moruba-win = Rooi kan nog saai. Buit Rooi se twee volste gaatjies.
learn-step-moruba-traditional-sow = Tik op jou gaatjie om die saadjies te saai, een in elke volgende gaatjie.
learn-step-moruba-traditional-relay = Laat jou laaste saadjie tussen ander val, dan is dit ’n aflos en saai jy verder.
learn-wrong-moruba-traditional-relay = Dit het in ’n leë gaatjie geëindig. Tel een gaatjie vir elke saadjie.
learn-step-moruba-traditional-capture = Om te buit, eindig in ’n leë gaatjie van jou voorste ry, regoor saadjies.
learn-wrong-moruba-traditional-capture = Dit het in jou agterste ry geëindig. Jy buit vanuit die voorste ry.
learn-step-moruba-traditional-extra = Wanneer jy buit, kry jy nog een gaatjie, so vat Rooi se volste een.
learn-wrong-moruba-traditional-extra = Jy mag daardie een vat, maar ’n ander het meer saadjies.
learn-step-moruba-traditional-shield = ’n Leë voorste gaatjie beskerm die een daaragter, so soek die skuif wat buit.
learn-wrong-moruba-traditional-shield = Nog niks gebuit nie. Rooi se voorste gaatjie regoor jou laaste saadjie moet saadjies in hê.
learn-step-moruba-traditional-single = Sonder ’n gaatjie met twee mag ’n enkele saadjie een gaatjie aanskuif, so buit met een.
learn-wrong-moruba-traditional-single = Dit het in jou agterste ry geëindig. Jy buit vanuit die voorste ry.
learn-step-moruba-traditional-win = Wen deur al Rooi se saadjies te vat.
learn-wrong-moruba-traditional-win = Dit het in jou agterste ry geëindig. Jy buit vanuit die voorste ry.

learn-puzzles-of = { $game }-raaisels
learn-puzzle = Raaisel { $number }
learn-puzzle-solved = Raaisel { $number }, opgelos
learn-solved-of = { $solved } van { $count } opgelos
learn-more-puzzles = Nog raaisels
learn-difficulty-easy = Maklik
learn-difficulty-medium = Matig
learn-difficulty-hard = Moeilik
learn-goal-win =
    { $count ->
        [one] Wen in een skuif.
       *[other] Wen in { $count } skuiwe.
    }
learn-goal-shoot =
    { $game ->
        [morabaraba]
            { $count ->
                [one] Skiet ’n koei in een skuif.
               *[other] Skiet ’n koei in { $count } skuiwe.
            }
       *[other]
            { $count ->
                [one] Vat ’n klippie in een skuif.
               *[other] Vat ’n klippie in { $count } skuiwe.
            }
    }
learn-goal-stop =
    { $count ->
        [one]
            { $game ->
                [tsoro] Keer die dreigement! Moenie dat die ander kant wen nie.
                [moruba] Keer die dreigement! Moenie dat die ander kant saadjies buit nie.
               *[other] Keer die dreigement! Moenie dat die ander kant ’n stuk vat of wen nie.
            }
       *[other] Keer die dreigement! Die ander kant beplan om in { $count } skuiwe iets te vat of te wen.
    }
learn-goal-capture = Buit die meeste: { $count } saadjies in een skuif.
learn-right = Goeie skuif! Hou so aan.
learn-solved = Opgelos! Mooi so.
learn-missed = Nie heeltemal nie: so kom jy nie betyds daar nie. Probeer weer.
learn-missed-threat = Nie heeltemal nie: daar is steeds ’n dreigement. Probeer weer.
learn-missed-capture = Nie heeltemal nie: ’n ander gaatjie buit meer. Probeer weer.

learn-theme-line = Soek drie op ’n lyn.
learn-theme-block = Vat die punt wat die ander kant nodig het.
learn-theme-fork = Maak twee dreigemente tegelyk.
learn-theme-threat = Maak ’n dreigement waarop die ander kant moet antwoord.
learn-theme-trap = Laat die ander kant sonder ’n skuif.
learn-theme-flight = Onthou dat jy kan vlieg.
learn-theme-jump = Onthou dat jy kan spring.
learn-theme-strike = Val eerste aan: vat wat die ander kant nodig het.
learn-theme-escape = Kry jou saadjies uit gevaar.
learn-theme-column = Een handvol is genoeg om te buit.
learn-theme-relay = ’n Aflos bring jou verder.
learn-theme-plan = Hierdie skuif vat niks nie. Dink aan wat daarna kom.

## Strategy

learn-path = Strategie en raaisels
learn-your-turn = Probeer nou self.
learn-idea-line = Drie op ’n lyn
learn-idea-block = Blokkeer
learn-idea-fork = Twee dreigemente tegelyk
learn-idea-threat = Dwing ’n antwoord af
learn-idea-trap = Vaskeer
learn-idea-flight = Vlieg
learn-idea-jump = Spring
learn-idea-strike = Slaan eerste toe
learn-idea-escape = Beskerm ’n kolom
learn-idea-column = Tel vooruit
learn-idea-relay = Gebruik ’n aflos
learn-idea-plan = Kyk vooruit
learn-idea-running = Die hardloopmeul
learn-strategy-fork = Maak twee dreigemente met een skuif. Net een kan geblokkeer word, so voltooi die ander lyn.
learn-strategy-running = Laat ’n koei van een meul na ’n ander hardloop. In Mzansi-reëls skuif jy eers ’n ander koei voor sy terugkom om weer te skiet.
learn-strategy-trap = ’n Trop wat nie kan skuif nie, verloor. Maak sy laaste uitweg toe.
learn-strategy-plan = Die ander kant wil die punt hê waar twee van sy lyne kruis. Kom eerste daar.
learn-strategy-block = Soek die ander kant se lyn voor jy skuif. Vat die punt wat hy nodig het.
learn-strategy-column = Tel waar elke gaatjie se laaste saadjie sal val. Kies die een wat die meeste buit.
learn-strategy-relay = Te ver vir een handvol? Eindig in ’n gaatjie met saadjies, en die aflos dra jou verder om te buit.
learn-strategy-escape = ’n Kolom kan net gebuit word as albei sy gaatjies saadjies het. Maak een leeg, en dit is veilig.
learn-strategy-strike = Die ander kant is reg om te buit. Vat sy saadjies voor hy kan.
