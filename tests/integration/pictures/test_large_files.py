from io import BytesIO

import pytest
from PIL import Image

from tests.support.picture_samples import (
    quarters,
    tiff,
)
from tilehall.pictures.reading import read_picture


@pytest.mark.filterwarnings("error")
def test_a_picture_over_pillows_limit_but_within_ours_is_read():
    limit = Image.MAX_IMAGE_PIXELS
    size = {256: [12_000], 257: [10_000], 258: [1], 278: [10_000]}
    picture = read_picture(tiff(quarters([0] * 4), 0, deflate=True, tags=size, strip=bytes(15_000_000)))
    assert (picture.width, picture.height) == (4096, 3413)
    assert Image.open(BytesIO(picture.data)).getextrema() == (255, 255)
    assert limit == Image.MAX_IMAGE_PIXELS
