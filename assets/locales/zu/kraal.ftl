
kraal-title = Isibaya
kraal-count =
    { $count ->
        [0] Azikabikho izinkomo
        [1] Inkomo e-1
       *[other] Izinkomo ezingu-{ $count }
    }
kraal-empty = Nqoba umdlalo, qeda isifundo noma izinga le-Diketo, noma uxazulule indida, bese kufika inkomo yesiNguni izohlala lapha.
kraal-tap = Thepha inkomo ukuze ubone ukuthi yatholakala kanjani.
kraal-arrived =
    { $count ->
        [1] Inkomo entsha esibayeni sakho!
       *[other] Izinkomo ezintsha ezingu-{ $count } esibayeni sakho!
    }

## What earned a cow

kraal-deed-animal = Ngokunqoba u-{ $animal } ku-{ $game }
kraal-deed-friend = Ngokunqoba umngane ku-{ $game }
kraal-deed-wins = Ngokunqoba izikhathi ezingu-{ $number } ku-{ $game }
kraal-deed-lesson = Ngokuqeda isifundo: { $game }
kraal-deed-strategy =
    { $number ->
        [1] Ngesifundo sokuqala samasu: { $game }
       *[other] Ngezifundo zamasu ezingu-{ $number }: { $game }
    }
kraal-deed-puzzles =
    { $number ->
        [1] Ngendida yokuqala: { $game }
       *[other] Ngezindida ezingu-{ $number }: { $game }
    }
kraal-deed-level = Ngezinga { $number } le-{ $game }

## The trail of animals

kraal-play = Dlala no-{ $animal }
kraal-beaten = U-{ $animal }, unqotshiwe
kraal-next = U-{ $animal }, olandelayo
kraal-trail = Izilwane ezinqotshiwe: { $count } kwezingu-{ $of }

## What was done before a name was given

kraal-keep-question = Kukhona odlale lapha engenalo igama. Bekunguwe, { $name }? Ungagcina leyo midlalo, izifundo, izindida nezinkomo.
kraal-keep = Kugcine
kraal-keep-unnamed = Gcina okwenziwe ngaphandle kwegama
