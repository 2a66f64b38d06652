#!/usr/bin/env python3
"""Makes assets/fonts/ from Andika 6.101, as in Debian's fonts-sil-andika.

Usage: subset-font.py /usr/share/fonts/truetype/andika    (needs `pip install fonttools brotli`)
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

FONTS = Path(__file__).parent.parent / "assets" / "fonts"
LATIN_1 = [*range(0x20, 0x7F), *range(0xA0, 0x100)]
SOUTHERN_AFRICAN = "ḒḓḼḽṄṅṊṋṰṱŠšŉĒēŌō"
PUNCTUATION = "ʼ‐–—‘’“”•…−"
# The licence reserves the name Andika for the whole font.
FAMILY = "Kgomo Text"


def make(source: Path, style: str) -> None:
    font = TTFont(source / f"Andika-{style}.ttf", recalcTimestamp=False)
    options = subset.Options(hinting=False, layout_features=["kern"], name_IDs=[0, 1, 2, 4, 6, 14])
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=LATIN_1, text=SOUTHERN_AFRICAN + PUNCTUATION)
    subsetter.subset(font)
    names = {1: FAMILY, 4: f"{FAMILY} {style}", 6: f"{FAMILY.replace(' ', '')}-{style}"}
    for record in font["name"].names:
        record.string = names.get(record.nameID, record.string)
    font.flavor = "woff2"
    font.save(FONTS / f"andika-{style.lower()}.woff2")


if __name__ == "__main__":
    for weight in ("Regular", "Bold"):
        make(Path(sys.argv[1]), weight)
