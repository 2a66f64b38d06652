learn-today = Iphazili yanamhlanje
learn-glossary = Uluhlu lwamagama
learn-class = Inkqubela yeklasi
learn-lesson = Isifundo
learn-lesson-done = Isifundo sigqityiwe
learn-puzzles-count =
    { $count ->
        [0] Iiphazili
        [one] Ugqibe iphazili e-1
       *[other] Ugqibe iiphazili ezi-{ $count }
    }
learn-tips = Iingcebiso
learn-words = Amagama
learn-background = Imvelaphi
learn-show = Ndibonise
learn-offer = Umtsha kulo mdlalo? Zama isifundo
learn-offer-dismiss = Hayi isifundo, enkosi
learn-error-missing = Akukho sifundo okanye phazili injalo.
learn-class-empty = Akukabikho mntu apha. Yongeza iklasi, ukuze umntwana ngamnye akhethe igama lakhe phambi kwesifundo.
learn-class-key = Uphawu lokukorekisha sisifundo esigqityiweyo. Inani libala iiphazili ezisonjululweyo.
learn-class-player = Umdlali

learn-topic-aim = Indlela yokoyisa
learn-topic-placing = Ukubeka
learn-topic-mills = Imigca yezintathu
learn-topic-moving = Ukuhambisa
learn-topic-flying = Ukubhabha
learn-topic-blocking = Ukuthintela
learn-topic-sowing = Ukuhlwayela
learn-topic-capturing = Ukuthimba
learn-topic-relays = Ukuqhubela
learn-topic-draws = Ukulingana
learn-topic-start = Isiqalo
learn-topic-extra = Eminye imingxuma
learn-topic-singles = Iimbewu ezizodwa
learn-topic-sources = Imithombo
learn-own-rule = Ngumthetho wale app, wongezwe ukuze yonke imidlalo iphele.
learn-borrowed-rule = Uthathwe kwimithetho yeMzansi, kuba akukho mthombo ufundiweyo uthetha ngawo.
learn-house-rule = Umthetho wasekhaya
learn-print = Printa le bhodi
learn-compare = Thelekisa imithetho
learn-compare-line = Thelekisa imithetho yokhuphiswano lwakho nale theyibhile. Akukho mbutho uvume nayiphi na kwezi seti zemithetho.
learn-trait-points =
    { $set ->
        [heading] Ibhodi
        [morabaraba-sesotho] Iindawo ezingama-25. Exwesileyo asiyomigca yezintathu
       *[other] Iindawo ezingama-24. Exwesileyo yimigca yezintathu
    }
learn-trait-start =
    { $set ->
        [heading] Isiqalo
        [moruba-mefuvha] Zimbini kwimingxuma emininzi. Iintshukumo zokuqala zimiselwe
        [moruba-tsoro] Zimbini kumngxuma ngamnye wangasemva
       *[other] Zimbini kumngxuma ngamnye
    }
learn-trait-capture =
    { $set ->
        [heading] Ukuze uthimbe, gqibela
        [moruba] Kumngxuma oneembewu
       *[other] Kumngxuma ongenanto
    }
learn-trait-captured =
    { $set ->
        [heading] Iimbewu xa zithinjiwe
        [moruba] Zihlwayelwa kwakhona
       *[other] Ziyaphuma ebhodini
    }
learn-trait-singles =
    { $set ->
        [heading] Iimbewu ezizodwa
        [moruba] Azihambi tu
       *[other] Zihamba mva
    }
learn-trait-columns =
    { $set ->
        [heading] Iikholamu
        [moruba] 8
       *[other] 6, 8 okanye 12
    }

learn-rule-morabaraba-aim = Dubula omnye umhlambi kude kusale iinkomo ezimbini, okanye uwushiye ungenantshukumo.
learn-rule-morabaraba-place = Umdlali ngamnye uneenkomo ezili-12. Kuqala uMthubi. Bolekisanani ngokubeka inkomo nakweyiphi indawo engenanto.
learn-rule-morabaraba-mill = Iinkomo zakho ezintathu emgceni omnye zingumgca wezintathu. Xa usenza umgca wezintathu, kufuneka udubule enye yomnye umhlambi.
learn-rule-morabaraba-slide = Xa zonke iinkomo zakho zibekiwe, tyibilikisa enye ngomgca iye kwindawo elandelayo, ukuba ayinanto.
learn-rule-full-board-loss = Ukuba ibhodi igcwala kungadutyulwanga, uMthubi akanantshukumo, kwaye uyoyiswa.
learn-rule-full-board-draw = Ukuba ibhodi igcwala kungadutyulwanga, kuyalinganwa.
learn-rule-sesotho-board = Ibhodi yaseLesotho ineendawo ezingama-25. Umbindi udityaniswe neendawo ezine ezisecaleni kwawo.
learn-rule-centre-middle = Umbindi ubalwa kuphela njengenkomo ephakathi yomgca wezintathu.
learn-rule-centre-any = Naziphi na ezintathu ezimeleneyo emnqamlezweni zingumgca wezintathu. Inkomo eyenza ezine emgceni nayo iyadubula.
learn-rule-sesotho-diagonals = Imigca emifutshane exwesileyo idibanisa iikona zangaphandle nesikwere esiphakathi. Iinkomo ziyatyibilika kuyo, kodwa ayize ibe yimigca yezintathu.
learn-rule-sesotho-sources = Imithombo ayivumelani ngombindi. Uphando luka-G. Pollard ku-games.porg.es lunemigca yezintathu eli-18, njengalapha. I-Ludii, ilandela uCoertze, inengama-22, nto leyo engumthetho wasekhaya apha.
learn-rule-shax-aim = Thatha amatye omnye umdlali kude kusale amabini kuphela.
learn-rule-shax-place = Umdlali ngamnye unamatye ali-12. Kuqala uMhlophe. Bolekisanani ngokubeka ilitye nakweyiphi indawo engenanto.
learn-rule-shax-jare = Amatye akho amathathu emgceni omnye angumgca wezintathu, okanye i-jare. Xa nisabeka, umgca wezintathu awuthathi nto.
learn-rule-shax-remove = Xa ibhodi igcwele, lowo wenze umgca wezintathu wokuqala ususa naliphi ilitye elinye lomnye umdlali. Ukuba akukho uwenzileyo, kususa uMnyama. Emva koko nomnye umdlali ususa naliphi elinye.
learn-rule-shax-slide = Lowo ususe kuqala ngoku uhambisa kuqala. Tyibilikisa ilitye ngomgca liye kwindawo elandelayo, ukuba ayinanto. Xa usenza umgca wezintathu, kufuneka uthathe elinye lamatye omnye umdlali.
learn-rule-shax-oodan = Umdlali ongenantshukumo akoyiswa, koko udlulisa ithuba. Le yi-oodan. Omnye umdlali kufuneka ke amvulele indlela, kwaye loo ntshukumo ayithathi nto.
learn-rule-shax-no-way = Ukuba akukho ntshukumo inokuvula indlela, nayiphi na intshukumo ilungile.
learn-rule-safety-on =
    { $game ->
        [morabaraba] Inkomo ekumgca wezintathu ikhuselekile, ngaphandle kokuba wonke umhlambi wayo osebhodini ukwimigca yezintathu.
       *[other] Ilitye elikumgca wezintathu likhuselekile, ngaphandle kokuba onke amatye aloo mdlali akwimigca yezintathu.
    }
learn-rule-safety-off = Umgca wezintathu awukhuseli: nayiphi na ipisi ingathathwa.
learn-rule-shots-one = Imigca yezintathu emibini ngaxeshanye isathatha ipisi enye kuphela.
learn-rule-shots-each-mill = Intshukumo ithatha ipisi enye ngomgca wezintathu ngamnye ewenzayo.
learn-rule-remake-free = Ungawuvula umgca wezintathu uphinde uwuvale. Ubalwa ngalo lonke ixesha.
learn-rule-remake-no-shot = Ungayibuyisela ngqo ipisi apho ibimi khona phambi kwentshukumo yakho yokugqibela, kodwa loo ntshukumo ayize ithathe pisi.
learn-rule-remake-tournament = Ukuba intshukumo yakho yokugqibela yenze umgca wezintathu, kwaye usemi, akukho pisi inokusuka kuwo iye kumgca wezintathu omtsha.
learn-rule-remake-sport = Ukuba intshukumo yakho yokugqibela ityibilikise okanye ibhabhise ipisi yangena kumgca wezintathu, loo pisi ayinakubuyela ngqo emva yenze umgca wezintathu.
learn-rule-flying-on =
    { $game ->
        [morabaraba] Xa uneenkomo ezintathu kuphela, kungekho nanye esandleni, zingabhabha ziye nakweyiphi indawo engenanto.
       *[other] Xa unamatye amathathu kuphela, angabhabha aye nakweyiphi indawo engenanto.
    }
learn-rule-flying-off = Akukho mntu ubhabhayo, nokuba kusele iipisi ezintathu kuphela.
learn-rule-short-draw-both-three = Ukuba bobabini abadlali baneepisi ezintathu, kuyalinganwa emva kweentshukumo ezizolileyo ezilishumi emnye.
learn-rule-short-draw-classic = Kuyalinganwa emva kweentshukumo ezizolileyo ezilishumi emnye. Kulinganwa kwangoko ukuba bobabini abadlali baneepisi ezintathu.
learn-rule-short-draw-either-three = Ukuba nawuphi umdlali uneepisi ezintathu, kuyalinganwa emva kweentshukumo ezizolileyo ezilishumi emnye.
learn-rule-short-draw-none = Akukho kulingana emva kweentshukumo ezilishumi.
learn-rule-repetition = Kuyalinganwa xa imo efanayo ivela okwesithathu, ilithuba laloo mdlali mnye.
learn-rule-quiet = Kuyalinganwa emva kweentshukumo ezizolileyo ezingama-50 emnye: iintshukumo ezingabeki nto nezingathathi nto.

learn-rule-tsoro-aim = Beka iimbewu zakho ezintathu komnye wemigca emihlanu. Ungaphumelela naxa usabeka.
learn-rule-tsoro-place = Umdlali ngamnye uneembewu ezintathu. Kuqala uMnyama. Bolekisanani ngokubeka imbewu nakweyiphi indawo engenanto.
learn-rule-tsoro-move = Xa zontandathu zibekiwe, hambisa enye yezakho iye kwindawo engenanto. Yityibilikise ngomgca, okanye utsibe ngomgca phezu kwembewu enye yawo nawuphi umbala. Ukutsiba akuthathi nto.
learn-rule-jump-any-time = Ungatsiba nanini na uthanda.
learn-rule-jump-last-resort = Ungatsiba kuphela xa ungenakutyibilika.
learn-rule-tsoro-quiet = Kuyalinganwa emva kokutyibilika okanye ukutsiba izihlandlo ezingama-20 emnye.
learn-rule-moruba-aim = Shiya omnye umdlali engenamngxuma uneembewu ezimbini nangaphezulu ekuqaleni kwethuba lakhe.
learn-rule-moruba-rows = Umdlali ngamnye unemiqolo emibini yemingxuma. Umngxuma ngamnye uqala uneembewu ezimbini.
learn-rule-moruba-sow = Phakamisa zonke iimbewu komnye wemingxuma yakho onezimbini nangaphezulu. Hlwayela ibe nye kumngxuma ngamnye olandelayo, ujikeleze imiqolo yakho emibini ngokuchasene namasiba ewotshi, ungashiyi namnye. Lowo ngumjikelezo omnye.
learn-rule-moruba-empty = Ukuba imbewu yokugqibela iwela kumngxuma ongenanto, ithuba lakho liyaphela.
learn-rule-moruba-capture = Ukuba imbewu yokugqibela iwela phakathi kwezinye kumqolo wangaphambili wakho, jonga imingxuma emibini yomnye umdlali ejongene nayo. Ukuba yomibini ineembewu, uzithimba zonke. Owakho umngxuma uhlala neembewu zawo.
learn-rule-resow-turn-start = Hlwayela iimbewu ezithinjiweyo, uqale kanye emva komngxuma oqale ngawo ithuba lakho. Emva koko ithuba lakho liyaphela.
learn-rule-resow-last-lap = Hlwayela iimbewu ezithinjiweyo, uqale kanye emva komngxuma oqale ngawo umjikelezo wakho wokugqibela. Emva koko ithuba lakho liyaphela.
learn-rule-moruba-relay = Ukuba imbewu yokugqibela iwela phakathi kwezinye ingathimbi nto, qhubela: phakamisa ezaloo mngxuma uhlwayele omnye umjikelezo.
learn-rule-moruba-laps = Ithuba liphela emva komjikelezo walo we-100, osenako ukuthimba.
learn-rule-moruba-quiet = Kuyalinganwa emva kweentshukumo ezingama-50 emnye kungathinjwanga.
learn-rule-take-off-aim = Thimba zonke iimbewu zomnye umdlali. Umdlali ongenantshukumo uyoyiswa.
learn-rule-columns-6 = Umdlali ngamnye unemiqolo emibini yemingxuma emi-6.
learn-rule-columns-8 = Umdlali ngamnye unemiqolo emibini yemingxuma esi-8.
learn-rule-columns-12 = Umdlali ngamnye unemiqolo emibini yemingxuma eli-12.
learn-rule-traditional-start = Umngxuma ngamnye uqala uneembewu ezimbini.
learn-rule-mefuvha-start = Umngxuma wangaphambili osekhohlo kuwe uqala ungenanto, ze osecaleni kwawo ube nembewu enye. Yonke eminye imingxuma inezimbini.
learn-rule-mefuvha-opening = Intshukumo yakho yokuqala mayiphakamise ezomngxuma wesithathu wangaphambili ukusuka ekhohlo kuwe.
learn-rule-mefuvha-taken = Ukuba loo mngxuma uthathiwe, umdlali wesibini udlala ngokuthanda.
learn-rule-back-rows-start = Umngxuma ngamnye wangasemva uqala uneembewu ezimbini. Imiqolo yangaphambili iqala ingenanto.
learn-rule-take-off-empty = Ukuba imbewu yokugqibela iwela kumngxuma ongenanto, ukuhlwayela kuyaphela.
learn-rule-take-off-relay = Ukuba imbewu yokugqibela iwela phakathi kwezinye, qhubela: phakamisa ezaloo mngxuma uhlwayele omnye umjikelezo.
learn-rule-take-off-laps = Ithuba liphela emva komjikelezo walo we-100, othimba kuphela kumngxuma ongenanto.
learn-rule-take-off-capture = Ukuba ugqibela kumngxuma ongenanto womqolo wangaphambili wakho, kwaye umngxuma wangaphambili ojongene nawo uneembewu, zithimbe kunye nezo zikumngxuma ongasemva. Ziyaphuma ebhodini. Eyakho imbewu iyahlala.
learn-rule-take-off-shield = Umngxuma wangaphambili ongenanto ukhusela umngxuma osemva kwawo.
learn-rule-extra-0 = Ukuthimba akuthathi mngxuma wongezelelweyo.
learn-rule-extra-1 = Emva kokuthimba kufuneka uthathe zonke ezomnye umngxuma oneembewu womnye umdlali, nakowuphi umqolo, ukuba usekhona.
learn-rule-extra-2 = Emva kokuthimba kufuneka uthathe zonke ezeminye imingxuma emibini eneembewu yomnye umdlali, nakowuphi umqolo. Ukuba kusele embalwa kunoko, yithathe yonke.
learn-rule-extra-3 = Emva kokuthimba kufuneka uthathe zonke ezeminye imingxuma emithathu eneembewu yomnye umdlali, nakowuphi umqolo. Ukuba kusele embalwa kunoko, yithathe yonke.
learn-rule-take-off-singles = Ungahambisa imbewu eyodwa kuphela xa ungenamngxuma unezimbini nangaphezulu. Ingena kumngxuma olandelayo, ekufuneka ungabi nanto, kwaye ingathimba.
learn-rule-traditional-sources = Le mithetho ilandela izicatshulwa zencwadi yemithetho yemidlalo yemveli yaseMzantsi Afrika. Iingxelo ziyahluka ngomngxuma owongezelelweyo.
learn-rule-mefuvha-sources = Le mithetho ilandela isishwankathelo se-Ludii sengxelo kaStayt ngomdlalo wamaVenda.
learn-rule-back-rows-sources = Le mithetho ilandela isishwankathelo se-Ludii sengxelo kaMatthews ngomdlalo wamaShona.
learn-rule-take-off-sources = Imibhalo yokuqala epheleleyo ayifundwanga. Iibhodi zeekholamu ezili-12 nangaphezulu ziqhelekile.

learn-tip-fork = Songela ngemigca emibini ngaxeshanye. Mnye kuphela onokuthintelwa.
learn-tip-block = Xa omnye umdlali eneembewu ezimbini emgceni, wuthintele kwangoko.
learn-tip-jump = Indawo oyishiyayo iba yiyo engenanto. Jonga ukuba ngubani onokutyibilika okanye atsibele kuyo.
learn-tip-apex = Incopho ikwimigca emithathu. Umbindi unabamelwane abane, kodwa ukwimigca emibini kuphela.
learn-background-morabaraba = IMorabaraba idlalwa kuwo onke aMazantsi eAfrika, ngamatye okanye ngeembewu, kwiibhodi ezikrolwe eliweni okanye ezizotywe entlabathini. EMzantsi Afrika ngumdlalo wemveli owamkelweyo, oneetumente. NgesiZulu kuthiwa Umlabalaba, eBotswana kuthiwa mhele. ILesotho inayo nebhodi eneendawo ezingama-25.
learn-background-shax = Lo ngumdlalo wamaSomali, kwaye u-shax ligama lawo lasemantla. Xa udlalwa ngokwemveli akukho mntu ubhabhayo, nomgca wezintathu awukhuseli.
learn-background-tsoro = ITsoro Yematatu ivela eZimbabwe. Ikrwelwa emhlabeni, kwaye isetyenziselwa ukufundisa ukubala namaqhinga. Imithetho yayo yadluliswa ngomlomo, kwaye iinguqulelo ezibhaliweyo ziyahluka.
learn-background-moruba = Imidlalo yokuhlwayela enemiqolo emine idlalwa kuwo onke aMazantsi neMpuma yeAfrika, kwimingxuma eyombiwe emhlabeni. Imithetho iyahluka ngokweendawo. Imithetho yeMzansi isondele kwi-Omweso yaseUganda, ize eyeMveli izikhuphe ebhodini iimbewu ezithinjiweyo.
learn-background-diketo = IDiketo ngumdlalo wesandla neliso, ofana ne-jacks. Iyinxalenye yenkqubo yaseMzantsi Afrika yemidlalo yemveli ezikolweni. NgesiZulu kuthiwa Upuca.

learn-search = Khangela igama
learn-words-found =
    { $count ->
        [one] Igama eli-1
       *[other] Amagama a-{ $count }
    }
learn-search-again = Akukho gama lihambelanayo. Zama oonobumba abambalwa.
learn-language-sesotho = IsiSuthu
learn-language-sesotho-sepedi = IsiSuthu nesiPedi
learn-language-sesotho-setswana = IsiSuthu nesiTswana
learn-language-shona = IsiShona
learn-language-somali = IsiSomali
learn-language-venda = IsiVenda
learn-language-zulu = IsiZulu
learn-language-botswana = Igama laseBotswana
learn-language-diketo = Igama labadlali

learn-word-mill = umgca wezintathu
learn-forms-mill = *mgca wezintathu, *migca yezintathu
learn-word-shoot = dubula
learn-forms-shoot = *dubula, *dubule, *dutyulwanga
learn-word-fly = bhabha
learn-forms-fly = *bhabha, *bhabhayo, *bhabhisa, *bhabhise
learn-word-quiet-move = intshukumo ezolileyo
learn-forms-quiet-move = *ntshukumo ezizolileyo
learn-word-slide = tyibilika
learn-forms-slide = *tyibilika, *tyibilikisa, *tyibilikise
learn-word-jump = tsiba
learn-forms-jump = *tsiba, *tsibe, *tsibele
learn-word-apex = incopho
learn-forms-apex = *ncopho
learn-word-sow = hlwayela
learn-forms-sow = *hlwayela, *hlwayele, *hlwayelwa
learn-word-lap = umjikelezo
learn-forms-lap = *mjikelezo
learn-word-relay = qhubela
learn-forms-relay = *qhubela, *qhubele
learn-word-front-row = umqolo wangaphambili
learn-forms-front-row = *mqolo wangaphambili, *miqolo yangaphambili
learn-word-capture = thimba
learn-forms-capture = *thimba, *thimbe, *thimbi, *thimbayo, *thinjiweyo, *thinjiwe, *thinjwa, *thinjwanga

learn-meaning-kgomo = Inkomo: ipisi enye yomhlambi wakho.
learn-meaning-mill = Iipisi zakho ezintathu emgceni omnye.
learn-meaning-shoot = Ukususa enye yeenkomo zomnye umdlali ebhodini, emva kokwenza umgca wezintathu.
learn-meaning-fly = Ukuya nakweyiphi indawo engenanto. Imithetho emininzi iyakuvumela xa usele neepisi ezintathu kuphela.
learn-meaning-quiet-move = Intshukumo engabeki nto nengathathi nto. Nokudlulisa ithuba kuyiyo. Ezininzi ezilandelelanayo ziphelisa umdlalo ngokulingana.
learn-meaning-umlabalaba = Igama lesiZulu leMorabaraba.
learn-meaning-mhele = Indlela ebizwa ngayo iMorabaraba eBotswana.
learn-meaning-shax = Igama lasemantla lomdlalo wamaSomali.
learn-meaning-jare = “Ukusika”: umgca wezintathu, okanye amatye akho amathathu emgceni omnye.
learn-meaning-oodan = “Kuvaliwe”: ukuvalelwa, okushiya umdlali engenantshukumo.
learn-meaning-tsoro = Usapho lwemidlalo yebhodi yamaShona.
learn-meaning-yematatu = “Yezintathu”.
learn-meaning-slide = Ukuhamba ngomgca uye kwindawo elandelayo, ekufuneka ingabi nanto.
learn-meaning-jump = Ukuhamba ngomgca phezu kwembewu enye, uye kwindawo engenanto. Akuthathi nto.
learn-meaning-apex = Indawo ephezulu kanxantathu. Kudibana imigca emithathu apho.
learn-meaning-sow = Ukuphakamisa iimbewu emngxunyeni, uwise ibe nye kumngxuma ngamnye olandelayo.
learn-meaning-lap = Ukuhlwayela isandla esinye seembewu.
learn-meaning-relay = Ukuphakamisa ezomngxuma apho imbewu yakho yokugqibela iwele phakathi kwezinye, uqhubeke uhlwayela.
learn-meaning-front-row = Umqolo wakho ophakathi ebhodini, ecaleni kowomnye umdlali. Uthimba ukulowo.
learn-meaning-capture = Ukuthatha iimbewu kwimingxuma yomnye umdlali ejongene nembewu yakho yokugqibela. Kwimithetho yeMzansi uzihlwayela kwicala lakho. Kweminye ziyaphuma ebhodini.
learn-meaning-moruba = Igama lesiSuthu nelesiPedi lomdlalo wokuhlwayela onemiqolo emine.
learn-meaning-mefuvha = Isizalwane esisondeleyo seMoruba.
learn-meaning-diketo = Igama lesiSuthu nelesiTswana lomdlalo wokujula nokuwola amatye.
learn-meaning-upuca = Igama lesiZulu leDiketo.
learn-meaning-gho = Ilitye elijulwayo. Likhudlwana kunamanye.
learn-meaning-lesoba = Umngxuma ahlala kuwo amatye.

learn-you-play = Wena ungu{ $side }.
learn-hint = Umkhondo
learn-hint-marked = Jonga uphawu ebhodini.
learn-hint-points = Eziphawuliweyo, ngokulandelelana: { $points }.
learn-next = Qhubeka
learn-play = Dlala umdlalo
learn-step-of = Inyathelo { $step } kwama-{ $steps }
learn-step-done = Wenze kakuhle!
learn-lesson-finished = Wenze kakuhle! Ulungile ngoku.

learn-step-morabaraba-place = Cofa nayiphi indawo ukuze ubeke enye yeenkomo zakho ezili-12.
learn-step-morabaraba-mill = Beka iinkomo ezintathu emgceni omnye wenze umgca wezintathu.
learn-wrong-morabaraba-mill = Uphantse! Khangela umgca osele uneenkomo zakho ezimbini.
learn-step-morabaraba-shoot = Umgca wezintathu ukuvumela udubule, ngoko cofa inkomo ebomvu.
learn-step-morabaraba-block = UBomvu uneenkomo ezimbini emgceni, ngoko thintela indawo yesithathu.
learn-wrong-morabaraba-block = UBomvu usenako ukwenza umgca wezintathu. Nemigca exwesileyo iyabalwa.
learn-step-morabaraba-safe = Iinkomo ezikumgca wezintathu zikhuselekile, ngoko dubula le ingekho kuwo.
learn-step-morabaraba-slide = Njengoko zonke iinkomo zakho zibekiwe, tyibilikisa enye ngomgca wenze umgca wezintathu.
learn-wrong-morabaraba-slide = Utyibilikise kakuhle, kodwa akukho mgca wezintathu. Vala isikhewu kumgca ophezulu.
learn-step-morabaraba-fly = Iinkomo zakho ezintathu zokugqibela zingabhabha ziye naphi na, ngoko bhabhisa enye wenze umgca wezintathu.
learn-wrong-morabaraba-fly = Uphantse! Bhabhisa inkomo eyodwa iye kwezinye ezimbini.
learn-step-morabaraba-win = Phumelela ngokudubula uBomvu asale neenkomo ezimbini.
learn-wrong-morabaraba-win = Ufuna umgca wezintathu kuqala. Jonga iinkomo zakho ezimbini ngasekhohlo.
learn-step-morabaraba-sesotho-centre = Le bhodi inombindi, ngoko beka inkomo apho wenze umgca wezintathu.
learn-wrong-morabaraba-sesotho-centre = Uphantse! Vala isikhewu phakathi kweenkomo zakho ezimbini.
learn-step-morabaraba-sesotho-middle = Umbindi ubalwa kuphela xa uphakathi kumgca wezintathu, ngoko khangela owona mgca wezintathu.
learn-wrong-morabaraba-sesotho-middle = Lowo asingomgca wezintathu. Gqibezela umgca osemphethweni webhodi.
learn-step-morabaraba-sesotho-block = UBomvu uneenkomo ezimbini emgceni, ngoko thintela indawo yesithathu.
learn-wrong-morabaraba-sesotho-block = UBomvu usenako ukwenza umgca wezintathu odlula embindini.
learn-step-morabaraba-sesotho-diagonal = Tyibilika ngomgca omfutshane oxwesileyo wenze umgca wezintathu kumgca ophezulu.
learn-wrong-morabaraba-sesotho-diagonal = Utyibilikise kakuhle, kodwa akukho mgca wezintathu. Vala isikhewu kumgca ophezulu.
learn-step-morabaraba-sesotho-fly = Iinkomo zakho ezintathu zokugqibela zingabhabha ziye naphi na, ngoko bhabhisa enye wenze umgca wezintathu.
learn-wrong-morabaraba-sesotho-fly = Uphantse! Bhabhisa inkomo eyodwa iye kwezinye ezimbini.

learn-step-shax-place = Cofa nayiphi indawo ukuze ubeke elinye lamatye akho ali-12.
learn-step-shax-jare = Beka amatye amathathu emgceni omnye wenze umgca wezintathu wokuqala, okanye i-jare.
learn-wrong-shax-jare = Uphantse! Khangela umgca osele unamatye akho amabini.
learn-step-shax-remove = Wenze umgca wezintathu wokuqala, ngoko xa ibhodi igcwele ususa naliphi ilitye elimnyama.
learn-step-shax-slide = Ukususela ngoku umgca wezintathu uthatha ilitye, ngoko tyibilikisa elinye wenze umgca wezintathu.
learn-wrong-shax-slide = Utyibilikise kakuhle, kodwa akukho mgca wezintathu. Vala isikhewu kumgca ophezulu.
learn-step-shax-oodan = Vala indlela yokugqibela kaMnyama yokuphuma wenze i-oodan.
learn-wrong-shax-oodan = UMnyama usenako ukuhamba. Vala isikhewu kumgca osezantsi.
learn-step-shax-open = UMnyama unyanzeleke ukudlulisa ithuba, ngoko kufuneka utyibilikise ilitye uvule indlela.
learn-step-shax-fly = Amatye akho amathathu okugqibela angabhabha aye naphi na, ngoko bhabhisa elinye wenze umgca wezintathu.
learn-wrong-shax-fly = Uphantse! Bhabhisa ilitye elilodwa liye kwamanye amabini.
learn-step-shax-win = Phumelela ngokushiya uMnyama enamatye amabini kuphela.
learn-wrong-shax-win = Ufuna umgca wezintathu kuqala. Jonga amatye akho amabini ngasekhohlo.

learn-step-tsoro-place = Cofa nayiphi indawo ukuze ubeke enye yeembewu zakho ezintathu.
learn-step-tsoro-line = Beka iimbewu zakho ezintathu emgceni omnye ukuze uphumelele.
learn-wrong-tsoro-line = Uphantse! Khangela umgca osele uneembewu zakho ezimbini.
learn-step-tsoro-block = UMhlophe uneembewu ezimbini emgceni, ngoko thintela indawo yesithathu.
learn-wrong-tsoro-block = UMhlophe usenako ukuphumelela. Jonga umgca ohla phakathi.
learn-step-tsoro-slide = Njengoko zontandathu iimbewu zibekiwe, tyibilikisa enye iye kwindawo engenanto wenze umgca.
learn-wrong-tsoro-slide = Loo mbewu ibisele isemgceni wakho. Hambisa enye.
learn-step-tsoro-jump = Tsiba phezu kwembewu enye wenze umgca.
learn-wrong-tsoro-jump = Loo mbewu ibisele isemgceni wakho. Tsiba ngenye.
learn-step-tsoro-fork = Beka imbewu yakho yokugqibela apho iqala khona imigca emibini ngaxeshanye.
learn-wrong-tsoro-fork = Oko kuqala umgca omnye kuphela. Zama incopho.

learn-step-moruba-sow = Cofa umngxuma wakho uhlwayele iimbewu zawo, ibe nye kumngxuma ngamnye olandelayo.
learn-step-moruba-round = Iimbewu zijikeleza imiqolo yakho emibini, ngoko hlwayela umngxuma onezimbini nangaphezulu.
learn-step-moruba-relay = Yenza imbewu yakho yokugqibela iwele phakathi kwezinye, ukuze uqhubele uphinde uhlwayele.
learn-wrong-moruba-relay = Ugqibele kumngxuma ongenanto. Bala umngxuma omnye ngembewu nganye.
learn-step-moruba-capture = Ukuze uthimbe, gqibela embewini ekumqolo wangaphambili wakho ejongene nemingxuma emibini eneembewu.
learn-wrong-moruba-capture = Ugqibele kumqolo wakho wangasemva. Uthimba ukumqolo wangaphambili.
learn-step-moruba-choose = Ngoku khangela intshukumo ethimbayo.
learn-wrong-moruba-choose = Awukathimbi. Yomibini imingxuma ebomvu ejongene nembewu yakho yokugqibela mayibe neembewu.
learn-step-moruba-win = Phumelela ngokushiya uBomvu engenamngxuma uneembewu ezimbini nangaphezulu.
learn-wrong-moruba-win = UBomvu usenako ukuhlwayela. Thimba eyona mingxuma mibini igcweleyo kaBomvu.
learn-step-moruba-traditional-sow = Cofa umngxuma wakho uhlwayele iimbewu zawo, ibe nye kumngxuma ngamnye olandelayo.
learn-step-moruba-traditional-relay = Yenza imbewu yakho yokugqibela iwele phakathi kwezinye, ukuze uqhubele uphinde uhlwayele.
learn-wrong-moruba-traditional-relay = Ugqibele kumngxuma ongenanto. Bala umngxuma omnye ngembewu nganye.
learn-step-moruba-traditional-capture = Ukuze uthimbe, gqibela kumngxuma ongenanto womqolo wangaphambili wakho ojongene neembewu.
learn-wrong-moruba-traditional-capture = Ugqibele kumqolo wakho wangasemva. Uthimba ukumqolo wangaphambili.
learn-step-moruba-traditional-extra = Ukuthimba kukunika omnye umngxuma, ngoko thatha owona ugcweleyo kaBomvu.
learn-wrong-moruba-traditional-extra = Ungawuthatha lowo, kodwa kukho omnye oneembewu ezininzi kunawo.
learn-step-moruba-traditional-shield = Umngxuma wangaphambili ongenanto ukhusela osemva kwawo, ngoko khangela intshukumo ethimbayo.
learn-wrong-moruba-traditional-shield = Awukathimbi. Umngxuma wangaphambili kaBomvu ojongene nembewu yakho yokugqibela mawube neembewu.
learn-step-moruba-traditional-single = Xa kungekho mngxuma unezimbini, imbewu eyodwa ingaya kumngxuma olandelayo, ngoko thimba ngayo.
learn-wrong-moruba-traditional-single = Ugqibele kumqolo wakho wangasemva. Uthimba ukumqolo wangaphambili.
learn-step-moruba-traditional-win = Phumelela ngokuthatha zonke iimbewu zikaBomvu.
learn-wrong-moruba-traditional-win = Ugqibele kumqolo wakho wangasemva. Uthimba ukumqolo wangaphambili.

learn-puzzles-of = Iiphazili ze-{ $game }
learn-puzzle = Iphazili { $number }
learn-puzzle-solved = Iphazili { $number }, igqityiwe
learn-solved-of = Ugqibe ezi-{ $solved } kwezi-{ $count }
learn-more-puzzles = Ezinye iiphazili
learn-difficulty-easy = Lula
learn-difficulty-medium = Phakathi
learn-difficulty-hard = Nzima
learn-goal-win =
    { $count ->
        [one] Phumelela ngentshukumo enye.
       *[other] Phumelela ngeentshukumo ezi-{ $count }.
    }
learn-goal-shoot =
    { $game ->
        [morabaraba]
            { $count ->
                [one] Dubula inkomo ngentshukumo enye.
               *[other] Dubula inkomo ngeentshukumo ezi-{ $count }.
            }
       *[other]
            { $count ->
                [one] Thatha ilitye ngentshukumo enye.
               *[other] Thatha ilitye ngeentshukumo ezi-{ $count }.
            }
    }
learn-goal-stop =
    { $count ->
        [one]
            { $game ->
                [tsoro] Nqanda isisongelo! Musa ukuvumela elinye icala liphumelele.
                [moruba] Nqanda isisongelo! Musa ukuvumela elinye icala lithimbe.
               *[other] Nqanda isisongelo! Musa ukuvumela elinye icala lithathe ipisi okanye liphumelele.
            }
       *[other] Nqanda isisongelo! Elinye icala liceba ukuthatha into okanye ukuphumelela ngeentshukumo ezi-{ $count }.
    }
learn-goal-capture = Thimba ezona zininzi: iimbewu ezi-{ $count } ngentshukumo enye.
learn-right = Intshukumo entle! Qhubeka.
learn-solved = Uyisombulule! Wenze kakuhle.
learn-missed = Hayi ncam: oko akufiki ngexesha. Zama kwakhona.
learn-missed-threat = Hayi ncam: sisekho isisongelo. Zama kwakhona.
learn-missed-capture = Hayi ncam: omnye umngxuma uthimba ngaphezulu. Zama kwakhona.

learn-theme-line = Khangela ezintathu emgceni.
learn-theme-block = Thatha indawo efunwa lelinye icala.
learn-theme-fork = Yenza izisongelo ezibini ngaxeshanye.
learn-theme-threat = Yenza isisongelo ekufuneka elinye icala lisiphendule.
learn-theme-trap = Shiya elinye icala lingenantshukumo.
learn-theme-flight = Khumbula ukuba ungabhabha.
learn-theme-jump = Khumbula ukuba ungatsiba.
learn-theme-strike = Hlasela kuqala: thatha okufunwa lelinye icala.
learn-theme-escape = Susa iimbewu zakho engozini.
learn-theme-column = Umjikelezo omnye wanele ukuthimba.
learn-theme-relay = Ukuqhubela kukusa kude ngakumbi.
learn-theme-plan = Le ntshukumo ayithathi nto. Cinga ngokuza emva kwayo.

learn-path = Amaqhinga neephazili
learn-your-turn = Ngoku zama wena.
learn-idea-line = Ezintathu emgceni
learn-idea-block = Ukuthintela
learn-idea-fork = Izisongelo ezibini kunye
learn-idea-threat = Nyanzela impendulo
learn-idea-trap = Ukuvalela
learn-idea-flight = Ukubhabha
learn-idea-jump = Ukutsiba
learn-idea-strike = Ukuhlasela kuqala
learn-idea-escape = Ukukhusela ikholamu
learn-idea-column = Ukubala phambili
learn-idea-relay = Sebenzisa ukuqhubela
learn-idea-plan = Ukujonga phambili
learn-idea-running = Umgca wezintathu obalekayo
learn-strategy-fork = Yenza izisongelo ezibini ngentshukumo enye. Sinye kuphela esinokuthintelwa, ngoko gqibezela omnye umgca.
learn-strategy-running = Balekisa inkomo isuke komnye umgca wezintathu iye komnye. Kwimithetho yeMzansi, hambisa enye inkomo phambi kokuba ibuyele iyokudubula kwakhona.
learn-strategy-trap = Umhlambi ongakwaziyo ukuhamba uyoyiswa. Vala indlela yawo yokugqibela yokuphuma.
learn-strategy-plan = Elinye icala lifuna indawo apho kunqumlana khona imigca yalo emibini. Fika kuyo kuqala.
learn-strategy-block = Phambi kokudlala, khangela umgca welinye icala. Thatha indawo eliyifunayo.
learn-strategy-column = Bala apho iza kuwela khona imbewu yokugqibela yomngxuma ngamnye. Khetha lowo uthimba ezona zininzi.
learn-strategy-relay = Kukude kakhulu kumjikelezo omnye? Gqibela kumngxuma oneembewu, kuze ukuqhubela kukuse uyokuthimba.
learn-strategy-escape = Ikholamu ingathinjwa kuphela xa yomibini imingxuma yayo ineembewu. Khupha zonke komnye, ize ikhuseleke.
learn-strategy-strike = Elinye icala likulungele ukuthimba. Thatha iimbewu zalo lingekakwazi.
