"""A class for each of the library's keyed methods, which its name selects."""

from ._mappable import MethodTable, _Endless, _Sized


class Sobol(_Endless):
    """Quasi-random rows: a shuffled, Owen-scrambled Sobol sequence, strictly inside (0, 1).

    Read it as an endless array, `table[rows, columns]`. Any aligned 2**m rows put one value of each
    column in each of 2**m strata. `seed` is from 0 to 2**64 - 1; None draws one, which `.seed`
    reads back. The other arguments stand for `child`, `map` and `astype`.

    >>> sorted((dg.Sobol(seed=7)[8:16, 5] * 8).astype(int).tolist())
    [0, 1, 2, 3, 4, 5, 6, 7]
    """

    __slots__ = ()

    @staticmethod
    def unscrambled() -> MethodTable:
        """The plain sequence in natural order: 2**32 rows by 21,201 columns in [0, 1).

        Row 0 is the origin, so it takes no distribution. It has no seed and no children.

        >>> dg.Sobol.unscrambled()[0:4, 0]
        array([0.  , 0.5 , 0.25, 0.75])
        """
        return MethodTable("sobol-unscrambled")


class Philox(_Endless):
    """Independent pseudo-random cells from Philox4x32-10, strictly inside (0, 1).

    The arguments are those of `Sobol`.

    >>> noise = dg.Philox(seed=7).child("thermostat").map(dg.Normal())
    >>> noise[10**15 : 10**15 + 4, 0:3].shape
    (4, 3)
    """

    __slots__ = ()


class Ars(_Endless):
    """Independent pseudo-random cells from ARS4x32-7, strictly inside (0, 1).

    On a processor with AES instructions it is the fastest method, above all for a few values of
    each item. The arguments are those of `Sobol`.

    >>> dg.Ars(seed=7).map(dg.Normal())[[8_412_907, 3], 0:3].shape
    (2, 3)
    """

    __slots__ = ()


class Rank1(_Endless):
    """Quasi-random rows: a randomly shifted rank-1 lattice sequence, strictly inside (0, 1).

    Any aligned 2**m rows are a lattice, which suits smooth periodic integrands. The arguments are
    those of `Sobol`.

    >>> x = dg.Rank1(seed=7)[0:64, 0:2]
    >>> bool(abs(np.cos(2 * np.pi * x.sum(axis=1)).mean()) < 1e-14)
    True
    """

    __slots__ = ()


class LatinHypercube(_Sized):
    """Up to 2**40 rows, with one value of each column in each of `rows` equal intervals.

    The other arguments are those of `Sobol`.

    >>> sorted((dg.LatinHypercube(5, seed=7)[:, 3] * 5).astype(int).tolist())
    [0, 1, 2, 3, 4]
    """

    __slots__ = ()
