team = Sehlopha
teams-title = Dihlopha
teams-line = Sehlopha ke ntlo goba sekolo. Lenaneo la klase le le nago le kholomo yeo le a di tlatša, goba o ka di bea mo.
teams-add = Tsenya sehlopha
teams-name = Leina la sehlopha
teams-none = Ga go sehlopha
teams-all = Tsenya bohle ba ka tlase go
teams-all-question = Tsenya bohle ba ba bontšhitšwego ({ $count }) sehlopheng sa “{ $team }”?
teams-apart = Aroganya ba sehlopha se tee
teams-round-robin = Go bohle le bohle, ba sehlopha se tee le bona ba a kopana. Dipapadi tšeo ga di balelwe sehlopha.
teams-which = Ke sehlopha sefe se se nepagetšego?
teams-list-one = Ntlo goba sekolo (o ka no se ngwale selo)
teams-list-of = Sehlopha (se badilwe e le { $team })
teams-list-rest = Sehlopha sa ba bangwe
teams-list-changes = Bana ba ba tsebjago ba ba tlago fetola dihlopha: { $count }.
team-score = Phesente
team-games = Dipapadi
team-scoring = Phesente ya sehlopha ke karolo ya sona ya dintlha tša dipapadi tša kgahlanong le bana ba ka ntle ga sona, ka gona bogolo bja sona ga bo dire phapano. Maikhutšo ga a balwe.
classes-several = Diklase tše mmalwa mmogo
classes-use = Diriša diklase tše
swap-title = Fapantšha bana ba babedi
swap-line = Kgetha bana ba babedi bao ba tlago fapantšha mafelo. Go fa ngwana yo mongwe maikhutšo, mo fapantšhe le yo a nago le ona.
swap-round-robin = Go bohle le bohle, go fapantšha go ka oketša raonte.
swap-now = Fapantšha
swap-done = { $first } le { $second } ba fapantšhitše mafelo.
swap-change = go fapantšha { $first } le { $second }
classroom-error-cannot-swap = Kgetha bana ba babedi ba ba lego gona, ditafoleng tša go fapana tša raonte ye e ralokwago.
classroom-error-table-begun = Yo mongwe wa bana bao o thomile go raloka, ka gona ba ka se fapantšhwe.
classroom-error-have-met = Seo se ka kopanya bana ba babedi ba ba šetšego ba kopane. Go bohle le bohle, para e kopana gatee.
finale-all = Maemo ka moka le dikgaoganyo
finale-crowd = Bana ba ba abelanago maemo a { $place }: { $count }
seasons-title = Dihla
season-line = Sehla se hlakanya diphadišano go ba lenaneo le tee la bana le le tee la dihlopha.
season-new = Sehla se sefsa
season-name = Leina la sehla
season-choose = Bulela diphadišano tše di balwago. O ka tsenya tše dingwe ka morago.
season-tournaments =
    { $count ->
        [one] Phadišano e 1
       *[other] Diphadišano tše { $count }
    }
season-empty = Ga go phadišano ya sehla se ye e šetšego e na le poelo.
season-scoring = Dintlha tša ngwana tša diphadišano ka moka di a hlakanywa. Go ba babedi ba ba lekanago, wa diphenyo tše ntši o pele.
season-under-way = Phadišano ye nngwe e sa tšwela pele, gomme e balwa ka mo e lego ka gona.
season-delete = Phumola sehla
season-delete-question = Phumola “{ $name }” sa ruri? Diphadišano tša sona di a šala.
classroom-error-no-such-season = Sehla seo ga se gona sedirišweng se.
records-effects-seasons-added = Dihla tše di tsentšwego ({ $count })
records-effects-seasons-changed = Dihla tše di fetotšwego ({ $count })
records-effects-seasons-removed = Dihla tše di tlošitšwego ({ $count })
records-effects-players-teams = Dihlopha tše di fetotšwego ({ $count })
movers-found = Ba bafsa: { $new }. Ba šetšego ba le klaseng ye: { $known }. Ba tsebjago klaseng ye nngwe: { $elsewhere }.
movers-title = Ke bona bana bao?
movers-question =
    { $count ->
        [one] Kgomo e tseba le tee la maina a klaseng ye nngwe. Šuthiša ngwana yoo, le dikelo le tšwelopele ya gagwe?
       *[other] Kgomo e tseba a { $count } a maina a diklaseng tše dingwe. Šuthiša bana bao, le dikelo le tšwelopele ya bona?
    }
movers-leavers = Bana ba ngwagola ba ba sego lenaneong le ({ $count }): ba ntšhe ka klaseng. Ba šala le direkhoto tša bona.
movers-yes = Ba šuthiše
movers-no = Ke bana ba bangwe
movers-line = Tima yo a swanago ka leina fela.
learnt-tick-line = Swaya lepokisi la ngwana yo a ithutilego papadi pampiring.
learnt-tick = { $name } o ithutile { $game } pampiring
learnt-total = Ba ithutilego, go ba { $count }
learnt-puzzles = Diphazele tše di rarolotšwego
learnt-how = O ithutile { $game }
learnt-games = Dipapadi tše di ithutilwego
learnt-on-paper = Pampiring
learnt-all = Palomoka
teach-title = Ruta papadi
teach-lesson = Thuto ka projekthara
teach-puzzles = Matlakala a diphazele
teach-line = Ka morago, swaya bana ba ba ithutilego yona.
teach-difficulty = Bothata
teach-sheet = Letlakala
teach-sheet-number = Letlakala la { $number }
teach-no-puzzles = Papadi ye ga e na diphazele tša bothata bjoo.
teach-name-line = Leina: ______________________
teach-black = Wena o Moso, gomme ke sebaka sa gago.
teach-black-in-hand = Wena o Moso. Seatleng: Moso { $own }, Mošweu { $other }.
teach-your-holes = Melete ya mothalo wo mokoto ke ya gago.
teach-answers = Dikarabo
teach-answers-line = Mothalwana ke mosepelo go tloga lefelong go ya go le lengwe, gomme x e swaya se se tšewago. Dikarabo tša yo mongwe di ka mašakaneng. Tsela ye nngwe ye e fihlelelago nepo le yona e nepagetše.
