learn-today = Phazele ya letšatši
learn-glossary = Tlotlontšu
learn-class = Tšwelopele ya klase
learn-lesson = Thuto
learn-lesson-done = Thuto e fedile
learn-puzzles-count =
    { $count ->
        [0] Diphazele
        [one] Phazele e 1 e rarolotšwe
       *[other] Diphazele tše { $count } di rarolotšwe
    }
learn-tips = Maele
learn-words = Mantšu
learn-background = Setlogo
learn-show = Mpontšhe
learn-offer = O mofsa papading ye? Leka thuto
learn-offer-dismiss = Aowa, ke a leboga
learn-error-missing = Ga go na thuto goba phazele ye bjalo.
learn-class-empty = Ga go ešo gwa ba le motho mo. Tsenya klase, gomme ngwana yo mongwe le yo mongwe a ka kgetha leina la gagwe pele ga thuto.
learn-class-key = Leswao ke thuto ye e fedilego. Nomoro e bala diphazele tše di rarolotšwego.
learn-class-player = Moraloki
learn-topic-aim = Go fenya bjang
learn-topic-placing = Go bea
learn-topic-mills = Methalo ya tše tharo
learn-topic-moving = Go šuthiša
learn-topic-flying = Go fofa
learn-topic-blocking = Go thiba
learn-topic-sowing = Go bjala
learn-topic-capturing = Go thopa
learn-topic-relays = Go tšwetša pele
learn-topic-draws = Ditekano
learn-topic-start = Mathomo
learn-topic-extra = Melete ya tlaleletšo
learn-topic-singles = Peu e tee
learn-topic-sources = Methopo
learn-own-rule = Molao wa app ye, wo o tsentšwego gore papadi ye nngwe le ye nngwe e fele.
learn-borrowed-rule = O tšerwe melaong ya Mzansi, ka ge go se mothopo wo o badilwego wo o bolelago ka wona.
learn-house-rule = Molao wa gae
learn-print = Gatiša boto ye
learn-compare = Bapetša melao
learn-compare-line = Bapetša melao ya phadišano ya lena le lenaneo le. Ga go mokgatlo wo o amogetšego le e tee ya melao ye semmušo.
learn-trait-points =
    { $set ->
        [heading] Boto
        [morabaraba-sesotho] Mafelo a 25. Ya go sekama ga se methalo ya tše tharo
       *[other] Mafelo a 24. Ya go sekama ke methalo ya tše tharo
    }
learn-trait-start =
    { $set ->
        [heading] Mathomo
        [moruba-mefuvha] Tše pedi bontšing bja melete. Mesepelo ya pele e beilwe
        [moruba-tsoro] Tše pedi ka molete wa morago
       *[other] Tše pedi ka molete
    }
learn-trait-capture =
    { $set ->
        [heading] Go thopa, felela go
        [moruba] Molete wa dipeu
       *[other] Molete wo o se nago selo
    }
learn-trait-captured =
    { $set ->
        [heading] Dipeu tše di thopilwego
        [moruba] Di bjalwa gape
       *[other] Di tšwa botong
    }
learn-trait-singles =
    { $set ->
        [heading] Peu e tee
        [moruba] Ga e ke e šutha
       *[other] E šutha mafelelong
    }
learn-trait-columns =
    { $set ->
        [heading] Dikholomo
        [moruba] 8
       *[other] 6, 8 goba 12
    }
learn-rule-morabaraba-aim = Thuntšha mohlape wo mongwe go fihla go šala dikgomo tše pedi, goba o o tlogele o se na mosepelo.
learn-rule-morabaraba-place = Moraloki yo mongwe le yo mongwe o na le dikgomo tše 12. Serolane o a thoma. Šiedišanang go bea kgomo lefelong lefe goba lefe le le se nago selo.
learn-rule-morabaraba-mill = Dikgomo tša gago tše tharo mothalong o tee ke mothalo wa tše tharo. Ge o o dira, o swanetše go thuntšha e tee ya mohlape wo mongwe.
learn-rule-morabaraba-slide = Ge dikgomo tša gago ka moka di beilwe, thelediša e tee mothalong go ya lefelong le le latelago, ge le se na selo.
learn-rule-full-board-loss = Ge boto e tlala ntle le go thuntšha, Serolane ga a na mosepelo, gomme o a fenywa.
learn-rule-full-board-draw = Ge boto e tlala ntle le go thuntšha, ke tekano.
learn-rule-sesotho-board = Boto ya Lesotho e na le mafelo a 25. Bogare bo kgokagane le mafelo a mane a kgauswi le bjona.
learn-rule-centre-middle = Bogare bo balwa fela bjalo ka kgomo ya gare ya mothalo wa tše tharo.
learn-rule-centre-any = Dife goba dife tše tharo tše di bapelanego sefapanong ke mothalo wa tše tharo. Kgomo ye e dirago tše nne ka go latelana le yona e a thuntšha.
learn-rule-sesotho-diagonals = Methalo ye mekopana ya go sekama e kgokaganya dikhutlo tša ka ntle le sekwere sa magareng. Dikgomo di a thelela go yona, eupša ga e ke e eba methalo ya tše tharo.
learn-rule-sesotho-sources = Methopo e a fapana ka bogare. Nyakišišo ya G. Pollard go games.porg.es e na le methalo ya tše tharo ye 18, bjalo ka mo. Ludii, ka go latela Coertze, e na le ye 22, e lego molao wa gae mo.
learn-rule-shax-aim = Tšea maswika a moraloki yo mongwe go fihla go šala a mabedi fela.
learn-rule-shax-place = Moraloki yo mongwe le yo mongwe o na le maswika a 12. Mošweu o a thoma. Šiedišanang go bea leswika lefelong lefe goba lefe le le se nago selo.
learn-rule-shax-jare = Maswika a gago a mararo mothalong o tee ke mothalo wa tše tharo, goba jare. Nakong ya go bea, mothalo wa tše tharo ga o tšee selo.
learn-rule-shax-remove = Ge boto e tletše, yo a dirilego mothalo wa tše tharo pele o tloša leswika le tee, lefe goba lefe, la yo mongwe. Ge go se yo a o dirilego, go tloša Moso. Ke moka yo mongwe le yena o tloša le tee, lefe goba lefe.
learn-rule-shax-slide = Yo a tlošitšego pele bjale o raloka pele. Thelediša leswika mothalong go ya lefelong le le latelago, ge le se na selo. Ge o dira mothalo wa tše tharo, o swanetše go tšea leswika le tee la yo mongwe.
learn-rule-shax-oodan = Moraloki yo a se nago mosepelo ga a fenywe, eupša o a fetiša. Se ke oodan. Ke moka yo mongwe o swanetše go mmulela tsela, gomme mosepelo woo ga o tšee selo.
learn-rule-shax-no-way = Ge go se mosepelo wo o ka bulago tsela, ofe goba ofe o lokile.
learn-rule-safety-on =
    { $game ->
        [morabaraba] Kgomo ya mothalong wa tše tharo e šireletšegile, ntle le ge mohlape wa yona ka moka wo o lego botong o le methalong ya tše tharo.
       *[other] Leswika la mothalong wa tše tharo le šireletšegile, ntle le ge maswika ka moka a moraloki yoo a le methalong ya tše tharo.
    }
learn-rule-safety-off = Mothalo wa tše tharo ga o šireletše: seripana sefe goba sefe se ka tšewa.
learn-rule-shots-one = Le methalo ye mebedi ya tše tharo ka nako e tee e tšea seripana se tee fela.
learn-rule-shots-each-mill = Mosepelo o tšea seripana se tee ka mothalo wa tše tharo wo mongwe le wo mongwe wo o o dirago.
learn-rule-remake-free = O ka bula mothalo wa tše tharo wa o tswalela gape. O balwa ka mehla.
learn-rule-remake-no-shot = O ka bušetša seripana thwii mo se bego se le gona pele ga mosepelo wa gago wa go feta, eupša mosepelo woo ga o ke o tšea seripana.
learn-rule-remake-tournament = Ge mosepelo wa gago wa go feta o dirile mothalo wa tše tharo, gomme o sa le gona, ga go seripana se se ka tlogago go wona sa dira mothalo wa tše tharo wo mofsa.
learn-rule-remake-sport = Ge mosepelo wa gago wa go feta o theledišitše goba o fofišitše seripana go ya mothalong wa tše tharo, se ka se boele morago thwii go dira mothalo wa tše tharo.
learn-rule-flying-on =
    { $game ->
        [morabaraba] Ge o na le dikgomo tše tharo fela, o se na selo seatleng, di ka fofela lefelong lefe goba lefe le le se nago selo.
       *[other] Ge o na le maswika a mararo fela, a ka fofela lefelong lefe goba lefe le le se nago selo.
    }
learn-rule-flying-off = Ga go yo a fofago, le ge a šetše ka diripana tše tharo fela.
learn-rule-short-draw-both-three = Ge baraloki ka bobedi ba na le diripana tše tharo, mesepelo ya lefeela ye lesome ka moraloki ke tekano.
learn-rule-short-draw-classic = Mesepelo ya lefeela ye lesome ka moraloki ke tekano. Ke tekano semeetseng ge baraloki ka bobedi ba na le diripana tše tharo.
learn-rule-short-draw-either-three = Ge yo mongwe wa baraloki a na le diripana tše tharo, mesepelo ya lefeela ye lesome ka moraloki ke tekano.
learn-rule-short-draw-none = Ga go na tekano ka morago ga mesepelo ye lesome.
learn-rule-repetition = Ke tekano ge boemo bjo bo swanago bo tšwelela la boraro, e le sebaka sa moraloki yena yoo.
learn-rule-quiet = Ke tekano ka morago ga mesepelo ya lefeela ye 50 ka moraloki: mesepelo ye e sa beego selo le go se tšee selo.
learn-rule-tsoro-aim = Bea dipeu tša gago tše tharo go o tee wa methalo ye mehlano. O ka fenya le nakong ya go bea.
learn-rule-tsoro-place = Moraloki yo mongwe le yo mongwe o na le dipeu tše tharo. Moso o a thoma. Šiedišanang go bea peu lefelong lefe goba lefe le le se nago selo.
learn-rule-tsoro-move = Ge tše tshelela ka moka di beilwe, iša e tee ya gago lefelong le le se nago selo. E thelediše mothalong, goba o tshele peu e tee ya mmala ofe goba ofe o latela mothalo. Go tshela ga go tšee selo.
learn-rule-jump-any-time = O ka tshela neng goba neng ge o rata.
learn-rule-jump-last-resort = O ka tshela fela ge o sa kgone go thelediša.
learn-rule-tsoro-quiet = Ke tekano ka morago ga go thelediša goba go tshela makga a 20 ka moraloki.
learn-rule-moruba-aim = Tlogela moraloki yo mongwe a se na molete wa dipeu tše pedi goba go feta ge sebaka sa gagwe se thoma.
learn-rule-moruba-rows = Moraloki yo mongwe le yo mongwe o na le methaladi ye mebedi ya melete. Molete wo mongwe le wo mongwe o thoma ka dipeu tše pedi.
learn-rule-moruba-sow = Ntšha dipeu ka moka moleteng wa gago wo o nago le tše pedi goba go feta. Bjala e tee moleteng wo mongwe le wo mongwe wo o latelago, o dikologa methaladi ya gago ye mebedi kgahlanong le tsela ya sešupanako, o sa tlogele le o tee. Woo ke modikologo o tee.
learn-rule-moruba-empty = Ge peu ya mafelelo e wela moleteng wo o se nago selo, sebaka sa gago se a fela.
learn-rule-moruba-capture = Ge peu ya mafelelo e wela gare ga tše dingwe mothalading wa gago wa pele, lebelela melete ye mebedi ya yo mongwe ye e lebanego le yona. Ge bobedi e na le dipeu, o di thopa ka moka. Molete wa gago o šala le dipeu tša wona.
learn-rule-resow-turn-start = Bjala dipeu tše di thopilwego, o thoma moleteng wo o latelago molete wo o thomilego sebaka sa gago ka wona. Ke moka sebaka sa gago se a fela.
learn-rule-resow-last-lap = Bjala dipeu tše di thopilwego, o thoma moleteng wo o latelago molete wo modikologo wa gago wa mafelelo o thomilego ka wona. Ke moka sebaka sa gago se a fela.
learn-rule-moruba-relay = Ge peu ya mafelelo e wela gare ga tše dingwe gomme e sa thope selo, tšwetša pele: ntšha dipeu tša molete woo o bjale modikologo wo mongwe.
learn-rule-moruba-laps = Sebaka se fela ka morago ga modikologo wa bo-100, wo le wona o ka thopago.
learn-rule-moruba-quiet = Ke tekano ka morago ga mesepelo ye 50 ka moraloki ntle le go thopa.
learn-rule-take-off-aim = Thopa dipeu ka moka tša moraloki yo mongwe. Moraloki yo a se nago mosepelo o a fenywa.
learn-rule-columns-6 = Moraloki yo mongwe le yo mongwe o na le methaladi ye mebedi ya melete ye 6.
learn-rule-columns-8 = Moraloki yo mongwe le yo mongwe o na le methaladi ye mebedi ya melete ye 8.
learn-rule-columns-12 = Moraloki yo mongwe le yo mongwe o na le methaladi ye mebedi ya melete ye 12.
learn-rule-traditional-start = Molete wo mongwe le wo mongwe o thoma ka dipeu tše pedi.
learn-rule-mefuvha-start = Molete wa ka pele ka go la nngele la gago o thoma o se na selo, gomme wa kgauswi le wona o na le peu e tee. Ye mengwe ka moka e na le tše pedi.
learn-rule-mefuvha-opening = Mosepelo wa gago wa mathomo o swanetše go ntšha dipeu moleteng wa boraro wa ka pele go tšwa go la nngele la gago.
learn-rule-mefuvha-taken = Ge molete woo o tšerwe, moraloki wa bobedi o raloka ka mo a ratago.
learn-rule-back-rows-start = Molete wo mongwe le wo mongwe wa morago o thoma ka dipeu tše pedi. Methaladi ya pele e thoma e se na selo.
learn-rule-take-off-empty = Ge peu ya mafelelo e wela moleteng wo o se nago selo, go bjala go a fela.
learn-rule-take-off-relay = Ge peu ya mafelelo e wela gare ga tše dingwe, tšwetša pele: ntšha dipeu tša molete woo o bjale modikologo wo mongwe.
learn-rule-take-off-laps = Sebaka se fela ka morago ga modikologo wa bo-100, wo o thopago fela go tšwa moleteng wo o se nago selo.
learn-rule-take-off-capture = Ge o felela moleteng wo o se nago selo mothalading wa gago wa pele, gomme molete wa ka pele wo o lebanego le wona o na le dipeu, thopa tšeo le tša molete wa ka morago ga wona. Di tšwa botong. Peu ya gago e a šala.
learn-rule-take-off-shield = Molete wa ka pele wo o se nago selo o šireletša wa ka morago ga wona.
learn-rule-extra-0 = Go thopa ga go tšee molete wa tlaleletšo.
learn-rule-extra-1 = Ka morago ga go thopa o swanetše go tšea dipeu ka moka tša molete o tee gape wa yo mongwe, mothalading ofe goba ofe, ge o sa le gona wo o nago le dipeu.
learn-rule-extra-2 = Ka morago ga go thopa o swanetše go tšea dipeu ka moka tša melete ye mebedi gape ya yo mongwe ye e nago le dipeu, mothalading ofe goba ofe. Ge ye e šetšego e sa fihle go ye mebedi, e tšee ka moka.
learn-rule-extra-3 = Ka morago ga go thopa o swanetše go tšea dipeu ka moka tša melete ye meraro gape ya yo mongwe ye e nago le dipeu, mothalading ofe goba ofe. Ge ye e šetšego e sa fihle go ye meraro, e tšee ka moka.
learn-rule-take-off-singles = Peu ye e lego nnoši o ka e šuthiša fela ge o se na molete wa tše pedi goba go feta. E ya moleteng wo o latelago, wo o swanetšego go se be le selo, gomme e ka thopa.
learn-rule-traditional-sources = Melao ye e latela ditsopolwa tša puku ya melao ya dipapadi tša setšo tša Afrika Borwa. Ditlhaloso di a fapana ka molete wa tlaleletšo.
learn-rule-mefuvha-sources = Melao ye e latela kakaretšo ya Ludii ya tlhaloso ya Stayt ya papadi ya Venda.
learn-rule-back-rows-sources = Melao ye e latela kakaretšo ya Ludii ya tlhaloso ya Matthews ya papadi ya Shona.
learn-rule-take-off-sources = Dingwalwa tša mathomo ga se tša balwa ka botlalo. Diboto tša dikholomo tše 12 le go feta di tlwaelegile.
learn-tip-fork = Tšhošetša methalo ye mebedi ka nako e tee. Ke o tee fela wo o ka thibjago.
learn-tip-block = Ge yo mongwe a na le dipeu tše pedi mothalong, o thibe ka pela.
learn-tip-jump = Lefelo le o le tlogelago le šala le se na selo. Lebelela gore ke mang yo a ka tlago go lona ka go thelediša goba go tshela.
learn-tip-apex = Ntlhora e methalong ye meraro. Bogare bo na le baagišani ba bane, eupša bo methalong ye mebedi fela.
learn-background-morabaraba = Morabaraba o ralokwa go phatlalala le Borwa bja Afrika, ka maswika goba dipeu, dibotong tše di betlilwego letlapeng goba tše di thadilwego mohlabeng. Ka Afrika Borwa ke papadi ya setšo ye e amogetšwego, ye e nago le diphadišano. Ka isiZulu ke Umlabalaba, gomme kua Botswana ke mhele. Lesotho e na le boto ya mafelo a 25 gape.
learn-background-shax = Ye ke papadi ya Somalia, gomme shax ke leina la yona la ka leboa. Papading ya setšo ga go yo a fofago, gomme mothalo wa tše tharo ga o šireletše.
learn-background-tsoro = Tsoro Yematatu e tšwa Zimbabwe. E thalwa fase mobung, gomme e dirišwa go ruta go bala dipalo le maano. Melao ya yona e fetišitšwe ka molomo, gomme ye e ngwadilwego e a fapana.
learn-background-moruba = Dipapadi tša go bjala tša methaladi ye mene di ralokwa go phatlalala le Borwa le Bohlabela bja Afrika, meleteng ye e epilwego fase. Melao e fapana go ya ka mafelo. Melao ya Mzansi e kgauswi le Omweso ya Uganda, gomme melao ya setšo e ntšha dipeu tše di thopilwego botong.
learn-background-diketo = Diketo ke papadi ya seatla le leihlo, go swana le jacks. Ke karolo ya lenaneo la Afrika Borwa la dipapadi tša setšo dikolong. Ka isiZulu ke Upuca.
learn-search = Nyaka lentšu
learn-words-found =
    { $count ->
        [one] Lentšu le 1
       *[other] Mantšu a { $count }
    }
learn-search-again = Ga go lentšu le le swanago. Fokotša ditlhaka.
learn-language-sesotho = Sesotho
learn-language-sesotho-sepedi = Sesotho le Sepedi
learn-language-sesotho-setswana = Sesotho le Setswana
learn-language-shona = Seshona
learn-language-somali = Sesomali
learn-language-venda = Tshivenda
learn-language-zulu = isiZulu
learn-language-botswana = Leina la Botswana
learn-language-diketo = Lentšu la baraloki
learn-word-mill = mothalo wa tše tharo
learn-forms-mill = mothalo wa tše tharo, mothalong wa tše tharo, methalo ya tše tharo, methalong ya tše tharo, methalo ye mebedi ya tše tharo
learn-word-shoot = thuntšha
learn-forms-shoot = thuntšha, thuntšhe, thuntšhitše
learn-word-fly = fofa
learn-forms-fly = fofa, fofela, fofago, fofiša, fofiše, fofišitše
learn-word-quiet-move = mosepelo wa lefeela
learn-forms-quiet-move = mosepelo wa lefeela, mesepelo ya lefeela
learn-word-slide = thelediša
learn-forms-slide = thelediša, thelediše, theledišitše, thelela
learn-word-jump = tshela
learn-forms-jump = tshela, tshele
learn-word-apex = ntlhora
learn-forms-apex = ntlhora
learn-word-sow = bjala
learn-forms-sow = bjala, o bjale, bjalwa, bjetše
learn-word-lap = modikologo
learn-forms-lap = modikologo, medikologo
learn-word-relay = tšwetša pele
learn-forms-relay = tšwetša pele, tšwetše pele
learn-word-front-row = mothaladi wa pele
learn-forms-front-row = mothaladi wa pele, mothalading wa pele, mothalading wa gago wa pele, methaladi ya pele
learn-word-capture = thopa
learn-forms-capture = thopa, thope, thopago, thopilwego, thopša
learn-meaning-kgomo = Seripana se tee sa mohlape wa gago.
learn-meaning-mill = Diripana tša gago tše tharo mothalong o tee.
learn-meaning-shoot = Go ntšha kgomo e tee ya moraloki yo mongwe botong, ka morago ga go dira mothalo wa tše tharo.
learn-meaning-fly = Go ya lefelong lefe goba lefe le le se nago selo. Melao ye mentši e a dumela ge o šetše ka diripana tše tharo fela.
learn-meaning-quiet-move = Mosepelo wo o sa beego selo le go se tšee selo. Go fetiša le gona go a balwa. Ye mentši ka go latelana e fetša papadi ka tekano.
learn-meaning-umlabalaba = Leina la Morabaraba ka isiZulu.
learn-meaning-mhele = Ka mo Morabaraba o bitšwago ka gona Botswana.
learn-meaning-shax = Leina la ka leboa la papadi ya Somalia.
learn-meaning-jare = “Go sega”: mothalo wa tše tharo, goba maswika a gago a mararo mothalong o tee.
learn-meaning-oodan = “Go tswaletšwe”: thibelo ye e tlogelago moraloki a se na mosepelo.
learn-meaning-tsoro = Lapa la dipapadi tša boto tša Shona.
learn-meaning-yematatu = “Ya tše tharo”.
learn-meaning-slide = Go latela mothalo go ya lefelong le le latelago, le le swanetšego go se be le selo.
learn-meaning-jump = Go latela mothalo ka godimo ga peu e tee, go ya lefelong le le se nago selo. Ga go tšee selo.
learn-meaning-apex = Lefelo la godimo la khutlotharo. Methalo ye meraro e kopana moo.
learn-meaning-sow = Go ntšha dipeu moleteng, wa wišetša e tee moleteng wo mongwe le wo mongwe wo o latelago.
learn-meaning-lap = Go bjala seatla se tee sa dipeu.
learn-meaning-relay = Go ntšha dipeu tša molete wo peu ya gago ya mafelelo e wetšego gare ga tše dingwe go wona, wa bjala gape.
learn-meaning-front-row = Mothaladi wa gago wa gare ga boto, kgauswi le wa moraloki yo mongwe. O thopa o le moo.
learn-meaning-capture = Go tšea dipeu meleteng ya yo mongwe ye e lebanego le peu ya gago ya mafelelo. Ka melao ya Mzansi o di bjala ka lehlakoreng la gago. Ka ye mengwe di tšwa botong.
learn-meaning-moruba = Leina la Sesotho le Sepedi la papadi ya go bjala ya methaladi ye mene.
learn-meaning-mefuvha = Leloko la kgauswi la Moruba.
learn-meaning-diketo = Leina la Sesotho le Setswana la papadi ya go lahlela le go šuthiša maswika.
learn-meaning-upuca = Leina la Diketo ka isiZulu.
learn-meaning-gho = Leswika la go lahlelwa. Ke le legolwanyane go a mangwe.
learn-meaning-lesoba = Molete wo maswika a dulago go wona.
learn-you-play = Wena o { $side }.
learn-hint = Keletšo
learn-hint-marked = Lebelela leswao botong.
learn-hint-points = Go swailwe, ka go latelana: { $points }.
learn-next = Eya pele
learn-play = Raloka papadi
learn-step-of = Kgato ya { $step } go tše { $steps }
learn-step-done = O šomile!
learn-lesson-finished = O šomile! O itokišitše.
learn-step-morabaraba-place = Kgotla lefelo lefe goba lefe go bea e tee ya dikgomo tša gago tše 12.
learn-step-morabaraba-mill = Bea dikgomo tše tharo mothalong o tee go dira mothalo wa tše tharo.
learn-wrong-morabaraba-mill = O kgauswi! Nyaka mothalo wo o šetšego o na le dikgomo tša gago tše pedi.
learn-step-morabaraba-shoot = Mothalo wa tše tharo o go dumelela go thuntšha, ka gona kgotla kgomo ye khubedu.
learn-step-morabaraba-block = Mohwibidu o na le dikgomo tše pedi mothalong, ka gona thiba lefelo la boraro.
learn-wrong-morabaraba-block = Mohwibidu a ka no dira mothalo wa tše tharo. Methalo ya go sekama le yona e a balwa.
learn-step-morabaraba-safe = Dikgomo tša mothalong wa tše tharo di šireletšegile, ka gona thuntšha ye e sego go wona.
learn-step-morabaraba-slide = Ka ge dikgomo tša gago ka moka di beilwe, thelediša e tee o latela mothalo, go dira mothalo wa tše tharo.
learn-wrong-morabaraba-slide = O theledišitše gabotse, eupša ga go mothalo wa tše tharo. Tlatša sekgoba mothalong wa godimo.
learn-step-morabaraba-fly = Dikgomo tša gago tše tharo tša mafelelo di ka fofela gohle, ka gona fofiša e tee go dira mothalo wa tše tharo.
learn-wrong-morabaraba-fly = O kgauswi! Fofiša kgomo ye e lego nnoši e ye go tše dingwe tše pedi.
learn-step-morabaraba-win = Fenya ka go thuntšha go fihla Mohwibidu a šala ka dikgomo tše pedi.
learn-wrong-morabaraba-win = O nyaka mothalo wa tše tharo pele. Lebelela dikgomo tša gago tše pedi ka go la nngele.
learn-step-morabaraba-sesotho-centre = Boto ye e na le bogare, ka gona bea kgomo moo go dira mothalo wa tše tharo.
learn-wrong-morabaraba-sesotho-centre = O kgauswi! Tlatša sekgoba magareng ga dikgomo tša gago tše pedi.
learn-step-morabaraba-sesotho-middle = Bogare bo balwa fela gare ga mothalo wa tše tharo, ka gona nyaka wa nnete.
learn-wrong-morabaraba-sesotho-middle = Woo ga se mothalo wa tše tharo. Feleletša mothalo wa morumong wa boto.
learn-step-morabaraba-sesotho-block = Mohwibidu o na le dikgomo tše pedi mothalong, ka gona thiba lefelo la boraro.
learn-wrong-morabaraba-sesotho-block = Mohwibidu a ka no dira mothalo wa tše tharo wa go feta bogareng.
learn-step-morabaraba-sesotho-diagonal = Thelediša mothalong wo mokopana wa go sekama go dira mothalo wa tše tharo godimo.
learn-wrong-morabaraba-sesotho-diagonal = O theledišitše gabotse, eupša ga go mothalo wa tše tharo. Tlatša sekgoba mothalong wa godimo.
learn-step-morabaraba-sesotho-fly = Dikgomo tša gago tše tharo tša mafelelo di ka fofela gohle, ka gona fofiša e tee go dira mothalo wa tše tharo.
learn-wrong-morabaraba-sesotho-fly = O kgauswi! Fofiša kgomo ye e lego nnoši e ye go tše dingwe tše pedi.
learn-step-shax-place = Kgotla lefelo lefe goba lefe go bea le tee la maswika a gago a 12.
learn-step-shax-jare = Bea maswika a mararo mothalong o tee go dira mothalo wa tše tharo wa mathomo, goba jare.
learn-wrong-shax-jare = O kgauswi! Nyaka mothalo wo o šetšego o na le maswika a gago a mabedi.
learn-step-shax-remove = O dirile mothalo wa tše tharo pele, ka gona ge boto e tletše o tloša leswika lefe goba lefe le leso.
learn-step-shax-slide = Go tloga bjale mothalo wa tše tharo o tšea leswika, ka gona thelediša le tee go o dira.
learn-wrong-shax-slide = O theledišitše gabotse, eupša ga go mothalo wa tše tharo. Tlatša sekgoba mothalong wa godimo.
learn-step-shax-oodan = Tswalela tsela ya mafelelo ya Moso go dira oodan.
learn-wrong-shax-oodan = Moso o sa kgona go šutha. Tlatša sekgoba mothalong wa tlase.
learn-step-shax-open = Moso o ile a swanela go fetiša, ka gona o swanetše go thelediša leswika go bula tsela.
learn-step-shax-fly = Maswika a gago a mararo a mafelelo a ka fofela gohle, ka gona fofiša le tee go dira mothalo wa tše tharo.
learn-wrong-shax-fly = O kgauswi! Fofiša leswika le le lego nnoši le ye go a mangwe a mabedi.
learn-step-shax-win = Fenya ka go tlogela Moso ka maswika a mabedi fela.
learn-wrong-shax-win = O nyaka mothalo wa tše tharo pele. Lebelela maswika a gago a mabedi ka go la nngele.
learn-step-tsoro-place = Kgotla lefelo lefe goba lefe go bea e tee ya dipeu tša gago tše tharo.
learn-step-tsoro-line = Bea dipeu tša gago tše tharo mothalong o tee gore o fenye.
learn-wrong-tsoro-line = O kgauswi! Nyaka mothalo wo o šetšego o na le dipeu tša gago tše pedi.
learn-step-tsoro-block = Mošweu o na le dipeu tše pedi mothalong, ka gona thiba lefelo la boraro.
learn-wrong-tsoro-block = Mošweu a ka no fenya. Lebelela mothalo wo o theogago gare.
learn-step-tsoro-slide = Ka ge dipeu tše tshelela di beilwe, thelediša e tee go ya lefelong le le se nago selo go dira mothalo.
learn-wrong-tsoro-slide = Peu yeo e be e šetše e le mothalong wa gago. Šuthiša ye nngwe.
learn-step-tsoro-jump = Tshela peu e tee go dira mothalo.
learn-wrong-tsoro-jump = Peu yeo e be e šetše e le mothalong wa gago. Tshela ka ye nngwe.
learn-step-tsoro-fork = Bea peu ya gago ya mafelelo mo e thomago methalo ye mebedi ka nako e tee.
learn-wrong-tsoro-fork = Seo se thoma mothalo o tee fela. Leka ntlhora.
learn-step-moruba-sow = Kgotla molete wa gago go bjala dipeu tša wona, e tee ka molete wo o latelago.
learn-step-moruba-round = Dipeu di dikologa methaladi ya gago ye mebedi, ka gona bjala molete wa tše pedi goba go feta.
learn-step-moruba-relay = Dira gore peu ya gago ya mafelelo e wele gare ga tše dingwe, gore o tšwetše pele go bjala.
learn-wrong-moruba-relay = O feletše moleteng wo o se nago selo. Bala molete o tee ka peu.
learn-step-moruba-capture = Go thopa, felela godimo ga peu mothalading wa gago wa pele, go lebana le melete ye mebedi ye e nago le dipeu.
learn-wrong-moruba-capture = O feletše mothalading wa gago wa morago. O thopa o le mothalading wa pele.
learn-step-moruba-choose = Bjale nyaka mosepelo wo o thopago.
learn-wrong-moruba-choose = Ga se wa thopa. Melete ye mehwibidu ka bobedi ye e lebanego le peu ya gago ya mafelelo e swanetše go ba le dipeu.
learn-step-moruba-win = Fenya ka go tlogela Mohwibidu a se na molete wa dipeu tše pedi goba go feta.
learn-wrong-moruba-win = Mohwibidu o sa kgona go bjala. Thopa melete ya gagwe ye mebedi ye e tletšego kudu.
learn-step-moruba-traditional-sow = Kgotla molete wa gago go bjala dipeu tša wona, e tee ka molete wo o latelago.
learn-step-moruba-traditional-relay = Dira gore peu ya gago ya mafelelo e wele gare ga tše dingwe, gore o tšwetše pele go bjala.
learn-wrong-moruba-traditional-relay = O feletše moleteng wo o se nago selo. Bala molete o tee ka peu.
learn-step-moruba-traditional-capture = Go thopa, felela moleteng wo o se nago selo mothalading wa gago wa pele, go lebana le dipeu.
learn-wrong-moruba-traditional-capture = O feletše mothalading wa gago wa morago. O thopa o le mothalading wa pele.
learn-step-moruba-traditional-extra = Go thopa go go fa molete o tee gape, ka gona tšea wa Mohwibidu wo o tletšego kudu.
learn-wrong-moruba-traditional-extra = O ka tšea woo, eupša wo mongwe o na le dipeu tše ntši go feta.
learn-step-moruba-traditional-shield = Molete wa ka pele wo o se nago selo o šireletša wa ka morago, ka gona nyaka mosepelo wo o thopago.
learn-wrong-moruba-traditional-shield = Ga se wa thopa. Molete wa ka pele wa Mohwibidu wo o lebanego le peu ya gago ya mafelelo o swanetše go ba le dipeu.
learn-step-moruba-traditional-single = Ge go se molete wa tše pedi, peu e tee e ka šutha molete o tee, ka gona thopa ka yona.
learn-wrong-moruba-traditional-single = O feletše mothalading wa gago wa morago. O thopa o le mothalading wa pele.
learn-step-moruba-traditional-win = Fenya ka go tšea dipeu ka moka tša Mohwibidu.
learn-wrong-moruba-traditional-win = O feletše mothalading wa gago wa morago. O thopa o le mothalading wa pele.
learn-puzzles-of = Diphazele tša { $game }
learn-puzzle = Phazele ya { $number }
learn-puzzle-solved = Phazele ya { $number }, e rarolotšwe
learn-solved-of = Go rarolotšwe { $solved } go tše { $count }
learn-more-puzzles = Diphazele tše dingwe
learn-difficulty-easy = Bonolo
learn-difficulty-medium = Magareng
learn-difficulty-hard = Thata
learn-goal-win =
    { $count ->
        [one] Fenya ka mosepelo o tee.
       *[other] Fenya ka mesepelo ye { $count }.
    }
learn-goal-shoot =
    { $game ->
        [morabaraba]
            { $count ->
                [one] Thuntšha kgomo ka mosepelo o tee.
               *[other] Thuntšha kgomo ka mesepelo ye { $count }.
            }
       *[other]
            { $count ->
                [one] Tšea leswika ka mosepelo o tee.
               *[other] Tšea leswika ka mesepelo ye { $count }.
            }
    }
learn-goal-stop =
    { $count ->
        [one]
            { $game ->
                [tsoro] Thiba tšhošetšo! O se dumelele yo mongwe go fenya.
                [moruba] Thiba tšhošetšo! O se dumelele yo mongwe go thopa.
               *[other] Thiba tšhošetšo! O se dumelele yo mongwe go tšea seripana goba go fenya.
            }
       *[other] Thiba tšhošetšo! Yo mongwe o rera go tšea selo goba go fenya ka mesepelo ye { $count }.
    }
learn-goal-capture = Thopa tše ntši go feta: dipeu tše { $count } ka mosepelo o tee.
learn-right = Mosepelo wo mobotse! Tšwela pele.
learn-solved = E rarolotšwe! O šomile.
learn-missed = E sego gabotse: seo ga se fihle ka nako. Leka gape.
learn-missed-threat = E sego gabotse: go sa na le tšhošetšo. Leka gape.
learn-missed-capture = E sego gabotse: molete wo mongwe o thopa go feta. Leka gape.
learn-theme-line = Nyaka tše tharo mothalong.
learn-theme-block = Tšea lefelo le yo mongwe a le nyakago.
learn-theme-fork = Dira ditšhošetšo tše pedi ka nako e tee.
learn-theme-threat = Dira tšhošetšo ye yo mongwe a swanetšego go e araba.
learn-theme-trap = Tlogela yo mongwe a se na mosepelo.
learn-theme-flight = Gopola gore o ka fofa.
learn-theme-jump = Gopola gore o ka tshela.
learn-theme-strike = Hlasela pele: tšea se yo mongwe a se nyakago.
learn-theme-escape = Tloša dipeu tša gago kotsing.
learn-theme-column = Modikologo o tee o lekane go thopa.
learn-theme-relay = Go tšwetša pele go go iša kgole.
learn-theme-plan = Mosepelo wo ga o tšee selo. Nagana ka se se tlago ka morago ga wona.
learn-path = Maano le diphazele
learn-your-turn = Bjale leka wena.
learn-idea-line = Tše tharo mothalong
learn-idea-block = Go thiba
learn-idea-fork = Ditšhošetšo tše pedi gatee
learn-idea-threat = Go gapeletša karabo
learn-idea-trap = Go tswalelela
learn-idea-flight = Go fofa
learn-idea-jump = Go tshela
learn-idea-strike = Go hlasela pele
learn-idea-escape = Go šireletša kholomo
learn-idea-column = Go bala e sa le pele
learn-idea-relay = Go tšwetša pele
learn-idea-plan = Go lebelela pele
learn-idea-running = Mothalo wa go kitima
learn-strategy-fork = Dira ditšhošetšo tše pedi ka mosepelo o tee. Ke e tee fela ye e ka thibjago, ka gona feleletša mothalo wo mongwe.
learn-strategy-running = Kitimiša kgomo go tšwa mothalong wa tše tharo go ya go wo mongwe. Ka melao ya Mzansi, šuthiša kgomo ye nngwe pele yona e boela morago go thuntšha gape.
learn-strategy-trap = Mohlape wo o sa kgonego go šutha o a fenywa. Tswalela tsela ya wona ya mafelelo.
learn-strategy-plan = Yo mongwe o nyaka lefelo le methalo ya gagwe ye mebedi e putlanago go lona. Fihla moo pele.
learn-strategy-block = Pele o raloka, nyaka mothalo wa yo mongwe. Tšea lefelo le a le nyakago.
learn-strategy-column = Bala gore peu ya mafelelo ya molete wo mongwe le wo mongwe e tla wela kae. Kgetha wo o thopago tše ntši go feta.
learn-strategy-relay = Ke kgole kudu go modikologo o tee? Felela moleteng wa dipeu, gomme go tšwetša pele go tla go iša go thopa.
learn-strategy-escape = Kholomo e ka thopša fela ge melete ya yona ka bobedi e na le dipeu. Ntšha tša o tee, gomme e šireletšegile.
learn-strategy-strike = Yo mongwe o loketše go thopa. Tšea dipeu tša gagwe pele a ka kgona.
