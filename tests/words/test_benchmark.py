"""The referee's benchmark counts what it says it counts."""

import pytest

from benchmarks.referee import accuracy, read_answers, strays, weighted_recall

ANSWERS = """word label agreed
olivia name 1
zzzzqx name 1
peru place 1
freedom place 0
ladle object 1
ramen food 1
heron creature 1
freedom none 1
hope none 1
beach none 1
zzzqxz none 1
rabit misspelt 1
"""


def test_figures_are_over_the_agreed_rows(tmp_path, without_enchant):
    path = tmp_path / "answers.tsv"
    path.write_text(ANSWERS.replace(" ", "\t"))
    figures = list(accuracy(without_enchant, read_answers(path)))
    assert [each.value for each in figures] == [50, 100, 100, 100, 100, 87.5, 25, 0]
    assert [each.misses for each in figures if each.misses] == [
        ("zzzzqx",),
        ("zzzqxz",),
        ("beach",),
    ]
    assert figures[0].row() == "| names recognised (of 2) | 50.00% | at least 88% | MISSED |"


def test_recall_is_weighted_by_people_and_strays_are_counted(tmp_path, without_enchant):
    header, *rows = ANSWERS.splitlines()
    rows = [f"{row} 1" for row in rows] + ["turkey food 1 2", "zzqx food 1 1"]
    path = tmp_path / "answers.tsv"
    path.write_text("\n".join([f"{header} people", *rows]).replace(" ", "\t"))
    answers = read_answers(path)
    weighted = [each.value for each in weighted_recall(without_enchant, answers)]
    assert weighted == [50, 100, 100, 100, 75]
    misses = [each.misses for each in strays(without_enchant, answers)]
    assert misses == [(), ("turkey",), (), ("turkey",), ()]


def test_further_categories_are_measured_from_a_second_file(tmp_path, without_enchant):
    printed, more = tmp_path / "answers.tsv", tmp_path / "more.tsv"
    printed.write_text(f"{ANSWERS}tennis none 1".replace(" ", "\t"))
    more.write_text("word label agreed\nnurse job 1\nladle job 1\nswam verb 1".replace(" ", "\t"))
    *_, job, verb, abstract = accuracy(without_enchant, read_answers(printed, more))
    assert (job.value, verb.value, abstract.value) == (50, 100, 20)
    assert (job.misses, abstract.misses) == (("ladle",), ("tennis",))


def test_a_file_without_the_columns_is_refused(tmp_path):
    path = tmp_path / "answers.csv"
    path.write_text(ANSWERS.replace(" ", ","))
    with pytest.raises(ValueError, match="tab-separated columns"):
        read_answers(path)
