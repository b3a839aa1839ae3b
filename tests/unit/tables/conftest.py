import pytest

from tests.support.memory_hall import MemoryHall


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
async def hall(anyio_backend):
    yield (hall := MemoryHall())
    await hall.close()
