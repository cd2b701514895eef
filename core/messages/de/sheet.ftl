sheet-row = Zeile { $row }: { $cause }
sheet-too-large = Die Tabelle ist größer als { $limit } Bytes.
sheet-too-many-rows = Die Tabelle hat mehr als { $limit } Zeilen.
sheet-too-many-categories = Das ist eine Kategorie mehr als die { $limit }, die eine Tabelle haben darf.
sheet-empty = Die Tabelle enthält keine Kategorien und Optionen.
sheet-unreadable = Die Arbeitsmappe lässt sich nicht lesen ({ $cause }). Speichern Sie sie als XLSX oder CSV.
sheet-other-format = Das ist weder eine CSV- noch eine XLSX-Datei. Speichern Sie die Tabelle in einem dieser Formate.
sheet-no-header = Keine Zeile hat die Überschriften `category` und `choice`. Setzen Sie sie über ihre Spalten, wahlweise mit `requires` als dritter.
sheet-unknown-column = Die Spalte `{ $name }` ist nicht bekannt. Meinten Sie `requires`?
sheet-stray-cell = `{ $text }` steht in einer Spalte ohne Überschrift. Gehört es zu einer Option oder Bedingung, setzen Sie diese in Anführungszeichen.
sheet-open-quote = Ein Anführungszeichen wird geöffnet und nicht geschlossen.
sheet-no-category = Die Option `{ $choice }` hat keine Kategorie.
sheet-no-choice = Die Kategorie `{ $category }` hat hier keine Option. Schreiben Sie `(none)`, damit Testrahmen sie auslassen dürfen.
sheet-malformed = Die Bedingung `{ $text }` hat nicht die Form `Kategorie=Option`.
sheet-unknown-category = Die Bedingung nennt die unbekannte Kategorie `{ $name }`.
sheet-unknown-choice = Die Bedingung nennt die unbekannte Option `{ $name }` von `{ $category }`.
sheet-circular = Die Bedingung ist zirkulär: { $circle }. Entfernen Sie eine dieser Voraussetzungen.
