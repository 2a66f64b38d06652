### Model-translated from English. See terms.md.

coach-hint = Keletso
coach-thinking = Ke a nahana…
coach-show-move = Mpontshe
coach-in-tournament = Mokwetlisi ha a thuse papading ya tlhodisano.
coach-look =
    { $motive ->
        [wins] O ka hlola hona jwale! Sheba { $points }.
        [mill] O ka etsa mola wa tse tharo. Sheba { $points }.
        [captures] O ka hapa. Sheba { $points }.
        [blocks] Ho na le se lokelang ho thijwa. Sheba { $points }.
        [saves-column] Dipeo tsa hao di kotsing. Sheba { $points }.
       *[other] Sheba { $points }.
    }
coach-place = Bapala ho { $to }.
coach-place-and-shoot = Bapala ho { $to }, o thunye { $taken }.
coach-shift = Tloha ho { $from } o ye ho { $to }.
coach-shift-and-shoot = Tloha ho { $from } o ye ho { $to }, o thunye { $taken }.
coach-sow = Jala ho tloha ho { $from }.
coach-sow-and-take = Jala ho tloha ho { $from }, ebe o nka { $taken }.
coach-remove = Tlosa { $taken }.
coach-pass = Fetisa.

coach-motive-shuts-in = Seo se kwalla lehlakore le leng.
coach-motive-wins = Seo se hlola papadi.
coach-motive-draws = Seo se fedisa papadi ka tekano.
coach-motive-mill = Seo se etsa mola wa tse tharo.
coach-motive-first-mill = Seo se etsa mola wa pele wa tse tharo, o fanang ka tokelo ya ho tlosa pele.
coach-motive-captures =
    { $count ->
        [one] Seo se hapa peo e le 1.
       *[other] Seo se hapa dipeo tse { $count }.
    }
coach-motive-two-threats = Seo se etsa ditshokelo tse pedi, mme ha ho karabo e di thibang ka bobedi.
coach-motive-blocks =
    { $game ->
        [tsoro] Seo se thiba mola.
       *[other] Seo se thiba mola wa tse tharo.
    }
coach-motive-saves-column =
    { $count ->
        [one] Seo se thibela ho hapuwa ha peo e le 1 ho { $points }.
       *[other] Seo se thibela ho hapuwa ha dipeo tse { $count } ho { $points }.
    }
coach-motive-opens-mill = Seo se bula mola wa tse tharo ntle le kotsi: motsamao o latelang o ke ke wa o thiba kapa wa thunya.
coach-motive-hems-in =
    { $count ->
        [one] Seo se siela lehlakore le leng tsela e le nngwe feela ya ho tsamaya.
       *[other] Seo se siela lehlakore le leng ditsela tse { $count } feela tsa ho tsamaya.
    }
coach-motive-threatens =
    { $game ->
        [moruba]
            { $count ->
                [one] Seo se sokela ho hapa peo e le 1 ho { $points }.
               *[other] Seo se sokela ho hapa dipeo tse { $count } ho { $points }.
            }
        [tsoro] Seo se sokela ho etsa mola ho { $points }.
       *[other] Seo se sokela ho etsa mola wa tse tharo ho { $points }.
    }
coach-motive-open-lines = Seo se o bea meleng e { $count } eo lehlakore le leng le se nang letho ho yona.
coach-motive-makes-room = Seo se bula sebaka, mme ho ba le ditsela tse { $count } tsa ho tsamaya.
coach-motive-only = Ke ona feela motsamao o teng.
coach-motive-quiet = Khomphutha ha e fumane se betere.
coach-wins-in = Seo se tiisa tlholo ka metsamao e sa feteng { $moves }.

coach-threat-line =
    { $game ->
        [tsoro] Hlokomela! { $side } a ka etsa mola ho { $points }.
       *[other] Hlokomela! { $side } a ka etsa mola wa tse tharo ho { $points }.
    }
coach-threat-capture =
    { $seeds ->
        [one] Hlokomela! Ho tloha ho { $from }, { $side } a ka hapa peo e le 1 ho { $points }.
       *[other] Hlokomela! Ho tloha ho { $from }, { $side } a ka hapa dipeo tse { $seeds } ho { $points }.
    }
coach-threat-shut-in = Hlokomela! { $side } a ka o kwalla ho { $points }.

coach-review = Tekolo
coach-panel = Mokwetlisi
coach-reviewing = Ke sheba motsamao o mong le o mong…
coach-review-stopped = Tekolo e emisitswe.
coach-review-resume = Tswela pele
coach-graph = Ya neng a eteletse pele, motsamao ka motsamao
coach-ply =
    { $ply ->
        [0] Qalong.
       *[other] Kamora motsamao wa { $ply } ho e { $last }.
    }
coach-ahead = { $side } o ka pele
coach-standing = { $side }: { $percent }%
coach-standing-level = Ba batla ba lekana
coach-standing-win =
    { $moves ->
        [one] { $side } o hlola ka motsamao o le 1
       *[other] { $side } o hlola ka metsamao e sa feteng { $moves }
    }
coach-moments =
    { $count ->
        [0] Ha ho motsamao o lahlileng haholo.
        [one] Motsamao o le mong o lahlile haholo. O kgethe ho bona o betere.
       *[other] Metsamao ena e { $count } ke yona e lahlileng haholo. Kgetha o le mong ho bona o betere.
    }
coach-moment = Motsamao wa { $number }
coach-better = { $side } o bapetse { $played }. Motsamao o betere e ne e le { $better }.
coach-try = Leka ho tloha mona

coach-analysis = Boto ya tlhahlobo
coach-lines = Metsamao e metle ka ho fetisisa ya khomphutha
coach-depth = E shebile metsamao e { $depth } pele
coach-stop = Emisa
coach-deeper = Sheba ka botebo
coach-won = { $side } o hlotse.
coach-drawn = Ke tekano.
coach-set-up = Hlophisa boemo
coach-tool =
    { $game ->
        [moruba] Tobetsa mokoti ho o fetola
       *[other] Tobetsa boto ho kenya kapa ho tlosa
    }
coach-add-seed = Kenya peo
coach-take-seed = Ntsha peo
coach-turn = Ho latela mang
coach-in-hand = Dikotwana tse letsohong la hae
coach-rules = Papadi le melao
coach-rules-choice = { $game }: { $rules }
coach-position = Boemo ka mongolo
coach-clear = Tlosa tsohle
coach-analyse = Hlahloba
