learn-today = Lelepa la letsatsi
learn-glossary = Lenaanefoko
learn-class = Tswelelopele ya tlelase
learn-lesson = Thuto
learn-lesson-done = Thuto e fedile
learn-puzzles-count =
    { $count ->
        [0] Malepa
        [one] Lelepa le le 1 le rarabolotswe
       *[other] Malepa a le { $count } a rarabolotswe
    }
learn-tips = Dikeletso
learn-words = Mafoko
learn-background = Lemorago
learn-show = Mpontshe
learn-offer = A o mošwa mo motshamekong o? Leka thuto
learn-offer-dismiss = Nnyaa, ke a leboga
learn-error-missing = Ga go na thuto kgotsa lelepa le le ntseng jalo.
learn-class-empty = Ga go ise go nne le ope fa. Tsenya tlelase, mme ngwana mongwe le mongwe a ka tlhopha leina la gagwe pele ga thuto.
learn-class-key = Letshwao ke thuto e e fedileng. Nomoro e bala malepa a a rarabolotsweng.
learn-class-player = Motshameki
learn-topic-aim = O fenya jang
learn-topic-placing = Go baya
learn-topic-mills = Mela ya tse tharo
learn-topic-moving = Go sutisa
learn-topic-flying = Go fofa
learn-topic-blocking = Go thiba
learn-topic-sowing = Go jala
learn-topic-capturing = Go gapa
learn-topic-relays = Go tsweledisa
learn-topic-draws = Ditekano
learn-topic-start = Tshimologo
learn-topic-extra = Mesima ya tlaleletso
learn-topic-singles = Dipeo tse di nosi
learn-topic-sources = Metswedi
learn-own-rule = Molao wa app e ka boyona, o o tsentsweng gore motshameko mongwe le mongwe o fele.
learn-borrowed-rule = O tserwe mo melaong ya Mzansi, ka go se na motswedi o o buisitsweng o o buang ka se.
learn-house-rule = Molao wa gae
learn-print = Gatisa boto e
learn-compare = Bapisa melao
learn-compare-line = Bapisa melao ya kgaisano ya gago le lenaane le. Ga go mokgatlho ope o o amogetseng semmuso epe ya melao e.
learn-trait-points =
    { $set ->
        [heading] Boto
        [morabaraba-sesotho] Mafelo a le 25. Mela e e sekameng ga se mela ya tse tharo
       *[other] Mafelo a le 24. Mela e e sekameng ke mela ya tse tharo
    }
learn-trait-start =
    { $set ->
        [heading] Tshimologo
        [moruba-mefuvha] Tse pedi mo bontsing jwa mesima. Metsamao ya ntlha e beilwe
        [moruba-tsoro] Tse pedi mo mesimeng yotlhe ya kwa morago
       *[other] Tse pedi mo mesimeng yotlhe
    }
learn-trait-capture =
    { $set ->
        [heading] Go gapa, felela mo
        [moruba] Mosimeng o o nang le dipeo
       *[other] Mosimeng o o lolea
    }
learn-trait-captured =
    { $set ->
        [heading] Dipeo tse di gapilweng
        [moruba] Di jalwa gape
       *[other] Di tswa mo botong
    }
learn-trait-singles =
    { $set ->
        [heading] Dipeo tse di nosi
        [moruba] Ga di ke di suta
       *[other] Di suta la bofelo
    }
learn-trait-columns =
    { $set ->
        [heading] Dikholomo
        [moruba] 8
       *[other] 6, 8 kgotsa 12
    }
learn-rule-morabaraba-aim = Thuntsha motlhape o mongwe go fitlha go sala dikgomo tse pedi, kgotsa dira gore motlhape oo o tlhoke motsamao.
learn-rule-morabaraba-place = Motshameki mongwe le mongwe o na le dikgomo di le 12. Go simolola Serolwana. Refosanang go baya kgomo mo lefelong lepe fela le le lolea.
learn-rule-morabaraba-mill = Dikgomo tsa gago tse tharo mo moleng o le mongwe ke mola wa tse tharo. Fa o o dira, o tshwanetse go thuntsha kgomo e le nngwe ya motlhape o mongwe.
learn-rule-morabaraba-slide = Fa dikgomo tsotlhe tsa gago di beilwe, reledisa e le nngwe mo moleng go ya lefelong le le latelang, fa le le lolea.
learn-rule-full-board-loss = Fa boto e tlala go sa thuntshiwa, Serolwana ga a na motsamao, mme o a fenngwa.
learn-rule-full-board-draw = Fa boto e tlala go sa thuntshiwa, ke tekano.
learn-rule-sesotho-board = Boto ya Lesotho e na le mafelo a le 25. Bogare bo golagane le mafelo a mane a a bapileng le jona.
learn-rule-centre-middle = Bogare bo balwa fela e le kgomo e e fa gare ga mola wa tse tharo.
learn-rule-centre-any = Dikgomo dipe fela tse tharo tse di bapileng mo sefapaanong ke mola wa tse tharo. Kgomo e e dirang tse nne mo moleng le yona e a thuntsha.
learn-rule-sesotho-diagonals = Mela e mekhutshwane e e sekameng e golaganya dikhutlo tsa kwa ntle le khutlonne e e fa gare. Dikgomo di relela mo go yona, mme ga e ke e nna mela ya tse tharo.
learn-rule-sesotho-sources = Metswedi e a farologana ka bogare. Patlisiso ya ga G. Pollard kwa games.porg.es e na le mela ya tse tharo e le 18, jaaka fa. Ludii, e latela Coertze, e na le e le 22, mme fa seo ke molao wa gae.
learn-rule-shax-aim = Tsaya matlapa a motshameki yo mongwe go fitlha go sala a mabedi fela.
learn-rule-shax-place = Motshameki mongwe le mongwe o na le matlapa a le 12. Go simolola Mosweu. Refosanang go baya letlapa mo lefelong lepe fela le le lolea.
learn-rule-shax-jare = Matlapa a gago a mararo mo moleng o le mongwe ke mola wa tse tharo, kgotsa jare. Fa lo sa ntse lo baya, mola wa tse tharo ga o tseye sepe.
learn-rule-shax-remove = Fa boto e tletse, yo o dirileng mola wa ntlha wa tse tharo o tlosa letlapa lepe fela le le lengwe la motshameki yo mongwe. Fa go se ope yo o o dirileng, ke Montsho yo o tlosang. Go tswa foo motshameki yo mongwe le ene o tlosa lepe fela le le lengwe.
learn-rule-shax-slide = Yo o tlositseng pele jaanong o sutisa pele. Reledisa letlapa mo moleng go ya lefelong le le latelang, fa le le lolea. Fa o dira mola wa tse tharo, o tshwanetse go tsaya letlapa le le lengwe la motshameki yo mongwe.
learn-rule-shax-oodan = Motshameki yo o se nang motsamao ga a fenngwe, mme o a fetisa. Se ke oodan. Motshameki yo mongwe o tshwanetse go mmulela tsela, mme motsamao oo ga o tseye sepe.
learn-rule-shax-no-way = Fa go se na motsamao o o ka bulang tsela, motsamao ope fela o siame.
learn-rule-safety-on =
    { $game ->
        [morabaraba] Kgomo e e mo moleng wa tse tharo e sireletsegile, ntle le fa dikgomo tsotlhe tsa motlhape wa yona tse di mo botong di le mo meleng ya tse tharo.
       *[other] Letlapa le le mo moleng wa tse tharo le sireletsegile, ntle le fa matlapa otlhe a motshameki yoo a le mo meleng ya tse tharo.
    }
learn-rule-safety-off = Mola wa tse tharo ga o sireletse: karolwana epe fela e ka tsewa.
learn-rule-shots-one = Mela e mebedi ya tse tharo ka gangwe e sa ntse e tsaya karolwana e le nngwe fela.
learn-rule-shots-each-mill = Motsamao o tsaya karolwana e le nngwe ka mola wa tse tharo mongwe le mongwe o o o dirang.
learn-rule-remake-free = O ka bula mola wa tse tharo wa bo wa o tswala gape. O balwa nako le nako.
learn-rule-remake-no-shot = O ka busetsa karolwana ka yona nako eo kwa e neng e le teng pele ga motsamao wa gago o o fetileng, mme motsamao oo ga o ke o tsaya karolwana.
learn-rule-remake-tournament = Fa motsamao wa gago o o fetileng o dirile mola wa tse tharo, mme mola oo o sa ntse o eme, ga go karolwana e e letlelelwang go tswa mo go ona go ya mo moleng wa tse tharo o mošwa.
learn-rule-remake-sport = Fa motsamao wa gago o o fetileng o reledisitse kgotsa o fofisitse karolwana go tsena mo moleng wa tse tharo, ga e a letlelelwa go boa ka yona nako eo go dira mola wa tse tharo.
learn-rule-flying-on =
    { $game ->
        [morabaraba] Fa o na le dikgomo tse tharo fela, go se epe mo seatleng, di ka fofela lefelong lepe fela le le lolea.
       *[other] Fa o na le matlapa a mararo fela, a ka fofela lefelong lepe fela le le lolea.
    }
learn-rule-flying-off = Ga go ope yo o fofang, le fa a setse ka dikarolwana tse tharo fela.
learn-rule-short-draw-both-three = Fa batshameki boobabedi ba na le dikarolwana tse tharo, metsamao e e se nang sepe e le lesome ka motshameki ke tekano.
learn-rule-short-draw-classic = Metsamao e e se nang sepe e le lesome ka motshameki ke tekano. Fa batshameki boobabedi ba na le dikarolwana tse tharo, ke tekano ka yona nako eo.
learn-rule-short-draw-either-three = Fa mongwe wa batshameki a na le dikarolwana tse tharo, metsamao e e se nang sepe e le lesome ka motshameki ke tekano.
learn-rule-short-draw-none = Ga go na tekano morago ga metsamao e le lesome.
learn-rule-repetition = Ke tekano fa boemo jo bo tshwanang bo tla lekgetlo la boraro, e le sebaka sa ene motshameki yoo.
learn-rule-quiet = Ke tekano morago ga metsamao e e se nang sepe e le 50 ka motshameki: metsamao e e sa beeng sepe e bile e sa tseye sepe.
learn-rule-tsoro-aim = Baya dipeo tsa gago tse tharo mo go mongwe wa mela e metlhano. O ka fenya le fa o sa ntse o baya.
learn-rule-tsoro-place = Motshameki mongwe le mongwe o na le dipeo tse tharo. Go simolola Montsho. Refosanang go baya peo mo lefelong lepe fela le le lolea.
learn-rule-tsoro-move = Fa tsotlhe tse thataro di beilwe, sutisetsa nngwe ya tsa gago mo lefelong le le lolea. E reledise mo moleng, kgotsa o tlole peo e le nngwe ya mmala ope fela mo moleng. Go tlola ga go tseye sepe.
learn-rule-jump-any-time = O ka tlola nako nngwe le nngwe fa o rata.
learn-rule-jump-last-resort = O ka tlola fela fa o sa kgone go reledisa.
learn-rule-tsoro-quiet = Ke tekano morago ga go reledisa kgotsa go tlola makgetlo a le 20 ka motshameki.
learn-rule-moruba-aim = Tlogela motshameki yo mongwe a se na mosima wa dipeo tse pedi kgotsa go feta fa sebaka sa gagwe se simolola.
learn-rule-moruba-rows = Motshameki mongwe le mongwe o na le mela e mebedi ya mesima. Mosima mongwe le mongwe o simolola ka dipeo tse pedi.
learn-rule-moruba-sow = Tsaya dipeo tsotlhe mo mosimeng wa gago o o nang le tse pedi kgotsa go feta. Jala e le nngwe mo mosimeng mongwe le mongwe o o latelang, o dikologa mela ya gago e mebedi kgatlhanong le tsela ya tshupanako, o sa fete ope. Seo ke modikologo o le mongwe.
learn-rule-moruba-empty = Fa peo ya bofelo e wela mo mosimeng o o lolea, sebaka sa gago se a fela.
learn-rule-moruba-capture = Fa peo ya bofelo e wela mo dipeong tse dingwe mo moleng wa gago wa kwa pele, leba mesima e mebedi ya motshameki yo mongwe e e lebaneng le yona. Fa yoomebedi e na le dipeo, o di gapa tsotlhe. Mosima wa gago o sala ka dipeo tsa ona.
learn-rule-resow-turn-start = Jala dipeo tse di gapilweng, o simolola fela morago ga mosima o o simolotseng sebaka sa gago ka ona. Go tswa foo sebaka sa gago se a fela.
learn-rule-resow-last-lap = Jala dipeo tse di gapilweng, o simolola fela morago ga mosima o modikologo wa gago wa bofelo o simolotseng ka ona. Go tswa foo sebaka sa gago se a fela.
learn-rule-moruba-relay = Fa peo ya bofelo e wela mo dipeong tse dingwe mme e sa gape sepe, tsweledisa: tsaya dipeo tsa mosima oo o jale modikologo o mongwe.
learn-rule-moruba-laps = Sebaka se fela morago ga modikologo wa sona wa bo100, o o sa ntseng o ka gapa.
learn-rule-moruba-quiet = Ke tekano morago ga metsamao e le 50 ka motshameki go sa gapiwe.
learn-rule-take-off-aim = Gapa dipeo tsotlhe tsa motshameki yo mongwe. Motshameki yo o se nang motsamao o a fenngwa.
learn-rule-columns-6 = Motshameki mongwe le mongwe o na le mela e mebedi ya mesima e le 6.
learn-rule-columns-8 = Motshameki mongwe le mongwe o na le mela e mebedi ya mesima e le 8.
learn-rule-columns-12 = Motshameki mongwe le mongwe o na le mela e mebedi ya mesima e le 12.
learn-rule-traditional-start = Mosima mongwe le mongwe o simolola ka dipeo tse pedi.
learn-rule-mefuvha-start = Mosima wa kwa pele o o ka fa molemeng wa gago o simolola o le lolea, mme o o bapileng le ona o na le peo e le nngwe. Mesima e mengwe yotlhe e na le tse pedi.
learn-rule-mefuvha-opening = Motsamao wa gago wa ntlha o tshwanetse go tsaya dipeo tsa mosima wa boraro wa kwa pele go tswa molemeng wa gago.
learn-rule-mefuvha-taken = Fa mosima oo o tserwe, motshameki wa bobedi o tshameka jaaka a rata.
learn-rule-back-rows-start = Mosima mongwe le mongwe wa kwa morago o simolola ka dipeo tse pedi. Mela ya kwa pele e simolola e le lolea.
learn-rule-take-off-empty = Fa peo ya bofelo e wela mo mosimeng o o lolea, go jala go a fela.
learn-rule-take-off-relay = Fa peo ya bofelo e wela mo dipeong tse dingwe, tsweledisa: tsaya dipeo tsa mosima oo o jale modikologo o mongwe.
learn-rule-take-off-laps = Sebaka se fela morago ga modikologo wa sona wa bo100, o o gapang fela fa o felela mo mosimeng o o lolea.
learn-rule-take-off-capture = Fa o felela mo mosimeng o o lolea wa mola wa gago wa kwa pele, mme mosima wa kwa pele o o lebaneng le ona o na le dipeo, gapa tseo le dipe fela tse di mo mosimeng o o kwa morago ga ona. Di tswa mo botong. Peo ya gago e a sala.
learn-rule-take-off-shield = Mosima wa kwa pele o o lolea o sireletsa mosima o o kwa morago ga ona.
learn-rule-extra-0 = Go gapa ga go tseye mosima wa tlaleletso.
learn-rule-extra-1 = Morago ga go gapa o tshwanetse go ntsha dipeo tsotlhe mo mosimeng o le mongwe gape wa motshameki yo mongwe o o nang le dipeo, mo moleng ope fela, fa o sa le teng.
learn-rule-extra-2 = Morago ga go gapa o tshwanetse go ntsha dipeo tsotlhe mo mesimeng e mebedi gape ya motshameki yo mongwe e e nang le dipeo, mo moleng ope fela. Fa e e setseng e tlhaela, e tseye yotlhe.
learn-rule-extra-3 = Morago ga go gapa o tshwanetse go ntsha dipeo tsotlhe mo mesimeng e meraro gape ya motshameki yo mongwe e e nang le dipeo, mo moleng ope fela. Fa e e setseng e tlhaela, e tseye yotlhe.
learn-rule-take-off-singles = O ka sutisa peo e e nosi fela fa o se na mosima wa tse pedi kgotsa go feta. E ya mo mosimeng o o latelang, o o tshwanetseng go bo o le lolea, mme e ka gapa.
learn-rule-traditional-sources = Melao e e latela dinopolo tsa buka ya melao ya metshameko ya setso ya Aforika Borwa. Ditlhaloso di a farologana ka mosima wa tlaleletso.
learn-rule-mefuvha-sources = Melao e e latela tshobokanyo ya Ludii ya tlhaloso ya ga Stayt ka motshameko wa Vhavenda.
learn-rule-back-rows-sources = Melao e e latela tshobokanyo ya Ludii ya tlhaloso ya ga Matthews ka motshameko wa Mashona.
learn-rule-take-off-sources = Dikwalo tsa ntlha ga di a buisiwa ka botlalo. Diboto tsa dikholomo di le 12 le go feta di tlwaelegile.
learn-tip-fork = Tshosetsa mo meleng e mebedi ka gangwe. Go ka thibiwa o le mongwe fela.
learn-tip-block = Fa motshameki yo mongwe a na le dipeo tse pedi mo moleng, o thibe go sa le gale.
learn-tip-jump = Lefelo le o le tlogelang ke lona le nnang lolea. Tlhola gore ke mang a ka reledisetsang kgotsa a tlolela mo go lona.
learn-tip-apex = Setlhoa se mo meleng e meraro. Bogare bo bapile le mafelo a mane, mme bo mo meleng e mebedi fela.
learn-background-morabaraba = Morabaraba o tshamekwa go ralala Borwa jwa Aforika, ka matlapa kgotsa dipeo, mo dibotong tse di gabilweng mo lefikeng kgotsa tse di thadilweng mo motlhabeng. Mo Aforika Borwa ke motshameko wa setso o o amogetsweng, o o nang le dikgaisano. Ka Sezulu ke Umlabalaba, mme kwa Botswana ke mhele. Lesotho e na gape le boto ya mafelo a le 25.
learn-background-shax = O ke motshameko wa Basomali, mme shax ke leina la ona la kwa bokone. Fa o tshamekwa ka setso ga go ope yo o fofang, mme mola wa tse tharo ga o sireletse.
learn-background-tsoro = Tsoro Yematatu e tswa kwa Zimbabwe. E thalwa fa fatshe, mme e dirisediwa go ruta go bala dipalo le maano. Melao ya yona e fetisitswe ka molomo, mme e e kwadilweng e a farologana.
learn-background-moruba = Metshameko ya go jala ya mela e mene e tshamekwa go ralala Borwa le Botlhaba jwa Aforika, mo mesimeng e e epilweng fa fatshe. Melao e fetoga go ya ka lefelo. Melao ya Mzansi e batlile e tshwana le Omweso ya kwa Uganda, mme melao ya setso e ntsha dipeo tse di gapilweng mo botong.
learn-background-diketo = Diketo ke motshameko wa seatla le leitlho, jaaka jacks. Ke karolo ya lenaneo la dikolo la metshameko ya setso la Aforika Borwa. Ka Sezulu ke Upuca.
learn-search = Batla lefoko
learn-words-found =
    { $count ->
        [one] Lefoko le le 1
       *[other] Mafoko a le { $count }
    }
learn-search-again = Ga go lefoko le le bonweng. Fokotsa ditlhaka.
learn-language-sesotho = Sesotho
learn-language-sesotho-sepedi = Sesotho le Sepedi
learn-language-sesotho-setswana = Sesotho le Setswana
learn-language-shona = Seshona
learn-language-somali = Sesomali
learn-language-venda = Sevenda
learn-language-zulu = Sezulu
learn-language-botswana = Leina la kwa Botswana
learn-language-diketo = Lefoko la batshameki
learn-word-mill = mola wa tse tharo
learn-forms-mill = mola wa tse tharo, moleng wa tse tharo, mela ya tse tharo, meleng ya tse tharo, mola wa ntlha wa tse tharo, mela e mebedi ya tse tharo
learn-word-shoot = thuntsha
learn-forms-shoot = thuntsha, thuntshe, thuntshiwa, thuntshiwe, thuntshitse, thuntshitswe
learn-word-fly = fofa
learn-forms-fly = fofa, fofang, fofela, fofile, fofisa, fofisetsa, fofisitse, fofiwe
learn-word-quiet-move = motsamao o o se nang sepe
learn-forms-quiet-move = motsamao o o se nang sepe, metsamao e e se nang sepe
learn-word-slide = reledisa
learn-forms-slide = reledisa, reledise, reledisitse, reledisetsa, reledisetsang, relela
learn-word-jump = tlola
learn-forms-jump = tlola, tlole, tlolela, tlotse
learn-word-apex = setlhoa
learn-forms-apex = setlhoa
learn-word-sow = jala
learn-forms-sow = jala, jale, jalwa, jadile
learn-word-lap = modikologo
learn-forms-lap = modikologo, medikologo
learn-word-relay = tsweledisa
learn-forms-relay = tsweledisa, tsweledise
learn-word-front-row = mola wa kwa pele
learn-forms-front-row = mola wa kwa pele, moleng wa kwa pele, mela ya kwa pele, mola wa gago wa kwa pele, moleng wa gago wa kwa pele
learn-word-capture = gapa
learn-forms-capture = gapa, gapang, gapile, gapilwe, gapilweng, gapiwa, gapiwe, sa gape
learn-meaning-kgomo = Kgomo: karolwana e le nngwe ya motlhape wa gago.
learn-meaning-mill = Dikarolwana tsa gago tse tharo mo moleng o le mongwe.
learn-meaning-shoot = Go ntsha kgomo e le nngwe ya motshameki yo mongwe mo botong, fa o sena go dira mola wa tse tharo.
learn-meaning-fly = Go sutela lefelong lepe fela le le lolea. Bontsi jwa melao bo letla se fa o setse ka dikarolwana tse tharo fela.
learn-meaning-quiet-move = Motsamao o o sa beeng sepe e bile o sa tseye sepe. Go fetisa le gona go a balwa. E mentsi ka tatelano e fedisa motshameko ka tekano.
learn-meaning-umlabalaba = Leina la Morabaraba ka Sezulu.
learn-meaning-mhele = Ka fa Morabaraba o bidiwang ka teng kwa Botswana.
learn-meaning-shax = Leina la kwa bokone la motshameko wa Basomali.
learn-meaning-jare = “Sega”: mola wa tse tharo, kgotsa matlapa a gago a mararo mo moleng o le mongwe.
learn-meaning-oodan = “Go tswetswe”: go thiba go go tlogelang motshameki a se na motsamao.
learn-meaning-tsoro = Losika lwa metshameko ya boto ya Mashona.
learn-meaning-yematatu = “Ya tse tharo”.
learn-meaning-slide = Go suta mo moleng go ya lefelong le le latelang, le le tshwanetseng go bo le le lolea.
learn-meaning-jump = Go suta mo moleng ka fa godimo ga peo e le nngwe, go ya lefelong le le lolea. Ga go tseye sepe.
learn-meaning-apex = Lefelo le le kwa godimo la khutlotharo. Mela e meraro e kopana koo.
learn-meaning-sow = Go tsaya dipeo mo mosimeng, le go tsenya e le nngwe mo mosimeng mongwe le mongwe o o latelang.
learn-meaning-lap = Go jala seatla se le sengwe sa dipeo.
learn-meaning-relay = Go tsaya dipeo tsa mosima o peo ya gago ya bofelo e wetseng mo go ona gare ga tse dingwe, le go tswelela go jala.
learn-meaning-front-row = Mola wa gago o o fa gare ga boto, o o bapileng le wa motshameki yo mongwe. O gapa o le foo.
learn-meaning-capture = Go tsaya dipeo mo mesimeng ya motshameki yo mongwe e e lebaneng le peo ya gago ya bofelo. Ka melao ya Mzansi o di jala mo letlhakoreng la gago. Ka e mengwe di tswa mo botong.
learn-meaning-moruba = Leina la Sesotho le Sepedi la motshameko wa go jala wa mela e mene.
learn-meaning-mefuvha = Motshameko o o tsalanang thata le Moruba.
learn-meaning-diketo = Leina la Sesotho le Setswana la motshameko wa go latlhela le go olela matlapa.
learn-meaning-upuca = Leina la Diketo ka Sezulu.
learn-meaning-gho = Letlapa le le latlhelwang. Le legolwane go le gonnye go feta a mangwe.
learn-meaning-lesoba = Mosima o matlapa a nnang mo go ona.
learn-you-play = Wena o { $side }.
learn-hint = Kgakololo
learn-hint-marked = Leba letshwao mo botong.
learn-hint-points = Go tshwailwe, ka tatelano: { $points }.
learn-next = Tswelela
learn-play = Tshameka
learn-step-of = Kgato { $step } mo go { $steps }
learn-step-done = O dirile sentle!
learn-lesson-finished = O dirile sentle! O ipaakantse.
learn-step-morabaraba-place = Tobetsa lefelo lepe fela go baya nngwe ya dikgomo tsa gago di le 12.
learn-step-morabaraba-mill = Baya dikgomo tse tharo mo moleng o le mongwe go dira mola wa tse tharo.
learn-wrong-morabaraba-mill = O gaufi! Batla mola o o setseng o na le dikgomo tsa gago tse pedi.
learn-step-morabaraba-shoot = Mola wa tse tharo o go letla go thuntsha, ka jalo tobetsa kgomo e khibidu.
learn-step-morabaraba-block = Mohibidu o na le dikgomo tse pedi mo moleng, ka jalo thiba lefelo la boraro.
learn-wrong-morabaraba-block = Mohibidu o sa ntse a ka dira mola wa tse tharo. Mela e e sekameng le yona e a balwa.
learn-step-morabaraba-safe = Dikgomo tse di mo moleng wa tse tharo di sireletsegile, ka jalo thuntsha e e seyong mo go ona.
learn-step-morabaraba-slide = Dikgomo tsotlhe tsa gago di beilwe, ka jalo reledisa e le nngwe mo moleng go dira mola wa tse tharo.
learn-wrong-morabaraba-slide = O reledisitse sentle, mme ga go mola wa tse tharo. Tlatsa phatlha mo moleng wa kwa godimo.
learn-step-morabaraba-fly = Dikgomo tsa gago tse tharo tsa bofelo di ka fofela gope fela, ka jalo fofisa e le nngwe go dira mola wa tse tharo.
learn-wrong-morabaraba-fly = O gaufi! Fofisetsa kgomo e e nosi kwa go tse dingwe tse pedi.
learn-step-morabaraba-win = Fenya ka go thuntsha gore Mohibidu a sale ka dikgomo tse pedi.
learn-wrong-morabaraba-win = O tlhoka mola wa tse tharo pele. Leba dikgomo tsa gago tse pedi ka fa molemeng.
learn-step-morabaraba-sesotho-centre = Boto e e na le bogare, ka jalo baya kgomo foo go dira mola wa tse tharo.
learn-wrong-morabaraba-sesotho-centre = O gaufi! Tlatsa phatlha e e magareng ga dikgomo tsa gago tse pedi.
learn-step-morabaraba-sesotho-middle = Bogare bo balwa fela fa gare ga mola wa tse tharo, ka jalo batla mola wa tse tharo wa mmatota.
learn-wrong-morabaraba-sesotho-middle = Oo ga se mola wa tse tharo. Feleletsa mola o o kwa losing lwa boto.
learn-step-morabaraba-sesotho-block = Mohibidu o na le dikgomo tse pedi mo moleng, ka jalo thiba lefelo la boraro.
learn-wrong-morabaraba-sesotho-block = Mohibidu o sa ntse a ka dira mola wa tse tharo o o fetang ka bogare.
learn-step-morabaraba-sesotho-diagonal = Reledisa mo moleng o mokhutshwane o o sekameng go dira mola wa tse tharo kwa godimo.
learn-wrong-morabaraba-sesotho-diagonal = O reledisitse sentle, mme ga go mola wa tse tharo. Tlatsa phatlha mo moleng wa kwa godimo.
learn-step-morabaraba-sesotho-fly = Dikgomo tsa gago tse tharo tsa bofelo di ka fofela gope fela, ka jalo fofisa e le nngwe go dira mola wa tse tharo.
learn-wrong-morabaraba-sesotho-fly = O gaufi! Fofisetsa kgomo e e nosi kwa go tse dingwe tse pedi.
learn-step-shax-place = Tobetsa lefelo lepe fela go baya lengwe la matlapa a gago a le 12.
learn-step-shax-jare = Baya matlapa a mararo mo moleng o le mongwe go dira mola wa ntlha wa tse tharo, kgotsa jare.
learn-wrong-shax-jare = O gaufi! Batla mola o o setseng o na le matlapa a gago a mabedi.
learn-step-shax-remove = O dirile mola wa ntlha wa tse tharo, ka jalo fa boto e tletse o tlosa letlapa lepe fela le lentsho.
learn-step-shax-slide = Go tloga jaanong mola wa tse tharo o tsaya letlapa, ka jalo reledisa le le lengwe go o dira.
learn-wrong-shax-slide = O reledisitse sentle, mme ga go mola wa tse tharo. Tlatsa phatlha mo moleng wa kwa godimo.
learn-step-shax-oodan = Tswala tsela ya bofelo ya ga Montsho go dira oodan.
learn-wrong-shax-oodan = Montsho o sa ntse a ka suta. Tlatsa phatlha mo moleng wa kwa tlase.
learn-step-shax-open = Montsho o patelesegile go fetisa, ka jalo o tshwanetse go reledisa letlapa go mmulela tsela.
learn-step-shax-fly = Matlapa a gago a mararo a bofelo a ka fofela gope fela, ka jalo fofisa le le lengwe go dira mola wa tse tharo.
learn-wrong-shax-fly = O gaufi! Fofisetsa letlapa le le nosi kwa go a mangwe a mabedi.
learn-step-shax-win = Fenya ka go tlogela Montsho ka matlapa a mabedi fela.
learn-wrong-shax-win = O tlhoka mola wa tse tharo pele. Leba matlapa a gago a mabedi ka fa molemeng.
learn-step-tsoro-place = Tobetsa lefelo lepe fela go baya nngwe ya dipeo tsa gago tse tharo.
learn-step-tsoro-line = Baya dipeo tsa gago tse tharo mo moleng o le mongwe go fenya.
learn-wrong-tsoro-line = O gaufi! Batla mola o o setseng o na le dipeo tsa gago tse pedi.
learn-step-tsoro-block = Mosweu o na le dipeo tse pedi mo moleng, ka jalo thiba lefelo la boraro.
learn-wrong-tsoro-block = Mosweu o sa ntse a ka fenya. Leba mola o o fologang fa gare.
learn-step-tsoro-slide = Dipeo tsotlhe tse thataro di beilwe, ka jalo reledisetsa e le nngwe mo lefelong le le lolea go dira mola.
learn-wrong-tsoro-slide = Peo eo e ne e setse e le mo moleng wa gago. Sutisa e nngwe.
learn-step-tsoro-jump = Tlola peo e le nngwe go dira mola.
learn-wrong-tsoro-jump = Peo eo e ne e setse e le mo moleng wa gago. Tlola ka e nngwe.
learn-step-tsoro-fork = Baya peo ya gago ya bofelo fa e simololang mela e mebedi ka gangwe.
learn-wrong-tsoro-fork = Seo se simolola mola o le mongwe fela. Leka setlhoa.
learn-step-moruba-sow = Tobetsa mosima wa gago go jala dipeo tsa ona, e le nngwe mo mosimeng mongwe le mongwe o o latelang.
learn-step-moruba-round = Dipeo di dikologa mela ya gago e mebedi, ka jalo jala mosima o o nang le tse pedi kgotsa go feta.
learn-step-moruba-relay = Dira gore peo ya gago ya bofelo e wele mo dipeong tse dingwe, gore o tsweledise go jala.
learn-wrong-moruba-relay = O feletse mo mosimeng o o lolea. Bala mosima o le mongwe ka peo.
learn-step-moruba-capture = Go gapa, felela mo peong e e mo moleng wa gago wa kwa pele e e lebaneng le mesima e mebedi e e nang le dipeo.
learn-wrong-moruba-capture = O feletse mo moleng wa gago wa kwa morago. O gapa o le mo moleng wa kwa pele.
learn-step-moruba-choose = Jaanong batla motsamao o o gapang.
learn-wrong-moruba-choose = Ga go ise go gapiwe. Mesima yoomebedi e mehibidu e e lebaneng le peo ya gago ya bofelo e tshwanetse go nna le dipeo.
learn-step-moruba-win = Fenya ka go tlogela Mohibidu a se na mosima wa dipeo tse pedi kgotsa go feta.
learn-wrong-moruba-win = Mohibidu o sa ntse a ka jala. Gapa mesima ya gagwe e mebedi e e tletseng go feta.
learn-step-moruba-traditional-sow = Tobetsa mosima wa gago go jala dipeo tsa ona, e le nngwe mo mosimeng mongwe le mongwe o o latelang.
learn-step-moruba-traditional-relay = Dira gore peo ya gago ya bofelo e wele mo dipeong tse dingwe, gore o tsweledise go jala.
learn-wrong-moruba-traditional-relay = O feletse mo mosimeng o o lolea. Bala mosima o le mongwe ka peo.
learn-step-moruba-traditional-capture = Go gapa, felela mo mosimeng o o lolea wa mola wa gago wa kwa pele o o lebaneng le dipeo.
learn-wrong-moruba-traditional-capture = O feletse mo moleng wa gago wa kwa morago. O gapa o le mo moleng wa kwa pele.
learn-step-moruba-traditional-extra = Go gapa go go naya mosima o le mongwe gape, ka jalo tsaya wa ga Mohibidu o o tletseng go feta.
learn-wrong-moruba-traditional-extra = O ka tsaya oo, mme o mongwe o na le dipeo tse dintsi go feta.
learn-step-moruba-traditional-shield = Mosima wa kwa pele o o lolea o sireletsa o o kwa morago ga ona, ka jalo batla motsamao o o gapang.
learn-wrong-moruba-traditional-shield = Ga go ise go gapiwe. Mosima wa kwa pele wa ga Mohibidu o o lebaneng le peo ya gago ya bofelo o tshwanetse go nna le dipeo.
learn-step-moruba-traditional-single = Fa go se na mosima wa tse pedi, peo e e nosi e ka sutela mosimeng o o latelang, ka jalo gapa ka yona.
learn-wrong-moruba-traditional-single = O feletse mo moleng wa gago wa kwa morago. O gapa o le mo moleng wa kwa pele.
learn-step-moruba-traditional-win = Fenya ka go tsaya dipeo tsotlhe tsa ga Mohibidu.
learn-wrong-moruba-traditional-win = O feletse mo moleng wa gago wa kwa morago. O gapa o le mo moleng wa kwa pele.
learn-puzzles-of = Malepa a { $game }
learn-puzzle = Lelepa { $number }
learn-puzzle-solved = Lelepa { $number }, le rarabolotswe
learn-solved-of = Go rarabolotswe { $solved } mo go { $count }
learn-more-puzzles = Malepa a mangwe
learn-difficulty-easy = Bonolo
learn-difficulty-medium = Magareng
learn-difficulty-hard = Thata
learn-goal-win =
    { $count ->
        [one] Fenya ka motsamao o le mongwe.
       *[other] Fenya ka metsamao e le { $count }.
    }
learn-goal-shoot =
    { $game ->
        [morabaraba]
            { $count ->
                [one] Thuntsha kgomo ka motsamao o le mongwe.
               *[other] Thuntsha kgomo ka metsamao e le { $count }.
            }
       *[other]
            { $count ->
                [one] Tsaya letlapa ka motsamao o le mongwe.
               *[other] Tsaya letlapa ka metsamao e le { $count }.
            }
    }
learn-goal-stop =
    { $count ->
        [one]
            { $game ->
                [tsoro] Thiba tshosetso! Se letle letlhakore le lengwe go fenya.
                [moruba] Thiba tshosetso! Se letle letlhakore le lengwe go gapa.
               *[other] Thiba tshosetso! Se letle letlhakore le lengwe go tsaya karolwana kgotsa go fenya.
            }
       *[other] Thiba tshosetso! Letlhakore le lengwe le ikaelela go tsaya sengwe kgotsa go fenya ka metsamao e le { $count }.
    }
learn-goal-capture = Gapa tse dintsi go feta: dipeo di le { $count } ka motsamao o le mongwe.
learn-right = Motsamao o montle! Tswelela.
learn-solved = Le rarabolotswe! O dirile sentle.
learn-missed = Ga se gone: seo ga se fitlhe ka nako. Leka gape.
learn-missed-threat = Ga se gone: go sa ntse go na le tshosetso. Leka gape.
learn-missed-capture = Ga se gone: mosima o mongwe o gapa go feta. Leka gape.
learn-theme-line = Batla tse tharo mo moleng.
learn-theme-block = Tsaya lefelo le letlhakore le lengwe le le tlhokang.
learn-theme-fork = Dira ditshosetso tse pedi ka gangwe.
learn-theme-threat = Dira tshosetso e letlhakore le lengwe le tshwanetseng go e araba.
learn-theme-trap = Tlogela letlhakore le lengwe le se na motsamao.
learn-theme-flight = Gakologelwa gore o ka fofa.
learn-theme-jump = Gakologelwa gore o ka tlola.
learn-theme-strike = Tlhasela pele: tsaya se letlhakore le lengwe le se tlhokang.
learn-theme-escape = Ntsha dipeo tsa gago mo kotsing.
learn-theme-column = Modikologo o le mongwe o lekane go gapa.
learn-theme-relay = Go tsweledisa go go isa kgakala.
learn-theme-plan = Motsamao o ga o tseye sepe. Akanya ka se se tlang morago ga ona.
learn-path = Maano le malepa
learn-your-turn = Jaanong leka wena.
learn-idea-line = Tse tharo mo moleng
learn-idea-block = Go thiba
learn-idea-fork = Ditshosetso tse pedi ka gangwe
learn-idea-threat = Go pateletsa karabo
learn-idea-trap = Go tswalela
learn-idea-flight = Go fofa
learn-idea-jump = Go tlola
learn-idea-strike = Go tlhasela pele
learn-idea-escape = Go disa kholomo
learn-idea-column = Go bala kwa pele
learn-idea-relay = Go tsweledisa
learn-idea-plan = Go leba kwa pele
learn-idea-running = Mola wa tse tharo o o tabogang
learn-strategy-fork = Dira ditshosetso tse pedi ka motsamao o le mongwe. Go ka thibiwa e le nngwe fela, ka jalo feleletsa mola o mongwe.
learn-strategy-running = Tabogisa kgomo go tswa mo moleng wa tse tharo go ya go o mongwe. Mo melaong ya Mzansi, sutisa kgomo e nngwe pele yona e boa go thuntsha gape.
learn-strategy-trap = Motlhape o o sa kgoneng go suta o a fenngwa. Tswala tsela ya ona ya bofelo.
learn-strategy-plan = Letlhakore le lengwe le batla lefelo le mela ya lona e mebedi e kgabaganang mo go lona. Fitlha koo pele.
learn-strategy-block = Pele o tshameka, batla mola wa letlhakore le lengwe. Tsaya lefelo le le le tlhokang.
learn-strategy-column = Bala gore peo ya bofelo ya mosima mongwe le mongwe e tla wela kae. Tlhopha o o gapang go feta.
learn-strategy-relay = A go kgakala thata go modikologo o le mongwe? Felela mo mosimeng o o nang le dipeo, mme go tsweledisa go tla go isa go ya go gapa.
learn-strategy-escape = Kholomo e ka gapiwa fela fa mesima ya yona yoomebedi e na le dipeo. Ntsha dipeo tsa o le mongwe, mme e sireletsegile.
learn-strategy-strike = Letlhakore le lengwe le ipaakanyeditse go gapa. Tsaya dipeo tsa lona pele le ka dira jalo.
