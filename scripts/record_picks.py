"""Records a model's picks for Watch on the pack's gauges: python -m scripts.record_picks ollama:NAME"""

import json
import sys
from datetime import date

from aquascope.ai_engine.providers import connect
from aquascope.locks.menus import Prompt
from aquascope.map_roles.watch import offer
from aquascope.sources.pack import DEFAULT_PACK
from scripts.steps import ROOT

FILE = ROOT / "explorer/recorded-picks.json"
# Nobody is waiting on a page.
PATIENCE_S = 600


def watch_prompts(today: date) -> list[Prompt]:
    """A prompt holds the catalogue's words alone, so many gauges share one."""
    menus = (offer(station.id, None, DEFAULT_PACK, today).menu for station in DEFAULT_PACK.recorded.values())
    return list(dict.fromkeys(menu.prompt() for menu in menus if menu))


def record(name: str) -> None:
    model, today = connect(model=name), date.today()
    assert model
    send, replies = model.send, {}
    model.send = lambda post, _: send(post, PATIENCE_S)
    for prompt in watch_prompts(today):
        if (reply := model.answer(prompt)).text is None:
            sys.exit(f"{reply.silence}, so nothing was written.")
        replies[prompt.text] = reply.text
    content = {"model": model.name, "date": today.isoformat(), "replies": replies}
    FILE.write_text(json.dumps(content, indent=2, ensure_ascii=False) + "\n", "utf-8")


if __name__ == "__main__":
    record(sys.argv[1])
