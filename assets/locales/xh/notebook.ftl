study-hide-computer = Fihla iintshukumo zekhompyutha
study-main-line = Buyela emdlalweni
study-notes = Izimvo ngale ntshukumo
study-no-mark = Akukho phawu
study-comment = Uluvo
study-before = Uluvo olwandulela intshukumo
study-promote = Yenza le ndlela ibe yeyona
study-cut = Cima ukusuka apha
study-cut-question = Uyazicima iintshukumo { $first } ukuya ku-{ $last }, neendlela zazo ezisecaleni nezimvo?
study-save = Gcina
study-saved = Kugcinwe kwincwadana.
study-details = Iinkcukacha
study-draft = Idrafti
study-plain-counters = Iipisi ezingqukuva
study-title = Igama
study-player = Umdlali: { $side }
study-event = Umsitho
study-date = Umhla
study-result = Isiphumo
study-won = U{ $side } uphumelele
study-drawn = Kulinganwe
study-no-result = Akukho siphumo

notebook = Incwadana
notebook-studies = Uphononongo nemidlalo
notebook-empty = Akukabikho nto igcinwe apha. Gcina umsebenzi wakho webhodi yohlalutyo, okanye ubhale phantsi umdlalo.
notebook-untitled = Akukho gama
notebook-other-version = Kutshintshwe kwizixhobo ezibini: le yenye inguqulelo
notebook-search = Khangela umdlali, umsitho okanye igama
notebook-any-rules = Nayiphi imithetho
notebook-found = Kufunyenwe: { $count }
notebook-delete = Cima u-{ $title }
notebook-delete-question = Uyamcima u-“{ $title }”, neendlela ezisecaleni nezimvo? Oku akunakubuyiswa.
notebook-record = Bhala phantsi umdlalo wokwenene
notebook-record-moves = Bhala iintshukumo, njengo-1. d2 2. b6, okanye ushiye kungenanto uze uzicofe ebhodini emva koku.
notebook-kept = Imidlalo eyongezwe kwincwadana: { $count }.
notebook-known = Imidlalo ebisele inayo: { $count }.
notebook-refused = Imidlalo engafundekanga: { $count }.
notebook-refused-game = Umdlalo { $number }: { $why }
notebook-error-no-such-study = Olo phononongo alusekho apha.
notebook-error-full = Olu phononongo lugcwele. Cima indlela, okanye uqale olunye uphononongo.
notebook-error-nameless = Lunike igama, umdlali okanye umsitho kuqala.
notebook-error-long-comment = Uluvo alunakuba noonobumba abangaphezu kwe-{ $comment }.
notebook-error-long-detail = Igama, umsitho okanye umhla awunakuba noonobumba abangaphezu kwe-{ $detail }.
notebook-error-wrong-result = Iintshukumo ziphelisa umdlalo ngesinye isiphumo.
notebook-error-too-many-games = Ifayile ayinakuba nemidlalo engaphezu kwe-{ $games }.
notebook-error-no-such-mistake = Loo phazili ayisekho apha.
error-text-too-deep = Loo mbhalo uneendlela ezisecaleni ezingena kwezinye ngaphezu kwamanqanaba a-{ $limit }.
open-more-games = Kuvulwe umdlalo wokuqala kuphela kulo mbhalo. Ukuze uyigcine yonke, wuvule kwimenyu yebhodi yohlalutyo.
open-unplayable = Iindlela ezisecaleni ezingadlalekiyo zigcinwe njengezimvo ({ $count }): { $quotes }
records-effects-studies-added = Uphononongo olongeziwe ({ $count })
records-effects-studies-changed = Uphononongo olutshintshiwe ({ $count })
records-effects-studies-removed = Uphononongo olususiwe ({ $count })

grade-forced = Ayikho enye
grade-best = Eyona
grade-good = Intle
grade-inaccuracy = Impazamo encinci
grade-mistake = Impazamo
grade-blunder = Impazamo enkulu
review-reply = Emva ko-{ $played }, u{ $side } udlala u-{ $reply }.
review-cost =
    { $game ->
        [moruba]
            { $count ->
                [one] Oko kugqibela ngokufumana imbewu e-1.
               *[other] Oko kugqibela ngokufumana iimbewu ezi-{ $count }.
            }
        [shax]
            { $count ->
                [one] Oko kugqibela ngokufumana ilitye eli-1.
               *[other] Oko kugqibela ngokufumana amatye ama-{ $count }.
            }
       *[other]
            { $count ->
                [one] Oko kugqibela ngokufumana inkomo e-1.
               *[other] Oko kugqibela ngokufumana iinkomo ezi-{ $count }.
            }
    }
review-fall = Amathuba ka{ $side } okuphumelela: { $to }%, endaweni ye-{ $from }%.
review-show-why = Bonisa isizathu
review-show-better = Intshukumo engcono
review-accuracy = Ukuchaneka: { $percent }%
review-cut-short = Ngelo xesha ibhodi ibimi ngolu hlobo: { $standing }.

mistakes = Iiphazili zemidlalo yakho
mistakes-practise = Lungisa iimpazamo zam
mistakes-pile = Namhlanje: { $due } · Eziza kubuya: { $resting } · Ezifundiwe: { $learnt }
mistakes-task = Kudlala u{ $side }. Emdlalweni udlale u-{ $played }. Khangela intshukumo engcono.
mistakes-due = Eziseleyo namhlanje: { $count }
mistakes-none-due = Akukho nto iseleyo namhlanje. Uhlolo lujika iimpazamo zakho ezicacileyo zibe ziiphazili.
mistakes-effect = Iiphazili zalowo udlala engenagama ziyatshintshwa.
mistakes-wrong = Ikho intshukumo engcono.
mistakes-again = Zama kwakhona
mistakes-solved = Udlale kakuhle! Le iza kubuya ngenye imini.
mistakes-learnt = Udlale kakuhle! Uyifundile le.

match-length = Imidlalo
match-single = Umdlalo omnye
match-best-of = Owoyisayo kwemi-{ $games }
match-next = Umdlalo olandelayo
match-new = Uthotho olutsha
match-points = Amanqaku: { $points }
match-game = Emva komdlalo { $number } kwemi-{ $games }:
match-run = Emva kwemidlalo emi-{ $count }:
match-won = U{ $name } uphumelele uthotho!
match-drawn = Uthotho luphele ngokulingana.
clock-other = Elinye
clock-minutes = Imizuzu emnye (1 ukuya ku-{ $most })
clock-seconds = Imizuzwana ngethuba (0 ukuya ku-{ $most })
table-clock = Iwotshi yomdlalo
table-clock-about = Yeyomdlalo okwibhodi yokwenene. Bekani isixhobo phakathi kwenu. Emva kwentshukumo nganye, cofa elakho icala.
table-clock-start = Bonisa iwotshi
table-clock-far = Iwotshi ephezulu okanye esekhohlo
table-clock-near = Iwotshi esezantsi okanye esekunene
table-clock-pause = Nqumama
table-clock-reset = Qala kwakhona
table-clock-reset-question = Ubuyisela ekuqaleni zombini iiwotshi?
table-clock-out = Ixesha liphelile
