### Model-translated from English. See terms.md.

side-first =
    { $game ->
        [shax] Mhlophe
        [tsoro] Mnyama
       *[other] Phuzi
    }
side-second =
    { $game ->
        [shax] Mnyama
        [tsoro] Mhlophe
       *[other] Bomvu
    }
level-1 = Fudu
level-2 = Nogwaja
level-3 = Nsephe
level-4 = Dube
level-5 = Mpungushe
level-6 = Nyathi
level-7 = Ngwe
level-8 = Bhubesi
level-9 = Ndlovu
level-numbered = { $number } · { $name }

setup-opponent = Imbangi
setup-level = Amandla
setup-thinking = Isikhathi sokucabanga ngomnyakazo ngamunye
setup-seconds = Imizuzwana engu-{ $seconds }
setup-side = Umbala wakho
setup-side-first = { $side }, udlala kuqala
setup-side-second = { $side }, udlala isibili
setup-rules = Imithetho
setup-clock = Iwashi
setup-start = Dlala
clock-none = Alikho iwashi
clock-control = { $minutes } min + { $seconds } s
rules-name-morabaraba = Mzansi
rules-line-morabaraba = Ukubuyela ngqo emugqeni wezintathu kuvunyelwe, kodwa akudubuli.
rules-name-morabaraba-classic = Eyakudala
rules-line-morabaraba-classic = Yonke imigqa yezintathu iyadubula. Uma ngamunye edlala kayishumi kungadutshulwanga, kuyalinganwa.
rules-name-morabaraba-tournament = Eyomqhudelwano
rules-line-morabaraba-tournament = Inkomo ayivunyelwe ukusuka emugqeni wezintathu osanda kwenziwa ingene komunye. Kulinganwa njengakweyakudala.
rules-name-morabaraba-sport = Eyezemidlalo
rules-line-morabaraba-sport = Ilandela i-Mind Sports South Africa. Akubuyelwa ngqo emuva kusuka komunye umugqa wezintathu kuya komunye.
rules-name-morabaraba-sesotho = Sesotho
rules-line-morabaraba-sesotho = Ibhodi laseLesotho: izindawo ezingu-25, kubalwa nendawo ephakathi. Imigqa emifushane etshekile ayiyona imigqa yezintathu.
rules-name-shax = Njenge-Morabaraba
rules-line-shax = Amatshe amathathu angandiza, futhi amatshe asemugqeni wezintathu aphephile.
rules-name-shax-traditional = Eyendabuko
rules-line-shax-traditional = Akundizwa, futhi umugqa wezintathu awuvikeli.
rules-name-tsoro = Gxuma noma nini
rules-line-tsoro = Shelelisa noma ugxume ngokuthanda kwakho. Abadlali abaqaphelayo bayalingana.
rules-name-tsoro-last-resort = Gxuma kuphela uma ubhajiwe
rules-line-tsoro-last-resort = Gxuma kuphela uma ungakwazi ukushelelisa. UMnyama unendlela yokunqoba nakanjani.
rules-name-moruba = Mzansi
rules-line-moruba = Izimbewu ezithunjiwe zitshalwa futhi ohlangothini lwakho.
rules-name-moruba-traditional = Eyesintu
rules-line-moruba-traditional = Thumba usemgodini ongenalutho, uthathe nomunye umgodi. Izimbewu ziphuma ebhodini.
rules-name-moruba-mefuvha = Mefuvha (Venda)
rules-line-moruba-mefuvha = Njengeyesintu, ngesiqalo samaVenda nomnyakazo wokuqala omisiwe.
rules-name-moruba-tsoro = Tsoro (Shona)
rules-line-moruba-tsoro = Izimbewu ziqala emigqeni yangemuva. Ezithunjiwe ziphuma ebhodini. Awukho umgodi owengeziwe.
rules-sized = { $rules }, 4×{ $columns }
rules-title = { $game }: { $rules }

house-rules = Imithetho yasekhaya
house-make = Yenza imithetho yasekhaya
house-unsaved = Imithetho yomdlalo wakho odlule.
house-base = Le mithetho isuselwa ku-{ $game }: { $rules }. Shintsha noma yimuphi.
house-name = Igama lale mithetho
house-save = Gcina le mithetho
house-saved = Imithetho yasekhaya egciniwe
house-delete = Sula “{ $name }”
house-delete-question = Uyayisula imithetho yasekhaya ethi “{ $name }”? Imidlalo eyisebenzisayo izoyigcina.
house-replace = Faka le
house-replace-question = Isikhona eminye imithetho yasekhaya ebizwa ngokuthi “{ $name }”. Ufuna ukufaka le esikhundleni sayo?
option-remake = Ukuphinda wenze umugqa wezintathu
option-remake-no-shot = Ukubuyela ngqo emuva akudubuli nhlobo
option-remake-free = Yonke imigqa yezintathu iyadubula
option-remake-tournament = Akusukwa emugqeni wezintathu osanda kwenziwa kungenwe komunye
option-remake-sport = Akubuyelwa ngqo emuva kusuka komunye umugqa wezintathu kuya komunye
option-short-draw = Ukulingana uma ngamunye edlale kayishumi kungadutshulwanga
option-short-draw-both-three = Uma bobabili benezingcezu ezintathu
option-short-draw-classic = Njalo, futhi ngaso leso sikhathi uma bobabili benezintathu
option-short-draw-either-three = Uma noma ubani enezingcezu ezintathu
option-short-draw-none = Nhlobo
option-flying = Ukundiza
option-flying-on = Izingcezu ezintathu zingandiza
option-flying-off = Akundizwa
option-safety = Ukuphepha
option-safety-on = Izingcezu ezisemugqeni wezintathu ziphephile
option-safety-off = Umugqa wezintathu awuvikeli
option-shots = Imigqa yezintathu emibili kanyekanye
option-shots-one = Kudutshulwa kanye kuphela
option-shots-each-mill = Kudutshulwa kanye ngomugqa wezintathu ngamunye
option-full-board = Ibhodi eligcwele
option-full-board-loss = Umdlali wokuqala uyahlulwa
option-full-board-draw = Kuyalinganwa
option-centre = Indawo ephakathi
option-centre-middle = Maphakathi nomugqa wezintathu kuphela
option-centre-any = Noma kuphi emugqeni wezintathu
option-jump = Ukugxuma
option-jump-any-time = Kuvunyelwe noma nini
option-jump-last-resort = Kuphela uma ungakwazi ukushelelisa
option-resow = Izimbewu ezithunjiwe zitshalwa
option-resow-turn-start = Kusukela lapho kuqale khona ithuba
option-resow-last-lap = Kusukela lapho kuqale khona umjikelezo wokugcina, njengaku-Omweso
option-columns = Amakholomu
option-columns-6 = 6
option-columns-8 = 8
option-columns-12 = 12
option-extra = Imigodi eyengeziwe ngemva kokuthumba
option-extra-0 = Ayikho
option-extra-1 = Owodwa
option-extra-2 = Emibili
option-extra-3 = Emithathu

board = Ibhodi
menu = Imenyu
moves = Iminyakazo
shelf-players = U-{ $first } ubhekene no-{ $second }
shelf-moves =
    { $count ->
        [one] Umnyakazo ongu-{ $count }
       *[other] Iminyakazo engu-{ $count }
    }
undo = Hlehlisa
redo = Phinda
skip = Yeqa
new-game = Umdlalo omusha
resign = Vuma ukuhlulwa
resign-as = U-{ $name } uvuma ukuhlulwa
resign-question = Uyavuma ukuhlulwa kulo mdlalo? Kuzonqoba omunye umdlali.
draw-agree = Vumani ukulingana
draw-agree-question = Niyavuma nobabili ukuqeda lo mdlalo ngokulingana?
draw-offer = Cela ukulingana
draw-offer-question = Uyayicela ikhompyutha ukuthi niqede lo mdlalo ngokulingana?
draw-declined = Ikhompyutha ikhetha ukuqhubeka nokudlala.
draw-countdown =
    { $count ->
        [one] Kulinganwa ngemva komnyakazo ongu-{ $count }
       *[other] Kulinganwa ngemva kweminyakazo engu-{ $count }
    }
tally-in-hand = { $count } esandleni
tally-on-board = { $count } ebhodini
tally-lost =
    { $game ->
        [morabaraba] Ezidutshuliwe: { $count }
       *[other] Okuthathiwe: { $count }
    }
tally-seeds =
    { $count ->
        [one] Imbewu engu-{ $count }
       *[other] Izimbewu ezingu-{ $count }
    }
status-turn = Kudlala u-{ $name }.
status-your-turn = Yithuba lakho.
status-thinking = U-{ $name } uyacabanga…
status-passing = Oodan! U-{ $name } uvalelekile, kumele adlulise ithuba.
prompt-place =
    { $game ->
        [morabaraba] Beka inkomo endaweni engenalutho.
        [tsoro] Beka imbewu endaweni engenalutho.
       *[other] Beka itshe endaweni engenalutho.
    }
prompt-move =
    { $game ->
        [morabaraba] Khetha inkomo ozoyishelelisa.
        [tsoro] Khetha imbewu ozoyihambisa.
       *[other] Khetha itshe ozolishelelisa.
    }
prompt-move-to = Khetha lapho uya khona.
prompt-fly =
    { $game ->
        [morabaraba] Khetha inkomo ozoyindizisa.
       *[other] Khetha itshe ozolindizisa.
    }
prompt-fly-to = Ndiza uye kunoma iyiphi indawo engenalutho.
prompt-shoot =
    { $game ->
        [morabaraba] Umugqa wezintathu! Khetha inkomo ozoyidubula.
       *[other] Umugqa wezintathu! Khetha itshe ozolithatha.
    }
prompt-remove = Susa noma yiliphi itshe elilodwa lembangi.
prompt-pass = Awukho umnyakazo, ngakho ithuba liyadlula.
prompt-open-way = Vulela umdlali ovalelekile indlela. Lo mnyakazo awuthathi lutho.
prompt-sow = Khetha umgodi ozotshala izimbewu zawo.
prompt-single = Hambisa imbewu eyodwa iye emgodini olandelayo, uma ungenalutho.
prompt-take-extra = Uthumbile! Khetha omunye umgodi ozowuthatha.
sowing-lap-first =
    { $seeds ->
        [one] Kutshalwa imbewu eyodwa.
       *[other] Kutshalwa izimbewu ezingu-{ $seeds }.
    }
sowing-lap-relay = Qhubekisa! Umjikelezo { $lap } utshala izimbewu ezingu-{ $seeds }.
sowing-lap-captured = Kutshalwa izimbewu ezithunjiwe ezingu-{ $seeds }.
sowing-capture =
    { $seeds ->
        [one] Kuthunjwe imbewu eyodwa!
       *[other] Kuthunjwe izimbewu ezingu-{ $seeds }!
    }

no-shot-reversed = Lolo cezu lubuyele ngqo emuva, ngakho umugqa walo wezintathu awudubuli.
no-shot-while-placing = Ku-Shax, umugqa wezintathu awuthathi lutho ngesikhathi kusabekwa.
no-shot-after-pass = Umnyakazo okhulula umdlali ovalelekile awuthathi lutho.
note-lap-limit = Ithuba liyama ngemva kwemijikelezo engu-100.
note-safe =
    { $game ->
        [morabaraba] Izinkomo ezinehawu ziphephile emugqeni wezintathu.
       *[other] Amatshe anehawu aphephile emugqeni wezintathu.
    }
note-board-filling = Qaphela! Uma ibhodi ligcwala kungadutshulwanga, u-{ $side } uyahlulwa.
note-first-mill = U-{ $side } wenze umugqa wezintathu wokuqala, ngakho uzosusa itshe kuqala uma ibhodi seligcwele.
note-flying =
    { $game ->
        [morabaraba] U-{ $side } usele nezinkomo ezintathu kuphela, futhi angandiza aye kunoma iyiphi indawo.
       *[other] U-{ $side } usele namatshe amathathu kuphela, futhi angandiza aye kunoma iyiphi indawo.
    }
note-repeated = Lesi simo sesivele kabili. Uma sivela okwesithathu, kuyalinganwa.
note-opening = Ku-Mefuvha, umnyakazo wokuqala womdlali ngamunye umisiwe.

refusal-game-over = Umdlalo uphelile.
refusal-not-a-move = Lowo akuwona umnyakazo walo mdlalo.
refusal-no-such-point = Ibhodi alinayo leyo ndawo.
refusal-occupied = Leyo ndawo ithathiwe. Khetha engenalutho.
refusal-empty = Akukho lutho lapho. Qala ngokukhetha okungokwakho.
refusal-not-yours = Lokho ngokomunye umdlali.
refusal-stuck =
    { $game ->
        [morabaraba] Leyo nkomo ayinandawo engaya kuyo.
       *[other] Lolo cezu alunandawo olungaya kuyo.
    }
refusal-not-adjacent =
    { $game ->
        [tsoro] Landela umugqa: shelela uye endaweni elandelayo, noma ugxume weqe imbewu eyodwa.
       *[other] Shelela ngomugqa, uye endaweni elandelayo kuphela.
    }
refusal-must-place = Beka zonke izingcezu zakho ngaphambi kokuzihambisa.
refusal-nothing-in-hand = Azisekho izingcezu ezingabekwa.
refusal-must-shoot = Lokho kwenza umugqa wezintathu, ngakho kumele kuthathwe ucezu.
refusal-no-shot-earned = Lowo mnyakazo awukuniki ilungelo lalokho kudubula.
refusal-not-an-enemy =
    { $game ->
        [morabaraba] Khetha inkomo eyodwa yomunye umhlambi.
       *[other] Khetha ucezu olulodwa lwembangi.
    }
refusal-safe =
    { $game ->
        [morabaraba] Leyo nkomo iphephile emugqeni wezintathu. Khetha enye.
       *[other] Lolo cezu luphephile emugqeni wezintathu. Khetha olunye.
    }
refusal-leaves-fresh-mill = Ucezu aluvunyelwe ukusuka emugqeni wezintathu osanda kuwenza lungene komunye umugqa wezintathu.
refusal-straight-back = Ucezu aluvunyelwe ukubuyela ngqo emuva luyokwenza umugqa wezintathu.
refusal-must-remove = Qala ngokususa ucezu olulodwa lwembangi.
refusal-must-pass = Lo mdlali uvalelekile, kumele adlulise ithuba.
refusal-cannot-pass = Umdlali ovalelekile kuphela ovunyelwe ukudlulisa ithuba.
refusal-must-open-way = Umnyakazo wakho kumele uvulele umdlali ovalelekile indlela.
refusal-jump-only-when-stuck = Ungagxuma kuphela uma ungakwazi ukushelelisa.
refusal-too-few-seeds = Khetha umgodi onezimbewu ezimbili noma ngaphezulu.
refusal-single-blocked = Imbewu eyodwa ingaya kuphela emgodini ongenalutho.
refusal-not-the-opening = Qala ngomgodi wesithathu kusukela kwesokunxele sakho, emugqeni wakho wangaphambili.
refusal-must-take-extra = Lokho kuyathumba, ngakho kumele kuthathe nemigodi eyengeziwe.
refusal-no-extra-earned = Lowo mnyakazo awuwutholi lowo mgodi owengeziwe.
refusal-no-seeds-to-take = Khetha omunye wemigodi yomunye umdlali onezimbewu.

end-you-win = Unqobile!
end-wins = Kunqoba u-{ $name }!
end-draw = Kulinganiwe.
ending-two-left =
    { $game ->
        [morabaraba] U-{ $loser } usele nezinkomo ezimbili kuphela.
       *[other] U-{ $loser } usele namatshe amabili kuphela.
    }
ending-blocked = U-{ $loser } uvalelekile, akanawo umnyakazo.
ending-full-board =
    { $outcome ->
        [draw] Ibhodi ligcwale kungadutshulwanga.
       *[win] Ibhodi ligcwale kungadutshulwanga, ngakho u-{ $loser } akanawo umnyakazo.
    }
ending-three-in-line = Izimbewu ezintathu zisemugqeni owodwa.
ending-nothing-to-sow = U-{ $loser } akanawo umgodi onezimbewu ezimbili noma ngaphezulu.
ending-no-seeds = U-{ $loser } akasenazo izimbewu.
ending-repetition = Isimo esifanayo sivele kathathu.
ending-quiet-moves =
    { $game ->
        [tsoro] Ngamunye wenze iminyakazo engu-20, kodwa akekho owenze umugqa.
       *[other] Ngamunye wenze iminyakazo engu-50 kungathathwanga lutho.
    }
ending-short-draw = Ngamunye wenze iminyakazo eyishumi kungathathwanga lutho.
ending-three-each = Bobabili basele nezingcezu ezintathu.
ending-resigned = U-{ $loser } uvume ukuhlulwa.
ending-agreed = Abadlali bavumelene.
ending-out-of-time = U-{ $loser } uphelelwe yisikhathi.
ending-time-called = Isikhathi somzuliswano besesiphelile.
ending-entered = Umphumela ufakwe emqhudelwaneni.
ending-corrected = Umphumela ulungiswe kamuva.
ending-struck = Lo mdlalo awubalwa.
end-rematch = Dlala futhi
end-play-on = Qhubeka ngaphandle kwalokhu kulingana
end-review = Buyekeza
end-tournament = Buyela emqhudelwaneni
advice-level-down = Zama umdlalo olula kunalo, no-{ $level }
advice-other-rules = Ukhathele ukulingana? Zama “{ $rules }”

replay-ply = Umnyakazo { $ply } kwengu-{ $last }.
replay-first = Iya ekuqaleni
replay-previous = Umnyakazo odlule
replay-next = Umnyakazo olandelayo
replay-last = Iya ekugcineni
text-copy = Kopisha njengombhalo
text-copied = Umdlalo ukopishiwe. Wunamathisele emyalezweni.
text-not-copied = Le divayisi ayivumanga ukuwukopisha. Wugcine njengefayela.
text-save = Gcina njengefayela
text-saved = Umdlalo ugciniwe.
open-title = Vula umdlalo
open-paste = Namathisela umbhalo womdlalo lapha
open-text = Vula lo mbhalo
open-file = Khetha ifayela

keys-title = Izinkinobho zekhibhodi
key-tab-name = Tab
key-tab = Iya enkinobhweni elandelayo
key-arrows = Suka kwenye indawo uye kwenye
key-enter-name = Enter
key-enter = Dlala kule ndawo
key-escape-name = Esc
key-escape = Yeqa isithombe esinyakazayo, noma uvale iphaneli
key-help = Bonisa lezi zinkinobho
read-position = Funda isimo sebhodi ngezwi

point-empty = { $point }, akunalutho.
point-piece =
    { $game ->
        [morabaraba] { $point }, inkomo ka-{ $side }.
        [tsoro] { $point }, imbewu ka-{ $side }.
       *[other] { $point }, itshe lika-{ $side }.
    }
point-hole =
    { $seeds ->
        [one] { $point }, { $side }, imbewu engu-{ $seeds }.
       *[other] { $point }, { $side }, izimbewu ezingu-{ $seeds }.
    }
point-selected = Kuphakanyisiwe.
point-safe = Kuphephile emugqeni wezintathu.
point-prey = Kungathathwa.
point-landing = Kungadlalwa lapha.
point-movable = Kungahanjiswa.
point-lap-end = Umjikelezo wawo wokuqala uphelela ku-{ $point }.
position-pieces =
    { $count ->
        [0] U-{ $side } akanalutho ebhodini, kanti esandleni unezingu-{ $hand }.
       *[other] U-{ $side } uku-{ $points }, kanti esandleni unezingu-{ $hand }.
    }
position-holes = U-{ $side } unezimbewu ezingu-{ $seeds } sezizonke. { $holes }.
position-heap = Ezithunjiwe kuze kube manje: { $seeds }.
news-placed = U-{ $side } ubeke ku-{ $point }.
news-slid = U-{ $side } ushelele esuka ku-{ $from } eya ku-{ $to }.
news-flew = U-{ $side } undize esuka ku-{ $from } eya ku-{ $to }.
news-jumped = U-{ $side } ugxume esuka ku-{ $from } eya ku-{ $to }.
news-line =
    { $game ->
        [tsoro] Umugqa ku-{ $points }.
       *[other] Umugqa wezintathu ku-{ $points }.
    }
news-shot = U-{ $side } udubule u-{ $point }.
news-removed = U-{ $side } ususe u-{ $point }.
news-passed = U-{ $side } udlulise ithuba.
news-sowed =
    { $laps ->
        [one] U-{ $side } utshale esuka ku-{ $point }.
       *[other] U-{ $side } utshale esuka ku-{ $point }, imijikelezo engu-{ $laps }.
    }
news-captured = U-{ $side } uthumbe izimbewu ezingu-{ $seeds } ku-{ $front } naku-{ $back }.
news-taken-off =
    { $seeds ->
        [one] U-{ $side } ukhiphe imbewu eyodwa ebhodini, ku-{ $points }.
       *[other] U-{ $side } ukhiphe izimbewu ezingu-{ $seeds } ebhodini, ku-{ $points }.
    }
