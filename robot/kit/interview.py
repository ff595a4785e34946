"""What `robot init` learns, from its own questions and from a skill's."""

from dataclasses import dataclass, field

import typer


@dataclass
class Answers:
    changes: dict[str, str] = field(default_factory=dict)  # settings, by dotted name
    keys: dict[str, str] = field(default_factory=dict, repr=False)  # secrets; empty is unchanged


def ask_for_a_key(title: str, on_enter: str) -> str:
    question = f"{title} (not shown; Enter to {on_enter})"
    while True:
        key: str = typer.prompt(question, "", hide_input=True, show_default=False).strip()
        if key.isascii() and key.isprintable():
            return key
        typer.echo("That holds a character that no key has. Copy it again.")
