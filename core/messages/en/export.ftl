export-verdict = { $verdict ->
    [holds] holds
    [violated] violated
    [inconclusive] inconclusive
   *[not-applicable] not applicable
}
export-severity = { $severity ->
    [error] Error
    [warning] Warning
   *[note] Note
}
export-title = viceversa: { $pages ->
    [one] one page
   *[other] { $pages } pages
} checked
export-share-explained = A share counts only the pages on which the check could be decided. A note counts as failing, although it is no fault.
export-page = Page
export-pages = Page by page
export-failing = Failing
export-share = { $percent }% ({ $failing } of { $decided })
