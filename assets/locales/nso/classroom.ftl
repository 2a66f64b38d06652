classroom-title = Klase
classroom-welcome = Swarela klase ya gago phadišano, sedirišweng se goba dibotong tša pampiri. Ga e nyake inthanete, gomme poelo ye nngwe le ye nngwe e bolokwa ge o e kgotla.
classroom-new = Phadišano ye mpsha
classroom-add-list = Tsenya lenaneo la klase
classroom-guide = Tlhahlo ya morutiši
classroom-backup = Dira bekapo
classroom-tournaments = Diphadišano
classroom-earlier = Diphadišano tša pele ({ $count })
classroom-finished = E fedile
classroom-under-way = E tšwela pele
classroom-error-too-few-players = Phadišano e nyaka bonnyane bana ba babedi.
classroom-error-too-many-players = Phadišano ga ya swanela go feta bana ba { $most }.
classroom-error-no-such-tournament = Phadišano yeo ga e gona sedirišweng se.
classroom-error-results-missing = Tafola ye nngwe le ye nngwe e nyaka mofenyi pele ga raonte ye e latelago.
classroom-error-draw-is-full = Phadišano ye ya go ntšhana e thomile, ga e sa na sekgoba sa ngwana yo mongwe.
classroom-error-round-begun = Raonte ye e thomile, ka gona e ka se bušetšwe morago.
classroom-error-already-here = Ngwana wa leina leo o šetše a le gona. Ge e le yo mongwe, tsenya sefane.
classroom-who = Go raloka bomang?
classroom-everyone = Bohle
classroom-class-of = { $class } ({ $count })
classroom-default-name = { $class } { $game }
classroom-grade = Kreiti ya { $grade }
classroom-game = Papadi
classroom-lesson = O na le nako ye kaakang?
classroom-minutes = { $minutes } min
classroom-here = Ba gona lehono: { $count } go ba { $total }
classroom-options = Fetola mokgwa, diraonte goba melao
classroom-name = Leina la phadišano
classroom-format = Mokgwa
classroom-format-swiss = Swiss
classroom-format-round-robin = Bohle le bohle
classroom-format-knockout = Go ntšhana
classroom-format-line-swiss = Bohle ba raloka raonteng ye nngwe le ye nngwe, le motho wa dintlha tše di nyakilego go lekana le tša bona.
classroom-format-line-round-robin = Yo mongwe le yo mongwe o raloka le ba bangwe ka moka gatee.
classroom-format-line-knockout = Bafenyi ba tšwela pele, go fihla go šala o tee.
classroom-plan =
    { $rounds ->
        [one] { $format }: raonte e 1 ya { $minutes } min
       *[other] { $format }: diraonte tše { $rounds } tša { $minutes } min
    }
classroom-plan-fits = E tšea metsotso ye e ka bago ye { $minutes }, le nako ya go fetola ditulo.
classroom-plan-too-long = E tšea metsotso ye e ka bago ye { $minutes }, go feta nako ye o nago le yona. O ka e fetša ka letšatši le lengwe.
classroom-rounds =
    { $count ->
        [one] Raonte e 1
       *[other] Diraonte tše { $count }
    }
classroom-round-minutes =
    { $count ->
        [one] Motsotso o 1 ka raonte
       *[other] Metsotso ye { $count } ka raonte
    }
classroom-fewer-rounds = Fokotša diraonte
classroom-more-rounds = Oketša diraonte
classroom-shorter-rounds = Kopafatša diraonte
classroom-longer-rounds = Telefatša diraonte
classroom-two-games = Dipapadi tše pedi ka para, ba fapantšha mebala
classroom-class-rules = Ya klase
classroom-rules-line =
    { $game ->
        [morabaraba] Melao ya ka mehla, eupša boto ye e tletšego ke tekano.
        [tsoro] Peu e ka tshela fela ge moraloki wa yona a sa kgone go thelediša.
       *[other] Melao ya ka mehla.
    }
classroom-start = Thoma raonte ya 1
classroom-starter-rule = Ngwana wa lerontho o a thoma.
classroom-two-games-rule = Para ye nngwe le ye nngwe e raloka dipapadi tše pedi, ba fapantšha mebala. Yo a fentšego gantši o tšea ntlha.
classroom-time-up-rule =
    { $game ->
        [morabaraba] Ge nako e fedile, go fenya yo a nago le dikgomo tše ntši, go balwa le tša seatleng. Go sego bjalo ke tekano.
        [shax] Ge nako e fedile, go fenya yo a nago le maswika a mantši, go balwa le a seatleng. Go sego bjalo ke tekano.
        [moruba] Ge nako e fedile, feleletša sebaka. Go fenya yo a nago le dipeu tše ntši ka lehlakoreng la gagwe. Go sego bjalo ke tekano.
        [diketo] Ge nako e fedile, go fenya yo a fihlilego kgole. Go sego bjalo ke tekano.
       *[other] Ge nako e fedile, papadi ye e se nago mofenyi ke tekano.
    }
classroom-decider-rule = Ge para e lekana, ba fapantšha mebala ba raloka papadi e tee gape. Ge le yona e le tekano, ngwana yo a bego a le wa bobedi go yona o fetela pele.
classroom-show = Bontšha
classroom-pairings = Dipara
classroom-standings = Maemo
classroom-bracket = Makala
classroom-children = Bana
classroom-print = Gatiša
classroom-projector = Projekthara
classroom-full-screen = Sekirini ka moka
classroom-round = Raonte ya { $number } go tše { $last }
classroom-semi-finals = Disemifaenale
classroom-final = Makgaolakgang
classroom-earlier-round = Raonte ye e fetilego
classroom-later-round = Raonte ya ka morago ga ye
classroom-tap-winner = Kgotla leina la mofenyi, goba = ge e le tekano. Khutlotharo e raloka papadi sedirišweng se.
classroom-correct = Ye ke raonte ye e fetilego. Phošollo e fetola dintlha, gomme dipara tše di latelago di dula di le bjalo.
classroom-correct-knockout = Ye ke raonte ye e fetilego. Ge o fetola mofenyi, yo mofsa o fetela pele gomme o swanetše go raloka dipapadi tše di latelago.
classroom-table-number = Tafola ya { $table }
classroom-table-game = Tafola ya { $table }, papadi ya { $game }
classroom-table-drawn = Tafola ya { $table }, tekano
classroom-wins = { $name } o fentše
classroom-starter-wins = { $name } o fentše (o raloka pele)
classroom-draw = Tekano
classroom-play = Raloka sedirišweng se
classroom-resume = Tšwela pele ka papadi sedirišweng se
classroom-take-back = Bušetša poelo morago
classroom-which-game = Se ke sa papadi efe?
classroom-enter-game = Tsenya papadi ya { $game }
classroom-correct-game = Phošolla papadi ya { $game } (bjale: { $now })
classroom-take-back-round = Bušetša raonte ya { $number } morago
classroom-open-round = Raonte ya { $number } e sa nyaka poelo
classroom-undo = Dirolla: { $change }
classroom-undone = Go dirolotšwe: { $change }
classroom-change-result = poelo ya mafelelo ye e kgotlilwego
classroom-change-round = go dira dipara tša raonte ya { $number }
classroom-change-arrive = go bulela { $name }
classroom-change-leave = go tima { $name }
classroom-change-time-up = go fetša nako
classroom-change-reset-timer = go thoma sešupanako lefsa
classroom-change-end = go fetša phadišano
classroom-change-other = phetogo ya mafelelo
classroom-away = ga a gona
classroom-undecided = Ga se a tsebja
classroom-bye = Maikhutšo
classroom-waiting = Ba emetše raonte ye e latelago: { $names }
classroom-byes-swiss =
    { $count ->
        [one] { $names } o na le maikhutšo, gomme o hwetša ntlha.
       *[other] Maikhutšo, ntlha e tee ka motho: { $names }
    }
classroom-byes-round-robin =
    { $count ->
        [one] { $names } o a khutša raonteng ye.
       *[other] Ba khutšago raonteng ye: { $names }
    }
classroom-byes-knockout =
    { $count ->
        [one] { $names } o fetela thwii raonteng ye e latelago.
       *[other] Ba fetela thwii raonteng ye e latelago: { $names }
    }
classroom-rematches =
    { $count ->
        [one] Bana ba tafola ya { $tables } ba kile ba kopana.
       *[other] Bana ba ditafola tša { $tables } ba kile ba kopana.
    }
classroom-missing =
    { $count ->
        [0] Dipoelo ka moka di tsene.
        [one] Go šetše poelo e 1
       *[other] Go šetše dipoelo tše { $count }
    }
classroom-next-round = Raonte ye e latelago
classroom-next-anyway =
    { $count ->
        [one] Tafola e tee ga ešo ya ba le poelo. Dira dipara tša raonte ye e latelago le ge go le bjalo? O ka e tsenya ka morago.
       *[other] Ditafola tše { $count } ga di ešo tša ba le poelo. Dira dipara tša raonte ye e latelago le ge go le bjalo? O ka di tsenya ka morago.
    }
classroom-call-time = Fetša nako
classroom-call-time-question =
    { $count ->
        [one] Fetša papadi ya sedirišweng se gona bjale? { $rule }
       *[other] Fetša dipapadi tše { $count } tša sedirišweng se gona bjale? { $rule }
    }
classroom-timer = Nako ye e šetšego raonteng ye
classroom-timer-start = Thomiša sešupanako
classroom-timer-pause = Emiša sešupanako
classroom-timer-reset = Thoma sešupanako lefsa
classroom-time-up = Nako e fedile
classroom-register = Tima ngwana yo a sego gona goba yo a sepetšego. Mmulele ge a boa.
classroom-register-line-swiss = Mophadišani wa gagwe o hwetša papadi ye nngwe, goba maikhutšo. Ngwana yo a fihlago ge seripagare sa dipoelo se tsene o thoma raonteng ye e latelago.
classroom-register-line-round-robin = Dipapadi tše di mo fetilego di beakanywa ka morago. Ge ngwana a sa boe, bao ba sego ba kopana le yena ba hwetša ntlha.
classroom-register-line-knockout = Mophadišani wa ngwana yo a sego gona o fetela pele. Yo a latetšwego a ka tsena raonteng ya 1, ge go na le sekgoba.
classroom-add-child = Tsenya yo a latetšwego
classroom-latecomer-question = { $known } o timilwe. Tsenya “{ $name }” e le ngwana yo mongwe?
classroom-join = Ba dire o tee
classroom-place = Boemo
classroom-child = Leina
classroom-points = Dintlha
classroom-won = Fentše
classroom-drawn = Lekane
classroom-lost = Fentšwe
classroom-tie-break-head-to-head = Gare ga bona
classroom-tie-break-opponents = Baphadišani
classroom-tie-break-beaten = Bafenywa
classroom-tie-break-number = K{ $number }
classroom-tie-break-line-head-to-head = Kgaoganyo ya { $number }, Gare ga bona: dintlha tša dipapadi tša gare ga bana ba ba lekanago.
classroom-tie-break-line-opponents = Kgaoganyo ya { $number }, Baphadišani: dintlha tša baphadišani ba gago ka moka, di hlakantšwe. Go maikhutšo, go balwa dintlha tša gago tša diraonte tše dingwe.
classroom-tie-break-line-beaten = Kgaoganyo ya { $number }, Bafenywa: dintlha tša bao o ba fentšego, le seripagare sa dintlha tša bao o lekanego le bona.
classroom-scoring-swiss = Phenyo goba maikhutšo ke ntlha e 1, gomme tekano ke ½.
classroom-scoring-round-robin = Phenyo ke ntlha e 1, gomme tekano ke ½.
classroom-scoring-knockout = Raonte ye nngwe le ye nngwe ye o e fetago ke ntlha e 1.
classroom-champions =
    { $count ->
        [one] { $names } ke nkgwete!
       *[other] Dinkgwete mmogo: { $names }
    }
classroom-by-tie-break = Go kgaotšwe ka kgaoganyo.
classroom-no-champion = E fedile pele nkgwete e tsebja.
classroom-disputed = Didirišwa tše pedi ga di kwane ka poelo, ka gona maemo a ka no fetoga.
classroom-extra-round = Raloka raonte e tee gape
classroom-end = Fetša bjale
classroom-end-question = Fetša phadišano maemo a le ka mo a lego ka gona? O ka e bula gape.
classroom-reopen = E bule gape
classroom-delete = Phumola phadišano
classroom-delete-question = Phumola “{ $name }” sa ruri? Dipapadi tša yona di šala lenaneong la dinkgwete.
classroom-print-line = Letlakala le lengwe le le lengwe le ka gatišwa bjale, goba la bolokwa e le faele gore le gatišwe go gongwe.
classroom-print-now = Gatiša
classroom-save-file = Boloka e le faele
classroom-saved = Faele e bolokilwe.
classroom-export = Boloka maemo (CSV)
classroom-board-sheet = Boto le melao
classroom-board-of = Boto ya { $game }
classroom-board-line = Gatiša e tee ka tafola.
classroom-pieces =
    { $game ->
        [tsoro] Le nyaka dipeu goba dikhurumelo tša mabotlelo tše 3 ka motho, ka mebala ye mebedi.
        [moruba] Le nyaka dinawa tše 64 goba maswikana, tše pedi ka molete. Dulang ka mahlakoreng a matelele.
        [diketo] Le nyaka maswikana a 10 ka sedikong, le le legolwane la gho.
       *[other] Le nyaka maswika goba dikhurumelo tša mabotlelo tše 12 ka motho, ka mebala ye mebedi.
    }
classroom-seeds-as-shown = Le nyaka dinawa tše { $seeds } goba maswikana, e tee ka lerontho. Dulang ka mahlakoreng a matelele.
classroom-diketo-rules =
    Lahlela gho godimo, šuthiša maswika ka sona seatla seo, o sware gho.
    Legato la 1: ntšha maswika, le tee ge o lahlela gatee.
    Legato la 2: a bušetše, ka a mabedi.
    Legato la 3: ntšha 3, 3, 3 le 1.
    Legato la 4: bušetša 4, 4 le 2.
    Legato la 5: ntšha 5 le 5.
    Legato la 6: bušetša a 10 ka moka gatee.
    Ge o wiša gho goba o šuthiša palo ye e fošagetšego, maswika a go lahlela moo a boela morago gomme ke sebaka sa yo mongwe.
    Ka sebaka sa gago se se latelago, tšwela pele mo o bego o le gona. Wa pele go fetša legato la 6 o a fenya.
classroom-pairing-sheet = Letlakala la dipara
classroom-table = Tafola
classroom-starts = Wa pele
classroom-second = Wa bobedi
classroom-result = Poelo
classroom-certificates = Ditifikeiti
classroom-certificate = Setifikeiti
classroom-certificates-for-all = Se tee go ngwana yo mongwe le yo mongwe yo a ralokilego
classroom-no-certificates = Maemo a mararo a pele a hwetša setifikeiti ge phadišano e fedile.
classroom-award =
    { $place ->
        [1] Nkgwete
        [2] Maemo a bobedi
        [3] Maemo a boraro
       *[other] O ralokile gabotse
    }
classroom-certificate-line = Phadišano ya { $game } ya baraloki ba { $count }
classroom-signature = Morutiši
classroom-guide-title-start = Go tloga lenaneong la klase go ya raonteng ya 1
classroom-guide-text-start =
    Kgotla “Klase”, ke moka “Phadišano ye mpsha”.
    Kgotla “Bula lenaneo la klase” o kgethe faele ya gago, goba o mamaretše maina. A lekole, ke moka o kgotle “Diriša maina a”. Nakong ye e tlago, kgotla klase ya gago fela.
    Kgomo e botšiša ka mothalo ofe goba ofe wo e se nago bonnete ka wona. Kgotla mothalo go o tlogela goba go o buša, o phošolle klase ge e fošagetše.
    Kgetha papadi le nako ye o nago le yona. Kgomo e šišinya leano le le swanelago.
    Kgotla “Thoma raonte ya 1”, ke moka “Projekthara”. Ngwana yo mongwe le yo mongwe o hwetša leina la gagwe le tafola ya gagwe.
classroom-guide-title-round = Nakong ya raonte
classroom-guide-text-round =
    Ngwana wa lerontho o raloka pele. Thomiša sešupanako ge bohle ba dutše.
    Go papadi ya boto ya nnete, kgotla leina la mofenyi, goba = ge e le tekano. Go raloka sedirišweng se, kgotla khutlotharo tafoleng yeo.
    Ge nako e fedile, go fenya wa dikgomo goba dipeu tše ntši, go sego bjalo ke tekano. “Fetša nako” e balela dipapadi tša sedirišweng se.
    Papadi ya sedirišweng se le yona e bontšha sešupanako. Ge papadi ya boto e re “Nako e fedile”, kgotla moo. Ge moraloki a le gare a kgetha se a se thuntšhago, go thuntšha moo go a balwa.
    Ge dipoelo di tsene, kgotla “Raonte ye e latelago”.
    Phadišano e fela fela ge ditafola ka moka tša diraonte ka moka di na le poelo. Kgomo e bontšha raonte ye e sa e nyakago.
    Go fetola para pele e raloka, goba go fa ngwana yo mongwe maikhutšo, kgotla “Fapantšha bana ba babedi” ka tlase ga ditafola.
    E fela ka sefala sa bafenyi le ba lesome ba pele. Ba bangwe ba ka tlase ga “Maemo ka moka le dikgaoganyo”.
classroom-guide-title-room = Difounong tša bana
classroom-guide-text-room =
    Khomphutheng, kgotla “Bula phapoši” le klase ya gago. Ngwana yo mongwe le yo mongwe o tsena go Wi-Fi goba hotspot ya gago, a sekena khoutu ya QR gomme a kgotla leina la gagwe.
    Hotspot ya Windows e tšea didirišwa tše 8, ya Android tše 5 go ya go tše 10. Go tše ntši, diriša router, goba bana ba babedi ba abelane founo mola ba bangwe ba raloka pampiring.
    Founo ye nngwe le ye nngwe e bontšha tafola ya yona, gomme dipoelo tša yona di a itsenya. “Diboto bjale” e bontšha dipapadi, gomme “Ntebeleleng” e emiša bohle.
    Leina le fošagetše? Ka tlase ga “Phapoši”, le kgotle go le lokolla. Ge khomphutha e thoma lefsa, kgotla “Bula phapoši gape”. Tswalela phapoši ka morago ga thuto.
classroom-guide-title-mistakes = Ge o kgotlile ka phošo
classroom-guide-text-mistakes =
    Mosebe wo o kobegilego godimo o dirolla phetogo ya mafelelo: poelo, raonte ye mpsha, goba ngwana yo a timilwego.
    O kgotlile leina le le fošagetšego? Kgotla le le nepagetšego. Mosebe wa kgauswi le leina la raonte o boela diraonteng tše di fetilego.
    Ge go na le dipapadi tše pedi ka para, Kgomo e botšiša ge eba o kgotletše papadi ya bobedi goba phošollo.
    Raonte ye go sego yo a ralokilego go yona e ka bušetšwa morago, ka konope ya ka tlase ga ditafola tša yona.
classroom-guide-title-children = Go latelwa, go se be gona goba go tloga ka pela
classroom-guide-text-children =
    Ka tlase ga “Bana”, tima yo a sego gona, goba o kgotle “Tsenya yo a latetšwego”. Go fetoga fela ditafola tše di swanetšego go fetoga.
    Go yo a latetšwego, kgotla leina le Kgomo e le tsebago goba o ngwale le lefsa. Ngwana yo mofsa o tsena klaseng ya ba bangwe.
classroom-guide-title-formats = Mekgwa ye meraro
classroom-guide-text-formats =
    Swiss e swanela klase ka moka: bohle ba raloka diraonteng ka moka, gomme bafenyi ba kopana le bafenyi. Ge palo e sa arolege ka pedi, ngwana o tee o ba le maikhutšo a hwetša ntlha. Ge diraonte e le tše ntši gomme bana e se ba bantši, ba babedi ba ka kopana gape, gomme Kgomo e a bolela.
    Bohle le bohle e swanela sehlopha se sennyane: yo mongwe le yo mongwe o kopana le bohle.
    Phadišanong ya go ntšhana yo a fentšwego o a tšwa. Para ye e lekanego e fapantšha mebala ya raloka gatee gape. Ge le yona e le tekano, ngwana yo a bego a le wa bobedi go yona o fetela pele.
    Bana ba dintlha tša go lekana ba aroganywa ka dikgaoganyo tše di hlalošwago ka tlase ga “Maemo”.
classroom-guide-title-teams = Dintlo le dikolo
classroom-guide-text-teams =
    Ge lenaneo la klase le na le kholomo ya ntlo goba sekolo, Kgomo e a e bala. Go sego bjalo ngwala sekolo ka tlase ga maina, goba o kgotle “Dihlopha” o kgethele ngwana yo mongwe le yo mongwe.
    Go diklase tša go feta e tee, kgotla “Diklase tše mmalwa mmogo” phadišanong ye mpsha. “Aroganya ba sehlopha se tee” e ba kopanya le dihlopha tše dingwe mo dipalo di dumelago.
    Phesente ya sehlopha ke karolo ya sona ya dintlha tša dipapadi tša kgahlanong le ba bangwe, ka gona sehlopha se sennyane se ka fenya se segolo.
classroom-guide-title-season = Sehla
classroom-guide-text-season =
    Kgotla “Sehla se sefsa”, se fe leina, o bulele diphadišano tše di balwago, tša dipapadi dife goba dife. Ka morago ga phadišano ye e latelago, bula sehla o kgotle “Fetola” go e tsenya.
    Sehla se na le lenaneo le tee la bana le le tee la dihlopha. Se bontšhe ka “Projekthara”, se gatiše, goba o se bolokele spreadsheet.
classroom-guide-title-teach = Go ruta papadi
classroom-guide-text-teach =
    Ka tlase ga “Ruta papadi” go na le thuto ka ditlhaka tše kgolo tša projekthara, boto ya go gatišwa, le matlakala a diphazele le dikarabo tša tšona.
    “Tšwelopele ya klase” e bontšha gore ke mang a ithutilego eng, le dipalomoka. Swaya ngwana yo a ithutilego pampiring.
classroom-guide-title-year = Ngwaga wo o tlago
classroom-guide-text-year =
    Bula lenaneo le lefsa la klase bjalo ka mehla. Kgomo e lemoga bana ba e ba tsebago, gomme e botšiša gatee. Kgotla “Ba šuthiše”, gomme ba šala le dikelo, tšwelopele le dihlopha tša bona.
    Ge lenaneo le tlatša klase ka bana ba bafsa, Kgomo e botšiša ge eba ba ngwagola ba ntšhwe go yona. Diphadišano tše di fedilego di šala le diklase le dihlopha tšeo di bego di na le tšona.
classroom-guide-title-print = Pampiri
classroom-guide-text-print =
    Ka tlase ga “Gatiša” go na le boto le melao ya yona, matlakala a dipara, maemo le ditifikeiti. Ga o na segatiši? Kgotla “Boloka e le faele” o e gatiše go gongwe.
classroom-guide-title-safe = Go šireletša dipoelo
classroom-guide-text-safe =
    Poelo ye nngwe le ye nngwe e bolokwa ge o e kgotla. Ge mohlagase o tima, bula Kgomo gape o kgotle phadišano ya gago.
    Mafelelong a letšatši, kgotla “Dira bekapo” o boloke faele go memory stick.
    Go kopanya goba go bušetša go direga ka botlalo goba ga go direge le gatee. Ge mohlagase o tima ka nako yeo, Kgomo e go botša se se diregilego ge o e bula gape.
    PIN, ye e bewago ka tlase ga “Dira bekapo”, e kgopelwa go diphošollo, go dirolla, go bulela goba go tima bana, diraonte tša tlaleletšo le go fetša nako ka pela. E thibela bana ba go rata go tseba, ga e dire go feta moo.
    PIN e šireletša le go fapantšha, dihlopha, dihla, maswao le go šuthišetša bana klaseng ye mpsha.
classroom-guide-title-devices = Didirišwa tša go feta se tee
classroom-guide-text-devices =
    Sedirišweng se tee, kgotla “Boloka bekapo”. Go se sengwe, kgotla “Bula bekapo”, bala tše di tlago fetoga, o kgotle “Kopanya”. Dira ka tatelano efe goba efe, gantši ka mo o ratago.
    Tsenya dipoelo sedirišweng sefe goba sefe. Di kopanye go se tee, dira dipara tša raonte ye e latelago moo, o di kopanye go se sengwe gape. Ge bobedi di dirile dipara, go šala tše di nago le dipoelo tše ntši.
    Ge didirišwa di sa kwane, mohlala ka gore go fentše mang, dikarabo ka bobedi di a bolokwa tša swaiwa ka leswao la temošo. Kgotla “Rarolla phapano”, ke moka se se nepagetšego. Ga go nkgwete go fihla o dira bjalo.
    Pele ga go kopanya, Kgomo e botšiša ka bana ba maina a go swana, gomme e go dumelela go boloka phadišano ye sedirišwa se sengwe se e phumotšego.
    Go kopanya ga go ke go buša ngwana yo a phumotšwego. “Bušetša” e a mmuša, ka ge e bea bekapo legatong la tšohle sedirišweng.
