#!/bin/sh
# ./run for a double-click or a menu entry, whose window would close on an error before it is read.

/bin/sh "$(dirname -- "$0")/run" "$@"
status=$?
if [ "$status" -ne 0 ] && [ "$status" -ne 130 ] && [ -t 0 ]; then
    printf 'Press Enter to close. ' >&2
    read -r _
fi
exit "$status"
