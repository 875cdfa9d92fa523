"""Watch: what a gauge's numbers rest on, and approved questions about it. Every request is made of ids."""

from aquascope.map_roles.watch.catalogue import QuestionId
from aquascope.map_roles.watch.role import Offer, Watch, offer, settle, watch

__all__ = ["Offer", "QuestionId", "Watch", "offer", "settle", "watch"]
