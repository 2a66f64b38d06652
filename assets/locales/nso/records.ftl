records-sections = Dikarolo
records-leaderboard = Dinkgwete
records-games-tab = Dipapadi
records-players = Baraloki
records-backup = Bekapo
records-who-played = Go ralokile mang?
records-who-played-side = Ke mang a bego a le { $side }?
records-add-name = Tsenya leina
records-someone-else = Motho yo mongwe
records-skip = Feta
records-unname = Tlogela ntle le leina
records-saved-for = Poelo e boloketšwe { $name }.
records-nobody = Motho
records-computer = Khomphutha, legato la { $level }
records-name = Leina
records-find = Nyaka leina
records-find-or-add = Nyaka leina, goba o ngwale le lefsa
records-add-named = Tsenya “{ $name }” e le moraloki yo mofsa
records-type-for-more = { $count ->
    [one] Go na le moraloki o tee gape. Ngwala leina go mo hwetša.
   *[other] Go na le baraloki ba bangwe ba { $count }. Ngwala leina go ba hwetša.
}
records-playing = Go raloka mang?
records-playing-about = Moraloki yo mongwe le yo mongwe o na le dipapadi tša gagwe tše di tšwelago pele, gomme dipoelo tša gagwe di bolokwa ka leina la gagwe.
records-playing-nobody = Raloka ntle le leina
records-game = Papadi
records-class = Klase
records-all-classes = Diklase ka moka
records-period = Nako
records-period-all = Nako ka moka
records-period-today = Lehono
records-period-week = Beke ye
records-period-month = Kgwedi ye
records-period-year = Ngwaga wo
records-place = Boemo
records-player = Moraloki
records-rating = Kelo
records-wins = Diphenyo
records-draws = Ditekano
records-losses = Ditahlegelo
records-wins-letter = Ph
records-draws-letter = Te
records-losses-letter = Ta
records-rating-about = Bohle ba thoma ka kelo ya 1500. E a hlatloga ge o fenya, kudu ge o fenya moraloki yo a go phalago. Dipapadi tša dikeletšo, go dirolla goba melao ya gae ga di e fetole.
records-pace = Lebelo
records-score = Dintlha
records-perfects = Thwii
records-date = Letšatši
records-no-standings = Maemo a pele ga a na motho! Fetša papadi ya { $game } o tsenye leina la gago.
records-no-clears = Maemo a pele ga a na motho! Fetša magato a tshelela ka moka ka lebelo le, gore o a tšee.
records-nobody-matches = Ga go ešo gwa ba le dipoelo tša klase ye ka nako ye.
records-play = Raloka { $game }
records-more = Bontšha tše dingwe ({ $count })
records-save-standings = Bolokela spreadsheet (CSV)
records-games = Dipapadi tše di fedilego
records-no-games = Dipapadi tše di fedilego di bolokwa mo, gore o kgone go di bogela gape.
records-choose-a-game = Kgetha papadi
records-beat = { $winner } o fentše { $loser }
records-drew = { $first } le { $second } ba lekane
records-played = { $first } o ralokile le { $second }
records-cleared = { $name } o hweditše { $score }
records-in-tournament = Phadišano
records-corrected = E phošollotšwe
records-struck = E khansetšwe
records-struck-about = Papadi e šala lenaneong, eupša ga e balwe.
records-not-rated = Ga e na kelo
records-unrated-help = Papadi ye ga e na kelo, ka gobane go dirišitšwe keletšo goba go dirolla.
records-unrated-house-rules = Papadi ye ga e na kelo, ka gobane e dirišitše melao ya gae.
records-unrated-study = Papadi ye ga e lenaneong la dinkgwete, ka gobane ga se ya thoma mo go tloga mathomong.
records-unrated-unnamed = Papadi ye ga e na kelo, ka gobane e nyaka baraloki ba babedi ba go fapana ba ba nago le maina.
records-correct = Phošolla poelo ye
records-result = Poelo
records-won = { $name } o fentše
records-draw = Tekano
records-stands = Dintlha di a balwa
records-save = Boloka
records-open-tournament = Bula phadišano
records-no-players = Ga go yo a šetšego a file leina. Le tsenye bjale, goba mafelelong a papadi.
records-add-player = Tsenya moraloki
records-add-class = Tsenya klase ka moka
records-added = { $name } o tsentšwe.
records-add-namesake = { $name } o šetše e le moraloki. Tsenya ngwana yo mongwe wa leina le?
records-class-if-any = Klase (o ka no se ngwale selo)
records-edit = Fetola
records-ratings-and-tools = Dikelo, dipapadi le dithulusi tša morutiši
records-emblem-animal = Phoofolo
records-emblem-colour = Mmala
records-merge-player = Kopanya
records-merge-about = Na { $name } o lenaneong gabedi? Kgetha leina le lengwe. Lona le a šala, la hwetša dipapadi ka moka.
records-merge-question = Efa { $into } dipapadi ka moka tša { $from }, o tloše { $from } lenaneong? Se se ka se dirollwe.
records-delete = Phumola
records-delete-question = Phumola { $name }, le dintlha, dipapadi le tšwelopele ya gagwe? Baraloki ba bangwe ba šala le dipapadi tše ba di ralokilego le { $name }, ntle le leina. Se se ka se dirollwe.
records-deleted = { $name } o phumotšwe.
records-best-level = Legato la godimo la khomphutha le le fentšwego: { $level }
records-graph = { $count ->
    [one] Papading e tee, kelo e tlogile go { $first } ya ya go { $last }.
   *[other] Dipapading tše { $count }, kelo e tlogile go { $first } ya ya go { $last }. Ya godimo e bile { $highest }.
}
records-animal-cow = Kgomo
records-animal-lion = Tau
records-animal-elephant = Tlou
records-animal-owl = Leribiši
records-animal-zebra = Pitsi
records-animal-hare = Mmutla
records-animal-tortoise = Khudu
records-animal-fish = Hlapi
records-animal-frog = Segwagwa
records-animal-giraffe = Thutlwa
records-animal-bee = Nose
records-animal-hippo = Kubu
records-colour-gold = Serolane
records-colour-sky = Talalerata
records-colour-clay = Khubedu
records-colour-leaf = Talamorogo
records-colour-plum = Phepholo
records-colour-teal = Tala ya lewatle
records-back-up-title = Boloka khopi
records-back-up-about = Bekapo ke faele e tee ye e nago le baraloki, dipoelo, diphadišano, dipapadi tše di tšwelago pele le dipeakanyo ka moka. E na le maina a bana, ka gona e bee mo go bolokegilego.
records-back-up = Boloka bekapo
records-open-title = Kopanya goba bušetša
records-open-about = Tliša dipoelo tša sedirišwa se sengwe, goba o boele khoping ya pele. O tla bona tše di lego ka faeleng pele go fetoga selo.
records-open = Bula bekapo
records-backup-of = Bekapo ya { $date }
records-results = Dipoelo
records-merge-backup-about = Go kopanya go oketša baraloki le dipoelo tša faele go tša mo. Tše di phošollotšwego moo di phošollwa le mo, gomme tše di phumotšwego moo di phumolwa le mo. Ga go kotsi go dira gabedi.
records-merge-backup = Kopanya
records-merged = Bekapo e kopantšwe.
records-restore-about = Go bušetša go bea tša ka faeleng legatong la tšohle tša mo.
records-restore = Bušetša
records-restore-question = { $count ->
    [0] Tloša baraloki, dipoelo, diphadišano, dipapadi tše di tšwelago pele le dipeakanyo ka moka sedirišweng se, o bee tša bekapo legatong la tšona?
    [one] Poelo e tee ya sedirišweng se ga e gona ka bekapong, gomme e tla lahlega. Bea bekapo legatong la tšohle tša mo?
   *[other] Dipoelo tše { $count } tša sedirišweng se ga di gona ka bekapong, gomme di tla lahlega. Bea bekapo legatong la tšohle tša mo?
}
records-restored = Bekapo e bušeditšwe.
records-sheet-title = Spreadsheet
records-sheet-about = Boloka dipoelo ka moka e le faele, ya Excel goba spreadsheet ye nngwe. Go boloka maemo, eya lenaneong la dinkgwete.
records-save-results = Boloka dipoelo ka moka (CSV)
records-save-xlsx = Boloka e le faele ya Excel (xlsx)
records-file-saved = Faele e bolokilwe.
records-backup-incomplete = Bekapo e bolokilwe, eupša ntle le datha ye nngwe ye Kgomo e sa kgonego go e bala. O se lahle dibekapo tša gago tša kgale.
records-rules = Melao
records-first-player = Moraloki wa pele
records-second-player = Moraloki wa bobedi
records-note = Noutse
records-side-won-first = Moraloki wa pele o fentše
records-side-won-second = Moraloki wa bobedi o fentše
records-reading = Go balwa bekapo…
records-working = Go a bolokwa…
records-no-answer = Kgomo e eme pele e ka bolela ge eba se se šomile. Bula bekapo gape go bona se se šetšego go dirwa.
records-done = Go fedile
records-merge-preview = Se go kopanya go se dirago mo
records-restore-preview = Se go bušetša go se dirago mo
records-effects-players-added = Baraloki ba ba tsentšwego ({ $count })
records-effects-players-changed = Baraloki ba ba fetotšwego ({ $count })
records-effects-players-removed = Baraloki ba ba tlošitšwego ({ $count })
records-effects-players-progress = Dithuto goba diphazele tše di fetotšwego ({ $count })
records-effects-results-added = Dipoelo tše di tsentšwego ({ $count })
records-effects-results-changed = Dipoelo tše di fetotšwego ({ $count })
records-effects-results-removed = Dipoelo tše di tlošitšwego ({ $count })
records-effects-tournaments-added = Diphadišano tše di tsentšwego ({ $count })
records-effects-tournaments-changed = Diphadišano tše di fetotšwego ({ $count })
records-effects-tournaments-removed = Diphadišano tše di tlošitšwego ({ $count })
records-effect-before = Pele
records-effect-after = Ka morago
records-effect-paired-anew = Dipara tša raonte ya { $number } di a fapana
records-effect-more = le tše dingwe tše { $count }
records-effect-none = Ga go phetogo go baraloki, dipoelo goba diphadišano.
records-effect-house-rules = Melao ya gae ye e tlošitšwego goba e fetotšwego: { $names }
records-effect-unfinished = Dipapadi tše di tšwelago pele tše di lahlilwego, goba di bušeditšwego mosepelong wo o fetilego: { $count }
records-effect-disagreements =
    { $count ->
        [one] Didirišwa tše pedi ga di kwane ka selo se tee. Dikarabo ka bobedi di a bolokwa, gomme o kgetha ka morago ga go kopanya.
       *[other] Didirišwa tše pedi ga di kwane ka dilo tše { $count }. Dikarabo ka bobedi di a bolokwa, gomme o kgetha ka morago ga go kopanya.
    }
records-keep-about = Phadišano “{ $name }” e phumotšwe sedirišweng se sengwe.
records-keep = Boloka “{ $name }”
records-join-question = Na { $first } le { $second } ke ngwana o tee?
records-join-two = Aowa, ke ba babedi
records-join-one = Ee, ke { $name }
records-join-theirs = Ka bekapong
records-join-ours = Sedirišweng se
records-game-count =
    { $count ->
        [one] Papadi e 1
       *[other] Dipapadi tše { $count }
    }
records-join-latest = Ya moragorago: { $result }, { $date }
records-disagreements = Diphapano
records-disagreements-about = Tše di fetotšwe ka go fapana didirišweng tše pedi. Kgotla se se nepagetšego. Kgetho ya gago e fihla didirišweng tše dingwe ka bekapo ya gago ye e latelago.
records-disagreements-left =
    { $count ->
        [0] Ga go sa na sa go rarollwa.
        [one] Phapano e 1 ya go rarollwa
       *[other] Diphapano tše { $count } tša go rarollwa
    }
records-settle =
    { $count ->
        [one] Rarolla phapano
       *[other] Rarolla diphapano tše { $count }
    }
records-disputed = Didirišwa tše pedi ga di kwane
records-in-use = E dirišwa gabjale
records-settled = E kgethilwe
records-which-name = Ke leina lefe le le nepagetšego?
records-which-class = Ke klase efe ye e nepagetšego?
records-which-result = Ke poelo efe ye e nepagetšego?
records-which-result-of = Ke poelo efe ya papadi ya { $game } ye e nepagetšego?
records-which-fate = Ba babedi ba ba ralokile, eupša raonte e ba beile dipareng tše dingwe. Papadi e balwe bjang?
records-round = Raonte ya { $number }
records-fate-friendly = E le papadi ya segwera
records-friendly-about = E balwa lenaneong la dinkgwete, eupša e sego phadišanong.
records-fate-counted = Phadišanong
records-counted-about = E tšea legato la ditafola tša bona raonteng ye. Papadi ye e ralokilwego go e tee ya tšona e ba ya segwera.
records-fate-struck = E se balwe
records-pin = PIN ya morutiši
records-pin-about = Ka PIN, ke wena fela o ka phošollago dipoelo, wa fetola ba ba lego phadišanong, wa fetola goba wa phumola baraloki, le go kopanya goba go bušetša bekapo. E thibela bana ba go rata go tseba, eupša ga e ute goba go šireletša datha.
records-pin-set = Bea PIN
records-pin-change = Fetola PIN
records-pin-remove = Tloša PIN
records-pin-new = PIN ye mpsha (dinomoro tše 4 go ya go 8)
records-pin-again = E ngwale gape
records-pin-differs = Di-PIN tše pedi ga di swane. Di ngwale gape.
records-pin-is-set = PIN e beilwe.
records-pin-is-removed = PIN e tlošitšwe.
records-pin-needed = Se se nyaka PIN ya morutiši.
records-pin-unlock = Tšwela pele
records-pin-forgotten = O lebetše PIN?
records-pin-reset = Boloka bekapo, yona ga e na PIN. Ke moka phumola datha ya Kgomo sedirišweng se, o bušetše bekapo.
records-error-no-such-player = Moraloki yoo o phumotšwe.
records-error-same-player = Kgetha baraloki ba babedi ba go fapana.
records-error-in-tournament = Papadi ye e be e le karolo ya phadišano. Phošolla poelo ya yona moo.
records-error-wrong-pin = Yeo ga se PIN. Leka gape.
records-error-not-a-pin = PIN ke dinomoro tše 4 go ya go 8, mohlala 2580.
records-error-not-a-backup = Faele yeo ga se bekapo ya Kgomo. Ga go se se fetogilego.
records-error-damaged-backup = Bekapo yeo e kgaogile goba e fetotšwe ga e sa le e bolokwa. Ga go se se fetogilego mo. Kopiša faele gape, goba o boloke ye mpsha.
records-error-newer-backup = Bekapo yeo e bolokilwe ke Kgomo ye mpsha go feta ye. Ga go se se fetogilego. Mpshafatša Kgomo sedirišweng se, o leke gape.
