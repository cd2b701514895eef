check-either-order = Either order finds the same
check-only-narrows = A further word only narrows
check-finds-both = OR finds all of both

queries-ask = The words to search for
queries-activity = Searching for “{ $query }”

queries-no-search = The page has no search box.
queries-no-query = This check needs words to search for. Type some, or give --set query=WORDS.
queries-no-word = The results for “{ $query }” offer no second word. Search for two words.
queries-operators = The query has operators or brackets, so changing its words would change what it asks.
queries-palindrome = The query reads the same in both directions.
queries-not-every-word = This site does not show that it requires every word, so a further word may rightly add results.
queries-no-or = This site does not show that it understands OR.
queries-unread = The results for “{ $query }” could not be read.
queries-unknown = The lists are too long to read whole, and the site does not state exact totals.
queries-nothing-found = Neither search found anything, so there was nothing to compare.
queries-explained = The site says that it leaves some results out, which could explain the difference.

queries-holds-either-order = “{ $source }” and “{ $follow }” agree.
queries-holds-only-narrows = “{ $follow }” only narrows “{ $source }”, as it should.
queries-holds-finds-both = “{ $follow }” finds at least what each word finds alone.
queries-counts = “{ $source }” finds { $ours ->
    [1] 1 result
   *[other] { $ours } results
  }, and “{ $follow }” finds { $theirs }.
queries-only = { $count ->
    [1] 1 is
   *[other] { $count } are
  } found only by “{ $query }”.
queries-meaning-either-order = The order of your words decides what you see here. Search both ways round, or use the pooled list.
queries-meaning-only-narrows = The site requires every word, yet the shorter search misses results that the longer one finds. Do not take a short search for complete.
queries-meaning-finds-both = OR leaves out results that one of the words finds alone. Search for each word by itself.
queries-side = Searching for “{ $query }”
queries-steps = Search for “{ $query }”.
queries-fact-results = Results
queries-coverage-whole = Every list was read whole, and the first search was repeated as a control.
queries-coverage-counts = The lists are long, so only their exact totals were compared. The first search was repeated as a control.
queries-remark-only = Only by “{ $query }”
queries-answer = All that these searches found, once each.
