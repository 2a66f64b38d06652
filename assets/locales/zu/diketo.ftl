### Model-translated from English. See terms.md.

diketo-solo = Dlala wedwa
diketo-two = Abadlali ababili
diketo-lesson = Funda ukudlala
diketo-pace = Isivinini
diketo-pace-gentle = Kancane
diketo-pace-standard = Maphakathi
diketo-pace-fast = Masinya
diketo-practice = Zijwayeze izinga
diketo-practice-note = Ungenza amaphutha noma kangaki. Qeda izinga uthole inkanyezi eyodwa, ungenzi phutha uthole ezimbili, futhi unqake ngqo uhhafu uthole ezintathu.
diketo-no-best = Dlala wedwa ukuze amaphuzu akho abhalwe.
diketo-level-best = Phezulu: { $score }
diketo-stars = Izinkanyezi: { $count } kwezingu-{ $of }
diketo-best = Amaphuzu aphezulu: { $score }
diketo-leaderboard = Abaphambili

diketo-throw = Phonsa
diketo-catch = Nqaka
diketo-scoop = Qoqa
diketo-key-space = Space
diketo-scene = Ingane ihleli ngasemgodini onamatshe ayishumi. Phonsa futhi unqake ngo-Space. Qoqa ngo-J.
diketo-level = Izinga { $level }
diketo-score = Amaphuzu: { $score }
diketo-misses-left = { $count ->
    [one] Kusele iphutha elingu-{ $count }
   *[other] Kusele amaphutha angu-{ $count }
}
diketo-player = Mdlali { $number }
diketo-standing = U-{ $name } usezingeni { $level }.
diketo-turn = { $name }, yithuba lakho.
diketo-task-out = { $count ->
    [one] Khipha itshe elingu-{ $count } emgodini.
   *[other] Khipha amatshe angu-{ $count } emgodini.
}
diketo-task-back = { $count ->
    [one] Buyisela itshe elingu-{ $count } emgodini.
   *[other] Buyisela amatshe angu-{ $count } emgodini.
}
diketo-verdict-caught = Uyinqakile!
diketo-verdict-perfect = Ngqo!
diketo-verdict-too-few = Amatshe ayashoda!
diketo-verdict-too-many = Amatshe maningi kakhulu!
diketo-verdict-too-early = Usheshe kakhulu!
diketo-verdict-dropped = Iwile!
diketo-streak = Ngqo izikhathi ezingu-{ $count } zilandelana!
diketo-new-level = Izinga { $level }!
diketo-paused = Kumisiwe. Lokho akubanga yiphutha.
diketo-handover = Dlulisela i-gho ku-{ $name }.
diketo-ready = Sengilungile
diketo-throw-first = Qala ngokuphonsa i-gho.

diketo-end-clear = Wonke amazinga ayisithupha!
diketo-end-out = Aphelile amathuba akho.
diketo-end-won = Kunqoba u-{ $name }!
diketo-end-practice = Izinga { $level } liphelile!
diketo-end-lesson = Usuyakwazi ukudlala i-Diketo!
diketo-reached = Ufike ezingeni { $level }.
diketo-perfects = { $count ->
    [one] Unqake ngqo isikhathi esingu-{ $count }
   *[other] Unqake ngqo izikhathi ezingu-{ $count }
}
diketo-new-best = Lawa ngamaphuzu akho aphezulu kunawo wonke!
diketo-again = Dlala futhi
diketo-to-tournament = Buyela emqhudelwaneni
diketo-next-level = Izinga elilandelayo
diketo-slower = Nciphisa isivinini
diketo-options = Izinketho

diketo-step = Isinyathelo { $number } kwezingu-{ $of }
diketo-skip = Yeqa
diketo-skipped = Buyela esinyathelweni { $number }
diketo-lesson-catch = Phonsa i-gho, bese uyinqaka lapho iwela kokuluhlaza.
diketo-lesson-scoop = Phonsa, uqoqe itshe elilodwa liphume emgodini, bese unqaka.
diketo-lesson-perfect = Qoqa elinye, bese unqaka maphakathi, kokuluhlaza ngokumnyama.
diketo-lesson-back = Manje amatshe abuyela phakathi, ngakho qoqa kabili ngaphambi kokunqaka.
diketo-lesson-drag = Phonsa, bese uhudula umunwe phezu kwamatshe amathathu ukuze uwakhiphe.
diketo-lesson-rest = Ukuphonsa kokugcina kwezinga kuthatha okusele: amatshe amabili.
diketo-lesson-sweep = Phonsa, ushanele wonke amatshe ayishumi, bese unqaka.
diketo-advice-caught = Uyinqakile! Manje qonda maphakathi, lapho kumnyama khona.
diketo-advice-too-few = Unqake kahle! Qala ngokuqoqa wonke amatshe akhanyayo.
diketo-advice-too-many = Unqake kahle! Manje nciphisa amatshe owaqoqayo.
diketo-advice-too-early = Ucishile! Linda ize iwele kokuluhlaza.
diketo-advice-dropped = Ucishile! Shesha kancane ukucindezela u-Nqaka.

diketo-rules-aim = Amatshe ayishumi asemgodini, i-lesoba. Phonsa eleshumi nanye, i-gho, uhambise amatshe isesemoyeni, bese uyinqaka.
diketo-rules-playing = Ukudlala
diketo-rules-throw = Ukuze uphonse, nokuze unqake, cindezela inkinobho enkulu, uthephe isibhakabhaka noma ucindezele u-Space.
diketo-rules-scoop = Ukuze uqoqe itshe elilodwa, cindezela u-Qoqa, uthephe umgodi noma ucindezele u-J. Ungahudula nomunwe phezu kwamatshe, uqoqe ngalinye olithintayo.
diketo-rules-band = Nqaka i-gho lapho yehla idlula ebhandeni eliluhlaza. Uma uyinqaka maphakathi lapho kumnyama khona, phakathi kwemicibisholo emibili, unqake ngqo.
diketo-rules-sound = Uma umsindo uvuliwe, ukhuphuka futhi wehle kanye ne-gho. Nqaka lapho uzwa insimbi.
diketo-rules-miss = Amatshe ashodayo, amaningi kakhulu, ukunqaka singakafiki isikhathi nokuwisa, konke kungamaphutha. Amatshe alokho kuphonsa abuyela emuva, bese uzama futhi.
diketo-rules-solo = Uma udlala wedwa, iphutha lakho lesithathu liqeda umdlalo. Ohlwini lwabaphambili kungena kuphela umdlalo oqede wonke amazinga ayisithupha. Isivinini ngasinye sinohlu lwaso.
diketo-rules-two = Uma nibabili, iphutha lidlulisela ithuba komunye, futhi ngamunye uqhubeka lapho agcine khona. Kunqoba oqeda kuqala wonke amazinga ayisithupha.
diketo-rules-pause = Ungaphuma noma nini, ngisho i-gho isemoyeni, noma ucindezele u-Escape ukuze ume kancane. Lokho akubalwa njengephutha, ngaphandle uma ubusuphuthile kakade.
diketo-rules-levels = Amazinga ayisithupha
diketo-rules-level-1 = Wakhiphe emgodini, ngalinye.
diketo-rules-level-2 = Wabuyisele, ngamabili.
diketo-rules-level-3 = Wakhiphe ngamathathu, bese ukhipha elokugcina.
diketo-rules-level-4 = Wabuyisele ngamane, bese ubuyisela amabili okugcina.
diketo-rules-level-5 = Wakhiphe, ngamahlanu.
diketo-rules-level-6 = Wabuyisele wonke ayishumi, ngokushanela kanye.
diketo-rules-scoring = Amaphuzu
diketo-points-catch = Ukuphonsa ngakunye okuphumelele kukunika amaphuzu angu-10.
diketo-points-perfect = Ukunqaka ngqo kukunika amanye angu-30.
diketo-points-streak = Uma unqaka ngqo ngokulandelana, uthola amanye angu-10 ngokunqaka ngqo ngakunye okwandulele, kuze kufike ku-50 ngokunqaka okukodwa.
diketo-points-level = Izinga ngalinye oliqedayo likunika angu-100.
diketo-points-miss-left = Uma uqeda wonke amazinga ayisithupha udlala wedwa, iphutha ngalinye osasalelwe yilo likunika angu-100.
diketo-rules-own = Ibhande, izivinini namaphuzu kwengezwe yile app.

diketo-error-no-such-level = I-Diketo inamazinga 1 kuya ku-6.
diketo-error-no-such-step = Isifundo asinaso leso sinyathelo.
diketo-error-too-many-inputs = Kulokho kuphonsa uthephe izikhathi ezingaphezu kuka-200, ngakho akubalwanga.
diketo-error-time-not-finite = Okunye ukuthepha bekungenaso isikhathi esifanele, ngakho lokho kuphonsa akubalwanga.
diketo-error-time-negative = Okunye ukuthepha kubhalwe isikhathi esingaphambi kokuphonsa, ngakho lokho kuphonsa akubalwanga.
diketo-error-times-out-of-order = Ukuthepha bekungalandelani kahle, ngakho lokho kuphonsa akubalwanga.
