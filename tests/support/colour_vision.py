"""How far apart two colours look, with and without each kind of colour blindness."""

import numpy as np

# Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB.
VISIONS = {
    "typical": np.eye(3),
    "protanopia": [
        [0.152286, 1.052583, -0.204868],
        [0.114503, 0.786281, 0.099216],
        [-0.003882, -0.048116, 1.051998],
    ],
    "deuteranopia": [
        [0.367322, 0.860646, -0.227968],
        [0.280085, 0.672501, 0.047413],
        [-0.01182, 0.04294, 0.968881],
    ],
    "tritanopia": [
        [1.255528, -0.076749, -0.178779],
        [-0.078411, 0.930809, 0.147602],
        [0.004733, 0.691367, 0.3039],
    ],
}
_TO_CONES = np.array(
    [[0.4122215, 0.5363325, 0.051446], [0.2119035, 0.6806995, 0.107397], [0.0883025, 0.2817188, 0.6299787]]
)
_TO_OKLAB = np.array(
    [[0.2104543, 0.7936178, -0.004072], [1.9779985, -2.4285922, 0.4505937], [0.025904, 0.7827718, -0.8086758]]
)


def _oklab(colour, vision):
    digits = colour[1:] if len(colour) == 7 else "".join(2 * digit for digit in colour[1:])
    rgb = np.array(list(bytes.fromhex(digits))) / 255
    linear = np.where(rgb < 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4)
    return _TO_OKLAB @ np.cbrt(_TO_CONES @ np.clip(VISIONS[vision] @ linear, 0, 1))


def difference(one, other, vision):
    """The distance in Oklab, where black and white are 100 apart."""
    return 100 * float(np.linalg.norm(_oklab(one, vision) - _oklab(other, vision)))
