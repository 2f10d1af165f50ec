//! One part of an input: a number, or a list of parts.

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Datum {
    Number(i64),
    List(Vec<Datum>),
    /// A plan has not come to this part yet.
    Unset,
}

impl Datum {
    pub fn elements(&self) -> &[Datum] {
        let Datum::List(elements) = self else { return &[] };
        elements
    }

    pub fn is_set(&self) -> bool {
        !matches!(self, Datum::Unset)
    }

    pub fn number(&self) -> Option<i64> {
        let Datum::Number(number) = self else { return None };
        Some(*number)
    }

    pub fn of_text(text: &str) -> Datum {
        Datum::List(text.chars().map(|character| Datum::Number(character as i64)).collect())
    }

    pub fn of_numbers(numbers: impl IntoIterator<Item = i64>) -> Datum {
        Datum::List(numbers.into_iter().map(Datum::Number).collect())
    }

    /// A number itself, or the length of a list.
    pub fn measure(&self) -> i64 {
        match self {
            Datum::Number(number) => *number,
            Datum::List(elements) => elements.len() as i64,
            Datum::Unset => 0,
        }
    }

    /// The part that these indices lead to.
    pub fn at(&self, indices: &[usize]) -> Option<&Datum> {
        indices.iter().try_fold(self, |datum, &index| datum.elements().get(index))
    }

    pub fn at_mut(&mut self, indices: &[usize]) -> Option<&mut Datum> {
        match (self, indices) {
            (datum, []) => Some(datum),
            (Datum::List(elements), [index, rest @ ..]) if *index < elements.len() => {
                elements[*index].at_mut(rest)
            }
            _ => None,
        }
    }
}
