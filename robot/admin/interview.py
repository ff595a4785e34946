"""`robot init`'s questions. Enter keeps what is set now, and nothing is saved here."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from operator import attrgetter
from unicodedata import normalize

import typer
from babel import Locale

from hardware.audio import portaudio
from hardware.errors import HardwareError
from robot.core.server_key import OPENAI_URL, key_for
from robot.core.settings import Settings, languages
from robot.core.settings.mind import Llm
from robot.kit.interview import Answers, ask_for_a_key
from robot.kit.skill import installed
from robot.mind.model.failures import ModelError
from robot.mind.model.server import Server

_BOARDS = {"pca9685": "A PCA9685 board", "pantilthat": "Pimoroni's Pan-Tilt HAT", "none": "None"}
_SERVERS = {
    "none": "None: the head, clock, timers and memory work without one",
    "openai": "OpenAI, with a key",
    "other": "Another OpenAI-compatible server, such as Ollama or llama.cpp",
}
_OLLAMA = "http://localhost:11434/v1"
_MOST_LISTED = 20


def interview(now: Settings) -> Answers:
    with suppress(ImportError):  # without it, `input` prompts on C's stderr, which audio silences
        import readline  # noqa: F401
    tongues = {code: Locale(code).get_display_name() or code for code in languages()}
    chosen = {
        "language": _choose("Language", tongues, now.language),
        "audio.input": _device("microphone", now.audio.input),
        "audio.output": _device("speaker", now.audio.output),
        "servos.backend": _choose("Servo board", _BOARDS, now.servos.backend),
    }
    url, model, key = _model_server(now.llm)
    chosen |= {"llm.base_url": url, "llm.model": model}
    keys = {"OPENAI_API_KEY": key}
    for answers in (skill.interview(now) for skill in installed().values() if skill.interview):
        chosen |= answers.changes
        keys |= answers.keys
    return Answers(
        {name: value for name, value in chosen.items() if value != attrgetter(name)(now)},
        {name: key for name, key in keys.items() if key},
    )


def _choose(title: str, options: Mapping[str, str], now: str) -> str:
    numbered = {str(number): value for number, value in enumerate(options, 1)}
    typer.secho(f"\n{title}", bold=True)
    for number, value in numbered.items():
        typer.echo(f"  {number}  {options[value]}")
    default = next((number for number, value in numbered.items() if value == now), "1")
    while (answer := normalize("NFKC", typer.prompt("Number", default)).strip()) not in numbered:
        typer.echo(f"Type a number from 1 to {len(numbered)}.")
    return numbered[answer]


def _device(side: portaudio.Side, now: str) -> str:
    try:
        devices = portaudio.list_devices(side)
    except HardwareError as error:
        typer.echo(f"\n{error}")
        return now
    if not devices:
        typer.echo(f"\nNo {side} was found. Plug one in, and run `robot init` again.")
        return now
    # On bare ALSA the default card often has no microphone, and then it is no choice.
    options = {"": "The system's default"} if any(device.default for device in devices) else {}
    options |= {device.name: device.name for device in devices if device.name != "default"}
    return _choose(side.capitalize(), options | ({now: now} if now else {}), now)


def _model_server(now: Llm) -> tuple[str, str, str]:
    """The address, the model and a new key. Each may be empty."""
    has_key = bool(key_for("OPENAI_API_KEY", OPENAI_URL))
    was = "other" if now.base_url else "openai" if has_key else "none"
    kind = _choose("Language model, for conversation", _SERVERS, was)
    model = now.model if kind == was else ""
    if kind == "none":
        if has_key:
            typer.echo(
                "The robot asks OpenAI until you remove OPENAI_API_KEY from .env or the shell."
            )
        return "", model, ""
    if kind == "openai":
        return (
            "",
            model,
            ask_for_a_key("Its key", "keep the present one" if has_key else "add it later"),
        )
    url = _address(now.base_url or _OLLAMA)
    present = key_for("OPENAI_API_KEY", url)
    key = ask_for_a_key("Its key", "keep the present one" if present else "use none")
    return url, _model(Server(url, key or present), model), key


def _address(default: str) -> str:
    while True:
        try:
            return Llm(base_url=typer.prompt("Its address", default)).base_url or default
        except ValueError:
            typer.echo(f"It should start with http:// or https://, as in {_OLLAMA}")


def _model(server: Server, now: str) -> str:
    try:
        names = asyncio.run(model_names(server))
    except ModelError:
        typer.echo("The server does not list its models. `robot doctor` will say what is wrong.")
        names = []
    if 0 < len(names) <= _MOST_LISTED:
        return _choose("Model: it must support tools", {name: name for name in names}, now)
    return str(typer.prompt("The model's name", now, show_default=bool(now)).strip())


async def model_names(server: Server) -> list[str]:
    from robot.mind.model.client import Client

    client = Client(server, "", {})
    try:
        return await client.model_names()
    finally:
        await client.close()
