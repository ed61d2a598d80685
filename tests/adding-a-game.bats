# Follows "How to add a game" in lib/README.md.
load helper

@test "a game is one file and one line of the list" {
    local build=${FAIRYKIT_BIN%/bin} compiler here=$BATS_TEST_TMPDIR
    read -ra compiler <"$build/compile-flags"
    awk '/```$/ { inside = 0 } inside; /```c$/ { inside = 1 }' lib/README.md >"$here/almost.c"
    sed 's/game(fk_goose)/& game(fk_almost)/' lib/variants/list.c >"$here/list.c"
    "${compiler[@]}" -DFK_UNSPECIALISED -o "$here/perft" "$here/almost.c" "$here/list.c" \
        "$build/cmd/perft.o" "$build/libcommands.a" "$build/libfairykit.a"

    # Fairy-Stockfish's count for its variant `almost`.
    expect 0 "$here/perft" -v 'Almost Chess' 4
    prints 290522
}
