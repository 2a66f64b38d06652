diketo-solo = Tshameka o le esi
diketo-two = Batshameki ba babedi
diketo-lesson = Ithute go tshameka
diketo-pace = Lebelo
diketo-pace-gentle = Bonya
diketo-pace-standard = Tlwaelo
diketo-pace-fast = Bonako
diketo-practice = Ikatise mo legatong
diketo-practice-note = Fosa gantsi jaaka o rata. Fetsa legato go bona naledi e le nngwe, o sa fose go bona tse pedi, mme fa halofo ya dikapo le yona e itekanetse o bona tse tharo.
diketo-no-best = Tshameka o le esi go nna le maduo.
diketo-level-best = Rekoto: { $score }
diketo-stars = Dinaledi: { $count } mo go { $of }
diketo-best = Maduo a a gaisang: { $score }
diketo-leaderboard = Dinatla
diketo-throw = Latlhela
diketo-catch = Kapa
diketo-scoop = Olela
diketo-key-space = Space
diketo-scene = Ngwana o ntse fa mosimeng o o nang le matlapa a le lesome. Latlhela o bo o kape ka Space. Olela ka J.
diketo-level = Legato { $level }
diketo-score = Maduo: { $score }
diketo-misses-left = { $count ->
    [one] Go setse phoso e le 1
   *[other] Go setse diphoso di le { $count }
}
diketo-player = Motshameki { $number }
diketo-standing = { $name } o mo legatong { $level }.
diketo-turn = { $name }, ke sebaka sa gago.
diketo-task-out = { $count ->
    [one] Ntsha letlapa le le 1 mo mosimeng.
   *[other] Ntsha matlapa a le { $count } mo mosimeng.
}
diketo-task-back = { $count ->
    [one] Busetsa letlapa le le 1 mo mosimeng.
   *[other] Busetsa matlapa a le { $count } mo mosimeng.
}
diketo-verdict-caught = O kapile!
diketo-verdict-perfect = Go itekanetse!
diketo-verdict-too-few = Matlapa a a tlhaela!
diketo-verdict-too-many = Matlapa a mantsi thata!
diketo-verdict-too-early = Pele ga nako!
diketo-verdict-dropped = E wele!
diketo-streak = Tse di itekanetseng di le { $count } ka tatelano!
diketo-new-level = Legato { $level }!
diketo-paused = Go emisitswe. E ne e se phoso.
diketo-handover = Naya { $name } gho.
diketo-ready = Ke ipaakantse
diketo-throw-first = Latlhela gho pele.
diketo-end-clear = Magato otlhe a marataro!
diketo-end-out = Diphoso di fedile.
diketo-end-won = { $name } o fentse!
diketo-end-practice = Legato { $level } le fedile!
diketo-end-lesson = Jaanong o kgona go tshameka Diketo!
diketo-reached = O fitlhile mo legatong { $level }.
diketo-perfects = { $count ->
    [one] Kapo e le 1 e e itekanetseng
   *[other] Dikapo di le { $count } tse di itekanetseng
}
diketo-new-best = Ke maduo a gago a a gaisang!
diketo-again = Tshameka gape
diketo-to-tournament = Boela kwa kgaisanong
diketo-next-level = Legato le le latelang
diketo-slower = Fokotsa lebelo
diketo-options = Ditlhopho
diketo-step = Kgato { $number } mo go { $of }
diketo-skip = Feta
diketo-skipped = Boela kwa kgatong { $number }
diketo-lesson-catch = Latlhela gho, o bo o e kapa fa e wela mo botaleng.
diketo-lesson-scoop = Latlhela, olela letlapa le le lengwe go tswa mo mosimeng, o bo o kapa.
diketo-lesson-perfect = Olela le lengwe gape, o kape fa gare mo botaleng jo bo lefifi.
diketo-lesson-back = Jaanong matlapa a boela mo teng, ka jalo olela gabedi pele o kapa.
diketo-lesson-drag = Latlhela, o bo o goga monwana mo matlapeng a mararo go a olelela kwa ntle.
diketo-lesson-rest = Tatlhelo ya bofelo ya legato e tsaya a a setseng: matlapa a mabedi.
diketo-lesson-sweep = Latlhela, feela matlapa otlhe a le lesome, o bo o kapa.
diketo-advice-caught = O kapile! Jaanong leka go kapa fa gare fa go leng lefifi.
diketo-advice-too-few = O kapile sentle! Olela matlapa otlhe a a phatsimang pele.
diketo-advice-too-many = O kapile sentle! Jaanong fokotsa matlapa a o a olelang.
diketo-advice-too-early = O gaufi! Leta go fitlha e wela mo botaleng.
diketo-advice-dropped = O gaufi! Tobetsa Kapa ka bonakonyana.
diketo-rules-aim = Matlapa a le lesome a mo mosimeng, e leng lesoba. Latlhela la bolesomenngwe, e leng gho, sutisa matlapa fa e le kwa godimo, o bo o e kapa.
diketo-rules-playing = Go tshameka
diketo-rules-throw = Go latlhela, le go kapa morago, tobetsa konopo e kgolo, loapi kgotsa Space.
diketo-rules-scoop = Go olela letlapa le le lengwe, tobetsa Olela, mosima kgotsa J. Gape o ka goga monwana mo matlapeng, wa olela lengwe le lengwe le o le amang.
diketo-rules-band = Kapa gho fa e wela mo lebanteng le letala. Go kapa fa gare fa go leng lefifi, magareng ga ditshupo tse pedi, ke kapo e e itekanetseng.
diketo-rules-sound = Fa modumo o buletswe, segalo se tlhatloga se bo se fologa le gho. Kapa fa o utlwa tshipi.
diketo-rules-miss = Matlapa a a tlhaelang, a mantsi thata, go kapa pele ga nako le go diga, tsotlhe ke diphoso. Matlapa a tatlhelo eo a a boa, mme o leka gape.
diketo-rules-solo = Fa o le esi, phoso ya gago ya boraro e fedisa motshameko. Ke motshameko o o fetsang magato otlhe a marataro fela o o tsenang mo lenaaneng la dinatla. Lebelo lengwe le lengwe le na le la lona.
diketo-rules-two = Fa batshameki ba le babedi, phoso e fetisa sebaka, mme mongwe le mongwe o sala fa a fitlhileng teng. Wa ntlha go fetsa magato otlhe a marataro o a fenya.
diketo-rules-pause = O ka tswa nako nngwe le nngwe, le fa gho e le mo moyeng, kgotsa wa tobetsa Escape go emisa. Ga se phoso, ntle le fa tatlhelo e ne e setse e fositswe.
diketo-rules-levels = Magato a marataro
diketo-rules-level-1 = A ntshe mo mosimeng, ka bongwe.
diketo-rules-level-2 = A busetse, ka bobedi.
diketo-rules-level-3 = A ntshe, ka boraro, go bo go latela la bofelo.
diketo-rules-level-4 = A busetse, ka bone, go bo go latela a mabedi a bofelo.
diketo-rules-level-5 = A ntshe, ka botlhano.
diketo-rules-level-6 = Busetsa otlhe a le lesome, ka go feela gangwe.
diketo-rules-scoring = Maduo
diketo-points-catch = Tatlhelo nngwe le nngwe e e siameng e naya dintlha di le 10.
diketo-points-perfect = Kapo e e itekanetseng e oketsa ka 30.
diketo-points-streak = Dikapo tse di itekanetseng ka tatelano di oketsa ka 10 go nngwe le nngwe e e tlileng pele, go fitlha go 50 ka kapo.
diketo-points-level = Legato lengwe le lengwe le o le fetsang le naya 100.
diketo-points-miss-left = Fa o fetsa magato otlhe a marataro o le esi, phoso nngwe le nngwe e e go saletseng e naya 100.
diketo-rules-own = Lebanta, mabelo le maduo ke tsa app e ka boyona.
diketo-error-no-such-level = Diketo e na le magato 1 go ya go 6.
diketo-error-no-such-step = Thuto ga e na kgato eo.
diketo-error-too-many-inputs = Tatlhelo eo e nnile le ditobetso tse di fetang 200, ka jalo ga e a balwa.
diketo-error-time-not-finite = Tobetso nngwe mo tatlhelong eo e ne e se na nako e e siameng, ka jalo tatlhelo ga e a balwa.
diketo-error-time-negative = Nako ya tobetso nngwe e ne e le pele ga tatlhelo, ka jalo tatlhelo ga e a balwa.
diketo-error-times-out-of-order = Ditobetso tsa tatlhelo eo di ne di sa latelane sentle, ka jalo ga e a balwa.
