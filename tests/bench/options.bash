# The rows for options: the slowest of each slot with the dearest rules, and a rule that is idle.

# usage: pair_row OPTIONS STAGE
pair_row() {
    local game=chess+$1
    wanted "perft $game, $2" || return 0
    clock_engine start stockfish "position fen $START" 'go perft 7'
    positions "$game" "$2"
    deepen "$game"
    row "perft $game, $2 $depth" "$nodes" nodes 'stockfish, chess' \
        "${peer:+$(calculate "$peer * $nodes / $START_NODES")}" 0.25
}

# The ratio is to the same problems in chess.
# usage: idle_row STIPULATION FEN
idle_row() {
    local name="solve $1, chess+flying-monk" plain
    wanted "$name" || return 0
    worst_status=1 clock solve -j1 --keys -s "$1" -f "$2"
    plain=$seconds
    worst_status=1 clock solve -j1 --keys -v chess+flying-monk -s "$1" -f "$2"
    row "$name" 1 problems 'ourselves, chess' "$plain" 0.33
}

option_rows() {
    local pair
    for pair in checker+quecker nickel+two-attackers kamikaze+crooked-picket \
        samurai+roocker dualist-monk+cube killer-immobilizer+hand-over checker+replacement; do
        pair_row "$pair" start
        pair_row "$pair" middle
    done
    idle_row '#5' 'r1bqkb1r/pppp1ppp/2n2n2/4p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w - - 0 1'
    idle_row 's#4' 'r1bqkb1r/pppp1ppp/2n2n2/4p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w - - 0 1'
    idle_row 'h#4' '8/8/2r5/3k4/8/2N5/1B6/K7 b - - 0 1'
}
