"""One measured figure, beside its baseline and its target."""

from typing import NamedTuple


class Figure(NamedTuple):
    name: str
    value: float
    unit: str
    baseline: float | None = None
    baseline_name: str = ""
    target: str = ""
    met: bool | None = None

    @classmethod
    def at_most(
        cls, name: str, value: float, unit: str, baseline: float, baseline_name: str, ratio: float
    ) -> "Figure":
        """A figure whose target is a ratio to its baseline."""
        met = value <= ratio * baseline
        return cls(name, value, unit, baseline, baseline_name, f"≤ {ratio}", met)

    def __str__(self) -> str:
        line = f"{self.name}: {self.value:.5g} {self.unit}".rstrip()
        if self.baseline:
            ratio = self.value / self.baseline
            line += f" = {ratio:.2f} × {self.baseline_name} ({self.baseline:.5g})"
        if self.target:
            line += f"  [target {self.target}: {'met' if self.met else 'MISSED'}]"
        return line
