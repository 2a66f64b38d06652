
kraal-title = Lesaka
kraal-count =
    { $count ->
        [0] Ha ho so be le dikgomo
        [1] Kgomo e le 1
       *[other] Dikgomo tse { $count }
    }
kraal-empty = Hlola papadi, qeta thuto kapa mohato wa Diketo, kapa o rarolle phazele, mme kgomo ya Nguni e tla tla dula mona.
kraal-tap = Tobetsa kgomo ho bona hore e fumanwe jwang.
kraal-arrived =
    { $count ->
        [1] Kgomo e ntjha lesakeng la hao!
       *[other] Dikgomo tse ntjha tse { $count } lesakeng la hao!
    }

## What earned a cow

kraal-deed-animal = Ka ho hlola { $animal } ho { $game }
kraal-deed-friend = Ka ho hlola motswalle ho { $game }
kraal-deed-wins = Ka ho hlola ha { $number } ho { $game }
kraal-deed-lesson = Ka ho qeta thuto: { $game }
kraal-deed-strategy =
    { $number ->
        [1] Ka thuto ya pele ya maqheka: { $game }
       *[other] Ka dithuto tse { $number } tsa maqheka: { $game }
    }
kraal-deed-puzzles =
    { $number ->
        [1] Ka phazele ya pele: { $game }
       *[other] Ka diphazele tse { $number }: { $game }
    }
kraal-deed-level = Ka mohato wa { $number } wa { $game }

## The trail of animals

kraal-play = Bapala le { $animal }
kraal-beaten = { $animal }, o hlotswe
kraal-next = { $animal }, o a latela
kraal-trail = Diphoofolo tse hlotsweng: { $count } ho tse { $of }

## What was done before a name was given

kraal-keep-question = Ho na le ya bapetseng mona a se na lebitso. Na e ne e le wena, { $name }? O ka boloka dipapadi, dithuto, diphazele le dikgomo tseo.
kraal-keep = Di boloke
kraal-keep-unnamed = Boloka tse entsweng ntle le lebitso
