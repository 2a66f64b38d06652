### Model-translated from English. See terms.md.

side-first =
    { $game ->
        [shax] Wit
        [tsoro] Swart
       *[other] Geel
    }
side-second =
    { $game ->
        [shax] Swart
        [tsoro] Wit
       *[other] Rooi
    }
level-1 = Skilpad
level-2 = Haas
level-3 = Springbok
level-4 = Sebra
level-5 = Jakkals
level-6 = Buffel
level-7 = Luiperd
level-8 = Leeu
level-9 = Olifant
level-numbered = { $number } · { $name }

setup-opponent = Speel teen
setup-level = Vlak
setup-thinking = Dinktyd vir elke skuif
setup-seconds = { $seconds ->
    [one] { $seconds } sekonde
   *[other] { $seconds } sekondes
}
setup-side = Jy speel
setup-side-first = { $side }, speel eerste
setup-side-second = { $side }, speel tweede
setup-rules = Reëls
setup-clock = Klok
setup-start = Speel
clock-none = Geen klok
clock-control = { $minutes } min. + { $seconds } s
rules-name-morabaraba = Mzansi
rules-line-morabaraba = Jy mag dadelik in ’n meul terugskuif, maar dit skiet nie.
rules-name-morabaraba-classic = Klassiek
rules-line-morabaraba-classic = Elke meul skiet. Tien skuiwe elk sonder ’n skoot is gelykop.
rules-name-morabaraba-tournament = Toernooi
rules-line-morabaraba-tournament = ’n Koei mag nie van die pas gemaakte meul na ’n ander een gaan nie. Gelykop soos in Klassiek.
rules-name-morabaraba-sport = Sport
rules-line-morabaraba-sport = Gegrond op Mind Sports South Africa. Jy mag nie dadelik van een meul na ’n ander terugskuif nie.
rules-name-morabaraba-sesotho = Sesotho
rules-line-morabaraba-sesotho = Lesotho se bord: 25 punte, met ’n middelpunt. Die kort skuins lyne is nie meule nie.
rules-name-shax = Soos Morabaraba
rules-line-shax = Drie klippies mag vlieg, en klippies in ’n meul is veilig.
rules-name-shax-traditional = Tradisioneel
rules-line-shax-traditional = Niemand vlieg nie, en ’n meul gee geen beskerming nie.
rules-name-tsoro = Spring enige tyd
rules-line-tsoro = Gly of spring soos jy wil. Versigtige spelers eindig gelykop.
rules-name-tsoro-last-resort = Spring net as jy vassit
rules-line-tsoro-last-resort = Spring net as jy nêrens heen kan gly nie. Swart kan ’n oorwinning afdwing.
rules-name-moruba = Mzansi
rules-line-moruba = Gebuite saadjies word weer aan jou eie kant gesaai.
rules-name-moruba-traditional = Tradisioneel
rules-line-moruba-traditional = Buit vanuit ’n leë gaatjie, en vat nog een gaatjie. Saadjies verlaat die bord.
rules-name-moruba-mefuvha = Mefuvha (Venda)
rules-line-moruba-mefuvha = Soos Tradisioneel, met die Venda-begin en ’n vaste eerste skuif.
rules-name-moruba-tsoro = Tsoro (Shona)
rules-line-moruba-tsoro = Saadjies begin in die agterste rye. Buit verlaat die bord, sonder ’n ekstra gaatjie.
rules-sized = { $rules }, { $columns } kolomme
rules-title = { $game }: { $rules }

house-rules = Huisreëls
house-make = Maak huisreëls
house-unsaved = Die reëls van jou vorige spel.
house-base = Hierdie reëls begin by { $game }: { $rules }. Verander enige daarvan.
house-name = Naam vir dié reëls
house-save = Stoor dié reëls
house-saved = Gestoorde huisreëls
house-delete = Skrap { $name }
house-delete-question = Skrap die huisreëls “{ $name }”? Spelle wat dit gebruik, hou dit.
house-replace = Vervang
house-replace-question = Ander huisreëls heet reeds “{ $name }”. Vervang dit met hierdie reëls?
option-remake = ’n Meul weer maak
option-remake-no-shot = Dadelik terugskuif skiet nooit nie
option-remake-free = Elke meul skiet
option-remake-tournament = Nie van die pas gemaakte meul na ’n ander nie
option-remake-sport = Nie dadelik van een meul na ’n ander terug nie
option-short-draw = Gelykop ná tien skuiwe elk sonder ’n skoot
option-short-draw-both-three = As albei kante drie stukke het
option-short-draw-classic = Altyd, en dadelik as albei drie het
option-short-draw-either-three = As minstens een kant drie stukke het
option-short-draw-none = Nooit
option-flying = Vlieg
option-flying-on = Drie stukke mag vlieg
option-flying-off = Niemand vlieg nie
option-safety = Beskerming
option-safety-on = Stukke in ’n meul is veilig
option-safety-off = ’n Meul gee geen beskerming nie
option-shots = Twee meule tegelyk
option-shots-one = Net een skoot
option-shots-each-mill = Een skoot vir elke meul
option-full-board = ’n Vol bord
option-full-board-loss = Die eerste speler verloor
option-full-board-draw = Dit is gelykop
option-centre = Die middelpunt
option-centre-middle = Net die middel van ’n meul
option-centre-any = Enige plek in ’n meul
option-jump = Spring
option-jump-any-time = Enige tyd toegelaat
option-jump-last-resort = Net as jy nie kan gly nie
option-resow = Gebuite saadjies word gesaai
option-resow-turn-start = Van waar die beurt begin het
option-resow-last-lap = Van waar die laaste handvol begin het, soos in Omweso
option-columns = Kolomme
option-columns-6 = 6
option-columns-8 = 8
option-columns-12 = 12
option-extra = Ekstra gaatjies nadat jy buit
option-extra-0 = Geen
option-extra-1 = Een
option-extra-2 = Twee
option-extra-3 = Drie

board = Bord
menu = Kieslys
moves = Skuiwe
shelf-players = { $first } teen { $second }
shelf-moves =
    { $count ->
        [one] 1 skuif gespeel
       *[other] { $count } skuiwe gespeel
    }
undo = Ontdoen
redo = Herdoen
skip = Slaan oor
new-game = Nuwe spel
resign = Gee op
resign-as = { $name } gee op
resign-question = Gee hierdie spel op? Die ander speler wen dan.
draw-agree = Eindig gelykop
draw-agree-question = Stem julle albei in om hierdie spel gelykop te laat eindig?
draw-offer = Bied gelykop aan
draw-offer-question = Vra die rekenaar om hierdie spel gelykop te laat eindig?
draw-declined = Die rekenaar wil liewer verder speel.
draw-countdown =
    { $count ->
        [one] Gelykop oor 1 skuif
       *[other] Gelykop oor { $count } skuiwe
    }
tally-in-hand = { $count } in die hand
tally-on-board = { $count } op die bord
tally-lost =
    { $game ->
        [morabaraba] { $count } geskiet
       *[other] { $count } verloor
    }
tally-seeds =
    { $count ->
        [one] 1 saadjie
       *[other] { $count } saadjies
    }
status-turn = { $name } se beurt.
status-your-turn = Jou beurt.
status-thinking = { $name } dink…
status-passing = Oodan! { $name } is vasgekeer, en moet ’n beurt oorslaan.
prompt-place =
    { $game ->
        [morabaraba] Plaas ’n koei op ’n leë punt.
        [tsoro] Plaas ’n saadjie op ’n leë punt.
       *[other] Plaas ’n klippie op ’n leë punt.
    }
prompt-move =
    { $game ->
        [morabaraba] Kies ’n koei om te laat gly.
        [tsoro] Kies ’n saadjie om te skuif.
       *[other] Kies ’n klippie om te laat gly.
    }
prompt-move-to = Kies waarheen dit gaan.
prompt-fly =
    { $game ->
        [morabaraba] Kies ’n koei om te laat vlieg.
       *[other] Kies ’n klippie om te laat vlieg.
    }
prompt-fly-to = Vlieg na enige leë punt.
prompt-shoot =
    { $game ->
        [morabaraba] ’n Meul! Kies ’n koei om te skiet.
       *[other] ’n Meul! Kies ’n klippie om te vat.
    }
prompt-remove = Verwyder enige een van die ander kant se klippies.
prompt-pass = Daar is geen skuif nie, so die beurt word oorgeslaan.
prompt-open-way = Maak ’n pad oop vir die speler wat vasgekeer is. Hierdie skuif vat niks nie.
prompt-sow = Kies ’n gaatjie en saai.
prompt-single = Skuif ’n enkele saadjie na die volgende gaatjie, as dit leeg is.
prompt-take-extra = Gebuit! Kies nog ’n gaatjie om te vat.
sowing-lap-first =
    { $seeds ->
        [one] 1 saadjie word gesaai.
       *[other] { $seeds } saadjies word gesaai.
    }
sowing-lap-relay = Aflos! Handvol { $lap } saai { $seeds } saadjies.
sowing-lap-captured = Saai die { $seeds } gebuite saadjies.
sowing-capture =
    { $seeds ->
        [one] Gebuit! 1 saadjie.
       *[other] Gebuit! { $seeds } saadjies.
    }

no-shot-reversed = Daardie stuk het dadelik teruggeskuif, so sy meul skiet nie.
no-shot-while-placing = In Shax vat ’n meul niks terwyl julle nog plaas nie.
no-shot-after-pass = Die skuif wat ’n vasgekeerde speler bevry, vat niks nie.
note-lap-limit = ’n Beurt stop ná 100 handevol.
note-safe =
    { $game ->
        [morabaraba] Koeie met ’n skild is veilig in ’n meul.
       *[other] Klippies met ’n skild is veilig in ’n meul.
    }
note-board-filling = Versigtig! As die bord sonder ’n skoot vol raak, verloor { $side }.
note-first-mill = { $side } het die eerste meul gemaak, en verwyder eerste ’n klippie wanneer die bord vol is.
note-flying =
    { $game ->
        [morabaraba] { $side } het net drie koeie, en mag na enige punt vlieg.
       *[other] { $side } het net drie klippies, en mag na enige punt vlieg.
    }
note-repeated = Hierdie posisie het al twee keer voorgekom. Die derde keer is dit gelykop.
note-opening = In Mefuvha is elke speler se eerste skuif vas.

refusal-game-over = Die spel is verby.
refusal-not-a-move = Dit is nie ’n skuif in hierdie spel nie.
refusal-no-such-point = Die bord het nie so ’n punt nie.
refusal-occupied = Daardie punt is beset. Kies ’n leë een.
refusal-empty = Daar is niks op daardie plek nie. Kies eers een van jou eie.
refusal-not-yours = Dit is die ander speler s’n.
refusal-stuck =
    { $game ->
        [morabaraba] Daardie koei kan nêrens heen gaan nie.
       *[other] Daardie stuk kan nêrens heen gaan nie.
    }
refusal-not-adjacent =
    { $game ->
        [tsoro] Bly op ’n lyn: gly na die volgende punt, of spring oor een saadjie.
       *[other] Gly met ’n lyn langs, net tot by die volgende punt.
    }
refusal-must-place = Plaas al jou stukke voordat jy een skuif.
refusal-nothing-in-hand = Daar is geen stukke oor om te plaas nie.
refusal-must-shoot = Dit maak ’n meul, so dit moet ’n stuk vat.
refusal-no-shot-earned = Daardie skuif verdien nie daardie skoot nie.
refusal-not-an-enemy =
    { $game ->
        [morabaraba] Kies een van die ander trop se koeie.
       *[other] Kies een van die ander kant se stukke.
    }
refusal-safe =
    { $game ->
        [morabaraba] Daardie koei is veilig in ’n meul. Kies ’n ander een.
       *[other] Daardie stuk is veilig in ’n meul. Kies ’n ander een.
    }
refusal-leaves-fresh-mill = ’n Stuk mag nie van die meul wat jy pas gemaak het na ’n ander meul gaan nie.
refusal-straight-back = ’n Stuk mag nie dadelik terugskuif om ’n meul te maak nie.
refusal-must-remove = Verwyder eers een van die ander kant se stukke.
refusal-must-pass = Hierdie speler is vasgekeer, en moet ’n beurt oorslaan.
refusal-cannot-pass = Net ’n speler wat vasgekeer is, mag ’n beurt oorslaan.
refusal-must-open-way = Jou skuif moet ’n pad oopmaak vir die speler wat vasgekeer is.
refusal-jump-only-when-stuck = Jy mag net spring as jy nêrens heen kan gly nie.
refusal-too-few-seeds = Kies ’n gaatjie met twee of meer saadjies.
refusal-single-blocked = ’n Enkele saadjie mag net na ’n leë gaatjie skuif.
refusal-not-the-opening = Begin met die derde gaatjie van jou eie linkerkant af, in jou voorste ry.
refusal-must-take-extra = Dit buit, so dit moet sy ekstra gaatjies ook vat.
refusal-no-extra-earned = Daardie skuif verdien nie daardie ekstra gaatjie nie.
refusal-no-seeds-to-take = Kies een van die ander speler se gaatjies wat saadjies het.

end-you-win = Jy wen!
end-wins = { $name } wen!
end-draw = Dis gelykop.
ending-two-left =
    { $game ->
        [morabaraba] { $loser } het net twee koeie oor.
       *[other] { $loser } het net twee klippies oor.
    }
ending-blocked = { $loser } is vasgekeer, en het geen skuif nie.
ending-full-board =
    { $outcome ->
        [draw] Die bord het sonder ’n skoot vol geraak.
       *[win] Die bord het sonder ’n skoot vol geraak, so { $loser } het geen skuif nie.
    }
ending-three-in-line = Drie saadjies is op een lyn.
ending-nothing-to-sow = { $loser } het geen gaatjie met twee of meer saadjies nie.
ending-no-seeds = { $loser } het geen saadjies oor nie.
ending-repetition = Dieselfde posisie het drie keer voorgekom.
ending-quiet-moves =
    { $game ->
        [tsoro] Niemand het in 20 skuiwe elk ’n lyn gemaak nie.
       *[other] Niks is in 50 skuiwe elk gevat nie.
    }
ending-short-draw = Niks is in tien skuiwe elk gevat nie.
ending-three-each = Albei kante het net drie oor.
ending-resigned = { $loser } het opgegee.
ending-agreed = Die spelers het so ooreengekom.
ending-out-of-time = { $loser } se tyd het opgeraak.
ending-time-called = Die ronde se tyd was om.
ending-entered = Die uitslag is in die toernooi ingevul.
ending-corrected = Die uitslag is later reggestel.
ending-struck = Hierdie spel tel nie.
end-rematch = Speel weer
end-play-on = Speel verder sonder dié gelykopreël
end-review = Terugblik
end-tournament = Terug na toernooi
advice-level-down = Probeer ’n makliker spel teen { $level }
advice-other-rules = Moeg vir gelykop speel? Probeer “{ $rules }”

replay-ply = Skuif { $ply } van { $last }.
replay-first = Gaan na die begin
replay-previous = Een skuif terug
replay-next = Een skuif vorentoe
replay-last = Gaan na die einde
text-copy = Kopieer as teks
text-copied = Die spel is gekopieer. Plak dit in ’n boodskap.
text-not-copied = Hierdie toestel wou dit nie kopieer nie. Stoor dit eerder as ’n lêer.
text-save = Stoor as lêer
text-saved = Die spel is gestoor.
open-title = Maak ’n spel oop
open-paste = Plak ’n spel se teks hier
open-text = Maak dié teks oop
open-file = Kies ’n lêer

keys-title = Kortpadsleutels
key-tab-name = Tab
key-tab = Gaan na die volgende knoppie
key-arrows = Gaan van punt tot punt
key-enter-name = Enter
key-enter = Speel op hierdie punt
key-escape-name = Esc
key-escape = Slaan ’n animasie oor, of maak ’n paneel toe
key-help = Wys hierdie sleutels
read-position = Lees die posisie voor

point-empty = { $point }, leeg.
point-piece =
    { $game ->
        [morabaraba] { $point }, { $side } se koei.
        [tsoro] { $point }, { $side } se saadjie.
       *[other] { $point }, { $side } se klippie.
    }
point-hole =
    { $seeds ->
        [one] { $point }, { $side }, 1 saadjie.
       *[other] { $point }, { $side }, { $seeds } saadjies.
    }
point-selected = Opgetel.
point-safe = Veilig in ’n meul.
point-prey = Kan gevat word.
point-landing = Kan gespeel word.
point-movable = Kan skuif.
point-lap-end = Die eerste handvol eindig by { $point }.
position-pieces =
    { $count ->
        [0] { $side } het niks op die bord nie, en { $hand } in die hand.
       *[other] { $side } is op { $points }, met { $hand } in die hand.
    }
position-holes = { $side } het altesaam { $seeds }. { $holes }.
position-heap = Tot dusver gebuit: { $seeds }.
news-placed = { $side } het op { $point } geplaas.
news-slid = { $side } het van { $from } na { $to } gegly.
news-flew = { $side } het van { $from } na { $to } gevlieg.
news-jumped = { $side } het van { $from } na { $to } gespring.
news-line =
    { $game ->
        [tsoro] ’n Lyn op { $points }.
       *[other] ’n Meul op { $points }.
    }
news-shot = { $side } het { $point } geskiet.
news-removed = { $side } het { $point } verwyder.
news-passed = { $side } het ’n beurt oorgeslaan.
news-sowed =
    { $laps ->
        [one] { $side } het vanaf { $point } gesaai.
       *[other] { $side } het { $laps } handevol vanaf { $point } gesaai.
    }
news-captured = { $side } het { $seeds } saadjies uit { $front } en { $back } gebuit.
news-taken-off =
    { $seeds ->
        [one] { $side } het 1 saadjie uit { $points } van die bord af gehaal.
       *[other] { $side } het { $seeds } saadjies uit { $points } van die bord af gehaal.
    }
