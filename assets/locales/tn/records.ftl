records-sections = Dikarolo
records-leaderboard = Dinatla
records-games-tab = Metshameko
records-players = Batshameki
records-backup = Bekapo
records-who-played = Go tshamekile mang?
records-who-played-side = Ke mang yo o neng a le { $side }?
records-add-name = Tsenya leina
records-someone-else = Mongwe o sele
records-skip = Feta
records-unname = Tlogela go se na leina
records-saved-for = Pholo e boloketswe { $name }.
records-nobody = Mongwe
records-computer = Khomphiutha legato { $level }
records-name = Leina
records-find = Batla leina
records-find-or-add = Batla leina, kgotsa kwala le lešwa
records-add-named = Tsenya “{ $name }” e le motshameki yo mošwa
records-type-for-more = { $count ->
    [one] Go na le motshameki a le mongwe gape. Kwala leina go mmatla.
   *[other] Go na le batshameki ba bangwe ba le { $count }. Kwala leina go ba batla.
}
records-playing = Go tshameka mang?
records-playing-about = Motshameki mongwe le mongwe o na le metshameko ya gagwe e e tsweletseng, mme dipholo tsa gagwe di bolokwa ka leina la gagwe.
records-playing-nobody = Tshameka o se na leina
records-game = Motshameko
records-class = Tlelase
records-all-classes = Ditlelase tsotlhe
records-period = Paka
records-period-all = Nako yotlhe
records-period-today = Gompieno
records-period-week = Beke e
records-period-month = Kgwedi e
records-period-year = Monongwaga
records-place = Maemo
records-player = Motshameki
records-rating = Tekanyetso
records-wins = Diphenyo
records-draws = Ditekano
records-losses = Ditatlhegelo
records-wins-letter = Ph
records-draws-letter = Te
records-losses-letter = Ta
records-rating-about = Botlhe ba simolola ka tekanyetso ya 1500. E a tlhatloga fa o fenya, bogolo fa o fenya motshameki yo o go fetang ka maatla. Metshameko ya dikgakololo, go dirolola kgotsa melao ya gae ga e e fetole.
records-pace = Lebelo
records-score = Maduo
records-perfects = Itekanetse
records-date = Letlha
records-no-standings = Maemo a ntlha ga a na ope! Fetsa motshameko wa { $game } o tsenye leina la gago.
records-no-clears = Maemo a ntlha ga a na ope! Fetsa magato otlhe a marataro ka lebelo le go a tsaya.
records-nobody-matches = Ga go ise go nne le dipholo tsa tlelase e le paka e.
records-play = Tshameka { $game }
records-more = Bontsha go feta ({ $count })
records-save-standings = Bolokela spreadsheet (CSV)
records-games = Metshameko e e fedileng
records-no-games = Metshameko e e fedileng e bolokwa fa, gore o kgone go e lebelela gape.
records-choose-a-game = Tlhopha motshameko
records-beat = { $winner } o fentse { $loser }
records-drew = { $first } le { $second } ba lekane
records-played = { $first } o tshamekile le { $second }
records-cleared = { $name } o bone maduo a le { $score }
records-in-tournament = Kgaisano
records-corrected = E baakantswe
records-struck = E khansetswe
records-struck-about = Motshameko o sala mo lenaaneng, mme ga o balwe.
records-not-rated = Ga go tekanyetso
records-unrated-help = Motshameko o ga o fetole tekanyetso, ka gonne go dirisitswe kgakololo kgotsa go dirolola.
records-unrated-house-rules = Motshameko o ga o fetole tekanyetso, ka gonne o dirisitse melao ya gae.
records-unrated-study = Motshameko o ga o yo mo lenaaneng la dinatla, ka gonne ga o a tshamekelwa fa go tloga kwa tshimologong.
records-unrated-unnamed = Motshameko o ga o fetole tekanyetso, ka gonne go tlhokega batshameki ba babedi ba ba farologaneng ba ba nang le maina.
records-correct = Baakanya pholo e
records-result = Pholo
records-won = { $name } o fentse
records-draw = Tekano
records-stands = Maduo a a balwa
records-save = Boloka
records-open-tournament = Bula kgaisano
records-no-players = Ga go ope yo o setseng a neile leina. Le tsenye jaanong, kgotsa kwa bokhutlong jwa motshameko.
records-add-player = Tsenya motshameki
records-add-class = Tsenya tlelase yotlhe
records-added = { $name } o tsentswe.
records-add-namesake = { $name } e setse e le motshameki. A o tsenya ngwana yo mongwe wa leina le?
records-class-if-any = Tlelase (o ka tlogela go le lolea)
records-edit = Fetola
records-ratings-and-tools = Ditekanyetso, metshameko le dithusi tsa morutabana
records-emblem-animal = Phologolo
records-emblem-colour = Mmala
records-merge-player = Kopanya
records-merge-about = A { $name } o mo lenaaneng gabedi? Tlhopha leina le lengwe. Leo le a sala, mme le tsaya metshameko yotlhe.
records-merge-question = A o naya { $into } metshameko yotlhe ya ga { $from }, o bo o tlosa { $from } mo lenaaneng? Se ga se kake sa dirololwa.
records-delete = Phimola
records-delete-question = A o phimola { $name }, le maduo, metshameko le tswelelopele ya gagwe? Batshameki ba bangwe ba sala ka metshameko e ba e tshamekileng le { $name }, go se na leina. Se ga se kake sa dirololwa.
records-deleted = { $name } o phimotswe.
records-best-level = Legato le le kwa godimodimo la khomphiutha le le fentsweng: { $level }
records-graph = { $count ->
    [one] Mo motshamekong o le mongwe, tekanyetso e dule go { $first } ya ya go { $last }.
   *[other] Mo metshamekong e le { $count }, tekanyetso e dule go { $first } ya ya go { $last }. E e kwa godimodimo e ne e le { $highest }.
}
records-animal-cow = Kgomo
records-animal-lion = Tau
records-animal-elephant = Tlou
records-animal-owl = Morubisi
records-animal-zebra = Pitse ya naga
records-animal-hare = Mmutla
records-animal-tortoise = Khudu
records-animal-fish = Tlhapi
records-animal-frog = Segwagwa
records-animal-giraffe = Thutlwa
records-animal-bee = Notshe
records-animal-hippo = Kubu
records-colour-gold = Serolwana
records-colour-sky = Botala jwa loapi
records-colour-clay = Bohibidu
records-colour-leaf = Botala jwa tlhaga
records-colour-plum = Phepole
records-colour-teal = Botala jwa loapi le tlhaga
records-back-up-title = Boloka khopi
records-back-up-about = Bekapo ke faele e le nngwe e e nang le batshameki botlhe, dipholo, dikgaisano, metshameko e e tsweletseng le dithulaganyo. E na le maina a bana, ka jalo e beye fa go sireletsegileng.
records-back-up = Boloka bekapo
records-open-title = Kopanya kgotsa busetsa
records-open-about = Tlisa dipholo go tswa mo sedirisweng se sengwe, kgotsa boela kwa khoping ya pele. O tla bona se se mo faeleng pele go fetoga sepe.
records-open = Bula bekapo
records-backup-of = Bekapo ya { $date }
records-results = Dipholo
records-merge-backup-about = Go kopanya go tsenya batshameki le dipholo tsa faele mo go tse di fa, le dipaakanyo le diphimolo dipe fela. Ga go kotsi go dira jalo gabedi.
records-merge-backup = Kopanya
records-merged = Bekapo e kopantswe.
records-restore-about = Go busetsa go emisetsa tsotlhe tse di fa ka tse di mo faeleng.
records-restore = Busetsa
records-restore-question = { $count ->
    [0] A o emisetsa batshameki botlhe, dipholo, dikgaisano, metshameko e e tsweletseng le dithulaganyo tsa sediriswa se ka tse di mo bekapong?
    [one] Pholo e le nngwe ya sediriswa se ga e yo mo bekapong, mme e tla latlhega. A o emisetsa tsotlhe tse di fa ka bekapo?
   *[other] Dipholo di le { $count } tsa sediriswa se ga di yo mo bekapong, mme di tla latlhega. A o emisetsa tsotlhe tse di fa ka bekapo?
}
records-restored = Bekapo e buseditswe.
records-sheet-title = Spreadsheet
records-sheet-about = Boloka dipholo tsotlhe e le faele ya Excel kgotsa spreadsheet e nngwe. Go boloka maemo, ya kwa lenaaneng la dinatla.
records-save-results = Boloka dipholo tsotlhe (CSV)
records-save-xlsx = Boloka e le faele ya Excel (xlsx)
records-file-saved = Faele e bolokilwe.
records-backup-incomplete = Bekapo e bolokilwe, mme e se na tshedimosetso nngwe e Kgomo e sa kgoneng go e buisa. Se latlhe dibekapo tsa gago tsa pele.
records-rules = Melao
records-first-player = Motshameki wa ntlha
records-second-player = Motshameki wa bobedi
records-note = Kakgelo
records-side-won-first = Motshameki wa ntlha o fentse
records-side-won-second = Motshameki wa bobedi o fentse
records-reading = Go buisiwa bekapo…
records-working = E a boloka…
records-no-answer = Kgomo e eme pele e ka bolela gore a se se atlegile. Bula bekapo gape go bona se se saletseng go dirwa.
records-done = Go fedile
records-merge-preview = Se go kopanya go se dirang fa
records-restore-preview = Se go busetsa go se dirang fa
records-effects-players-added = Batshameki ba ba tsentsweng ({ $count })
records-effects-players-changed = Batshameki ba ba fetotsweng ({ $count })
records-effects-players-removed = Batshameki ba ba tlositsweng ({ $count })
records-effects-players-progress = Dithuto kgotsa malepa a a fetotsweng ({ $count })
records-effects-results-added = Dipholo tse di tsentsweng ({ $count })
records-effects-results-changed = Dipholo tse di fetotsweng ({ $count })
records-effects-results-removed = Dipholo tse di tlositsweng ({ $count })
records-effects-tournaments-added = Dikgaisano tse di tsentsweng ({ $count })
records-effects-tournaments-changed = Dikgaisano tse di fetotsweng ({ $count })
records-effects-tournaments-removed = Dikgaisano tse di tlositsweng ({ $count })
records-effect-before = Pele
records-effect-after = Morago
records-effect-paired-anew = Raonte { $number } e na le dipara di sele
records-effect-more = le tse dingwe di le { $count }
records-effect-none = Ga go phetogo mo batshameking, dipholong kgotsa dikgaisanong.
records-effect-house-rules = Melao ya gae e e tlositsweng kgotsa e e fetotsweng: { $names }
records-effect-unfinished = Metshameko e e tsweletseng e e latlhilweng, kgotsa e e buseditsweng kwa motsamaong wa pele: { $count }
records-effect-disagreements =
    { $count ->
        [one] Didiriswa tse pedi di ganetsana ka selo se le sengwe. Mefuta yoomebedi e a bolokwa, mme o tlhopha morago ga go kopanya.
       *[other] Didiriswa tse pedi di ganetsana ka dilo di le { $count }. Mefuta yoomebedi e a bolokwa, mme o tlhopha morago ga go kopanya.
    }
records-keep-about = Kgaisano “{ $name }” e phimotswe mo sedirisweng se sengwe.
records-keep = Boloka “{ $name }”
records-join-question = A { $first } le { $second } ke ngwana a le mongwe?
records-join-two = Nnyaa, ke bana ba babedi
records-join-one = Ee, o bidiwa { $name }
records-join-theirs = Mo bekapong
records-join-ours = Mo sedirisweng se
records-game-count =
    { $count ->
        [one] Motshameko o le 1
       *[other] Metshameko e le { $count }
    }
records-join-latest = Wa bosheng: { $result }, { $date }
records-disagreements = Dikganetsano
records-disagreements-about = Tse di fetotswe ka go farologana mo didirisweng tse pedi. Tobetsa se se nepagetseng. Tlhopho ya gago e fitlha kwa didirisweng tse dingwe ka bekapo ya gago e e latelang.
records-disagreements-left =
    { $count ->
        [0] Ga go a sala sepe se se tlhokang go rarabololwa.
        [one] Kganetsano e le 1 e tlhoka go rarabololwa
       *[other] Dikganetsano di le { $count } di tlhoka go rarabololwa
    }
records-settle =
    { $count ->
        [one] Rarabolola kganetsano
       *[other] Rarabolola dikganetsano di le { $count }
    }
records-disputed = Didiriswa tse pedi di a ganetsana
records-in-use = E dirisiwa ga jaana
records-settled = E tlhophilwe
records-which-name = Ke leina lefe le le nepagetseng?
records-which-class = Ke tlelase efe e e nepagetseng?
records-which-result = Ke pholo efe e e nepagetseng?
records-which-result-of = Ke pholo efe ya motshameko { $game } e e nepagetseng?
records-which-fate = Ba babedi ba ba tshamekile, mme raonte e ba golagantse le ba bangwe. Motshameko o balwe jang?
records-round = Raonte { $number }
records-fate-friendly = E le wa botsalano
records-friendly-about = O balwa mo lenaaneng la dinatla, mme e seng mo kgaisanong.
records-fate-counted = Mo kgaisanong
records-counted-about = O emisetsa ditafole tsa bona mo raonteng e. Motshameko o o tshamekilweng mo go nngwe ya tsona o nna wa botsalano.
records-fate-struck = O se ka wa balwa
records-pin = PIN ya morutabana
records-pin-about = Ka PIN, ke wena fela o ka baakanyang dipholo, wa fetola ba ba mo kgaisanong, wa fetola kgotsa wa phimola batshameki, le go kopanya kgotsa go busetsa bekapo. E thibela bana ba ba ratang go itse, mme ga e fitlhe kgotsa go sireletsa tshedimosetso.
records-pin-set = Tlhoma PIN
records-pin-change = Fetola PIN
records-pin-remove = Tlosa PIN
records-pin-new = PIN e ntšhwa (dinomoro di le 4 go ya go 8)
records-pin-again = E kwale gape
records-pin-differs = Di-PIN tse pedi ga di tshwane. Di kwale gape.
records-pin-is-set = PIN e tlhomilwe.
records-pin-is-removed = PIN e tlositswe.
records-pin-needed = Se se tlhoka PIN ya morutabana.
records-pin-unlock = Tswelela
records-pin-forgotten = A o lebetse PIN?
records-pin-reset = Boloka bekapo, yona ga e na PIN. Go tswa foo phimola tshedimosetso ya Kgomo mo sedirisweng se, o bo o busetsa bekapo.
records-error-no-such-player = Motshameki yoo o phimotswe.
records-error-same-player = Tlhopha batshameki ba babedi ba ba farologaneng.
records-error-in-tournament = Motshameko o e ne e le karolo ya kgaisano. Baakanya pholo ya ona koo.
records-error-wrong-pin = Eo ga se yona PIN. Leka gape.
records-error-not-a-pin = PIN ke dinomoro di le 4 go ya go 8, jaaka 2580.
records-error-not-a-backup = Faele eo ga se bekapo ya Kgomo. Ga go a fetoga sepe.
records-error-damaged-backup = Bekapo eo e kgaogile kgotsa e fetotswe fa e sa le e bolokwa. Ga go a fetoga sepe fa. Kopolola faele gape, kgotsa boloka e ntšhwa.
records-error-newer-backup = Bekapo eo e bolokilwe ke Kgomo e ntšhwa go feta e. Ga go a fetoga sepe. Ntšhwafatsa Kgomo mo sedirisweng se, o leke gape.
