import pytest

from support.studies import leave_out_plots, use_scripts


@pytest.fixture
def scripted(monkeypatch):
    use_scripts(monkeypatch)
    leave_out_plots(monkeypatch)
