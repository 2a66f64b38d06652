classroom-list-open = Vula uluhlu lweklasi
classroom-list-paste = Okanye faka okukopiweyo okanye ubhale amagama, libe linye emgceni
classroom-list-privacy = Iifayile ze-CSV, ze-TSV, zombhalo, ze-Excel (xlsx) neze-ods zonke ziyasebenza. Kugcinwa igama, iklasi nendlu okanye isikolo kuphela.
classroom-list-which-column = Yeyiphi ikholamu enamagama?
classroom-list-found =
    { $count ->
        [0] Akukho gama liphawuliwe
        [one] Kufunyenwe igama eli-1
       *[other] Kufunyenwe amagama a-{ $count }
    }
classroom-list-names = Amagama
classroom-list-sheet = Iphepha
classroom-list-first = Igama, okanye igama nefani
classroom-list-surname = Ifani
classroom-list-no-surname = Ayikho enye ikholamu
classroom-list-column = Ikholamu { $number }
classroom-list-example = { $heading }: { $example }
classroom-list-swap = Tshintshisa igama nefani
classroom-list-edit = Hlela amagama
classroom-list-as-written = Uluhlu lwakho
classroom-list-tap = Cofa umgca ukuze uwushiye, okanye uwubuyise.
classroom-list-doubts =
    { $count ->
        [one] IKgomo ayiqinisekanga ngomgca o-1. Nceda uwujonge.
       *[other] IKgomo ayiqinisekanga ngemigca emi-{ $count }. Nceda uyijonge.
    }
classroom-list-only-doubts = Bonisa loo migca kuphela
classroom-list-doubt-left-out = Nalo ngumntwana?
classroom-list-doubt-odd = Eli ligama lomntwana omnye?
classroom-list-doubt-order = Ingaba ifani iza kuqala kolu luhlu? Ukuba kunjalo, tshintshisa okanye uhlele amagama ngezantsi.
classroom-list-doubt-twice = Eli gama selikho kuluhlu. Ngomnye umntwana lo?
classroom-list-class = Iklasi
classroom-list-class-of = Iklasi (ifundwe njengo-{ $class })
classroom-list-class-of-rest = Iklasi yabanye
classroom-list-new =
    { $known ->
        [0] Akukho namnye kubo okwesi sixhobo okwangoku.
       *[other] Abatsha: { $new }. Abasele bekwesi sixhobo: { $known }. Akukho mntu wongezwa kabini.
    }
classroom-list-add = Sebenzisa la magama
classroom-list-added =
    { $count ->
        [one] Umntwana o-1 ukulungele ukudlala.
       *[other] Abantwana aba-{ $count } bakulungele ukudlala.
    }
classroom-list-empty = Akukho nto kolu luhlu.
classroom-list-no-names = Akukho magama afunyenweyo. Wabeke phantsi kwesihloko esifana no-Igama okanye u-Ifani, okanye libe linye kumgca ngamnye.
classroom-list-too-large = Olu luhlu lukhulu kune-5 MB, ekobona bukhulu bunokufundwa.
classroom-list-too-large-unpacked = Le fayile ingaphezu kwe-50 MB xa ivuliwe. Kopela amagama kwifayile entsha.
classroom-list-too-many-names = Olu luhlu lunamagama angaphezu kwama-5,000. Lwahlule lube zizintlu ezincinci.
classroom-list-open-quote = Uphawu lokucaphula (") kolu luhlu aluvalwanga. Lususe uze uzame kwakhona.
classroom-list-damaged = Le fayile yonakele okanye ayiphelelanga. Yigcine kwakhona, okanye uncamathisele amagama apha.
classroom-list-old-or-locked = Le yifayile endala ye-Excel okanye ye-Word, okanye inephasiwedi. Yigcine njenge-xlsx okanye i-CSV, okanye uncamathisele amagama apha.
classroom-list-other-format = Olu hlobo lwefayile alufundeki. Yivule kwinkqubo yayo, ukope amagama uze uwancamathisele apha.
classroom-list-no-reader = Inxalenye yeKgomo efunda izintlu zeklasi ayilayishekanga. Vula iKgomo kanye uneintanethi, uze uzame kwakhona.

open-moves-missing = Iintshukumo zokugqibela azikho kulo mbhalo, ngoko umdlalo awukapheli.
open-left-out =
    { $more ->
        [0] Kushiyiwe, kuba akukho mdlalweni: { $quotes }
       *[other] Kushiyiwe, kuba akukho mdlalweni: { $quotes } (nokunye oku-{ $more })
    }
records-imported = Uvulwe kumbhalo
