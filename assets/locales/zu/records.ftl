### Model-translated from English. See terms.md.

records-sections = Izigaba
records-leaderboard = Abaphambili
records-games-tab = Imidlalo
records-players = Abadlali
records-backup = Isipele

records-who-played = Ubani obedlala?
records-who-played-side = Ubani obengu-{ $side }?
records-add-name = Faka igama
records-someone-else = Omunye umuntu
records-skip = Yeqa
records-unname = Shiya kungenagama
records-saved-for = Umphumela ugcinelwe u-{ $name }.
records-nobody = Sibanibani
records-computer = Khompyutha (izinga { $level })

records-name = Igama
records-find = Funa igama
records-find-or-add = Funa igama, noma ubhale elisha
records-add-named = Faka u-“{ $name }” njengomdlali omusha
records-type-for-more = { $count ->
    [one] Kusenomunye umdlali ongu-{ $count }. Bhala igama ukuze umthole.
   *[other] Kusenabanye abadlali abangu-{ $count }. Bhala igama ukuze ubathole.
}
records-playing = Ubani odlalayo?
records-playing-about = Umdlali ngamunye uba neyakhe imidlalo engakapheli, futhi imiphumela yakhe igcinwa ngegama lakhe.
records-playing-nobody = Dlala ngaphandle kwegama

records-game = Umdlalo
records-class = Ikilasi
records-all-classes = Wonke amakilasi
records-period = Isikhathi
records-period-all = Sonke isikhathi
records-period-today = Namuhla
records-period-week = Kuleli sonto
records-period-month = Kule nyanga
records-period-year = Kulo nyaka
records-place = Indawo
records-player = Umdlali
records-rating = Isilinganiso
records-wins = Ukunqoba
records-draws = Ukulingana
records-losses = Ukuhlulwa
records-wins-letter = N
records-draws-letter = L
records-losses-letter = H
records-rating-about = Wonke umuntu uqala ngesilinganiso esingu-1500. Siyakhuphuka uma unqoba, ikakhulukazi uma uhlula umdlali onamandla kunawe. Imidlalo esebenzise imikhondo, ukuhlehlisa noma imithetho yasekhaya ayisishintshi.
records-pace = Isivinini
records-score = Amaphuzu
records-perfects = Ngqo
records-date = Usuku
records-no-standings = Indawo yokuqala ayinamuntu! Qeda umdlalo we-{ $game } bese ufaka igama lakho.
records-no-clears = Indawo yokuqala ayinamuntu! Qeda wonke amazinga ayisithupha ngalesi sivinini ukuze uyithathe.
records-nobody-matches = Ayikabi bikho imiphumela yaleli kilasi ngalesi sikhathi.
records-play = Dlala i-{ $game }
records-more = Bonisa okunye ({ $count })
records-save-standings = Gcinela ispredishithi (CSV)

records-games = Imidlalo ephelile
records-no-games = Imidlalo ephelile igcinwa lapha, ukuze uphinde uyibuke.
records-choose-a-game = Khetha umdlalo
records-beat = U-{ $winner } uhlule u-{ $loser }
records-drew = U-{ $first } no-{ $second } balingene
records-played = U-{ $first } udlale no-{ $second }
records-cleared = U-{ $name } uthole amaphuzu angu-{ $score }
records-in-tournament = Umqhudelwano
records-corrected = Ulungisiwe
records-struck = Ukhanseliwe
records-struck-about = Umdlalo uhlala ohlwini, kodwa awubalwa.
records-not-rated = Awunasilinganiso
records-unrated-help = Lo mdlalo awusishintshi isilinganiso, ngoba kusetshenziswe umkhondo noma ukuhlehlisa.
records-unrated-house-rules = Lo mdlalo awusishintshi isilinganiso, ngoba usebenzise imithetho yasekhaya.
records-unrated-study = Lo mdlalo awukho ohlwini lwabaphambili, ngoba awudlalwanga lapha kusukela ekuqaleni.
records-unrated-unnamed = Lo mdlalo awusishintshi isilinganiso, ngoba kudingeka abadlali ababili abahlukene abanamagama.
records-correct = Lungisa lo mphumela
records-result = Umphumela
records-won = U-{ $name } unqobile
records-draw = Ukulingana
records-stands = Amaphuzu ayabalwa
records-save = Gcina
records-open-tournament = Vula umqhudelwano

records-no-players = Akekho osefake igama. Lifake manje, noma ekupheleni komdlalo.
records-add-player = Faka umdlali
records-add-class = Faka ikilasi lonke
records-added = U-{ $name } usefakiwe.
records-add-namesake = U-{ $name } usevele engumdlali. Ufaka enye ingane enaleli gama?
records-class-if-any = Ikilasi (ungashiya kungenalutho)
records-edit = Shintsha
records-ratings-and-tools = Izilinganiso, imidlalo namathuluzi kathisha
records-emblem-animal = Isilwane
records-emblem-colour = Umbala
records-merge-player = Hlanganisa
records-merge-about = Ingabe u-{ $name } uvela kabili ohlwini? Khetha leli elinye igama. Yilo elizosala, lithole yonke imidlalo.
records-merge-question = Unika u-{ $into } yonke imidlalo ka-{ $from }, bese ususa u-{ $from } ohlwini? Lokhu ngeke kuhlehliswe.
records-delete = Sula
records-delete-question = Uyamsula u-{ $name }, kanye namaphuzu, imidlalo nenqubekela phambili yakhe? Abanye abadlali bazosala nemidlalo abayidlale no-{ $name }, ingenalo igama lakhe. Lokhu ngeke kuhlehliswe.
records-deleted = U-{ $name } usesuliwe.
records-best-level = Izinga eliphezulu lekhompyutha elihluliwe: { $level }
records-graph = { $count ->
    [one] Emdlalweni ongu-{ $count }, isilinganiso sisuke ku-{ $first } saya ku-{ $last }.
   *[other] Emidlalweni engu-{ $count }, isilinganiso sisuke ku-{ $first } saya ku-{ $last }. Esiphezulu kakhulu besingu-{ $highest }.
}

records-animal-cow = Inkomo
records-animal-lion = Ibhubesi
records-animal-elephant = Indlovu
records-animal-owl = Isikhova
records-animal-zebra = Idube
records-animal-hare = Unogwaja
records-animal-tortoise = Ufudu
records-animal-fish = Inhlanzi
records-animal-frog = Ixoxo
records-animal-giraffe = Indlulamithi
records-animal-bee = Inyosi
records-animal-hippo = Imvubu
records-colour-gold = Ophuzi
records-colour-sky = Oluhlaza okwesibhakabhaka
records-colour-clay = Obomvu
records-colour-leaf = Oluhlaza okotshani
records-colour-plum = Onsomi
records-colour-teal = Oluhlaza okolwandle

records-back-up-title = Gcina ikhophi
records-back-up-about = Isipele yifayela elilodwa elinabo bonke abadlali, imiphumela, imiqhudelwano, imidlalo engakapheli nezilungiselelo. Sinamagama ezingane, ngakho sigcine endaweni ephephile.
records-back-up = Gcina isipele
records-open-title = Hlanganisa noma ubuyisele
records-open-about = Ngenisa imiphumela evela kwenye idivayisi, noma ubuyele ekhophini yangaphambilini. Uzobona okusefayeleni ngaphambi kokuba kushintshe lutho.
records-open = Vula isipele
records-backup-of = Isipele sangomhla ka-{ $date }
records-results = Imiphumela
records-merge-backup-about = Ukuhlanganisa kwengeza abadlali nemiphumela yefayela kulokhu okulapha, kanye nakho konke okulungisiwe nokusuliwe. Kuphephile ukukwenza kabili.
records-merge-backup = Hlanganisa
records-merged = Isipele sihlanganisiwe.
records-restore-about = Ukubuyisela kususa konke okulapha, kufake okusefayeleni.
records-restore = Buyisela
records-restore-question = { $count ->
    [0] Ususa bonke abadlali, imiphumela, imiqhudelwano, imidlalo engakapheli nezilungiselelo kule divayisi, ufake okusesipeleni?
    [one] Umphumela ongu-{ $count } okule divayisi awukho esipeleni, futhi uzolahleka. Ususa konke okulapha, ufake okusesipeleni?
   *[other] Imiphumela engu-{ $count } ekule divayisi ayikho esipeleni, futhi izolahleka. Ususa konke okulapha, ufake okusesipeleni?
}
records-restored = Isipele sibuyiselwe.
records-sheet-title = Ispredishithi
records-sheet-about = Gcina yonke imiphumela njengefayela elivuleka ku-Excel noma kwesinye ispredishithi. Ukuze ugcine ilogi, iya ohlwini lwabaphambili.
records-save-results = Gcina yonke imiphumela (CSV)
records-save-xlsx = Gcina njengefayela le-Excel (xlsx)
records-file-saved = Ifayela ligciniwe.
records-backup-incomplete = Isipele sigciniwe, kodwa kushiywe idatha ethile i-Kgomo engakwazi ukuyifunda. Gcina izipele zakho ezindala.
records-rules = Imithetho
records-first-player = Umdlali wokuqala
records-second-player = Umdlali wesibili
records-note = Inothi
records-side-won-first = Kunqobe umdlali wokuqala
records-side-won-second = Kunqobe umdlali wesibili

records-reading = Kufundwa isipele…
records-working = Kuyagcinwa…
records-no-answer = I-Kgomo ime ingakasho ukuthi lokhu kusebenzile yini. Vula isipele futhi ukuze ubone okusasele.
records-done = Kulungile
records-merge-preview = Okwenziwa ukuhlanganisa lapha
records-restore-preview = Okwenziwa ukubuyisela lapha
records-effects-players-added = Abadlali abafakwayo ({ $count })
records-effects-players-changed = Abadlali abashintshwayo ({ $count })
records-effects-players-removed = Abadlali abasuswayo ({ $count })
records-effects-players-progress = Izifundo noma izindida ezishintshwayo ({ $count })
records-effects-results-added = Imiphumela efakwayo ({ $count })
records-effects-results-changed = Imiphumela eshintshwayo ({ $count })
records-effects-results-removed = Imiphumela esuswayo ({ $count })
records-effects-tournaments-added = Imiqhudelwano efakwayo ({ $count })
records-effects-tournaments-changed = Imiqhudelwano eshintshwayo ({ $count })
records-effects-tournaments-removed = Imiqhudelwano esuswayo ({ $count })
records-effect-before = Ngaphambili
records-effect-after = Kamuva
records-effect-paired-anew = Umzuliswano { $number } uqhathwe ngokuhlukile
records-effect-more = nokunye okungu-{ $count }
records-effect-none = Alukho ushintsho kubadlali, emiphumeleni noma emiqhudelwaneni.
records-effect-house-rules = Imithetho yasekhaya esuswayo noma eshintshwayo: { $names }
records-effect-unfinished = Imidlalo engakapheli elahlwayo, noma ebuyiselwa emuva: { $count }
records-effect-disagreements =
    { $count ->
        [one] La madivayisi amabili awavumelani ngento engu-{ $count }. Kugcinwa kokubili, bese ukhetha ngemva kokuhlanganisa.
       *[other] La madivayisi amabili awavumelani ngezinto ezingu-{ $count }. Kugcinwa kokubili, bese ukhetha ngemva kokuhlanganisa.
    }
records-keep-about = Umqhudelwano othi “{ $name }” usuliwe kwenye idivayisi.
records-keep = Gcina “{ $name }”
records-join-question = Ingabe u-{ $first } no-{ $second } bayingane eyodwa?
records-join-two = Cha, izingane ezimbili
records-join-one = Yebo, ibizwa ngo-{ $name }
records-join-theirs = Esipeleni
records-join-ours = Kule divayisi
records-game-count =
    { $count ->
        [one] Umdlalo ongu-{ $count }
       *[other] Imidlalo engu-{ $count }
    }
records-join-latest = Owakamuva: { $result }, { $date }

records-disagreements = Ukungavumelani
records-disagreements-about = Lokhu kushintshwe ngokwehlukana kumadivayisi amabili. Thepha okuyikho. Okukhethile kufika kwamanye amadivayisi ngesipele sakho esilandelayo.
records-disagreements-left =
    { $count ->
        [0] Akusekho okumele kuxazululwe.
        [one] Ukungavumelani okungu-{ $count } okumele kuxazululwe
       *[other] Ukungavumelani okungu-{ $count } okumele kuxazululwe
    }
records-settle = Xazulula ukungavumelani ({ $count })
records-disputed = Amadivayisi amabili awavumelani
records-in-use = Kusetshenziswa okwamanje
records-settled = Kukhethiwe
records-which-name = Yiliphi igama okuyilona?
records-which-class = Yiliphi ikilasi okuyilona?
records-which-result = Yimuphi umphumela okuyiwona?
records-which-result-of = Yimuphi umphumela womdlalo { $game } okuyiwona?
records-which-fate = Laba ababili badlalile, kodwa umzuliswano ubaqhathe ngenye indlela. Kumele kubalwe kanjani?
records-round = Umzuliswano { $number }
records-fate-friendly = Njengomdlalo wobungane
records-friendly-about = Ubalwa ohlwini lwabaphambili, hhayi emqhudelwaneni.
records-fate-counted = Emqhudelwaneni
records-counted-about = Uthatha indawo yamatafula abo kulo mzuliswano. Umdlalo odlalwe kwelinye lawo uba owobungane.
records-fate-struck = Kungabalwa nhlobo

records-pin = I-PIN kathisha
records-pin-about = Uma kune-PIN, nguwe wedwa okwazi ukulungisa imiphumela, ukushintsha abasemqhudelwaneni, ukushintsha noma ukusula abadlali, nokuhlanganisa noma ukubuyisela isipele. Ivimba izingane ezinelukuluku, kodwa ayiyifihli futhi ayiyivikeli idatha.
records-pin-set = Setha i-PIN
records-pin-change = Shintsha i-PIN
records-pin-remove = Susa i-PIN
records-pin-new = I-PIN entsha (izinombolo ezingu-4 kuya kwezingu-8)
records-pin-again = Yibhale futhi
records-pin-differs = La ma-PIN amabili awafani. Wabhale futhi.
records-pin-is-set = I-PIN isethiwe.
records-pin-is-removed = I-PIN isusiwe.
records-pin-needed = Lokhu kudinga i-PIN kathisha.
records-pin-unlock = Qhubeka
records-pin-forgotten = Ukhohlwe i-PIN?
records-pin-reset = Gcina isipele, sona asinayo i-PIN. Bese usula idatha ye-Kgomo kule divayisi, ubuyisele isipele.

records-error-no-such-player = Lowo mdlali usesuliwe.
records-error-same-player = Khetha abadlali ababili abahlukene.
records-error-in-tournament = Lo mdlalo ubuyingxenye yomqhudelwano. Lungisa umphumela wawo khona.
records-error-wrong-pin = Leyo akuyona i-PIN. Zama futhi.
records-error-not-a-pin = I-PIN inezinombolo ezingu-4 kuya kwezingu-8, njengo-2580.
records-error-not-a-backup = Lelo fayela akusona isipele se-Kgomo. Akukho okushintshile.
records-error-damaged-backup = Leso sipele asiphelele noma sishintshiwe selokhu sagcinwa. Akukho okushintshile lapha. Kopisha ifayela futhi, noma ugcine elisha.
records-error-newer-backup = Leso sipele sagcinwa yi-Kgomo entsha kunale. Akukho okushintshile. Faka i-Kgomo entsha kule divayisi, bese uzama futhi.
