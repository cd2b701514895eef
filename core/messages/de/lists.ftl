## Wie eine Liste abgefragt wurde

sort-ascending = Günstigste zuerst
sort-descending = Teuerste zuerst
ask-as-it-was = Wie Sie sie hatten
ask-ascending = Nach { $column }, aufsteigend
ask-descending = Nach { $column }, absteigend
ask-facet = Mit „{ $facet }“
ask-page-size = { $size } pro Seite
ask-from = Preis ab { $min }
ask-up-to = Preis bis { $max }
ask-between = Preis { $min } bis { $max }
column-name = Name
column-date = Datum
column-rating = Bewertung
column-price = Preis
price-none = kein Preis
price-plus-shipping = { $price } + { $shipping }

## Warum eine Liste nicht gelesen werden konnte

list-no-first-page = Die Liste ließ sich nicht auf eine frühere Seite zurückblättern.
list-next-did-nothing = Die Bitte um weitere Ergebnisse blieb ohne Wirkung.
list-no-search = Die Seite hat kein Suchfeld.
list-no-price-filter = Die Seite hat keine Felder für einen Preisbereich.
