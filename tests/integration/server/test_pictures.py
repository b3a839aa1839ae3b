import io
import socket
import struct
import zlib

import pytest
from PIL import Image

from tests.support.pictures import picture_file
from tests.support.tables import RemoteTable
from tilehall.pictures.gallery import GALLERY
from tilehall.pictures.picture import MAX_BYTES


def fetch(server, path):
    reply = server.http.get(f"/api/pictures/{path}")
    image = Image.open(io.BytesIO(reply.content))
    assert reply.headers["content-type"] == image.get_format_mimetype()
    return image


def vast_png():
    file = picture_file()
    header = b"IHDR" + struct.pack(">II", 20_000, 10_000) + file[24:29]
    return file[:12] + header + struct.pack(">I", zlib.crc32(header)) + file[33:]


def test_an_upload_comes_back_upright_and_without_metadata(server):
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x013B: "A. Photographer"})
    reply = server.http.post("/api/pictures", content=picture_file((900, 600), kind="JPEG", exif=exif))
    card = reply.json()
    assert (reply.status_code, card["width"], card["height"]) == (201, 600, 900)
    picture = fetch(server, card["id"])
    assert (picture.size, dict(picture.getexif())) == ((600, 900), {})
    assert fetch(server, f"{card['id']}/thumbnail").size == (320, 480)
    assert RemoteTable(server, picture=card["id"]).state()["view"]["height"] == 13


@pytest.mark.parametrize(
    ("file", "status", "cause"),
    [
        (b"", 415, "empty"),
        (b"%PDF-1.7\n", 415, "PDF"),
        (picture_file(kind="JPEG")[:900], 422, "cut short"),
        (vast_png(), 413, "200 megapixels"),
    ],
    ids=["empty", "document", "truncated", "vast"],
)
def test_a_bad_file_is_refused_with_its_cause(server, file, status, cause):
    reply = server.http.post("/api/pictures", content=file)
    assert reply.status_code == status
    assert cause in reply.json()["detail"]


def test_a_file_that_is_too_large_is_refused_before_it_is_sent(server):
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as raw:
        raw.sendall(
            b"POST /api/pictures HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n" % (MAX_BYTES + 1)
        )
        assert raw.recv(100).startswith(b"HTTP/1.1 413")


def test_a_file_of_unstated_length_is_held_to_the_limit(server):
    reply = server.http.post("/api/pictures", content=(bytes(2**20) for _ in range(51)))
    assert (reply.status_code, reply.json()["detail"]) == (413, "the file is over the limit of 50 MB")


@pytest.mark.parametrize("picture", GALLERY.values(), ids=list(GALLERY))
def test_the_gallery_is_served_at_its_stated_size(server, picture):
    assert fetch(server, picture.id).size == (picture.width, picture.height)
    assert max(fetch(server, f"{picture.id}/thumbnail").size) == 480
