### Model-translated from English. See terms.md.

side-first =
    { $game ->
        [shax] Mosweu
        [tsoro] Motsho
       *[other] Mosehla
    }
side-second =
    { $game ->
        [shax] Motsho
        [tsoro] Mosweu
       *[other] Mofubedu
    }
level-1 = Kgudu
level-2 = Mmutla
level-3 = Tshepe
level-4 = Qwaha
level-5 = Phokojwe
level-6 = Nare
level-7 = Nkwe
level-8 = Tau
level-9 = Tlou
level-numbered = { $number } · { $name }

setup-opponent = Bapala le
setup-level = Matla
setup-thinking = Nako ya ho nahana motsamaong ka mong
setup-seconds = Metsotswana e { $seconds }
setup-side = Wena o
setup-side-first = { $side }, ya qalang
setup-side-second = { $side }, ya latelang
setup-rules = Melao
setup-clock = Watjhe
setup-start = Bapala
clock-none = Ntle le watjhe
clock-control = { $minutes } min + { $seconds } s
rules-name-morabaraba = Mzansi
rules-line-morabaraba = Ho kgutlela hanghang moleng wa tse tharo ho dumelletswe, empa ha ho thunye.
rules-name-morabaraba-classic = Ya kgale
rules-line-morabaraba-classic = Mola wa tse tharo o thunya ka mehla. Metsamao e leshome sebapadi ka seng ho sa thunngwe ke tekano.
rules-name-morabaraba-tournament = Tlhodisano
rules-line-morabaraba-tournament = Kgomo ha e a dumellwa ho tloha moleng wa tse tharo o sa tswa etswa ho ya ho o mong. Ditekano di tshwana le tsa “Ya kgale”.
rules-name-morabaraba-sport = Sepoto
rules-line-morabaraba-sport = E latela Mind Sports South Africa. Ha ho kgutlelwe hanghang ho tloha moleng wa tse tharo ho ya ho o mong.
rules-name-morabaraba-sesotho = Sesotho
rules-line-morabaraba-sesotho = Boto ya Lesotho: dibaka tse 25, ho balwa le bohare. Mela e mekgutshwane e sekameng ha se mela ya tse tharo.
rules-name-shax = Jwalo ka Morabaraba
rules-line-shax = Majwe a mararo a ka fofa, mme majwe a moleng wa tse tharo a sireletsehile.
rules-name-shax-traditional = Ya setso
rules-line-shax-traditional = Ha ho fofuwe, mme mola wa tse tharo ha o sireletse.
rules-name-tsoro = Tlola neng kapa neng
rules-line-tsoro = Thellisa kapa o tlole kamoo o ratang. Dibapadi tse hlokolosi di a lekana.
rules-name-tsoro-last-resort = Tlola feela ha o kwaletswe
rules-line-tsoro-last-resort = Tlola feela ha o sa kgone ho thellisa. Motsho a ka qobella tlholo.
rules-name-moruba = Mzansi
rules-line-moruba = Dipeo tse hapilweng di jalwa hape lehlakoreng la hao.
rules-name-moruba-traditional = Ya setso
rules-line-moruba-traditional = Hapa o le mokoting o se nang letho, o nke le mokoti o mong. Dipeo di tswa botong.
rules-name-moruba-mefuvha = Mefuvha (Venda)
rules-line-moruba-mefuvha = Jwalo ka ya setso, ka qalo ya Sevenda le motsamao wa pele o behilweng.
rules-name-moruba-tsoro = Tsoro (Shona)
rules-line-moruba-tsoro = Dipeo di qala meleng e ka morao. Tse hapilweng di tswa botong. Ha ho mokoti wa tlatsetso.
rules-sized = { $rules }, 4×{ $columns }
rules-title = { $game }: { $rules }

house-rules = Melao ya lapeng
house-make = Etsa melao ya lapeng
house-unsaved = Melao ya papadi ya hao e fetileng.
house-base = Melao ena e thehilwe ho { $game }: { $rules }. Fetola ofe kapa ofe.
house-name = Lebitso la melao ena
house-save = Boloka melao ena
house-saved = Melao ya lapeng e bolokilweng
house-delete = Hlakola { $name }
house-delete-question = Na o hlakola melao ya lapeng “{ $name }”? Dipapadi tse e sebedisang di tla dula di e na le yona.
house-replace = Kenya ena
house-replace-question = Ho se ho na le melao e meng ya lapeng e bitswang “{ $name }”. Na o kenya ena sebakeng sa yona?
option-remake = Ho etsa mola wa tse tharo hape
option-remake-no-shot = Ho kgutla hanghang ha ho thunye
option-remake-free = Mola wa tse tharo o thunya ka mehla
option-remake-tournament = Ha ho tlohwe moleng wa tse tharo o sa tswa etswa ho ya ho o mong
option-remake-sport = Ha ho kgutlelwe hanghang ho tloha moleng wa tse tharo ho ya ho o mong
option-short-draw = Tekano kamora metsamao e leshome sebapadi ka seng ho sa thunngwe
option-short-draw-both-three = Ha mahlakore ka bobedi a na le dikotwana tse tharo
option-short-draw-classic = Ka mehla, mme hanghang ha ka bobedi a na le tse tharo
option-short-draw-either-three = Ha le leng la mahlakore le na le dikotwana tse tharo
option-short-draw-none = Le ka mohla
option-flying = Ho fofa
option-flying-on = Dikotwana tse tharo di ka fofa
option-flying-off = Ha ho fofuwe
option-safety = Tshireletso
option-safety-on = Dikotwana tse moleng wa tse tharo di sireletsehile
option-safety-off = Mola wa tse tharo ha o sireletse
option-shots = Mela e mmedi ya tse tharo ka nako e le nngwe
option-shots-one = Ho thunngwa hanngwe feela
option-shots-each-mill = Ho thunngwa hanngwe bakeng sa mola ka mong
option-full-board = Boto e tletseng
option-full-board-loss = Sebapadi sa pele se a hlolwa
option-full-board-draw = Ke tekano
option-centre = Bohare
option-centre-middle = Mahareng a mola wa tse tharo feela
option-centre-any = Kae kapa kae moleng wa tse tharo
option-jump = Ho tlola
option-jump-any-time = Ho dumelletswe neng kapa neng
option-jump-last-resort = Feela ha o sa kgone ho thellisa
option-resow = Dipeo tse hapilweng di jalwa
option-resow-turn-start = Ho tloha moo lekgetlo le qadileng
option-resow-last-lap = Ho tloha moo potoloho ya ho qetela e qadileng, jwalo ka Omweso
option-columns = Dikholomo
option-columns-6 = 6
option-columns-8 = 8
option-columns-12 = 12
option-extra = Mekoti ya tlatsetso kamora ho hapa
option-extra-0 = Ha e yo
option-extra-1 = O le mong
option-extra-2 = E mmedi
option-extra-3 = E meraro

board = Boto
menu = Menyu
moves = Metsamao
shelf-players = { $first } kgahlanong le { $second }
shelf-moves =
    { $count ->
        [one] Motsamao o le 1
       *[other] Metsamao e { $count }
    }
undo = Etsolla
redo = Pheta
skip = Feta
new-game = Papadi e ntjha
resign = Inehele
resign-as = { $name } o a inehela
resign-question = Na o a inehela papading ee? Sebapadi se seng se tla hlola.
draw-agree = Dumellanang ka tekano
draw-agree-question = Na le a dumela ka bobedi ho fedisa papadi ee ka tekano?
draw-offer = Kopa tekano
draw-offer-question = Na o kopa khomphutha ho fedisa papadi ee ka tekano?
draw-declined = Khomphutha e batla ho tswela pele.
draw-countdown =
    { $count ->
        [one] Tekano kamora motsamao o le 1
       *[other] Tekano kamora metsamao e { $count }
    }
tally-in-hand = { $count } letsohong
tally-on-board = { $count } botong
tally-lost =
    { $game ->
        [morabaraba] Ho thuntswe { $count }
       *[other] Ho nkilwe { $count }
    }
tally-seeds =
    { $count ->
        [one] Peo e le 1
       *[other] Dipeo tse { $count }
    }
status-turn = Ho bapala { $name }.
status-your-turn = Ke lekgetlo la hao.
status-thinking = { $name } o a nahana…
status-passing = Oodan! { $name } o kwaletswe, mme o tlameha ho fetisa.
prompt-place =
    { $game ->
        [morabaraba] Bea kgomo sebakeng se se nang letho.
        [tsoro] Bea peo sebakeng se se nang letho.
       *[other] Bea lejwe sebakeng se se nang letho.
    }
prompt-move =
    { $game ->
        [morabaraba] Kgetha kgomo eo o tla e thellisa.
        [tsoro] Kgetha peo eo o tla e tsamaisa.
       *[other] Kgetha lejwe leo o tla le thellisa.
    }
prompt-move-to = Kgetha moo o yang teng.
prompt-fly =
    { $game ->
        [morabaraba] Kgetha kgomo e tla fofa.
       *[other] Kgetha lejwe le tla fofa.
    }
prompt-fly-to = Fofela sebakeng sefe kapa sefe se se nang letho.
prompt-shoot =
    { $game ->
        [morabaraba] Mola wa tse tharo! Kgetha kgomo eo o tla e thunya.
       *[other] Mola wa tse tharo! Kgetha lejwe leo o tla le nka.
    }
prompt-remove = Tlosa lejwe le le leng lefe kapa lefe la lehlakore le leng.
prompt-pass = Ha ho motsamao, kahoo lekgetlo le a feta.
prompt-open-way = Bulela sebapadi se kwaletsweng tsela. Motsamao ona ha o nke letho.
prompt-sow = Kgetha mokoti oo o tla jala dipeo tsa ona.
prompt-single = Tsamaisa peo e le nngwe ho ya mokoting o latelang, ha o se na letho.
prompt-take-extra = O hapile! Kgetha mokoti o mong oo o tla o nka.
sowing-lap-first =
    { $seeds ->
        [one] Ho jalwa peo e le 1.
       *[other] Ho jalwa dipeo tse { $seeds }.
    }
sowing-lap-relay = Ntshetsa pele! Potoloho ya { $lap } e jala dipeo tse { $seeds }.
sowing-lap-captured = Ho jalwa dipeo tse { $seeds } tse hapilweng.
sowing-capture =
    { $seeds ->
        [one] Di hapilwe! Peo e le 1.
       *[other] Di hapilwe! Dipeo tse { $seeds }.
    }

no-shot-reversed = Sekotwana seo se kgutlile hanghang, kahoo mola wa sona wa tse tharo ha o thunye.
no-shot-while-placing = Ho Shax, mola wa tse tharo ha o nke letho ha ho ntse ho bewa.
no-shot-after-pass = Motsamao o lokollang sebapadi se kwaletsweng ha o nke letho.
note-lap-limit = Lekgetlo le ema kamora dipotoloho tse 100.
note-safe =
    { $game ->
        [morabaraba] Dikgomo tse nang le thebe di sireletsehile moleng wa tse tharo.
       *[other] Majwe a nang le thebe a sireletsehile moleng wa tse tharo.
    }
note-board-filling = Hlokomela! Ha boto e tlala ho sa thunngwa letho, { $side } o a hlolwa.
note-first-mill = { $side } o entse mola wa pele wa tse tharo, mme o tla tlosa lejwe pele ha boto e tletse.
note-flying =
    { $game ->
        [morabaraba] { $side } o na le dikgomo tse tharo feela, mme a ka fofela sebakeng sefe kapa sefe.
       *[other] { $side } o na le majwe a mararo feela, mme a ka fofela sebakeng sefe kapa sefe.
    }
note-repeated = Boemo bona bo hlahile habedi. Ha bo hlaha la boraro, ke tekano.
note-opening = Ho Mefuvha, motsamao wa pele wa sebapadi ka seng o behilwe.

refusal-game-over = Papadi e fedile.
refusal-not-a-move = Oo ha se motsamao papading ena.
refusal-no-such-point = Boto ha e na sebaka se jwalo.
refusal-occupied = Sebaka seo se nkilwe. Kgetha se se nang letho.
refusal-empty = Ha ho letho moo. Qala ka ho kgetha se seng sa dikotwana tsa hao.
refusal-not-yours = Seo ke sa sebapadi se seng.
refusal-stuck =
    { $game ->
        [morabaraba] Kgomo eo ha e na moo e ka yang teng.
       *[other] Sekotwana seo ha se na moo se ka yang teng.
    }
refusal-not-adjacent =
    { $game ->
        [tsoro] Thellisetsa sebakeng se latelang, kapa o tlole peo e le nngwe, o latela mola.
       *[other] Thellisa moleng, ho ya sebakeng se latelang feela.
    }
refusal-must-place = Bea dikotwana tsa hao kaofela pele o di tsamaisa.
refusal-nothing-in-hand = Ha ho sa na dikotwana tse ka bewang.
refusal-must-shoot = Seo se etsa mola wa tse tharo, kahoo o tlameha ho nka sekotwana.
refusal-no-shot-earned = Motsamao oo ha o o dumelle ho thunya jwalo.
refusal-not-an-enemy =
    { $game ->
        [morabaraba] Kgetha e nngwe ya dikgomo tsa mohlape o mong.
       *[other] Kgetha se seng sa dikotwana tsa lehlakore le leng.
    }
refusal-safe =
    { $game ->
        [morabaraba] Kgomo eo e sireletsehile moleng wa tse tharo. Kgetha e nngwe.
       *[other] Sekotwana seo se sireletsehile moleng wa tse tharo. Kgetha se seng.
    }
refusal-leaves-fresh-mill = Sekotwana ha se a dumellwa ho tloha moleng wa tse tharo oo o sa tswa o etsa ho ya etsa o mong.
refusal-straight-back = Sekotwana ha se a dumellwa ho kgutla hanghang ho ya etsa mola wa tse tharo.
refusal-must-remove = Qala ka ho tlosa sekotwana se le seng sa lehlakore le leng.
refusal-must-pass = Sebapadi sena se kwaletswe, mme se tlameha ho fetisa.
refusal-cannot-pass = Ke sebapadi se kwaletsweng feela se ka fetisang.
refusal-must-open-way = Motsamao wa hao o tlameha ho bulela sebapadi se kwaletsweng tsela.
refusal-jump-only-when-stuck = O ka tlola feela ha o sa kgone ho thellisa.
refusal-too-few-seeds = Kgetha mokoti o nang le dipeo tse pedi kapa ho feta.
refusal-single-blocked = Peo e le nngwe e ka ya feela mokoting o se nang letho.
refusal-not-the-opening = Qala ka mokoti wa boraro ho tloha ka ho le letshehadi la hao, moleng wa hao o ka pele.
refusal-must-take-extra = Seo se a hapa, kahoo se tlameha ho nka le mekoti ya tlatsetso.
refusal-no-extra-earned = Motsamao oo ha o fumane mokoti oo wa tlatsetso.
refusal-no-seeds-to-take = Kgetha o mong wa mekoti ya sebapadi se seng o nang le dipeo.

end-you-win = O hlotse!
end-wins = Mohlodi ke { $name }!
end-draw = Ke tekano.
ending-two-left =
    { $game ->
        [morabaraba] { $loser } o setse ka dikgomo tse pedi feela.
       *[other] { $loser } o setse ka majwe a mabedi feela.
    }
ending-blocked = { $loser } o kwaletswe, mme ha a na motsamao.
ending-full-board =
    { $outcome ->
        [draw] Boto e tletse ho sa thunngwa letho.
       *[win] Boto e tletse ho sa thunngwa letho, kahoo { $loser } ha a na motsamao.
    }
ending-three-in-line = Dipeo tse tharo di moleng o le mong.
ending-nothing-to-sow = { $loser } ha a na mokoti o nang le dipeo tse pedi kapa ho feta.
ending-no-seeds = { $loser } ha a sa na dipeo.
ending-repetition = Boemo bo tshwanang bo hlahile hararo.
ending-quiet-moves =
    { $game ->
        [tsoro] Ha ho ya entseng mola metsamaong e 20 sebapadi ka seng.
       *[other] Ha ho letho le nkilweng metsamaong e 50 sebapadi ka seng.
    }
ending-short-draw = Ha ho letho le nkilweng metsamaong e leshome sebapadi ka seng.
ending-three-each = Mahlakore ka bobedi a setse ka tse tharo.
ending-resigned = { $loser } o inehetse.
ending-agreed = Dibapadi di dumellane.
ending-out-of-time = { $loser } o feletswe ke nako.
ending-time-called = Nako ya mokgahlelo e ne e fedile.
ending-entered = Sephetho se kentswe tlhodisanong.
ending-corrected = Sephetho se lokisitswe hamorao.
ending-struck = Papadi ena ha e balwe.
end-rematch = Bapala hape
end-play-on = Tswela pele ntle le tekano ena
end-review = Lekola
end-tournament = Kgutlela tlhodisanong
advice-level-down = Leka papadi e bobebe le { $level }
advice-other-rules = O kgathetse ke ditekano? Leka “{ $rules }”

replay-ply = Motsamao wa { $ply } ho e { $last }.
replay-first = Eya qalong
replay-previous = Motsamao o fetileng
replay-next = Motsamao o latelang
replay-last = Eya qetellong
text-copy = Kopitsa e le mongolo
text-copied = Papadi e kopitsitswe. E manamise molaetseng.
text-not-copied = Sesebediswa sena ha se a e kopitsa. Mpa o e boloke e le faele.
text-save = Boloka e le faele
text-saved = Papadi e bolokilwe.
open-title = Bula papadi
open-paste = Manamisa mongolo wa papadi mona
open-text = Bula mongolo ona
open-file = Kgetha faele

keys-title = Dikonopo tsa khiboto
key-tab-name = Tab
key-tab = Eya konopong e latelang
key-arrows = Tloha sebakeng se seng ho ya ho se seng
key-enter-name = Enter
key-enter = Bapala sebakeng sena
key-escape-name = Esc
key-escape = Feta setshwantsho se tsamayang, kapa o kwale phanele
key-help = Bontsha dikonopo tsena
read-position = Balla boemo hodimo

point-empty = { $point }, ha ho letho.
point-piece =
    { $game ->
        [morabaraba] { $point }, kgomo ya { $side }.
        [tsoro] { $point }, peo ya { $side }.
       *[other] { $point }, lejwe la { $side }.
    }
point-hole =
    { $seeds ->
        [one] { $point }, { $side }, peo e le 1.
       *[other] { $point }, { $side }, dipeo tse { $seeds }.
    }
point-selected = Sekotwana se phahamisitswe.
point-safe = Sekotwana se sireletsehile moleng wa tse tharo.
point-prey = Sekotwana se ka nkuwa.
point-landing = Ho ka bapalwa mona.
point-movable = Sekotwana se ka tsamaya.
point-lap-end = Potoloho ya ona ya pele e fella ho { $point }.
position-pieces =
    { $count ->
        [0] { $side } ha a na letho botong, mme o na le { $hand } letsohong.
       *[other] { $side } o ho { $points }, mme o na le { $hand } letsohong.
    }
position-holes = { $side } o na le { $seeds } kaofela. { $holes }.
position-heap = Tse hapilweng ho fihlela jwale: { $seeds }.
news-placed = { $side } o beile ho { $point }.
news-slid = { $side } o thellisitse ho tloha ho { $from } ho ya ho { $to }.
news-flew = { $side } o fofile ho tloha ho { $from } ho ya ho { $to }.
news-jumped = { $side } o tlotse ho tloha ho { $from } ho ya ho { $to }.
news-line =
    { $game ->
        [tsoro] Mola ho { $points }.
       *[other] Mola wa tse tharo ho { $points }.
    }
news-shot = { $side } o thuntse { $point }.
news-removed = { $side } o tlositse { $point }.
news-passed = { $side } o fetisitse.
news-sowed =
    { $laps ->
        [one] { $side } o jetse ho tloha ho { $point }.
       *[other] { $side } o jetse ho tloha ho { $point }, ka dipotoloho tse { $laps }.
    }
news-captured = { $side } o hapile dipeo tse { $seeds } ho { $front } le { $back }.
news-taken-off =
    { $seeds ->
        [one] { $side } o ntshitse peo e le 1 botong, ho { $points }.
       *[other] { $side } o ntshitse dipeo tse { $seeds } botong, ho { $points }.
    }
