#!/usr/bin/env bash
# Usage: install.sh TREE PREFIX
#
# Copies a staged tree. Folders that PREFIX already has keep their modes, and files are replaced
# and not overwritten, so running programs keep the library that they loaded.
set -euo pipefail
umask 022

tree=$1
prefix=${2/#\~\//$HOME/}
(cd "$tree" && find . ! -type d) | sort | while read -r file; do
    place=$prefix/${file#./}
    mkdir -p "$(dirname "$place")"
    rm -f "$place"
    cp -P "$tree/$file" "$place"
    echo "$place"
done
