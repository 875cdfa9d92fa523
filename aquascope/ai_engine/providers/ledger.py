"""What a model was asked, and what that cost."""

from typing import Self

from msgspec.structs import replace

from aquascope.core.value import Value


class Entry(Value, frozen=True):
    """One role's calls to one model. `assumed` marks a cost counted at the assumed price."""

    model: str
    role: str
    calls: int
    tokens_in: int
    tokens_out: int
    usd: float
    assumed: bool = False


class Ledger(Value, frozen=True):
    """`ceiling` is the spend ceiling in USD, once it has held a call back."""

    entries: tuple[Entry, ...] = ()
    ceiling: float | None = None

    @property
    def usd(self) -> float:
        return sum(entry.usd for entry in self.entries)

    def plus(self, new: Entry) -> Self:
        entries = {(entry.model, entry.role): entry for entry in self.entries}
        old = entries.get((new.model, new.role))
        entries[new.model, new.role] = new if old is None else _summed(old, new)
        return replace(self, entries=tuple(entries.values()))

    def line(self) -> str:
        """For a report's footer. Empty if no model was asked."""
        sentences = []
        for model in dict.fromkeys(entry.model for entry in self.entries):
            sentences.append(f"{model}: {'; '.join(_use(entry) for entry in self.entries if entry.model == model)}.")
        if any(entry.assumed for entry in self.entries):
            sentences.append(f"The price is not known, so it was counted high, as {dollars(self.usd)}.")
        elif self.usd:
            sentences.append(f"Cost at list prices: {dollars(self.usd)}.")
        if self.ceiling is not None:
            sentences.append(f"The spend ceiling of {dollars(self.ceiling)} was reached, and the rules did the rest.")
        return " ".join(sentences)


def dollars(usd: float) -> str:
    return f"${usd:.2f}" if usd >= 0.01 or not usd else f"${max(usd, 0.0001):.4f}"


def _summed(old: Entry, new: Entry) -> Entry:
    return replace(
        new,
        calls=old.calls + new.calls,
        tokens_in=old.tokens_in + new.tokens_in,
        tokens_out=old.tokens_out + new.tokens_out,
        usd=old.usd + new.usd,
    )


def _use(entry: Entry) -> str:
    tokens = entry.tokens_in + entry.tokens_out
    return f"{entry.role}, {entry.calls} call{'s' * (entry.calls != 1)}" + f" and {tokens:,} tokens" * bool(tokens)
