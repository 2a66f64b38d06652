### Model-translated from English. See terms.md.

app-name = Kgomo
language-name = Sesotho
tagline = Dipapadi tsa setso tsa Afrika e ka Borwa
window-title = { $screen } – Kgomo
loading = E a bula
back = Morao
close = Kwala
cancel = Tlohela
go-home = Lehae
date =
    { $day } { $month ->
        [1] Pherekgong
        [2] Hlakola
        [3] Hlakubele
        [4] Mmesa
        [5] Motsheanong
        [6] Phupjane
        [7] Phupu
        [8] Phato
        [9] Lwetse
        [10] Mphalane
        [11] Pudungwana
       *[12] Tshitwe
    } { $year }
not-found-title = Leqephe ha le a fumanwa
not-found = Ha ho letho atereseng ena.

game-name-morabaraba = Morabaraba
game-name-shax = Shax
game-name-tsoro = Tsoro Yematatu
game-name-moruba = Moruba
game-name-morabaraba-sesotho = Boto ya Sesotho
game-name-moruba-traditional = Moruba wa setso
game-name-diketo = Diketo
game-line-morabaraba = Bea dikgomo tse tharo moleng, o thunye e le nngwe ya mohlape o mong.
game-line-shax = Motswala wa Morabaraba wa Somalia. Tlatsa boto, ebe o a thellisa.
game-line-tsoro = Dipeo tse tharo moleng di a hlola. O ithuta yona kapele.
game-line-moruba = Jala dipeo mekoting ya hao, o hape tse ding.
game-line-diketo = Akgela lejwe, suthisa a mang, ebe o a le kapa.
home-computer = Khomphutha
home-friend = Motswalle
home-solo = O le mong
how-to-play = Ho bapalwa jwang
home-options = Dikgetho
home-more = Tse ding
home-learn = Dithuto le diphazele
home-leaderboard = Dikgabane
home-classroom = Tlelaseng
home-history = Dipapadi tse fedileng
home-analysis = Boto ya tlhahlobo
home-resume = Tswela pele ka { $game }
home-shelf =
    { $count ->
        [one] Papadi e nngwe e le 1 e so fele
       *[other] Dipapadi tse ding tse { $count } tse so fele
    }
shelf-title = Dipapadi tse so fele
shelf-empty = Ha ho papadi e o emetseng. Papadi eo o e siyang e bolokwa mona.
shelf-computer = Kgahlanong le { $level }
shelf-friend = Le motswalle
shelf-discard = Lahla
shelf-discard-question = Na o lahla papadi ee? E ke ke ya kgutliswa.

settings = Ditlhophiso
settings-look = Tjhebeho le modumo
settings-play = Ho bapala
setting-language = Puo
language-model-translated = Dipuo tsohle ntle le Senyesemane di fetoletswe ke AI, mme di ka ba le diphoso. Ho romela tokiso, ngolla ya o fileng Kgomo, kapa o shebe “Translations” bukaneng ya yona ya tataiso.
setting-theme = Mebala
theme-system = Ya sesebediswa
theme-light = E kganyang
theme-dark = E lefifi
setting-high-contrast = Mebala e hlakileng haholo
setting-sound = Modumo
setting-haptics = Thothomelo
setting-full-screen = Skrine sohle
setting-threat-helper = Ntemose ka ditshokelo
setting-face-to-face = Dulang le shebane
setting-sowing = Lebelo la ho jala
speed-slow = Butle
speed-medium = Mahareng
speed-fast = Kapele
about = Mabapi le Kgomo
about-version = Kgatiso ya { $version }. Kgomo ke ya mahala, mme khoutu ya yona e buletswe bohle.
about-privacy = Ha e na diakhaonto kapa dipapatso. Mabitso le diphetho di dula sesebedisweng sena, kapa phaposing, khomphutheng ya titjhere. Ke phaposi feela e sebedisang marangrang.

error-malformed = Kgomo ha e a utlwisisa kopo eo. Ha ho letho le fetohileng.
error-not-loaded = Karolo ya Kgomo ha e a buleha. Ha ho letho le fetohileng. Bula leqephe hape.
error-no-such-game = Papadi eo ha e yo sesebedisweng sena.
error-not-now = Seo se ke ke sa etswa hona jwale.
error-not-your-turn = Ema hanyane. Ke lekgetlo la khomphutha.
error-search-failed = Khomphutha ha e a kgona ho kgetha motsamao. Tswa papading, ebe o e bula hape.
error-unknown-rules = Kgomo ha e tsebe melao ena: { $rules }
error-position-fields = Boemo bo hloka mela ya bona, hore ke lekgetlo la mang, mme ho Morabaraba le Shax, le dikotwana tse letsohong.
error-position-shape = Mela ya boemo boo ha e lekane boto ena.
error-position-symbol = Sebaka ka seng boemong se tlameha ho ba x, o kapa kgutlo.
error-position-turn = Sebapadi se latelang se tlameha ho ba x kapa o.
error-position-count = Palo e nngwe boemong boo ha se palo e feletseng.
error-position-too-many = Boemo boo bo na le dikotwana kapa dipeo tse fetang tsa papadi.
error-position-too-few = Boemo boo bo haellwa ke dikotwana tse ke keng tsa be di se di nkilwe.
error-position-out-of-turn = Dikotwana tse letsohong ha di dumellane le hore ke lekgetlo la mang.
error-position-both-won = Boemong boo dibapadi ka bobedi di hlotse.
error-no-game-in-text = Ha ho papadi ya Kgomo mongolong oo.
error-text-newer = Papadi eo e bolokilwe ke Kgomo e ntjha ho ena. Ntjhafatsa Kgomo ho e bula.
error-illegal-move = Motsamao wa { $number } ({ $text }) ha o a dumellwa.
error-name-empty = Ngola lebitso pele.
error-name-too-long = Lebitso ha le a lokela ho feta ditlhaku tse 40.
error-name-control-character = Lebitso leo le na le tlhaku e patehileng. Le ngole hape.
error-file = Faele eo ha e a kgona ho bulwa kapa ho bolokwa.
error-file-too-large = E kgolo haholo. Moedi ke { $limit } MB.
error-not-saved = Seo ha se a kgona ho bolokwa, kahoo ha ho letho le fetohileng.
error-store-unreadable = Seo se hloka data e bolokilweng eo Kgomo e sa kgoneng ho e bala, kahoo ha ho letho le fetohileng.
error-not-allowed = Ke sesebediswa sa titjhere feela se ka etsang seo.
storage-full = Sesebediswa se tletse.
storage-read-only = Kgomo ha e a dumellwa ho ngola foldareng eo.
storage-refused = Sebatli sena ha se dumelle Kgomo ho boloka letho.
storage-other-tab = Kgomo e butswe thebeng e nngwe ya sebatli.
storage-other = Polokelo ya sesebediswa ha e a araba.
notice-not-saved = O ka nna wa bapala, empa diphetoho ha di bolokwe.
notice-saved-again = Tsohle di boetse di bolokilwe.
notice-merge-undone = Ho kopanya ho ile ha kgaoha, mme ha ho letho le fetohileng. Bula bekapo ho e kopanya hape.
notice-restore-undone = Ho kgutlisa ho ile ha kgaoha, mme ha ho letho le fetohileng. Bula bekapo ho e kgutlisa hape.
notice-merge-finished = Ho kopanya ho ile ha kgaoha. Kgomo e ho qetile jwale, mme bekapo yohle e kopantswe.
notice-restore-finished = Ho kgutlisa ho ile ha kgaoha. Kgomo e ho qetile jwale, mme bekapo yohle e kgutlisitswe.
notice-recovered = Faele e bolokilweng e ne e senyehile. Kgomo e e behelletse ka thoko, ya bula khopi ya ho qetela e lokileng.
notice-damaged = Faele e bolokilweng e ne e senyehile, mme e se na khopi e lokileng. Kgomo e e behelletse ka thoko, ya tswela pele ntle le yona.
notice-unreadable = Data e nngwe e bolokilweng ha e a kgona ho balwa. E tlohetswe e le jwalo, mme diphetoho ho yona ha di bolokwe. Kwala Kgomo, ebe o e bula hape.
notice-newer-version = Data e nngwe e bolokilweng e tswa ho Kgomo e ntjha ho ena. E tlohetswe e le jwalo, mme diphetoho ho yona ha di bolokwe. Ka kopo ntjhafatsa Kgomo.

other-tab-line = Ke thebe e le nngwe feela e ka bolokang ka nako. Kwala e nngwe, kapa o tswele pele mona mme yona e tla emisa.
other-tab-take-over = Tswela pele mona
network-down = Marangrang a kgaohile, mme Kgomo ha e so qete ho buleha. E tla tswela pele ha marangrang a kgutla.
offline-ready = Kgomo e se e ka sebediswa ntle le inthanete.
offline-not-ready = Kgomo e ntse e hloka marangrang sebatling sena.
