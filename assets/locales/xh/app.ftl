app-name = Kgomo
language-name = isiXhosa
tagline = Imidlalo yemveli yaMazantsi eAfrika
window-title = { $screen } – Kgomo
loading = Iyalayisha
back = Emva
close = Vala
cancel = Rhoxisa
go-home = Ekhaya
date =
    { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mat
        [4] Epr
        [5] Mey
        [6] Jun
        [7] Jul
        [8] Aga
        [9] Sep
        [10] Okt
        [11] Nov
       *[12] Dis
    } { $year }
not-found-title = Iphepha alikho
not-found = Akukho nto kule dilesi.

game-name-morabaraba = Morabaraba
game-name-shax = Shax
game-name-tsoro = Tsoro Yematatu
game-name-moruba = Moruba
game-name-morabaraba-sesotho = Ibhodi yesiSuthu
game-name-moruba-traditional = Moruba wemveli
game-name-diketo = Diketo
game-line-morabaraba = Dwelisa iinkomo ezintathu, udubule enye yomnye umhlambi.
game-line-shax = Umzala we-Morabaraba waseSomalia. Zalisa ibhodi, uze utyibilike.
game-line-tsoro = Iimbewu ezintathu emgceni ziyoyisa. Ufundeka msinya.
game-line-moruba = Hlwayela iimbewu ujikeleze imingxuma yakho, uthimbe ezinye.
game-line-diketo = Jula ilitye, uwole amanye, uze uligange.
home-computer = Ikhompyutha
home-friend = Umhlobo
home-solo = Wedwa
how-to-play = Indlela yokudlala
home-options = Ukhetho
home-more = Okunye
home-learn = Izifundo neephazili
home-leaderboard = Abaphambili
home-classroom = Iklasi
home-history = Imidlalo egqityiweyo
home-analysis = Ibhodi yohlalutyo
home-resume = Qhubeka ne-{ $game }
home-shelf =
    { $count ->
        [one] Omnye umdlalo o-1 ongekapheli
       *[other] Eminye imidlalo emi-{ $count } engekapheli
    }
shelf-title = Imidlalo engekapheli
shelf-empty = Akukho mdlalo ulindileyo. Umdlalo owushiyayo ugcinwa apha.
shelf-computer = Udlala no{ $level }
shelf-friend = Nomhlobo
shelf-discard = Lahla
shelf-discard-question = Uyawulahla lo mdlalo? Awunakuphinda ubuyiswe.

settings = Iisetingi
settings-look = Imbonakalo nesandi
settings-play = Ukudlala
setting-language = Ulwimi
language-model-translated = Zonke iilwimi ngaphandle kwesiNgesi ziguqulelwe yimodeli ye-AI, kwaye zisenokuba neempazamo. Ukuze uthumele isilungiso, bhalela lowo ukunike iKgomo, okanye ujonge u-“Translations” kwincwadi yayo yemiyalelo.
setting-theme = Imibala
theme-system = Landela isixhobo
theme-light = Ekhanyayo
theme-dark = Emnyama
setting-high-contrast = Umahluko ogqamileyo
setting-sound = Isandi
setting-haptics = Ukudikiza
setting-full-screen = Isikrini sonke
setting-threat-helper = Ndilumkise xa kukho isisongelo
setting-face-to-face = Hlalani nijongene
setting-sowing = Isantya seembewu
speed-slow = Kancinci
speed-medium = Phakathi
speed-fast = Msinya
about = Malunga neKgomo
about-version = Uhlelo { $version }. IKgomo isimahla, nekhowudi yayo ivulelekile.
about-privacy = Ayinazo iiakhawunti okanye iintengiso. Amagama neziphumo zihlala kwesi sixhobo, okanye egumbini elikwikhompyutha katitshala. Ligumbi kuphela elisebenzisa inethiwekhi.

error-malformed = IKgomo ayisiqondanga eso sicelo. Akukho nto itshintshileyo.
error-not-loaded = Inxalenye yeKgomo ayilayishekanga. Akukho nto itshintshileyo. Layisha iphepha kwakhona.
error-no-such-game = Loo mdlalo awukho kwesi sixhobo.
error-not-now = Oko akunakwenziwa okwangoku.
error-not-your-turn = Yima kancinci. Lithuba lekhompyutha.
error-search-failed = Ikhompyutha ayikwazanga ukukhetha intshukumo. Phuma emdlalweni uze uwuvule kwakhona.
error-unknown-rules = IKgomo ayiyazi le mithetho: { $rules }
error-position-fields = Imo ifuna imiqolo yayo, ukuba lithuba likabani, kanti kwiMorabaraba nakwiShax ifuna neepisi ezisesandleni.
error-position-shape = Imiqolo yaloo mo ayilingani nale bhodi.
error-position-symbol = Indawo nganye kwimo mayibe ngu-x, u-o okanye ichaphaza.
error-position-turn = Umdlali oza kudlala makabe ngu-x okanye u-o.
error-position-count = Elinye inani kuloo mo asilonani lipheleleyo.
error-position-too-many = Loo mo ineepisi okanye iimbewu ezingaphezu kwezomdlalo.
error-position-too-few = Loo mo ayinazo iipisi ezingenakuba sele zilahlekile.
error-position-out-of-turn = Iipisi ezisesandleni azihambelani nokuba lithuba likabani.
error-position-both-won = Kuloo mo baphumelele bobabini abadlali.
error-no-game-in-text = Akukho mdlalo weKgomo kuloo mbhalo.
error-text-newer = Loo mdlalo ugcinwe yiKgomo entsha kunale. Hlaziya iKgomo ukuze uwuvule.
error-illegal-move = Intshukumo { $number } ({ $text }) ayivumelekanga.
error-name-empty = Bhala igama kuqala.
error-name-too-long = Igama alinakuba noonobumba abangaphezu kwama-40.
error-name-control-character = Elo gama linonobumba ofihlakeleyo. Libhale kwakhona.
error-file = Loo fayile ayikwazanga ukuvulwa okanye ukugcinwa.
error-file-too-large = Oko kukhulu kakhulu. Umda yi-{ $limit } MB.
error-not-saved = Oko akukwazanga ukugcinwa, ngoko akukho nto itshintshileyo.
error-store-unreadable = Oko kufuna idatha egciniweyo iKgomo engakwaziyo ukuyifunda, ngoko akukho nto itshintshileyo.
error-not-allowed = Sisixhobo sikatitshala kuphela esinokwenza oko.
storage-full = Isixhobo sigcwele.
storage-read-only = IKgomo ayivunyelwanga ukubhala kuloo folda.
storage-refused = Le bhrawuza ayiyivumeli iKgomo igcine nto.
storage-other-tab = IKgomo ivuliwe kwenye ithebhu.
storage-other = Indawo yokugcina yesixhobo ayiphendulanga.
notice-not-saved = Ungaqhubeka udlala, kodwa utshintsho alugcinwa.
notice-saved-again = Yonke into igciniwe kwakhona.
notice-merge-undone = Ukudibanisa kuphazamisekile, kwaye akukho nto itshintshileyo. Vula ikopi ukuze uyidibanise kwakhona.
notice-restore-undone = Ukubuyisela kuphazamisekile, kwaye akukho nto itshintshileyo. Vula ikopi ukuze uyibuyisele kwakhona.
notice-merge-finished = Ukudibanisa bekuphazamisekile. IKgomo ikugqibile ngoku, kwaye yonke ikopi idityanisiwe.
notice-restore-finished = Ukubuyisela bekuphazamisekile. IKgomo ikugqibile ngoku, kwaye yonke ikopi ibuyiselwe.
notice-recovered = Ifayile egciniweyo yonakele. IKgomo iyibeke ecaleni yaza yalayisha ikopi yokugqibela elungileyo.
notice-damaged = Ifayile egciniweyo yonakele, kwaye ibingenayo nekopi elungileyo. IKgomo iyibeke ecaleni yaza yaqhubeka ngaphandle kwayo.
notice-unreadable = Enye idatha egciniweyo ayifundekanga. Iyekwe injalo, kwaye utshintsho kuyo alugcinwa. Vala iKgomo uze uyivule kwakhona.
notice-newer-version = Enye idatha egciniweyo ivela kwiKgomo entsha kunale. Iyekwe injalo, kwaye utshintsho kuyo alugcinwa. Nceda uhlaziye iKgomo.

other-tab-line = Yithebhu enye kuphela enokugcina ngexesha. Vala leya, okanye uqhubeke apha ize yona iyeke.
other-tab-take-over = Qhubeka apha
network-down = Inethiwekhi ayisebenzi, kwaye iKgomo ayikagqibi ukulayisha. Iza kuqhubeka xa inethiwekhi ibuyile.
offline-ready = IKgomo ikulungele ukusetyenziswa ngaphandle kweintanethi.
offline-not-ready = IKgomo isayifuna inethiwekhi kule bhrawuza.
