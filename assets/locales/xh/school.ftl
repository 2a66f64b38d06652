team = Iqela
teams-title = Amaqela
teams-line = Iqela yindlu okanye sisikolo. Uluhlu lweklasi olunekholamu enjalo luyawazalisa la, okanye ungawaseta apha.
teams-add = Yongeza iqela
teams-name = Igama leqela
teams-none = Akukho qela
teams-all = Faka bonke abasezantsi kweli qela
teams-all-question = Uyalenza iqela labo bonke abavelayo ({ $count }) libe ngu-“{ $team }”?
teams-join-question = Selikho iqela elibizwa ngokuba “{ $team }”. Ufaka naba bantwana ({ $count }) kulo? Amaqela amabini aza kuba linye.
teams-apart = Yahlula abeqela elinye
teams-round-robin = Xa bonke bedlala nabo bonke, nabeqela elinye bayadibana. Loo midlalo ayibalelwa iqela.
teams-which = Leliphi iqela elililo?
teams-list-one = Indlu okanye isikolo (ungashiya kungenanto)
teams-list-of = Iqela (lifundwe njengo-{ $team })
teams-list-rest = Iqela labanye
teams-list-changes = Abantwana abaziwayo abaza kutshintsha amaqela: { $count }.
team-score = Ipesenti
team-games = Imidlalo
team-scoring = Ipesenti yeqela sisabelo salo samanqaku emidlalo eliyidlale nabantwana abangekho kulo, ngoko ubukhulu balo abenzi mahluko. Amakhefu awabalwa.
classes-several = Iiklasi ezininzi kunye
classes-use = Sebenzisa ezi klasi

swap-title = Tshintshisa abantwana ababini
swap-line = Khetha abantwana ababini abaza kutshintshana ngeendawo. Ukunika omnye umntwana ikhefu, mtshintshe nalowo unalo.
swap-round-robin = Xa bonke bedlala nabo bonke, ukutshintshisa kungongeza umjikelo.
swap-now = Tshintshisa
swap-done = U{ $first } no{ $second } batshintshisene ngeendawo.
swap-change = ukutshintshisa u{ $first } no{ $second }
classroom-error-cannot-swap = Khetha abantwana ababini abakhoyo, abakwiitafile ezahlukeneyo zomjikelo odlalwayo.
classroom-error-table-begun = Omnye wabo bantwana uqalile ukudlala, ngoko abanakutshintshiswa.
classroom-error-have-met = Oko kungadibanisa abantwana ababini abakhe badibana. Xa bonke bedlala nabo bonke, isibini ngasinye sidibana kanye.

finale-all = Zonke iindawo nezahluli
finale-crowd = Abantwana ababelana ngendawo { $place }: { $count }
seasons-title = Iisizini
season-line = Isizini ihlanganisa iitumente zibe yilogi enye yabantwana nenye yamaqela.
season-new = Isizini entsha
season-name = Igama lesizini
season-choose = Vula iiswitshi zeetumente ezibalwayo. Ungongeza ezinye kamva.
season-tournaments =
    { $count ->
        [one] Itumente e-1
       *[other] Iitumente ezi-{ $count }
    }
season-empty = Akukabikho tumente yale sizini inesiphumo.
season-scoring = Amanqaku omntwana ngamnye kuzo zonke iitumente ayadityaniswa. Kwababini abalinganayo, ophumelele imidlalo emininzi uphambili.
season-under-way = Kukho itumente esaqhubekayo, kwaye ibalwa njengoko injalo.
season-delete = Cima isizini
season-delete-question = Uyayicima ngokupheleleyo i-“{ $name }”? Iitumente zayo ziyahlala.
classroom-error-no-such-season = Loo sizini ayikho kwesi sixhobo.
records-effects-seasons-added = Iisizini ezongeziwe ({ $count })
records-effects-seasons-changed = Utshintsho kwiisizini ({ $count })
records-effects-seasons-removed = Iisizini ezisusiwe ({ $count })
records-effects-players-teams = Amaqela atshintshiwe ({ $count })

movers-found = Abatsha: { $new }. Abasele bekule klasi: { $known }. Abaziwa kwenye iklasi: { $elsewhere }.
movers-title = Ngabo kanye aba bantwana?
movers-question =
    { $count ->
        [one] IKgomo yazi elinye lala magama kwenye iklasi. Uyamfudusa loo mntwana, nemigangatho nenkqubela yakhe?
       *[other] IKgomo yazi a-{ $count } kula magama kwezinye iiklasi. Uyabafudusa abo bantwana, nemigangatho nenkqubela yabo?
    }
movers-leavers = Abantwana bonyaka ophelileyo abangekho kolu luhlu ({ $count }): bakhuphe eklasini. Bagcina iirekhodi zabo.
movers-yes = Bafuduse
movers-no = Asingabo, ngabanye
movers-line = Vala iswitshi yakhe nabani ofana ngegama kuphela.
leavers-title = Unyaka omtsha?
leavers-question = Le klasi inabantwana abangekho kuluhlu ({ $count }). Ukuba ngabonyaka ophelileyo, bakhuphe eklasini. Bagcina iirekhodi zabo.
leavers-yes = Bakhuphe
leavers-no = Bagcine eklasini
learnt-tick-line = Phawula ibhokisi yomntwana ofunde umdlalo ephepheni.
learnt-tick = U{ $name } ufunde i-{ $game } ephepheni
learnt-total = Abafundile, kwaba-{ $count }
learnt-puzzles = Iiphazili ezigqityiwe
learnt-how = I-{ $game } ifundiwe
learnt-games = Imidlalo efundiweyo
learnt-on-paper = Ephepheni
learnt-all = Iyonke

teach-title = Fundisa umdlalo
teach-lesson = Isifundo kwiprojektha
teach-puzzles = Amaphepha eephazili
teach-line = Emva koko, phawula abantwana abawufundileyo.
teach-difficulty = Ubunzima
teach-sheet = Iphepha
teach-sheet-number = Iphepha { $number }
teach-no-puzzles = Lo mdlalo awunazo iiphazili zobo bunzima.
teach-name-line = Igama: ______________________
teach-black = Udlala ngezimnyama, kwaye lithuba lakho.
teach-black-in-hand = Udlala ngezimnyama. Esandleni: ezimnyama { $own }, ezimhlophe { $other }.
teach-your-holes = Imingxuma enomgca ongqindilili yeyakho.
teach-answers = Iimpendulo
teach-answers-line = Udwi yintshukumo esuka kwenye indawo iye kwenye, ze u-x aphawule okuthathwayo. Iimpendulo zelinye icala zikwizibiyeli. Nenye indlela efika kwinjongo ichanekile.
