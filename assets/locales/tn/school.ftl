team = Setlhopha
teams-title = Ditlhopha
teams-line = Setlhopha ke ntlo kgotsa sekolo. Lenaane la tlelase le le nang le kholomo eo le a di tlatsa, kgotsa o ka di tlhopha fa.
teams-add = Tsenya setlhopha
teams-name = Leina la setlhopha
teams-none = Ga go setlhopha
teams-all = Tsenya botlhe ba ba fa tlase mo go
teams-all-question = A o tsenya botlhe ba ba bontshitsweng ({ $count }) mo setlhopheng sa “{ $team }”?
teams-apart = Kgaoganya ba setlhopha se le sengwe
teams-round-robin = Mo go Botlhe le botlhe, ba setlhopha se le sengwe le bona ba a kopana. Metshameko eo ga e balelwe setlhopha.
teams-which = Ke setlhopha sefe se se nepagetseng?
teams-list-one = Ntlo kgotsa sekolo (o ka tlogela go le lolea)
teams-list-of = Setlhopha (se buisitswe e le { $team })
teams-list-rest = Setlhopha sa ba bangwe
teams-list-changes = Bana ba ba itsiweng ba ba tla fetolang ditlhopha: { $count }.
team-score = Maduo
team-games = Metshameko
team-scoring = Maduo a setlhopha ke kabelo ya sona ya dintlha tsa metshameko kgatlhanong le bana ba e seng ba sona, ka jalo bogolo jwa sona ga bo fetole sepe. Boikhutso ga bo balwe.
classes-several = Ditlelase di le mmalwa mmogo
classes-use = Dirisa ditlelase tse
swap-title = Refosanya bana ba babedi
swap-line = Tlhopha bana ba babedi ba ba tla refosanang mafelo. Go naya ngwana yo mongwe boikhutso, mo refosanye le yo o nang le jona.
swap-round-robin = Mo go Botlhe le botlhe, go refosanya go ka oketsa raonte.
swap-now = Refosanya
swap-done = { $first } le { $second } ba refosane mafelo.
swap-change = go refosanya { $first } le { $second }
classroom-error-cannot-swap = Tlhopha bana ba babedi ba ba leng teng, mo ditafoleng tse di farologaneng tsa raonte e e tshamekwang.
classroom-error-table-begun = Mongwe wa bana bao o simolotse go tshameka, ka jalo ga ba kake ba refosanngwa.
classroom-error-have-met = Seo se ka golaganya bana ba babedi ba ba setseng ba kopane. Mo go Botlhe le botlhe, bobedi bongwe le bongwe bo kopana gangwe.
finale-all = Maemo otlhe le dikgaoganyo
finale-crowd = Bana ba ba kopanetseng maemo a { $place }: { $count }
seasons-title = Ditlha
season-line = Setlha se tlhakanya dikgaisano go nna lenaane le le lengwe la bana le le le lengwe la ditlhopha.
season-new = Setlha se sešwa
season-name = Leina la setlha
season-choose = Tshuba dikgaisano tse di balwang. O ka tsenya tse dingwe moragonyana.
season-tournaments =
    { $count ->
        [one] Kgaisano e le 1
       *[other] Dikgaisano di le { $count }
    }
season-empty = Ga go kgaisano epe ya setlha se e e setseng e na le pholo.
season-scoring = Dintlha tsa ngwana mongwe le mongwe tsa dikgaisano tsotlhe di a tlhakanngwa. Fa ba babedi ba lekana, yo o fentseng gantsi go feta o kwa pele.
season-under-way = Kgaisano nngwe e sa ntse e tsweletse, mme e balwa jaaka e eme.
season-delete = Phimola setlha
season-delete-question = A o phimolela “{ $name }” ruri? Dikgaisano tsa setlha se di a sala.
classroom-error-no-such-season = Setlha seo ga se yo mo sedirisweng se.
records-effects-seasons-added = Ditlha tse di tsentsweng ({ $count })
records-effects-seasons-changed = Ditlha tse di fetotsweng ({ $count })
records-effects-seasons-removed = Ditlha tse di tlositsweng ({ $count })
records-effects-players-teams = Ditlhopha tse di fetotsweng ({ $count })
movers-found = Ba bašwa: { $new }. Ba ba setseng ba le mo tlelaseng e: { $known }. Ba ba itsiweng mo tlelaseng e nngwe: { $elsewhere }.
movers-title = A ke bona bana bao?
movers-question =
    { $count ->
        [one] Kgomo e itse lengwe la maina a mo tlelaseng e nngwe. A o fudusa ngwana yoo, le ditekanyetso le tswelelopele ya gagwe?
       *[other] Kgomo e itse a le { $count } a maina a mo ditlelaseng tse dingwe. A o fudusa bana bao, le ditekanyetso le tswelelopele ya bona?
    }
movers-leavers = Bana ba ngogola ba ba seyong mo lenaaneng le ({ $count }): ba ntshe mo tlelaseng. Ba sala ka direkoto tsa bona.
movers-yes = Ba fuduse
movers-no = Ke bana ba sele
movers-line = Tima mongwe le mongwe yo go tshwanang leina fela.
learnt-tick-line = Tshwaya lebokoso la ngwana yo o ithutileng motshameko mo pampiring.
learnt-tick = { $name } o ithutile { $game } mo pampiring
learnt-total = Ba ithutile, mo go { $count }
learnt-puzzles = Malepa a a rarabolotsweng
learnt-how = O ithutile { $game }
learnt-games = Metshameko e e ithutilweng
learnt-on-paper = Mo pampiring
learnt-all = Palogotlhe
teach-title = Ruta motshameko
teach-lesson = Thuto mo porojeketareng
teach-puzzles = Matlhare a malepa
teach-line = Morago ga moo, tshwaya bana ba ba o ithutileng.
teach-difficulty = Bothata
teach-sheet = Letlhare
teach-sheet-number = Letlhare { $number }
teach-no-puzzles = Motshameko o ga o na malepa a bothata joo.
teach-name-line = Leina: ______________________
teach-black = O tshameka ka tse dintsho, mme ke sebaka sa gago.
teach-black-in-hand = O tshameka ka tse dintsho. Mo seatleng: tse dintsho { $own }, tse ditshweu { $other }.
teach-your-holes = Mesima e e nang le mola o mokima ke ya gago.
teach-answers = Dikarabo
teach-answers-line = Tlamanyi (-) ke motsamao go tswa mo lefelong le lengwe go ya go le lengwe, mme x e tshwaya se se tsewang. Dikarabo tsa letlhakore le lengwe di mo masakaneng. Tsela e nngwe e e fitlhelelang maikaelelo le yona e nepagetse.
