coach-hint = Kgakololo
coach-thinking = E a akanya…
coach-show-move = Mpontshe
coach-in-tournament = Mokatisi ga a thuse mo motshamekong wa kgaisano.
coach-look =
    { $motive ->
        [wins] O ka fenya jaanong! Leba { $points }.
        [mill] O ka dira mola wa tse tharo. Leba { $points }.
        [captures] O ka gapa. Leba { $points }.
        [blocks] Sengwe se tshwanetse go thibiwa. Leba { $points }.
        [saves-column] Dipeo tsa gago di mo kotsing. Leba { $points }.
       *[other] Leba { $points }.
    }
coach-place = Baya mo go { $to }.
coach-place-and-shoot = Baya mo go { $to }, o thuntshe { $taken }.
coach-shift = Sutisetsa { $from } kwa go { $to }.
coach-shift-and-shoot = Sutisetsa { $from } kwa go { $to }, o thuntshe { $taken }.
coach-sow = Jala go tswa mo go { $from }.
coach-sow-and-take = Jala go tswa mo go { $from }, o bo o tsaya { $taken }.
coach-remove = Tlosa { $taken }.
coach-pass = Fetisa.
coach-motive-shuts-in = O tswalela letlhakore le lengwe.
coach-motive-wins = O fenya motshameko.
coach-motive-draws = O dira gore motshameko e nne tekano.
coach-motive-mill = O dira mola wa tse tharo.
coach-motive-first-mill = O dira mola wa ntlha wa tse tharo, o o go letlang go tlosa pele.
coach-motive-captures =
    { $count ->
        [one] O gapa peo e le 1.
       *[other] O gapa dipeo di le { $count }.
    }
coach-motive-two-threats = O dira ditshosetso tse pedi, mme ga go karabo e e di thibang tsoopedi.
coach-motive-blocks =
    { $game ->
        [tsoro] O thiba mola.
       *[other] O thiba mola wa tse tharo.
    }
coach-motive-saves-column =
    { $count ->
        [one] O thibela go gapiwa ga peo e le 1 kwa go { $points }.
       *[other] O thibela go gapiwa ga dipeo di le { $count } kwa go { $points }.
    }
coach-motive-opens-mill = O bula mola wa tse tharo go se na kotsi: motsamao o o latelang ga o kake wa o thiba kgotsa wa thuntsha.
coach-motive-hems-in =
    { $count ->
        [one] O tlogelela letlhakore le lengwe tsela e le nngwe fela ya go suta.
       *[other] O tlogelela letlhakore le lengwe ditsela di le { $count } fela tsa go suta.
    }
coach-motive-threatens =
    { $game ->
        [moruba]
            { $count ->
                [one] O tshosetsa ka go gapa peo e le 1 kwa go { $points }.
               *[other] O tshosetsa ka go gapa dipeo di le { $count } kwa go { $points }.
            }
        [tsoro] O tshosetsa ka go dira mola kwa go { $points }.
       *[other] O tshosetsa ka go dira mola wa tse tharo kwa go { $points }.
    }
coach-motive-open-lines = O ema mo meleng e le { $count } e letlhakore le lengwe le seyong mo go yona.
coach-motive-makes-room = O bula phatlha, mme go nna le ditsela di le { $count } tsa go suta morago ga moo.
coach-motive-only = Ke ona fela motsamao o o leng teng.
coach-motive-quiet = Khomphiutha ga e bone sepe se se botoka.
coach-wins-in = O tlhomamisa phenyo mo metsamaong e e sa feteng { $moves }.
coach-threat-line =
    { $game ->
        [tsoro] Tlhokomela! { $side } a ka dira mola kwa go { $points }.
       *[other] Tlhokomela! { $side } a ka dira mola wa tse tharo kwa go { $points }.
    }
coach-threat-capture =
    { $seeds ->
        [one] Tlhokomela! Go tswa mo go { $from }, { $side } a ka gapa peo e le 1 kwa go { $points }.
       *[other] Tlhokomela! Go tswa mo go { $from }, { $side } a ka gapa dipeo di le { $seeds } kwa go { $points }.
    }
coach-threat-shut-in = Tlhokomela! { $side } a ka go tswalela kwa go { $points }.
coach-review = Thadiso
coach-panel = Mokatisi
coach-reviewing = Go lebiwa metsamao yotlhe…
coach-review-stopped = Thadiso e emisitswe.
coach-review-resume = Tswelela
coach-graph = Yo o neng a eme botoka, motsamao ka motsamao
coach-ply =
    { $ply ->
        [0] Kwa tshimologong.
       *[other] Morago ga motsamao { $ply } mo go { $last }.
    }
coach-ahead = { $side } o kwa pele
coach-standing = { $side }: { $percent }%
coach-standing-level = Ba batlile ba lekana
coach-standing-win =
    { $moves ->
        [one] { $side } o fenya ka motsamao o le 1
       *[other] { $side } o fenya ka metsamao e e sa feteng { $moves }
    }
coach-moments =
    { $count ->
        [0] Ga go motsamao o o sentseng thata.
        [one] Motsamao o le mongwe o sentse thata. O tlhophe go bona o o botoka.
       *[other] Metsamao e, e le { $count }, e sentse go feta. Tlhopha o le mongwe go bona o o botoka.
    }
coach-moment = Motsamao { $number }
coach-better = { $side } o tshamekile { $played }. Motsamao o o botoka e ne e le { $better }.
coach-try = Leka go tloga fa
coach-analysis = Boto ya tshekatsheko
coach-lines = Metsamao e e gaisang ya khomphiutha
coach-depth = E lebile metsamao e le { $depth } kwa pele
coach-stop = Ema
coach-deeper = Leba go feta
coach-won = { $side } o fentse.
coach-drawn = Ke tekano.
coach-set-up = Rulaganya boemo
coach-tool =
    { $game ->
        [moruba] Tobetsa mosima go o fetola
       *[other] Tobetsa boto go baya kgotsa go tlosa
    }
coach-add-seed = Tsenya peo
coach-take-seed = Ntsha peo
coach-turn = Go latela mang
coach-in-hand = Dikarolwana tse di mo seatleng sa gagwe
coach-rules = Motshameko le melao
coach-rules-choice = { $game }: { $rules }
coach-position = Boemo ka mokwalo
coach-clear = Tlosa tsotlhe
coach-analyse = Sekaseka
