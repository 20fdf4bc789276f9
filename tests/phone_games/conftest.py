import pytest

from tests.phone_table import BareTable


@pytest.fixture
def table(home, clock, monkeypatch):
    # Any free port, since other tests run at the same time.
    monkeypatch.setattr("roundfour_gui.phones.gathering.USUAL_PORT", 0)
    table = BareTable(home, clock)
    yield table
    table.close()
