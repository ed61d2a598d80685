# The rows for validate and convert.

# Writes $work/KEY.pgn, unless it is there: copies of what COMMAND prints, up to so many MB.
# Sets $file, and $turns to how many turns it has, variations included.
# usage: collect KEY MB COMMAND ...
collect() {
    local key=$1 bytes=$(($2 << 20)) copies
    file=$work/$key.pgn
    if [[ ! -e $file ]]; then
        "${@:3}" >"$work/once"
        copies=$(((bytes - 1) / $(wc -c <"$work/once") + 1))
        echo $(($(convert --to json "$work/once" | grep -o '"san":' | wc -l) * copies)) >"$file.turns"
        for (( ; copies > 0; copies--)); do cat "$work/once" && echo; done >"$file"
    fi
    turns=$(<"$file.turns")
}

random_pgn() { "$tools/random_games" "$1" 1000 80 "${@:2}" | convert --to pgn; }

collect_chess() {
    if [[ ${PGN:-} ]]; then collect large 50 cat "$PGN"; else collect large 50 random_pgn chess; fi
}

# usage: extract_row COMMAND TARGET PEER_OPTION ...
extract_row() {
    local name="$1, chess, 50 MB" command
    wanted "$name" || return 0
    read -ra command <<<"$1"
    collect_chess
    clock_peer "$1" pgn-extract -s "${@:3}" "$file"
    clock "${command[@]}" -j1 "$file"
    row "$name" "$turns" turns "pgn-extract ${*:3}" "$peer" "$2"
}

# Turns a second, against our own on the large chess file, which is timed afresh for each row.
# usage: record_row COMMAND GAME [annotated]
record_row() {
    local name="$1, $2${3:+, $3}" command chess_turns
    wanted "$name" || return 0
    read -ra command <<<"$1"
    collect_chess
    chess_turns=$turns
    clock_peer "own $name" "${command[@]}" -j1 "$file"
    "$tools/random_games" "$2" 1 10 "${@:3}" >"$work/tiny.pgn"
    clock_tiny "${command[@]}" "$work/tiny.pgn"
    collect "$2${3:-}" 8 random_pgn "${@:2}"
    clock "${command[@]}" -j1 "$file"
    row "$name" "$turns" turns 'own rate in chess' \
        "$(calculate "$peer * $turns / $chess_turns")" 0.5
}

record_rows() {
    local command game most_megabytes=32
    extract_row validate 12 -r
    extract_row 'convert --to uci' 13 -Wuci
    extract_row 'convert --to pgn' 10
    for command in validate 'convert --to pgn'; do
        wanted "$command, chess -j2" || continue
        collect_chess
        # shellcheck disable=SC2086 # its words
        threads_row "$command, chess -j2" "$turns" turns 1.7 $command "$file"
    done
    if wanted 'convert --to pgn, chess, 500 MB -j2'; then
        collect_chess
        # shellcheck disable=SC2016 # for the inner shell
        clock sh -c 'for i in $(seq 10); do cat "$0"; done | convert --to pgn -j2' "$file"
        row 'convert --to pgn, chess, 500 MB -j2' $((10 * turns)) turns
    fi
    for command in validate 'convert --to pgn'; do
        record_row "$command" chess annotated
        for game in "$@"; do record_row "$command" "$game"; done
    done
}
