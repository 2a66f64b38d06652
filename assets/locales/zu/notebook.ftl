study-hide-computer = Fihla iminyakazo yekhompyutha
study-main-line = Buyela emdlalweni
study-notes = Amanothi ngalo mnyakazo
study-no-mark = Alukho uphawu
study-comment = Umbono
study-before = Umbono ngaphambi komnyakazo
study-promote = Khuphula le ndlela
study-cut = Sula kusukela lapha
study-cut-question = Sula iminyakazo kusukela ku-{ $first } kuya ku-{ $last }, nezindlela zayo nemibono?
study-save = Gcina
study-saved = Kugcinwe encwadini yamanothi.
study-details = Imininingwane
study-draft = Okusalungiswa
study-plain-counters = Izingcezu ezilula
study-title = Igama
study-player = Umdlali: { $side }
study-event = Umcimbi
study-date = Usuku
study-result = Umphumela
study-won = U-{ $side } unqobile
study-drawn = Kulinganiwe
study-no-result = Awukho umphumela

notebook = Incwadi yamanothi
notebook-studies = Imidlalo nocwaningo
notebook-empty = Akukagcinwa lutho lapha. Gcina umsebenzi wakho ebhodini lokuhlaziya, noma ubhale umdlalo.
notebook-untitled = Alikho igama
notebook-other-version = Kushintshwe kumadivayisi amabili: lolu olunye uhlobo
notebook-search = Thola umdlali, umcimbi noma igama
notebook-any-rules = Yonke imithetho
notebook-found = Okutholakele: { $count }
notebook-delete = Sula u-{ $title }
notebook-delete-question = Uyalusula ucwaningo oluthi “{ $title }”, nezindlela zalo nemibono? Lokhu ngeke kuhlehliswe.
notebook-record = Bhala umdlalo wangempela
notebook-record-moves = Bhala iminyakazo, njengokuthi 1. d2 2. b6, noma ushiye kungenalutho bese uyithepha ebhodini.
notebook-kept = Imidlalo efakwe encwadini yamanothi: { $count }.
notebook-known = Imidlalo ebivele ikhona: { $count }.
notebook-refused = Imidlalo engafundekanga: { $count }.
notebook-refused-game = Umdlalo { $number }: { $why }
notebook-error-no-such-study = Lolo cwaningo alusekho lapha.
notebook-error-full = Lolu cwaningo lugcwele. Sula indlela ethile, noma uqale olunye.
notebook-error-nameless = Qala ufake igama, umdlali noma umcimbi.
notebook-error-long-comment = Umbono ungaba nezinhlamvu ezingeqile kwezingu-{ $comment }.
notebook-error-long-detail = Igama, umcimbi noma usuku kungaba nezinhlamvu ezingeqile kwezingu-{ $detail }.
notebook-error-wrong-result = Iminyakazo iqeda umdlalo ngomunye umphumela.
notebook-error-too-many-games = Ifayela lingaba nemidlalo engeqile kwengu-{ $games }.
notebook-error-no-such-mistake = Leyo ndida ayisekho lapha.
error-text-too-deep = Lowo mbhalo unezindlela ezingene kwezinye ngaphezu kwezikhathi ezingu-{ $limit }.
open-more-games = Kuvulwe umdlalo wokuqala kuphela kulo mbhalo. Ukuze uyigcine yonke, wuvule emenyuni yebhodi lokuhlaziya.
open-unplayable = Izindlela ezingadlaleki zigcinwa njengemibono ({ $count }): { $quotes }
records-effects-studies-added = Ucwaningo olufakwayo ({ $count })
records-effects-studies-changed = Ucwaningo olushintshwayo ({ $count })
records-effects-studies-removed = Ucwaningo olususwayo ({ $count })

grade-forced = Uphoqelekile
grade-best = Ophambili
grade-good = Muhle
grade-inaccuracy = Iphutha elincane
grade-mistake = Iphutha
grade-blunder = Iphutha elikhulu
review-reply = Ngemva kuka-{ $played }, u-{ $side } udlala u-{ $reply }.
review-cost =
    { $game ->
        [moruba]
            { $count ->
                [one] Lokho kugcina kuzuze imbewu eyodwa.
               *[other] Lokho kugcina kuzuze izimbewu ezingu-{ $count }.
            }
        [shax]
            { $count ->
                [one] Lokho kugcina kuzuze itshe elilodwa.
               *[other] Lokho kugcina kuzuze amatshe angu-{ $count }.
            }
       *[other]
            { $count ->
                [one] Lokho kugcina kuzuze inkomo eyodwa.
               *[other] Lokho kugcina kuzuze izinkomo ezingu-{ $count }.
            }
    }
review-fall = Amathuba ka-{ $side }: { $to }%, esikhundleni sika-{ $from }%.
review-show-why = Bonisa isizathu
review-show-better = Umnyakazo ongcono
review-accuracy = Ukunemba: { $percent }%
review-cut-short = Ibhodi belimi kanje: { $standing }.

mistakes = Izindida zemidlalo yakho
mistakes-practise = Lungisa amaphutha ami
mistakes-pile = Ezanamuhla: { $due } · Ezizobuya: { $resting } · Ezifundiwe: { $learnt }
mistakes-task = Yithuba lika-{ $side }. Emdlalweni udlale u-{ $played }. Thola umnyakazo ongcono.
mistakes-due = Ezisele namuhla: { $count }
mistakes-none-due = Akusekho lutho lwanamuhla. Ukubuyekeza kwenza amaphutha akho asobala abe izindida.
mistakes-effect = Izindida zodlala engenalo igama ziyashintshwa.
mistakes-wrong = Kukhona umnyakazo ongcono.
mistakes-again = Zama futhi
mistakes-solved = Udlale kahle! Le izobuya ngolunye usuku.
mistakes-learnt = Udlale kahle! Le usuyifundile.

match-length = Imidlalo
match-single = Umdlalo owodwa
match-best-of = Imidlalo engu-{ $games }
match-next = Umdlalo olandelayo
match-new = Uchungechunge olusha
match-points = Amaphuzu: { $points }
match-game = Ngemva komdlalo { $number } kwengu-{ $games }:
match-run = Ngemva kwemidlalo engu-{ $count }:
match-won = U-{ $name } unqoba uchungechunge!
match-drawn = Uchungechunge luphele ngokulingana.

clock-other = Okunye
clock-minutes = Imizuzu ngamunye (1 kuya ku-{ $most })
clock-seconds = Imizuzwana ngomnyakazo (0 kuya ku-{ $most })
table-clock = Iwashi lomdlalo
table-clock-about = Elomdlalo osebhodini langempela. Bekani idivayisi phakathi kwenu. Ngemva komnyakazo ngamunye, thepha uhlangothi lwakho.
table-clock-start = Bonisa iwashi
table-clock-far = Iwashi eliphezulu noma elingakwesobunxele
table-clock-near = Iwashi eliphansi noma elingakwesokudla
table-clock-pause = Misa
table-clock-reset = Qala kabusha
table-clock-reset-question = Buyisela womabili amawashi ekuqaleni?
table-clock-out = Isikhathi siphelile
