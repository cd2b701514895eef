sheet-row = Row { $row }: { $cause }
sheet-too-large = The sheet is larger than { $limit } bytes.
sheet-too-many-rows = The sheet has more than { $limit } rows.
sheet-too-many-categories = This is one category more than the { $limit } that a sheet may have.
sheet-empty = The sheet has no categories and choices in it.
sheet-unreadable = The workbook cannot be read ({ $cause }). Save it as XLSX or CSV.
sheet-other-format = This is neither a CSV nor an XLSX file. Save the sheet as one of them.
sheet-no-header = No row has the headings `category` and `choice`. Put them above their columns, with `requires` as an optional third.
sheet-unknown-column = The column `{ $name }` is not known. Did you mean `requires`?
sheet-stray-cell = `{ $text }` stands in a column that has no heading. If it is part of a choice or a constraint, put that in quotes.
sheet-open-quote = A quotation mark is opened and not closed.
sheet-no-category = The choice `{ $choice }` has no category.
sheet-no-choice = The category `{ $category }` has no choice here. Write `(none)` to let frames leave it out.
sheet-malformed = The constraint `{ $text }` is not of the form `category=choice`.
sheet-unknown-category = The constraint names the unknown category `{ $name }`.
sheet-unknown-choice = The constraint names the unknown choice `{ $name }` of `{ $category }`.
sheet-circular = The constraint is circular: { $circle }. Remove one of these requirements.
