//! The names that pupils see: a given name, with as little of the family name as tells them apart.

use std::array;

use super::FullName;
use crate::model::Pupil;
use crate::model::names::{LONGEST_NAME, Lookalikes};

/// A short name has from none to three letters of the family name.
const LENGTHS: usize = 4;
/// Leaves room for those letters, and for a number.
const LONGEST_GIVEN_NAME: usize = LONGEST_NAME - 9;

/// Names the pupils with these indices. A Zoe who is there already gets her initial when a second
/// one comes, so that neither taps the other's name. A name that the teacher typed is left alone.
pub fn assign_short_names(pupils: &mut [Pupil], unnamed: &[usize]) {
    let forms = Vec::from_iter(pupils.iter().map(|it| it.full_name.as_ref().map(forms)));
    let listed = || forms.iter().flatten();
    let in_class: [_; LENGTHS] =
        array::from_fn(|length| Lookalikes::from_iter(listed().map(|it| &*it[length])));
    let newcomers = unnamed.iter().filter_map(|&index| forms[index].as_ref());
    let newcomers = Lookalikes::from_iter(newcomers.map(|it| &*it[0]));

    let (mut renamed, mut taken) = (Vec::new(), Lookalikes::default());
    for (index, (pupil, forms)) in pupils.iter().zip(&forms).enumerate() {
        let name = pupil.name.typed.as_ref();
        let is_affected = |forms: &&[String; LENGTHS]| {
            name.is_some_and(|it| forms.contains(it)) && newcomers.count(&forms[0]) > 0
        };
        match forms
            .as_ref()
            .filter(|it| unnamed.contains(&index) || is_affected(it))
        {
            Some(forms) => renamed.push((index, forms)),
            None => taken.extend(name.map(String::as_str)),
        }
    }
    for (index, forms) in renamed {
        let distinctive = forms.iter().zip(&in_class);
        let distinctive = distinctive.filter(|(form, all)| all.count(form) == 1);
        let numbered = (2..=pupils.len() + 1).map(|number| format!("{} {number}", forms[1]));
        let name = (distinctive.map(|(form, _)| form.clone()))
            .chain([forms[1].clone()])
            .chain(numbered)
            .find(|name| taken.count(name) == 0);
        taken.extend(name.as_deref());
        pupils[index].name.typed = name;
    }
}

/// The short name with each number of letters. They never spell the whole family name.
fn forms(name: &FullName) -> [String; LENGTHS] {
    let start = |text: &str, length| String::from_iter(text.chars().take(length));
    let given = start(&name.given, LONGEST_GIVEN_NAME).trim_end().to_owned();
    let most_letters = name.family.chars().count().saturating_sub(1).max(1);
    array::from_fn(|letters| match letters {
        // A Chinese family name is its own initial, and a given name of one character is not used alone.
        _ if name.is_chinese() && (letters > 0 || given.chars().count() == 1) => {
            start(&name.text, LONGEST_GIVEN_NAME)
        }
        _ if letters == 0 || name.family.is_empty() => given.clone(),
        _ => format!(
            "{given} {}.",
            start(&name.family, letters.min(most_letters))
        ),
    })
}
