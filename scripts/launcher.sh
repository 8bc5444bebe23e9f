#!/bin/sh
# Puts an `sfprint` command in ~/.local/bin, so that no terminal needs .venv to be activated, and adds an icon that
# opens the desk on this folder's output/.
set -eu

mark="Made by make launcher"
bin="$HOME/.local/bin"
data="${XDG_DATA_HOME:-$HOME/.local/share}"
here=$(printf '%s' "$PWD" | sed "s/'/'\\\\''/g")

# Writes standard input to a file, unless one of the user's own is there.
put() {
    if [ -e "$1" ] && ! grep -q "$mark" "$1"; then
        echo "$1 is already there, and is not this launcher. Move it away, and try again." >&2
        exit 1
    fi
    mkdir -p "$(dirname "$1")"
    cat > "$1.part"
    chmod +x "$1.part"
    mv "$1.part" "$1"
}

put "$bin/sfprint" <<END
#!/bin/sh
# $mark. Delete it at any time.
exec '$here/.venv/bin/sfprint' "\$@"
END

if [ "$(uname -s)" = Darwin ]; then desk="$HOME/Applications/sfprint.command"; else desk="$data/sfprint/desk"; fi
put "$desk" <<END
#!/bin/sh
# $mark. Delete it at any time.
cd '$here' && exec .venv/bin/sfprint open
END

if [ "$(uname -s)" = Darwin ]; then
    echo "To open the desk, double-click sfprint in the Applications folder of your home."
else
    put "$data/applications/sfprint.desktop" <<END
# $mark. Delete it at any time.
[Desktop Entry]
Type=Application
Name=sfprint
Comment=Roll, play and print a Starfaring campaign
Exec="$desk"
Icon=$PWD/scripts/icon.svg
Categories=Game;RolePlaying;
END
    echo "To open the desk, choose sfprint among your applications."
fi

case ":$PATH:" in
    *":$bin:"*) echo "You can now type sfprint in any terminal, in any folder." ;;
    *)
        case "${SHELL:-}" in */zsh) profile=.zshrc ;; *) profile=.bashrc ;; esac
        echo "To type sfprint in any terminal, paste this line, and then open a new one:"
        echo "  echo 'export PATH=\"\$HOME/.local/bin:\$PATH\"' >> ~/$profile"
        ;;
esac
