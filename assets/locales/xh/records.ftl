records-sections = Amacandelo
records-leaderboard = Abaphambili
records-games-tab = Imidlalo
records-players = Abadlali
records-backup = Ikopi
records-who-played = Ngubani odlalileyo?
records-who-played-side = Ngubani obengu{ $side }?
records-add-name = Yongeza igama
records-someone-else = Omnye umntu
records-skip = Tsiba
records-unname = Shiya kungekho gama
records-saved-for = Isiphumo sigcinelwe u{ $name }.
records-nobody = Nantsika
records-computer = Khompyutha inqanaba { $level }

records-name = Igama
records-find = Khangela igama
records-find-or-add = Khangela igama, okanye ubhale elitsha
records-add-named = Yongeza u-“{ $name }” abe ngumdlali omtsha
records-type-for-more =
    { $count ->
        [one] Kusekho umdlali omnye. Bhala igama ukuze umfumane.
       *[other] Kukho abanye abadlali aba-{ $count }. Bhala igama ukuze ubafumane.
    }
records-playing = Ngubani odlalayo?
records-playing-about = Umdlali ngamnye unemidlalo yakhe esaqhubekayo, neziphumo zakhe zigcinwa ngegama lakhe.
records-playing-nobody = Dlala ngaphandle kwegama

records-game = Umdlalo
records-class = Iklasi
records-all-classes = Zonke iiklasi
records-period = Ixesha
records-period-all = Lonke ixesha
records-period-today = Namhlanje
records-period-week = Kule veki
records-period-month = Kule nyanga
records-period-year = Kulo nyaka
records-place = Indawo
records-player = Umdlali
records-rating = Umgangatho
records-wins = Uloyiso
records-draws = Ukulingana
records-losses = Ukoyiswa
records-wins-letter = Y
records-draws-letter = L
records-losses-letter = Yw
records-rating-about = Wonke umntu uqala ngomgangatho we-1500. Uyenyuka xa uphumelela, ngakumbi xa usoyisa umdlali onamandla kunawe. Imidlalo enemikhondo, ukubuyisa okanye imithetho yasekhaya ayiwutshintshi.
records-pace = Isantya
records-score = Amanqaku
records-perfects = Ngqo
records-date = Umhla
records-no-standings = Indawo yokuqala ayinamntu! Gqiba umdlalo we-{ $game } uze wongeze igama lakho.
records-no-clears = Indawo yokuqala ayinamntu! Gqiba onke amanqanaba amathandathu ngesi santya ukuze uyithathe.
records-nobody-matches = Akukabikho ziphumo zale klasi neli xesha.
records-play = Dlala i-{ $game }
records-more = Bonisa okunye ({ $count })
records-save-standings = Gcinela ispredishithi (CSV)

records-games = Imidlalo egqityiweyo
records-no-games = Imidlalo egqityiweyo igcinwa apha, ukuze uphinde uyibukele.
records-choose-a-game = Khetha umdlalo
records-beat = U{ $winner } woyise u{ $loser }
records-drew = U{ $first } no{ $second } balingene
records-played = U{ $first } udlale no{ $second }
records-cleared = U{ $name } ufumene amanqaku a-{ $score }
records-in-tournament = Itumente
records-corrected = Silungisiwe
records-struck = Asibalwa
records-struck-about = Umdlalo uhlala kuluhlu, kodwa awubalwa.
records-not-rated = Ngaphandle komgangatho
records-unrated-help = Lo mdlalo awutshintshi mgangatho, kuba kusetyenziswe umkhondo okanye ukubuyisa.
records-unrated-house-rules = Lo mdlalo awutshintshi mgangatho, kuba usebenzise imithetho yasekhaya.
records-unrated-study = Lo mdlalo awukho kuluhlu lwabaphambili, kuba awuqalelanga apha ukusuka ekuqaleni.
records-unrated-unnamed = Lo mdlalo awutshintshi mgangatho, kuba kufuneka abadlali ababini abahlukeneyo abanamagama.
records-correct = Lungisa esi siphumo
records-result = Isiphumo
records-won = U{ $name } uphumelele
records-draw = Ukulingana
records-stands = Amanqaku ayabalwa
records-save = Gcina
records-open-tournament = Vula itumente

records-no-players = Akukabikho mntu unike igama. Yongeza elinye ngoku, okanye ekupheleni komdlalo.
records-add-player = Yongeza umdlali
records-add-class = Yongeza iklasi yonke
records-added = U{ $name } wongeziwe.
records-add-namesake = U{ $name } sele engumdlali. Uyamongeza omnye umntwana oneli gama?
records-class-if-any = Iklasi (ungashiya kungenanto)
records-edit = Hlela
records-ratings-and-tools = Imigangatho, imidlalo nezixhobo zikatitshala
records-emblem-animal = Isilwanyana
records-emblem-colour = Umbala
records-merge-player = Dibanisa
records-merge-about = Ingaba u{ $name } uvela kabini kuluhlu? Khetha elinye igama. Elo liyahlala, lifumane yonke imidlalo.
records-merge-question = Uyayinika u{ $into } yonke imidlalo ka{ $from }, umsuse u{ $from } kuluhlu? Oku akunakubuyiswa.
records-delete = Cima
records-delete-question = Uyamcima u{ $name }, namanqaku, imidlalo nenkqubela yakhe? Abanye abadlali bagcina imidlalo abayidlale no{ $name }, ngaphandle kwegama. Oku akunakubuyiswa.
records-deleted = U{ $name } ucinyiwe.
records-best-level = Elona nqanaba liphezulu lekhompyutha eloyisiweyo: { $level }
records-graph =
    { $count ->
        [one] Kumdlalo omnye, umgangatho usuke ku-{ $first } waya ku-{ $last }.
       *[other] Kwimidlalo emi-{ $count }, umgangatho usuke ku-{ $first } waya ku-{ $last }. Owona uphezulu ubungu-{ $highest }.
    }

records-animal-cow = Inkomo
records-animal-lion = Ingonyama
records-animal-elephant = Indlovu
records-animal-owl = Isikhova
records-animal-zebra = Iqwarhashe
records-animal-hare = Umvundla
records-animal-tortoise = Ufudo
records-animal-fish = Intlanzi
records-animal-frog = Isele
records-animal-giraffe = Indlulamthi
records-animal-bee = Inyosi
records-animal-hippo = Imvubu
records-colour-gold = Mthubi
records-colour-sky = Blowu
records-colour-clay = Bomvu
records-colour-leaf = Luhlaza
records-colour-plum = Mfusa
records-colour-teal = Blowu-luhlaza

records-back-up-title = Gcina ikopi yogcino
records-back-up-about = Ikopi yogcino yifayile enye enabo bonke abadlali, iziphumo, iitumente, imidlalo esaqhubekayo neesetingi. Inamagama abantwana, ngoko yigcine kwindawo ekhuselekileyo.
records-back-up = Gcina ikopi
records-open-title = Dibanisa okanye ubuyisele
records-open-about = Ngenisa iziphumo zesinye isixhobo, okanye ubuyele kwikopi yangaphambili. Uza kubona okusefayileni phambi kokuba kutshintshe nantoni na.
records-open = Vula ikopi
records-backup-of = Ikopi yomhla we-{ $date }
records-results = Iziphumo
records-merge-backup-about = Ukudibanisa kongeza abadlali neziphumo zefayile kwezi zilapha, kunye nako nakuphi ukulungisa nokucima. Akunangozi ukukwenza kabini.
records-merge-backup = Dibanisa
records-merged = Ikopi idityanisiwe.
records-restore-about = Ukubuyisela kubeka okusefayileni endaweni yayo yonke into elapha.
records-restore = Buyisela
records-restore-question =
    { $count ->
        [0] Uyakubeka okukwikopi endaweni yabo bonke abadlali, iziphumo, iitumente, imidlalo esaqhubekayo neesetingi zesi sixhobo?
        [one] Isiphumo esinye kwesi sixhobo asikho kwikopi, kwaye siza kulahleka. Uyayibeka ikopi endaweni yayo yonke into elapha?
       *[other] Iziphumo ezi-{ $count } kwesi sixhobo azikho kwikopi, kwaye ziza kulahleka. Uyayibeka ikopi endaweni yayo yonke into elapha?
    }
records-restored = Ikopi ibuyiselwe.
records-sheet-title = Ispredishithi
records-sheet-about = Gcina zonke iziphumo njengefayile, ye-Excel okanye yesinye ispredishithi. Ukuze ugcine ilogi, yiya kuluhlu lwabaphambili.
records-save-results = Gcina zonke iziphumo (CSV)
records-save-xlsx = Gcina njengefayile ye-Excel (xlsx)
records-file-saved = Ifayile igciniwe.
records-backup-incomplete = Ikopi igciniwe, kodwa ayinayo enye idatha iKgomo engakwaziyo ukuyifunda. Gcina iikopi zakho ezindala.
records-rules = Imithetho
records-first-player = Umdlali wokuqala
records-second-player = Umdlali wesibini
records-note = Inkcazo
records-side-won-first = Umdlali wokuqala uphumelele
records-side-won-second = Umdlali wesibini uphumelele

records-reading = Kufundwa ikopi…
records-working = Kuyagcinwa…
records-no-answer = IKgomo ime ingekatsho ukuba oku kusebenzile na. Vula ikopi kwakhona ubone okusele ukwenziwa.
records-done = Kugqityiwe
records-merge-preview = Into ukudibanisa okuyenza apha
records-restore-preview = Into ukubuyisela okuyenza apha
records-effects-players-added = Abadlali abongeziwe ({ $count })
records-effects-players-changed = Abadlali abatshintshiwe ({ $count })
records-effects-players-removed = Abadlali abasusiwe ({ $count })
records-effects-players-progress = Izifundo okanye iiphazili ezitshintshiwe ({ $count })
records-effects-results-added = Iziphumo ezongeziwe ({ $count })
records-effects-results-changed = Utshintsho kwiziphumo ({ $count })
records-effects-results-removed = Iziphumo ezisusiwe ({ $count })
records-effects-tournaments-added = Iitumente ezongeziwe ({ $count })
records-effects-tournaments-changed = Utshintsho kwiitumente ({ $count })
records-effects-tournaments-removed = Iitumente ezisusiwe ({ $count })
records-effect-before = Ngaphambili
records-effect-after = Emva koko
records-effect-paired-anew = Izibini zomjikelo { $number } zahlukile
records-effect-more = nokunye oku-{ $count }
records-effect-none = Akukho tshintsho kubadlali, kwiziphumo okanye kwiitumente.
records-effect-house-rules = Imithetho yasekhaya esusiweyo okanye etshintshiwe: { $names }
records-effect-unfinished = Imidlalo engekapheli elahliweyo, okanye ebuyiselwe kwintshukumo yangaphambili: { $count }
records-effect-disagreements =
    { $count ->
        [one] Izixhobo ezibini azivumelani ngento enye. Zombini iinguqulelo ziyagcinwa, uze ukhethe emva kokudibanisa.
       *[other] Izixhobo ezibini azivumelani ngezinto ezi-{ $count }. Zombini iinguqulelo ziyagcinwa, uze ukhethe emva kokudibanisa.
    }
records-keep-about = Itumente ethi “{ $name }” icinywe kwesinye isixhobo.
records-keep = Gcina i-“{ $name }”
records-join-question = Ingaba u{ $first } no{ $second } ngumntwana omnye?
records-join-two = Hayi, ngabantwana ababini
records-join-one = Ewe, ngu{ $name }
records-join-theirs = Kwikopi
records-join-ours = Kwesi sixhobo
records-game-count =
    { $count ->
        [one] Umdlalo o-1
       *[other] Imidlalo emi-{ $count }
    }
records-join-latest = Owamva nje: { $result }, { $date }

records-disagreements = Iimpikiswano
records-disagreements-about = Ezi zinto zitshintshwe ngokwahlukileyo kwizixhobo ezibini. Cofa okuchanekileyo. Okukhethileyo kufika kwezinye izixhobo ngekopi yakho elandelayo.
records-disagreements-left =
    { $count ->
        [0] Akusekho nto yokulungisa.
        [one] Kusele impikiswano e-1
       *[other] Kusele iimpikiswano ezi-{ $count }
    }
records-settle =
    { $count ->
        [one] Lungisa impikiswano
       *[other] Lungisa iimpikiswano ezi-{ $count }
    }
records-disputed = Izixhobo ezibini azivumelani
records-in-use = Iyasebenza okwangoku
records-settled = Ikhethiwe
records-which-name = Leliphi igama elililo?
records-which-class = Yeyiphi iklasi eyiyo?
records-which-result = Sesiphi isiphumo esisiso?
records-which-result-of = Sesiphi isiphumo esisiso somdlalo { $game }?
records-which-fate = Aba babini badlalile, kodwa umjikelo ubadibanise nabanye. Mawubalwe njani lo mdlalo?
records-round = Umjikelo { $number }
records-fate-friendly = Ube ngumdlalo wobuhlobo
records-friendly-about = Ubalwa kuluhlu lwabaphambili, kodwa hayi kwitumente.
records-fate-counted = Kwitumente
records-counted-about = Uthatha indawo yeetafile zabo kulo mjikelo. Umdlalo odlalwe kwenye yazo uba ngumdlalo wobuhlobo.
records-fate-struck = Ungabalwa tu

records-pin = I-PIN katitshala
records-pin-about = Xa kukho i-PIN, nguwe kuphela onokulungisa iziphumo, atshintshe abakwitumente, atshintshe okanye acime abadlali, adibanise okanye abuyisele ikopi. Inqanda abantwana abathanda ukwazi, kodwa ayiyifihli kwaye ayiyikhuseli idatha.
records-pin-set = Seta i-PIN
records-pin-change = Tshintsha i-PIN
records-pin-remove = Susa i-PIN
records-pin-new = I-PIN entsha (amanani ama-4 ukuya kwasi-8)
records-pin-again = Yibhale kwakhona
records-pin-differs = Ezi PIN zimbini azifani. Zibhale kwakhona.
records-pin-is-set = I-PIN isetiwe.
records-pin-is-removed = I-PIN isusiwe.
records-pin-needed = Oku kufuna i-PIN katitshala.
records-pin-unlock = Qhubeka
records-pin-forgotten = Uyilibele i-PIN?
records-pin-reset = Gcina ikopi, engenayo i-PIN. Emva koko cima idatha yeKgomo kwesi sixhobo, uze ubuyisele ikopi.
records-error-no-such-player = Loo mdlali ucinyiwe.
records-error-same-player = Khetha abadlali ababini abahlukeneyo.
records-error-in-tournament = Lo mdlalo ubuyinxalenye yetumente. Lungisa isiphumo sawo apho.
records-error-wrong-pin = Leyo asiyiyo i-PIN. Zama kwakhona.
records-error-not-a-pin = I-PIN inamanani ama-4 ukuya kwasi-8, njengo-2580.
records-error-not-a-backup = Loo fayile asiyokopi yogcino yeKgomo. Akukho nto itshintshileyo.
records-error-damaged-backup = Loo kopi inqamlekile okanye itshintshiwe oko yagcinwayo. Akukho nto itshintshileyo apha. Kopa ifayile kwakhona, okanye ugcine entsha.
records-error-newer-backup = Loo kopi igcinwe yiKgomo entsha kunale. Akukho nto itshintshileyo. Hlaziya iKgomo kwesi sixhobo, uze uzame kwakhona.
