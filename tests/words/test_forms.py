import pytest


@pytest.mark.parametrize("forms", ["HORNET/HORNETS", "MOUSE/MICE", "GREY/GRAY"])
def test_the_forms_of_one_answer_share_a_key(without_enchant, forms):
    assert len(set(map(without_enchant.answer_key, forms.split("/")))) == 1
