study-hide-computer = Uta mesepelo ya khomphutha
study-main-line = Boela papading
study-notes = Dinoutse tša mosepelo wo
study-no-mark = Ga go leswao
study-comment = Tlhaloso
study-before = Tlhaloso pele ga mosepelo
study-promote = Dira tsela ye ye kgolo
study-cut = Phumola go tloga mo
study-cut-question = Phumola mesepelo go tloga go { $first } go fihla go { $last }, le ditsela tša yona tša ka thoko le ditlhaloso?
study-save = Boloka
study-saved = E bolokilwe pukung ya dinoutse.
study-details = Tshedimošo
study-draft = Sethalwa
study-plain-counters = Diripana tše bonolo
study-title = Leina
study-player = Moraloki: { $side }
study-event = Tiragalo
study-date = Letšatšikgwedi
study-result = Poelo
study-won = { $side } o fentše
study-drawn = Tekano
study-no-result = Ga go poelo
notebook = Puku ya dinoutse
notebook-studies = Dipapadi le dinyakišišo
notebook-empty = Ga go ešo gwa bolokwa selo mo. Boloka mošomo wa gago wa boto ya tshekatsheko, goba o ngwale papadi.
notebook-untitled = Ga go leina
notebook-other-version = E fetotšwe didirišweng tše pedi: ye ke khopi ye nngwe
notebook-search = Nyaka moraloki, tiragalo goba leina
notebook-any-rules = Melao ka moka
notebook-found = Go hweditšwe: { $count }
notebook-delete = Phumola { $title }
notebook-delete-question = Phumola “{ $title }”, le ditsela tša ka thoko le ditlhaloso? Se se ka se dirollwe.
notebook-record = Ngwala papadi ya nnete
notebook-record-moves = Ngwala mesepelo, mohlala 1. d2 2. b6, goba o tlogele mo go se na selo o e kgotle botong ka morago.
notebook-kept = Dipapadi tše di tsentšwego pukung ya dinoutse: { $count }.
notebook-known = Dipapadi tše di bego di šetše di le gona: { $count }.
notebook-refused = Dipapadi tše di sego tša balega: { $count }.
notebook-refused-game = Papadi ya { $number }: { $why }
notebook-error-no-such-study = Nyakišišo yeo ga e sa le gona.
notebook-error-full = Nyakišišo ye e tletše. Phumola tsela e tee, goba o thome nyakišišo ye nngwe.
notebook-error-nameless = E fe leina, moraloki goba tiragalo pele.
notebook-error-long-comment = Tlhaloso ga ya swanela go feta ditlhaka tše { $comment }.
notebook-error-long-detail = Leina, tiragalo goba letšatšikgwedi ga di a swanela go feta ditlhaka tše { $detail }.
notebook-error-wrong-result = Mesepelo e fetša papadi ka poelo ye nngwe.
notebook-error-too-many-games = Faele ga ya swanela go feta dipapadi tše { $games }.
notebook-error-no-such-mistake = Phazele yeo ga e sa le gona.
error-text-too-deep = Sengwalwa seo se na le ditsela tša ka thoko tše di tsenelanego go feta makga a { $limit }.
open-more-games = Go butšwe papadi ya pele fela sengwalweng se. Go di boloka ka moka, se bule lenaneong la boto ya tshekatsheko.
open-unplayable = Ditsela tša ka thoko tše di sa ralokegego di bolokwa e le ditlhaloso ({ $count }): { $quotes }
records-effects-studies-added = Dinyakišišo tše di tsentšwego ({ $count })
records-effects-studies-changed = Dinyakišišo tše di fetotšwego ({ $count })
records-effects-studies-removed = Dinyakišišo tše di tlošitšwego ({ $count })
grade-forced = Kgapeletšo
grade-best = Kaonekaone
grade-good = Botse
grade-inaccuracy = Phošwana
grade-mistake = Phošo
grade-blunder = Phošo ye kgolo
review-reply = Ka morago ga { $played }, { $side } o raloka { $reply }.
review-cost =
    { $game ->
        [moruba]
            { $count ->
                [one] Seo se feleletša se thopile peu e 1.
               *[other] Seo se feleletša se thopile dipeu tše { $count }.
            }
        [shax]
            { $count ->
                [one] Seo se feleletša se tšere leswika le 1.
               *[other] Seo se feleletša se tšere maswika a { $count }.
            }
       *[other]
            { $count ->
                [one] Seo se feleletša se tšere kgomo e 1.
               *[other] Seo se feleletša se tšere dikgomo tše { $count }.
            }
    }
review-fall = Kgonagalo ya { $side }: { $to }%, go e na le { $from }%.
review-show-why = Bontšha lebaka
review-show-better = Mosepelo wo kaone
review-accuracy = Nepagalo: { $percent }%
review-cut-short = Ka nako yeo boto e be e eme ka tsela ye: { $standing }.
mistakes = Diphazele tša dipapadi tša gago
mistakes-practise = Ithute ka diphošo tša ka
mistakes-pile = Tša lehono: { $due } · Tše di tlago boa: { $resting } · Tše o ithutilego: { $learnt }
mistakes-task = Ke sebaka sa { $side }. Papading o ralokile { $played }. Nyaka mosepelo wo kaone.
mistakes-due = Tše di šetšego lehono: { $count }
mistakes-none-due = Ga go se se šetšego lehono. Tekolo e fetola diphošo tša gago tše di lego molaleng go ba diphazele.
mistakes-effect = Diphazele tša yo a ralokago ntle le leina di a fetoga.
mistakes-wrong = Go na le mosepelo wo kaone.
mistakes-again = Leka gape
mistakes-solved = O ralokile gabotse! Ye e tla boa ka letšatši le lengwe.
mistakes-learnt = O ralokile gabotse! O ithutile ye.
match-length = Dipapadi
match-single = Papadi e tee
match-best-of = Mokaone go tše { $games }
match-next = Papadi ye e latelago
match-new = Tatelano ye mpsha
match-points = Dintlha: { $points }
match-game = Ka morago ga papadi ya { $number } go tše { $games }:
match-run = Ka morago ga dipapadi tše { $count }:
match-won = { $name } o fentše tatelano!
match-drawn = Tatelano e fedile ka tekano.
clock-other = Ye nngwe
clock-minutes = Metsotso ka moraloki (1 go ya go { $most })
clock-seconds = Metsotswana ka mosepelo (0 go ya go { $most })
table-clock = Sešupanako sa papadi
table-clock-about = Sa papadi ya boto ya nnete. Beang sedirišwa magareng ga lena. Ka morago ga mosepelo wo mongwe le wo mongwe, kgotla lehlakore la gago.
table-clock-start = Bontšha sešupanako
table-clock-far = Sešupanako sa godimo goba sa nngele
table-clock-near = Sešupanako sa tlase goba sa la go ja
table-clock-pause = Emiša
table-clock-reset = Thoma lefsa
table-clock-reset-question = Bušetša dišupanako ka bobedi mathomong?
table-clock-out = Nako e fedile
