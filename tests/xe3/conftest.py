import pytest

from tests.xe3.harness import Xe3


@pytest.fixture
def xe3(tmp_path_factory):
    return Xe3(tmp_path_factory.mktemp("xe3"))
