"""The names by which Gymnasium knows the environments."""

_IDS = {
    "Pong-v0": {"game": "pong"},
    "Bricks-v0": {"game": "bricks"},
    "Pacman-v0": {"game": "pacman"},
    "Ghosts-v0": {"game": "pacman", "seat": "ghosts"},
}


def register_ids() -> None:
    """Does nothing without Gymnasium, which the rest of the package does not need."""
    try:
        from gymnasium import register
    except ImportError:
        return
    for name, kwargs in _IDS.items():
        register(
            f"tty_arcade/{name}",
            "tty_arcade.env:ArcadeEnv",
            vector_entry_point="tty_arcade.env:ArcadeVectorEnv",
            kwargs=kwargs,
        )
