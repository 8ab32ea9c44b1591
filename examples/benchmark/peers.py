"""Graph libraries at work on the product graph of two knights, from opposite corners.

Usage: peers.py JOB N [FILE]. A search prints the sizes of its layers as JSON; a dump writes FILE.
Each job imports only its own library, so that it is charged for no other.
"""

import json
import sys
from collections import Counter
from itertools import pairwise


def knight_edges(side: int) -> list[tuple[int, int]]:
    return [
        (rank * side + file, (rank + up) * side + file + right)
        for rank in range(side)
        for file in range(side)
        for right, up in [(1, 2), (2, 1), (-1, 2), (-2, 1)]
        if 0 <= file + right < side and rank + up < side
    ]


def scipy_layers(side: int) -> list[int]:
    import numpy as np
    from scipy import sparse

    squares = side * side
    pairs = np.array(knight_edges(side), dtype=np.int32).T
    half = sparse.csr_array((np.ones(pairs.shape[1], np.int8), pairs), shape=(squares, squares))
    product = sparse.kron(half + half.T, half + half.T, format="csr")
    # The matrix is symmetric, so the directed search is right and spares a transposed copy.
    order, parent = sparse.csgraph.breadth_first_order(product, squares - 1)
    # Parents come in the order of the queue, so a binary search finds where each layer ends.
    place = np.empty(len(parent), np.int64)
    place[order] = np.arange(len(order))
    parent_places = place[parent[order[1:]]]
    ends = [0, 1]
    while ends[-1] < len(order):
        ends.append(1 + int(np.searchsorted(parent_places, ends[-1])))
    return [end - start for start, end in pairwise(ends)]


def networkx_layers(side: int) -> list[int]:
    import networkx as nx

    knight = nx.Graph(knight_edges(side))
    product = nx.tensor_product(knight, knight)
    depths = Counter(nx.single_source_shortest_path_length(product, (0, side * side - 1)).values())
    return [depths[depth] for depth in range(len(depths))]


def rustworkx(job: str, side: int, path: str) -> None:
    import rustworkx as rx

    knight: rx.PyGraph[int, None] = rx.PyGraph()
    knight.add_nodes_from(range(side * side))
    knight.add_edges_from_no_data(knight_edges(side))
    product, nodes = rx.graph_tensor_product(knight, knight)
    if job == "rustworkx-dot":
        product.to_dot(filename=path)
    elif job == "rustworkx-json":
        rx.node_link_json(product, path=path)
    else:
        layers = rx.bfs_layers(product, [nodes[0, side * side - 1]])
        print(json.dumps([len(layer) for layer in layers]))


def main(job: str, side: str, path: str = "") -> None:
    if job.startswith("rustworkx"):
        rustworkx(job, int(side), path)
    else:
        print(json.dumps({"scipy": scipy_layers, "networkx": networkx_layers}[job](int(side))))


if __name__ == "__main__":
    main(*sys.argv[1:])
