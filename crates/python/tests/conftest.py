import pytest


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("LUDOTECA_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LUDOTECA_LANG", "en")


@pytest.fixture(
    params=[
        "snort:size=5x4",
        "lasca",
        "mines",
        "gomoku:size=9,rule=renju",
        "brisca:full,match=2",
        "briscola:players=3,match=off",
        "bisca:hand=9,match=off",
        "sueca:match=off",
    ]
)
def spec(request):
    return request.param
