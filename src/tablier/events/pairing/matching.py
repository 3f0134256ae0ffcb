"""The cheapest way to pair as many as can be paired."""

from collections.abc import Mapping

from tablier.events.pairing.past import Pair


def cheapest_matching(costs: Mapping[Pair, int]) -> tuple[Pair, ...]:
    """Only the pairs that have a cost are possible. Each is given back as it is written there.

    >>> cheapest_matching({(1, 2): 0, (3, 4): 9, (1, 3): 2, (2, 4): 2})
    ((1, 3), (2, 4))
    """
    # It takes 11 MB, which a site without club nights need not pay.
    import networkx

    ceiling = max(costs.values(), default=0) + 1
    graph = networkx.Graph()
    graph.add_weighted_edges_from((*pair, ceiling - cost) for pair, cost in costs.items())
    matched = networkx.max_weight_matching(graph, maxcardinality=True)
    return tuple(sorted(pair if pair in costs else pair[::-1] for pair in matched))
