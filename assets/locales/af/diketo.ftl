### Model-translated from English. See terms.md.

diketo-solo = Speel alleen
diketo-two = Twee spelers
diketo-lesson = Leer speel
diketo-pace = Tempo
diketo-pace-gentle = Rustig
diketo-pace-standard = Gewoon
diketo-pace-fast = Vinnig
diketo-practice = Oefen ’n vlak
diketo-practice-note = Maak soveel foute as wat jy wil. Voltooi ’n vlak vir een ster, sonder ’n fout vir twee, en met die helfte van die vangskote ook perfek vir drie.
diketo-no-best = Speel alleen om ’n telling te kry.
diketo-level-best = Beste: { $score }
diketo-stars = Sterre: { $count } van { $of }
diketo-best = Beste telling: { $score }
diketo-leaderboard = Ranglys

diketo-throw = Gooi
diketo-catch = Vang
diketo-scoop = Skep
diketo-key-space = Spasie
diketo-scene = ’n Kind sit by ’n gaatjie met tien klippies. Gooi en vang met Spasie. Skep met J.
diketo-level = Vlak { $level }
diketo-score = Telling: { $score }
diketo-misses-left = { $count ->
    [one] Een fout oor
   *[other] { $count } foute oor
}
diketo-player = Speler { $number }
diketo-standing = { $name } is op vlak { $level }.
diketo-turn = { $name }, dis jou beurt.
diketo-task-out = { $count ->
    [one] Skep 1 klippie uit die gaatjie.
   *[other] Skep { $count } klippies uit die gaatjie.
}
diketo-task-back = { $count ->
    [one] Skep 1 klippie terug in die gaatjie.
   *[other] Skep { $count } klippies terug in die gaatjie.
}
diketo-verdict-caught = Gevang!
diketo-verdict-perfect = Perfek!
diketo-verdict-too-few = Te min klippies!
diketo-verdict-too-many = Te veel klippies!
diketo-verdict-too-early = Te vroeg!
diketo-verdict-dropped = Dit het geval!
diketo-streak = { $count } perfek in ’n ry!
diketo-new-level = Vlak { $level }!
diketo-paused = Die spel wag. Dit was nie ’n fout nie.
diketo-handover = Gee die gho vir { $name }.
diketo-ready = Ek is reg
diketo-throw-first = Gooi eers die gho.

diketo-end-clear = Al ses vlakke!
diketo-end-out = Geen foute meer oor nie.
diketo-end-won = { $name } wen!
diketo-end-practice = Vlak { $level } is klaar!
diketo-end-lesson = Nou kan jy Diketo speel!
diketo-reached = Jy het vlak { $level } gehaal.
diketo-perfects = { $count ->
    [one] Een perfekte vangskoot
   *[other] { $count } perfekte vangskote
}
diketo-new-best = Dis jou beste telling!
diketo-again = Speel weer
diketo-to-tournament = Terug na toernooi
diketo-next-level = Volgende vlak
diketo-slower = Stadiger
diketo-options = Opsies

diketo-step = Stap { $number } van { $of }
diketo-skip = Slaan oor
diketo-skipped = Gaan terug na stap { $number }
diketo-lesson-catch = Gooi die gho op, en vang dit as dit in die groen val.
diketo-lesson-scoop = Gooi, skep een klippie uit die gaatjie, en vang dan.
diketo-lesson-perfect = Skep nog een, en vang in die donkergroen middel.
diketo-lesson-back = Nou gaan die klippies terug, so skep twee keer voor jy vang.
diketo-lesson-drag = Gooi, en sleep dan oor drie klippies om hulle uit te skep.
diketo-lesson-rest = Die laaste gooi van ’n vlak vat wat oor is: twee klippies.
diketo-lesson-sweep = Gooi, vee oor al tien klippies, en vang dan.
diketo-advice-caught = Gevang! Mik nou vir die donker middel.
diketo-advice-too-few = Mooi gevang! Skep eers elke klippie wat gloei.
diketo-advice-too-many = Mooi gevang! Skep dié keer minder klippies.
diketo-advice-too-early = Amper! Wag tot dit in die groen val.
diketo-advice-dropped = Amper! Druk Vang ’n bietjie gouer.

diketo-rules-aim = Tien klippies lê in ’n gaatjie, die lesoba. Gooi ’n elfde een, die gho, op, skuif klippies terwyl dit in die lug is, en vang dit.
diketo-rules-playing = Só speel jy
diketo-rules-throw = Om te gooi, en daarna te vang, druk die groot knoppie, tik op die lug of druk Spasie.
diketo-rules-scoop = Om een klippie te skep, druk Skep, tik op die gaatjie of druk J. Jy kan ook oor die klippies sleep, en elkeen skep waaraan jy raak.
diketo-rules-band = Vang die gho terwyl dit deur die groen strook val. Die donkerder middel, tussen die twee pyltjies, is ’n perfekte vangskoot.
diketo-rules-sound = As die klank aan is, styg en daal ’n toon saam met die gho. Vang wanneer jy die klokkie hoor.
diketo-rules-miss = Dit is ’n fout as jy te min of te veel klippies skep, te vroeg gryp of die gho laat val. Daardie gooi se klippies gaan terug, en jy probeer dit weer.
diketo-rules-solo = As jy alleen speel, is die spel ná jou derde fout verby. Net ’n spel wat al ses vlakke voltooi, kom op die ranglys. Elke tempo het sy eie ranglys.
diketo-rules-two = Met twee spelers gee ’n fout die ander een die beurt, en elkeen hou sy of haar eie plek. Die eerste een wat al ses vlakke voltooi, wen.
diketo-rules-pause = Jy kan die spel enige tyd verlaat, selfs met die gho in die lug, of Escape druk om dit te laat wag. Dit tel nie as ’n fout nie, tensy die gooi reeds misluk het.
diketo-rules-levels = Die ses vlakke
diketo-rules-level-1 = Uit die gaatjie, een op ’n slag.
diketo-rules-level-2 = Terug, twee op ’n slag.
diketo-rules-level-3 = Uit, drie op ’n slag, en dan die laaste een.
diketo-rules-level-4 = Terug, vier op ’n slag, en dan die laaste twee.
diketo-rules-level-5 = Uit, vyf op ’n slag.
diketo-rules-level-6 = Al tien terug, met een veeg.
diketo-rules-scoring = Punte
diketo-points-catch = Elke goeie gooi tel 10 punte.
diketo-points-perfect = ’n Perfekte vangskoot tel nog 30.
diketo-points-streak = Perfekte vangskote in ’n ry tel nog 10 vir elke vorige een, tot 50 per vangskoot.
diketo-points-level = Elke vlak wat jy voltooi, tel 100.
diketo-points-miss-left = As jy alleen speel en al ses vlakke voltooi, tel elke fout wat jy nog oor het 100.
diketo-rules-own = Die strook, die tempo’s en die puntestelsel is hierdie app se eie.

diketo-error-no-such-level = Diketo het vlak 1 tot 6.
diketo-error-no-such-step = Die les het nie so ’n stap nie.
diketo-error-too-many-inputs = Daardie gooi het meer as 200 tikke gehad, en het dus nie getel nie.
diketo-error-time-not-finite = ’n Tik in daardie gooi het nie ’n geldige tyd gehad nie, dus het die gooi nie getel nie.
diketo-error-time-negative = ’n Tik se tyd was voor die begin van die gooi, dus het die gooi nie getel nie.
diketo-error-times-out-of-order = Daardie gooi se tikke was nie in volgorde nie, dus het dit nie getel nie.
