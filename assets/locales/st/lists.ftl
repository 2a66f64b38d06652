### Model-translated from English. See terms.md.

classroom-list-open = Bula lenane la tlelase
classroom-list-paste = Kapa manamisa kapa o ngole mabitso, le le leng moleng ka mong
classroom-list-privacy = Difaele tsa CSV, TSV, mongolo, Excel (xlsx) le ods di a sebetsa. Ho bolokwa mabitso, tlelase, le ntlo kapa sekolo feela.
classroom-list-which-column = Mabitso a kholomong efe?
classroom-list-found =
    { $count ->
        [0] Ha ho lebitso le kgethilweng
        [one] Ho fumanwe lebitso le le 1
       *[other] Ho fumanwe mabitso a { $count }
    }
classroom-list-names = Mabitso
classroom-list-sheet = Leqephe
classroom-list-first = Lebitso, kapa lebitso le fane
classroom-list-surname = Fane
classroom-list-no-surname = Ha ho kholomo e nngwe
classroom-list-column = Kholomo ya { $number }
classroom-list-example = { $heading }: { $example }
classroom-list-swap = Fapanya lebitso le fane
classroom-list-edit = Lokisa mabitso
classroom-list-as-written = Lenane la hao
classroom-list-tap = Tobetsa mola ho o siya, kapa ho o kgutlisa.
classroom-list-doubts =
    { $count ->
        [one] Kgomo ha e na bonnete ka mola o le 1. Ka kopo o hlahlobe.
       *[other] Kgomo ha e na bonnete ka mela e { $count }. Ka kopo e hlahlobe.
    }
classroom-list-only-doubts = Bontsha mela eo feela
classroom-list-doubt-left-out = Na le enwa ke ngwana?
classroom-list-doubt-odd = Na lena ke lebitso la ngwana a le mong?
classroom-list-doubt-order = Na fane e tla pele lenaneng lena? Haeba ho jwalo, fapanya kapa o lokise mabitso ka tlase.
classroom-list-doubt-twice = Lebitso lena le se le le lenaneng. Na enwa ke ngwana e mong?
classroom-list-class = Tlelase
classroom-list-class-of = Tlelase (e badilwe e le { $class })
classroom-list-class-of-rest = Tlelase ya ba bang
classroom-list-new =
    { $known ->
        [0] Ha ho le a mong wa bona ya seng a le sesebedisweng sena.
       *[other] Ba batjha: { $new }. Ba seng ba le sesebedisweng sena: { $known }. Ha ho ya kenngwang habedi.
    }
classroom-list-add = Sebedisa mabitso ana
classroom-list-added =
    { $count ->
        [one] Ngwana a le 1 o loketse ho bapala.
       *[other] Bana ba { $count } ba loketse ho bapala.
    }
classroom-list-empty = Ha ho letho lenaneng lena.
classroom-list-no-names = Ha ho mabitso a fumanweng. A bee tlasa sehlooho se kang Lebitso kapa Fane, kapa le le leng moleng ka mong.
classroom-list-too-large = Lenane lena le feta 5 MB, e leng moedi wa se ka balwang.
classroom-list-too-large-unpacked = Faele ena e feta 50 MB ha e phuthollwa. Kopitsa mabitso faeleng e ntjha.
classroom-list-too-many-names = Lenane lena le na le mabitso a fetang 5 000. Le arole ka manane a manyane.
classroom-list-open-quote = Letshwao la qotso (") lenaneng lena ha le a kwalwa. Le ntshe, o leke hape.
classroom-list-damaged = Faele ena e senyehile kapa e kgaohile. E boloke hape, kapa o manamise mabitso mona.
classroom-list-old-or-locked = Ena ke faele ya kgale ya Excel kapa Word, kapa e na le phasewete. E boloke e le xlsx kapa CSV, kapa o manamise mabitso mona.
classroom-list-other-format = Faele ya mofuta ona ha e balehe. E bule ka porokeramo ya yona, o kopitse mabitso, o a manamise mona.
classroom-list-no-reader = Karolo ya Kgomo e balang manane a ditlelase ha e a buleha. Bula Kgomo hanngwe o na le inthanete, ebe o leka hape.

open-moves-missing = Metsamao ya ho qetela ha e yo mongolong ona, kahoo papadi ha e so fele.
open-left-out =
    { $more ->
        [0] Sena se siilwe, hobane ha se karolo ya papadi: { $quotes }
       *[other] Sena se siilwe, hobane ha se karolo ya papadi: { $quotes } (le tse ding tse { $more })
    }
records-imported = E butswe mongolong
