"""Getting a usable answer to one prompt, or a finding that says why there is none. Safe to share among threads."""

import os
import random
import threading
import time
from pathlib import Path

import anthropic
from anthropic.types import Message

from deckwright.deck.drivers.claude.budget import Budget, with_usage
from deckwright.deck.drivers.claude.models import number_set
from deckwright.deck.drivers.claude.prompts import Prompt
from deckwright.deck.drivers.claude.replies import text_of
from deckwright.findings import Failure, Finding, excerpt
from deckwright.workflow.project.files import RECORDS_FOLDER, write_aside

#: Where a reply waits from the moment that it is paid for until its file is written.
REPLIES_FOLDER = f"{RECORDS_FOLDER}/replies"
MOST_SENDS, MOST_ANSWERS, MOST_PAUSES = 4, 2, 4
FIRST_WAIT_SECONDS, LONGEST_WAIT_SECONDS = 1.0, 90.0
#: What the SDK raises when a stream lacks a field or an event that the protocol requires.
_MALFORMED = (AssertionError, AttributeError, IndexError, RuntimeError, TypeError, ValueError)
_REMINDER = (
    "An earlier reply did not hold what is ordered. No tool writes files here: your reply is the file."
)
_HOPELESS = {
    "refusal": "the model declined to write it",
    "model_context_window_exceeded": "the order and its reply do not fit the model's context",
}


class _Broken(Exception):
    """The request failed in a way that the next one may not."""

    def __init__(self, reason: str, wait: float = 0) -> None:
        super().__init__(reason)
        self.wait = wait


class _Rejected(Exception):
    """The server does not take the request as it is."""


class Client:
    def __init__(self, root: Path, budget: float) -> None:
        self._folder = root / REPLIES_FOLDER
        self._budget = Budget(root, budget)
        self._most_tokens = int(number_set("DECKWRIGHT_MAX_TOKENS", 64_000))
        try:
            self._api = anthropic.Anthropic(
                # The SDK would wait however long it is told to, and never retries a stream that has begun.
                max_retries=0,
                timeout=number_set("DECKWRIGHT_TIMEOUT", 300),
                # Small servers drop a connection after a stream without saying so.
                default_headers={"Connection": "close"} if os.environ.get("ANTHROPIC_BASE_URL") else None,
            )
        except anthropic.AnthropicError as error:
            raise Failure(Finding("driver.credentials", f"the credentials cannot be read: {error}")) from None
        key = self._api.api_key or self._api.auth_token or ""
        #: A dummy such as "x" is no secret.
        self._secrets = [each for each in (self._api.api_key, self._api.auth_token) if each and len(each) > 7]
        if not (key or self._api.credentials):
            raise Failure(Finding("driver.credentials", "ANTHROPIC_API_KEY is not set"))
        if not (key.isascii() and key.isprintable()):
            raise Failure(Finding("driver.credentials", "the key holds a character that no key has"))
        #: The models for which the server refused caching or thinking.
        self.plain_models: set[str] = set()
        self._warm: dict[str, threading.Event] = {}
        self._halt: Finding | None = None
        self._cancelled = threading.Event()

    def carry_on(self) -> None:
        """What stopped one stage, such as a review that the server cannot do, need not stop the next."""
        self._halt = None

    def cancel(self) -> None:
        self._halt = Finding("driver.failed", "the run was stopped")
        self._cancelled.set()

    def ask(self, prompt: Prompt) -> str:
        """Raises Failure. A reply that an earlier run paid for is not asked for again."""
        kept = self._folder / prompt.identity
        if kept.is_file():
            return kept.read_bytes().decode(errors="replace")
        mine = threading.Event()
        warm = self._warm.setdefault(prompt.prefix, mine)
        if warm is not mine:
            # A prefix can be read from the cache only once the reply to its first request has begun.
            warm.wait()
        try:
            content = self._answer(prompt).encode(errors="replace")
        finally:
            warm.set()
        write_aside(kept, content, kept.with_suffix(".draft"))
        return content.decode()

    def forget(self, prompt: Prompt) -> None:
        (self._folder / prompt.identity).unlink(missing_ok=True)

    def _answer(self, prompt: Prompt) -> str:
        tokens = prompt.role.max_tokens
        for _ in range(MOST_ANSWERS):
            tokens = min(tokens, self._most_tokens)
            message = self._turn(prompt._replace(role=prompt.role._replace(max_tokens=tokens)))
            stop = message.stop_reason or ""
            if stop in ("end_turn", "stop_sequence"):
                text, said = prompt.extract(message), text_of(message)
                # No model is shown the key, so a reply that quotes it is a proxy's complaint.
                quotes_key = any(secret in said or secret in (text or "") for secret in self._secrets)
                if text is not None and not quotes_key:
                    return text
                fault = "quotes the key" if quotes_key else "is not what was ordered"
                reason = f"the reply {fault}: {excerpt(self._without_key(said), 60)}"
                prompt = prompt._replace(request=f"{prompt.request}\n\n{_REMINDER}")
            elif stop == "max_tokens":
                reason, tokens = f"the reply was cut off at {tokens} tokens", tokens * 2
            else:
                reason = _HOPELESS.get(stop, f"the reply stopped for {stop}")
                if stop in _HOPELESS:
                    break
        raise Failure(self._finding("driver.failed", f"{prompt.role.model}: {reason}"))

    def _turn(self, prompt: Prompt) -> Message:
        message = self._delivered(prompt)
        while message.stop_reason == "pause_turn" and len(prompt.paused) < MOST_PAUSES:
            prompt = prompt._replace(paused=(*prompt.paused, message))
            message = self._delivered(prompt)
        message.content[:0] = [block for turn in prompt.paused for block in turn.content]
        return message

    def _delivered(self, prompt: Prompt) -> Message:
        model, sends = prompt.role.model, 0
        plain = model in self.plain_models
        while True:
            try:
                return self._send(prompt, plain)
            except _Rejected as error:
                if plain:
                    raise Failure(self._finding("driver.failed", f"{model}: {error}")) from None
                plain = True
            except _Broken as error:
                sends += 1
                if sends == MOST_SENDS or error.wait > LONGEST_WAIT_SECONDS:
                    later = f"; it asks for a wait of {error.wait:.0f} s" if error.wait else ""
                    raise self._halted("driver.failed", f"gave up on {model}: {error}{later}") from None
                backoff = FIRST_WAIT_SECONDS * 3 ** (sends - 1) * random.uniform(0.75, 1.25)
                self._cancelled.wait(error.wait or backoff)

    def _send(self, prompt: Prompt, plain: bool) -> Message:
        self._require_running()
        try:
            reserved = self._budget.reserve(prompt.worst_case())
        except Failure as failure:
            self._halt = self._halt or failure.finding
            raise Failure(self._halt) from None
        entry, began = reserved._replace(dollars=0, assumed=False), time.monotonic()
        try:
            self._require_running()
            with self._api.messages.stream(**prompt.parameters(plain)) as stream:
                entry = reserved
                if plain:
                    self.plain_models.add(prompt.role.model)
                for _ in stream:
                    self._warm[prompt.prefix].set()
                    if self._cancelled.is_set():
                        self._require_running()
                message = stream.get_final_message()
            if message.stop_reason is None:
                raise _Broken("the stream ended before the reply did")
            entry = with_usage(reserved, message.usage)
            return message
        except anthropic.APIStatusError as error:
            raise self._meaning_of(error) from None
        except anthropic.APITimeoutError:
            entry = reserved
            raise _Broken("the server went silent") from None
        except anthropic.APIConnectionError:
            raise _Broken(f"the connection to {self._api.base_url.host} failed") from None
        except anthropic.CredentialsError as error:
            raise self._halted("driver.credentials", f"the credentials cannot be used: {error}") from None
        except _MALFORMED as error:
            raise _Broken(f"the reply does not follow the Messages protocol ({error})") from None
        finally:
            self._budget.settle(entry._replace(seconds=round(time.monotonic() - began, 2)))

    def _meaning_of(self, error: anthropic.APIStatusError) -> Exception:
        status = error.status_code
        detail = error.body.get("error") if isinstance(error.body, dict) else None
        said = self._without_key(str(detail.get("message") if isinstance(detail, dict) else error.message))
        # An error inside a stream comes with the stream's own status, 200.
        reason = f"{'the stream failed' if status == 200 else f'status {status}'}, {excerpt(said, 200)}"
        if status in (401, 402, 403):
            return self._halted("driver.credentials", f"the API refused the key ({reason})")
        if status == 404:
            return self._halted("driver.failed", f"there is no such model or address ({reason})")
        if status in (200, 408, 409, 429) or status >= 500:
            wait = error.response.headers.get("retry-after", "")
            return _Broken(reason, float(wait) if wait.replace(".", "", 1).isdecimal() else 0)
        return _Rejected(reason)

    def _require_running(self) -> None:
        if self._halt:
            raise Failure(self._halt)

    def _halted(self, code: str, message: str) -> Failure:
        """A failure that every other request would meet too. Those in flight may still finish."""
        self._halt = self._halt or self._finding(code, message)
        return Failure(self._halt)

    def _finding(self, code: str, message: str) -> Finding:
        return Finding(code, self._without_key(message))

    def _without_key(self, text: str) -> str:
        """A proxy may quote the key, and findings are written to files. Use it before shortening a text."""
        for secret in self._secrets:
            text = text.replace(secret, "[key]")
        return text
