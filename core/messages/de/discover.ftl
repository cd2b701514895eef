discover-title = Gefundene Relationen
discover-category = Kategorie
discover-filter = Filter
discover-usable = Brauchbar
discover-unusable = Unbrauchbar
discover-undecided = Offen
discover-difference = { $kind ->
        [choice] Optionspaar ({ $choices })
        [category] Kategoriepaar ({ $categories })
       *[category-choice] Kategorie-Options-Paar ({ $categories }, { $choices })
    }
discover-reversed = Die zweite Antwort sollte die erste in umgekehrter Reihenfolge sein.
discover-counts = Die zweite Antwort sollte { $expect ->
        [more] mehr Einträge haben als
        [less] weniger Einträge haben als
        [at-least] mindestens so viele Einträge haben wie
        [at-most] höchstens so viele Einträge haben wie
       *[equality] so viele Einträge haben wie
    } die erste.
discover-no-control = „{ $name }“ ist kein Bedienelement der Seite; dieses Paar lässt sich dort nicht ausprobieren.
