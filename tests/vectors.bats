load helper

V=testdata/vectors

@test "vectors: every perft count" {
    expect 0 perft --suite $V/perft.epd
    prints "$(grep -oE ';D[0-9]+ ' $V/perft.epd | wc -l) counts checked, 0 wrong"
}

@test "vectors: perft counts on one thread and without a table" {
    expect 0 perft --suite --hash 0 -j1 --max-depth 3 $V/perft.epd
    prints "$(grep -oE ';D[1-3] ' $V/perft.epd | wc -l) counts checked, 0 wrong"
}

@test "vectors: the games are valid" {
    expect 0 validate -q $V/games.pgn
    lacks "$stderr" error
}

@test "vectors: the games' SAN, coordinates and last positions" {
    for form in san uci fen; do
        convert --to $form $V/games.pgn | diff - $V/games.$form
    done
}

@test "vectors: the games read back from coordinates" {
    awk -F'"' '/^\[Event / { if (name) print name; name = "chess" } /^\[Variant / { name = $2 }
        END { print name }' $V/games.pgn >"$BATS_TEST_TMPDIR/names"
    lines_of() { paste "$BATS_TEST_TMPDIR/names" "$V/games.$1" | grep -F "$2"$'\t' | grep "^$2" | cut -f2; }
    while read -r game; do
        same "$(lines_of uci "$game" | convert -v "$game" --from uci --to san)" "$(lines_of san "$game")"
    done < <(sort -u "$BATS_TEST_TMPDIR/names")
}

@test "vectors: exported games keep their turns, and export to themselves" {
    exported=$BATS_TEST_TMPDIR/exported.pgn
    convert --to pgn $V/games.pgn >"$exported"
    convert --to uci "$exported" | diff - $V/games.uci
    convert --to pgn "$exported" | diff - "$exported"
}

@test "vectors: each illegal game has one error, at its last turn" {
    expect 1 validate -q $V/illegal.pgn
    # Each is "LINE TURN".
    wanted=$(awk '$NF == "*" && !/^\[/ { print NR, $(NF - 1) }' $V/illegal.pgn)
    got=$(sed -nE 's/^[^:]*:([0-9]+):[0-9]+: error: game [0-9]+, [0-9.]+ ([^:]*): .*/\1 \2/p' <<<"$stderr")
    same "$got" "$wanted"
    same "$(wc -l <<<"$got")" "$(grep -c '^\[Event ' $V/illegal.pgn)"
}

@test "vectors: every key of every problem" {
    run --separate-stderr solve --keys $V/problems.epd
    prints "$(<$V/problems.keys)"
}
