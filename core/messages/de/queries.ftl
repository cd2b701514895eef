relation-word-order-title = Wortreihenfolge
relation-word-order-description = Dieselben Wörter in umgekehrter Reihenfolge finden dieselben Ergebnisse, gleich in welcher Rangfolge.
relation-word-order-caveat = Die Reihenfolge kann den Sinn ändern, und viele Websites lassen das letzte Wort weg, wenn sie wenig finden.
relation-add-term-title = Ein Wort mehr
relation-add-term-description = Wo jedes Wort verlangt wird, bringt ein weiteres Wort nie neue Ergebnisse.
relation-add-term-caveat = Das gilt nur, wo die Website zeigt, dass sie jedes Wort verlangt.
relation-or-wider-title = Ein Wort OR ein anderes
relation-or-wider-description = Die Suche nach A OR B findet alles, was A findet, und alles, was B findet.
relation-or-wider-caveat = Das gilt nur, wo die Website zeigt, dass sie OR versteht.

check-either-order = Beide Reihenfolgen finden dasselbe
check-only-narrows = Ein weiteres Wort grenzt nur ein
check-finds-both = OR findet alles von beiden

queries-ask = Die Suchwörter
queries-activity = Suche nach „{ $query }“

queries-no-search = Die Seite hat kein Suchfeld.
queries-no-query = Diese Prüfung braucht Suchwörter. Tippen Sie welche ein, oder geben Sie --set query=WÖRTER an.
queries-no-word = Die Ergebnisse für „{ $query }“ bieten kein zweites Wort. Suchen Sie nach zwei Wörtern.
queries-operators = Die Suche enthält Operatoren oder Klammern; mit anderen Wörtern wäre es eine andere Frage.
queries-palindrome = Die Suche lautet in beiden Richtungen gleich.
queries-not-every-word = Diese Website zeigt nicht, dass sie jedes Wort verlangt; ein weiteres Wort darf also Ergebnisse hinzufügen.
queries-no-or = Diese Website zeigt nicht, dass sie OR versteht.
queries-unread = Die Ergebnisse für „{ $query }“ ließen sich nicht lesen.
queries-unknown = Die Listen sind zu lang, um sie ganz zu lesen, und die Website nennt keine genauen Zahlen.
queries-nothing-found = Keine der Suchen fand etwas; es gab also nichts zu vergleichen.
queries-explained = Die Website sagt, dass sie Ergebnisse weglässt; das könnte den Unterschied erklären.

queries-holds-either-order = „{ $source }“ und „{ $follow }“ stimmen überein.
queries-holds-only-narrows = „{ $follow }“ grenzt „{ $source }“ nur ein, wie es sein soll.
queries-holds-finds-both = „{ $follow }“ findet mindestens, was jedes Wort allein findet.
queries-counts = „{ $source }“ findet { $ours ->
    [1] 1 Ergebnis
   *[other] { $ours } Ergebnisse
  }, und „{ $follow }“ findet { $theirs }.
queries-only = { $count ->
    [1] 1 wird
   *[other] { $count } werden
  } nur mit „{ $query }“ gefunden.
queries-meaning-either-order = Die Reihenfolge Ihrer Wörter bestimmt hier, was Sie sehen. Suchen Sie in beiden Reihenfolgen, oder nutzen Sie die zusammengeführte Liste.
queries-meaning-only-narrows = Die Website verlangt jedes Wort, doch der kürzeren Suche fehlen Ergebnisse, die die längere findet. Halten Sie eine kurze Suche nicht für vollständig.
queries-meaning-finds-both = OR lässt Ergebnisse aus, die eines der Wörter allein findet. Suchen Sie nach jedem Wort einzeln.
queries-side = Suche nach „{ $query }“
queries-steps = Suchen Sie nach „{ $query }“.
queries-fact-results = Ergebnisse
queries-coverage-whole = Jede Liste wurde ganz gelesen, und die erste Suche wurde zur Kontrolle wiederholt.
queries-coverage-counts = Die Listen sind lang, daher wurden nur ihre genauen Zahlen verglichen. Die erste Suche wurde zur Kontrolle wiederholt.
queries-remark-only = Nur mit „{ $query }“
queries-answer = Alles, was diese Suchen fanden, je einmal.
