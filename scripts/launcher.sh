#!/bin/sh
# Puts an `sfprint` command in ~/.local/bin, so that no terminal needs .venv to be activated.
set -eu

bin="$HOME/.local/bin"
if [ -e "$bin/sfprint" ] && ! grep -q "Made by make launcher" "$bin/sfprint"; then
    echo "$bin/sfprint is already there, and is not this launcher. Move it away, and try again." >&2
    exit 1
fi
program=$(printf '%s' "$PWD/.venv/bin/sfprint" | sed "s/'/'\\\\''/g")
mkdir -p "$bin"
cat > "$bin/sfprint.part" <<END
#!/bin/sh
# Made by make launcher. Delete it at any time.
exec '$program' "\$@"
END
chmod +x "$bin/sfprint.part"
mv "$bin/sfprint.part" "$bin/sfprint"

case ":$PATH:" in
    *":$bin:"*) echo "You can now type sfprint in any terminal, in any folder." ;;
    *)
        case "${SHELL:-}" in */zsh) profile=.zshrc ;; *) profile=.bashrc ;; esac
        echo "One step is left. Paste this line, and then open a new terminal:"
        echo "  echo 'export PATH=\"\$HOME/.local/bin:\$PATH\"' >> ~/$profile"
        ;;
esac
