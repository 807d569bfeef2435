#!/bin/sh
# Puts Gemfall in your menu of applications, and the gemfall command in ~/.local/bin.
# With --remove it takes them away again. Your records and settings stay.
set -eu
cd "$(dirname "$0")"
program="$HOME/.local/bin/gemfall"
share="${XDG_DATA_HOME:-$HOME/.local/share}"
entry="$share/applications/gemfall.desktop"

case "$*" in
"")
  install -D gemfall "$program"
  mkdir -p "$share/applications"
  cp -R share/icons "$share"
  # A menu's PATH may lack ~/.local/bin, so the entry has the whole path, quoted as its format asks.
  quoted=$(printf '%s\n' "$program" | sed 's/\\/\\\\\\\\/g; s/["`$]/\\\\&/g; s/%/%%/g')
  {
    grep -v '^Exec=' share/applications/gemfall.desktop
    printf 'Exec="%s"\n' "$quoted"
  } >"$entry"
  echo "Gemfall is in your menu, and at $program."
  ;;
--remove)
  rm -f "$program" "$entry" "$share"/icons/hicolor/*/apps/gemfall.png
  echo "Gemfall is removed."
  ;;
*)
  echo "usage: $0 [--remove]" >&2
  exit 2
  ;;
esac
