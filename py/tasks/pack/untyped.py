"""The engine's source without its annotations, each of which Python would compile to a function."""

import ast


def untyped(source: bytes) -> ast.Module:
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
        # A named tuple's are its fields.
        elif isinstance(node, ast.Module | ast.ClassDef) and not _is_named_tuple(node):
            node.body = [ast.copy_location(_plain(line), line) for line in node.body]
    return tree


def _is_named_tuple(node: ast.Module | ast.ClassDef) -> bool:
    return isinstance(node, ast.ClassDef) and "NamedTuple" in map(ast.unparse, node.bases)


def _plain(line: ast.stmt) -> ast.stmt:
    if not isinstance(line, ast.AnnAssign):
        return line
    return ast.Assign([line.target], line.value) if line.value else ast.Pass()
