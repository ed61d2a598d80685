# The rows for analyse and play. A match takes minutes, so it is run only where ROWS is given, as in
# ROWS='^match'. MATCH_GAMES is its length (200), and MATCH_SECONDS the longer time for a turn (0.01).

MATCH=(play -j1 --variant-file "$here/variants.ini" --games "${MATCH_GAMES:-200}")

# The ratio column has our share of the points, in per cent, and `against` its error.
# usage: match_row NAME TARGET AGAINST OPTION ...
match_row() {
    local name=$1 target=$2 against=$3 start=$SECONDS score margin
    [[ ${ROWS:-} ]] && wanted "$name" || return 0
    "${MATCH[@]}" "${@:4}" >"$work/match.pgn" 2>"$work/said"
    validate --strict -q --variant-file "$here/variants.ini" "$work/match.pgn"
    if grep forfeits "$work/said" >&2; then exit 1; fi
    read -r score margin < <(sed -nE '1s/.*, ([0-9.]+)% [^ ]+ ([0-9.]+)%.*/\1 \2/p' "$work/said")
    holds "$score >= ${target:-0}" || { score="!$score" && ((++misses)); }
    print_line "$name" $((SECONDS - start)) '' '' '' "$against, +-$margin" "$score%" "${target:+$target%}"
}

# usage: peer_match_row GAME SHARE_OF_THE_TIME TARGET
peer_match_row() {
    local peer=${FAIRY_STOCKFISH:-fairy-stockfish} seconds=${MATCH_SECONDS:-0.01}
    installed "$peer" || return 0
    match_row "match peer $1, $2 of its time" "$3" Fairy-SF -v "$1" --black "$peer" \
        --time "$(calculate "$seconds * $2")" --engine-time "$seconds"
}

# The ratio is the time allowed over the time taken.
punctuality_row() {
    wanted "analyse --time $1" || return 0
    local nodes
    to=$work/analysis clock analyse -j1 -v "$1" --time 0.3 -f startpos
    nodes=$(sed -n '1s/.* \([0-9]*\) nodes/\1/p' "$work/analysis")
    row "analyse --time $1" "$nodes" nodes '--time 0.3' 0.3 0.91
}

play_rows() {
    local game
    for game in "$@"; do punctuality_row "$game"; done
    peer_match_row duck 0.5 50
    peer_match_row falcons 0.5 50
    peer_match_row pocket-knight 1 ''
    peer_match_row crazyhouse 1 ''
    for game in "$@"; do
        match_row "match time $game, 4 ms to 1" 70 itself -v "$game" --black 'analyse --uci' \
            --time 0.004 --engine-time 0.001
        match_row "match random $game" 100 random -v "$game" --black random --time 0.002
    done
}
