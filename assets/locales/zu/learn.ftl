### Model-translated from English. See terms.md.

learn-today = Indida yosuku
learn-glossary = Isichazamagama
learn-class = Inqubekela phambili yekilasi
learn-lesson = Isifundo
learn-lesson-done = Isifundo siphelile
learn-puzzles-count =
    { $count ->
        [0] Izindida
        [one] Indida engu-{ $count } ixazululiwe
       *[other] Izindida ezingu-{ $count } zixazululiwe
    }
learn-tips = Amasu
learn-words = Amagama
learn-background = Umlando
learn-show = Ngibonise
learn-offer = Uyaqala kulo mdlalo? Zama isifundo
learn-offer-dismiss = Cha, ngiyabonga
learn-error-missing = Asikho isifundo noma indida enjalo.
learn-class-empty = Akukabi namuntu lapha. Faka ikilasi, ukuze ingane ngayinye ikhethe igama layo ngaphambi kwesifundo.
learn-class-key = Ithikhi isho isifundo esiqediwe. Inombolo ibala izindida ezixazululiwe.
learn-class-player = Umdlali

learn-topic-aim = Kunqotshwa kanjani
learn-topic-placing = Ukubeka
learn-topic-mills = Imigqa yezintathu
learn-topic-moving = Ukuhambisa
learn-topic-flying = Ukundiza
learn-topic-blocking = Ukuvimba
learn-topic-sowing = Ukutshala
learn-topic-capturing = Ukuthumba
learn-topic-relays = Ukuqhubekisa
learn-topic-draws = Ukulingana
learn-topic-start = Isiqalo
learn-topic-extra = Imigodi eyengeziwe
learn-topic-singles = Izimbewu ezizodwa
learn-topic-sources = Imithombo
learn-own-rule = Umthetho wale app, owengezwe ukuze yonke imidlalo iphele.
learn-borrowed-rule = Uthathwe emithethweni ye-Mzansi, ngoba awukho umthombo ofundiwe okhuluma ngawo.
learn-house-rule = Umthetho wasekhaya
learn-print = Phrinta leli bhodi
learn-compare = Qhathanisa imithetho
learn-compare-line = Qhathanisa imithetho yomncintiswano wakho naleli thebula. Ayikho inhlangano egunyaze noma yimiphi yale mithetho.
learn-trait-points =
    { $set ->
        [heading] Ibhodi
        [morabaraba-sesotho] Izindawo ezingu-25. Imigqa etshekile ayiyona imigqa yezintathu
       *[other] Izindawo ezingu-24. Imigqa etshekile iyimigqa yezintathu
    }
learn-trait-start =
    { $set ->
        [heading] Isiqalo
        [moruba-mefuvha] Ezimbili emigodini eminingi. Iminyakazo yokuqala imisiwe
        [moruba-tsoro] Ezimbili emgodini ngamunye wangemuva
       *[other] Ezimbili emgodini ngamunye
    }
learn-trait-capture =
    { $set ->
        [heading] Ukuze uthumbe, gcina
        [moruba] Emgodini onezimbewu
       *[other] Emgodini ongenalutho
    }
learn-trait-captured =
    { $set ->
        [heading] Izimbewu ezithunjiwe
        [moruba] Zitshalwa futhi
       *[other] Ziphuma ebhodini
    }
learn-trait-singles =
    { $set ->
        [heading] Izimbewu ezizodwa
        [moruba] Azihambi
       *[other] Zihamba ekugcineni
    }
learn-trait-columns =
    { $set ->
        [heading] Amakholomu
        [moruba] 8
       *[other] 6, 8 noma 12
    }

learn-rule-morabaraba-aim = Dubula omunye umhlambi kuze kusale izinkomo ezimbili, noma uwushiye ungenawo umnyakazo.
learn-rule-morabaraba-place = Umdlali ngamunye unezinkomo ezingu-12. Kuqala uPhuzi. Shintshanani ngokubeka inkomo kunoma iyiphi indawo engenalutho.
learn-rule-morabaraba-mill = Izinkomo zakho ezintathu emugqeni owodwa zenza umugqa wezintathu. Uma uwenza, kumele udubule inkomo eyodwa yomunye umhlambi.
learn-rule-morabaraba-slide = Uma usubeke zonke izinkomo zakho, shelelisa eyodwa ngomugqa iye endaweni elandelayo, uma ingenalutho.
learn-rule-full-board-loss = Uma ibhodi ligcwala kungadutshulwanga, uPhuzi akanawo umnyakazo, futhi uyahlulwa.
learn-rule-full-board-draw = Uma ibhodi ligcwala kungadutshulwanga, kuyalinganwa.
learn-rule-sesotho-board = Ibhodi laseLesotho linezindawo ezingu-25. Indawo ephakathi ixhunywe ezindaweni ezine eziseduze kwayo.
learn-rule-centre-middle = Indawo ephakathi ibalwa kuphela njengenkomo emaphakathi nomugqa wezintathu.
learn-rule-centre-any = Noma yiziphi ezintathu ezilandelanayo esiphambanweni zingumugqa wezintathu. Inkomo eyenza ezine ezilandelanayo nayo iyadubula.
learn-rule-sesotho-diagonals = Imigqa emifushane etshekile ixhuma amakhona angaphandle nesikwele esimaphakathi. Izinkomo ziyashelela kuyo, kodwa ayilokothi ibe imigqa yezintathu.
learn-rule-sesotho-sources = Imithombo iyehluka ngendawo ephakathi. Ucwaningo luka-G. Pollard ku-games.porg.es lunemigqa yezintathu engu-18, njengalapha. I-Ludii, elandela uCoertze, inengu-22, okuwumthetho wasekhaya lapha.
learn-rule-shax-aim = Thatha amatshe omunye umdlali kuze kusale amabili kuphela.
learn-rule-shax-place = Umdlali ngamunye unamatshe angu-12. Kuqala uMhlophe. Shintshanani ngokubeka itshe kunoma iyiphi indawo engenalutho.
learn-rule-shax-jare = Amatshe akho amathathu emugqeni owodwa enza umugqa wezintathu, noma i-jare. Ngesikhathi nisabeka, lo mugqa awuthathi lutho.
learn-rule-shax-remove = Uma ibhodi seligcwele, owenze umugqa wezintathu wokuqala ususa noma yiliphi itshe elilodwa lomunye umdlali. Uma kungekho owenzile, nguMnyama osusayo. Bese nomunye umdlali esusa noma yiliphi elilodwa.
learn-rule-shax-slide = Osuse kuqala manje udlala kuqala. Shelelisa itshe ngomugqa liye endaweni elandelayo, uma ingenalutho. Uma wenza umugqa wezintathu, kumele uthathe itshe elilodwa lomunye umdlali.
learn-rule-shax-oodan = Umdlali ongenawo umnyakazo akahlulwa, kodwa udlulisa ithuba. Lokhu yi-oodan. Omunye umdlali kumele abe esemvulela indlela, futhi lowo mnyakazo awuthathi lutho.
learn-rule-shax-no-way = Uma kungekho mnyakazo ongavula indlela, noma yimuphi umnyakazo uvunyelwe.
learn-rule-safety-on =
    { $game ->
        [morabaraba] Inkomo esemugqeni wezintathu iphephile, ngaphandle uma zonke ezomhlambi wayo ezisebhodini zisemigqeni yezintathu.
       *[other] Itshe elisemugqeni wezintathu liphephile, ngaphandle uma wonke amatshe alowo mdlali esemigqeni yezintathu.
    }
learn-rule-safety-off = Umugqa wezintathu awuvikeli: noma yiluphi ucezu lungathathwa.
learn-rule-shots-one = Ngisho nemigqa yezintathu emibili eyenziwe kanyekanye ithatha ucezu olulodwa kuphela.
learn-rule-shots-each-mill = Umnyakazo uthatha ucezu olulodwa ngomugqa wezintathu ngamunye owenzayo.
learn-rule-remake-free = Ungavula umugqa wezintathu uphinde uwuvale. Ubalwa njalo.
learn-rule-remake-no-shot = Ungalubuyisela ngqo ucezu lapho belukhona ngaphambi komnyakazo wakho odlule, kodwa lowo mnyakazo awulokothi uthathe ucezu.
learn-rule-remake-tournament = Uma umnyakazo wakho odlule wenze umugqa wezintathu, futhi usamile, alukho ucezu oluvunyelwe ukusuka kuwo lungene emugqeni wezintathu omusha.
learn-rule-remake-sport = Uma umnyakazo wakho odlule ushelelise noma undizise ucezu lwangena emugqeni wezintathu, aluvunyelwe ukubuyela ngqo emuva luyokwenza umugqa wezintathu.
learn-rule-flying-on =
    { $game ->
        [morabaraba] Uma usele nezinkomo ezintathu kuphela, ingekho esandleni, zingandiza ziye kunoma iyiphi indawo engenalutho.
       *[other] Uma usele namatshe amathathu kuphela, angandiza aye kunoma iyiphi indawo engenalutho.
    }
learn-rule-flying-off = Akekho ondizayo, ngisho esele nezingcezu ezintathu kuphela.
learn-rule-short-draw-both-three = Uma bobabili abadlali benezingcezu ezintathu, kuyalinganwa lapho ngamunye esenze iminyakazo ezolile eyishumi.
learn-rule-short-draw-classic = Kuyalinganwa lapho ngamunye esenze iminyakazo ezolile eyishumi. Uma bobabili abadlali benezingcezu ezintathu, kulinganwa ngaso leso sikhathi.
learn-rule-short-draw-either-three = Uma noma yimuphi umdlali enezingcezu ezintathu, kuyalinganwa lapho ngamunye esenze iminyakazo ezolile eyishumi.
learn-rule-short-draw-none = Akukho ukulingana ngemva kweminyakazo eyishumi.
learn-rule-repetition = Kuyalinganwa uma isimo esifanayo sivela okwesithathu, kuyithuba lomdlali ofanayo.
learn-rule-quiet = Kuyalinganwa lapho ngamunye esenze iminyakazo ezolile engu-50: iminyakazo engabeki lutho futhi engathathi lutho.
learn-rule-tsoro-aim = Klelisa izimbewu zakho ezintathu komunye wemigqa emihlanu. Unganqoba nangesikhathi usabeka.
learn-rule-tsoro-place = Umdlali ngamunye unezimbewu ezintathu. Kuqala uMnyama. Shintshanani ngokubeka imbewu kunoma iyiphi indawo engenalutho.
learn-rule-tsoro-move = Uma zonke eziyisithupha sezibekiwe, hambisa eyodwa yakho iye endaweni engenalutho. Yishelelise ngomugqa, noma ugxume ngomugqa weqe imbewu eyodwa yanoma yimuphi umbala. Ukugxuma akuthathi lutho.
learn-rule-jump-any-time = Ungagxuma noma nini uma uthanda.
learn-rule-jump-last-resort = Ungagxuma kuphela uma ungakwazi ukushelelisa.
learn-rule-tsoro-quiet = Kuyalinganwa lapho ngamunye eseshelelise noma egxume izikhathi ezingu-20.
learn-rule-moruba-aim = Shiya omunye umdlali engenawo umgodi onezimbewu ezimbili noma ngaphezulu ekuqaleni kwethuba lakhe.
learn-rule-moruba-rows = Umdlali ngamunye unemigqa emibili yemigodi. Umgodi ngamunye uqala nezimbewu ezimbili.
learn-rule-moruba-sow = Khipha zonke izimbewu komunye wemigodi yakho onezimbili noma ngaphezulu. Tshala eyodwa emgodini ngamunye olandelayo, uzungeze imigqa yakho emibili ngokuphambene newashi, ungeqi namunye. Lokho kuwumjikelezo owodwa.
learn-rule-moruba-empty = Uma imbewu yokugcina iwela emgodini ongenalutho, ithuba lakho liyaphela.
learn-rule-moruba-capture = Uma imbewu yokugcina iwela kwezinye izimbewu emugqeni wakho wangaphambili, bheka imigodi emibili yomunye umdlali eqondene nayo. Uma yomibili inezimbewu, uzithumba zonke. Ezisemgodini wakho zihlala khona.
learn-rule-resow-turn-start = Tshala izimbewu ezithunjiwe, uqale emgodini olandela lowo oqale ngawo ithuba lakho. Bese ithuba lakho liyaphela.
learn-rule-resow-last-lap = Tshala izimbewu ezithunjiwe, uqale emgodini olandela lowo oqale ngawo umjikelezo wakho wokugcina. Bese ithuba lakho liyaphela.
learn-rule-moruba-relay = Uma imbewu yokugcina iwela kwezinye izimbewu kodwa ingathumbi lutho, qhubekisa: khipha izimbewu zalowo mgodi utshale omunye umjikelezo.
learn-rule-moruba-laps = Ithuba liphela ngemva komjikelezo walo we-100, nawo osengakwazi ukuthumba.
learn-rule-moruba-quiet = Kuyalinganwa lapho ngamunye esenze iminyakazo engu-50 kungathunjwanga lutho.
learn-rule-take-off-aim = Thumba zonke izimbewu zomunye umdlali. Umdlali ongenawo umnyakazo uyahlulwa.
learn-rule-columns-6 = Umdlali ngamunye unemigqa emibili yemigodi engu-6.
learn-rule-columns-8 = Umdlali ngamunye unemigqa emibili yemigodi engu-8.
learn-rule-columns-12 = Umdlali ngamunye unemigqa emibili yemigodi engu-12.
learn-rule-traditional-start = Umgodi ngamunye uqala nezimbewu ezimbili.
learn-rule-mefuvha-start = Umgodi wangaphambili ongakwesokunxele sakho uqala ungenalutho, oseduze kwawo unembewu eyodwa. Yonke eminye inezimbili.
learn-rule-mefuvha-opening = Umnyakazo wakho wokuqala kumele ukhiphe umgodi wesithathu wangaphambili kusukela kwesokunxele sakho.
learn-rule-mefuvha-taken = Uma lowo mgodi usuthathiwe, umdlali wesibili uzikhethela umnyakazo.
learn-rule-back-rows-start = Umgodi ngamunye wangemuva uqala nezimbewu ezimbili. Imigqa yangaphambili iqala ingenalutho.
learn-rule-take-off-empty = Uma imbewu yokugcina iwela emgodini ongenalutho, ukutshala kuyaphela.
learn-rule-take-off-relay = Uma imbewu yokugcina iwela kwezinye izimbewu, qhubekisa: khipha izimbewu zalowo mgodi utshale omunye umjikelezo.
learn-rule-take-off-laps = Ithuba liphela ngemva komjikelezo walo we-100, othumba kuphela usemgodini ongenalutho.
learn-rule-take-off-capture = Uma ugcina emgodini ongenalutho emugqeni wakho wangaphambili, futhi umgodi wangaphambili oqondene nawo unezimbewu, thumba lezo kanye nezisemgodini ongemuva. Ziphuma ebhodini. Imbewu yakho iyasala.
learn-rule-take-off-shield = Umgodi wangaphambili ongenalutho uvikela ongemuva kwawo.
learn-rule-extra-0 = Ukuthumba akuthathi mgodi owengeziwe.
learn-rule-extra-1 = Ngemva kokuthumba kumele uthathe izimbewu zomunye umgodi owodwa womunye umdlali, kunoma yimuphi umugqa, uma usekhona.
learn-rule-extra-2 = Ngemva kokuthumba kumele uthathe izimbewu zeminye imigodi emibili yomunye umdlali, kunoma yimuphi umugqa. Uma kusele embalwa kunalokho, yithathe yonke.
learn-rule-extra-3 = Ngemva kokuthumba kumele uthathe izimbewu zeminye imigodi emithathu yomunye umdlali, kunoma yimuphi umugqa. Uma kusele embalwa kunalokho, yithathe yonke.
learn-rule-take-off-singles = Ungahambisa imbewu eyodwa kuphela uma ungenawo umgodi onezimbili noma ngaphezulu. Iya emgodini olandelayo, okumele ungabi nalutho, futhi ingathumba.
learn-rule-traditional-sources = Le mithetho ilandela izingcaphuno zencwadi yemithetho yemidlalo yomdabu yaseNingizimu Afrika. Izincazelo ziyehluka ngomgodi owengeziwe.
learn-rule-mefuvha-sources = Le mithetho ilandela isifinyezo se-Ludii sencazelo kaStayt yomdlalo wamaVenda.
learn-rule-back-rows-sources = Le mithetho ilandela isifinyezo se-Ludii sencazelo kaMatthews yomdlalo wamaShona.
learn-rule-take-off-sources = Imibhalo yokuqala ephelele ayifundwanga. Amabhodi anamakholomu angu-12 nangaphezulu ajwayelekile.

learn-tip-fork = Songela ngemigqa emibili kanyekanye. Kungavinjwa owodwa kuphela.
learn-tip-block = Uma omunye umdlali enezimbewu ezimbili emugqeni, sheshe uwuvimbe.
learn-tip-jump = Indawo osuka kuyo yiyo esala ingenalutho. Bheka ukuthi ubani ongashelela noma agxumele kuyo.
learn-tip-apex = Isiqongo sisemigqeni emithathu. Indawo emaphakathi inomakhelwane abane, kodwa isemigqeni emibili kuphela.

learn-background-morabaraba = I-Morabaraba idlalwa kuyo yonke iningizimu ye-Afrika, ngamatshe noma ngezimbewu, emabhodini aqoshwe edwaleni noma adwetshwe esihlabathini. ENingizimu Afrika ingumdlalo wendabuko owamukelwe ngokusemthethweni, onemiqhudelwano. NgesiZulu kuthiwa Umlabalaba, kanti eBotswana kuthiwa mhele. ELesotho kukhona nebhodi elinezindawo ezingu-25.
learn-background-shax = Lona umdlalo wamaSomali, kanti elithi shax yigama lawo lasenyakatho. Uma udlalwa ngokwendabuko akekho ondizayo, futhi umugqa wezintathu awuvikeli.
learn-background-tsoro = I-Tsoro Yematatu ivela eZimbabwe. Idwetshwa emhlabathini, futhi isetshenziselwa ukufundisa ukubala namasu. Imithetho yayo yadluliswa ngomlomo, kanti ebhaliwe iyehluka.
learn-background-moruba = Imidlalo yokutshala enemigqa emine idlalwa kuyo yonke iningizimu nempumalanga ye-Afrika, emigodini embiwe phansi. Imithetho iyehluka ngezindawo. Imithetho ye-Mzansi isondelene ne-Omweso yase-Uganda, kanti eyesintu iyazikhipha ebhodini izimbewu ezithunjiwe.
learn-background-diketo = I-Diketo ngumdlalo wesandla neso, ofana ne-jacks. Iyingxenye yohlelo lwaseNingizimu Afrika lwemidlalo yendabuko ezikoleni. NgesiZulu kuthiwa Upuca.

learn-search = Funa igama
learn-words-found =
    { $count ->
        [one] Igama elingu-{ $count }
       *[other] Amagama angu-{ $count }
    }
learn-search-again = Alikho igama elitholakele. Zama ukunciphisa izinhlamvu.

learn-language-sesotho = isiSuthu
learn-language-sesotho-sepedi = isiSuthu nesiPedi
learn-language-sesotho-setswana = isiSuthu nesiTswana
learn-language-shona = isiShona
learn-language-somali = isiSomali
learn-language-venda = isiVenda
learn-language-zulu = isiZulu
learn-language-botswana = Igama laseBotswana
learn-language-diketo = Igama labadlali

learn-word-mill = umugqa wezintathu
learn-forms-mill = *mugqa wezintathu, *mugqeni wezintathu, *migqa yezintathu, *migqeni yezintathu
learn-word-shoot = dubula
learn-forms-shoot = *dubula, *dubule, *dubuli, *dutshulwanga
learn-word-fly = ndiza
learn-forms-fly = *ndiza, *ndizayo, *ndizisa, *ndizise
learn-word-quiet-move = umnyakazo ozolile
learn-forms-quiet-move = *mnyakazo ozolile, *minyakazo ezolile
learn-word-slide = shelela
learn-forms-slide = *shelela, *shelelisa, *shelelise
learn-word-jump = gxuma
learn-forms-jump = *gxuma, *gxume, *gxumele
learn-word-apex = isiqongo
learn-forms-apex = *siqongo, *siqongweni
learn-word-sow = tshala
learn-forms-sow = *tshala, *tshale, *tshalwa
learn-word-lap = umjikelezo
learn-forms-lap = *mjikelezo, *mijikelezo
learn-word-relay = qhubekisa
learn-forms-relay = *qhubekisa, *qhubekise
learn-word-front-row = umugqa wangaphambili
learn-forms-front-row = *mugqa wangaphambili, *mugqeni wangaphambili, *mugqeni wakho wangaphambili
learn-word-capture = thumba
learn-forms-capture = *thumba, *thumbe, *thumbi, *thumbayo, *thunjiwe, *thunjwanga

learn-meaning-kgomo = Inkomo: ucezu olulodwa lomhlambi wakho.
learn-meaning-mill = Izingcezu zakho ezintathu emugqeni owodwa.
learn-meaning-shoot = Ukukhipha ebhodini inkomo eyodwa yomunye umdlali, ngemva kokwenza umugqa wezintathu.
learn-meaning-fly = Ukuya kunoma iyiphi indawo engenalutho. Iningi lemithetho liyakuvumela uma usele nezingcezu ezintathu kuphela.
learn-meaning-quiet-move = Umnyakazo ongabeki lutho futhi ongathathi lutho. Nokudlulisa ithuba kuyabalwa. Eminingi elandelanayo iqeda umdlalo ngokulingana.
learn-meaning-umlabalaba = Igama lesiZulu le-Morabaraba.
learn-meaning-mhele = Igama le-Morabaraba eBotswana.
learn-meaning-shax = Igama lasenyakatho lomdlalo wamaSomali.
learn-meaning-jare = “Ukusika”: umugqa wezintathu, okungamatshe akho amathathu emugqeni owodwa.
learn-meaning-oodan = “Kuvaliwe”: ukuvalela umdlali, asale engenawo umnyakazo.
learn-meaning-tsoro = Umndeni wemidlalo yebhodi yamaShona.
learn-meaning-yematatu = “Okwezintathu”.
learn-meaning-slide = Ukuhamba ngomugqa uye endaweni elandelayo, okumele ingabi nalutho.
learn-meaning-jump = Ukuhamba ngomugqa weqe imbewu eyodwa, uye endaweni engenalutho. Akuthathi lutho.
learn-meaning-apex = Indawo ephezulu kanxantathu. Kuhlangana khona imigqa emithathu.
learn-meaning-sow = Ukukhipha izimbewu emgodini, bese ufaka eyodwa emgodini ngamunye olandelayo.
learn-meaning-lap = Ukutshala isandla esisodwa sezimbewu.
learn-meaning-relay = Ukukhipha izimbewu emgodini lapho eyakho yokugcina iwele khona kwezinye, bese uqhubeka nokutshala.
learn-meaning-front-row = Umugqa wakho omaphakathi nebhodi, oseduze nowomunye umdlali. Yilapho uthumba khona.
learn-meaning-capture = Ukuthatha izimbewu emigodini yomunye umdlali eqondene nembewu yakho yokugcina. Emithethweni ye-Mzansi uzitshala ohlangothini lwakho. Kweminye ziphuma ebhodini.
learn-meaning-moruba = Igama lesiSuthu nelesiPedi lomdlalo wokutshala onemigqa emine.
learn-meaning-mefuvha = Umdlalo ohlobene kakhulu ne-Moruba.
learn-meaning-diketo = Igama lesiSuthu nelesiTswana lomdlalo wokuphonsa nokuqoqa amatshe.
learn-meaning-upuca = Igama lesiZulu le-Diketo.
learn-meaning-gho = Itshe eliphonswayo. Likhudlwana kunamanye.
learn-meaning-lesoba = Umgodi okuhlala kuwo amatshe.

learn-you-play = Wena ungu-{ $side }.
learn-hint = Umkhondo
learn-hint-marked = Bheka uphawu olusebhodini.
learn-hint-points = Okumakiwe, ngokulandelana: { $points }.
learn-next = Qhubeka
learn-play = Dlala umdlalo
learn-step-of = Isinyathelo { $step } kwezingu-{ $steps }
learn-step-done = Wenze kahle!
learn-lesson-finished = Wenze kahle! Usukulungele.

learn-step-morabaraba-place = Thepha noma iyiphi indawo ukuze ubeke eyodwa yezinkomo zakho ezingu-12.
learn-step-morabaraba-mill = Beka izinkomo ezintathu emugqeni owodwa ukuze wenze umugqa wezintathu.
learn-wrong-morabaraba-mill = Ucishile! Thola umugqa osunezinkomo zakho ezimbili.
learn-step-morabaraba-shoot = Umugqa wezintathu ukuvumela ukuthi udubule, ngakho thepha inkomo ebomvu.
learn-step-morabaraba-block = UBomvu unezinkomo ezimbili emugqeni, ngakho vimba indawo yesithathu.
learn-wrong-morabaraba-block = UBomvu usengawenza umugqa wezintathu. Nemigqa etshekile iyabalwa.
learn-step-morabaraba-safe = Izinkomo ezisemugqeni wezintathu ziphephile, ngakho dubula leyo engekho kuwo.
learn-step-morabaraba-slide = Njengoba usubeke zonke izinkomo zakho, shelelisa eyodwa ngomugqa ukuze wenze umugqa wezintathu.
learn-wrong-morabaraba-slide = Ushelelise kahle, kodwa awukho umugqa wezintathu. Vala isikhala emugqeni ophezulu.
learn-step-morabaraba-fly = Izinkomo zakho ezintathu zokugcina zingandiza ziye noma kuphi, ngakho ndizisa eyodwa wenze umugqa wezintathu.
learn-wrong-morabaraba-fly = Ucishile! Ndizisa inkomo eme yodwa iye kulezi ezinye ezimbili.
learn-step-morabaraba-win = Nqoba ngokudubula uBomvu asale nezinkomo ezimbili.
learn-wrong-morabaraba-win = Udinga umugqa wezintathu kuqala. Bheka izinkomo zakho ezimbili ngakwesobunxele.
learn-step-morabaraba-sesotho-centre = Leli bhodi linendawo ephakathi, ngakho beka inkomo khona ukuze wenze umugqa wezintathu.
learn-wrong-morabaraba-sesotho-centre = Ucishile! Vala isikhala esiphakathi kwezinkomo zakho ezimbili.
learn-step-morabaraba-sesotho-middle = Indawo ephakathi ibalwa kuphela maphakathi nomugqa wezintathu, ngakho thola umugqa wangempela.
learn-wrong-morabaraba-sesotho-middle = Lowo akuwona umugqa wezintathu. Qedela umugqa onqenqemeni lwebhodi.
learn-step-morabaraba-sesotho-block = UBomvu unezinkomo ezimbili emugqeni, ngakho vimba indawo yesithathu.
learn-wrong-morabaraba-sesotho-block = UBomvu usengawenza umugqa wezintathu odlula endaweni ephakathi.
learn-step-morabaraba-sesotho-diagonal = Shelelisa ngomugqa omfushane otshekile ukuze wenze umugqa wezintathu emugqeni ophezulu.
learn-wrong-morabaraba-sesotho-diagonal = Ushelelise kahle, kodwa awukho umugqa wezintathu. Vala isikhala emugqeni ophezulu.
learn-step-morabaraba-sesotho-fly = Izinkomo zakho ezintathu zokugcina zingandiza ziye noma kuphi, ngakho ndizisa eyodwa wenze umugqa wezintathu.
learn-wrong-morabaraba-sesotho-fly = Ucishile! Ndizisa inkomo eme yodwa iye kulezi ezinye ezimbili.

learn-step-shax-place = Thepha noma iyiphi indawo ukuze ubeke elilodwa lamatshe akho angu-12.
learn-step-shax-jare = Beka amatshe amathathu emugqeni owodwa ukuze wenze umugqa wezintathu wokuqala, noma i-jare.
learn-wrong-shax-jare = Ucishile! Thola umugqa osunamatshe akho amabili.
learn-step-shax-remove = Nguwe owenze umugqa wezintathu wokuqala, ngakho uma ibhodi seligcwele ususa noma yiliphi itshe elimnyama.
learn-step-shax-slide = Kusukela manje umugqa wezintathu uthatha itshe, ngakho shelelisa elilodwa ukuze uwenze.
learn-wrong-shax-slide = Ushelelise kahle, kodwa awukho umugqa wezintathu. Vala isikhala emugqeni ophezulu.
learn-step-shax-oodan = Vala indlela kaMnyama yokugcina ukuze wenze i-oodan.
learn-wrong-shax-oodan = UMnyama usakwazi ukuhamba. Vala isikhala emugqeni ongezansi.
learn-step-shax-open = UMnyama uphoqeke ukudlulisa ithuba, ngakho kumele ushelelise itshe umvulele indlela.
learn-step-shax-fly = Amatshe akho amathathu okugcina angandiza aye noma kuphi, ngakho ndizisa elilodwa wenze umugqa wezintathu.
learn-wrong-shax-fly = Ucishile! Ndizisa itshe elime lodwa liye kulawa amanye amabili.
learn-step-shax-win = Nqoba ngokushiya uMnyama namatshe amabili kuphela.
learn-wrong-shax-win = Udinga umugqa wezintathu kuqala. Bheka amatshe akho amabili ngakwesobunxele.

learn-step-tsoro-place = Thepha noma iyiphi indawo ukuze ubeke eyodwa yezimbewu zakho ezintathu.
learn-step-tsoro-line = Beka izimbewu zakho ezintathu emugqeni owodwa ukuze unqobe.
learn-wrong-tsoro-line = Ucishile! Thola umugqa osunezimbewu zakho ezimbili.
learn-step-tsoro-block = UMhlophe unezimbewu ezimbili emugqeni, ngakho vimba indawo yesithathu.
learn-wrong-tsoro-block = UMhlophe usenganqoba. Bheka umugqa owehla maphakathi.
learn-step-tsoro-slide = Njengoba zonke izimbewu eziyisithupha sezibekiwe, shelelisa eyodwa iye endaweni engenalutho wenze umugqa.
learn-wrong-tsoro-slide = Leyo mbewu ibivele isemugqeni wakho. Hambisa enye.
learn-step-tsoro-jump = Gxuma weqe imbewu eyodwa ukuze wenze umugqa.
learn-wrong-tsoro-jump = Leyo mbewu ibivele isemugqeni wakho. Gxuma ngenye.
learn-step-tsoro-fork = Beka imbewu yakho yokugcina lapho izoqala khona imigqa emibili kanyekanye.
learn-wrong-tsoro-fork = Lokho kuqala umugqa owodwa kuphela. Zama isiqongo.

learn-step-moruba-sow = Thepha umgodi wakho ukuze utshale izimbewu zawo, eyodwa emgodini ngamunye olandelayo.
learn-step-moruba-round = Izimbewu zizungeza imigqa yakho emibili, ngakho tshala ezomgodi onezimbili noma ngaphezulu.
learn-step-moruba-relay = Yenza imbewu yakho yokugcina iwele kwezinye izimbewu, ukuze uqhubekise utshale futhi.
learn-wrong-moruba-relay = Ugcine emgodini ongenalutho. Bala umgodi owodwa ngembewu ngayinye.
learn-step-moruba-capture = Ukuze uthumbe, gcina emgodini onembewu emugqeni wakho wangaphambili, oqondene nemigodi emibili enezimbewu.
learn-wrong-moruba-capture = Ugcine emugqeni wakho wangemuva. Uthumba usemugqeni wangaphambili.
learn-step-moruba-choose = Manje thola umnyakazo othumbayo.
learn-wrong-moruba-choose = Awukathumbi. Yomibili imigodi ebomvu eqondene nembewu yakho yokugcina kumele ibe nezimbewu.
learn-step-moruba-win = Nqoba ngokushiya uBomvu engenawo umgodi onezimbewu ezimbili noma ngaphezulu.
learn-wrong-moruba-win = UBomvu usengatshala. Thumba imigodi yakhe emibili egcwele kunayo yonke.
learn-step-moruba-traditional-sow = Thepha umgodi wakho ukuze utshale izimbewu zawo, eyodwa emgodini ngamunye olandelayo.
learn-step-moruba-traditional-relay = Yenza imbewu yakho yokugcina iwele kwezinye izimbewu, ukuze uqhubekise utshale futhi.
learn-wrong-moruba-traditional-relay = Ugcine emgodini ongenalutho. Bala umgodi owodwa ngembewu ngayinye.
learn-step-moruba-traditional-capture = Ukuze uthumbe, gcina emgodini ongenalutho emugqeni wakho wangaphambili, oqondene nezimbewu.
learn-wrong-moruba-traditional-capture = Ugcine emugqeni wakho wangemuva. Uthumba usemugqeni wangaphambili.
learn-step-moruba-traditional-extra = Ukuthumba kukunika omunye umgodi, ngakho thatha ogcwele kunayo yonke kaBomvu.
learn-wrong-moruba-traditional-extra = Ungawuthatha lowo, kodwa omunye unezimbewu eziningi kunawo.
learn-step-moruba-traditional-shield = Umgodi wangaphambili ongenalutho uvikela ongemuva, ngakho thola umnyakazo othumbayo.
learn-wrong-moruba-traditional-shield = Awukathumbi. Umgodi wangaphambili kaBomvu oqondene nembewu yakho yokugcina kumele ube nezimbewu.
learn-step-moruba-traditional-single = Uma ungekho umgodi onezimbili, imbewu eyodwa ingaya emgodini olandelayo, ngakho thumba ngayo.
learn-wrong-moruba-traditional-single = Ugcine emugqeni wakho wangemuva. Uthumba usemugqeni wangaphambili.
learn-step-moruba-traditional-win = Nqoba ngokuthatha zonke izimbewu zikaBomvu.
learn-wrong-moruba-traditional-win = Ugcine emugqeni wakho wangemuva. Uthumba usemugqeni wangaphambili.

learn-puzzles-of = Izindida ze-{ $game }
learn-puzzle = Indida { $number }
learn-puzzle-solved = Indida { $number }, ixazululiwe
learn-solved-of = Ezixazululiwe: { $solved } kwezingu-{ $count }
learn-more-puzzles = Ezinye izindida
learn-difficulty-easy = Kulula
learn-difficulty-medium = Maphakathi
learn-difficulty-hard = Kunzima
learn-goal-win =
    { $count ->
        [one] Nqoba ngomnyakazo ongu-{ $count }.
       *[other] Nqoba ngeminyakazo engu-{ $count }.
    }
learn-goal-shoot =
    { $game ->
        [morabaraba]
            { $count ->
                [one] Dubula inkomo ngomnyakazo ongu-{ $count }.
               *[other] Dubula inkomo ngeminyakazo engu-{ $count }.
            }
       *[other]
            { $count ->
                [one] Thatha itshe ngomnyakazo ongu-{ $count }.
               *[other] Thatha itshe ngeminyakazo engu-{ $count }.
            }
    }
learn-goal-stop =
    { $count ->
        [one]
            { $game ->
                [tsoro] Vimba usongo! Ungayivumeli imbangi inqobe.
                [moruba] Vimba usongo! Ungayivumeli imbangi ithumbe.
               *[other] Vimba usongo! Ungayivumeli imbangi ithathe ucezu noma inqobe.
            }
       *[other] Vimba usongo! Imbangi ihlela ukuthatha okuthile noma ukunqoba ngeminyakazo engu-{ $count }.
    }
learn-goal-capture = Thumba eziningi ngangokunokwenzeka: izimbewu ezingu-{ $count } ngomnyakazo owodwa.
learn-right = Udlale kahle! Qhubeka.
learn-solved = Uyixazululile! Wenze kahle.
learn-missed = Akukabi yikho: lokho akufiki ngesikhathi. Zama futhi.
learn-missed-threat = Akukabi yikho: usongo lusekhona. Zama futhi.
learn-missed-capture = Akukabi yikho: omunye umgodi uthumba eziningi kunalezi. Zama futhi.

learn-theme-line = Funa ezintathu emugqeni.
learn-theme-block = Thatha indawo edingwa yimbangi.
learn-theme-fork = Yenza izinsongo ezimbili kanyekanye.
learn-theme-threat = Yenza usongo okumele imbangi iluphendule.
learn-theme-trap = Shiya imbangi ingenawo umnyakazo.
learn-theme-flight = Khumbula ukuthi uyakwazi ukundiza.
learn-theme-jump = Khumbula ukuthi uyakwazi ukugxuma.
learn-theme-strike = Hlasela kuqala: thatha okudingwa yimbangi.
learn-theme-escape = Susa izimbewu zakho engozini.
learn-theme-column = Umjikelezo owodwa wanele ukuze uthumbe.
learn-theme-relay = Ukuqhubekisa kukuyisa kude kakhudlwana.
learn-theme-plan = Lo mnyakazo awuthathi lutho. Cabanga ngokuzolandela.

## Strategy

learn-path = Amasu nezindida
learn-your-turn = Manje zama wena.
learn-idea-line = Ezintathu emgqeni
learn-idea-block = Ukuvimba
learn-idea-fork = Izinsongo ezimbili kanye
learn-idea-threat = Ukuphoqa impendulo
learn-idea-trap = Ukuvalela
learn-idea-flight = Ukundiza
learn-idea-jump = Ukugxuma
learn-idea-strike = Ukuhlasela kuqala
learn-idea-escape = Ukuvikela ikholomu
learn-idea-column = Ukubala kuqala
learn-idea-relay = Ukuqhubekisa
learn-idea-plan = Ukubheka phambili
learn-idea-running = Umugqa ogijimayo
learn-strategy-fork = Yenza izinsongo ezimbili ngomnyakazo owodwa. Kungavinjwa olulodwa kuphela, ngakho qedela omunye umugqa.
learn-strategy-running = Susa inkomo emgqeni wezintathu uyise komunye. Emithethweni ye-Mzansi, hambisa enye ngaphambi kokuba ibuye izodubula futhi.
learn-strategy-trap = Umhlambi ongakwazi ukuhamba uyahlulwa. Vala indlela yawo yokugcina.
learn-strategy-plan = Olunye uhlangothi lufuna indawo lapho kuhlangana khona imigqa yalo emibili. Fika kuqala.
learn-strategy-block = Ngaphambi kokuhambisa, bheka umugqa wolunye uhlangothi. Thatha indawo oluyidingayo.
learn-strategy-column = Bala ukuthi imbewu yokugcina yomgodi ngamunye izowelaphi. Khetha othumba kakhulu.
learn-strategy-relay = Kukude ngomjikelezo owodwa? Gcina emgodini onezimbewu, bese uqhubekisa uze uthumbe.
learn-strategy-escape = Ikholomu ingathunjwa kuphela uma yomibili imigodi yayo inezimbewu. Khipha zonke kowodwa, bese iphepha.
learn-strategy-strike = Olunye uhlangothi selulungele ukuthumba. Thatha izimbewu zalo kuqala.
