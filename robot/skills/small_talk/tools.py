"""Games of chance. A model is not offered these, to keep its requests short."""

import random

from robot.core.answers import Answer
from robot.core.errors import ToolError
from robot.core.services import Asker
from robot.core.tool import built_in
from robot.language import Locale
from robot.language.wording import say_list

MOST_DICE = 10
MOST_SIDES = 1000

_game = built_in(announce=True, trivial=True, for_model=False, repeatable=True)


@_game
def flip_coin(locale: Locale) -> Answer:
    """Heads or tails."""
    side = random.choice(["heads", "tails"])
    return Answer({"side": side}, locale.say(f"small_talk.{side}"))


@_game
def roll_die(locale: Locale, sides: int = 6, dice: int = 1) -> Answer:
    """Roll one die, or several."""
    if not (2 <= sides <= MOST_SIDES and 1 <= dice <= MOST_DICE):
        raise ToolError(locale.say("small_talk.dice_range", dice=MOST_DICE, sides=MOST_SIDES))
    rolls = [random.randint(1, sides) for _ in range(dice)]
    key = "small_talk.rolled" if dice == 1 else "small_talk.rolled_several"
    say = locale.say(key, rolls=say_list(locale, [str(roll) for roll in rolls]), total=sum(rolls))
    return Answer({"rolls": rolls}, say)


@_game
def tell_joke(asker: Asker, locale: Locale) -> Answer:
    """The one after the last, or any to begin with."""
    jokes: list[str] = locale.of("small_talk")["jokes"]
    told = [jokes.index(last.result) for last in asker.last_calls if last.result in jokes]
    joke = jokes[(told[-1] + 1) % len(jokes)] if told else random.choice(jokes)
    return Answer(joke, joke)
