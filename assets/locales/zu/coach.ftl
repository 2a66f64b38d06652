### Model-translated from English. See terms.md.

coach-hint = Umkhondo
coach-thinking = Ngiyacabanga…
coach-show-move = Ngibonise
coach-in-tournament = Umqeqeshi akasizi emdlalweni womqhudelwano.
coach-look =
    { $motive ->
        [wins] Unganqoba manje! Bheka ku-{ $points }.
        [mill] Ungenza umugqa wezintathu. Bheka ku-{ $points }.
        [captures] Ungathumba. Bheka ku-{ $points }.
        [blocks] Kukhona okumele kuvinjwe. Bheka ku-{ $points }.
        [saves-column] Izimbewu zakho zisengozini. Bheka ku-{ $points }.
       *[other] Bheka ku-{ $points }.
    }
coach-place = Beka ku-{ $to }.
coach-place-and-shoot = Beka ku-{ $to }, bese udubula u-{ $taken }.
coach-shift = Suka ku-{ $from } uye ku-{ $to }.
coach-shift-and-shoot = Suka ku-{ $from } uye ku-{ $to }, bese udubula u-{ $taken }.
coach-sow = Tshala usuka ku-{ $from }.
coach-sow-and-take = Tshala usuka ku-{ $from }, bese uthatha u-{ $taken }.
coach-remove = Susa u-{ $taken }.
coach-pass = Dlulisa ithuba.

coach-motive-shuts-in = Lokhu kuvalela imbangi.
coach-motive-wins = Lokhu kunqoba umdlalo.
coach-motive-draws = Lokhu kuqeda umdlalo ngokulingana.
coach-motive-mill = Lokhu kwenza umugqa wezintathu.
coach-motive-first-mill = Lokhu kwenza umugqa wezintathu wokuqala, onika ilungelo lokususa kuqala.
coach-motive-captures =
    { $count ->
        [one] Lokhu kuthumba imbewu eyodwa.
       *[other] Lokhu kuthumba izimbewu ezingu-{ $count }.
    }
coach-motive-two-threats = Lokhu kwenza izinsongo ezimbili, futhi awukho umnyakazo ozivimba zombili.
coach-motive-blocks =
    { $game ->
        [tsoro] Lokhu kuvimba umugqa.
       *[other] Lokhu kuvimba umugqa wezintathu.
    }
coach-motive-saves-column =
    { $count ->
        [one] Lokhu kuvimba ukuthunjwa kwembewu eyodwa ku-{ $points }.
       *[other] Lokhu kuvimba ukuthunjwa kwezimbewu ezingu-{ $count } ku-{ $points }.
    }
coach-motive-opens-mill = Lokhu kuvula umugqa wezintathu ngokuphepha: umnyakazo olandelayo ngeke uwuvimbe futhi ngeke udubule.
coach-motive-hems-in =
    { $count ->
        [one] Lokhu kushiya imbangi nendlela engu-{ $count } kuphela yokuhamba.
       *[other] Lokhu kushiya imbangi nezindlela ezingu-{ $count } kuphela zokuhamba.
    }
coach-motive-threatens =
    { $game ->
        [moruba]
            { $count ->
                [one] Lokhu kusongela ukuthumba imbewu eyodwa ku-{ $points }.
               *[other] Lokhu kusongela ukuthumba izimbewu ezingu-{ $count } ku-{ $points }.
            }
        [tsoro] Lokhu kusongela ukwenza umugqa ku-{ $points }.
       *[other] Lokhu kusongela ukwenza umugqa wezintathu ku-{ $points }.
    }
coach-motive-open-lines = Le ndawo isemigqeni engu-{ $count } imbangi engekho kuyo.
coach-motive-makes-room = Lokhu kuvula isikhala, bese kuba nezindlela ezingu-{ $count } zokuhamba.
coach-motive-only = Yiwo kuphela umnyakazo okhona.
coach-motive-quiet = Ikhompyutha ayitholi lutho olungcono.
coach-wins-in = Lokhu kuqinisekisa ukunqoba ngeminyakazo engeqile kwengu-{ $moves }.

coach-threat-line =
    { $game ->
        [tsoro] Qaphela! U-{ $side } angenza umugqa ku-{ $points }.
       *[other] Qaphela! U-{ $side } angenza umugqa wezintathu ku-{ $points }.
    }
coach-threat-capture =
    { $seeds ->
        [one] Qaphela! Esuka ku-{ $from }, u-{ $side } angathumba imbewu eyodwa ku-{ $points }.
       *[other] Qaphela! Esuka ku-{ $from }, u-{ $side } angathumba izimbewu ezingu-{ $seeds } ku-{ $points }.
    }
coach-threat-shut-in = Qaphela! U-{ $side } angakuvalela ku-{ $points }.

coach-review = Ukubuyekeza
coach-panel = Umqeqeshi
coach-reviewing = Ngibheka yonke iminyakazo…
coach-review-stopped = Ukubuyekeza kumisiwe.
coach-review-resume = Qhubeka
coach-graph = Obehamba phambili, emnyakazweni ngamunye
coach-ply =
    { $ply ->
        [0] Ekuqaleni.
       *[other] Ngemva komnyakazo { $ply } kwengu-{ $last }.
    }
coach-ahead = U-{ $side } uphambili
coach-standing = { $side }: { $percent }%
coach-standing-level = Bacishe balingane
coach-standing-win =
    { $moves ->
        [one] U-{ $side } unqoba ngomnyakazo ongu-{ $moves }
       *[other] U-{ $side } unqoba ngeminyakazo engeqile kwengu-{ $moves }
    }
coach-moments =
    { $count ->
        [0] Awukho umnyakazo olahle okuningi.
        [one] Umnyakazo ongu-{ $count } ulahle okuningi. Wukhethe ukuze ubone ongcono.
       *[other] Le minyakazo engu-{ $count } yiyo elahle kakhulu. Khetha owodwa ukuze ubone ongcono.
    }
coach-moment = Umnyakazo { $number }
coach-better = U-{ $side } udlale u-{ $played }. Umnyakazo ongcono bekungu-{ $better }.
coach-try = Zama kusukela lapha

coach-analysis = Ibhodi lokuhlaziya
coach-lines = Iminyakazo yekhompyutha emihle kakhulu
coach-depth = Kubhekwe iminyakazo engu-{ $depth } phambili
coach-stop = Misa
coach-deeper = Bheka ngokujulile
coach-won = U-{ $side } unqobile.
coach-drawn = Kulinganiwe.
coach-set-up = Hlela isimo sebhodi
coach-tool =
    { $game ->
        [moruba] Thepha umgodi ukuze uwushintshe
       *[other] Thepha ibhodi ukuze ubeke noma ususe
    }
coach-add-seed = Faka imbewu
coach-take-seed = Khipha imbewu
coach-turn = Ubani olandelayo
coach-in-hand = Izingcezu anazo esandleni
coach-rules = Umdlalo nemithetho
coach-rules-choice = { $game }: { $rules }
coach-position = Isimo njengombhalo
coach-clear = Susa konke
coach-analyse = Hlaziya
