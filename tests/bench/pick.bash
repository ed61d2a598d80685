# The rows for pick. Name a file of real games by PGN, since random ones have no tags to speak of.

# The peer's criteria go in a file, $work/criteria.
# usage: pick_row NAME TARGET CRITERIA PEER_OPTION TEST ...
pick_row() {
    local name="pick $1, chess, 50 MB"
    wanted "$name" || return 0
    collect_chess
    echo "$3" >"$work/criteria"
    clock_peer "$name" pgn-extract -s "$4" "$file"
    worst_status=1 clock pick -j1 "${@:5}" "$file"
    row "$name" "$turns" turns "pgn-extract ${4:0:2}" "$peer" "$2"
}

pick_rows() {
    local most_megabytes=32
    local sicilian='rnbqkbnr/pp2pppp/3p4/2p5/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 0 3'
    pick_row --player 8 '' -TpKasparov --player Kasparov
    pick_row --tag 8 '' -Tr0-1 --tag Result=0-1
    pick_row --position 10 "FEN \"$sicilian\"" "-t$work/criteria" --position "$sicilian"
    pick_row --material 10 '0 rp r' "-z$work/criteria" --material KRPkr
    pick_row --ending 10 '' -M --ending checkmate
    pick_row --unique 10 '' -D --unique
    if wanted 'pick --unique, chess -j2'; then
        collect_chess
        threads_row 'pick --unique, chess -j2' "$turns" turns 1.7 pick --unique "$file"
    fi
    if wanted 'pick --has, chess, 500 MB -j2'; then
        collect_chess
        # shellcheck disable=SC2016 # for the inner shell
        clock sh -c 'for i in $(seq 10); do cat "$0"; done | pick --has castling -j2' "$file"
        row 'pick --has, chess, 500 MB -j2' $((10 * turns)) turns
    fi
}
