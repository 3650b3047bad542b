#!/bin/sh
# The README's second picture: the built arcade in a real kitty. Run it under Xvfb, from the root of the project.
set -eu
ARCADE_HOME=$(mktemp -d)
export ARCADE_HOME LANG=C.UTF-8 LIBGL_ALWAYS_SOFTWARE=1

kitty --config NONE -o font_family="DejaVu Sans Mono" -o font_size=12 -o remember_window_size=no \
  -o initial_window_width=80c -o initial_window_height=24c \
  node bin/arcade.js pacman --graphics pixels --mute --p1 ai-hard --ghosts team --seed 3 2>/dev/null &
kitty=$!
trap 'kill "$kitty"; rm -rf "$ARCADE_HOME"' EXIT

window=$(timeout 30 xdotool search --sync --onlyvisible --pid "$kitty" | tail -1)
sleep 11
import -window "$window" -strip docs/demo/pixels.png
