### Model-translated from English. See terms.md.

learn-today = Phazele ya kajeno
learn-glossary = Tlotlontswe
learn-class = Tswelopele ya tlelase
learn-lesson = Thuto
learn-lesson-done = Thuto e qetilwe
learn-puzzles-count =
    { $count ->
        [0] Diphazele
        [one] Phazele e le 1 e rarollotswe
       *[other] Diphazele tse { $count } di rarollotswe
    }
learn-tips = Malebela
learn-words = Mantswe
learn-background = Nalane
learn-show = Mpontshe
learn-offer = O motjha papading ee? Leka thuto
learn-offer-dismiss = Tjhe, ke a leboha
learn-error-missing = Ha ho thuto kapa phazele e jwalo.
learn-class-empty = Ha ho so be le motho mona. Kenya tlelase, mme ngwana ka mong a ka kgetha lebitso la hae pele ho thuto.
learn-class-key = Letshwao la nepo ke thuto e qetilweng. Nomoro e bala diphazele tse rarollotsweng.
learn-class-player = Sebapadi

learn-topic-aim = O hlola jwang
learn-topic-placing = Ho bea
learn-topic-mills = Mela ya tse tharo
learn-topic-moving = Ho tsamaisa
learn-topic-flying = Ho fofa
learn-topic-blocking = Ho thiba
learn-topic-sowing = Ho jala
learn-topic-capturing = Ho hapa
learn-topic-relays = Ho ntshetsa pele
learn-topic-draws = Ditekano
learn-topic-start = Qalo
learn-topic-extra = Mekoti ya tlatsetso
learn-topic-singles = Dipeo tse di le ding
learn-topic-sources = Mehlodi
learn-own-rule = Molao wa app ena, o kentsweng hore papadi e nngwe le e nngwe e fele.
learn-borrowed-rule = O nkilwe melaong ya Mzansi, hobane ha ho mohlodi o badilweng o buang ka ona.
learn-house-rule = Molao wa lapeng
learn-print = Hatisa boto ena
learn-compare = Bapisa melao
learn-compare-line = Bapisa melao ya tlhodisano ya hao le tafole ena. Ha ho mokgatlo o amohetseng efe kapa efe ya melao ena ka molao.
learn-trait-points =
    { $set ->
        [heading] Boto
        [morabaraba-sesotho] Dibaka tse 25. Mela e sekameng ha se mela ya tse tharo
       *[other] Dibaka tse 24. Mela e sekameng ke mela ya tse tharo
    }
learn-trait-start =
    { $set ->
        [heading] Qalo
        [moruba-mefuvha] Tse pedi mekoting e mengata. Metsamao ya pele e behilwe
        [moruba-tsoro] Tse pedi mokoting ka mong o ka morao
       *[other] Tse pedi mokoting ka mong
    }
learn-trait-capture =
    { $set ->
        [heading] Ho hapa, qetella
        [moruba] Mokoting o nang le dipeo
       *[other] Mokoting o se nang letho
    }
learn-trait-captured =
    { $set ->
        [heading] Dipeo tse hapilweng
        [moruba] Di jalwa hape
       *[other] Di tswa botong
    }
learn-trait-singles =
    { $set ->
        [heading] Dipeo tse di le ding
        [moruba] Ha di tsamaye
       *[other] Di tsamaya qetellong
    }
learn-trait-columns =
    { $set ->
        [heading] Dikholomo
        [moruba] 8
       *[other] 6, 8 kapa 12
    }

learn-rule-morabaraba-aim = Thunya mohlape o mong ho fihlela ho sala dikgomo tse pedi, kapa o o siye o se na motsamao.
learn-rule-morabaraba-place = Sebapadi ka seng se na le dikgomo tse 12. Mosehla o a qala. Fapanyetsanang ho bea kgomo sebakeng sefe kapa sefe se se nang letho.
learn-rule-morabaraba-mill = Dikgomo tsa hao tse tharo moleng o le mong ke mola wa tse tharo. Ha o o etsa, o tlameha ho thunya e le nngwe ya mohlape o mong.
learn-rule-morabaraba-slide = Ha o beile dikgomo tsa hao kaofela, thellisa e le nngwe moleng ho ya sebakeng se latelang, ha se se na letho.
learn-rule-full-board-loss = Ha boto e tlala ho sa thunngwa letho, Mosehla ha a na motsamao, mme o a hlolwa.
learn-rule-full-board-draw = Ha boto e tlala ho sa thunngwa letho, ke tekano.
learn-rule-sesotho-board = Boto ya Lesotho e na le dibaka tse 25. Bohare bo hokahane le dibaka tse nne tse pela bona.
learn-rule-centre-middle = Bohare bo balwa feela e le kgomo e mahareng a mola wa tse tharo.
learn-rule-centre-any = Dikgomo dife kapa dife tse tharo tse latelanang sefapanong ke mola wa tse tharo. Kgomo e etsang tse nne tse latelanang le yona e a thunya.
learn-rule-sesotho-diagonals = Mela e mekgutshwane e sekameng e hokahanya dihuku tse ka ntle le sekwere se mahareng. Dikgomo di thella ho yona, empa ha e ke e be mela ya tse tharo.
learn-rule-sesotho-sources = Mehlodi e a fapana ka bohare. Phuputso ya G. Pollard ho games.porg.es e na le mela ya tse tharo e 18, jwalo ka mona. Ludii, e latelang Coertze, e na le e 22, e leng molao wa lapeng mona.
learn-rule-shax-aim = Nka majwe a sebapadi se seng ho fihlela ho sala a mabedi feela.
learn-rule-shax-place = Sebapadi ka seng se na le majwe a 12. Mosweu o a qala. Fapanyetsanang ho bea lejwe sebakeng sefe kapa sefe se se nang letho.
learn-rule-shax-jare = Majwe a hao a mararo moleng o le mong ke mola wa tse tharo, kapa jare. Ha le ntse le bea, mola oo ha o nke letho.
learn-rule-shax-remove = Ha boto e tletse, ya entseng mola wa tse tharo pele o tlosa lejwe le le leng lefe kapa lefe la sebapadi se seng. Ha ho se ya o entseng, ho tlosa Motsho. Jwale sebapadi se seng le sona se tlosa le le leng lefe kapa lefe.
learn-rule-shax-slide = Ya tlositseng pele jwale o tsamaisa pele. Thellisa lejwe moleng ho ya sebakeng se latelang, ha se se na letho. Ha o etsa mola wa tse tharo, o tlameha ho nka lejwe le le leng la sebapadi se seng.
learn-rule-shax-oodan = Sebapadi se se nang motsamao ha se hlolwe, empa se a fetisa. Sena ke oodan. Sebapadi se seng jwale se tlameha ho se bulela tsela, mme motsamao oo ha o nke letho.
learn-rule-shax-no-way = Ha ho se motsamao o ka bulang tsela, ofe kapa ofe o lokile.
learn-rule-safety-on =
    { $game ->
        [morabaraba] Kgomo e moleng wa tse tharo e sireletsehile, ntle le ha dikgomo tsohle tsa mohlape wa yona tse botong di le meleng ya tse tharo.
       *[other] Lejwe le moleng wa tse tharo le sireletsehile, ntle le ha majwe ohle a sebapadi seo a le meleng ya tse tharo.
    }
learn-rule-safety-off = Mola wa tse tharo ha o sireletse: sekotwana sefe kapa sefe se ka nkuwa.
learn-rule-shots-one = Mela e mmedi ya tse tharo ka nako e le nngwe e ntse e nka sekotwana se le seng feela.
learn-rule-shots-each-mill = Motsamao o nka sekotwana se le seng bakeng sa mola wa tse tharo ka mong oo o o etsang.
learn-rule-remake-free = O ka bula mola wa tse tharo, wa o kwala hape. O balwa ka mehla.
learn-rule-remake-no-shot = O ka kgutlisetsa sekotwana hanghang moo se neng se le teng pele ho motsamao wa hao o fetileng, empa motsamao oo ha o nke sekotwana le ka mohla.
learn-rule-remake-tournament = Haeba motsamao wa hao o fetileng o entse mola wa tse tharo, mme mola oo o ntse o le teng, ha ho sekotwana se ka tlohang ho ona ho ya etsa mola o motjha wa tse tharo.
learn-rule-remake-sport = Haeba motsamao wa hao o fetileng o thelliseditse kapa o fofiseditse sekotwana moleng wa tse tharo, ha se a dumellwa ho kgutla hanghang ho ya etsa mola wa tse tharo.
learn-rule-flying-on =
    { $game ->
        [morabaraba] Ha o na le dikgomo tse tharo feela, mme ho se e letsohong, di ka fofela sebakeng sefe kapa sefe se se nang letho.
       *[other] Ha o na le majwe a mararo feela, a ka fofela sebakeng sefe kapa sefe se se nang letho.
    }
learn-rule-flying-off = Ha ho ya fofang, le ha ho setse dikotwana tse tharo feela.
learn-rule-short-draw-both-three = Ha dibapadi ka bobedi di na le dikotwana tse tharo, metsamao ya feela e leshome sebapadi ka seng ke tekano.
learn-rule-short-draw-classic = Metsamao ya feela e leshome sebapadi ka seng ke tekano. Ke tekano hanghang ha dibapadi ka bobedi di na le dikotwana tse tharo.
learn-rule-short-draw-either-three = Ha se seng sa dibapadi se na le dikotwana tse tharo, metsamao ya feela e leshome sebapadi ka seng ke tekano.
learn-rule-short-draw-none = Ha ho tekano kamora metsamao e leshome.
learn-rule-repetition = Ke tekano ha boemo bo tshwanang bo hlaha la boraro, e le lekgetlo la sona sebapadi seo.
learn-rule-quiet = Ke tekano kamora metsamao ya feela e 50 sebapadi ka seng: metsamao e sa beeng letho le e sa nkeng letho.
learn-rule-tsoro-aim = Bea dipeo tsa hao tse tharo ho o mong wa mela e mehlano. O ka hlola le ha le ntse le bea.
learn-rule-tsoro-place = Sebapadi ka seng se na le dipeo tse tharo. Motsho o a qala. Fapanyetsanang ho bea peo sebakeng sefe kapa sefe se se nang letho.
learn-rule-tsoro-move = Ha tse tsheletseng kaofela di beilwe, isa e nngwe ya tsa hao sebakeng se se nang letho. E thellise moleng, kapa o tlole peo e le nngwe ya mmala ofe kapa ofe, o latela mola. Ho tlola ha ho nke letho.
learn-rule-jump-any-time = O ka tlola neng kapa neng ha o rata.
learn-rule-jump-last-resort = O ka tlola feela ha o sa kgone ho thellisa.
learn-rule-tsoro-quiet = Ke tekano ha sebapadi ka seng se thellisitse kapa se tlotse makgetlo a 20.
learn-rule-moruba-aim = Siya sebapadi se seng se se na mokoti o nang le dipeo tse pedi kapa ho feta ha lekgetlo la sona le qala.
learn-rule-moruba-rows = Sebapadi ka seng se na le mela e mmedi ya mekoti. Mokoti ka mong o qala ka dipeo tse pedi.
learn-rule-moruba-sow = Nka dipeo tsohle ho o mong wa mekoti ya hao o nang le tse pedi kapa ho feta. Jala e le nngwe mokoting ka mong o latelang, o potoloha mela ya hao e mmedi kgahlanong le tsela ya watjhe, o sa siye le o mong. Eo ke potoloho e le nngwe.
learn-rule-moruba-empty = Ha peo ya ho qetela e wela mokoting o se nang letho, lekgetlo la hao le a fela.
learn-rule-moruba-capture = Ha peo ya ho qetela e wela hara dipeo tse ding moleng wa hao o ka pele, sheba mekoti e mmedi ya sebapadi se seng e shebaneng le yona. Ha ka bobedi e na le dipeo, o di hapa kaofela. Mokoti wa hao o sala le dipeo tsa ona.
learn-rule-resow-turn-start = Jala dipeo tse hapilweng, o qala mokoting o tlang hang kamora oo o qadileng lekgetlo la hao ka ona. Jwale lekgetlo la hao le a fela.
learn-rule-resow-last-lap = Jala dipeo tse hapilweng, o qala mokoting o tlang hang kamora oo potoloho ya hao ya ho qetela e qadileng ka ona. Jwale lekgetlo la hao le a fela.
learn-rule-moruba-relay = Ha peo ya ho qetela e wela hara dipeo tse ding mme e sa hape letho, ntshetsa pele: nka dipeo tsa mokoti oo, o jale potoloho e nngwe.
learn-rule-moruba-laps = Lekgetlo le fela kamora potoloho ya lona ya bo100, e ntseng e ka hapa.
learn-rule-moruba-quiet = Ke tekano kamora metsamao e 50 sebapadi ka seng ho sa hapuwe letho.
learn-rule-take-off-aim = Hapa dipeo tsohle tsa sebapadi se seng. Sebapadi se se nang motsamao se a hlolwa.
learn-rule-columns-6 = Sebapadi ka seng se na le mela e mmedi ya mekoti e 6.
learn-rule-columns-8 = Sebapadi ka seng se na le mela e mmedi ya mekoti e 8.
learn-rule-columns-12 = Sebapadi ka seng se na le mela e mmedi ya mekoti e 12.
learn-rule-traditional-start = Mokoti ka mong o qala ka dipeo tse pedi.
learn-rule-mefuvha-start = Mokoti o ka pele o ka ho le letshehadi la hao o qala o se na letho, mme o pela ona o na le peo e le nngwe. E meng kaofela e na le tse pedi.
learn-rule-mefuvha-opening = Motsamao wa hao wa pele o tlameha ho jala dipeo tsa mokoti wa boraro o ka pele ho tloha ka ho le letshehadi la hao.
learn-rule-mefuvha-taken = Haeba mokoti oo o nkilwe, sebapadi sa bobedi se ikgethela motsamao.
learn-rule-back-rows-start = Mokoti ka mong o ka morao o qala ka dipeo tse pedi. Mela e ka pele e qala e se na letho.
learn-rule-take-off-empty = Ha peo ya ho qetela e wela mokoting o se nang letho, ho jala ho a fela.
learn-rule-take-off-relay = Ha peo ya ho qetela e wela hara dipeo tse ding, ntshetsa pele: nka dipeo tsa mokoti oo, o jale potoloho e nngwe.
learn-rule-take-off-laps = Lekgetlo le fela kamora potoloho ya lona ya bo100, e hapang feela mokoting o se nang letho.
learn-rule-take-off-capture = Ha o qetella mokoting o se nang letho moleng wa hao o ka pele, mme mokoti o ka pele o shebaneng le ona o na le dipeo, hapa tseo le tsohle tse mokoting o ka morao. Di tswa botong. Peo ya hao e a sala.
learn-rule-take-off-shield = Mokoti o ka pele o se nang letho o sireletsa o ka mora ona.
learn-rule-extra-0 = Ho hapa ha ho nke mokoti wa tlatsetso.
learn-rule-extra-1 = Kamora ho hapa o tlameha ho nka dipeo tsa mokoti o le mong hape wa sebapadi se seng, moleng ofe kapa ofe, haeba o sa le teng.
learn-rule-extra-2 = Kamora ho hapa o tlameha ho nka dipeo tsa mekoti e mmedi hape ya sebapadi se seng, moleng ofe kapa ofe. Haeba ho setse e ka tlase ho moo, e nke kaofela.
learn-rule-extra-3 = Kamora ho hapa o tlameha ho nka dipeo tsa mekoti e meraro hape ya sebapadi se seng, moleng ofe kapa ofe. Haeba ho setse e ka tlase ho moo, e nke kaofela.
learn-rule-take-off-singles = O ka tsamaisa peo e le nngwe feela ha o se na mokoti o nang le tse pedi kapa ho feta. E ya mokoting o latelang, o tlamehang ho hloka letho, mme e ka hapa.
learn-rule-traditional-sources = Melao ena e latela diqotso tsa buka ya melao ya dipapadi tsa setso tsa Afrika Borwa. Ditlaleho di a fapana ka mokoti wa tlatsetso.
learn-rule-mefuvha-sources = Melao ena e latela kgutsufatso ya Ludii ya tlaleho ya Stayt ka papadi ya Sevenda.
learn-rule-back-rows-sources = Melao ena e latela kgutsufatso ya Ludii ya tlaleho ya Matthews ka papadi ya Seshona.
learn-rule-take-off-sources = Dingolwa tsa mantlha tse felletseng ha di a balwa. Diboto tsa dikholomo tse 12 le ho feta di tlwaelehile.

learn-tip-fork = Sokela mela e mmedi ka nako e le nngwe. Ho ka thijwa o le mong feela.
learn-tip-block = Ha sebapadi se seng se na le dipeo tse pedi moleng, o thibe esale pele.
learn-tip-jump = Sebaka seo o tlohang ho sona se sala se se na letho. Sheba hore ke mang ya ka thellelang kapa a tlolela ho sona.
learn-tip-apex = Tlhoro e meleng e meraro. Bohare bo na le baahisani ba bane, empa bo meleng e mmedi feela.

learn-background-morabaraba = Morabaraba o bapalwa hohle Afrika e ka Borwa, ka majwe kapa dipeo, dibotong tse betlilweng mafikeng kapa tse takilweng lehlabatheng. Afrika Borwa ke papadi ya setso e ananetsweng, e nang le ditlhodisano. Ka Sezulu ke Umlabalaba, mme Botswana ke mhele. Lesotho ho boetse ho na le boto ya dibaka tse 25.
learn-background-shax = Ena ke papadi ya Masomali, mme shax ke lebitso la yona la leboya. Ha e bapalwa ka setso ha ho ya fofang, mme mola wa tse tharo ha o sireletse.
learn-background-tsoro = Tsoro Yematatu e tswa Zimbabwe. E takwa fatshe mobung, mme e sebedisetswa ho ruta ho bala dipalo le mawa. Melao ya yona e fetisitswe ka molomo, mme e ngotsweng e a fapana.
learn-background-moruba = Dipapadi tsa ho jala tsa mela e mene di bapalwa hohle Afrika e ka Borwa le e ka Botjhabela, mekoting e tjhekilweng fatshe. Melao e fapana ho ya ka dibaka. Melao ya Mzansi e batla e tshwana le Omweso ya Uganda, mme melao ya setso e ntsha dipeo tse hapilweng botong.
learn-background-diketo = Diketo ke papadi ya letsoho le leihlo, jwalo ka jacks. Ke karolo ya lenaneo la Afrika Borwa la dipapadi tsa setso dikolong. Ka Sezulu ke Upuca.

learn-search = Batla lentswe
learn-words-found =
    { $count ->
        [one] Lentswe le le 1
       *[other] Mantswe a { $count }
    }
learn-search-again = Ha ho lentswe le fumanweng. Fokotsa ditlhaku.

learn-language-sesotho = Sesotho
learn-language-sesotho-sepedi = Sesotho le Sepedi
learn-language-sesotho-setswana = Sesotho le Setswana
learn-language-shona = Seshona
learn-language-somali = Sesomali
learn-language-venda = Sevenda
learn-language-zulu = Sezulu
learn-language-botswana = Lebitso la Botswana
learn-language-diketo = Lentswe la dibapadi

learn-word-mill = mola wa tse tharo
learn-forms-mill = mola wa tse tharo, moleng wa tse tharo, mela ya tse tharo, meleng ya tse tharo, mola wa pele wa tse tharo, mola o motjha wa tse tharo, mela e mmedi ya tse tharo
learn-word-shoot = thunya
learn-forms-shoot = thunya, thunye, thunngwa, thuntse
learn-word-fly = fofa
learn-forms-fly = fofa, fofe, fofang, fofela, fofisa, fofiseditse
learn-word-quiet-move = motsamao wa feela
learn-forms-quiet-move = motsamao wa feela, metsamao ya feela
learn-word-slide = thellisa
learn-forms-slide = thellisa, thellise, thellisitse, thellisetsa, thelliseditse, thellelang
learn-word-jump = tlola
learn-forms-jump = tlola, tlole, tlotse, tlolela
learn-word-apex = tlhoro
learn-forms-apex = tlhoro
learn-word-sow = jala
learn-forms-sow = jala, jale, jalwa, jetse
learn-word-lap = potoloho
learn-forms-lap = potoloho, dipotoloho
learn-word-relay = ntshetsa pele
learn-forms-relay = ntshetsa pele, ntshetse pele
learn-word-front-row = mola o ka pele
learn-forms-front-row = mola o ka pele, moleng o ka pele, moleng wa hao o ka pele
learn-word-capture = hapa
learn-forms-capture = hapa, hapang, hapile, hapilweng, hapuwe, hapuwa, sa hape

learn-meaning-kgomo = Sekotwana se le seng sa mohlape wa hao.
learn-meaning-mill = Dikotwana tsa hao tse tharo moleng o le mong.
learn-meaning-shoot = Ho ntsha kgomo e le nngwe ya sebapadi se seng botong, kamora ho etsa mola wa tse tharo.
learn-meaning-fly = Ho ya sebakeng sefe kapa sefe se se nang letho. Melao e mengata e dumella sena ha o setse ka dikotwana tse tharo feela.
learn-meaning-quiet-move = Motsamao o sa beeng letho le o sa nkeng letho. Ho fetisa le hona ho a balwa. E mengata e latelanang e fedisa papadi ka tekano.
learn-meaning-umlabalaba = Lebitso la Morabaraba ka Sezulu.
learn-meaning-mhele = Lebitso la Morabaraba naheng ya Botswana.
learn-meaning-shax = Lebitso la leboya la papadi ya Masomali.
learn-meaning-jare = “Ho seha”: mola wa tse tharo, kapa majwe a hao a mararo moleng o le mong.
learn-meaning-oodan = “Ho kwetswe”: thibelo e siyang sebapadi se se na motsamao.
learn-meaning-tsoro = Sehlopha sa dipapadi tsa boto tsa Mashona.
learn-meaning-yematatu = “Ya tse tharo”.
learn-meaning-slide = Ho tsamaisa sekotwana moleng ho ya sebakeng se latelang, se tlamehang ho ba se se na letho.
learn-meaning-jump = Ho feta hodima peo e le nngwe o latela mola, ho ya sebakeng se se nang letho. Ha ho nke letho.
learn-meaning-apex = Sebaka se hodimodimo sa kgutlotharo. Mela e meraro e kopana teng.
learn-meaning-sow = Ho nka dipeo mokoting, le ho kenya e le nngwe mokoting ka mong o latelang.
learn-meaning-lap = Ho jala seatla se le seng sa dipeo.
learn-meaning-relay = Ho nka dipeo tsa mokoti oo peo ya hao ya ho qetela e wetseng hara tse ding ho ona, ebe o tswela pele ho jala.
learn-meaning-front-row = Mola wa hao o bohareng ba boto, pela wa sebapadi se seng. O hapa o le moo.
learn-meaning-capture = Ho nka dipeo mekoting ya sebapadi se seng e shebaneng le peo ya hao ya ho qetela. Melaong ya Mzansi o di jala lehlakoreng la hao. Ho e meng di tswa botong.
learn-meaning-moruba = Lebitso la Sesotho le Sepedi la papadi ya ho jala ya mela e mene.
learn-meaning-mefuvha = Papadi e amanang haufi le Moruba.
learn-meaning-diketo = Lebitso la Sesotho le Setswana la papadi ya ho akgela le ho suthisa majwe.
learn-meaning-upuca = Lebitso la Diketo ka Sezulu.
learn-meaning-gho = Lejwe le akgelwang. Le leholwanyane ho a mang.
learn-meaning-lesoba = Mokoti oo majwe a dulang ka ho ona.

learn-you-play = Wena o { $side }.
learn-hint = Keletso
learn-hint-marked = Sheba letshwao le botong.
learn-hint-points = Tse tshwailweng, ka tatelano: { $points }.
learn-next = E latelang
learn-play = Bapala papadi
learn-step-of = Kgato ya { $step } ho tse { $steps }
learn-step-done = O sebeditse!
learn-lesson-finished = O sebeditse! O se o itokisitse.

learn-step-morabaraba-place = Tobetsa sebaka sefe kapa sefe ho bea e nngwe ya dikgomo tsa hao tse 12.
learn-step-morabaraba-mill = Bea dikgomo tse tharo moleng o le mong ho etsa mola wa tse tharo.
learn-wrong-morabaraba-mill = O haufi! Batla mola o seng o na le dikgomo tsa hao tse pedi.
learn-step-morabaraba-shoot = Mola wa tse tharo o o dumella ho thunya, kahoo tobetsa kgomo e kgubedu.
learn-step-morabaraba-block = Mofubedu o na le dikgomo tse pedi moleng, kahoo thiba sebaka sa boraro.
learn-wrong-morabaraba-block = Mofubedu a ka nna a etsa mola wa tse tharo. Mela e sekameng le yona e a balwa.
learn-step-morabaraba-safe = Dikgomo tse moleng wa tse tharo di sireletsehile, kahoo thunya e seng ho ona.
learn-step-morabaraba-slide = Kaha o beile dikgomo tsohle, thellisa e le nngwe moleng ho etsa mola wa tse tharo.
learn-wrong-morabaraba-slide = O thellisitse hantle, empa ha ho mola wa tse tharo. Kwala sekgeo moleng o hodimo.
learn-step-morabaraba-fly = Dikgomo tsa hao tse tharo tse setseng di ka fofela kae kapa kae, kahoo fofisa e le nngwe ho etsa mola wa tse tharo.
learn-wrong-morabaraba-fly = O haufi! Fofisa kgomo e inotshi hore e ye ho tse ding tse pedi.
learn-step-morabaraba-win = Hlola ka ho thunya hore Mofubedu a sale ka dikgomo tse pedi.
learn-wrong-morabaraba-win = O hloka mola wa tse tharo pele. Sheba dikgomo tsa hao tse pedi ka ho le letshehadi.
learn-step-morabaraba-sesotho-centre = Boto ena e na le bohare, kahoo bea kgomo moo ho etsa mola wa tse tharo.
learn-wrong-morabaraba-sesotho-centre = O haufi! Kwala sekgeo se pakeng tsa dikgomo tsa hao tse pedi.
learn-step-morabaraba-sesotho-middle = Bohare bo balwa feela mahareng a mola wa tse tharo, kahoo batla mola wa nnete.
learn-wrong-morabaraba-sesotho-middle = Oo ha se mola wa tse tharo. Qetella mola qetellong ya boto.
learn-step-morabaraba-sesotho-block = Mofubedu o na le dikgomo tse pedi moleng, kahoo thiba sebaka sa boraro.
learn-wrong-morabaraba-sesotho-block = Mofubedu a ka nna a etsa mola wa tse tharo o fetang bohareng.
learn-step-morabaraba-sesotho-diagonal = Thellisa moleng o mokgutshwane o sekameng ho etsa mola wa tse tharo moleng o hodimo.
learn-wrong-morabaraba-sesotho-diagonal = O thellisitse hantle, empa ha ho mola wa tse tharo. Kwala sekgeo moleng o hodimo.
learn-step-morabaraba-sesotho-fly = Dikgomo tsa hao tse tharo tse setseng di ka fofela kae kapa kae, kahoo fofisa e le nngwe ho etsa mola wa tse tharo.
learn-wrong-morabaraba-sesotho-fly = O haufi! Fofisa kgomo e inotshi hore e ye ho tse ding tse pedi.

learn-step-shax-place = Tobetsa sebaka sefe kapa sefe ho bea le leng la majwe a hao a 12.
learn-step-shax-jare = Bea majwe a mararo moleng o le mong ho etsa mola wa pele wa tse tharo, kapa jare.
learn-wrong-shax-jare = O haufi! Batla mola o seng o na le majwe a hao a mabedi.
learn-step-shax-remove = Ke wena ya entseng mola wa tse tharo pele, kahoo ha boto e tletse o tlosa lejwe lefe kapa lefe le letsho.
learn-step-shax-slide = Ho tloha jwale mola wa tse tharo o nka lejwe, kahoo thellisa le le leng ho o etsa.
learn-wrong-shax-slide = O thellisitse hantle, empa ha ho mola wa tse tharo. Kwala sekgeo moleng o hodimo.
learn-step-shax-oodan = Kwala tsela ya ho qetela ya Motsho ho etsa oodan.
learn-wrong-shax-oodan = Motsho o ntse a ka tsamaya. Kwala sekgeo moleng o tlase.
learn-step-shax-open = Motsho o tlamehile ho fetisa, kahoo wena o tlameha ho thellisa lejwe ho mmulela tsela.
learn-step-shax-fly = Majwe a hao a mararo a setseng a ka fofela kae kapa kae, kahoo fofisa le le leng ho etsa mola wa tse tharo.
learn-wrong-shax-fly = O haufi! Fofisa lejwe le inotshi hore le ye ho a mang a mabedi.
learn-step-shax-win = Hlola ka ho siya Motsho ka majwe a mabedi feela.
learn-wrong-shax-win = O hloka mola wa tse tharo pele. Sheba majwe a hao a mabedi ka ho le letshehadi.

learn-step-tsoro-place = Tobetsa sebaka sefe kapa sefe ho bea e nngwe ya dipeo tsa hao tse tharo.
learn-step-tsoro-line = Bea dipeo tsa hao tse tharo moleng o le mong hore o hlole.
learn-wrong-tsoro-line = O haufi! Batla mola o seng o na le dipeo tsa hao tse pedi.
learn-step-tsoro-block = Mosweu o na le dipeo tse pedi moleng, kahoo thiba sebaka sa boraro.
learn-wrong-tsoro-block = Mosweu a ka nna a hlola. Sheba mola o theohang bohareng.
learn-step-tsoro-slide = Kaha dipeo tse tsheletseng kaofela di beilwe, thellisetsa e le nngwe sebakeng se se nang letho ho etsa mola.
learn-wrong-tsoro-slide = Peo eo e ne e se e le moleng wa hao. Tsamaisa e nngwe.
learn-step-tsoro-jump = Tlola peo e le nngwe ho etsa mola.
learn-wrong-tsoro-jump = Peo eo e ne e se e le moleng wa hao. Tlola ka e nngwe.
learn-step-tsoro-fork = Bea peo ya hao ya ho qetela moo e qalang mela e mmedi ka nako e le nngwe.
learn-wrong-tsoro-fork = Seo se qala mola o le mong feela. Leka tlhoro.

learn-step-moruba-sow = Tobetsa mokoti wa hao ho jala dipeo tsa ona, e le nngwe mokoting ka mong o latelang.
learn-step-moruba-round = Dipeo di potoloha mela ya hao e mmedi, kahoo jala ho tloha mokoting o nang le tse pedi kapa ho feta.
learn-step-moruba-relay = Etsa hore peo ya hao ya ho qetela e wele hara tse ding, hore o ntshetse pele ho jala.
learn-wrong-moruba-relay = O qetelletse mokoting o se nang letho. Bala mokoti o le mong bakeng sa peo ka nngwe.
learn-step-moruba-capture = Ho hapa, qetella hodima peo e moleng wa hao o ka pele, e shebaneng le mekoti e mmedi e nang le dipeo.
learn-wrong-moruba-capture = O qetelletse moleng wa hao o ka morao. O hapa o le moleng o ka pele.
learn-step-moruba-choose = Jwale batla motsamao o hapang.
learn-wrong-moruba-choose = Ha o so ka o hapa. Mekoti e mefubedu e shebaneng le peo ya hao ya ho qetela e tlameha ho ba le dipeo ka bobedi.
learn-step-moruba-win = Hlola ka ho siya Mofubedu a se na mokoti o nang le dipeo tse pedi kapa ho feta.
learn-wrong-moruba-win = Mofubedu o ntse a ka jala. Hapa mekoti ya hae e mmedi e tletseng ho feta.
learn-step-moruba-traditional-sow = Tobetsa mokoti wa hao ho jala dipeo tsa ona, e le nngwe mokoting ka mong o latelang.
learn-step-moruba-traditional-relay = Etsa hore peo ya hao ya ho qetela e wele hara tse ding, hore o ntshetse pele ho jala.
learn-wrong-moruba-traditional-relay = O qetelletse mokoting o se nang letho. Bala mokoti o le mong bakeng sa peo ka nngwe.
learn-step-moruba-traditional-capture = Ho hapa, qetella mokoting o se nang letho moleng wa hao o ka pele, o shebaneng le dipeo.
learn-wrong-moruba-traditional-capture = O qetelletse moleng wa hao o ka morao. O hapa o le moleng o ka pele.
learn-step-moruba-traditional-extra = Ho hapa ho o fa mokoti o mong hape, kahoo nka mokoti wa Mofubedu o tletseng ho feta yohle.
learn-wrong-moruba-traditional-extra = O ka nka oo, empa o mong o na le dipeo tse ngata ho feta.
learn-step-moruba-traditional-shield = Mokoti o ka pele o se nang letho o sireletsa o ka morao, kahoo batla motsamao o hapang.
learn-wrong-moruba-traditional-shield = Ha o so ka o hapa. Mokoti o ka pele wa Mofubedu o shebaneng le peo ya hao ya ho qetela o tlameha ho ba le dipeo.
learn-step-moruba-traditional-single = Ha ho se mokoti wa tse pedi, peo e le nngwe e ka ya mokoting o latelang, kahoo hapa ka yona.
learn-wrong-moruba-traditional-single = O qetelletse moleng wa hao o ka morao. O hapa o le moleng o ka pele.
learn-step-moruba-traditional-win = Hlola ka ho nka dipeo tsohle tsa Mofubedu.
learn-wrong-moruba-traditional-win = O qetelletse moleng wa hao o ka morao. O hapa o le moleng o ka pele.

learn-puzzles-of = Diphazele tsa { $game }
learn-puzzle = Phazele ya { $number }
learn-puzzle-solved = Phazele ya { $number }, e rarollotswe
learn-solved-of = Ho rarollotswe { $solved } ho tse { $count }
learn-more-puzzles = Diphazele tse ding
learn-difficulty-easy = Bonolo
learn-difficulty-medium = Mahareng
learn-difficulty-hard = Thata
learn-goal-win =
    { $count ->
        [one] Hlola ka motsamao o le mong.
       *[other] Hlola ka metsamao e { $count }.
    }
learn-goal-shoot =
    { $game ->
        [morabaraba]
            { $count ->
                [one] Thunya kgomo ka motsamao o le mong.
               *[other] Thunya kgomo ka metsamao e { $count }.
            }
       *[other]
            { $count ->
                [one] Nka lejwe ka motsamao o le mong.
               *[other] Nka lejwe ka metsamao e { $count }.
            }
    }
learn-goal-stop =
    { $count ->
        [one]
            { $game ->
                [tsoro] Thiba tshokelo! O se ke wa dumella lehlakore le leng ho hlola.
                [moruba] Thiba tshokelo! O se ke wa dumella lehlakore le leng ho hapa.
               *[other] Thiba tshokelo! O se ke wa dumella lehlakore le leng ho nka sekotwana kapa ho hlola.
            }
       *[other] Thiba tshokelo! Lehlakore le leng le rera ho nka ho hong kapa ho hlola ka metsamao e { $count }.
    }
learn-goal-capture = Hapa tse ngata ka ho fetisisa: dipeo tse { $count } ka motsamao o le mong.
learn-right = Motsamao o motle! Tswela pele.
learn-solved = O e rarollotse! O sebeditse.
learn-missed = Ha se yona hantle: o ke ke wa fihla ka nako. Leka hape.
learn-missed-threat = Ha se yona hantle: tshokelo e ntse e le teng. Leka hape.
learn-missed-capture = Ha se yona hantle: mokoti o mong o hapa tse ngata ho feta. Leka hape.

learn-theme-line = Batla tse tharo moleng.
learn-theme-block = Nka sebaka seo lehlakore le leng le se hlokang.
learn-theme-fork = Etsa ditshokelo tse pedi ka nako e le nngwe.
learn-theme-threat = Etsa tshokelo eo lehlakore le leng le tlamehang ho e araba.
learn-theme-trap = Siya lehlakore le leng le se na motsamao.
learn-theme-flight = Hopola hore o ka fofa.
learn-theme-jump = Hopola hore o ka tlola.
learn-theme-strike = Hlasela pele: nka seo lehlakore le leng le se hlokang.
learn-theme-escape = Ntsha dipeo tsa hao kotsing.
learn-theme-column = Potoloho e le nngwe e lekane ho hapa.
learn-theme-relay = Ho ntshetsa pele ho o isa hole ho feta.
learn-theme-plan = Motsamao ona ha o nke letho. Nahana ka se tlang kamora ona.

## Strategy

learn-path = Maqheka le diphazele
learn-your-turn = Jwale leka wena.
learn-idea-line = Tse tharo moleng
learn-idea-block = Ho thiba
learn-idea-fork = Ditshokelo tse pedi hammoho
learn-idea-threat = Ho qobella karabo
learn-idea-trap = Ho kwalla
learn-idea-flight = Ho fofa
learn-idea-jump = Ho tlola
learn-idea-strike = Ho hlasela pele
learn-idea-escape = Ho sireletsa kholomo
learn-idea-column = Ho bala pele
learn-idea-relay = Ho ntshetsa pele
learn-idea-plan = Ho sheba pele
learn-idea-running = Mola o mathang
learn-strategy-fork = Etsa ditshokelo tse pedi ka motsamao o le mong. Ho ka thijwa e le nngwe feela, kahoo qetella mola o mong.
learn-strategy-running = Tlosa kgomo moleng wa tse tharo o e ise ho o mong. Melaong ya Mzansi, tsamaisa e nngwe pele e kgutla ho thunya hape.
learn-strategy-trap = Mohlape o sa kgoneng ho tsamaya o a hlolwa. Kwala tsela ya wona ya ho qetela.
learn-strategy-plan = Lehlakore le leng le batla sebaka seo mela ya lona e mmedi e kopanang ho sona. Fihla teng pele.
learn-strategy-block = Pele o tsamaisa, batla mola wa lehlakore le leng. Nka sebaka seo le se hlokang.
learn-strategy-column = Bala hore peo ya ho qetela ya mokoti ka mong e tla wela kae. Kgetha o hapang tse ngata.
learn-strategy-relay = Ho hole bakeng sa potoloho e le nngwe? Qetella mokoting o nang le dipeo, mme o ntshetse pele ho ya hapa.
learn-strategy-escape = Kholomo e ka hapuwa feela ha mekoti ya yona ka bobedi e na le dipeo. Ntsha tsohle ho o mong, mme e bolokehile.
learn-strategy-strike = Lehlakore le leng le se le le haufi le ho hapa. Nka dipeo tsa lona pele.
