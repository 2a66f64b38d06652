study-hide-computer = Versteek die rekenaar se skuiwe
study-main-line = Terug na die spel
study-notes = Notas oor hierdie skuif
study-no-mark = Geen teken
study-comment = Opmerking
study-before = Opmerking voor die skuif
study-promote = Bevorder hierdie variant
study-cut = Skrap van hier af
study-save = Stoor
study-saved = In die notaboek gestoor.
study-details = Besonderhede
study-draft = Konsep
study-plain-counters = Gewone skyfies
study-title = Naam
study-player = Speler: { $side }
study-event = Geleentheid
study-date = Datum
study-result = Uitslag
study-won = { $side } het gewen
study-drawn = Gelykop
study-no-result = Geen uitslag

notebook = Notaboek
notebook-studies = Spelle en studies
notebook-empty = Hier is nog niks nie. Stoor jou werk van die ontledingsbord af, of teken ’n spel aan.
notebook-untitled = Geen naam
notebook-other-version = Op twee toestelle verander: dit is die ander weergawe
notebook-search = Soek ’n speler, geleentheid of naam
notebook-any-rules = Enige reëls
notebook-found = Gevind: { $count }
notebook-delete = Skrap { $title }
notebook-delete-question = Skrap “{ $title }”, met sy variante en opmerkings? Dit kan nie ontdoen word nie.
notebook-record = Teken ’n regte spel aan
notebook-record-moves = Tik die skuiwe in, soos 1. d2 2. b6, of los dit leeg en speel hulle daarna op die bord.
notebook-kept = Spelle by die notaboek gevoeg: { $count }.
notebook-known = Spelle wat reeds daarin was: { $count }.
notebook-refused = Spelle wat nie gelees kon word nie: { $count }.
notebook-refused-game = Spel { $number }: { $why }
notebook-error-no-such-study = Daardie studie is nie meer hier nie.
notebook-error-full = Hierdie studie is vol. Skrap ’n variant, of begin ’n ander studie.
notebook-error-long-comment = ’n Opmerking kan hoogstens { $comment } karakters hê.
notebook-error-long-detail = ’n Naam, geleentheid of datum kan hoogstens { $detail } karakters hê.
notebook-error-wrong-result = Die skuiwe eindig die spel met ’n ander uitslag.
notebook-error-too-many-games = ’n Lêer kan hoogstens { $games } spelle hê.
notebook-error-no-such-mistake = Daardie raaisel is nie meer hier nie.
error-text-too-deep = Daardie teks het variante wat meer as { $limit } diep lê.
open-more-games = Net die eerste spel in hierdie teks is oopgemaak. Om almal te hou, maak dit uit die ontledingsbord se kieslys oop.
open-unplayable = Variante wat nie gespeel kan word nie, word as opmerkings gehou ({ $count }): { $quotes }
records-effects-studies-added = Studies bygevoeg ({ $count })
records-effects-studies-changed = Studies verander ({ $count })
records-effects-studies-removed = Studies verwyder ({ $count })

grade-forced = Gedwonge
grade-best = Beste
grade-good = Goed
grade-inaccuracy = Onakkuraat
grade-mistake = Fout
grade-blunder = Flater
review-reply = Ná { $played } speel { $side } { $reply }.
review-cost =
    { $game ->
        [moruba]
            { $count ->
                [one] Dit wen uiteindelik 1 saadjie.
               *[other] Dit wen uiteindelik { $count } saadjies.
            }
        [shax]
            { $count ->
                [one] Dit wen uiteindelik 1 klippie.
               *[other] Dit wen uiteindelik { $count } klippies.
            }
       *[other]
            { $count ->
                [one] Dit wen uiteindelik 1 koei.
               *[other] Dit wen uiteindelik { $count } koeie.
            }
    }
review-fall = { $side } se kanse: { $to }%, teenoor { $from }%.
review-show-why = Wys hoekom
review-show-better = Beter skuif
review-accuracy = Akkuraatheid: { $percent }%
review-cut-short = Die bord het toe só gestaan: { $standing }.

mistakes = Raaisels uit jou spelle
mistakes-practise = Oefen my foute
mistakes-pile = Vir vandag: { $due } · Kom terug: { $resting } · Geleer: { $learnt }
mistakes-task = { $side } se beurt. In die spel het jy { $played } gespeel. Vind ’n beter skuif.
mistakes-due = Oor vir vandag: { $count }
mistakes-none-due = Daar is niks meer vir vandag nie. ’n Terugblik maak raaisels van jou duidelike foute.
mistakes-wrong = Daar is ’n beter skuif.
mistakes-again = Probeer weer
mistakes-solved = Mooi gespeel! Hierdie een kom op ’n ander dag terug.
mistakes-learnt = Mooi gespeel! Jy het hierdie een geleer.

match-length = Spelle
match-single = Een spel
match-best-of = Beste van { $games }
match-next = Volgende spel
match-new = Nuwe wedstryd
match-points = Punte: { $points }
match-game = Ná spel { $number } van { $games }:
match-run = Ná { $count } spelle:
match-won = { $name } wen die wedstryd!
match-drawn = Die wedstryd is gelykop.

clock-other = Ander
clock-minutes = Minute elk (1 tot { $most })
clock-seconds = Sekondes per skuif (0 tot { $most })
table-clock = Spelklok
table-clock-about = Vir ’n spel op ’n regte bord. Sit die toestel tussen julle neer. Tik ná elke skuif op jou eie helfte.
table-clock-start = Wys die klok
table-clock-far = Boonste of linkerklok
table-clock-near = Onderste of regterklok
table-clock-pause = Pouseer
table-clock-reset = Begin oor
table-clock-reset-question = Stel albei klokke terug na die begin?
table-clock-out = Die tyd is om
