"""Reads a window's accessibility tree over AT-SPI, as a screen reader would.

This speaks D-Bus itself: libatspi knows one bus per process, and a test has one per computer.
"""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property

from gi.repository import Gio, GLib

ACCESSIBLE = "org.a11y.atspi.Accessible"
PROPERTIES = "org.freedesktop.DBus.Properties"
REGISTRY = ("org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root")
STATES = {"checked": 4, "editable": 7, "focused": 12, "pressed": 20, "selected": 23}
STATES |= {"sensitive": 24, "showing": 25, "visible": 30}
WINDOW_COORDINATES = 1
CHILDLESS = {"label", "grid cell", "scroll bar", "separator"}

NAME = (PROPERTIES, "Get", GLib.Variant("(ss)", (ACCESSIBLE, "Name")))
ROLE = (ACCESSIBLE, "GetRoleName", None)
STATE = (ACCESSIBLE, "GetState", None)
CHILDREN = (ACCESSIBLE, "GetChildren", None)

# A widget keeps its role, and its reference has a UUID in it.
known_roles = {}


def matches(pattern, text):
    return bool(pattern.search(text)) if isinstance(pattern, re.Pattern) else pattern == text


@dataclass(eq=False)
class Node:
    """A widget. Its name and states are those it had when they were first asked for."""

    bus: Gio.DBusConnection
    reference: tuple
    parent: "Node" = None
    role: str = ""
    children: list = field(default_factory=list)

    @cached_property
    def name(self):
        fetch_names([self])
        return self.name

    @cached_property
    def states(self):
        fetch_states([self])
        return self.states

    def call(self, interface, method, signature="()", *arguments):
        parameters = GLib.Variant(signature, arguments)
        reply = self.bus.call_sync(*self.reference, interface, method, parameters, None, 0, 60000)
        return reply.unpack()

    def get_property(self, interface, name):
        return self.call(PROPERTIES, "Get", "(ss)", interface, name)[0]

    def get_extents(self):
        return self.call("org.a11y.atspi.Component", "GetExtents", "(u)", WINDOW_COORDINATES)[0]

    def is_misplaced(self):
        """Later GTK leaves the padding of a widget's ancestors out of its extents."""
        window = [self, *self.ancestors()][-2]
        return window.get_extents()[0] < 0

    def get_text(self):
        length = self.get_property("org.a11y.atspi.Text", "CharacterCount")
        return self.call("org.a11y.atspi.Text", "GetText", "(ii)", 0, length)[0]

    def walk(self):
        yield self
        for child in self.children:
            yield from child.walk()

    def ancestors(self):
        if self.parent:
            yield self.parent
            yield from self.parent.ancestors()

    def select(self, name=None, role=None):
        """The nodes from here down with that name and role, each a string or a pattern."""
        nodes = [node for node in self.walk() if role is None or matches(role, node.role)]
        fetch_names(nodes)
        return [node for node in nodes if name is None or matches(name, node.name)]

    def find_focus(self):
        nodes = list(self.walk())
        fetch_states(nodes)
        return next((node for node in nodes if "focused" in node.states), None)

    def dump(self, depth=0):
        states = " ".join(sorted(self.states - {"sensitive", "showing", "visible"}))
        line = f"{'  ' * depth}{self.role} {self.name!r} {states}\n"
        return line + "".join(child.dump(depth + 1) for child in self.children)


class Questions:
    """Asks many at once, as one question after another takes many times as long."""

    def __init__(self):
        self._pending = 0

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        while self._pending:
            GLib.MainContext.default().iteration(True)

    def ask(self, node, question, take):
        def on_reply(bus, result):
            self._pending -= 1
            with suppress(GLib.Error):  # The widget has just gone.
                take(node, bus.call_finish(result)[0])

        self._pending += 1
        node.bus.call(*node.reference, *question, None, 0, 60000, None, on_reply)


def fetch_names(nodes):
    with Questions() as questions:
        for node in nodes:
            if "name" not in vars(node):
                node.name = ""
                questions.ask(node, NAME, lambda node, name: setattr(node, "name", name))


def fetch_states(nodes):
    def take(node, words):
        node.states = {state for state, bit in STATES.items() if words[0] >> bit & 1}

    with Questions() as questions:
        for node in nodes:
            if "states" not in vars(node):
                node.states = set()
                questions.ask(node, STATE, take)


def read_tree(bus, reference):
    """Only its shape and roles: most of a test's processor time goes into these questions."""

    def take_children(node, references):
        node.children = [visit(Node(bus, child, node)) for child in references]

    def take_role(node, role):
        node.role = known_roles[node.reference] = role
        if role not in CHILDLESS:
            questions.ask(node, CHILDREN, take_children)

    def visit(node):
        if node.reference in known_roles:
            take_role(node, known_roles[node.reference])
        else:
            questions.ask(node, ROLE, take_role)
        return node

    with Questions() as questions:
        return visit(Node(bus, reference))


def list_applications(bus):
    references = Node(bus, REGISTRY).call(ACCESSIBLE, "GetChildren")[0]
    return [Node(bus, reference) for reference in references]
