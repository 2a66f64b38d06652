study-hide-computer = Pata metsamao ya khomphutha
study-main-line = Kgutlela papading
study-notes = Dinoutu ka motsamao ona
study-no-mark = Ha ho letshwao
study-comment = Tlhaloso
study-before = Tlhaloso pele ho motsamao
study-promote = Phahamisa tsela ena
study-cut = Hlakola ho tloha mona
study-cut-question = Hlakola metsamao ya { $first } ho isa ho { $last }, le ditsela le ditlhaloso tsa yona?
study-save = Boloka
study-saved = E bolokilwe bukeng ya dinoutu.
study-details = Dintlha ka botlalo
study-draft = Moralo
study-plain-counters = Dikotwana tse bonolo
study-title = Lebitso
study-player = Sebapadi: { $side }
study-event = Ketsahalo
study-date = Letsatsi
study-result = Sephetho
study-won = { $side } o hlotse
study-drawn = Tekano
study-no-result = Ha ho sephetho

notebook = Buka ya dinoutu
notebook-studies = Dipapadi le diphuputso
notebook-empty = Ha ho so bolokwe letho mona. Boloka mosebetsi wa hao botong ya tlhahlobo, kapa o ngole papadi.
notebook-untitled = Ha ho lebitso
notebook-other-version = E fetotswe disebedisweng tse pedi: ena ke kopi e nngwe
notebook-search = Batla sebapadi, ketsahalo kapa lebitso
notebook-any-rules = Melao yohle
notebook-found = Tse fumanweng: { $count }
notebook-delete = Hlakola { $title }
notebook-delete-question = Hlakola “{ $title }”, le ditsela le ditlhaloso tsa yona? Sena se ke ke sa etsollwa.
notebook-record = Ngola papadi ya nnete
notebook-record-moves = Ngola metsamao, jwalo ka 1. d2 2. b6, kapa o siye ho se na letho mme o e tobetse botong kamora moo.
notebook-kept = Dipapadi tse kentsweng bukeng ya dinoutu: { $count }.
notebook-known = Dipapadi tse neng di se di le teng: { $count }.
notebook-refused = Dipapadi tseo Kgomo e sa kgonang ho di bala: { $count }.
notebook-refused-game = Papadi ya { $number }: { $why }
notebook-error-no-such-study = Phuputso eo ha e sa le yo mona.
notebook-error-full = Phuputso ena e tletse. Hlakola tsela e nngwe, kapa o qale phuputso e ntjha.
notebook-error-nameless = Qala ka ho kenya lebitso, sebapadi kapa ketsahalo.
notebook-error-long-comment = Tlhaloso e ka ba le ditlhaku tse sa feteng { $comment }.
notebook-error-long-detail = Lebitso, ketsahalo kapa letsatsi di ka ba le ditlhaku tse sa feteng { $detail }.
notebook-error-wrong-result = Metsamao e qetella papadi ka sephetho se seng.
notebook-error-too-many-games = Faele e ka ba le dipapadi tse sa feteng { $games }.
notebook-error-no-such-mistake = Phazele eo ha e sa le yo mona.
error-text-too-deep = Mongolo oo o na le ditsela tse kenang ho tse ding ka makgetlo a fetang { $limit }.
open-more-games = Ho butswe papadi ya pele feela mongolong ona. Ho di boloka kaofela, o bule ho menyu ya boto ya tlhahlobo.
open-unplayable = Ditsela tse ke keng tsa bapalwa di bolokwa e le ditlhaloso ({ $count }): { $quotes }
records-effects-studies-added = Diphuputso tse kenngwang ({ $count })
records-effects-studies-changed = Diphuputso tse fetolwang ({ $count })
records-effects-studies-removed = Diphuputso tse tloswang ({ $count })

grade-forced = O qobelletswe
grade-best = O hlwahlwa
grade-good = O motle
grade-inaccuracy = Phoso e nyane
grade-mistake = Phoso
grade-blunder = Phoso e kgolo
review-reply = Kamora { $played }, { $side } o bapala { $reply }.
review-cost =
    { $game ->
        [moruba]
            { $count ->
                [one] Seo se qetella se hapile peo e le 1.
               *[other] Seo se qetella se hapile dipeo tse { $count }.
            }
        [shax]
            { $count ->
                [one] Seo se qetella se hapile lejwe le le 1.
               *[other] Seo se qetella se hapile majwe a { $count }.
            }
       *[other]
            { $count ->
                [one] Seo se qetella se hapile kgomo e le 1.
               *[other] Seo se qetella se hapile dikgomo tse { $count }.
            }
    }
review-fall = Menyetla ya { $side }: { $to }%, ho e na le { $from }%.
review-show-why = Bontsha lebaka
review-show-better = Motsamao o betere
review-accuracy = Ho nepa: { $percent }%
review-cut-short = Boto e ne e eme tjena: { $standing }.

mistakes = Diphazele tsa dipapadi tsa hao
mistakes-practise = Lokisa diphoso tsa ka
mistakes-pile = Tsa kajeno: { $due } · Tse tla kgutla: { $resting } · Tse ithutilweng: { $learnt }
mistakes-task = Ke lekgetlo la { $side }. Papading o bapetse { $played }. Fumana motsamao o betere.
mistakes-due = Tse setseng kajeno: { $count }
mistakes-none-due = Ha ho letho le setseng kajeno. Tekolo e fetola diphoso tsa hao tse hlakileng diphazele.
mistakes-effect = Diphazele tsa ya bapalang ntle le lebitso di a fetolwa.
mistakes-wrong = Ho na le motsamao o betere.
mistakes-again = Leka hape
mistakes-solved = O bapetse hantle! Ena e tla kgutla ka letsatsi le leng.
mistakes-learnt = O bapetse hantle! O ithutile ena.

match-length = Dipapadi
match-single = Papadi e le nngwe
match-best-of = Dipapadi tse { $games }
match-next = Papadi e latelang
match-new = Letoto le letjha
match-points = Dintlha: { $points }
match-game = Kamora papadi ya { $number } ho tse { $games }:
match-run = Kamora dipapadi tse { $count }:
match-won = { $name } o hlola letoto!
match-drawn = Letoto le fedile ka tekano.

clock-other = E nngwe
clock-minutes = Metsotso ka mong (1 ho isa ho { $most })
clock-seconds = Metsotswana ka motsamao (0 ho isa ho { $most })
table-clock = Watjhe ya papadi
table-clock-about = Ke ya papadi e botong ya nnete. Beang sesebediswa pakeng tsa lona. Kamora motsamao ka mong, tobetsa lehlakore la hao.
table-clock-start = Bontsha watjhe
table-clock-far = Watjhe e hodimo kapa e ka ho le letshehadi
table-clock-near = Watjhe e tlase kapa e ka ho le letona
table-clock-pause = Emisa
table-clock-reset = Qala botjha
table-clock-reset-question = Kgutlisetsa diwatjhe ka bobedi qalong?
table-clock-out = Nako e fedile
