"""The changes between two trees."""

from twenty48_web.markup.tree import Replace, SetAttribute, diff, h


def test_attributes_change_in_place():
    old, new = h("p", h("input", value=1, disabled=True)), h("p", h("input", value=2))
    assert diff(old, new) == [SetAttribute((0,), "value", "2"), SetAttribute((0,), "disabled", None)]


def test_only_the_text_that_differs_is_replaced():
    assert diff(h("p", "a", h("b", "1")), h("p", "a", h("b", "2"))) == [Replace((1, 0), "2")]


def test_live_nodes_are_left_to_the_batch():
    assert diff(h("p", h("b", "1", data_live=True)), h("p", h("b", "2", data_live=True))) == []


def test_all_is_drawn_afresh_where_a_live_node_would_be_replaced():
    score = h("b", "1", data_live=True)
    assert diff(h("div", h("p", score)), h("div", h("p", score, "more"))) is None
