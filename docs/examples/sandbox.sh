#!/bin/sh
# Runs a bot under bubblewrap, for --bot-wrapper. The bot can read its own folder, the library and the system's
# programs, and write only to a /tmp of its own.
# It has no network, sees no other process, and all its children end with it.
# A Python or Node from elsewhere needs one more line, such as --ro-bind /opt/conda /opt/conda.
arcade=${ARCADE_FOLDER:-/none}
exec bwrap --unshare-all --die-with-parent --new-session --cap-drop ALL \
  --ro-bind /usr /usr --ro-bind-try /etc/alternatives /etc/alternatives \
  --ro-bind-try /bin /bin --ro-bind-try /lib /lib --ro-bind-try /lib64 /lib64 \
  --proc /proc --dev /dev --size 100000000 --tmpfs /tmp \
  --ro-bind-try "$arcade/bin" "$arcade/bin" --ro-bind-try "$arcade/dist" "$arcade/dist" \
  --ro-bind-try "$arcade/python" "$arcade/python" --ro-bind-try "$arcade/package.json" "$arcade/package.json" \
  --ro-bind "$PWD" "$PWD" --chdir "$PWD" --remount-ro / \
  -- "$@"
