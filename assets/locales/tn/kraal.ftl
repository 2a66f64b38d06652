kraal-title = Lesaka
kraal-count =
    { $count ->
        [0] Ga go ise go nne le dikgomo
        [1] Kgomo e le 1
       *[other] Dikgomo di le { $count }
    }
kraal-empty = Fenya motshameko, fetsa thuto kgotsa legato la Diketo, kgotsa rarabolola lelepa, mme kgomo ya Nguni e tla tla go nna fa.
kraal-tap = Tobetsa kgomo go bona gore o e bone ka eng.
kraal-arrived =
    { $count ->
        [1] Kgomo e ntšhwa mo lesakeng la gago!
       *[other] Dikgomo tse dintšhwa di le { $count } mo lesakeng la gago!
    }
kraal-deed-animal = Ka go fenya { $animal } mo go { $game }
kraal-deed-friend = Ka go fenya tsala mo go { $game }
kraal-deed-wins = Ka diphenyo di le { $number } mo go { $game }
kraal-deed-lesson = Ka go fetsa thuto: { $game }
kraal-deed-strategy =
    { $number ->
        [1] Ka thuto ya ntlha ya maano: { $game }
       *[other] Ka dithuto di le { $number } tsa maano: { $game }
    }
kraal-deed-puzzles =
    { $number ->
        [1] Ka lelepa la ntlha: { $game }
       *[other] Ka malepa a le { $number }: { $game }
    }
kraal-deed-level = Ka legato { $number } la { $game }
kraal-play = Tshameka le { $animal }
kraal-beaten = { $animal }, o fentswe
kraal-next = { $animal }, o a latela
kraal-trail = Diphologolo tse di fentsweng: { $count } mo go { $of }
kraal-keep-question = Mongwe o tshamekile fa a se na leina. A e ne e le wena, { $name }? O ka itseela metshameko eo, dithuto, malepa le dikgomo.
kraal-keep = Di tseye
kraal-keep-unnamed = Tsaya tse di dirilweng go se na leina
