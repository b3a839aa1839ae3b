"""The options of a browser context for each kind of screen."""

from typing import Any

DESKTOP: dict[str, Any] = {"viewport": {"width": 1440, "height": 900}}
PHONE: dict[str, Any] = {
    "viewport": {"width": 390, "height": 844},
    "device_scale_factor": 2,
    "has_touch": True,
    "is_mobile": True,
}
SMALL_PHONE = {**PHONE, "viewport": {"width": 360, "height": 640}, "device_scale_factor": 1}
# Tests use this by default, because drawing without a graphics card costs time for every pixel.
SMALL_WINDOW = {"viewport": {"width": 1000, "height": 680}}
