coach-hint = Umkhondo
coach-thinking = Iyacinga…
coach-show-move = Ndibonise
coach-in-tournament = Umqeqeshi akancedi kumdlalo wetumente.
coach-look =
    { $motive ->
        [wins] Ungaphumelela ngoku! Jonga ku-{ $points }.
        [mill] Ungenza umgca wezintathu. Jonga ku-{ $points }.
        [captures] Ungathimba. Jonga ku-{ $points }.
        [blocks] Kukho into emayithintelwe. Jonga ku-{ $points }.
        [saves-column] Iimbewu zakho zisengozini. Jonga ku-{ $points }.
       *[other] Jonga ku-{ $points }.
    }
coach-place = Dlala ku-{ $to }.
coach-place-and-shoot = Dlala ku-{ $to }, uze udubule u-{ $taken }.
coach-shift = Hambisa u-{ $from } aye ku-{ $to }.
coach-shift-and-shoot = Hambisa u-{ $from } aye ku-{ $to }, uze udubule u-{ $taken }.
coach-sow = Hlwayela usuka ku-{ $from }.
coach-sow-and-take = Hlwayela usuka ku-{ $from }, uze uthathe u-{ $taken }.
coach-remove = Susa u-{ $taken }.
coach-pass = Dlulisa ithuba.

coach-motive-shuts-in = Ivalela elinye icala.
coach-motive-wins = Iphumelela umdlalo.
coach-motive-draws = Yenza umdlalo uphele ngokulingana.
coach-motive-mill = Yenza umgca wezintathu.
coach-motive-first-mill = Yenza umgca wezintathu wokuqala, okunika ilungelo lokususa kuqala.
coach-motive-captures =
    { $count ->
        [one] Ithimba imbewu e-1.
       *[other] Ithimba iimbewu ezi-{ $count }.
    }
coach-motive-two-threats = Yenza izisongelo ezibini, kwaye akukho mpendulo izinqanda zombini.
coach-motive-blocks =
    { $game ->
        [tsoro] Ithintela umgca.
       *[other] Ithintela umgca wezintathu.
    }
coach-motive-saves-column =
    { $count ->
        [one] Inqanda ukuthinjwa kwembewu e-1 ku-{ $points }.
       *[other] Inqanda ukuthinjwa kweembewu ezi-{ $count } ku-{ $points }.
    }
coach-motive-opens-mill = Ivula umgca wezintathu ngokukhuselekileyo: intshukumo elandelayo ayinakuwuthintela okanye idubule.
coach-motive-hems-in =
    { $count ->
        [one] Ishiya elinye icala linendlela enye kuphela yokuhamba.
       *[other] Ishiya elinye icala lineendlela ezi-{ $count } kuphela zokuhamba.
    }
coach-motive-threatens =
    { $game ->
        [moruba]
            { $count ->
                [one] Isongela ngokuthimba imbewu e-1 ku-{ $points }.
               *[other] Isongela ngokuthimba iimbewu ezi-{ $count } ku-{ $points }.
            }
        [tsoro] Isongela ngokwenza umgca ku-{ $points }.
       *[other] Isongela ngokwenza umgca wezintathu ku-{ $points }.
    }
coach-motive-open-lines = Imi kwimigca emi-{ $count } elingekho kuyo elinye icala.
coach-motive-makes-room = Ivula indawo, kubekho iindlela ezi-{ $count } zokuhamba emva koko.
coach-motive-only = Kuphela kwentshukumo ekhoyo.
coach-motive-quiet = Ikhompyutha ayifumani nto ingcono.
coach-wins-in = Iqinisekisa ukuphumelela zingadlulanga iintshukumo ezi-{ $moves }.

coach-threat-line =
    { $game ->
        [tsoro] Lumka! U{ $side } angenza umgca ku-{ $points }.
       *[other] Lumka! U{ $side } angenza umgca wezintathu ku-{ $points }.
    }
coach-threat-capture =
    { $seeds ->
        [one] Lumka! Esuka ku-{ $from }, u{ $side } angathimba imbewu e-1 ku-{ $points }.
       *[other] Lumka! Esuka ku-{ $from }, u{ $side } angathimba iimbewu ezi-{ $seeds } ku-{ $points }.
    }
coach-threat-shut-in = Lumka! U{ $side } angakuvalela ku-{ $points }.

coach-review = Uhlolo
coach-panel = Umqeqeshi
coach-reviewing = Kujongwa zonke iintshukumo…
coach-review-stopped = Uhlolo lumisiwe.
coach-review-resume = Qhubeka
coach-graph = Obephambili, kwintshukumo nganye
coach-ply =
    { $ply ->
        [0] Ekuqaleni.
       *[other] Emva kwentshukumo { $ply } kwezi-{ $last }.
    }
coach-ahead = U{ $side } uphambili
coach-standing = { $side }: { $percent }%
coach-standing-level = Baphantse balingana
coach-standing-win =
    { $moves ->
        [one] U{ $side } uphumelela ngentshukumo e-1
       *[other] U{ $side } uphumelela edlale ka-{ $moves } okanye ngaphantsi
    }
coach-moments =
    { $count ->
        [0] Akukho ntshukumo ilahle lukhulu.
        [one] Intshukumo enye ilahle lukhulu. Yikhethe ubone engcono.
       *[other] Ezi ntshukumo zi-{ $count } zezona zilahle lukhulu. Khetha enye ubone intshukumo engcono.
    }
coach-moment = Intshukumo { $number }
coach-better = U{ $side } udlale u-{ $played }. Intshukumo engcono ibingu-{ $better }.
coach-try = Zama ukusuka apha

coach-analysis = Ibhodi yohlalutyo
coach-lines = Ezona ntshukumo ikhompyutha izibona zingcono
coach-depth = Ijonge iintshukumo ezi-{ $depth } phambili
coach-stop = Yima
coach-deeper = Jonga nzulu
coach-won = U{ $side } uphumelele.
coach-drawn = Kuyalinganwa.
coach-set-up = Misa imo
coach-tool =
    { $game ->
        [moruba] Cofa umngxuma ukuze utshintshe
       *[other] Cofa ibhodi ukuze wongeze okanye ususe
    }
coach-add-seed = Yongeza imbewu
coach-take-seed = Thatha imbewu
coach-turn = Odlala ngoku
coach-in-hand = Iipisi anazo esandleni
coach-rules = Umdlalo nemithetho
coach-rules-choice = { $game }: { $rules }
coach-position = Imo ngombhalo
coach-clear = Susa zonke
coach-analyse = Hlalutya
