### Model-translated from English. See terms.md.

classroom-list-open = Maak klaslys oop
classroom-list-paste = Of plak of tik die name, een op elke reël
classroom-list-privacy = CSV-, TSV-, teks-, Excel- (xlsx) en ods-lêers werk almal. Net die naam, die klas en die sporthuis of skool word gehou.
classroom-list-which-column = In watter kolom is die name?
classroom-list-found =
    { $count ->
        [0] Geen name is gemerk nie
        [one] 1 naam gevind
       *[other] { $count } name gevind
    }
classroom-list-names = Name
classroom-list-sheet = Werkblad
classroom-list-first = Voornaam, of volle naam
classroom-list-surname = Van
classroom-list-no-surname = Geen ander kolom
classroom-list-column = Kolom { $number }
classroom-list-example = { $heading }: { $example }
classroom-list-swap = Ruil voornaam en van om
classroom-list-edit = Wysig die name
classroom-list-as-written = Jou lys
classroom-list-tap = Tik op ’n reël om dit uit te laat, of om dit terug te bring.
classroom-list-doubts =
    { $count ->
        [one] Kgomo is onseker oor 1 reël. Gaan dit asseblief na.
       *[other] Kgomo is onseker oor { $count } reëls. Gaan dit asseblief na.
    }
classroom-list-only-doubts = Wys net daardie reëls
classroom-list-doubt-left-out = Is dit ook ’n kind?
classroom-list-doubt-odd = Is dit een kind se naam?
classroom-list-doubt-order = Kom die van eerste in hierdie lys? Indien wel, ruil of wysig die name hieronder.
classroom-list-doubt-twice = Hierdie naam is reeds op die lys. Is dit ’n ander kind?
classroom-list-class = Klas
classroom-list-class-of = Klas (gelees as { $class })
classroom-list-class-of-rest = Klas van die ander
classroom-list-new =
    { $known ->
        [0] Nie een van hulle is al op hierdie toestel nie.
       *[other] Nuut: { $new }. Reeds op hierdie toestel: { $known }. Niemand word twee keer bygevoeg nie.
    }
classroom-list-add = Gebruik dié name
classroom-list-added =
    { $count ->
        [one] 1 kind is reg om te speel.
       *[other] { $count } kinders is reg om te speel.
    }
classroom-list-empty = Daar is niks in hierdie lys nie.
classroom-list-no-names = Geen name is gevind nie. Sit hulle onder ’n opskrif soos Naam of Van, of een op elke reël.
classroom-list-too-large = Hierdie lys is groter as 5 MB, die meeste wat gelees kan word.
classroom-list-too-large-unpacked = Hierdie lêer is groter as 50 MB wanneer dit uitgepak is. Kopieer die name na ’n nuwe lêer.
classroom-list-too-many-names = Hierdie lys het meer as 5 000 name. Verdeel dit in kleiner lyste.
classroom-list-open-quote = ’n Aanhalingsteken (") in hierdie lys word nooit gesluit nie. Haal dit uit en probeer weer.
classroom-list-damaged = Hierdie lêer is beskadig of onvolledig. Stoor dit weer, of plak die name hier.
classroom-list-old-or-locked = Dit is ’n ou Excel- of Word-lêer, of dit het ’n wagwoord. Stoor dit as xlsx of CSV, of plak die name hier.
classroom-list-other-format = Hierdie soort lêer kan nie gelees word nie. Maak dit in sy eie program oop, kopieer die name en plak hulle hier.
classroom-list-no-reader = Die deel van Kgomo wat klaslyste lees, kon nie gelaai word nie. Maak Kgomo een keer met internet oop, en probeer weer.

open-moves-missing = Die laaste skuiwe ontbreek in hierdie teks, dus is die spel nie klaar nie.
open-left-out =
    { $more ->
        [0] Uitgelaat, want dit is nie deel van die spel nie: { $quotes }
       *[other] Uitgelaat, want dit is nie deel van die spel nie: { $quotes } (en nog { $more })
    }
records-imported = Uit teks oopgemaak
