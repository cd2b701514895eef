relation-file-error = Line { $line }: { $cause } { $suggestion }
relation-file-did-you-mean = Did you mean `{ $name }`?
relation-file-use-one-of = Use one of: { $names }.
relation-file-example = Write, for example, `{ $example }`.

relation-file-too-large = The file is larger than { $limit } bytes.
relation-file-too-large-fix = Check that it is a relation file, or shorten its lists.
relation-file-empty = The file is empty.
relation-file-version = The file is of version { $version }, and this viceversa reads version 1.
relation-file-version-fix = Update viceversa, or write `version: 1`.
relation-file-syntax = This cannot be read as YAML: { $detail }.
relation-file-syntax-fix = Check the indentation and the brackets, and put quotes around text that has `:`, `#` or brackets in it.
relation-file-tab-fix = Indent with spaces, not with tabs.
relation-file-several = The file holds more than one relation.
relation-file-several-fix = Give each its own file.
relation-file-missing-role = The role `{ $name }` is missing.
relation-file-twice-fix = Remove one of them.
relation-file-quote-fix = Put it in quotes, as in "#answer" or "": without them, `#` begins a comment.
relation-file-two-names-fix = Keep one. In a chain of steps, begin each with its own `-`.
relation-file-wrong-type = In `{ $written }`, { $problem }
relation-file-shape-fix = Write a list in square brackets, names with values in curly ones, and text in quotes.

relation-file-id = The id may have only lower-case letters, digits and hyphens.
relation-file-id-fix = Write, for example, `id: my-relation`.
relation-file-blank = `{ $name }` is empty.
relation-file-blank-fix = Give it a value.
relation-file-no-step = There is no step, so the follow-up would be the source again.
relation-file-no-step-fix = Write, for example, `input: [upper-case]`.
relation-file-share = The tolerance is a share between 0 and 1.
relation-file-share-fix = Write 0.05 for 5%, or use `within` for a fixed amount.
relation-file-negative = `{ $name }` must be a number of 0 or more.
relation-file-negative-fix = Write, for example, `{ $name }: 0.01`.
relation-file-needs-form = `{ $name }` works only on inputs and an output that the file names.
relation-file-needs-form-fix = Name them under `artifact`, in a `form` with `inputs` and `read`.
relation-file-chain = Built-in steps cannot be chained: each has a procedure of its own.
relation-file-chain-fix = Write one relation for each step.
relation-file-combination = The step `{ $step }` does not run with this `{ $role }`.
relation-file-built-in-step = `{ $name }` belongs to a built-in relation, and does not run on a `form`.
relation-file-built-in-step-fix = Use steps such as `set`, `replace` or `reverse`, or copy that relation's other roles too.
relation-file-step-needs-built-in = `{ $step }` does not run on a `form`.
relation-file-expectation = `{ $name }` cannot compare { $shape ->
        [list] the lists of a `form`
        [number] numbers
       *[text] text
    }.
relation-file-address = `only-on` is neither a web address nor a path.
relation-file-address-fix = Begin it with `https://` or with `/`.
relation-file-input-name = The input's name `{ $name }` does not begin with a letter.
relation-file-input-name-fix = Choose a name such as `query`.
relation-file-unknown-input = There is no input `{ $name }` under `inputs`.
relation-file-selector = `{ $name }` is not a CSS selector.
relation-file-selector-fix = Write one such as "#answer" or "ul.results > li", in quotes.
relation-file-cases = `{ $name }` must give between 1 and 100 source inputs.
relation-file-cases-fix = Change its values, its count or its step.
relation-file-lines = A random value has between 1 and 1,000 lines.
relation-file-lines-fix = Write, for example, `lines: 10`.
relation-file-long-pattern = The pattern is longer than 200 characters.
relation-file-long-pattern-fix = Shorten it, or use `list`.
relation-file-pattern = `{ $name }` is neither a range nor a choice of words.
relation-file-pattern-fix = Write `{ "{" }1..9{ "}" }` or `{ "{" }red|green{ "}" }`.
relation-file-amount = `{ $name }` cannot calculate with this amount.
relation-file-amount-fix = Write, for example, `{ $name }: 2`.
relation-file-not-for-numbers = `{ $name }` needs a list or text, and the output is a number here.
relation-file-not-for-numbers-fix = Remove the step, move it before `count` or `sum`, or read a `list`.
relation-file-value-too-long = The steps made a value longer than { $limit } bytes.
