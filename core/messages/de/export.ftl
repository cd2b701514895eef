export-verdict = { $verdict ->
    [holds] stimmt
    [violated] verletzt
    [inconclusive] unklar
   *[not-applicable] entfällt
}
export-severity = { $severity ->
    [error] Fehler
    [warning] Warnung
   *[note] Hinweis
}
export-title = viceversa: { $pages ->
    [one] eine Seite
   *[other] { $pages } Seiten
} geprüft
export-share-explained = Ein Anteil zählt nur die Seiten, auf denen sich die Prüfung entscheiden ließ. Ein Hinweis zählt als nicht bestanden, obwohl er kein Fehler ist.
export-page = Seite
export-pages = Seite für Seite
export-failing = Nicht bestanden
export-share = { $percent } % ({ $failing } von { $decided })
