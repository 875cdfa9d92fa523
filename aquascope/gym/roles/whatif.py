"""What if on the bench. `want` is `ask`, or terms such as `rain:-20` and `take:0.2@5-9`, to three figures."""

from aquascope.core.facts.scenarios import LIMITS, Scenario
from aquascope.gym.roles.requests import Outcome, Request, Trial
from aquascope.locks.picks import ModelReply
from aquascope.map_roles.what_if.reading import read_what_if
from aquascope.sources.pack import Pack


def terms(scenario: Scenario) -> str:
    seasons = {lever: f"@{months[0]}-{months[-1]}" for lever, months in scenario.months.items()}
    return " ".join(
        f"{name}:{getattr(scenario, lever):.3g}{seasons.get(lever, '')}"
        for name, lever in zip(("rain", "warm", "evap", "take"), LIMITS, strict=True)
        if getattr(scenario, lever)
    )


def trial(request: Request, _: Pack) -> Trial:
    lat = float(request.given.get("lat", 45))

    def outcome(reply: ModelReply | None) -> Outcome:
        read = read_what_if(request.words, reply, lat=lat)
        reading = terms(read.scenario) if read.scenario else "ask"
        right = request.accepts(reading)
        return Outcome(reading, right, not right and reading != "ask", (read.line,), read.who)

    return Trial(read_what_if(request.words, lat=lat).prompt, outcome)
