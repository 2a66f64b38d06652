app-name = Kgomo
language-name = Sepedi
tagline = Dipapadi tša setšo tša Borwa bja Afrika
window-title = { $screen } – Kgomo
loading = E a laiša
back = Morago
close = Tswalela
cancel = Khansela
go-home = Gae
date =
    { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mat
        [4] Apr
        [5] Mei
        [6] Jun
        [7] Jul
        [8] Ago
        [9] Set
        [10] Okt
        [11] Nof
       *[12] Dis
    } { $year }
not-found-title = Letlakala ga se la hwetšwa
not-found = Ga go na selo atereseng ye.
game-name-morabaraba = Morabaraba
game-name-shax = Shax
game-name-tsoro = Tsoro Yematatu
game-name-moruba = Moruba
game-name-morabaraba-sesotho = Boto ya Sesotho
game-name-moruba-traditional = Moruba wa setšo
game-name-diketo = Diketo
game-line-morabaraba = Lokologanya dikgomo tše tharo, o thuntšhe e tee ya mohlape wo mongwe.
game-line-shax = Motswala wa Morabaraba wa Somalia. Tlatša boto, ke moka o thelediše.
game-line-tsoro = Dipeu tše tharo mothalong di a fenya. O ithuta ka pela.
game-line-moruba = Bjala dipeu meleteng ya gago, o thope tše dingwe.
game-line-diketo = Lahlela leswika, šuthiša a mangwe, o le sware.
home-computer = Khomphutha
home-friend = Mogwera
home-solo = O nnoši
how-to-play = Go ralokwa bjang
home-options = Dikgetho
home-more = Tše dingwe
home-learn = Dithuto le diphazele
home-leaderboard = Dinkgwete
home-classroom = Klase
home-history = Dipapadi tše di fedilego
home-analysis = Boto ya tshekatsheko
home-resume = Tšwela pele ka { $game }
home-shelf =
    { $count ->
        [one] Papadi ye nngwe e 1 ye e sego ya fela
       *[other] Dipapadi tše dingwe tše { $count } tše di sego tša fela
    }
shelf-title = Dipapadi tše di sego tša fela
shelf-empty = Ga go na papadi ye e emetšego. Papadi ye o e tlogelago e bolokwa mo.
shelf-computer = Kgahlanong le { $level }
shelf-friend = Le mogwera
shelf-discard = Lahla
shelf-discard-question = Lahla papadi ye? E ka se bušwe.
settings = Dipeakanyo
settings-look = Ponagalo le modumo
settings-play = Go raloka
setting-language = Polelo
language-model-translated = Dipolelo ka moka ntle le Seisemane di fetoletšwe ke mmotlolo wa AI, gomme di ka ba le diphošo. Go romela phošollo, ngwalela yo a go filego Kgomo, goba o bone “Translations” ka pukwaneng ya yona.
setting-theme = Mebala
theme-system = Ya sedirišwa
theme-light = Seetša
theme-dark = Leswiswi
setting-high-contrast = Mebala ya go fapana kudu
setting-sound = Modumo
setting-haptics = Go thothomela
setting-full-screen = Sekirini ka moka
setting-threat-helper = Ntemoše ditšhošetšo
setting-face-to-face = Dulang le lebane
setting-sowing = Lebelo la go bjala
speed-slow = Go nanya
speed-medium = Magareng
speed-fast = Ka pela
about = Ka ga Kgomo
about-version = Kgatišo { $version }. Kgomo ke ya mahala, gomme khoutu ya yona e buletšwe bohle.
about-privacy = Ga e na diakhaonte goba dipapatšo. Maina le dipoelo di dula sedirišweng se, goba ka phapošing khomphutheng ya morutiši. Ke phapoši fela ye e dirišago netweke.
error-malformed = Kgomo ga se ya kwešiša kgopelo yeo. Ga go se se fetogilego.
error-not-loaded = Karolo ya Kgomo ga se ya laišega. Ga go se se fetogilego. Laiša letlakala gape.
error-no-such-game = Papadi yeo ga e gona sedirišweng se.
error-not-now = Seo se ka se dirwe gabjale.
error-not-your-turn = Ema gannyane. Ke sebaka sa khomphutha.
error-search-failed = Khomphutha e paletšwe ke go kgetha mosepelo. Etšwa papading o e bule gape.
error-unknown-rules = Kgomo ga e tsebe melao ye: { $rules }
error-position-fields = Boemo bo nyaka methaladi ya bjona, gore ke sebaka sa mang le, go Morabaraba le Shax, diripana tše di lego seatleng.
error-position-shape = Methaladi ya boemo bjoo ga e lekane boto ye.
error-position-symbol = Lefelo le lengwe le le lengwe la boemo le swanetše go ba x, o goba khutlo.
error-position-turn = Moraloki yo a ralokago o swanetše go ba x goba o.
error-position-count = Palo ye nngwe boemong bjoo ga se palotlalo.
error-position-too-many = Boemo bjoo bo na le diripana goba dipeu tše di fetago tša papadi.
error-position-too-few = Boemo bjoo bo hloka diripana tše di ka se bego di šetše di lahlegile.
error-position-out-of-turn = Diripana tše di lego seatleng ga di sepelelane le gore ke sebaka sa mang.
error-position-both-won = Boemong bjoo baraloki ka bobedi ba fentše.
error-no-game-in-text = Ga go na papadi ya Kgomo sengwalweng seo.
error-text-newer = Papadi yeo e bolokilwe ke Kgomo ye mpsha go feta ye. Mpshafatša Kgomo gore o e bule.
error-illegal-move = Mosepelo wa { $number } ({ $text }) ga wa dumelelwa.
error-name-empty = Ngwala leina pele.
error-name-too-long = Leina ga la swanela go feta ditlhaka tše 40.
error-name-control-character = Leina leo le na le tlhaka ye e utilwego. Le ngwale gape.
error-file = Faele yeo ga se ya kgona go bulwa goba go bolokwa.
error-file-too-large = Seo ke se segolo kudu. Mollwane ke { $limit } MB.
error-not-saved = Seo ga se sa kgona go bolokwa, ka gona ga go se se fetogilego.
error-store-unreadable = Seo se nyaka datha ye e bolokilwego ye Kgomo e sa kgonego go e bala, ka gona ga go se se fetogilego.
error-not-allowed = Ke sedirišwa sa morutiši fela se se ka dirago seo.
storage-full = Sedirišwa se tletše.
storage-read-only = Kgomo ga ya dumelelwa go ngwala ka foldareng yeo.
storage-refused = Praosara ye ga e dumelele Kgomo go boloka selo.
storage-other-tab = Kgomo e butšwe thepeng ye nngwe.
storage-other = Bobolokelo bja sedirišwa ga se bja araba.
notice-not-saved = O ka tšwela pele go raloka, eupša diphetogo ga di bolokwe.
notice-saved-again = Tšohle di bolokilwe gape.
notice-merge-undone = Go kopanya go kgaoditšwe, gomme ga go se se fetogilego. Bula bekapo gore o e kopanye gape.
notice-restore-undone = Go bušetša go kgaoditšwe, gomme ga go se se fetogilego. Bula bekapo gore o e bušetše gape.
notice-merge-finished = Go kopanya go be go kgaoditšwe. Bjale Kgomo e feditše, gomme bekapo ka moka e kopantšwe.
notice-restore-finished = Go bušetša go be go kgaoditšwe. Bjale Kgomo e feditše, gomme bekapo ka moka e bušeditšwe.
notice-recovered = Faele ye e bolokilwego e be e senyegile. Kgomo e e beetše thoko ya laiša khopi ya mafelelo ye e lokilego.
notice-damaged = Faele ye e bolokilwego e be e senyegile, e se na khopi ye e lokilego. Kgomo e e beetše thoko ya tšwela pele ntle le yona.
notice-unreadable = Datha ye nngwe ye e bolokilwego ga se ya balega. E tlogetšwe e le bjalo, gomme diphetogo tša yona ga di bolokwe. Tswalela Kgomo o e bule gape.
notice-newer-version = Datha ye nngwe ye e bolokilwego e tšwa go Kgomo ye mpsha go feta ye. E tlogetšwe e le bjalo, gomme diphetogo tša yona ga di bolokwe. Hle mpshafatša Kgomo.
other-tab-line = Ke thepe e tee fela ye e ka bolokago ka nako. Tswalela ye nngwe, goba o tšwele pele mo gomme yona e tla ema.
other-tab-take-over = Tšwela pele mo
network-down = Netweke ga e šome, gomme Kgomo ga se ya fetša go laiša. E tla tšwela pele ge netweke e boa.
offline-ready = Kgomo e loketše go šoma ntle le inthanete.
offline-not-ready = Kgomo e sa nyaka netweke praosareng ye.
