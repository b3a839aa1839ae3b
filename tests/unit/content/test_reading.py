"""A file format of no game, to show what any game gets from `tilehall.content`."""

import json
import pickle
from typing import Annotated, Literal, Self

import pytest
from pydantic import Field, model_validator

from tilehall.content.models import Amount, ContentModel, Id, KindWording, NeverEmpty
from tilehall.content.reading import FileFormat
from tilehall.content.report import MOST_FAULTS, BadContent, NamedPart


class Stir(ContentModel):
    do: Literal["stir"]
    times: Annotated[int, Field(ge=1)]


class DeepFry(ContentModel):
    do: Literal["deepFry"]
    oils: list[Literal["olive", "sunflower"]] = Field(default=[])


Step = Annotated[Stir | DeepFry, Field(discriminator="do"), KindWording("step", "write {do: stir}")]


class Dish(ContentModel):
    name: Id
    serves: Amount = 2
    max_minutes: Annotated[Amount | None, NeverEmpty()] = None
    note: str | None = None
    steps: list[Step] = Field(default=[])

    @model_validator(mode="after")
    def _a_feast_serves_many(self) -> Self:
        if self.name == "Feast" and self.serves < 10:
            raise ValueError("a feast serves at least 10")
        return self


class Menu(ContentModel):
    format: int = 1
    dishes: Annotated[list[Dish], Field(min_length=2, max_length=600)]
    prices: Annotated[dict[Id, Amount], Field(max_length=2)] = Field(default={})


MENU = FileFormat(
    Menu,
    noun="menu",
    contents="dishes",
    version=1,
    max_bytes=1 << 20,
    text_keys={"name"},
    named_parts=[NamedPart("dish", ("dishes", int), "name")],
    other_files={("total", "tip"): "this is a bill"},
)
BREAD = {"name": "Bread"}


def read(data):
    return MENU.read(data if isinstance(data, bytes) else json.dumps(data).encode())


def with_soup(**keys):
    return {"dishes": [{"name": "Soup", **keys}, BREAD]}


def refusal(data):
    with pytest.raises(BadContent) as caught:
        read(data)[1].raise_faults()
    return caught.value


def faults(data):
    return list(map(str, refusal(data).faults))


def test_json_and_yaml_give_the_same_model():
    menu, report = read(b"dishes:\n- {name: Soup, serves: 4}\n- name: Bread\n")
    assert (menu, report.faults) == (read(with_soup(serves=4))[0], [])
    assert menu.dishes[0].serves == 4


def test_loose_words_one_word_for_a_list_and_an_empty_optional_value_are_no_fault():
    menu, report = read(with_soup(note=None, steps=[{"do": "Deep fry", "oils": "OLIVE"}]))
    assert (menu.dishes[0].steps, report.faults) == ([DeepFry(do="deepFry", oils=["olive"])], [])


@pytest.mark.parametrize(
    ("data", "fault"),
    [
        (with_soup(serve=4), "dish Soup, serve: there is no key 'serve'; did you mean 'serves'?"),
        (with_soup(serves=None), "dish Soup, serves: it is empty"),
        (with_soup(maxMinutes=None), "dish Soup, maxMinutes: it is empty"),
        (with_soup(steps=[{"do": "stir"}]), "dish Soup, steps[0].times: it is missing"),
        (with_soup(steps=[{"do": "stir", "times": None}]), "dish Soup, steps[0].times: it is empty"),
        (with_soup(steps=[{"do": "sitr"}]), "dish Soup, steps[0].do: there is no step 'sitr'; did you"),
        (with_soup(steps=[{"times": 2}]), "dish Soup, steps[0].do: it is missing; write {do: stir}"),
        (with_soup(steps=[7]), "dish Soup, steps[0]: it should be an object"),
        (with_soup(name=[]), "dishes[0].name: it should be a valid string"),
        (with_soup(name="Feast"), "dish Feast: a feast serves at least 10"),
        (with_soup(name="Feast", serves="many"), "dish Feast, serves: it should be a valid integer"),
        ({"dishes": [BREAD]}, "dishes: it should have at least 2"),
        ({"dishes": [7] * 601}, "dishes: it has 601 entries; the limit is 600"),
        ({**with_soup(), "prices": dict.fromkeys("abc", "x")}, "prices: it has 3 entries; the limit is 2"),
        ({**with_soup(), "prices": {"": 1}}, "prices[''"),
        ({}, "dishes: it is missing"),
        ([], "this is not a menu: it should be an object with dishes"),
        ({"total": 9, "tip": 1}, "this is a bill"),
        ({"format": 2, "courses": []}, "this menu has format 2, and this release reads up to 1"),
        (b" " * (2**20 + 1), "the menu is over the limit of 1 MB"),
        (b"dishes: [{name: A, name: B}, {name: C}]", "line 1: the key 'name' appears twice"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_one_mistake_is_one_fault_with_its_place(data, fault):
    [found] = faults(data)
    assert found.startswith(fault)


def test_the_value_under_a_misspelt_key_is_still_checked():
    assert [fault.field for fault in refusal(with_soup(serve=-1)).faults] == ["serve", "serves"]


def test_malformed_values_are_replaced_and_the_rest_is_kept_in_place():
    menu, report = read({"dishes": ["toast", {"name": "Soup", "serves": -1, "steps": [{"do": "stir"}]}]})
    _, soup = menu.dishes
    assert (soup.name, soup.serves, soup.steps[0].times) == ("Soup", 2, 1)
    assert len(report.faults) == 3
    assert report.is_placeholder(("dishes", 0, "name"))
    assert not report.is_placeholder(("dishes", 1), ("dishes", 1, "name"))
    assert report.has_placeholder(("dishes", 1))
    assert not report.has_placeholder(("dishes", 1, "name"))


def test_a_list_that_is_too_short_keeps_its_entries_and_their_faults():
    menu, report = read({"dishes": [{"name": "Soup", "serves": -1}]})
    assert [fault.field for fault in report.faults] == ["serves", "dishes"]
    assert menu.dishes[0].name == "Soup"


def test_a_games_finding_about_a_placeholder_is_dropped():
    _, report = read(with_soup(serves=-1))
    for index in range(2):
        report.fault(("dishes", index, "serves"), "it is too few")
        report.warn(("dishes", index, "serves"), "it is even")
    assert list(map(str, [*report.faults[1:], *report.warnings])) == [
        "dish Bread, serves: it is too few",
        "dish Bread, serves: it is even",
    ]


def test_checking_stops_at_the_limit_of_faults():
    found = faults({"dishes": [7] * 600})
    assert found[MOST_FAULTS:] == [f"checking stopped after {MOST_FAULTS} faults"]


def test_a_refusal_crosses_between_processes():
    error = refusal(with_soup(serves=-1))
    copy = pickle.loads(pickle.dumps(error))
    assert (str(copy), copy.faults) == (str(error), error.faults)
