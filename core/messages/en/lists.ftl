## How a list was asked for

sort-ascending = Cheapest first
sort-descending = Dearest first
ask-as-it-was = As you had it
ask-ascending = By { $column }, ascending
ask-descending = By { $column }, descending
ask-facet = With “{ $facet }”
ask-page-size = { $size } a page
ask-from = Price from { $min }
ask-up-to = Price up to { $max }
ask-between = Price { $min } to { $max }
column-name = name
column-date = date
column-rating = rating
column-price = price
price-none = no price
price-plus-shipping = { $price } + { $shipping }

## Why a list could not be read

list-no-first-page = The list could not be turned back to an earlier page.
list-next-did-nothing = Asking for more results had no effect.
list-no-search = The page has no search box.
list-no-price-filter = The page has no fields for a price range.
