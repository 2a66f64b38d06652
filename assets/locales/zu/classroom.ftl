### Model-translated from English. See terms.md.

classroom-title = Ekilasini
classroom-welcome = Yenzela ikilasi lakho umqhudelwano, kule divayisi noma emabhodini ephepha. Awudingi i-inthanethi, futhi umphumela ngamunye ugcinwa lapho nje uwuthepha.
classroom-new = Umqhudelwano omusha
classroom-add-list = Faka uhlu lwekilasi
classroom-guide = Umhlahlandlela kathisha
classroom-backup = Yenza isipele
classroom-tournaments = Imiqhudelwano
classroom-earlier = Imiqhudelwano yangaphambili ({ $count })
classroom-finished = Kuphelile
classroom-under-way = Kuyaqhubeka

classroom-error-too-few-players = Umqhudelwano udinga okungenani izingane ezimbili.
classroom-error-too-many-players = Umqhudelwano akumele weqe izingane ezingu-{ $most }.
classroom-error-no-such-tournament = Lowo mqhudelwano awukho kule divayisi.
classroom-error-results-missing = Itafula ngalinye lidinga onqobile ngaphambi komzuliswano olandelayo.
classroom-error-draw-is-full = Lo mqhudelwano wokukhiphana usuqalile, futhi ayisekho indawo yenye ingane.
classroom-error-round-begun = Lo mzuliswano usuqalile, ngakho ngeke uhoxiswe.
classroom-error-already-here = Ingane enalelo gama isikhona. Uma kungenye ingane, faka nesibongo.

classroom-who = Obani abadlalayo?
classroom-everyone = Bonke
classroom-class-of = { $class } ({ $count })
classroom-default-name = { $class } { $game }
classroom-grade = IBanga { $grade }
classroom-game = Umdlalo
classroom-lesson = Unesikhathi esingakanani?
classroom-minutes = { $minutes } min
classroom-here = Abakhona namuhla: { $count } kwabangu-{ $total }
classroom-options = Shintsha uhlelo, imizuliswano noma imithetho
classroom-name = Igama lomqhudelwano
classroom-format = Uhlelo
classroom-format-swiss = I-Swiss
classroom-format-round-robin = Bonke nabo bonke
classroom-format-knockout = Ukukhiphana
classroom-format-line-swiss = Wonke umuntu udlala kuyo yonke imizuliswano, nomuntu onamaphuzu acishe alingane nawakhe.
classroom-format-line-round-robin = Wonke umuntu udlala umdlalo owodwa nomuntu ngamunye.
classroom-format-line-knockout = Abanqobile bayadlulela, kuze kusale oyedwa.
classroom-plan =
    { $rounds ->
        [one] { $format }: umzuliswano ongu-{ $rounds } wemizuzu engu-{ $minutes }
       *[other] { $format }: imizuliswano engu-{ $rounds } yemizuzu engu-{ $minutes }
    }
classroom-plan-fits = Kuthatha cishe imizuzu engu-{ $minutes }, sekubalwa nesikhathi sokushintsha izihlalo.
classroom-plan-too-long = Kuthatha cishe imizuzu engu-{ $minutes }, okweqa isikhathi onaso. Ningaqedela ngolunye usuku.
classroom-rounds =
    { $count ->
        [one] Umzuliswano ongu-{ $count }
       *[other] Imizuliswano engu-{ $count }
    }
classroom-round-minutes =
    { $count ->
        [one] Umzuzu ongu-{ $count } emzuliswaneni ngamunye
       *[other] Imizuzu engu-{ $count } emzuliswaneni ngamunye
    }
classroom-fewer-rounds = Nciphisa imizuliswano
classroom-more-rounds = Yandisa imizuliswano
classroom-shorter-rounds = Finyeza imizuliswano
classroom-longer-rounds = Yelula imizuliswano
classroom-two-games = Abaqhathiwe badlala kabili, beshintshana ngemibala
classroom-class-rules = Eyekilasi
classroom-rules-line =
    { $game ->
        [morabaraba] Imithetho ejwayelekile, kodwa uma ibhodi ligcwala kuyalinganwa.
        [tsoro] Imbewu ingagxuma kuphela uma umdlali wayo engakwazi ukushelelisa.
       *[other] Imithetho ejwayelekile.
    }
classroom-start = Qala umzuliswano 1

classroom-starter-rule = Kuqala ingane enechashazi.
classroom-two-games-rule = Abaqhathiwe badlala imidlalo emibili, beshintshana ngemibala. Iphuzu liya konqobe kaningi kunomunye.
classroom-time-up-rule =
    { $game ->
        [morabaraba] Uma isikhathi siphela, kunqoba onezinkomo eziningi kunomunye, sekubalwa nezisesandleni. Uma engekho, kuyalinganwa.
        [shax] Uma isikhathi siphela, kunqoba onamatshe amaningi kunomunye, sekubalwa nalawo asesandleni. Uma engekho, kuyalinganwa.
        [moruba] Uma isikhathi siphela, qedela ithuba. Kunqoba onezimbewu eziningi kunomunye ohlangothini lwakhe. Uma engekho, kuyalinganwa.
        [diketo] Uma isikhathi siphela, kunqoba osefike kude kunomunye. Uma engekho, kuyalinganwa.
       *[other] Uma isikhathi siphela kungekho onqobile, kuyalinganwa.
    }
classroom-decider-rule = Uma abaqhathiwe belingana, bashintshana ngemibala badlale omunye umdlalo owodwa. Uma belingana nakuwo, kudlulela ingane edlale isibili kuwo.

classroom-show = Bonisa
classroom-pairings = Ukuqhathwa
classroom-standings = Ilogi
classroom-bracket = Ishadi
classroom-children = Izingane
classroom-print = Phrinta
classroom-projector = Iphrojektha
classroom-full-screen = Isikrini esigcwele
classroom-round = Umzuliswano { $number } kwengu-{ $last }
classroom-semi-finals = Eyandulela owamanqamu
classroom-final = Owamanqamu
classroom-earlier-round = Umzuliswano odlule
classroom-later-round = Umzuliswano ongemva kwalo
classroom-tap-winner = Thepha igama lonqobile, noma = uma belingene. Unxantathu uvula umdlalo kule divayisi.
classroom-correct = Lona umzuliswano odlule. Ukulungisa kushintsha amaphuzu, kodwa ukuqhathwa okulandelayo kuhlala kunjalo.
classroom-correct-knockout = Lona umzuliswano odlule. Uma ushintsha onqobile, lo omusha uyadlulela futhi kumele adlale imidlalo elandelayo.
classroom-table-number = Itafula { $table }
classroom-table-game = Itafula { $table }, umdlalo { $game }
classroom-table-drawn = Itafula { $table }, kulinganiwe
classroom-wins = Kunqoba u-{ $name }
classroom-starter-wins = Kunqoba u-{ $name } (odlala kuqala)
classroom-draw = Ukulingana
classroom-play = Dlala kule divayisi
classroom-resume = Qhubeka nomdlalo kule divayisi
classroom-take-back = Hoxisa umphumela
classroom-which-game = Lokhu okwamuphi umdlalo?
classroom-enter-game = Faka umdlalo { $game }
classroom-correct-game = Lungisa umdlalo { $game } (manje: { $now })
classroom-take-back-round = Hoxisa umzuliswano { $number }
classroom-open-round = Umzuliswano { $number } usadinga umphumela
classroom-undo = Hlehlisa: { $change }
classroom-undone = Kuhlehlisiwe: { $change }
classroom-change-result = umphumela wokugcina othephiwe
classroom-change-round = ukuqhathela umzuliswano { $number }
classroom-change-arrive = ukuvula inkinobho ka-{ $name }
classroom-change-leave = ukucisha inkinobho ka-{ $name }
classroom-change-time-up = ukuvala isikhathi
classroom-change-reset-timer = ukusetha iwashi kabusha
classroom-change-end = ukuqeda umqhudelwano
classroom-change-other = ushintsho lokugcina
classroom-away = akekho
classroom-undecided = Akukaziwa
classroom-bye = Ikhefu
classroom-waiting = Balinde umzuliswano olandelayo: { $names }
classroom-byes-swiss =
    { $count ->
        [one] U-{ $names } unekhefu, futhi uthola iphuzu.
       *[other] Abanekhefu, ngamunye uthola iphuzu: { $names }
    }
classroom-byes-round-robin =
    { $count ->
        [one] U-{ $names } uyaphumula kulo mzuliswano.
       *[other] Abaphumulayo kulo mzuliswano: { $names }
    }
classroom-byes-knockout =
    { $count ->
        [one] U-{ $names } udlulela ngqo emzuliswaneni olandelayo.
       *[other] Abadlulela ngqo emzuliswaneni olandelayo: { $names }
    }
classroom-rematches =
    { $count ->
        [one] Izingane ezisetafuleni { $tables } sezake zabhekana.
       *[other] Izingane ezisematafuleni { $tables } sezake zabhekana.
    }
classroom-missing =
    { $count ->
        [0] Yonke imiphumela isingenile.
        [one] Kusasele umphumela ongu-{ $count }
       *[other] Kusasele imiphumela engu-{ $count }
    }
classroom-next-round = Umzuliswano olandelayo
classroom-next-anyway =
    { $count ->
        [one] Itafula elingu-{ $count } alikabi nawo umphumela. Kuqhathelwe umzuliswano olandelayo noma kunjalo? Ungawufaka kamuva umphumela.
       *[other] Amatafula angu-{ $count } awakabi nayo imiphumela. Kuqhathelwe umzuliswano olandelayo noma kunjalo? Ungayifaka kamuva imiphumela.
    }
classroom-call-time = Vala isikhathi
classroom-call-time-question =
    { $count ->
        [one] Uyawuqeda manje umdlalo okule divayisi? { $rule }
       *[other] Uyayiqeda manje imidlalo engu-{ $count } ekule divayisi? { $rule }
    }
classroom-timer = Isikhathi esisele kulo mzuliswano
classroom-timer-start = Qalisa iwashi
classroom-timer-pause = Misa iwashi
classroom-timer-reset = Setha iwashi kabusha
classroom-time-up = Isikhathi siphelile

classroom-register = Cisha inkinobho yengane engekho noma esihambile. Yivule futhi uma ingane ibuya.
classroom-register-line-swiss = Imbangi yayo ithola omunye umdlalo, noma ikhefu. Ingane efika sekungene uhhafu wemiphumela iqala emzuliswaneni olandelayo.
classroom-register-line-round-robin = Imidlalo engadlalwanga ihlelwa kamuva. Uma ingane ingabuyi, abangadlalanga nayo bathola iphuzu.
classroom-register-line-knockout = Imbangi yengane engekho iyadlulela. Ofike sekwephuzile angangena emzuliswaneni 1, uma kunendawo.
classroom-add-child = Faka owephuzile
classroom-latecomer-question = U-{ $known } uphawulwe njengongekho. Ufaka u-“{ $name }” njengenye ingane?
classroom-join = Bahlanganise

classroom-place = Indawo
classroom-child = Igama
classroom-points = Amaphuzu
classroom-won = Unqobile
classroom-drawn = Ulingene
classroom-lost = Uhluliwe
classroom-tie-break-head-to-head = Phakathi kwabo
classroom-tie-break-opponents = Izimbangi
classroom-tie-break-beaten = Abahluliwe
classroom-tie-break-number = S{ $number }
classroom-tie-break-line-head-to-head = Isinqumo { $number }, Phakathi kwabo: amaphuzu emidlalo ephakathi kwezingane ezilinganayo.
classroom-tie-break-line-opponents = Isinqumo { $number }, Izimbangi: amaphuzu azo zonke izimbangi zakho, esehlanganisiwe. Ekhefini kubalwa amaphuzu akho eminye imizuliswano.
classroom-tie-break-line-beaten = Isinqumo { $number }, Abahluliwe: amaphuzu alabo obahlulile, nohhafu wamaphuzu alabo olingane nabo.
classroom-scoring-swiss = Ukunqoba noma ikhefu kuyiphuzu elingu-1, ukulingana kungu-½.
classroom-scoring-round-robin = Ukunqoba kuyiphuzu elingu-1, ukulingana kungu-½.
classroom-scoring-knockout = Umzuliswano ngamunye odlula kuwo uyiphuzu elingu-1.
classroom-champions =
    { $count ->
        [one] U-{ $names } ungumpetha!
       *[other] Ompetha ngokuhlanganyela: { $names }
    }
classroom-by-tie-break = Abalinganayo bahlukaniswe ngesinqumo.
classroom-no-champion = Uphele kungakatholakali umpetha.
classroom-disputed = Amadivayisi amabili awavumelani ngomphumela, ngakho izindawo zisengashintsha.
classroom-extra-round = Dlala omunye umzuliswano
classroom-end = Qeda manje
classroom-end-question = Uyawuqeda umqhudelwano ilogi imi kanje? Ungawuvula futhi.
classroom-reopen = Wuvule futhi
classroom-delete = Sula umqhudelwano
classroom-delete-question = Uyawusula unomphela umqhudelwano othi “{ $name }”? Imidlalo yawo izosala ohlwini lwabaphambili.

classroom-print-line = Iphepha ngalinye lingaphrintwa manje, noma ligcinwe njengefayela ukuze liphrintwe kwenye indawo.
classroom-print-now = Phrinta
classroom-save-file = Gcina njengefayela
classroom-saved = Ifayela ligciniwe.
classroom-export = Gcina ilogi (CSV)
classroom-board-sheet = Ibhodi nemithetho
classroom-board-of = Ibhodi le-{ $game }
classroom-board-line = Phrintela itafula ngalinye elilodwa.
classroom-pieces =
    { $game ->
        [tsoro] Umuntu ngamunye udinga izimbewu noma izivalo zamabhodlela ezingu-3. Sebenzisani imibala emibili.
        [moruba] Nidinga obhontshisi noma amatshe amancane angu-64, amabili emgodini ngamunye. Hlalani ezinhlangothini ezinde.
        [diketo] Nidinga amatshe amancane angu-10 esiyingini, nelilodwa elikhudlwana elizoba yi-gho.
       *[other] Umuntu ngamunye udinga amatshe noma izivalo zamabhodlela ezingu-12. Sebenzisani imibala emibili.
    }
classroom-seeds-as-shown = Nidinga obhontshisi noma amatshe amancane angu-{ $seeds }, elilodwa echashazini ngalinye. Hlalani ezinhlangothini ezinde.
classroom-diketo-rules =
    Phonsa i-gho phezulu, uhambise amatshe ngaso leso sandla, bese unqaka i-gho.
    Izinga 1: khipha amatshe, elilodwa njalo uma uphonsa.
    Izinga 2: wabuyisele, ngamabili.
    Izinga 3: khipha 3, 3, 3 no-1.
    Izinga 4: buyisela 4, 4 no-2.
    Izinga 5: khipha 5 no-5.
    Izinga 6: buyisela wonke angu-10 ngesikhathi esisodwa.
    Uma uwisa i-gho noma uhambisa inani okungelona, amatshe alokho kuphonsa abuyela emuva, bese kuba yithuba lomunye umdlali.
    Ethubeni lakho elilandelayo, qhubeka lapho ugcine khona. Kunqoba oqeda izinga 6 kuqala.
classroom-pairing-sheet = Iphepha lokuqhathwa
classroom-table = Itafula
classroom-starts = Odlala kuqala
classroom-second = Odlala isibili
classroom-result = Umphumela
classroom-certificates = Izitifiketi
classroom-certificate = Isitifiketi
classroom-certificates-for-all = Esisodwa enganeni ngayinye edlalile
classroom-no-certificates = Abasezindaweni ezintathu zokuqala bathola isitifiketi uma umqhudelwano usuphelile.
classroom-award =
    { $place ->
        [1] Umpetha
        [2] Indawo yesibili
        [3] Indawo yesithathu
       *[other] Udlale kahle
    }
classroom-certificate-line = Umqhudelwano we-{ $game } wabadlali abangu-{ $count }
classroom-signature = Uthisha

classroom-guide-title-start = Kusuka ohlwini lwekilasi kuya emzuliswaneni 1
classroom-guide-text-start =
    Thepha “Ekilasini”, bese uthepha “Umqhudelwano omusha”.
    Thepha “Vula uhlu lwekilasi” ukhethe ifayela lakho, noma unamathisele amagama. Wahlole, bese uthepha “Sebenzisa la magama”. Ngokuzayo, vele uthephe ikilasi lakho.
    I-Kgomo ibuza nganoma yimuphi umugqa engaqiniseki ngawo. Thepha umugqa ukuze uwushiye noma uwubuyise, ulungise ikilasi uma lingalungile.
    Khetha umdlalo nesikhathi onaso. I-Kgomo iphakamisa uhlelo olungena kuleso sikhathi.
    Thepha “Qala umzuliswano 1”, bese uthepha “Iphrojektha”. Ingane ngayinye ithola igama layo netafula layo.
classroom-guide-title-round = Ngesikhathi somzuliswano
classroom-guide-text-round =
    Ingane enechashazi idlala kuqala. Qalisa iwashi uma zonke sezihleli.
    Emdlalweni osebhodini langempela, thepha igama lonqobile, noma = uma belingene. Ukuze kudlalwe kule divayisi, thepha unxantathu walelo tafula.
    Uma isikhathi siphela, kunqoba onezinkomo noma izimbewu eziningi kunomunye. Uma kungenjalo, kuyalinganwa. Inkinobho ethi “Vala isikhathi” iyakubalela emidlalweni ekule divayisi.
    Umdlalo okule divayisi nawo ubonisa iwashi. Emdlalweni webhodi, uma lithi “Isikhathi siphelile”, lithephe. Inkomo ebisizodutshulwa ibalwa njengedutshuliwe.
    Uma imiphumela isingenile, thepha “Umzuliswano olandelayo”.
    Umqhudelwano uphela kuphela uma wonke amatafula ayo yonke imizuliswano enomphumela. I-Kgomo ibonisa umzuliswano osawudinga.
    Ukuze ushintshe ukuqhathwa ngaphambi kokudlala, noma unike enye ingane ikhefu, thepha “Shintshanisa izingane ezimbili” ngaphansi kwamatafula.
    Uphela ngesiteji sabanqobi nabayishumi abaphambili. Abanye bangaphansi kokuthi “Zonke izindawo nezinqumo”.
classroom-guide-title-room = Emafonini ezingane
classroom-guide-text-room =
    Kukhompyutha, thepha “Vula igumbi” nekilasi lakho. Ingane ngayinye ixhuma ku-Wi-Fi noma ku-hotspot yakho, iskene ikhodi ye-QR, ithephe igama layo.
    I-hotspot ye-Windows ithatha amadivayisi angu-8, eye-Android angu-5 kuya ku-10. Ukuze uthole amaningi, sebenzisa irutha, noma izingane ezimbili zabelane ngefoni ezinye zidlale ephepheni.
    Ifoni ngayinye ibonisa itafula layo, nemiphumela iyazifaka. “Amabhodi adlalwayo” kubonisa imidlalo, kanti “Ngibukeni” kumisa bonke.
    Igama elingalungile? Ngaphansi kokuthi “Igumbi”, lithephe ukuze ulikhulule. Uma ikhompyutha iqala kabusha, thepha “Vula igumbi futhi”. Vala igumbi ngemva kwesifundo.
classroom-guide-title-mistakes = Ngemva kokuthepha ngephutha
classroom-guide-text-mistakes =
    Umcibisholo ogobile ophezulu uhlehlisa ushintsho lokugcina: umphumela, umzuliswano omusha, noma ingane ecishiwe.
    Uthephe igama okungelona? Thepha okuyilona. Umcibisholo oseceleni kwegama lomzuliswano ubuyela emizuliswaneni edlule.
    Uma abaqhathiwe bedlala kabili, i-Kgomo iyabuza ukuthi ufaka umdlalo wesibili noma uyalungisa.
    Umzuliswano okungakadlali muntu kuwo ungahoxiswa, ngenkinobho engaphansi kwamatafula awo.
classroom-guide-title-children = Abephuzile, abangekho noma abasheshe bahambe
classroom-guide-text-children =
    Ngaphansi kokuthi “Izingane”, cisha inkinobho yanoma ubani ongekho, noma uthephe “Faka owephuzile”. Kushintsha kuphela amatafula okudingeka ashintshe.
    Kowephuzile, thepha igama i-Kgomo elaziyo noma ubhale elisha. Ingane entsha ingena ekilasini lezinye.
classroom-guide-title-formats = Izinhlelo ezintathu
classroom-guide-text-formats =
    I-Swiss ilungele ikilasi lonke: bonke badlala kuyo yonke imizuliswano, abanqobile babhekane nabanqobile. Uma inani liwugweje, ingane eyodwa iba nekhefu ithole iphuzu. Uma imizuliswano iminingi izingane zimbalwa, ezimbili zingaphinde zibhekane, futhi i-Kgomo iyasho.
    Uhlelo oluthi “Bonke nabo bonke” lulungele iqembu elincane: wonke umuntu ubhekana nabo bonke abanye.
    Ekukhiphaneni ohluliwe uyaphuma. Abalingene bashintshana ngemibala badlale kanye futhi. Uma belingana futhi, kudlulela ingane edlale isibili kulowo mdlalo.
    Izingane ezinamaphuzu alinganayo zihlukaniswa ngezinqumo ezichazwe ngaphansi kokuthi “Ilogi”.
classroom-guide-title-teams = Izindlu nezikole
classroom-guide-text-teams =
    Uma uhlu lwekilasi lunekholomu yendlu noma yesikole, i-Kgomo iyayifunda. Uma kungenjalo, bhala isikole ngaphansi kwamagama, noma uthephe “Amaqembu” ukhethele ingane ngayinye.
    Ngamakilasi angaphezu kwelilodwa, thepha “Amakilasi amaningana ndawonye” emqhudelwaneni omusha. “Hlukanisa abeqembu elilodwa” kubaqhatha namanye amaqembu lapho izinombolo zivuma.
    Iphesenti leqembu liyingxenye yalo yamaphuzu emidlalweni nabanye, ngakho iqembu elincane linganqoba elikhulu.
classroom-guide-title-season = Isizini
classroom-guide-text-season =
    Thepha “Isizini entsha”, uyiqambe, bese ukhetha imiqhudelwano ebalwayo, yanoma yimiphi imidlalo. Ngemva komqhudelwano olandelayo, vula isizini uthephe “Shintsha” ukuze uwufake.
    Isizini inelogi eyodwa yezingane neyodwa yamaqembu. Yibonise ngokuthi “Iphrojektha”, uyiphrinte, noma uyigcinele ispredishithi.
classroom-guide-title-teach = Ukufundisa umdlalo
classroom-guide-text-teach =
    Ngaphansi kokuthi “Fundisa umdlalo” kunesifundo ngombhalo omkhulu wephrojektha, ibhodi eliphrintwayo, namaphepha ezindida nezimpendulo zazo.
    “Inqubekela phambili yekilasi” ibonisa ukuthi ubani ofunde ini, nezamba. Thikha ingane efunde ephepheni.
classroom-guide-title-year = Unyaka ozayo
classroom-guide-text-year =
    Vula uhlu olusha lwekilasi njengokujwayelekile. I-Kgomo iyazibona izingane ezaziyo, bese ibuza kanye. Thepha “Zithuthe”, zizogcina izilinganiso, inqubekela phambili namaqembu azo.
    Uma uhlu lugcwalisa ikilasi ngezingane ezintsha, i-Kgomo ibuza ukuthi kufanele yini ezangonyaka odlule zikhishwe ekilasini. Imiqhudelwano ephelile igcina amakilasi namaqembu ebinawo.
classroom-guide-title-print = Amaphepha
classroom-guide-text-print =
    Ngaphansi kokuthi “Phrinta” kunebhodi nemithetho yalo, amaphepha okuqhathwa, ilogi nezitifiketi. Awunayo iphrinta? Thepha “Gcina njengefayela” uliphrinte kwenye indawo.
classroom-guide-title-safe = Ukugcina imiphumela iphephile
classroom-guide-text-safe =
    Umphumela ngamunye ugcinwa lapho nje uwuthepha. Uma kuhamba ugesi, vula i-Kgomo futhi uthephe umqhudelwano wakho.
    Ekupheleni kosuku, thepha “Yenza isipele” ugcine ifayela ku-USB.
    Ukuhlanganisa noma ukubuyisela kwenzeka ngokuphelele, noma kungenzeki nhlobo. Uma kuhamba ugesi phakathi nakho, i-Kgomo iyasho okwenzekile uma uyivula futhi.
    I-PIN, esethwa ngaphansi kokuthi “Yenza isipele”, iyacelwa uma ulungisa, uhlehlisa, uvula noma ucisha izingane, wengeza imizuliswano noma uvala isikhathi singakapheli. Ivimba izingane ezinelukuluku, futhi ayenzi okungaphezu kwalokho.
    I-PIN ivikela nokushintshanisa, amaqembu, amasizini, amathikhi nokuthuthela izingane ekilasini elisha.
classroom-guide-title-devices = Amadivayisi angaphezu kweyodwa
classroom-guide-text-devices =
    Kwenye idivayisi, thepha “Gcina isipele”. Kwenye, thepha “Vula isipele”, ufunde okuzoshintsha, bese uthepha “Hlanganisa”. Kwenze nganoma yikuphi ukulandelana, kaningi ngokuthanda kwakho.
    Faka imiphumela kunoma iyiphi idivayisi. Yihlanganise kweyodwa, uqhathele umzuliswano olandelayo khona, bese ukuhlanganisa futhi kwenye. Uma eqhathe womabili, kusala ukuqhathwa okunemiphumela eminingi.
    Uma amadivayisi engavumelani, njengokuthi kunqobe bani, kugcinwa kokubili, kuphawulwe ngophawu lwesixwayiso. Thepha “Xazulula ukungavumelani”, bese uthepha okuyikho. Akekho umpetha uze wenze njalo.
    Ngaphambi kokuhlanganisa, i-Kgomo ibuza ngezingane ezinamagama afanayo, futhi ikuvumela ugcine umqhudelwano osulwe kwenye idivayisi.
    Ukuhlanganisa akuyibuyisi ingane esuliwe. Inkinobho ethi “Buyisela” iyayibuyisa, ngoba isusa konke okusedivayisini, ifake okusesipeleni.
