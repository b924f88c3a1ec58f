"""A Ray cluster of two nodes on loopback. Prints its address, kills a node for each line read, and ends with stdin."""

import sys
from unittest import mock

from ray.cluster_utils import Cluster

NODE = {"node_ip_address": "127.0.0.1", "num_cpus": 1, "num_gpus": 0, "object_store_memory": 100 * 2**20}
QUICK = {
    "health_check_initial_delay_ms": 0,
    "health_check_period_ms": 500,
    "health_check_failure_threshold": 3,
}

cluster = Cluster()
# Even with the dashboard and statistics off, this server calls the clouds' metadata addresses and Ray's makers.
with mock.patch("ray._private.node.Node.start_api_server"):
    cluster.add_node(include_dashboard=False, no_monitor=True, _system_config=QUICK, **NODE)
second = cluster.add_node(**NODE)
print(cluster.address, flush=True)
for _ in sys.stdin:
    cluster.remove_node(second, allow_graceful=False)
    print("killed", flush=True)
cluster.shutdown()
