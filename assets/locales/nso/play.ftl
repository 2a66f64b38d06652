side-first =
    { $game ->
        [shax] Mošweu
        [tsoro] Moso
       *[other] Serolane
    }
side-second =
    { $game ->
        [shax] Moso
        [tsoro] Mošweu
       *[other] Mohwibidu
    }
level-1 = Khudu
level-2 = Mmutla
level-3 = Tshepe
level-4 = Pitsi
level-5 = Phukubje
level-6 = Nare
level-7 = Nkwe
level-8 = Tau
level-9 = Tlou
level-numbered = { $number } · { $name }
setup-opponent = Raloka le
setup-level = Maatla
setup-thinking = Nako ya go nagana ka mosepelo
setup-seconds = { $seconds ->
    [one] Motsotswana o { $seconds }
   *[other] Metsotswana ye { $seconds }
}
setup-side = Wena o
setup-side-first = { $side }, wa pele
setup-side-second = { $side }, wa bobedi
setup-rules = Melao
setup-clock = Sešupanako
setup-start = Raloka
clock-none = Ntle le nako
clock-control = { $minutes } min + { $seconds } s
rules-name-morabaraba = Mzansi
rules-line-morabaraba = Go boela morago thwii mothalong wa tše tharo go dumeletšwe, eupša ga go thuntšhe.
rules-name-morabaraba-classic = Ya kgale
rules-line-morabaraba-classic = Mothalo wa tše tharo o thuntšha ka mehla. Mesepelo ye lesome ka moraloki ntle le go thuntšha ke tekano.
rules-name-morabaraba-tournament = Phadišano
rules-line-morabaraba-tournament = Kgomo e ka se tloge mothalong wa tše tharo wo o sa tšwago go dirwa ya ya go wo mongwe. Ditekano di swana le go Ya kgale.
rules-name-morabaraba-sport = Sepoto
rules-line-morabaraba-sport = E latela Mind Sports South Africa. Ga go boelwe morago thwii go tšwa mothalong wa tše tharo go ya go wo mongwe.
rules-name-morabaraba-sesotho = Sesotho
rules-line-morabaraba-sesotho = Boto ya Lesotho: mafelo a 25, le bogare. Methalo ye mekopana ya go sekama ga se methalo ya tše tharo.
rules-name-shax = Bjalo ka Morabaraba
rules-line-shax = Maswika a mararo a ka fofa, gomme a mothalong wa tše tharo a šireletšegile.
rules-name-shax-traditional = Ya setšo
rules-line-shax-traditional = Ga go fofiwe, gomme mothalo wa tše tharo ga o šireletše.
rules-name-tsoro = Tshela ka mehla
rules-line-tsoro = Thelediša goba o tshele ka mo o ratago. Baraloki ba šedi ba a lekana.
rules-name-tsoro-last-resort = Tshela fela ge o thibilwe
rules-line-tsoro-last-resort = Tshela fela ge o sa kgone go thelediša. Moso a ka gapeletša phenyo.
rules-name-moruba = Mzansi
rules-line-moruba = Dipeu tše di thopilwego di bjalwa gape ka lehlakoreng la gago.
rules-name-moruba-traditional = Ya setšo
rules-line-moruba-traditional = Thopa o le moleteng wo o se nago selo, o tšee molete wo mongwe gape. Dipeu di tšwa botong.
rules-name-moruba-mefuvha = Mefuvha (Venda)
rules-line-moruba-mefuvha = Bjalo ka Ya setšo, ka mathomo a Venda le mosepelo wa pele wo o beilwego.
rules-name-moruba-tsoro = Tsoro (Shona)
rules-line-moruba-tsoro = Dipeu di thoma methalading ya morago. Tše di thopilwego di tšwa botong, gomme ga go na molete wa tlaleletšo.
rules-sized = { $rules }, dikholomo tše { $columns }
rules-title = { $game }: { $rules }
house-rules = Melao ya gae
house-make = Dira melao ya gae
house-unsaved = Melao ya papadi ya gago ya mafelelo.
house-base = Melao ye e thoma go { $game }: { $rules }. Fetola ofe goba ofe.
house-name = Leina la melao ye
house-save = Boloka melao ye
house-saved = Melao ya gae ye e bolokilwego
house-delete = Phumola { $name }
house-delete-question = Phumola melao ya gae “{ $name }”? Dipapadi tše di e dirišago di šala le yona.
house-replace = Bea legatong
house-replace-question = Go šetše go na le melao ya gae ye e bitšwago “{ $name }”. Bea ye legatong la yona?
option-remake = Go dira mothalo wa tše tharo gape
option-remake-no-shot = Go boela morago thwii ga go ke go thuntšha
option-remake-free = Mothalo wa tše tharo o thuntšha ka mehla
option-remake-tournament = Ga go tlogwe mothalong wa tše tharo wo o sa tšwago go dirwa go ya go wo mongwe
option-remake-sport = Ga go boelwe morago thwii go tšwa mothalong wa tše tharo go ya go wo mongwe
option-short-draw = Tekano ka morago ga mesepelo ye lesome ka moraloki ntle le go thuntšha
option-short-draw-both-three = Ge bobedi ba na le diripana tše tharo
option-short-draw-classic = Ka mehla, le semeetseng ge bobedi ba na le tše tharo
option-short-draw-either-three = Ge ofe goba ofe a na le diripana tše tharo
option-short-draw-none = Le gatee
option-flying = Go fofa
option-flying-on = Diripana tše tharo di ka fofa
option-flying-off = Ga go fofiwe
option-safety = Tšhireletšo
option-safety-on = Diripana tša mothalong wa tše tharo di šireletšegile
option-safety-off = Mothalo wa tše tharo ga o šireletše
option-shots = Methalo ye mebedi ya tše tharo ka nako e tee
option-shots-one = Thuntšha gatee fela
option-shots-each-mill = Thuntšha gatee ka mothalo wa tše tharo
option-full-board = Boto ye e tletšego
option-full-board-loss = Moraloki wa pele o a fenywa
option-full-board-draw = Ke tekano
option-centre = Bogare
option-centre-middle = Gare ga mothalo wa tše tharo fela
option-centre-any = Kae goba kae mothalong wa tše tharo
option-jump = Go tshela
option-jump-any-time = Go dumeletšwe ka mehla
option-jump-last-resort = Fela ge o sa kgone go thelediša
option-resow = Dipeu tše di thopilwego di bjalwa
option-resow-turn-start = Go tloga mo sebaka se thomilego
option-resow-last-lap = Go tloga mo modikologo wa mafelelo o thomilego, bjalo ka go Omweso
option-columns = Dikholomo
option-columns-6 = 6
option-columns-8 = 8
option-columns-12 = 12
option-extra = Melete ya tlaleletšo ka morago ga go thopa
option-extra-0 = Ga e gona
option-extra-1 = O tee
option-extra-2 = Ye mebedi
option-extra-3 = Ye meraro
board = Boto
menu = Lenaneo
moves = Mesepelo
shelf-players = { $first } kgahlanong le { $second }
shelf-moves =
    { $count ->
        [one] Go ralokilwe mosepelo o 1
       *[other] Go ralokilwe mesepelo ye { $count }
    }
undo = Dirolla
redo = Dira gape
skip = Feta
new-game = Papadi ye mpsha
resign = Ineela
resign-as = { $name } o a ineela
resign-question = O ineela papading ye? Moraloki yo mongwe o a fenya.
draw-agree = Kwanang ka tekano
draw-agree-question = Na bobedi le a dumela go fetša papadi ye ka tekano?
draw-offer = Kgopela tekano
draw-offer-question = Kgopela khomphutha go fetša papadi ye ka tekano?
draw-declined = Khomphutha e nyaka go tšwela pele.
draw-countdown =
    { $count ->
        [one] Tekano ka mosepelo o 1
       *[other] Tekano ka mesepelo ye { $count }
    }
tally-in-hand = { $count } seatleng
tally-on-board = { $count } botong
tally-lost =
    { $game ->
        [morabaraba] Go thuntšhitšwe { $count }
       *[other] Go lahlegile { $count }
    }
tally-seeds =
    { $count ->
        [one] Peu e 1
       *[other] Dipeu tše { $count }
    }
status-turn = Ke sebaka sa { $name }.
status-your-turn = Ke sebaka sa gago.
status-thinking = { $name } o a nagana…
status-passing = Oodan! { $name } o thibilwe, o swanetše go fetiša.
prompt-place =
    { $game ->
        [morabaraba] Bea kgomo lefelong le le se nago selo.
        [tsoro] Bea peu lefelong le le se nago selo.
       *[other] Bea leswika lefelong le le se nago selo.
    }
prompt-move =
    { $game ->
        [morabaraba] Kgetha kgomo o e thelediše.
        [tsoro] Kgetha peu o e šuthiše.
       *[other] Kgetha leswika o le thelediše.
    }
prompt-move-to = Kgetha gore o iša kae.
prompt-fly =
    { $game ->
        [morabaraba] Kgetha kgomo o e fofiše.
       *[other] Kgetha leswika o le fofiše.
    }
prompt-fly-to = Fofela lefelong lefe goba lefe le le se nago selo.
prompt-shoot =
    { $game ->
        [morabaraba] Mothalo wa tše tharo! Kgetha kgomo o e thuntšhe.
       *[other] Mothalo wa tše tharo! Kgetha leswika o le tšee.
    }
prompt-remove = Tloša leswika le tee, lefe goba lefe, la yo mongwe.
prompt-pass = Ga go na mosepelo, ka gona sebaka se a feta.
prompt-open-way = Bulela moraloki yo a thibilwego tsela. Mosepelo wo ga o tšee selo.
prompt-sow = Kgetha molete o bjale.
prompt-single = Šuthišetša peu e tee moleteng wo o latelago, ge o se na selo.
prompt-take-extra = O thopile! Kgetha molete wo mongwe o o tšee.
sowing-lap-first =
    { $seeds ->
        [one] Go bjalwa peu e 1.
       *[other] Go bjalwa dipeu tše { $seeds }.
    }
sowing-lap-relay = Tšwetša pele! Modikologo wa { $lap } o bjala dipeu tše { $seeds }.
sowing-lap-captured = Go bjalwa dipeu tše { $seeds } tše di thopilwego.
sowing-capture =
    { $seeds ->
        [one] Go thopilwe! Peu e 1.
       *[other] Go thopilwe! Dipeu tše { $seeds }.
    }
no-shot-reversed = Seripana seo se boetše morago thwii, ka gona mothalo wa sona wa tše tharo ga o thuntšhe.
no-shot-while-placing = Go Shax, mothalo wa tše tharo ga o tšee selo nakong ya go bea.
no-shot-after-pass = Mosepelo wo o lokollago moraloki yo a thibilwego ga o tšee selo.
note-lap-limit = Sebaka se fela ka morago ga medikologo ye 100.
note-safe =
    { $game ->
        [morabaraba] Dikgomo tše di nago le kotse di šireletšegile mothalong wa tše tharo.
       *[other] Maswika a a nago le kotse a šireletšegile mothalong wa tše tharo.
    }
note-board-filling = Hlokomela! Ge boto e tlala ntle le go thuntšha, { $side } o a fenywa.
note-first-mill = { $side } o dirile mothalo wa tše tharo pele, gomme o tloša leswika pele ge boto e tletše.
note-flying =
    { $game ->
        [morabaraba] { $side } o na le dikgomo tše tharo fela, gomme a ka fofela kae goba kae.
       *[other] { $side } o na le maswika a mararo fela, gomme a ka fofela kae goba kae.
    }
note-repeated = Boemo bjo bo tšweletše gabedi. La boraro ke tekano.
note-opening = Go Mefuvha, mosepelo wa pele wa moraloki yo mongwe le yo mongwe o beilwe.
refusal-game-over = Papadi e fedile.
refusal-not-a-move = Woo ga se mosepelo papading ye.
refusal-no-such-point = Boto ga e na lefelo le bjalo.
refusal-occupied = Lefelo leo le tšerwe. Kgetha le le se nago selo.
refusal-empty = Ga go na selo moo. Kgetha sa gago pele.
refusal-not-yours = Seo ke sa moraloki yo mongwe.
refusal-stuck =
    { $game ->
        [morabaraba] Kgomo yeo ga e na mo e ka yago.
       *[other] Seripana seo ga se na mo se ka yago.
    }
refusal-not-adjacent =
    { $game ->
        [tsoro] Thelediša go ya lefelong le le latelago, goba o tshele peu e tee, o latela mothalo.
       *[other] Thelediša o latela mothalo, go ya lefelong le le latelago fela.
    }
refusal-must-place = Bea diripana tša gago ka moka pele o šuthiša.
refusal-nothing-in-hand = Ga go sa na diripana tša go bewa.
refusal-must-shoot = Seo se dira mothalo wa tše tharo, ka gona o swanetše go tšea seripana.
refusal-no-shot-earned = Mosepelo woo ga o go dumelele go thuntšha moo.
refusal-not-an-enemy =
    { $game ->
        [morabaraba] Kgetha kgomo ya mohlape wo mongwe.
       *[other] Kgetha seripana sa lehlakore le lengwe.
    }
refusal-safe =
    { $game ->
        [morabaraba] Kgomo yeo e šireletšegile mothalong wa tše tharo. Kgetha ye nngwe.
       *[other] Seripana seo se šireletšegile mothalong wa tše tharo. Kgetha se sengwe.
    }
refusal-leaves-fresh-mill = Seripana se ka se tloge mothalong wa tše tharo wo o sa tšwago go o dira sa ya go wo mongwe wa tše tharo.
refusal-straight-back = Seripana se ka se boele morago thwii go dira mothalo wa tše tharo.
refusal-must-remove = Tloša seripana se tee sa lehlakore le lengwe pele.
refusal-must-pass = Moraloki yo o thibilwe, o swanetše go fetiša.
refusal-cannot-pass = Ke moraloki yo a thibilwego fela yo a ka fetišago.
refusal-must-open-way = Mosepelo wa gago o swanetše go bulela moraloki yo a thibilwego tsela.
refusal-jump-only-when-stuck = O ka tshela fela ge o sa kgone go thelediša.
refusal-too-few-seeds = Kgetha molete wa dipeu tše pedi goba go feta.
refusal-single-blocked = Peu e tee e ka ya fela moleteng wo o se nago selo.
refusal-not-the-opening = Thoma ka molete wa boraro go tšwa go la nngele la gago, mothalading wa gago wa pele.
refusal-must-take-extra = Seo se a thopa, ka gona o swanetše go tšea le melete ya tlaleletšo.
refusal-no-extra-earned = Mosepelo woo ga o go fe molete woo wa tlaleletšo.
refusal-no-seeds-to-take = Kgetha molete wa moraloki yo mongwe wo o nago le dipeu.
end-you-win = O fentše!
end-wins = { $name } o fentše!
end-draw = Ke tekano.
ending-two-left =
    { $game ->
        [morabaraba] { $loser } o šetše ka dikgomo tše pedi fela.
       *[other] { $loser } o šetše ka maswika a mabedi fela.
    }
ending-blocked = { $loser } o thibilwe, ga a na mosepelo.
ending-full-board =
    { $outcome ->
        [draw] Boto e tletše ntle le go thuntšha.
       *[win] Boto e tletše ntle le go thuntšha, ka gona { $loser } ga a na mosepelo.
    }
ending-three-in-line = Dipeu tše tharo di mothalong o tee.
ending-nothing-to-sow = { $loser } ga a na molete wa dipeu tše pedi goba go feta.
ending-no-seeds = { $loser } ga a sa na dipeu.
ending-repetition = Boemo bjo bo swanago bo tšweletše gararo.
ending-quiet-moves =
    { $game ->
        [tsoro] Ga go yo a dirilego mothalo mesepelong ye 20 ka moraloki.
       *[other] Ga go se se tšerwego mesepelong ye 50 ka moraloki.
    }
ending-short-draw = Ga go se se tšerwego mesepelong ye lesome ka moraloki.
ending-three-each = Mahlakore ka bobedi a šetše ka tše tharo.
ending-resigned = { $loser } o ineetše.
ending-agreed = Baraloki ba kwane.
ending-out-of-time = { $loser } o feletšwe ke nako.
ending-time-called = Nako ya raonte e fedile.
ending-entered = Poelo e tsentšwe phadišanong.
ending-corrected = Poelo e phošollotšwe ka morago.
ending-struck = Papadi ye ga e balwe.
end-rematch = Raloka gape
end-play-on = Tšwela pele ntle le tekano ye
end-review = Lekola
end-tournament = Boela phadišanong
advice-level-down = Leka papadi ye bonolo go feta ye, le { $level }
advice-other-rules = O lapile ke ditekano? Leka “{ $rules }”
replay-ply = Mosepelo wa { $ply } go ye { $last }.
replay-first = Eya mathomong
replay-previous = Mosepelo o tee morago
replay-next = Mosepelo o tee pele
replay-last = Eya mafelelong
text-copy = Kopiša e le sengwalwa
text-copied = Papadi e kopišitšwe. E mamaretše molaetšeng.
text-not-copied = Sedirišwa se se ganne go e kopiša. E boloke e le faele.
text-save = Boloka e le faele
text-saved = Papadi e bolokilwe.
open-title = Bula papadi
open-paste = Mamaretša sengwalwa sa papadi mo
open-text = Bula sengwalwa se
open-file = Kgetha faele
keys-title = Dikonope tša khiiboto
key-tab-name = Tab
key-tab = Eya konopeng ye e latelago
key-arrows = Tloga lefelong go ya go le lengwe
key-enter-name = Enter
key-enter = Raloka lefelong le
key-escape-name = Esc
key-escape = Feta popaye, goba o tswalele phanele
key-help = Bontšha dikonope tše
read-position = Balela boemo godimo
point-empty = { $point }, ga go selo.
point-piece =
    { $game ->
        [morabaraba] { $point }, kgomo ya { $side }.
        [tsoro] { $point }, peu ya { $side }.
       *[other] { $point }, leswika la { $side }.
    }
point-hole =
    { $seeds ->
        [one] { $point }, { $side }, peu e 1.
       *[other] { $point }, { $side }, dipeu tše { $seeds }.
    }
point-selected = Se topilwe.
point-safe = Se šireletšegile mothalong wa tše tharo.
point-prey = Se ka tšewa.
point-landing = Go ka ralokwa mo.
point-movable = Se ka šutha.
point-lap-end = Modikologo wa wona wa pele o felela go { $point }.
position-pieces =
    { $count ->
        [0] { $side } ga a na selo botong, o na le { $hand } seatleng.
       *[other] { $side } o go { $points }, o na le { $hand } seatleng.
    }
position-holes = { $side } o na le { $seeds } ka moka. { $holes }.
position-heap = Tše di thopilwego go fihla bjale: { $seeds }.
news-placed = { $side } o beile go { $point }.
news-slid = { $side } o theledišitše go tloga go { $from } go ya go { $to }.
news-flew = { $side } o fofile go tloga go { $from } go ya go { $to }.
news-jumped = { $side } o tshetše go tloga go { $from } go ya go { $to }.
news-line =
    { $game ->
        [tsoro] Mothalo go { $points }.
       *[other] Mothalo wa tše tharo go { $points }.
    }
news-shot = { $side } o thuntšhitše { $point }.
news-removed = { $side } o tlošitše { $point }.
news-passed = { $side } o fetišitše.
news-sowed =
    { $laps ->
        [one] { $side } o bjetše go tloga go { $point }.
       *[other] { $side } o bjetše go tloga go { $point }, medikologo ye { $laps }.
    }
news-captured = { $side } o thopile dipeu tše { $seeds } go { $front } le { $back }.
news-taken-off =
    { $seeds ->
        [one] { $side } o ntšhitše peu e 1 botong, go { $points }.
       *[other] { $side } o ntšhitše dipeu tše { $seeds } botong, go { $points }.
    }
