### Model-translated from English. See terms.md.

coach-hint = Wenk
coach-thinking = Dink…
coach-show-move = Wys my
coach-in-tournament = Die afrigter help nie tydens ’n toernooispel nie.
coach-look =
    { $motive ->
        [wins] Jy kan nou wen! Kyk na { $points }.
        [mill] Jy kan ’n meul maak. Kyk na { $points }.
        [captures] Jy kan saadjies buit. Kyk na { $points }.
        [blocks] Iets moet geblokkeer word. Kyk na { $points }.
        [saves-column] Jou saadjies is in gevaar. Kyk na { $points }.
       *[other] Kyk na { $points }.
    }
coach-place = Speel op { $to }.
coach-place-and-shoot = Speel op { $to }, en skiet { $taken }.
coach-shift = Skuif { $from } na { $to }.
coach-shift-and-shoot = Skuif { $from } na { $to }, en skiet { $taken }.
coach-sow = Saai vanaf { $from }.
coach-sow-and-take = Saai vanaf { $from }, en vat dan { $taken }.
coach-remove = Verwyder { $taken }.
coach-pass = Slaan ’n beurt oor.

coach-motive-shuts-in = Dit keer die ander kant vas.
coach-motive-wins = Dit wen die spel.
coach-motive-draws = Dit laat die spel gelykop eindig.
coach-motive-mill = Dit maak ’n meul.
coach-motive-first-mill = Dit maak die eerste meul, en wie dit doen, verwyder eerste ’n klippie.
coach-motive-captures =
    { $count ->
        [one] Dit buit 1 saadjie.
       *[other] Dit buit { $count } saadjies.
    }
coach-motive-two-threats = Dit maak twee dreigemente, en geen antwoord keer albei nie.
coach-motive-blocks =
    { $game ->
        [tsoro] Dit blokkeer ’n lyn.
       *[other] Dit blokkeer ’n meul.
    }
coach-motive-saves-column =
    { $count ->
        [one] Dit keer dat 1 saadjie by { $points } gebuit word.
       *[other] Dit keer dat { $count } saadjies by { $points } gebuit word.
    }
coach-motive-opens-mill = Dit maak ’n meul veilig oop: die volgende skuif kan dit nie blokkeer nie, en kan ook nie skiet nie.
coach-motive-hems-in =
    { $count ->
        [one] Dit laat die ander kant met net een moontlike skuif.
       *[other] Dit laat die ander kant met net { $count } moontlike skuiwe.
    }
coach-motive-threatens =
    { $game ->
        [moruba]
            { $count ->
                [one] Dit dreig om 1 saadjie by { $points } te buit.
               *[other] Dit dreig om { $count } saadjies by { $points } te buit.
            }
        [tsoro] Dit dreig om ’n lyn by { $points } te maak.
       *[other] Dit dreig om ’n meul by { $points } te maak.
    }
coach-motive-open-lines = Dit staan op { $count } lyne waarop die ander kant nie is nie.
coach-motive-makes-room = Dit maak plek, met { $count } moontlike skuiwe daarna.
coach-motive-only = Dit is die enigste skuif.
coach-motive-quiet = Die rekenaar vind niks beters nie.
coach-wins-in = Dit dwing ’n oorwinning binne { $moves } skuiwe af.

coach-threat-line =
    { $game ->
        [tsoro] Pas op! { $side } kan ’n lyn by { $points } maak.
       *[other] Pas op! { $side } kan ’n meul by { $points } maak.
    }
coach-threat-capture =
    { $seeds ->
        [one] Pas op! Vanaf { $from } kan { $side } 1 saadjie by { $points } buit.
       *[other] Pas op! Vanaf { $from } kan { $side } { $seeds } saadjies by { $points } buit.
    }
coach-threat-shut-in = Pas op! { $side } kan jou by { $points } vaskeer.

coach-review = Terugblik
coach-panel = Die afrigter
coach-reviewing = Kyk na elke skuif…
coach-review-stopped = Die terugblik is gestop.
coach-review-resume = Gaan voort
coach-graph = Wie was voor, skuif vir skuif
coach-ply =
    { $ply ->
        [0] Aan die begin.
       *[other] Ná skuif { $ply } van { $last }.
    }
coach-ahead = { $side } voor
coach-standing = { $side }: { $percent }%
coach-standing-level = Omtrent gelyk
coach-standing-win =
    { $moves ->
        [one] { $side } wen in 1 skuif
       *[other] { $side } wen binne { $moves } skuiwe
    }
coach-moments =
    { $count ->
        [0] Geen skuif het veel weggegee nie.
        [one] Een skuif het baie weggegee. Kies dit om ’n beter een te sien.
       *[other] Hierdie { $count } skuiwe het die meeste weggegee. Kies een om ’n beter skuif te sien.
    }
coach-moment = Skuif { $number }
coach-better = { $side } het { $played } gespeel. ’n Beter skuif was { $better }.
coach-try = Probeer van hier af

coach-analysis = Ontledingsbord
coach-lines = Die rekenaar se beste skuiwe
coach-depth = { $depth } skuiwe vooruit gekyk
coach-stop = Stop
coach-deeper = Kyk dieper
coach-won = { $side } het gewen.
coach-drawn = Dit is gelykop.
coach-set-up = Stel ’n posisie op
coach-tool =
    { $game ->
        [moruba] Tik op ’n gaatjie om dit te verander
       *[other] Tik op die bord om by te sit of weg te vat
    }
coach-add-seed = Sit saadjie by
coach-take-seed = Vat saadjie weg
coach-turn = Wie speel volgende
coach-in-hand = Stukke in daardie speler se hand
coach-rules = Spel en reëls
coach-rules-choice = { $game }: { $rules }
coach-position = Die posisie as teks
coach-clear = Maak leeg
coach-analyse = Ontleed
