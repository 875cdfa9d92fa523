"""The Studio's roles as the steps of a CrewAI flow. It needs no model and no key.

pip install crewai
python examples/crewai_studio.py --lat 51.415 --lon -0.308 [--out FOLDER]
"""

import argparse
import os

# CrewAI reads these as it is imported, and would otherwise report the run to its makers.
os.environ.setdefault("CREWAI_DISABLE_TELEMETRY", "true")
os.environ.setdefault("CREWAI_DISABLE_VERSION_CHECK", "true")
os.environ.setdefault("CREWAI_TRACING_ENABLED", "false")

from crewai.flow.flow import Flow, listen, router, start

from aquascope.studio import Studio, roles
from aquascope.studio.workspace import Workspace


def study(problem: str, lat: float, lon: float) -> Studio:
    """Each step hands the workspace to the next."""
    latest = [Studio(lat, lon).workspace]

    def hand_on(workspace: Workspace) -> None:
        latest[0] = workspace

    class Crew(Flow):
        @start()
        def consultant(self) -> None:
            briefed = roles.consult(latest[0], problem)
            hand_on(roles.consult(briefed, "just go") if briefed.question else briefed)

        @listen(consultant)
        def scout(self) -> None:
            hand_on(roles.scout(latest[0]))

        @router(scout)
        def methodologist(self) -> str:
            hand_on(roles.plan(latest[0]))
            return "planned" if latest[0].study else "stopped"

        @listen("planned")
        def analysts(self) -> None:
            hand_on(roles.interpret(roles.run(latest[0])))

        @listen(analysts)
        def author_and_critic(self) -> None:
            hand_on(roles.critique(roles.author_report(latest[0])))

    Crew().kickoff()
    return Studio.resume(latest[0])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("problem", nargs="?", default="The 100-year design flood for a road crossing")
    parser.add_argument("--lat", type=float, required=True)
    parser.add_argument("--lon", type=float, required=True)
    parser.add_argument("--out", help="Write the bundle to this folder.")
    given = parser.parse_args()

    studio = study(given.problem, given.lat, given.lon)
    print(studio.reply().text)
    if given.out:
        studio.export(given.out)


if __name__ == "__main__":
    main()
