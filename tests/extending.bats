# Follows "How to add a game" and "How to add a rule" in lib/README.md.
load helper

# Links $BATS_TEST_TMPDIR/perft with the README's nth example, and with a list that names it.
# usage: build_perft NTH LIST SED_SCRIPT
build_perft() {
    local build=${FAIRYKIT_BIN%/bin} compiler here=$BATS_TEST_TMPDIR
    read -ra compiler <"$build/compile-flags"
    awk -v nth="$1" '/```$/ { inside = 0 } inside; /```c$/ { inside = ++seen == nth }' \
        lib/README.md >"$here/example.c"
    sed "$3" "$2" >"$here/list.c"
    "${compiler[@]}" -DFK_UNSPECIALISED -o "$here/perft" "$here/example.c" "$here/list.c" \
        "$build/cmd/perft.o" "$build/libcommands.a" "$build/libfairykit.a"
}

@test "a game is one file and one line of the list" {
    build_perft 1 lib/variants/list.c 's/game(fk_goose)/& game(fk_almost)/'

    # Fairy-Stockfish's count for its variant `almost`.
    expect 0 "$BATS_TEST_TMPDIR/perft" -v 'Almost Chess' 4
    prints 290522
}

@test "so is a rule" {
    build_perft 2 lib/options/list.c 's/option(tower)/& option(sated)/'

    # The king has three moves, and the pawn a push and a capture.
    expect 0 "$BATS_TEST_TMPDIR/perft" -v chess+sated -f '7k/8/8/3p4/4P3/8/8/K7 w - - 0 1 taken=2/3' 1
    prints 5
    expect 0 "$BATS_TEST_TMPDIR/perft" -v chess+sated -f '7k/8/8/3p4/4P3/8/8/K7 w - - 0 1 taken=3/2' 1
    prints 4
}
