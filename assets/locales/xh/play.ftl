side-first =
    { $game ->
        [shax] Mhlophe
        [tsoro] Mnyama
       *[other] Mthubi
    }
side-second =
    { $game ->
        [shax] Mnyama
        [tsoro] Mhlophe
       *[other] Bomvu
    }
level-1 = Fudo
level-2 = Mvundla
level-3 = Bhadi
level-4 = Qwarhashe
level-5 = Dyakalashe
level-6 = Nyathi
level-7 = Ngwe
level-8 = Ngonyama
level-9 = Ndlovu
level-numbered = { $number } · { $name }

setup-opponent = Umchasi wakho
setup-level = Amandla
setup-thinking = Ixesha lokucinga ngethuba ngalinye
setup-seconds =
    { $seconds ->
        [one] Umzuzwana o-{ $seconds }
       *[other] Imizuzwana e-{ $seconds }
    }
setup-side = Icala lakho
setup-side-first = { $side }, udlala kuqala
setup-side-second = { $side }, udlala mva
setup-rules = Imithetho
setup-clock = Iwotshi
setup-start = Dlala
clock-none = Akukho wotshi
clock-control = { $minutes } miz + { $seconds } s
rules-name-morabaraba = Mzansi
rules-line-morabaraba = Ungabuyela ngqo kumgca wezintathu, kodwa akudubuli.
rules-name-morabaraba-classic = Eyakudala
rules-line-morabaraba-classic = Wonke umgca wezintathu uyadubula. Emva kweentshukumo ezilishumi emnye kungadutyulwanga, kuyalinganwa.
rules-name-morabaraba-tournament = Eyetumente
rules-line-morabaraba-tournament = Inkomo ayinakusuka kumgca wezintathu osandula ukwenziwa iye komnye. Kulinganwa njengakweYakudala.
rules-name-morabaraba-sport = Eyezemidlalo
rules-line-morabaraba-sport = Ilandela i-Mind Sports South Africa. Akubuyelwa ngqo usuka komnye umgca wezintathu usiya komnye.
rules-name-morabaraba-sesotho = EyesiSuthu
rules-line-morabaraba-sesotho = Ibhodi yaseLesotho: iindawo ezingama-25, kuquka umbindi. Imigca emifutshane exwesileyo asiyomigca yezintathu.
rules-name-shax = Ifana ne-Morabaraba
rules-line-shax = Amatye amathathu angabhabha, nomgca wezintathu ukhusela amatye awo.
rules-name-shax-traditional = Eyemveli
rules-line-shax-traditional = Akubhabhwa, nomgca wezintathu awukhuseli.
rules-name-tsoro = Tsiba nanini na
rules-line-tsoro = Tyibilika okanye utsibe ngokuthanda. Abadlali abalumkileyo bayalingana.
rules-name-tsoro-last-resort = Tsiba kuphela xa uxingile
rules-line-tsoro-last-resort = Tsiba kuphela xa ungenako ukutyibilika. UMnyama anganyanzela uloyiso.
rules-name-moruba = Mzansi
rules-line-moruba = Iimbewu ozithimbile zihlwayelwa kwakhona kwelakho icala.
rules-name-moruba-traditional = Eyemveli
rules-line-moruba-traditional = Thimba ukumngxuma ongenanto, uthathe nomnye umngxuma. Iimbewu ziyaphuma ebhodini.
rules-name-moruba-mefuvha = Mefuvha (Venda)
rules-line-moruba-mefuvha = NjengeyeMveli, inesiqalo samaVenda nentshukumo yokuqala emiselweyo.
rules-name-moruba-tsoro = Tsoro (Shona)
rules-line-moruba-tsoro = Iimbewu ziqala kwimiqolo yangasemva. Xa zithinjiwe ziyaphuma ebhodini, kungekho mngxuma wongezwayo.
rules-sized = { $rules }, iikholamu ezi-{ $columns }
rules-title = { $game }: { $rules }

house-rules = Imithetho yasekhaya
house-make = Yenza imithetho yasekhaya
house-unsaved = Imithetho yomdlalo wakho wokugqibela.
house-base = Le mithetho isekelwe kwi-{ $game }: { $rules }. Tshintsha nawuphi na kuyo.
house-name = Igama lale mithetho
house-save = Gcina le mithetho
house-saved = Imithetho yasekhaya egciniweyo
house-delete = Cima u-{ $name }
house-delete-question = Uyayicima imithetho yasekhaya ethi “{ $name }”? Imidlalo eyisebenzisayo ihlala nayo.
house-replace = Faka endaweni yayo
house-replace-question = Sekukho eminye imithetho yasekhaya ethi “{ $name }”. Uyayifaka le endaweni yayo?
option-remake = Ukuphinda umgca wezintathu
option-remake-no-shot = Ukubuyela ngqo akuze kudubule
option-remake-free = Wonke umgca wezintathu uyadubula
option-remake-tournament = Akusukwa kumgca wezintathu osandula ukwenziwa kuyiwe komnye
option-remake-sport = Akubuyelwa ngqo usuka komnye umgca wezintathu usiya komnye
option-short-draw = Ukulingana xa emnye edlale kalishumi kungekho kudubula
option-short-draw-both-three = Xa omabini amacala eneepisi ezintathu
option-short-draw-classic = Rhoqo, kwaye kwangoko xa bobabini benezintathu
option-short-draw-either-three = Xa naliphi icala lineepisi ezintathu
option-short-draw-none = Soze
option-flying = Ukubhabha
option-flying-on = Iipisi ezintathu zingabhabha
option-flying-off = Akubhabhwa
option-safety = Ukhuseleko
option-safety-on = Umgca wezintathu ukhusela iipisi zawo
option-safety-off = Umgca wezintathu awukhuseli
option-shots = Imigca yezintathu emibini kunye
option-shots-one = Dubula kanye kuphela
option-shots-each-mill = Dubula kanye ngomgca wezintathu ngamnye
option-full-board = Ibhodi egcweleyo
option-full-board-loss = Umdlali wokuqala uyoyiswa
option-full-board-draw = Kuyalinganwa
option-centre = Umbindi
option-centre-middle = Phakathi kuphela kumgca wezintathu
option-centre-any = Naphi na kumgca wezintathu
option-jump = Ukutsiba
option-jump-any-time = Ungatsiba nanini na
option-jump-last-resort = Kuphela xa ungenako ukutyibilika
option-resow = Iimbewu xa zithinjiwe zihlwayelwa
option-resow-turn-start = Ukusuka apho ithuba liqale khona
option-resow-last-lap = Ukusuka apho kuqale umjikelezo wokugqibela, njenge-Omweso
option-columns = Iikholamu
option-columns-6 = 6
option-columns-8 = 8
option-columns-12 = 12
option-extra = Eminye imingxuma emva kokuthimba
option-extra-0 = Ayikho
option-extra-1 = Mnye
option-extra-2 = Mibini
option-extra-3 = Mithathu

board = Ibhodi
menu = Imenyu
moves = Iintshukumo
shelf-players = U{ $first } no{ $second }
shelf-moves =
    { $count ->
        [one] Kudlalwe intshukumo e-1
       *[other] Kudlalwe iintshukumo ezi-{ $count }
    }
undo = Buyisa
redo = Phinda
skip = Tsiba
new-game = Umdlalo omtsha
resign = Nikezela
resign-as = U{ $name } uyanikezela
resign-question = Uyanikezela kulo mdlalo? Kuphumelela omnye umdlali.
draw-agree = Vumani ukulingana
draw-agree-question = Niyavuma nobabini ukuphelisa lo mdlalo ngokulingana?
draw-offer = Cela ukulingana
draw-offer-question = Uyayicela ikhompyutha iphelise lo mdlalo ngokulingana?
draw-declined = Ikhompyutha ikhetha ukuqhubeka idlala.
draw-countdown =
    { $count ->
        [one] Kusele intshukumo e-1 kulinganwe
       *[other] Kusele iintshukumo ezi-{ $count } kulinganwe
    }
tally-in-hand = { $count } esandleni
tally-on-board = { $count } ebhodini
tally-lost =
    { $game ->
        [morabaraba] { $count } zidutyulwe
       *[other] { $count } zilahlekile
    }
tally-seeds =
    { $count ->
        [one] Imbewu e-1
       *[other] Iimbewu ezi-{ $count }
    }
status-turn = Kudlala u{ $name }.
status-your-turn = Lithuba lakho.
status-thinking = U{ $name } uyacinga…
status-passing = Oodan! U{ $name } uvalelwe, kufuneka adlulise ithuba.
prompt-place =
    { $game ->
        [morabaraba] Beka inkomo kwindawo engenanto.
        [tsoro] Beka imbewu kwindawo engenanto.
       *[other] Beka ilitye kwindawo engenanto.
    }
prompt-move =
    { $game ->
        [morabaraba] Khetha inkomo oza kuyityibilikisa.
        [tsoro] Khetha imbewu oza kuyihambisa.
       *[other] Khetha ilitye oza kulityibilikisa.
    }
prompt-move-to = Khetha apho kuyiwa khona.
prompt-fly =
    { $game ->
        [morabaraba] Khetha inkomo oza kuyibhabhisa.
       *[other] Khetha ilitye oza kulibhabhisa.
    }
prompt-fly-to = Bhabha uye nakweyiphi indawo engenanto.
prompt-shoot =
    { $game ->
        [morabaraba] Umgca wezintathu! Khetha inkomo oza kuyidubula.
       *[other] Umgca wezintathu! Khetha ilitye oza kulithatha.
    }
prompt-remove = Susa naliphi ilitye elinye lelinye icala.
prompt-pass = Akukho ntshukumo, ngoko ithuba liyadlula.
prompt-open-way = Vulela umdlali ovalelweyo indlela. Le ntshukumo ayithathi nto.
prompt-sow = Khetha umngxuma oza kuwuhlwayela.
prompt-single = Hambisa imbewu eyodwa iye kumngxuma olandelayo, ukuba awunanto.
prompt-take-extra = Uthimbile! Khetha omnye umngxuma oza kuwuthatha.
sowing-lap-first =
    { $seeds ->
        [one] Kuhlwayelwa imbewu e-1.
       *[other] Kuhlwayelwa iimbewu ezi-{ $seeds }.
    }
sowing-lap-relay = Qhubela! Umjikelezo { $lap } uhlwayela iimbewu ezi-{ $seeds }.
sowing-lap-captured = Kuhlwayelwa iimbewu ezi-{ $seeds } ezithinjiweyo.
sowing-capture =
    { $seeds ->
        [one] Kuthinjiwe! Imbewu e-1.
       *[other] Kuthinjiwe! Iimbewu ezi-{ $seeds }.
    }

no-shot-reversed = Loo pisi ibuyele ngqo emva, ngoko umgca wezintathu wayo awudubuli.
no-shot-while-placing = KwiShax, umgca wezintathu awuthathi nto xa kusabekwa.
no-shot-after-pass = Intshukumo ekhulula umdlali ovalelweyo ayithathi nto.
note-lap-limit = Ithuba liyema emva kwemijikelezo eli-100.
note-safe =
    { $game ->
        [morabaraba] Iinkomo ezinekhaka zikhuselekile kumgca wezintathu.
       *[other] Amatye anekhaka akhuselekile kumgca wezintathu.
    }
note-board-filling = Lumka! Ukuba ibhodi igcwala kungadutyulwanga, u{ $side } uyoyiswa.
note-first-mill = U{ $side } wenze umgca wezintathu wokuqala, ngoko ususa ilitye kuqala xa ibhodi igcwele.
note-flying =
    { $game ->
        [morabaraba] U{ $side } uneenkomo ezintathu kuphela, kwaye angabhabha aye nakweyiphi indawo.
       *[other] U{ $side } unamatye amathathu kuphela, kwaye angabhabha aye nakweyiphi indawo.
    }
note-repeated = Le mo ivele kabini. Xa ivela okwesithathu kuyalinganwa.
note-opening = KwiMefuvha, intshukumo yokuqala yomdlali ngamnye imiselwe.

refusal-game-over = Umdlalo uphelile.
refusal-not-a-move = Leyo asiyontshukumo kulo mdlalo.
refusal-no-such-point = Ibhodi ayinayo loo ndawo.
refusal-occupied = Loo ndawo ithathiwe. Khetha engenanto.
refusal-empty = Akukho nto apho. Khetha enye yezakho kuqala.
refusal-not-yours = Leyo yeyomnye umdlali.
refusal-stuck =
    { $game ->
        [morabaraba] Loo nkomo ayinandawo yokuya.
       *[other] Loo pisi ayinandawo yokuya.
    }
refusal-not-adjacent =
    { $game ->
        [tsoro] Tyibilika uye kwindawo elandelayo, okanye utsibe imbewu enye, uhamba ngomgca.
       *[other] Tyibilika ngomgca, uye kwindawo elandelayo kuphela.
    }
refusal-must-place = Beka zonke iipisi zakho phambi kokuba uhambise nayiphi na.
refusal-nothing-in-hand = Akusekho zipisi zokubeka.
refusal-must-shoot = Oko kwenza umgca wezintathu, ngoko kufuneka kuthathe ipisi.
refusal-no-shot-earned = Loo ntshukumo ayikuniki ilungelo loko kudubula.
refusal-not-an-enemy =
    { $game ->
        [morabaraba] Khetha enye yeenkomo zomnye umhlambi.
       *[other] Khetha enye yeepisi zelinye icala.
    }
refusal-safe =
    { $game ->
        [morabaraba] Loo nkomo ikhuselekile kumgca wezintathu. Khetha enye.
       *[other] Loo pisi ikhuselekile kumgca wezintathu. Khetha enye.
    }
refusal-leaves-fresh-mill = Ipisi ayinakusuka kumgca wezintathu osandula ukuwenza iye komnye umgca wezintathu.
refusal-straight-back = Ipisi ayinakubuyela ngqo emva ukuze yenze umgca wezintathu.
refusal-must-remove = Susa enye yeepisi zelinye icala kuqala.
refusal-must-pass = Lo mdlali uvalelwe, kufuneka adlulise ithuba.
refusal-cannot-pass = Ngumdlali ovalelweyo kuphela onokudlulisa ithuba.
refusal-must-open-way = Intshukumo yakho mayivulele umdlali ovalelweyo indlela.
refusal-jump-only-when-stuck = Ungatsiba kuphela xa ungenakutyibilika.
refusal-too-few-seeds = Khetha umngxuma oneembewu ezimbini nangaphezulu.
refusal-single-blocked = Imbewu eyodwa ingangena kuphela kumngxuma ongenanto.
refusal-not-the-opening = Qala ngomngxuma wesithathu ukusuka ekhohlo kuwe, kumqolo wangaphambili wakho.
refusal-must-take-extra = Oko kuyathimba, ngoko kufuneka kuthathe nemingxuma eyongezelelweyo.
refusal-no-extra-earned = Loo ntshukumo ayikuniki loo mngxuma wongezelelweyo.
refusal-no-seeds-to-take = Khetha omnye wemingxuma yomnye umdlali oneembewu.

end-you-win = Uphumelele!
end-wins = U{ $name } uphumelele!
end-draw = Kuyalinganwa.
ending-two-left =
    { $game ->
        [morabaraba] U{ $loser } usele neenkomo ezimbini kuphela.
       *[other] U{ $loser } usele namatye amabini kuphela.
    }
ending-blocked = U{ $loser } uvalelwe, akanantshukumo.
ending-full-board =
    { $outcome ->
        [draw] Ibhodi igcwele kungadutyulwanga.
       *[win] Ibhodi igcwele kungadutyulwanga, ngoko u{ $loser } akanantshukumo.
    }
ending-three-in-line = Iimbewu ezintathu zisemgceni omnye.
ending-nothing-to-sow = U{ $loser } akanamngxuma uneembewu ezimbini nangaphezulu.
ending-no-seeds = U{ $loser } akasenazimbewu.
ending-repetition = Imo efanayo ivele kathathu.
ending-quiet-moves =
    { $game ->
        [tsoro] Akukho wenze umgca kwiintshukumo ezingama-20 emnye.
       *[other] Akuthathwanga nto kwiintshukumo ezingama-50 emnye.
    }
ending-short-draw = Akuthathwanga nto kwiintshukumo ezilishumi emnye.
ending-three-each = Omabini amacala asele nezintathu.
ending-resigned = U{ $loser } unikezele.
ending-agreed = Abadlali bavumelene ngoko.
ending-out-of-time = U{ $loser } uphelelwe lixesha.
ending-time-called = Ixesha lomjikelo liphelile.
ending-entered = Isiphumo sifakwe kwitumente.
ending-corrected = Isiphumo silungiswe kamva.
ending-struck = Lo mdlalo awubalwa.
end-rematch = Dlala kwakhona
end-play-on = Qhubeka udlala ngaphandle koku kulingana
end-review = Hlola
end-tournament = Buyela kwitumente
advice-level-down = Zama umdlalo olula no{ $level }
advice-other-rules = Udiniwe kukulingana? Zama u-“{ $rules }”

replay-ply = Intshukumo { $ply } kwezi-{ $last }.
replay-first = Yiya ekuqaleni
replay-previous = Intshukumo enye emva
replay-next = Intshukumo enye phambili
replay-last = Yiya ekupheleni
text-copy = Kopa njengombhalo
text-copied = Umdlalo ukopiwe. Wuncamathisele kumyalezo.
text-not-copied = Esi sixhobo asivumanga ukuwukopa. Wugcine njengefayile endaweni yoko.
text-save = Gcina njengefayile
text-saved = Umdlalo ugciniwe.
open-title = Vula umdlalo
open-paste = Faka umbhalo womdlalo apha
open-text = Vula lo mbhalo
open-file = Khetha ifayile

keys-title = Amaqhosha ekhibhodi
key-tab-name = Tab
key-tab = Yiya kwiqhosha elilandelayo
key-arrows = Suka kwenye indawo uye kwenye
key-enter-name = Enter
key-enter = Dlala kule ndawo
key-escape-name = Esc
key-escape = Tsiba umboniso oshukumayo, okanye uvale iphaneli
key-help = Bonisa la maqhosha
read-position = Funda imo ivakale

point-empty = { $point }, ayinanto.
point-piece =
    { $game ->
        [morabaraba] { $point }, inkomo ka{ $side }.
        [tsoro] { $point }, imbewu ka{ $side }.
       *[other] { $point }, ilitye lika{ $side }.
    }
point-hole =
    { $seeds ->
        [one] { $point }, { $side }, imbewu e-1.
       *[other] { $point }, { $side }, iimbewu ezi-{ $seeds }.
    }
point-selected = Iphakanyisiwe.
point-safe = Ikhuselekile kumgca wezintathu.
point-prey = Ingathathwa.
point-landing = Kungadlalwa apha.
point-movable = Ingahamba.
point-lap-end = Umjikelezo wawo wokuqala uphelela ku-{ $point }.
position-pieces =
    { $count ->
        [0] U{ $side } akananto ebhodini, unezi-{ $hand } esandleni.
       *[other] U{ $side } uku-{ $points }, unezi-{ $hand } esandleni.
    }
position-holes = U{ $side } unezi-{ $seeds } zizonke. { $holes }.
position-heap = Ezithinjiweyo ukuza kuthi ga ngoku: { $seeds }.
news-placed = U{ $side } ubeke ku-{ $point }.
news-slid = U{ $side } utyibilike ukusuka ku-{ $from } ukuya ku-{ $to }.
news-flew = U{ $side } ubhabhe ukusuka ku-{ $from } ukuya ku-{ $to }.
news-jumped = U{ $side } utsibe ukusuka ku-{ $from } ukuya ku-{ $to }.
news-line =
    { $game ->
        [tsoro] Umgca ku-{ $points }.
       *[other] Umgca wezintathu ku-{ $points }.
    }
news-shot = U{ $side } udubule u-{ $point }.
news-removed = U{ $side } ususe u-{ $point }.
news-passed = U{ $side } udlulise ithuba.
news-sowed =
    { $laps ->
        [one] U{ $side } uhlwayele esuka ku-{ $point }.
       *[other] U{ $side } uhlwayele esuka ku-{ $point }, imijikelezo emi-{ $laps }.
    }
news-captured = U{ $side } uthimbe iimbewu ezi-{ $seeds } ku-{ $front } naku-{ $back }.
news-taken-off =
    { $seeds ->
        [one] U{ $side } ukhuphe imbewu e-1 ebhodini, ku-{ $points }.
       *[other] U{ $side } ukhuphe iimbewu ezi-{ $seeds } ebhodini, ku-{ $points }.
    }
