//! The formula by which a PO file chooses a plural form, such as `n != 1`.

/// The longest formula that is read. Arabic's, with six forms, has about 100 characters.
const MAX_LENGTH: usize = 400;

type Operation = fn(u64, u64) -> Option<u64>;

/// C's operators with their precedence. One that begins another comes after it.
const OPERATORS: [(&str, u8, Operation); 9] = [
    ("||", 1, |a, b| Some((a != 0 || b != 0).into())),
    ("&&", 2, |a, b| Some((a != 0 && b != 0).into())),
    ("==", 3, |a, b| Some((a == b).into())),
    ("!=", 3, |a, b| Some((a != b).into())),
    ("<=", 4, |a, b| Some((a <= b).into())),
    (">=", 4, |a, b| Some((a >= b).into())),
    ("<", 4, |a, b| Some((a < b).into())),
    (">", 4, |a, b| Some((a > b).into())),
    ("%", 5, u64::checked_rem),
];

/// The form for a count, if the formula can be read.
pub(crate) fn form(formula: &str, count: u64) -> Option<u64> {
    if formula.len() > MAX_LENGTH {
        return None;
    }
    let mut reader = Reader {
        rest: formula,
        count,
    };
    let form = reader.conditional()?;
    reader.rest.trim().is_empty().then_some(form)
}

struct Reader<'a> {
    rest: &'a str,
    count: u64,
}

impl Reader<'_> {
    /// Takes a token, if it comes next.
    fn take(&mut self, token: &str) -> bool {
        let rest = self.rest.trim_start().strip_prefix(token);
        self.rest = rest.unwrap_or(self.rest);
        rest.is_some()
    }

    fn conditional(&mut self) -> Option<u64> {
        let condition = self.binary(1)?;
        if !self.take("?") {
            return Some(condition);
        }
        let if_true = self.conditional()?;
        if !self.take(":") {
            return None;
        }
        let if_false = self.conditional()?;
        Some(if condition != 0 { if_true } else { if_false })
    }

    fn binary(&mut self, least_precedence: u8) -> Option<u64> {
        let mut value = self.operand()?;
        while let Some(&(_, precedence, operation)) = OPERATORS
            .iter()
            .find(|(token, precedence, _)| *precedence >= least_precedence && self.take(token))
        {
            value = operation(value, self.binary(precedence + 1)?)?;
        }
        Some(value)
    }

    fn operand(&mut self) -> Option<u64> {
        if self.take("n") {
            return Some(self.count);
        }
        if self.take("!") {
            return Some((self.operand()? == 0).into());
        }
        if self.take("(") {
            let value = self.conditional()?;
            return self.take(")").then_some(value);
        }
        let text = self.rest.trim_start();
        self.rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
        text[..text.len() - self.rest.len()].parse().ok()
    }
}

#[test]
fn polish_has_three_forms_and_nonsense_has_none() {
    let polish = "(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2)";
    let forms = [1, 2, 5, 12, 22, 112].map(|count| form(polish, count));
    assert_eq!(forms, [0, 1, 2, 2, 1, 2].map(Some));

    for nonsense in ["", "n %", "n % 0", "(n", "n ? 1", "m", &"(".repeat(100_000)] {
        assert_eq!(form(nonsense, 1), None, "{nonsense:.9}");
    }
}
