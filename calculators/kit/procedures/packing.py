"""Chances side by side in one large whole number, so that one multiplication does a whole convolution."""

from array import array

#: A chance of 1 in a packed number. Each chance has 128 bits, which leaves room for the product of two.
ONE = 2.0**63
LANE_BITS = 128
#: The chance that the upper 64 bits of a product count in.
_UNIT = 2.0**64 / ONE**2

#: Chances whose sizes are within this many bits are multiplied by the same numbers.
BITS_A_KERNEL = 4


class Kernels(dict[int, tuple[int, int]]):
    """The packed chances of a row's hits, by the size of what they multiply. A small one needs fewer."""

    def __init__(self, chances: list[float]) -> None:
        self._scaled = [chance * ONE for chance in chances]

    def __missing__(self, size: int) -> tuple[int, int]:
        least = ONE / 2 ** ((size + 1) * BITS_A_KERNEL)
        kernel = self[size] = pack([each if each > least else 0.0 for each in self._scaled])
        return kernel


def pack(scaled: list[float]) -> tuple[int, int]:
    """Returns one number that holds these side by side, the first in its lowest bits.

    Its lowest zeros would slow a product, so they are left out, and their count is returned with it.
    """
    lanes = array("Q", bytes(len(scaled) * LANE_BITS // 8))
    lanes[::2] = array("Q", list(map(int, scaled)))
    packed = int.from_bytes(lanes, "little")
    shift = max((packed & -packed).bit_length() - 1, 0)
    return packed >> shift, shift


def unpacked(product: int, count: int) -> list[float]:
    """Returns `count` chances from a product, or a sum of products. Any past the last count with it."""
    size = max(count, product.bit_length() // LANE_BITS + 1)
    uppers = array("Q", product.to_bytes(size * LANE_BITS // 8, "little"))[1::2]
    return [*(each * _UNIT for each in uppers[: count - 1]), sum(uppers[count - 1 :]) * _UNIT]
