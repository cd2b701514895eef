workshop-parts = Bereiche der Werkstatt
workshop-discover = Entdecken
workshop-write = Schreiben
workshop-undo = Rückgängig
workshop-open = Öffnen
workshop-delete = Löschen
workshop-no-file = Es wurde keine Datei gewählt.
workshop-locked = Ihre frühere Arbeit ließ sich nicht öffnen und bleibt unverändert. Was Sie jetzt tun, wird nicht gespeichert. { $cause }

workshop-discover-title = Eine Relation entdecken
workshop-discover-lead = Zählen Sie auf, was sich wählen lässt. viceversa zeigt Ihnen je zwei Arten zu fragen, und Sie sagen, ob zwischen den Antworten etwas gelten muss.
workshop-sheet = Kategorien und Optionen
workshop-from-page = Von der Seite übernehmen
workshop-import-sheet = CSV oder XLSX importieren
workshop-clear = Leeren
workshop-row-number = Zeile
workshop-category = Kategorie
workshop-choice = Option
workshop-requires = Bedingung
workshop-in-row = { $what }, Zeile { $row }
workshop-add-row = Zeile hinzufügen
workshop-more-rows = Nächste Zeilen ({ $total } insgesamt)
workshop-tally = Testrahmen: { $frames } · Paare: { $pairs }
workshop-countless = Zu viele Paare zum Zählen
workshop-sheet-hint = Eine Option kann andere voraussetzen, etwa „Fahrzeug=Pkw|Bus & Tag=Sonntag“. Mit der Option „(none)“ darf ein Testrahmen die Kategorie auslassen.
workshop-cleared = Die Tabelle ist geleert.
workshop-row-deleted = Die Zeile ist gelöscht.
workshop-imported = { $name } ist importiert.
workshop-taken = Die Tabelle enthält jetzt die Bedienelemente der Seite.
workshop-no-controls = Auf der Seite wurden weder Sortierung noch Filter noch Formularfelder gefunden.

workshop-selection = Welche Paare
workshop-kinds = Arten von Unterschieden
workshop-kind-choice = Eine andere Option
workshop-kind-category = Eine weitere Kategorie
workshop-kind-category-choice = Beides zugleich
workshop-differing-choices = Andere Optionen
workshop-differing-categories = Weitere Kategorien
workshop-least = Von
workshop-most = bis
workshop-wanted = Nach so vielen brauchbaren Paaren aufhören
workshop-no-limit = Unbegrenzt
workshop-critical = Wichtige Kategorien ({ $count })
workshop-demand-any = Nicht wichtig
workshop-demand-present = Muss vorkommen
workshop-demand-different = Muss abweichen

workshop-pair = Das Paar
workshop-needs-sheet = Hier erscheinen Paare, sobald die Tabelle Optionen enthält.
workshop-searching = Ein Paar wird gesucht …
workshop-enough = Sie haben so viele brauchbare Paare, wie Sie wollten.
workshop-no-pairs = Kein weiteres Paar passt. Erlauben Sie andere Arten oder mehr Unterschiede, um mehr zu sehen.
workshop-again = Übersprungene Paare zeigen
workshop-own-pair = Selbst ein Paar wählen
workshop-same-frames = Beide sind gleich. Ändern Sie auf einer Seite eine Option.
workshop-differs = Andere Option
workshop-one-sided = Nur auf einer Seite
workshop-description = Was muss zwischen den beiden Antworten gelten?
workshop-description-hint = Zum Beispiel: Die zweite Gebühr ist höher.
workshop-swap = Seiten tauschen
workshop-skip = Überspringen

workshop-on-page = Auf der Seite ausprobieren
workshop-read = Die Antwort ist
workshop-read-results = Die Ergebnisliste
workshop-read-list = Eine andere Liste
workshop-read-number = Eine Zahl
workshop-read-text = Text
workshop-selector = Ihr CSS-Selektor
workshop-try = Ausprobieren
workshop-cancel = Abbrechen
workshop-trying = Die Seite wird gefragt … Bisher geladen: { $loads }
workshop-not-allowed = viceversa durfte diese Website nicht ansehen.
workshop-satisfied = { $count ->
        [0] Die beiden Antworten passen zu keinem der Vergleiche.
       *[other] Diesmal passen die Antworten zu den Vergleichen unten. Wählen Sie einen, der immer gelten muss.
    }
workshop-met = Beobachtet
workshop-must-hold = Der Vergleich
workshop-choose = Ohne Ausprobieren wählen
workshop-choose-other = Einen nicht beobachteten wählen
workshop-make = Als Relation speichern

workshop-judged = Ihre Urteile
workshop-export-html = Als HTML exportieren
workshop-clear-judged = Alle löschen
workshop-judged-cleared = Die Urteile sind gelöscht.
workshop-other-sheet = Dieses Paar hat Optionen, die die jetzige Tabelle nicht zulässt.

workshop-write-title = Eine Relation schreiben
workshop-write-lead = Eine Relation sagt, wo eine Seite ihre Eingabe annimmt, wie diese zu ändern ist und wie die beiden Antworten zusammenpassen müssen.
workshop-file = Die Relationsdatei
workshop-new = Neu
workshop-import = Importieren
workshop-export = Exportieren
workshop-save = Speichern
workshop-valid = Diese Relation kann laufen.
workshop-go-to-line = Zur Zeile
workshop-address = Adresse der Seite
workshop-no-address = Geben Sie die Adresse einer Webseite ein, die mit https:// oder http:// beginnt.
workshop-saved = Ihre Relationen
workshop-none-saved = Sie haben noch keine gespeichert.
workshop-saved-hint = Die Seitenleiste bietet jede dort an, wo sie anwendbar ist.
workshop-kept = Die Relation ist gespeichert.
workshop-deleted = Die Relation ist gelöscht.
workshop-replaced = Der Text im Editor wurde ersetzt.
workshop-id-taken = Die ID „{ $id }“ gehört einer eingebauten Relation. Wählen Sie eine andere.
