"""The badges of keywords and statuses. Each is an SVG path in a box of 24, filled by the even-odd rule."""


def _disc(x: float, y: float, radius: float) -> str:
    half = f"a{radius:g} {radius:g} 0 1 0"
    return f"M{x - radius:g} {y:g}{half} {2 * radius:g} 0{half} {-2 * radius:g} 0z"


ICONS: dict[str, str] = {
    "ranged": "M23 1l-2 11-3.3-3.3-8 8 .3 3.3-3 3-1-5-5-1 3-3 3.3.3 8-8L12 3z",
    "provoke": "M12 1l10 3v8c0 5-4 9-10 11C6 21 2 17 2 12V4zM10 5l.6 9h2.8L14 5zM10.3 16v3.2h3.4V16z",
    "flying": "M23 2c0 4-2 6-5 7l3 .5c-1 3-4 4.5-7 4.5l3 1.5c-2 2.5-6 3-10 2.5l-3 4-3-1C2 9 10 4 23 2z",
    "quick": "M16 0L3 14h7L8 24 21 9h-7z",
    "dropIn": "M9 1h6v7h6l-9 10L3 8h6zM2 19h20v4H2z",
    "tireless": "M1 3h5l7 9-7 9H1l7-9zM11 3h5l7 9-7 9h-5l7-9z",
    "sweep": "M4 2c11-2 19 4 19 11 0 4-2 6-4 7l2 3H9l4-10 2 3c4-4-1-12-11-14zM1 8c5 0 9 2 10 5-3-1-6-2-10-1z",
    "pierce": "M0 10h6V3h5v7h4V6l9 6-9 6v-4h-4v7H6v-7H0z",
    "shield": _disc(12, 12, 11) + _disc(12, 12, 8) + "M12 6l5 2v4c0 3-2 5-5 6-3-1-5-3-5-6V8z",
    "rehatch": "M12 1c5 0 9 8 9 13a9 9 0 0 1-18 0c0-5 4-13 9-13zM12 7l-5.5 7H10v5h4v-5h3.5z",
    "structure": "M3 1h4v3h3V1h4v3h3V1h4v7l-3 2v9l3 1v3h-6v-5a3 3 0 0 0-6 0v5H3v-3l3-1v-9L3 8z",
    "wall": "M1 3h10v5H1zM13 3h10v5H13zM1 10h4v5H1zM7 10h10v5H7zM19 10h4v5h-4zM1 17h10v5H1zM13 17h10v5H13z",
    "fleeting": "M4 1h16v4l-6 7 6 7v4H4v-4l6-7-6-7zM8 4.5L12 9l4-4.5z",
    "spellproof": "M12 0l11 6v12l-11 6-11-6V6zM12 4l-2.2 5.8L4 12l5.8 2.2L12 20l2.2-5.8L20 12l-5.8-2.2z",
    "immune": "M6 3h12l6 7-12 13L0 10zM5 9v2h14V9z",
    "exposed": "M11 1L8 8l4 4-3 4 1 6c-5-2-8-6-8-10V4zM15 2l7 2v8c0 4-3 8-8 10l-1-5 4-5-5-4z",
    "sneak": "M0 7c4-3 8-2 12 0 4-2 8-3 12 0 0 7-2 11-6 11-3 0-4-3-6-3s-3 3-6 3C2 18 0 14 0 7zM3.5 9.5c1 4 4 5 6.5 3zM20.5 9.5l-6.5 3c2.5 2 5.5 1 6.5-3z",
    "armor": "M7 2c2 4 8 4 10 0l7 4-2 6-4-1v5H6v-5l-4 1-2-6zM6 18h12l2 5H4z",
    "spellDamage": "M9 4l2.6 7.4L19 14l-7.4 2.6L9 24l-2.6-7.4L0 14l6.4-2.6zM17 0h3v4h4v3h-4v4h-3V7h-4V4h4z",
    "spellDiscount": "M9 0l2.6 7.4L19 10l-7.4 2.6L9 20l-2.6-7.4L0 10l6.4-2.6zM13 18h11v4H13z",
    "minionDiscount": _disc(9, 6, 5) + "M0 23c0-8 4-11 9-11 2 0 3 .4 5 2h-3v9zM13 17h11v4H13z",
    "loyal": "M1 5l6 6 5-9 5 9 6-6-2 12H3zM3 19h18v3H3z",
    "invader": "M3 1h3v22H3zM7.5 2H23l-5 6 5 6H7.5z",
    "growing": "M10 23v-8C4 15 1 12 1 6c5 0 9 1 10.5 5C12 5 16 2 23 2c0 7-3 11-9 12v9z",
    "aura": _disc(12, 12, 4)
    + "M7 2C-2 7-2 17 7 22l1.5-3C2 15 2 9 8.5 5zM17 2c9 5 9 15 0 20l-1.5-3C22 15 22 9 15.5 5z",
    "stunned": "M1 9h13v3.5L7 19.5h7V23H1v-3.5l7-7H1zM14 1h9v3l-4 4h4v3h-7.5V7.5L19 4h-5z",
    "dispelled": _disc(12, 12, 11) + "M8.5 5.5l10 10a7.4 7.4 0 0 0-10-10zM5.5 8.5a7.4 7.4 0 0 0 10 10z",
    "hatching": "M12 0c4 0 7 5 8 10l-4-3-4 4-4-4-4 3C5 5 8 0 12 0zM3 15l5-4 4 4 4-4 5 4a9 9 0 0 1-18 0z",
    "played": "M4 1l19 11L4 23z",
    "dies": "M12 1c6 0 10 4 10 9 0 4-2 6-4 7v6h-3v-3h-1.5v3h-3v-3H9v3H6v-6c-2-1-4-3-4-7 0-5 4-9 10-9z"
    + _disc(7.8, 11, 2.8)
    + _disc(16.2, 11, 2.8),
    "ability": "M10 0h4l.7 3.5 1.4.6 3-2 2.8 2.8-2 3 .6 1.4L24 10v4l-3.5.7-.6 1.4 2 3-2.8 2.8-3-2-1.4.6L14 24h-4l-.7-3.5-1.4-.6-3 2-2.8-2.8 2-3-.6-1.4L0 14v-4l3.5-.7.6-1.4-2-3 2.8-2.8 3 2 1.4-.6z"
    + _disc(12, 12, 4),
    "boosted": "M12 1l11 12h-7v10H8V13H1z",
    "weakened": "M2 2l10 6 10-6v5l-10 6L2 7zM2 12l10 6 10-6v5l-10 6-10-6z",
    "relic": "M3 1h18c0 8-3 11-7 12.5V19l5 2v2H5v-2l5-2v-5.5C6 12 3 9 3 1zM12 3.5L9 7l3 3.5L15 7z",
    "power": "M12 0l3.4 8 8.6.8-6.5 5.7 2 8.5-7.5-4.5L4.5 23l2-8.5L0 8.8 8.6 8z",
    "rot": "M0 14C0 6 6 1 12 1s12 5 12 13h-9l1 9H8l1-9z" + _disc(7, 9, 2) + _disc(15.5, 7, 2.4),
    "mana": "M12 0l10 6v12l-10 6-10-6V6z",
}
