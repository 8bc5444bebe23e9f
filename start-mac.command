#!/bin/sh
# Double-click this to open sfprint's desk. The steps are those of Linux.
exec sh "$(dirname "$0")/start-linux.sh" "$@"
