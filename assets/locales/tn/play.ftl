side-first =
    { $game ->
        [shax] Mosweu
        [tsoro] Montsho
       *[other] Serolwana
    }
side-second =
    { $game ->
        [shax] Montsho
        [tsoro] Mosweu
       *[other] Mohibidu
    }
level-1 = Khudu
level-2 = Mmutla
level-3 = Tshephe
level-4 = Pitse ya naga
level-5 = Phokojwe
level-6 = Nare
level-7 = Nkwe
level-8 = Tau
level-9 = Tlou
level-numbered = { $number } · { $name }
setup-opponent = Tshameka le
setup-level = Maatla
setup-thinking = Nako ya go akanya ka motsamao
setup-seconds = { $seconds ->
    [one] Motsotswana o le { $seconds }
   *[other] Metsotswana e le { $seconds }
}
setup-side = Wena o
setup-side-first = { $side }, wa ntlha
setup-side-second = { $side }, wa bobedi
setup-rules = Melao
setup-clock = Tshupanako
setup-start = Tshameka
clock-none = Ga e yo
clock-control = { $minutes } min + { $seconds } s
rules-name-morabaraba = Mzansi
rules-line-morabaraba = Go boela mo moleng wa tse tharo ka yona nako eo go a letlelelwa, mme ga go thuntshe.
rules-name-morabaraba-classic = Ya gale
rules-line-morabaraba-classic = Mola wa tse tharo o thuntsha ka metlha. Metsamao e le lesome ka motshameki go sa thuntshiwe ke tekano.
rules-name-morabaraba-tournament = Kgaisano
rules-line-morabaraba-tournament = Kgomo ga e a letlelelwa go tswa mo moleng wa tse tharo o o sa tswang go dirwa go ya go o mongwe. Tekano e tshwana le mo go Ya gale.
rules-name-morabaraba-sport = Sepoto
rules-line-morabaraba-sport = E latela Mind Sports South Africa. Ga go boelwe ka yona nako eo go tswa mo moleng wa tse tharo go ya go o mongwe.
rules-name-morabaraba-sesotho = Sesotho
rules-line-morabaraba-sesotho = Boto ya Lesotho: mafelo a le 25, le bogare. Mela e mekhutshwane e e sekameng ga se mela ya tse tharo.
rules-name-shax = Jaaka Morabaraba
rules-line-shax = Matlapa a mararo a ka fofa, mme matlapa a a mo moleng wa tse tharo a sireletsegile.
rules-name-shax-traditional = Ya setso
rules-line-shax-traditional = Ga go fofiwe, mme mola wa tse tharo ga o sireletse.
rules-name-tsoro = Tlola fa o rata
rules-line-tsoro = Reledisa kgotsa tlola jaaka o rata. Batshameki ba ba kelotlhoko ba a lekana.
rules-name-tsoro-last-resort = Tlola fela fa o thibilwe
rules-line-tsoro-last-resort = Tlola fela fa o sa kgone go reledisa. Montsho a ka tlhomamisa phenyo.
rules-name-moruba = Mzansi
rules-line-moruba = Dipeo tse di gapilweng di jalwa gape mo letlhakoreng la gago.
rules-name-moruba-traditional = Ya setso
rules-line-moruba-traditional = Gapa o le mo mosimeng o o lolea, o tseye mosima o mongwe gape. Dipeo di tswa mo botong.
rules-name-moruba-mefuvha = Mefuvha (Venda)
rules-line-moruba-mefuvha = Jaaka Ya setso, ka tshimologo ya Venda le motsamao wa ntlha o o beilweng.
rules-name-moruba-tsoro = Tsoro (Shona)
rules-line-moruba-tsoro = Dipeo di simolola mo meleng ya kwa morago. Tse di gapilweng di tswa mo botong, go se na mosima wa tlaleletso.
rules-sized = { $rules }, dikholomo di le { $columns }
rules-title = { $game }: { $rules }
house-rules = Melao ya gae
house-make = Dira melao ya gae
house-unsaved = Melao ya motshameko wa gago wa bofelo.
house-base = Melao e e simolola mo go { $game }: { $rules }. Fetola e o e ratang.
house-name = Leina la melao e
house-save = Boloka melao e
house-saved = Melao ya gae e e bolokilweng
house-delete = Phimola { $name }
house-delete-question = A o phimola melao ya gae “{ $name }”? Metshameko e e e dirisang e sala ka yona.
house-replace = Emisetsa
house-replace-question = Go setse go na le melao ya gae e e bidiwang “{ $name }”. A o e emisetsa ka e?
option-remake = Go dira mola wa tse tharo gape
option-remake-no-shot = Go boa ka yona nako eo ga go ke go thuntsha
option-remake-free = Mola wa tse tharo o thuntsha ka metlha
option-remake-tournament = Ga go tswiwe mo moleng wa tse tharo o o sa tswang go dirwa go ya go o mongwe
option-remake-sport = Ga go boelwe ka yona nako eo go tswa mo moleng wa tse tharo go ya go o mongwe
option-short-draw = Tekano morago ga metsamao e le lesome ka motshameki go sa thuntshiwe
option-short-draw-both-three = Fa matlhakore oomabedi a na le dikarolwana tse tharo
option-short-draw-classic = Ka metlha, le ka yona nako eo fa boobabedi ba na le tse tharo
option-short-draw-either-three = Fa letlhakore lengwe le na le dikarolwana tse tharo
option-short-draw-none = Le e seng
option-flying = Go fofa
option-flying-on = Dikarolwana tse tharo di ka fofa
option-flying-off = Ga go fofiwe
option-safety = Tshireletso
option-safety-on = Dikarolwana tse di mo moleng wa tse tharo di sireletsegile
option-safety-off = Mola wa tse tharo ga o sireletse
option-shots = Mela e mebedi ya tse tharo ka gangwe
option-shots-one = Thuntsha gangwe fela
option-shots-each-mill = Thuntsha gangwe ka mola
option-full-board = Boto e e tletseng
option-full-board-loss = Motshameki wa ntlha o a fenngwa
option-full-board-draw = Ke tekano
option-centre = Bogare
option-centre-middle = Fa gare ga mola wa tse tharo fela
option-centre-any = Gongwe le gongwe mo moleng wa tse tharo
option-jump = Go tlola
option-jump-any-time = Go letleletswe ka dinako tsotlhe
option-jump-last-resort = Fela fa o sa kgone go reledisa
option-resow = Dipeo tse di gapilweng di jalwa
option-resow-turn-start = Go tloga fa sebaka se simolotseng teng
option-resow-last-lap = Go tloga fa modikologo wa bofelo o simolotseng teng, jaaka mo go Omweso
option-columns = Dikholomo
option-columns-6 = 6
option-columns-8 = 8
option-columns-12 = 12
option-extra = Mesima ya tlaleletso morago ga go gapa
option-extra-0 = Ga e yo
option-extra-1 = O le 1
option-extra-2 = E le 2
option-extra-3 = E le 3
board = Boto
menu = Menu
moves = Metsamao
shelf-players = { $first } kgatlhanong le { $second }
shelf-moves =
    { $count ->
        [one] Go tshamekilwe motsamao o le 1
       *[other] Go tshamekilwe metsamao e le { $count }
    }
undo = Dirolola
redo = Dira gape
skip = Feta
new-game = Motshameko o mošwa
resign = Ineele
resign-as = { $name } o a ineela
resign-question = A o ineela mo motshamekong o? Motshameki yo mongwe o a fenya.
draw-agree = Dumalanang ka tekano
draw-agree-question = A loobabedi lo dumela go fetsa motshameko o ka tekano?
draw-offer = Kopa tekano
draw-offer-question = A o kopa khomphiutha go fetsa motshameko o ka tekano?
draw-declined = Khomphiutha e rata go tswelela go tshameka.
draw-countdown =
    { $count ->
        [one] Tekano morago ga motsamao o le 1
       *[other] Tekano morago ga metsamao e le { $count }
    }
tally-in-hand = { $count } mo seatleng
tally-on-board = { $count } mo botong
tally-lost =
    { $game ->
        [morabaraba] Go thuntshitswe { $count }
       *[other] Go tserwe { $count }
    }
tally-seeds =
    { $count ->
        [one] Peo e le 1
       *[other] Dipeo di le { $count }
    }
status-turn = Ke sebaka sa ga { $name }.
status-your-turn = Ke sebaka sa gago.
status-thinking = { $name } o a akanya…
status-passing = Oodan! { $name } o thibilwe, mme o tshwanetse go fetisa.
prompt-place =
    { $game ->
        [morabaraba] Baya kgomo mo lefelong le le lolea.
        [tsoro] Baya peo mo lefelong le le lolea.
       *[other] Baya letlapa mo lefelong le le lolea.
    }
prompt-move =
    { $game ->
        [morabaraba] Tlhopha kgomo go e reledisa.
        [tsoro] Tlhopha peo go e sutisa.
       *[other] Tlhopha letlapa go le reledisa.
    }
prompt-move-to = Tlhopha kwa go iwang teng.
prompt-fly =
    { $game ->
        [morabaraba] Tlhopha kgomo go e fofisa.
       *[other] Tlhopha letlapa go le fofisa.
    }
prompt-fly-to = Fofela lefelong lepe fela le le lolea.
prompt-shoot =
    { $game ->
        [morabaraba] Mola wa tse tharo! Tlhopha kgomo go e thuntsha.
       *[other] Mola wa tse tharo! Tlhopha letlapa go le tsaya.
    }
prompt-remove = Tlosa letlapa lepe fela le le lengwe la letlhakore le lengwe.
prompt-pass = Ga go na motsamao, ka jalo sebaka se a fetisiwa.
prompt-open-way = Bulela motshameki yo o thibilweng tsela. Motsamao o ga o tseye sepe.
prompt-sow = Tlhopha mosima go o jala.
prompt-single = Sutisetsa peo e e nosi mo mosimeng o o latelang, fa o le lolea.
prompt-take-extra = O gapile! Tlhopha mosima o mongwe go o tsaya.
sowing-lap-first =
    { $seeds ->
        [one] Go jalwa peo e le 1.
       *[other] Go jalwa dipeo di le { $seeds }.
    }
sowing-lap-relay = Tsweledisa! Modikologo { $lap } o jala dipeo di le { $seeds }.
sowing-lap-captured = Go jalwa dipeo di le { $seeds } tse di gapilweng.
sowing-capture =
    { $seeds ->
        [one] Go gapilwe! Peo e le 1.
       *[other] Go gapilwe! Dipeo di le { $seeds }.
    }
no-shot-reversed = Karolwana eo e boile ka yona nako eo, ka jalo mola wa tse tharo wa yona ga o thuntshe.
no-shot-while-placing = Mo go Shax, mola wa tse tharo ga o tseye sepe fa go sa ntse go bewa.
no-shot-after-pass = Motsamao o o gololang motshameki yo o thibilweng ga o tseye sepe.
note-lap-limit = Sebaka se fela morago ga medikologo e le 100.
note-safe =
    { $game ->
        [morabaraba] Dikgomo tse di nang le thebe di sireletsegile mo moleng wa tse tharo.
       *[other] Matlapa a a nang le thebe a sireletsegile mo moleng wa tse tharo.
    }
note-board-filling = Tlhokomela! Fa boto e tlala go sa thuntshiwa, { $side } o a fenngwa.
note-first-mill = { $side } o dirile mola wa ntlha wa tse tharo, mme o tlosa letlapa pele fa boto e tletse.
note-flying =
    { $game ->
        [morabaraba] { $side } o na le dikgomo tse tharo fela, mme a ka fofela lefelong lepe fela.
       *[other] { $side } o na le matlapa a mararo fela, mme a ka fofela lefelong lepe fela.
    }
note-repeated = Boemo jo bo tlile gabedi. Lekgetlo la boraro ke tekano.
note-opening = Mo go Mefuvha, motsamao wa ntlha wa motshameki mongwe le mongwe o beilwe.
refusal-game-over = Motshameko o fedile.
refusal-not-a-move = Oo ga se motsamao mo motshamekong o.
refusal-no-such-point = Boto ga e na lefelo leo.
refusal-occupied = Lefelo leo le tserwe. Tlhopha le le lolea.
refusal-empty = Ga go na sepe foo. Tlhopha nngwe ya tsa gago pele.
refusal-not-yours = Seo ke sa motshameki yo mongwe.
refusal-stuck =
    { $game ->
        [morabaraba] Kgomo eo ga e na kwa e ka yang teng.
       *[other] Karolwana eo ga e na kwa e ka yang teng.
    }
refusal-not-adjacent =
    { $game ->
        [tsoro] Reledisa go ya lefelong le le latelang, kgotsa tlola peo e le nngwe, mo moleng.
       *[other] Reledisa mo moleng, go ya lefelong le le latelang fela.
    }
refusal-must-place = Baya dikarolwana tsotlhe tsa gago pele o sutisa epe.
refusal-nothing-in-hand = Ga go a sala dikarolwana tse di ka bewang.
refusal-must-shoot = Motsamao oo o dira mola wa tse tharo, ka jalo o tshwanetse go tsaya karolwana.
refusal-no-shot-earned = Motsamao oo ga o go letle go thuntsha jalo.
refusal-not-an-enemy =
    { $game ->
        [morabaraba] Tlhopha nngwe ya dikgomo tsa motlhape o mongwe.
       *[other] Tlhopha nngwe ya dikarolwana tsa letlhakore le lengwe.
    }
refusal-safe =
    { $game ->
        [morabaraba] Kgomo eo e sireletsegile mo moleng wa tse tharo. Tlhopha e nngwe.
       *[other] Karolwana eo e sireletsegile mo moleng wa tse tharo. Tlhopha e nngwe.
    }
refusal-leaves-fresh-mill = Karolwana ga e a letlelelwa go tswa mo moleng wa tse tharo o o sa tswang go o dira go ya go o mongwe.
refusal-straight-back = Karolwana ga e a letlelelwa go boa ka yona nako eo go dira mola wa tse tharo.
refusal-must-remove = Tlosa nngwe ya dikarolwana tsa letlhakore le lengwe pele.
refusal-must-pass = Motshameki yo o thibilwe, mme o tshwanetse go fetisa.
refusal-cannot-pass = Ke motshameki yo o thibilweng fela yo o ka fetisang.
refusal-must-open-way = Motsamao wa gago o tshwanetse go bulela motshameki yo o thibilweng tsela.
refusal-jump-only-when-stuck = O ka tlola fela fa o sa kgone go reledisa.
refusal-too-few-seeds = Tlhopha mosima o o nang le dipeo tse pedi kgotsa go feta.
refusal-single-blocked = Peo e e nosi e ka sutela fela mo mosimeng o o lolea.
refusal-not-the-opening = Simolola ka mosima wa boraro go tswa molemeng wa gago, mo moleng wa gago wa kwa pele.
refusal-must-take-extra = Motsamao oo o a gapa, ka jalo o tshwanetse go tsaya le mesima ya tlaleletso.
refusal-no-extra-earned = Motsamao oo ga o go neye mosima oo wa tlaleletso.
refusal-no-seeds-to-take = Tlhopha mosima wa motshameki yo mongwe o o nang le dipeo.
end-you-win = O fentse!
end-wins = { $name } o fentse!
end-draw = Ke tekano.
ending-two-left =
    { $game ->
        [morabaraba] { $loser } o setse ka dikgomo tse pedi fela.
       *[other] { $loser } o setse ka matlapa a mabedi fela.
    }
ending-blocked = { $loser } o thibilwe, mme ga a na motsamao.
ending-full-board =
    { $outcome ->
        [draw] Boto e tletse go sa thuntshiwa.
       *[win] Boto e tletse go sa thuntshiwa, ka jalo { $loser } ga a na motsamao.
    }
ending-three-in-line = Dipeo tse tharo di mo moleng o le mongwe.
ending-nothing-to-sow = { $loser } ga a na mosima wa dipeo tse pedi kgotsa go feta.
ending-no-seeds = { $loser } o feletswe ke dipeo.
ending-repetition = Boemo jo bo tshwanang bo tlile gararo.
ending-quiet-moves =
    { $game ->
        [tsoro] Ga go ope yo o dirileng mola mo metsamaong e le 20 ka motshameki.
       *[other] Ga go a tsewa sepe mo metsamaong e le 50 ka motshameki.
    }
ending-short-draw = Ga go a tsewa sepe mo metsamaong e le lesome ka motshameki.
ending-three-each = Matlhakore oomabedi a setse ka tse tharo.
ending-resigned = { $loser } o ineetse.
ending-agreed = Batshameki ba dumalane.
ending-out-of-time = { $loser } o feletswe ke nako.
ending-time-called = Nako ya raonte e ne ya fela.
ending-entered = Pholo e tsentswe mo kgaisanong.
ending-corrected = Pholo e baakantswe moragonyana.
ending-struck = Motshameko o ga o balwe.
end-rematch = Tshameka gape
end-play-on = Tswelela kwa ntle ga tekano e
end-review = Thadiso
end-tournament = Boela kwa kgaisanong
advice-level-down = Leka motshameko o o bonolo go feta le { $level }
advice-other-rules = A o lapisitswe ke ditekano? Leka “{ $rules }”
replay-ply = Motsamao { $ply } mo go { $last }.
replay-first = Ya kwa tshimologong
replay-previous = Motsamao o le mongwe morago
replay-next = Motsamao o le mongwe pele
replay-last = Ya kwa bokhutlong
text-copy = Kopolola mokwalo
text-copied = Motshameko o kopolotswe. O kgomaretse mo molaetseng.
text-not-copied = Sediriswa se se ganne go o kopolola. O boloke e le faele.
text-save = Boloka e le faele
text-saved = Motshameko o bolokilwe.
open-title = Bula motshameko
open-paste = Kgomaretsa mokwalo wa motshameko fa
open-text = Bula mokwalo o
open-file = Tlhopha faele
keys-title = Dikonopo tsa khiboto
key-tab-name = Tab
key-tab = Ya kwa konopong e e latelang
key-arrows = Tsamaya lefelo ka lefelo
key-enter-name = Enter
key-enter = Tshameka mo lefelong le
key-escape-name = Esc
key-escape = Feta setshwantsho se se tsamayang, kgotsa tswala phanele
key-help = Bontsha dikonopo tse
read-position = Buisetsa boemo kwa godimo
point-empty = { $point }, go lolea.
point-piece =
    { $game ->
        [morabaraba] { $point }, kgomo ya ga { $side }.
        [tsoro] { $point }, peo ya ga { $side }.
       *[other] { $point }, letlapa la ga { $side }.
    }
point-hole =
    { $seeds ->
        [one] { $point }, { $side }, peo e le 1.
       *[other] { $point }, { $side }, dipeo di le { $seeds }.
    }
point-selected = E tsholeditswe.
point-safe = E sireletsegile mo moleng wa tse tharo.
point-prey = E ka tsewa.
point-landing = Go ka tshamekwa fa.
point-movable = E ka suta.
point-lap-end = Modikologo wa ona wa ntlha o felela kwa go { $point }.
position-pieces =
    { $count ->
        [0] { $side } ga a na sepe mo botong, mme o na le { $hand } mo seatleng.
       *[other] { $side } o mo go { $points }, mme o na le { $hand } mo seatleng.
    }
position-holes = { $side } o na le { $seeds } gotlhe. { $holes }.
position-heap = Tse di gapilweng go fitlha jaanong: { $seeds }.
news-placed = { $side } o beile mo go { $point }.
news-slid = { $side } o reledisitse go tswa go { $from } go ya go { $to }.
news-flew = { $side } o fofile go tswa go { $from } go ya go { $to }.
news-jumped = { $side } o tlotse go tswa go { $from } go ya go { $to }.
news-line =
    { $game ->
        [tsoro] Mola mo go { $points }.
       *[other] Mola wa tse tharo mo go { $points }.
    }
news-shot = { $side } o thuntshitse { $point }.
news-removed = { $side } o tlositse { $point }.
news-passed = { $side } o fetisitse.
news-sowed =
    { $laps ->
        [one] { $side } o jadile go tswa go { $point }.
       *[other] { $side } o jadile go tswa go { $point }, medikologo e le { $laps }.
    }
news-captured = { $side } o gapile dipeo di le { $seeds } mo go { $front } le { $back }.
news-taken-off =
    { $seeds ->
        [one] { $side } o ntshitse peo e le 1 mo botong, go tswa go { $points }.
       *[other] { $side } o ntshitse dipeo di le { $seeds } mo botong, go tswa go { $points }.
    }
