discover-title = Discovered relations
discover-category = Category
discover-filter = Filter
discover-usable = Usable
discover-unusable = Unusable
discover-undecided = Undecided
discover-difference = { $kind ->
        [choice] Choice pair ({ $choices })
        [category] Category pair ({ $categories })
       *[category-choice] Category-choice pair ({ $categories }, { $choices })
    }
discover-reversed = The second answer should be the first one backwards.
discover-counts = The second answer should have { $expect ->
        [more] more entries than
        [less] fewer entries than
        [at-least] at least as many entries as
        [at-most] at most as many entries as
       *[equality] as many entries as
    } the first.
discover-no-control = “{ $name }” is not one of the page's controls, so this pair cannot be tried there.
