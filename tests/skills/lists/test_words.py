import pytest
from hypothesis import given
from hypothesis import strategies as st

from robot.language import Locale
from robot.skills.lists.store import Item
from robot.skills.lists.words import SHOPPING, TO_DO, Words

EN, JA = Words(Locale("en")), Words(Locale("ja"))


@pytest.mark.parametrize(
    ("words", "name", "said", "items"),
    [
        (EN, SHOPPING, "milk, eggs, and some more rice", "milk|eggs|rice"),
        (EN, SHOPPING, "Macaroni and cheese and tea", "Macaroni and cheese|tea"),
        (EN, SHOPPING, "M&Ms & 1,000 staples", "M&Ms|1,000 staples"),
        (EN, SHOPPING, "water and paint", "water|paint"),
        (EN, TO_DO, "call Mum and Dad and pay the rent", "call Mum and Dad|pay the rent"),
        (EN, TO_DO, "wash and dry the car", "wash and dry the car"),
        (EN, TO_DO, "laundry and dishes", "laundry|dishes"),
        (JA, SHOPPING, "牛乳と卵、パンやバター", "牛乳|卵|パン|バター"),
        (JA, SHOPPING, "さとうととうふとなっとうともやし", "さとう|とうふ|なっとう|もやし"),
        (JA, TO_DO, "田中さんと会う", "田中さんと会う"),
        (JA, TO_DO, "掃除と洗濯", "掃除|洗濯"),
    ],
)
def test_items_are_parted_where_a_person_would_part_them(words, name, said, items):
    assert words.split(said, name) == items.split("|")


@given(st.lists(st.sampled_from(["milk", "a loaf of bread", "fish and chips", "🍋"]), min_size=2))
def test_a_spoken_series_is_read_back_as_it_was(items):
    assert EN.split(f"{', '.join(items[:-1])} and {items[-1]}") == items


@pytest.mark.parametrize(
    ("words", "said", "listed", "same"),
    [
        (EN, "Bread", "a loaf of bread", True),
        (EN, "battery", "4 batteries", True),
        (EN, "tomato", "tomatoes", True),
        (EN, "milk", "oat milk", False),
        (EN, "pears", "peas", False),
        (EN, "glass", "glasses", False),
        (EN, "pepper", "two peppers", False),
        (EN, "tap", "tape", False),
        (EN, "wine glass", "wine glasses", True),
        (EN, "turkey", "turkeys", True),
        (EN, "cookie", "cookies", True),
        (EN, "quiche", "quiches", True),
        (EN, "🍋", "🍎", False),
        (JA, "りんご", "リンゴ3個", True),
        (JA, "パン", "フライパン", False),
    ],
)
def test_an_item_is_known_whatever_its_amount(words, said, listed, same):
    assert bool(words.same(said, [Item(1, SHOPPING, listed)])) == same


@pytest.mark.parametrize(
    ("words", "said"), [(EN, "my Grocery list"), (JA, "お買い物リスト"), (JA, "shopping list")]
)
def test_the_shopping_list_has_many_names(words, said):
    assert words.list_name(said) == SHOPPING
