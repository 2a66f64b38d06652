classroom-title = Phaposiborutelo
classroom-welcome = Tshwarela tlelase ya gago kgaisano, mo sedirisweng se kgotsa mo dibotong tsa pampiri. Ga e tlhoke inthanete, mme pholo nngwe le nngwe e bolokwa fa o e tobetsa.
classroom-new = Kgaisano e ntšhwa
classroom-add-list = Tsenya lenaane la tlelase
classroom-guide = Kaedi ya morutabana
classroom-backup = Dira bekapo
classroom-tournaments = Dikgaisano
classroom-earlier = Dikgaisano tsa pele ({ $count })
classroom-finished = E fedile
classroom-under-way = E tsweletse
classroom-error-too-few-players = Kgaisano e tlhoka bonnye bana ba babedi.
classroom-error-too-many-players = Kgaisano ga e tseye bana ba ba fetang { $most }.
classroom-error-no-such-tournament = Kgaisano eo ga e yo mo sedirisweng se.
classroom-error-results-missing = Tafole nngwe le nngwe e tlhoka mofenyi pele ga raonte e e latelang.
classroom-error-draw-is-full = Kgaisano e ya go ntshana e simolotse, mme ga e na phatlha ya ngwana yo mongwe.
classroom-error-round-begun = Raonte e e simolotse, ka jalo ga e kake ya dirololwa.
classroom-error-already-here = Ngwana wa leina leo o setse a le teng. Fa e le ngwana yo mongwe, tsenya sefane.
classroom-who = Go tshameka bomang?
classroom-everyone = Botlhe
classroom-class-of = { $class } ({ $count })
classroom-default-name = { $class } { $game }
classroom-grade = Mophato wa { $grade }
classroom-game = Motshameko
classroom-lesson = O na le nako e kae?
classroom-minutes = { $minutes } min
classroom-here = Ba teng gompieno: { $count } mo go { $total }
classroom-options = Fetola mokgwa, diraonte kgotsa melao
classroom-name = Leina la kgaisano
classroom-format = Mokgwa
classroom-format-swiss = Swiss
classroom-format-round-robin = Botlhe le botlhe
classroom-format-knockout = Go ntshana
classroom-format-line-swiss = Mongwe le mongwe o tshameka mo diraonteng tsotlhe, le yo ba batlileng ba lekana ka dintlha.
classroom-format-line-round-robin = Mongwe le mongwe o tshameka le ba bangwe botlhe gangwe.
classroom-format-line-knockout = Bafenyi ba a tswelela, go fitlha go sala a le mongwe.
classroom-plan =
    { $rounds ->
        [one] { $format }: raonte e le 1 ya { $minutes } min
       *[other] { $format }: diraonte di le { $rounds } tsa { $minutes } min
    }
classroom-plan-fits = E tsaya metsotso e ka nna { $minutes }, le nako ya go fetola manno.
classroom-plan-too-long = E tsaya metsotso e ka nna { $minutes }, go feta e o nang le yona. O ka e fetsa ka letsatsi le lengwe.
classroom-rounds =
    { $count ->
        [one] Raonte e le 1
       *[other] Diraonte di le { $count }
    }
classroom-round-minutes =
    { $count ->
        [one] Motsotso o le 1 ka raonte
       *[other] Metsotso e le { $count } ka raonte
    }
classroom-fewer-rounds = Fokotsa diraonte
classroom-more-rounds = Oketsa diraonte
classroom-shorter-rounds = Khutshwafatsa diraonte
classroom-longer-rounds = Leefatsa diraonte
classroom-two-games = Bobedi bo tshameka gabedi, bo refosana mebala
classroom-class-rules = Ya tlelase
classroom-rules-line =
    { $game ->
        [morabaraba] Melao e e tlwaelegileng, mme boto e e tletseng ke tekano.
        [tsoro] Peo e ka tlola fela fa motshameki wa yona a sa kgone go reledisa.
       *[other] Melao e e tlwaelegileng.
    }
classroom-start = Simolola raonte 1
classroom-starter-rule = Go simolola ngwana yo o nang le lerontho.
classroom-two-games-rule = Bobedi bongwe le bongwe bo tshameka metshameko e mebedi, bo refosana mebala. Yo o fentseng gantsi go feta o tsaya ntlha.
classroom-time-up-rule =
    { $game ->
        [morabaraba] Fa nako e fela, mofenyi ke yo o nang le dikgomo tse dintsi go feta, go balwa le tse di mo seatleng. Go seng jalo ke tekano.
        [shax] Fa nako e fela, mofenyi ke yo o nang le matlapa a mantsi go feta, go balwa le a a mo seatleng. Go seng jalo ke tekano.
        [moruba] Fa nako e fela, fetsa sebaka. Mofenyi ke yo o nang le dipeo tse dintsi go feta mo letlhakoreng la gagwe. Go seng jalo ke tekano.
        [diketo] Fa nako e fela, mofenyi ke yo o fitlhileng kgakala go feta. Go seng jalo ke tekano.
       *[other] Fa nako e fela, motshameko o o se nang mofenyi ke tekano.
    }
classroom-decider-rule = Fa ba babedi ba lekana, ba refosana mebala ba tshameke motshameko o le mongwe gape. Fa le ona e le tekano, go tswelela ngwana yo o neng a le wa bobedi mo go ona.
classroom-show = Bontsha
classroom-pairings = Dipara
classroom-standings = Maemo
classroom-bracket = Setlhare
classroom-children = Bana
classroom-print = Gatisa
classroom-projector = Porojeketara
classroom-full-screen = Sekerini sotlhe
classroom-round = Raonte { $number } mo go { $last }
classroom-semi-finals = Disemifaenale
classroom-final = Makgaolakgang
classroom-earlier-round = Raonte e e fetileng
classroom-later-round = Raonte e e tlang
classroom-tap-winner = Tobetsa leina la mofenyi, kgotsa = fa e le tekano. Khutlotharo e tshameka motshameko mo sedirisweng se.
classroom-correct = E ke raonte e e fetileng. Paakanyo e fetola dintlha, mme dipara tse di latelang di sala jaaka di ntse.
classroom-correct-knockout = E ke raonte e e fetileng. Fa o fetola mofenyi, mofenyi yo mošwa o a tswelela mme o tshwanetse go tshameka metshameko e e latelang.
classroom-table-number = Tafole { $table }
classroom-table-game = Tafole { $table }, motshameko { $game }
classroom-table-drawn = Tafole { $table }, tekano
classroom-wins = { $name } o fentse
classroom-starter-wins = { $name } o fentse (o tshameka pele)
classroom-draw = Tekano
classroom-play = Tshameka mo sedirisweng se
classroom-resume = Tswelela ka motshameko mo sedirisweng se
classroom-take-back = Dirolola pholo
classroom-which-game = Se ke sa motshameko ofe?
classroom-enter-game = Tsenya motshameko { $game }
classroom-correct-game = Baakanya motshameko { $game } (jaanong: { $now })
classroom-take-back-round = Dirolola raonte { $number }
classroom-open-round = Raonte { $number } e sa ntse e tlhoka pholo
classroom-undo = Dirolola: { $change }
classroom-undone = Go dirolotswe: { $change }
classroom-change-result = pholo ya bofelo e e tobeditsweng
classroom-change-round = go dira dipara tsa raonte { $number }
classroom-change-arrive = go tshwaya gore { $name } o teng
classroom-change-leave = go tshwaya gore { $name } ga a yo
classroom-change-time-up = go fedisa nako
classroom-change-reset-timer = go busetsa tshupanako kwa tshimologong
classroom-change-end = go fedisa kgaisano
classroom-change-other = phetogo ya bofelo
classroom-away = ga a yo
classroom-undecided = Ga a ise a itsiwe
classroom-bye = Boikhutso
classroom-waiting = Ba ba letetseng raonte e e latelang: { $names }
classroom-byes-swiss =
    { $count ->
        [one] { $names } o na le boikhutso, mme o bona ntlha.
       *[other] Ba ba ikhutsang, mongwe le mongwe ka ntlha: { $names }
    }
classroom-byes-round-robin =
    { $count ->
        [one] { $names } o ikhutsa mo raonteng e.
       *[other] Ba ba ikhutsang mo raonteng e: { $names }
    }
classroom-byes-knockout =
    { $count ->
        [one] { $names } o tlhamalalela kwa raonteng e e latelang.
       *[other] Ba ba tlhamalalelang kwa raonteng e e latelang: { $names }
    }
classroom-rematches =
    { $count ->
        [one] Bana ba tafole { $tables } ba kile ba kopana.
       *[other] Bana ba ditafole { $tables } ba kile ba kopana.
    }
classroom-missing =
    { $count ->
        [0] Dipholo tsotlhe di tsene.
        [one] Go setse pholo e le 1
       *[other] Go setse dipholo di le { $count }
    }
classroom-next-round = Raonte e e latelang
classroom-next-anyway =
    { $count ->
        [one] Tafole e le nngwe ga e ise e nne le pholo. A o dira dipara tsa raonte e e latelang le fa go ntse jalo? O ka e tsenya moragonyana.
       *[other] Ditafole di le { $count } ga di ise di nne le pholo. A o dira dipara tsa raonte e e latelang le fa go ntse jalo? O ka di tsenya moragonyana.
    }
classroom-call-time = Fedisa nako
classroom-call-time-question =
    { $count ->
        [one] A o fedisa motshameko o o mo sedirisweng se jaanong? { $rule }
       *[other] A o fedisa metshameko e le { $count } e e mo sedirisweng se jaanong? { $rule }
    }
classroom-timer = Nako e e setseng mo raonteng e
classroom-timer-start = Simolola tshupanako
classroom-timer-pause = Emisa tshupanako
classroom-timer-reset = Busetsa tshupanako
classroom-time-up = Nako e fedile
classroom-register = Tima leina la ngwana yo o seyong kgotsa yo o tsamaileng. Le tshube fa a boa.
classroom-register-line-swiss = Moganetsi wa gagwe o bona motshameko o mongwe, kgotsa boikhutso. Ngwana yo o tlang fa halofo ya dipholo e setse e tsene o simolola mo raonteng e e latelang.
classroom-register-line-round-robin = Metshameko e e fetilweng e rulaganngwa moragonyana. Fa ngwana a sa boe, ba ba sa kopanang le ene ba bona ntlha.
classroom-register-line-knockout = Moganetsi wa ngwana yo o seyong o a tswelela. Yo o thari a ka tsena mo raonteng 1, fa go na le phatlha.
classroom-add-child = Tsenya yo o thari
classroom-latecomer-question = Leina { $known } le timilwe. A o tsenya “{ $name }” e le ngwana yo mongwe?
classroom-join = Ba kopanye
classroom-place = Maemo
classroom-child = Leina
classroom-points = Dintlha
classroom-won = Fentse
classroom-drawn = Lekane
classroom-lost = Fentswe
classroom-tie-break-head-to-head = Gare ga bona
classroom-tie-break-opponents = Baganetsi
classroom-tie-break-beaten = Bafenngwa
classroom-tie-break-number = K{ $number }
classroom-tie-break-line-head-to-head = Kgaoganyo { $number }, Gare ga bona: dintlha tsa metshameko ya magareng ga bana ba ba lekanang.
classroom-tie-break-line-opponents = Kgaoganyo { $number }, Baganetsi: dintlha tsa baganetsi botlhe ba gago, di tlhakantswe. Mo boikhutsong, go balwa dintlha tsa gago tsa diraonte tse dingwe.
classroom-tie-break-line-beaten = Kgaoganyo { $number }, Bafenngwa: dintlha tsa ba o ba fentseng, le halofo ya dintlha tsa ba o lekaneng le bona.
classroom-scoring-swiss = Phenyo kgotsa boikhutso ke ntlha e le 1, mme tekano ke ½.
classroom-scoring-round-robin = Phenyo ke ntlha e le 1, mme tekano ke ½.
classroom-scoring-knockout = Raonte nngwe le nngwe e o e fetang ke ntlha e le 1.
classroom-champions =
    { $count ->
        [one] { $names } ke mmampodi!
       *[other] Bommampodi mmogo: { $names }
    }
classroom-by-tie-break = Go sweditswe ka kgaoganyo.
classroom-no-champion = E fedile pele go bonwa mmampodi.
classroom-disputed = Didiriswa tse pedi di ganetsana ka pholo, ka jalo maemo a sa ntse a ka fetoga.
classroom-extra-round = Tshameka raonte e nngwe
classroom-end = Fedisa jaanong
classroom-end-question = A o fedisa kgaisano maemo a ntse jaaka a ntse? O ka e bula gape.
classroom-reopen = E bule gape
classroom-delete = Phimola kgaisano
classroom-delete-question = A o phimolela “{ $name }” ruri? Metshameko ya kgaisano e e sala mo lenaaneng la dinatla.
classroom-print-line = Letlhare lengwe le lengwe le ka gatisiwa jaanong, kgotsa la bolokwa e le faele go gatisiwa go sele.
classroom-print-now = Gatisa
classroom-save-file = Boloka e le faele
classroom-saved = Faele e bolokilwe.
classroom-export = Boloka maemo (CSV)
classroom-board-sheet = Boto le melao
classroom-board-of = Boto ya { $game }
classroom-board-line = Gatisa e le nngwe ka tafole.
classroom-pieces =
    { $game ->
        [tsoro] Mongwe le mongwe o tlhoka dipeo kgotsa dikhurumelo tsa mabotlolo di le 3, ka mebala e mebedi.
        [moruba] Lo tlhoka dinawa kgotsa matlapana a le 64, a mabedi mo mosimeng mongwe le mongwe. Nnang mo matlhakoreng a maleele.
        [diketo] Lo tlhoka matlapana a le 10 mo sedikong, le le legolwane go nna gho.
       *[other] Mongwe le mongwe o tlhoka matlapa kgotsa dikhurumelo tsa mabotlolo di le 12, ka mebala e mebedi.
    }
classroom-seeds-as-shown = Lo tlhoka dinawa kgotsa matlapana a le { $seeds }, le le lengwe mo leronthong lengwe le lengwe. Nnang mo matlhakoreng a maleele.
classroom-diketo-rules =
    Latlhela gho kwa godimo, sutisa matlapa ka sona seatla seo, o bo o kapa gho.
    Legato 1: ntsha matlapa, le le lengwe ka tatlhelo.
    Legato 2: a busetse, ka bobedi.
    Legato 3: ntsha 3, 3, 3 le 1.
    Legato 4: busetsa 4, 4 le 2.
    Legato 5: ntsha 5 le 5.
    Legato 6: busetsa otlhe a le 10 ka gangwe.
    Fa o diga gho kgotsa o sutisa palo e e phoso, matlapa a tatlhelo eo a a boa mme ke sebaka sa motshameki yo mongwe.
    Mo sebakeng sa gago se se latelang, tswelela fa o neng o le teng. Wa ntlha go fetsa legato 6 o a fenya.
classroom-pairing-sheet = Letlhare la dipara
classroom-table = Tafole
classroom-starts = Wa ntlha
classroom-second = Wa bobedi
classroom-result = Pholo
classroom-certificates = Ditifikeiti
classroom-certificate = Setifikeiti
classroom-certificates-for-all = Sa ngwana mongwe le mongwe yo o tshamekileng
classroom-no-certificates = Ba maemo a mararo a ntlha ba bona setifikeiti fa kgaisano e fedile.
classroom-award =
    { $place ->
        [1] Mmampodi
        [2] Maemo a bobedi
        [3] Maemo a boraro
       *[other] O tshamekile sentle
    }
classroom-certificate-line = Kgaisano ya { $game } ya batshameki ba le { $count }
classroom-signature = Morutabana
classroom-guide-title-start = Go tswa lenaaneng la tlelase go ya raonteng 1
classroom-guide-text-start =
    Tobetsa “Phaposiborutelo”, o bo o tobetsa “Kgaisano e ntšhwa”.
    Tobetsa “Bula lenaane la tlelase” o tlhophe faele ya gago, kgotsa kgomaretsa maina. A tlhole, o bo o tobetsa “Dirisa maina a”. Nako e e tlang, tobetsa tlelase ya gago fela.
    Kgomo e botsa ka mola ope fela o e sa o tlhomamiseng. Tobetsa mola go o tlogela kgotsa go o busa, mme o baakanye tlelase fa e le phoso.
    Tlhopha motshameko le nako e o nang le yona. Kgomo e tshitshinya leano le le lekanang.
    Tobetsa “Simolola raonte 1”, o bo o tobetsa “Porojeketara”. Ngwana mongwe le mongwe o batla leina la gagwe le tafole ya gagwe.
classroom-guide-title-round = Ka nako ya raonte
classroom-guide-text-round =
    Ngwana yo o nang le lerontho o tshameka pele. Simolola tshupanako fa botlhe ba ntse fa fatshe.
    Mo motshamekong wa boto ya mmatota, tobetsa leina la mofenyi, kgotsa = fa e le tekano. Go tshameka mo sedirisweng se, tobetsa khutlotharo ya tafole eo.
    Fa nako e fela, mofenyi ke yo o nang le dikgomo kgotsa dipeo tse dintsi go feta, go seng jalo ke tekano. “Fedisa nako” e go balela metshameko e e mo sedirisweng se.
    Motshameko o o mo sedirisweng se le ona o bontsha tshupanako. Fa motshameko wa boto o re “Nako e fedile”, tobetsa foo. Go thuntsha go go sa ntseng go tlhophiwa go a balwa.
    Fa dipholo di tsene, tobetsa “Raonte e e latelang”.
    Kgaisano e fela fela fa ditafole tsotlhe tsa diraonte tsotlhe di na le pholo. Kgomo e bontsha raonte e e sa ntseng e e tlhoka.
    Go fetola para pele e tshameka, kgotsa go naya ngwana yo mongwe boikhutso, tobetsa “Refosanya bana ba babedi” ka fa tlase ga ditafole.
    E fela ka serala sa bafenyi le ba le lesome ba ntlha. Tse dingwe di ka fa tlase ga “Maemo otlhe le dikgaoganyo”.
classroom-guide-title-room = Mo difounung tsa bana
classroom-guide-text-room =
    Mo khomphiutheng, tobetsa “Bula phaposi” le tlelase ya gago. Ngwana mongwe le mongwe o tsena mo Wi-Fi kgotsa hotspot ya gago, a sekene khoutu ya QR a bo a tobetse leina la gagwe.
    Hotspot ya Windows e tsaya didiriswa di le 8, ya Android di le 5 go ya go 10. Fa di feta foo, dirisa routa, kgotsa letla bana ba babedi go tlhakanela founu fa ba bangwe ba tshameka mo pampiring.
    Founu nngwe le nngwe e bontsha tafole ya yona, mme dipholo tsa yona di a itsenya. “Diboto jaanong” e bontsha metshameko, mme “Ntebeng” e emisa botlhe.
    A leina le phoso? Ka fa tlase ga “Phaposi”, le tobetse go le golola. Fa khomphiutha e simolola sešwa, tobetsa “Bula phaposi gape”. Tswala phaposi morago ga thuto.
classroom-guide-title-mistakes = Fa o tobeditse ka phoso
classroom-guide-text-mistakes =
    Motsu o o kgopameng kwa godimo o dirolola phetogo ya bofelo: pholo, raonte e ntšhwa, kgotsa leina la ngwana le le timilweng.
    A o tobeditse leina le le phoso? Tobetsa le le nepagetseng. Motsu o o fa thoko ga leina la raonte o boela kwa diraonteng tse di fetileng.
    Fa bobedi bo tshameka metshameko e mebedi, Kgomo e botsa gore a tobetso ya gago ke motshameko wa bobedi kgotsa paakanyo.
    Raonte e go se nang ope yo o tshamekileng mo go yona e ka dirololwa, ka konopo e e ka fa tlase ga ditafole tsa yona.
classroom-guide-title-children = Ba ba thari, ba ba seyong kgotsa ba ba tsamayang pele
classroom-guide-text-children =
    Ka fa tlase ga “Bana”, tima leina la yo o seyong, kgotsa tobetsa “Tsenya yo o thari”. Go fetoga fela ditafole tse di tshwanetseng go fetoga.
    Fa ngwana a le thari, tobetsa leina le Kgomo e le itseng kgotsa kwala le lešwa. Ngwana yo mošwa o tsena mo tlelaseng ya ba bangwe.
classroom-guide-title-formats = Mekgwa e meraro
classroom-guide-text-formats =
    Swiss e siametse tlelase yotlhe: botlhe ba tshameka mo diraonteng tsotlhe, mme bafenyi ba kopana le bafenyi. Fa palo e sa arolege ka pedi, ngwana a le mongwe o a ikhutsa mme o bona ntlha. Fa diraonte di le dintsi bana ba le mmalwa, ba babedi ba ka kopana gape, mme Kgomo e a bolela.
    Botlhe le botlhe e siametse bana ba se kae: mongwe le mongwe o kopana le botlhe.
    Mo kgaisanong ya go ntshana, yo o fentsweng o a tswa. Ba ba lekanang ba refosana mebala ba tshameke gangwe gape. Fa le gona e le tekano, go tswelela ngwana yo o neng a le wa bobedi mo motshamekong oo.
    Bana ba ba lekanang ka dintlha ba kgaoganngwa ka dikgaoganyo tse di tlhalositsweng ka fa tlase ga “Maemo”.
classroom-guide-title-teams = Matlo le dikolo
classroom-guide-text-teams =
    Fa lenaane la tlelase le na le kholomo ya ntlo kgotsa sekolo, Kgomo e a e buisa. Go seng jalo kwala sekolo ka fa tlase ga maina, kgotsa tobetsa “Ditlhopha” o tlhophele ngwana mongwe le mongwe.
    Fa ditlelase di feta e le nngwe, tobetsa “Ditlelase di le mmalwa mmogo” mo kgaisanong e ntšhwa. “Kgaoganya ba setlhopha se le sengwe” e ba golaganya le ditlhopha tse dingwe fa dipalo di letla.
    Maduo a setlhopha ke kabelo ya sona ya dintlha tsa metshameko kgatlhanong le ba bangwe, ka jalo setlhopha se sennye se ka fenya se segolo.
classroom-guide-title-season = Setlha
classroom-guide-text-season =
    Tobetsa “Setlha se sešwa”, se neye leina, o tshube dikgaisano tse di balwang, tsa metshameko epe fela. Morago ga kgaisano e e latelang, bula setlha o tobetse “Fetola” go e tsenya.
    Setlha se na le lenaane la bana le la ditlhopha. Se bontshe ka “Porojeketara”, se gatise, kgotsa se bolokele spreadsheet.
classroom-guide-title-teach = Go ruta motshameko
classroom-guide-text-teach =
    Ka fa tlase ga “Ruta motshameko” go na le thuto ka ditlhaka tse dikgolo ya porojeketara, boto e e ka gatisiwang, le matlhare a malepa le dikarabo tsa ona.
    “Tswelelopele ya tlelase” e bontsha gore mang o ithutile eng, le dipalogotlhe. Tshwaya ngwana yo o ithutileng mo pampiring.
classroom-guide-title-year = Ngwaga o o tlang
classroom-guide-text-year =
    Bula lenaane le lešwa la tlelase jaaka gale. Kgomo e lemoga bana ba e ba itseng, mme e botsa gangwe. Tobetsa “Ba fuduse”, mme ba sala ka ditekanyetso, tswelelopele le ditlhopha tsa bona.
    Fa lenaane le tlatsa tlelase ka bana ba bašwa, Kgomo e botsa gore a ba ngogola ba ntshiwe mo go yona. Dikgaisano tse di fedileng di sala ka ditlelase le ditlhopha tse di neng di na le tsona.
classroom-guide-title-print = Pampiri
classroom-guide-text-print =
    Ka fa tlase ga “Gatisa” go na le boto le melao ya yona, matlhare a dipara, maemo le ditifikeiti. A ga o na segatisi? Tobetsa “Boloka e le faele” o e gatise go sele.
classroom-guide-title-safe = Go sireletsa dipholo
classroom-guide-text-safe =
    Pholo nngwe le nngwe e bolokwa fa o e tobetsa. Fa motlakase o tima, bula Kgomo gape o tobetse kgaisano ya gago.
    Kwa bokhutlong jwa letsatsi, tobetsa “Dira bekapo” o boloke faele mo go USB.
    Go kopanya kgotsa go busetsa go dirwa ka botlalo kgotsa ga go dirwe gotlhelele. Fa motlakase o tima go ntse go dirwa, Kgomo e bolela se se diragetseng fa o e bula gape.
    PIN, e e tlhomiwang ka fa tlase ga “Dira bekapo”, e kopiwa fa go baakanngwa, go dirololwa, go tshubiwa kgotsa go timiwa maina a bana, go okediwa diraonte le fa nako e fedisiwa pele. E thibela bana ba ba ratang go itse, mme ga e dire go feta foo.
    PIN e disa gape go refosanya, ditlhopha, ditlha, matshwao le go fudusetsa bana kwa tlelaseng e ntšhwa.
classroom-guide-title-devices = Didiriswa tse di fetang se le sengwe
classroom-guide-text-devices =
    Mo sedirisweng se le sengwe, tobetsa “Boloka bekapo”. Mo go se sengwe, tobetsa “Bula bekapo”, buisa se se tla fetogang, o bo o tobetsa “Kopanya”. Dira jalo ka tatelano epe fela, gantsi jaaka o rata.
    Tsenya dipholo mo sedirisweng sepe fela. Di kopanye mo sedirisweng se le sengwe, dira dipara tsa raonte e e latelang koo, o bo o kopanya seo mo go se sengwe. Fa tsoopedi di dirile dipara, go sala tse di nang le dipholo tse dintsi go feta.
    Fa didiriswa di ganetsana, jaaka ka gore go fentse mang, mefuta yoomebedi e a bolokwa e bo e tshwaiwa ka letshwao la tlhagiso. Tobetsa “Rarabolola kganetsano”, o bo o tobetsa se se nepagetseng. Ga go na mmampodi go fitlha o dira jalo.
    Pele ga go kopanya, Kgomo e botsa ka bana ba maina a bona a lebegang a tshwana, mme e go letla go boloka kgaisano e sediriswa se sengwe se e phimotseng.
    Go kopanya ga go ke go busa ngwana yo o phimotsweng. “Busetsa” yona e a mmusa, ka e emisetsa tsotlhe tse di mo sedirisweng ka bekapo.
