"""What a model was asked, and what that cost."""

from typing import Self

from msgspec.structs import replace

from aquascope.core.numbers import count
from aquascope.core.value import Value
from aquascope.locks.picks import ModelReply, ModelUse


class Booking(Value, frozen=True):
    """One role's calls to one model."""

    model: str
    role: str
    calls: int = 0
    use: ModelUse = ModelUse()


class Ledger(Value, frozen=True):
    """`held_back` is true once the spend ceiling has stopped a call."""

    entries: tuple[Booking, ...] = ()
    held_back: bool = False

    @property
    def usd(self) -> float:
        return sum(entry.use.usd for entry in self.entries)

    def booked(self, role: str, reply: ModelReply) -> Self:
        if reply.text is None and reply.fault == "ceiling":
            return replace(self, held_back=True)
        entries = {(entry.model, entry.role): entry for entry in self.entries}
        entry, new = entries.get((reply.model, role), Booking(reply.model, role)), reply.use or ModelUse()
        old = entry.use
        use = ModelUse(
            old.tokens_in + new.tokens_in,
            old.tokens_out + new.tokens_out,
            old.usd + new.usd,
            old.assumed or new.assumed,
        )
        entries[reply.model, role] = replace(entry, calls=entry.calls + 1, use=use)
        return replace(self, entries=tuple(entries.values()))

    def line(self) -> str:
        """For a report's footer. Empty if no model was asked."""
        sentences = [
            f"Calls to {model}: {', '.join(_calls(entry) for entry in self.entries if entry.model == model)}."
            for model in dict.fromkeys(entry.model for entry in self.entries)
        ]
        usd = f"${self.usd:.2f}" if self.usd >= 0.01 else f"${max(self.usd, 0.0001):.4f}"
        if self.usd and any(entry.use.assumed for entry in self.entries):
            sentences.append(f"The price is not known, so it was counted high, as {usd}.")
        elif self.usd:
            sentences.append(f"Cost at list prices: {usd}.")
        if self.held_back:
            sentences.append("The spend ceiling held a call back, and the rules did that work.")
        return " ".join(sentences)


def _calls(entry: Booking) -> str:
    tokens = entry.use.tokens_in + entry.use.tokens_out
    return f"{entry.role} {entry.calls}" + f" ({count(tokens, 'token')})" * bool(tokens)
