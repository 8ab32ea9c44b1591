"""Loads the exports with NetworkX, and holds them to its own product. Takes the binary's path."""

import csv
import json
import subprocess
import sys
import tempfile
from pathlib import Path

import networkx as nx


def export(flags, form):
    command = [sys.argv[1], "export", *flags.split(), "--format", form]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def load(flags):
    graph = nx.node_link_graph(json.loads(export(flags, "json")), edges="edges")
    typed = nx.parse_graphml(export(flags, "graphml"))
    rows = csv.DictReader(export(flags, "csv").splitlines())
    listed = type(graph)((row["source"], row["target"]) for row in rows)
    table = csv.DictReader(export(f"{flags} --table nodes", "csv").splitlines())
    assert [row["id"] for row in table] == list(graph), flags
    assert typed.is_directed() == graph.is_directed()
    assert typed.edges == graph.edges == listed.edges, flags
    assert typed.graph["format_version"] == graph.graph["format_version"] == 1
    for name, node in graph.nodes.items():
        known = {key: value for key, value in node.items() if value is not None}
        assert typed.nodes[name] == known | {"label": name, "squares": " ".join(node["squares"])}
    return graph


def check_positions(flags):
    graph = nx.node_link_graph(json.loads(export(f"{flags} --positions", "json")), edges="edges")
    typed = nx.parse_graphml(export(f"{flags} --positions", "graphml"))
    for row in csv.DictReader(export(f"{flags} --positions --table nodes", "csv").splitlines()):
        expected = [float(row["x"]), float(row["y"]), row["on_path"] == "true"]
        for node in graph.nodes[row["id"]], typed.nodes[row["id"]]:
            assert [node["x"], node["y"], node["on_path"]] == expected, flags


for view in ["reachable", "graph", "tree", "shortest", "moves", "matrix", "product", "play"]:
    load(f"--view {view} --size 5 --at a5,a1")
    load(f"--view {view} --size 3 --piece king --piece knight --game duel")
    check_positions(f"--view {view} --graph path:3 --graph cycle:4")

PRODUCTS = [
    ("", nx.tensor_product),
    ("--wait", nx.strong_product),
    ("--moves one", nx.cartesian_product),
]

knight = load("--size 5 --piece knight --view moves")
for rule, product in PRODUCTS:
    ours = load(f"--size 5 --piece knight --view graph {rule}")
    theirs = nx.relabel_nodes(product(nx.Graph(knight.edges), nx.Graph(knight.edges)), "_".join)
    assert ours.edges == theirs.edges, rule
    depths = {name: depth for name, depth in ours.nodes(data="depth") if depth is not None}
    assert depths == nx.single_source_shortest_path_length(theirs, "a1_e5"), rule


def dot(graph):
    kind, arrow = ("digraph", "->") if graph.is_directed() else ("graph", "--")
    statements = [*map(str, graph), *(f"{a} {arrow} {b}" for a, b in graph.edges)]
    return f"{kind} {{ {'; '.join(statements)} }}"


def check_products(first, second):
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, "first.dot"), Path(folder, "second.dot")]
        for graph, path in zip([first, second], paths, strict=True):
            path.write_text(dot(graph))
        for rule, product in PRODUCTS:
            ours = load(f"--graph {paths[0]} --graph {paths[1]} --view graph {rule}")
            theirs = nx.relabel_nodes(product(first, second), lambda pair: f"{pair[0]}_{pair[1]}")
            assert ours.is_directed() == theirs.is_directed(), rule
            assert set(ours) == set(theirs), rule
            assert ours.edges == theirs.edges, rule


for seed in range(4):
    for directed in [False, True]:
        check_products(
            nx.gnm_random_graph(5 + seed, 7, seed=seed, directed=directed),
            nx.gnm_random_graph(7, 5 + 2 * seed, seed=100 + seed, directed=directed),
        )
