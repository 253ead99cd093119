"""The Pi's own warning of a weak supply."""

from contextlib import suppress
from pathlib import Path

MONITORS = Path("/sys/class/hwmon")


def under_voltage() -> bool | None:
    """None on a machine that has no such monitor."""
    for name in MONITORS.glob("*/name"):
        with suppress(OSError):
            if name.read_text().strip() == "rpi_volt":
                return name.with_name("in0_lcrit_alarm").read_text().strip() == "1"
    return None
