### Model-translated from English. See terms.md.

app-name = Kgomo
language-name = Afrikaans
tagline = Tradisionele speletjies van Suider-Afrika
window-title = { $screen } – Kgomo
loading = Laai tans
back = Terug
close = Maak toe
cancel = Kanselleer
go-home = Tuis
date =
    { $day } { $month ->
        [1] Jan.
        [2] Feb.
        [3] Mrt.
        [4] Apr.
        [5] Mei
        [6] Jun.
        [7] Jul.
        [8] Aug.
        [9] Sep.
        [10] Okt.
        [11] Nov.
       *[12] Des.
    } { $year }
not-found-title = Bladsy nie gevind nie
not-found = Daar is niks by hierdie adres nie.

game-name-morabaraba = Morabaraba
game-name-shax = Shax
game-name-tsoro = Tsoro Yematatu
game-name-moruba = Moruba
game-name-morabaraba-sesotho = Sesotho-bord
game-name-moruba-traditional = Tradisionele Moruba
game-name-diketo = Diketo
game-line-morabaraba = Kry drie koeie in ’n ry, en skiet een van die ander trop.
game-line-shax = Morabaraba se Somaliese neef. Maak die bord vol, en gly dan.
game-line-tsoro = Drie saadjies in ’n ry wen. Jy leer dit gou.
game-line-moruba = Saai saadjies al om jou gaatjies, en buit nog meer.
game-line-diketo = Gooi ’n klippie op, skep die ander, en vang dit.
home-computer = Rekenaar
home-friend = Maat
home-solo = Alleen
how-to-play = Só speel jy
home-options = Opsies
home-more = Meer
home-learn = Lesse en raaisels
home-leaderboard = Ranglys
home-classroom = Klaskamer
home-history = Voltooide spelle
home-analysis = Ontledingsbord
home-resume = Speel verder aan { $game }
home-shelf =
    { $count ->
        [one] Nog 1 onvoltooide spel
       *[other] Nog { $count } onvoltooide spelle
    }
shelf-title = Onvoltooide spelle
shelf-empty = Geen spel wag nie. ’n Spel wat jy verlaat, word hier gehou.
shelf-computer = Teen { $level }
shelf-friend = Met ’n maat
shelf-discard = Gooi weg
shelf-discard-question = Gooi hierdie spel weg? Jy kan dit nie terugkry nie.

settings = Instellings
settings-look = Voorkoms en klank
settings-play = Speel
setting-language = Taal
language-model-translated = Elke taal behalwe Engels is deur ’n KI-model vertaal, en kan foute hê. Om ’n regstelling te stuur, skryf aan die persoon by wie jy Kgomo gekry het, of sien “Translations” in die handleiding.
setting-theme = Kleure
theme-system = Soos die toestel
theme-light = Lig
theme-dark = Donker
setting-high-contrast = Hoë kontras
setting-sound = Klank
setting-haptics = Vibrasie
setting-full-screen = Volskerm
setting-threat-helper = Waarsku my teen dreigemente
setting-face-to-face = Sit oorkant mekaar
setting-sowing = Saaispoed
speed-slow = Stadig
speed-medium = Matig
speed-fast = Vinnig
about = Oor Kgomo
about-version = Weergawe { $version }. Kgomo is gratis oopbronsagteware.
about-privacy = Dit het geen rekeninge of advertensies nie. Name en uitslae bly op hierdie toestel, of in ’n kamer op die onderwyser se rekenaar. Net ’n kamer gebruik die netwerk.

error-malformed = Kgomo kon nie daardie versoek verstaan nie. Niks het verander nie.
error-not-loaded = ’n Deel van Kgomo is nie gelaai nie. Niks het verander nie. Laai die bladsy weer.
error-no-such-game = Daardie spel is nie op hierdie toestel nie.
error-not-now = Dit kan nie nou gedoen word nie.
error-not-your-turn = Wag ’n bietjie. Dis die rekenaar se beurt.
error-search-failed = Die rekenaar kon nie ’n skuif kies nie. Verlaat die spel en maak dit weer oop.
error-unknown-rules = Kgomo ken nie hierdie reëls nie: { $rules }
error-position-fields = ’n Posisie moet die rye wys, wie se beurt dit is en, in Morabaraba en Shax, die stukke in die hand.
error-position-shape = Daardie posisie se rye pas nie op hierdie bord nie.
error-position-symbol = Elke punt in ’n posisie moet x, o of ’n kolletjie (.) wees.
error-position-turn = Die speler aan die beurt moet x of o wees.
error-position-count = ’n Getal in daardie posisie is nie ’n heelgetal nie.
error-position-too-many = Daardie posisie het meer stukke of saadjies as wat die spel het.
error-position-too-few = In daardie posisie ontbreek stukke wat nog nie gevat kon gewees het nie.
error-position-out-of-turn = Die stukke in die hand klop nie met wie se beurt dit is nie.
error-position-both-won = In daardie posisie het albei spelers gewen.
error-no-game-in-text = Daar is geen Kgomo-spel in daardie teks nie.
error-text-newer = Daardie spel is deur ’n nuwer Kgomo gestoor. Dateer Kgomo op om dit oop te maak.
error-illegal-move = Skuif { $number } ({ $text }) word nie toegelaat nie.
error-name-empty = Tik eers ’n naam in.
error-name-too-long = ’n Naam kan hoogstens 40 karakters hê.
error-name-control-character = Daardie naam bevat ’n versteekte karakter. Tik dit weer in.
error-file = Daardie lêer kon nie oopgemaak of gestoor word nie.
error-file-too-large = Dit is te groot. Die perk is { $limit } MB.
error-not-saved = Dit kon nie gestoor word nie, so niks het verander nie.
error-store-unreadable = Daarvoor is gestoorde data nodig wat Kgomo nie kan lees nie, so niks het verander nie.
error-not-allowed = Net die onderwyser se toestel kan dit doen.
storage-full = Die toestel is vol.
storage-read-only = Kgomo mag nie in daardie vouer skryf nie.
storage-refused = Hierdie blaaier laat Kgomo niks stoor nie.
storage-other-tab = Kgomo is in ’n ander oortjie oop.
storage-other = Die toestel se berging het nie geantwoord nie.
notice-not-saved = Jy kan verder speel, maar veranderinge word nie gestoor nie.
notice-saved-again = Alles word weer gestoor.
notice-merge-undone = ’n Samevoeging is onderbreek, en niks het verander nie. Maak die rugsteun oop om dit weer saam te voeg.
notice-restore-undone = ’n Herstel is onderbreek, en niks het verander nie. Maak die rugsteun oop om dit weer te herstel.
notice-merge-finished = ’n Samevoeging is onderbreek. Kgomo het dit nou klaargemaak, en die hele rugsteun is saamgevoeg.
notice-restore-finished = ’n Herstel is onderbreek. Kgomo het dit nou klaargemaak, en die hele rugsteun is herstel.
notice-recovered = ’n Gestoorde lêer was beskadig. Kgomo het dit eenkant gesit en die laaste goeie kopie gelaai.
notice-damaged = ’n Gestoorde lêer was beskadig, en daar was geen goeie kopie nie. Kgomo het dit eenkant gesit en daarsonder aangegaan.
notice-unreadable = Van die gestoorde data kon nie gelees word nie. Dit bly soos dit is, en veranderinge daaraan word nie gestoor nie. Maak Kgomo toe en weer oop.
notice-newer-version = Van die gestoorde data kom van ’n nuwer Kgomo. Dit bly soos dit is, en veranderinge daaraan word nie gestoor nie. Dateer Kgomo asseblief op.

other-tab-line = Net een oortjie kan op ’n slag stoor. Maak die ander een toe, of gaan hier voort en dit sal stop.
other-tab-take-over = Gaan hier voort
network-down = Die netwerk is af, en Kgomo is nog nie klaar gelaai nie. Dit sal voortgaan wanneer die netwerk terug is.
offline-ready = Kgomo is gereed om sonder internet te gebruik.
offline-not-ready = Kgomo het nog die netwerk in hierdie blaaier nodig.
