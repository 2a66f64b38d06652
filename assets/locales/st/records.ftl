### Model-translated from English. See terms.md.

records-sections = Dikarolo
records-leaderboard = Dikgabane
records-games-tab = Dipapadi
records-players = Dibapadi
records-backup = Bekapo

records-who-played = Ho bapetse mang?
records-who-played-side = Ke mang ya neng a le { $side }?
records-add-name = Kenya lebitso
records-someone-else = Motho e mong
records-skip = Feta
records-unname = Siya ntle le lebitso
records-saved-for = Sephetho se boloketswe { $name }.
records-nobody = Motho ya itseng
records-computer = Khomphutha, mohato wa { $level }

records-name = Lebitso
records-find = Batla lebitso
records-find-or-add = Batla lebitso, kapa o ngole le letjha
records-add-named = Kenya “{ $name }” e le sebapadi se setjha
records-type-for-more = { $count ->
    [one] Ho na le sebapadi se seng se le seng. Ngola lebitso ho se fumana.
   *[other] Ho na le dibapadi tse ding tse { $count }. Ngola lebitso ho di fumana.
}
records-playing = Ho bapala mang?
records-playing-about = Sebapadi ka seng se na le dipapadi tsa sona tse so fele, mme diphetho tsa sona di bolokwa ka lebitso la sona.
records-playing-nobody = Bapala ntle le lebitso

records-game = Papadi
records-class = Tlelase
records-all-classes = Ditlelase tsohle
records-period = Nako
records-period-all = Nako tsohle
records-period-today = Kajeno
records-period-week = Beke ena
records-period-month = Kgwedi ena
records-period-year = Selemo sena
records-place = Boemo
records-player = Sebapadi
records-rating = Tekanyetso
records-wins = Ditlholo
records-draws = Ditekano
records-losses = Ditahlehelo
records-wins-letter = Tl
records-draws-letter = Te
records-losses-letter = Ta
records-rating-about = E mong le e mong o qala ka tekanyetso ya 1500. E a nyoloha ha o hlola, haholoholo ha o hlola sebapadi se matla ho o feta. Dipapadi tse nang le dikeletso, ho etsolla kapa melao ya lapeng ha di e fetole.
records-pace = Lebelo
records-score = Dintlha
records-perfects = Phethahetse
records-date = Letsatsi
records-no-standings = Boemo ba pele ha bo na motho! Qeta papadi ya { $game }, o kenye lebitso la hao.
records-no-clears = Boemo ba pele ha bo na motho! Qeta mehato e tsheletseng kaofela ka lebelo lena ho bo nka.
records-nobody-matches = Ha ho so be le diphetho tsa tlelase ena nakong ena.
records-play = Bapala { $game }
records-more = Bontsha tse ding ({ $count })
records-save-standings = Bolokela spreadsheet (CSV)

records-games = Dipapadi tse fedileng
records-no-games = Dipapadi tse fedileng di bolokwa mona, hore o tle o di shebe hape.
records-choose-a-game = Kgetha papadi
records-beat = { $winner } o hlotse { $loser }
records-drew = { $first } le { $second } ba lekane
records-played = { $first } o bapetse le { $second }
records-cleared = { $name } o fumane dintlha tse { $score }
records-in-tournament = Tlhodisano
records-corrected = Se lokisitswe
records-struck = Ha se balwe
records-struck-about = Papadi e sala lenaneng, empa ha e balwe.
records-not-rated = Ha e lekanyetswe
records-unrated-help = Papadi ena ha e fetole tekanyetso, hobane ho sebedisitswe keletso kapa ho etsolla.
records-unrated-house-rules = Papadi ena ha e fetole tekanyetso, hobane e sebedisitse melao ya lapeng.
records-unrated-study = Papadi ena ha e yo lenaneng la dikgabane, hobane ha e a bapalwa mona ho tloha qalong.
records-unrated-unnamed = Papadi ena ha e fetole tekanyetso, hobane e hloka dibapadi tse pedi tse fapaneng tse nang le mabitso.
records-correct = Lokisa sephetho sena
records-result = Sephetho
records-won = { $name } o hlotse
records-draw = Tekano
records-stands = Dintlha di a balwa
records-save = Boloka
records-open-tournament = Bula tlhodisano

records-no-players = Ha ho ya seng a fane ka lebitso. Le kenye jwale, kapa qetellong ya papadi.
records-add-player = Kenya sebapadi
records-add-class = Kenya tlelase yohle
records-added = { $name } o kentswe.
records-add-namesake = { $name } e se e le sebapadi. Na o kenya ngwana e mong ya nang le lebitso lena?
records-class-if-any = Tlelase (o ka nna wa se ngole letho)
records-edit = Fetola
records-ratings-and-tools = Ditekanyetso, dipapadi le dithulusi tsa titjhere
records-emblem-animal = Phoofolo
records-emblem-colour = Mmala
records-merge-player = Kopanya
records-merge-about = Na { $name } o hlaha habedi lenaneng? Kgetha lebitso le leng. Ke lona le tla sala, mme le fumane dipapadi tsohle.
records-merge-question = Na o fa { $into } dipapadi tsohle tsa { $from }, mme o tlosa { $from } lenaneng? Sena se ke ke sa etsollwa.
records-delete = Hlakola
records-delete-question = Na o hlakola { $name }, le dintlha, dipapadi le tswelopele ya hae? Dibapadi tse ding di sala le dipapadi tseo di di bapetseng le { $name }, ntle le lebitso la hae. Sena se ke ke sa etsollwa.
records-deleted = { $name } o hlakotswe.
records-best-level = Mohato o hodimodimo wa khomphutha o hlotsweng: { $level }
records-graph = { $count ->
    [one] Papading e le nngwe, tekanyetso e tlohile ho { $first } ho ya ho { $last }.
   *[other] Dipapading tse { $count }, tekanyetso e tlohile ho { $first } ho ya ho { $last }. E hodimodimo e bile { $highest }.
}

records-animal-cow = Kgomo
records-animal-lion = Tau
records-animal-elephant = Tlou
records-animal-owl = Sephooko
records-animal-zebra = Qwaha
records-animal-hare = Mmutla
records-animal-tortoise = Kgudu
records-animal-fish = Tlhapi
records-animal-frog = Senqanqane
records-animal-giraffe = Thuhlo
records-animal-bee = Notshi
records-animal-hippo = Kubu
records-colour-gold = Mosehla
records-colour-sky = Bolou
records-colour-clay = Mofubedu
records-colour-leaf = Motala
records-colour-plum = Pherese
records-colour-teal = Botala bo bolou

records-back-up-title = Boloka khopi
records-back-up-about = Bekapo ke faele e le nngwe e nang le dibapadi, diphetho, ditlhodisano, dipapadi tse so fele le ditlhophiso kaofela. E na le mabitso a bana, kahoo e boloke moo ho sireletsehileng.
records-back-up = Boloka bekapo
records-open-title = Kopanya kapa o kgutlise
records-open-about = Kenya diphetho tse tswang sesebedisweng se seng, kapa o kgutlele khoping ya pejana. O tla bona se ka faeleng pele ho fetoha letho.
records-open = Bula bekapo
records-backup-of = Bekapo ya { $date }
records-results = Diphetho
records-merge-backup-about = Ho kopanya ho eketsa dibapadi le diphetho tsa faele ho tse teng mona, hammoho le ditokiso le ditlhakolo. Ha ho kotsi ho e etsa habedi.
records-merge-backup = Kopanya
records-merged = Bekapo e kopantswe.
records-restore-about = Ho kgutlisa ho tlosa tsohle tse mona, ho kenye tse ka faeleng.
records-restore = Kgutlisa
records-restore-question = { $count ->
    [0] Na o tlosa dibapadi, diphetho, ditlhodisano, dipapadi tse so fele le ditlhophiso tsohle sesebedisweng sena, o kenye tsa bekapo?
    [one] Sephetho se le seng sesebedisweng sena ha se yo bekapong, mme se tla lahleha. Na o tlosa tsohle tse mona, o kenye tsa bekapo?
   *[other] Diphetho tse { $count } sesebedisweng sena ha di yo bekapong, mme di tla lahleha. Na o tlosa tsohle tse mona, o kenye tsa bekapo?
}
records-restored = Bekapo e kgutlisitswe.
records-sheet-title = Spreadsheet
records-sheet-about = Boloka diphetho tsohle e le faele, bakeng sa Excel kapa spreadsheet e nngwe. Ho boloka maemo, eya lenaneng la dikgabane.
records-save-results = Boloka diphetho tsohle (CSV)
records-save-xlsx = Boloka e le faele ya Excel (xlsx)
records-file-saved = Faele e bolokilwe.
records-backup-incomplete = Bekapo e bolokilwe, empa ho siilwe data e itseng eo Kgomo e sa kgoneng ho e bala. Boloka dibekapo tsa hao tsa kgale.
records-rules = Melao
records-first-player = Sebapadi sa pele
records-second-player = Sebapadi sa bobedi
records-note = Tlhaloso
records-side-won-first = Sebapadi sa pele se hlotse
records-side-won-second = Sebapadi sa bobedi se hlotse

records-reading = Ho balwa bekapo…
records-working = Ho a bolokwa…
records-no-answer = Kgomo e emisitse pele e ka bolela hore na sena se sebeditse. Bula bekapo hape ho bona se setseng.
records-done = Ho lokile
records-merge-preview = Seo ho kopanya ho se etsang mona
records-restore-preview = Seo ho kgutlisa ho se etsang mona
records-effects-players-added = Dibapadi tse kenngwang ({ $count })
records-effects-players-changed = Dibapadi tse fetolwang ({ $count })
records-effects-players-removed = Dibapadi tse tloswang ({ $count })
records-effects-players-progress = Dithuto kapa diphazele tse fetolwang ({ $count })
records-effects-results-added = Diphetho tse kenngwang ({ $count })
records-effects-results-changed = Diphetho tse fetolwang ({ $count })
records-effects-results-removed = Diphetho tse tloswang ({ $count })
records-effects-tournaments-added = Ditlhodisano tse kenngwang ({ $count })
records-effects-tournaments-changed = Ditlhodisano tse fetolwang ({ $count })
records-effects-tournaments-removed = Ditlhodisano tse tloswang ({ $count })
records-effect-before = Pele
records-effect-after = Kamora
records-effect-paired-anew = Mokgahlelo wa { $number } o hlophisitswe ka tsela e nngwe
records-effect-more = le tse ding tse { $count }
records-effect-none = Ha ho phetoho ho dibapadi, diphetho kapa ditlhodisano.
records-effect-house-rules = Melao ya lapeng e tloswang kapa e fetolwang: { $names }
records-effect-unfinished = Dipapadi tse so fele tse lahlwang, kapa tse kgutliswang morao: { $count }
records-effect-disagreements =
    { $count ->
        [one] Disebediswa tse pedi ha di dumellane ka ntho e le nngwe. Ho bolokwa mahlakore ka bobedi, mme o kgetha kamora ho kopanya.
       *[other] Disebediswa tse pedi ha di dumellane ka dintho tse { $count }. Ho bolokwa mahlakore ka bobedi, mme o kgetha kamora ho kopanya.
    }
records-keep-about = Tlhodisano ya “{ $name }” e hlakotswe sesebedisweng se seng.
records-keep = Boloka “{ $name }”
records-join-question = Na { $first } le { $second } ke ngwana a le mong?
records-join-two = Tjhe, ke bana ba babedi
records-join-one = E, o bitswa { $name }
records-join-theirs = Bekapong
records-join-ours = Sesebedisweng sena
records-game-count =
    { $count ->
        [one] Papadi e le 1
       *[other] Dipapadi tse { $count }
    }
records-join-latest = Ya morao: { $result }, { $date }

records-disagreements = Diphapang
records-disagreements-about = Tsena di fetotswe ka ho fapana disebedisweng tse pedi. Tobetsa se nepahetseng. Kgetho ya hao e fihla disebedisweng tse ding ka bekapo ya hao e latelang.
records-disagreements-left =
    { $count ->
        [0] Ha ho sa na letho le ka rarollwang.
        [one] Phapang e le 1 e lokelang ho rarollwa
       *[other] Diphapang tse { $count } tse lokelang ho rarollwa
    }
records-settle =
    { $count ->
        [one] Rarolla phapang
       *[other] Rarolla diphapang tse { $count }
    }
records-disputed = Disebediswa tse pedi ha di dumellane
records-in-use = E sebediswa hajwale
records-settled = E kgethilwe
records-which-name = Ke lebitso lefe le nepahetseng?
records-which-class = Ke tlelase efe e nepahetseng?
records-which-result = Ke sephetho sefe se nepahetseng?
records-which-result-of = Ke sephetho sefe sa papadi ya { $game } se nepahetseng?
records-which-fate = Ba babedi bana ba bapetse, empa mokgahlelo o ba behile dipareng tse ding. E lokela ho balwa jwang?
records-round = Mokgahlelo wa { $number }
records-fate-friendly = E le papadi ya setswalle
records-friendly-about = E balwa lenaneng la dikgabane, empa e seng tlhodisanong.
records-fate-counted = Tlhodisanong
records-counted-about = E nka sebaka sa ditafole tsa bona mokgahlelong ona. Papadi e bapetsweng ho e nngwe ya tsona e ba ya setswalle.
records-fate-struck = E se balwe

records-pin = PIN ya titjhere
records-pin-about = Ha ho na le PIN, ke wena feela ya ka lokisang diphetho, a fetola ba leng tlhodisanong, a fetola kapa a hlakola dibapadi, a kopanya kapa a kgutlisa bekapo. E thibela bana ba ratang ho tseba, empa ha e pate data, ebile ha e e sireletse.
records-pin-set = Seta PIN
records-pin-change = Fetola PIN
records-pin-remove = Tlosa PIN
records-pin-new = PIN e ntjha (dinomoro tse 4 ho isa ho tse 8)
records-pin-again = E ngole hape
records-pin-differs = Di-PIN tse pedi ha di tshwane. Di ngole hape.
records-pin-is-set = PIN e setilwe.
records-pin-is-removed = PIN e tlositswe.
records-pin-needed = Sena se hloka PIN ya titjhere.
records-pin-unlock = Tswela pele
records-pin-forgotten = O lebetse PIN?
records-pin-reset = Boloka bekapo; yona ha e na PIN. Ebe o hlakola data ya Kgomo sesebedisweng sena, mme o kgutlise bekapo.

records-error-no-such-player = Sebapadi seo se hlakotswe.
records-error-same-player = Kgetha dibapadi tse pedi tse fapaneng.
records-error-in-tournament = Papadi ena e ne e le karolo ya tlhodisano. Lokisa sephetho sa yona moo.
records-error-wrong-pin = Eo ha se PIN e nepahetseng. Leka hape.
records-error-not-a-pin = PIN ke dinomoro tse 4 ho isa ho tse 8, jwalo ka 2580.
records-error-not-a-backup = Faele eo ha se bekapo ya Kgomo. Ha ho letho le fetohileng.
records-error-damaged-backup = Bekapo eo e kgaohile kapa e fetotswe haesale e bolokwa. Ha ho letho le fetohileng mona. Kopitsa faele hape, kapa o boloke e ntjha.
records-error-newer-backup = Bekapo eo e bolokilwe ke Kgomo e ntjha ho ena. Ha ho letho le fetohileng. Ntjhafatsa Kgomo sesebedisweng sena, o leke hape.
