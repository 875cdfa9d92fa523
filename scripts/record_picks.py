"""Records a model's picks for Watch on the pack's gauges: python -m scripts.record_picks ollama:NAME"""

import json
import sys
from collections.abc import Iterator
from datetime import date

from aquascope.ai_engine.providers import connect
from aquascope.locks.menus import Prompt
from aquascope.map_roles.watch import offer
from aquascope.sources.pack import DEFAULT_PACK
from scripts.steps import ROOT

FILE = ROOT / "explorer/recorded-picks.json"
# Nobody is waiting on a page.
PATIENCE_S = 600
# Those that the page suggests, in case the run is cut short.
FIRST = ("uk_ea/3400TH", "usgs/01013500", "usgs/01463500", "hubeau/F700000103")


def watch_prompts(today: date) -> Iterator[Prompt]:
    """A prompt holds the catalogue's words alone, so many gauges share one."""
    menus = (offer(gauge, None, DEFAULT_PACK, today).menu for gauge in (*FIRST, *DEFAULT_PACK.recorded))
    return (menu.prompt() for menu in menus if menu)


def record(name: str) -> None:
    model, today = connect(model=name), date.today()
    assert model
    send, replies = model.send, dict[str, str]()
    model.send = lambda post, _: send(post, PATIENCE_S)
    for prompt in watch_prompts(today):
        if prompt.text in replies:
            continue
        if (reply := model.answer(prompt)).text is None:
            sys.exit(f"{reply.silence}, so the recording ends here.")
        replies[prompt.text] = reply.text
        content = {"model": model.name, "date": today.isoformat(), "replies": replies}
        FILE.write_text(json.dumps(content, indent=2, ensure_ascii=False) + "\n", "utf-8")


if __name__ == "__main__":
    record(sys.argv[1])
