kraal-title = Lešaka
kraal-count =
    { $count ->
        [0] Ga go ešo gwa ba le dikgomo
        [1] Kgomo e 1
       *[other] Dikgomo tše { $count }
    }
kraal-empty = Fenya papadi, fetša thuto goba legato la Diketo, goba o rarolle phazele, gomme kgomo ya Nguni e tla tla go dula.
kraal-tap = Kgotla kgomo go bona gore o e hweditše ka eng.
kraal-arrived =
    { $count ->
        [1] Kgomo ye mpsha ya lešaka la gago!
       *[other] Dikgomo tše mpsha tše { $count } tša lešaka la gago!
    }
kraal-deed-animal = Ka go fenya { $animal } go { $game }
kraal-deed-friend = Ka go fenya mogwera go { $game }
kraal-deed-wins = Ka diphenyo tše { $number } go { $game }
kraal-deed-lesson = Ka go fetša thuto: { $game }
kraal-deed-strategy =
    { $number ->
        [1] Ka thuto ya pele ya maano: { $game }
       *[other] Ka dithuto tše { $number } tša maano: { $game }
    }
kraal-deed-puzzles =
    { $number ->
        [1] Ka phazele ya pele: { $game }
       *[other] Ka diphazele tše { $number }: { $game }
    }
kraal-deed-level = Ka legato la { $number } la { $game }
kraal-play = Raloka le { $animal }
kraal-beaten = { $animal }, o fentšwe
kraal-next = { $animal }, o a latela
kraal-trail = Diphoofolo tše di fentšwego: { $count } go tše { $of }
kraal-keep-question = Motho o ralokile mo ntle le leina. Na e be e le wena, { $name }? O ka boloka dipapadi, dithuto, diphazele le dikgomo tšeo.
kraal-keep = Di boloke
kraal-keep-unnamed = Boloka tše di dirilwego ntle le leina
