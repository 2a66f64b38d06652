
kraal-title = Kraal
kraal-count =
    { $count ->
        [0] Nog geen beeste nie
        [1] 1 koei
       *[other] { $count } beeste
    }
kraal-empty = Wen ’n spel, voltooi ’n les of ’n Diketo-vlak, of los ’n raaisel op, en ’n Nguni-koei kom bly.
kraal-tap = Tik op ’n koei om te sien hoe sy verdien is.
kraal-arrived =
    { $count ->
        [1] ’n Nuwe koei vir jou kraal!
       *[other] { $count } nuwe beeste vir jou kraal!
    }

## What earned a cow

kraal-deed-animal = Vir ’n oorwinning oor { $animal } in { $game }
kraal-deed-friend = Vir ’n oorwinning oor ’n maat in { $game }
kraal-deed-wins = Vir { $number } oorwinnings in { $game }
kraal-deed-lesson = Vir ’n voltooide les: { $game }
kraal-deed-strategy =
    { $number ->
        [1] Vir ’n eerste les in strategie: { $game }
       *[other] Vir { $number } lesse in strategie: { $game }
    }
kraal-deed-puzzles =
    { $number ->
        [1] Vir ’n eerste raaisel: { $game }
       *[other] Vir { $number } raaisels: { $game }
    }
kraal-deed-level = Vir vlak { $number } van { $game }

## The trail of animals

kraal-play = Speel teen { $animal }
kraal-beaten = { $animal }, geklop
kraal-next = { $animal }, volgende
kraal-trail = Diere geklop: { $count } van { $of }

## What was done before a name was given

kraal-keep-question = Iemand het hier sonder ’n naam gespeel. Was dit jy, { $name }? Jy kan daardie spelle, lesse, raaisels en beeste hou.
kraal-keep = Hou dit
kraal-keep-unnamed = Hou wat sonder ’n naam gedoen is
