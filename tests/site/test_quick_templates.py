"""Templates print the same whether or not they are compiled to quicker code."""

import traceback
from collections import OrderedDict, defaultdict
from types import SimpleNamespace

import jinja2
import pytest
from markupsafe import Markup

from generator.engines.mkdocs.quick_templates import made_quick
from generator.engines.mkdocs.theme import CompiledTemplates
from generator.runtime import Cache

VALUES = ["owl", "", "<b>", "a & b", '"', "'", ">", Markup("<i>"), None, 7, ["<"], {"name": "<inner>"}]
HOLDERS = [
    *({"name": value, "items": value} for value in VALUES),
    {},
    OrderedDict(name="ordered"),
    defaultdict(lambda: "default"),
    SimpleNamespace(name="attribute"),
    "text",
    None,
]
SOURCES = [
    "{{ x.name }}|{{ x['name'] }}|{{ x.name | e }}",
    "{{ x.name.name }}",
    "{{ x['name']['name'] | e }}",
    "{{ x.name is defined }} {{ x['absent'] is defined }} {{ x.absent | default('none') | e }}",
    "{{ x.items is callable }} {{ x['items'] is callable }} {{ x['keys'] is callable }}",
    "{{ x.name | e | e }} {{ (x.name | e) + '<' }} {{ (x.name | e) ~ '<' }}",
    "{% set safe = x.name | e %}{{ safe + '<' }}",
    "{% set block %}{{ x.name | e }}{% endset %}{{ block | e }}",
    "{% autoescape true %}{{ x.name | e }} {{ x.name }}{% endautoescape %}",
    "{% for each in [x, x] if each.name %}{{ loop.index }}{{ each['name'] | e }}{% endfor %}",
    "{% macro show(name=x.name) %}{{ name | e }}{% endmacro %}{{ show() }}{{ show(x['name']) }}",
    "{% set type = 'shadowed' %}{% set dict = 1 %}{{ x.name }} {{ [x, x] | map(attribute='name') | list }}",
    "{{ {'name': x}.name.name }} {{ x[0] }} {{ x.name[:2] }}",
]


def printed(environment, source, holder):
    try:
        return environment.from_string(source).render(x=holder)
    except (jinja2.TemplateError, TypeError, LookupError) as error:
        return type(error), str(error)


@pytest.mark.parametrize("options", [{}, {"autoescape": True}, {"undefined": jinja2.StrictUndefined}], ids=str)
@pytest.mark.parametrize("source", SOURCES)
def test_the_output_and_the_errors_are_jinjas(source, options):
    stock, quick = jinja2.Environment(**options), made_quick(jinja2.Environment(**options))
    for holder in HOLDERS:
        assert printed(quick, source, holder) == printed(stock, source, holder), holder


def test_a_plain_dict_is_read_without_jinjas_methods():
    environment = made_quick(jinja2.Environment())
    environment.getitem = environment.getattr = None
    assert environment.from_string("{{ x.name }} {{ x['name'] }}").render(x={"name": "owl"}) == "owl owl"


def test_a_replaced_escape_filter_is_used_even_after_a_build_without_it():
    compiled, loader, results = CompiledTemplates(Cache()), jinja2.DictLoader({"page": "{{ x | e }}"}), []
    for filters in ({}, {"e": str.upper}):
        environment = made_quick(jinja2.Environment(loader=loader, bytecode_cache=compiled))
        environment.filters |= filters
        results.append(environment.get_template("page").render(x="owl"))
    assert results == ["owl", "OWL"]


def test_an_error_keeps_its_line():
    template = made_quick(jinja2.Environment()).from_string("{{ x.name | e }}\n\n{{ x.absent.name | e }}")
    with pytest.raises(jinja2.UndefinedError) as caught:
        template.render(x={"name": "owl"})
    assert [frame.lineno for frame in traceback.extract_tb(caught.tb) if frame.filename == "<template>"] == [3]
