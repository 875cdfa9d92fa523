"""Solve's Coordinator. A model may name the playbook for a problem that the rules cannot place, and nothing else."""

from aquascope import playbooks
from aquascope.ai_engine.providers import Model
from aquascope.locks import picks
from aquascope.locks.menus import Choice, Menu, options
from aquascope.playbooks import Playbook
from aquascope.playbooks.reading import read


def placed(problem: str, model: Model) -> tuple[Playbook | None, str]:
    """The model's choice and the line that says so. Neither, if the rules have a reading or know it is out of scope."""
    reading = read(problem)
    if reading.playbook or reading.other_topic:
        return None, ""
    books = [playbooks.load(name) for name in reading.rivals or playbooks.names()]
    choice = Choice("playbook", "Which study answers the problem?", options("b", [book.title for book in books]))
    menu = Menu("coordinator", problem, (choice,))
    verdict = picks.settle(menu, model.answer(menu.prompt()))
    if "playbook" not in verdict.picks:
        return None, verdict.line
    book = books[verdict.picks["playbook"]]
    return book, f"The rules could not place the problem, and {model.name} chose the study “{book.title}”."
