"""The template holds every sentence, and the source asks for sentences in ways that translate."""

import ast
import subprocess
import sys
from functools import cache
from string import Formatter

import pytest

from scripts.sentences import ROOT, TEMPLATE, gather, template

SENTENCES_TAKEN = {"say": 1, "translatable": 1, "plural": 2}
NEED_A_LANGUAGE = {"say", "plural", "listed", "number", "percent", "day_and_month"}


@cache
def sources():
    paths = [path for package in ("bot", "cogs") for path in (ROOT / package).rglob("*.py")]
    return {path.relative_to(ROOT): ast.parse(path.read_bytes()) for path in sorted(paths)}


def catalogue_calls(tree):
    """Each call to a function of `bot.catalogue`, with that function's name."""
    imported = {
        alias.asname or alias.name: alias.name
        for node in ast.walk(tree)
        if isinstance(node, ast.ImportFrom) and node.module == "bot.catalogue"
        for alias in node.names
    }
    for node in ast.walk(tree):
        match node:
            case ast.Call(func=ast.Name(id=name)) if name in imported:
                yield imported[name], node
            case ast.Call(func=ast.Attribute(value=module, attr=name)):
                if ast.unparse(module) in ("catalogue", "bot.catalogue"):
                    yield name, node


def sentence_calls(tree):
    for name, call in catalogue_calls(tree):
        if name in SENTENCES_TAKEN:
            yield name, call, call.args[: SENTENCES_TAKEN[name]]


def literals(arguments):
    """None unless every argument is a literal."""
    if all(isinstance(each, ast.Constant) for each in arguments):
        return tuple(each.value for each in arguments)
    return None


def wrong_facts(tree):
    for name, call, arguments in sentence_calls(tree):
        if name != "translatable" and (forms := literals(arguments)):
            parts = [part for form in forms for part in Formatter().parse(form)]
            named = {field for _, field, _, _ in parts if field is not None}
            passed = {keyword.arg for keyword in call.keywords}
            automatic = {"count"} if name == "plural" else set()
            if named - automatic != passed - (automatic & named):
                yield call


def is_built(argument):
    match argument:
        case ast.JoinedStr() | ast.BinOp() | ast.Call(func=ast.Attribute(attr="format" | "join")):
            return True
        case ast.IfExp(body=one, orelse=other):
            # Babel would gather the literals of both branches as one sentence.
            return any(isinstance(each, ast.Constant) or is_built(each) for each in (one, other))
    return False


def built_sentences(tree):
    return (call for _, call, arguments in sentence_calls(tree) if any(map(is_built, arguments)))


def run_on_import(node):
    yield node
    children = ast.iter_child_nodes(node)
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda):
        children = [node.args, *getattr(node, "decorator_list", [])]
    for child in children:
        yield from run_on_import(child)


def said_on_import(tree):
    early = set(run_on_import(tree))
    calls = catalogue_calls(tree)
    return (call for name, call in calls if name in NEED_A_LANGUAGE and call in early)


CHECKS = [wrong_facts, built_sentences, said_on_import]


def test_the_template_is_up_to_date():
    assert TEMPLATE.read_text("utf-8") == template().decode(), "Run scripts/catalogue"


def test_no_sentence_is_missed_by_the_template():
    """Babel sees neither a call inside an f-string, nor a function imported under another name."""
    gathered = {(each.id,) if isinstance(each.id, str) else tuple(each.id) for each in gather()}
    written = {
        literals(arguments)
        for tree in sources().values()
        for _, _, arguments in sentence_calls(tree)
    } - {None}
    assert written
    assert written - gathered == set()


@pytest.mark.parametrize("check", CHECKS)
def test_the_source_is_free_of(check):
    found = [f"{path}:{call.lineno}" for path, tree in sources().items() for call in check(tree)]
    assert found == []


IMPORT_EVERYTHING = """
import importlib, sys
from bot.catalogue import speaking
from tests.language.pseudo import pseudo_language

language = pseudo_language()
with speaking(language):
    for module in sys.argv[1:]:
        importlib.import_module(module)
print(*language.translations.asked, sep="\\n", end="")
"""


def test_importing_asks_for_no_sentence_even_through_another_function():
    paths = [path.with_suffix("") for path in sources() if path.stem != "__main__"]
    modules = [".".join(path.parts).removesuffix(".__init__") for path in paths]
    command = [sys.executable, "-c", IMPORT_EVERYTHING, *modules]
    assert subprocess.check_output(command, cwd=ROOT, text=True) == ""


@pytest.mark.parametrize(
    ("code", "failed"),
    [
        ("def f(): say('Hi {name}', name=n)", None),
        ("def f(): plural('A word by {name}', '{count} words by {name}', 2, name=n)", None),
        ("def f(): say(TABLE[key], name=n)", None),
        ("X = translatable('Hi {name}')", None),
        ("X = lambda: say('Hi')", None),
        ("X = person.say('Hi {name}')", None),
        ("def f(): say('Hi {name}')", wrong_facts),
        ("def f(): say('Hi', name=n)", wrong_facts),
        ("def f(): say('Hi {}')", wrong_facts),
        ("def f(): say('Hi {seat.name}', seat=s)", wrong_facts),
        ("def f(): say('Hi {name}', **facts)", wrong_facts),
        ("def f(): catalogue.say('{count} words')", wrong_facts),
        ("def f(): plural('A word by {name}', '{count} words', 2)", wrong_facts),
        ("def f(): say(f'Hi {name}')", built_sentences),
        ("def f(): say('Hi ' + name)", built_sentences),
        ("def f(): say('Hi {}'.format(name))", built_sentences),
        ("def f(): say('Hi' if new else 'Bye')", built_sentences),
        ("def f(): plural('A word', f'{n} words', n)", built_sentences),
        ("X = translatable(f'Up to {MOST}')", built_sentences),
        ("X = say('Hi')", said_on_import),
        ("class C: x = [plural('A', 'B', n) for n in (1, 2)]", said_on_import),
        ("@command(say('Hi'))\nasync def f(): ...", said_on_import),
        ("def f(*, x=say('Hi')): ...", said_on_import),
    ],
)
def test_each_check_finds_its_own_mistake(code, failed):
    tree = ast.parse(f"from bot.catalogue import plural, say, translatable\n{code}")
    assert [check for check in CHECKS if list(check(tree))] == ([failed] if failed else [])
