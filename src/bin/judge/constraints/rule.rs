//! What a line of constraints means, as data.

use super::datum::Datum;
use std::collections::HashSet;

/// A part of an input, such as `edges[i][0]`. With a [`Step::Each`] it stands for many parts.
#[derive(Clone, Debug, PartialEq)]
pub struct Path {
    pub variable: usize,
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    /// An index that takes every value, and an offset to it, as in `[i + 1]`.
    Each(Index, i128),
    Column(usize),
    /// An index that depends on the input, as in `[n - 1]`.
    At(Expr),
}

/// An index that runs over a list. Two steps with equal indices run together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Index {
    /// The letter that a line gives it, as in `a[i]`.
    Named(char),
    /// It has no name, and runs over the elements at this depth, as in `sum(a)`.
    Element(usize),
    /// The row of the layout's block with this number, or the call of the method with it.
    Row(usize),
    /// The position in a list, for a rule that compares its elements with each other.
    Position,
}

/// A character counts as its code, a `bool` as 0 or 1, and a float as its billionths.
#[derive(Clone, Debug, PartialEq)]
pub enum Expr {
    Number(i128),
    Value(Path),
    Length(Path),
    Index(Index),
    /// The sum over all values of its [`summed`](Expr::summed) indices.
    Sum(Box<Expr>),
    /// It is 1 for a value in one of the ranges, and else 0. So the sum of it is a count.
    Within(Box<Expr>, Ranges),
    /// The number of different parts.
    Distinct(Path),
    Binary(Operator, Box<Expr>, Box<Expr>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    Min,
    Max,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Relation {
    Less,
    AtMost,
    Equal,
    Differs,
}

/// It must hold for all values of its indices that name parts of the input and meet its conditions.
#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    pub left: Expr,
    pub relation: Relation,
    pub right: Expr,
    pub conditions: Vec<Comparison>,
}

/// The lowest and the highest value of each of several ranges.
pub type Ranges = Vec<(i64, i64)>;

/// The items of a list, as far as a rule looks at them.
#[derive(Clone, Debug, PartialEq)]
pub struct Items {
    pub list: Path,
    /// 1 for the list's elements, and 2 for their elements.
    pub depth: usize,
    /// Only these columns of an item count, or all of it if there are none.
    pub columns: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Topology {
    Tree,
    Connected,
    Acyclic,
    /// It has no loop, and no two edges between the same nodes.
    Simple,
    /// Every edge is listed from both of its ends.
    Undirected,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fullness {
    /// Only the last level may lack nodes, and only on the right.
    Complete,
    Perfect,
    /// No node has just one child.
    Full,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    Rising,
    Falling,
    /// It rises, once some elements have been moved from its end to its start.
    Rotated,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Rule {
    Compare(Comparison),
    /// Numbers or characters lie in one of the ranges.
    InRanges(Path, Ranges),
    /// Texts are among these, which are sorted.
    InWords(Path, Vec<Datum>),
    /// No item occurs more often than `most`. If they are `unordered`, `[1, 2]` equals `[2, 1]`.
    Repeats {
        items: Items,
        unordered: bool,
        most: usize,
    },
    /// Every element occurs so many `times`, but for some `singles`.
    Groups {
        list: Path,
        times: usize,
        singles: usize,
    },
    Sorted(Items, Order),
    /// The first list has the elements of the second, in any order.
    Rearranges(Path, Path),
    /// The first list has some elements of the second, in their order.
    Subsequence(Path, Path),
    /// Each of the first values is among the second.
    Among(Path, Path),
    NotAmong(Path, Path),
    /// The first two columns of a list are the edges of such a graph, on this many nodes.
    Edges {
        list: Path,
        topology: Topology,
        nodes: Expr,
    },
    /// A list gives each node's neighbours.
    Neighbours(Path, Topology),
    /// A list gives each node's parent, and -1 for the root.
    Parents(Path),
    BinaryTree(Path, Fullness),
    /// A text's round brackets match.
    Balanced(Path),
    /// A `method` is only called while more has been added than removed.
    NotEmpty {
        method: usize,
        adders: Vec<usize>,
        removers: Vec<usize>,
    },
    /// These arguments, each a method and a column, rise by at least `gap` from one call to the next.
    InTurn {
        arguments: Vec<(usize, usize)>,
        gap: i64,
    },
    /// Over all the test cases of one input, a term adds up to `most` or less.
    Total {
        term: Expr,
        most: i128,
    },
    /// The answer fits its type. Only running a solution can tell.
    NoOverflow,
}

impl Path {
    pub fn of(variable: usize) -> Path {
        Path { variable, steps: Vec::new() }
    }

    pub fn then(&self, step: Step) -> Path {
        Path { variable: self.variable, steps: self.steps.iter().cloned().chain([step]).collect() }
    }

    /// The path to every element, by an index that no line can name.
    pub fn each(&self) -> Path {
        self.then(Step::Each(Index::Element(self.steps.len()), 0))
    }

    pub fn prefix(&self, length: usize) -> Path {
        Path { variable: self.variable, steps: self.steps[..length].into() }
    }
}

impl Expr {
    pub fn binary(operator: Operator, left: Expr, right: Expr) -> Expr {
        Expr::Binary(operator, left.into(), right.into())
    }

    pub fn plus(self, number: i128) -> Expr {
        Expr::binary(Operator::Add, self, Expr::Number(number))
    }

    pub fn path(&self) -> Option<&Path> {
        let (Expr::Value(path) | Expr::Length(path)) = self else { return None };
        Some(path)
    }

    /// Its value, if it names no part of an input.
    pub fn constant(&self) -> Option<i128> {
        match self {
            Expr::Number(number) => Some(*number),
            Expr::Binary(operator, left, right) => {
                operator.apply(left.constant()?, right.constant()?)
            }
            _ => None,
        }
    }

    /// The expressions right inside it.
    pub fn operands(&self) -> Vec<&Expr> {
        match self {
            Expr::Sum(inner) | Expr::Within(inner, _) => vec![inner],
            Expr::Binary(_, left, right) => vec![left, right],
            _ => Vec::new(),
        }
    }

    /// It, and all that is inside it.
    pub fn all(&self) -> Vec<&Expr> {
        [self].into_iter().chain(self.operands().into_iter().flat_map(Expr::all)).collect()
    }

    /// The values and lengths in it.
    pub fn leaves(&self) -> impl Iterator<Item = &Expr> {
        self.all().into_iter().filter(|inner| inner.path().is_some())
    }

    pub fn mentions(&self, variable: usize) -> bool {
        self.leaves().filter_map(Expr::path).any(|path| path.variable == variable)
    }

    /// Each index that no sum runs over, with the list that it first stands in.
    pub fn indices(&self) -> Vec<(Index, Path)> {
        let mut indices: Vec<_> = self.operands().into_iter().flat_map(Expr::indices).collect();
        if let Expr::Sum(term) = self {
            indices.retain(|index| !term.summed().contains(index));
        }
        for (path, depth) in self
            .path()
            .into_iter()
            .flat_map(|path| (0..path.steps.len()).map(move |depth| (path, depth)))
        {
            if let Step::Each(index, _) = path.steps[depth] {
                indices.push((index, path.prefix(depth)));
            }
        }
        let mut seen = HashSet::new();
        indices.retain(|(index, _)| seen.insert(*index));
        indices
    }

    /// The indices that a sum of this term runs over. `sum(rows[i])` is one row's, as its elements
    /// have an index with no name. `sum(rows[i].length)` has no such index, and is over all rows.
    pub fn summed(&self) -> Vec<(Index, Path)> {
        let (unnamed, named): (Vec<_>, _) =
            self.indices().into_iter().partition(|(index, _)| matches!(index, Index::Element(_)));
        if unnamed.is_empty() {
            named
        } else {
            unnamed
        }
    }

    /// Rewrites every step that runs over a list, unless a sum does the running.
    pub fn with_steps(&self, rewrite: &dyn Fn(Index) -> Option<Step>) -> Expr {
        let step = |step: &Step| match step {
            Step::Each(index, _) => rewrite(*index).unwrap_or(step.clone()),
            _ => step.clone(),
        };
        let path = |path: &Path| Path { steps: path.steps.iter().map(step).collect(), ..*path };
        match self {
            Expr::Value(old) => Expr::Value(path(old)),
            Expr::Length(old) => Expr::Length(path(old)),
            Expr::Binary(operator, left, right) => {
                Expr::binary(*operator, left.with_steps(rewrite), right.with_steps(rewrite))
            }
            Expr::Within(inner, ranges) => {
                Expr::Within(inner.with_steps(rewrite).into(), ranges.clone())
            }
            Expr::Sum(term) => {
                let is_free = |index| term.summed().iter().all(|(summed, _)| *summed != index);
                let if_free = |index| if is_free(index) { rewrite(index) } else { None };
                Expr::Sum(term.with_steps(&if_free).into())
            }
            _ => self.clone(),
        }
    }

    /// The same for the first element of each list, in place of every element.
    pub fn at_first(&self) -> Expr {
        self.with_steps(&|_| Some(Step::Column(0)))
    }
}

impl Operator {
    /// There is no result after an overflow or a division by zero.
    pub fn apply(self, left: i128, right: i128) -> Option<i128> {
        match self {
            Operator::Add => left.checked_add(right),
            Operator::Subtract => left.checked_sub(right),
            Operator::Multiply => left.checked_mul(right),
            Operator::Divide => left.checked_div(right),
            Operator::Remainder => left.checked_rem_euclid(right),
            Operator::Power => left.checked_pow(right.try_into().ok()?),
            Operator::Min => Some(left.min(right)),
            Operator::Max => Some(left.max(right)),
        }
    }
}

impl Comparison {
    pub fn new(left: Expr, relation: Relation, right: Expr) -> Comparison {
        Comparison { left, relation, right, conditions: Vec::new() }
    }

    /// The indices of one side always include those of the other.
    pub fn indices(&self) -> Vec<(Index, Path)> {
        std::cmp::max_by_key(self.left.indices(), self.right.indices(), Vec::len)
    }
}

impl Relation {
    pub fn holds<T: Ord>(self, left: T, right: T) -> bool {
        match self {
            Relation::Less => left < right,
            Relation::AtMost => left <= right,
            Relation::Equal => left == right,
            Relation::Differs => left != right,
        }
    }
}

pub fn is_within(ranges: &Ranges, number: i128) -> bool {
    for &(low, high) in ranges {
        if i128::from(low) <= number && number <= high.into() {
            return true;
        }
    }
    false
}

impl Rule {
    pub fn compare(left: Expr, relation: Relation, right: Expr) -> Rule {
        Rule::Compare(Comparison::new(left, relation, right))
    }
}

impl Items {
    pub fn of(list: &Path) -> Items {
        Items { list: list.clone(), depth: 1, columns: Vec::new() }
    }

    /// The path to each item.
    pub fn path(&self) -> Path {
        (0..self.depth).fold(self.list.clone(), |path, _| path.each())
    }

    /// What counts of an item.
    pub fn key(&self, item: &Datum, unordered: bool) -> Datum {
        let mut columns: Vec<_> =
            self.columns.iter().filter_map(|&column| item.at(&[column]).cloned()).collect();
        if unordered {
            columns.sort();
        }
        if self.columns.is_empty() {
            item.clone()
        } else {
            Datum::List(columns)
        }
    }

    /// The items that a path such as `edges[i][0]` runs over.
    pub fn along(path: &Path) -> Option<Items> {
        let is_each = |step: &&Step| matches!(step, Step::Each(..));
        let start = path.steps.iter().position(|step| is_each(&step))?;
        let depth = path.steps[start..].iter().take_while(is_each).count();
        let columns = match path.steps[start + depth..] {
            [] => Vec::new(),
            [Step::Column(column)] => vec![column],
            _ => return None,
        };
        Some(Items { list: path.prefix(start), depth, columns })
    }
}
