diketo-solo = Raloka o nnoši
diketo-two = Baraloki ba babedi
diketo-lesson = Ithute go raloka
diketo-pace = Lebelo
diketo-pace-gentle = Go nanya
diketo-pace-standard = Magareng
diketo-pace-fast = Ka pela
diketo-practice = Itlwaetše legato
diketo-practice-note = Foša gantši ka mo o ratago. Fetša legato go hwetša naledi e tee, ntle le phošo go hwetša tše pedi, gomme ge o swere le seripagare thwii o hwetša tše tharo.
diketo-no-best = Raloka o nnoši go bea dintlha.
diketo-level-best = Godimo: { $score }
diketo-stars = Dinaledi: { $count } go tše { $of }
diketo-best = Dintlha tša godimo: { $score }
diketo-leaderboard = Dinkgwete
diketo-throw = Lahlela
diketo-catch = Swara
diketo-scoop = Šuthiša
diketo-key-space = Space
diketo-scene = Ngwana o dutše kgauswi le molete wa maswika a lesome. Lahlela o sware ka Space. Šuthiša ka J.
diketo-level = Legato la { $level }
diketo-score = Dintlha: { $score }
diketo-misses-left = { $count ->
    [one] Go šetše phošo e tee
   *[other] Go šetše diphošo tše { $count }
}
diketo-player = Moraloki wa { $number }
diketo-standing = { $name } o legatong la { $level }.
diketo-turn = { $name }, ke sebaka sa gago.
diketo-task-out = { $count ->
    [one] Ntšha leswika le 1 moleteng.
   *[other] Ntšha maswika a { $count } moleteng.
}
diketo-task-back = { $count ->
    [one] Bušetša leswika le 1 moleteng.
   *[other] Bušetša maswika a { $count } moleteng.
}
diketo-verdict-caught = O swere!
diketo-verdict-perfect = Thwii!
diketo-verdict-too-few = Maswika a a hlaela!
diketo-verdict-too-many = Maswika ke a mantši!
diketo-verdict-too-early = O akgofile!
diketo-verdict-dropped = E wele!
diketo-streak = Thwii ga { $count } ka go latelana!
diketo-new-level = Legato la { $level }!
diketo-paused = Go emišitšwe. Yeo e be e se phošo.
diketo-handover = Fetišetša gho go { $name }.
diketo-ready = Ke itokišitše
diketo-throw-first = Lahlela gho pele.
diketo-end-clear = Magato a tshelela ka moka!
diketo-end-out = Diphošo di go ntšhitše.
diketo-end-won = { $name } o fentše!
diketo-end-practice = Legato la { $level } le fedile!
diketo-end-lesson = Bjale o kgona go raloka Diketo!
diketo-reached = O fihlile legatong la { $level }.
diketo-perfects = { $count ->
    [one] O swere thwii gatee
   *[other] O swere thwii ga { $count }
}
diketo-new-best = Ke dintlha tša gago tša godimo!
diketo-again = Raloka gape
diketo-to-tournament = Boela phadišanong
diketo-next-level = Legato le le latelago
diketo-slower = Fokotša lebelo
diketo-options = Dikgetho
diketo-step = Kgato ya { $number } go tše { $of }
diketo-skip = Feta
diketo-skipped = Boela kgatong ya { $number }
diketo-lesson-catch = Lahlela gho, ke moka o e sware ge e wela go botalamorogo.
diketo-lesson-scoop = Lahlela, ntšha leswika le tee moleteng, ke moka o sware.
diketo-lesson-perfect = Šuthiša le lengwe, o sware gare mo go lego botalamorogo bjo bo fifetšego.
diketo-lesson-back = Bjale maswika a boela ka gare, ka gona šuthiša gabedi pele o swara.
diketo-lesson-drag = Lahlela, ke moka o goge godimo ga maswika a mararo go a ntšha.
diketo-lesson-rest = Go lahlela ga mafelelo ga legato go tšea a a šetšego: maswika a mabedi.
diketo-lesson-sweep = Lahlela, swiela maswika a lesome ka moka, ke moka o sware.
diketo-advice-caught = O swere! Bjale lebanya gare mo go fifetšego.
diketo-advice-too-few = O swere gabotse! Šuthiša maswika ka moka a a phadimago pele.
diketo-advice-too-many = O swere gabotse! Bjale fokotša maswika a o a šuthišago.
diketo-advice-too-early = O kgauswi! Ema go fihla e wela go botalamorogo.
diketo-advice-dropped = O kgauswi! Kgotla Swara ka pejana.
diketo-rules-aim = Maswika a lesome a ka moleteng, e lego lesoba. Lahlela la lesometee, e lego gho, šuthiša maswika ge e sa le godimo, o e sware.
diketo-rules-playing = Go raloka
diketo-rules-throw = Go lahlela, le go swara, kgotla konope ye kgolo, kgotla leratadima goba o tobetše Space.
diketo-rules-scoop = Go šuthiša leswika le tee, kgotla Šuthiša, kgotla molete goba o tobetše J. O ka goga le godimo ga maswika, wa šuthiša le lengwe le le lengwe le o le kgomago.
diketo-rules-band = Swara gho ge e wela lepanteng le letalamorogo. Gare mo go fifetšego, magareng ga dišupi tše pedi, ke go swara thwii.
diketo-rules-sound = Ge modumo o buletšwe, segalo se hlatloga le go theoga le gho. Swara ge o ekwa tšhipi.
diketo-rules-miss = Maswika a go hlaela, a mantši kudu, go swara ka pela kudu le go wiša ka moka ke diphošo. Maswika a go lahlela moo a boela morago, gomme o leka gape.
diketo-rules-solo = Ge o le nnoši, phošo ya boraro e fetša papadi. Ke papadi ye e fetšago magato a tshelela ka moka fela ye e tsenago lenaneong la dinkgwete. Lebelo le lengwe le le lengwe le na le la lona.
diketo-rules-two = Ka baraloki ba babedi, phošo e fetiša sebaka, gomme yo mongwe le yo mongwe o šala mo a fihlilego. Wa pele go fetša magato a tshelela ka moka o a fenya.
diketo-rules-pause = O ka tloga neng goba neng, le ge gho e le moyeng, goba wa tobetša Escape go emiša. Ga se phošo, ntle le ge go lahlela moo go be go šetše go padile.
diketo-rules-levels = Magato a tshelela
diketo-rules-level-1 = Ntšha moleteng, ka le tee.
diketo-rules-level-2 = Bušetša, ka a mabedi.
diketo-rules-level-3 = Ntšha, ka a mararo, ke moka la mafelelo.
diketo-rules-level-4 = Bušetša, ka a mane, ke moka a mabedi a mafelelo.
diketo-rules-level-5 = Ntšha, ka a mahlano.
diketo-rules-level-6 = Bušetša a lesome ka moka, ka go swiela gatee.
diketo-rules-scoring = Dintlha
diketo-points-catch = Go lahlela gabotse go fa dintlha tše 10 ka mehla.
diketo-points-perfect = Go swara thwii go fa tše 30 gape.
diketo-points-streak = Go swara thwii ka go latelana go oketša tše 10 ka lekga le lengwe le le lengwe le le fetilego, go fihla go tše 50 ka go swara.
diketo-points-level = Legato le lengwe le le lengwe le o le fetšago le fa tše 100.
diketo-points-miss-left = Ge o fetša magato a tshelela ka moka o nnoši, phošo ye nngwe le ye nngwe ye e šetšego e fa tše 100.
diketo-rules-own = Lepanta, mabelo le dintlha ke tša app ye.
diketo-error-no-such-level = Diketo e na le magato a 1 go ya go 6.
diketo-error-no-such-step = Thuto ga e na kgato ye bjalo.
diketo-error-too-many-inputs = Go kgotlilwe makga a go feta 200 go lahleleng moo, ka gona ga se gwa balwa.
diketo-error-time-not-finite = Go kgotla go gongwe go be go se na nako ya maleba, ka gona go lahlela moo ga se gwa balwa.
diketo-error-time-negative = Go kgotla go gongwe go ngwadilwe pele go lahlela go thoma, ka gona go lahlela moo ga se gwa balwa.
diketo-error-times-out-of-order = Go kgotla go be go sa latelane gabotse, ka gona go lahlela moo ga se gwa balwa.
