### Model-translated from English. See terms.md.

classroom-title = Tlelaseng
classroom-welcome = Tshwarela tlelase ya hao tlhodisano, sesebedisweng sena kapa dibotong tsa pampiri. Ha ho hlokehe inthanete, mme sephetho ka seng se bolokwa hang ha o se tobetsa.
classroom-new = Tlhodisano e ntjha
classroom-add-list = Kenya lenane la tlelase
classroom-guide = Tataiso ya titjhere
classroom-backup = Etsa bekapo
classroom-tournaments = Ditlhodisano
classroom-earlier = Ditlhodisano tsa pele ({ $count })
classroom-finished = E fedile
classroom-under-way = E ntse e tswela pele

classroom-error-too-few-players = Tlhodisano e hloka bonyane bana ba babedi.
classroom-error-too-many-players = Tlhodisano e ka ba le bana ba sa feteng { $most }.
classroom-error-no-such-tournament = Tlhodisano eo ha e yo sesebedisweng sena.
classroom-error-results-missing = Tafole ka nngwe e hloka mohlodi pele ho mokgahlelo o latelang.
classroom-error-draw-is-full = Tlhodisano ena ya ho ntshana e qadile, mme ha e sa na sebaka sa ngwana e mong.
classroom-error-round-begun = Mokgahlelo ona o qadile, kahoo o ke ke wa etsollwa.
classroom-error-already-here = Ngwana wa lebitso leo o se a le teng. Haeba ke ngwana e mong, kenya le fane.

classroom-who = Ho bapala bomang?
classroom-everyone = Bohle
classroom-class-of = { $class } ({ $count })
classroom-default-name = { $class } { $game }
classroom-grade = Kereiti ya { $grade }
classroom-game = Papadi
classroom-lesson = O na le nako e kae?
classroom-minutes = Mets. e { $minutes }
classroom-here = Ba teng kajeno: { $count } ho ba { $total }
classroom-options = Fetola mokgwa, mekgahlelo kapa melao
classroom-name = Lebitso la tlhodisano
classroom-format = Mokgwa
classroom-format-swiss = Swiss
classroom-format-round-robin = Bohle ba a kopana
classroom-format-knockout = Ho ntshana
classroom-format-line-swiss = E mong le e mong o bapala mokgahlelong o mong le o mong, le motho eo ba batlang ba lekana ka dintlha.
classroom-format-line-round-robin = E mong le e mong o bapala le ba bang kaofela hanngwe.
classroom-format-line-knockout = Bahlodi ba fetela pele, ho fihlela ho sala a le mong.
classroom-plan =
    { $rounds ->
        [one] { $format }: mokgahlelo o le 1 wa metsotso e { $minutes }
       *[other] { $format }: mekgahlelo e { $rounds } ya metsotso e { $minutes }
    }
classroom-plan-fits = E nka metsotso e ka bang { $minutes }, hammoho le nako ya ho fetola ditulo.
classroom-plan-too-long = E nka metsotso e ka bang { $minutes }, e leng ho feta nako eo o nang le yona. O ka e qetella ka letsatsi le leng.
classroom-rounds =
    { $count ->
        [one] Mokgahlelo o le 1
       *[other] Mekgahlelo e { $count }
    }
classroom-round-minutes =
    { $count ->
        [one] Motsotso o le 1 mokgahlelong ka mong
       *[other] Metsotso e { $count } mokgahlelong ka mong
    }
classroom-fewer-rounds = Fokotsa mekgahlelo
classroom-more-rounds = Eketsa mekgahlelo
classroom-shorter-rounds = Kgutsufatsa mekgahlelo
classroom-longer-rounds = Lelefatsa mekgahlelo
classroom-two-games = Dipapadi tse pedi para ka nngwe, ho fapanyetsanwa mebala
classroom-class-rules = Ya tlelase
classroom-rules-line =
    { $game ->
        [morabaraba] Melao e tlwaelehileng, empa boto e tletseng ke tekano.
        [tsoro] Peo e ka tlola feela ha sebapadi sa yona se sa kgone ho thellisa.
       *[other] Melao e tlwaelehileng.
    }
classroom-start = Qala mokgahlelo wa 1

classroom-starter-rule = Ngwana ya nang le letheba o a qala.
classroom-two-games-rule = Para ka nngwe e bapala dipapadi tse pedi, e fapanyetsana mebala. Ya hlotseng tse ngata o fumana ntlha.
classroom-time-up-rule =
    { $game ->
        [morabaraba] Ha nako e fela, ho hlola ya nang le dikgomo tse ngata, ho balwa le tse letsohong. Ho seng jwalo ke tekano.
        [shax] Ha nako e fela, ho hlola ya nang le majwe a mangata, ho balwa le a letsohong. Ho seng jwalo ke tekano.
        [moruba] Ha nako e fela, qetella lekgetlo. Ho hlola ya nang le dipeo tse ngata lehlakoreng la hae. Ho seng jwalo ke tekano.
        [diketo] Ha nako e fela, ho hlola ya fihlileng hole ho feta. Ho seng jwalo ke tekano.
       *[other] Ha nako e fela, papadi e se nang mohlodi ke tekano.
    }
classroom-decider-rule = Ha ba babedi ba lekana, ba fapanyetsana mebala, ba bapale papadi e nngwe hape. Ha le yona e le tekano, ngwana ya bapetseng wa bobedi ho yona o fetela pele.

classroom-show = Bontsha
classroom-pairings = Dipara
classroom-standings = Maemo
classroom-bracket = Tjhate
classroom-children = Bana
classroom-print = Hatisa
classroom-projector = Porojekta
classroom-full-screen = Skrine sohle
classroom-round = Mokgahlelo wa { $number } ho e { $last }
classroom-semi-finals = Disemifaenale
classroom-final = Makgaolakgang
classroom-earlier-round = Mokgahlelo o fetileng
classroom-later-round = Mokgahlelo o tlang
classroom-tap-winner = Tobetsa lebitso la mohlodi, kapa = ha e le tekano. Kgutlotharo e bula papadi sesebedisweng sena.
classroom-correct = Ona ke mokgahlelo o fetileng. Tokiso e fetola dintlha, mme dipara tse latelang di dula di le jwalo.
classroom-correct-knockout = Ona ke mokgahlelo o fetileng. Ha o fetola mohlodi, mohlodi e motjha o fetela pele mme o tlameha ho bapala dipapadi tse latelang.
classroom-table-number = Tafole ya { $table }
classroom-table-game = Tafole ya { $table }, papadi ya { $game }
classroom-table-drawn = Tafole ya { $table }, tekano
classroom-wins = { $name } o hlotse
classroom-starter-wins = { $name } o hlotse (o bapala pele)
classroom-draw = Tekano
classroom-play = Bapala sesebedisweng sena
classroom-resume = Tswela pele ka papadi sesebedisweng sena
classroom-take-back = Etsolla sephetho
classroom-which-game = Sena ke sa papadi efe?
classroom-enter-game = Kenya papadi ya { $game }
classroom-correct-game = Lokisa papadi ya { $game } (jwale: { $now })
classroom-take-back-round = Etsolla mokgahlelo wa { $number }
classroom-open-round = Mokgahlelo wa { $number } o sa hloka sephetho
classroom-undo = Etsolla: { $change }
classroom-undone = Ho etsollotswe: { $change }
classroom-change-result = sephetho sa ho qetela se tobeditsweng
classroom-change-round = dipara tsa mokgahlelo wa { $number }
classroom-change-arrive = ho bulela { $name }
classroom-change-leave = ho tima { $name }
classroom-change-time-up = ho fedisa nako
classroom-change-reset-timer = ho seta watjhe botjha
classroom-change-end = ho fedisa tlhodisano
classroom-change-other = phetoho ya ho qetela
classroom-away = ha a yo
classroom-undecided = Ha a so tsejwe
classroom-bye = Phomolo
classroom-waiting = Ba emetse mokgahlelo o latelang: { $names }
classroom-byes-swiss =
    { $count ->
        [one] { $names } o a phomola, mme o fumana ntlha.
       *[other] Ba phomolang, ka ntlha e mong le e mong: { $names }
    }
classroom-byes-round-robin =
    { $count ->
        [one] { $names } o a phomola mokgahlelong ona.
       *[other] Ba phomolang mokgahlelong ona: { $names }
    }
classroom-byes-knockout =
    { $count ->
        [one] { $names } o fetela mokgahlelong o latelang a sa bapala.
       *[other] Ba fetelang mokgahlelong o latelang ba sa bapala: { $names }
    }
classroom-rematches =
    { $count ->
        [one] Bana ba tafoleng ya { $tables } ba se ba kile ba kopana.
       *[other] Bana ba ditafoleng tsa { $tables } ba se ba kile ba kopana.
    }
classroom-missing =
    { $count ->
        [0] Diphetho tsohle di kene.
        [one] Ho setse sephetho se le 1
       *[other] Ho setse diphetho tse { $count }
    }
classroom-next-round = Mokgahlelo o latelang
classroom-next-anyway =
    { $count ->
        [one] Tafole e le nngwe ha e so be le sephetho. Na ho etswe dipara tsa mokgahlelo o latelang le ha ho le jwalo? O ka se kenya hamorao.
       *[other] Ditafole tse { $count } ha di so be le diphetho. Na ho etswe dipara tsa mokgahlelo o latelang le ha ho le jwalo? O ka di kenya hamorao.
    }
classroom-call-time = Fedisa nako
classroom-call-time-question =
    { $count ->
        [one] Na o fedisa papadi e sesebedisweng sena hona jwale? { $rule }
       *[other] Na o fedisa dipapadi tse { $count } tse sesebedisweng sena hona jwale? { $rule }
    }
classroom-timer = Nako e setseng mokgahlelong ona
classroom-timer-start = Qadisa watjhe
classroom-timer-pause = Emisa watjhe
classroom-timer-reset = Seta watjhe botjha
classroom-time-up = Nako e fedile

classroom-register = Tima lebitso la ngwana ya siyo kapa ya tsamaileng. Le bulele hape ha a kgutla.
classroom-register-line-swiss = Eo a neng a tla bapala le yena o fumana papadi e nngwe, kapa phomolo. Ngwana ya fihlang halofo ya diphetho e se e kene o qala mokgahlelong o latelang.
classroom-register-line-round-robin = Dipapadi tse sa bapalwang di hlophiswa hamorao. Ha ngwana a sa kgutle, ba sa kang ba bapala le yena ba fumana ntlha.
classroom-register-line-knockout = Ya lokelang ho bapala le ngwana ya siyo o fetela pele. Ya fihlang morao a ka kena mokgahlelong wa 1, ha sebaka se le teng.
classroom-add-child = Kenya ya fihlang morao
classroom-latecomer-question = { $known } o tshwailwe a le siyo. Na o kenya “{ $name }” e le ngwana e mong?
classroom-join = Ba kopanye

classroom-place = Boemo
classroom-child = Lebitso
classroom-points = Dintlha
classroom-won = Hlotse
classroom-drawn = Lekane
classroom-lost = Hlotswe
classroom-tie-break-head-to-head = Pakeng tsa bona
classroom-tie-break-opponents = Bahanyetsi
classroom-tie-break-beaten = Ba hlotsweng
classroom-tie-break-number = K{ $number }
classroom-tie-break-line-head-to-head = Karohanyo ya { $number }, Pakeng tsa bona: dintlha tsa dipapadi tse pakeng tsa bana ba lekanang.
classroom-tie-break-line-opponents = Karohanyo ya { $number }, Bahanyetsi: dintlha tsa bohle bao o bapetseng le bona, di kopantswe. Bakeng sa phomolo, ho balwa dintlha tsa hao tsa mekgahlelo e meng.
classroom-tie-break-line-beaten = Karohanyo ya { $number }, Ba hlotsweng: dintlha tsa bao o ba hlotseng, le halofo ya dintlha tsa bao o lekaneng le bona.
classroom-scoring-swiss = Tlholo kapa phomolo ke ntlha e le 1, mme tekano ke ½.
classroom-scoring-round-robin = Tlholo ke ntlha e le 1, mme tekano ke ½.
classroom-scoring-knockout = Mokgahlelo ka mong oo o o fetang ke ntlha e le 1.
classroom-champions =
    { $count ->
        [one] { $names } ke mampodi!
       *[other] Bomampodi mmoho: { $names }
    }
classroom-by-tie-break = Qeto e entswe ka karohanyo.
classroom-no-champion = E fedile pele mampodi a tsebahala.
classroom-disputed = Disebediswa tse pedi ha di dumellane ka sephetho, kahoo maemo a ka nna a fetoha.
classroom-extra-round = Bapala mokgahlelo o mong
classroom-end = Fedisa jwale
classroom-end-question = Na o fedisa tlhodisano maemo a le tjena? O ka e bula hape.
classroom-reopen = E bule hape
classroom-delete = Hlakola tlhodisano
classroom-delete-question = Na o hlakola “{ $name }” ruri? Dipapadi tsa yona di sala lenaneng la dikgabane.

classroom-print-line = Leqephe ka leng le ka hatiswa jwale, kapa la bolokwa e le faele hore le hatiswe nqa e nngwe.
classroom-print-now = Hatisa
classroom-save-file = Boloka e le faele
classroom-saved = Faele e bolokilwe.
classroom-export = Boloka maemo (CSV)
classroom-board-sheet = Boto le melao
classroom-board-of = Boto ya { $game }
classroom-board-line = Hatisetsa tafole ka nngwe e le nngwe.
classroom-pieces =
    { $game ->
        [tsoro] E mong le e mong o hloka dipeo kapa dikwahelo tsa dibotlolo tse 3, ka mebala e mmedi.
        [moruba] Le hloka dinawa kapa majwana a 64, a mabedi mokoting ka mong. Dulang mahlakoreng a malelele.
        [diketo] Le hloka majwana a 10 ka sedikadikweng, le lejwe le leholwanyane la gho.
       *[other] E mong le e mong o hloka majwe kapa dikwahelo tsa dibotlolo tse 12, ka mebala e mmedi.
    }
classroom-seeds-as-shown = Le hloka dinawa kapa majwana a { $seeds }, le le leng lethebeng ka leng. Dulang mahlakoreng a malelele.
classroom-diketo-rules =
    Akgela gho hodimo, suthisa majwe ka lona letsoho leo, ebe o kapa gho.
    Mohato wa 1: ntsha majwe, le le leng ka nako ha o akgela.
    Mohato wa 2: a kgutlise, ka mabedi.
    Mohato wa 3: ntsha a 3, 3, 3 le 1.
    Mohato wa 4: kgutlisa a 4, 4 le 2.
    Mohato wa 5: ntsha a 5 le a 5.
    Mohato wa 6: kgutlisa a 10 kaofela ka nako e le nngwe.
    Ha o diha gho kapa o suthisa palo e fosahetseng, majwe a ho akgela hoo a kgutlela morao, mme ke lekgetlo la sebapadi se seng.
    Lekgetlong la hao le latelang, tswela pele moo o neng o le teng. Wa pele ho qeta mohato wa 6 o a hlola.
classroom-pairing-sheet = Leqephe la dipara
classroom-table = Tafole
classroom-starts = O bapala pele
classroom-second = O a latela
classroom-result = Sephetho
classroom-certificates = Disetifikeiti
classroom-certificate = Setifikeiti
classroom-certificates-for-all = Se le seng ho ngwana ka mong ya bapetseng
classroom-no-certificates = Ba maemong a mararo a pele ba fumana setifikeiti ha tlhodisano e fedile.
classroom-award =
    { $place ->
        [1] Mampodi
        [2] Boemo ba bobedi
        [3] Boemo ba boraro
       *[other] O bapetse hantle
    }
classroom-certificate-line = Tlhodisano ya { $game } ya dibapadi tse { $count }
classroom-signature = Titjhere

classroom-guide-title-start = Ho tloha lenaneng la tlelase ho ya mokgahlelong wa 1
classroom-guide-text-start =
    Tobetsa “Tlelaseng”, ebe “Tlhodisano e ntjha”.
    Tobetsa “Bula lenane la tlelase” o kgethe faele ya hao, kapa o manamise mabitso. A hlahlobe, ebe o tobetsa “Sebedisa mabitso ana”. Nakong e tlang, tobetsa tlelase ya hao feela.
    Kgomo e botsa ka mola o mong le o mong oo e sa kgodisehang ka ona. Tobetsa mola ho o tlohela kapa ho o kgutlisa, o lokise tlelase haeba e fosahetse.
    Kgetha papadi le nako eo o nang le yona. Kgomo e sisinya moralo o lekanang.
    Tobetsa “Qala mokgahlelo wa 1”, ebe “Porojekta”. Ngwana ka mong o fumana lebitso la hae le tafole ya hae.
classroom-guide-title-round = Nakong ya mokgahlelo
classroom-guide-text-round =
    Ngwana ya nang le letheba o bapala pele. Qadisa watjhe ha bohle ba dutse.
    Bakeng sa papadi e botong ya sebele, tobetsa lebitso la mohlodi, kapa = ha e le tekano. Ho bapala sesebedisweng sena, tobetsa kgutlotharo ya tafole eo.
    Ha nako e fela, ho hlola ya nang le dikgomo kapa dipeo tse ngata, ho seng jwalo ke tekano. “Fedisa nako” e o balla tsona dipapading tse sesebedisweng sena.
    Papadi e sesebedisweng sena le yona e bontsha watjhe. Papading ya boto, ha e re “Nako e fedile”, e tobetse. Ho thunya ho ntseng ho kgethwa ho a balwa.
    Ha diphetho di kene, tobetsa “Mokgahlelo o latelang”.
    Tlhodisano e fela feela ha tafole ka nngwe ya mokgahlelo ka mong e na le sephetho. Kgomo e bontsha mokgahlelo o sa se hlokang.
    Ho fetola para pele e bapala, kapa ho fa ngwana e mong phomolo, tobetsa “Fapanya bana ba babedi” ka tlasa ditafole.
    E qetella ka sethala sa bahlodi le ba leshome ba ka pele. Ba bang ba tlasa “Maemo ohle le dikarohanyo”.
classroom-guide-title-room = Difounong tsa bana
classroom-guide-text-room =
    Khomphutheng, tobetsa “Bula phaposi” le tlelase ya hao. Ngwana ka mong o hokela ho Wi-Fi kapa hotspot ya hao, a skene khoutu ya QR, a tobetse lebitso la hae.
    Hotspot ya Windows e nka disebediswa tse 8, ya Android tse 5 ho isa ho 10. Ho tse ding, sebedisa routa, kapa bana ba babedi ba arolelane founo ha ba bang ba bapala pampiring.
    Founo ka nngwe e bontsha tafole ya yona, mme diphetho di a ikenya. “Diboto tse bapalwang” e bontsha dipapadi, mme “Nchebeng” e emisa bohle.
    Lebitso le fosahetse? Tlasa “Phaposi”, le tobetse ho le lokolla. Ha khomphutha e qala botjha, tobetsa “Bula phaposi hape”. Kwala phaposi kamora thuto.
classroom-guide-title-mistakes = Kamora ho tobetsa ka phoso
classroom-guide-text-mistakes =
    Motsu o kobehileng o ka hodimo o etsolla phetoho ya ho qetela: sephetho, mokgahlelo o motjha, kapa ngwana ya tinngweng.
    O tobeditse lebitso le fosahetseng? Tobetsa le nepahetseng. Motsu o pela lebitso la mokgahlelo o kgutlela mekgahlelong e fetileng.
    Ha para e bapala dipapadi tse pedi, Kgomo e botsa hore na o kenya papadi ya bobedi kapa o a lokisa.
    Mokgahlelo oo ho seng ya bapetseng ho wona o ka etsollwa, ka konopo e ka tlasa ditafole tsa wona.
classroom-guide-title-children = Ba fihlang morao, ba siyo kapa ba tsamayang pele ho nako
classroom-guide-text-children =
    Tlasa “Bana”, tima lebitso la mang kapa mang ya siyo, kapa o tobetse “Kenya ya fihlang morao”. Ho fetoha feela ditafole tse tlamehang ho fetoha.
    Bakeng sa ya fihlang morao, tobetsa lebitso leo Kgomo e le tsebang kapa o ngole le letjha. Ngwana e motjha o kena tlelaseng ya ba bang.
classroom-guide-title-formats = Mekgwa e meraro
classroom-guide-text-formats =
    Swiss e loketse tlelase yohle: bohle ba bapala mokgahlelong o mong le o mong, mme bahlodi ba kopana le bahlodi. Ha palo e sa arolehe ka pedi, ngwana a le mong o a phomola mme o fumana ntlha. Ha mekgahlelo e le mengata mme bana ba le mmalwa, ba babedi ba ka kopana hape, mme Kgomo e a bolela.
    Mokgwa wa “Bohle ba a kopana” o loketse sehlopha se senyane: e mong le e mong o bapala le bohle.
    Mokgweng wa ho ntshana, ya hlotsweng o a tswa. Ba lekaneng ba fapanyetsana mebala, ba bapale hape hanngwe. Ha le yona e le tekano, ngwana ya bapetseng wa bobedi ho yona o fetela pele.
    Bana ba lekanang ka dintlha ba arolwa ka dikarohanyo tse hlalositsweng tlasa “Maemo”.
classroom-guide-title-teams = Matlo le dikolo
classroom-guide-text-teams =
    Haeba lenane la tlelase le na le kholomo ya ntlo kapa ya sekolo, Kgomo e a e bala. Ho seng jwalo, ngola sekolo ka tlasa mabitso, kapa o tobetse “Dihlopha” o kgethele ngwana ka mong.
    Bakeng sa ditlelase tse fetang e le nngwe, tobetsa “Ditlelase tse mmalwa hammoho” tlhodisanong e ntjha. “Arohanya ba sehlopha se le seng” e ba bapadisa le dihlopha tse ding moo dipalo di dumelang.
    Peresente ya sehlopha ke karolo ya sona ya dintlha dipapading le ba bang, kahoo sehlopha se senyenyane se ka hlola se seholo.
classroom-guide-title-season = Sehla
classroom-guide-text-season =
    Tobetsa “Sehla se setjha”, o se rehe lebitso, mme o bulele ditlhodisano tse balwang, tsa dipapadi dife kapa dife. Kamora tlhodisano e latelang, bula sehla o tobetse “Fetola” ho e kenya.
    Sehla se na le lenane le le leng la bana le le leng la dihlopha. Se bontshe ka “Porojekta”, o se hatise, kapa o se bolokele spreadsheet.
classroom-guide-title-teach = Ho ruta papadi
classroom-guide-text-teach =
    Tlasa “Ruta papadi” ho na le thuto ka mongolo o moholo bakeng sa porojekta, boto e ka hatiswang, le maqephe a diphazele le dikarabo tsa tsona.
    “Tswelopele ya tlelase” e bontsha hore ke mang ya ithutileng eng, le dikakaretso. Tshwaya ngwana ya ithutileng pampiring.
classroom-guide-title-year = Selemo se tlang
classroom-guide-text-year =
    Bula lenane le letjha la tlelase jwalo ka tlwaelo. Kgomo e lemoha bana bao e ba tsebang, mme e botsa hang. Tobetsa “Ba fallise”, mme ba boloka ditekanyetso, tswelopele le dihlopha tsa bona.
    Haeba lenane le tlatsa tlelase ka bana ba batjha, Kgomo e botsa hore na ba ngwahola ba ntshwe ho yona. Ditlhodisano tse fedileng di boloka ditlelase le dihlopha tseo di neng di na le tsona.
classroom-guide-title-print = Pampiri
classroom-guide-text-print =
    Tlasa “Hatisa” ho na le boto le melao ya yona, maqephe a dipara, maemo le disetifikeiti. Ha o na porinta? Tobetsa “Boloka e le faele”, o e hatise nqa e nngwe.
classroom-guide-title-safe = Ho boloka diphetho di sireletsehile
classroom-guide-text-safe =
    Sephetho ka seng se bolokwa hang ha o se tobetsa. Ha motlakase o ka tima, bula Kgomo hape o tobetse tlhodisano ya hao.
    Qetellong ya letsatsi, tobetsa “Etsa bekapo”, o boloke faele ho USB.
    Ho kopanya kapa ho kgutlisa ho etsahala ka botlalo, kapa ho se etsahale ho hang. Ha motlakase o ka tima hara hona, Kgomo e bolela se etsahetseng ha o e bula hape.
    PIN, e setwang tlasa “Etsa bekapo”, e kotjwa bakeng sa ditokiso, ho etsolla, ho bulela kapa ho tima bana, mekgahlelo e eketsehileng le ho fedisa nako pele e fela. E thibela bana ba ratang ho tseba, mme ha e etse ho feta moo.
    PIN e boetse e sireletsa ho fapanya, dihlopha, dihla, matshwao le ho fallisetsa bana tlelaseng e ntjha.
classroom-guide-title-devices = Disebediswa tse fetang se le seng
classroom-guide-text-devices =
    Sesebedisweng se seng, tobetsa “Boloka bekapo”. Ho se seng, tobetsa “Bula bekapo”, o bale se tla fetoha, ebe o tobetsa “Kopanya”. Etsa jwalo ka tatellano efe kapa efe, hangata kamoo o ratang.
    Kenya diphetho sesebedisweng sefe kapa sefe. Di kopanye ho se le seng, o etse dipara tsa mokgahlelo o latelang teng, ebe o di kopanya hape ho se seng. Ha ka bobedi di entse dipara, ho sala tse nang le diphetho tse ngata.
    Ha disebediswa di sa dumellane, mohlala ka mohlodi, ho bolokwa mahlakore ka bobedi, a tshwauwe ka letshwao la temoso. Tobetsa “Rarolla phapang”, ebe se nepahetseng. Ha ho mampodi ho fihlela o entse jwalo.
    Pele ho kopanya, Kgomo e botsa ka bana bao mabitso a bona a tshwanang, mme e o dumella ho boloka tlhodisano e hlakotsweng sesebedisweng se seng.
    Ho kopanya ha ho kgutlise ngwana ya hlakotsweng. “Kgutlisa” yona e a mo kgutlisa, hobane e tlosa tsohle sesebedisweng, e kenye tsa bekapo.
