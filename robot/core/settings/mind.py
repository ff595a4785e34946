from typing import Annotated, Any

from pydantic import Field

from robot.core.section import AnyCase, Folder, OnPage, Section, WebAddress
from robot.core.settings.hours import Hours


class Llm(Section):
    """The language model. Its key is OPENAI_API_KEY, in the environment or a .env file."""

    base_url: Annotated[WebAddress, OnPage(key="OPENAI_API_KEY")] = ""
    """Any OpenAI-compatible server, such as "http://localhost:11434/v1". It needs no key."""
    model: Annotated[str, OnPage()] = ""
    """Empty for gpt-6-luna at OpenAI, or for another server's only model."""
    persona: str = ""
    """Who the robot is and how it talks. Empty for the language's own: in Japanese, です・ます."""
    reply_chars: int = Field(0, ge=0, le=4000)
    """The length to keep replies under. 0 for the language's own: 250, or 100 in Japanese."""
    history_chars: int = Field(8000, ge=0, le=400_000)
    """The most conversation in a request. Raising it also lifts the fit to 4,096 tokens."""
    max_rounds: int = Field(8, ge=1, le=50)
    """Requests in one turn, as the model calls tools."""
    deadline_s: float = Field(45, gt=0, le=600)
    """A turn is given up after this long."""
    daily_requests: int = Field(1000, ge=0)
    """Protects your bill. 0 for no cap."""
    early_request: bool = True
    """Ask before the person has surely finished. Faster; some requests are wasted."""
    extra: dict[str, Any] = Field(default_factory=dict)
    """More fields for each request, such as { temperature = 0.2 }."""


class Tools(Section):
    """What the model and the offline commands can call. `robot tools` lists them."""

    folders: tuple[Folder, ...] = ()
    """Folders of your own Python files."""
    choice: Annotated[str, AnyCase] = "auto"
    """auto, none, required, or the name of a tool that the model must call first."""
    disabled: tuple[str, ...] = ()
    """Tools that never run."""
    confirm: tuple[str, ...] = ()
    """Tools that run only after a spoken yes."""
    timeout_s: float = Field(15, gt=0, le=600)
    """A tool is given up after this long."""


class Conversation(Section):
    """Taking turns."""

    silence_ms: int = Field(700, ge=200, le=5000)
    """The silence that ends a request which sounds complete. A command ends at once. Until you
    set this, a plainly whole question ends after 500."""
    patience_ms: int = Field(2000, ge=200, le=10_000)
    """The silence that ends a request which sounds unfinished."""
    follow_up_s: float = Field(5, ge=0, le=60)
    """How long after a reply you can speak with no wake word. 0 for never."""
    follow_ups: int = Field(4, ge=0, le=100)
    """How many times in a row, so that a television cannot hold a conversation."""
    interrupt_by_speech: bool = True
    """false leaves interruption to the wake word and the button."""
    quiet_hours: Annotated[Hours, OnPage()] = ()
    """From and until, such as ["22:00", "07:00"]. Only rings and replies sound then."""


class Log(Section):
    """The log, as the journal gets it."""

    transcripts: bool = False
    """Include what was said. A terminal always shows it."""


class Commands(Section):
    """Requests that are answered with no model."""

    enabled: bool = True
    """false sends every request to the model."""
