"""Play Once Bitten with a program of your own. You only need to change `choose`.

python3 starter.py           plays by yourself
python3 starter.py ABC123    joins the class with that code, and plays its machine
"""

from __future__ import annotations

import json
import random
import sys
from http.cookiejar import MozillaCookieJar
from pathlib import Path
from typing import Any
from urllib.error import HTTPError
from urllib.parse import urlencode, urljoin
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

SERVER = "http://127.0.0.1:3000"
GAMES = 10


def choose(mine: list[int], theirs: list[int], free: list[int]) -> int:
    """Give the cell to play next. The lists hold cells, which are numbered like this:

    1 2 3
    4 5 6
    7 8 9
    """
    return random.choice(free)


# The server knows you by a cookie. This file keeps it, so that you are the same player next time.
COOKIE_FILE = Path(__file__).with_suffix(".cookies")
cookies = MozillaCookieJar(str(COOKIE_FILE))
browser = build_opener(HTTPCookieProcessor(cookies), ProxyHandler({}))


def ask(path: str, form: dict[str, str] | None = None) -> Any:
    """Fetch a page as JSON. With a form, post that first."""
    body = None if form is None else urlencode(form).encode()
    request = Request(urljoin(SERVER + "/", path), body, {"Accept": "application/json"})
    try:
        with browser.open(request, timeout=60) as answer:
            return json.load(answer)
    except HTTPError as refusal:
        is_ours = refusal.headers.get_content_type() == "application/json"
        sys.exit(json.load(refusal)["message"] if is_ours else str(refusal))
    except OSError as error:
        sys.exit(f"{SERVER} does not answer: {error}")


def play() -> Any:
    """Play one game to its end."""
    game = ask("new", {})
    width, height, _ = map(int, game["board"].split("x"))
    seat = 0 if game["first"] == "you" else 1
    while game["status"] == "playing":
        moves = game["moves"]
        free = [cell for cell in range(1, width * height + 1) if cell not in moves]
        cell = choose(moves[seat::2], moves[1 - seat :: 2], free)
        game = ask(game["url"], {"cell": str(cell)})
    return game


def main() -> None:
    if COOKIE_FILE.exists():
        cookies.load(ignore_discard=True)
    if len(sys.argv) > 1:
        ask("join", {"code": "".join(sys.argv[1:])})
    print("You are", ask("me")["name"])
    cookies.save(ignore_discard=True)
    for number in range(1, GAMES + 1):
        game = play()
        print(f"Game {number}: {game['status']}, after", *game["moves"])


if __name__ == "__main__":
    main()
