use std::{
    fmt,
    iter::Sum,
    ops::{Add, AddAssign, Neg, Sub, SubAssign},
};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// An exact amount, counted in half chips because a natural pays three to two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "describe",
    derive(ts_rs::TS, schemars::JsonSchema),
    ts(type = "number"),
    schemars(with = "f64")
)]
pub struct Money(i64);

impl Money {
    pub const ZERO: Self = Self(0);

    pub const fn from_halves(halves: i64) -> Self {
        Self(halves)
    }

    pub const fn halves(self) -> i64 {
        self.0
    }

    /// The whole chips in this amount, rounded toward zero.
    pub const fn whole(self) -> i64 {
        self.0 / 2
    }
}

impl From<u32> for Money {
    fn from(chips: u32) -> Self {
        Self(i64::from(chips) * 2)
    }
}

impl Add for Money {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Money {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Neg for Money {
    type Output = Self;
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl AddAssign for Money {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl SubAssign for Money {
    fn sub_assign(&mut self, other: Self) {
        self.0 -= other.0;
    }
}

impl Sum for Money {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::ZERO, Add::add)
    }
}

impl fmt::Display for Money {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.0 < 0 { "-" } else { "" };
        let half = if self.0 % 2 == 0 { "" } else { ".5" };
        write!(f, "{sign}{}{half}", self.whole().unsigned_abs())
    }
}

/// A JSON number holds every half exactly up to here.
const MOST_EXACT_HALVES: f64 = (1_u64 << 53) as f64;

impl Serialize for Money {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0 % 2 == 0 {
            serializer.serialize_i64(self.whole())
        } else {
            serializer.serialize_f64(self.0 as f64 / 2.0)
        }
    }
}

impl<'de> Deserialize<'de> for Money {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let halves = f64::deserialize(deserializer)? * 2.0;
        if halves.fract() == 0.0 && halves.abs() <= MOST_EXACT_HALVES {
            Ok(Self(halves as i64))
        } else {
            Err(de::Error::custom("an amount must be a whole or half number of chips"))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn halves_are_written_and_read_exactly() {
        for (halves, text) in [(45, "22.5"), (-1, "-0.5"), (60, "30"), (0, "0")] {
            let money = Money::from_halves(halves);
            assert_eq!(money.to_string(), text);
            assert_eq!(serde_json::to_string(&money).unwrap(), text);
            assert_eq!(serde_json::from_str::<Money>(text).unwrap(), money);
        }
    }

    #[test]
    fn other_fractions_and_huge_numbers_are_refused() {
        assert!(serde_json::from_str::<Money>("0.25").is_err());
        assert!(serde_json::from_str::<Money>("1e300").is_err());
    }
}
