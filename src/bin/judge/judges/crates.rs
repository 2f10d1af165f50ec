//! The crates that judges offer, each as the arguments of `cargo add`.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Offer(pub &'static str);

impl Offer {
    pub fn package(self) -> &'static str {
        self.0.split('@').next().unwrap_or_default()
    }

    /// The name that code knows it by. Once it is added, Cargo tells that.
    pub fn library(self) -> String {
        self.package().trim_end_matches("-rs").replace('-', "_")
    }

    pub fn version(self) -> &'static str {
        self.0.split(['@', ' ']).nth(1).unwrap_or_default().trim_start_matches('=')
    }

    /// Whether code for `version` may be expected to work with the judge's, by Cargo's own rule.
    pub fn is_compatible(self, version: &str) -> bool {
        let significant = 1 + self.version().split('.').take_while(|part| *part == "0").count();
        self.version().split('.').take(significant).eq(version.split('.').take(significant))
    }
}

pub const LEETCODE: &str = "rand@0.8, regex@1, itertools@0.14";

pub const CSES: &str = "rand@0.8.4";

/// From AtCoder's language update of October 2025.
pub const ATCODER: &str = "\
    ac-library-rs@=0.2.0, alga@=0.9.3, amplify@=4.9.0 --features c_raw,rand,stringly_conversions, \
    amplify_derive@=4.0.1, amplify_num@=0.5.3 --features std, argio@=0.2.0, ascii@=1.1.0, \
    az@=1.2.1, bitset-fixed@=0.1.0, bitvec@=1.0.1, bstr@=1.12.0, btreemultimap@=0.1.1, \
    counter@=0.7.0, easy-ext@=1.0.2, either@=1.15.0, fixedbitset@=0.5.7, getrandom@=0.3.3, \
    glidesort@=0.1.2, hashbag@=0.1.12, im-rc@=15.1.0, \
    indexing@=0.4.1 --features experimental_pointer_ranges, indexmap@=2.11.0, itertools@=0.14.0, \
    itertools-num@=0.1.3, lazy_static@=1.5.0, libm@=0.2.15, maplit@=1.0.2, memoise@=0.3.2, \
    multimap@=0.10.1, multiversion@=0.8.0, nalgebra@=0.34.0, ndarray@=0.16.1, num@=0.4.3, \
    num-bigint@=0.4.6, num-complex@=0.4.6, num-derive@=0.4.2, num-integer@=0.1.46, \
    num-iter@=0.1.45, num-rational@=0.4.2, num-traits@=0.2.19, omniswap@=0.1.0, once_cell@=1.21.3, \
    ordered-float@=5.0.0, pathfinding@=4.14.0, permutohedron@=0.2.4, petgraph@=0.8.2, \
    primal@=0.3.3, proconio@=0.5.0 --features derive, rand@=0.9.2, rand_chacha@=0.9.0, \
    rand_core@=0.9.3, rand_distr@=0.5.1, rand_hc@=0.4.0, rand_pcg@=0.9.0, rand_xorshift@=0.4.0, \
    rand_xoshiro@=0.7.0, recur-fn@=2.2.0, regex@=1.11.2, rpds@=1.1.1, rustc-hash@=2.1.1, \
    smallvec@=1.15.1 --features const_generics,const_new,write,union,serde,arbitrary, \
    static_assertions@=1.1.0, statrs@=0.18.0, superslice@=1.0.0, tap@=1.0.1, text_io@=0.1.13, \
    thiserror@=2.0.16, varisat@=0.2.2";

#[cfg(test)]
mod tests {
    use super::Offer;

    #[test]
    fn an_offer_has_its_names_and_versions() {
        let offer = Offer("ac-library-rs@=0.2.0 --features x");
        assert_eq!((offer.package(), &*offer.library()), ("ac-library-rs", "ac_library"));
        assert!(offer.is_compatible("0.2.7") && !offer.is_compatible("0.1.1"));
        assert!(Offer("regex@1").is_compatible("1.11.2"));
    }
}
