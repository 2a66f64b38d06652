classroom-title = Iklasi
classroom-welcome = Qhuba itumente yeklasi yakho, kwesi sixhobo okanye kwiibhodi zephepha. Ayifuni intanethi, kwaye isiphumo ngasinye sigcinwa xa usicofa.
classroom-new = Itumente entsha
classroom-add-list = Yongeza uluhlu lweklasi
classroom-guide = Isikhokelo sikatitshala
classroom-backup = Yenza ikopi
classroom-tournaments = Iitumente
classroom-earlier = Iitumente ezidlulileyo ({ $count })
classroom-finished = Igqityiwe
classroom-under-way = Iyaqhubeka
classroom-error-too-few-players = Itumente ifuna abantwana ababini ubuncinane.
classroom-error-too-many-players = Itumente ayinakuba nabantwana abangaphezu kwe-{ $most }.
classroom-error-no-such-tournament = Loo tumente ayikho kwesi sixhobo.
classroom-error-results-missing = Itafile nganye ifuna ophumeleleyo phambi komjikelo olandelayo.
classroom-error-draw-is-full = Le tumente yokukhuphana iqalile, kwaye ayisenandawo yomnye umntwana.
classroom-error-round-begun = Lo mjikelo uqalile, ngoko awunakubuyiswa.
classroom-error-already-here = Umntwana onelo gama selekho. Ukuba ngomnye umntwana, yongeza ifani.

classroom-who = Ngoobani abadlalayo?
classroom-everyone = Bonke
classroom-class-of = { $class } ({ $count })
classroom-default-name = { $class } { $game }
classroom-grade = IBanga { $grade }
classroom-game = Umdlalo
classroom-lesson = Unexesha elingakanani?
classroom-minutes = { $minutes } miz
classroom-here = Abakhoyo namhlanje: { $count } kwaba-{ $total }
classroom-options = Tshintsha uhlobo, imijikelo okanye imithetho
classroom-name = Igama letumente
classroom-format = Uhlobo
classroom-format-swiss = Swiss
classroom-format-round-robin = Bonke nabo bonke
classroom-format-knockout = Ukukhuphana
classroom-format-line-swiss = Wonke umntu udlala kuyo yonke imijikelo, nomntu onamanqaku aphantse alingane nawakhe.
classroom-format-line-round-robin = Wonke umntu udlala nomntu ngamnye kanye.
classroom-format-line-knockout = Aboyisileyo bayadlula, kude kusale omnye.
classroom-plan =
    { $rounds ->
        [one] { $format }: umjikelo o-1 wemizuzu e-{ $minutes }
       *[other] { $format }: imijikelo emi-{ $rounds } yemizuzu e-{ $minutes }
    }
classroom-plan-fits = Ithatha malunga nemizuzu e-{ $minutes }, kuquka ixesha lokutshintsha izihlalo.
classroom-plan-too-long = Ithatha malunga nemizuzu e-{ $minutes }, engaphezu kwexesha onalo. Ungayigqiba ngenye imini.
classroom-rounds =
    { $count ->
        [one] Umjikelo o-1
       *[other] Imijikelo emi-{ $count }
    }
classroom-round-minutes =
    { $count ->
        [one] Umzuzu o-1 kumjikelo ngamnye
       *[other] Imizuzu e-{ $count } kumjikelo ngamnye
    }
classroom-fewer-rounds = Nciphisa imijikelo
classroom-more-rounds = Yongeza imijikelo
classroom-shorter-rounds = Imijikelo emifutshane
classroom-longer-rounds = Imijikelo emide
classroom-two-games = Imidlalo emibini kwisibini ngasinye, kutshintshwa imibala
classroom-class-rules = Eyeklasi
classroom-rules-line =
    { $game ->
        [morabaraba] Imithetho eqhelekileyo, kodwa xa ibhodi igcwele kuyalinganwa.
        [tsoro] Imbewu ingatsiba kuphela xa umdlali wayo engenakutyibilika.
       *[other] Imithetho eqhelekileyo.
    }
classroom-start = Qala umjikelo 1

classroom-starter-rule = Kuqala umntwana onechaphaza.
classroom-two-games-rule = Isibini ngasinye sidlala imidlalo emibini, sitshintshisana ngemibala. Ophumelele emininzi ufumana inqaku.
classroom-time-up-rule =
    { $game ->
        [morabaraba] Xa ixesha liphelile, kuphumelela oneenkomo ezininzi, kubalwa nezisesandleni. Kungenjalo kuyalinganwa.
        [shax] Xa ixesha liphelile, kuphumelela onamatye amaninzi, kubalwa nasesandleni. Kungenjalo kuyalinganwa.
        [moruba] Xa ixesha liphelile, gqibezela ithuba. Kuphumelela oneembewu ezininzi kwicala lakhe. Kungenjalo kuyalinganwa.
        [diketo] Xa ixesha liphelile, kuphumelela ofike kude kunomnye. Kungenjalo kuyalinganwa.
       *[other] Xa ixesha liphelile, umdlalo ongenaye ophumeleleyo uphela ngokulingana.
    }
classroom-decider-rule = Ukuba isibini siyalingana, sitshintshisana ngemibala sidlale omnye umdlalo. Ukuba kuyalinganwa nakuwo, kudlula umntwana ebengowesibini ukudlala kuwo.

classroom-show = Bonisa
classroom-pairings = Izibini
classroom-standings = Ilogi
classroom-bracket = Umzobo
classroom-children = Abantwana
classroom-print = Printa
classroom-projector = Iprojektha
classroom-full-screen = Isikrini sonke
classroom-round = Umjikelo { $number } kwemi-{ $last }
classroom-semi-finals = Phambi kwefayinali
classroom-final = Ifayinali
classroom-earlier-round = Umjikelo odlulileyo
classroom-later-round = Umjikelo olandelayo
classroom-tap-winner = Cofa igama lophumeleleyo, okanye u-= xa kulinganwe. Unxantathu udlala umdlalo kwesi sixhobo.
classroom-correct = Lo ngumjikelo ongaphambili. Ukulungisa kutshintsha amanqaku, kodwa izibini ezilandelayo zihlala zinjalo.
classroom-correct-knockout = Lo ngumjikelo ongaphambili. Ukuba utshintsha ophumeleleyo, lo mtsha uyadlula kwaye kufuneka adlale imidlalo elandelayo.
classroom-table-number = Itafile { $table }
classroom-table-game = Itafile { $table }, umdlalo { $game }
classroom-table-drawn = Itafile { $table }, kulinganwe
classroom-wins = U{ $name } uphumelele
classroom-starter-wins = U{ $name } uphumelele (udlala kuqala)
classroom-draw = Ukulingana
classroom-play = Dlala kwesi sixhobo
classroom-resume = Qhubeka nomdlalo kwesi sixhobo
classroom-take-back = Buyisa isiphumo
classroom-which-game = Esi sesawuphi umdlalo?
classroom-enter-game = Faka umdlalo { $game }
classroom-correct-game = Lungisa umdlalo { $game } (ngoku: { $now })
classroom-take-back-round = Buyisa umjikelo { $number }
classroom-open-round = Umjikelo { $number } usafuna isiphumo
classroom-undo = Buyisa: { $change }
classroom-undone = Kubuyisiwe: { $change }
classroom-change-result = isiphumo sokugqibela esicofiweyo
classroom-change-round = ukwenza izibini zomjikelo { $number }
classroom-change-arrive = ukuvula iswitshi ka{ $name }
classroom-change-leave = ukuvala iswitshi ka{ $name }
classroom-change-time-up = ukuphelisa ixesha
classroom-change-reset-timer = ukuqalisa iwotshi kwakhona
classroom-change-end = ukuphelisa itumente
classroom-change-other = utshintsho lokugqibela
classroom-away = akakho
classroom-undecided = Akakaziwa
classroom-bye = Ikhefu
classroom-waiting = Abalinde umjikelo olandelayo: { $names }
classroom-byes-swiss =
    { $count ->
        [one] U{ $names } unekhefu, kwaye ufumana inqaku.
       *[other] Abanekhefu, ngamnye ufumana inqaku: { $names }
    }
classroom-byes-round-robin =
    { $count ->
        [one] U{ $names } uyaphumla kulo mjikelo.
       *[other] Abaphumlayo kulo mjikelo: { $names }
    }
classroom-byes-knockout =
    { $count ->
        [one] U{ $names } udlulela ngqo kumjikelo olandelayo.
       *[other] Abadlulela ngqo kumjikelo olandelayo: { $names }
    }
classroom-rematches =
    { $count ->
        [one] Abantwana abakwitafile { $tables } bakhe badibana.
       *[other] Abantwana abakwiitafile { $tables } bakhe badibana.
    }
classroom-missing =
    { $count ->
        [0] Zonke iziphumo zingenile.
        [one] Kusele isiphumo esi-1
       *[other] Kusele iziphumo ezi-{ $count }
    }
classroom-next-round = Umjikelo olandelayo
classroom-next-anyway =
    { $count ->
        [one] Itafile enye ayikabi nasiphumo. Uyazenza izibini zomjikelo olandelayo kunjalo? Ungasifaka kamva.
       *[other] Iitafile ezi-{ $count } azikabi nasiphumo. Uyazenza izibini zomjikelo olandelayo kunjalo? Ungazifaka kamva.
    }
classroom-call-time = Phelisa ixesha
classroom-call-time-question =
    { $count ->
        [one] Uphelisa ngoku umdlalo okwesi sixhobo? { $rule }
       *[other] Uphelisa ngoku imidlalo emi-{ $count } ekwesi sixhobo? { $rule }
    }
classroom-timer = Ixesha eliseleyo kulo mjikelo
classroom-timer-start = Qalisa iwotshi
classroom-timer-pause = Misa iwotshi
classroom-timer-reset = Iwotshi ekuqaleni
classroom-time-up = Ixesha liphelile

classroom-register = Vala iswitshi yomntwana ongekhoyo okanye ohambileyo. Yivule xa ebuya.
classroom-register-line-swiss = Umchasi wakhe ufumana omnye umdlalo, okanye ikhefu. Umntwana ofika xa isiqingatha seziphumo singenile uqala kumjikelo olandelayo.
classroom-register-line-round-robin = Imidlalo ephosiweyo yenzelwa izibini kamva. Ukuba umntwana akabuyi, abo bangadibananga naye bafumana inqaku.
classroom-register-line-knockout = Umchasi womntwana ongekhoyo uyadlula. Ofike kade angangena kumjikelo 1, ukuba kukho indawo.
classroom-add-child = Yongeza ofike kade
classroom-latecomer-question = Iswitshi ka{ $known } ivaliwe. Uyamongeza u-“{ $name }” njengomnye umntwana?
classroom-join = Benze babe mnye

classroom-place = Indawo
classroom-child = Igama
classroom-points = Amanqaku
classroom-won = Woyisile
classroom-drawn = Ulingene
classroom-lost = Woyisiwe
classroom-tie-break-head-to-head = Phakathi kwabo
classroom-tie-break-opponents = Abachasi
classroom-tie-break-beaten = Aboyisiwe
classroom-tie-break-number = S{ $number }
classroom-tie-break-line-head-to-head = Isahluli { $number }, Phakathi kwabo: amanqaku emidlalo ephakathi kwabantwana abalinganayo.
classroom-tie-break-line-opponents = Isahluli { $number }, Abachasi: amanqaku abo bonke abachasi bakho, edibene. Ngekhefu, kubalwa awakho amanqaku eminye imijikelo.
classroom-tie-break-line-beaten = Isahluli { $number }, Aboyisiwe: amanqaku abo uboyisileyo, nesiqingatha samanqaku abo ulingene nabo.
classroom-scoring-swiss = Ukuphumelela okanye ikhefu linqaku eli-1, ukulingana ngu-½.
classroom-scoring-round-robin = Ukuphumelela linqaku eli-1, ukulingana ngu-½.
classroom-scoring-knockout = Umjikelo ngamnye odlula kuwo linqaku eli-1.
classroom-champions =
    { $count ->
        [one] U{ $names } yintshatsheli!
       *[other] Iintshatsheli kunye: { $names }
    }
classroom-by-tie-break = Kugqitywe ngesahluli.
classroom-no-champion = Iphele kungekaziwa intshatsheli.
classroom-disputed = Izixhobo ezibini azivumelani ngesiphumo, ngoko iindawo zisenokutshintsha.
classroom-extra-round = Dlala omnye umjikelo
classroom-end = Phelisa ngoku
classroom-end-question = Uyayiphelisa itumente ilogi injengoko injalo? Ungaphinda uyivule.
classroom-reopen = Yivule kwakhona
classroom-delete = Cima itumente
classroom-delete-question = Uyayicima ngokupheleleyo i-“{ $name }”? Imidlalo yayo ihlala kuluhlu lwabaphambili.

classroom-print-line = Iphepha ngalinye lingaprintwa ngoku, okanye ligcinwe njengefayile ukuze liprintwe kwenye indawo.
classroom-print-now = Printa
classroom-save-file = Gcina njengefayile
classroom-saved = Ifayile igciniwe.
classroom-export = Gcina ilogi (CSV)
classroom-board-sheet = Ibhodi nemithetho
classroom-board-of = Ibhodi ye-{ $game }
classroom-board-line = Printa ibe nye kwitafile nganye.
classroom-pieces =
    { $game ->
        [tsoro] Nifuna iimbewu okanye iziciko zeebhotile ezi-3 emnye, zemibala emibini.
        [moruba] Nifuna iimbotyi okanye amatye amancinci angama-64, mabini kumngxuma ngamnye. Hlalani kumacala amade.
        [diketo] Nifuna amatye amancinci ali-10 esangqeni, nelikhudlwana lokuba yi-gho.
       *[other] Nifuna amatye okanye iziciko zeebhotile ezili-12 emnye, zemibala emibini.
    }
classroom-seeds-as-shown = Nifuna iimbotyi okanye amatye amancinci a-{ $seeds }, linye kwichaphaza ngalinye. Hlalani kumacala amade.
classroom-diketo-rules =
    Jula i-gho phezulu, uhambise amatye ngeso sandla sinye, uze uyigange i-gho.
    Inqanaba 1: khupha amatye, libe linye ngokujula ngakunye.
    Inqanaba 2: wabuyisele, abe mabini ngexesha.
    Inqanaba 3: khupha 3, 3, 3 no-1.
    Inqanaba 4: buyisela 4, 4 no-2.
    Inqanaba 5: khupha 5 no-5.
    Inqanaba 6: buyisela onke ali-10 ngaxeshanye.
    Ukuba uwisa i-gho okanye uhambisa inani elingelilo, amatye oko kujula ayabuyela, ibe lithuba lomnye umdlali.
    Kwithuba lakho elilandelayo, qhubeka apho ubuphele khona. Owokuqala ukugqiba inqanaba 6 uyaphumelela.
classroom-pairing-sheet = Iphepha lezibini
classroom-table = Itafile
classroom-starts = Udlala kuqala
classroom-second = Udlala mva
classroom-result = Isiphumo
classroom-certificates = Amaphepha embasa
classroom-certificate = Iphepha lembasa
classroom-certificates-for-all = Libe linye kumntwana ngamnye odlalileyo
classroom-no-certificates = Iindawo ezintathu zokuqala zifumana iphepha lembasa xa itumente igqityiwe.
classroom-award =
    { $place ->
        [1] Indawo yokuqala
        [2] Indawo yesibini
        [3] Indawo yesithathu
       *[other] Udlale kakuhle
    }
classroom-certificate-line = Itumente ye-{ $game } yabadlali aba-{ $count }
classroom-signature = Utitshala

classroom-guide-title-start = Ukusuka kuluhlu lweklasi ukuya kumjikelo 1
classroom-guide-text-start =
    Cofa u-“Iklasi”, uze ucofe u-“Itumente entsha”.
    Cofa u-“Vula uluhlu lweklasi” ukhethe ifayile yakho, okanye uncamathisele amagama. Wajonge, uze ucofe u-“Sebenzisa la magama”. Kwixesha elizayo, cofa nje iklasi yakho.
    IKgomo iyabuza ngawo nawuphi umgca engaqinisekanga ngawo. Cofa umgca ukuze uwushiye okanye uwubuyise, ulungise neklasi ukuba ayichanekanga.
    Khetha umdlalo nexesha onalo. IKgomo icebisa isicwangciso esilingana nalo.
    Cofa u-“Qala umjikelo 1”, uze ucofe u-“Iprojektha”. Umntwana ngamnye ufumana igama lakhe netafile yakhe.
classroom-guide-title-round = Ngexesha lomjikelo
classroom-guide-text-round =
    Umntwana onechaphaza udlala kuqala. Qalisa iwotshi xa bonke behleli.
    Kumdlalo okwibhodi yokwenene, cofa igama lophumeleleyo, okanye u-= xa kulinganwe. Ukuze kudlalwe kwesi sixhobo, cofa unxantathu kuloo tafile.
    Xa ixesha liphelile, kuphumelela oneenkomo okanye iimbewu ezininzi, kungenjalo kuyalinganwa. U-“Phelisa ixesha” uyakubalela kwimidlalo ekwesi sixhobo.
    Umdlalo okwesi sixhobo uyibonisa nawo iwotshi. Xa umdlalo webhodi usithi “Ixesha liphelile”, cofa apho. Ukudubula okusakhethwayo kuyabalwa.
    Xa iziphumo zingenile, cofa u-“Umjikelo olandelayo”.
    Itumente igqitywa kuphela xa zonke iitafile zayo yonke imijikelo zinesiphumo. IKgomo ibonisa umjikelo osasifunayo.
    Ukuze utshintshe isibini singekadlali, okanye unike omnye umntwana ikhefu, cofa u-“Tshintshisa abantwana ababini” ngaphantsi kweetafile.
    Iphela ngeqonga labaphumeleleyo nabalishumi abaphambili. Abanye baphantsi ko-“Zonke iindawo nezahluli”.
classroom-guide-title-room = Kwiifowuni zabantwana
classroom-guide-text-room =
    Kwikhompyutha, cofa u-“Vula igumbi” neklasi yakho. Umntwana ngamnye ungena kwi-Wi-Fi okanye kwi-hotspot yakho, askene ikhowudi ye-QR aze acofe igama lakhe.
    I-hotspot ye-Windows ithatha izixhobo ezisi-8, eye-Android ezi-5 ukuya kwezili-10. Xa zingaphezulu, sebenzisa irutha, okanye abantwana ababini babelane ngefowuni ngoxa abanye bedlala ephepheni.
    Ifowuni nganye ibonisa itafile yayo, neziphumo zayo ziyazingenela. U-“Iibhodi ngoku” ubonisa imidlalo, u-“Jongani kum” umisa wonke umntu.
    Igama elingelilo? Phantsi ko-“Igumbi”, licofe ukuze ulikhulule. Ukuba ikhompyutha iqala ngokutsha, cofa u-“Vula igumbi kwakhona”. Vala igumbi emva kwesifundo.
classroom-guide-title-mistakes = Xa ucofe ngempazamo
classroom-guide-text-mistakes =
    Utolo olugobileyo phezulu lubuyisa utshintsho lokugqibela: isiphumo, umjikelo omtsha, okanye ukuvalwa kweswitshi yomntwana.
    Ucofe igama elingelilo? Cofa elililo. Utolo olusecaleni kwegama lomjikelo lubuyela kwimijikelo engaphambili.
    Xa isibini sidlala imidlalo emibini, iKgomo iyabuza ukuba ucofela umdlalo wesibini na okanye uyalungisa.
    Umjikelo ekungekadlali mntu kuwo ungabuyiswa, ngeqhosha elingaphantsi kweetafile zawo.
classroom-guide-title-children = Abafika kade, abangekho okanye abemka msinya
classroom-guide-text-children =
    Phantsi ko-“Abantwana”, vala iswitshi yakhe nabani ongekhoyo, okanye ucofe u-“Yongeza ofike kade”. Kutshintsha kuphela iitafile ekufuneka zitshintshile.
    Kofike kade, cofa igama elaziwa yiKgomo okanye ubhale elitsha. Umntwana omtsha ungena kwiklasi yabanye.
classroom-guide-title-formats = Iintlobo ezintathu
classroom-guide-text-formats =
    I-Swiss ilungele iklasi yonke: wonke umntu udlala kuyo yonke imijikelo, abaphumeleleyo badibana nabaphumeleleyo. Xa inani lingumnqakathi, umntwana omnye uba nekhefu afumane inqaku. Xa imijikelo imininzi abantwana bembalwa, ababini basenokuphinda badibane, kwaye iKgomo iyakuxelela.
    Uhlobo oluthi bonke nabo bonke lulungele abantwana abambalwa: wonke umntu udibana naye wonke umntu.
    Ekukhuphaneni owoyisiweyo uyaphuma. Isibini esilinganayo sitshintshisana ngemibala sidlale kwakhona kanye. Ukuba kuyalinganwa nalapho, kudlula umntwana ebengowesibini ukudlala kuloo mdlalo.
    Abantwana abanamanqaku alinganayo bahlulwa ngezahluli ezichazwe phantsi ko-“Ilogi”.
classroom-guide-title-teams = Izindlu nezikolo
classroom-guide-text-teams =
    Ukuba uluhlu lweklasi yakho lunekholamu yendlu okanye yesikolo, iKgomo iyayifunda. Kungenjalo bhala isikolo ngaphantsi kwamagama, okanye ucofe u-“Amaqela” ukhethele umntwana ngamnye.
    Xa iiklasi zingaphezu kwenye, cofa u-“Iiklasi ezininzi kunye” kwitumente entsha. U-“Yahlula abeqela elinye” ubadibanisa namanye amaqela naphi na apho amanani evuma.
    Amanqaku eqela sisabelo salo samanqaku emidlalo eliyidlale namanye, ngoko iqela elincinci lingaloyisa elikhulu.
classroom-guide-title-season = Isizini
classroom-guide-text-season =
    Cofa u-“Isizini entsha”, uyithiye igama, uvule iiswitshi zeetumente ezibalwayo, zayo nayiphi imidlalo. Emva kwetumente elandelayo, vula isizini ucofe u-“Hlela” ukuze uyongeze.
    Isizini inelogi enye yabantwana nenye yamaqela. Yibonise ngo-“Iprojektha”, uyiprinte, okanye uyigcinele ispredishithi.
classroom-guide-title-teach = Ukufundisa umdlalo
classroom-guide-text-teach =
    Phantsi ko-“Fundisa umdlalo” kukho isifundo seprojektha esinombhalo omkhulu, ibhodi yokuprinta, namaphepha eephazili aneempendulo zawo.
    U-“Inkqubela yeklasi” ubonisa ukuba ngubani ofunde ntoni, kunye namanani ewonke. Phawula umntwana ofunde ephepheni.
classroom-guide-title-year = Unyaka ozayo
classroom-guide-text-year =
    Vula uluhlu olutsha lweklasi njengesiqhelo. IKgomo iyabaqaphela abantwana ebaziyo, ize ibuze kanye. Cofa u-“Bafuduse”, baze bagcine imigangatho, inkqubela namaqela abo.
    Ukuba uluhlu luzalisa iklasi ngabantwana abatsha, iKgomo iyabuza ukuba kufuneka na abonyaka ophelileyo bakhutshwe kuyo. Iitumente ezigqityiweyo zigcina iiklasi namaqela ebezinawo.
classroom-guide-title-print = Iphepha
classroom-guide-text-print = Phantsi ko-“Printa” kukho ibhodi nemithetho yayo, amaphepha ezibini, ilogi namaphepha embasa. Awunayo iprinta? Cofa u-“Gcina njengefayile” uyiprinte kwenye indawo.
classroom-guide-title-safe = Ukukhusela iziphumo
classroom-guide-text-safe =
    Isiphumo ngasinye sigcinwa xa usicofa. Ukuba umbane uyemka, vula iKgomo kwakhona ucofe itumente yakho.
    Ekupheleni kosuku, cofa u-“Yenza ikopi” ugcine ifayile kwi-USB.
    Ukudibanisa okanye ukubuyisela kwenzeka ngokupheleleyo okanye kungenzeki tu. Ukuba umbane uyemka kusenzeka, iKgomo iyakuxelela okwenzekileyo xa uphinda uyivula.
    I-PIN, esetwa phantsi ko-“Yenza ikopi”, iyacelwa xa ulungisa, ubuyisa, uvula okanye uvala iiswitshi zabantwana, usongeza imijikelo naxa uphelisa ixesha lingekapheli. Inqanda abantwana abathanda ukwazi, ayenzi nto ingaphezu koko.
    I-PIN ikwakhusela ukutshintshisa, amaqela, iisizini, ukuphawula nokufudusela abantwana kwiklasi entsha.
classroom-guide-title-devices = Izixhobo ezininzi
classroom-guide-text-devices =
    Kwesinye isixhobo, cofa u-“Gcina ikopi”. Kwesesibini, cofa u-“Vula ikopi”, ufunde okuza kutshintsha, uze ucofe u-“Dibanisa”. Qala nangasiphi, uphinde kangangoko uthanda.
    Faka iziphumo nakwesiphi isixhobo. Zidibanise kwisixhobo esinye, wenze izibini zomjikelo olandelayo apho, uze udibanise oko nakwesinye. Ukuba zombini zenze izibini, kuhlala izibini ezineziphumo ezininzi.
    Ukuba izixhobo azivumelani, umzekelo ngokuba ngubani ophumeleleyo, zombini iinguqulelo ziyagcinwa ziphawulwe ngophawu lwesilumkiso. Cofa u-“Lungisa impikiswano”, uze ucofe okuchanekileyo. Akukho ntshatsheli ungekakwenzi oko.
    Phambi kokudibanisa, iKgomo iyabuza ngabantwana abanamagama akhangeleka efana, ikuvumele ugcine netumente ecinywe kwesinye isixhobo.
    Ukudibanisa akuze kumbuyise umntwana ocinyiweyo. U-“Buyisela” uyambuyisa, kuba ubeka ikopi endaweni yayo yonke into ekwisixhobo.
