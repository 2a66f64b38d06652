coach-hint = Keletšo
coach-thinking = E a nagana…
coach-show-move = Mpontšhe
coach-in-tournament = Mohlahli ga a thuše papading ya phadišano.
coach-look =
    { $motive ->
        [wins] O ka fenya gona bjale! Lebelela { $points }.
        [mill] O ka dira mothalo wa tše tharo. Lebelela { $points }.
        [captures] O ka thopa. Lebelela { $points }.
        [blocks] Go na le se se swanetšego go thibja. Lebelela { $points }.
        [saves-column] Dipeu tša gago di kotsing. Lebelela { $points }.
       *[other] Lebelela { $points }.
    }
coach-place = Bea go { $to }.
coach-place-and-shoot = Bea go { $to }, o thuntšhe { $taken }.
coach-shift = Šuthiša { $from } go ya go { $to }.
coach-shift-and-shoot = Šuthiša { $from } go ya go { $to }, o thuntšhe { $taken }.
coach-sow = Bjala go tloga go { $from }.
coach-sow-and-take = Bjala go tloga go { $from }, ke moka o tšee { $taken }.
coach-remove = Tloša { $taken }.
coach-pass = Fetiša.
coach-motive-shuts-in = Seo se tswalelela yo mongwe.
coach-motive-wins = Seo se fenya papadi.
coach-motive-draws = Seo se dira papadi tekano.
coach-motive-mill = Seo se dira mothalo wa tše tharo.
coach-motive-first-mill = Seo se dira mothalo wa tše tharo wa mathomo, wo o go fago go tloša pele.
coach-motive-captures =
    { $count ->
        [one] Seo se thopa peu e 1.
       *[other] Seo se thopa dipeu tše { $count }.
    }
coach-motive-two-threats = Seo se dira ditšhošetšo tše pedi, gomme ga go karabo ye e di thibago bobedi.
coach-motive-blocks =
    { $game ->
        [tsoro] Seo se thiba mothalo.
       *[other] Seo se thiba mothalo wa tše tharo.
    }
coach-motive-saves-column =
    { $count ->
        [one] Seo se thibela go thopša ga peu e 1 go { $points }.
       *[other] Seo se thibela go thopša ga dipeu tše { $count } go { $points }.
    }
coach-motive-opens-mill = Seo se bula mothalo wa tše tharo ntle le kotsi: mosepelo wo o latelago o ka se o thibe goba wa thuntšha.
coach-motive-hems-in =
    { $count ->
        [one] Seo se tlogelela yo mongwe tsela e tee fela ya go šutha.
       *[other] Seo se tlogelela yo mongwe ditsela tše { $count } fela tša go šutha.
    }
coach-motive-threatens =
    { $game ->
        [moruba]
            { $count ->
                [one] Seo se tšhošetša go thopa peu e 1 go { $points }.
               *[other] Seo se tšhošetša go thopa dipeu tše { $count } go { $points }.
            }
        [tsoro] Seo se tšhošetša go dira mothalo go { $points }.
       *[other] Seo se tšhošetša go dira mothalo wa tše tharo go { $points }.
    }
coach-motive-open-lines = Seo se go bea methalong ye { $count } ye yo mongwe a sego go yona.
coach-motive-makes-room = Seo se bula sekgoba, ka ditsela tše { $count } tša go šutha ka morago.
coach-motive-only = Ke wona mosepelo o nnoši.
coach-motive-quiet = Khomphutha ga e hwetše se se kaone.
coach-wins-in = Seo se gapeletša phenyo ka mesepelo ye e sa fetego ye { $moves }.
coach-threat-line =
    { $game ->
        [tsoro] Hlokomela! { $side } a ka dira mothalo go { $points }.
       *[other] Hlokomela! { $side } a ka dira mothalo wa tše tharo go { $points }.
    }
coach-threat-capture =
    { $seeds ->
        [one] Hlokomela! Go tloga go { $from }, { $side } a ka thopa peu e 1 go { $points }.
       *[other] Hlokomela! Go tloga go { $from }, { $side } a ka thopa dipeu tše { $seeds } go { $points }.
    }
coach-threat-shut-in = Hlokomela! { $side } a ka go tswalelela go { $points }.
coach-review = Tekolo
coach-panel = Mohlahli
coach-reviewing = Go lekolwa mesepelo ka moka…
coach-review-stopped = Tekolo e emišitšwe.
coach-review-resume = Tšwela pele
coach-graph = Yo a bego a eme kaone, mosepelo ka mosepelo
coach-ply =
    { $ply ->
        [0] Mathomong.
       *[other] Ka morago ga mosepelo wa { $ply } go ye { $last }.
    }
coach-ahead = { $side } o pele
coach-standing = { $side }: { $percent }%
coach-standing-level = Ba nyakile go lekana
coach-standing-win =
    { $moves ->
        [one] { $side } o fenya ka mosepelo o 1
       *[other] { $side } o fenya ka mesepelo ye e sa fetego ye { $moves }
    }
coach-moments =
    { $count ->
        [0] Ga go mosepelo wo o sentšego kudu.
        [one] Mosepelo o tee o sentše kudu. O kgethe go bona wo kaone.
       *[other] Mesepelo ye ye { $count } e sentše go feta. Kgetha o tee go bona wo kaone.
    }
coach-moment = Mosepelo wa { $number }
coach-better = { $side } o ralokile { $played }. Mosepelo wo kaone e be e le { $better }.
coach-try = Leka go tloga mo
coach-analysis = Boto ya tshekatsheko
coach-lines = Mesepelo ye mekaone ya khomphutha
coach-depth = E lebeletše mesepelo ye { $depth } pele
coach-stop = Ema
coach-deeper = Lebelela kgole
coach-won = { $side } o fentše.
coach-drawn = Ke tekano.
coach-set-up = Beakanya boemo
coach-tool =
    { $game ->
        [moruba] Kgotla molete go o fetola
       *[other] Kgotla boto go tsenya goba go tloša
    }
coach-add-seed = Tsenya peu
coach-take-seed = Tloša peu
coach-turn = Go latela mang
coach-in-hand = Diripana tša seatleng sa gagwe
coach-rules = Papadi le melao
coach-rules-choice = { $game }: { $rules }
coach-position = Boemo e le sengwalwa
coach-clear = Tloša tšohle
coach-analyse = Sekaseka
