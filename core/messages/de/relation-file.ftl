relation-file-error = Zeile { $line }: { $cause } { $suggestion }
relation-file-did-you-mean = Meinten Sie `{ $name }`?
relation-file-use-one-of = Möglich sind: { $names }.
relation-file-example = Schreiben Sie zum Beispiel `{ $example }`.

relation-file-too-large = Die Datei ist größer als { $limit } Bytes.
relation-file-too-large-fix = Prüfen Sie, ob es eine Relationsdatei ist, oder kürzen Sie ihre Listen.
relation-file-empty = Die Datei ist leer.
relation-file-version = Die Datei hat Version { $version }; dieses viceversa liest Version 1.
relation-file-version-fix = Aktualisieren Sie viceversa, oder schreiben Sie `version: 1`.
relation-file-syntax = Das lässt sich nicht als YAML lesen: { $detail }.
relation-file-syntax-fix = Prüfen Sie Einrückung und Klammern, und setzen Sie Text mit `:`, `#` oder Klammern in Anführungszeichen.
relation-file-tab-fix = Rücken Sie mit Leerzeichen ein, nicht mit Tabulatoren.
relation-file-several = Die Datei enthält mehr als eine Relation.
relation-file-several-fix = Geben Sie jeder eine eigene Datei.
relation-file-missing-role = Die Rolle `{ $name }` fehlt.
relation-file-twice-fix = Entfernen Sie eines davon.
relation-file-quote-fix = Setzen Sie ihn in Anführungszeichen, etwa "#answer" oder "": Ohne sie beginnt mit `#` ein Kommentar.
relation-file-two-names-fix = Behalten Sie einen. In einer Kette beginnt jeder Schritt mit einem eigenen `-`.
relation-file-wrong-type = `{ $written }`: { $problem }
relation-file-shape-fix = Schreiben Sie Listen in eckige Klammern, Namen mit Werten in geschweifte und Text in Anführungszeichen.

relation-file-id = Die ID darf nur Kleinbuchstaben, Ziffern und Bindestriche enthalten.
relation-file-id-fix = Schreiben Sie zum Beispiel `id: meine-relation`.
relation-file-blank = `{ $name }` ist leer.
relation-file-blank-fix = Geben Sie einen Wert an.
relation-file-no-step = Es gibt keinen Schritt; die zweite Frage wäre wieder die erste.
relation-file-no-step-fix = Schreiben Sie zum Beispiel `input: [upper-case]`.
relation-file-share = Die Toleranz ist ein Anteil zwischen 0 und 1.
relation-file-share-fix = Schreiben Sie 0.05 für 5 %, oder nehmen Sie `within` für einen festen Betrag.
relation-file-negative = `{ $name }` muss eine Zahl ab 0 sein.
relation-file-negative-fix = Schreiben Sie zum Beispiel `{ $name }: 0.01`.
relation-file-needs-form = `{ $name }` geht nur mit Eingaben und einer Ausgabe, die die Datei benennt.
relation-file-needs-form-fix = Benennen Sie sie unter `artifact`, in einem `form` mit `inputs` und `read`.
relation-file-chain = Eingebaute Schritte lassen sich nicht verketten: Jeder hat seinen eigenen Ablauf.
relation-file-chain-fix = Schreiben Sie für jeden Schritt eine Relation.
relation-file-combination = Der Schritt `{ $step }` läuft nicht mit diesem Wert von `{ $role }`.
relation-file-built-in-step = `{ $name }` gehört zu einer eingebauten Relation und läuft nicht auf einem `form`.
relation-file-built-in-step-fix = Nehmen Sie Schritte wie `set`, `replace` oder `reverse`, oder übernehmen Sie auch die übrigen Rollen jener Relation.
relation-file-step-needs-built-in = `{ $step }` läuft nicht auf einem `form`.
relation-file-expectation = `{ $name }` kann { $shape ->
        [list] die Listen eines `form` nicht
        [number] keine Zahlen
       *[text] keinen Text
    } vergleichen.
relation-file-address = `only-on` ist weder eine Webadresse noch ein Pfad.
relation-file-address-fix = Beginnen Sie mit `https://` oder mit `/`.
relation-file-input-name = Der Name der Eingabe `{ $name }` beginnt nicht mit einem Buchstaben.
relation-file-input-name-fix = Wählen Sie einen Namen wie `suche`.
relation-file-unknown-input = Unter `inputs` gibt es keine Eingabe `{ $name }`.
relation-file-selector = `{ $name }` ist kein CSS-Selektor.
relation-file-selector-fix = Schreiben Sie etwa "#answer" oder "ul.results > li", in Anführungszeichen.
relation-file-cases = `{ $name }` muss 1 bis 100 Eingaben ergeben.
relation-file-cases-fix = Ändern Sie die Werte, die Anzahl oder die Schrittweite.
relation-file-lines = Ein zufälliger Wert hat 1 bis 1.000 Zeilen.
relation-file-lines-fix = Schreiben Sie zum Beispiel `lines: 10`.
relation-file-long-pattern = Das Muster ist länger als 200 Zeichen.
relation-file-long-pattern-fix = Kürzen Sie es, oder nehmen Sie `list`.
relation-file-pattern = `{ $name }` ist weder ein Bereich noch eine Auswahl von Wörtern.
relation-file-pattern-fix = Schreiben Sie `{ "{" }1..9{ "}" }` oder `{ "{" }rot|grün{ "}" }`.
relation-file-amount = `{ $name }` kann mit diesem Betrag nicht rechnen.
relation-file-amount-fix = Schreiben Sie zum Beispiel `{ $name }: 2`.
relation-file-not-for-numbers = `{ $name }` braucht eine Liste oder Text, die Ausgabe ist hier aber eine Zahl.
relation-file-not-for-numbers-fix = Entfernen Sie den Schritt, stellen Sie ihn vor `count` oder `sum`, oder lesen Sie eine `list`.
relation-file-value-too-long = Die Schritte haben einen Wert von mehr als { $limit } Bytes ergeben.
