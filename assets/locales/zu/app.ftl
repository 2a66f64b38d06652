### Model-translated from English. See terms.md.

app-name = Kgomo
language-name = isiZulu
tagline = Imidlalo yendabuko yaseningizimu ye-Afrika
window-title = { $screen } – Kgomo
loading = Iyalayisha
back = Emuva
close = Vala
cancel = Khansela
go-home = Ekhaya
date =
    { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mas
        [4] Eph
        [5] Mey
        [6] Jun
        [7] Jul
        [8] Aga
        [9] Sep
        [10] Okt
        [11] Nov
       *[12] Dis
    } { $year }
not-found-title = Ikhasi alitholakali
not-found = Akukho lutho kuleli kheli.

game-name-morabaraba = Morabaraba
game-name-shax = Shax
game-name-tsoro = Tsoro Yematatu
game-name-moruba = Moruba
game-name-morabaraba-sesotho = Ibhodi lesiSuthu
game-name-moruba-traditional = Moruba wesintu
game-name-diketo = Diketo
game-line-morabaraba = Klelisa izinkomo ezintathu, udubule eyodwa yomunye umhlambi.
game-line-shax = Umzala we-Morabaraba waseSomalia. Gcwalisa ibhodi, bese ushelelisa.
game-line-tsoro = Izimbewu ezintathu emugqeni ziyanqoba. Ufundeka masinya.
game-line-moruba = Tshala izimbewu emigodini yakho, uthumbe nezinye.
game-line-diketo = Phonsa itshe, uqoqe amanye, bese ulinqaka.
home-computer = Ikhompyutha
home-friend = Umngane
home-solo = Wedwa
how-to-play = Kudlalwa kanjani
home-options = Izinketho
home-more = Okunye
home-learn = Izifundo nezindida
home-leaderboard = Abaphambili
home-classroom = Ekilasini
home-history = Imidlalo ephelile
home-analysis = Ibhodi lokuhlaziya
home-resume = Qhubeka ne-{ $game }
home-shelf =
    { $count ->
        [one] Omunye umdlalo ongakapheli ongu-{ $count }
       *[other] Eminye imidlalo engakapheli engu-{ $count }
    }
shelf-title = Imidlalo engakapheli
shelf-empty = Awukho umdlalo olindile. Umdlalo owushiyayo ugcinwa lapha.
shelf-computer = Ubhekene no-{ $level }
shelf-friend = Nomngane
shelf-discard = Lahla
shelf-discard-question = Uyawulahla lo mdlalo? Lokhu ngeke kuhlehliswe.

settings = Izilungiselelo
settings-look = Ukubukeka nomsindo
settings-play = Ukudlala
setting-language = Ulimi
language-model-translated = Zonke izilimi ngaphandle kwesiNgisi zihunyushwe yimodeli ye-AI, futhi zingaba namaphutha. Ukuze uthumele ukulungisa, bhalela lowo okunike i-Kgomo, noma ubheke u-“Translations” encwadini yayo yemiyalelo.
setting-theme = Imibala
theme-system = Njengedivayisi
theme-light = Ekhanyayo
theme-dark = Emnyama
setting-high-contrast = Imibala egqamile
setting-sound = Umsindo
setting-haptics = Ukudlidliza
setting-full-screen = Isikrini esigcwele
setting-threat-helper = Ngixwayise ngezinsongo
setting-face-to-face = Hlalani nibhekane
setting-sowing = Isivinini sokutshala
speed-slow = Kancane
speed-medium = Maphakathi
speed-fast = Masinya
about = Mayelana ne-Kgomo
about-version = Inguqulo { $version }. I-Kgomo imahhala futhi ikhodi yayo ivulekele wonke umuntu.
about-privacy = Ayinawo ama-akhawunti noma izikhangiso. Amagama nemiphumela kuhlala kule divayisi, noma egumbini, kukhompyutha kathisha. Yigumbi kuphela elisebenzisa inethiwekhi.

error-malformed = I-Kgomo ayisiqondanga leso sicelo. Akukho okushintshile.
error-not-loaded = Ingxenye ye-Kgomo ayilayishekanga. Akukho okushintshile. Layisha ikhasi futhi.
error-no-such-game = Lowo mdlalo awukho kule divayisi.
error-not-now = Lokho akunakwenziwa okwamanje.
error-not-your-turn = Linda kancane. Yithuba lekhompyutha.
error-search-failed = Ikhompyutha ayikwazanga ukukhetha umnyakazo. Phuma emdlalweni bese uwuvula futhi.
error-unknown-rules = I-Kgomo ayiyazi le mithetho: { $rules }
error-position-fields = Isimo sidinga imigqa yaso nokuthi yithuba likabani. Ku-Morabaraba naku-Shax sidinga nezingcezu ezisesandleni.
error-position-shape = Imigqa yaleso simo ayihambisani naleli bhodi.
error-position-symbol = Indawo ngayinye esimweni kumele ibe ngu-x, u-o noma ichashazi.
error-position-turn = Umdlali olandelayo kumele abe ngu-x noma u-o.
error-position-count = Kuleso simo kunesibalo esingeyona inombolo ephelele.
error-position-too-many = Leso simo sinezingcezu noma izimbewu eziningi kunezomdlalo.
error-position-too-few = Kuleso simo kushoda izingcezu okungenakwenzeka ukuthi sezithathiwe.
error-position-out-of-turn = Izingcezu ezisesandleni azihambisani nokuthi yithuba likabani.
error-position-both-won = Kuleso simo bobabili abadlali banqobile.
error-no-game-in-text = Awukho umdlalo we-Kgomo kulowo mbhalo.
error-text-newer = Lowo mdlalo wagcinwa yi-Kgomo entsha kunale. Faka i-Kgomo entsha ukuze uwuvule.
error-illegal-move = Umnyakazo { $number } ({ $text }) awuvunyelwe.
error-name-empty = Qala ngokubhala igama.
error-name-too-long = Igama akumele leqe izinhlamvu ezingu-40.
error-name-control-character = Lelo gama linohlamvu olufihlekile. Libhale futhi.
error-file = Lelo fayela alikwazanga ukuvulwa noma ukugcinwa.
error-file-too-large = Lokho kukhulu kakhulu. Umkhawulo ngu-{ $limit } MB.
error-not-saved = Lokho akukwazanga ukugcinwa, ngakho akukho okushintshile.
error-store-unreadable = Lokho kudinga idatha egciniwe i-Kgomo engakwazi ukuyifunda, ngakho akukho okushintshile.
error-not-allowed = Yidivayisi kathisha kuphela engakwenza lokho.
storage-full = Idivayisi igcwele.
storage-read-only = I-Kgomo ayivunyelwe ukubhala kuleyo folda.
storage-refused = Lesi siphequluli asiyivumeli i-Kgomo ukuthi igcine lutho.
storage-other-tab = I-Kgomo ivuliwe kwenye ithebhu.
storage-other = Isitoreji sedivayisi asiphendulanga.
notice-not-saved = Ungaqhubeka udlale, kodwa izinguquko azigcinwa.
notice-saved-again = Konke sekuyagcinwa futhi.
notice-merge-undone = Ukuhlanganisa kunqamukile, futhi akukho okushintshile. Vula isipele ukuze usihlanganise futhi.
notice-restore-undone = Ukubuyisela kunqamukile, futhi akukho okushintshile. Vula isipele ukuze usibuyisele futhi.
notice-merge-finished = Ukuhlanganisa kunqamukile. I-Kgomo isikuqedile manje, futhi sonke isipele sihlanganisiwe.
notice-restore-finished = Ukubuyisela kunqamukile. I-Kgomo isikuqedile manje, futhi sonke isipele sibuyiselwe.
notice-recovered = Ifayela eligciniwe belonakele. I-Kgomo ilibeke eceleni, yavula ikhophi yokugcina ephilile.
notice-damaged = Ifayela eligciniwe belonakele, futhi belingenayo ikhophi ephilile. I-Kgomo ilibeke eceleni, yaqhubeka ngaphandle kwalo.
notice-unreadable = Enye idatha egciniwe ayikwazanga ukufundeka. Ishiywe injalo, futhi izinguquko zayo azigcinwa. Vala i-Kgomo, bese uyivula futhi.
notice-newer-version = Enye idatha egciniwe ivela ku-Kgomo entsha kunale. Ishiywe injalo, futhi izinguquko zayo azigcinwa. Sicela ufake i-Kgomo entsha.

other-tab-line = Ithebhu eyodwa kuphela engagcina ngesikhathi. Vala enye, noma uqhubeke lapha bese yona iyama.
other-tab-take-over = Qhubeka lapha
network-down = Inethiwekhi inqamukile, futhi i-Kgomo ayikaqedi ukulayisha. Izoqhubeka uma inethiwekhi ibuya.
offline-ready = I-Kgomo isilungele ukusetshenziswa ngaphandle kwe-inthanethi.
offline-not-ready = I-Kgomo isayidinga inethiwekhi kulesi siphequluli.
