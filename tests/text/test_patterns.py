"""Patterns are compiled only when used, so a faulty one could wait for a rare input."""

import pickle
import pkgutil
import re
from importlib import import_module

import pytest

import generator
from generator.text.patterns import Uncompiled, regex


def test_every_pattern_compiles():
    modules = [import_module(each.name) for each in pkgutil.walk_packages(generator.__path__, "generator.")]
    values = [value for module in modules for value in vars(module).values()]
    patterns = [value for value in values if isinstance(value, Uncompiled | re.Pattern)]
    assert len(patterns) > 300
    assert all(pattern.groups >= 0 for pattern in patterns)


def test_a_pattern_is_compiled_at_its_first_use():
    faulty = regex("(")
    with pytest.raises(re.error):
        faulty.match("")


def test_flags_hold_here_and_in_a_worker():
    owl = regex("owl", re.I)
    assert owl.sub("hawk", "Owls") == pickle.loads(pickle.dumps(owl)).sub("hawk", "Owls") == "hawks"
