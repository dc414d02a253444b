import sys
import threading
import time

import pytest
import ray
from ray.cluster_utils import Cluster as Nodes

import ludoteca
from ludoteca.ray import Cluster, _on_loopback

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Ray's test cluster needs Linux")


@pytest.fixture(scope="module")
def nodes():
    each = {"num_cpus": 1, "node_ip_address": "127.0.0.1", "object_store_memory": 80 << 20}
    with _on_loopback():
        nodes = Nodes(initialize_head=True, head_node_args={"include_dashboard": False, **each})
        assert "dashboard" not in nodes.head_node.all_processes
        yield nodes, nodes.add_node(**each)
        ray.shutdown()
        nodes.shutdown()


def test_a_node_killed_in_mid_run_changes_nothing(nodes, tmp_path):
    (cluster, doomed), trapped = nodes, tmp_path / "trapped"
    doomed_id = doomed.node_id

    def whim(view):
        # The second node hangs in a game, so its shard can only be finished by a retry.
        if ray.is_initialized() and ray.get_runtime_context().get_node_id() == doomed_id:
            trapped.touch()
            time.sleep(600)
        return view.random.choice(view.legal_moves())

    def kill():
        while not trapped.exists():
            time.sleep(0.05)
        cluster.remove_node(doomed, allow_graceful=False)

    def play(name, **options):
        players = whim, "minimax", "level2"
        result = ludoteca.tournament(
            "lasca", *players, games=60, seed=5, records=tmp_path / name, **options
        )
        return result, sorted(game.moves for game in ludoteca.read(tmp_path / name))

    alone = play("alone")
    threading.Thread(target=kill, daemon=True).start()
    assert play("spread", on=Cluster(cluster.address)) == alone
    assert trapped.exists() and alone[0]["games"] == 180


def test_a_test_stops_where_it_would_alone_and_an_exception_comes_back(nodes):
    cluster = Cluster(nodes[0].address, shards=3)
    asked = {"games": 400, "seed": 1, "sprt": (0, 50)}
    alone = ludoteca.match("lasca", "minimax", "random", **asked)
    assert alone == ludoteca.match("lasca", "minimax", "random", on=cluster, **asked)
    assert alone["games"] < 400
    with pytest.raises(ZeroDivisionError, match="<lambda>"):
        ludoteca.match("snort", lambda view: 1 // 0, "random", on=cluster)


def test_records_replace_a_file_only_when_asked(nodes, tmp_path):
    file = tmp_path / "games.txt"
    file.write_text("my thesis")
    asked = {"games": 8, "records": file, "on": Cluster(nodes[0].address, shards=2)}
    with pytest.raises(FileExistsError, match="overwrite=True"):
        ludoteca.match("snort", "random", "random", **asked)
    with pytest.raises(ZeroDivisionError):
        ludoteca.match("snort", lambda view: 1 // 0, "random", overwrite=True, **asked)
    assert file.read_text() == "my thesis"
    ludoteca.match("snort", "random", "random", overwrite=True, **asked)
    assert len(ludoteca.read(file)) == 8
