//! Fields for passwords and payments, which no relation may fill, send or read.

use scraper::ElementRef;

use super::fields::{is_field, kind};
use crate::read::{Document, fold, label_of};

/// Parts of `autocomplete` values, names and labels, written without spaces.
const SIGNS: [&str; 20] = [
    "password",
    "passwd",
    "passwort",
    "passcode",
    "kennwort",
    "motdepasse",
    "contrasena",
    "onetimecode",
    "securitycode",
    "cardnumber",
    "creditcard",
    "cardholder",
    "ccnum",
    "cccsc",
    "ccexp",
    "ccname",
    "kartennummer",
    "accountnumber",
    "kontonummer",
    "routingnumber",
];
/// Those that are too short to be looked for inside other words.
const WORDS: [&str; 7] = ["cvv", "cvc", "csc", "iban", "pin", "otp", "ssn"];

pub fn is_secret(document: &Document, field: ElementRef) -> bool {
    if !matches!(field.value().name(), "input" | "select" | "textarea") {
        return false;
    }
    let names = ["autocomplete", "name", "id", "placeholder"].into_iter().filter_map(|key| field.attr(key));
    let tells = |name: String| {
        let joined = name.replace(|character: char| !character.is_alphanumeric(), "");
        SIGNS.iter().any(|sign| joined.contains(sign)) || name.split([' ', '_']).any(|word| WORDS.contains(&word))
    };
    kind(field) == "password" || names.map(fold).chain([fold(&label_of(document, field))]).any(tells)
}

pub fn holds_secrets(document: &Document, form: ElementRef) -> bool {
    form.descendent_elements().any(|field| is_field(field) && is_secret(document, field))
}
