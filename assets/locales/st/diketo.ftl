### Model-translated from English. See terms.md.

diketo-solo = Bapala o le mong
diketo-two = Dibapadi tse pedi
diketo-lesson = Ithute ho bapala
diketo-pace = Lebelo
diketo-pace-gentle = Butle
diketo-pace-standard = Mahareng
diketo-pace-fast = Kapele
diketo-practice = Ikwetlisetse mohato
diketo-practice-note = O ka fosa hangata kamoo o ratang. Qeta mohato ho fumana naledi e le nngwe, o sa fose ho fumana tse pedi, mme o kape halofo hantle ka ho phethahala ho fumana tse tharo.
diketo-no-best = Bapala o le mong hore dintlha di ngolwe.
diketo-level-best = Hodimo: { $score }
diketo-stars = Dinaledi: { $count } ho tse { $of }
diketo-best = Dintlha tse hodimo: { $score }
diketo-leaderboard = Dikgabane

diketo-throw = Akgela
diketo-catch = Kapa
diketo-scoop = Suthisa
diketo-key-space = Space
diketo-scene = Ngwana o dutse pela lesoba le nang le majwe a leshome. Akgela o be o kape ka Space. Suthisa ka J.
diketo-level = Mohato wa { $level }
diketo-score = Dintlha: { $score }
diketo-misses-left = { $count ->
    [one] Ho setse phoso e le nngwe
   *[other] Ho setse diphoso tse { $count }
}
diketo-player = Sebapadi sa { $number }
diketo-standing = { $name }: mohato wa { $level }.
diketo-turn = { $name }, ke lekgetlo la hao.
diketo-task-out = { $count ->
    [one] Ntsha lejwe le le 1 ka lesobeng.
   *[other] Ntsha majwe a { $count } ka lesobeng.
}
diketo-task-back = { $count ->
    [one] Kgutlisetsa lejwe le le 1 ka lesobeng.
   *[other] Kgutlisetsa majwe a { $count } ka lesobeng.
}
diketo-verdict-caught = O e kapile!
diketo-verdict-perfect = Ho phethahetse!
diketo-verdict-too-few = Majwe a a haella!
diketo-verdict-too-many = Majwe a mangata haholo!
diketo-verdict-too-early = O potlakile!
diketo-verdict-dropped = E wele!
diketo-streak = Ho phethahetse makgetlo a { $count } ka ho latelana!
diketo-new-level = Mohato wa { $level }!
diketo-paused = E emisitswe. Eo e ne e se phoso.
diketo-handover = Fetisetsa gho ho { $name }.
diketo-ready = Ke lokile
diketo-throw-first = Akgela gho pele.

diketo-end-clear = Mehato e tsheletseng kaofela!
diketo-end-out = Diphoso di fedile.
diketo-end-won = Mohlodi ke { $name }!
diketo-end-practice = O qetile mohato wa { $level }!
diketo-end-lesson = Jwale o tseba ho bapala Diketo!
diketo-reached = O fihlile mohatong wa { $level }.
diketo-perfects = { $count ->
    [one] O kapile ka ho phethahala hanngwe
   *[other] O kapile ka ho phethahala makgetlo a { $count }
}
diketo-new-best = Ke dintlha tsa hao tse hodimo ka ho fetisisa!
diketo-again = Bapala hape
diketo-to-tournament = Kgutlela tlhodisanong
diketo-next-level = Mohato o latelang
diketo-slower = Butlenyana
diketo-options = Dikgetho

diketo-step = Kgato ya { $number } ho tse { $of }
diketo-skip = Feta
diketo-skipped = Kgutlela kgatong ya { $number }
diketo-lesson-catch = Akgela gho, ebe o a e kapa ha e theohela botaleng.
diketo-lesson-scoop = Akgela, ntsha lejwe le le leng ka lesobeng, ebe o a kapa.
diketo-lesson-perfect = Suthisa le leng hape, o kape bohareng bo botala bo lefifi.
diketo-lesson-back = Jwale majwe a kgutlela ka hare, kahoo suthisa habedi pele o kapa.
diketo-lesson-drag = Akgela, ebe o hula monwana hodima majwe a mararo ho a ntsha.
diketo-lesson-rest = Ha o akgela la ho qetela mohatong, o nka a setseng: majwe a mabedi.
diketo-lesson-sweep = Akgela, fiela majwe a leshome kaofela, ebe o a kapa.
diketo-advice-caught = O e kapile! Jwale leka ho kapa bohareng bo lefifi.
diketo-advice-too-few = O kapile hantle! Suthisa majwe ohle a benyang pele.
diketo-advice-too-many = O kapile hantle! Fokotsa majwe ao o a suthisang lekgetlong lena.
diketo-advice-too-early = O haufi! Ema ho fihlela e theohela botaleng.
diketo-advice-dropped = O haufi! Tobetsa Kapa pejana.

diketo-rules-aim = Majwe a leshome a ka mokoting, e leng lesoba. Akgela la leshome le motso o mong, e leng gho, suthisa majwe ha e sa le hodimo, ebe o a e kapa.
diketo-rules-playing = Ho bapala
diketo-rules-throw = Ho akgela, le ho kapa kamora moo, tobetsa konopo e kgolo, lehodimo kapa Space.
diketo-rules-scoop = Ho suthisa lejwe le le leng, tobetsa Suthisa, lesoba kapa J. O ka boela wa hula monwana hodima majwe, wa suthisa le leng le le leng leo o le amang.
diketo-rules-band = Kapa gho ha e theoha e feta lebanteng le letala. Ha o kapa bohareng bo lefifi, pakeng tsa metsu e mmedi, o kapile ka ho phethahala.
diketo-rules-sound = Ha modumo o buletswe, molodi o nyoloha o be o theohe le gho. Kapa ha o utlwa tshepe.
diketo-rules-miss = Majwe a haellang, a fetang palo, ho kapa pele ho nako le ho diha gho, kaofela ke diphoso. Majwe a ho akgela hoo a kgutlela morao, mme o leka hape.
diketo-rules-solo = Ha o le mong, phoso ya boraro e fedisa papadi. Ke feela papadi e qetang mehato e tsheletseng kaofela e kenang lenaneng la dikgabane. Lebelo ka leng le na le lenane la lona.
diketo-rules-two = Ha dibapadi di le pedi, phoso e fetisa lekgetlo, mme e mong le e mong o dula moo a fihlileng. Wa pele ho qeta mehato e tsheletseng kaofela o a hlola.
diketo-rules-pause = O ka tswa neng kapa neng, le ha gho e le moyeng, kapa wa tobetsa Escape ho emisa. Ha ho balwe e le phoso, ntle le haeba o ne o se o fositse.
diketo-rules-levels = Mehato e tsheletseng
diketo-rules-level-1 = A ntshe ka lesobeng, ka bonngwe.
diketo-rules-level-2 = A kgutlise, ka mabedi.
diketo-rules-level-3 = A ntshe ka mararo, ebe la ho qetela.
diketo-rules-level-4 = A kgutlise ka mane, ebe a mabedi a ho qetela.
diketo-rules-level-5 = A ntshe, ka mahlano.
diketo-rules-level-6 = Kgutlisa a leshome kaofela, ka ho fiela hanngwe.
diketo-rules-scoring = Dintlha
diketo-points-catch = Ho akgela ho hong le ho hong ho atlehileng ho fana ka dintlha tse 10.
diketo-points-perfect = Ho kapa ka ho phethahala ho eketsa tse 30.
diketo-points-streak = Ho kapa ka ho phethahala ka ho latelana ho eketsa tse 10 bakeng sa lekgetlo ka leng le fetileng, ho fihlela ho tse 50 ka ho kapa ho le hong.
diketo-points-level = Mohato ka mong oo o o qetang o fana ka tse 100.
diketo-points-miss-left = Ha o qeta mehato e tsheletseng kaofela o le mong, phoso ka nngwe e o saletseng e fana ka tse 100.
diketo-rules-own = Lebanta, mabelo le dintlha ke tsa app ena feela.

diketo-error-no-such-level = Papadi ya Diketo e na le mehato ya 1 ho isa ho 6.
diketo-error-no-such-step = Thuto ha e na kgato e jwalo.
diketo-error-too-many-inputs = Ho tobeditswe makgetlo a fetang 200 ho akgeleng hoo, kahoo ha ho a balwa.
diketo-error-time-not-finite = Ho tobetsa ho hong ho ne ho se na nako e nepahetseng, kahoo ho akgela hoo ha ho a balwa.
diketo-error-time-negative = Nako ya ho tobetsa e bile pele ho akgela ho qala, kahoo ho akgela hoo ha ho a balwa.
diketo-error-times-out-of-order = Ho tobetsa ho ne ho sa latelane hantle, kahoo ho akgela hoo ha ho a balwa.
