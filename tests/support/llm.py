"""A loopback Chat Completions server with scripted replies, and OpenAI's check of the history."""

import json
import re
import threading
import time
import uuid
from contextlib import suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass(frozen=True)
class Refusal:
    status: int
    message: str = "scripted failure"
    code: str | None = None


@dataclass(frozen=True)
class Raw:
    """Chunks sent as they are. A number is a pause in seconds, and text is a whole line."""

    chunks: list


def chunk(finish=None, **delta):
    return {"choices": [{"index": 0, "delta": delta, "finish_reason": finish}]}


def in_turn(*replies):
    """A script that gives these replies in order, and then the last one for ever."""
    left = list(replies)
    return lambda request: left.pop(0) if len(left) > 1 else left[0]


def said(request):
    """The person's latest words, without the robot's note before them."""
    texts = [m["content"] for m in request["messages"] if m["role"] == "user"]
    return [text for text in texts if isinstance(text, str)][-1].rpartition("\n\n")[2]


def history_error(messages):
    pending = set()
    for message in messages:
        if message["role"] == "tool":
            if message.get("tool_call_id") not in pending:
                return "a message with role 'tool' must answer a preceding entry of 'tool_calls'"
            pending.remove(message["tool_call_id"])
        elif pending:
            break
        else:
            pending = {call["id"] for call in message.get("tool_calls") or []}
    return f"these 'tool_calls' have no tool message: {sorted(pending)}" if pending else None


class ScriptedLLM:
    """`script(request)` gives text, [(tool, arguments), ...], a status, a Refusal or a Raw."""

    def __init__(self, script, first_token_s=0.0, tokens_per_s=1e9, models=("scripted",)):
        self.script = script
        self.first_token_s = first_token_s
        self.tokens_per_s = tokens_per_s
        self.models = models
        self.requests = []
        self.request_times = []
        self.headers = []
        self.listed_with = []  # the key of each request for the list of models
        self.invalid = []  # what was wrong with each history that it refused

    def __enter__(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), type("H", (_Handler,), {"llm": self}))
        self.base_url = f"http://127.0.0.1:{self._server.server_port}/v1"
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()


def _chunks(reply):
    if isinstance(reply, str):  # a token is a word or a punctuation mark
        tokens = re.findall(r"\s*[A-Za-z0-9]+|\s*\w{1,2}|\s*\S|\s+", reply)
        return [*(chunk(content=token) for token in tokens), chunk("stop")]
    parts = []
    for index, (name, arguments) in enumerate(reply):
        text = json.dumps(arguments)
        call = {"id": f"call_{uuid.uuid4().hex[:24]}", "type": "function"}
        parts.append({"index": index, **call, "function": {"name": name, "arguments": ""}})
        pieces = (text[at : at + 4] for at in range(0, len(text), 4))
        parts += [{"index": index, "function": {"arguments": piece}} for piece in pieces]
    return [*(chunk(tool_calls=[part]) for part in parts), chunk("tool_calls")]


class _Handler(BaseHTTPRequestHandler):
    disable_nagle_algorithm = True

    def log_message(self, *_):
        pass

    def handle(self):
        with suppress(ConnectionError):  # an interrupted client hangs up in mid-reply
            super().handle()

    def do_GET(self):
        self.llm.listed_with.append(self.headers["Authorization"])
        models = [{"id": name, "object": "model"} for name in self.llm.models]
        self._json(200, {"object": "list", "data": models})

    def do_POST(self):
        body = self.rfile.read(length := int(self.headers["Content-Length"]))
        if len(body) < length:
            return
        request, began = json.loads(body), time.monotonic()
        self.llm.requests.append(request)
        self.llm.request_times.append(began)
        self.llm.headers.append(self.headers)
        if problem := history_error(request["messages"]):
            self.llm.invalid.append(problem)
        reply = Refusal(400, problem) if problem else self.llm.script(request)
        reply = Refusal(reply) if isinstance(reply, int) else reply
        if isinstance(reply, Refusal):
            self._json(reply.status, {"error": {"message": reply.message, "code": reply.code}})
        elif isinstance(reply, Raw):
            self._stream(reply.chunks, began)
        else:
            head = {"id": "c", "object": "chat.completion.chunk", "created": 0, "model": "scripted"}
            self._stream([*(head | part for part in _chunks(reply)), "data: [DONE]"], began)

    def _stream(self, chunks, began):
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        for index, part in enumerate(chunks):
            due = began + self.llm.first_token_s + index / self.llm.tokens_per_s
            time.sleep(part if isinstance(part, int | float) else max(0, due - time.monotonic()))
            if isinstance(part, str | dict):
                line = part if isinstance(part, str) else f"data: {json.dumps(part)}"
                self.wfile.write(f"{line}\n\n".encode())

    def _json(self, status, payload):
        body = json.dumps(payload).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)
