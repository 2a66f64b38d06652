classroom-list-open = Bula lenaane la tlelase
classroom-list-paste = Kgotsa kgomaretsa kgotsa kwala maina, le le lengwe mo moleng
classroom-list-privacy = Difaele tsa CSV, TSV, mokwalo, Excel (xlsx) le ods tsotlhe di a dira. Go bolokwa fela leina, tlelase, le ntlo kgotsa sekolo.
classroom-list-which-column = Maina a mo kholomong efe?
classroom-list-found =
    { $count ->
        [0] Ga go maina a a tshwailweng
        [one] Go bonwe leina le le 1
       *[other] Go bonwe maina a le { $count }
    }
classroom-list-names = Maina
classroom-list-sheet = Letlhare
classroom-list-first = Leina la ntlha, kgotsa leina ka botlalo
classroom-list-surname = Sefane
classroom-list-no-surname = Ga go kholomo e nngwe
classroom-list-column = Kholomo { $number }
classroom-list-example = { $heading }: { $example }
classroom-list-swap = Refosanya leina le sefane
classroom-list-edit = Fetola maina
classroom-list-as-written = Lenaane la gago
classroom-list-tap = Tobetsa mola go o tlogela, kgotsa go o busa.
classroom-list-doubts =
    { $count ->
        [one] Kgomo ga e tlhomamise mola o le 1. Tsweetswee o tlhole.
       *[other] Kgomo ga e tlhomamise mela e le { $count }. Tsweetswee e tlhole.
    }
classroom-list-only-doubts = Bontsha mela eo fela
classroom-list-doubt-left-out = A le yo ke ngwana?
classroom-list-doubt-odd = A ke leina la ngwana a le mongwe?
classroom-list-doubt-order = A sefane se tla pele mo lenaaneng le? Fa go le jalo, refosanya kgotsa fetola maina fa tlase.
classroom-list-doubt-twice = Leina le le setse le le mo lenaaneng. A ke ngwana yo mongwe?
classroom-list-class = Tlelase
classroom-list-class-of = Tlelase (e buisitswe e le { $class })
classroom-list-class-of-rest = Tlelase ya ba bangwe
classroom-list-new =
    { $known ->
        [0] Ga go ope wa bona yo o setseng a le mo sedirisweng se.
       *[other] Ba bašwa: { $new }. Ba ba setseng ba le mo sedirisweng se: { $known }. Ga go ope yo o tsenngwang gabedi.
    }
classroom-list-add = Dirisa maina a
classroom-list-added =
    { $count ->
        [one] Ngwana a le 1 o ipaakanyeditse go tshameka.
       *[other] Bana ba le { $count } ba ipaakanyeditse go tshameka.
    }
classroom-list-empty = Ga go na sepe mo lenaaneng le.
classroom-list-no-names = Ga go a bonwa maina. A beye ka fa tlase ga setlhogo se se jaaka Leina kgotsa Sefane, kgotsa le le lengwe mo moleng.
classroom-list-too-large = Lenaane le le feta 5 MB, mme ga go kgonege go buisa go feta foo.
classroom-list-too-large-unpacked = Faele e e feta 50 MB fa e phuthololwa. Kopololela maina mo faeleng e ntšhwa.
classroom-list-too-many-names = Lenaane le le na le maina a a fetang 5 000. Le kgaoganye go nna manaane a mannye.
classroom-list-open-quote = Letshwao la nopolo (") mo lenaaneng le ga le a tswalwa. Le ntshe, o leke gape.
classroom-list-damaged = Faele e e senyegile kgotsa e kgaogile. E boloke gape, kgotsa kgomaretsa maina fa.
classroom-list-old-or-locked = E ke faele ya bogologolo ya Excel kgotsa Word, kgotsa e na le lefoko la sephiri. E boloke e le xlsx kgotsa CSV, kgotsa kgomaretsa maina fa.
classroom-list-other-format = Mofuta o wa faele ga o buisege. E bule ka porokerama ya yona, kopolola maina o a kgomaretse fa.
classroom-list-no-reader = Karolo ya Kgomo e e buisang manaane a ditlelase ga e a laisega. Bula Kgomo gangwe o na le inthanete, o leke gape.
open-moves-missing = Metsamao ya bofelo ga e yo mo mokwalong o, ka jalo motshameko ga o a fela.
open-left-out =
    { $more ->
        [0] Go tlogetswe, ka e se karolo ya motshameko: { $quotes }
       *[other] Go tlogetswe, ka e se karolo ya motshameko: { $quotes } (le tse dingwe di le { $more })
    }
records-imported = O butswe go tswa mo mokwalong
