"""The pages' templates, read without being run, so that every branch is reached."""

from jinja2 import meta, nodes

from site_builder.pages.environment import _environment


def names_made_in(tree):
    names = {each.name for each in tree.find_all(nodes.Macro)}
    names |= {each.target for each in tree.find_all(nodes.Import)}
    for imported in tree.find_all(nodes.FromImport):
        names.update(imported.names)
    for assignment in tree.find_all(nodes.Assign):
        names.update(each.name for each in assignment.find_all(nodes.Name) if each.ctx == "store")
    return names


def test_a_page_names_all_that_it_needs_among_the_arguments_of_its_macros():
    environment = _environment()
    for name in environment.list_templates(filter_func=lambda name: "/" not in name and name != "base.html"):
        tree = environment.parse(environment.loader.get_source(environment, name)[0])
        assert meta.find_undeclared_variables(tree) - names_made_in(tree) == set(), name
