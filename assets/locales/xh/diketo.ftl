diketo-solo = Dlala wedwa
diketo-two = Abadlali ababini
diketo-lesson = Funda ukudlala
diketo-pace = Isantya
diketo-pace-gentle = Kancinci
diketo-pace-standard = Phakathi
diketo-pace-fast = Msinya
diketo-practice = Ziqhelise inqanaba
diketo-practice-note = Ungenza iimpazamo kangangoko uthanda. Gqiba inqanaba ufumane inkwenkwezi enye, ezimbini xa ungenampazamo, nezintathu xa ukwagange ngqo isiqingatha samaxesha.
diketo-no-best = Dlala wedwa ukuze ufumane amanqaku.
diketo-level-best = Awona: { $score }
diketo-stars = Inkwenkwezi: { $count } kwezi-{ $of }
diketo-best = Awona manqaku: { $score }
diketo-leaderboard = Abaphambili

diketo-throw = Jula
diketo-catch = Ganga
diketo-scoop = Wola
diketo-key-space = Space
diketo-scene = Umntwana uhleli ngasemngxunyeni onamatye alishumi. Jula uze ugange ngo-Space. Wola ngo-J.
diketo-level = Inqanaba { $level }
diketo-score = Amanqaku: { $score }
diketo-misses-left =
    { $count ->
        [one] Kusele impazamo enye
       *[other] Kusele iimpazamo ezi-{ $count }
    }
diketo-player = Mdlali { $number }
diketo-standing = U{ $name } ukwinqanaba { $level }.
diketo-turn = { $name }, lithuba lakho.
diketo-task-out =
    { $count ->
        [one] Khupha ilitye eli-1 emngxunyeni.
       *[other] Khupha amatye ama-{ $count } emngxunyeni.
    }
diketo-task-back =
    { $count ->
        [one] Buyisela ilitye eli-1 emngxunyeni.
       *[other] Buyisela amatye ama-{ $count } emngxunyeni.
    }
diketo-verdict-caught = Ugangile!
diketo-verdict-perfect = Ngqo!
diketo-verdict-too-few = Amatye ambalwa kakhulu!
diketo-verdict-too-many = Amatye maninzi kakhulu!
diketo-verdict-too-early = Ungxamile!
diketo-verdict-dropped = Iwile!
diketo-streak = Ngqo ka-{ $count } kulandelana!
diketo-new-level = Inqanaba { $level }!
diketo-paused = Kunqunyanyisiwe. Leyo ibingeyompazamo.
diketo-handover = Dlulisela i-gho ku{ $name }.
diketo-ready = Ndilungile
diketo-throw-first = Jula i-gho kuqala.

diketo-end-clear = Onke amanqanaba ama-6!
diketo-end-out = Akusekho zimpazamo ziseleyo.
diketo-end-won = U{ $name } uphumelele!
diketo-end-practice = Inqanaba { $level } ligqityiwe!
diketo-end-lesson = Ngoku uyakwazi ukudlala iDiketo!
diketo-reached = Ufike kwinqanaba { $level }.
diketo-perfects =
    { $count ->
        [one] Ugange ngqo kanye
       *[other] Ugange ngqo ka-{ $count }
    }
diketo-new-best = La ngawona manqaku akho aphezulu!
diketo-again = Dlala kwakhona
diketo-to-tournament = Buyela kwitumente
diketo-next-level = Inqanaba elilandelayo
diketo-slower = Cothisa
diketo-options = Ukhetho

diketo-step = Inyathelo { $number } kwama-{ $of }
diketo-skip = Tsiba
diketo-skipped = Buyela kwinyathelo { $number }
diketo-lesson-catch = Jula i-gho, uze uyigange xa iwela kokuluhlaza.
diketo-lesson-scoop = Jula, uwole ilitye elinye emngxunyeni, uze ugange.
diketo-lesson-perfect = Wola elinye, uze ugange embindini oluhlaza ngokumnyama.
diketo-lesson-back = Ngoku amatye abuyela ngaphakathi, ngoko wola kabini phambi kokuganga.
diketo-lesson-drag = Jula, uze urhuqe umnwe phezu kwamatye amathathu ukuze uwawole aphume.
diketo-lesson-rest = Ukujula kokugqibela kwenqanaba kuthatha okuseleyo: amatye amabini.
diketo-lesson-sweep = Jula, utshayele onke amatye alishumi, uze ugange.
diketo-advice-caught = Ugangile! Ngoku jolisa embindini omnyama.
diketo-advice-too-few = Ugange kakuhle! Wola onke amatye akhanyayo kuqala.
diketo-advice-too-many = Ugange kakuhle! Wola amatye ambalwa kunala ngoku.
diketo-advice-too-early = Uphantse! Linda ide iwele kokuluhlaza.
diketo-advice-dropped = Uphantse! Cofa u-Ganga msinya kancinci.

diketo-rules-aim = Amatye alishumi asemngxunyeni, i-lesoba. Jula eleshumi elinanye, i-gho, uhambise amatye lisephezulu, uze uligange.
diketo-rules-playing = Ukudlala
diketo-rules-throw = Ukuze ujule, uphinde ugange, cofa iqhosha elikhulu, ucofe isibhakabhaka okanye ucofe u-Space.
diketo-rules-scoop = Ukuze uwole ilitye elinye, cofa u-Wola, ucofe umngxuma okanye ucofe u-J. Unako nokurhuqa umnwe phezu kwamatye, uwole ngalinye olichukumisayo.
diketo-rules-band = Ganga i-gho xa isiwa idlula kwibhanti eliluhlaza. Umbindi omnyama, phakathi kweentolo ezimbini, kukuganga ngqo.
diketo-rules-sound = Xa isandi sivuliwe, siyenyuka sihle kunye ne-gho. Ganga xa usiva intsimbi.
diketo-rules-miss = Amatye ambalwa kakhulu, amaninzi kakhulu, ukuganga ngaphambi kwexesha nokuwisa zonke ziimpazamo. Amatye oko kujula ayabuyela, uze uzame kwakhona.
diketo-rules-solo = Xa uwedwa, impazamo yakho yesithathu iphelisa umdlalo. Ngumdlalo ogqiba onke amanqanaba amathandathu kuphela ongena kuluhlu lwabaphambili. Isantya ngasinye sinolwaso uluhlu.
diketo-rules-two = Xa abadlali bebabini, impazamo idlulisa ithuba, kwaye ngamnye ugcina indawo yakhe. Owokuqala ukugqiba onke amanqanaba amathandathu uyaphumelela.
diketo-rules-pause = Ungaphuma nanini na, nokuba i-gho isemoyeni, okanye ucofe u-Escape ukuze unqumame. Oko akubalwa njengempazamo, ngaphandle kokuba ukujula bekusele konakele.
diketo-rules-levels = Amanqanaba ama-6
diketo-rules-level-1 = Akhuphe emngxunyeni, libe linye ngexesha.
diketo-rules-level-2 = Abuyisele, abe mabini ngexesha.
diketo-rules-level-3 = Akhuphe, abe mathathu ngexesha, kulandele elokugqibela.
diketo-rules-level-4 = Abuyisele, abe mane ngexesha, kulandele amabini okugqibela.
diketo-rules-level-5 = Akhuphe, abe mahlanu ngexesha.
diketo-rules-level-6 = Abuyisele onke alishumi, ngokutshayela kanye.
diketo-rules-scoring = Amanqaku
diketo-points-catch = Ukujula ngakunye okuhle kufumana amanqaku ali-10.
diketo-points-perfect = Ukuganga ngqo kufumana amanye angama-30.
diketo-points-streak = Ukuganga ngqo ngokulandelelana kongeza amanye ali-10 ngokuganga ngakunye okwandulelayo, ukuya kuma-50 ngokuganga ngakunye.
diketo-points-level = Inqanaba ngalinye oligqibayo lifumana ali-100.
diketo-points-miss-left = Xa ugqiba onke amanqanaba amathandathu uwedwa, impazamo nganye osenayo ifumana ali-100.
diketo-rules-own = Ibhanti, izantya nokubalwa kwamanqaku zezale app.

diketo-error-no-such-level = IDiketo inamanqanaba 1 ukuya ku-6.
diketo-error-no-such-step = Isifundo asinalo elo nyathelo.
diketo-error-too-many-inputs = Kucofwe ngaphezu kwama-200 koko kujula, ngoko akubalwanga.
diketo-error-time-not-finite = Okunye ukucofa koko kujula bekungenaxesha lililo, ngoko ukujula akubalwanga.
diketo-error-time-negative = Okunye ukucofa kunexesha elingaphambi kokuqala kokujula, ngoko ukujula akubalwanga.
diketo-error-times-out-of-order = Ukucofa koko kujula bekungalandelelani kakuhle, ngoko akubalwanga.
