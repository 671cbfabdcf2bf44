"""Reads a window's accessibility tree over AT-SPI, as a screen reader would.

This speaks D-Bus itself: libatspi knows one bus per process, and a test has one per computer.
"""

import re
from dataclasses import dataclass, field

from gi.repository import Gio, GLib

ACCESSIBLE = "org.a11y.atspi.Accessible"
PROPERTIES = "org.freedesktop.DBus.Properties"
REGISTRY = ("org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root")
STATES = {"checked": 4, "editable": 7, "focused": 12, "pressed": 20, "selected": 23}
STATES |= {"sensitive": 24, "showing": 25, "visible": 30}
WINDOW_COORDINATES = 1


def matches(pattern, text):
    return bool(pattern.search(text)) if isinstance(pattern, re.Pattern) else pattern == text


@dataclass(eq=False)
class Node:
    """A widget as it was when the tree was read."""

    bus: Gio.DBusConnection
    reference: tuple
    parent: "Node" = None
    role: str = ""
    name: str = ""
    states: set = field(default_factory=set)
    children: list = field(default_factory=list)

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
        return [
            node
            for node in self.walk()
            if (name is None or matches(name, node.name))
            and (role is None or matches(role, node.role))
        ]

    def dump(self, depth=0):
        states = " ".join(sorted(self.states - {"sensitive", "showing", "visible"}))
        line = f"{'  ' * depth}{self.role} {self.name!r} {states}\n"
        return line + "".join(child.dump(depth + 1) for child in self.children)


def read_tree(bus, reference):
    """Asks about all nodes at once, as one question after another takes many times as long."""
    context = GLib.MainContext.default()
    pending = set()

    def ask(node, interface, method, parameters, take):
        def on_reply(_, result):
            try:
                take(node, bus.call_finish(result).unpack()[0])
            except GLib.Error:
                pass  # The widget has just gone, and stays without a role or a name.
            finally:
                pending.remove(on_reply)

        pending.add(on_reply)
        bus.call(*node.reference, interface, method, parameters, None, 0, 60000, None, on_reply)

    def take_states(node, words):
        node.states = {state for state, bit in STATES.items() if words[0] >> bit & 1}

    def take_children(node, references):
        node.children = [visit(Node(bus, child, node)) for child in references]

    def visit(node):
        name = GLib.Variant("(ss)", (ACCESSIBLE, "Name"))
        ask(node, PROPERTIES, "Get", name, lambda node, name: setattr(node, "name", name))
        ask(node, ACCESSIBLE, "GetRoleName", None, lambda node, role: setattr(node, "role", role))
        ask(node, ACCESSIBLE, "GetState", None, take_states)
        ask(node, ACCESSIBLE, "GetChildren", None, take_children)
        return node

    root = visit(Node(bus, reference))
    while pending:
        context.iteration(True)
    return root


def list_applications(bus):
    references = Node(bus, REGISTRY).call(ACCESSIBLE, "GetChildren")[0]
    return [Node(bus, reference) for reference in references]
