"""A referee that a server has taught."""

from bot.words import Bar, Category, HouseRuling, MoreCategory


def test_a_word_is_taught_to_one_server_only(without_enchant):
    taught = without_enchant.with_house_rulings([HouseRuling("BLORPTON", Category.PLACE, True)])
    ruling = taught.rule("Blorp-ton")
    assert (ruling.spelt, ruling.categories) == (True, {Category.PLACE})
    assert taught.describe("blorpton") == "a place by house ruling"
    assert not without_enchant.rule("blorpton").spelt


def test_a_word_ruled_out_of_a_category_is_no_longer_offered_there(without_enchant):
    taught = without_enchant.with_house_rulings([HouseRuling("BROOKLYN", Category.PLACE, False)])
    assert taught.rule("brooklyn").categories == {Category.NAME}
    before = set(without_enchant.answers("B", "N", Category.PLACE))
    lost = before - set(taught.answers("B", "N", Category.PLACE))
    assert [answer.word for answer in lost] == ["BROOKLYN"]


def test_the_later_of_two_rulings_stands(without_enchant):
    rulings = [HouseRuling("BANJO", None, False), HouseRuling("BANJO", None, True)]
    assert without_enchant.with_house_rulings(rulings).rule("banjo").spelt
    assert not without_enchant.with_house_rulings(reversed(rulings)).rule("banjo").spelt


def test_a_dictionary_ruling_touches_only_full_circle(without_enchant):
    taught = without_enchant.with_house_rulings(
        [HouseRuling("BANJO", None, False, dictionary=True)]
    )
    assert taught.bar("banjo") is Bar.HOUSE_RULING
    assert taught.rule("banjo").categories == {Category.OBJECT}


def test_no_ruling_makes_an_obscenity_clean(without_enchant):
    taught = without_enchant.with_house_rulings([HouseRuling("SHIT", Category.OBJECT, True)])
    assert taught.rule("shit").offensive


def test_a_word_is_taught_in_a_further_category(without_enchant):
    taught = without_enchant.with_house_rulings([HouseRuling("BLORPCO", MoreCategory.BRAND, True)])
    ruling = taught.rule("blorpco")
    assert (ruling.spelt, ruling.categories, ruling.more) == (True, set(), {MoreCategory.BRAND})
    assert (ruling.is_in(MoreCategory.BRAND), ruling.is_in(Category.NAME)) == (True, False)
    assert taught.describe("blorpco") == "a brand by house ruling"
    assert taught.has_house_ruling("blorpco", MoreCategory.BRAND)
    assert not taught.has_house_ruling("blorpco", MoreCategory.JOB)
    untaught = taught.with_house_rulings([HouseRuling("BLORPCO", None, False)])
    assert untaught.rule("blorpco").more == set()
