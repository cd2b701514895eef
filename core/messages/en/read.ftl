read-empty = the page is empty
read-binary = this is a binary file, not a web page
read-too-large = the page is larger than the limit of { $megabytes } MB
read-too-deep = the page's elements are nested deeper than the limit of { $limit }
read-too-many-nodes = the page has more elements and texts than the limit of { $limit }
read-too-many-attributes = an element has more attributes than the limit of { $limit }

read-lesson-invalid = This is not a file of corrections: { $cause }
read-lesson-version = These corrections have format version { $version }, which this version of viceversa does not know.
read-lesson-selector = The selector "{ $selector }" in these corrections is not valid CSS.
read-lesson-gone = That part of the page is no longer there. Point at it again.
read-lesson-no-list = Nothing else on the page looks like this. Point at one of several results.
read-lesson-no-price = There is no price there. Point at the price of a result.
read-lesson-harmful = viceversa never presses this, because it could buy, change or send something, or leave the site.
