app-name = Kgomo
language-name = Setswana
tagline = Metshameko ya setso ya Borwa jwa Aforika
window-title = { $screen } – Kgomo
loading = E a laisa
back = Morago
close = Tswala
cancel = Khansela
go-home = Gae
date =
    { $day } { $month ->
        [1] Fer
        [2] Tlh
        [3] Mop
        [4] Mor
        [5] Mot
        [6] See
        [7] Phu
        [8] Pha
        [9] Lwe
        [10] Dip
        [11] Ngw
       *[12] Sed
    } { $year }
not-found-title = Tsebe ga e a bonwa
not-found = Ga go na sepe mo atereseng e.
game-name-morabaraba = Morabaraba
game-name-shax = Shax
game-name-tsoro = Tsoro Yematatu
game-name-moruba = Moruba
game-name-morabaraba-sesotho = Boto ya Sesotho
game-name-moruba-traditional = Moruba wa setso
game-name-diketo = Diketo
game-line-morabaraba = Baya dikgomo tse tharo mo moleng, o thuntshe e nngwe ya motlhape o mongwe.
game-line-shax = Ntsala Morabaraba wa kwa Somalia. Tlatsa boto, o bo o reledisa.
game-line-tsoro = Dipeo tse tharo mo moleng di a fenya. O ithutega ka bonako.
game-line-moruba = Jala dipeo go dikologa mesima ya gago, o gape tse dingwe.
game-line-diketo = Latlhela letlapa, olela a mangwe, o bo o le kapa.
home-computer = Khomphiutha
home-friend = Tsala
home-solo = O le esi
how-to-play = Go tshamekwa jang
home-options = Ditlhopho
home-more = Tse dingwe
home-learn = Dithuto le malepa
home-leaderboard = Dinatla
home-classroom = Phaposiborutelo
home-history = Metshameko e e fedileng
home-analysis = Boto ya tshekatsheko
home-resume = Tswelela ka { $game }
home-shelf =
    { $count ->
        [one] Motshameko o mongwe o le 1 o o sa felang
       *[other] Metshameko e mengwe e le { $count } e e sa felang
    }
shelf-title = Metshameko e e sa felang
shelf-empty = Ga go na motshameko o o letileng. Motshameko o o o tlogelang o bolokwa fa.
shelf-computer = Kgatlhanong le { $level }
shelf-friend = Le tsala
shelf-discard = Latlha
shelf-discard-question = A o latlha motshameko o? Ga o kake wa busiwa.
settings = Dithulaganyo
settings-look = Tebego le modumo
settings-play = Go tshameka
setting-language = Puo
language-model-translated = Dipuo tsotlhe kwa ntle ga Seesimane di ranotswe ke mmotlolo wa AI, mme di ka nna le diphoso. Go romela paakanyo, kwalela yo o go fileng Kgomo, kgotsa leba “Translations” mo bukeng ya yona ya ditaelo.
setting-theme = Mebala
theme-system = Jaaka sediriswa
theme-light = Lesedi
theme-dark = Lefifi
setting-high-contrast = Mebala e e tlhaolegang
setting-sound = Modumo
setting-haptics = Go roroma
setting-full-screen = Sekerini sotlhe
setting-threat-helper = Ntlhagise ka ditshosetso
setting-face-to-face = Nnang lo lebane
setting-sowing = Lebelo la go jala
speed-slow = Bonya
speed-medium = Magareng
speed-fast = Bonako
about = Ka ga Kgomo
about-version = Mofuta { $version }. Kgomo ke mahala, mme khoutu ya yona e buletswe botlhe.
about-privacy = Ga e na diakhaonto kgotsa dipapatso. Maina le dipholo di nna mo sedirisweng se, kgotsa mo phaposing e e mo khomphiutheng ya morutabana. Ke phaposi fela e e dirisang neteweke.
error-malformed = Kgomo ga e a tlhaloganya kopo eo. Ga go a fetoga sepe.
error-not-loaded = Karolo ya Kgomo ga e a laisega. Ga go a fetoga sepe. Laisa tsebe gape.
error-no-such-game = Motshameko oo ga o yo mo sedirisweng se.
error-not-now = Seo ga se kake sa dirwa gone jaanong.
error-not-your-turn = Leta go le gonnye. Ke sebaka sa khomphiutha.
error-search-failed = Khomphiutha ga e a kgona go tlhopha motsamao. Tswa mo motshamekong, o o bule gape.
error-unknown-rules = Kgomo ga e itse melao e: { $rules }
error-position-fields = Boemo bo tlhoka mela ya jona, gore ke sebaka sa ga mang, le, mo go Morabaraba le Shax, dikarolwana tse di mo seatleng.
error-position-shape = Mela ya boemo joo ga e lekane boto e.
error-position-symbol = Lefelo lengwe le lengwe mo boemong le tshwanetse go nna x, o kgotsa khutlo.
error-position-turn = Motshameki yo o latelang o tshwanetse go nna x kgotsa o.
error-position-count = Palo nngwe mo boemong joo ga se palo e e feletseng.
error-position-too-many = Boemo joo bo na le dikarolwana kgotsa dipeo tse di fetang tsa motshameko.
error-position-too-few = Boemo joo bo tlhaela dikarolwana tse di ka se kang tsa bo di setse di latlhegile.
error-position-out-of-turn = Dikarolwana tse di mo seatleng ga di dumalane le gore ke sebaka sa ga mang.
error-position-both-won = Mo boemong joo batshameki ka bobedi ba fentse.
error-no-game-in-text = Ga go na motshameko wa Kgomo mo mokwalong oo.
error-text-newer = Motshameko oo o bolokilwe ke Kgomo e ntšhwa go feta e. Ntšhwafatsa Kgomo go o bula.
error-illegal-move = Motsamao { $number } ({ $text }) ga o a letlelelwa.
error-name-empty = Kwala leina pele.
error-name-too-long = Leina ga le a tshwanela go feta ditlhaka di le 40.
error-name-control-character = Leina leo le na le tlhaka e e fitlhegileng. Le kwale gape.
error-file = Faele eo ga e a kgona go bulwa kgotsa go bolokwa.
error-file-too-large = Seo se segolo thata. Molelwane ke { $limit } MB.
error-not-saved = Seo ga se a kgona go bolokwa, ka jalo ga go a fetoga sepe.
error-store-unreadable = Seo se tlhoka tshedimosetso e e bolokilweng e Kgomo e sa kgoneng go e buisa, ka jalo ga go a fetoga sepe.
error-not-allowed = Ke sediriswa sa morutabana fela se se ka dirang seo.
storage-full = Sediriswa se tletse.
storage-read-only = Kgomo ga e a letlelelwa go kwala mo foldareng eo.
storage-refused = Sebatli se ga se letle Kgomo go boloka sepe.
storage-other-tab = Kgomo e butswe mo thebeng e nngwe.
storage-other = Polokelo ya sediriswa ga e a araba.
notice-not-saved = O ka tswelela go tshameka, mme diphetogo ga di bolokwe.
notice-saved-again = Tsotlhe di bolokilwe gape.
notice-merge-undone = Go kopanya go kgaogile, mme ga go a fetoga sepe. Bula bekapo go e kopanya gape.
notice-restore-undone = Go busetsa go kgaogile, mme ga go a fetoga sepe. Bula bekapo go e busetsa gape.
notice-merge-finished = Go kopanya go ne ga kgaoga. Jaanong Kgomo e feditse, mme bekapo yotlhe e kopantswe.
notice-restore-finished = Go busetsa go ne ga kgaoga. Jaanong Kgomo e feditse, mme bekapo yotlhe e buseditswe.
notice-recovered = Faele e e bolokilweng e ne e senyegile. Kgomo e e beetse kwa thoko, ya laisa khopi ya bofelo e e siameng.
notice-damaged = Faele e e bolokilweng e ne e senyegile, e se na khopi e e siameng. Kgomo e e beetse kwa thoko, ya tswelela kwa ntle ga yona.
notice-unreadable = Tshedimosetso nngwe e e bolokilweng ga e a buisega. E tlogetswe jaaka e ntse, mme diphetogo mo go yona ga di bolokwe. Tswala Kgomo, o e bule gape.
notice-newer-version = Tshedimosetso nngwe e e bolokilweng e tswa mo go Kgomo e ntšhwa go feta e. E tlogetswe jaaka e ntse, mme diphetogo mo go yona ga di bolokwe. Tsweetswee ntšhwafatsa Kgomo.
other-tab-line = Ke thebe e le nngwe fela e e ka bolokang ka nako. Tswala e nngwe, kgotsa tswelela fa mme yona e tla ema.
other-tab-take-over = Tswelela fa
network-down = Neteweke ga e dire, mme Kgomo ga e ise e fetse go laisa. E tla tswelela fa neteweke e boa.
offline-ready = Kgomo e ka dirisiwa kwa ntle ga inthanete.
offline-not-ready = Kgomo e sa ntse e tlhoka neteweke mo sebatling se.
