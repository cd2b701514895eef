read-empty = die Seite ist leer
read-binary = das ist eine Binärdatei, keine Webseite
read-too-large = die Seite ist größer als die Grenze von { $megabytes } MB
read-too-deep = die Elemente der Seite sind tiefer verschachtelt als die Grenze von { $limit }
read-too-many-nodes = die Seite hat mehr Elemente und Texte als die Grenze von { $limit }
read-too-many-attributes = ein Element hat mehr Attribute als die Grenze von { $limit }

read-lesson-invalid = Das ist keine Datei mit Korrekturen: { $cause }
read-lesson-version = Diese Korrekturen haben die Formatversion { $version }, die diese Version von viceversa nicht kennt.
read-lesson-selector = Der Selektor „{ $selector }“ in diesen Korrekturen ist kein gültiges CSS.
read-lesson-gone = Dieser Teil der Seite ist nicht mehr da. Zeigen Sie noch einmal darauf.
read-lesson-no-list = Nichts anderes auf der Seite sieht so aus. Zeigen Sie auf eines von mehreren Ergebnissen.
read-lesson-no-price = Dort steht kein Preis. Zeigen Sie auf den Preis eines Ergebnisses.
read-lesson-harmful = Das drückt viceversa nie, denn es könnte etwas kaufen, ändern oder senden oder die Website verlassen.
