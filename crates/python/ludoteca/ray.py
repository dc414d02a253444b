"""Matches and tournaments on a Ray cluster. It needs `pip install ludoteca[ray]`."""

from __future__ import annotations

import json
import math
import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

import ray

from ludoteca import _core
from ludoteca._arena import Functions
from ludoteca._numbers import within

__all__ = ["Cluster"]

_MAX_SHARDS = 500
# With so many for each processor, none waits long for the last, and a lost node costs little.
_SHARDS_EACH = 32
_UNFINISHED_EACH = 2
# `_on_loopback` replaces private names of this release. pyproject.toml has the same bound.
_GUARDED_RELEASE = "2.61"
_LOCAL = "local"

# The address that this module last connected to.
_joined: str | None = None


def _play_shard(asked: dict[str, Any], functions: Functions, shard: dict[str, int]) -> list[bytes]:
    """The shard's journal, and its records if they are wanted."""
    with TemporaryDirectory() as folder:
        files = [Path(folder, "journal")] + [Path(folder, "records")] * bool(asked["records"])
        own = {
            "shard": [shard, str(files[0])],
            "records": asked["records"] and str(files[1]),
            "threads": 1,
        }
        _core.run(json.dumps(asked | own), functions)
        return [file.read_bytes() for file in files]


_task = ray.remote(_play_shard)


def _processors() -> int:
    return max(1, int(ray.cluster_resources().get("CPU", 1)))


def _submit(shared: tuple[Any, Any], count: int) -> list[Any]:
    """A task for each shard, with only a few unfinished at a time.

    So an exception or Ctrl-C leaves little to run on, and nothing needs `ray.cancel`, which can
    abort the whole program when it meets a task that is just starting (Ray 2.61).
    """
    tasks: list[Any] = []
    unfinished: list[Any] = []
    for number in range(count):
        while len(unfinished) >= _UNFINISHED_EACH * _processors():
            finished, unfinished = ray.wait(unfinished)
            ray.get(finished)
        tasks.append(_task.remote(*shared, {"number": number + 1, "count": count}))
        unfinished.append(tasks[-1])
    return tasks


@contextmanager
def _on_loopback() -> Iterator[None]:
    """A cluster that starts in here listens on loopback alone, and calls nobody.

    Ray has no option for either. Even with its dashboard and usage statistics off, it starts the
    dashboard's process, which asks the metadata addresses of three clouds where it is running.
    """
    if ray.__version__.split(".")[:2] != _GUARDED_RELEASE.split("."):
        raise RuntimeError(
            f"only Ray {_GUARDED_RELEASE} is known to start without calling other hosts, and this"
            f" is {ray.__version__}: install that, or start a cluster yourself and give its address"
        )
    with (
        patch.dict(os.environ, RAY_USAGE_STATS_ENABLED="0", RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER="0"),
        patch("ray._private.ray_constants.ENABLE_RAY_CLUSTER", False),
        patch("ray._private.services.start_api_server", return_value=("", None)),
    ):
        yield


def _is_connected_to(address: str) -> bool:
    if address == _joined or (address == "auto" and _joined != _LOCAL):
        return True
    if address in (_LOCAL, "auto") or _joined == _LOCAL:
        return False
    host, _, port = address.rpartition(":")
    own_host, _, own_port = ray.get_runtime_context().gcs_address.rpartition(":")
    # Ray knows a cluster on this machine by the machine's own address.
    return port == own_port and host in (own_host, "localhost", "127.0.0.1")


def _connect(address: str | None) -> None:
    global _joined
    has_called_init = ray.is_initialized() and _joined is None
    # Ray would itself replace "auto" by the variable, which may say "local".
    if address in (None, "auto") and not has_called_init:
        address = os.environ.get("RAY_ADDRESS") or address
    if ray.is_initialized():
        if address is not None and not _is_connected_to(address):
            raise ValueError(
                f"this program is already connected to another cluster than {address}:"
                " call ray.shutdown() first"
            )
    elif address in (None, _LOCAL):
        with _on_loopback():
            ray.init(_LOCAL, include_dashboard=False)
        _joined = _LOCAL
    else:
        ray.init(address)
        _joined = address


class Cluster:
    """Where to play: `match(..., on=Cluster())`.

    It joins the cluster at `address`, or else at `RAY_ADDRESS`. With neither it uses the one that
    the program is connected to, or starts one on this machine, as "local" does. A program can be
    connected to only one at a time.
    """

    def __init__(self, address: str | None = None, *, shards: int | None = None) -> None:
        self._shards = None if shards is None else within("shards", shards, 1, _MAX_SHARDS)
        if not isinstance(address, str | None):
            raise TypeError(f"an address is text, such as 'host:6379', not {address!r}")
        self._address = address or None
        _connect(self._address)

    def _run(self, asked: dict[str, Any], functions: Functions) -> tuple[str, str, str]:
        # After a shutdown, Ray's first call would start a cluster of its own, unguarded.
        _connect(self._address)
        units = math.ceil(asked["games"] / 2) * math.comb(max(2, len(functions)), 2)
        count = self._shards or min(_SHARDS_EACH * _processors(), _MAX_SHARDS, units)
        with closing(_core.Records(json.dumps(asked))) as records, TemporaryDirectory() as folder:
            tasks = _submit((ray.put(asked), ray.put(functions)), count)
            journals = [Path(folder, str(number)) for number in range(count)]
            for task, path in zip(tasks, journals):
                journal, *games = ray.get(task)
                path.write_bytes(journal)
                records.write(b"".join(games))
            return _core.merge(list(journals))
