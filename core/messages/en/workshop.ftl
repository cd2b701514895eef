workshop-parts = Parts of the workshop
workshop-discover = Discover
workshop-write = Write
workshop-undo = Undo
workshop-open = Open
workshop-delete = Delete
workshop-no-file = No file was picked.
workshop-locked = Your earlier work could not be opened, and is left as it is. What you do now is not saved. { $cause }

workshop-discover-title = Discover a relation
workshop-discover-lead = List what can be chosen. viceversa shows you two ways of asking at a time, and you say whether anything must hold between their answers.
workshop-sheet = Categories and choices
workshop-from-page = Use the page's controls
workshop-import-sheet = Import CSV or XLSX
workshop-clear = Clear
workshop-row-number = Row
workshop-category = Category
workshop-choice = Choice
workshop-requires = Requires
workshop-in-row = { $what }, row { $row }
workshop-add-row = Add a row
workshop-more-rows = Next rows ({ $total } in all)
workshop-tally = Frames: { $frames } · Pairs: { $pairs }
workshop-countless = Too many pairs to count
workshop-sheet-hint = A choice can require others, as in “Vehicle=car|van & Day=weekend”. The choice “(none)” lets a frame leave its category out.
workshop-cleared = The sheet is cleared.
workshop-row-deleted = The row is deleted.
workshop-imported = { $name } is imported.
workshop-taken = The sheet now has the page's controls.
workshop-no-controls = No sort, filter or form field was found on the page.

workshop-selection = Which pairs
workshop-kinds = Kinds of difference
workshop-kind-choice = Another choice
workshop-kind-category = An extra category
workshop-kind-category-choice = Both at once
workshop-differing-choices = Other choices
workshop-differing-categories = Extra categories
workshop-least = From
workshop-most = to
workshop-wanted = Stop after this many usable pairs
workshop-no-limit = No limit
workshop-critical = Critical categories ({ $count })
workshop-demand-any = Not critical
workshop-demand-present = Must be in the pair
workshop-demand-different = Must differ

workshop-pair = The pair
workshop-needs-sheet = Pairs appear here once the sheet has some choices.
workshop-searching = Looking for a pair…
workshop-enough = You have as many usable pairs as you wanted.
workshop-no-pairs = No further pair fits. Allow other kinds or more differences to see more.
workshop-again = Show skipped pairs
workshop-own-pair = Pick a pair yourself
workshop-same-frames = Both are the same. Change a choice on one side.
workshop-differs = Another choice
workshop-one-sided = On one side only
workshop-description = What must hold between the two answers?
workshop-description-hint = For example: the second fee is higher.
workshop-swap = Swap sides
workshop-skip = Skip

workshop-on-page = Try it on the page
workshop-read = The answer is
workshop-read-results = The list of results
workshop-read-list = Another list
workshop-read-number = A number
workshop-read-text = Text
workshop-selector = Its CSS selector
workshop-try = Try it
workshop-cancel = Cancel
workshop-trying = Asking the page… Loads so far: { $loads }
workshop-not-allowed = viceversa was not allowed to look at this site.
workshop-satisfied = { $count ->
        [0] The two answers fit none of the comparisons.
       *[other] This time, the answers fit the comparisons below. Choose one that must always hold.
    }
workshop-met = Seen
workshop-must-hold = The comparison
workshop-choose = Choose one without trying
workshop-choose-other = Choose one that was not seen
workshop-make = Save as a relation

workshop-judged = Your judgements
workshop-export-html = Export as HTML
workshop-clear-judged = Delete all
workshop-judged-cleared = The judgements are deleted.
workshop-other-sheet = This pair has choices that the present sheet does not allow.

workshop-write-title = Write a relation
workshop-write-lead = A relation says where a page takes its input, how to change it, and how the two answers must agree.
workshop-file = The relation file
workshop-new = New
workshop-import = Import
workshop-export = Export
workshop-save = Save
workshop-valid = This relation can run.
workshop-go-to-line = Go to the line
workshop-address = The page's address
workshop-no-address = Enter the address of a web page, beginning with https:// or http://.
workshop-saved = Your relations
workshop-none-saved = You have saved none yet.
workshop-saved-hint = The panel offers each on the pages where it applies.
workshop-kept = The relation is saved.
workshop-deleted = The relation is deleted.
workshop-replaced = The text in the editor was replaced.
workshop-id-taken = The id “{ $id }” belongs to a built-in relation. Choose another.
