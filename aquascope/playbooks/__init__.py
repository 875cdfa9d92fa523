"""Playbooks are decision trees written as YAML. The planner turns one into a study for a site."""

from aquascope.playbooks.mistakes import require_valid, validate
from aquascope.playbooks.planner import Declined, decline, open_fields, plan, reconnoitre, with_defaults
from aquascope.playbooks.schema import Playbook, load, names

__all__ = [
    "Declined",
    "Playbook",
    "decline",
    "load",
    "names",
    "open_fields",
    "plan",
    "reconnoitre",
    "require_valid",
    "validate",
    "with_defaults",
]
