"""A study from a brief in plain words to a graded answer and its report."""

from aquascope.studio.coordinator import Studio
from aquascope.studio.replies import Reply
from aquascope.studio.workspace import Workspace

__all__ = ["Reply", "Studio", "Workspace"]
