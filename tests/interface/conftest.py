import pytest
from desktop import Desktop
from player import Player


@pytest.fixture
def sit_down(network, cleanup, tmp_path, request):
    """Gives a person a computer of their own, behind the router `home` if there is one.
    Other keywords are Kex's settings."""

    def leave(player):
        player.screenshot(f"last/{request.node.name}-{player.host.name}")
        if player.process:
            player.quit()

    def sit_down(
        name, /, size=(1100, 760), dark=False, avahi=True, touch=False, env=None, home=None,
        **settings
    ):
        scheme = {"ADW_DEBUG_COLOR_SCHEME": "prefer-dark" if dark else "prefer-light"}
        host = home.add_computer(name) if home else network.add_host(name, avahi=avahi)
        desktop = Desktop(host, tmp_path / name, size, scheme | (env or {}), touch)
        cleanup.callback(desktop.close)
        desktop.set_kex_settings(**({"animation_speed": 8} | settings))
        player = Player(desktop)
        cleanup.callback(leave, player)
        return player

    return sit_down
