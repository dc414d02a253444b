"""Where `Cluster` connects. `ray.init` is a stand-in here, so nothing is started."""

import os

import pytest
import ray

import ludoteca
from ludoteca.ray import Cluster


@pytest.fixture(autouse=True)
def calls(monkeypatch):
    """Each address that Ray is given, and whether the guard was on."""
    calls, real = [], ray._private.services.start_api_server

    def init(address, **options):
        is_guarded = ray._private.services.start_api_server is not real
        calls.append((address, is_guarded and os.environ["RAY_USAGE_STATS_ENABLED"] == "0"))

    monkeypatch.setattr(ray, "init", init)
    monkeypatch.setattr(ray, "is_initialized", lambda: bool(calls))
    monkeypatch.setattr(ludoteca.ray, "_joined", None)
    monkeypatch.delenv("RAY_ADDRESS", raising=False)
    return calls


@pytest.mark.parametrize(
    ("address", "variable", "expected"),
    [
        (None, "", "local"),
        ("", "", "local"),
        ("local", "head:6379", "local"),
        (None, "local", "local"),
        ("auto", "local", "local"),
        ("auto", "", "auto"),
        (None, "head:6379", "head:6379"),
        ("other:1", "head:6379", "other:1"),
    ],
)
def test_only_the_guard_starts_a_cluster(calls, monkeypatch, address, variable, expected):
    monkeypatch.setenv("RAY_ADDRESS", variable)
    Cluster(address)
    Cluster(address)
    assert calls == [(expected, expected == "local")]


@pytest.mark.parametrize(("first", "second"), [(None, "head:6379"), ("head:6379", "local")])
def test_another_cluster_is_refused_until_a_shutdown(calls, first, second):
    Cluster(first)
    with pytest.raises(ValueError, match="ray.shutdown"):
        Cluster(second)
    calls.clear()
    Cluster(second)
    assert calls[0][0] == second


def test_a_run_after_a_shutdown_starts_ray_under_the_guard(calls, monkeypatch):
    cluster = Cluster(shards=1)
    calls.clear()
    monkeypatch.setattr(ray, "put", lambda value: 1 // 0)
    with pytest.raises(ZeroDivisionError):
        ludoteca.match("snort", "random", "random", on=cluster)
    assert calls == [("local", True)]


def test_a_release_that_the_guard_does_not_know_is_not_started(calls, monkeypatch):
    monkeypatch.setattr(ray, "__version__", "2.99.0")
    with pytest.raises(RuntimeError, match="2.99.0"):
        Cluster()
    assert calls == []
