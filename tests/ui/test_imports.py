import grimp


def test_no_module_of_the_shell_imports_itself_by_way_of_others():
    graph = grimp.build_graph("assistant", exclude_type_checking_imports=True, cache_dir=None)
    circles = [
        (module, *chain)
        for module in sorted(graph.find_descendants("assistant.ui"))
        for imported in graph.find_modules_directly_imported_by(module)
        if imported.startswith("assistant.ui") and (chain := graph.find_shortest_chain(imported, module))
    ]
    assert circles == []
