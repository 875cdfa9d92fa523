"""The crew, as plain functions. Each takes a workspace and returns the next, so any orchestrator can drive them."""

from aquascope.studio.roles.analysts import run
from aquascope.studio.roles.author import author_report
from aquascope.studio.roles.consultant import consult
from aquascope.studio.roles.critic import critique
from aquascope.studio.roles.interpreter import interpret
from aquascope.studio.roles.inventory import scout
from aquascope.studio.roles.methodologist import plan

__all__ = ["author_report", "consult", "critique", "interpret", "plan", "run", "scout"]
