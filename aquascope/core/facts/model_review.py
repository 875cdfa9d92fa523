"""What a review finds in a model's results. The subject is the file."""

from aquascope.core.facts.base import Claim, Wording
from aquascope.core.numbers import count, exact, number, quantity, setting
from aquascope.core.unit_system import WATER_SPEED
from aquascope.core.value import Day, Value


class Spot(Value, frozen=True):
    """It is one `among` that many cells or nodes that the check flagged."""

    where: str
    when: str
    among: int
    noun: str

    def company(self, what: str) -> str:
        return (
            f"It is {f'the only {self.noun}' if self.among == 1 else f'one of {count(self.among, self.noun)}'} {what}."
        )


class AtSpot(Claim, frozen=True):
    spot: Spot
    value: float
    limit: float

    def _words(self, label: str, figure: str, claim: str, rest: str) -> Wording:
        when = f", at {self.spot.when}" if self.spot.when else ""
        return Wording(
            f"In {self.basis.subject}, {claim} at {self.spot.where}{when}. {rest}", label, figure, self.spot.where
        )


class NegativeDepth(AtSpot, frozen=True):
    def wording(self) -> Wording:
        depth, rest = quantity(-self.value, "m"), self.spot.company("with water below the bed")
        return self._words(
            "Negative depth", depth, f"the depth is {depth}", f"{rest} Check the time step and the terrain."
        )


class FastWater(AtSpot, frozen=True):
    def wording(self) -> Wording:
        speed, rest = quantity(self.value, WATER_SPEED), self.spot.company(f"over {setting(self.limit, WATER_SPEED)}")
        advice = "Away from a spillway or a breach, that suggests instability."
        return self._words("Implausible velocity", speed, f"the water reaches {speed}", f"{rest} {advice}")


class LevelJump(AtSpot, frozen=True):
    def wording(self) -> Wording:
        jump, rest = quantity(self.value, "m"), self.spot.company(f"with a jump of over {setting(self.limit, 'm')}")
        advice = "Unless a sudden wave arrives there, that suggests instability."
        return self._words("Level jump", jump, f"the level changes by {jump} in one saved step", f"{rest} {advice}")


class BrokenLevel(AtSpot, frozen=True):
    def wording(self) -> Wording:
        rest = f"{self.spot.company('to lose its value')} The solution broke down: do not rely on later steps."
        return self._words("Level is not a number", "", "the level stops being a number", rest)


class Flicker(AtSpot, frozen=True):
    def wording(self) -> Wording:
        rest = self.spot.company(f"with {exact(self.limit)} or more") + " Unless tides explain it, try a shorter step."
        changes = count(self.value, "change")
        return self._words("Wet-dry flicker", changes, f"there are {changes} between wet and dry", rest)


class IsolatedWater(AtSpot, frozen=True):
    def wording(self) -> Wording:
        depth, rest = quantity(self.value, "m"), self.spot.company("ever wet alone")
        claim = f"water stands {depth} deep with only dry neighbours"
        return self._words("Isolated water", depth, claim, f"{rest} Look for a pit, a leak or a starting level.")


class Film(AtSpot, frozen=True):
    def wording(self) -> Wording:
        depth, rest = quantity(self.value, "m"), self.spot.company(f"wet but never over {setting(self.limit, 'm')}")
        return self._words("Thin film", depth, f"the depth peaks at {depth}", f"{rest} Films widen a mapped flood.")


class DeepWater(AtSpot, frozen=True):
    def wording(self) -> Wording:
        depth, rest = quantity(self.value, "m"), "That is worth a look if it is not a channel or a pit that you expect."
        return self._words("Deep water", depth, f"the saved depth peaks at {depth}", rest)


class NeverWet(Claim, frozen=True):
    wet_m: float

    def wording(self) -> Wording:
        text = f"In {self.basis.subject}, no water is ever deeper than {setting(self.wet_m, 'm')}. Check the inflows."
        return Wording(text, "The model stays dry")


class VolumeError(Claim, frozen=True):
    area: str
    percent: float
    limit: float

    def wording(self) -> Wording:
        error = quantity(self.percent, "%")
        text = (
            f"In {self.basis.subject}, the area {self.area} has a volume error of {error}, which is over "
            f"{setting(self.limit, '%')}. The error is the whole area's, and has no one place."
        )
        return Wording(text, "Volume error", error, self.area)


class PeakTiming(Claim, frozen=True):
    gauge: str
    modelled: str
    observed: Day
    late_hours: float

    def wording(self) -> Wording:
        gap, side = quantity(abs(self.late_hours), "h", 2), "late" if self.late_hours > 0 else "early"
        text = (
            f"In {self.basis.subject}, the water at {self.gauge} peaks at {self.modelled}, about {gap} {side}: "
            f"the gauge peaked on {self.observed.day} {self.observed:%b %Y}. That matters if the run is of that event."
        )
        return Wording(text, f"Peak is {side}", gap, self.gauge)


class MissedFlood(Claim, frozen=True):
    record: str

    def wording(self) -> Wording:
        return Wording(f"{self.record}, but {self.basis.subject} stays dry there.", "Dry where a flood was recorded")


class AtHead(AtSpot, frozen=True):
    """`unit` is empty where the model states none."""

    unit: str


class DryCell(AtHead, frozen=True):
    def wording(self) -> Wording:
        rest = f"{self.spot.company('ever dry')} A dry cell may cut off its wells and recharge."
        return self._words("Dry cell", "", "the aquifer is dry", rest)


class HeadAboveTop(AtHead, frozen=True):
    def wording(self) -> Wording:
        height, rest = quantity(self.value, self.unit), self.spot.company("with a head above the top")
        advice = "That is expected only under open water or a confining bed."
        return self._words(
            "Head above the top", height, f"the head is {height} above the model's top", f"{rest} {advice}"
        )


class SteepGradient(AtHead, frozen=True):
    def wording(self) -> Wording:
        slope, rest = number(self.value), self.spot.company(f"over {exact(self.limit)}")
        claim = f"the gradient to a neighbour is {slope}"
        return self._words("Extreme gradient", slope, claim, f"{rest} Check the conductivity and boundaries there.")


class Drawdown(AtHead, frozen=True):
    def wording(self) -> Wording:
        fall, rest = (
            quantity(self.value, self.unit),
            self.spot.company(f"to fall over {setting(self.limit, self.unit)}"),
        )
        claim = f"the head is {fall} below its first saved value"
        return self._words("Extreme drawdown", fall, claim, f"{rest} Check the pumping and storage there.")


FloodFault = NegativeDepth | FastWater | LevelJump | BrokenLevel | Flicker | IsolatedWater | Film | DeepWater
HeadFault = DryCell | HeadAboveTop | SteepGradient | Drawdown
Fact = FloodFault | HeadFault | NeverWet | VolumeError | PeakTiming | MissedFlood
