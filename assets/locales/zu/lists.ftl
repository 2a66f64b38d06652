### Model-translated from English. See terms.md.

classroom-list-open = Vula uhlu lwekilasi
classroom-list-paste = Noma namathisela noma ubhale amagama, elilodwa emugqeni ngamunye
classroom-list-privacy = Amafayela e-CSV, e-TSV, ombhalo, e-Excel (xlsx) nawe-ods ayasebenza wonke. Kugcinwa amagama, ikilasi, nendlu noma isikole kuphela.
classroom-list-which-column = Amagama akuyiphi ikholomu?
classroom-list-found =
    { $count ->
        [0] Alikho igama elikhethiwe
        [one] Kutholakale igama elingu-{ $count }
       *[other] Kutholakale amagama angu-{ $count }
    }
classroom-list-names = Amagama
classroom-list-sheet = Ishidi
classroom-list-first = Igama, noma igama nesibongo
classroom-list-surname = Isibongo
classroom-list-no-surname = Ayikho enye ikholomu
classroom-list-column = Ikholomu { $number }
classroom-list-example = { $heading }: { $example }
classroom-list-swap = Shintshanisa igama nesibongo
classroom-list-edit = Lungisa amagama
classroom-list-as-written = Uhlu lwakho
classroom-list-tap = Thepha umugqa ukuze uwushiye, noma uwubuyise.
classroom-list-doubts =
    { $count ->
        [one] I-Kgomo ayiqinisekile ngomugqa ongu-{ $count }. Sicela uwuhlole.
       *[other] I-Kgomo ayiqinisekile ngemigqa engu-{ $count }. Sicela uyihlole.
    }
classroom-list-only-doubts = Bonisa leyo migqa kuphela
classroom-list-doubt-left-out = Ingabe nalena yingane?
classroom-list-doubt-odd = Ingabe leli yigama lengane eyodwa?
classroom-list-doubt-order = Ingabe isibongo siza kuqala kulolu hlu? Uma kunjalo, shintshanisa noma ulungise amagama ngezansi.
classroom-list-doubt-twice = Leli gama selikhona ohlwini. Ingabe lena enye ingane?
classroom-list-class = Ikilasi
classroom-list-class-of = Ikilasi (lifundwe njengo-{ $class })
classroom-list-class-of-rest = Ikilasi labanye
classroom-list-new =
    { $known ->
        [0] Akekho kubo osekhona kule divayisi.
       *[other] Abasha: { $new }. Asebekhona kule divayisi: { $known }. Akekho ofakwa kabili.
    }
classroom-list-add = Sebenzisa la magama
classroom-list-added =
    { $count ->
        [one] Ingane engu-{ $count } isilungele ukudlala.
       *[other] Izingane ezingu-{ $count } sezilungele ukudlala.
    }
classroom-list-empty = Akukho lutho kulolu hlu.
classroom-list-no-names = Awekho amagama atholakele. Wabeke ngaphansi kwesihloko esifana nesithi “Igama” noma “Isibongo”, noma elilodwa emugqeni ngamunye.
classroom-list-too-large = Lolu hlu lweqa u-5 MB, okuwusayizi omkhulu kunabo bonke ofundekayo.
classroom-list-too-large-unpacked = Leli fayela leqa u-50 MB uma seliqaqiwe. Kopishela amagama efayeleni elisha.
classroom-list-too-many-names = Lolu hlu lunamagama angaphezu kuka-5,000. Luhlukanise lube yizinhlu ezincane.
classroom-list-open-quote = Kulolu hlu kunophawu lokucaphuna (") olungavaliwe. Lukhiphe bese uzama futhi.
classroom-list-damaged = Leli fayela lonakele noma aliphelele. Ligcine futhi, noma unamathisele amagama lapha.
classroom-list-old-or-locked = Leli yifayela elidala le-Excel noma le-Word, noma linephasiwedi. Ligcine njenge-xlsx noma i-CSV, noma unamathisele amagama lapha.
classroom-list-other-format = Lolu hlobo lwefayela alufundeki. Livule ohlelweni lwalo, ukopishe amagama bese uwanamathisela lapha.
classroom-list-no-reader = Ingxenye ye-Kgomo efunda izinhlu zamakilasi ayilayishekanga. Vula i-Kgomo kanye une-inthanethi, bese uzama futhi.

open-moves-missing = Iminyakazo yokugcina ayikho kulo mbhalo, ngakho umdlalo awukapheli.
open-left-out =
    { $more ->
        [0] Lokhu kushiyiwe, ngoba akuyona ingxenye yomdlalo: { $quotes }
       *[other] Lokhu kushiyiwe, ngoba akuyona ingxenye yomdlalo: { $quotes } (nokunye okungu-{ $more })
    }
records-imported = Uvulwe embhalweni
