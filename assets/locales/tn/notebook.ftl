study-hide-computer = Fitlha metsamao ya khomphiutha
study-main-line = Boela kwa motshamekong
study-notes = Dikakgelo ka motsamao o
study-no-mark = Ga go letshwao
study-comment = Kakgelo
study-before = Kakgelo pele ga motsamao
study-promote = E dire tsela e kgolo
study-cut = Phimola go tloga fa
study-cut-question = A o phimola metsamao { $first } go ya go { $last }, le ditsela tse dingwe le dikakgelo tsa yona?
study-save = Boloka
study-saved = E bolokilwe mo bukaneng.
study-details = Tshedimosetso
study-draft = Ya nakwana
study-plain-counters = Didiko fela
study-title = Leina
study-player = Motshameki: { $side }
study-event = Tiragalo
study-date = Letlha
study-result = Pholo
study-won = { $side } o fentse
study-drawn = Tekano
study-no-result = Ga go pholo
notebook = Bukana
notebook-studies = Metshameko le ditlhotlhomiso
notebook-empty = Ga go ise go bolokwe sepe fa. Boloka tiro ya gago go tswa mo botong ya tshekatsheko, kgotsa kwala motshameko.
notebook-untitled = Ga go leina
notebook-other-version = E fetotswe mo didirisweng tse pedi: o ke mofuta o mongwe
notebook-search = Batla motshameki, tiragalo kgotsa leina
notebook-any-rules = Melao yotlhe
notebook-found = Tse di bonweng: { $count }
notebook-delete = Phimola { $title }
notebook-delete-question = A o phimola “{ $title }”, mmogo le ditsela tse dingwe le dikakgelo? Se ga se kake sa dirololwa.
notebook-record = Kwala motshameko wa mmatota
notebook-record-moves = Kwala metsamao, jaaka 1. d2 2. b6, kgotsa tlogela fa go le lolea o bo o e tobetsa mo botong morago.
notebook-kept = Metshameko e e tsentsweng mo bukaneng: { $count }.
notebook-known = Metshameko e e neng e setse e le teng: { $count }.
notebook-refused = Metshameko e e sa buisegang: { $count }.
notebook-refused-game = Motshameko { $number }: { $why }
notebook-error-no-such-study = Tlhotlhomiso eo ga e tlhole e le fa.
notebook-error-full = Tlhotlhomiso e e tletse. Phimola tsela nngwe, kgotsa simolola tlhotlhomiso e nngwe.
notebook-error-nameless = E neye leina, motshameki kgotsa tiragalo pele.
notebook-error-long-comment = Kakgelo ga e a tshwanela go feta ditlhaka di le { $comment }.
notebook-error-long-detail = Leina, tiragalo kgotsa letlha ga di a tshwanela go feta ditlhaka di le { $detail }.
notebook-error-wrong-result = Metsamao e fedisa motshameko ka pholo e sele.
notebook-error-too-many-games = Faele ga e a tshwanela go feta metshameko e le { $games }.
notebook-error-no-such-mistake = Lelepa leo ga le tlhole le le fa.
error-text-too-deep = Mokwalo oo o na le ditsela tse dingwe tse di tsenaneng go feta ga { $limit }.
open-more-games = Go butswe motshameko wa ntlha fela mo mokwalong o. Go e boloka yotlhe, bula mokwalo ka menu ya boto ya tshekatsheko.
open-unplayable = Ditsela tse dingwe tse di sa tshamekegeng di bolokilwe e le dikakgelo ({ $count }): { $quotes }
records-effects-studies-added = Ditlhotlhomiso tse di tsentsweng ({ $count })
records-effects-studies-changed = Ditlhotlhomiso tse di fetotsweng ({ $count })
records-effects-studies-removed = Ditlhotlhomiso tse di tlositsweng ({ $count })
grade-forced = Pateletso
grade-best = O a gaisa
grade-good = O siame
grade-inaccuracy = Phoso e nnye
grade-mistake = Phoso
grade-blunder = Phoso e kgolo
review-reply = Morago ga { $played }, { $side } o tshameka { $reply }.
review-cost =
    { $game ->
        [moruba]
            { $count ->
                [one] Seo se felela se tsere peo e le 1.
               *[other] Seo se felela se tsere dipeo di le { $count }.
            }
        [shax]
            { $count ->
                [one] Seo se felela se tsere letlapa le le 1.
               *[other] Seo se felela se tsere matlapa a le { $count }.
            }
       *[other]
            { $count ->
                [one] Seo se felela se tsere kgomo e le 1.
               *[other] Seo se felela se tsere dikgomo di le { $count }.
            }
    }
review-fall = Ditšhono tsa ga { $side }: { $to }%, go na le { $from }%.
review-show-why = Bontsha lebaka
review-show-better = Motsamao o o botoka
review-accuracy = Go nepa: { $percent }%
review-cut-short = Ka nako eo boto e ne e eme jaana: { $standing }.
mistakes = Malepa a metshameko ya gago
mistakes-practise = Ikatise ka diphoso tsa gago
mistakes-pile = A gompieno: { $due } · A a tla boang: { $resting } · A a ithutilweng: { $learnt }
mistakes-task = Ke sebaka sa ga { $side }. Mo motshamekong o tshamekile { $played }. Batla motsamao o o botoka.
mistakes-due = A a setseng gompieno: { $count }
mistakes-none-due = Ga go a sala sepe gompieno. Thadiso e fetola diphoso tsa gago tse di bonalang sentle go nna malepa.
mistakes-effect = Malepa a yo o tshamekang a se na leina a a fetoga.
mistakes-wrong = Go na le motsamao o o botoka.
mistakes-again = Leka gape
mistakes-solved = O tshamekile sentle! Lelepa le le tla boa ka letsatsi le lengwe.
mistakes-learnt = O tshamekile sentle! O ithutile lelepa le.
match-length = Metshameko
match-single = O le mongwe
match-best-of = Mofenyi mo go { $games }
match-next = Motshameko o o latelang
match-new = Motseletsele o mošwa
match-points = Dintlha: { $points }
match-game = Morago ga motshameko { $number } mo go { $games }:
match-run = Morago ga metshameko e le { $count }:
match-won = { $name } o fentse motseletsele!
match-drawn = Motseletsele o fedile ka tekano.
clock-other = E nngwe
clock-minutes = Metsotso ka motshameki (1 go ya go { $most })
clock-seconds = Metsotswana ka motsamao (0 go ya go { $most })
table-clock = Tshupanako ya motshameko
table-clock-about = Ke ya motshameko mo botong ya mmatota. Bayang sediriswa fa gare ga lona. Morago ga motsamao mongwe le mongwe, tobetsa halofo ya gago.
table-clock-start = Bontsha tshupanako
table-clock-far = Tshupanako ya kwa godimo kgotsa ya molema
table-clock-near = Tshupanako ya kwa tlase kgotsa ya moja
table-clock-pause = Emisa
table-clock-reset = Simolola gape
table-clock-reset-question = A o busetsa ditshupanako tsoopedi kwa tshimologong?
table-clock-out = Nako e fedile
