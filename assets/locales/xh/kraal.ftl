kraal-title = Ubuhlanti
kraal-count =
    { $count ->
        [0] Akukabikho zinkomo
        [1] Inkomo e-1
       *[other] Iinkomo ezi-{ $count }
    }
kraal-empty = Phumelela umdlalo, ugqibe isifundo okanye inqanaba leDiketo, okanye usombulule iphazili, kuze kufike inkomo yesiNguni izokuhlala.
kraal-tap = Cofa inkomo ubone ukuba uyifumene njani.
kraal-arrived =
    { $count ->
        [1] Inkomo entsha ebuhlanti bakho!
       *[other] Iinkomo ezintsha ezi-{ $count } ebuhlanti bakho!
    }

kraal-deed-animal = Ngokoyisa u{ $animal } kwi-{ $game }
kraal-deed-friend = Ngokoyisa umhlobo kwi-{ $game }
kraal-deed-wins = Ngokoyisa ka-{ $number } kwi-{ $game }
kraal-deed-lesson = Ngokugqiba isifundo: { $game }
kraal-deed-strategy =
    { $number ->
        [1] Ngesifundo sokuqala samaqhinga: { $game }
       *[other] Ngezifundo zamaqhinga ezi-{ $number }: { $game }
    }
kraal-deed-puzzles =
    { $number ->
        [1] Ngephazili yokuqala: { $game }
       *[other] Ngeephazili ezi-{ $number }: { $game }
    }
kraal-deed-level = Ngenqanaba { $number } le-{ $game }

kraal-play = Dlala no{ $animal }
kraal-beaten = { $animal }, woyisiwe
kraal-next = { $animal }, uyalandela
kraal-trail = Izilwanyana ozoyisileyo: { $count } kwezi-{ $of }
kraal-keep-question = Kukho odlale apha engenagama. Ibinguwe, { $name }? Ungayigcina loo midlalo, izifundo, iiphazili neenkomo.
kraal-keep = Zigcine
kraal-keep-unnamed = Gcina okwenziwe ngaphandle kwegama
