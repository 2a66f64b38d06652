classroom-list-open = Bula lenaneo la klase
classroom-list-paste = Goba mamaretša goba o ngwale maina, le tee ka mothalo
classroom-list-privacy = Difaele tša CSV, TSV, sengwalwa, Excel (xlsx) le ods ka moka di a šoma. Go bolokwa fela leina, klase le ntlo goba sekolo.
classroom-list-which-column = Maina a kholomong efe?
classroom-list-found =
    { $count ->
        [0] Ga go maina a a swailwego
        [one] Go hweditšwe leina le 1
       *[other] Go hweditšwe maina a { $count }
    }
classroom-list-names = Maina
classroom-list-sheet = Letlakala
classroom-list-first = Leina, goba leina ka botlalo
classroom-list-surname = Sefane
classroom-list-no-surname = Ga go kholomo ye nngwe
classroom-list-column = Kholomo ya { $number }
classroom-list-example = { $heading }: { $example }
classroom-list-swap = Fapantšha leina le sefane
classroom-list-edit = Fetola maina
classroom-list-as-written = Lenaneo la gago
classroom-list-tap = Kgotla mothalo go o tlogela, goba go o buša.
classroom-list-doubts =
    { $count ->
        [one] Kgomo ga e na bonnete ka mothalo o 1. Hle o lekole.
       *[other] Kgomo ga e na bonnete ka methalo ye { $count }. Hle e lekole.
    }
classroom-list-only-doubts = Bontšha methalo yeo fela
classroom-list-doubt-left-out = Na yo le yena ke ngwana?
classroom-list-doubt-odd = Na le ke leina la ngwana o tee?
classroom-list-doubt-order = Na sefane se tla pele lenaneong le? Ge go le bjalo, fapantšha goba o fetole maina ka tlase.
classroom-list-doubt-twice = Leina le le šetše le le lenaneong. Na yo ke ngwana yo mongwe?
classroom-list-class = Klase
classroom-list-class-of = Klase (e badilwe e le { $class })
classroom-list-class-of-rest = Klase ya ba bangwe
classroom-list-new =
    { $known ->
        [0] Ga go le o tee wa bona yo a šetšego a le sedirišweng se.
       *[other] Ba bafsa: { $new }. Ba šetšego ba le sedirišweng se: { $known }. Ga go yo a tsenywago gabedi.
    }
classroom-list-add = Diriša maina a
classroom-list-added =
    { $count ->
        [one] Ngwana o 1 o loketše go raloka.
       *[other] Bana ba { $count } ba loketše go raloka.
    }
classroom-list-empty = Ga go na selo lenaneong le.
classroom-list-no-names = Ga go maina a a hweditšwego. A bee ka tlase ga hlogo ya go swana le Leina goba Sefane, goba le tee ka mothalo.
classroom-list-too-large = Lenaneo le le feta 5 MB, e lego bogolo bja godimo bjo bo ka balwago.
classroom-list-too-large-unpacked = Faele ye e feta 50 MB ge e phuthollwa. Kopišetša maina faeleng ye mpsha.
classroom-list-too-many-names = Lenaneo le le na le maina a go feta 5,000. Le arole ka mananeo a mannyane.
classroom-list-open-quote = Leswao la setsopolwa (") lenaneong le ga se la tswalelwa. Le ntšhe o leke gape.
classroom-list-damaged = Faele ye e senyegile goba e kgaogile. E boloke gape, goba o mamaretše maina mo.
classroom-list-old-or-locked = Ye ke faele ya kgale ya Excel goba Word, goba e na le phasewete. E boloke e le xlsx goba CSV, goba o mamaretše maina mo.
classroom-list-other-format = Mohuta wo wa faele ga o balege. E bule ka app ya yona, kopiša maina o a mamaretše mo.
classroom-list-no-reader = Karolo ya Kgomo ye e balago mananeo a klase ga se ya laišega. Bula Kgomo gatee o na le inthanete, o leke gape.
open-moves-missing = Mesepelo ya mafelelo ga e gona sengwalweng se, ka gona papadi ga se ya fela.
open-left-out =
    { $more ->
        [0] Go tlogetšwe, ka ge e se karolo ya papadi: { $quotes }
       *[other] Go tlogetšwe, ka ge e se karolo ya papadi: { $quotes } (le tše dingwe tše { $more })
    }
records-imported = E butšwe sengwalweng
