"""The quick check for white space must know every kind that Python does."""

import sys

from generator.text.cleaning import tidied


def test_every_kind_of_space_becomes_a_plain_one():
    for space in filter(str.isspace, map(chr, range(sys.maxunicode + 1))):
        assert tidied(f"owls{space}hoot") == "owls hoot"
